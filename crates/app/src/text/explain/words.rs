//! Names for cells and numbers, and lists of them.

use saolei_core::{Cell, Tile, View};
use unicode_width::UnicodeWidthStr;

use crate::text::names::cell;
use crate::text::{Lang, t};

/// The most that a page takes, in terminal columns.
pub const PAGE_COLUMNS: usize = 220;

pub fn fits(text: &str) -> bool {
    text.width() <= PAGE_COLUMNS
}

/// A language, a position, and how many items a list may name before its last.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub lang: Lang,
    pub view: &'a View,
    longest_list: usize,
}

impl<'a> Words<'a> {
    /// For text without a limit, where nothing is highlighted.
    pub fn unlimited(view: &'a View, lang: Lang) -> Self {
        Self { lang, view, longest_list: 8 }
    }

    /// For a page.
    pub fn for_page(view: &'a View, lang: Lang) -> Self {
        Self { lang, view, longest_list: 5 }
    }

    /// What `write` gives with the longest lists that let it fit on a page.
    pub fn fitted(view: &'a View, lang: Lang, write: impl Fn(Self) -> String) -> String {
        let with = |longest_list| write(Self { lang, view, longest_list });
        (2..=5).rev().map(with).find(|text| fits(text)).unwrap_or_else(|| with(1))
    }

    /// "(1,2), (1,3) and (1,4)"
    pub fn cells(self, cells: &[Cell]) -> String {
        self.list(cells, cell, Kind::Cells, Link::And)
    }

    /// "(1,2), (1,3) or (1,4)"
    pub fn any_cell(self, cells: &[Cell]) -> String {
        self.list(cells, cell, Kind::Cells, Link::Or)
    }

    /// "the 2 at (1,3)"
    pub fn clue(self, at: Cell) -> String {
        let number = match self.view.tile(at) {
            Some(Tile::Open(number)) => number,
            _ => 0,
        };
        t!(self.lang, "hint-clue", number = number, cell = cell(at))
    }

    pub fn clues(self, clues: &[Cell]) -> String {
        self.list(clues, |at| self.clue(at), Kind::Clues, Link::And)
    }

    pub fn any_clue(self, clues: &[Cell]) -> String {
        self.list(clues, |at| self.clue(at), Kind::Clues, Link::Or)
    }

    fn list(self, items: &[Cell], name: impl Fn(Cell) -> String, kind: Kind, link: Link) -> String {
        let lang = self.lang;
        let (named, rest) = items.split_at(self.longest_list.min(items.len().saturating_sub(1)));
        let names = named.iter().copied().map(&name);
        let Some(first) = names.reduce(|a, b| t!(lang, "hint-list", first = a, second = b)) else {
            return rest.iter().copied().map(name).collect();
        };
        match (rest, kind, link) {
            (&[last], _, Link::And) => t!(lang, "hint-and", first = first, second = name(last)),
            (&[last], _, Link::Or) => t!(lang, "hint-or", first = first, second = name(last)),
            (_, Kind::Cells, _) => t!(lang, "hint-more-cells", first = first, count = rest.len()),
            (_, Kind::Clues, _) => t!(lang, "hint-more-clues", first = first, count = rest.len()),
        }
    }

    /// Joins sentences, each of which may begin with a name in lower case.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let capitalised = sentences.into_iter().map(|mut sentence| {
            sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
            sentence
        });
        capitalised.collect::<Vec<_>>().join(&t!(self.lang, "hint-sentence-gap"))
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Cells,
    Clues,
}

#[derive(Clone, Copy)]
enum Link {
    And,
    Or,
}

/// A value for a Fluent selector.
pub fn yes_no(condition: bool) -> &'static str {
    if condition { "yes" } else { "no" }
}

pub fn closed_around(view: &View, cell: Cell) -> impl Iterator<Item = Cell> {
    view.size().neighbours(cell).filter(|&near| view.tile(near).is_some_and(|t| !t.is_open()))
}
