//! What is said of a game that is over.

use saolei_core::{Spec, Status};
use saolei_records::best::Standing;
use saolei_records::harder_board;

use super::view::GameView;
use crate::jobs::review::Loss;
use crate::speed::words::{self as speed, Figure};
use crate::text::{Lang, names, numbers, t};

/// A front end lays it out, and shows as much as it has room for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    pub is_won: bool,
    pub headline: String,
    pub time: String,
    /// Says that the time is a new best.
    pub remark: Option<String>,
    /// One sentence: who was faster in a race, how the time compares with the player's best, or why the
    /// game was lost. It names no cell, and does not give away a better move.
    pub comment: Option<String>,
    /// After a challenge, the player's and the sender's name, each with a time.
    pub both_results: Option<[[String; 2]; 2]>,
    /// The speed players' figures, which are shown on request.
    pub figures: Vec<Figure>,
    /// A harder board to try next, and the words that suggest it.
    pub next_board: Option<(Spec, String)>,
}

impl ResultCard {
    /// `None` until the game is over.
    pub fn of(view: &GameView, lang: Lang) -> Option<Self> {
        let (figures, scores) = (view.figures?, view.scores?);
        let is_won = view.board.status() == Status::Won;
        let time = numbers::seconds(figures.time_ms, lang);
        let race = view.race.and_then(|race| speed::race_result(&race, view.rival, lang));
        let standing = view.standing.map(|standing| against_best(standing, figures.time_ms, lang));
        let own_result = if is_won { time.clone() } else { t!(lang, "outcome-lost") };
        let is_ready = view.standing.is_some_and(|standing| standing.is_ready_for_more);
        let suggest =
            |spec| (spec, t!(lang, "result-next-board", board = names::board_name(spec, lang)));
        Some(Self {
            is_won,
            headline: if is_won { t!(lang, "you-win") } else { t!(lang, "you-lose") },
            time,
            remark: view.is_best_time().then(|| t!(lang, "result-best")),
            comment: race.or(standing).or(view.loss.map(|why| loss(why, lang))),
            both_results: view.rival.map(|rival| {
                [
                    [t!(lang, "race-you"), own_result],
                    [speed::rival_name(rival, lang), speed::rival_time(rival, lang)],
                ]
            }),
            figures: speed::explained(figures, scores, is_won, lang),
            next_board: harder_board(view.header.rules.spec).filter(|_| is_ready).map(suggest),
        })
    }
}

fn against_best(
    Standing { place, best_other_ms, .. }: Standing,
    time_ms: u64,
    lang: Lang,
) -> String {
    let Some(best_ms) = best_other_ms else { return t!(lang, "result-first-time") };
    let [best, gap] = [best_ms, best_ms.abs_diff(time_ms)].map(|ms| numbers::seconds(ms, lang));
    match place {
        Some(1) => t!(lang, "result-faster", gap = gap),
        Some(place) => t!(lang, "result-placed", place = place, best = best),
        None => t!(lang, "result-your-best", best = best),
    }
}

/// The board shows the cells that this speaks of.
fn loss(why: Loss, lang: Lang) -> String {
    match why {
        Loss::WrongFlag { .. } => t!(lang, "loss-wrong-flag"),
        Loss::AwayFromStart { .. } => t!(lang, "loss-away-from-start"),
        Loss::FirstClick => t!(lang, "loss-first"),
        Loss::SeekingOpening { risk } => {
            t!(lang, "loss-seeking-opening", risk = numbers::percent(risk, 0))
        }
        Loss::TooWide => t!(lang, "verdict-unknown"),
        Loss::Unavoidable { .. } => t!(lang, "loss-unavoidable"),
        Loss::Blunder { .. } => t!(lang, "loss-blunder"),
        Loss::NeedlessGuess { .. } => t!(lang, "loss-needless"),
        Loss::PoorGuess { .. } => t!(lang, "loss-poor"),
        Loss::ForcedGuess { risk, .. } => t!(lang, "loss-forced", risk = numbers::percent(risk, 0)),
    }
}
