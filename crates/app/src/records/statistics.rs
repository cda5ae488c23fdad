//! The player's statistics: one tally for each board and set of rules.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::game::{Blame, Entry, GameId, Outcome};
use crate::setup::{Difficulty, Rules};

const BEST_TIMES: usize = 3;
const TREND_WINS: usize = 30;

#[derive(Debug, Default)]
pub struct Statistics {
    by_rules: HashMap<Rules, Tally>,
    /// The losses that are not yet put down to luck or a mistake. A front end has them judged.
    pub unjudged: Vec<GameId>,
}

impl Statistics {
    /// Games must be added in the order they ended. Practice is left out.
    pub fn add(&mut self, entry: &Entry) {
        self.unjudged.extend(entry.needs_verdict().then_some(entry.id));
        if !entry.header.practice {
            let rules = entry.header.rules.graded(None);
            self.by_rules
                .entry(rules)
                .or_insert_with(|| Tally { rules, ..Tally::default() })
                .add(entry);
        }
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
    pub games: u64,
    pub wins: u64,
    pub abandoned: u64,
    pub unlucky_losses: u64,
    pub mistaken_losses: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// Quickest first. Like the best speed, from games that were never paused or resumed.
    pub best_times_ms: Vec<u64>,
    /// Of the games in which a grade was asked for.
    pub best_time_ms_by_difficulty: BTreeMap<Difficulty, u64>,
    pub best_speed: Option<f64>,
    pub speed: Mean,
    pub efficiency: Mean,
    /// The 3BV/s of the latest wins, oldest first.
    pub trend: VecDeque<f64>,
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
        self.games += 1;
        self.latest_unix_ms = entry.ended_unix_ms;
        self.streak = if entry.outcome == Outcome::Won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        match (entry.outcome, entry.blame) {
            (Outcome::Won, _) => self.add_win(entry),
            (Outcome::Abandoned, _) => self.abandoned += 1,
            (Outcome::Lost, Some(Blame::Luck)) => self.unlucky_losses += 1,
            (Outcome::Lost, Some(Blame::Mistake)) => self.mistaken_losses += 1,
            (Outcome::Lost, Some(Blame::Unknown) | None) => {}
        }
    }

    fn add_win(&mut self, entry: &Entry) {
        let speed = entry.speed();
        self.wins += 1;
        self.speed.add(speed);
        self.efficiency.add(entry.efficiency());
        self.trend.extend(speed);
        if self.trend.len() > TREND_WINS {
            self.trend.pop_front();
        }
        if entry.is_ranked() {
            let place = self.best_times_ms.partition_point(|&best| best <= entry.time_ms);
            self.best_times_ms.insert(place, entry.time_ms);
            self.best_times_ms.truncate(BEST_TIMES);
            if let Some(grade) = entry.header.rules.difficulty() {
                let best = self.best_time_ms_by_difficulty.entry(grade).or_insert(u64::MAX);
                *best = entry.time_ms.min(*best);
            }
            self.best_speed = self.best_speed.into_iter().chain(speed).reduce(f64::max);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::Header;

    #[test]
    fn streaks_records_and_losses_are_counted_by_their_own_rules() {
        let header = Header::new(Rules::default());
        let game = |outcome, time_ms, interrupted, blame| Entry {
            id: 0,
            header: Header { interrupted, ..header },
            outcome,
            ended_unix_ms: 0,
            time_ms,
            bbbv: 20,
            solved: 20,
            clicks: 40,
            blame,
        };
        let mut tally = Tally::default();
        for entry in [
            game(Outcome::Won, 20_000, false, None),
            game(Outcome::Won, 4_000, true, None),
            game(Outcome::Abandoned, 1, false, None),
            game(Outcome::Lost, 1, false, Some(Blame::Luck)),
            game(Outcome::Lost, 1, false, None),
            game(Outcome::Won, 10_000, false, None),
        ] {
            tally.add(&entry);
        }
        assert_eq!((tally.games, tally.wins, tally.streak, tally.best_streak), (6, 3, 1, 2));
        assert_eq!((tally.abandoned, tally.unlucky_losses, tally.mistaken_losses), (1, 1, 0));
        assert_eq!((tally.best_times_ms, tally.best_speed), (vec![10_000, 20_000], Some(2.0)));
        assert_eq!((tally.speed.get(), tally.efficiency.get()), (Some(8.0 / 3.0), Some(0.5)));
    }
}
