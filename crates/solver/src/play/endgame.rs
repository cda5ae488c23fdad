//! Best play, found by searching all that can happen in a list of layouts.
//!
//! A node of the search is the set of layouts that fit what has been seen, and its value is how
//! many of them best play wins.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use saolei_core::Rng;

use crate::board::{CellIndex, SolverBoard, bits};
use crate::cancel::Cancel;
use crate::count::LayoutList;
use crate::scan::packed;

/// Cells are scanned this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 16;
/// The transposition table starts afresh at this size, which keeps it under 100 MB.
const MOST_KNOWN: usize = 3_000_000;
/// Stands for a mine in [`Endgame::shown`].
const MINE: u8 = u8::MAX;

/// The best move, and its chance of winning the listed cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solution {
    pub at: CellIndex,
    pub win: f64,
}

/// A cell whose number tells some of a node's layouts apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    mines: u16,
    /// Smaller for a wider range of numbers, which is likelier to be the better move.
    narrowness: u8,
    cell: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Endgame {
    /// What each cell shows in each layout, `width` vectors to a layout.
    shown: Vec<[u8; LANES]>,
    width: usize,
    /// Zobrist keys: a random number for each layout. A set of layouts is hashed to their sum.
    keys: Vec<u64>,
    /// The transposition table: for each set searched, an upper bound on its wins, and whether that
    /// is exact.
    known: HashMap<u64, (u16, bool), BuildHasherDefault<KeyHasher>>,
    /// The sets and the choices of the nodes being searched, one after another.
    sets: Vec<u16>,
    choices: Vec<Choice>,
    /// Likewise, what the cell being opened shows in each layout of the set, or 9 for a mine.
    numbers: Vec<u8>,
    work_left: isize,
}

impl Endgame {
    /// The most layouts that it can take.
    pub const MAX_LAYOUTS: usize = u16::MAX as usize;

    /// Solves a listing in which no cell is always safe; `None` if that takes more than `budget`
    /// looks at a layout.
    pub fn solve(
        &mut self,
        board: &SolverBoard,
        listing: &LayoutList,
        budget: usize,
        cancel: Cancel,
    ) -> Option<Solution> {
        self.load(board, listing);
        self.work_left = budget as isize;
        let all = 0..listing.layouts.len();
        self.list_choices(all.clone());
        let (wins, cell) = self.best_choice(all.clone(), 0, 0, cancel);
        // If no cell gives information, exactly one layout can be won, so take the safest cell.
        let cell = cell.map(usize::from).or_else(|| {
            let mined = |cell| listing.layouts.iter().filter(|&&set| set >> cell & 1 == 1).count();
            (0..listing.cells.len()).min_by_key(|&cell| (mined(cell), listing.cells[cell]))
        })?;
        let win = wins.max(1) as f64 / all.len() as f64;
        (self.work_left >= 0).then(|| Solution { at: listing.cells[cell], win })
    }

    /// The chance of winning after opening one of the cells of the listing that was just solved;
    /// `None` if that takes more than `budget`.
    pub fn win_after(
        &mut self,
        listing: &LayoutList,
        cell: usize,
        budget: usize,
        cancel: Cancel,
    ) -> Option<f64> {
        self.work_left = budget as isize;
        let survivors = listing.layouts.iter().filter(|&&set| set >> cell & 1 == 0).count();
        let wins = self.open(0..listing.layouts.len(), cell, survivors, 0, cancel);
        (self.work_left >= 0).then(|| wins as f64 / listing.layouts.len() as f64)
    }

    fn load(&mut self, board: &SolverBoard, listing: &LayoutList) {
        let LayoutList { cells, layouts, .. } = listing;
        self.width = cells.len().div_ceil(LANES);
        // For a mine in each cell: 1 for each neighbour's number, and `MINE` for the cell itself.
        let mut effects = vec![[0u8; LANES]; cells.len() * self.width];
        for (effect, &mine) in effects.chunks_exact_mut(self.width.max(1)).zip(cells) {
            for near in board.around(mine, board.unknown(mine)) {
                if let Some(index) = cells.iter().position(|&cell| cell == near) {
                    effect.as_flattened_mut()[index] = 1;
                }
            }
        }
        for cell in 0..cells.len() {
            effects[cell * self.width + cell / LANES][cell % LANES] = MINE;
        }
        self.shown.clear();
        for &layout in layouts {
            for column in 0..self.width {
                let (mut sums, mut mines) = ([0u8; LANES], layout);
                while mines != 0 {
                    let effect = &effects[mines.trailing_zeros() as usize * self.width + column];
                    sums = std::array::from_fn(|lane| sums[lane].saturating_add(effect[lane]));
                    mines &= mines - 1;
                }
                self.shown.push(sums);
            }
        }
        while self.keys.len() < layouts.len() {
            self.keys.push(Rng::new(self.keys.len() as u64).next_u64());
        }
        self.known.clear();
        self.known.shrink_to(1 << 10);
        self.choices.clear();
        self.sets.clear();
        self.sets.extend(0..layouts.len() as u16);
    }

    /// The layouts of `set` that best play wins. If that is no more than `floor`, the result may
    /// be any upper bound that is no more than `floor` either.
    fn wins(&mut self, set: Range<usize>, floor: usize, cancel: Cancel) -> usize {
        if cancel.poll_after(set.len()) {
            self.work_left = -1;
        }
        if set.len() == 1 || self.work_left < 0 {
            return 1;
        }
        let keys = self.sets[set.clone()].iter().map(|&layout| self.keys[usize::from(layout)]);
        let key = keys.fold(0, u64::wrapping_add);
        if let Some(&(wins, is_exact)) = self.known.get(&key)
            && (is_exact || usize::from(wins) <= floor)
        {
            return wins.into();
        }
        let first = self.choices.len();
        self.list_choices(set.clone());
        let wins = self.best_choice(set, first, floor, cancel).0.max(1);
        self.choices.truncate(first);
        if self.known.len() == MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(key, (wins as u16, wins > floor));
        wins
    }

    /// Appends the choices of a set, safest first. If one is safe it is the only one listed, since
    /// opening it can never hurt.
    fn list_choices(&mut self, set: Range<usize>) {
        self.work_left -= set.len() as isize + 8;
        let first = self.choices.len();
        for column in 0..self.width {
            let (mut low, mut high, mut mines) = ([MINE; LANES], [0u8; LANES], [0u16; LANES]);
            for &layout in &self.sets[set.clone()] {
                let shown = &self.shown[usize::from(layout) * self.width + column];
                for lane in 0..LANES {
                    low[lane] = low[lane].min(shown[lane]);
                    high[lane] = high[lane].max(shown[lane].wrapping_add(1));
                    mines[lane] += u16::from(shown[lane] == MINE);
                }
            }
            let mut tells = [0; 64];
            for lane in 0..LANES {
                tells[lane] = u8::from(high[lane].saturating_sub(low[lane]) > 1);
            }
            for lane in bits(packed(&tells)) {
                let (narrowness, cell) =
                    (9 + low[lane] - high[lane], (column * LANES + lane) as u8);
                let choice = Choice { mines: mines[lane], narrowness, cell };
                if choice.mines == 0 {
                    self.choices.truncate(first);
                    return self.choices.push(choice);
                }
                self.choices.push(choice);
            }
        }
        self.choices[first..].sort_unstable();
    }

    /// The wins of the best choice from `first` on, as [`Endgame::wins`] gives them, and its cell.
    fn best_choice(
        &mut self,
        set: Range<usize>,
        first: usize,
        floor: usize,
        cancel: Cancel,
    ) -> (usize, Option<u8>) {
        let (mut best, mut best_cell) = (0, None);
        for index in first..self.choices.len() {
            let Choice { mines, cell, .. } = self.choices[index];
            let survivors = set.len() - usize::from(mines);
            if survivors <= best.max(floor) {
                return (best.max(survivors), best_cell);
            }
            let wins = self.open(set.clone(), cell.into(), survivors, best.max(floor), cancel);
            if wins > best {
                (best, best_cell) = (wins, Some(cell));
            }
        }
        (best, best_cell)
    }

    /// The wins after opening `cell`, as [`Endgame::wins`] gives them.
    fn open(
        &mut self,
        set: Range<usize>,
        cell: usize,
        survivors: usize,
        floor: usize,
        cancel: Cancel,
    ) -> usize {
        self.work_left -= set.len() as isize;
        let (shown, stride) = (self.shown.as_flattened(), self.width * LANES);
        let (first, base) = (self.numbers.len(), self.sets.len());
        let (mut seen, mut shared) = (0, 0u64);
        self.numbers.extend(self.sets[set.clone()].iter().map(|&layout| {
            let number = shown[usize::from(layout) * stride + cell].min(9);
            shared |= seen & 1 << number;
            seen |= 1 << number;
            number
        }));
        shared &= !(1 << 9);
        if shared != 0 {
            self.sets.resize(base + set.len(), 0);
        }
        // Every survivor counts as a win until its branch is searched.
        let mut bound = survivors;
        for number in bits(shared) {
            let (sets, branch) = self.sets.split_at_mut(base);
            let mut size = 0;
            for (&layout, &shows) in sets[set.clone()].iter().zip(&self.numbers[first..]) {
                // Writing every layout, and keeping only some, needs no branch.
                branch[size] = layout;
                size += usize::from(usize::from(shows) == number);
            }
            let others = bound - size;
            bound = others + self.wins(base..base + size, floor.saturating_sub(others), cancel);
            if bound <= floor {
                break;
            }
        }
        self.sets.truncate(base);
        self.numbers.truncate(first);
        bound
    }
}

/// Passes a key through unchanged, since the keys are random already.
#[derive(Clone, Copy, Debug, Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0 = self.0 << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
