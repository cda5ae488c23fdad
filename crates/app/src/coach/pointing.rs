//! Splitting the time of a click by Fitts's law, fitted to the player's own quick moves.

use std::ops::{Index, IndexMut};

use saolei_records::keyword_enum;

use super::noise::mean;
use crate::jobs::timing::Click;

/// Clicks are grouped by how far the pointer came, in steps of this many bits.
const BITS_PER_GROUP: f64 = 0.5;
const LEAST_IN_GROUP: usize = 8;
/// About the time from pressing a button to releasing it. Long jumps include some searching, which
/// tilts the line and could leave a click no time at all.
const LEAST_CLICK_MS: f64 = 80.0;

keyword_enum! {
    /// Where time goes.
    pub enum Cause {
        Thinking = "thinking",
        Travel = "travel",
        Clicking = "clicking",
        WastedClicks = "wasted-clicks",
    }
}

/// Milliseconds for each [`Cause`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Split([f64; 4]);

impl Split {
    pub fn total(self) -> f64 {
        self.0.iter().sum()
    }

    /// Whole milliseconds in the order of the causes, which add up to the rounded total.
    pub fn rounded(self) -> [u64; 4] {
        let (mut exact, mut given) = (0.0, 0);
        self.0.map(|part| {
            exact += part;
            let sum = exact.round() as u64;
            sum - std::mem::replace(&mut given, sum)
        })
    }

    /// The sum of `splits`, shared among so many games.
    pub(super) fn per_game(splits: impl Iterator<Item = Self>, games: usize) -> Self {
        let add =
            |sum: [f64; 4], split: Self| std::array::from_fn(|part| sum[part] + split.0[part]);
        Self(splits.fold([0.0; 4], add).map(|sum| sum / games.max(1) as f64))
    }
}

impl Index<Cause> for Split {
    type Output = f64;

    fn index(&self, cause: Cause) -> &f64 {
        &self.0[cause as usize]
    }
}

impl IndexMut<Cause> for Split {
    fn index_mut(&mut self, cause: Cause) -> &mut f64 {
        &mut self.0[cause as usize]
    }
}

/// What a move takes that needs no thought.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub click_ms: f64,
    pub ms_per_bit: f64,
}

impl Hand {
    /// The least-squares line through the lower quartile of the times at each distance.
    pub fn fit(clicks: &[Click]) -> Self {
        let group = |click: &Click| (click.bits() / BITS_PER_GROUP) as usize;
        // A second click on the same cell is often a twitch, and quicker than any that is aimed.
        let mut sorted: Vec<Click> = clicks.iter().copied().filter(|it| it.bits() > 0.0).collect();
        sorted.sort_unstable_by_key(|click| (group(click), click.time_ms));
        let groups = sorted.chunk_by(|a, b| group(a) == group(b));
        let point = |clicks: &[Click]| {
            let quick = f64::from(clicks[clicks.len() / 4].time_ms);
            (clicks.len() as f64, mean(clicks.iter().map(|click| click.bits())), quick)
        };
        let mut points: Vec<_> =
            groups.clone().filter(|it| it.len() >= LEAST_IN_GROUP).map(point).collect();
        if points.is_empty() {
            points = groups.map(point).collect();
        }
        let weighted = |of: &dyn Fn(f64, f64) -> f64| {
            let weight: f64 = points.iter().map(|point| point.0).sum();
            points.iter().map(|&(count, bits, ms)| count * of(bits, ms)).sum::<f64>()
                / weight.max(1.0)
        };
        let (mean_bits, mean_ms) = (weighted(&|bits, _| bits), weighted(&|_, ms| ms));
        let spread = weighted(&|bits, _| (bits - mean_bits).powi(2));
        let slope = weighted(&|bits, ms| (bits - mean_bits) * (ms - mean_ms)) / spread.max(1e-9);
        let most_travel_ms = mean_ms - LEAST_CLICK_MS.min(mean_ms / 2.0);
        let ms_per_bit = slope.min(most_travel_ms / mean_bits.max(1e-9)).max(0.0);
        Self { click_ms: (mean_ms - ms_per_bit * mean_bits).max(0.0), ms_per_bit }
    }

    /// Whatever a click took beyond the hand's time is thinking, even if the click was wasted.
    pub fn split(self, click: Click) -> Split {
        let (time, travel) = (f64::from(click.time_ms), self.ms_per_bit * click.bits());
        let by_hand = time.min(self.click_ms + travel);
        let mut split = Split::default();
        split[Cause::Thinking] = time - by_hand;
        if click.waste.is_some() {
            split[Cause::WastedClicks] = by_hand;
        } else if by_hand > 0.0 {
            split[Cause::Travel] = by_hand * travel / (self.click_ms + travel);
            split[Cause::Clicking] = (by_hand - split[Cause::Travel]).max(0.0);
        }
        split
    }
}
