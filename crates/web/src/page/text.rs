//! Explanations, with the letters that they share with the board.

use saolei_app::board::Pager;
use saolei_app::text::explain::{self, HintPage, LetterColour};
use saolei_app::text::names;
use serde::Serialize;
use tsify::Tsify;

use crate::language::lang;

/// A piece of a sentence.
#[derive(Serialize, Tsify)]
pub struct Span {
    text: String,
    /// If it is a letter: the index of its colour, and its cells, for one who cannot see them.
    letter: Option<(usize, String)>,
}

/// 0 to 2 are for cells in question, safe cells and mines. The rest are for numbers and groups.
pub fn colour_of(letter: char) -> usize {
    match LetterColour::of(letter) {
        LetterColour::Focus => 0,
        LetterColour::Safe => 1,
        LetterColour::Mine => 2,
        LetterColour::Other(index) => 3 + index,
    }
}

/// Labels and values, which TypeScript then types as pairs.
pub fn labelled(rows: Vec<[String; 2]>) -> Vec<(String, String)> {
    rows.into_iter().map(Into::into).collect()
}

pub fn plain(text: String) -> Vec<Span> {
    vec![Span { text, letter: None }]
}

pub fn spans(page: &HintPage) -> Vec<Span> {
    let span = |(text, letter): (&str, Option<char>)| {
        let cells = page.letters.iter().filter(|pair| Some(pair.1) == letter).map(|pair| pair.0);
        Span {
            text: letter.map_or_else(|| text.into(), |letter| explain::sign(letter, lang()).into()),
            letter: letter.map(|letter| (colour_of(letter), names::cells(cells, lang()))),
        }
    };
    explain::spans(page.drawn_text()).map(span).collect()
}

/// A hint or a proof, page by page.
#[derive(Serialize, Tsify)]
pub struct PagerState {
    /// Of the page on show, if one is.
    text: Option<Vec<Span>>,
    /// From 1, or 0 while none is on show.
    number: usize,
    count: usize,
}

impl From<&Pager> for PagerState {
    fn from(pager: &Pager) -> Self {
        let (number, count) = pager.progress();
        Self { text: pager.page().map(spans), number, count }
    }
}
