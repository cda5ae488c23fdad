//! A position in plain characters, with what a page shows on it.

use std::io::{self, Write};

use saolei_app::board::{self, Content};
use saolei_app::text::explain::HintPage;
use saolei_app::text::numbers;
use saolei_core::{Tile, View};

/// The signs for a closed cell and for a mine.
#[derive(Clone, Copy)]
pub struct Signs {
    closed: char,
    mine: char,
}

pub const FOR_LINE_MODE: Signs = Signs { closed: '*', mine: 'X' };
/// As `analyze` and `hint` have them elsewhere.
pub const FOR_ANALYSIS: Signs = Signs { closed: '#', mine: '*' };

pub fn print(out: &mut impl Write, view: &View) -> io::Result<()> {
    print_page(out, view, None, FOR_LINE_MODE)
}

fn print_page(
    out: &mut impl Write,
    view: &View,
    page: Option<&HintPage>,
    signs: Signs,
) -> io::Result<()> {
    let least = if page.is_some_and(|page| !page.wins.is_empty()) { 4 } else { 2 };
    super::grid(out, view.size(), least, |out, cell, pitch| {
        let is_flagged = view.tile(cell) == Some(Tile::FLAG);
        let label =
            match (view.tile(cell), page.and_then(|p| board::page_content(p, cell, is_flagged))) {
                (Some(Tile::Open(number)), _) => number.to_string(),
                (_, Some(Content::Win(chance))) => numbers::cell_chance(chance),
                (_, Some(Content::Mine)) => signs.mine.into(),
                (_, Some(Content::Flag)) | (Some(Tile::FLAG), None) => "F".into(),
                _ => signs.closed.into(),
            };
        write!(out, "{label:>pitch$}")
    })
}

/// Each page's text, after the board if the page has something new to show on it.
pub fn print_pages(
    out: &mut impl Write,
    view: &View,
    pages: &[HintPage],
    signs: Signs,
) -> io::Result<()> {
    let mut shown = (&[][..], &[][..]);
    for page in pages {
        let shows = (&page.layout[..], &page.wins[..]);
        if std::mem::replace(&mut shown, shows) != shows && shows != (&[], &[]) {
            writeln!(out)?;
            print_page(out, view, Some(page), signs)?;
        }
        writeln!(out, "{}", page.text)?;
    }
    Ok(())
}
