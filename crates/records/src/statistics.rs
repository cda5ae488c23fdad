//! The player's statistics: one tally for each category of games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};

use crate::best::Category;
use crate::{Blame, Difficulty, Entry, Outcome, Rules};

const BEST_TIMES: usize = 3;

/// The categories that have a game which counts, the most recently played first.
pub fn categories(entries: &[Entry]) -> Vec<Category> {
    let newest_first = counted(entries).rev().map(|entry| Category::of(entry.header.rules));
    newest_first.collect::<IndexSet<_>>().into_iter().collect()
}

fn counted(entries: &[Entry]) -> impl DoubleEndedIterator<Item = &Entry> {
    entries.iter().filter(|entry| !entry.header.is_practice())
}

#[derive(Debug, Default)]
pub struct Tally {
    pub category: Category,
    /// Imported games count only here, and for times and speeds: most programs save only wins.
    pub imported: u64,
    pub games: u64,
    pub wins: u64,
    pub abandoned: u64,
    pub unlucky_losses: u64,
    pub mistaken_losses: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// Quickest first. Like the best speed, they are from ranked wins.
    pub best_times_ms: Vec<u64>,
    pub best_no_flags_time_ms: Option<u64>,
    /// Of the games in which a grade was asked for.
    pub best_time_ms_by_difficulty: BTreeMap<Difficulty, u64>,
    pub best_speed: Option<f64>,
    pub speed: Mean,
    pub efficiency: Mean,
    latest_unix_ms: u64,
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
    /// The tally of one category. `entries` are in the order they ended, and practice is left out.
    pub fn of(entries: &[Entry], category: Category) -> Self {
        let mut tally = Self { category, ..Self::default() };
        counted(entries)
            .filter(|entry| category.contains(entry))
            .for_each(|entry| tally.add(entry));
        tally
    }

    /// A tally for each category that `category_of` puts a game in, the most recently played first.
    pub fn all(entries: &[Entry], category_of: impl Fn(Rules) -> Category) -> Vec<Self> {
        let mut tallies = IndexMap::new();
        for entry in counted(entries) {
            let category = category_of(entry.header.rules);
            tallies
                .entry(category)
                .or_insert_with(|| Self { category, ..Self::default() })
                .add(entry);
        }
        let mut tallies: Vec<Self> = tallies.into_values().collect();
        tallies.sort_by_key(|tally| Reverse(tally.latest_unix_ms));
        tallies
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    fn add(&mut self, entry: &Entry) {
        self.latest_unix_ms = entry.end.ended_unix_ms;
        if entry.end.outcome == Outcome::Won {
            self.add_figures(entry);
        }
        if entry.is_imported() {
            self.imported += 1;
            return;
        }
        self.games += 1;
        self.streak = if entry.end.outcome == Outcome::Won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        match (entry.end.outcome, entry.end.blame) {
            (Outcome::Won, _) => self.wins += 1,
            (Outcome::Abandoned, _) => self.abandoned += 1,
            (Outcome::Lost, Some(Blame::Luck)) => self.unlucky_losses += 1,
            (Outcome::Lost, Some(Blame::Mistake)) => self.mistaken_losses += 1,
            (Outcome::Lost, Some(Blame::Unknown) | None) => {}
        }
    }

    fn add_figures(&mut self, entry: &Entry) {
        let speed = entry.end.speed();
        self.speed.add(speed);
        self.efficiency.add(entry.end.efficiency());
        if entry.is_ranked() {
            let place = self.best_times_ms.partition_point(|&best| best <= entry.end.time_ms);
            self.best_times_ms.insert(place, entry.end.time_ms);
            self.best_times_ms.truncate(BEST_TIMES);
            let no_flags = entry.end.no_flags.then_some(entry.end.time_ms);
            self.best_no_flags_time_ms =
                no_flags.into_iter().chain(self.best_no_flags_time_ms).min();
            if let Some(grade) = entry.header.rules.difficulty() {
                let best = self.best_time_ms_by_difficulty.entry(grade).or_insert(u64::MAX);
                *best = entry.end.time_ms.min(*best);
            }
            self.best_speed = self.best_speed.into_iter().chain(speed).reduce(f64::max);
        }
    }
}
