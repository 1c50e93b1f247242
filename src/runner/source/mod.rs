//! Turns a file as people save it into one that builds. Line numbers never change, and the file itself is only read.

mod files;
mod java;
mod lexer;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use itertools::Itertools;
use regex_lite::{Captures, Regex};

pub use files::missing_file;

use super::build::Files;
use super::language::Language;
use crate::kit::{Message, cannot_read, decode, printable, say};

const SIZE_LIMIT: u64 = 4 << 20;

pub struct Source {
    pub language: &'static Language,
    name: String,
    pub original: String,
    /// What to build, the learner's own file first.
    pub files: Files,
    pub extra_args: &'static [&'static str],
    pub main_class: String,
    /// Files that it may read its input from and write its output to.
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    pub opens_files: bool,
    pub forgiven: Vec<Message>,
}

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a valid literal")
}

pub fn prepare(path: &Path, language: &'static Language, java_class: &str) -> Result<Source, Message> {
    let (shown, mut bytes) = (printable(&path.display().to_string()), Vec::new());
    File::open(path)
        .and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot_read(&shown, &error))?;
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(say!(
            "{shown} is larger than gridlab's limit of 4 MB for a source",
            "{shown} 파일이 소스 크기 한도인 4 MB보다 큽니다"
        ));
    }
    let original = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n").trim_end_matches('\x1a').to_string();
    let mut source = Source {
        language,
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        files: vec![(language.file.into(), original.clone())],
        original,
        extra_args: &[],
        main_class: String::new(),
        inputs: Vec::new(),
        outputs: Vec::new(),
        opens_files: false,
        forgiven: Vec::new(),
    };
    files::redirect(&mut source);
    match language.id {
        "c" | "cpp" => source.adapt_c(),
        "java" => java::adapt(&mut source, java_class),
        // The text is UTF-8 now, whatever its first lines declare.
        "python" | "pypy" => {
            source.files[0].1 =
                regex(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").replace(&source.files[0].1, "${1}utf-8").into()
        }
        _ => {}
    }
    Ok(source)
}

impl Source {
    /// The text with comments and strings blanked out.
    fn code(&self) -> String {
        lexer::split(&self.files[0].1, self.language).code
    }

    fn adapt_c(&mut self) {
        // Searched last, so only compilers that lack their own get it.
        self.files.push(("include/bits/stdc++.h".into(), include_str!("everything.h").into()));
        // At the judge these do nothing; on Windows they would print.
        self.files[0].1 =
            regex(r#"(?:std::|\b)system\s*\(\s*"(?i:pause|cls)[^"]*"\s*\)"#).replace_all(&self.files[0].1, "0").into();
        // Windows compilers take Microsoft's names as they are, so only the text can tell whether the judge would see them.
        if cfg!(windows) && !regex(r"#\s*(?:if|define\s+\w+_s\b)").is_match(&self.code()) {
            let (headers, functions) = self.microsoft_names();
            self.forgiven.extend(microsoft_note(&[headers, functions].concat()));
        }
    }

    /// The Visual Studio headers and functions that it mentions.
    fn microsoft_names(&self) -> (Vec<String>, Vec<String>) {
        let headers = regex(r#"(?mi)^[ \t]*#[ \t]*include[ \t]*[<"]((?:stdafx|pch|conio|windows|tchar)\.h)"#);
        let functions = regex(r"\b(?:(?:[sf]?scanf|printf|freopen|fopen|strcpy|gets)_s|__int64)\b");
        let headers = headers.captures_iter(&self.original).map(|found| found[1].into()).unique().collect();
        (headers, functions.find_iter(&self.code()).map(|found| found.as_str().into()).unique().collect())
    }

    /// For C or C++ that did not build as it is: supplies what Visual Studio would have. Returns whether there was anything.
    pub fn supply_microsoft(&mut self) -> bool {
        let (headers, functions) =
            if matches!(self.language.id, "c" | "cpp") { self.microsoft_names() } else { Default::default() };
        self.files.extend(headers.iter().map(|name| (format!("include/{name}"), include_str!("precompiled.h").into())));
        if !functions.is_empty() && !cfg!(windows) {
            self.files.push(("microsoft.h".into(), include_str!("microsoft.h").into()));
            self.extra_args = &["-include", "microsoft.h"];
        }
        let note = microsoft_note(&[headers, functions].concat());
        self.forgiven.extend(note.clone().filter(|note| !self.forgiven.contains(note)));
        note.is_some()
    }

    /// Whether it may pick its input by the system that it runs on, which here is not the judge's.
    pub fn may_differ_at_the_judge(&self) -> bool {
        !cfg!(target_os = "linux")
            && regex(r"/dev/stdin|platform|os\.name|_WIN32|_MSC_VER|__APPLE__|__linux").is_match(&self.original)
    }

    /// Puts the learner's own names back into what a compiler or a runtime said.
    pub fn restore_names(&self, said: &str) -> String {
        let letter = |found: &Captures| {
            u32::from_str_radix(&found[1], 16).ok().and_then(char::from_u32).map_or(found[0].into(), String::from)
        };
        regex("_u([0-9A-F]{4,6})_").replace_all(said, letter).replace(self.language.file, &self.name)
    }
}

fn microsoft_note(names: &[String]) -> Option<Message> {
    let names = Some(names.join("`, `")).filter(|names| !names.is_empty())?;
    Some(say!(
        "The program uses `{names}`, which Visual Studio has and the judge's compiler lacks: that is a compile error there.",
        "`{names}`은(는) Visual Studio에만 있어서 채점 서버에서는 컴파일 에러가 납니다."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    pub fn prepared(language: &str, text: &str) -> Source {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        prepare(file.path(), Language::named(language).unwrap(), "Main").unwrap()
    }

    #[test]
    fn the_class_with_main_is_found_wherever_it_is() {
        let text = "package 백준.a;\n// class X { void main( }\nclass P { char c = '{'; Class<?> k = P.class; }\n\
                    public final class 낚시 { static class In { public static void main(String[] a) {} } }";
        let source = prepared("java", text);
        assert_eq!(source.restore_names(&source.main_class), "백준.a.낚시$In");
        assert!(source.main_class.is_ascii() && !source.code().contains("public final"));
        assert_eq!(source.forgiven.len(), 2);
        assert!(prepared("java", "public class Main { public static void main(String[] a) {} }").forgiven.is_empty());
    }

    #[test]
    fn file_names_are_found_outside_comments_only() {
        let source = prepared(
            "cpp",
            "// freopen(\"old.txt\")\nint main() { freopen(\"res\\\\입력.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout); }",
        );
        assert_eq!((source.inputs, source.outputs), (vec!["res\\입력.txt".to_string()], vec!["out.txt".to_string()]));
        assert!(!prepared("python", "# open('input.txt')\nprint(open(0).read(), 'a.b')").opens_files);
    }

    #[test]
    fn a_path_outside_the_scratch_folder_is_replaced() {
        for path in ["/home/me/input.txt", "C:/work/input.txt", "../../../../../input.txt"] {
            let source = prepared("python", &format!("import sys\nsys.stdin = open('{path}')\n"));
            assert!(!source.files[0].1.contains(path) && source.files[0].1.contains(&source.inputs[0]));
            assert_eq!(source.forgiven.len(), 0);
        }
    }
}
