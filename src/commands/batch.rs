//! Working through many things on all cores, with the results in order.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

use crate::files;
use crate::output::{self, Exit};

/// Sets the number of threads; by default there is one for each core.
pub fn use_threads(threads: Option<NonZeroUsize>) -> Result<()> {
    let threads = threads.map_or(0, NonZeroUsize::get);
    Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
}

/// Does `work` on each item in parallel and gives the results to `take` in order, until that
/// returns `false`. `scratch` makes what a thread reuses from item to item.
///
/// Items go in rounds sized to last a moment, which keeps memory flat and progress smooth
/// whether one item takes microseconds or seconds.
pub fn in_order<T: Send, S: Send, R: Send>(
    mut items: impl Iterator<Item = T>,
    scratch: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> R + Sync,
    mut take: impl FnMut(R) -> Result<bool>,
) -> Result<()> {
    const ROUND: Duration = Duration::from_millis(150);
    const MOST_PER_THREAD: usize = 512;
    // Rayon's own `map_init` would make a new one for every small piece of a round.
    let scratches: Vec<_> = (0..rayon::current_num_threads()).map(|_| Mutex::new(None)).collect();
    let work = |item| {
        let own = &scratches[rayon::current_thread_index().unwrap_or(0)];
        let own = || own.lock().unwrap_or_else(PoisonError::into_inner);
        // It is not held meanwhile, since work that is itself parallel may start another item here.
        let kept = own().take();
        let mut kept = kept.unwrap_or_else(&scratch);
        let result = work(&mut kept, item);
        *own() = Some(kept);
        result
    };
    let mut per_thread = 1;
    loop {
        let began = Instant::now();
        let round: Vec<T> =
            items.by_ref().take(per_thread * rayon::current_num_threads()).collect();
        if round.is_empty() {
            return Ok(());
        }
        let results: Vec<R> = round.into_par_iter().with_max_len(1).map(work).collect();
        for result in results {
            if !take(result)? {
                return Ok(());
            }
        }
        if began.elapsed() < ROUND {
            per_thread = (per_thread * 2).min(MOST_PER_THREAD);
        }
    }
}

/// Prints what `serve` writes for each file. One that fails is reported, and the rest go on.
pub fn each_file(
    paths: &[PathBuf],
    json: bool,
    serve: impl Fn(&Path, &mut Vec<u8>) -> Result<()> + Sync,
) -> Result<()> {
    let serve = |(): &mut (), path: &PathBuf| {
        let mut text = Vec::new();
        let titled = paths.len() > 1 && !json;
        if titled {
            writeln!(text, "{}", files::name(path))?;
        }
        serve(path, &mut text)?;
        text.extend(titled.then_some(b'\n'));
        anyhow::Ok(text)
    };
    let (mut out, mut all_served) = (output::stdout(), true);
    let bar = output::progress_bar(paths.len() as u64, paths.len() > 1 && !output::is_terminal());
    in_order(
        paths.iter(),
        || (),
        serve,
        |served| {
            bar.inc(1);
            match served {
                Ok(text) => out.write_all(&text)?,
                Err(error) => {
                    out.flush()?;
                    bar.suspend(|| output::warn(&error.to_string()));
                    all_served = false;
                }
            }
            Ok(true)
        },
    )?;
    out.flush()?;
    if all_served { Ok(()) } else { Err(Exit::AlreadyReported.into()) }
}
