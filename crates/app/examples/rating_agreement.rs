//! Compares the estimated ratings of positions with the time that a player took over them:
//! `rating_agreement REPLAY...`.

use std::error::Error;

use saolei_core::{Move, Replay, Tile};
use saolei_solver::hint::{Explanation, Technique};
use saolei_solver::{analyze, cancellable, puzzle};

/// A position from which the player opened a provably safe cell.
struct Sample {
    /// The easiest way on anywhere, and the way to the cell that the player chose.
    technique: Technique,
    used: Technique,
    rating: f64,
    ms: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut samples = Vec::new();
    for path in std::env::args().skip(1) {
        let (bytes, extension) = (std::fs::read(&path)?, path.rsplit('.').next());
        add_samples(&saolei_formats::read_replay(&bytes, extension)?, &mut samples)?;
    }
    println!("{:<14}{:>7}{:>15}{:>11}", "technique", "moves", "median rating", "median ms");
    for &technique in Technique::ALL {
        let some: Vec<_> = samples.iter().filter(|sample| sample.technique == technique).collect();
        if let [Some(rating), Some(ms)] = columns(&some).map(median) {
            println!("{:<14}{:>7}{rating:>15}{ms:>11}", technique.keyword(), some.len());
        }
    }
    for (name, least) in [("all moves", Technique::Basic), ("beyond basic", Technique::OneOne)] {
        let some: Vec<_> = samples.iter().filter(|sample| sample.technique >= least).collect();
        println!(
            "Spearman, {name} ({}): {:.2}",
            some.len(),
            correlation(columns(&some).map(ranks))
        );
    }
    println!("{:<14}{:>7}{:>11}", "technique used", "moves", "median ms");
    for &technique in Technique::ALL {
        let times: Vec<f64> =
            samples.iter().filter(|s| s.used == technique).map(|s| s.ms).collect();
        if let (moves, Some(ms)) = (times.len(), median(times)) {
            println!("{:<14}{moves:>7}{ms:>11}", technique.keyword());
        }
    }
    Ok(())
}

fn add_samples(replay: &Replay, samples: &mut Vec<Sample>) -> Result<(), Box<dyn Error>> {
    let (mut play, mut opened_ms) = (replay.play_to(0), 0);
    for &event in &replay.events {
        let mut view = play.game().view().clone();
        let Some(action @ (Move::Open(_) | Move::Chord(_))) = play.feed(event) else { continue };
        let ms = (play.time_ms() - std::mem::replace(&mut opened_ms, play.time_ms())) as f64;
        let (analysis, targets, size) = (analyze(&view)?, view.targets(action), view.size());
        // As in a puzzle, the mines that one number proves have flags.
        let closed =
            |cell| size.neighbours(cell).filter(|&near| analysis.probability(near).is_some());
        let full =
            size.cells().filter(|&c| view.tile(c) == Some(Tile::Open(closed(c).count() as u8)));
        full.flat_map(closed)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|mine| view.set(mine, Tile::FLAG));
        if targets.iter().all(|cell| analysis.safe_cells().contains(cell))
            && let Some(&cell) = targets.first()
            && let Some(Ok(Some(Explanation::Proved(proof)))) =
                cancellable::explain(&view, cell, &|| false)
            && let Some(found) = puzzle::from_position(&view, &|| false)
        {
            samples.push(Sample {
                technique: found.technique,
                used: proof.technique(),
                rating: found.rating.into(),
                ms,
            });
        }
    }
    Ok(())
}

fn columns(samples: &[&Sample]) -> [Vec<f64>; 2] {
    [samples.iter().map(|s| s.rating).collect(), samples.iter().map(|s| s.ms).collect()]
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// Centred on zero. Equal values share their mean rank.
fn ranks(values: Vec<f64>) -> Vec<f64> {
    let mut sorted = values.clone();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let (below, up_to) =
            (sorted.partition_point(|v| v < value), sorted.partition_point(|v| v <= value));
        (below + up_to) as f64 - sorted.len() as f64
    };
    values.iter().map(rank).collect()
}

fn correlation([a, b]: [Vec<f64>; 2]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
