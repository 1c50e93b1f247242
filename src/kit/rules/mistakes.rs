//! How a family lists its mistakes: those that its rule types bring, and its own.

use super::catalogue::{Catalogue, MistakeAbout, Theory};
use super::usual::{Edit, Rule};
use crate::kit::statement::{Statement, Wording};

/// New values for some fields of a family's rules. Made by [`form!`].
pub struct Form<R> {
    pub fields: Vec<&'static str>,
    pub apply: Edit<R>,
    pub given: Option<Box<Self>>,
}

impl<R> Form<R> {
    /// A form that changes one field and keeps the rest of it, such as the order of the phases and not the phases.
    pub fn editing(field: &'static str, edit: fn(&mut R)) -> Self
    where
        R: 'static,
    {
        Self { fields: vec![field], apply: Box::new(edit), given: None }
    }

    /// Adds a style that the form presupposes, and that another mistake may still replace.
    pub fn given(self, style: Self) -> Self {
        Self { given: Some(Box::new(style)), ..self }
    }
}

/// `form!(field = value, …)`, for the type that is named `Rules` in this file. `turn["push"] = …` replaces one phase.
///
/// Two forms combine unless they replace the same field or phase.
macro_rules! form {
    ($($($field:ident).+ $([$phase:expr])? = $value:expr),+ $(,)?) => {
        $crate::kit::Form::<Rules> {
            fields: vec![$(stringify!($($field).+ $($phase)?)),+],
            apply: Box::new(move |rules| { $(rules.$($field).+ $([$phase])? = $value;)+ }),
            given: None,
        }
    };
}
pub(crate) use form;

/// A field of the type that is named `Rules` in this file, for [`Mistakes::usual`].
macro_rules! field {
    ($field:ident) => {
        (stringify!($field), |rules: &mut Rules| &mut rules.$field)
    };
}
pub(crate) use field;

struct Mistake<R> {
    id: &'static str,
    /// From a rule type. A row in the statement's table takes its place.
    wording: Option<Wording>,
    /// The ways people really code it. The commonest comes first.
    forms: Vec<Form<R>>,
    shaped_by: &'static [&'static str],
    twins: &'static [&'static str],
    passes_on: Option<&'static str>,
}

/// A way in which right programs differ, such as the order they try directions in.
///
/// No option changes an answer alone, so a habit is never reported; but it shapes what a mistake does.
struct Habit<R> {
    name: &'static str,
    options: Vec<Form<R>>,
}

/// A family's list, written as one chain of calls. Where two explanations fit equally, the earlier is shown first.
pub struct Mistakes<R> {
    right: R,
    list: Vec<Mistake<R>>,
    habits: Vec<Habit<R>>,
    /// The one that `shaped_by` and its like refer to.
    latest: usize,
}

impl<R: 'static> Mistakes<R> {
    pub fn of(right: R) -> Self {
        Self { right, list: Vec::new(), habits: Vec::new(), latest: 0 }
    }

    /// Adds the mistakes that a [`field!`]'s type brings. Fields with one tag share their mistakes' ids.
    pub fn usual<T: Rule>(mut self, (name, field): (&'static str, fn(&mut R) -> &mut T)) -> Self {
        for usual in field(&mut self.right).usual_mistakes() {
            let form = |edit: Edit<T>| Form {
                fields: vec![name],
                apply: Box::new(move |rules: &mut R| edit(field(rules))),
                given: None,
            };
            self = self.own(usual.id.leak(), usual.forms.into_iter().map(form));
            let wording = Wording { rule: usual.rule, acts: usual.acts.leak(), look_for: usual.look_for.leak() };
            self.list[self.latest].wording = Some(wording);
        }
        self
    }

    /// Adds a mistake that the statement's table words, or more forms to one that is listed already.
    pub fn own(mut self, id: &'static str, forms: impl IntoIterator<Item = Form<R>>) -> Self {
        self.latest = self.list.iter().position(|mistake| mistake.id == id).unwrap_or(self.list.len());
        if self.latest == self.list.len() {
            let forms = Vec::new();
            self.list.push(Mistake { id, wording: None, forms, shaped_by: &[], twins: &[], passes_on: None });
        }
        self.list[self.latest].forms.extend(forms);
        self
    }

    /// Drops mistakes that change no answer of this problem, or that only repeat another.
    pub fn without(mut self, ids: &[&str]) -> Self {
        for id in ids {
            self.list.remove(self.place_of(id));
        }
        self
    }

    /// Gives a mistake that a rule type brought an id from the problem's story.
    pub fn renamed(mut self, id: &str, new_id: &'static str) -> Self {
        self.latest = self.place_of(id);
        self.list[self.latest].id = new_id;
        self
    }

    fn place_of(&self, id: &str) -> usize {
        let place = self.list.iter().position(|mistake| mistake.id == id);
        place.unwrap_or_else(|| panic!("the family has listed no mistake `{id}`"))
    }

    /// The habits that change what the last mistake does.
    pub fn shaped_by(mut self, habits: &'static [&'static str]) -> Self {
        self.list[self.latest].shaped_by = habits;
        self
    }

    /// Other mistakes that, together or with a third, print what this one does.
    pub fn twins(mut self, id: &str, others: &'static [&'static str]) -> Self {
        let place = self.place_of(id);
        self.list[place].twins = others;
        self
    }

    /// A judge that has accepted programs with the last mistake.
    pub fn passes_on(mut self, judge: &'static str) -> Self {
        self.list[self.latest].passes_on = Some(judge);
        self
    }

    pub fn habit(mut self, name: &'static str, options: impl IntoIterator<Item = Form<R>>) -> Self {
        self.habits.push(Habit { name, options: options.into_iter().collect() });
        self
    }

    pub(in crate::kit) fn apply(&self, theory: &Theory, rules: &mut R) {
        let habits = theory.habits.iter().map(|chosen| &self.habits[chosen.habit].options[chosen.option]);
        let forms = theory.forms.iter().map(|chosen| &self.list[chosen.mistake].forms[chosen.form]);
        let styles = forms.clone().filter_map(|form| form.given.as_deref());
        habits.chain(styles).chain(forms).for_each(|form| (form.apply)(rules));
    }

    /// The contract suite calls this for every problem, so a missing word cannot reach a user.
    pub(in crate::kit) fn catalogue(&self, statement: Statement) -> Catalogue {
        let about = |&Mistake { id, wording, twins, passes_on, .. }: &Mistake<R>| {
            let wording = statement.mistake(id).or(wording);
            let Wording { rule, acts, look_for } = wording.unwrap_or_else(|| panic!("no row words the mistake `{id}`"));
            let rule = statement.quote(rule).unwrap_or_else(|| panic!("no sentence has the tag `{rule}`"));
            MistakeAbout { id, acts, rule, look_for, twins, passes_on }
        };
        let habit = |name: &&str| {
            self.habits.iter().position(|habit| habit.name == *name).expect("the family declares this habit")
        };
        let fields = |mistake: &Mistake<R>| mistake.forms.iter().map(|form| form.fields.clone()).collect();
        Catalogue {
            mistakes: self.list.iter().map(about).collect(),
            fields: self.list.iter().map(fields).collect(),
            shaped_by: self.list.iter().map(|mistake| mistake.shaped_by.iter().map(habit).collect()).collect(),
            options: self.habits.iter().map(|habit| habit.options.len()).collect(),
        }
    }
}
