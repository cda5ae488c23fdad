//! Layouts and inputs as numbers. Stored games depend on every number here.

use saolei_core::{Button, Input, Layout, Mark, Move, Point, Size, Spec};

/// A bit a cell in reading order, high bit first.
pub fn pack(layout: &Layout) -> Vec<u8> {
    let byte = |cells: &[bool]| {
        cells.iter().enumerate().fold(0, |byte, (bit, &mine)| byte | u8::from(mine) << (7 - bit))
    };
    layout.bitmap().chunks(8).map(byte).collect()
}

/// `None` unless the bytes hold a layout of `spec`.
pub fn unpack(bytes: &[u8], spec: Spec) -> Option<Layout> {
    let size = spec.size();
    if bytes.len() != size.area().div_ceil(8) {
        return None;
    }
    let is_mine = |cell| bytes[size.index(cell) / 8] & 0x80 >> (size.index(cell) % 8) != 0;
    Layout::from_fn(size, is_mine).ok().filter(|layout| layout.spec() == spec)
}

/// The same for a board of this size, with as many mines as the bytes have.
pub fn unpack_sized(bytes: &[u8], size: Size) -> Option<Layout> {
    let mines = bytes.iter().map(|byte| byte.count_ones() as usize).sum();
    unpack(bytes, Spec::new(size, mines).ok()?)
}

/// Every kind of input at `point`, each at the index that is its stored `kind`. Only append.
fn kinds(point: Point) -> [Input; 19] {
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
        Input::AutoFlag(cell),
    ]
}

/// The number of the input's kind, and where it happened.
#[inline]
pub fn encode(input: Input) -> (usize, Point) {
    match input {
        // Nearly all of a replay's events are these, and a search would slow an import.
        Input::Hover(at) => (0, at),
        _ => search(input),
    }
}

#[inline(never)]
fn search(input: Input) -> (usize, Point) {
    let point = match input {
        Input::AutoFlag(cell) => cell.into(),
        _ => input.point().unwrap_or(Point { x: 0, y: 0 }),
    };
    let kind = kinds(point).iter().position(|&kind| kind == input);
    (kind.expect("every kind of input has a number"), point)
}

pub fn decode(kind: usize, point: Point) -> Option<Input> {
    if kind == 0 { Some(Input::Hover(point)) } else { kinds(point).get(kind).copied() }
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
        assert!(decode(19, Point::OFF_BOARD).is_none());
    }

    #[test]
    fn a_layout_survives_storage_and_a_changed_one_is_noticed() {
        let spec = Level::Beginner.spec();
        let layout = Layout::random(spec, FirstClick::Any, Cell::new(0, 0), &mut Rng::new(1));
        let mut bytes = pack(&layout);
        assert_eq!(unpack(&bytes, spec).unwrap(), layout);
        assert!(unpack(&bytes[1..], spec).is_none());
        bytes[0] ^= 1;
        assert!(unpack(&bytes, spec).is_none());
    }
}
