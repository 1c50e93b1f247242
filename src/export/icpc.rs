//! A package in the legacy ICPC format, which DOMjudge and Kattis both read.

use itertools::Itertools;

use super::Files;
use super::choose::TestSet;
use crate::kit::{About, Lang};

pub fn files(about: &About, set: &TestSet) -> Files {
    let validation = if about.output_checker.is_some() { "custom" } else { "default" };
    let statement = |lang| format!("{}\n{}\n", about.rules.get(lang), about.task.get(lang));
    let both = [Lang::En, Lang::Ko].map(|lang| format!("# {}\n\n{}", about.title.get(lang), statement(lang)));
    let mut files: Files = [
        (
            "problem.yaml",
            format!(
                "name: {}\nsource: gridlab\nvalidation: {validation}\nlimits:\n  memory: {}\n",
                about.title.en, about.megabytes
            ),
        ),
        // Neither judge gives slower languages more time unless told to.
        (".timelimit", format!("{}\n", about.seconds)),
        ("problem.txt", both.join("\n")),
        (
            "problem_statement/problem.en.tex",
            format!("\\problemname{{{}}}\n\n{}", about.title.en, latex(&statement(Lang::En))),
        ),
        ("input_validators/validate.py", include_str!("validate.py").replace("PROBLEM-ID", about.id)),
        ("submissions/accepted/accepted.cpp", about.accepted.into()),
    ]
    .map(|(name, text)| (name.into(), text))
    .into();
    files.extend(about.output_checker.map(|source| ("output_validators/checker/checker.cpp".into(), source.into())));
    for (at, (name, case)) in set.numbered().enumerate() {
        let stem = format!("data/{}/{name}", if at < set.examples { "sample" } else { "secret" });
        files.extend([
            (format!("{stem}.in"), case.text.clone()),
            (format!("{stem}.ans"), format!("{}\n", case.expected)),
        ]);
    }
    files
}

/// The little Markdown that the rules use: headings, lists and code.
fn latex(markdown: &str) -> String {
    let block = |block: &str| match (block.strip_prefix("## "), block.starts_with("- "), block.starts_with("1. ")) {
        (Some(heading), ..) => format!("\\section*{{{}}}", inline(heading)),
        (None, false, false) => inline(block),
        (None, bullets, _) => {
            let list = if bullets { "itemize" } else { "enumerate" };
            let items = block
                .lines()
                .map(|item| format!("\\item {}\n", inline(item.split_once(' ').map_or(item, |split| split.1))))
                .join("");
            format!("\\begin{{{list}}}\n{items}\\end{{{list}}}")
        }
    };
    markdown.trim().split("\n\n").map(block).join("\n\n") + "\n"
}

fn inline(text: &str) -> String {
    const MATHS: [(char, &str); 12] = [
        ('≤', "\\le"),
        ('×', "\\times"),
        ('°', "^\\circ"),
        ('−', "-"),
        ('↑', "\\uparrow"),
        ('↖', "\\nwarrow"),
        ('←', "\\leftarrow"),
        ('↙', "\\swarrow"),
        ('↓', "\\downarrow"),
        ('↘', "\\searrow"),
        ('→', "\\rightarrow"),
        ('↗', "\\nearrow"),
    ];
    let escaped = |c: char| match MATHS.iter().find(|pair| pair.0 == c) {
        Some((_, name)) => format!("${name}$"),
        None if "#$%&_{}".contains(c) => format!("\\{c}"),
        None => c.into(),
    };
    let parts = text.split('`').map(|part| part.chars().map(escaped).join(""));
    parts.enumerate().map(|(at, part)| if at % 2 == 1 { format!("\\texttt{{{part}}}") } else { part }).join("")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_statement_becomes_plain_latex() {
        assert_eq!(
            super::latex("## A\n\n- `#` ≤ 1\n"),
            "\\section*{A}\n\n\\begin{itemize}\n\\item \\texttt{\\#} $\\le$ 1\n\\end{itemize}\n"
        );
        for about in crate::problems::all().map(|problem| problem.about()) {
            assert!(super::latex(about.rules.en).is_ascii() && super::latex(about.task.en).is_ascii(), "{}", about.id);
        }
    }
}
