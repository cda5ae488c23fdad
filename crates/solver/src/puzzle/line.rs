//! Puzzles from a part of a larger game, in which each answer may lead on to another.

use std::ops::RangeInclusive;

use saolei_core::{Cell, FirstClick, Game, Layout, Level, Move, Rng, Tile, View};

use super::assess::{Puzzle, Scope, assess, most_blind_chance};
use super::part::Part;
use crate::analysis::analyze_with;
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::depth::Grader;
use crate::hint::Technique;

/// The search gives up after this many games.
const MOST_GAMES: usize = 250;
/// A move that opens more cells than this changes the picture too much to follow.
const MOST_OPENED: usize = 8;
/// What each further move adds to the rating of the hardest.
const RATING_PER_MOVE: u16 = 50;

/// A puzzle of one or more moves. All its numbers and answers lie in one part of the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The part that matters.
    pub part: Part,
    /// Each position is the one before with all its answers open, so it can only be solved from
    /// what those show.
    pub moves: Vec<Puzzle>,
}

impl Line {
    /// An estimate on the Glicko-2 scale.
    pub fn rating(&self) -> u16 {
        let hardest = self.moves.iter().map(|puzzle| puzzle.rating).max().unwrap_or(0);
        hardest + RATING_PER_MOVE * (self.moves.len() as u16).saturating_sub(1)
    }
}

/// A line from an Intermediate or Expert game that begins with `technique`, has a number of `moves`,
/// and fits in a square of `side` cells. No later move needs more numbers than the first, or than two.
///
/// `None` if cancelled, or if none is found soon. The basics, counting and guesses have none.
pub fn generate_line(
    technique: Technique,
    moves: RangeInclusive<usize>,
    side: u16,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Option<Line> {
    if matches!(technique, Technique::Basic | Technique::Counting | Technique::Guess) {
        return None;
    }
    let mut search = Search { technique, moves, side, rng, grader: Grader::default() };
    Cancel::run(cancelled, |cancel| {
        (0..MOST_GAMES).take_while(|_| !cancel.poll()).find_map(|_| search.play(cancel))
    })?
}

/// The mines of an Intermediate or Expert game, and its first cell, which is an opening.
pub(super) fn deal(rng: &mut Rng) -> (Layout, Cell) {
    let spec = [Level::Intermediate, Level::Expert][rng.below(2)].spec();
    let start = spec.size().cell(rng.below(spec.size().area()));
    (Layout::random(spec, FirstClick::Opening, start, rng), start)
}

struct Search<'a> {
    technique: Technique,
    moves: RangeInclusive<usize>,
    side: u16,
    rng: &'a mut Rng,
    grader: Grader,
}

impl Search<'_> {
    /// Plays a game for as long as it needs no guess, and looks wherever single numbers run out.
    fn play(&mut self, cancel: Cancel) -> Option<Line> {
        let (layout, start) = deal(self.rng);
        let mut view = View::new(layout.spec());
        self.grader.reset(layout.spec(), start);
        let mut stalled: Option<View> = None;
        loop {
            let opened = self.grader.open_safe(&layout);
            let board = self.grader.board();
            let cells: Vec<Cell> = opened.into_iter().map(|at| board.cell(at)).collect();
            if let Some(line) =
                stalled.take().and_then(|view| self.line(&view, *cells.first()?, &layout, cancel))
            {
                return Some(line);
            }
            for cell in cells {
                view.set(cell, Tile::Open(layout.number(cell)?));
            }
            if view.opened() == layout.spec().safe_cells() {
                return None;
            }
            if !self.grader.exhaust_singles() {
                let board = self.grader.board();
                board.cells_in(CellState::Mine).for_each(|at| view.set(board.cell(at), Tile::FLAG));
                let depths = self.technique.depths();
                let depth = self.grader.find_safe(*depths.end().max(&3), cancel)?;
                stalled = depths.contains(&depth).then(|| view.clone());
            }
        }
    }

    fn line(&self, view: &View, safe: Cell, layout: &Layout, cancel: Cancel) -> Option<Line> {
        let size = view.size();
        let around = |cells: &[Cell]| Part::around(cells, self.side, size);
        let found = assess(view, Scope::Within(around(&[safe])), cancel)?;
        let part = (found.technique == self.technique).then(|| around(&found.subject))?;
        (part.rows().len().max(part.columns().len()) <= self.side.into()).then_some(())?;
        let first = self.step(view, part, cancel).filter(|it| it.technique == self.technique)?;
        let deepest = first.depth.max(Some(2));
        let moves = std::iter::successors(Some(first), |last| {
            let next = self.step(&after(last, part, layout, cancel)?, part, cancel)?;
            (next.depth <= deepest && next.technique != Technique::Counting).then_some(next)
        });
        let moves: Vec<Puzzle> = moves.take(*self.moves.end()).collect();
        self.moves.contains(&moves.len()).then_some(Line { part, moves })
    }

    /// The puzzle of `view`, if all that it rests on is in `part`, and it takes some thought.
    fn step(&self, view: &View, part: Part, cancel: Cancel) -> Option<Puzzle> {
        let puzzle = assess(view, Scope::Within(part), cancel)?;
        let numbers =
            puzzle.subject.iter().filter(|&&cell| view.tile(cell).is_some_and(Tile::is_open));
        let is_in_sight =
            numbers.flat_map(|&cell| view.size().block(cell)).all(|cell| part.contains(cell));
        (is_in_sight && puzzle.blind_chance(part) <= most_blind_chance(puzzle.technique))
            .then_some(puzzle)
    }
}

/// The position with the answers open, and the mines flagged that were found on the way.
fn after(puzzle: &Puzzle, part: Part, layout: &Layout, cancel: Cancel) -> Option<View> {
    let mut view = puzzle.position.clone();
    let is_used = |mine: &&Cell| puzzle.subject.iter().any(|cell| cell.distance(**mine) == 1);
    let analysis = analyze_with(&view, cancel).ok()?;
    analysis.mine_cells().iter().filter(is_used).for_each(|&mine| view.set(mine, Tile::FLAG));
    // A new game floods as the real one would, though also over cells that are open already.
    let mut game = Game::new(layout.clone());
    for &answer in &puzzle.answers {
        game.apply(Move::Open(answer));
        for &cell in game.last_opened() {
            (part.contains(cell) || view.tile(cell)?.is_open()).then_some(())?;
            view.set(cell, Tile::Open(layout.number(cell)?));
        }
    }
    (view.opened() - puzzle.position.opened() <= MOST_OPENED).then_some(view)
}
