//! Solver work that a click has to wait for. The front end decides which thread does it.

use saolei_core::{Cell, Game, Input, Layout, Rng, View};
use saolei_solver::{Rescue, no_guess};

use super::Rules;

/// A click that cannot be answered until the mines are settled.
#[derive(Debug)]
pub struct Task {
    input: Input,
    cell: Cell,
    work: Work,
}

#[derive(Debug)]
enum Work {
    Deal { rules: Rules, seed: u64 },
    Rescue { view: View, rng: Rng },
}

/// A finished [`Task`], to be given back to the session.
#[derive(Debug)]
pub struct Ruling {
    pub(super) input: Input,
    pub(super) cell: Cell,
    pub(super) mines: Mines,
}

#[derive(Debug)]
pub(super) enum Mines {
    Dealt(Result<Layout, no_guess::Error>),
    Rescue(Rescue),
}

impl Task {
    pub(super) fn deal(input: Input, cell: Cell, rules: Rules, seed: u64) -> Self {
        Self { input, cell, work: Work::Deal { rules, seed } }
    }

    /// The draw follows from the layout and the move alone, so a fixed board repeats, also when
    /// the game has been resumed.
    pub(super) fn rescue(input: Input, cell: Cell, game: &Game, layout: &Layout) -> Self {
        let index = |cell| layout.size().index(cell) as u64;
        let moment = [index(cell), game.view().opened() as u64];
        let rng = Rng::from_words(layout.mine_cells().map(index).chain(moment));
        Self { input, cell, work: Work::Rescue { view: game.view().clone(), rng } }
    }

    /// Whether the work is a search for a board. Giving up any other would let the player take
    /// back a click after learning that it was a mine.
    pub fn may_be_cancelled(&self) -> bool {
        matches!(self.work, Work::Deal { .. })
    }

    pub fn run(self, cancelled: &dyn Fn() -> bool) -> Ruling {
        let Self { input, cell, work } = self;
        let mines = match work {
            Work::Deal { rules, seed } => Mines::Dealt(rules.deal(seed, cell, cancelled)),
            Work::Rescue { view, mut rng } => {
                Mines::Rescue(saolei_solver::rescue(&view, cell, &mut rng))
            }
        };
        Ruling { input, cell, mines }
    }
}
