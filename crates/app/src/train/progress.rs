//! Whether the training is working: the rating and the drills over time, and strengths by technique.

use saolei_records::progress::Chart;
use saolei_records::{Attempt, Rating};
use saolei_solver::hint::Technique;

use super::flash;
use crate::text::statistics::Trend;
use crate::text::{Lang, names, t};

/// A drill's line is the mean of this many of its latest dots.
const MEAN_OF: usize = 5;

/// The charts that there are enough attempts for.
pub fn trends(attempts: &[Attempt], lang: Lang) -> Vec<Trend> {
    let mut rating = Rating::of(&[]);
    let rated = attempts.iter().filter_map(|attempt| {
        let before = rating.value();
        rating.add(attempt);
        let value = f64::from(rating.value());
        (rating.value() != before).then_some((attempt.unix_ms.cast_signed(), value, Some(value)))
    });
    let mut rated = Vec::from_iter(rated);
    if let Some(&(first_ms, ..)) = rated.first() {
        let start = f64::from(Rating::of(&[]).value());
        rated.insert(0, (first_ms, start, Some(start)));
    }
    let rounds = flash::rounds(attempts);
    let times = rounds.iter().filter_map(|round| {
        Some((round.last()?.unix_ms, flash::median_ms(round)? as f64 / 1000.0))
    });
    let mean = t!(lang, "progress-mean", count = MEAN_OF);
    let charts = [
        (t!(lang, "trend-rating"), t!(lang, "trend-puzzle"), t!(lang, "trend-rating-line"), rated),
        (t!(lang, "trend-flash"), t!(lang, "trend-round"), mean.clone(), with_mean(times)),
        (
            t!(lang, "trend-clicks"),
            t!(lang, "trend-region"),
            mean,
            with_mean(extra_clicks(attempts)),
        ),
    ];
    let trend = |(title, dot_name, line_name, values): (_, _, _, Vec<_>)| {
        Some(Trend { title, dot_name, line_name, chart: Chart::new(&values, false)? })
    };
    charts.into_iter().filter_map(trend).collect()
}

/// For each region that was cleared, its date and the clicks beyond the best line's.
fn extra_clicks(attempts: &[Attempt]) -> impl Iterator<Item = (u64, f64)> {
    attempts.iter().filter_map(|it| {
        Some((it.unix_ms, it.clicks.map(|n| n.made.saturating_sub(n.best))?.into()))
    })
}

/// The mean of the latest regions; `None` before the first.
pub(super) fn usual_extra_clicks(attempts: &[Attempt]) -> Option<f64> {
    with_mean(extra_clicks(attempts)).last()?.2
}

fn with_mean(values: impl Iterator<Item = (u64, f64)>) -> Vec<(i64, f64, Option<f64>)> {
    let values = Vec::from_iter(values);
    let point = |(index, &(unix_ms, value)): (usize, &(u64, f64))| {
        let latest = &values[(index + 1).saturating_sub(MEAN_OF)..=index];
        (
            unix_ms.cast_signed(),
            value,
            Some(latest.iter().map(|it| it.1).sum::<f64>() / latest.len() as f64),
        )
    };
    values.iter().enumerate().map(point).collect()
}

/// How the puzzles of one technique have gone.
#[derive(Clone, Debug, PartialEq)]
pub struct Strength {
    pub technique: Technique,
    pub name: String,
    /// The share that was solved, and the same in words.
    pub share: f64,
    pub solved: String,
}

/// Those that have been tried, the strongest first.
pub fn strengths(attempts: &[Attempt], lang: Lang) -> Vec<Strength> {
    let strength = |&technique: &Technique| {
        let tried = attempts.iter().filter(|it| it.technique == technique && it.kind.is_puzzle());
        let (solved, all) = (tried.clone().filter(|it| it.correct).count(), tried.count());
        // One lucky puzzle must not put a technique first, so each begins with a win and a loss.
        let rank = (solved + 1) as f64 / (all + 2) as f64;
        (all > 0).then(|| {
            let (name, share) = (names::technique(technique, lang), solved as f64 / all as f64);
            (
                rank,
                Strength {
                    technique,
                    name,
                    share,
                    solved: t!(lang, "train-solved-of", solved = solved, all = all),
                },
            )
        })
    };
    let mut ranked = Vec::from_iter(Technique::ALL.iter().filter_map(strength));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, strength)| strength).collect()
}
