//! The themes that paint cells as coloured tiles, raised while they are closed.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use saolei_app::board::{Content, Highlight};

use super::look::{Chrome, Look, odds_label};
use crate::report::heat;
use crate::tui::canvas::Canvas;
use crate::tui::style::{TRIM, on};

pub struct Palette {
    bar: u8,
    /// What shows between the tiles.
    panel: u8,
    ruler: u8,
    /// The two shades of the chessboard pattern.
    closed: [u8; 2],
    closed_edge: u8,
    open: [u8; 2],
    /// What marks a zero, so that it differs from a closed cell by more than colour.
    dot: u8,
    numbers: [u8; 8],
    flag: Tile,
    mine: Tile,
    clue: u8,
    open_cursor: u8,
}

/// A tile's face, the edge below it, and the colour of what is written on it.
#[derive(Clone, Copy)]
struct Tile {
    face: u8,
    edge: u8,
    ink: u8,
}

const fn raised(face: u8, edge: u8, ink: u8) -> Tile {
    Tile { face, edge, ink }
}

const fn flat(face: u8, ink: u8) -> Tile {
    Tile { face, edge: face, ink }
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const CURSOR: Tile = raised(220, 178, BLACK);
const SAFE: Tile = raised(77, 34, BLACK);
/// A mine that is only proved. Full red is kept for the one that went off.
const DANGER: Tile = raised(217, 174, 88);

pub const LIGHT: Palette = Palette {
    bar: 237,
    panel: 253,
    ruler: 242,
    closed: [75, 117],
    closed_edge: 32,
    open: [231, 255],
    dot: 251,
    numbers: [21, 28, 160, 18, 88, 30, BLACK, 242],
    flag: raised(153, 110, 160),
    mine: flat(250, BLACK),
    clue: 229,
    open_cursor: 222,
};

pub const DARK: Palette = Palette {
    bar: 238,
    panel: 233,
    ruler: 245,
    closed: [31, 24],
    closed_edge: 24,
    open: [236, 234],
    dot: 240,
    numbers: [75, 77, 203, 141, 173, 44, 255, 248],
    flag: raised(131, 88, WHITE),
    mine: flat(242, WHITE),
    clue: 58,
    open_cursor: 240,
};

impl Palette {
    pub fn chrome(&self) -> Chrome {
        Chrome {
            bar: on(250, self.bar),
            readout: on(203, 233).add_modifier(Modifier::BOLD),
            face: on(BLACK, CURSOR.face).add_modifier(Modifier::BOLD),
            panel: on(self.ruler, self.panel),
            flag: "⚑ ",
            has_ascii_frame: false,
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, look: Look) {
        let (tile, label) = self.appearance(look, area.width);
        let mut ink = on(tile.ink, tile.face).add_modifier(Modifier::BOLD);
        if look.highlight == Some(Highlight::Clue) {
            ink = ink.add_modifier(Modifier::UNDERLINED);
        }
        if look.is_plain_figure(area) {
            ink = ink.remove_modifier(Modifier::BOLD).add_modifier(Modifier::UNDERLINED);
        }
        if area.height == 1 {
            // One row has no room for a gap, so the chessboard pattern tells the cells apart.
            canvas.fill(area, ' ', on(tile.ink, tile.face));
            if look.has_cursor {
                canvas.put(area.x + 1, area.y, '◂', on(tile.ink, tile.face));
            }
            canvas.text(area.x, area.y, &label, ink);
        } else {
            self.paint_large(canvas, area, tile, &label, ink, look);
        }
    }

    /// The last column and the lower half of the last row are the gap, which makes the tile square.
    fn paint_large(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        tile: Tile,
        label: &str,
        ink: Style,
        look: Look,
    ) {
        let face = Rect { width: area.width - 1, height: area.height - 1, ..area };
        canvas.fill(face, ' ', on(tile.ink, tile.face));
        canvas.fill(Rect { y: face.bottom(), height: 1, ..face }, TRIM, on(tile.edge, self.panel));
        let middle = Rect { y: face.y + face.height / 2, height: 1, ..face };
        if look.has_cursor {
            let bracket = on(tile.ink, tile.face).add_modifier(Modifier::BOLD);
            canvas.put(middle.x, middle.y, '[', bracket);
            canvas.put(middle.right() - 1, middle.y, ']', bracket);
        }
        canvas.centred(middle, label, ink);
    }

    fn appearance(&self, look: Look, columns: u16) -> (Tile, String) {
        let shade = usize::from(look.is_odd && columns == 2);
        let closed = raised(self.closed[shade], self.closed_edge, self.numbers[6]);
        let (tile, label) = match (look.content, look.highlight) {
            (Content::Number(number), highlight) => {
                return self.number_appearance(number, look, shade, highlight);
            }
            (Content::Pressed, _) => return (flat(self.panel, self.ruler), "▪".into()),
            (Content::Exploded, _) => return (flat(196, WHITE), "✸".into()),
            (Content::Flag, Some(Highlight::Safe)) | (Content::WrongFlag, _) => {
                (raised(215, 172, BLACK), "✗")
            }
            (_, Some(Highlight::Start | Highlight::Safe)) => return (SAFE, "✓".into()),
            (Content::Flag, Some(Highlight::Mine)) => (DANGER, "⚑"),
            (_, Some(Highlight::Mine)) => (DANGER, "✹"),
            (_, Some(Highlight::Guess)) => return (raised(177, 128, BLACK), "%".into()),
            (_, Some(Highlight::Focus)) => (raised(183, 140, BLACK), "▪"),
            (Content::Flag, _) => (self.flag, "⚑"),
            (Content::Question, _) => (closed, "?"),
            (Content::Mine, _) => (self.mine, "✹"),
            (Content::Defused, _) => (SAFE, "✹"),
            (Content::Odds(0.0), _) => (SAFE, "✓"),
            (Content::Odds(1.0), _) => (DANGER, "✹"),
            (Content::Odds(chance), _) => {
                let tile =
                    if look.has_cursor { CURSOR } else { raised(heat::colour(chance), 248, BLACK) };
                // The cursor takes the figure's place, which the message then gives more exactly.
                let shown = !look.has_cursor || columns >= 6;
                return (tile, if shown { odds_label(chance, columns) } else { String::new() });
            }
            (Content::Win(chance), _) => {
                return (raised(152, 109, BLACK), odds_label(chance, columns));
            }
            (Content::Closed, _) => (closed, ""),
        };
        (if look.has_cursor { CURSOR } else { tile }, label.into())
    }

    fn number_appearance(
        &self,
        number: u8,
        look: Look,
        shade: usize,
        highlight: Option<Highlight>,
    ) -> (Tile, String) {
        let face = match highlight {
            _ if look.has_cursor => self.open_cursor,
            Some(_) => self.clue,
            None => self.open[shade],
        };
        match usize::from(number).checked_sub(1) {
            Some(index) => (flat(face, self.numbers[index]), number.to_string()),
            None if highlight.is_some() || look.has_cursor => {
                (flat(face, self.numbers[6]), "⋅".into())
            }
            None => (flat(face, self.dot), "⋅".into()),
        }
    }
}
