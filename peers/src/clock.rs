//! CPU time, user and system together, in seconds.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// Each figure is the least of this many rounds, as other work on a machine only ever adds time.
pub const ROUNDS: usize = 5;

fn used(who: UsageWho) -> Result<f64> {
    let usage = getrusage(who)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

/// The mean time that `work` takes on one of `items`.
pub fn each<T, R>(items: &[T], mut work: impl FnMut(&T) -> Result<R>) -> Result<f64> {
    let before = used(UsageWho::RUSAGE_SELF)?;
    for item in items {
        std::hint::black_box(work(item)?);
    }
    Ok((used(UsageWho::RUSAGE_SELF)? - before) / items.len() as f64)
}

/// The time of a whole process, and what it printed.
pub fn process(command: &mut Command) -> Result<(f64, String)> {
    let name = command.get_program().display().to_string();
    let before = used(UsageWho::RUSAGE_CHILDREN)?;
    let output = command.env("RAYON_NUM_THREADS", "1").stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed: {}", output.status);
    Ok((used(UsageWho::RUSAGE_CHILDREN)? - before, String::from_utf8(output.stdout)?))
}

/// A time in the unit that suits it.
pub fn show(seconds: f64) -> String {
    if seconds < 1e-3 {
        format!("{:.1} µs", seconds * 1e6)
    } else {
        format!("{:.2} ms", seconds * 1e3)
    }
}
