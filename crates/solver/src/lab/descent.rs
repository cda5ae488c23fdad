//! Steps down a gradient by SOAP (Vyas and others, 2024), on the side of the inputs only.
//!
//! That is Adam, in the axes along which the slopes of a table's rows vary independently. A
//! layer's inputs are much alike, and plain Adam is slow to learn from their small differences.

/// The steps between one look for the axes and the next.
const REAIM: usize = 16;

/// What is remembered of the slopes of one table.
#[derive(Clone, Debug)]
pub(super) struct Descent {
    rows: usize,
    columns: usize,
    steps: usize,
    /// Running means: of the slopes, of the products of their rows, and of their squares in the axes.
    mean: Vec<f32>,
    products: Vec<f32>,
    squares: Vec<f32>,
    /// An axis in each row.
    axes: Vec<f32>,
}

impl Descent {
    pub fn new(len: usize, columns: usize) -> Self {
        let rows = len / columns;
        let axes = (0..rows * rows).map(|index| f32::from(index % (rows + 1) == 0)).collect();
        let (mean, squares, products) = (vec![0.0; len], vec![0.0; len], vec![0.0; rows * rows]);
        Self { rows, columns, steps: 0, mean, products, squares, axes }
    }

    pub fn step(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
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
        let products = multiply(slopes, &transpose(slopes, columns), rows);
        follow(&mut self.products, fresh(0.005), &mut products.into_iter());
        follow(&mut self.mean, fresh(0.05), &mut slopes.iter().copied());
        let turned = multiply(&self.axes, slopes, columns);
        follow(
            &mut self.squares,
            fresh(0.01),
            &mut turned.iter().map(|slope| slope * slope + 1e-12),
        );

        let mut moves = multiply(&self.axes, &self.mean, columns);
        moves.iter_mut().zip(&self.squares).for_each(|(by, square)| *by /= square.sqrt());
        let moves = multiply(&transpose(&self.axes, rows), &moves, columns);
        weights.iter_mut().zip(moves).for_each(|(weight, by)| *weight -= rate * by);
        if self.steps.is_multiple_of(REAIM) {
            self.reaim();
        }
    }

    /// One round of power iteration, and Gram-Schmidt twice over for the weak axes' sake.
    fn reaim(&mut self) {
        let rows = self.rows;
        let trace: f32 = self.products.iter().step_by(rows + 1).sum();
        let pulled = multiply(&self.axes, &self.products, rows);
        self.axes
            .iter_mut()
            .zip(pulled)
            .for_each(|(axis, pull)| *axis = 1e-6 * *axis + pull / trace);
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        for index in 0..rows {
            let (done, rest) = self.axes.split_at_mut(index * rows);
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
