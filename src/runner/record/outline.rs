//! A program's statements, and the names that each reads and writes.
//!
//! The three grammars name their nodes so much alike that one walk serves them all.

use std::ops::RangeInclusive;

use tree_sitter::{Node, Tree};

const BLOCKS: [&str; 6] =
    ["module", "block", "compound_statement", "constructor_body", "switch_block_statement_group", "case_statement"];
const FUNCTIONS: [&str; 3] = ["function_definition", "method_declaration", "constructor_declaration"];
const LOOPS: [&str; 5] =
    ["for_statement", "while_statement", "do_statement", "for_range_loop", "enhanced_for_statement"];
const BRANCHES: [&str; 4] = ["if_statement", "elif_clause", "switch_statement", "switch_expression"];
const JUMPS: [&str; 3] = ["break_statement", "continue_statement", "goto_statement"];
/// Nothing happens at these, or nothing may come before them.
const IDLE: [&str; 12] = [
    "class_definition",
    "decorated_definition",
    "global_statement",
    "nonlocal_statement",
    "import_statement",
    "import_from_statement",
    "future_import_statement",
    "explicit_constructor_invocation",
    "switch_label",
    "case_clause",
    "line_continuation",
    "ERROR",
];
/// Each kind of node that writes, with the field that holds what it writes to.
const WRITERS: [(&str, &str); 9] = [
    ("assignment", "left"),
    ("augmented_assignment", "left"),
    ("assignment_expression", "left"),
    ("for_statement", "left"),
    ("for_range_loop", "declarator"),
    ("enhanced_for_statement", "name"),
    ("init_declarator", "declarator"),
    ("variable_declarator", "name"),
    ("named_expression", "name"),
];
const CALLS: [&str; 3] = ["call", "call_expression", "method_invocation"];
/// Fields that hold an index or a size, which is read even on the left of an assignment.
const INDICES: [&str; 4] = ["subscript", "indices", "index", "size"];
/// Operators, indices and numbers.
const WORKINGS: [&str; 16] = [
    "binary_expression",
    "binary_operator",
    "boolean_operator",
    "comparison_operator",
    "unary_expression",
    "unary_operator",
    "not_operator",
    "augmented_assignment",
    "update_expression",
    "subscript",
    "subscript_expression",
    "array_access",
    "list",
    "integer",
    "number_literal",
    "decimal_integer_literal",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Loop,
    Branch,
    /// `break` or `continue`.
    Jump,
    Return,
    /// A declaration outside every function, which is never recorded as reached.
    Global,
}

#[derive(Clone, Debug)]
pub struct Statement {
    /// Of a loop or a branch, only its head.
    pub lines: RangeInclusive<usize>,
    pub role: Role,
    /// Empty at the top level.
    pub function: String,
    /// The loop or branch that it is in, within its function.
    pub parent: Option<usize>,
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    /// How many operators, indices and numbers it has.
    pub workings: usize,
}

pub struct Outline<'a> {
    pub text: &'a str,
    /// The first stands for the end of the program.
    pub statements: Vec<Statement>,
    pub nodes: Vec<Node<'a>>,
}

/// A node that is still to be visited, and what lies around it.
struct Visit<'a> {
    node: Node<'a>,
    function: &'a str,
    parent: Option<usize>,
}

pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub fn is_block(node: Node) -> bool {
    BLOCKS.contains(&node.kind())
}

fn holds(parent: Node, field: &str, child: Node) -> bool {
    parent.children_by_field_name(field, &mut parent.walk()).any(|held| held == child)
}

fn is_statement(node: Node, parent: Node) -> bool {
    let kind = node.kind();
    let is_control = LOOPS.contains(&parent.kind()) || parent.kind() == "if_statement";
    let is_body = is_control && ["body", "consequence", "alternative"].iter().any(|field| holds(parent, field, node));
    let is_placed = is_block(parent) && !holds(parent, "value", node) || is_body || parent.kind() == "else_clause";
    let is_wrapper = is_block(node) || ["else_clause", "switch_block"].contains(&kind) || kind.starts_with("preproc");
    let is_labelled_loop = parent.kind() == "labeled_statement" && LOOPS.contains(&kind);
    is_labelled_loop || is_placed && !is_wrapper && !IDLE.contains(&kind) && !FUNCTIONS.contains(&kind)
}

fn is_global(node: Node, parent: Node) -> bool {
    matches!((parent.kind(), node.kind()), ("translation_unit", "declaration") | ("class_body", "field_declaration"))
}

/// The name inside a declarator, however many brackets and stars surround it.
pub fn declared(node: Node<'_>) -> Node<'_> {
    let mut inward = std::iter::successors(Some(node), |outer| {
        let reference = || outer.named_child(0).filter(|_| outer.kind() == "reference_declarator");
        outer.child_by_field_name("declarator").or_else(reference)
    });
    inward.by_ref().last().unwrap_or(node)
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str, tree: &'a Tree) -> Self {
        let root = tree.root_node();
        let end = Statement {
            lines: 0..=0,
            role: Role::Plain,
            function: "".into(),
            parent: None,
            reads: vec![],
            writes: vec![],
            workings: 0,
        };
        let mut outline = Self { text, statements: vec![end], nodes: vec![root] };
        let mut waiting = vec![Visit { node: root, function: "", parent: None }];
        while let Some(Visit { node, mut function, mut parent }) = waiting.pop() {
            let above = node.parent().unwrap_or(node);
            if FUNCTIONS.contains(&node.kind()) {
                function = outline.spelling(node.child_by_field_name("name").unwrap_or_else(|| declared(node)));
                parent = None;
            } else if node != root && (is_statement(node, above) || is_global(node, above)) {
                let statement = outline.statement(node, function, parent, is_global(node, above));
                if matches!(statement.role, Role::Loop | Role::Branch) {
                    parent = Some(outline.statements.len());
                }
                outline.statements.push(statement);
                outline.nodes.push(node);
            }
            waiting.extend(children(node).into_iter().rev().map(|node| Visit { node, function, parent }));
        }
        outline
    }

    pub fn spelling(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// Each statement's number and node.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, Node<'a>)> {
        self.nodes.iter().copied().enumerate().skip(1)
    }

    fn statement(&self, node: Node<'a>, function: &str, parent: Option<usize>, is_global: bool) -> Statement {
        let role = match node.kind() {
            _ if is_global => Role::Global,
            "return_statement" => Role::Return,
            kind if LOOPS.contains(&kind) => Role::Loop,
            kind if BRANCHES.contains(&kind) => Role::Branch,
            kind if JUMPS.contains(&kind) => Role::Jump,
            _ => Role::Plain,
        };
        let head = head(node);
        let names = head.iter().filter(|part| is_name(**part));
        let written = head.iter().flat_map(|&part| targets(part)).flat_map(roots);
        let first = node.start_position().row + 1;
        let leaves = head.iter().filter(|part| part.named_child_count() == 0 && node.kind() != "do_statement");
        Statement {
            lines: first..=leaves.map(|leaf| leaf.end_position().row + 1).fold(first, usize::max),
            role,
            function: function.into(),
            parent,
            reads: names.map(|&name| self.spelling(name).into()).collect(),
            writes: written.map(|name| self.spelling(name).into()).collect(),
            workings: head.iter().filter(|part| is_working(**part)).count(),
        }
    }
}

fn is_name(node: Node) -> bool {
    matches!(node.kind(), "identifier" | "field_identifier")
}

fn is_working(node: Node) -> bool {
    let operator = node.child_by_field_name("operator").map(|operator| operator.kind());
    WORKINGS.contains(&node.kind()) || node.kind() == "assignment_expression" && operator != Some("=")
}

/// The parts of a statement, without the statements inside it.
fn head(statement: Node<'_>) -> Vec<Node<'_>> {
    let mut parts = vec![statement];
    let mut next = 0;
    while let Some(&part) = parts.get(next) {
        next += 1;
        let is_own = |child: &Node| !is_block(*child) && child.kind() != "else_clause" && !is_statement(*child, part);
        parts.extend(children(part).into_iter().filter(is_own));
    }
    parts
}

/// What this part of a statement changes.
fn targets(part: Node<'_>) -> Vec<Node<'_>> {
    let kind = part.kind();
    let is_alone = part.parent().is_some_and(|parent| parent.kind() == "expression_statement" || is_block(parent));
    if let Some((_, field)) = WRITERS.iter().find(|(writer, _)| *writer == kind) {
        Vec::from_iter(part.child_by_field_name(field))
    } else if matches!(kind, "update_expression" | "delete_statement") {
        children(part)
    } else if kind == "declaration" {
        part.children_by_field_name("declarator", &mut part.walk()).map(declared).collect()
    } else if CALLS.contains(&kind) && is_alone {
        // A method that is called for its effect changes its object.
        let object = part.child_by_field_name("function").and_then(|method| method.named_child(0));
        Vec::from_iter(object.or(part.child_by_field_name("object")))
    } else {
        Vec::new()
    }
}

/// The variables and fields in a target, without its indices.
fn roots(target: Node<'_>) -> Vec<Node<'_>> {
    let mut names = Vec::new();
    let mut waiting = vec![target];
    while let Some(node) = waiting.pop() {
        names.extend(is_name(node).then_some(node));
        let is_index = |child: &Node| INDICES.iter().any(|field| holds(node, field, *child));
        waiting.extend(children(node).into_iter().filter(|child| !is_index(child)));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::language::Language;
    use crate::runner::source::parse;

    #[test]
    fn the_three_languages_have_one_outline() {
        for (language, text) in [
            ("python", "def push(d):\n for i in chain:\n  if i == d: continue\n  hp[i] -= traps(i)\n  hit.add(i)"),
            (
                "cpp",
                "void push(int d) {\nfor (int i : chain) {\nif (i == d) continue;\nhp[i] -= traps(i);\nhit.add(i);}}",
            ),
            (
                "java",
                "class A { void push(int d) {\nfor (int i : chain) {\nif (i == d) continue;\nhp[i] -= traps(i);\n\
                 hit.add(i);}}}",
            ),
        ] {
            let tree = parse(text, Language::named(language).unwrap()).unwrap();
            let statements = &Outline::of(text, &tree).statements[1..];
            let told: Vec<_> =
                statements.iter().map(|it| (*it.lines.end(), it.role, it.parent, it.writes.join(" "))).collect();
            let expected = [
                (2, Role::Loop, None, "i".to_string()),
                (3, Role::Branch, Some(1), "".into()),
                (3, Role::Jump, Some(2), "".into()),
                (4, Role::Plain, Some(1), "hp".into()),
                (5, Role::Plain, Some(1), "hit".into()),
            ];
            assert_eq!(told, expected, "{language}");
            assert_eq!(statements.iter().map(|it| it.workings).collect::<Vec<_>>(), [0, 1, 0, 2, 0], "{language}");
            assert!(statements[3].function == "push" && statements[3].reads.contains(&"traps".into()), "{language}");
        }
    }
}
