//! Prints the automatic player's speed beside that of another build of saolei, from the same run.

use anyhow::{Result, bail};
use saolei_peers::autoplay::Run;
use saolei_peers::clock::{ROUNDS, show};

fn main() -> Result<()> {
    let [other, saolei] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        bail!("usage: player OTHER_SAOLEI SAOLEI");
    };
    println!("| A game | Against | Which takes | Takes | Ratio |\n|---|---|--:|--:|--:|");
    for (effort, games) in [("fast", 5000), ("strong", 1000)] {
        row(&format!("Expert, `{effort}` | the other build"), || {
            let run = Run::expert(effort, games);
            Ok([run.time(other)?.cpu_seconds, run.time(saolei)?.cpu_seconds])
        })?;
    }
    row("Expert, `fast`, two threads, by the clock | one thread", || {
        let run = Run::expert("fast", 15_000);
        Ok([run.time(saolei)?.elapsed_seconds, run.time_on_threads(saolei, 2)?.elapsed_seconds])
    })?;
    row("Expert, `strong` | 1000×1/200", || {
        let strip = Run::new("--size 1000x1 --mines 200", "strong", 30);
        Ok([strip.time(saolei)?.cpu_seconds, Run::expert("strong", 500).time(saolei)?.cpu_seconds])
    })
}

/// Each round has other boards, so the rounds are added up.
fn row(names: &str, round: impl Fn() -> Result<[f64; 2]>) -> Result<()> {
    let rounds = (0..ROUNDS).map(|_| round()).collect::<Result<Vec<_>>>()?;
    let mean = |side: usize| rounds.iter().map(|times| times[side]).sum::<f64>() / ROUNDS as f64;
    println!("| {names} | {} | {} | {:.2}× |", show(mean(0)), show(mean(1)), mean(0) / mean(1));
    Ok(())
}
