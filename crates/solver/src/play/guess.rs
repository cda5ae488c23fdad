//! The best guess in one position, as advice.

use saolei_core::{Cell, View};

use super::guesser::Guesser;
use super::strategy::{Effort, Strategy};
use super::unavoidable::is_unavoidable_with;
use crate::analysis::{Analysis, Conflict, analyze_with};
use crate::cancel::Cancel;
use crate::logic::Deducer;

/// Why a guess is the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// No cell is less likely to be a mine.
    Safest,
    /// It is a 50/50 whatever you do, so it may as well be taken now.
    Unavoidable,
    /// The rest of the game is solved exactly, and no other cell wins more often.
    Endgame,
    /// It is not the safest, but the best for what it tells and leads to.
    Lookahead,
}

impl Reason {
    /// The word for it in programs.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Safest => "safest",
            Self::Unavoidable => "unavoidable",
            Self::Endgame => "endgame",
            Self::Lookahead => "lookahead",
        }
    }
}

/// The cell to open when none is provably safe.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is a mine.
    pub mine_probability: f64,
    /// Whether the position was counted exactly. If not, the chance is an estimate, and some cell
    /// may be safe although none was proved so.
    pub exact: bool,
    /// The chance of winning with best play, if the rest of the game is solved exactly.
    pub win_probability: Option<f64>,
    /// Why this cell.
    pub reason: Reason,
}

/// The cell that [`Player`](crate::Player) would guess; `None` if a cell is provably safe or
/// nothing is left to open. It depends on the position and the effort alone. Flags are not trusted.
///
/// # Errors
/// If no layout fits the position.
pub fn best_guess(view: &View, effort: Effort) -> Result<Option<Guess>, Conflict> {
    best_guess_with(view, effort, Cancel::NEVER)
}

pub(crate) fn best_guess_with(
    view: &View,
    effort: Effort,
    cancel: Cancel,
) -> Result<Option<Guess>, Conflict> {
    let analysis = analyze_with(view, cancel)?;
    let Some(safest) = safest(view, &analysis) else { return Ok(None) };
    let risk = |cell| analysis.probability(cell).unwrap_or(1.0);
    let searched =
        analysis.is_exact().then(|| search(view, &Strategy::of(effort), cancel)).flatten();
    let (cell, win_probability) = searched.unwrap_or((safest, None));
    let reason = match risk(cell) {
        even if (even - 0.5).abs() < SAME_RISK && is_unavoidable_with(view, cell, cancel) => {
            Reason::Unavoidable
        }
        _ if win_probability.is_some() => Reason::Endgame,
        least if least < risk(safest) + SAME_RISK => Reason::Safest,
        _ => Reason::Lookahead,
    };
    let (mine_probability, exact) = (risk(cell), analysis.is_exact());
    Ok(Some(Guess { cell, mine_probability, exact, win_probability, reason }))
}

/// Chances this close differ only by rounding.
const SAME_RISK: f64 = 1e-12;

/// The choice in an exact position without a safe cell, and the chance of winning if it is known.
fn search(view: &View, strategy: &Strategy, cancel: Cancel) -> Option<(Cell, Option<f64>)> {
    let (mut deducer, mut guesser) = (Deducer::default(), Guesser::default());
    deducer.load(view);
    deducer.exhaust(cancel);
    guesser.load(deducer.board(), cancel).then_some(())?;
    let solved = guesser.solve(strategy, cancel);
    let at = guesser.choose_given(solved, strategy, cancel)?;
    Some((deducer.board().cell(at), solved.map(|solution| solution.win)))
}

/// The cell least likely to be a mine, unless one is safe or all are mines. Among equals it is the
/// one with the fewest closed neighbours, which is the likeliest to clear them.
pub(super) fn safest(view: &View, analysis: &Analysis) -> Option<Cell> {
    let size = view.size();
    let chances = size.cells().filter_map(|cell| Some((cell, analysis.probability(cell)?)));
    let least = chances.clone().map(|(_, chance)| chance).fold(1.0, f64::min);
    let is_unknown = |cell: &Cell| analysis.probability(*cell).is_some_and(|chance| chance < 1.0);
    let equals = chances.filter(|&(_, chance)| chance < (least + SAME_RISK).min(1.0));
    let room = |cell: &Cell| size.neighbours(*cell).filter(is_unknown).count().wrapping_sub(1);
    equals.map(|(cell, _)| cell).min_by_key(room).filter(|_| least > 0.0)
}
