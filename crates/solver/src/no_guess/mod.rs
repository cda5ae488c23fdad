//! Boards that logic alone wins.

use saolei_core::{Cell, FirstClick, Layout, Rng, Spec};

use crate::logic::Logic;

/// Why no board was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no such board.
    #[error("every such board needs a guess")]
    Impossible,
    /// The search gave up. Fewer mines would help.
    #[error("no board that needs no guess was found")]
    Hopeless,
    /// The caller asked to stop.
    #[error("the search was cancelled")]
    Cancelled,
}

/// The budget for one request, in cells drawn.
const BUDGET: usize = 30_000_000;

/// Lays a board that logic alone wins from `start`, under [`FirstClick::Opening`].
///
/// # Errors
/// If `start` is off the board, the search gives up, or `cancelled` returns true.
pub fn generate(
    spec: Spec,
    start: Cell,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Result<Layout, Error> {
    if !spec.size().contains(start) {
        return Err(Error::Impossible);
    }
    let draws = if spec.level().is_some() { usize::MAX } else { BUDGET / spec.size().area() };
    let mut logic = Logic::default();
    for _ in 0..draws {
        if cancelled() {
            return Err(Error::Cancelled);
        }
        let layout = Layout::random(spec, FirstClick::Opening, start, rng);
        logic.reset(spec);
        let (mut next, mut closed) = (Some(start), spec.safe_cells());
        while let Some((cell, number)) = next.and_then(|cell| Some((cell, layout.number(cell)?))) {
            logic.open(cell, number);
            closed -= 1;
            if closed == 0 {
                return Ok(layout);
            }
            next = logic.next_safe();
        }
    }
    Err(Error::Hopeless)
}
