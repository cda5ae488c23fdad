//! Times the `autoplay` command as a user runs it: a new process, on boards that it has never seen.

use std::hash::{BuildHasher, RandomState};
use std::process::Command;
use std::time::Instant;

use anyhow::Result;

use crate::clock;

/// Its seeds are drawn when it is made, so that two programs can be given the same ones.
pub struct Run {
    options: String,
    games: u64,
}

/// For each game.
pub struct Times {
    pub cpu_seconds: f64,
    pub elapsed_seconds: f64,
}

impl Run {
    pub fn new(board: &str, effort: &str, games: u64) -> Self {
        let seed = RandomState::new().hash_one(());
        let options = format!("{board} --first-click safe --effort {effort} --seed {seed}");
        Self { options, games }
    }

    pub fn expert(effort: &str, games: u64) -> Self {
        Self::new("--level expert", effort, games)
    }

    pub fn time(&self, saolei: &str) -> Result<Times> {
        self.time_on_threads(saolei, 1)
    }

    pub fn time_on_threads(&self, saolei: &str, threads: usize) -> Result<Times> {
        let Self { options, games } = self;
        let words = format!("autoplay {options} --games {games} --threads {threads}");
        let began = Instant::now();
        let (cpu, _) = clock::process(Command::new(saolei).args(words.split(' ')))?;
        let each = |seconds: f64| seconds / *games as f64;
        Ok(Times { cpu_seconds: each(cpu), elapsed_seconds: each(began.elapsed().as_secs_f64()) })
    }
}
