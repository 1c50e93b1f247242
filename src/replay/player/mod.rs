//! The terminal player: what the keys do. `view.rs` draws.

mod view;

use std::io;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::reel::{Reel, Step, Window};
use super::sheet::{Glyphs, Style};
use crate::kit::Lang;

const PLAY_DELAY: Duration = Duration::from_millis(700);

struct Player<'a> {
    reel: &'a Reel<'a>,
    window: Window,
    at: usize,
    lang: Lang,
    style: Style,
    colour: bool,
    /// The first row and column in view.
    scroll: (i32, i32),
    playing: bool,
    helping: bool,
    /// The digits of a turn to jump to.
    typed: Option<u32>,
}

/// Keys come from the terminal itself, so the input may have been piped in.
pub fn play(reel: &Reel, window: Window, lang: Lang, glyphs: Glyphs) -> io::Result<()> {
    // The handler itself must exit: once a terminal has closed, the wait for a key never returns.
    let _ = ctrlc::set_handler(|| {
        let mut screen = io::stdout().lock();
        let _ = ratatui::try_restore().and(ratatui::crossterm::execute!(screen, ratatui::crossterm::cursor::Show));
        std::process::exit(130);
    });
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (at, style) = (window.first_difference().unwrap_or(0), Style { glyphs, overview: false });
    let mut player =
        Player { reel, window, at, lang, style, colour, scroll: (0, 0), playing: false, helping: false, typed: None };
    player.look_at_difference();
    // This also sets a panic hook that restores the terminal.
    let result = ratatui::try_init().and_then(|mut terminal| {
        let (mut stepped, mut stale) = (Instant::now(), true);
        loop {
            if std::mem::take(&mut stale) {
                terminal.draw(|screen| view::draw(&mut player, screen))?;
            }
            if event::poll(Duration::from_millis(50))? {
                (stepped, stale) = (Instant::now(), true);
                if let Event::Key(key @ KeyEvent { kind: KeyEventKind::Press, .. }) = event::read()?
                    && !player.press(key)
                {
                    return Ok(());
                }
            } else if player.playing && stepped.elapsed() >= PLAY_DELAY {
                (stepped, stale, player.playing) = (Instant::now(), true, player.forward());
            }
        }
    });
    ratatui::try_restore().and(result)
}

impl Player<'_> {
    fn step(&self) -> &Step {
        &self.window.steps[self.at]
    }

    /// Whether to go on.
    fn press(&mut self, key: KeyEvent) -> bool {
        let (turn, typed, was_playing) = (self.step().turn(), self.typed.take(), std::mem::take(&mut self.playing));
        let stride = if key.modifiers.contains(KeyModifiers::SHIFT) { 10 } else { 1 };
        let code = if let KeyCode::Char(letter) = key.code { KeyCode::Char(on_english_keys(letter)) } else { key.code };
        match code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => return false,
            KeyCode::Char('q') => return false,
            _ if self.helping => self.helping = false,
            KeyCode::Esc => return typed.is_some(),
            KeyCode::Char('?') => self.helping = true,
            KeyCode::Char(' ') => self.playing = !was_playing,
            KeyCode::Char(digit @ '0'..='9') => {
                self.typed = Some(typed.unwrap_or(0) % 100_000 * 10 + (digit as u32 - '0' as u32))
            }
            KeyCode::Enter if typed.is_some() => self.jump(typed.unwrap_or(0)),
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('l') => _ = self.forward(),
            KeyCode::Left | KeyCode::Char('h') => self.back(),
            KeyCode::PageDown | KeyCode::Char(']') => self.jump(turn + 1),
            KeyCode::PageUp | KeyCode::Char('[') => self.jump(turn.saturating_sub(1)),
            KeyCode::Home | KeyCode::Char('g') => self.jump(0),
            KeyCode::End | KeyCode::Char('G') => {
                self.jump(u32::MAX);
                self.at = self.window.steps.len() - 1;
            }
            KeyCode::Char('!') => {
                self.at = self.window.first_difference().unwrap_or(self.at);
                self.look_at_difference();
            }
            KeyCode::Up | KeyCode::Char('w') => self.scroll.0 -= stride,
            KeyCode::Down | KeyCode::Char('s') => self.scroll.0 += stride,
            KeyCode::Char('a') => self.scroll.1 -= stride,
            KeyCode::Char('d') => self.scroll.1 += stride,
            KeyCode::Char('z') => self.style.overview ^= true,
            KeyCode::Tab => self.lang = if self.lang == Lang::En { Lang::Ko } else { Lang::En },
            _ => {}
        }
        true
    }

    /// The view is clamped when it is drawn, so a board that fits stays whole.
    fn look_at_difference(&mut self) {
        if let Some(cell) = self.step().difference.as_ref().and_then(|cells| cells.first()) {
            self.scroll = (cell.row - 1, cell.col - 1);
        }
    }

    /// To the first step of `turn`.
    fn jump(&mut self, turn: u32) {
        let turn = turn.min(self.window.last_turn);
        if !self.window.turns.contains(&turn) {
            // Going back, a few turns before it come along, since they are likely to be next.
            let from = if turn < *self.window.turns.start() {
                turn.saturating_sub(self.window.turns.clone().count() as u32 / 2)
            } else {
                turn
            };
            let windows = [from, turn].into_iter().filter_map(|from| self.reel.window(from..=u32::MAX).ok());
            let Some(window) = windows.into_iter().find(|window| window.turns.contains(&turn)) else { return };
            self.window = window;
        }
        self.at = self.window.steps.iter().position(|step| step.turn() >= turn).unwrap_or(0);
    }

    /// Whether there was a next step.
    fn forward(&mut self) -> bool {
        match (self.at + 1 < self.window.steps.len(), *self.window.turns.end()) {
            (true, _) => self.at += 1,
            (false, end) if end < self.window.last_turn => self.jump(end + 1),
            _ => return false,
        }
        true
    }

    fn back(&mut self) {
        match (self.at, *self.window.turns.start()) {
            (0, 0) => {}
            (0, start) => {
                self.jump(start - 1);
                self.at = self.window.steps.iter().rposition(|step| step.turn() < start).unwrap_or(0);
            }
            _ => self.at -= 1,
        }
    }
}

/// The keys work with the Korean input method on, and with Shift held for a longer scroll.
fn on_english_keys(letter: char) -> char {
    "ㅂㅈㅁㄴㅇㅋㅎㅗㅣWASD"
        .chars()
        .zip("qwasdzghlwasd".chars())
        .find(|pair| pair.0 == letter)
        .map_or(letter, |pair| pair.1)
}
