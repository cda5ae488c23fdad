//! The inputs of one cell.

use super::{CellInputs, Describer, RISK, is_on_edge};
use crate::board::{At, Board, bits, size_of_set};
use crate::count::Position;

/// Places in [`CellInputs`].
const INTERIOR_BESIDE: usize = 4;
const SAFE_BESIDE: usize = 9;
const GROUP_SHARE: usize = 13;
const RELATED: usize = 16;

impl Describer {
    /// The inputs of any closed cell in the position last described, but for those of [`Self::relate`].
    #[inline]
    pub(super) fn cell(&self, board: &Board, at: At) -> CellInputs {
        let (covered, risk) = (self.covered[at], self.hidden[at]);
        let open_question = board.unknown(at) & !covered;
        let (mut on_frontier, mut variance, mut all_clear, mut all_mined) = (0.0, 0.0, 1.0, 1.0);
        let mut mines = 0.0;
        for direction in bits(open_question.into()) {
            let near = board.neighbour(at, direction);
            let (chance, has_clue) = (self.hidden[near], f32::from(board.clues(near).min(1)));
            on_frontier += has_clue;
            variance += has_clue * chance * (1.0 - chance);
            all_clear *= 1.0 - chance;
            all_mined *= chance;
            mines += chance;
        }
        let dead = f32::from(u8::from(open_question == 0));
        let (paired, boxed) = self.traps.of(at);
        let [a, b, c, d, e, f, g, h] =
            std::array::from_fn(|to| self.hidden[board.neighbour(at, to)]);
        let [near, far] = self.insets[at];
        [
            1.0,
            risk,
            4.0 * risk * (1.0 - risk),
            on_frontier / 4.0,
            (f32::from(size_of_set(open_question)) - on_frontier) / 4.0,
            f32::from(size_of_set(covered)) / 4.0,
            variance,
            all_clear - dead,
            dead,
            f32::from(self.beside_safe[at].min(4)) / 2.0,
            f32::from(size_of_set(board.clues(at))) / 4.0,
            paired.min(2.0),
            all_mined - dead,
            0.0,
            f32::from(u8::from(is_on_edge(board, at))),
            boxed.min(2.0),
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            mines / 2.0,
            f32::from(size_of_set(board.unknown(at) & 0b0101_1010)) / 4.0,
            a * b * c + f * g * h + a * d * f + c * e * h,
            (b + d + e + g) / 2.0,
            (a + c + f + h) / 2.0,
            [0.0, 1.0, 0.4, 0.0, 0.0][usize::from(near)],
            [1.5, 1.0, 0.5, 0.2, 0.0][usize::from(far)],
            0.0,
        ]
    }

    /// Fills in what the frontier's cells have from their groups and their parts.
    pub(super) fn relate(&mut self, position: &Position, mut cells: &mut [CellInputs]) {
        let board = &position.board;
        let mut listed = self.listed.iter();
        for groups in position.parts() {
            let len: usize = groups.iter().map(|(group, _)| usize::from(group.size)).sum();
            let (mut exposed, mut informed, mut least) = (0.0, 0.0, 1.0);
            for cell in &cells[..len] {
                exposed += f32::from(u8::from(cell[INTERIOR_BESIDE] > 0.0));
                informed += f32::from(u8::from(cell[SAFE_BESIDE] > 0.0));
                least = if cell[RISK] < least { cell[RISK] } else { least };
            }
            let share = 1.0 / len as f32;
            self.singles.clear();
            self.singles
                .extend(groups.iter().map(|&(g, p)| if g.size == 1 { p as f32 } else { 2.0 }));
            for &(group, chance) in groups {
                // Cells with just the same chance are nearly always tied, so one frees the others.
                let with = |chance: f32| {
                    self.singles.iter().filter(|&&p| (p - chance).abs() < 1e-6).count()
                };
                let (same, opposite) =
                    (with(chance as f32).clamp(1, 3) - 1, with(1.0 - chance as f32).min(2));
                let (own, rest) = std::mem::take(&mut cells).split_at_mut(group.size.into());
                cells = rest;
                let at = listed.nth(own.len() - 1).copied().unwrap_or_default();
                let (mut fewest_safe, mut fewest_mines) = (8, 8);
                for clue in bits(board.clues(at).into()).map(|to| board.neighbour(at, to)) {
                    let need = board.need(clue);
                    fewest_safe = fewest_safe.min(size_of_set(board.unknown(clue)) as i8 - need);
                    fewest_mines = fewest_mines.min(need);
                }
                let related = [
                    same as f32 / 2.0,
                    opposite as f32 / 2.0,
                    1.0 / f32::from(fewest_safe.max(1)),
                    1.0 / f32::from(fewest_mines.max(1)),
                    2.0 * share,
                    2.0 / (2.0 + exposed),
                    informed * share,
                    2.0 * least,
                ];
                for cell in own {
                    cell[GROUP_SHARE] = 1.0 / f32::from(group.size);
                    cell[RELATED..][..related.len()].copy_from_slice(&related);
                }
            }
        }
    }
}
