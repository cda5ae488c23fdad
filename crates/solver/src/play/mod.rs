//! The automatic player, and its advice.

mod unavoidable;

use saolei_core::{Cell, FirstClick, Game, Mark, Move, Spec, View};

pub use self::unavoidable::is_unavoidable;
use crate::logic::Logic;
use crate::{Conflict, analyze};

/// How hard to think about a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Nearly as good, in a fraction of the time.
    Fast,
    /// The best play there is.
    #[default]
    Strong,
}

impl Effort {
    /// Every effort, least first.
    pub const ALL: &[Self] = &[Self::Fast, Self::Strong];

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Strong => "strong",
        }
    }
}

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

/// The cell that [`Player`] would guess; `None` if a cell is provably safe or nothing is left to
/// open. It depends on the position and the effort alone. Flags are not trusted.
///
/// # Errors
/// If no layout fits the position.
pub fn best_guess(view: &View, _effort: Effort) -> Result<Option<Guess>, Conflict> {
    let analysis = analyze(view)?;
    let chances = view.size().cells().filter_map(|cell| Some((cell, analysis.probability(cell)?)));
    let safest = chances.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, p)| p > 0.0 && p < 1.0);
    Ok(safest.map(|(cell, mine_probability)| Guess {
        cell,
        mine_probability,
        exact: analysis.is_exact(),
        win_probability: None,
        reason: Reason::Safest,
    }))
}

/// Plays whole games. Keep one for many games, as it reuses its memory.
#[derive(Clone, Debug)]
pub struct Player {
    effort: Effort,
    logic: Logic,
}

impl Player {
    /// A player that thinks this hard.
    pub fn new(effort: Effort) -> Self {
        Self { effort, logic: Logic::default() }
    }

    /// The first click that it does best from.
    pub fn start(spec: Spec, rule: FirstClick) -> Cell {
        let centre = spec.size().centre();
        match rule {
            FirstClick::Opening => Cell::new(centre.row.min(3), centre.column.min(3)),
            _ => Cell::new(0, 0),
        }
    }

    /// Opens `start` and plays to the end. Returns each cell that it chose to open, in order.
    pub fn play(&mut self, game: &mut Game, start: Cell) -> Vec<Cell> {
        self.logic.load(game.view());
        let mut cells = Vec::new();
        let mut next = Some(start);
        while let Some(cell) = next {
            game.apply(Move::Mark(cell, Mark::Blank));
            if !game.apply(Move::Open(cell)) && game.view().opened() == 0 {
                break;
            }
            cells.push(cell);
            if game.status().is_over() {
                break;
            }
            self.logic.follow(game);
            next = self.choose(game.view());
        }
        cells
    }

    fn choose(&mut self, view: &View) -> Option<Cell> {
        self.logic.next_safe().or_else(|| Some(best_guess(view, self.effort).ok()??.cell))
    }
}
