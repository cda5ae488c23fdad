//! A position in plain characters, with what a page shows on it.

use std::io::{self, Write};

use saolei_app::board::{self, Content, Region};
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

/// With a `part`, only that and the cells around it.
pub fn print_part(out: &mut impl Write, view: &View, part: Option<&Region>) -> io::Result<()> {
    print_page(out, (view, part), None, FOR_LINE_MODE)
}

fn print_page(
    out: &mut impl Write,
    (view, part): (&View, Option<&Region>),
    page: Option<&HintPage>,
    signs: Signs,
) -> io::Result<()> {
    let least = if page.is_some_and(|page| !page.wins.is_empty()) { 4 } else { 2 };
    let shown = part.map_or(Region::whole(view.size()), |part| part.with_border(view.size()));
    super::part_of_grid(out, &shown, least, |out, cell, pitch| {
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
    (view, part): (&View, Option<&Region>),
    pages: &[HintPage],
    signs: Signs,
) -> io::Result<()> {
    let mut shown = (&[][..], &[][..]);
    for page in pages {
        let shows = (&page.layout[..], &page.wins[..]);
        if std::mem::replace(&mut shown, shows) != shows && shows != (&[], &[]) {
            writeln!(out)?;
            print_page(out, (view, part), Some(page), signs)?;
        }
        writeln!(out, "{}", page.text)?;
    }
    Ok(())
}
