//! Joins many components through the total, at a cost for each change that does not grow with
//! their number.
//!
//! Once each mine is weighted by fixed odds, the components and the cells of the interior are
//! independent, and the total is the sum of their mines. The characteristic function of a sum is
//! the product of those of its parts, so a part comes or goes by adding or subtracting a logarithm.
//! A sum of many parts has a smooth distribution, which a few dozen low frequencies give to within
//! rounding.

use std::f64::consts::TAU;

use num_complex::Complex64;

use super::product_tree::Interior;
use super::weight::{BigFloat, Weight};

/// With less [smoothness](Moments::smoothness) than this, the total can prove cells safe or mined,
/// which only the product tree finds.
const LEAST_SMOOTHNESS: f64 = 16.0;
/// The logarithm of a term that is too small to matter.
const NEGLIGIBLE: f64 = -36.0;
/// How far the total's pull on the chances may grow before new odds are needed.
const PULL_ALLOWED: f64 = 2.0;

/// What is known of the mines of a part, or of a sum of parts.
#[derive(Clone, Copy, Debug, Default)]
struct Moments {
    mean: f64,
    variance: f64,
    /// The sum of `p(k) × p(k + 1)`. The characteristic function at the angle `a` is at most
    /// `exp(-smoothness × (1 - cos a))`.
    smoothness: f64,
}

impl Moments {
    fn add(&mut self, other: Self, times: f64) {
        self.mean += times * other.mean;
        self.variance += times * other.variance;
        self.smoothness += times * other.smoothness;
    }
}

/// The distribution of the mines in a component, or in one cell, under the odds.
#[derive(Clone, Debug)]
struct Part {
    /// The chances of its fewest mines, of one more, and so on.
    shares: Vec<f64>,
    /// The mean is counted from its fewest mines.
    moments: Moments,
}

impl Part {
    fn new(counts: &[BigFloat], odds: f64) -> Self {
        let weights = || counts.iter().zip(powers(odds)).map(|(count, power)| count.times(power));
        let sum = BigFloat::sum(weights());
        let shares: Vec<f64> = weights().map(|weight| weight.ratio(sum)).collect();
        let expected = |of: &dyn Fn(f64) -> f64| -> f64 {
            (0..).zip(&shares).map(|(mines, share)| share * of(f64::from(mines))).sum()
        };
        let mean = expected(&|mines| mines);
        let variance = expected(&|mines| (mines - mean) * (mines - mean));
        let smoothness = shares.windows(2).map(|pair| pair[0] * pair[1]).sum();
        Self { shares, moments: Moments { mean, variance, smoothness } }
    }

    /// The logarithm of the characteristic function of its mines less their mean.
    fn log_at(&self, angle: f64) -> Complex64 {
        let turn = Complex64::cis(angle);
        let value = self.shares.iter().rfold(Complex64::ZERO, |sum, share| sum * turn + share);
        let size = (value.norm_sqr().ln() / 2.0).max(NEGLIGIBLE);
        Complex64::new(size, value.arg() - angle * self.moments.mean)
    }
}

fn powers(odds: f64) -> impl Iterator<Item = BigFloat> {
    std::iter::successors(Some(BigFloat::of(1.0)), move |power| {
        Some(power.times(BigFloat::of(odds)))
    })
}

/// The sum of the mines of a changing set of components. Mines are counted above each component's
/// fewest, here and in the [`Interior`] that is passed in.
#[derive(Clone, Debug)]
pub(super) struct FourierJoin {
    odds: f64,
    /// One cell of the interior, and its logarithm at each angle.
    cell: Part,
    cell_logs: Vec<Complex64>,
    /// The angles are the first multiples of this.
    step: f64,
    /// The sums over the components.
    logs: Vec<Complex64>,
    moments: Moments,
    /// The most counts that a component has had.
    widest: usize,
    limits: Limits,
}

/// The positions for which the angles and the bounds on chances were chosen.
#[derive(Clone, Copy, Debug)]
struct Limits {
    most_variance: f64,
    least_smoothness: f64,
    widest: usize,
    most_pull: f64,
}

impl FourierJoin {
    /// `None` if there are too few parts, or the total is too unlikely under `odds`.
    pub fn new<'a>(
        odds: f64,
        components: impl Iterator<Item = &'a [BigFloat]>,
        rest: Interior,
    ) -> Option<Self> {
        let parts: Vec<Part> = components.map(|counts| Part::new(counts, odds)).collect();
        let cell = Part::new(&[BigFloat::of(1.0); 2], odds);
        let mut all = Moments::default();
        parts.iter().for_each(|part| all.add(part.moments, 1.0));
        all.add(cell.moments, rest.cells as f64);
        (all.smoothness >= LEAST_SMOOTHNESS).then_some(())?;
        let limits = Limits {
            most_variance: 2.0 * all.variance,
            least_smoothness: all.smoothness / 2.0,
            widest: 2 * parts.iter().map(|part| part.shares.len()).fold(8, usize::max),
            most_pull: f64::INFINITY,
        };
        // Totals that are a period apart are confused. By Bernstein's inequality, one that far
        // from the mean is negligible. An odd period has no angle of half a turn.
        let period = (11.0 * limits.most_variance.sqrt()) as usize + 25 * limits.widest;
        let step = TAU / (period | 1) as f64;
        let matters = |&index: &usize| {
            (limits.least_smoothness - 1.0) * ((step * index as f64).cos() - 1.0) > NEGLIGIBLE
        };
        let angles = (1..=period / 2).take_while(matters).map(|index| step * index as f64);
        let cell_logs: Vec<_> = angles.map(|angle| cell.log_at(angle)).collect();
        let (logs, moments) = (vec![Complex64::ZERO; cell_logs.len()], Moments::default());
        let mut join = Self { odds, cell, cell_logs, step, logs, moments, widest: 0, limits };
        parts.iter().for_each(|part| join.add_part(part, 1.0));
        join.limits.most_pull = PULL_ALLOWED * join.pull(rest)?;
        Some(join)
    }

    pub fn add(&mut self, counts: &[BigFloat]) {
        self.add_part(&Part::new(counts, self.odds), 1.0);
    }

    pub fn remove(&mut self, counts: &[BigFloat]) {
        self.add_part(&Part::new(counts, self.odds), -1.0);
    }

    fn add_part(&mut self, part: &Part, times: f64) {
        for (angle, log) in self.angles().zip(&mut self.logs) {
            *log += times * part.log_at(angle);
        }
        self.moments.add(part.moments, times);
        self.widest = self.widest.max(part.shares.len());
    }

    fn angles(&self) -> impl Iterator<Item = f64> + use<> {
        let step = self.step;
        (1..=self.logs.len()).map(move |index| step * index as f64)
    }

    /// Whether the odds and angles still serve. No other answer is valid unless they do.
    pub fn fits(&self, rest: Interior) -> bool {
        self.pull(rest).is_some_and(|pull| pull <= self.limits.most_pull)
    }

    /// A bound on how much one more mine in a component changes the chance of the board's total,
    /// as a share of that chance. `None` outside the limits.
    fn pull(&self, rest: Interior) -> Option<f64> {
        let (mut all, limits) = (self.moments, self.limits);
        all.add(self.cell.moments, rest.cells as f64);
        let is_within = all.variance <= limits.most_variance
            && all.smoothness >= limits.least_smoothness
            && self.widest <= limits.widest
            && (rest.mines as f64 - all.mean).powi(2) <= 4.0 * all.variance;
        is_within.then_some(())?;
        let at_total = 1.0 + 2.0 * self.logs_at_total(rest).map(|log| log.exp().re).sum::<f64>();
        let slope = |angle: f64| angle * ((all.smoothness - 1.0) * (angle.cos() - 1.0)).exp();
        (at_total > 0.01).then(|| 2.0 * self.angles().map(slope).sum::<f64>() / at_total)
    }

    /// For each angle, the logarithm of its term in the chance of the board's total.
    fn logs_at_total(&self, rest: Interior) -> impl Iterator<Item = Complex64> {
        let cells = rest.cells as f64;
        let excess = rest.mines as f64 - self.moments.mean - cells * self.cell.moments.mean;
        let logs = self.logs.iter().zip(&self.cell_logs).zip(self.angles());
        logs.map(move |((log, cell), angle)| log + cells * cell - Complex64::I * angle * excess)
    }

    /// For each count of a part, a multiple of the chance that the others make up the total.
    fn others(&self, part: &Part, rest: Interior) -> Vec<f64> {
        let mut chances = vec![1.0; part.shares.len()];
        for (log, angle) in self.logs_at_total(rest).zip(self.angles()) {
            let shift = Complex64::I * angle * part.moments.mean;
            let (mut term, turn) =
                ((log - part.log_at(angle) - shift).exp(), Complex64::cis(angle));
            for chance in &mut chances {
                *chance += 2.0 * term.re;
                term *= turn;
            }
        }
        // Rounding must not make a count that is very unlikely look impossible.
        chances.into_iter().map(|chance| chance.max(f64::EPSILON)).collect()
    }

    /// For each count of a component, the weight of the ways to complete such a layout.
    pub fn outside(&self, counts: &[BigFloat], rest: Interior) -> Vec<BigFloat> {
        let others = self.others(&Part::new(counts, self.odds), rest).into_iter();
        others.zip(powers(self.odds)).map(|(rest, power)| BigFloat::of(rest).times(power)).collect()
    }

    /// The weights that the odds alone give a component's counts, and a factor `f`. While the join
    /// fits, a chance `p` under those weights is within `f × √(p(1 - p))` of the true one.
    pub fn approximate(&self, counts: &[BigFloat]) -> (Vec<BigFloat>, f64) {
        let deviation = Part::new(counts, self.odds).moments.variance.sqrt();
        (powers(self.odds).take(counts.len()).collect(), self.limits.most_pull * deviation)
    }

    /// The chance of a mine in a cell of the interior, which must have one.
    pub fn interior_chance(&self, rest: Interior) -> f64 {
        let (others, shares) = (self.others(&self.cell, rest), &self.cell.shares);
        let [clear, mined] = [0, 1].map(|mines| others[mines] * shares[mines]);
        mined / (clear + mined)
    }
}
