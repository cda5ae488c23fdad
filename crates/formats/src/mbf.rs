//! MBF and ABF: a size and a list of mines. The binary replays embed the same list.

use saolei_core::{Cell, Layout, Size};

use crate::bytes::Reader;
use crate::error::{Cause, Result};

const NAME: &str = "MBF";

pub(crate) fn read(bytes: &[u8]) -> Result<Layout> {
    let mut reader = Reader::new(NAME, bytes);
    let layout = read_layout(&mut reader, 0)?;
    match reader.u8() {
        Ok(_surplus) => Err(reader.damaged()),
        Err(_) => Ok(layout),
    }
}

/// The bytes of a text that is nothing but pairs of hex digits, as web tools pass an MBF.
pub(crate) fn from_hex(text: &str) -> Option<Vec<u8>> {
    let byte = |word: &str| {
        let is_pair = word.len() == 2 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
        u8::from_str_radix(word, 16).ok().filter(|_| is_pair)
    };
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.map(byte).collect::<Option<Vec<u8>>>().filter(|bytes| bytes.len() >= 4)
}

/// Width, height, the count of mines, and each one's column and row counted from `origin`.
pub(crate) fn read_layout(reader: &mut Reader, origin: u8) -> Result<Layout> {
    let [width, height] = reader.array()?;
    let size = Size::new(width.into(), height.into())?;
    let mines = reader.u16()?;
    read_mines(reader, size, mines, |[x, y]| cell(y, x, origin))
}

pub(crate) fn cell(row: u8, column: u8, origin: u8) -> Option<Cell> {
    Some(Cell::new(row.checked_sub(origin)?.into(), column.checked_sub(origin)?.into()))
}

/// `count` mines of two bytes each, which `place` makes a cell of.
pub(crate) fn read_mines(
    reader: &mut Reader,
    size: Size,
    count: u16,
    place: impl Fn([u8; 2]) -> Option<Cell>,
) -> Result<Layout> {
    let (pairs, _) = reader.take(2 * usize::from(count))?.as_chunks();
    let mut mines = vec![false; size.area()];
    for &pair in pairs {
        let mine = place(pair).filter(|&cell| size.contains(cell));
        let mine = mine.ok_or(Cause::MineOffBoard(size))?;
        if std::mem::replace(&mut mines[size.index(mine)], true) {
            return Err(Cause::RepeatedMine(mine).into());
        }
    }
    Ok(Layout::from_fn(size, |cell| mines[size.index(cell)])?)
}

/// Width, height and mines, for a `format` that gives a side one byte.
pub(crate) fn narrow_spec(layout: &Layout, format: &'static str) -> Result<(u8, u8, u16)> {
    let size = layout.size();
    match (size.width().try_into(), size.height().try_into(), layout.spec().mines().try_into()) {
        (Ok(width), Ok(height), Ok(mines)) => Ok((width, height, mines)),
        _ => Err(Cause::BoardTooLarge { format, max_side: u8::MAX.into() }.into()),
    }
}

pub(crate) fn write(layout: &Layout) -> Result<Vec<u8>> {
    let (width, height, mines) = narrow_spec(layout, NAME)?;
    let mut bytes = vec![width, height];
    bytes.extend(mines.to_be_bytes());
    bytes.extend(layout.mine_cells().flat_map(|mine| [mine.column as u8, mine.row as u8]));
    Ok(bytes)
}
