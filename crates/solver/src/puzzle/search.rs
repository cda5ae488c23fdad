//! Finds puzzles by playing random games, and stopping where the easy moves run out.

use saolei_core::{FirstClick, Layout, Rng, Size, Spec, Tile, View};

use super::assess::{Puzzle, Scope, assess, is_safest_best, most_blind_chance};
use super::part::Part;
use super::rating;
use crate::analysis::analyze_with;
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::depth::{DEEPEST, Grader};
use crate::hint::{Goal, Technique, argue};

/// The search gives up after this many games.
const MOST_GAMES: usize = 200_000;
/// Once it has a puzzle, it plays up to this many games in all for one that suits better.
const CHOOSY_GAMES: usize = 300;
/// What a puzzle misses by, at least, if it is given away or bare. The search goes on ten times as
/// long to avoid that.
const FLAWED: usize = 5000;
/// A rating this near to the one asked for is near enough.
const NEAR: usize = 60;
/// How far a technique's usual rating may be from the one asked for, and how far above its plainest
/// form that usual rating lies.
const TECHNIQUE_RANGE: usize = 250;
const USUAL_EXTRA: usize = 150;
/// A puzzle is to have at least this many open cells.
const LEAST_OPEN: usize = 13;
/// Higher ratings choose their technique as this one does, or they would get only suppositions.
const HIGHEST_CHOICE: usize = 1850;
/// A guess among more cells than this is too much to think through.
const MOST_GUESS_CELLS: usize = 10;

/// What a puzzle is to be. Whatever is `None` is left to chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Exactly this technique.
    pub technique: Option<Technique>,
    /// Exactly this depth.
    pub depth: Option<u8>,
    /// Near this rating, as far as the rest allows.
    pub rating: Option<u16>,
}

/// A position from a game on a board of at most 9×9. It depends only on `filter` and `rng`.
///
/// `None` if cancelled, or if the technique does not come at that depth.
pub fn generate(filter: Filter, rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    let technique = choose_technique(filter, &[], rng)?;
    let mut search = Search { filter, technique, rng, grader: Grader::default(), best: None };
    Cancel::run(cancelled, |cancel| {
        for games in 0..MOST_GAMES {
            let is_done = |&(miss, _): &(usize, Puzzle)| {
                miss <= NEAR
                    || games >= if miss < FLAWED { CHOOSY_GAMES } else { 10 * CHOOSY_GAMES }
            };
            if cancel.poll() || search.best.as_ref().is_some_and(is_done) {
                break;
            }
            search.play(cancel);
        }
    })?;
    search.best.map(|(_, puzzle)| puzzle)
}

/// A technique that fits `filter`, and is none of `unlike`. A search draws it first, since the
/// commonest would otherwise crowd out the rest.
pub fn choose_technique(filter: Filter, unlike: &[Technique], rng: &mut Rng) -> Option<Technique> {
    let fits = |technique: &Technique| match (filter.technique, filter.depth) {
        _ if unlike.contains(technique) => false,
        (Some(wanted), _) if wanted != *technique => false,
        // Three numbers seldom call for a supposition, so that is found only on request.
        (None, Some(3)) if *technique == Technique::Supposition => false,
        (_, depth) => depth.is_none_or(|depth| technique.depths().contains(&depth)),
    };
    let miss = |&technique: &Technique| {
        let Some(wanted) = filter.rating.map(|rating| HIGHEST_CHOICE.min(rating.into())) else {
            return 0;
        };
        let usual = rating::base(technique) + USUAL_EXTRA;
        // Counting comes at every depth, and so at every rating from its usual one up.
        if technique == Technique::Counting {
            usual.saturating_sub(wanted)
        } else {
            usual.abs_diff(wanted)
        }
    };
    let mut choices: Vec<Technique> = Technique::ALL.iter().copied().filter(fits).collect();
    let limit = choices.iter().map(miss).min()?.max(TECHNIQUE_RANGE);
    choices.retain(|technique| miss(technique) <= limit);
    Some(choices[rng.below(choices.len())])
}

struct Search<'a> {
    filter: Filter,
    technique: Technique,
    rng: &'a mut Rng,
    grader: Grader,
    /// The puzzle that suits best so far, and by how much it misses.
    best: Option<(usize, Puzzle)>,
}

impl Search<'_> {
    fn play(&mut self, cancel: Cancel) -> Option<()> {
        let side = 8 + self.rng.below(2);
        // Each technique is sought at a density at which it comes up often.
        let percent = match self.technique.depths().start() {
            _ if self.technique == Technique::Guess => 20,
            _ if self.technique == Technique::Counting => 17,
            _ if self.technique == Technique::TwoTwoTwo => 24,
            ..=2 => 13,
            _ => 18,
        } + self.rng.below(6);
        let spec = Spec::new(Size::new(side, side).ok()?, side * side * percent / 100).ok()?;
        let start = spec.size().cell(self.rng.below(spec.size().area()));
        let layout = Layout::random(spec, FirstClick::Opening, start, self.rng);
        let mut view = View::new(spec);
        self.grader.reset(spec, start);
        loop {
            for at in self.grader.open_safe(&layout) {
                let cell = self.grader.board().cell(at);
                view.set(cell, Tile::Open(layout.number(cell)?));
            }
            if view.opened() == spec.safe_cells() {
                return None;
            }
            if self.technique == Technique::Basic {
                self.flag(&mut view);
                if is_flooded(&view) && self.rng.below(3) == 0 && self.grader.exhaust_singles() {
                    return self.consider(&view, cancel);
                }
            }
            if !self.grader.exhaust_singles() {
                self.flag(&mut view);
                self.at_stall(&view, &layout, cancel)?;
            }
        }
    }

    /// Considers a position in which no single number gives a safe cell, and finds a way on.
    fn at_stall(&mut self, view: &View, layout: &Layout, cancel: Cancel) -> Option<()> {
        let depths = self.filter.depth.map_or(self.technique.depths(), |depth| depth..=depth);
        let is_guess = self.technique == Technique::Guess;
        let limit = if is_guess { DEEPEST } else { *depths.end() };
        match self.grader.find_safe(limit, cancel) {
            Some(depth) if depths.contains(&depth) => _ = self.consider(view, cancel),
            Some(_) => {}
            None => {
                if is_guess && self.grader.board().unknown_cells() <= MOST_GUESS_CELLS {
                    self.consider(view, cancel);
                }
                // The game goes on as it would after a lucky guess.
                let board = self.grader.board();
                let unknown = board.cells_in(CellState::Unknown);
                let safe: Vec<_> = unknown.filter(|&at| !layout.is_mine(board.cell(at))).collect();
                self.grader.settle(*safe.get(self.rng.below(safe.len()))?, false);
            }
        }
        Some(())
    }

    fn flag(&self, view: &mut View) {
        let board = self.grader.board();
        board.cells_in(CellState::Mine).for_each(|at| view.set(board.cell(at), Tile::FLAG));
    }

    fn consider(&mut self, view: &View, cancel: Cancel) -> Option<()> {
        // Naming a shallow position is far cheaper than counting it.
        if self.technique != Technique::Guess {
            let size = view.size();
            let flags: Vec<_> =
                size.cells().filter(|&c| view.tile(c) == Some(Tile::FLAG)).collect();
            let shallow = argue(view, &flags, Goal::SafeNear(size.cell(0)), cancel);
            shallow.is_none_or(|argument| argument.technique == self.technique).then_some(())?;
        }
        let puzzle = assess(view, Scope::Whole, cancel)
            .filter(|puzzle| puzzle.technique == self.technique)?;
        let blind_chance = puzzle.blind_chance(Part::whole(view.size()));
        let mut miss = self.filter.rating.map_or(0, |wanted| wanted.abs_diff(puzzle.rating).into());
        // A puzzle teaches less if any cell, or merely the safest, is likely to solve it.
        let is_safest = self.technique == Technique::Guess
            && is_safest_best(&analyze_with(view, cancel).ok()?, &puzzle.subject, &puzzle.answers);
        if blind_chance > most_blind_chance(self.technique) {
            miss += FLAWED + (3000.0 * blind_chance) as usize;
        }
        // The smallest openings come in so few shapes that they would soon repeat.
        let is_bare = view.opened() < LEAST_OPEN;
        miss += 1000 * usize::from(is_safest) + FLAWED * usize::from(is_bare);
        if self.best.as_ref().is_none_or(|&(least, _)| miss < least) {
            self.best = Some((miss, puzzle));
        }
        Some(())
    }
}

/// Whether every zero has its neighbours open, as it has in a real game.
fn is_flooded(view: &View) -> bool {
    let size = view.size();
    let mut zeros = size.cells().filter(|&cell| view.tile(cell) == Some(Tile::Open(0)));
    zeros.all(|zero| size.neighbours(zero).all(|near| view.tile(near).is_some_and(Tile::is_open)))
}
