//! Board text: a row a line, `*` a mine, `.` a safe cell and `S` the start. A solved grid, with
//! digits around its mines, is a board too.

use saolei_core::{Cell, Layout, Size};

use crate::error::{Cause, Content, Result};
use crate::position;
use crate::text::{self, Line};

/// A layout to play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The mines.
    pub layout: Layout,
    /// The safe cell to open first: the `S` of a board text, or where a replay began.
    pub start: Option<Cell>,
}

/// The board text of `layout`. `start` is marked unless it is a mine.
pub fn board_text(layout: &Layout, start: Option<Cell>) -> String {
    text::grid(layout.size(), |cell| match layout.is_mine(cell) {
        true => '*',
        false if Some(cell) == start => 'S',
        false => '.',
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Mine,
    Safe,
    Start,
}

fn meaning(symbol: char) -> Option<Symbol> {
    match symbol {
        '*' => Some(Symbol::Mine),
        // A Chinese input method types its own full stop.
        '.' | '。' => Some(Symbol::Safe),
        'S' | 's' => Some(Symbol::Start),
        _ => None,
    }
}

pub(crate) fn read(text: &str) -> Result<Board> {
    let solved = |layout| Board { layout, start: None };
    read_own(text).or_else(|error| position::read_solved(text).map(solved).ok_or(error))
}

fn read_own(text: &str) -> Result<Board> {
    let rows = rows(text)?;
    let width = usual_width(&rows);
    let mut start = None;
    for (row, (line, symbols)) in (0..).zip(&rows) {
        line.check_length(symbols.len(), width)?;
        for (column, _) in (0..).zip(symbols).filter(|&(_, &symbol)| symbol == Symbol::Start) {
            if start.replace(Cell::new(row, column)).is_some() {
                return Err(Cause::SecondStart.at(line.number, line.column_of(column.into())));
            }
        }
    }
    let layout = Layout::from_fn(Size::new(width, rows.len())?, |cell| {
        rows[usize::from(cell.row)].1[usize::from(cell.column)] == Symbol::Mine
    })?;
    Ok(Board { layout, start })
}

type Row<'a> = (Line<'a>, Vec<Symbol>);

fn rows(text: &str) -> Result<Vec<Row<'_>>> {
    let mut lines = text::lines(text).peekable();
    // A line of words with nothing under it is refused for its first strange character.
    if let Some(second) = lines.clone().nth(1) {
        lines.next_if(|&first| is_title(first, second));
    }
    let mut rows = Vec::new();
    while let Some(line) = lines.next() {
        if is_divider(line) {
            match lines.peek() {
                _ if rows.is_empty() => continue,
                Some(_) => return Err(Cause::SeveralBoards.on_line(line.number)),
                None => break,
            }
        }
        if rows.len() == usize::from(Size::MAX_SIDE) {
            return Err(Cause::GridTooLarge.on_line(line.number));
        }
        let mut symbols = Vec::new();
        line.read_row(Content::Board, meaning, &mut symbols)?;
        rows.push((line, symbols));
    }
    if rows.is_empty() { Err(Cause::Empty.into()) } else { Ok(rows) }
}

/// Whether under half of the line's characters are cells, and it has words or is not as long as the
/// `next`. The bar is that high so that a mistyped row is not dropped as a title.
fn is_title(line: Line, next: Line) -> bool {
    let [symbols, next] = [line, next].map(|it| it.symbols(4 * usize::from(Size::MAX_SIDE)));
    let is_size = matches!(symbols[..], ['1'..='9', .., '0'..='9']) && symbols.contains(&'x');
    2 * symbols.iter().filter(|&&symbol| meaning(symbol).is_some()).count() < symbols.len()
        && (symbols.len() != next.len() || is_size || position::is_prose(line))
}

fn is_divider(line: Line) -> bool {
    line.symbols(3) == ['-'; 3]
        && line.try_symbols(|c, _| (c == '-').then_some(()).ok_or(())).is_ok()
}

/// The width of most rows, so that the odd one out is blamed even if it comes first.
fn usual_width(rows: &[Row]) -> usize {
    let mut rows_of = [0; Size::MAX_SIDE as usize + 1];
    let widths = rows.iter().map(|(_, symbols)| symbols.len());
    widths.clone().for_each(|width| rows_of[width] += 1);
    widths.rev().max_by_key(|&width| rows_of[width]).unwrap_or(0)
}
