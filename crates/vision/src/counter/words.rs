//! The numbers that are written in a band beside the board.

use std::ops::Range;

use super::Band;
use crate::ink::Ink;
use crate::network::{Sign, classify};
use crate::patch::{Patch, SIDE};
use crate::picture::{Area, Picture, difference, median_colour};

/// How much a pixel of text differs from the middle colour of its row.
const LEAST_CONTRAST: u32 = 170;
/// A band with more marks than this is a page of text or a photograph.
const MOST_GLYPHS: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Number(usize),
    Slash,
    Other,
}

/// Pixels of text that touch one another.
struct Glyph {
    columns: Range<usize>,
    rows: Range<usize>,
    pixels: Vec<(usize, usize)>,
}

/// The words of each line in turn, whose glyphs are at most `tallest` pixels high.
pub(super) fn find(picture: &Picture, band: &Band, tallest: f32) -> Vec<Word> {
    let mut glyphs = glyphs(picture, band);
    glyphs.retain(|it| {
        (7..=tallest as usize).contains(&it.rows.len()) && it.columns.len() < 4 * it.rows.len()
    });
    if glyphs.len() > MOST_GLYPHS {
        return Vec::new();
    }
    let mut take_leftmost = |is_wanted: &dyn Fn(&Glyph) -> bool| {
        let wanted = (0..glyphs.len()).filter(|&at| is_wanted(&glyphs[at]));
        Some(glyphs.remove(wanted.min_by_key(|&at| glyphs[at].columns.start)?))
    };
    let mut words = Vec::new();
    while let Some(first) = take_leftmost(&|_| true) {
        let mut line = vec![first];
        while let Some(next) = take_leftmost(&|glyph| glyph.follows(&line[line.len() - 1], 1.0)) {
            line.push(next);
        }
        let is_one_word =
            |a: &Glyph, b: &Glyph| b.follows(a, 0.42) && !a.is_slash() && !b.is_slash();
        words.extend(line.chunk_by(is_one_word).map(|word| read(picture, word)));
        words.push(Word::Other);
    }
    words
}

fn read(picture: &Picture, word: &[Glyph]) -> Word {
    let digit =
        |number: usize, glyph: &Glyph| Some(10 * number + usize::from(glyph.digit(picture)?));
    match word {
        [glyph] if glyph.is_slash() => Word::Slash,
        _ if word.len() > 4 => Word::Other,
        _ => word.iter().try_fold(0, digit).map_or(Word::Other, Word::Number),
    }
}

fn glyphs(picture: &Picture, Band { columns, rows }: &Band) -> Vec<Glyph> {
    let width = columns.len();
    let mut is_text = Vec::with_capacity(width * rows.len());
    for row in rows.clone().filter(|_| width > 0).map(|y| &picture.row(y)[columns.clone()]) {
        let usual = median_colour(row.iter().map(|&pixel| (pixel, 1)).step_by(width.div_ceil(64)));
        is_text.extend(row.iter().map(|&pixel| difference(pixel, usual) > LEAST_CONTRAST));
    }
    let mut glyphs = Vec::new();
    for first in 0..is_text.len() {
        if !std::mem::take(&mut is_text[first]) {
            continue;
        }
        let (mut pixels, mut done) = (vec![(first % width, first / width)], 0);
        while let Some(&(x, y)) = pixels.get(done) {
            for y in y.saturating_sub(1)..rows.len().min(y + 2) {
                let near = x.saturating_sub(1)..width.min(x + 2);
                pixels.extend(
                    near.filter(|x| std::mem::take(&mut is_text[y * width + x])).map(|x| (x, y)),
                );
            }
            done += 1;
        }
        pixels.iter_mut().for_each(|(x, y)| (*x, *y) = (*x + columns.start, *y + rows.start));
        let span = |of: fn(&(usize, usize)) -> usize| {
            pixels.iter().map(of).min().unwrap_or(0)..pixels.iter().map(of).max().unwrap_or(0) + 1
        };
        glyphs.push(Glyph { columns: span(|it| it.0), rows: span(|it| it.1), pixels });
    }
    glyphs
}

impl Glyph {
    /// Whether it stands on the line of `other`, at most `gap` of their height to its right.
    fn follows(&self, other: &Self, gap: f32) -> bool {
        let height = self.rows.len().max(other.rows.len()) as f32;
        let overlap =
            self.rows.end.min(other.rows.end) as f32 - self.rows.start.max(other.rows.start) as f32;
        overlap > 0.6 * height
            && (self.columns.start as f32) < other.columns.end as f32 + gap * height
    }

    /// Whether all of it lies near the line from its lower left to its upper right.
    fn is_slash(&self) -> bool {
        let (width, height) = (self.columns.len() as f32, self.rows.len() as f32);
        let is_near = |&(x, y): &(usize, usize)| {
            let along = (self.rows.end - y) as f32 / height;
            ((x - self.columns.start) as f32 + 0.5 - along * width).abs() < 1.0 + 0.1 * height
        };
        width > 0.25 * height && self.pixels.iter().all(is_near)
    }

    /// The digit that it surely is.
    fn digit(&self, picture: &Picture) -> Option<u8> {
        let (width, height) = (self.columns.len() as f32, self.rows.len() as f32);
        (width < height).then_some(())?;
        let side = height / 0.6;
        let (left, top) = (
            self.columns.start as f32 - (side - width) / 2.0,
            self.rows.start as f32 - (side - height) / 2.0,
        );
        let mut pixels = Patch::cut(picture, Area { left, top, width: side, height: side }).pixels;
        // The glyphs beside it are painted over with the colour above it.
        let (ground, margin) =
            (pixels[2][SIDE / 2], (SIDE as f32 * (side - width - 1.0) / side / 2.0) as usize);
        for row in &mut pixels {
            row[..margin].fill(ground);
            row[SIDE - margin..].fill(ground);
        }
        match classify(&Ink::of(&Patch::new(pixels))).best() {
            (Sign::Digit(digit), 0.97..) => Some(digit),
            _ => None,
        }
    }
}
