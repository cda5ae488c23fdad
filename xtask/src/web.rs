//! Building the site.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::toolchain::{self, TARGET, TARGET_DIR, Toolchain};
use crate::words;

const GENERATED: &str = "web/src/generated";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const WORKER_FLAGS: &[&str] = &["-Ctarget-feature=+simd128"];

/// Returns the folder of static files.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    toolchain::require_node(sh)?;
    let wasm = Toolchain::for_wasm(sh)?;
    install_packages(sh)?;
    let generated = sh.create_dir(GENERATED)?;
    // Modules that are compiled alike share all that lies below the bindings.
    for (module, like) in [
        ("page", "page"),
        ("saving", "page"),
        ("screens", "page"),
        ("online", "page"),
        ("worker", "worker"),
        ("reader", "worker"),
    ] {
        let _flags = sh.push_env("CARGO_ENCODED_RUSTFLAGS", rust_flags(sh, like).join("\x1f"));
        let profile = format!("wasm-{like}");
        let features = ["-p", "saolei-wasm", "--features", module];
        wasm.cargo(sh, "build").args(features).args(["--profile", &profile]).run()?;
        let built =
            sh.current_dir().join(format!("{TARGET_DIR}/{TARGET}/{profile}/saolei_wasm.wasm"));
        let mut bindgen = Bindgen::new();
        bindgen.input_path(built).out_name(module).web(true)?.typescript(true);
        bindgen
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true);
        bindgen.generate(&generated)?;
    }
    words::write(sh, &generated)?;
    let _folder = sh.push_dir("web");
    cmd!(sh, "{NPM} run --silent build").run()?;
    Ok(sh.current_dir().join("dist"))
}

/// Serves the built site until it is interrupted.
pub fn serve(sh: &Shell, port: u16) -> Result<()> {
    let (_folder, port) = (sh.push_dir("web"), port.to_string());
    Ok(cmd!(sh, "node node_modules/vite/bin/vite.js preview --host 127.0.0.1 --port {port}")
        .run()?)
}

/// Copies the site into `to`. Whatever else is there stays.
pub fn copy(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    for path in sh.read_dir(from)? {
        let target = to.join(path.file_name().context("a file without a name")?);
        match path.is_dir() {
            true => copy(sh, &path, &target)?,
            false => sh.write_file(target, sh.read_binary_file(path)?)?,
        }
    }
    Ok(())
}

fn rust_flags(sh: &Shell, module: &str) -> Vec<String> {
    let own = if module == "worker" { WORKER_FLAGS } else { &[] };
    let mut flags: Vec<String> = own.iter().map(ToString::to_string).collect();
    flags.push(format!("--cfg=browser_module={module:?}"));
    // Panic messages name source files, and a published site should not name its builder's folders.
    let home = sh
        .var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    for sources in home.iter().flat_map(|home| sh.read_dir(home.join("registry/src"))).flatten() {
        flags.push(format!("--remap-path-prefix={}=crates", sources.display()));
    }
    flags
}

/// Runs `npm ci` if the lock file has changed since it last ran.
fn install_packages(sh: &Shell) -> Result<()> {
    let _folder = sh.push_dir("web");
    let (lock, installed) =
        (sh.read_file("package-lock.json")?, "node_modules/.installed-lock.json");
    if sh.read_file(installed).ok().as_ref() != Some(&lock) {
        cmd!(sh, "{NPM} ci").run().context("the npm packages could not be installed")?;
        sh.write_file(installed, lock)?;
    }
    Ok(())
}
