//! The themes that paint closed cells as coloured tiles, standing on open ground.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use saolei_app::board::{Content, HEAT_LEVELS, Highlight, heat_level};

use saolei_app::text::explain::Sign;

use super::large::{self, Picture};
use super::look::{Chrome, Look, Tint, odds_label};
use super::signs;
use crate::report::heat;
use crate::tui::canvas::Canvas;
use crate::tui::style::on;

pub struct Palette {
    bar: u8,
    /// Behind the open cells, and between the tiles.
    ground: u8,
    /// Around cells of one row, which have no gaps.
    border: u8,
    ruler: u8,
    /// The two shades of the chessboard pattern.
    closed: [u8; 2],
    closed_edge: u8,
    /// What marks a zero, so that it differs from a closed cell by more than colour.
    dot: u8,
    numbers: [u8; 8],
    flag: Tile,
    mine: Tile,
    pressed: u8,
    clue: u8,
    open_cursor: u8,
    /// The result card, and the text on it.
    card: u8,
    text: u8,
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
const CURSOR: Tile = raised(221, 179, BLACK);
const SAFE: Tile = raised(115, 72, BLACK);
/// A mine that is only proved. Full red is kept for the one that went off.
const DANGER: Tile = raised(210, 167, 52);

/// A heat map for the smallest cells, where no gap parts a figure from the number beside it.
const STRONG_HEAT: [u8; HEAT_LEVELS] = [77, 114, 185, 220, 214, 209, 203];

pub const LIGHT: Palette = Palette {
    bar: 237,
    ground: WHITE,
    border: 254,
    ruler: 243,
    closed: [111, 153],
    closed_edge: 68,
    dot: 251,
    numbers: [26, 28, 160, 55, 88, 30, BLACK, 242],
    flag: raised(224, 181, 160),
    mine: flat(252, BLACK),
    pressed: 254,
    clue: 229,
    open_cursor: 222,
    card: 255,
    text: 235,
};

pub const DARK: Palette = Palette {
    bar: 237,
    ground: 234,
    border: 235,
    ruler: 245,
    closed: [67, 68],
    closed_edge: 24,
    dot: 239,
    numbers: [75, 78, 203, 141, 173, 44, 255, 248],
    flag: raised(131, 95, WHITE),
    mine: flat(240, WHITE),
    pressed: 237,
    clue: 58,
    open_cursor: 240,
    card: 236,
    text: 254,
};

impl Palette {
    pub fn chrome(&self, cell_rows: u16) -> Chrome {
        Chrome {
            bar: on(252, self.bar),
            readout: on(203, 233).add_modifier(Modifier::BOLD),
            face: on(BLACK, CURSOR.face).add_modifier(Modifier::BOLD),
            panel: on(self.ruler, if cell_rows == 1 { self.border } else { self.ground }),
            card: on(self.text, self.card),
            flag: "⚑ ",
            has_ascii_frame: false,
        }
    }

    pub(super) fn tint(&self, tint: Tint) -> u8 {
        match tint {
            Tint::Covered => self.closed[1],
            Tint::Blast => 202,
            Tint::Embers => 216,
            Tint::Cheer => self.open_cursor,
        }
    }

    /// The gaps between tiles are left as they are, in the colour of the panel.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, look: Look) {
        let (mut tile, mut label) = self.appearance(look, area);
        if let Some(sign) = look.sign {
            // The label may leave no room for the cursor's brackets.
            let colour = signs::colour(sign);
            tile = if look.has_cursor { flat(238, colour) } else { flat(colour, BLACK) };
            label = signs::label(look, sign, area.width, canvas.theme);
        }
        let mut ink = on(tile.ink, tile.face).add_modifier(Modifier::BOLD);
        if look.highlight == Some(Highlight::Clue) && look.sign.is_none() {
            ink = ink.add_modifier(Modifier::UNDERLINED);
        }
        if look.is_reversed_figure(area) {
            ink = on(tile.face, 237).add_modifier(Modifier::BOLD);
        }
        let face = Rect { width: area.width - u16::from(area.height > 1), ..area };
        let picture = picture(look, &label, area.height);
        if picture.is_some() && area.height == 3 {
            tile = self.behind_picture(look, tile);
        }
        let middle = self.paint_tile(canvas, face, tile);
        let plain = on(tile.ink, tile.face);
        if look.has_cursor && (picture.is_none() || area.height > 3) {
            let (left, right) = if area.width == 2 { (' ', '◂') } else { ('[', ']') };
            canvas.put(middle.x, middle.y, left, plain);
            canvas.put(middle.right() - 1, middle.y, right, plain);
        }
        let Some(picture) = picture else {
            canvas.centred(middle, &label, ink);
            return;
        };
        if !picture.fits_tile(area.height) {
            canvas.fill(face, ' ', plain);
        }
        let at = Position::new(face.x + (face.width - 5) / 2, middle.y - 1);
        picture.draw(canvas, at, plain);
        if let Some(sign) = look.sign {
            match sign {
                Sign::Round(_) | Sign::Square(_) => {
                    let [open, close] = sign.brackets();
                    canvas.put(at.x.saturating_sub(1), at.y + 1, open, ink);
                    canvas.put(at.x + large::WIDTH, at.y + 1, close, ink);
                }
                _ => canvas.put(at.x + large::WIDTH, at.y + 2, sign.symbol(false), ink),
            }
        }
    }

    /// In three rows a picture leaves no room for an edge, and a mine none for a gap either.
    fn behind_picture(&self, look: Look, tile: Tile) -> Tile {
        match look.content {
            Content::Mine if !look.has_cursor && look.highlight.is_none() => {
                flat(self.ground, self.text)
            }
            _ => flat(tile.face, tile.ink),
        }
    }

    /// Returns the row for the label. A large tile leaves half a row free, which makes it square.
    fn paint_tile(&self, canvas: &mut Canvas, area: Rect, tile: Tile) -> Rect {
        let row = |index: u16| Rect { y: area.y + index, height: 1, ..area };
        let middle = row((area.height - 1) / 2);
        let body =
            if area.height < 3 { middle } else { Rect { height: area.height - 2, ..row(1) } };
        canvas.fill(body, ' ', on(tile.ink, tile.face));
        let mut band = |index, symbol, style: Style| {
            row(index).positions().for_each(|at| canvas.graphic(at.x, at.y, symbol, style));
        };
        match area.height {
            _ if tile.face == self.ground => {}
            2 => band(1, '▀', on(tile.edge, self.ground)),
            rows @ 3.. => {
                band(0, '▄', on(tile.face, self.ground));
                band(rows - 1, '▂', on(tile.edge, tile.face));
            }
            _ => {}
        }
        middle
    }

    fn appearance(&self, look: Look, area: Rect) -> (Tile, String) {
        // One row has no room for a gap, so a chessboard pattern tells the cells apart.
        let shade = usize::from(look.is_odd && area.height == 1);
        let closed = raised(self.closed[shade], self.closed_edge, self.numbers[6]);
        let (tile, label) = match (look.content, look.highlight) {
            (Content::Number(number), _) => return self.number_appearance(number, look),
            (Content::Pressed, _) => return (flat(self.pressed, self.ruler), "▪".into()),
            (Content::Exploded, _) => return (flat(196, WHITE), "✸".into()),
            (Content::Flag | Content::UnprovedFlag(_), Some(Highlight::Safe))
            | (Content::WrongFlag, _) => (raised(215, 172, BLACK), "✗"),
            (_, Some(Highlight::Start | Highlight::Safe)) => return (SAFE, "✓".into()),
            (Content::Flag, Some(Highlight::Mine)) => (DANGER, "⚑"),
            (_, Some(Highlight::Mine)) => (DANGER, "✹"),
            (_, Some(Highlight::Guess)) => return (raised(177, 134, BLACK), "%".into()),
            (_, Some(Highlight::Focus)) => (raised(183, 140, BLACK), "▪"),
            (Content::Flag, _) => (self.flag, "⚑"),
            (Content::UnprovedFlag(chance), _) => (flat(heat::colour(chance), BLACK), "⚑"),
            (Content::Question, _) => (closed, "?"),
            (Content::Mine, _) => (self.mine, "✹"),
            (Content::Defused, _) => (Tile { ink: 22, ..SAFE }, "⚑"),
            (Content::Odds(0.0), _) => (SAFE, "✓"),
            (Content::Odds(1.0), _) => (DANGER, "✹"),
            // The cursor takes the figure's place, which the message then gives more exactly.
            (Content::Odds(_), _) if look.has_cursor && area.width < 6 => (CURSOR, ""),
            (Content::Odds(chance), _) if area.width == 2 => {
                let tile = flat(STRONG_HEAT[heat_level(chance)], BLACK);
                return (tile, odds_label(chance, area.width));
            }
            (Content::Odds(chance), _) => {
                let tile = if look.has_cursor { CURSOR } else { flat(heat::colour(chance), BLACK) };
                return (tile, odds_label(chance, area.width));
            }
            (Content::Win(chance), _) => {
                let tile = flat(152, BLACK);
                return (tile, odds_label(chance, area.width));
            }
            (Content::Closed, _) => (closed, ""),
        };
        (if look.has_cursor { CURSOR } else { tile }, label.into())
    }

    fn number_appearance(&self, number: u8, look: Look) -> (Tile, String) {
        let face = match look.highlight {
            _ if look.has_cursor => self.open_cursor,
            Some(_) => self.clue,
            None => self.ground,
        };
        match usize::from(number).checked_sub(1) {
            Some(index) => (flat(face, self.numbers[index]), number.to_string()),
            None if face == self.ground => (flat(face, self.dot), "⋅".into()),
            None => (flat(face, self.numbers[6]), "⋅".into()),
        }
    }
}

fn picture(look: Look, label: &str, rows: u16) -> Option<Picture> {
    match (look.content, label) {
        _ if rows < 3 => None,
        (Content::Number(number), _) => large::clue(number),
        _ if look.sign.is_some() => None,
        (_, "⚑") => Some(if rows > 3 { large::FLAG } else { large::SMALL_FLAG }),
        (Content::Mine | Content::Exploded, "✹" | "✸") => Some(large::MINE),
        // These cells must still look closed, so they need room for a tile around the picture.
        (_, "✹") if rows > 3 => Some(large::MINE),
        (_, "✓") if rows > 3 => Some(large::TICK),
        (_, "✗") if rows > 3 => Some(large::CROSS),
        _ => None,
    }
}
