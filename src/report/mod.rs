//! Reports for people, as lines of text that a command prints and the full-screen game shows.

pub mod best;
pub mod club;
pub mod coach;
pub mod heat;
pub mod history;
pub mod plot;
pub mod position;
pub mod race;
pub mod review;
pub mod share;
pub mod statistics;
pub mod summary;
pub mod today;

use std::io::{self, Write};

use crossterm::style::Stylize;
use saolei_app::board::Region;
use saolei_core::{Cell, Size};
use unicode_width::UnicodeWidthStr;

/// How a line stands out. No meaning rests on it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    Faint,
    Good,
    Bad,
    Chart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { text: text.into(), tone: self }
    }
}

pub fn blank() -> Line {
    Tone::Plain.line("")
}

fn indented(tone: Tone, rows: impl IntoIterator<Item = String>) -> impl Iterator<Item = Line> {
    rows.into_iter().map(move |row| tone.line(format!("  {row}")))
}

pub fn print(out: &mut impl Write, lines: &[Line]) -> io::Result<()> {
    let styled = crate::output::has_colour();
    lines.iter().try_for_each(|Line { text, tone }| match tone {
        Tone::Heading | Tone::Good | Tone::Bad if styled => {
            writeln!(out, "{}", text.as_str().bold())
        }
        _ => writeln!(out, "{text}"),
    })
}

/// A board with row and column numbers. `cell` writes each cell in the columns that it is given,
/// which are at least `least`.
pub fn grid<W: Write>(
    out: &mut W,
    size: Size,
    least: usize,
    cell: impl FnMut(&mut W, Cell, usize) -> io::Result<()>,
) -> io::Result<()> {
    part_of_grid(out, &Region::whole(size), least, cell)
}

fn part_of_grid<W: Write>(
    out: &mut W,
    Region { rows, columns }: &Region,
    least: usize,
    mut cell: impl FnMut(&mut W, Cell, usize) -> io::Result<()>,
) -> io::Result<()> {
    let margin = rows.end.to_string().len();
    let pitch = least.max(columns.end.to_string().len() + 1);
    write!(out, "{:margin$} ", "")?;
    columns.clone().try_for_each(|column| write!(out, "{:>pitch$}", column + 1))?;
    for row in rows.clone() {
        write!(out, "\n{:>margin$} ", row + 1)?;
        columns.clone().try_for_each(|column| cell(out, Cell::new(row, column), pitch))?;
    }
    writeln!(out)
}

/// Rows with their columns lined up, whatever the script.
pub fn table(rows: &[impl AsRef<[String]>]) -> Vec<String> {
    aligned(rows, &[])
}

/// The same, with the columns of `numbers` set to the right.
fn aligned(rows: &[impl AsRef<[String]>], numbers: &[usize]) -> Vec<String> {
    let rows = rows.iter().map(AsRef::<[String]>::as_ref);
    let widest =
        |column: usize| rows.clone().filter_map(|row| Some(row.get(column)?.width())).max();
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    let line = |row: &[String]| {
        let mut line = String::new();
        for (column, text) in row.iter().enumerate() {
            let spare = widths[column] - text.width();
            let before = if numbers.contains(&column) { spare } else { 0 };
            line.extend(std::iter::repeat_n(' ', before));
            line += text;
            line.extend(std::iter::repeat_n(' ', spare - before + 2));
        }
        line.trim_end().into()
    };
    rows.clone().map(line).collect()
}

/// A bar chart `height` lines tall, top line first, with a space after each bar.
pub fn bars(values: &[f64], height: usize) -> Vec<String> {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let top = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let line = |row: usize| {
        let bar = |value: &f64| {
            let eighths = ((value / top * (8 * height) as f64).round() as usize).max(1);
            [EIGHTHS[eighths.saturating_sub(8 * row).min(8)], ' ']
        };
        values.iter().flat_map(bar).collect()
    };
    (0..height).rev().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_across_scripts() {
        let rows = [["高级", "1"], ["ab", "2"]].map(|row| row.map(String::from));
        assert_eq!(table(&rows), ["高级  1", "ab    2"]);
    }

    #[test]
    fn bars_are_scaled_to_the_tallest() {
        assert_eq!(bars(&[0.0, 1.0, 3.0, 4.0], 2), ["    ▄ █ ", "▁ ▄ █ █ "]);
    }
}
