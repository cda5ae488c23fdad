//! Whole screenshots: a game under way, in a window, among other things.

use image::RgbImage;
use saolei_core::{Cell, Game, Layout, Mark, Move, Size, Tile, View};

use crate::canvas::{Canvas, Shape};
use crate::fonts;
use crate::random::Random;
use crate::skin::{Face, Skin};

/// A picture, and where its board lies.
pub struct Screenshot {
    /// The pixels.
    pub picture: RgbImage,
    /// The board's upper left corner, in pixels.
    pub corner: (f32, f32),
    /// The side of a cell, in pixels.
    pub side: f32,
}

/// A game that is part way through, with some of its mines flagged.
pub fn position(size: Size, random: &mut Random) -> View {
    let density = random.range(0.13, 0.2);
    let mines: Vec<bool> = size.cells().map(|_| random.chance(density)).collect();
    let layout = Layout::from_fn(size, |cell| mines[size.index(cell)]).expect("some cell is safe");
    let mut game = Game::new(layout.clone());
    let (height, width) = (usize::from(size.height()), usize::from(size.width()));
    let middle = Cell::new(random.0.below(height) as u16, random.0.below(width) as u16);
    let reach = random.range(0.45, 0.7) * width.max(height) as f32;
    let mut cells: Vec<_> =
        size.cells().filter(|&it| f32::from(it.distance(middle)) < reach).collect();
    cells.sort_by_key(|&cell| layout.is_mine(cell));
    for cell in cells {
        match layout.is_mine(cell) {
            true if random.chance(0.6) => game.apply(Move::Mark(cell, Mark::Flag)),
            false if random.chance(0.9) => game.apply(Move::Open(cell)),
            _ => false,
        };
    }
    game.view().clone()
}

/// Draws `view` in a random skin and window. `status` is written above the board.
pub fn screenshot(view: &View, status: &str, random: &mut Random) -> Screenshot {
    let (skin, side) = (Skin::random(random), random.range(18.0, 44.0));
    let (width, height) = (f32::from(view.size().width()), f32::from(view.size().height()));
    let corner = (random.range(30.0, 300.0), random.range(30.0, 150.0) + 2.0 * side);
    let right = corner.0 + width * side + random.range(30.0, 300.0);
    let bottom = corner.1 + height * side + random.range(30.0, 150.0);
    let (desktop, window) = (random.colour(), random.colour());
    let mut canvas = Canvas::new(right as u32, bottom as u32, desktop);
    let font = fonts::text_font(random);
    for line in 0..random.0.below(25) {
        let text = format!("Line {line} of a page, open since {}", random.0.below(100_000));
        canvas.go_to((8.0, 20.0 * (line + 1) as f32), (13.0, 13.0));
        canvas.fill(&fonts::outline(font, &text), random.colour_unlike(desktop, 60.0));
    }
    canvas.go_to(corner, (side, side));
    let frame = random.range(0.2, 0.7);
    canvas.fill(&Shape::rectangle(-frame, -1.7 - frame, width + frame, height + frame), window);
    canvas.fill_sharp(&Shape::rectangle(0.0, 0.0, width, height), skin.backing);
    canvas.go_to((corner.0, corner.1 - 0.7 * side), (0.7 * side, 0.7 * side));
    canvas.fill(&fonts::outline(font, status), random.colour_unlike(window, 100.0));
    for (cell, tile) in view.size().cells().zip(view.tiles()) {
        let face = match *tile {
            Tile::Open(0) => Face::Empty,
            Tile::Open(number) => Face::Digit(number),
            Tile::FLAG => Face::Flag,
            Tile::Closed(_) => Face::Closed,
        };
        let (x, y) = (f32::from(cell.column) * side, f32::from(cell.row) * side);
        canvas.go_to((corner.0 + x, corner.1 + y), (side, side));
        skin.draw_cell(&mut canvas, face, (cell.row + cell.column) % 2 == 1, random);
    }
    Screenshot { picture: canvas.finish(), corner, side }
}
