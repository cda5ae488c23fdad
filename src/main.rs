//! Minesweeper for the terminal.

mod explain;
mod file_errors;
mod i18n;

fn main() {}
