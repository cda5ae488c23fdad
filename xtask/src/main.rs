//! Development commands that need more than Rust and a C compiler: `cargo xtask`.

mod toolchain;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

use toolchain::Toolchain;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the application core's tests, the golden seeds and the player's signature as wasm
    WasmTest,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    sh.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match task {
        Task::WasmTest => wasm_test(&sh),
    }
}

fn wasm_test(sh: &Shell) -> Result<()> {
    toolchain::require_node(sh)?;
    let wasm = Toolchain::for_wasm(sh)?;
    let runner = sh.current_dir().join("xtask/run-wasm-test.mjs");
    let _runner = sh.push_env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", runner);
    wasm.cargo(sh, "test").args(["-p", "saolei-app", "--lib", "--test", "controllers"]).run()?;
    Ok(wasm
        .cargo(sh, "test")
        .args(["-p", "saolei-core", "-p", "saolei-solver", "--test", "golden"])
        .run()?)
}
