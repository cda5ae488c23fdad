//! Single moves: when they were made, and what the solver makes of them.

use saolei_core::{Cell, Replay};
use saolei_solver::review::{Judgement, Kind};
use saolei_solver::{Effort, cancellable};
use serde::{Deserialize, Serialize};

use crate::Cancelled;

/// An event that changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedMove {
    /// Its index among the replay's events.
    pub event: usize,
    pub cell: Cell,
    /// The time on the clock.
    pub at_ms: u64,
    /// The time since the move before.
    pub thought_ms: u64,
}

pub fn timed_moves(replay: &Replay) -> Vec<TimedMove> {
    let mut play = replay.play_to(0);
    let mut previous_ms = 0;
    let timed = |(event, &input)| {
        let cell = play.feed(input)?.cell();
        let at_ms = play.time_ms();
        let thought_ms = at_ms - std::mem::replace(&mut previous_ms, at_ms);
        Some(TimedMove { event, cell, at_ms, thought_ms })
    };
    replay.events.iter().enumerate().filter_map(timed).collect()
}

/// How many of `moves` come before `event`, which is the index of its move if it made one.
pub fn moves_before(moves: &[TimedMove], event: usize) -> usize {
    moves.partition_point(|timed| timed.event < event)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Kind")]
enum KindDef {
    First,
    Safe,
    ForcedGuess,
    NeedlessGuess,
    Blunder,
}

/// One cell that a click or chord opened directly: the solver's [`Judgement`], as plain data.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveReview {
    pub event: usize,
    pub cell: Cell,
    #[serde(with = "KindDef")]
    pub kind: Kind,
    /// The chance that the cell was a mine.
    pub risk: f64,
    pub exact: bool,
    pub unavoidable: bool,
    pub chord: bool,
    pub is_mistake: bool,
    /// The safest cell on offer, and its risk.
    pub safest: Option<(Cell, f64)>,
    /// What the automatic player would have opened in place of a forced guess, and its risk.
    pub best_guess: Option<(Cell, f64)>,
}

impl From<&Judgement> for MoveReview {
    fn from(judgement: &Judgement) -> Self {
        Self {
            event: judgement.event,
            cell: judgement.cell,
            kind: judgement.kind,
            risk: judgement.mine_probability,
            exact: judgement.exact,
            unavoidable: judgement.unavoidable,
            chord: judgement.chord,
            is_mistake: judgement.is_mistake(),
            safest: judgement.safest,
            best_guess: None,
        }
    }
}

impl MoveReview {
    /// Whether the move took a risk, by necessity or not.
    pub fn is_risky(&self) -> bool {
        !matches!(self.kind, Kind::First | Kind::Safe)
    }

    /// A provably safe cell that the player passed over.
    pub fn missed_safe_cell(&self) -> Option<Cell> {
        self.safest.filter(|&(_, risk)| risk == 0.0).map(|(cell, _)| cell)
    }

    /// Fills in `best_guess` for a forced guess. `None` if cancelled.
    pub fn find_best_guess(&mut self, replay: &Replay, cancelled: Cancelled) -> Option<()> {
        if self.kind == Kind::ForcedGuess && !self.unavoidable {
            let before = replay.play_to(self.event);
            let guess =
                cancellable::best_guess(before.game().view(), Effort::default(), cancelled)?;
            self.best_guess =
                guess.ok().flatten().map(|guess| (guess.cell, guess.mine_probability));
        }
        Some(())
    }
}
