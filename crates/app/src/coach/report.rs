//! The coach's whole report, and the one thing that it says first.

use std::collections::HashMap;

use saolei_records::{Attempt, Entry, Outcome, history};
use saolei_solver::hint::Technique;

use super::insight::{CHARTED_WINS, Insight, LEAST_WINS};
use super::pointing::Cause;
use super::techniques::{CoachRow, technique_rows};
use crate::jobs::analysis::GameAnalysis;
use crate::train::Activity;

/// The table is of this many of the latest games, and the advice of this many.
const TABLE_GAMES: usize = 200;
const ADVICE_GAMES: usize = 50;

#[derive(Clone, Copy)]
pub struct Coached<'a> {
    pub entry: &'a Entry,
    pub analysis: &'a GameAnalysis,
}

/// The games that a report needs: the latest, and the latest wins on each board. So a long history
/// takes no longer than a short one. Both lists are in the order they ended.
pub fn games_to_analyse(entries: &[Entry]) -> Vec<&Entry> {
    let mut wins = HashMap::new();
    let own = entries.iter().rev().filter(|entry| entry.is_coached()).enumerate();
    let is_needed = |&(later_games, entry): &(usize, &Entry)| {
        let is_charted = entry.end.outcome == Outcome::Won && {
            let later_wins = wins.entry(entry.header.rules.spec).or_insert(0);
            std::mem::replace(later_wins, *later_wins + 1) < CHARTED_WINS
        };
        is_charted || later_games < TABLE_GAMES
    };
    let mut needed: Vec<&Entry> = own.filter(is_needed).map(|(_, entry)| entry).collect();
    needed.reverse();
    needed
}

/// Each row has its figures from the latest games alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    NoGames,
    /// The change of the first of the report's insights.
    Speed,
    Fatal(CoachRow),
    Hints(CoachRow),
    Puzzles(CoachRow),
    Pauses(CoachRow),
    Missed(CoachRow),
    /// So many games had help of which nothing more is known.
    Helped(usize),
    Nothing,
}

#[derive(Clone, Debug)]
pub struct CoachReport {
    /// How many games the rows are from.
    pub games: usize,
    /// The techniques of which anything is known, in the order of the course.
    pub rows: Vec<CoachRow>,
    /// That of the board which is played most now comes first.
    pub insights: Vec<Insight>,
    pub advice: Advice,
}

impl CoachReport {
    /// `games` are those of [`games_to_analyse`] that have an analysis so far.
    pub fn of(games: &[Coached], attempts: &[Attempt]) -> Self {
        let latest = |count: usize| &games[games.len().saturating_sub(count)..];
        let rows = |count: usize| {
            let since = if games.len() > count { latest(count)[0].entry.began_unix_ms } else { 0 };
            let attempts = &attempts[attempts.partition_point(|attempt| attempt.unix_ms < since)..];
            technique_rows(
                &Vec::from_iter(latest(count).iter().map(|game| game.analysis)),
                attempts,
            )
        };
        let recent = latest(ADVICE_GAMES);
        let played =
            |spec| recent.iter().filter(|game| game.entry.header.rules.spec == spec).count();
        let mut insights = insights(games);
        insights
            .sort_by_key(|insight| std::cmp::Reverse((played(insight.spec), insight.spec.mines())));
        // A player wins if they do so on the board that they play most.
        let most_played = recent.iter().map(|game| played(game.entry.header.rules.spec)).max();
        let wins = insights.first().is_some_and(|first| Some(played(first.spec)) == most_played);
        let advice = advise(&rows(ADVICE_GAMES), recent, wins, !insights.is_empty());
        let mut table = rows(TABLE_GAMES);
        table.retain(|row| !row.is_empty());
        Self { games: latest(TABLE_GAMES).len(), rows: table, insights, advice }
    }

    /// What to do about the advice.
    pub fn drill(&self) -> Activity {
        match (self.advice, self.insights.first()) {
            (Advice::Speed, Some(insight)) => insight.drill(),
            (Advice::Fatal(row) | Advice::Hints(row) | Advice::Puzzles(row), _)
            | (Advice::Pauses(row) | Advice::Missed(row), _) => Activity::Drill(row.technique),
            _ => Activity::Rated,
        }
    }
}

impl Insight {
    pub fn drill(&self) -> Activity {
        match (self.change.cause, self.change.technique) {
            (Cause::Thinking, Some(technique)) if technique > Technique::Split => {
                Activity::Drill(technique)
            }
            (Cause::Thinking, technique) => Activity::Flash(technique),
            (Cause::Clicking, _) => Activity::Flash(Some(Technique::Basic)),
            (Cause::Travel | Cause::WastedClicks, _) => Activity::FewestClicks,
        }
    }
}

fn insights(games: &[Coached]) -> Vec<Insight> {
    let wins = games.iter().filter_map(|game| Some((game.entry, game.analysis.timing.as_ref()?)));
    let entries: Vec<Entry> = wins.clone().map(|(entry, _)| entry.clone()).collect();
    let on =
        |spec| Vec::from_iter(wins.clone().filter(|(entry, _)| entry.header.rules.spec == spec));
    let boards = history::boards(&entries).into_iter().map(on);
    boards.filter(|wins| wins.len() >= LEAST_WINS).filter_map(|wins| Insight::of(&wins)).collect()
}

fn advise(rows: &[CoachRow], games: &[Coached], wins: bool, has_insight: bool) -> Advice {
    // Of two that are equal, the simpler comes first.
    let most = |of: fn(&CoachRow) -> usize| {
        rows.iter().rev().copied().filter(|row| of(row) > 0).max_by_key(of)
    };
    let helped = games.iter().filter(|game| game.entry.header.helped).count();
    // The seconds of games that were won with hints say little.
    if wins && (2 * helped <= games.len() || most(|row| row.hints).is_none()) {
        return Advice::Speed;
    }
    let hints = most(|row| row.hints);
    let fatal = most(|row| row.fatal).filter(|_| !wins);
    fatal
        .map(Advice::Fatal)
        .or(hints.map(Advice::Hints))
        .or(most(|row| row.puzzles_missed).map(Advice::Puzzles))
        .or(most(|row| row.long_pauses).map(Advice::Pauses))
        .or(most(|row| row.missed).map(Advice::Missed))
        .or(has_insight.then_some(Advice::Speed))
        .or((helped > 0).then_some(Advice::Helped(helped)))
        .unwrap_or(if games.is_empty() { Advice::NoGames } else { Advice::Nothing })
}
