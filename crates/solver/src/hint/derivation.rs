//! Derives the simplest argument from a proof's clues to its cell.
//!
//! Each step uses the easiest inference that finds anything: one clue, two, one against two or
//! three, a chain, and only then a supposition. Inferences that the conclusion does not need are dropped
//! afterwards.

use std::ops::RangeInclusive;

use saolei_core::{Cell, View};

use super::constraints::{Assignment, Conclusion, Constraints, Inference, settle, supposing};
use super::proof::{Proof, Rule, Step};
use super::{pattern, technique};
use crate::board::{CellState, SolverBoard};
use crate::cancel::Cancel;

/// The budget of one argument, in inferences tried.
const BUDGET: usize = 3_000_000;
/// The deepest nesting of suppositions. A reader could not follow more.
const MAX_DEPTH: usize = 3;
/// The lengths of a chain. A shorter one is one clue against the others.
const CHAIN_CLUES: RangeInclusive<usize> = 4..=6;

/// The proof that `cell` is a mine, or safe, given that `clues` are enough.
pub(super) fn proof(
    view: &View,
    cell: Cell,
    mine: bool,
    clues: Vec<Cell>,
    cancel: Cancel,
) -> Proof {
    proof_from(view, None, cell, mine, clues, cancel)
}

/// The same, starting from the cells that are `settled`.
pub(super) fn proof_from(
    view: &View,
    settled: Option<&SolverBoard>,
    cell: Cell,
    mine: bool,
    mut clues: Vec<Cell>,
    cancel: Cancel,
) -> Proof {
    clues.sort();
    let constraints = Constraints::new(view, &clues);
    let state = |cell| settled.map_or(CellState::Unknown, |board| board.state(board.at(cell)));
    let is_mine =
        |&cell: &Cell| (state(cell) != CellState::Unknown).then(|| state(cell) == CellState::Mine);
    let known: Assignment = constraints.cells.iter().map(is_mine).collect();
    let mut prover = Prover { constraints: &constraints, budget: BUDGET, cancel };
    let goal = constraints.cells.binary_search(&cell).ok();
    let mut steps = Vec::new();
    match goal.and_then(|goal| prover.derive(&known, Some((goal, mine)), MAX_DEPTH)) {
        Some(inferences) => {
            constraints.write_steps(&inferences, known, 0, &mut steps);
            // A search that ran out of budget may have left clues that no step uses.
            clues = steps.iter().flat_map(|step| step.rule.clues()).map(|clue| clue.cell).collect();
            clues.sort();
            clues.dedup();
        }
        None => steps.push(Step::new(Rule::Cases, vec![cell], mine, 0)),
    }
    pattern::name_all(view, &|cell| state(cell) == CellState::Mine, &mut steps);
    technique::name_all(view, &mut steps);
    Proof { cell, is_mine: mine, clues, steps, flags: Vec::new(), uses_total: false }
}

/// What to derive: a cell and whether it is a mine, or `None` for a contradiction.
type Goal = Option<(usize, bool)>;

struct Prover<'a> {
    constraints: &'a Constraints,
    budget: usize,
    cancel: Cancel<'a>,
}

impl Prover<'_> {
    /// Inferences that lead from `start` to `goal`, with suppositions nested at most `depth` deep.
    fn derive(&mut self, start: &Assignment, goal: Goal, depth: usize) -> Option<Vec<Inference>> {
        let (mut known, mut inferences) = (start.clone(), Vec::new());
        while goal.is_none_or(|(cell, _)| known[cell].is_none()) {
            let inference =
                self.direct(&known, goal).or_else(|| self.indirect(&known, goal, depth))?;
            let conclusion = self.constraints.find(&inference, &known);
            inferences.push(inference);
            match conclusion {
                Conclusion::Settled { cells, mine } => settle(&mut known, &cells, mine),
                Conclusion::Contradiction if goal.is_none() => break,
                Conclusion::Contradiction | Conclusion::Nothing => return None,
            }
        }
        self.prune(&mut inferences, start, goal);
        Some(inferences)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.budget = self.budget.saturating_sub(work);
        (self.budget > 0 && !self.cancel.poll_after(work)).then_some(())
    }

    /// The easiest inference without a supposition; of equally easy ones, one that reaches the
    /// goal.
    fn direct(&mut self, known: &Assignment, goal: Goal) -> Option<Inference> {
        let constraints = self.constraints;
        let clues = 0..constraints.linked.len();
        let singles = clues.clone().map(Inference::Single);
        let is_live = |&clue: &usize| constraints.unsettled(clue, known).next().is_some();
        let shares = |a: usize, b: usize| {
            constraints
                .unsettled(a, known)
                .any(|cell| constraints.unsettled(b, known).any(|c| c == cell))
        };
        let against = |others: usize| {
            clues.clone().filter(is_live).flat_map(move |one| {
                let linked =
                    constraints.linked[one].iter().copied().filter(|&clue| shares(one, clue));
                choices(&linked.collect::<Vec<_>>(), others).into_iter().flat_map(move |group| {
                    [
                        Inference::Compare { needy: vec![one], limits: group.clone() },
                        Inference::Compare { needy: group, limits: vec![one] },
                    ]
                })
            })
        };
        // A proof has no clue to spare, so a chain divides all that are live into two sides.
        let chains = || {
            let live: Vec<usize> = clues.clone().filter(is_live).collect();
            let is_chain = goal.is_some() && CHAIN_CLUES.contains(&live.len());
            (1..if is_chain { (1 << live.len()) - 1 } else { 0 }).map(move |sides: u32| {
                let side = |bit| (0..live.len()).filter(move |at| sides >> at & 1 == bit);
                let [limits, needy] = [0, 1].map(|bit| side(bit).map(|at| live[at]).collect());
                Inference::Compare { needy, limits }
            })
        };
        self.best_of(singles, known, goal, 1)
            .or_else(|| (1..=3).find_map(|others| self.best_of(against(others), known, goal, 8)))
            .or_else(|| self.best_of(chains(), known, goal, 8))
    }

    fn best_of(
        &mut self,
        inferences: impl Iterator<Item = Inference>,
        known: &Assignment,
        goal: Goal,
        cost: usize,
    ) -> Option<Inference> {
        let mut first = None;
        for inference in inferences {
            self.spend(cost)?;
            match self.constraints.find(&inference, known) {
                Conclusion::Nothing => {}
                Conclusion::Settled { cells, .. }
                    if goal.is_none_or(|(g, _)| !cells.contains(&g)) =>
                {
                    first.get_or_insert(inference);
                }
                Conclusion::Settled { .. } | Conclusion::Contradiction => return Some(inference),
            }
        }
        first
    }

    /// The shallowest supposition that can be refuted: about the goal if possible, else the
    /// shortest.
    fn indirect(&mut self, known: &Assignment, goal: Goal, depth: usize) -> Option<Inference> {
        (0..depth).find_map(|inner| {
            let mut refute = |(cell, mine): (usize, bool)| {
                self.spend(1 + known.len() / 16)?;
                let then = self.derive(&supposing(known, cell, mine), None, inner)?;
                Some(Inference::Suppose { cell, mine, then })
            };
            goal.and_then(|(cell, mine)| refute((cell, !mine))).or_else(|| {
                let unsettled = (0..known.len()).filter(|&cell| known[cell].is_none());
                let suppositions = unsettled.flat_map(|cell| [(cell, true), (cell, false)]);
                suppositions.filter_map(refute).min_by_key(length)
            })
        })
    }

    /// Drops each inference without which the rest still reach the goal.
    fn prune(&mut self, inferences: &mut Vec<Inference>, start: &Assignment, goal: Goal) {
        for index in (0..inferences.len().saturating_sub(1)).rev() {
            if self.spend(inferences.iter().map(length).sum()).is_none() {
                return;
            }
            let inference = inferences.remove(index);
            if !self.constraints.reaches(inferences, start.clone(), goal.map(|(cell, _)| cell)) {
                inferences.insert(index, inference);
            }
        }
    }
}

fn length(inference: &Inference) -> usize {
    match inference {
        Inference::Suppose { then, .. } => 1 + then.iter().map(length).sum::<usize>(),
        Inference::Single(_) | Inference::Compare { .. } => 1,
    }
}

/// Every way to choose `count` of `items`.
fn choices(items: &[usize], count: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        choices(&items[..last], count - 1).into_iter().map(move |mut chosen| {
            chosen.push(items[last]);
            chosen
        })
    };
    (0..items.len()).flat_map(ending_at).collect()
}
