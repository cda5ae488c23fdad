//! A shared game's link and QR code, for a terminal.

use std::io::{self, Write};

use crossterm::style::{Color, Stylize};
use saolei_app::share::qr_code;
use saolei_app::text::{Lang, t};
use saolei_records::Header;

use super::summary::share_command;

/// Without a site, `--challenge` takes a challenge's fragment, and any other board is named by its command.
pub fn link(site: &str, fragment: &str, is_challenge: bool, header: &Header) -> String {
    let command = share_command(header, usize::MAX).filter(|_| site.is_empty() && !is_challenge);
    command.unwrap_or_else(|| format!("{site}#{fragment}"))
}

/// Two rows to a line, to be shown dark on light.
pub fn qr_lines(rows: &[Vec<bool>]) -> Vec<String> {
    let line = |pair: &[Vec<bool>]| {
        let is_dark = |row: usize, x: usize| usize::from(pair.get(row).is_some_and(|row| row[x]));
        (0..rows.len()).map(|x| [' ', '▀', '▄', '█'][is_dark(0, x) + 2 * is_dark(1, x)]).collect()
    };
    rows.chunks(2).map(line).collect()
}

/// A code that does not fit the window cannot be scanned.
pub fn show_qr_code(out: &mut impl Write, link: &str, lang: Lang) -> io::Result<()> {
    let Some(code) = qr_code(link) else { return Ok(()) };
    let (columns, rows) = (code.len(), code.len().div_ceil(2) + 1);
    match crossterm::terminal::size() {
        Ok((width, height)) if usize::from(width) < columns || usize::from(height) < rows => {
            writeln!(
                out,
                "\n{}",
                t!(lang, "share-window-too-small", columns = columns, rows = rows)
            )
        }
        _ => qr_lines(&code).into_iter().try_for_each(|line| {
            writeln!(out, "{}", line.with(Color::AnsiValue(16)).on(Color::AnsiValue(231)))
        }),
    }
}
