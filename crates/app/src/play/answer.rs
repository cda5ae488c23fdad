//! The replies to a game's jobs.

use saolei_core::Layout;

use crate::board::Odds;
use crate::jobs::deal::Rescued;
use crate::jobs::hint::Advice;
use crate::jobs::review::Loss;
use crate::setup::Refusal;

#[derive(Debug)]
pub enum Answer {
    Board(Result<Layout, Refusal>),
    Rescue(Rescued),
    Hint(Option<Advice>),
    Odds(Option<Odds>),
    Verdict(Option<Loss>),
}
