//! Minesweeper for the terminal.

mod cli;
mod commands;
#[cfg(windows)]
mod console_events;
mod context;
mod files;
mod line;
mod online;
mod output;
mod report;
mod settings_file;
mod store;
mod training;
mod tui;

use std::ffi::OsString;
use std::process::ExitCode;

use context::Context;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let context = Context::load(cli::asked_language(&arguments));
    if let Some(warning) = context.settings_warning() {
        output::warn(&warning);
    }
    let lang = context.lang;
    let outcome = cli::parse(arguments, lang).and_then(|command| match command {
        Some(command) => commands::run(command, context),
        None => Ok(()),
    });
    outcome.map_or_else(|error| output::report_failure(&error, lang), |()| ExitCode::SUCCESS)
}
