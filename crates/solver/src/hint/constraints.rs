//! A proof's clues as a small system of constraints, and the inferences that can be drawn from it.

use saolei_core::{Cell, View};

use super::cells::{closed_around, number};
use super::proof::{Clue, Rule, Step};

/// For each closed cell of a [`Constraints`], whether it is a mine, if that is known.
pub(super) type Assignment = Vec<Option<bool>>;

/// One inference. It names only the clues to use, so it can be tried again under another
/// assignment.
#[derive(Clone, Debug)]
pub(super) enum Inference {
    Single(usize),
    Compare { needy: Vec<usize>, limits: Vec<usize> },
    Suppose { cell: usize, mine: bool, then: Vec<Inference> },
}

/// The result of an [`Inference`].
pub(super) enum Conclusion {
    Nothing,
    Settled { cells: Vec<usize>, mine: bool },
    Contradiction,
}

/// Some clues and the closed cells that they touch, each numbered in reading order.
pub(super) struct Constraints {
    pub cells: Vec<Cell>,
    clues: Vec<(Cell, u8)>,
    cells_of: Vec<Vec<usize>>,
    /// The other clues that share a cell with each clue.
    pub linked: Vec<Vec<usize>>,
}

impl Constraints {
    /// `clues` are in reading order.
    pub fn new(view: &View, clues: &[Cell]) -> Self {
        let mut cells: Vec<Cell> = clues.iter().flat_map(|&c| closed_around(view, c)).collect();
        cells.sort();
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

    pub fn unsettled(
        &self,
        clue: usize,
        known: &Assignment,
    ) -> impl Iterator<Item = usize> + Clone {
        self.cells_of[clue].iter().copied().filter(|&cell| known[cell].is_none())
    }

    fn mines(&self, clue: usize, known: &Assignment) -> impl Iterator<Item = usize> {
        self.cells_of[clue].iter().copied().filter(|&cell| known[cell] == Some(true))
    }

    fn need(&self, clue: usize, known: &Assignment) -> isize {
        isize::from(self.clues[clue].1) - self.mines(clue, known).count() as isize
    }

    pub fn find(&self, inference: &Inference, known: &Assignment) -> Conclusion {
        match *inference {
            Inference::Single(clue) => self.single(clue, known),
            Inference::Compare { ref needy, ref limits } => self.compare(needy, limits, known),
            Inference::Suppose { cell, mine, ref then } => {
                if known[cell].is_none() && self.reaches(then, supposing(known, cell, mine), None) {
                    Conclusion::Settled { cells: vec![cell], mine: !mine }
                } else {
                    Conclusion::Nothing
                }
            }
        }
    }

    /// Whether each of `inferences` finds something, and the last settles `goal` or, without one,
    /// is a contradiction.
    pub fn reaches(
        &self,
        inferences: &[Inference],
        mut known: Assignment,
        goal: Option<usize>,
    ) -> bool {
        for (index, inference) in inferences.iter().enumerate() {
            match self.find(inference, &known) {
                Conclusion::Nothing => return false,
                Conclusion::Contradiction => {
                    return goal.is_none() && index + 1 == inferences.len();
                }
                Conclusion::Settled { cells, mine } => settle(&mut known, &cells, mine),
            }
        }
        goal.is_some_and(|goal| known[goal].is_some())
    }

    pub fn single(&self, clue: usize, known: &Assignment) -> Conclusion {
        let (need, cells) = (self.need(clue, known), self.unsettled(clue, known));
        match cells.clone().count() as isize {
            room if need < 0 || need > room => Conclusion::Contradiction,
            room if room > 0 && (need == 0 || need == room) => {
                Conclusion::Settled { cells: cells.collect(), mine: need > 0 }
            }
            _ => Conclusion::Nothing,
        }
    }

    /// See [`Rule::Compare`].
    pub fn compare(&self, needy: &[usize], limits: &[usize], known: &Assignment) -> Conclusion {
        let cells_of = |clues: &[usize]| {
            let mut cells: Vec<_> = clues.iter().flat_map(|&c| self.unsettled(c, known)).collect();
            cells.sort_unstable();
            cells
        };
        let need_of = |clues: &[usize]| clues.iter().map(|&c| self.need(c, known)).sum::<isize>();
        let surplus = need_of(needy) - need_of(limits);
        if surplus < 0 || needy.iter().chain(limits).any(|&clue| self.need(clue, known) <= 0) {
            return Conclusion::Nothing;
        }
        let (theirs, mut limited) = (cells_of(needy), cells_of(limits));
        if theirs.windows(2).any(|pair| pair[0] == pair[1]) {
            return Conclusion::Nothing;
        }
        let own: Vec<usize> = theirs.iter().copied().filter(|c| !limited.contains(c)).collect();
        limited.retain(|cell| !theirs.contains(cell));
        limited.dedup();
        match surplus.cast_unsigned() {
            surplus if surplus > own.len() && needy.len() + limits.len() == 2 => {
                Conclusion::Contradiction
            }
            surplus if surplus != own.len() => Conclusion::Nothing,
            0 if limited.is_empty() => Conclusion::Nothing,
            0 => Conclusion::Settled { cells: limited, mine: false },
            _ => Conclusion::Settled { cells: own, mine: true },
        }
    }

    /// Appends the steps for `inferences`, which rest on `depth` suppositions. A step that reaches
    /// a contradiction gets no cells; the caller fills in the refuted one.
    pub fn write_steps(
        &self,
        inferences: &[Inference],
        mut known: Assignment,
        depth: usize,
        steps: &mut Vec<Step>,
    ) {
        for inference in inferences {
            let conclusion = self.find(inference, &known);
            let clue = |&clue: &usize| self.clue(clue, &known);
            let rule = match (inference, &conclusion) {
                (Inference::Single(at), Conclusion::Settled { mine: true, .. }) => {
                    Rule::Full(clue(at))
                }
                (Inference::Single(at), Conclusion::Settled { .. }) => Rule::Met(clue(at)),
                (Inference::Single(at), _) => Rule::Broken(clue(at)),
                (Inference::Compare { needy, limits }, Conclusion::Contradiction) => {
                    Rule::Clash { needy: clue(&needy[0]), limit: clue(&limits[0]) }
                }
                (Inference::Compare { needy, limits }, _) => Rule::Compare {
                    needy: needy.iter().map(clue).collect(),
                    limits: limits.iter().map(clue).collect(),
                    pattern: None,
                },
                (&Inference::Suppose { cell, mine, ref then }, _) => {
                    steps.push(Step::new(Rule::Suppose, vec![self.cells[cell]], mine, depth + 1));
                    self.write_steps(then, supposing(&known, cell, mine), depth + 1, steps);
                    steps.pop().map_or(Rule::Cases, |contradiction| contradiction.rule)
                }
            };
            let (cells, mine) = match conclusion {
                Conclusion::Settled { cells, mine } => (cells, mine),
                Conclusion::Nothing | Conclusion::Contradiction => (Vec::new(), false),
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

    fn clue(&self, clue: usize, known: &Assignment) -> Clue {
        let (cell, number) = self.clues[clue];
        let mines = self.mines(clue, known).map(|cell| self.cells[cell]).collect();
        let unsettled = self.unsettled(clue, known).map(|cell| self.cells[cell]).collect();
        Clue { cell, number, mines, unsettled }
    }
}

pub(super) fn settle(known: &mut Assignment, cells: &[usize], mine: bool) {
    cells.iter().for_each(|&cell| known[cell] = Some(mine));
}

pub(super) fn supposing(known: &Assignment, cell: usize, mine: bool) -> Assignment {
    let mut known = known.clone();
    known[cell] = Some(mine);
    known
}
