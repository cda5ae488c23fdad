//! The ways in which generating a board can fail.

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
