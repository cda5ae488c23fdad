//! Counts a board whose total is not known. Each cell then holds a mine with one chance, so the
//! components are independent, and a layout weighs the odds of a mine to the power of its mines.

use saolei_core::Rng;

use super::sampling::pick;
use super::tables::{CountTables, Failure, SweptComponent};
use super::weight::{BigFloat, Weight};
use crate::board::{CellIndex, SolverBoard, refill};
use crate::cancel::Cancel;

/// The weight of each further mine, from none up.
fn powers(density: f64) -> impl Iterator<Item = BigFloat> + Clone {
    let odds = BigFloat::of(density / (1.0 - density));
    std::iter::successors(Some(BigFloat::of(1.0)), move |power| Some(power.times(odds)))
}

impl CountTables<BigFloat> {
    pub fn count_by_density(
        &mut self,
        board: &SolverBoard,
        density: f64,
        cancel: Cancel,
    ) -> Result<(), Failure> {
        self.sweep_components(board, cancel)?;
        refill(&mut self.of_steps, self.steps.len(), 0.0);
        for SweptComponent { component, steps, .. } in &self.components {
            let weights: Vec<_> =
                powers(density).take(self.trellis.counts(component).len()).collect();
            let (steps, chances) = (&self.steps[steps.clone()], &mut self.of_steps[steps.clone()]);
            self.trellis.chances(component, steps, &weights, chances, cancel)?;
        }
        self.interior = Some(density);
        Ok(())
    }

    /// Lays mines only beside the clues. Any number of them would fit elsewhere.
    pub fn sample_by_density(
        &self,
        board: &SolverBoard,
        density: f64,
        rng: &mut Rng,
        cancel: Cancel,
        lay: impl FnMut(CellIndex),
    ) {
        let mines = |SweptComponent { component, .. }: &SweptComponent| {
            let counts = self.trellis.counts(component).iter().zip(powers(density));
            pick((component.least()..).zip(counts.map(|(count, power)| count.times(power))), rng)
        };
        let mines = self.components.iter().map(mines).collect();
        self.sample_components(board, mines, rng, cancel, lay);
    }
}
