//! Telling a change from chance.

/// Fewer games than this on either side say nothing.
const LEAST_GAMES: usize = 5;
/// How many standard errors apart two means must lie. A coach looks at many figures at once, so
/// the usual two would often be reached by chance.
const STANDARD_ERRORS: f64 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Better,
    Steady,
    Worse,
}

impl Trend {
    /// Welch's test on one value for each game, of which less is better.
    pub(super) fn of(before: &[f64], after: &[f64]) -> Option<Self> {
        let describe = |values: &[f64]| {
            let (count, mean) = (values.len() as f64, mean(values.iter().copied()));
            let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
            (values.len() >= LEAST_GAMES).then_some((mean, squares / (count - 1.0) / count))
        };
        let (before, after) = (describe(before)?, describe(after)?);
        let (change, noise) = (after.0 - before.0, STANDARD_ERRORS * (before.1 + after.1).sqrt());
        Some(match change.abs() > noise + 1e-9 {
            true if change < 0.0 => Self::Better,
            true => Self::Worse,
            false => Self::Steady,
        })
    }
}

/// 0 if there are no values.
pub(super) fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    if count > 0.0 { sum / count } else { 0.0 }
}
