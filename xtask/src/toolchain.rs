//! Finding the tools that wasm and the page need, and installing those that can be installed.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Cargo's output for wasm. It may come from another compiler, so it is kept apart.
pub const TARGET_DIR: &str = "target/wasm";
const CONDA_RUST: &str = "1.96.0";

pub fn require_node(sh: &Shell) -> Result<()> {
    let version = cmd!(sh, "node --version").read();
    version.map(drop).context("Node.js 20.19 or later is needed, with npm: https://nodejs.org")
}

/// A Rust toolchain that has the wasm target.
pub struct Toolchain {
    cargo: PathBuf,
    rustc: PathBuf,
}

impl Toolchain {
    /// The usual toolchain, with the target added by rustup if need be. Where rustup cannot do
    /// that, conda-forge's Rust is installed under `target/`.
    pub fn for_wasm(sh: &Shell) -> Result<Self> {
        let usual = Self { cargo: "cargo".into(), rustc: "rustc".into() };
        let prefix = sh.current_dir().join("target/conda-rust");
        let conda = Self { cargo: prefix.join("bin/cargo"), rustc: prefix.join("bin/rustc") };
        if usual.has_target(sh) {
            return Ok(usual);
        }
        if conda.has_target(sh) {
            return Ok(conda);
        }
        let rustup = cmd!(sh, "rustup target add {TARGET}").env("RUSTUP_MAX_RETRIES", "0");
        if rustup.ignore_stderr().run().is_ok() {
            return Ok(usual);
        }
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
        if cmd!(sh, "micromamba create -q -y -p {prefix} -c conda-forge {packages...}")
            .run()
            .is_ok()
        {
            return Ok(conda);
        }
        bail!(
            "Rust's {TARGET} target is needed. Add it with `rustup target add {TARGET}`, or put \
             micromamba on the PATH and it is installed from conda-forge."
        )
    }

    /// A cargo subcommand that builds for wasm.
    pub fn cargo<'a>(&self, sh: &'a Shell, subcommand: &str) -> Cmd<'a> {
        let cargo = &self.cargo;
        cmd!(sh, "{cargo} {subcommand} --locked --target {TARGET} --target-dir {TARGET_DIR}")
            .env("RUSTC", &self.rustc)
    }

    fn has_target(&self, sh: &Shell) -> bool {
        let rustc = &self.rustc;
        let libraries = cmd!(sh, "{rustc} --print target-libdir --target {TARGET}").read();
        libraries.is_ok_and(|folder| Path::new(&folder).exists())
    }
}
