//! What each cell in sight shows. The cost follows the window, not the board.

use std::collections::HashMap;

use saolei_core::{Cell, Mark, Status, Tile};

use super::{Scene, Viewport};
use crate::report::heat;
use crate::tui::canvas::Canvas;
use crate::tui::theme::{self, Accent, Content, Look};

pub fn draw(canvas: &mut Canvas, viewport: &Viewport, scene: &Scene) {
    let accents = accents(scene);
    for cell in
        viewport.rows().flat_map(|row| viewport.columns().map(move |column| Cell::new(row, column)))
    {
        let look = Look {
            content: content(scene, cell),
            accent: accents.get(&cell).copied(),
            has_cursor: scene.cursor == Some(cell),
            is_odd: (cell.row + cell.column) % 2 == 1,
        };
        theme::paint_cell(canvas, viewport.place(cell), look);
    }
}

fn accents(scene: &Scene) -> HashMap<Cell, Accent> {
    let mut accents: HashMap<_, _> =
        scene.start.map(|cell| (cell, Accent::Start)).into_iter().collect();
    if let Some(page) = scene.page {
        for (cells, accent) in [
            (page.clues.as_slice(), Accent::Clue),
            (&page.focus, Accent::Focus),
            (&page.mines, Accent::Mine),
            (&page.safe, Accent::Safe),
            (page.guess.as_slice(), Accent::Guess),
        ] {
            accents.extend(cells.iter().map(|&cell| (cell, accent)));
        }
    }
    accents
}

fn content(scene: &Scene, cell: Cell) -> Content {
    let (game, view) = (scene.play.game(), scene.play.game().view());
    let mark = match view.tile(cell) {
        Some(Tile::Open(number)) => return Content::Number(number),
        Some(Tile::Closed(mark)) => mark,
        None => Mark::Blank,
    };
    let is_mine = || game.layout().is_some_and(|layout| layout.is_mine(cell));
    // Away from the numbers every cell has the same chance, and figures would be noise.
    let is_news = |chance: &f64| [0.0, 1.0].contains(chance) || heat::touches_number(view, cell);
    let chance = scene.odds.and_then(|odds| odds.probability(cell)).filter(is_news);
    match (game.status(), mark, chance) {
        (Status::Lost(mine), ..) if mine == cell => Content::Exploded,
        (Status::Lost(_), Mark::Flag, _) if !is_mine() => Content::WrongFlag,
        (Status::Lost(_), Mark::Blank | Mark::Question, _) if is_mine() => Content::Mine,
        (Status::Won, Mark::Blank | Mark::Question, _) => Content::Defused,
        (_, Mark::Flag, Some(0.0)) => Content::WrongFlag,
        (_, Mark::Flag, None | Some(1.0)) => Content::Flag,
        _ if scene.shows_presses && scene.play.is_pressed(cell) => Content::Pressed,
        (_, _, Some(chance)) => Content::Odds(chance),
        (_, Mark::Question, None) => Content::Question,
        (_, Mark::Blank, None) => Content::Closed,
    }
}
