//! A shared game's link and QR code, for a terminal.

use std::io::{self, Write};

use crossterm::style::{Color, Stylize};
use saolei_records::Header;

use super::summary::share_command;

/// Without a site, `--challenge` takes a challenge's fragment, and any other board is named by its command.
pub fn link(site: &str, fragment: &str, is_challenge: bool, header: &Header) -> String {
    let command = share_command(header, usize::MAX).filter(|_| site.is_empty() && !is_challenge);
    command.unwrap_or_else(|| format!("{site}#{fragment}"))
}

/// Prints it dark on light, two rows to a line.
pub fn print_qr_code(out: &mut impl Write, rows: &[Vec<bool>]) -> io::Result<()> {
    rows.chunks(2).try_for_each(|pair| {
        let is_dark = |row: usize, x: usize| usize::from(pair.get(row).is_some_and(|row| row[x]));
        let line: String = (0..rows.len())
            .map(|x| [' ', '▀', '▄', '█'][is_dark(0, x) + 2 * is_dark(1, x)])
            .collect();
        writeln!(out, "{}", line.with(Color::AnsiValue(16)).on(Color::AnsiValue(231)))
    })
}
