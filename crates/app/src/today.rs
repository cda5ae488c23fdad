//! A day's three boards and its puzzle, the streak and the calendar, worded.

use saolei_core::Level;
use saolei_records::days::{Achieved, DAILY_LEVELS, Days};
use saolei_records::{Daily, GameId, Outcome, Summary, keyword_enum};

use crate::text::{Lang, names, numbers, t};

keyword_enum! {
    /// What the player has made of a board or a puzzle.
    pub enum Progress {
        New = "new",
        Playing = "playing",
        Won = "won",
        Lost = "lost",
        Abandoned = "abandoned",
    }
}

impl Progress {
    pub fn of(game: Option<&Summary>) -> Self {
        match game.map(|game| game.end.map(|end| end.outcome)) {
            None => Self::New,
            Some(None) => Self::Playing,
            Some(Some(Outcome::Won)) => Self::Won,
            Some(Some(Outcome::Lost)) => Self::Lost,
            Some(Some(Outcome::Abandoned)) => Self::Abandoned,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// `None` for the puzzle.
    pub level: Option<Level>,
    pub label: String,
    pub detail: String,
    pub progress: Progress,
    pub result: String,
    /// A board's game, once it is finished and so can be shared and reviewed.
    pub game: Option<GameId>,
}

/// The boards of a date, and then its puzzle.
pub fn items(days: &Days, date: Daily, lang: Lang) -> Vec<Item> {
    let board = |level: Level| {
        let game = days.board(date, level);
        Item {
            level: Some(level),
            label: names::level(Some(level), lang),
            detail: names::size(level.spec(), lang),
            progress: Progress::of(game),
            result: game.map_or_else(|| t!(lang, "today-new"), |game| result(game, lang)),
            game: game.filter(|game| game.end.is_some()).map(|game| game.id.clone()),
        }
    };
    let (progress, result) = match days.puzzle(date) {
        None => (Progress::New, t!(lang, "today-new")),
        Some(true) => (Progress::Won, t!(lang, "today-solved")),
        Some(false) => (Progress::Lost, t!(lang, "today-missed")),
    };
    let (label, detail) = (t!(lang, "train-daily"), t!(lang, "today-puzzle-detail"));
    let puzzle = Item { level: None, label, detail, progress, result, game: None };
    DAILY_LEVELS.into_iter().map(board).chain([puzzle]).collect()
}

fn result(game: &Summary, lang: Lang) -> String {
    let Some(end) = game.end else { return t!(lang, "today-playing") };
    let time = numbers::seconds(end.time_ms, lang);
    match end.outcome {
        Outcome::Won if game.header.helped => {
            t!(lang, "share-won", time = t!(lang, "time-with-help", time = time))
        }
        Outcome::Won if game.header.is_practice() => t!(lang, "today-won-practice", time = time),
        Outcome::Won => t!(lang, "share-won", time = time),
        other => names::outcome(other, lang),
    }
}

/// The length of the streak, and a sentence on how to go on.
pub fn streak(days: &Days, today: Daily, lang: Lang) -> [String; 2] {
    let streak = days.streak(today);
    let advice = match (days.achieved(today), streak.now) {
        (Achieved::InStreak, _) => t!(lang, "streak-done"),
        (_, 0) => t!(lang, "streak-begin"),
        _ => t!(lang, "streak-keep"),
    };
    let best = (streak.best > streak.now).then(|| t!(lang, "streak-best", days = streak.best));
    let sentences: Vec<String> = [advice].into_iter().chain(best).collect();
    [t!(lang, "streak-days", days = streak.now), sentences.join(&t!(lang, "hint-sentence-gap"))]
}

/// What to bear in mind about `date`.
pub fn note(date: Daily, today: Daily, lang: Lang) -> String {
    if date < today { t!(lang, "today-past-note") } else { t!(lang, "today-note") }
}

/// The month of `date` in weeks from Monday. `None` fills the places before its first day.
pub fn calendar(days: &Days, date: Daily) -> Vec<Option<(Daily, Achieved)>> {
    let blanks = date.month().next().map_or(0, Daily::weekday);
    let dates = date.month().map(|day| Some((day, days.achieved(day))));
    std::iter::repeat_n(None, blanks.into()).chain(dates).collect()
}

pub fn achieved(achieved: Achieved, lang: Lang) -> String {
    match achieved {
        Achieved::Nothing => t!(lang, "today-new"),
        Achieved::Tried => t!(lang, "calendar-tried"),
        Achieved::Won => t!(lang, "calendar-won"),
        Achieved::InStreak => t!(lang, "calendar-in-streak"),
    }
}
