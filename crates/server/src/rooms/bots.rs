//! The moves of the bots that fill a room. They open only what the numbers prove, at a person's pace.

use saolei_core::{Cell, Event, Input, Move, Rng};
use saolei_online::board::{Board, Step};
use saolei_online::race::Pace;

/// The cells that a player would open, each with whether it took a new look at the board.
pub struct Route(Vec<(Cell, bool)>);

fn distance(from: Cell, to: Cell) -> f64 {
    f64::from(from.row.abs_diff(to.row)).hypot(from.column.abs_diff(to.column).into())
}

impl Route {
    pub fn over(board: &Board) -> Self {
        let (mut game, mut at) = (board.play().game().clone(), board.start());
        let (mut route, mut known) = (Vec::new(), Vec::new());
        while !game.status().is_over() {
            known.retain(|&cell| game.view().tile(cell).is_some_and(|tile| tile.can_open()));
            let looks = known.is_empty();
            if looks && let Ok(analysis) = saolei_solver::analyze(game.view()) {
                known = analysis.safe_cells().to_vec();
            }
            let nearest =
                known.iter().min_by(|&&a, &&b| distance(at, a).total_cmp(&distance(at, b)));
            let Some(&cell) = nearest else { break };
            game.apply(Move::Open(cell));
            route.push((cell, looks));
            at = cell;
        }
        Self(route)
    }

    pub fn script(&self, board: &Board, pace: Pace, rng: &mut Rng) -> Vec<Step> {
        // About 8, 4, 2 and 1 minutes for Expert.
        let click_ms = match pace {
            Pace::Slow => 1900.0,
            Pace::Steady => 950.0,
            Pace::Quick => 480.0,
            Pace::Expert => 240.0,
        };
        let mut around_one = |spread: f64| 1.0 + spread * (rng.below(201) as f64 / 100.0 - 1.0);
        let (click_ms, mut at) = (click_ms * around_one(0.2), board.start());
        let mut time_ms = 2.0 * click_ms;
        let step = |&(cell, looks): &(Cell, bool)| {
            let effort =
                0.5 + 0.25 * (1.0 + distance(at, cell)).log2() + if looks { 1.0 } else { 0.0 };
            (time_ms, at) = (time_ms + click_ms * effort * around_one(0.5), cell);
            Step::of(Event { time_ms: time_ms as u64, input: Input::Direct(Move::Open(cell)) })
        };
        self.0.iter().map(step).collect()
    }
}
