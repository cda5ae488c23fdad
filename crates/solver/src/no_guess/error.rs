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
    /// The boards that were found are easier than was asked for. More mines or cells would help.
    #[error("only easier boards were found")]
    OnlyEasier,
    /// The boards that were found are harder than was asked for. Fewer mines or cells would help.
    #[error("only harder boards were found")]
    OnlyHarder,
}
