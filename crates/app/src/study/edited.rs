//! The position in the editor, with what is known of where it came from.

use saolei_core::{Cell, Extent, Position, Tile, View};
use saolei_formats::Found;
use saolei_vision::Reading;
use serde::{Deserialize, Serialize};

use crate::text::{Lang, positions, t};

/// The picture that a position was read from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// The front end's name for the picture.
    pub id: u32,
    /// The left, top, width and height of the cells, in its pixels.
    pub area: [f32; 4],
    /// For each cell, a number that it shares with those that look like it.
    pub groups: Vec<usize>,
    /// The total is the picture's counter plus the flags, so it follows a flag that is mended.
    pub has_counter: bool,
    /// The picture is of a lost game.
    pub is_lost: bool,
    /// The cells that the player has changed, so that the picture no longer shows what they are.
    pub mended: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edited {
    /// An unsure cell has the best guess here.
    pub position: Position,
    /// The cells that may have been misread, in reading order.
    pub unsure: Vec<Cell>,
    pub source: Option<Source>,
    /// What was assumed in reading a text, in words.
    pub assumed: Vec<String>,
}

impl From<Position> for Edited {
    fn from(position: Position) -> Self {
        Self { position, unsure: Vec::new(), source: None, assumed: Vec::new() }
    }
}

impl From<View> for Edited {
    fn from(view: View) -> Self {
        Position::from(view).into()
    }
}

impl Edited {
    pub fn from_text(found: Found, lang: Lang) -> Self {
        let assumed = found.assumed.iter().map(|it| positions::assumption(it, lang)).collect();
        Self { assumed, ..found.position.into() }
    }

    /// `id` is the front end's name for the picture.
    pub fn from_picture(reading: Reading, id: u32) -> Self {
        let Reading { position, unsure, groups, is_lost, area, .. } = reading;
        let (area, has_counter) =
            ([area.left, area.top, area.width, area.height], position.mines().is_some());
        let source = Source { id, area, groups, has_counter, is_lost, mended: Vec::new() };
        Self { unsure, source: Some(source), ..position.into() }
    }

    /// What the player should know of how the position was read.
    pub fn remarks(&self, lang: Lang) -> Vec<String> {
        let lost = self.source.as_ref().filter(|it| it.is_lost).map(|_| t!(lang, "picture-lost"));
        lost.into_iter().chain(self.assumed.iter().cloned()).collect()
    }

    /// What the solver is asked about. An unsure cell is closed in it, so doubt can only lose
    /// conclusions.
    pub fn sure(&self) -> Position {
        let mut sure = self.position.clone();
        self.unsure.iter().for_each(|&cell| sure.set(cell, Tile::BLANK));
        sure
    }

    /// `cell`, and the cells of its picture that look like it and were read like it.
    pub fn alike(&self, cell: Cell) -> Vec<Cell> {
        let (view, size) = (self.position.shown(), self.position.size());
        let look =
            |cell| Some((self.source.as_ref()?.groups.get(size.index(cell))?, view.tile(cell)?));
        let is_alike =
            |&other: &Cell| other == cell || look(cell).is_some_and(|own| look(other) == Some(own));
        size.cells().filter(is_alike).collect()
    }

    /// The cells that change when `cell` is mended to `tile`. A closed cell that gets a number or a
    /// flag changes alone, since the player has most likely just played it.
    pub(super) fn mended_with(&self, cell: Cell, tile: Tile) -> Vec<Cell> {
        let is_closed =
            self.position.shown().tile(cell) == Some(Tile::BLANK) && !self.unsure.contains(&cell);
        if is_closed && tile != Tile::Open(0) { vec![cell] } else { self.alike(cell) }
    }

    /// The same with `tile` in each of `cells`, which are in reading order and are then sure.
    pub(super) fn painted(&self, cells: &[Cell], tile: Tile) -> Self {
        let mut position = self.position.clone();
        cells.iter().for_each(|&cell| position.set(cell, tile));
        if self.source.as_ref().is_some_and(|source| source.has_counter) {
            let total = self.position.shown().mines_left() + position.shown().flags() as i64;
            let with_total = |total| position.with_extent(Extent::Total(total)).ok();
            position = total.try_into().ok().and_then(with_total).unwrap_or(position);
        }
        let mut source = self.source.clone();
        if let Some(Source { mended, .. }) = &mut source {
            mended.retain(|cell| cells.binary_search(cell).is_err());
            mended.extend(cells);
        }
        let unsure = self.unsure.iter().copied().filter(|cell| cells.binary_search(cell).is_err());
        Self { unsure: unsure.collect(), source, ..position.into() }
    }

    /// The same cells with another size or extent. The picture stays if it still fits.
    pub fn replaced(&self, position: Position) -> Self {
        if position.size() != self.position.size() {
            let mut position = position;
            self.unsure.iter().for_each(|&cell| position.set(cell, Tile::BLANK));
            return position.into();
        }
        let has_same_total = position.mines() == self.position.mines();
        let source = self
            .source
            .clone()
            .map(|it| Source { has_counter: it.has_counter && has_same_total, ..it });
        Self { position, source, ..self.clone() }
    }
}
