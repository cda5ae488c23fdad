//! The edges along a sample of a picture's rows or columns, and which of them repeat.

use crate::picture::{Picture, Rgb};

/// About this many lines are scanned.
const LINES: usize = 200;
/// A small board in a large picture must still have a few lines through each cell.
const WIDEST_SPACING: usize = 7;
/// The least change, summed over the channels, that is an edge. A faint chequerboard has about 20.
const FAINTEST: i32 = 12;
/// How many edges ahead a repeat is looked for. Two busy cells have about this many.
const REACH: usize = 28;

/// A change of colour along a line.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    /// Pixels from the line's start.
    pub at: f32,
    pub strength: i32,
    change: [i16; 3],
}

impl Edge {
    fn is_like(&self, other: &Self) -> bool {
        let apart: i16 = (0..3).map(|at| (self.change[at] - other.change[at]).abs()).sum();
        2 * i32::from(apart) <= self.strength.max(other.strength)
    }
}

/// The edges of evenly spaced lines that all run one way.
pub(crate) struct Scan {
    pub lines: Vec<Vec<Edge>>,
    /// Pixels from one line to the next.
    pub spacing: usize,
    /// Pixels in a line.
    pub length: usize,
}

impl Scan {
    pub fn rows(picture: &Picture) -> Self {
        let spacing = (picture.height() / LINES).clamp(2, WIDEST_SPACING);
        let rows = (0..picture.height()).step_by(spacing);
        Self {
            lines: rows.map(|y| edges(picture.row(y))).collect(),
            spacing,
            length: picture.width(),
        }
    }

    pub fn columns(picture: &Picture) -> Self {
        let (spacing, length) =
            ((picture.width() / LINES).clamp(2, WIDEST_SPACING), picture.height());
        let mut columns = vec![Vec::with_capacity(length); picture.width().div_ceil(spacing)];
        for y in 0..length {
            let pixels = picture.row(y).iter().step_by(spacing);
            columns.iter_mut().zip(pixels).for_each(|(column, &pixel)| column.push(pixel));
        }
        Self { lines: columns.iter().map(|column| edges(column)).collect(), spacing, length }
    }
}

/// The distances from the first of `edges` to those after it that are like it.
pub(crate) fn repeats(edges: &[Edge]) -> impl Iterator<Item = f32> {
    let later = edges.iter().skip(1).take(REACH);
    later.filter(|edge| edge.is_like(&edges[0])).map(|edge| edge.at - edges[0].at)
}

fn edges(line: &[Rgb]) -> Vec<Edge> {
    // A change over two pixels does not see dithering.
    let change = |at: usize| {
        let step = |channel: usize| i16::from(line[at + 2][channel]) - i16::from(line[at][channel]);
        [step(0), step(1), step(2)]
    };
    let bytes = line.as_flattened();
    let apart: Vec<u8> =
        bytes.iter().zip(bytes.iter().skip(6)).map(|(a, b)| a.abs_diff(*b)).collect();
    let strengths: Vec<i32> =
        apart.as_chunks::<3>().0.iter().map(|it| it.iter().copied().map(i32::from).sum()).collect();
    let mut edges = Vec::new();
    for at in (1..strengths.len().saturating_sub(1)).filter(|&at| strengths[at] >= FAINTEST) {
        let (own, strength) = (change(at), strengths[at]);
        // The two sides of a thin line are two edges.
        let beside = |at: usize| {
            let other = change(at);
            let agreement: i32 = (0..3).map(|it| i32::from(other[it]) * i32::from(own[it])).sum();
            if agreement > 0 { strengths[at] } else { 0 }
        };
        let (before, after) = (beside(at - 1), beside(at + 1));
        if strength > before && strength >= after {
            let peak = (after - before) as f32 / (2 * (2 * strength - before - after)) as f32;
            edges.push(Edge { at: at as f32 + 1.5 + peak, strength, change: own });
        }
    }
    edges
}
