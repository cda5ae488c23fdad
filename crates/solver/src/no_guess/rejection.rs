//! Draws layouts until logic wins one, which is exactly uniform over no-guess boards.

use saolei_core::{Cell, FirstClick, Layout, Rng, Spec};

use super::budget::Budget;
use super::error::Error;
use super::fifty_fifty::has_fifty_fifty;
use crate::logic::Deducer;

/// The work of a game on top of its cells, most of it in proving that logic has stalled.
const GAME_WORK: usize = 60;
/// Drawing a layout is this many times cheaper than playing it.
const DRAWS_PER_GAME: usize = 8;
/// With at most this many cells, the first click opens so much of the board that rejection is fast
/// at any density.
const SMALL: usize = 42;

/// Whether rejection is likely to take no more than some tens of milliseconds, or a few games.
///
/// The formula is fitted to measured rates of success, from 9×9 to 1000×1000. It uses only
/// arithmetic that is the same on every platform.
pub(super) fn is_affordable(spec: Spec) -> bool {
    let size = spec.size();
    let (width, height) = (f64::from(size.width()), f64::from(size.height()));
    let (long, short, area) = (width.max(height), width.min(height), width * height);
    let density = spec.mines() as f64 / area;
    let (squared, crowding) = (density * density, (density - 0.2).max(0.0));

    // Each term estimates -log2 of the chance of avoiding one cause of a forced guess.
    let at_the_edges = 22.0 * (width + height) * squared * squared;
    let in_the_open = 3.0 * (area - 80.0).max(0.0) * crowding * crowding;
    let across = long * squared / (short * short) * (115.0 / short + 200.0 * density);
    let affordable_draws = ((1 << 19) / size.area()).max(16);
    size.area() <= SMALL || at_the_edges + in_the_open + across <= affordable_draws.ilog2().into()
}

/// Rejection sampling for one request: draws layouts, and plays each by logic.
pub(super) struct RejectionSampler {
    spec: Spec,
    start: Cell,
    deducer: Deducer,
    columns: Vec<u8>,
}

impl RejectionSampler {
    pub fn new(spec: Spec, start: Cell) -> Self {
        Self { spec, start, deducer: Deducer::default(), columns: Vec::new() }
    }

    /// The first layout of the stream that logic wins.
    pub fn first_win(&mut self, rng: &mut Rng, budget: &mut Budget) -> Result<Layout, Error> {
        loop {
            let layout = Layout::random(self.spec, FirstClick::Opening, self.start, rng);
            if self.wins(&layout, budget)? {
                return Ok(layout);
            }
        }
    }

    /// Whether logic wins any layout of the stream. It may have to try them all.
    pub fn wins_any(&mut self, budget: &mut Budget) -> Result<bool, Error> {
        // Layouts in order are much alike, so random ones find a win sooner.
        let mut rng = Rng::new(0);
        for _ in 0..100 {
            let layout = Layout::random(self.spec, FirstClick::Opening, self.start, &mut rng);
            if self.wins(&layout, budget)? {
                return Ok(true);
            }
        }
        let size = self.spec.size();
        let reach = u16::from(size.block(self.start).count() <= self.spec.safe_cells());
        let free: Vec<Cell> = size.cells().filter(|c| c.distance(self.start) > reach).collect();
        let mut chosen: Vec<usize> = (0..self.spec.mines()).collect();
        loop {
            let mut mines = chosen.iter().map(|&index| free[index]).peekable();
            let layout = Layout::from_fn(size, |cell| mines.next_if_eq(&cell).is_some());
            if self.wins(&layout.map_err(|_| Error::Impossible)?, budget)? {
                return Ok(true);
            }
            if !next_choice(&mut chosen, free.len()) {
                return Ok(false);
            }
        }
    }

    fn wins(&mut self, layout: &Layout, budget: &mut Budget) -> Result<bool, Error> {
        budget.spend(self.spec.size().area() / DRAWS_PER_GAME + 1)?;
        if has_fifty_fifty(layout, self.start, &mut self.columns) {
            return Ok(false);
        }
        self.deducer.reset(self.spec);
        let (mut next, mut closed) = (Some(self.start), self.spec.safe_cells());
        while let Some((cell, number)) = next.and_then(|cell| Some((cell, layout.number(cell)?))) {
            closed -= 1;
            if closed == 0 {
                return Ok(true);
            }
            budget.spend(1)?;
            self.deducer.open(cell, number);
            next = self.deducer.next_safe();
        }
        budget.spend(GAME_WORK)?;
        Ok(false)
    }
}

/// Steps to the next rising list of numbers below `bound`; false after the last.
fn next_choice(chosen: &mut [usize], bound: usize) -> bool {
    let slack = bound - chosen.len();
    let Some(place) = (0..chosen.len()).rfind(|&place| chosen[place] < place + slack) else {
        return false;
    };
    let first = chosen[place] + 1;
    chosen[place..].iter_mut().zip(first..).for_each(|(number, next)| *number = next);
    true
}
