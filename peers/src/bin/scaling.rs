//! Prints how CPU time and memory grow with ten times the cells.
//!
//! It is a program of its own because counting allocations would slow the peers down.

use anyhow::Result;
use peak_alloc::PeakAlloc;
use saolei_core::{Rng, Spec};
use saolei_peers::clock::{self, ROUNDS, show};
use saolei_peers::positions;
use saolei_solver::review::review;
use saolei_solver::{analyze, no_guess};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The side of a board, its mines, and how many such boards are measured.
type Board = (usize, usize, u64);

const INTERMEDIATE_DENSITY: [Board; 3] = [(100, 1562, 100), (316, 15_602, 20), (1000, 156_250, 4)];
const QUARTER_MINES: [Board; 3] = [(100, 2500, 10), (316, 24_964, 2), (1000, 250_000, 1)];

fn main() -> Result<()> {
    println!("| Work | Board | Time | Growth | Heap | Growth |\n|---|---|--:|--:|--:|--:|");
    measure("probabilities", &INTERMEDIATE_DENSITY, positions::late, |view| Ok(analyze(view)?))?;
    measure(
        "no-guess",
        &INTERMEDIATE_DENSITY,
        |spec, seed| Ok((spec, seed)),
        |&(spec, seed)| {
            Ok(no_guess::generate(spec, spec.size().centre(), &mut Rng::new(seed), &|| false)?)
        },
    )?;
    let name = "review, reading order";
    measure(name, &QUARTER_MINES, positions::won_in_reading_order, |game| Ok(review(game)))?;
    // Playing the largest board this way would take hours.
    let name = "review, safest guesses";
    measure(name, &QUARTER_MINES[..2], positions::won_by_safest, |game| Ok(review(game)))
}

fn measure<T, R>(
    name: &str,
    boards: &[Board],
    prepare: impl Fn(Spec, u64) -> Result<T>,
    work: impl Fn(&T) -> Result<R>,
) -> Result<()> {
    let mut smaller: Option<[f64; 2]> = None;
    for &(side, mines, count) in boards {
        let spec = positions::spec(side, side, mines)?;
        let items = (0..count).map(|seed| prepare(spec, seed)).collect::<Result<Vec<_>>>()?;
        HEAP.reset_peak_usage();
        let (before, mut time) = (HEAP.current_usage(), f64::INFINITY);
        for _ in 0..ROUNDS {
            time = time.min(clock::each(&items, &work)?);
        }
        let mib = (HEAP.peak_usage() - before) as f64 / f64::from(1 << 20);
        let [slower, larger] = match smaller.replace([time, mib]) {
            Some([t, m]) => [time / t, mib / m].map(|growth| format!("{growth:.1}×")),
            None => Default::default(),
        };
        let time = show(time);
        println!(
            "| {name} | {side}×{side}/{mines} | {time} | {slower} | {mib:.2} MiB | {larger} |"
        );
    }
    Ok(())
}
