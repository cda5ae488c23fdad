//! How much work a board is, in the community's terms.

use crate::{Cell, Layout, View};

/// The 3BV of a layout and what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// The fewest clicks that win without flags: the openings, and the numbers that touch no zero.
    pub bbbv: usize,
    /// Connected groups of zeros.
    pub openings: usize,
    /// Connected groups of numbers that touch no zero.
    pub islands: usize,
}

impl Layout {
    /// Counts the 3BV, the openings and the islands.
    pub fn measures(&self) -> Measures {
        let roles = self.roles();
        let mut measures = Measures { bbbv: 0, openings: 0, islands: 0 };
        self.for_each_group(&roles, Role::Zero, |_| measures.openings += 1);
        self.for_each_group(&roles, Role::Lone, |island| {
            measures.islands += 1;
            measures.bbbv += island.len();
        });
        measures.bbbv += measures.openings;
        measures
    }

    /// The part of the 3BV that is open in `view`. An opening counts once all its zeros are.
    pub fn solved_bbbv(&self, view: &View) -> usize {
        let roles = self.roles();
        let is_open = |cell: &Cell| view.tile(*cell).is_some_and(|tile| tile.is_open());
        let mut solved = 0;
        self.for_each_group(&roles, Role::Zero, |zeros| {
            solved += usize::from(zeros.iter().all(is_open));
        });
        let lone = self.size().cells().zip(&roles).filter(|&(_, &role)| role == Role::Lone);
        solved + lone.filter(|(cell, _)| is_open(cell)).count()
    }

    /// Each cell's role, in reading order.
    pub(crate) fn roles(&self) -> Vec<Role> {
        let size = self.size();
        let mut roles = Vec::with_capacity(size.area());
        size.cells().for_each(|cell| {
            roles.push(match self.number(cell) {
                Some(0) => Role::Zero,
                Some(_) if size.block(cell).all(|near| self.number(near) != Some(0)) => Role::Lone,
                _ => Role::Free,
            });
        });
        roles
    }

    /// Visits each connected group of the cells with `role`.
    pub(crate) fn for_each_group(
        &self,
        roles: &[Role],
        role: Role,
        mut visit: impl FnMut(&[Cell]),
    ) {
        let size = self.size();
        let mut waiting: Vec<bool> = roles.iter().map(|&other| other == role).collect();
        let mut group = Vec::new();
        for first in 0..waiting.len() {
            if !std::mem::take(&mut waiting[first]) {
                continue;
            }
            group.clear();
            group.push(size.cell(first));
            let mut next = 0;
            while let Some(&cell) = group.get(next) {
                next += 1;
                size.block(cell).for_each(|near| {
                    if std::mem::take(&mut waiting[size.index(near)]) {
                        group.push(near);
                    }
                });
            }
            visit(&group);
        }
    }
}

/// What a cell adds to the 3BV.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Part of an opening, which is one click in all.
    Zero,
    /// A number that touches no zero: one click.
    Lone,
    /// A mine, or a number that an opening shows.
    Free,
}
