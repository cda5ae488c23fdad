//! The sizes of cell that a picture suggests: the distances at which its edges repeat.

use crate::edges::{Scan, repeats};

/// In pixels.
const SMALLEST: f32 = 9.0;
const LARGEST: f32 = 320.0;
/// Distances are counted in steps of a quarter pixel.
const STEPS: f32 = 4.0;
const MOST_CANDIDATES: usize = 14;
/// The most that one side of a cell may exceed the other.
const MOST_STRETCH: f32 = 1.35;

/// Widths and heights of a cell, the likeliest first.
pub(crate) fn candidates(rows: &Scan, columns: &Scan) -> Vec<[f32; 2]> {
    let (across, down) = (scores(rows), scores(columns));
    let both: Vec<f32> = across.iter().zip(&down).map(|(a, b)| (a * b).sqrt()).collect();
    let mut found: Vec<_> =
        peaks(&both).into_iter().map(|(side, score)| ([side; 2], score)).collect();
    for (width, width_score) in peaks(&across) {
        for (height, height_score) in peaks(&down) {
            if (1.03..MOST_STRETCH).contains(&(width.max(height) / width.min(height))) {
                found.push(([width, height], 0.5 * (width_score * height_score).sqrt()));
            }
        }
    }
    best(found, MOST_CANDIDATES).into_iter().map(|(sides, _)| sides).collect()
}

/// The `count` with the highest scores, the highest first.
fn best<T>(mut all: Vec<(T, f32)>, count: usize) -> Vec<(T, f32)> {
    let next = || Some(all.remove((0..all.len()).max_by(|&a, &b| all[a].1.total_cmp(&all[b].1))?));
    std::iter::from_fn(next).take(count).collect()
}

/// For each distance, how many more edges repeat at it than at the distances around it.
fn scores(scan: &Scan) -> Vec<f32> {
    let mut counts = vec![0.0; (2.0 * LARGEST * STEPS) as usize];
    let mut distances = Vec::new();
    for line in &scan.lines {
        for first in 0..line.len() {
            distances.clear();
            distances.extend(repeats(&line[first..]));
            let mut double = 0;
            for &distance in &distances {
                // Any two lines of a window make a pair, but three in step suggest a grid.
                double +=
                    distances[double..].iter().take_while(|&&it| it < 2.0 * distance - 1.1).count();
                let has_third = distances.get(double).is_some_and(|&it| it < 2.0 * distance + 1.1);
                if let Some(count) = counts.get_mut((distance * STEPS + 0.5) as usize) {
                    *count += if has_third { 1.0 } else { 0.25 };
                }
            }
        }
    }
    let mean = |at: usize, reach: usize| {
        let near = at.saturating_sub(reach)..(at + reach + 1).min(counts.len());
        let weight = |other: usize| (reach + 1 - other.abs_diff(at)) as f32;
        near.map(|other| counts[other] * weight(other)).sum::<f32>()
            / ((reach + 1) * (reach + 1)) as f32
    };
    // A side that is not a whole number of pixels shows as the two whole numbers around it.
    let excess = |at: usize| mean(at, 5) - mean(at, 20);
    // On a chequerboard, most edges repeat only every second cell.
    let score = |at: usize| (excess(at) + 0.5 * excess(2 * at)).max(0.0);
    (0..counts.len() / 2).map(score).collect()
}

/// The highest local maxima, as distances and scores.
fn peaks(scores: &[f32]) -> Vec<(f32, f32)> {
    let is_peak =
        |&at: &usize| scores[at] > 0.0 && (at - 5..at + 6).all(|it| scores[it] <= scores[at]);
    let places = ((SMALLEST * STEPS) as usize..scores.len() - 5).filter(is_peak);
    best(places.map(|at| (at as f32 / STEPS, scores[at])).collect(), 10)
}
