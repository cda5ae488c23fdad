//! Standard output, standard error and the exit status.
//!
//! Nothing uses `println!`, which panics when the reader has gone away.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use saolei_app::jobs::hint::HintSummary;
use saolei_app::text::{Lang, t};
use saolei_app::train::Puzzle;
use serde::Serialize;

use crate::files;

/// Failures whose exit status is not the plain 1, or that need no further message.
#[derive(Debug, thiserror::Error)]
pub enum Exit {
    #[error("{0}")]
    Usage(String),
    #[error("some files could not be served")]
    AlreadyReported,
}

pub fn stdout() -> io::BufWriter<io::Stdout> {
    io::BufWriter::with_capacity(1 << 16, io::stdout())
}

/// Prints lines of plain text.
pub fn say(lines: &[String]) -> anyhow::Result<()> {
    let mut out = stdout();
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(out.flush()?)
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// A cell as JSON has it: row and column, from 1.
pub fn json_cell(cell: saolei_core::Cell) -> [u16; 2] {
    [cell.row + 1, cell.column + 1]
}

/// The size of a board, as several JSON objects begin.
#[derive(Serialize)]
pub struct JsonSpec {
    width: u16,
    height: u16,
    mines: usize,
}

impl From<saolei_core::Spec> for JsonSpec {
    fn from(spec: saolei_core::Spec) -> Self {
        Self { width: spec.size().width(), height: spec.size().height(), mines: spec.mines() }
    }
}

/// The same for a position, whose total may not be known.
#[derive(Serialize)]
pub struct JsonExtent {
    width: u16,
    height: u16,
    mines: Option<usize>,
}

impl From<&saolei_core::Position> for JsonExtent {
    fn from(position: &saolei_core::Position) -> Self {
        Self {
            width: position.size().width(),
            height: position.size().height(),
            mines: position.mines(),
        }
    }
}

/// A position's rows, in `0` to `8`, `H` and `F`.
pub fn json_rows(view: &saolei_core::View) -> Vec<String> {
    saolei_formats::position_text(view).lines().skip(1).map(String::from).collect()
}

/// A puzzle without its answers.
#[derive(Serialize)]
pub struct JsonPosition {
    id: String,
    #[serde(flatten)]
    spec: JsonSpec,
    rows: Vec<String>,
    /// The top left and bottom right cell of the part that matters, unless all does.
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<[[u16; 2]; 2]>,
}

impl From<&Puzzle> for JsonPosition {
    fn from(Puzzle { id, position, region, is_part, .. }: &Puzzle) -> Self {
        let (rows, columns) = (&region.rows, &region.columns);
        let part =
            is_part.then_some([[rows.start + 1, columns.start + 1], [rows.end, columns.end]]);
        Self { id: id.to_string(), spec: position.spec().into(), rows: json_rows(position), part }
    }
}

/// A hint, as `hint` and line mode print it.
#[derive(Serialize)]
pub struct JsonHint {
    cell: [u16; 2],
    safe: bool,
    mine_probability: f64,
    exact: bool,
    clues: Vec<[u16; 2]>,
    uses_mine_count: bool,
    text: String,
    win_probability: Option<f64>,
    technique: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    examples: Option<[Vec<String>; 2]>,
}

impl From<HintSummary> for JsonHint {
    fn from(hint: HintSummary) -> Self {
        let rows =
            |layout| saolei_formats::board_text(&layout, None).lines().map(String::from).collect();
        Self {
            cell: json_cell(hint.cell),
            safe: hint.safe,
            mine_probability: hint.mine_probability,
            exact: hint.exact,
            clues: hint.clues.into_iter().map(json_cell).collect(),
            uses_mine_count: hint.uses_mine_count,
            text: hint.text,
            win_probability: hint.win_probability,
            technique: hint.technique,
            examples: hint.examples.map(|layouts| layouts.map(rows)),
        }
    }
}

pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "saolei: {message}");
}

pub fn report_failure(error: &anyhow::Error, lang: Lang) -> ExitCode {
    match (error.downcast_ref::<Exit>(), error.downcast_ref::<io::Error>()) {
        (Some(Exit::Usage(message)), _) => {
            warn(&format!("{message}\n{}", t!(lang, "usage-see-help")));
            return ExitCode::from(2);
        }
        (Some(Exit::AlreadyReported), _) => {}
        (_, Some(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        (_, Some(error)) => warn(&t!(lang, "io-stream", cause = files::cause(error, lang))),
        (None, None) => warn(&error.to_string()),
    }
    ExitCode::FAILURE
}

pub fn no_color() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

pub fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

/// Whether standard output is a terminal that understands escape sequences.
pub fn has_terminal() -> bool {
    is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Whether printed reports may be coloured.
pub fn has_colour() -> bool {
    has_terminal() && !no_color()
}

/// A bar on standard error, if it is `wanted` and that is a terminal. It clears itself when dropped.
pub fn progress_bar(length: u64, wanted: bool) -> ProgressBar {
    let template =
        if length == 0 { "{pos} {msg}" } else { "[{wide_bar}] {pos}/{len} {eta_precise} {msg}" };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = if wanted { ProgressBar::new(length) } else { ProgressBar::hidden() };
    bar.with_style(style.progress_chars("=> "))
}
