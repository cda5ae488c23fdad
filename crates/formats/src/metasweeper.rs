//! Metasweeper's `.board`: a header, then the layout under `[real]`, the position under `[view]`,
//! or both.

use std::iter::Peekable;

use saolei_core::{Layout, Size, Spec, Tile, View};

use crate::error::{Cause, Content, Result};
use crate::text::{self, Header, Line};

const NAME: &str = "MINESWEEPER-BOARD";

/// What a file holds.
pub(crate) enum Grids {
    Real(Layout),
    View(View),
    Both(Layout, View),
}

pub(crate) fn is_metasweeper(text: &str) -> bool {
    text::lines(text).take(text::HEADER_LINES).any(|line| version(line).is_some())
}

/// The major version, if this is the line that names the format.
fn version(line: Line) -> Option<u16> {
    let words: String = line.symbols(40).into_iter().collect();
    let version = words.to_ascii_uppercase().strip_prefix('#')?.strip_prefix(NAME)?.to_owned();
    version.trim_start_matches('V').split('.').next()?.parse().ok()
}

#[derive(Clone, Copy)]
enum Section {
    Real,
    View,
}

fn section(line: Line) -> Option<Section> {
    match line.symbols(7).into_iter().collect::<String>().to_ascii_lowercase().as_str() {
        "[real]" => Some(Section::Real),
        "[view]" => Some(Section::View),
        _ => None,
    }
}

pub(crate) fn read(text: &str) -> Result<Grids> {
    let mut lines = text::lines(text).peekable();
    let above = std::iter::from_fn(|| lines.next_if(|&line| section(line).is_none()));
    let header = Header(above.take(text::HEADER_LINES).collect());
    if let Some(version @ 1..) = header.0.iter().copied().find_map(version) {
        return Err(Cause::Version { format: NAME, version }.into());
    }
    let required = |key, least| header.number(key, least)?.ok_or(Cause::MissingKey { key }.into());
    let [width, height, mines]: [Result<_>; 3] =
        [required("columns", 1), required("rows", 1), required("mines", 0)];
    let ((width, _), (height, height_line), (mines, mines_line)) = (width?, height?, mines?);
    let size = Size::new(width, height).map_err(|error| Cause::Spec(error).on_line(height_line))?;
    let spec = Spec::new(size, mines).map_err(|error| Cause::Spec(error).on_line(mines_line))?;

    let (mut layout, mut view) = (None, None);
    while let Some(line) = lines.next() {
        match section(line) {
            Some(Section::Real) if layout.is_none() => {
                let cells = read_grid(&mut lines, line, size, Content::Board, is_mine)?;
                let found = cells.iter().filter(|&&is_mine| is_mine).count();
                if found != mines {
                    return Err(Cause::MineCount { stated: mines, found }.on_line(mines_line));
                }
                layout = Some(Layout::from_fn(size, |cell| cells[size.index(cell)])?);
            }
            Some(Section::View) if view.is_none() => {
                let tiles = read_grid(&mut lines, line, size, Content::Position, tile)?;
                let view = view.insert(View::new(spec));
                size.cells().zip(tiles).for_each(|(cell, tile)| view.set(cell, tile));
            }
            Some(_) => return Err(Cause::SeveralBoards.on_line(line.number)),
            // Remarks may follow a grid.
            None => {}
        }
    }
    match (layout, view) {
        (Some(layout), Some(view)) => Ok(Grids::Both(layout, view)),
        (Some(layout), None) => Ok(Grids::Real(layout)),
        (None, Some(view)) => Ok(Grids::View(view)),
        (None, None) => Err(Cause::Truncated { format: NAME }.into()),
    }
}

/// The cells under the line `title`, in reading order.
fn read_grid<'a, T>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    title: Line,
    size: Size,
    content: Content,
    meaning: fn(char) -> Option<T>,
) -> Result<Vec<T>> {
    let (width, expected) = (usize::from(size.width()), usize::from(size.height()));
    let (mut cells, mut row, mut found) = (Vec::new(), Vec::new(), 0);
    while found < expected
        && let Some(line) = lines.next_if(|&line| section(line).is_none())
    {
        line.read_row(content, meaning, &mut row).map_err(|error| {
            error.map_cause(|cause| match cause {
                Cause::Character { found, content } => {
                    Cause::MetasweeperCharacter { found, content }
                }
                other => other,
            })
        })?;
        line.check_length(row.len(), width)?;
        cells.append(&mut row);
        found += 1;
    }
    let mut is_row =
        |line: &Line| line.read_row(content, meaning, &mut row).is_ok() && row.len() == width;
    found += std::iter::from_fn(|| lines.next_if(&mut is_row)).count();
    if found != expected {
        return Err(Cause::RowCount { expected, found }.on_line(title.number));
    }
    Ok(cells)
}

/// The digits of a layout only repeat what its mines say.
fn is_mine(symbol: char) -> Option<bool> {
    match symbol {
        '*' | '💣' => Some(true),
        '0'..='8' => Some(false),
        _ => None,
    }
}

/// What a loss uncovered is covered again, so that the position is the one that the player faced.
fn tile(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        '0'..='8' => Some(Tile::Open(symbol as u8 - b'0')),
        'U' | '⬜' | '?' | '❓' | 'X' | '💥' | '@' | '💣' => Some(Tile::BLANK),
        'F' | '🚩' | '#' | '❌' => Some(Tile::FLAG),
        _ => None,
    }
}
