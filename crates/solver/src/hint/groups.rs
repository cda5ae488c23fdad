//! The groups of cells that show why a count fails.

use saolei_core::Cell;

use super::proof::Group;
use crate::board::{CellIndex, CellState, SolverBoard, size_of_set};
use crate::cancel::Cancel;
use crate::count::{Counter, Failure};

/// The budget for finding groups of single clues, in clues looked at.
const BUDGET: usize = 100_000;
/// A reader would not add up more groups than this.
const MOST_GROUPS: usize = 8;

/// Separate groups of the cells that are unknown in `before`, which need more mines than are left
/// or, unless `too_many`, have room for fewer. `supposed` has the supposition made, and `followed`
/// also what single clues then prove.
pub(super) fn find(
    before: &SolverBoard,
    [supposed, followed]: [&SolverBoard; 2],
    too_many: bool,
    cancel: Cancel,
) -> Vec<Group> {
    let by_clues = |board| Some((board, Packer::new(board, too_many).run()?));
    let by_components = || Some((followed, components(followed, too_many, cancel)?));
    let Some((board, mut groups)) =
        by_clues(supposed).or_else(|| by_clues(followed)).or_else(by_components)
    else {
        return Vec::new();
    };
    let unknown = || before.cells_in(CellState::Unknown);
    let mut add = |cells: Vec<Cell>| {
        groups.extend((!cells.is_empty()).then_some(Group {
            mines: cells.len(),
            cells,
            clue: None,
        }));
    };
    add(unknown()
        .filter(|&at| board.state(at) == CellState::Mine)
        .map(|at| board.cell(at))
        .collect());
    if !too_many {
        let loose = board.cells_in(CellState::Unknown).map(|at| board.cell(at));
        let cells: Vec<Cell> =
            loose.filter(|cell| groups.iter().all(|group| !group.cells.contains(cell))).collect();
        groups.extend((!cells.is_empty()).then_some(Group {
            mines: cells.len(),
            cells,
            clue: None,
        }));
    }
    if groups.len() > MOST_GROUPS { Vec::new() } else { groups }
}

/// Looks for a few clues that together need more mines than are left, or more safe cells.
struct Packer<'a> {
    board: &'a SolverBoard,
    too_many: bool,
    clues: Vec<CellIndex>,
    chosen: Vec<(CellIndex, Vec<CellIndex>, isize)>,
    budget: usize,
}

impl<'a> Packer<'a> {
    fn new(board: &'a SolverBoard, too_many: bool) -> Self {
        let clues = board.live_clues().collect();
        Self { board, too_many, clues, chosen: Vec::new(), budget: BUDGET }
    }

    fn run(mut self) -> Option<Vec<Group>> {
        let (board, mines) = (self.board, self.board.mines_left());
        let left = if self.too_many { mines } else { board.unknown_cells() as isize - mines };
        (0..MOST_GROUPS).find(|&groups| self.exceeds(left, 0, groups))?;
        let group = |(clue, cells, gain): (CellIndex, Vec<CellIndex>, isize)| Group {
            mines: if self.too_many { gain as usize } else { cells.len() - gain as usize },
            cells: cells.into_iter().map(|at| board.cell(at)).collect(),
            clue: Some(board.cell(clue)),
        };
        Some(self.chosen.into_iter().map(group).collect())
    }

    /// Whether at most `groups` of the clues from index `first` on need more than `left`.
    fn exceeds(&mut self, left: isize, first: usize, groups: usize) -> bool {
        if left < 0 || groups == 0 {
            return left < 0;
        }
        for index in first..self.clues.len() {
            let Some(budget) = self.budget.checked_sub(1) else { return false };
            self.budget = budget;
            let (clue, board) = (self.clues[index], self.board);
            let (room, need) =
                (size_of_set(board.unknown(clue)) as isize, board.need(clue) as isize);
            let is_free = |at: &CellIndex| self.chosen.iter().all(|group| !group.1.contains(at));
            let cells: Vec<_> = board.around(clue, board.unknown(clue)).filter(is_free).collect();
            // Each cell that an earlier group took may hold one of what the clue needs.
            let wanted = if self.too_many { need } else { room - need };
            let gain = wanted - (room - cells.len() as isize);
            if gain > 0 {
                self.chosen.push((clue, cells, gain));
                if self.exceeds(left - gain, index + 1, groups - 1) {
                    return true;
                }
                self.chosen.pop();
            }
        }
        false
    }
}

/// The independent parts of the frontier, each with the fewest mines that it can hold, or the most.
fn components(board: &SolverBoard, too_many: bool, cancel: Cancel) -> Option<Vec<Group>> {
    let (mut waiting, mut groups): (Vec<_>, Vec<_>) = (board.live_clues().collect(), Vec::new());
    while let Some(first) = waiting.pop() {
        let (mut clues, mut cells, mut done) = (vec![first], Vec::new(), 0);
        while let Some(&clue) = clues.get(done) {
            for at in board.around(clue, board.unknown(clue)) {
                cells.push(board.cell(at));
                let touches =
                    |other: &mut CellIndex| board.cell(*other).distance(board.cell(at)) == 1;
                clues.extend(waiting.extract_if(.., touches));
            }
            done += 1;
        }
        cells.sort();
        cells.dedup();
        // A cropped board has a total of 0, so counting it fails with the range that would fit.
        let mut part = SolverBoard::default();
        part.crop(board, &clues);
        let Some(Failure::Total { least, most }) = Counter::default().count(&part, cancel).err()
        else {
            return None;
        };
        groups.push(Group { cells, mines: if too_many { least } else { most }, clue: None });
        if groups.len() > MOST_GROUPS {
            return None;
        }
    }
    groups.reverse();
    Some(groups)
}
