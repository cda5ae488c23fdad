//! The player's statistics: one tally for each board and set of rules.

use std::collections::{BTreeMap, HashMap};

use super::game::{Blame, Entry, GameId, Outcome};
use crate::{Difficulty, Rules};

const BEST_TIMES: usize = 3;

#[derive(Debug, Default)]
pub struct Statistics {
    by_rules: HashMap<Rules, Tally>,
    /// The losses that are not yet put down to luck or a mistake. A front end has them judged.
    pub unjudged: Vec<GameId>,
}

impl Statistics {
    fn add(&mut self, entry: &Entry) {
        self.unjudged.extend(entry.needs_verdict().then_some(entry.id));
        if !entry.header.practice {
            let rules = entry.header.rules.graded(None);
            self.by_rules
                .entry(rules)
                .or_insert_with(|| Tally { rules, ..Tally::default() })
                .add(entry);
        }
    }

    /// `entries` are in the order they ended. Practice is left out.
    pub fn of(entries: &[Entry]) -> Self {
        let mut statistics = Self::default();
        entries.iter().for_each(|entry| statistics.add(entry));
        statistics
    }

    /// The most recently played first.
    pub fn into_tallies(self) -> Vec<Tally> {
        let mut tallies: Vec<Tally> = self.by_rules.into_values().collect();
        tallies.sort_unstable_by_key(|tally| std::cmp::Reverse(tally.latest_unix_ms));
        tallies
    }
}

#[derive(Debug, Default)]
pub struct Tally {
    pub rules: Rules,
    /// Imported games count only here, and for times and speeds: most programs save only wins.
    pub imported: u64,
    pub games: u64,
    pub wins: u64,
    pub abandoned: u64,
    pub unlucky_losses: u64,
    pub mistaken_losses: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// Quickest first. Like the best speed, from games that were never paused or resumed.
    pub best_times_ms: Vec<u64>,
    pub best_no_flags_time_ms: Option<u64>,
    /// Of the games in which a grade was asked for.
    pub best_time_ms_by_difficulty: BTreeMap<Difficulty, u64>,
    pub best_speed: Option<f64>,
    pub speed: Mean,
    pub efficiency: Mean,
    latest_unix_ms: i64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: Option<f64>) {
        self.sum += value.unwrap_or(0.0);
        self.count += u32::from(value.is_some());
    }

    pub fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / f64::from(self.count))
    }
}

impl Tally {
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    fn add(&mut self, entry: &Entry) {
        self.latest_unix_ms = entry.ended_unix_ms;
        if entry.outcome == Outcome::Won {
            self.add_figures(entry);
        }
        if entry.imported {
            self.imported += 1;
            return;
        }
        self.games += 1;
        self.streak = if entry.outcome == Outcome::Won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        match (entry.outcome, entry.blame) {
            (Outcome::Won, _) => self.wins += 1,
            (Outcome::Abandoned, _) => self.abandoned += 1,
            (Outcome::Lost, Some(Blame::Luck)) => self.unlucky_losses += 1,
            (Outcome::Lost, Some(Blame::Mistake)) => self.mistaken_losses += 1,
            (Outcome::Lost, Some(Blame::Unknown) | None) => {}
        }
    }

    fn add_figures(&mut self, entry: &Entry) {
        let speed = entry.speed();
        self.speed.add(speed);
        self.efficiency.add(entry.efficiency());
        if entry.is_ranked() {
            let place = self.best_times_ms.partition_point(|&best| best <= entry.time_ms);
            self.best_times_ms.insert(place, entry.time_ms);
            self.best_times_ms.truncate(BEST_TIMES);
            let no_flags = entry.no_flags.then_some(entry.time_ms);
            self.best_no_flags_time_ms =
                no_flags.into_iter().chain(self.best_no_flags_time_ms).min();
            if let Some(grade) = entry.header.rules.difficulty() {
                let best = self.best_time_ms_by_difficulty.entry(grade).or_insert(u64::MAX);
                *best = entry.time_ms.min(*best);
            }
            self.best_speed = self.best_speed.into_iter().chain(speed).reduce(f64::max);
        }
    }
}
