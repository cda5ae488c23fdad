//! Statistics in words.

use saolei_records::best::Category;
use saolei_records::progress::{self, Chart, MEAN_OF};
use saolei_records::{Entry, Tally};

use super::numbers::{percent, ratio, seconds};
use super::{Lang, names, t};

/// The few figures that matter most, each as a label and a value.
pub fn headlines(tally: &Tally, lang: Lang) -> Vec<[String; 2]> {
    let best_time = tally.best_times_ms.first().map_or("-".into(), |&ms| seconds(ms, lang));
    let mut rows = vec![[t!(lang, "progress-best-time"), best_time]];
    if tally.games > 0 {
        rows.extend([
            [t!(lang, "stats-played"), tally.games.to_string()],
            [t!(lang, "progress-win-rate"), percent(tally.win_rate(), 1)],
            [t!(lang, "stats-streak"), tally.streak.to_string()],
        ]);
    }
    rows
}

/// The figures that [`headlines`] leaves out.
pub fn details(tally: &Tally, lang: Lang) -> Vec<[String; 2]> {
    let longest = (tally.games > 0)
        .then(|| [t!(lang, "stats-longest-streak"), tally.best_streak.to_string()]);
    longest.into_iter().chain(imported(tally, lang)).chain(lesser_rows(tally, lang)).collect()
}

/// All the figures, for a text that has no headlines.
pub fn rows(tally: &Tally, lang: Lang) -> Vec<[String; 2]> {
    let (games, wins, rate) = (tally.games, tally.wins, percent(tally.win_rate(), 1));
    let times: Vec<String> = tally.best_times_ms.iter().map(|&ms| seconds(ms, lang)).collect();
    let played = t!(lang, "stats-played-value", games = games, wins = wins, rate = rate);
    let streak = t!(lang, "stats-streak-value", now = tally.streak, best = tally.best_streak);
    let first = [
        (games > 0).then(|| [t!(lang, "stats-played"), played]),
        imported(tally, lang),
        (games > 0).then(|| [t!(lang, "stats-streak"), streak]),
        Some([
            t!(lang, "stats-best-times"),
            if times.is_empty() { "-".into() } else { times.join("   ") },
        ]),
    ];
    first.into_iter().flatten().chain(lesser_rows(tally, lang)).collect()
}

fn imported(tally: &Tally, lang: Lang) -> Option<[String; 2]> {
    let count = t!(lang, "stats-imported-value", games = tally.imported);
    (tally.imported > 0).then(|| [t!(lang, "history-imported"), count])
}

fn lesser_rows(tally: &Tally, lang: Lang) -> Vec<[String; 2]> {
    let (mean, best) = (ratio(tally.speed.get()), ratio(tally.best_speed));
    let (luck, mistakes, abandoned) =
        (tally.unlucky_losses, tally.mistaken_losses, tally.abandoned);
    let losses =
        t!(lang, "stats-losses-value", luck = luck, mistakes = mistakes, abandoned = abandoned);
    let no_flags =
        tally.best_no_flags_time_ms.map(|ms| [t!(lang, "stats-best-no-flags"), seconds(ms, lang)]);
    let by_grade = tally.best_time_ms_by_difficulty.iter().map(|(&grade, &ms)| {
        [
            t!(lang, "stats-best-graded", grade = names::difficulty(Some(grade), lang)),
            seconds(ms, lang),
        ]
    });
    let speeds = [
        ["3BV/s".into(), t!(lang, "stats-speed-value", mean = mean, best = best)],
        [t!(lang, "stats-efficiency"), ratio(tally.efficiency.get())],
    ];
    let not_won = (tally.games > 0).then(|| [t!(lang, "stats-losses"), losses]);
    no_flags.into_iter().chain(by_grade).chain(speeds).chain(not_won).collect()
}

/// A chart with its title, and the names of its dots and its line.
pub struct Trend {
    pub title: String,
    pub dot_name: String,
    pub line_name: String,
    pub chart: Chart,
}

/// The charts that the wins in `category` are enough for.
pub fn trends(entries: &[Entry], category: Category, lang: Lang) -> Vec<Trend> {
    let times = progress::times(entries, category).map(|chart| Trend {
        title: t!(lang, "trend-times"),
        dot_name: t!(lang, "trend-win"),
        line_name: t!(lang, "progress-best-time"),
        chart,
    });
    let speeds = progress::speeds(entries, category).map(|chart| Trend {
        title: t!(lang, "trend-speeds"),
        dot_name: t!(lang, "trend-win"),
        line_name: t!(lang, "progress-mean", count = MEAN_OF),
        chart,
    });
    times.into_iter().chain(speeds).collect()
}
