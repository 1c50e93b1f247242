//! A [`Family`] with its types erased. Inputs cross this boundary only as text, so generated,
//! shrunk and pasted ones all pass the same validator.

use std::sync::OnceLock;

use super::{
    About, Catalogue, Family, Fault, Habit, KindAbout, Message, Meter, Mistake, Rng, Scanner, Stop, Theory, Trace,
};

/// An input of more bytes than this is too long to trace by hand, or to put through thousands of theories.
pub const BULKY: usize = 1500;

pub trait Problem: Sync {
    fn about(&self) -> &About;
    fn kinds(&self) -> Vec<KindAbout>;
    fn moves(&self) -> &'static str;
    fn catalogue(&self) -> &Catalogue;
    fn generate(&self, kind: usize, rng: &mut Rng) -> String;
    /// Reads one input, and leaves the scanner just after it.
    fn read(&'static self, scanner: &mut Scanner) -> Result<Box<dyn Game>, Fault>;

    /// The kind of this name; with no name, the first.
    fn find_kind(&self, name: Option<&str>) -> Result<usize, Message> {
        let names: Vec<&str> = self.kinds().iter().map(|kind| kind.name).collect();
        names.iter().position(|known| name.is_none_or(|name| known.eq_ignore_ascii_case(name))).ok_or_else(|| {
            let (name, known) = (super::printable(name.unwrap_or("")), names.join(", "));
            super::say!(
                "there is no kind `{name}`. This problem has: {known}",
                "`{name}` 종류는 없습니다. 이 문제에 있는 종류: {known}"
            )
        })
    }

    /// Reads a whole text that the judge could give.
    fn read_legal(&'static self, text: &str) -> Result<Box<dyn Game>, Fault> {
        let mut scanner = Scanner::of(text);
        let game = self.read(&mut scanner)?;
        scanner.finish()?;
        scanner.past_judge().cloned().map_or(Ok(game), Err)
    }
}

/// One input of one problem. The methods are those of [`Family`].
pub trait Game: Send + Sync {
    fn write(&self) -> String;
    fn solve(&self, meter: &Meter) -> Result<String, Message>;
    fn play(&self, theory: &Theory, trace: &mut Trace) -> Result<String, Stop>;
    fn replay(&self, theory: &Theory, mistaken: Option<&Theory>, trace: &mut Trace) -> Result<String, Stop>;
    fn accepts(&self, theory: &Theory, expected: &str, actual: &str) -> bool;
    fn size(&self) -> Vec<u64>;
    fn smaller(&self) -> Box<dyn Iterator<Item = String> + '_>;
}

/// One problem of a family.
pub struct Entry<F: Family> {
    about: About,
    variant: F::Variant,
    errors: OnceLock<Errors<F::Rules>>,
}

struct Errors<R> {
    mistakes: Vec<Mistake<R>>,
    habits: Vec<Habit<R>>,
    catalogue: Catalogue,
}

impl<F: Family> Entry<F> {
    pub const fn new(variant: F::Variant, about: About) -> Self {
        Self { about, variant, errors: OnceLock::new() }
    }

    fn errors(&self) -> &Errors<F::Rules> {
        self.errors.get_or_init(|| {
            let (mistakes, habits) = (F::mistakes(self.variant), F::habits(self.variant));
            Errors { catalogue: Catalogue::new(&mistakes, &habits), mistakes, habits }
        })
    }

    fn rules(&self, theory: &Theory) -> F::Rules {
        let mut rules = F::rules(self.variant);
        theory.apply(&mut rules, &self.errors().mistakes, &self.errors().habits);
        rules
    }
}

impl<F: Family> Problem for Entry<F> {
    fn about(&self) -> &About {
        &self.about
    }

    fn kinds(&self) -> Vec<KindAbout> {
        F::KINDS.iter().map(|kind| kind.about).collect()
    }

    fn moves(&self) -> &'static str {
        F::MOVES
    }

    fn catalogue(&self) -> &Catalogue {
        &self.errors().catalogue
    }

    fn generate(&self, kind: usize, rng: &mut Rng) -> String {
        F::write(self.variant, &(F::KINDS[kind].make)(rng, self.variant))
    }

    fn read(&'static self, scanner: &mut Scanner) -> Result<Box<dyn Game>, Fault> {
        Ok(Box::new(Loaded { entry: self, input: F::read(self.variant, scanner)? }))
    }
}

struct Loaded<F: Family> {
    entry: &'static Entry<F>,
    input: F::Input,
}

impl<F: Family> Game for Loaded<F> {
    fn write(&self) -> String {
        F::write(self.entry.variant, &self.input)
    }

    fn solve(&self, meter: &Meter) -> Result<String, Message> {
        F::solve(self.entry.variant, &self.input, meter)
    }

    fn play(&self, theory: &Theory, trace: &mut Trace) -> Result<String, Stop> {
        F::play(&self.entry.rules(theory), &self.input, trace)
    }

    fn replay(&self, theory: &Theory, mistaken: Option<&Theory>, trace: &mut Trace) -> Result<String, Stop> {
        let sides = mistaken.map(|mistaken| (F::rules(self.entry.variant), self.entry.rules(mistaken)));
        F::replay(&self.entry.rules(theory), sides.as_ref().map(|(right, wrong)| (right, wrong)), &self.input, trace)
    }

    fn accepts(&self, theory: &Theory, expected: &str, actual: &str) -> bool {
        expected == actual || F::accepts(&self.entry.rules(theory), &self.input, expected, actual)
    }

    fn size(&self) -> Vec<u64> {
        F::size(&self.input)
    }

    fn smaller(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(F::smaller(&self.input).map(|input| F::write(self.entry.variant, &input)))
    }
}
