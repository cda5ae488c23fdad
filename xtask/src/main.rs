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
    /// Build the site and the server, and start the server with them
    Serve {
        /// The server's options, such as: -- --listen 0.0.0.0:8080
        #[arg(last = true)]
        options: Vec<String>,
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
        Task::Serve { options } => serve(&sh, &options),
        Task::Histories => {
            let histories = Vec::from_iter(saolei_histories::History::suite());
            Ok(serde_json::to_writer(std::io::stdout().lock(), &histories)?)
        }
        Task::WasmTest => wasm_test(&sh),
        Task::Windows { check: true, .. } => windows::check(&sh),
        Task::Windows { arguments, .. } => windows::test(&sh, &arguments),
    }
}

/// The server runs in the caller's folder, which is where its files are named from.
fn serve(sh: &Shell, options: &[String]) -> Result<()> {
    let (site, manifest) = (web::build(sh)?, sh.current_dir().join("Cargo.toml"));
    let mut server = std::process::Command::new(env!("CARGO"));
    server.args(["run", "--release", "--locked", "-p", "saolei-server", "--manifest-path"]);
    server.arg(manifest).args(["--", "--site"]).arg(site).args(options);
    // Taking this program's place lets a signal reach the server itself.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut server).into());
    #[cfg(not(unix))]
    std::process::exit(server.status()?.code().unwrap_or(1));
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
