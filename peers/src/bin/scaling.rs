//! Prints how CPU time and memory grow with ten times the cells, at Intermediate density.
//!
//! It is a program of its own because counting allocations would slow the peers down.

use anyhow::Result;
use peak_alloc::PeakAlloc;
use saolei_core::{Level, Rng, Spec};
use saolei_peers::clock::{self, ROUNDS, show};
use saolei_peers::positions;
use saolei_solver::{analyze, no_guess};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The sides of the boards, and how many of each are measured.
const BOARDS: [(usize, u64); 3] = [(100, 100), (316, 20), (1000, 4)];

fn main() -> Result<()> {
    println!("| Work | Board | Time | Growth | Heap | Growth |\n|---|---|--:|--:|--:|--:|");
    measure("probabilities", positions::late, |view| Ok(analyze(view)?))?;
    measure(
        "no-guess",
        |spec, seed| Ok((spec, seed)),
        |&(spec, seed)| {
            Ok(no_guess::generate(spec, spec.size().centre(), &mut Rng::new(seed), &|| false)?)
        },
    )
}

fn measure<T, R>(
    name: &str,
    prepare: impl Fn(Spec, u64) -> Result<T>,
    work: impl Fn(&T) -> Result<R>,
) -> Result<()> {
    let level = Level::Intermediate.spec();
    let mut smaller: Option<[f64; 2]> = None;
    for (side, count) in BOARDS {
        let spec = positions::spec(side, side, side * side * level.mines() / level.size().area())?;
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
        let (mines, time) = (spec.mines(), show(time));
        println!(
            "| {name} | {side}×{side}/{mines} | {time} | {slower} | {mib:.2} MiB | {larger} |"
        );
    }
    Ok(())
}
