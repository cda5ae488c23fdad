//! Proves cells safe or mined, as cheaply as it can.

mod propagator;
mod subset;

use saolei_core::{Cell, Game, Spec, Tile, View};

pub(crate) use self::propagator::Propagator;
pub(crate) use self::subset::ClueSubset;
use crate::board::{CellIndex, CellState, SolverBoard};
use crate::cancel::Cancel;
use crate::count::{Counter, Failure};

/// Follows a game and yields every provably safe cell.
///
/// Pass it each number with [`Deducer::open`], and call [`Deducer::next_safe`] until that returns
/// `None`. Each rule looks only at the clues that changed, and a slower rule runs only when the
/// faster ones find nothing: one clue, two clues, a whole component of the frontier, the total.
/// Once it has grown to a board's size it allocates nothing, so keep one for many games.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deducer {
    propagator: Propagator,
    counter: Counter,
    failure: Option<Failure>,
    certain: Vec<(CellIndex, bool)>,
}

impl Deducer {
    /// Starts on a board of closed cells.
    pub fn reset(&mut self, spec: Spec) {
        self.propagator.clear(spec);
    }

    /// Starts on a position.
    pub fn load(&mut self, view: &View) {
        self.propagator.load(view);
    }

    /// Starts on a board on which everything provable is already settled.
    pub fn resume(&mut self, board: &SolverBoard) {
        self.propagator.resume(board);
    }

    /// Takes it as given that an unknown cell is a mine, or is safe.
    pub fn assume(&mut self, at: CellIndex, mine: bool) {
        self.propagator.settle(at, mine);
    }

    /// Settles all that can be proved, and says whether any closed cell is safe.
    pub fn exhaust(&mut self, cancel: Cancel) -> bool {
        std::iter::from_fn(|| self.next_safe_with(cancel)).count() > 0
    }

    /// Learns that `cell` is open and shows `number`. Telling it twice does no harm. There is no
    /// need to spread a zero: its neighbours come from [`Deducer::next_safe`].
    #[inline]
    pub fn open(&mut self, cell: Cell, number: u8) {
        self.propagator.open(self.board().at(cell), number);
    }

    /// Learns the numbers that the latest move of `game` showed.
    pub fn follow(&mut self, game: &Game) {
        for &cell in game.last_opened() {
            if let Some(Tile::Open(number)) = game.view().tile(cell) {
                self.open(cell, number);
            }
        }
    }

    /// A closed cell that is provably safe; each is yielded once. After `None`, every provable mine
    /// is settled too, provided that [`Deducer::failure`] is `None`.
    #[inline]
    pub fn next_safe(&mut self) -> Option<Cell> {
        self.next_safe_with(Cancel::NEVER)
    }

    #[inline]
    pub fn next_safe_with(&mut self, cancel: Cancel) -> Option<Cell> {
        loop {
            let safe = self.next_safe_by_clues(cancel);
            if safe.is_some() || !self.use_total(cancel) {
                return safe;
            }
        }
    }

    /// The same without the total.
    #[inline]
    pub fn next_safe_by_clues(&mut self, cancel: Cancel) -> Option<Cell> {
        loop {
            if let Some(at) = self.propagator.take_safe() {
                return Some(self.board().cell(at));
            }
            self.propagator.advance(cancel).then_some(())?;
        }
    }

    /// The safe cells that single clues prove, and any not yet yielded.
    #[cfg(feature = "lab")]
    pub fn safe_by_single_clues(&mut self) -> impl Iterator<Item = CellIndex> {
        self.propagator.exhaust_singles(Cancel::NEVER);
        std::iter::from_fn(|| self.propagator.take_safe())
    }

    /// Why the latest `None` of [`Deducer::next_safe`] does not prove that no cell is safe: the
    /// position is too wide to count, or impossible.
    pub fn failure(&self) -> Option<Failure> {
        self.failure
    }

    /// What is known of `cell` so far.
    #[inline]
    pub fn state(&self, cell: Cell) -> CellState {
        self.board().state(self.board().at(cell))
    }

    /// All that is known so far.
    #[inline]
    pub fn board(&self) -> &SolverBoard {
        self.propagator.board()
    }

    /// Counts the whole board, and says whether that settled anything.
    fn use_total(&mut self, cancel: Cancel) -> bool {
        let board = self.propagator.board();
        let counted = match self.propagator.conflict() {
            Some(clue) => Err(Failure::Clues(clue)),
            None => self.counter.count(board, cancel),
        };
        self.failure = counted.err();
        let Ok(chances) = counted else { return false };
        let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
        self.certain.clear();
        for (group, chance) in chances.groups().filter(|&(_, chance)| is_certain(chance)) {
            self.certain.extend(group.cells(board).map(|at| (at, chance == 1.0)));
        }
        if let Some(chance) = chances.interior.filter(|&chance| is_certain(chance)) {
            self.certain.extend(board.interior().map(|at| (at, chance == 1.0)));
        }
        self.certain.iter().for_each(|&(at, mine)| self.propagator.settle(at, mine));
        !self.certain.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use saolei_core::{FirstClick, Layout, Level, Move, Rng};

    use super::*;
    use crate::analyze;

    #[test]
    fn it_stalls_only_when_the_analysis_does_and_knows_the_same_mines() {
        let (mut deducer, mut stalls) = (Deducer::default(), 0);
        for seed in 0..600 {
            let spec = Level::ALL[seed as usize % Level::ALL.len()].spec();
            let start = spec.size().centre();
            let layout = Layout::random(spec, FirstClick::Opening, start, &mut Rng::new(seed));
            let mut game = Game::new(layout.clone());
            deducer.reset(spec);
            let mut next = Some(start);
            while let Some(cell) = next {
                assert!(game.apply(Move::Open(cell)) && !layout.is_mine(cell));
                deducer.follow(&game);
                next = deducer.next_safe().or_else(|| {
                    let analysis = analyze(game.view()).expect("a real position");
                    let board = deducer.board();
                    let mines = board.cells_in(CellState::Mine).map(|at| board.cell(at));
                    assert_eq!((analysis.safe_cells(), deducer.failure()), (&[][..], None));
                    assert_eq!(analysis.mine_cells(), mines.collect::<Vec<_>>());
                    stalls += 1;
                    let mut unknown = board.cells_in(CellState::Unknown).map(|at| board.cell(at));
                    unknown.find(|&cell| !layout.is_mine(cell))
                });
            }
        }
        assert!(stalls > 1000);
    }
}
