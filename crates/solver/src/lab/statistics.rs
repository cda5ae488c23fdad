//! Adds up the results of games.

/// Sums over games of a score, or of the second strategy's score minus the first's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    pub games: f64,
    /// The games in which the two did not play alike.
    pub differing: f64,
    sum: f64,
    squares: f64,
}

impl Statistics {
    pub(super) const SAME: Self = Self { games: 1.0, differing: 0.0, sum: 0.0, squares: 0.0 };

    pub fn scored(score: f64) -> Self {
        Self { sum: score, squares: score * score, ..Self::SAME }
    }

    pub(super) fn differing(gain: f64) -> Self {
        Self { differing: 1.0, ..Self::scored(gain) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            differing: self.differing + other.differing,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }

    /// The mean, and half the width of its 95% interval.
    pub fn mean(self) -> (f64, f64) {
        (self.sum / self.games, 1.96 * (self.variance() / self.games).sqrt())
    }

    pub(super) fn variance(self) -> f64 {
        self.squares / self.games - (self.sum / self.games).powi(2)
    }
}
