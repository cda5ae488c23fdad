//! How a player's wins have changed over time, as points for a chart.

use super::game::{Entry, Outcome};
use crate::setup::Rules;

/// How many of the latest wins the mean speed is taken over.
pub const MEAN_OF: usize = 10;

/// One win that counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub ended_unix_ms: i64,
    pub time_ms: u64,
    /// The best time up to and including this game.
    pub best_time_ms: Option<u64>,
    pub speed: Option<f64>,
    pub mean_speed: Option<f64>,
}

/// The wins under `rules`, of any grade, among `entries`, which are in the order they ended.
pub fn wins(entries: &[Entry], rules: Rules) -> Vec<Win> {
    let counts = |entry: &&Entry| {
        entry.header.rules.graded(None) == rules
            && entry.outcome == Outcome::Won
            && !entry.header.practice
    };
    let (mut best_time_ms, mut speeds) = (None, Vec::new());
    let win = |entry: &Entry| {
        best_time_ms =
            entry.is_ranked().then_some(entry.time_ms).into_iter().chain(best_time_ms).min();
        speeds.extend(entry.speed());
        let latest = &speeds[speeds.len().saturating_sub(MEAN_OF)..];
        let mean_speed =
            (!latest.is_empty()).then(|| latest.iter().sum::<f64>() / latest.len() as f64);
        Win {
            ended_unix_ms: entry.ended_unix_ms,
            time_ms: entry.time_ms,
            best_time_ms,
            speed: entry.speed(),
            mean_speed,
        }
    };
    entries.iter().filter(counts).map(win).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::Header;

    #[test]
    fn the_best_time_falls_only_with_wins_that_may_set_one() {
        let win = |time_ms, interrupted, practice| Entry {
            id: 0,
            header: Header { interrupted, practice, ..Header::new(Rules::default()) },
            outcome: Outcome::Won,
            ended_unix_ms: 0,
            time_ms,
            bbbv: 20,
            solved: 20,
            clicks: 20,
            blame: None,
        };
        let entries = [
            win(5000, true, false),
            win(10_000, false, false),
            win(1, false, true),
            win(20_000, false, false),
        ];
        let points = wins(&entries, Rules::default())
            .into_iter()
            .map(|win| (win.best_time_ms, win.mean_speed));
        assert_eq!(
            Vec::from_iter(points),
            [(None, Some(4.0)), (Some(10_000), Some(3.0)), (Some(10_000), Some(7.0 / 3.0))]
        );
    }
}
