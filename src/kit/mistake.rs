//! Mistakes as replaced rules, and the catalogue that lets shared code combine them blindly.

use super::Text;

#[derive(Clone, Copy)]
pub struct MistakeAbout {
    pub id: &'static str,
    /// Completes "Your program behaves as if …", and in Korean "… 것처럼 동작합니다".
    pub acts: Text,
    pub rule: Text,
    pub look_for: Text,
    /// Other mistakes that, together or with a third, cannot be told from this one; and why.
    pub twin: Option<(&'static [&'static str], Text)>,
}

pub struct Mistake<R> {
    pub about: MistakeAbout,
    /// The ways people really code it. The commonest comes first.
    pub forms: Vec<Form<R>>,
    /// The habits that change what it does.
    pub habits: &'static [&'static str],
}

/// A mistake is written as a chain of these calls. The contract suite fails if one is left out.
impl<R> Mistake<R> {
    pub fn new(id: &'static str, rule: Text) -> Self {
        Self {
            about: MistakeAbout { id, rule, acts: Text::default(), look_for: Text::default(), twin: None },
            forms: Vec::new(),
            habits: &[],
        }
    }

    pub fn acts(mut self, en: &'static str, ko: &'static str) -> Self {
        self.about.acts = Text::new(en, ko);
        self
    }

    pub fn look_for(mut self, en: &'static str, ko: &'static str) -> Self {
        self.about.look_for = Text::new(en, ko);
        self
    }

    pub fn forms(self, forms: impl IntoIterator<Item = Form<R>>) -> Self {
        Self { forms: forms.into_iter().collect(), ..self }
    }

    pub fn twin_of(mut self, ids: &'static [&'static str], reason: Text) -> Self {
        self.about.twin = Some((ids, reason));
        self
    }

    pub fn shaped_by(self, habits: &'static [&'static str]) -> Self {
        Self { habits, ..self }
    }
}

/// A way in which right programs differ, such as the order they try directions in.
///
/// No option changes an answer alone, so a habit is never reported; but it shapes what a mistake does.
pub struct Habit<R> {
    pub name: &'static str,
    pub options: Vec<Form<R>>,
}

type Edit<R> = Box<dyn Fn(&mut R) + Send + Sync>;

/// New values for some fields of a family's rules. Made by [`form!`].
pub struct Form<R> {
    pub fields: &'static [&'static str],
    pub apply: Edit<R>,
    pub given: Edit<R>,
}

/// `form!(field = value, …; given field = value, …)`
///
/// Two forms combine unless they replace the same field. What follows `given` is a style that the
/// form presupposes, and that another mistake may still replace.
macro_rules! form {
    ($($field:ident = $value:expr),+ $(; given $($style:ident = $setting:expr),+)?) => {
        $crate::kit::Form::<Rules> {
            fields: &[$(stringify!($field)),+],
            apply: Box::new(move |rules| { $(rules.$field = $value;)+ }),
            given: Box::new(move |_rules| { $($(_rules.$style = $setting;)+)? }),
        }
    };
}
pub(crate) use form;

/// A guess at how a program plays: the right rules, with these changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Theory {
    /// (mistake, form), in the catalogue's order.
    pub slips: Vec<(usize, usize)>,
    /// (habit, option).
    pub habits: Vec<(usize, usize)>,
}

impl Theory {
    pub fn mistakes(&self) -> Vec<usize> {
        self.slips.iter().map(|slip| slip.0).collect()
    }

    pub fn without(&self, mistake: usize) -> Self {
        Self {
            slips: self.slips.iter().copied().filter(|slip| slip.0 != mistake).collect(),
            habits: self.habits.clone(),
        }
    }

    pub(super) fn apply<R>(&self, rules: &mut R, mistakes: &[Mistake<R>], habits: &[Habit<R>]) {
        let forms = || self.slips.iter().map(|&(mistake, form)| &mistakes[mistake].forms[form]);
        self.habits.iter().for_each(|&(habit, option)| (habits[habit].options[option].apply)(rules));
        forms().for_each(|form| (form.given)(rules));
        forms().for_each(|form| (form.apply)(rules));
    }
}

/// A problem's mistakes with the family's types erased.
#[derive(Clone)]
pub struct Catalogue {
    pub mistakes: Vec<MistakeAbout>,
    /// For each mistake, the fields that each of its forms replaces.
    fields: Vec<Vec<&'static [&'static str]>>,
    /// For each mistake, the habits that shape it.
    shaped_by: Vec<Vec<usize>>,
    options: Vec<usize>,
}

impl Catalogue {
    pub(super) fn new<R>(mistakes: &[Mistake<R>], habits: &[Habit<R>]) -> Self {
        let habit =
            |name: &&str| habits.iter().position(|habit| habit.name == *name).expect("the family declares this habit");
        Self {
            mistakes: mistakes.iter().map(|mistake| mistake.about).collect(),
            fields: mistakes.iter().map(|mistake| mistake.forms.iter().map(|form| form.fields).collect()).collect(),
            shaped_by: mistakes.iter().map(|mistake| mistake.habits.iter().map(habit).collect()).collect(),
            options: habits.iter().map(|habit| habit.options.len()).collect(),
        }
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.mistakes.iter().position(|mistake| mistake.id == id)
    }

    #[cfg(test)]
    pub fn ids(&self, theory: &Theory) -> Vec<&'static str> {
        theory.slips.iter().map(|slip| self.mistakes[slip.0].id).collect()
    }

    /// `theory` with each form of `mistake` that can be added to it.
    pub fn adding<'a>(&'a self, theory: &'a Theory, mistake: usize) -> impl Iterator<Item = Theory> + 'a {
        let clashes = move |fields: &[&str]| {
            theory.slips.iter().any(|&(other, form)| {
                other == mistake || self.fields[other][form].iter().any(|field| fields.contains(field))
            })
        };
        self.fields[mistake].iter().enumerate().filter(move |(_, fields)| !clashes(fields)).map(move |(form, _)| {
            let mut larger = theory.clone();
            larger.slips.push((mistake, form));
            larger.slips.sort_unstable();
            larger
        })
    }

    /// The habits that shape `theory` and that it leaves open.
    pub fn open_habits(&self, theory: &Theory) -> Vec<usize> {
        let shapes = |habit: &usize| theory.slips.iter().any(|slip| self.shaped_by[slip.0].contains(habit));
        (0..self.options.len())
            .filter(shapes)
            .filter(|habit| theory.habits.iter().all(|chosen| chosen.0 != *habit))
            .collect()
    }

    /// `theory` under every choice of its open habits.
    pub fn under_every_habit(&self, theory: &Theory) -> Vec<Theory> {
        self.open_habits(theory).into_iter().fold(vec![theory.clone()], |theories, habit| {
            let with = |option, theory: &Theory| Theory {
                slips: theory.slips.clone(),
                habits: [&theory.habits[..], &[(habit, option)]].concat(),
            };
            (0..self.options[habit])
                .flat_map(|option| theories.iter().map(move |theory| with(option, theory)))
                .collect()
        })
    }

    /// Every way of making all of `mistakes` at once, the commonest first.
    pub fn theories(&self, mistakes: &[usize]) -> Vec<Theory> {
        let plain = mistakes.iter().fold(vec![Theory::default()], |theories, &mistake| {
            theories.iter().flat_map(|theory| self.adding(theory, mistake)).collect()
        });
        plain.iter().flat_map(|theory| self.under_every_habit(theory)).collect()
    }

    /// Every mistake alone, in each form, with its habits left open.
    pub fn singles(&self) -> Vec<Theory> {
        let right = Theory::default();
        (0..self.mistakes.len()).flat_map(|mistake| self.adding(&right, mistake)).collect()
    }

    #[cfg(test)]
    pub fn forget(&mut self, mistake: usize) {
        self.fields[mistake].clear();
    }

    /// The right rules under each option of each habit.
    pub fn habits_alone(&self) -> impl Iterator<Item = Theory> {
        let alone = |habit, option| Theory { slips: Vec::new(), habits: vec![(habit, option)] };
        self.options
            .iter()
            .enumerate()
            .flat_map(move |(habit, &options)| (0..options).map(move |option| alone(habit, option)))
    }
}
