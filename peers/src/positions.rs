//! Positions from seeded games.

use anyhow::{Context, Result};
use saolei_core::{
    Cell, Event, FirstClick, Game, Input, Layout, Level, Move, Replay, Rng, Size, Spec, Tile, View,
};
use saolei_solver::analyze;

pub fn spec(width: usize, height: usize, mines: usize) -> Result<Spec> {
    Ok(Spec::new(Size::new(width, height)?, mines)?)
}

/// Expert positions in which no single clue gives a safe cell. At each, the game goes on with the
/// safest cell, until it is won or lost.
pub fn expert(count: usize) -> Result<Vec<View>> {
    let mut views = Vec::new();
    let mut seed = 0;
    while views.len() < count {
        let mut walk = SingleClueGame::new(Level::Expert.spec(), seed);
        while !walk.game.status().is_over() {
            views.push(walk.game.view().clone());
            walk.open(walk.safest(|_| true)?);
        }
        seed += 1;
    }
    views.truncate(count);
    Ok(views)
}

/// The first position with nine tenths of the safe cells open in which no single clue gives a safe
/// cell, in a game whose guesses are all lucky.
pub fn late(spec: Spec, seed: u64) -> Result<View> {
    let mut walk = SingleClueGame::new(spec, seed);
    while walk.game.view().opened() < spec.safe_cells() * 9 / 10 {
        walk.open(walk.safest(|cell| !walk.layout.is_mine(cell))?);
    }
    Ok(walk.game.view().clone())
}

/// A won game of single clues and, where they give nothing, the safest cell that is not a mine.
pub fn won_by_safest(spec: Spec, seed: u64) -> Result<Replay> {
    let mut walk = SingleClueGame::new(spec, seed);
    while !walk.game.status().is_over() {
        walk.open(walk.safest(|cell| !walk.layout.is_mine(cell))?);
    }
    Ok(replay(walk.layout, walk.clicks))
}

/// A won game that clicks every safe cell in reading order, and so guesses far more often.
pub fn won_in_reading_order(spec: Spec, seed: u64) -> Result<Replay> {
    let layout = Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), &mut Rng::new(seed));
    let clicks = spec.size().cells().filter(|&cell| !layout.is_mine(cell)).collect();
    Ok(replay(layout, clicks))
}

fn replay(layout: Layout, clicks: Vec<Cell>) -> Replay {
    let event = |(time_ms, cell)| Event { time_ms, input: Input::Direct(Move::Open(cell)) };
    Replay::new(layout, (0..).zip(clicks).map(event).collect())
}

/// A game that plays by itself as far as single clues take it.
struct SingleClueGame {
    layout: Layout,
    game: Game,
    /// The mines that single clues have proved.
    proved: Vec<bool>,
    clicks: Vec<Cell>,
}

impl SingleClueGame {
    fn new(spec: Spec, seed: u64) -> Self {
        let start = spec.size().centre();
        let layout = Layout::random(spec, FirstClick::Opening, start, &mut Rng::new(seed));
        let (game, proved) = (Game::new(layout.clone()), vec![false; spec.size().area()]);
        let mut walk = Self { layout, game, proved, clicks: Vec::new() };
        walk.open(start);
        walk
    }

    fn safest(&self, allowed: impl Fn(Cell) -> bool) -> Result<Cell> {
        let analysis = analyze(self.game.view())?;
        let cells = self.layout.size().cells().filter(|&cell| allowed(cell));
        let chances = cells.filter_map(|cell| Some((cell, analysis.probability(cell)?)));
        Ok(chances.min_by(|a, b| a.1.total_cmp(&b.1)).context("no cell is left to open")?.0)
    }

    fn open(&mut self, cell: Cell) {
        let size = self.layout.size();
        let (mut safe, mut changed) = (vec![cell], Vec::new());
        while let Some(cell) = safe.pop() {
            if self.game.apply(Move::Open(cell)) {
                self.clicks.push(cell);
                changed.extend(self.game.last_opened().iter().flat_map(|&cell| size.block(cell)));
            }
            while let Some(clue) = changed.pop() {
                let view = self.game.view();
                let Some(Tile::Open(number)) = view.tile(clue) else { continue };
                let closed = size.neighbours(clue).filter(|&n| view.tile(n) == Some(Tile::BLANK));
                let (mines, rest): (Vec<_>, Vec<_>) =
                    closed.partition(|&n| self.proved[size.index(n)]);
                if mines.len() == number.into() {
                    safe.extend(rest);
                } else if mines.len() + rest.len() == number.into() {
                    for mine in rest {
                        self.proved[size.index(mine)] = true;
                        changed.extend(size.neighbours(mine));
                    }
                }
            }
        }
    }
}
