//! What the player has made of each day's boards and puzzle, and the streak of days.

use std::collections::{BTreeMap, BTreeSet};

use saolei_core::Level;

use crate::{Attempt, AttemptKind, Daily, Reason, Rules, Summary};

/// The levels whose daily boards are offered.
pub const DAILY_LEVELS: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];

/// How far the player got with a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Achieved {
    Nothing,
    Tried,
    /// Something was won, but too late, with help or as practice.
    Won,
    InStreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub now: usize,
    pub best: usize,
}

#[derive(Default)]
pub struct Days {
    /// The first attempt at each board of each date.
    boards: BTreeMap<Daily, Vec<Summary>>,
    puzzles: BTreeMap<Daily, Attempt>,
}

/// Earlier releases noted no local date, and turned the day at midnight in UTC.
fn or_utc(noted: Option<Daily>, unix_ms: u64) -> Option<Daily> {
    noted.or(Daily::at(unix_ms, 0))
}

/// A link from a friend further east may bring a board on the day before its date.
fn is_on_time(date: Daily, began_on: Option<Daily>) -> bool {
    began_on.is_some_and(|day| day == date || day.plus_days(1) == Some(date))
}

impl Days {
    /// Takes any games, and the attempts oldest first.
    pub fn new(games: impl IntoIterator<Item = Summary>, attempts: &[Attempt]) -> Self {
        let has = |game: &Summary, reasons: [Reason; 2]| {
            reasons.iter().any(|&reason| game.header.practice.contains(reason))
        };
        let is_attempt = |game: &Summary| {
            let has_opened = game.trail.is_none_or(|trail| trail.has_opened);
            has_opened && !has(game, [Reason::Continued, Reason::KnownBoard])
        };
        let mut games: Vec<Summary> = games.into_iter().filter(is_attempt).collect();
        games.sort_by_key(|game| {
            (has(game, [Reason::SeenDaily, Reason::LaterDaily]), game.began_unix_ms)
        });
        let mut days = Self::default();
        for game in games {
            let Some(date) = game.header.daily else { continue };
            let firsts = days.boards.entry(date).or_default();
            if firsts.iter().all(|first| first.header.rules != game.header.rules) {
                firsts.push(game);
            }
        }
        for attempt in attempts.iter().filter(|attempt| attempt.kind == AttemptKind::Daily) {
            if let Some(date) = or_utc(attempt.daily, attempt.began_unix_ms) {
                days.puzzles.entry(date).or_insert(*attempt);
            }
        }
        days
    }

    /// The first attempt at a date's board.
    pub fn board(&self, date: Daily, level: Level) -> Option<&Summary> {
        self.boards.get(&date)?.iter().find(|game| game.header.rules == Rules::daily(level))
    }

    /// Whether the first answer to a date's puzzle was right. `None` until there is one.
    pub fn puzzle(&self, date: Daily) -> Option<bool> {
        self.puzzles.get(&date).map(|attempt| attempt.correct)
    }

    pub fn achieved(&self, date: Daily) -> Achieved {
        let judge = |is_won: bool, counts: bool, began_on| match is_won {
            true if counts && is_on_time(date, began_on) => Achieved::InStreak,
            true => Achieved::Won,
            false => Achieved::Tried,
        };
        let boards = self.boards.get(&date).into_iter().flatten().map(|game| {
            let began_on = or_utc(game.header.began_on, game.began_unix_ms);
            judge(game.is_won(), !game.header.is_practice(), began_on)
        });
        let puzzle = self.puzzles.get(&date).map(|attempt| {
            judge(attempt.correct, true, or_utc(attempt.began_on, attempt.began_unix_ms))
        });
        boards.chain(puzzle).max().unwrap_or(Achieved::Nothing)
    }

    /// A streak stands until a whole day has passed without a win.
    pub fn streak(&self, today: Daily) -> Streak {
        let dates: BTreeSet<Daily> =
            self.boards.keys().chain(self.puzzles.keys()).copied().collect();
        let (mut streak, mut run, mut last) = (Streak { now: 0, best: 0 }, 0, None);
        for date in dates.into_iter().filter(|&date| self.achieved(date) == Achieved::InStreak) {
            run = if last == date.plus_days(-1) { run + 1 } else { 1 };
            last = Some(date);
            streak.best = streak.best.max(run);
            if (-1..=1).any(|days| today.plus_days(days) == Some(date)) {
                streak.now = streak.now.max(run);
            }
        }
        streak
    }
}
