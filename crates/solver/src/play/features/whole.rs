//! The inputs that belong to the board as a whole.

use super::{DEAD, Describer, Features, PAIRED, RISK};
use crate::board::{At, State, size_of_set};
use crate::count::Position;

/// The place of the one input of a cell that compares it with all others.
const NEARLY_SAFEST: usize = 31;

impl Describer {
    pub(super) fn sum_up(&self, position: &Position, features: &mut Features) {
        let board = &position.board;
        let interior =
            if position.interior_cells > 0 { position.interior_chance as f32 } else { 0.5 };
        // The least risks of a guess that could tell something, leaving aside certain 50/50s.
        let mut risks = [interior; 4];
        for cell in features.unknown.iter().filter(|cell| cell[DEAD] == 0.0) {
            let mut risk = cell[RISK];
            for least in &mut risks {
                (*least, risk) = (least.min(risk), least.max(risk));
            }
        }
        for cell in &mut features.unknown {
            cell[NEARLY_SAFEST] = 0.04 / (0.04 + (cell[RISK] - risks[0]).abs());
        }
        let has_toss = features.unknown.iter().any(|cell| cell[PAIRED] > 0.99);
        let must_guess = features.safe.is_empty() && !has_toss;
        features.survival = self.traps.survival() * if must_guess { 1.0 - risks[0] } else { 1.0 };

        // Boards larger than any that the value was fitted on are described as the largest.
        let (cells, mines) = (board.unknown_cells() as f32, board.mines_left() as f32);
        let (size, density) = ((cells / 400.0).min(1.25), mines / cells.max(1.0));
        let bits = log2(position.layouts.min(1e120));
        let is_untouched = |at: &&At| board.state(**at) == State::Unknown && board.clues(**at) == 0;
        let edge = self.edge.iter().filter(is_untouched);
        let corners = edge.clone().filter(|&&at| size_of_set(board.unknown(at)) <= 3).count();
        let frontier = cells - position.interior_cells as f32;
        features.board = [
            1.0,
            bits / 200.0,
            8.0 / (8.0 + bits),
            size,
            16.0 / (16.0 + cells),
            4.0 * density.min(0.6),
            4.0 * interior.min(0.6),
            8.0 / (8.0 + position.interior_cells as f32),
            (frontier / 40.0).min(3.0),
            4.0 * risks[0],
            4.0 * risks[1],
            4.0 * risks[3],
            1.0 - self.traps.survival(),
            f32::from(u8::from(has_toss)),
            (edge.count() as f32 / 60.0).min(1.5),
            corners.min(6) as f32 / 3.0,
            4.0 / (4.0 + mines),
            2.0 / (1.0 + features.safe.len() as f32),
            position.parts.len().min(10) as f32 / 4.0,
            (25.0 * size * density * density).min(3.0),
        ];
    }
}

/// Within 0.01, and unlike the standard library's the same on every platform.
fn log2(value: f64) -> f32 {
    let whole = (value.to_bits() >> 52) as f32 - 1023.0;
    let fraction = (value.to_bits() >> 29 & 0x7F_FFFF) as f32 / 8_388_608.0;
    whole + fraction + 0.346 * fraction * (1.0 - fraction)
}
