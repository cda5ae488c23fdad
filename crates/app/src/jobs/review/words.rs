//! A review in words.

use saolei_core::Cell;
use saolei_records::keyword::Keyword;
use saolei_solver::review::Kind;

use crate::jobs::review::{Ending, GameReview, Loss, MoveReview, Quality, TimedMove};
use crate::speed;
use crate::text::names::cell;
use crate::text::numbers::{self, chance};
use crate::text::{Lang, t};

/// Why the game was lost, in a sentence.
pub fn loss(loss: Loss, lang: Lang) -> String {
    match loss {
        Loss::WrongFlag { mine, flag } => {
            t!(lang, "verdict-wrong-flag", flag = cell(flag), cell = cell(mine))
        }
        Loss::PoorGuess { risk, best: (other, best), win_share } => {
            let (risk, best, lost) =
                (chance(risk), chance(best), numbers::percent(1.0 - win_share, 0));
            t!(lang, "verdict-poor", risk = risk, lost = lost, other = cell(other), best = best)
        }
        Loss::AwayFromStart { start } => t!(lang, "verdict-not-the-start", start = cell(start)),
        Loss::FirstClick => t!(lang, "verdict-first"),
        Loss::SeekingOpening { risk } => t!(lang, "loss-seeking-opening", risk = chance(risk)),
        Loss::TooWide => t!(lang, "verdict-unknown"),
        Loss::Unavoidable { mine } => t!(lang, "verdict-unavoidable", cell = cell(mine)),
        Loss::Blunder { mine } => t!(lang, "verdict-blunder", cell = cell(mine)),
        Loss::NeedlessGuess { risk, safe } => {
            t!(lang, "verdict-needless", risk = chance(risk), other = cell(safe))
        }
        Loss::ForcedGuess { risk, better: None } => {
            t!(lang, "verdict-forced-best", risk = chance(risk))
        }
        Loss::ForcedGuess { risk, better: Some((other, least)) } => {
            let (risk, best) = (chance(risk), chance(least));
            t!(lang, "verdict-forced", risk = risk, best = best, other = cell(other))
        }
    }
}

/// The same without the better move, which the review will ask for.
pub fn loss_untold(why: Loss, lang: Lang) -> String {
    match why {
        Loss::NeedlessGuess { risk, .. } => {
            t!(lang, "verdict-needless-untold", risk = chance(risk))
        }
        Loss::PoorGuess { risk, win_share, .. } => {
            let lost = numbers::percent(1.0 - win_share, 0);
            t!(lang, "verdict-poor-untold", risk = chance(risk), lost = lost)
        }
        _ => loss(why, lang),
    }
}

/// A guess or a mistake in a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RiskLine {
    pub event: usize,
    pub at_ms: u64,
    pub is_mistake: bool,
    pub text: String,
}

/// How the game ended, and its guesses and mistakes in order. A mistake whose event `is_untold`
/// has its question in place of its answer.
pub fn findings(
    review: &GameReview,
    is_untold: &dyn Fn(usize) -> bool,
    lang: Lang,
) -> (String, Vec<RiskLine>) {
    let risks = review.risks().map(|(risk, at_ms)| RiskLine {
        event: risk.event,
        at_ms,
        is_mistake: risk.is_mistake,
        text: match risk.is_mistake && is_untold(risk.event) {
            true => asking(risk.cell, risk.kind.keyword(), lang),
            false => comment(risk, lang),
        },
    });
    let flag = review.wrong_flag.map(|(placed, risk)| RiskLine {
        event: placed.event,
        at_ms: placed.at_ms,
        is_mistake: true,
        text: match is_untold(placed.event) {
            true => question(placed, None, lang),
            false => wrong_flag(placed, risk, lang),
        },
    });
    let mut lines: Vec<RiskLine> = flag.into_iter().chain(risks).collect();
    lines.sort_by_key(|line| line.event);
    let ending = match (review.ending, review.timed.last()) {
        (Ending::Lost(why), Some(fatal)) if is_untold(fatal.event) => loss_untold(why, lang),
        (other, _) => ending(other, lang),
    };
    (ending, lines)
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
        _ if review.seeks_opening => t!(lang, "move-seeking-opening", cell = at, risk = risk),
        _ if review.unavoidable && !review.is_mistake => t!(lang, "move-unavoidable", cell = at),
        (Kind::Blunder, _) => t!(lang, "move-blunder", cell = at),
        (Kind::NeedlessGuess, _) => {
            let other = review.missed_safe_cell().map(cell).unwrap_or_default();
            t!(lang, "move-needless", cell = at, risk = risk, other = other)
        }
        (Kind::ForcedGuess, None) => t!(lang, "move-forced", cell = at, risk = risk),
        (Kind::ForcedGuess, _) if review.quality == Some(Quality::Best) => {
            t!(lang, "move-forced-best", cell = at, risk = risk)
        }
        (Kind::ForcedGuess, Some((other, best))) => {
            let (other, best) = (cell(other), chance(best));
            let lost = numbers::percent(1.0 - review.win_share, 0);
            let quality = review.quality.map_or("good", Keyword::keyword);
            t!(
                lang,
                "move-forced-other",
                cell = at,
                quality = quality,
                risk = risk,
                lost = lost,
                other = other,
                best = best
            )
        }
    }
}

/// Why the flag that lost the game was wrong. `risk` was its cell's chance of a mine.
pub fn wrong_flag(placed: TimedMove, risk: f64, lang: Lang) -> String {
    match risk {
        0.0 => t!(lang, "move-flag-safe", cell = cell(placed.cell)),
        _ => t!(lang, "move-flag-unproved", cell = cell(placed.cell), risk = chance(risk)),
    }
}

/// What a review asks before it shows its answer. Only a flag has no review of its own.
pub fn question(timed: TimedMove, review: Option<&MoveReview>, lang: Lang) -> String {
    let kind = review.map_or("flag", |review| review.kind.keyword());
    asking(review.map_or(timed.cell, |review| review.cell), kind, lang)
}

fn asking(at: Cell, kind: &str, lang: Lang) -> String {
    t!(lang, "review-question", cell = cell(at), kind = kind)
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
pub fn figures(review: &GameReview, lang: Lang) -> Vec<[String; 2]> {
    let (figures, measures, clicks) =
        (review.figures, review.figures.measures, review.figures.clicks);
    let bbbv = t!(lang, "review-bbbv-value", bbbv = measures.bbbv, solved = figures.solved);
    let (left, right, chords) = (clicks.left, clicks.right, clicks.chords);
    let clicks = t!(lang, "review-clicks-value", left = left, right = right, chords = chords);
    let mut rows = vec![
        [t!(lang, "review-duration"), numbers::seconds(figures.time_ms, lang)],
        ["3BV".into(), bbbv],
        ["3BV/s".into(), numbers::ratio(figures.speed())],
        ["IOE".into(), numbers::ratio(figures.efficiency())],
        ["ZiNi".into(), review.zini.to_string()],
        [t!(lang, "review-openings"), measures.openings.to_string()],
        [t!(lang, "review-islands"), measures.islands.to_string()],
        [t!(lang, "review-clicks"), clicks],
    ];
    rows.extend(speed::words::scores(&review.scores, review.ending != Ending::Won, lang));
    rows
}

/// The clicks that were made and wasted, beside ZiNi's.
pub fn waste_summary(review: &GameReview, lang: Lang) -> String {
    let (clicks, zini) = (review.figures.clicks.total(), review.zini);
    t!(lang, "waste-summary", clicks = clicks, wasted = review.wasted_clicks(None), zini = zini)
}
