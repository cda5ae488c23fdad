//! Why something that was read is refused.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("the id is not 1 to 64 letters, digits and hyphens")]
    Id,
    #[error("there is no such board, or its start lies outside it")]
    Board,
    #[error("the seed is not a number")]
    Seed,
    #[error("the layout does not fit the board")]
    Layout,
    #[error("the input is damaged")]
    Input,
    #[error("a date or a number is out of range")]
    Range,
    #[error("no cell is opened")]
    NothingOpened,
}
