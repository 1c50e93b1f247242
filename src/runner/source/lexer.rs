//! Just enough reading of any of the languages to tell code from comments and strings.

use std::ops::Range;

use super::regex;
use crate::runner::{Language, Runtime};

pub struct Split {
    /// The text, with the same byte positions, but spaces in place of comments and the insides of strings.
    pub code: String,
    /// Where the inside of each one-line string lies.
    pub strings: Vec<Range<usize>>,
}

pub fn split(text: &str, language: &Language) -> Split {
    let (double, single) = (r#""((?:\\.|[^"\\\n])*)""#, r"'((?:\\.|[^'\\\n])*)'");
    let pattern = match language.runtime {
        Runtime::Python => format!(r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|{double}|{single}"#),
        Runtime::Node => format!(r"//.*|/\*(?s:.*?)\*/|{double}|{single}|`([^`]*)`"),
        _ => format!(r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|{double}|'(?:\\.[0-9a-fA-F]*|[^'\\\n])'"#),
    };
    let (mut code, mut strings) = (text.to_string(), Vec::new());
    for found in regex(&pattern).captures_iter(text) {
        let string = found.iter().skip(1).flatten().next().map(|inside| inside.range());
        let hidden = string.clone().or(found.get(0).map(|whole| whole.range())).unwrap_or_default();
        code.replace_range(hidden.clone(), &" ".repeat(hidden.len()));
        strings.extend(string);
    }
    Split { code, strings }
}
