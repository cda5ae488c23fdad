//! One episode of the environment: a game whose mines are laid at its first action.

use saolei_app::Cancelled;
use saolei_app::jobs::Job;
use saolei_app::jobs::deal::{RescueRequest, Rescued};
use saolei_app::setup::Deal;
use saolei_core::{Cell, Game, Layout, Mode, Move, Spec, Status};
use saolei_records::Rules;
use serde::{Deserialize, Serialize};

use crate::position::{CLOSED, code};
use crate::rules::deal;
use crate::work::{Halt, finished};

/// From the seed of one episode to that of the next. The games of a vector begin at neighbouring
/// seeds, and with the golden ratio as the stride they stay apart for trillions of episodes.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Pickled", from = "Pickled")]
pub struct Episode {
    pub game: Game,
    pub seed: u64,
    pub steps: u64,
    /// The position as an array has it, kept up to date so that a step need not read every tile.
    pub cells: Vec<i8>,
}

impl Episode {
    pub fn new(rules: Rules, seed: u64) -> Self {
        let cells = vec![CLOSED; rules.spec.size().area()];
        Self { game: Game::unlaid(rules.spec), seed, steps: 0, cells }
    }

    /// Begins again, with `seed` or else the next one.
    pub fn restart(&mut self, seed: Option<u64>) {
        self.game = Game::unlaid(self.game.view().spec());
        self.seed = seed.unwrap_or(self.seed.wrapping_add(SEED_STRIDE));
        self.steps = 0;
        self.cells.fill(CLOSED);
    }

    /// Opens a cell, and returns how many safe cells that opened.
    pub fn open(&mut self, cell: Cell, rules: Rules, cancelled: Cancelled) -> Result<usize, Halt> {
        if self.game.layout().is_none() {
            self.lay(deal(Deal { rules, seed: self.seed, start: cell }, cancelled)?);
        }
        if let Some(layout) =
            self.game.layout().filter(|it| rules.mode() == Mode::Fair && it.is_mine(cell))
        {
            let request =
                RescueRequest { view: self.game.view().clone(), cell, layout: layout.clone() };
            if let Rescued::Yes(layout) = finished(request.work(&|_| {}, cancelled))? {
                self.lay(layout);
            }
        }
        self.steps += 1;
        self.game.apply(Move::Open(cell));
        let view = self.game.view();
        for &opened in self.game.last_opened() {
            let index = view.size().index(opened);
            self.cells[index] = code(view.tiles()[index]);
        }
        Ok(self.game.last_opened().len())
    }

    fn lay(&mut self, layout: Layout) {
        self.game.lay(layout).expect("a layout that was made for this game fits it");
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }
}

/// An episode as the cells that were opened on its layout.
#[derive(Serialize, Deserialize)]
struct Pickled {
    spec: Spec,
    layout: Option<Layout>,
    opened: Vec<Cell>,
    seed: u64,
    steps: u64,
}

impl From<Episode> for Pickled {
    fn from(Episode { game, seed, steps, cells }: Episode) -> Self {
        let spec = game.view().spec();
        let opened = spec.size().cells().filter(|&cell| cells[spec.size().index(cell)] != CLOSED);
        let exploded = if let Status::Lost(mine) = game.status() { Some(mine) } else { None };
        Self {
            spec,
            layout: game.layout().cloned(),
            opened: opened.chain(exploded).collect(),
            seed,
            steps,
        }
    }
}

impl From<Pickled> for Episode {
    fn from(Pickled { spec, layout, opened, seed, steps }: Pickled) -> Self {
        let mut game = layout.map_or(Game::unlaid(spec), Game::new);
        for cell in opened {
            game.apply(Move::Open(cell));
        }
        let cells = game.view().tiles().iter().copied().map(code).collect();
        Self { game, seed, steps, cells }
    }
}
