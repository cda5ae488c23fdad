//! Statistics in words.

use super::numbers::{percent, ratio, seconds};
use super::{Lang, names, t};
use crate::records::Tally;

/// The tally's figures, each as a label and a value.
pub fn rows(tally: &Tally, lang: Lang) -> Vec<[String; 2]> {
    let (games, wins, rate) = (tally.games, tally.wins, percent(tally.win_rate(), 1));
    let times: Vec<String> = tally.best_times_ms.iter().map(|&ms| seconds(ms, lang)).collect();
    let (mean, best) = (ratio(tally.speed.get()), ratio(tally.best_speed));
    let (luck, mistakes, abandoned) =
        (tally.unlucky_losses, tally.mistaken_losses, tally.abandoned);
    let played = t!(lang, "stats-played-value", games = games, wins = wins, rate = rate);
    let streak = t!(lang, "stats-streak-value", now = tally.streak, best = tally.best_streak);
    let losses =
        t!(lang, "stats-losses-value", luck = luck, mistakes = mistakes, abandoned = abandoned);
    let mut rows = vec![
        [t!(lang, "stats-played"), played],
        [t!(lang, "stats-streak"), streak],
        [
            t!(lang, "stats-best-times"),
            if times.is_empty() { "-".into() } else { times.join("   ") },
        ],
        ["3BV/s".into(), t!(lang, "stats-speed-value", mean = mean, best = best)],
        [t!(lang, "stats-efficiency"), ratio(tally.efficiency.get())],
        [t!(lang, "stats-losses"), losses],
    ];
    let by_grade = tally.best_time_ms_by_difficulty.iter().map(|(&grade, &ms)| {
        [
            t!(lang, "stats-best-graded", grade = names::difficulty(Some(grade), lang)),
            seconds(ms, lang),
        ]
    });
    rows.splice(3..3, by_grade);
    rows
}
