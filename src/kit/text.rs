//! Words for the user. Korean and English travel together, so a missing one fails to compile.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Ko,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Text<S = &'static str> {
    pub en: S,
    pub ko: S,
}

/// A [`Text`] built at run time, usually by [`say!`].
pub type Message = Text<String>;

impl Text {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }
}

impl<S: AsRef<str>> Text<S> {
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => self.en.as_ref(),
            Lang::Ko => self.ko.as_ref(),
        }
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self { en: text.en.into(), ko: text.ko.into() }
    }
}

impl Message {
    pub fn join(parts: impl IntoIterator<Item = impl Into<Message>>, separator: &str) -> Self {
        let (en, ko): (Vec<_>, Vec<_>) = parts.into_iter().map(Into::into).map(|part| (part.en, part.ko)).unzip();
        Self { en: en.join(separator), ko: ko.join(separator) }
    }

    /// Joins sentences, and counts those past the first few so that a caption stays short.
    pub fn first_few(sentences: impl ExactSizeIterator<Item = Message>) -> Self {
        const SHOWN: usize = 8;
        let more = sentences.len().saturating_sub(SHOWN);
        let rest = (more > 0).then(|| say!("And {more} more.", "그 밖에 {more}건이 더 있습니다."));
        Self::join(sentences.take(SHOWN).chain(rest), " ")
    }
}

/// Formats a [`Message`]. Names after `;` are texts, and each is put in the sentence's language.
macro_rules! say {
    ($en:literal, $ko:literal $(; $($text:ident),+)? $(,)?) => {
        $crate::kit::Message {
            en: { $($(let $text = &$text.en;)+)? format!($en) },
            ko: { $($(let $text = &$text.ko;)+)? format!($ko) },
        }
    };
}
pub(crate) use say;

/// The English plural ending for `count` things.
pub fn plural<N: PartialEq + From<u8>>(count: N) -> &'static str {
    if count == N::from(1) { "" } else { "s" }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number too long to take in, as `1.234e56`.
pub fn abridged(digits: &str) -> String {
    match digits.len() {
        length @ 13.. if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("{}.{}e{}", &digits[..1], &digits[1..4], length - 1)
        }
        _ => digits.into(),
    }
}

/// Someone else's text made safe for a terminal: whatever could steer it is spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => safe.push(' '),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => safe.extend(c.escape_unicode()),
            c if c.is_control() => safe.push_str(&format!("\\x{:02x}", c as u32)),
            c => safe.push(c),
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_inside_a_message_follows_its_language() {
        let (name, count) = (Text::new("rows", "행"), 3);
        assert_eq!(say!("{count} {name}", "{name} {count}개"; name), Text::new("3 rows", "행 3개").into());
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}상어"), "a\\x1b[2J\\x9b\\u{202e}상어");
    }

    #[test]
    fn digits_are_grouped() {
        assert_eq!([999, 1000, 10_000_005].map(grouped), ["999", "1,000", "10,000,005"]);
    }
}
