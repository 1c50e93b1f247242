//! Java under any class, package and file name.

use super::{Source, regex};
use crate::kit::say;

pub fn adapt(source: &mut Source, wanted: &str) {
    // Classes become files, and not every system's JVM can name those in Hangul.
    let code = source.code();
    let ascii = |(at, c): (usize, char)| {
        if !c.is_ascii() && c.is_alphanumeric() && code.as_bytes()[at] != b' ' {
            format!("_u{:04X}_", c as u32)
        } else {
            c.into()
        }
    };
    source.files[0].1 = source.files[0].1.char_indices().map(ascii).collect();

    let code = source.code();
    let (mut open, mut declared, mut mains): (Vec<Option<&str>>, _, Vec<String>) = (Vec::new(), None, Vec::new());
    for found in regex(r"[{}]|\.\s*class\b|\bpublic\b|\b(?:class|interface|enum|record)\s+([\w$]+)|\bvoid\s+main\s*\(")
        .captures_iter(&code)
    {
        let Some(token) = found.get(0) else { continue };
        match token.as_str() {
            "{" => open.push(declared.take()),
            "}" => _ = open.pop(),
            // A public class would have to be in a file of its own name.
            "public" if open.is_empty() => source.files[0].1.replace_range(token.range(), "      "),
            main if main.starts_with("void") => {
                mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"))
            }
            _ => declared = found.get(1).map(|name| name.as_str()).or(declared),
        }
    }
    let class = mains
        .iter()
        .find(|class| *class == wanted)
        .or(mains.first())
        .filter(|class| !class.is_empty())
        .map_or("Main", String::as_str);
    source.main_class = class.into();
    if class != wanted {
        let class = source.restore_names(class);
        source.forgiven.push(say!(
            "The class with `main` is `{class}`. The judge needs it to be named `{wanted}`.",
            "`main`이 있는 클래스 이름이 `{class}`입니다. 제출할 때는 `{wanted}`으로 바꿔야 합니다."
        ));
    }
    if let Some(package) = regex(r"\bpackage\s+([\w$.]+)\s*;").captures(&code) {
        source.main_class = format!("{}.{class}", &package[1]);
        source.forgiven.push(say!(
            "The file has a `package` line. The judge cannot run it with one: remove it.",
            "`package` 선언이 있으면 채점 서버에서 실행되지 않습니다. 지우고 제출하세요."
        ));
    }
}
