//! The player's statistics: one tally for each board and set of rules.

use std::collections::VecDeque;

use super::{Line, Tone, bars, blank, table};
use crate::i18n::{Lang, names, t};
use crate::midend::{Rules, figures};
use crate::store::{self, Blame, Entry, Outcome, Store};

const BEST_TIMES: usize = 3;
const TREND_WINS: usize = 30;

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
    pub best_speed: Option<f64>,
    pub speed: Mean,
    pub efficiency: Mean,
    /// The 3BV/s of the latest wins, oldest first.
    trend: VecDeque<f64>,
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

/// The tallies of all games but practice, the most recently played first.
pub fn tallies(store: &Store) -> Result<Vec<Tally>, store::Error> {
    let mut by_rules = std::collections::HashMap::new();
    store.for_each_entry(None, |entry| {
        if !entry.header.practice {
            let rules = entry.header.rules;
            by_rules
                .entry(rules)
                .or_insert_with(|| Tally { rules, ..Tally::default() })
                .add(&entry);
        }
    })?;
    let mut tallies: Vec<Tally> = by_rules.into_values().collect();
    tallies.sort_by_key(|tally| std::cmp::Reverse(tally.latest_unix_ms));
    Ok(tallies)
}

pub fn lines(tallies: &[Tally], lang: Lang) -> Vec<Line> {
    let mut lines: Vec<Line> = tallies.iter().flat_map(|tally| tally.lines(lang)).collect();
    if tallies.is_empty() {
        lines.push(Tone::Plain.line(t!(lang, "stats-empty")));
    }
    lines.push(Tone::Faint.line(t!(lang, "stats-practice-note")));
    lines
}

impl Tally {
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
            (Outcome::Lost, None) => {}
        }
    }

    fn add_win(&mut self, entry: &Entry) {
        let speed = figures::speed(entry.solved, entry.time_ms);
        self.wins += 1;
        self.speed.add(speed);
        self.efficiency.add(figures::efficiency(entry.solved, entry.clicks));
        self.trend.extend(speed);
        if self.trend.len() > TREND_WINS {
            self.trend.pop_front();
        }
        if !entry.header.interrupted {
            let place = self.best_times_ms.partition_point(|&best| best <= entry.time_ms);
            self.best_times_ms.insert(place, entry.time_ms);
            self.best_times_ms.truncate(BEST_TIMES);
            self.best_speed = self.best_speed.into_iter().chain(speed).reduce(f64::max);
        }
    }

    fn lines(&self, lang: Lang) -> Vec<Line> {
        let rate = format!("{:.1}%", 100.0 * self.wins as f64 / self.games as f64);
        let times: Vec<String> =
            self.best_times_ms.iter().map(|&ms| names::seconds(ms, lang)).collect();
        let (mean, best) = (names::ratio(self.speed.get()), names::ratio(self.best_speed));
        let (luck, mistakes) = (self.unlucky_losses, self.mistaken_losses);
        let rows = [
            [
                t!(lang, "stats-played"),
                t!(lang, "stats-played-value", games = self.games, wins = self.wins, rate = rate),
            ],
            [
                t!(lang, "stats-streak"),
                t!(lang, "stats-streak-value", now = self.streak, best = self.best_streak),
            ],
            [
                t!(lang, "stats-best-times"),
                if times.is_empty() { "-".into() } else { times.join("   ") },
            ],
            ["3BV/s".into(), t!(lang, "stats-speed-value", mean = mean, best = best)],
            [t!(lang, "stats-efficiency"), names::ratio(self.efficiency.get())],
            [
                t!(lang, "stats-losses"),
                t!(
                    lang,
                    "stats-losses-value",
                    luck = luck,
                    mistakes = mistakes,
                    abandoned = self.abandoned
                ),
            ],
        ];
        let mut lines = vec![Tone::Heading.line(names::rules(self.rules, lang))];
        lines.extend(table(&rows).into_iter().map(|row| Tone::Plain.line(format!("  {row}"))));
        if self.trend.len() > 1 {
            let speeds = Vec::from(self.trend.clone());
            let top = names::ratio(speeds.iter().copied().reduce(f64::max));
            let caption = t!(lang, "stats-trend", wins = speeds.len(), top = top);
            lines.push(Tone::Faint.line(format!("  {caption}")));
            lines.extend(
                bars(&speeds, 4).into_iter().map(|row| Tone::Chart.line(format!("  {row}"))),
            );
        }
        lines.push(blank());
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::midend::Session;

    #[test]
    fn streaks_records_and_losses_are_counted_by_their_own_rules() {
        let header = *Session::unlaid(Rules::default(), 0, std::time::Instant::now()).header();
        let game = |outcome, time_ms, interrupted, blame| Entry {
            id: 0,
            header: crate::midend::Header { interrupted, ..header },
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
