//! `saolei share`: a win as a link that challenges a friend.

use std::io::{self, Write};

use anyhow::{Result, anyhow, ensure};
use crossterm::style::{Color, Stylize};
use saolei_app::share::{Sharing, qr_code};
use saolei_app::text::game::challenge_problem;
use saolei_records::challenge::Problem;
use saolei_records::{Name, printable};
use serde::Serialize;

use super::record;
use crate::cli::ShareArgs;
use crate::context::Context;
use crate::output;

#[derive(Serialize)]
struct JsonShare<'a> {
    link: &'a str,
    time_ms: u64,
    name: Option<&'a str>,
}

pub fn run(args: &ShareArgs, context: &Context) -> Result<()> {
    let (record, lang) = (record::load(&args.record, context)?, context.lang);
    let name = Name::new(args.name.as_deref().unwrap_or(&record.replay.player));
    let sharing = Sharing::of(&record, name.clone(), lang)
        .map_err(|problem| anyhow!(challenge_problem(problem, lang)))?;
    // An address that is copied from a browser may have a fragment of its own.
    let site =
        args.site.as_deref().and_then(|site| site.trim().split('#').next()).unwrap_or_default();
    let link = format!("{}#{}", printable(site), sharing.fragment);
    let mut out = output::stdout();
    if args.json {
        ensure!(sharing.is_challenge, challenge_problem(Problem::NotAWin, lang));
        let name = Some(name.as_str()).filter(|name| !name.is_empty());
        output::json_line(&mut out, &JsonShare { link: &link, time_ms: sharing.time_ms, name })?;
        return Ok(out.flush()?);
    }
    // A phone can do nothing with a fragment alone.
    if let Some(code) = qr_code(&link).filter(|_| !site.is_empty() && output::is_terminal()) {
        print_qr_code(&mut out, &code)?;
    }
    if record.header.daily.is_some() || output::is_terminal() {
        sharing.lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    writeln!(out, "{link}")?;
    Ok(out.flush()?)
}

/// Prints it dark on light, two rows to a line, if the window is wide enough for it to be scanned.
fn print_qr_code(out: &mut impl Write, rows: &[Vec<bool>]) -> io::Result<()> {
    if crossterm::terminal::size().is_ok_and(|(columns, _)| usize::from(columns) < rows.len()) {
        return Ok(());
    }
    rows.chunks(2).try_for_each(|pair| {
        let is_dark = |row: usize, x: usize| usize::from(pair.get(row).is_some_and(|row| row[x]));
        let line: String = (0..rows.len())
            .map(|x| [' ', '▀', '▄', '█'][is_dark(0, x) + 2 * is_dark(1, x)])
            .collect();
        writeln!(out, "{}", line.with(Color::AnsiValue(16)).on(Color::AnsiValue(231)))
    })
}
