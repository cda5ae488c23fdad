//! Layouts, inputs and headers as database values. Stored games depend on every number here.

use rusqlite::Row;
use saolei_core::{Button, Input, Layout, Mark, Move, Point, Size, Spec};

use super::Error;
use crate::keyword::Keyword;
use crate::midend::{Header, Rules};

pub fn pack(layout: &Layout) -> Vec<u8> {
    let byte = |cells: &[bool]| {
        cells.iter().enumerate().fold(0, |byte, (bit, &mine)| byte | u8::from(mine) << (7 - bit))
    };
    layout.bitmap().chunks(8).map(byte).collect()
}

pub fn unpack(bytes: &[u8], spec: Spec) -> Result<Layout, Error> {
    let size = spec.size();
    if bytes.len() != size.area().div_ceil(8) {
        return Err(Error::Damaged);
    }
    let is_mine = |cell| bytes[size.index(cell) / 8] & 0x80 >> (size.index(cell) % 8) != 0;
    Layout::from_fn(size, is_mine).ok().filter(|layout| layout.spec() == spec).ok_or(Error::Damaged)
}

/// Every kind of input at `point`, each at the index that is its stored `kind`. Only append.
fn kinds(point: Point) -> [Input; 18] {
    let along = |at: i32| u16::try_from(at.div_euclid(Point::PER_CELL)).unwrap_or(u16::MAX);
    let cell = saolei_core::Cell::new(along(point.y), along(point.x));
    [
        Input::Hover(point),
        Input::Press(Button::Left, point),
        Input::Release(Button::Left, point),
        Input::Press(Button::Right, point),
        Input::Release(Button::Right, point),
        Input::Press(Button::Middle, point),
        Input::Release(Button::Middle, point),
        Input::ShiftPress(point),
        Input::LetGo,
        Input::Direct(Move::Open(cell)),
        Input::Direct(Move::Chord(cell)),
        Input::Direct(Move::Mark(cell, Mark::Blank)),
        Input::Direct(Move::Mark(cell, Mark::Flag)),
        Input::Direct(Move::Mark(cell, Mark::Question)),
        Input::QuestionMarks(false),
        Input::QuestionMarks(true),
        Input::LeftChords(false),
        Input::LeftChords(true),
    ]
}

pub fn encode(input: Input) -> (usize, Point) {
    let point = match input {
        Input::Hover(at) | Input::Press(_, at) | Input::Release(_, at) | Input::ShiftPress(at) => {
            at
        }
        Input::Direct(action) => action.cell().into(),
        _ => Point { x: 0, y: 0 },
    };
    let kind = kinds(point).iter().position(|&kind| kind == input);
    (kind.expect("every kind of input has a number"), point)
}

pub fn decode(kind: usize, point: Point) -> Result<Input, Error> {
    kinds(point).get(kind).copied().ok_or(Error::Damaged)
}

/// The columns that [`header`] reads, which must come first in the row.
pub const HEADER_COLUMNS: &str =
    "width, height, mines, mode, first_click, seed, start, daily, practice, interrupted";
pub const HEADER_WIDTH: usize = 10;

pub fn header(row: &Row) -> Result<Header, Error> {
    let (size, mines) = (Size::new(row.get(0)?, row.get(1)?), row.get(2)?);
    let spec = size.and_then(|size| Spec::new(size, mines)).map_err(|_| Error::Damaged)?;
    let start = row.get::<_, Option<usize>>(6)?.filter(|&index| index < spec.size().area());
    Ok(Header {
        rules: Rules::new(spec, required(row, 4)?, required(row, 3)?),
        seed: row.get::<_, Option<i64>>(5)?.map(i64::cast_unsigned),
        start: start.map(|index| spec.size().cell(index)),
        daily: row.get::<_, Option<String>>(7)?.and_then(|date| date.parse().ok()),
        practice: row.get(8)?,
        interrupted: row.get(9)?,
    })
}

pub fn keyword<K: Keyword>(row: &Row, column: usize) -> Result<Option<K>, Error> {
    let word = row.get_ref(column)?.as_str_or_null().map_err(|_| Error::Damaged)?;
    Ok(K::ALL.iter().copied().find(|value| Some(value.keyword()) == word))
}

pub fn required<K: Keyword>(row: &Row, column: usize) -> Result<K, Error> {
    keyword(row, column)?.ok_or(Error::Damaged)
}

#[cfg(test)]
mod tests {
    use saolei_core::{Cell, FirstClick, Level, Rng};

    use super::*;

    #[test]
    fn every_input_survives_storage() {
        for point in [Cell::new(999, 3).into(), Point { x: 5, y: 31 }, Point::OFF_BOARD] {
            for input in kinds(point) {
                let (kind, point) = encode(input);
                assert_eq!(decode(kind, point).unwrap(), input);
            }
        }
        assert!(decode(18, Point::OFF_BOARD).is_err());
    }

    #[test]
    fn a_layout_survives_storage_and_a_changed_one_is_noticed() {
        let spec = Level::Beginner.spec();
        let layout = Layout::random(spec, FirstClick::Any, Cell::new(0, 0), &mut Rng::new(1));
        let mut bytes = pack(&layout);
        assert_eq!(unpack(&bytes, spec).unwrap(), layout);
        assert!(unpack(&bytes[1..], spec).is_err());
        bytes[0] ^= 1;
        assert!(unpack(&bytes, spec).is_err());
    }
}
