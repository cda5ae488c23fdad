//! Single moves: when they were made, and what the solver makes of them.

use std::ops::RangeInclusive;

use saolei_core::{Cell, Event, Input, Replay, View};
use saolei_records::keyword_enum;
use saolei_solver::review::{Judgement, Kind};
use saolei_solver::{GuessReview, cancellable};
use serde::{Deserialize, Serialize};

use crate::Cancelled;

keyword_enum! {
    /// How a forced guess compares with the best one, by the chance of winning that it keeps.
    pub enum Quality {
        Best = "best",
        Good = "good",
        Poor = "poor",
    }
}

/// An event by which the player changed the board.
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
    let timed = |(event, &timed): (usize, &Event)| {
        let cell = play.feed(timed).filter(|_| !matches!(timed.input, Input::AutoFlag(_)))?.cell();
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
    /// A needless guess by which a fast player looks for a large opening. It is no mistake.
    pub seeks_opening: bool,
    /// The safest cell on offer, and its risk.
    pub safest: Option<(Cell, f64)>,
    /// What the automatic player would have opened in place of a forced guess, and its risk.
    pub best_guess: Option<(Cell, f64)>,
    /// Of a forced guess.
    pub quality: Option<Quality>,
    /// The chance of winning after a forced guess, as a share of that after the best one.
    pub win_share: f64,
}

impl MoveReview {
    /// `random_start` is that of the game.
    pub(crate) fn new(judgement: &Judgement, random_start: usize) -> Self {
        let seeks_opening = judgement.event < random_start
            && judgement.kind == Kind::NeedlessGuess
            && !judgement.chord;
        Self {
            event: judgement.event,
            cell: judgement.cell,
            kind: judgement.kind,
            risk: judgement.mine_probability,
            exact: judgement.exact,
            unavoidable: judgement.unavoidable,
            chord: judgement.chord,
            is_mistake: judgement.is_mistake() && !seeks_opening,
            seeks_opening,
            safest: judgement.safest,
            best_guess: None,
            quality: None,
            win_share: 1.0,
        }
    }

    /// Whether the move took a risk, by necessity or not.
    pub fn is_risky(&self) -> bool {
        !matches!(self.kind, Kind::First | Kind::Safe)
    }

    /// A provably safe cell that the player passed over.
    pub fn missed_safe_cell(&self) -> Option<Cell> {
        self.safest.filter(|&(_, risk)| risk == 0.0).map(|(cell, _)| cell)
    }

    /// Fills in `best_guess` and `quality` for a forced guess. `None` if cancelled.
    pub fn find_best_guess(&mut self, replay: &Replay, cancelled: Cancelled) -> Option<()> {
        let mut searched = None;
        if self.kind == Kind::ForcedGuess && GuessReview::is_possible_on(replay.layout.size()) {
            let play = replay.play_to(self.event);
            searched = cancellable::review_guess(play.game().view(), self.cell, cancelled)?;
        }
        self.compare_with_best(searched);
        Some(())
    }

    /// Finds only whether a forced guess is a mistake, given the position before it.
    pub(crate) fn weigh_guess(&mut self, view: &View, cancelled: Cancelled) -> Option<()> {
        if self.kind == Kind::ForcedGuess {
            self.compare_with_best(cancellable::screen_guess(view, self.cell, cancelled)?);
        }
        Some(())
    }

    fn compare_with_best(&mut self, searched: Option<GuessReview>) {
        let (Kind::ForcedGuess, Some(safest)) = (self.kind, self.safest) else { return };
        let (best, share) = match searched {
            Some(review) => ((review.best, review.best_mine_probability), review.share),
            // In a position too large to search, only the chance of surviving can be compared.
            None if self.unavoidable => (safest, 1.0),
            None => (safest, (1.0 - self.risk) / (1.0 - safest.1)),
        };
        let quality = match saolei_solver::Quality::of_share(share) {
            saolei_solver::Quality::Best => Quality::Best,
            saolei_solver::Quality::Good => Quality::Good,
            saolei_solver::Quality::Poor => Quality::Poor,
        };
        self.is_mistake = quality == Quality::Poor && self.exact;
        self.best_guess = (!self.unavoidable || self.is_mistake).then_some(best);
        (self.quality, self.win_share) = (Some(quality), share);
    }
}

/// How many of a game's first events only set up a studied position, and are not the player's
/// moves. They alone come before the letting go with which a session takes a game over.
pub(crate) fn set_up_events(events: &[Event]) -> usize {
    let is_set_up = |event: &&Event| event.time_ms == 0 && matches!(event.input, Input::Direct(_));
    let count = events.iter().take_while(is_set_up).count();
    if events.get(count).is_some_and(|next| next.input == Input::LetGo) { count } else { 0 }
}

/// How many of a game's first events may be quick clicks at random, in search of a large opening.
pub(crate) fn random_start(replay: &Replay) -> usize {
    /// A hand takes this long from click to click when it does not stop to read.
    const QUICK_MS: RangeInclusive<u64> = 40..=1000;
    const LONGEST_MS: u64 = 5000;
    /// An opening is large if it uncovers one cell in this many.
    const LARGE_ONE_IN: usize = 16;
    let (mut play, mut last_ms) = (replay.play_to(0), None);
    for (index, &event) in replay.events.iter().enumerate() {
        if play.feed(event).is_none() || play.started_ms().is_none() {
            continue;
        }
        let now_ms = play.time_ms();
        let is_quick =
            last_ms.replace(now_ms).is_none_or(|last| QUICK_MS.contains(&(now_ms - last)));
        if !is_quick || now_ms > LONGEST_MS {
            return index;
        }
        if play.game().last_opened().len() * LARGE_ONE_IN >= replay.layout.size().area() {
            return index + 1;
        }
    }
    replay.events.len()
}
