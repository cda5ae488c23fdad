//! The total of mines, from the counter beside the board. A window shows other numbers too, such as
//! the time, so a number counts only where something confirms that it is the counter.

mod segments;
mod words;

use std::ops::{Range, RangeInclusive};

use saolei_core::View;

use self::words::Word;
use crate::picture::{Area, Picture};

/// How far from the board a counter is looked for, in cells.
const REACH: f32 = 4.5;
/// The share of mines that a board can be believed to have.
const DENSITY: RangeInclusive<f32> = 0.06..=0.35;
/// The width, height and mines of the usual levels, and of Google's.
const LEVELS: [(u16, u16, usize); 7] =
    [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99), (10, 8, 10), (18, 14, 40), (24, 20, 99)];

/// A rectangle of whole pixels inside the picture.
struct Band {
    columns: Range<usize>,
    rows: Range<usize>,
}

pub(crate) fn total(picture: &Picture, board: Area, view: &View) -> Option<usize> {
    let (size, flags) = (view.size(), view.flags());
    let cell = board.height / f32::from(size.height());
    let band = |left: f32, top: f32, right: f32, bottom: f32| Band {
        columns: left as usize..(right as usize).min(picture.width()),
        rows: top as usize..(bottom as usize).min(picture.height()),
    };
    let Area { left, top, .. } = board;
    let (right, bottom, reach) = (left + board.width, top + board.height, REACH * cell);
    let above = band(left - cell / 2.0, top - reach, right + cell / 2.0, top - 1.0);
    let from_display =
        segments::mines_left(picture, &above).and_then(|left| flags.checked_add_signed(left));
    let from_text = || {
        let below = band(left - cell / 2.0, bottom + 1.0, right + cell / 2.0, bottom + reach);
        let beside = band(right + 1.0, top, right + reach, bottom);
        let sides = [(size.width(), size.height()), (size.height(), size.width())];
        let usual = LEVELS.iter().find(|it| sides.contains(&(it.0, it.1))).map(|it| it.2);
        let words = [&above, &below, &beside]
            .into_iter()
            .flat_map(|band| words::find(picture, band, 1.5 * cell));
        confirmed(&words.collect::<Vec<_>>(), flags, usual)
    };
    from_display
        .or_else(from_text)
        .filter(|&total| DENSITY.contains(&(total as f32 / size.area() as f32)))
}

/// The total in `16/40` where 16 is the flags, or else the `usual` total for the board's size if some
/// number is just that much less the flags.
fn confirmed(words: &[Word], flags: usize, usual: Option<usize>) -> Option<usize> {
    let mut fractions = words.windows(3).filter_map(|words| match *words {
        [Word::Number(part), Word::Slash, Word::Number(total)] if part == flags => Some(total),
        _ => None,
    });
    // A number beside another, or beside a slash, may be only a part of something else.
    let mut runs = words.split(|&word| word == Word::Other);
    // Among many numbers, some single digit is likely to fit by chance.
    let numbers = words.iter().filter(|word| matches!(word, Word::Number(_))).count();
    let mut stands_alone =
        |number| (number >= 10 || numbers <= 2) && runs.any(|run| run == [Word::Number(number)]);
    match (fractions.next(), fractions.next()) {
        (Some(total), None) => Some(total),
        _ => usual.filter(|&total| total > flags && stands_alone(total - flags)),
    }
}
