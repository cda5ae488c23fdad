//! Hints for a player in the middle of a game, who need not be shown again why a flag is right.

use saolei_core::{Cell, Layout, Rng, View};

use super::cells;
use super::choice::{Hint, hint_with, prove_one_of};
use super::easiest::{Argument, Goal, argue_with, proved_flags};
use super::proof::{Proof, Rule};
use crate::analysis::{Analysis, Conflict, Density, analyze_with};
use crate::cancel::Cancel;
use crate::count::Counter;
use crate::play::Effort;
use crate::redraw::draw_with;

/// How many layouts with a mine in the cell are drawn, and as many without, to find two alike.
const EXAMPLE_DRAWS: usize = 8;
/// Above this many cells, one of each has to do.
const LARGE: usize = 10_000;

/// What can be said of one closed cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    /// It is safe, or a mine.
    Proved(Proof),
    /// It could be either.
    Unsettled {
        /// The chance that it is a mine.
        mine_probability: f64,
        /// Two layouts that fit the position, the first with a mine there and the second without.
        /// `None` if the position is too wide to count, and the chance only an estimate.
        examples: Option<[Layout; 2]>,
    },
}

pub(crate) fn easiest_hint_with(
    view: &View,
    near: Option<Cell>,
    effort: Effort,
    cancel: Cancel,
) -> Result<Option<Hint>, Conflict> {
    if view.flags() > 0 {
        let analysis = analyze_with(view, cancel)?;
        let goal = Goal::SafeNear(near.unwrap_or(Cell::new(0, 0)));
        if !proved_flags(view, &analysis).is_empty()
            && let Some(proof) = from_flags(view, &analysis, goal, cancel)
        {
            return Ok(Some(Hint::Safe(proof)));
        }
    }
    hint_with(view, near, effort, cancel)
}

pub(crate) fn explain_with(
    view: &View,
    cell: Cell,
    cancel: Cancel,
) -> Result<Option<Explanation>, Conflict> {
    Ok(explain_from(view, &analyze_with(view, cancel)?, cell, cancel))
}

pub(crate) fn explain_from(
    view: &View,
    analysis: &Analysis,
    cell: Cell,
    cancel: Cancel,
) -> Option<Explanation> {
    let chance = analysis.probability(cell)?;
    if chance > 0.0 && chance < 1.0 {
        let examples =
            analysis.is_exact().then(|| examples(view, analysis, cell, cancel)).flatten();
        return Some(Explanation::Unsettled { mine_probability: chance, examples });
    }
    let plain = prove_one_of(view, analysis, &[cell], chance == 1.0, cancel);
    let flagged = from_flags(view, analysis, Goal::Cell(cell), cancel);
    let effort = |proof: &Proof| (proof.technique(), proof.steps.len());
    flagged.into_iter().chain(plain).min_by_key(effort).map(Explanation::Proved)
}

/// The easiest proof that starts from the flags that are right; `None` if it is too deep to find
/// this way.
pub(crate) fn from_flags(
    view: &View,
    analysis: &Analysis,
    goal: Goal,
    cancel: Cancel,
) -> Option<Proof> {
    let mut known = proved_flags(view, analysis);
    known.retain(|&flag| !matches!(goal, Goal::Cell(cell) if cell == flag));
    let Argument { cell, is_mine, steps, .. } =
        argue_with(view, &known, goal, analysis.density().is_none(), cancel)?;
    let used = || steps.iter().flat_map(|step| step.rule.clues());
    known.retain(|flag| used().any(|clue| clue.mines.contains(flag)));
    let mut clues: Vec<Cell> = used().map(|clue| clue.cell).collect();
    let mut uses_total = steps.iter().any(|step| matches!(step.rule, Rule::Tally { .. }));
    for &flag in &known {
        let behind = prove_one_of(view, analysis, &[flag], true, cancel)?;
        uses_total |= behind.uses_total;
        clues.extend(behind.clues);
    }
    if uses_total {
        clues = cells::all_clues(view);
    }
    clues.sort();
    clues.dedup();
    Some(Proof { cell, is_mine, clues, steps, flags: known, uses_total })
}

fn examples(view: &View, analysis: &Analysis, cell: Cell, cancel: Cancel) -> Option<[Layout; 2]> {
    let draws = if view.size().area() > LARGE { 1 } else { EXAMPLE_DRAWS };
    let counter = || Counter::given(analysis.density().map(Density::get));
    // The same stream for both makes them agree in much of what does not depend on the cell.
    let draw = |mine| -> Option<Vec<Layout>> {
        (0..draws)
            .map(|seed| {
                draw_with(counter(), view, Some((cell, mine)), &mut Rng::new(seed as u64), cancel)
            })
            .collect()
    };
    let (with, without) = (draw(true)?, draw(false)?);
    let differences =
        |[a, b]: &[&Layout; 2]| a.bitmap().iter().zip(b.bitmap()).filter(|(a, b)| a != b).count();
    let pairs = with.iter().flat_map(|a| without.iter().map(move |b| [a, b]));
    Some(pairs.min_by_key(differences)?.map(Layout::clone))
}
