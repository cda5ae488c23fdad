//! Finding the tools that other targets need, and installing those that can be installed.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Cargo's output for wasm. It may come from another compiler, so it is kept apart.
pub const TARGET_DIR: &str = "target/wasm";
const CONDA_RUST: &str = "1.96.0";

pub fn require_node(sh: &Shell) -> Result<()> {
    let version = cmd!(sh, "node --version").read();
    version.map(drop).context(
        "Node.js is needed, with npm: 22.12 or later, or 20 from 20.19. See https://nodejs.org",
    )
}

/// A Rust toolchain that can build for one target.
pub struct Toolchain {
    cargo: PathBuf,
    rustc: PathBuf,
    target: &'static str,
    target_dir: &'static str,
    /// It has the standard library's source, in place of the library itself.
    builds_std: bool,
}

impl Toolchain {
    pub fn for_wasm(sh: &Shell) -> Result<Self> {
        Self::for_target(sh, TARGET, TARGET_DIR)
    }

    /// The usual toolchain, with the target added by rustup if need be. Where rustup cannot do
    /// that, conda-forge's Rust is installed under `target/`.
    pub fn for_target(sh: &Shell, target: &'static str, target_dir: &'static str) -> Result<Self> {
        let usual = Self::usual(target, target_dir);
        let conda = Self::conda(sh, target, target_dir);
        if !usual.has_target(sh) && conda.has_target(sh) {
            return Ok(conda);
        }
        if usual.has_target(sh) || usual.add_target(sh) {
            return Ok(usual);
        }
        conda.install(sh, &format!("rust-std-{target}"))?;
        Ok(conda)
    }

    /// Likewise for a MinGW target, whose standard library conda-forge has only as source.
    pub fn for_mingw(sh: &Shell, target: &'static str, target_dir: &'static str) -> Result<Self> {
        let usual = Self::usual(target, target_dir);
        let conda = Self { builds_std: true, ..Self::conda(sh, target, target_dir) };
        if !usual.has_target(sh) && conda.has_target(sh) {
            return Ok(conda);
        }
        if usual.has_target(sh) || usual.add_target(sh) {
            return Ok(usual);
        }
        conda.install(sh, "rust-src")?;
        // Cargo builds all of the library but the two objects that begin and end a program.
        let (rustc, built) = (&conda.rustc, sh.create_temp_dir()?);
        let (built, sources) =
            (built.path(), conda_prefix(sh).join("lib/rustlib/src/rust/library"));
        let objects = ["rsbegin", "rsend"].map(|name| built.join(format!("{name}.o")));
        for object in &objects {
            let name = object.file_name().context("an object without a name")?;
            let source = sources.join("rtstartup").join(name).with_extension("rs");
            cmd!(sh, "{rustc} --target {target} --emit=obj -o {object} {source}")
                .env("RUSTC_BOOTSTRAP", "1")
                .run()?;
        }
        let libraries = sh.create_dir(conda.libraries(sh)?)?;
        objects.iter().try_for_each(|object| sh.copy_file(object, &libraries))?;
        Ok(conda)
    }

    /// A cargo subcommand that builds for the target.
    pub fn cargo<'a>(&self, sh: &'a Shell, subcommand: &str) -> Cmd<'a> {
        let Self { cargo, rustc, target, target_dir, builds_std } = self;
        let command =
            cmd!(sh, "{cargo} {subcommand} --locked --target {target} --target-dir {target_dir}")
                .env("RUSTC", rustc);
        if *builds_std { command.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1") } else { command }
    }

    fn usual(target: &'static str, target_dir: &'static str) -> Self {
        Self { cargo: "cargo".into(), rustc: "rustc".into(), target, target_dir, builds_std: false }
    }

    fn conda(sh: &Shell, target: &'static str, target_dir: &'static str) -> Self {
        let bin = conda_prefix(sh).join("bin");
        Self {
            cargo: bin.join("cargo"),
            rustc: bin.join("rustc"),
            ..Self::usual(target, target_dir)
        }
    }

    fn add_target(&self, sh: &Shell) -> bool {
        let target = self.target;
        let rustup = cmd!(sh, "rustup target add {target}").env("RUSTUP_MAX_RETRIES", "0");
        rustup.ignore_stderr().run().is_ok()
    }

    fn install(&self, sh: &Shell, package: &str) -> Result<()> {
        let (prefix, target) = (conda_prefix(sh), self.target);
        // Creating it again would remove the other targets.
        let verb = if sh.path_exists(&self.rustc) { "install" } else { "create" };
        let packages = [format!("rust={CONDA_RUST}"), format!("{package}={CONDA_RUST}")];
        let installed =
            cmd!(sh, "micromamba {verb} -q -y -p {prefix} -c conda-forge {packages...}").run();
        installed.with_context(|| {
            format!(
                "Rust's {target} target is needed. Add it with `rustup target add {target}`, or \
                 put micromamba on the PATH and it is installed from conda-forge."
            )
        })
    }

    fn libraries(&self, sh: &Shell) -> Result<String> {
        let Self { rustc, target, .. } = self;
        Ok(cmd!(sh, "{rustc} --print target-libdir --target {target}").read()?)
    }

    fn has_target(&self, sh: &Shell) -> bool {
        self.libraries(sh).is_ok_and(|folder| Path::new(&folder).exists())
    }
}

fn conda_prefix(sh: &Shell) -> PathBuf {
    sh.current_dir().join("target/conda-rust")
}
