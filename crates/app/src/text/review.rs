//! A review in words.

use saolei_solver::review::Kind;

use super::names::cell;
use super::numbers::{self, chance};
use super::{Lang, t};
use crate::review::{Ending, GameReview, Loss, MoveReview, TimedMove};

/// Why the game was lost, in a sentence.
pub fn loss(loss: Loss, lang: Lang) -> String {
    match loss {
        Loss::WrongFlag { mine } => t!(lang, "verdict-wrong-flag", cell = cell(mine)),
        Loss::AwayFromStart { start } => t!(lang, "verdict-not-the-start", start = cell(start)),
        Loss::FirstClick => t!(lang, "verdict-first"),
        Loss::TooWide => t!(lang, "verdict-unknown"),
        Loss::Unavoidable { mine } => t!(lang, "verdict-unavoidable", cell = cell(mine)),
        Loss::Blunder { mine } => t!(lang, "verdict-blunder", cell = cell(mine)),
        Loss::NeedlessGuess { risk, safe } => {
            t!(lang, "verdict-needless", risk = chance(risk), other = cell(safe))
        }
        Loss::ForcedGuess { risk, safer: None } => {
            t!(lang, "verdict-forced-best", risk = chance(risk))
        }
        Loss::ForcedGuess { risk, safer: Some((other, least)) } => {
            let (risk, best) = (chance(risk), chance(least));
            t!(lang, "verdict-forced", risk = risk, best = best, other = cell(other))
        }
    }
}

pub fn ending(ending: Ending, lang: Lang) -> String {
    match ending {
        Ending::Won => t!(lang, "verdict-won"),
        Ending::Lost(why) => loss(why, lang),
        Ending::Unfinished => t!(lang, "verdict-unfinished"),
    }
}

/// What kind of move it was, and what else was on offer.
pub fn comment(review: &MoveReview, lang: Lang) -> String {
    let (at, risk) = (cell(review.cell), chance(review.risk));
    match (review.kind, review.best_guess) {
        (Kind::First, _) => t!(lang, "move-first", cell = at),
        (Kind::Safe, _) => t!(lang, "move-safe", cell = at),
        _ if !review.exact => t!(lang, "move-unknown", cell = at, risk = risk),
        _ if review.unavoidable => t!(lang, "move-unavoidable", cell = at),
        (Kind::Blunder, _) => t!(lang, "move-blunder", cell = at),
        (Kind::NeedlessGuess, _) => {
            let other = review.missed_safe_cell().map(cell).unwrap_or_default();
            t!(lang, "move-needless", cell = at, risk = risk, other = other)
        }
        (Kind::ForcedGuess, None) => t!(lang, "move-forced", cell = at, risk = risk),
        (Kind::ForcedGuess, Some((best, _))) if best == review.cell => {
            t!(lang, "move-forced-best", cell = at, risk = risk)
        }
        (Kind::ForcedGuess, Some((other, best))) => {
            let (other, best) = (cell(other), chance(best));
            t!(lang, "move-forced-other", cell = at, risk = risk, other = other, best = best)
        }
    }
}

/// A move of a replay and how long it took. One that opened nothing has no review.
pub fn timed_comment(timed: TimedMove, review: Option<&MoveReview>, lang: Lang) -> String {
    let mark = || t!(lang, "move-mark", cell = cell(timed.cell));
    let comment = review.map_or_else(mark, |review| comment(review, lang));
    t!(lang, "move-after", comment = comment, thought = numbers::seconds(timed.thought_ms, lang))
}

/// A long pause before a move.
pub fn pause(timed: TimedMove, lang: Lang) -> String {
    let [thought, at] = [timed.thought_ms, timed.at_ms].map(|ms| numbers::seconds(ms, lang));
    t!(lang, "review-pause", thought = thought, cell = cell(timed.cell), at = at)
}

/// The game's figures, each as a label and a value.
pub fn figures(review: &GameReview, lang: Lang) -> [[String; 2]; 8] {
    let (figures, measures, clicks) =
        (review.figures, review.figures.measures, review.figures.clicks);
    let bbbv = t!(lang, "review-bbbv-value", bbbv = measures.bbbv, solved = figures.solved);
    let (left, right, chords) = (clicks.left, clicks.right, clicks.chords);
    let clicks = t!(lang, "review-clicks-value", left = left, right = right, chords = chords);
    [
        [t!(lang, "review-duration"), numbers::seconds(figures.time_ms, lang)],
        ["3BV".into(), bbbv],
        ["3BV/s".into(), numbers::ratio(figures.speed())],
        ["IOE".into(), numbers::ratio(figures.efficiency())],
        ["ZiNi".into(), review.zini.to_string()],
        [t!(lang, "review-openings"), measures.openings.to_string()],
        [t!(lang, "review-islands"), measures.islands.to_string()],
        [t!(lang, "review-clicks"), clicks],
    ]
}
