//! All that a front end needs to draw a game.

use saolei_records::best::Standing;
use saolei_records::{Figures, Header, NoBestTime};

use crate::board::{BoardView, Pager};
use crate::jobs::hint::HintSummary;
use crate::jobs::review::Loss;
use crate::play::{Cue, Ignored, Notice};
use crate::speed::{Counters, Race, Rival, Scores};

/// What the player is kept waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// A no-guess board. The search can be given up.
    Board,
    /// Fair mode's decision on a click. It cannot be taken back.
    Click,
    /// A hint or the odds. Play goes on meanwhile.
    Advice,
}

#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub board: BoardView<'a>,
    pub header: &'a Header,
    pub waiting: Option<Waiting>,
    pub notice: Option<Notice>,
    /// Why the latest intent did nothing, if it was a move.
    pub ignored: Option<Ignored>,
    /// The board shows an example layout, and takes no move.
    pub is_example: bool,
    /// This game has just replaced one that was under way, and has had no move.
    pub can_go_back: bool,
    /// That move would end the attempt at a daily which it has replaced.
    pub risks_daily: bool,
    pub hint: &'a Pager,
    pub hint_summary: Option<&'a HintSummary>,
    /// The odds are switched on, though they may still be on their way.
    pub shows_odds: bool,
    /// Fair mode cannot protect the next guess, or could not protect the last.
    pub is_unprotected: bool,
    /// Why this game cannot set a best time, or did not. It is not said of a loss.
    pub no_best_time: Option<NoBestTime>,
    /// The final figures, once the game is over.
    pub figures: Option<&'a Figures>,
    pub scores: Option<&'a Scores>,
    /// If the player has switched them on.
    pub counters: Option<Counters>,
    pub race: Option<Race>,
    /// Who sent the challenge that is being played.
    pub rival: Option<&'a Rival>,
    /// How a win stands among the player's others, once the store has said.
    pub standing: Option<Standing>,
    pub cue: Option<Cue>,
    /// Why the game was lost, once the solver has judged it.
    pub loss: Option<Loss>,
}

impl GameView<'_> {
    pub fn is_best_time(&self) -> bool {
        self.standing.is_some_and(|standing| standing.place == Some(1))
    }

    /// Whether a move would be ignored because the solver has yet to answer the last one.
    pub fn is_blocked(&self) -> bool {
        matches!(self.waiting, Some(Waiting::Board | Waiting::Click))
    }
}
