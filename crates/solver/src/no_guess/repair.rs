//! Makes a random layout winnable by moving mines where logic stalls.
//!
//! Changing unknown cells invalidates no earlier deduction. Breaking a wall of flagged mines or
//! restoring the total can, so the layout is played again until a game needs no change.

use saolei_core::{Cell, FirstClick, Layout, Rng, Spec};

use super::budget::Budget;
use super::error::Error;
use super::field::{Field, FieldIndex, Square, SquareState};

/// The work of one change to the layout.
const CHANGE_WORK: usize = 8;
/// A change is the best of this many drawn at random.
const CANDIDATES: usize = 4;
/// One change in this many is chosen at random, since the best changes can undo each other for
/// ever.
const RANDOM_CHANGE_EVERY: usize = 8;
/// The cost of flipping a cell, and of each mine above or below the total. A new pair of touching
/// mines costs 1.
const FLIP_COST: isize = 2;

/// Plays the layout again and again, changing it at each stall, until a game needs no change.
/// The mines must leave room for an opening.
pub(super) fn generate(
    spec: Spec,
    start: Cell,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Layout, Error> {
    let field = Field::new(&Layout::random(spec, FirstClick::Opening, start, rng));
    let mut repair = Repair { spec, start, field, surplus: 0, rng };
    while repair.play(budget)? {
        repair.restore_total(budget)?;
    }
    let field = repair.field;
    Layout::from_fn(spec.size(), |cell| field.square(field.at(cell)).is_mine)
        .map_err(|_| Error::Impossible)
}

struct Repair<'a> {
    spec: Spec,
    start: Cell,
    field: Field,
    /// The mines on the field minus those asked for. Each change leans toward 0, so mines are
    /// lifted at some stalls and laid at others, and the density stays even.
    surplus: isize,
    rng: &'a mut Rng,
}

impl Repair<'_> {
    /// Plays one game to its end, and says whether that took any change.
    fn play(&mut self, budget: &mut Budget) -> Result<bool, Error> {
        self.field.restart(self.start, budget)?;
        let (mut changed, mut walled_in) = (false, None);
        loop {
            self.field.deduce(budget)?;
            if self.field.is_won() {
                return Ok(changed);
            }
            changed = true;
            budget.spend(CHANGE_WORK)?;
            if !self.unstick_clue() {
                self.pass_wall(&mut walled_in);
            }
        }
    }

    /// Makes the unknown cells of one stuck clue all safe or all mines; false if none is stuck.
    fn unstick_clue(&mut self) -> bool {
        let clues =
            [(); CANDIDATES].map(|()| self.draw(|field| &mut field.stuck, Square::is_stuck));
        let mut changes = clues.into_iter().flatten().flat_map(|clue| {
            let Square { mined, clear, .. } = self.field.square(clue);
            [mined, clear].map(|set| self.field.around(clue, set))
        });
        let change = match self.rng.below(RANDOM_CHANGE_EVERY) {
            0 => changes.nth(self.rng.below(2)),
            _ => changes.min_by_key(|cells| self.cost(cells.clone())),
        };
        change.map(|cells| cells.for_each(|at| self.flip(at))).is_some()
    }

    /// How far flipping `cells` takes the layout from a random one with the right total.
    fn cost(&self, cells: impl Iterator<Item = FieldIndex>) -> isize {
        let typical = (8 * self.spec.mines() / self.spec.size().area()) as isize;
        let (mut cost, mut surplus) = (0, self.surplus);
        for at in cells {
            let laid = if self.field.square(at).is_mine { -1 } else { 1 };
            let beside = self.field.around(at, u8::MAX).filter(|&n| self.field.square(n).is_mine);
            cost += FLIP_COST + laid * (beside.count() as isize - typical);
            surplus += laid;
        }
        cost + FLIP_COST * surplus.abs()
    }

    /// Handles a stall in which flagged mines wall off every unknown cell. If the layout is short
    /// of mines it lays one behind the wall, and otherwise it removes one from the wall.
    fn pass_wall(&mut self, walled_in: &mut Option<Vec<u32>>) {
        if self.surplus < 0 {
            let cells = walled_in.get_or_insert_with(|| self.field.closed_cells());
            while !cells.is_empty() {
                let at = cells.swap_remove(self.rng.below(cells.len())) as FieldIndex;
                let square = self.field.square(at);
                if square.state == SquareState::Unknown && !square.is_mine {
                    return self.flip(at);
                }
            }
        }
        let is_wall = |s: Square| s.state == SquareState::Flagged && s.mined | s.clear != 0;
        let walls = [(); CANDIDATES].map(|()| self.draw(|field| &mut field.walls, is_wall));
        let hidden = |&at: &FieldIndex| self.field.square(at).clear.count_ones();
        let choices = if self.rng.below(RANDOM_CHANGE_EVERY) == 0 { 1 } else { CANDIDATES };
        if let Some(wall) = walls.into_iter().flatten().take(choices).max_by_key(hidden) {
            self.flip(wall);
        }
    }

    /// Draws a random cell that `fits` from one of the field's lists, and removes any stale entries
    /// that it draws on the way.
    fn draw(
        &mut self,
        list: impl Fn(&mut Field) -> &mut Vec<u32>,
        fits: impl Fn(Square) -> bool,
    ) -> Option<FieldIndex> {
        loop {
            let cells = list(&mut self.field);
            let index = self.rng.below(cells.len());
            let at = *cells.get(index)? as FieldIndex;
            if fits(self.field.square(at)) {
                return Some(at);
            }
            list(&mut self.field).swap_remove(index);
        }
    }

    /// After a game, lifts or lays mines at random until there are as many as were asked for.
    fn restore_total(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let size = self.spec.size();
        while self.surplus != 0 {
            budget.spend(1)?;
            let cell = size.cell(self.rng.below(size.area()));
            let at = self.field.at(cell);
            let wanted = if self.surplus > 0 { SquareState::Flagged } else { SquareState::Open };
            if self.field.square(at).state == wanted && cell.distance(self.start) > 1 {
                self.flip(at);
            }
        }
        Ok(())
    }

    fn flip(&mut self, at: FieldIndex) {
        self.surplus += if self.field.square(at).is_mine { -1 } else { 1 };
        self.field.flip(at);
    }
}

#[cfg(test)]
mod tests {
    use saolei_core::Size;

    use super::*;

    #[test]
    fn a_request_without_a_board_ends_with_the_budget() {
        let spec = Spec::new(Size::new(50, 2).unwrap(), 21).unwrap();
        let mut budget = Budget::new(200_000, &|| false);
        let outcome = generate(spec, Cell::new(0, 9), &mut Rng::new(0), &mut budget);
        assert_eq!(outcome, Err(Error::Hopeless));
    }
}
