//! The plainest argument from a proof's clues to its cell.
//!
//! The easiest idea that finds anything is always taken: one clue, two, one against two or three,
//! and only then a supposition. Ideas that the end turns out not to need are dropped.

use saolei_core::{Cell, View};

use super::pattern;
use super::proof::{Proof, Rule, Step};
use super::sketch::{Finding, Idea, Known, Sketch, settle, supposing};
use crate::cancel::Cancel;

/// The budget of one argument, in ideas tried.
const BUDGET: usize = 3_000_000;
/// Suppositions within suppositions stop teaching beyond this.
const DEEPEST: usize = 3;

/// The proof that `cell` is a mine, or safe, given that `clues` are enough.
pub(super) fn proof(
    view: &View,
    cell: Cell,
    mine: bool,
    mut clues: Vec<Cell>,
    cancel: Cancel,
) -> Proof {
    clues.sort_unstable();
    let sketch = Sketch::new(view, &clues);
    let known = vec![None; sketch.cells.len()];
    let mut arguer = Arguer { sketch: &sketch, budget: BUDGET, cancel };
    let goal = sketch.cells.binary_search(&cell).ok();
    let mut steps = Vec::new();
    match goal.and_then(|goal| arguer.argue(&known, Some((goal, mine)), DEEPEST)) {
        Some(ideas) => {
            sketch.tell(&ideas, known, 0, &mut steps);
            // A search that ran out of budget may have left clues that no step uses.
            clues = steps.iter().flat_map(|step| step.rule.clues()).map(|clue| clue.cell).collect();
            clues.sort_unstable();
            clues.dedup();
        }
        None => steps.push(Step::new(Rule::Cases, vec![cell], mine, 0)),
    }
    pattern::name_all(view, &mut steps);
    Proof { cell, is_mine: mine, clues, steps }
}

/// A cell and whether it is a mine; without one, a contradiction.
type Goal = Option<(usize, bool)>;

struct Arguer<'a> {
    sketch: &'a Sketch,
    budget: usize,
    cancel: Cancel<'a>,
}

impl Arguer<'_> {
    /// Ideas that lead from `start` to `goal`, with suppositions nested at most `depth` deep.
    fn argue(&mut self, start: &Known, goal: Goal, depth: usize) -> Option<Vec<Idea>> {
        let (mut known, mut ideas) = (start.clone(), Vec::new());
        while goal.is_none_or(|(cell, _)| known[cell].is_none()) {
            let idea = self.direct(&known, goal).or_else(|| self.indirect(&known, goal, depth))?;
            let finding = self.sketch.find(&idea, &known);
            ideas.push(idea);
            match finding {
                Finding::Settled { cells, mine } => settle(&mut known, &cells, mine),
                Finding::Contradiction if goal.is_none() => break,
                Finding::Contradiction | Finding::Nothing => return None,
            }
        }
        self.prune(&mut ideas, start, goal);
        Some(ideas)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.budget = self.budget.saturating_sub(work);
        (self.budget > 0 && !self.cancel.poll_after(work)).then_some(())
    }

    /// The easiest idea without a supposition; of equally easy ones, one that reaches the goal.
    fn direct(&mut self, known: &Known, goal: Goal) -> Option<Idea> {
        let sketch = self.sketch;
        let clues = 0..sketch.linked.len();
        let singles = clues.clone().map(Idea::Single);
        let is_live = |&clue: &usize| sketch.unsettled(clue, known).next().is_some();
        let shares = |a: usize, b: usize| {
            sketch.unsettled(a, known).any(|cell| sketch.unsettled(b, known).any(|c| c == cell))
        };
        let against = |others: usize| {
            clues.clone().filter(is_live).flat_map(move |one| {
                let linked = sketch.linked[one].iter().copied().filter(|&clue| shares(one, clue));
                choices(&linked.collect::<Vec<_>>(), others).into_iter().flat_map(move |group| {
                    [
                        Idea::Compare { needy: vec![one], limits: group.clone() },
                        Idea::Compare { needy: group, limits: vec![one] },
                    ]
                })
            })
        };
        self.best_of(singles, known, goal, 1)
            .or_else(|| (1..=3).find_map(|others| self.best_of(against(others), known, goal, 8)))
    }

    fn best_of(
        &mut self,
        ideas: impl Iterator<Item = Idea>,
        known: &Known,
        goal: Goal,
        cost: usize,
    ) -> Option<Idea> {
        let mut first = None;
        for idea in ideas {
            self.spend(cost)?;
            match self.sketch.find(&idea, known) {
                Finding::Nothing => {}
                Finding::Settled { cells, .. } if goal.is_none_or(|(g, _)| !cells.contains(&g)) => {
                    first.get_or_insert(idea);
                }
                Finding::Settled { .. } | Finding::Contradiction => return Some(idea),
            }
        }
        first
    }

    /// The shallowest supposition that can be refuted: about the goal if possible, else the shortest.
    fn indirect(&mut self, known: &Known, goal: Goal, depth: usize) -> Option<Idea> {
        (0..depth).find_map(|inner| {
            let mut refute = |(cell, mine): (usize, bool)| {
                self.spend(1 + known.len() / 16)?;
                let then = self.argue(&supposing(known, cell, mine), None, inner)?;
                Some(Idea::Suppose { cell, mine, then })
            };
            goal.and_then(|(cell, mine)| refute((cell, !mine))).or_else(|| {
                let unsettled = (0..known.len()).filter(|&cell| known[cell].is_none());
                let suppositions = unsettled.flat_map(|cell| [(cell, true), (cell, false)]);
                suppositions.filter_map(refute).min_by_key(length)
            })
        })
    }

    fn prune(&mut self, ideas: &mut Vec<Idea>, start: &Known, goal: Goal) {
        for index in (0..ideas.len().saturating_sub(1)).rev() {
            if self.spend(ideas.iter().map(length).sum()).is_none() {
                return;
            }
            let idea = ideas.remove(index);
            if !self.sketch.reaches(ideas, start.clone(), goal.map(|(cell, _)| cell)) {
                ideas.insert(index, idea);
            }
        }
    }
}

fn length(idea: &Idea) -> usize {
    match idea {
        Idea::Suppose { then, .. } => 1 + then.iter().map(length).sum::<usize>(),
        Idea::Single(_) | Idea::Compare { .. } => 1,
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
