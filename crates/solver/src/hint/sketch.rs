//! A proof's few clues, and what a line of reasoning over them finds.

use saolei_core::{Cell, View};

use super::cells::{closed_around, number};
use super::proof::{Clue, Rule, Step};

/// For each closed cell of a [`Sketch`], whether it is a mine, if that is known.
pub(super) type Known = Vec<Option<bool>>;

/// A way to reason, which says which clues to use but not what they show.
#[derive(Clone, Debug)]
pub(super) enum Idea {
    Single(usize),
    Compare { needy: Vec<usize>, limits: Vec<usize> },
    Suppose { cell: usize, mine: bool, then: Vec<Idea> },
}

/// What an [`Idea`] comes to.
pub(super) enum Finding {
    Nothing,
    Settled { cells: Vec<usize>, mine: bool },
    Contradiction,
}

/// Some clues and the closed cells that they touch, each numbered in reading order.
pub(super) struct Sketch {
    pub cells: Vec<Cell>,
    clues: Vec<(Cell, u8)>,
    cells_of: Vec<Vec<usize>>,
    /// The other clues that share a cell with each clue.
    pub linked: Vec<Vec<usize>>,
}

impl Sketch {
    /// `clues` are in reading order.
    pub fn new(view: &View, clues: &[Cell]) -> Self {
        let mut cells: Vec<Cell> = clues.iter().flat_map(|&c| closed_around(view, c)).collect();
        cells.sort_unstable();
        cells.dedup();
        let cells_of = |&clue: &Cell| {
            closed_around(view, clue).filter_map(|cell| cells.binary_search(&cell).ok()).collect()
        };
        let linked = |&clue: &Cell| {
            let near = closed_around(view, clue).flat_map(|cell| view.size().neighbours(cell));
            let others = near.filter(|&other| other != clue);
            let mut linked: Vec<_> = others.filter_map(|c| clues.binary_search(&c).ok()).collect();
            linked.sort_unstable();
            linked.dedup();
            linked
        };
        Self {
            cells_of: clues.iter().map(cells_of).collect(),
            linked: clues.iter().map(linked).collect(),
            clues: clues.iter().map(|&clue| (clue, number(view, clue).unwrap_or(0))).collect(),
            cells,
        }
    }

    pub fn unsettled(&self, clue: usize, known: &Known) -> impl Iterator<Item = usize> + Clone {
        self.cells_of[clue].iter().copied().filter(|&cell| known[cell].is_none())
    }

    fn mines(&self, clue: usize, known: &Known) -> impl Iterator<Item = usize> {
        self.cells_of[clue].iter().copied().filter(|&cell| known[cell] == Some(true))
    }

    fn need(&self, clue: usize, known: &Known) -> isize {
        isize::from(self.clues[clue].1) - self.mines(clue, known).count() as isize
    }

    pub fn find(&self, idea: &Idea, known: &Known) -> Finding {
        match *idea {
            Idea::Single(clue) => self.single(clue, known),
            Idea::Compare { ref needy, ref limits } => self.compare(needy, limits, known),
            Idea::Suppose { cell, mine, ref then } => {
                if known[cell].is_none() && self.reaches(then, supposing(known, cell, mine), None) {
                    Finding::Settled { cells: vec![cell], mine: !mine }
                } else {
                    Finding::Nothing
                }
            }
        }
    }

    /// Whether each of `ideas` finds something, and the last settles `goal` or, without one, is a
    /// contradiction.
    pub fn reaches(&self, ideas: &[Idea], mut known: Known, goal: Option<usize>) -> bool {
        for (index, idea) in ideas.iter().enumerate() {
            match self.find(idea, &known) {
                Finding::Nothing => return false,
                Finding::Contradiction => return goal.is_none() && index + 1 == ideas.len(),
                Finding::Settled { cells, mine } => settle(&mut known, &cells, mine),
            }
        }
        goal.is_some_and(|goal| known[goal].is_some())
    }

    pub fn single(&self, clue: usize, known: &Known) -> Finding {
        let (need, cells) = (self.need(clue, known), self.unsettled(clue, known));
        match cells.clone().count() as isize {
            room if need < 0 || need > room => Finding::Contradiction,
            room if room > 0 && (need == 0 || need == room) => {
                Finding::Settled { cells: cells.collect(), mine: need > 0 }
            }
            _ => Finding::Nothing,
        }
    }

    /// See [`Rule::Compare`].
    pub fn compare(&self, needy: &[usize], limits: &[usize], known: &Known) -> Finding {
        let cells_of = |clues: &[usize]| {
            let mut cells: Vec<_> = clues.iter().flat_map(|&c| self.unsettled(c, known)).collect();
            cells.sort_unstable();
            cells
        };
        let need_of = |clues: &[usize]| clues.iter().map(|&c| self.need(c, known)).sum::<isize>();
        let surplus = need_of(needy) - need_of(limits);
        if surplus < 0 || needy.iter().chain(limits).any(|&clue| self.need(clue, known) <= 0) {
            return Finding::Nothing;
        }
        let (theirs, mut limited) = (cells_of(needy), cells_of(limits));
        if theirs.windows(2).any(|pair| pair[0] == pair[1]) {
            return Finding::Nothing;
        }
        let own: Vec<usize> = theirs.iter().copied().filter(|c| !limited.contains(c)).collect();
        limited.retain(|cell| !theirs.contains(cell));
        limited.dedup();
        match surplus.cast_unsigned() {
            surplus if surplus > own.len() && needy.len() + limits.len() == 2 => {
                Finding::Contradiction
            }
            surplus if surplus != own.len() => Finding::Nothing,
            0 if limited.is_empty() => Finding::Nothing,
            0 => Finding::Settled { cells: limited, mine: false },
            _ => Finding::Settled { cells: own, mine: true },
        }
    }

    /// Writes out `ideas`, which rest on `depth` suppositions. A contradiction is left without its
    /// finding, which is the caller's to fill in.
    pub fn tell(&self, ideas: &[Idea], mut known: Known, depth: usize, steps: &mut Vec<Step>) {
        for idea in ideas {
            let finding = self.find(idea, &known);
            let clue = |&clue: &usize| self.clue(clue, &known);
            let rule = match (idea, &finding) {
                (Idea::Single(at), Finding::Settled { mine: true, .. }) => Rule::Full(clue(at)),
                (Idea::Single(at), Finding::Settled { .. }) => Rule::Met(clue(at)),
                (Idea::Single(at), _) => Rule::Broken(clue(at)),
                (Idea::Compare { needy, limits }, Finding::Contradiction) => {
                    Rule::Clash { needy: clue(&needy[0]), limit: clue(&limits[0]) }
                }
                (Idea::Compare { needy, limits }, _) => Rule::Compare {
                    needy: needy.iter().map(clue).collect(),
                    limits: limits.iter().map(clue).collect(),
                    pattern: None,
                },
                (&Idea::Suppose { cell, mine, ref then }, _) => {
                    steps.push(Step::new(Rule::Suppose, vec![self.cells[cell]], mine, depth + 1));
                    self.tell(then, supposing(&known, cell, mine), depth + 1, steps);
                    steps.pop().map_or(Rule::Cases, |contradiction| contradiction.rule)
                }
            };
            let (cells, mine) = match finding {
                Finding::Settled { cells, mine } => (cells, mine),
                Finding::Nothing | Finding::Contradiction => (Vec::new(), false),
            };
            settle(&mut known, &cells, mine);
            steps.push(Step::new(
                rule,
                cells.iter().map(|&c| self.cells[c]).collect(),
                mine,
                depth,
            ));
        }
    }

    fn clue(&self, clue: usize, known: &Known) -> Clue {
        let (cell, number) = self.clues[clue];
        let mines = self.mines(clue, known).map(|cell| self.cells[cell]).collect();
        let unsettled = self.unsettled(clue, known).map(|cell| self.cells[cell]).collect();
        Clue { cell, number, mines, unsettled }
    }
}

pub(super) fn settle(known: &mut Known, cells: &[usize], mine: bool) {
    cells.iter().for_each(|&cell| known[cell] = Some(mine));
}

pub(super) fn supposing(known: &Known, cell: usize, mine: bool) -> Known {
    let mut known = known.clone();
    known[cell] = Some(mine);
    known
}
