//! How a player's wins have changed over time, as charts.

use crate::best::Category;
use crate::{Entry, Outcome};

/// How many of the latest wins the mean speed is taken over.
pub const MEAN_OF: usize = 10;
/// No screen can show more. Of more wins, a chart has an even sample and every new best time.
const MOST_POINTS: usize = 2000;
/// About how many steps the axis of values has.
const STEPS: f64 = 4.0;
/// The axis ends below a value that is this many times the upper quartile, so that a game left
/// running does not flatten the rest.
const OUTLIER_FACTOR: f64 = 2.5;

/// Games are spaced evenly, since a few sittings far apart would crowd into a few columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// At least two, oldest first.
    pub points: Vec<Point>,
    /// Round values for the axis, from the least. There are at least two.
    pub ticks: Vec<f64>,
    /// The line keeps its value until the next point, as a best time does.
    pub is_stepped: bool,
}

/// One win that counts, or one exercise. Its values lie within the chart's ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// From 0 for the first win to 1 for the last.
    pub across: f64,
    pub ended_unix_ms: i64,
    pub dot: f64,
    pub line: Option<f64>,
}

/// The seconds of each win in `category`, and the best time up to then. `entries` are
/// in the order they ended.
pub fn times(entries: &[Entry], category: Category) -> Option<Chart> {
    let (mut best_ms, seconds) = (None, |ms: u64| ms as f64 / 1000.0);
    // A board that its first click won has no time to show.
    let values = wins(entries, category).filter(|entry| entry.end.time_ms > 0).map(|entry| {
        best_ms = entry.is_ranked().then_some(entry.end.time_ms).into_iter().chain(best_ms).min();
        (entry.end.ended_unix_ms.cast_signed(), seconds(entry.end.time_ms), best_ms.map(seconds))
    });
    Chart::new(&values.collect::<Vec<_>>(), true)
}

/// The 3BV/s of each such win, and the mean of the latest.
pub fn speeds(entries: &[Entry], category: Category) -> Option<Chart> {
    let mut speeds = Vec::new();
    let values = wins(entries, category).filter_map(|entry| {
        let speed = entry.end.speed()?;
        speeds.push(speed);
        let latest = &speeds[speeds.len().saturating_sub(MEAN_OF)..];
        Some((
            entry.end.ended_unix_ms.cast_signed(),
            speed,
            Some(latest.iter().sum::<f64>() / latest.len() as f64),
        ))
    });
    Chart::new(&values.collect::<Vec<_>>(), false)
}

fn wins(entries: &[Entry], category: Category) -> impl Iterator<Item = &Entry> {
    entries.iter().filter(move |entry| {
        category.contains(entry) && entry.end.outcome == Outcome::Won && !entry.header.is_practice()
    })
}

impl Chart {
    /// Each value is a date, a dot and the line there. `None` for fewer than two.
    pub fn new(values: &[(i64, f64, Option<f64>)], is_stepped: bool) -> Option<Self> {
        let last = values.len().checked_sub(1).filter(|&last| last > 0)?;
        let mut dots: Vec<f64> = values.iter().map(|win| win.1).collect();
        dots.sort_by(f64::total_cmp);
        let fence = OUTLIER_FACTOR * dots[3 * dots.len() / 4];
        let ticks = ticks(dots[0], *dots.iter().rfind(|&&dot| dot <= fence)?);
        let (top, every) = (*ticks.last()?, values.len().div_ceil(MOST_POINTS));
        let is_kept = |&index: &usize| {
            index.is_multiple_of(every)
                || index == last
                || (is_stepped && values[index].2 != values[index - 1].2)
        };
        let point = |index: usize| {
            let (ended_unix_ms, dot, line) = values[index];
            let (across, line) = (index as f64 / last as f64, line.map(|line| line.min(top)));
            Point { across, ended_unix_ms, dot: dot.min(top), line }
        };
        Some(Self { points: (0..=last).filter(is_kept).map(point).collect(), ticks, is_stepped })
    }

    /// From 0 at the least tick to 1 at the greatest.
    pub fn height_of(&self, value: f64) -> f64 {
        let (bottom, top) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        (value - bottom) / (top - bottom)
    }

    /// When the game ended that lies `across` the chart.
    pub fn date_at(&self, across: f64) -> i64 {
        let index = self.points.partition_point(|point| point.across < across);
        self.points[index.min(self.points.len() - 1)].ended_unix_ms
    }
}

fn ticks(least: f64, most: f64) -> Vec<f64> {
    // In thousandths, so that each tick is the very number that is printed.
    let span = [most - least, most, 1.0].into_iter().find(|&span| span > 0.0).unwrap_or(1.0);
    let steps = (0..16).flat_map(|power| [1, 2, 5].map(|factor| factor * 10_u64.pow(power)));
    let step = steps.map(|step| step as f64).find(|step| step * STEPS >= span * 1000.0);
    let step = step.unwrap_or(span * 1000.0);
    let first = (least * 1000.0 / step).floor() as u64;
    let last = ((most * 1000.0 / step).ceil() as u64).max(first + 1);
    (first..=last).map(|count| count as f64 * step / 1000.0).collect()
}
