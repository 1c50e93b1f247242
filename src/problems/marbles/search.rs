//! The two searches that learners write, with every choice in them left to the rules.

use rustc_hash::FxHashSet;

use super::model::{Fate, Marbles, Table};
use crate::kit::{Dir, Stop};

/// The model gives up past this many states. A board of the judge's size has at most 4,096.
const BUDGET: usize = 30_000;
/// Keeps a depth-first search with no limit on tilts within the stack.
const DEPTH: usize = 500;

#[derive(Clone, Copy)]
pub struct Node {
    pub marbles: Marbles,
    pub tilts: usize,
    parent: usize,
    dir: Dir,
    fate: Fate,
}

#[derive(Default)]
pub struct Search {
    /// The best line found, whatever the limit.
    pub win: Option<Vec<Dir>>,
    /// The states that were followed up.
    pub nodes: Vec<Node>,
    /// The latest tilt that was ruled out.
    pub deepest_loss: usize,
    pub gave_up: bool,
}

impl Search {
    fn line_to(&self, last: Node) -> Vec<Dir> {
        let back = std::iter::successors(Some(last), |node| Some(self.nodes[node.parent])).take(last.tilts);
        let mut line: Vec<Dir> = back.map(|node| node.dir).collect();
        line.reverse();
        line
    }
}

struct Explorer<'a> {
    table: &'a Table<'a>,
    seen: FxHashSet<u64>,
    search: Search,
}

impl<'a> Explorer<'a> {
    fn new(table: &'a Table<'a>) -> Self {
        let mut nodes = Vec::with_capacity(28);
        nodes.push(Node { marbles: table.start(), tilts: 0, parent: 0, dir: Dir::Up, fate: Fate::Rolls });
        let seen = FxHashSet::with_capacity_and_hasher(28, Default::default());
        let mut explorer = Self { table, seen, search: Search { nodes, ..Search::default() } };
        if table.rules.marks_start {
            explorer.mark(table.start());
        }
        explorer
    }

    fn is_seen(&self, marbles: Marbles) -> bool {
        (self.table.rules.keys)(marbles).iter().all(|key| self.seen.contains(key))
    }

    /// Returns the keys that were not marked yet.
    fn mark(&mut self, marbles: Marbles) -> [Option<u64>; 2] {
        (self.table.rules.keys)(marbles).map(|key| self.seen.insert(key).then_some(key))
    }

    fn child(&mut self, parent: usize, dir: Dir) -> Result<Node, Stop> {
        let from = self.search.nodes[parent];
        let (marbles, fate) = self.table.tilt(from.marbles, dir)?;
        if !matches!(fate, Fate::Rolls | Fate::Wins) {
            self.search.deepest_loss = self.search.deepest_loss.max(from.tilts + 1);
        }
        (self.search.nodes.len() < BUDGET)
            .then_some(Node { marbles, tilts: from.tilts + 1, parent, dir, fate })
            .ok_or(Stop::Unknown)
    }

    /// Whether this node ends the whole search.
    fn ends_at(&mut self, node: Node) -> bool {
        match node.fate {
            Fate::Wins => self.search.win = Some(self.search.line_to(node)),
            Fate::EndsSearch => self.search.gave_up = true,
            _ => return false,
        }
        true
    }

    fn descend(&mut self, parent: usize) -> Result<bool, Stop> {
        let rules = self.table.rules;
        for dir in rules.order {
            let node = self.child(parent, dir)?;
            let best = self.search.win.as_ref().map_or(usize::MAX, Vec::len);
            match node.fate {
                Fate::Wins if node.tilts < best && self.ends_at(node) && rules.stops_at_first_win => return Ok(true),
                Fate::EndsSearch => return Ok(self.ends_at(node)),
                Fate::EndsState => break,
                Fate::Rolls if !self.is_seen(node.marbles) => {}
                _ => continue,
            }
            let cut = node.tilts >= rules.limit.unwrap_or(DEPTH)
                || rules.prunes.is_some_and(|margin| node.tilts + margin >= best);
            let marked = if !cut || rules.marks_when_cut { self.mark(node.marbles) } else { [None; 2] };
            if !cut {
                self.search.nodes.push(node);
                if self.descend(self.search.nodes.len() - 1)? {
                    return Ok(true);
                }
            }
            marked.iter().flatten().filter(|_| rules.unmarks).for_each(|key| _ = self.seen.remove(key));
        }
        Ok(false)
    }
}

/// Goes on past the limit, so that a replay can say how many tilts a board would need.
pub fn breadth_first(table: &Table) -> Result<Search, Stop> {
    let (rules, mut explorer) = (table.rules, Explorer::new(table));
    let mut next = 0;
    while let Some(&node) = explorer.search.nodes.get(next) {
        next += 1;
        if explorer.ends_at(node) {
            break;
        }
        if rules.marks_on_leaving_queue && explorer.mark(node.marbles) == [None; 2] && node.tilts > 0
            || node.fate != Fate::Rolls
        {
            continue;
        }
        for dir in rules.order {
            let child = explorer.child(next - 1, dir)?;
            if child.fate == Fate::EndsState {
                break;
            } else if !(rules.queues)(child.fate) {
                if explorer.ends_at(child) {
                    return Ok(explorer.search);
                }
            } else if !explorer.is_seen(child.marbles) {
                explorer.search.nodes.push(child);
                if !rules.marks_on_leaving_queue {
                    explorer.mark(child.marbles);
                }
            }
        }
    }
    Ok(explorer.search)
}

pub fn depth_first(table: &Table) -> Result<Search, Stop> {
    let mut explorer = Explorer::new(table);
    explorer.descend(0)?;
    Ok(explorer.search)
}
