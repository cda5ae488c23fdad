//! Adds up the results of games.

/// Sums over games of a score, or of the second strategy's less the first's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: f64,
    /// The games in which the two did not play alike.
    pub parted: f64,
    sum: f64,
    squares: f64,
}

impl Tally {
    pub(super) const ALIKE: Self = Self { games: 1.0, parted: 0.0, sum: 0.0, squares: 0.0 };

    pub(super) fn scored(score: f64) -> Self {
        Self { sum: score, squares: score * score, ..Self::ALIKE }
    }

    pub(super) fn parted(gain: f64) -> Self {
        Self { parted: 1.0, ..Self::scored(gain) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            parted: self.parted + other.parted,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    /// The mean, and half the width of its 95% interval.
    pub fn mean(self) -> (f64, f64) {
        let mean = self.sum / self.games;
        (mean, 1.96 * ((self.squares / self.games - mean * mean) / self.games).sqrt())
    }
}
