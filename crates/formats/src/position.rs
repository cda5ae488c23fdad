//! `.mine`: a header `WxHxM`, then what each cell shows.

use saolei_core::{Cell, Size, Spec, Tile, View};

use crate::error::{Cause, Content, Result};
use crate::text::{self, Line};

/// The `.mine` text of `view`. Question marks become plain closed cells.
pub fn position_text(view: &View) -> String {
    let grid = text::grid(view.size(), |cell| match view.tile(cell) {
        Some(Tile::Open(number)) => char::from_digit(number.into(), 10).unwrap_or('9'),
        Some(Tile::FLAG) => 'F',
        _ => 'H',
    });
    format!("{}x{}\n{grid}", view.size(), view.spec().mines())
}

fn meaning(symbol: char) -> Option<Tile> {
    match symbol {
        '0'..='8' => Some(Tile::Open(symbol as u8 - b'0')),
        // The older Java dialect has `m` for a hidden mine and `M` for a flagged one.
        'H' | 'h' | '?' | 'm' => Some(Tile::BLANK),
        'F' | 'f' | 'M' => Some(Tile::FLAG),
        _ => None,
    }
}

pub(crate) fn read(text: &str) -> Result<View> {
    let mut lines = text::lines(text);
    let (spec, mut last_line) = find_header(&mut lines)?;
    let (width, height) = (usize::from(spec.size().width()), usize::from(spec.size().height()));
    let mut view = View::new(spec);
    let mut tiles = Vec::with_capacity(width);
    for row in 0..spec.size().height() {
        let missing = || Cause::RowCount { expected: height, found: row.into() }.on_line(last_line);
        let line = lines.next().ok_or_else(missing)?;
        line.read_row(Content::Position, meaning, &mut tiles)?;
        line.check_length(tiles.len(), width)?;
        (0..).zip(&tiles).for_each(|(column, &tile)| view.set(Cell::new(row, column), tile));
        last_line = line.number;
    }
    // Remarks may follow, but more rows mean that the header is wrong.
    let Some(next) = lines.clone().next() else { return Ok(view) };
    if header(next).is_some() {
        return Err(Cause::SeveralBoards.on_line(next.number));
    }
    let is_row = |line: &Line| {
        line.read_row(Content::Position, meaning, &mut tiles).is_ok() && tiles.len() == width
    };
    match lines.take_while(is_row).count() {
        0 => Ok(view),
        more => {
            Err(Cause::RowCount { expected: height, found: height + more }.on_line(next.number))
        }
    }
}

/// Skips any title, and returns the header with its line number.
fn find_header<'a>(lines: &mut (impl Iterator<Item = Line<'a>> + Clone)) -> Result<(Spec, usize)> {
    let first = lines.clone().next().ok_or(Cause::Empty)?;
    let found = lines.take(text::HEADER_LINES).find_map(|line| Some((header(line)?, line.number)));
    let ([width, height, mines], line) =
        found.ok_or_else(|| Cause::Header.on_line(first.number))?;
    let spec = Size::new(width, height).and_then(|size| Spec::new(size, mines));
    Ok((spec.map_err(|error| Cause::Spec(error).on_line(line))?, line))
}

fn header(line: Line) -> Option<[usize; 3]> {
    let mut numbers = [None::<usize>; 3];
    let mut field = 0;
    line.try_symbols(|symbol, _| {
        match (symbol.to_digit(10), symbol) {
            (Some(digit), _) => {
                let tens = numbers[field].unwrap_or(0).saturating_mul(10);
                numbers[field] = Some(tens.saturating_add(digit as usize));
            }
            (None, 'x' | 'X' | '×' | '*') if field < 2 => field += 1,
            (None, _) => return Err(()),
        }
        Ok(())
    })
    .ok()?;
    Some([numbers[0]?, numbers[1]?, numbers[2]?])
}
