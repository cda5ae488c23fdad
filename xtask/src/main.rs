//! Development commands that need more than Rust and a C compiler: `cargo xtask`.

mod toolchain;
mod web;
mod windows;
mod words;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

use toolchain::Toolchain;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the browser version, and serve it on 127.0.0.1
    Web {
        /// Only write the static files, into this folder
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// The port to serve on; if it is taken, a free one is chosen
        #[arg(long, default_value_t = 8080, conflicts_with = "out")]
        port: u16,
    },
    /// Run the application core's tests, the golden seeds and the player's signature as wasm
    WasmTest,
    /// Print the seeded histories that every store must agree on, as JSON, for the browser's tests
    Histories,
    /// Build the program for Windows, and run its tests under Wine
    Windows {
        /// Only type-check, which needs neither MinGW nor Wine
        #[arg(long)]
        check: bool,
        /// Run only `cargo test` with these, such as: -- --test line_mode
        #[arg(last = true, conflicts_with = "check")]
        arguments: Vec<String>,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    sh.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match task {
        Task::Web { out: Some(folder), .. } => {
            web::copy(&sh, &web::build(&sh)?, &std::path::absolute(folder)?)
        }
        Task::Web { out: None, port } => web::build(&sh).and_then(|_| web::serve(&sh, port)),
        Task::Histories => {
            let histories = Vec::from_iter(saolei_histories::History::suite());
            Ok(serde_json::to_writer(std::io::stdout().lock(), &histories)?)
        }
        Task::WasmTest => wasm_test(&sh),
        Task::Windows { check: true, .. } => windows::check(&sh),
        Task::Windows { arguments, .. } => windows::test(&sh, &arguments),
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
