//! A board's cells as they have been named so far.

use std::rc::Rc;

use saolei_core::{Cell, Position, Sides, Size, Tile};

use crate::cells::Look;
use crate::network::{Chances, SIGNS, Sign};
use crate::patch::Patch;
use crate::picture::{Rgb, difference};

/// A sign is taken as sure from this chance up.
const SURE: f32 = 0.85;
/// Marks whose shapes differ by less are the same mark.
const SAME_SHAPE: f32 = 0.06;

/// Marks whose shapes differ by more are not the same mark.
const OTHER_SHAPE: f32 = 0.25;
/// A mark that is no stronger than this may be none.
const FAINT: u32 = 50;

pub(crate) struct Named {
    pub look: Rc<Look>,
    /// Its own chances, blended with those of its group.
    pub chances: Chances,
    pub sign: Sign,
    pub tile: Tile,
    pub is_sure: bool,
    /// Cells that look alike have the same number here.
    pub group: usize,
}

impl Named {
    /// Whether it is either closed and unmarked, or a 0. A 0 that is printed is among these, since
    /// some skins draw a ring on a closed cell.
    pub fn is_blank(&self) -> bool {
        matches!(self.sign, Sign::Blank | Sign::Digit(0))
    }

    pub fn name(&mut self, sign: Sign) {
        self.sign = sign;
        self.tile = match sign {
            Sign::Digit(number @ 1..=8) => Tile::Open(number),
            Sign::Flag | Sign::WrongFlag => Tile::FLAG,
            _ => Tile::BLANK,
        };
    }
}

pub(crate) struct Draft {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<Named>,
}

impl Draft {
    /// Groups the cells by their looks, and names each by its mark. Blank ones are left closed.
    pub fn new(size: Size, looks: Vec<Rc<Look>>) -> Self {
        let groups = groups(&looks);
        let mut sums = vec![([0.0; SIGNS], 0.0); looks.len()];
        for (look, &group) in looks.iter().zip(&groups) {
            let (sum, count) = &mut sums[group];
            sum.iter_mut().zip(look.chances.0).for_each(|(sum, chance)| *sum += chance);
            *count += 1.0;
        }
        // A bold 1 on a base looks like the classic flag. Nearly every board has 1s, so marks that
        // could be either are 1s if they are most of what could be a 1 at all.
        let is_torn = |it: &Chances| {
            it.of(Sign::Digit(1)) > 0.1 && it.of(Sign::Digit(1)) + it.of(Sign::Flag) > 0.97
        };
        let ones = || looks.iter().filter(|look| is_torn(&look.chances));
        let clear = ones().filter(|look| look.chances.of(Sign::Digit(1)) > 0.99).count();
        let torn_are_ones = ones().count() >= 4 && 4 * clear < ones().count();
        let name = |(look, group): (Rc<Look>, usize)| {
            let (sum, count) = sums[group];
            let mut chances =
                Chances(std::array::from_fn(|at| 0.3 * look.chances.0[at] + 0.7 * sum[at] / count));
            if torn_are_ones && is_torn(&chances) {
                chances.0[Sign::Digit(1).index()] +=
                    std::mem::take(&mut chances.0[Sign::Flag.index()]);
            }
            let (sign, chance) = chances.best();
            let closed: f32 =
                [Sign::Blank, Sign::Mine, Sign::Question].map(|it| chances.of(it)).iter().sum();
            let is_sure = match sign {
                Sign::Digit(9) | Sign::Other => false,
                Sign::Blank | Sign::Mine | Sign::Question => closed >= 0.6,
                Sign::Flag | Sign::WrongFlag => {
                    chances.of(Sign::Flag) + chances.of(Sign::WrongFlag) >= 0.7
                }
                Sign::Digit(_) => chance >= SURE,
            };
            let mut named = Named { look, chances, sign, tile: Tile::BLANK, is_sure, group };
            named.name(sign);
            named
        };
        let mut draft = Self { size, cells: looks.into_iter().zip(groups).map(name).collect() };
        let numbers = || draft.cells.iter().filter(|it| it.tile.is_open()).map(|it| &it.look.patch);
        let weak = numbers().map(Patch::strength).max().unwrap_or(0) / 4;
        let open: Vec<Rgb> =
            numbers().filter(|it| it.strength() > weak.max(FAINT)).map(|it| it.ground).collect();
        // Compression leaves traces of other marks. A number that is only dimmed has an open cell's colour.
        let is_trace = |Named { look, chances, .. }: &Named| {
            look.ink.is_some()
                && look.patch.strength()
                    <= if chances.best().1 > 0.97 { FAINT } else { weak.max(FAINT) }
                && !open.is_empty()
                && open.iter().all(|&it| difference(it, look.patch.ground) > 40)
        };
        for cell in Vec::from_iter(
            size.cells().filter(|&cell| is_trace(draft.at(cell)) || draft.is_texture(cell)),
        ) {
            draft.at_mut(cell).name(Sign::Blank);
            draft.at_mut(cell).is_sure = true;
        }
        for cell in Vec::from_iter(size.cells().filter(|&cell| draft.is_odd_one_out(cell))) {
            draft.at_mut(cell).is_sure = false;
        }
        draft
    }

    /// Whether a number or a flag looks like none of the others with its sign. It may be a pointer.
    fn is_odd_one_out(&self, cell: Cell) -> bool {
        let named = self.at(cell);
        let Some(ink) = named.look.ink.as_ref().filter(|_| named.tile != Tile::BLANK) else {
            return false;
        };
        let others =
            self.cells.iter().filter(|it| it.sign == named.sign && !std::ptr::eq(*it, named));
        let mut others = others.filter_map(|it| it.look.ink.as_ref());
        named.sign != Sign::WrongFlag
            && others.clone().nth(1).is_some()
            && others.all(|it| it.distance(ink) > OTHER_SHAPE)
    }

    /// Whether a cell's strange mark is only how the skin draws a cell, as those around it show.
    fn is_texture(&self, cell: Cell) -> bool {
        let Named { look, sign, is_sure, tile, .. } = self.at(cell);
        let is_alike = |&other: &Cell| {
            self.at(other).look.patch.distance(&look.patch) < 0.5 * look.patch.contrast() + 6.0
        };
        (*sign == Sign::Question || (!is_sure && *tile == Tile::BLANK && *sign != Sign::Digit(0)))
            && self.size.neighbours(cell).filter(is_alike).count() >= 2
    }

    pub fn at(&self, cell: Cell) -> &Named {
        &self.cells[self.size.index(cell)]
    }

    pub fn at_mut(&mut self, cell: Cell) -> &mut Named {
        &mut self.cells[self.size.index(cell)]
    }

    /// The position in which every unsure cell is closed.
    pub fn sure_position(&self, cut: Sides) -> Position {
        let mut position = Position::new(self.size);
        for (cell, named) in self.size.cells().zip(&self.cells).filter(|(_, it)| it.is_sure) {
            position.set(cell, named.tile);
        }
        position.cut_at(cut)
    }
}

/// For each cell, the first one that looks like it.
fn groups(looks: &[Rc<Look>]) -> Vec<usize> {
    const MOST_GROUPS: usize = 300;
    let mut firsts: Vec<usize> = Vec::new();
    let group = |(at, look): (usize, &Rc<Look>)| {
        let is_alike = |other: &Rc<Look>| match (&look.ink, &other.ink) {
            _ if Rc::ptr_eq(look, other) => true,
            _ if difference(look.patch.ground, other.patch.ground) > 60 => false,
            (Some(a), Some(b)) => a.distance(b) < SAME_SHAPE,
            (None, None) => look.patch.distance(&other.patch) < 30.0,
            _ => false,
        };
        firsts.iter().copied().find(|&first| is_alike(&looks[first])).unwrap_or_else(|| {
            firsts.extend((firsts.len() < MOST_GROUPS).then_some(at));
            at
        })
    };
    looks.iter().enumerate().map(group).collect()
}
