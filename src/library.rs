//! The library's public face. Whatever is here is promised for good, so it is small.

use std::fmt;

use crate::kit::{self, Fault, Game, Lang, Meter, Rng, Scanner};
use crate::problems;

/// One of gridlab's problems.
#[derive(Clone, Copy)]
pub struct Problem(&'static dyn kit::Problem);

impl Problem {
    /// Every problem, as `gridlab list` shows them.
    pub fn all() -> impl Iterator<Item = Self> {
        problems::all().map(Self)
    }

    /// Finds a problem by its id, its judge's number or its title, in any letter case and spacing.
    ///
    /// ```
    /// # use gridlab::Problem;
    /// let first = Problem::all().next().unwrap();
    /// assert_eq!(Problem::find(&first.id().to_uppercase())?.id(), first.id());
    /// assert!(Problem::find("no such problem").is_err());
    /// # Ok::<(), gridlab::Error>(())
    /// ```
    pub fn find(name: &str) -> Result<Self, Error> {
        problems::find(name).map(Self).map_err(|why| Error(why.en))
    }

    /// The name that the command line and the JSON use.
    pub fn id(&self) -> &'static str {
        self.0.about().id
    }

    /// The right output, ending in a newline. The input may be past the judge's limits, within gridlab's.
    ///
    /// ```
    /// # let problem = gridlab::Problem::all().next().unwrap();
    /// let input = problem.generate(1, None)?;
    /// assert_eq!(problem.solve(input.replace('\n', "\r\n"))?, problem.solve(&input)?);
    /// # Ok::<(), gridlab::Error>(())
    /// ```
    pub fn solve(&self, input: impl AsRef<[u8]>) -> Result<String, Error> {
        let answer = self.read(input.as_ref())?.0.solve(&Meter::default());
        answer.map(|answer| answer + "\n").map_err(|why| Error(why.en))
    }

    /// Succeeds if the judge could give this input.
    ///
    /// ```
    /// # let problem = gridlab::Problem::all().next().unwrap();
    /// let error = problem.validate("\nx").unwrap_err();
    /// assert!(error.to_string().starts_with("input:2:1: "));
    /// ```
    pub fn validate(&self, input: impl AsRef<[u8]>) -> Result<(), Error> {
        self.read(input.as_ref())?.1.map_or(Ok(()), |past| Err(Error::at(&past)))
    }

    /// An input within the judge's limits: the same bytes as `gridlab gen` gives for this seed and kind.
    ///
    /// ```
    /// # let problem = gridlab::Problem::all().next().unwrap();
    /// for kind in problem.kinds() {
    ///     assert_eq!(problem.generate(3, Some(kind))?, problem.generate(3, Some(kind))?);
    /// }
    /// # Ok::<(), gridlab::Error>(())
    /// ```
    pub fn generate(&self, seed: u64, kind: Option<&str>) -> Result<String, Error> {
        let kind = self.0.find_kind(kind).map_err(|why| Error(why.en))?;
        Ok(self.0.generate(kind, &mut Rng::new(seed, 0)))
    }

    /// The kinds that [`generate`](Self::generate) takes; the first is its default.
    pub fn kinds(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.0.kinds().into_iter().map(|kind| kind.name)
    }

    fn read(&self, input: &[u8]) -> Result<(Box<dyn Game>, Option<Fault>), Error> {
        let mut scanner = Scanner::new(input);
        let game = self.0.read(&mut scanner).and_then(|game| scanner.finish().map(|()| game));
        Ok((game.map_err(|fault| Error::at(&fault))?, scanner.past_judge().cloned()))
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.id()).finish()
    }
}

/// Why a name or an input was refused, in English. For an input it starts with `input:line:column`.
#[derive(Clone, Debug)]
pub struct Error(String);

impl Error {
    fn at(fault: &Fault) -> Self {
        Self(fault.render("input", Lang::En))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
