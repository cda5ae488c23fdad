//! The SOAP optimizer (Vyas and others, 2024), preconditioned on the side of the inputs only.
//!
//! SOAP is Adam run in the eigenbasis of the covariance of a table's gradient rows. A layer's
//! inputs are strongly correlated, and plain Adam is slow to learn from their small differences.

/// The steps between updates of the eigenbasis.
const BASIS_INTERVAL: usize = 16;

/// The optimizer's state for one table of weights.
#[derive(Clone, Debug)]
pub(super) struct Soap {
    rows: usize,
    columns: usize,
    steps: usize,
    /// Running means: of the gradient, of the products of its rows, and of its squares in the
    /// eigenbasis.
    mean: Vec<f32>,
    products: Vec<f32>,
    squares: Vec<f32>,
    /// An eigenvector in each row.
    basis: Vec<f32>,
}

impl Soap {
    pub fn new(len: usize, columns: usize) -> Self {
        let rows = len / columns;
        let basis = (0..rows * rows).map(|index| f32::from(index % (rows + 1) == 0)).collect();
        let (mean, squares, products) = (vec![0.0; len], vec![0.0; len], vec![0.0; rows * rows]);
        Self { rows, columns, steps: 0, mean, products, squares, basis }
    }

    pub fn step(&mut self, weights: &mut [f32], gradients: &[f32], rate: f32) {
        let (rows, columns) = (self.rows, self.columns);
        self.steps += 1;
        // The running means are plain means at first, so they need no correction.
        let fresh = |least: f32| (1.0 / self.steps as f32).max(least);
        // The small terms keep an idle weight's means from becoming slow subnormals.
        let follow = |means: &mut [f32], share: f32, news: &mut dyn Iterator<Item = f32>| {
            means
                .iter_mut()
                .zip(news)
                .for_each(|(mean, new)| *mean += share * (new + 1e-15 - *mean));
        };
        let products = multiply(gradients, &transpose(gradients, columns), rows);
        follow(&mut self.products, fresh(0.005), &mut products.into_iter());
        follow(&mut self.mean, fresh(0.05), &mut gradients.iter().copied());
        let rotated = multiply(&self.basis, gradients, columns);
        follow(
            &mut self.squares,
            fresh(0.01),
            &mut rotated.iter().map(|gradient| gradient * gradient + 1e-12),
        );

        let mut moves = multiply(&self.basis, &self.mean, columns);
        moves.iter_mut().zip(&self.squares).for_each(|(by, square)| *by /= square.sqrt());
        let moves = multiply(&transpose(&self.basis, rows), &moves, columns);
        weights.iter_mut().zip(moves).for_each(|(weight, by)| *weight -= rate * by);
        if self.steps.is_multiple_of(BASIS_INTERVAL) {
            self.update_basis();
        }
    }

    /// One round of power iteration. Gram-Schmidt runs twice, since one pass leaves the
    /// eigenvectors with small eigenvalues inexact.
    fn update_basis(&mut self) {
        let rows = self.rows;
        let trace: f32 = self.products.iter().step_by(rows + 1).sum();
        let pulled = multiply(&self.basis, &self.products, rows);
        self.basis
            .iter_mut()
            .zip(pulled)
            .for_each(|(axis, pull)| *axis = 1e-6 * *axis + pull / trace);
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        for index in 0..rows {
            let (done, rest) = self.basis.split_at_mut(index * rows);
            let axis = &mut rest[..rows];
            for other in done.chunks(rows).chain(done.chunks(rows)) {
                let along = dot(axis, other);
                axis.iter_mut().zip(other).for_each(|(entry, other)| *entry -= along * other);
            }
            let length = dot(axis, axis).sqrt();
            axis.iter_mut().for_each(|entry| *entry /= length);
        }
    }
}

/// The product of two matrices, of which the second has `columns`.
fn multiply(left: &[f32], right: &[f32], columns: usize) -> Vec<f32> {
    let inner = right.len() / columns;
    let mut product = vec![0.0; left.len() / inner * columns];
    for (sums, factors) in product.chunks_mut(columns).zip(left.chunks(inner)) {
        for (factor, row) in factors.iter().zip(right.chunks(columns)) {
            sums.iter_mut().zip(row).for_each(|(sum, entry)| *sum += factor * entry);
        }
    }
    product
}

fn transpose(matrix: &[f32], columns: usize) -> Vec<f32> {
    (0..columns).flat_map(|column| matrix[column..].iter().step_by(columns)).copied().collect()
}
