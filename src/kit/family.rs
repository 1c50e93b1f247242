//! What a family of problems provides. See `docs/adding-a-problem.md`.

use super::{Fault, Habit, Message, Meter, Mistake, Rng, Scanner, Text, Trace};

/// One game, shared by sibling problems that differ in a `Variant`.
///
/// There is no `step`: some games are a turn loop and some a search, so each model owns its loop.
pub trait Family: Sized + 'static {
    type Input: Send + Sync + 'static;
    type Variant: Copy + Send + Sync + 'static;
    /// About one number or function for each sentence of the statement.
    type Rules: 'static;

    const KINDS: &'static [Kind<Self>];
    /// The letters that `replay --moves` takes, in games that have a player.
    const MOVES: &'static str = "";

    fn read(variant: Self::Variant, scanner: &mut Scanner) -> Result<Self::Input, Fault>;
    fn write(variant: Self::Variant, input: &Self::Input) -> String;

    /// The tuned solver's output, without the final newline. It fails only for want of memory.
    fn solve(variant: Self::Variant, input: &Self::Input, meter: &Meter) -> Result<String, Message>;

    fn rules(variant: Self::Variant) -> Self::Rules;
    fn mistakes(variant: Self::Variant) -> Vec<Mistake<Self::Rules>>;
    fn habits(_variant: Self::Variant) -> Vec<Habit<Self::Rules>> {
        Vec::new()
    }

    /// The literal model: what a program that follows `rules` prints.
    fn play(rules: &Self::Rules, input: &Self::Input, trace: &mut Trace) -> Result<String, Stop>;

    /// Plays for a viewer. When two games stand side by side, `sides` is (right, mistaken).
    fn replay(
        rules: &Self::Rules,
        _sides: Option<(&Self::Rules, &Self::Rules)>,
        input: &Self::Input,
        trace: &mut Trace,
    ) -> Result<String, Stop> {
        Self::play(rules, input, trace)
    }

    /// Whether `actual` is as good under `rules` as the model's own output. Neither has stray whitespace.
    fn accepts(_rules: &Self::Rules, _input: &Self::Input, expected: &str, actual: &str) -> bool {
        same_words(expected, actual)
    }

    /// Inputs are ordered by this, most important figure first, so that shrinking ends.
    fn size(input: &Self::Input) -> Vec<u64>;

    /// Smaller inputs, biggest cuts first. Illegal ones and ones that are no smaller are filtered out later.
    fn smaller(input: &Self::Input) -> impl Iterator<Item = Self::Input>;
}

pub fn same_words(expected: &str, actual: &str) -> bool {
    expected.split_ascii_whitespace().eq(actual.split_ascii_whitespace())
}

/// Why a mistaken game has no output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Crash,
    /// It leaves its arrays or the model's budget, so anything may follow.
    Unknown,
}

/// The facts of one problem.
pub struct About {
    pub id: &'static str,
    pub title: Text,
    /// Other names: the judge's number first, where there is one.
    pub aliases: &'static [&'static str],
    /// The game, in Markdown.
    pub rules: Text,
    /// Input, output and limits, in Markdown.
    pub task: Text,
    /// The first is the worked example.
    pub examples: &'static [&'static str],
    pub worked: Text,
    pub seconds: f64,
    /// (Java, Python) limits where the judge does not use its usual allowances.
    pub slow_language_seconds: Option<(f64, f64)>,
    pub megabytes: u64,
    /// The usual cause of a time-out, and its remedy.
    pub too_slow: Text,
    /// A right C++ program, for exported packages.
    pub accepted: &'static str,
    /// Self-contained C++ in the ICPC convention, where several outputs are right.
    pub output_checker: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub struct KindAbout {
    pub name: &'static str,
    /// A noun phrase: what such an input is.
    pub is: Text,
    /// Among the largest or slowest legal inputs, so run only once in a hunt.
    pub large: bool,
}

/// A generator, named for what it exposes. Its inputs are always within the judge's limits.
pub struct Kind<F: Family> {
    pub about: KindAbout,
    pub make: fn(&mut Rng, F::Variant) -> F::Input,
}

impl<F: Family> Kind<F> {
    pub const fn small(name: &'static str, is: Text, make: fn(&mut Rng, F::Variant) -> F::Input) -> Self {
        Self { about: KindAbout { name, is, large: false }, make }
    }

    pub const fn large(name: &'static str, is: Text, make: fn(&mut Rng, F::Variant) -> F::Input) -> Self {
        Self { about: KindAbout { name, is, large: true }, make }
    }
}
