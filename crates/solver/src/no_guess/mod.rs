//! Boards that logic alone wins.

mod budget;
mod error;
mod field;
mod fifty_fifty;
mod graded;
mod rejection;
mod repair;
mod strip;

use saolei_core::{Cell, FirstClick, Layout, Level, Rng, Spec};

use self::budget::Budget;
pub use self::error::Error;
pub use self::graded::Difficulty;
use self::rejection::RejectionSampler;

/// The budgets of the two methods: about one second for rejection, and two for repair.
const REJECTION_WORK: u64 = 25_000_000;
const REPAIR_WORK: u64 = 50_000_000;
/// On a board of at most this many cells, every layout can be tried.
const TINY: usize = 20;

/// Lays a board that logic alone wins from `start`, which [`FirstClick::Opening`] protects.
///
/// On the levels up to Expert the board is, in every release, the first that logic wins (the total of mines
/// included) of those that [`Layout::random`] draws from `rng`. So all no-guess boards are equally
/// likely, as they are wherever else that is affordable. Denser and larger boards are repaired, and
/// may change between releases.
///
/// `cancelled` is asked every few milliseconds.
///
/// ```
/// use saolei_core::{Level, Rng};
/// use saolei_solver::no_guess::generate;
///
/// let spec = Level::Expert.spec();
/// let start = spec.size().centre();
/// let layout = generate(spec, start, &mut Rng::new(7), &|| false)?;
/// assert_eq!(layout.number(start), Some(0));
/// # Ok::<(), saolei_solver::no_guess::Error>(())
/// ```
///
/// # Errors
/// If there is no such board or `start` is off the board, if a few seconds' work finds none, or if
/// `cancelled` returns true.
pub fn generate(
    spec: Spec,
    start: Cell,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Result<Layout, Error> {
    let size = spec.size();
    let budget = |limit| Budget::new(limit, cancelled);
    let has_room = size.block(start).count() <= spec.safe_cells();
    if cancelled() {
        return Err(Error::Cancelled);
    }
    if !size.contains(start) {
        return Err(Error::Impossible);
    }
    if spec.safe_cells() == 1 {
        return Ok(Layout::random(spec, FirstClick::Opening, start, rng));
    }
    let mut sampler = RejectionSampler::new(spec, start);
    if size.area() <= TINY && !sampler.wins_any(&mut budget(Budget::UNLIMITED))? {
        return Err(Error::Impossible);
    }
    // These sizes had their seeds before they had names.
    let was_custom = |level| matches!(level, Level::Evil | Level::Beginner8x8);
    if size.area() <= TINY || spec.level().is_some_and(|level| !was_custom(level)) {
        return sampler.first_win(rng, &mut budget(Budget::UNLIMITED));
    }
    if !has_room {
        // Without room for an opening, the start's number proves a cell safe only if it accounts
        // for every mine. So there are at most eight mines and at most eight safe cells, and boards
        // that small were handled above.
        return Err(Error::Impossible);
    }
    if strip::is_strip(size) {
        return strip::generate(spec, start, rng);
    }
    if rejection::is_affordable(spec) {
        match sampler.first_win(rng, &mut budget(REJECTION_WORK)) {
            Err(Error::Hopeless) => {}
            outcome => return outcome,
        }
    }
    repair::generate(spec, start, rng, &mut budget(REPAIR_WORK))
}

/// Lays a board of exactly `difficulty` from `start`, which [`FirstClick::Opening`] protects.
///
/// # Errors
/// As [`generate`], or if the boards that it finds are all easier or all harder.
pub fn generate_graded(
    spec: Spec,
    start: Cell,
    difficulty: Difficulty,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Result<Layout, Error> {
    let first = generate(spec, start, rng, cancelled)?;
    graded::search(first, start, difficulty, rng, cancelled)
}
