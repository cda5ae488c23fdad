//! The cells of a lattice, each looked at when it is first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use saolei_core::Side;

use crate::ink::Ink;
use crate::lattice::Lattice;
use crate::network::{Chances, Sign, classify};
use crate::patch::Patch;
use crate::picture::{Area, Picture};

/// Marks whose shapes differ by less are read alike. A bold 3 and 8 differ by about 0.1.
const SAME_MARK: f32 = 0.02;

/// A column and a row of the lattice.
pub(crate) type Place = [i32; 2];

/// The next place towards `side`.
pub(crate) fn beside([x, y]: Place, side: Side) -> Place {
    match side {
        Side::Top => [x, y - 1],
        Side::Right => [x + 1, y],
        Side::Bottom => [x, y + 1],
        Side::Left => [x - 1, y],
    }
}

/// A rectangle of places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Block {
    /// In reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| [x, y]))
    }

    pub fn contains(&self, [x, y]: Place) -> bool {
        self.columns.contains(&x) && self.rows.contains(&y)
    }

    /// The row or column just beyond `side`.
    pub fn beyond(&self, side: Side) -> Self {
        let Self { columns, rows } = self.clone();
        match side {
            Side::Top => Self { columns, rows: rows.start - 1..rows.start },
            Side::Right => Self { columns: columns.end..columns.end + 1, rows },
            Side::Bottom => Self { columns, rows: rows.end..rows.end + 1 },
            Side::Left => Self { columns: columns.start - 1..columns.start, rows },
        }
    }

    /// The smallest block that holds both.
    pub fn join(&self, other: &Self) -> Self {
        let join = |a: &Range<i32>, b: &Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: join(&self.columns, &other.columns), rows: join(&self.rows, &other.rows) }
    }
}

impl From<Place> for Block {
    fn from([x, y]: Place) -> Self {
        Self { columns: x..x + 1, rows: y..y + 1 }
    }
}

/// How one cell looks.
pub(crate) struct Look {
    pub patch: Patch,
    /// `None` if nothing is drawn in it.
    pub ink: Option<Box<Ink>>,
    pub chances: Chances,
}

impl Look {
    /// Whether it clearly shows a number that a board can have.
    pub fn is_number(&self) -> bool {
        matches!(self.chances.best(), (Sign::Digit(1..=8), 0.8..))
    }
}

pub(crate) struct Cells<'a> {
    picture: &'a Picture,
    lattice: Lattice,
    looks: RefCell<HashMap<Place, Rc<Look>>>,
    /// Many programs draw equal cells alike to the pixel, and those then share one look.
    latest: RefCell<Vec<Rc<Look>>>,
    /// Those that the network was sure of. It need not see their like again.
    classified: RefCell<Vec<Rc<Look>>>,
}

impl<'a> Cells<'a> {
    pub fn new(picture: &'a Picture, lattice: Lattice) -> Self {
        Self {
            picture,
            lattice,
            looks: RefCell::default(),
            latest: RefCell::default(),
            classified: RefCell::default(),
        }
    }

    pub fn area(&self, block: &Block) -> Area {
        let [across, down] = self.lattice;
        Area {
            left: across.at(block.columns.start),
            top: down.at(block.rows.start),
            width: across.pitch * block.columns.len() as f32,
            height: down.pitch * block.rows.len() as f32,
        }
    }

    pub fn block(&self, area: Area) -> Block {
        let [across, down] = self.lattice;
        Block {
            columns: across.nearest(area.left)..across.nearest(area.left + area.width),
            rows: down.nearest(area.top)..down.nearest(area.top + area.height),
        }
    }

    /// The share of a cell's width or height that lies in the picture, whichever is less.
    pub fn shown(&self, place: Place) -> f32 {
        let Area { left, top, width, height } = self.area(&place.into());
        let share = |from: f32, length: f32, end: usize| {
            ((from + length).min(end as f32) - from.max(0.0)) / length
        };
        share(left, width, self.picture.width()).min(share(top, height, self.picture.height()))
    }

    /// Whether enough of a cell is in the picture to read it.
    pub fn is_shown(&self, place: Place) -> bool {
        self.shown(place) > 0.78
    }

    pub fn look(&self, place: Place) -> Rc<Look> {
        let mut looks = self.looks.borrow_mut();
        looks.entry(place).or_insert_with(|| self.look_anew(place)).clone()
    }

    fn look_anew(&self, place: Place) -> Rc<Look> {
        let patch = Patch::cut(self.picture, self.area(&place.into()));
        let mut latest = self.latest.borrow_mut();
        if let Some(same) = latest.iter().rev().take(32).find(|it| it.patch.distance(&patch) < 0.5)
        {
            return same.clone();
        }
        let ink = (!patch.is_flat()).then(|| Box::new(Ink::of(&patch)));
        let (mut classified, mut is_classified) = (self.classified.borrow_mut(), false);
        let chances = match &ink {
            None => Chances::certain(Sign::Blank),
            Some(_) if patch.is_striped() => Chances::certain(Sign::Other),
            Some(ink) => {
                let is_same_mark = |other: &&Rc<Look>| {
                    other.ink.as_ref().is_some_and(|other| other.distance(ink) < SAME_MARK)
                        && other.patch.distance(&patch) < 0.3 * other.patch.contrast()
                };
                let known =
                    classified.iter().rev().take(48).find(is_same_mark).map(|it| it.chances);
                is_classified = known.is_none();
                known.unwrap_or_else(|| classify(ink))
            }
        };
        let look = Rc::new(Look { patch, ink, chances });
        latest.push(look.clone());
        classified.extend((is_classified && chances.best().1 > 0.99).then(|| look.clone()));
        look
    }
}
