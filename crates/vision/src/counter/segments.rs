//! The classic pair of red displays with seven segments. The left one counts the mines.

use std::ops::Range;

use super::Band;
use crate::picture::{Picture, Rgb};

/// The middle of each segment, as shares of a digit's width and height: the top, the two upper
/// ones, the middle, the two lower ones and the bottom.
const SEGMENTS: [(f32, f32); 7] =
    [(0.5, 0.05), (0.1, 0.27), (0.9, 0.27), (0.5, 0.5), (0.1, 0.73), (0.9, 0.73), (0.5, 0.95)];
const DIGITS: [u8; 10] = [
    0b1110111, 0b0010010, 0b1011101, 0b1011011, 0b0111010, 0b1101011, 0b1101111, 0b1010010,
    0b1111111, 0b1111011,
];

fn redness([red, green, blue]: Rgb) -> u8 {
    red.saturating_sub(green.max(blue).saturating_mul(2))
}

/// The stretches in which `is_lit` holds, joined across gaps of up to `gap`.
fn runs(range: Range<usize>, gap: usize, is_lit: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in range.filter(|&at| is_lit(at)) {
        match runs.last_mut() {
            Some(run) if at - run.end <= gap => run.end = at + 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

pub(super) fn mines_left(picture: &Picture, band: &Band) -> Option<isize> {
    let red = |x, y| redness(picture.pixel(x, y));
    let all = band.rows.clone().flat_map(|y| band.columns.clone().map(move |x| red(x, y)));
    let brightest = all.max().filter(|&it| it > 90)?;
    // Segments that are off still glow, at up to half the strength.
    let is_lit = |x, y| f32::from(red(x, y)) > 0.58 * f32::from(brightest);
    let rows = runs(band.rows.clone(), 3, |y| band.columns.clone().any(|x| is_lit(x, y))).pop()?;
    let is_column_lit = |x| rows.clone().any(|y| is_lit(x, y));
    let [display, _clock] = &runs(band.columns.clone(), rows.len() * 2 / 3, is_column_lit)[..]
    else {
        return None;
    };
    let glyphs = runs(display.clone(), 0, is_column_lit);
    if rows.len() < 12
        || glyphs.len() != 3
        || 2 * display.end > band.columns.start + band.columns.end
    {
        return None;
    }
    let (height, mut text) = (rows.len() as f32, String::new());
    let width = glyphs
        .iter()
        .map(Range::len)
        .max()
        .filter(|&it| it as f32 > 0.35 * height)
        .map_or(0.52 * height, |it| it as f32);
    for glyph in glyphs {
        // A 1, a 3 or a 7 does not reach the left of its place.
        let left = glyph.end as f32 - width;
        let mut lit = 0;
        for (x, y) in SEGMENTS {
            let (x, y) = ((left + x * width) as usize, rows.start + (y * height) as usize);
            let strength = f32::from(red(x, y)) / f32::from(brightest);
            (!(0.52..0.64).contains(&strength)).then_some(())?;
            lit = lit << 1 | u8::from(strength > 0.6);
        }
        text.push(match ('0'..).zip(DIGITS).find(|&(_, digit)| digit == lit) {
            Some((digit, _)) => digit,
            None => (lit == 0b0001000).then_some('-')?,
        });
    }
    // A display stops at the ends of its range.
    text.parse().ok().filter(|left| (-98..999).contains(left))
}
