//! The instruments that measure and fit the player, for `examples/lab.rs`. Not a stable interface.

#![allow(missing_docs)]

mod audit;
mod course;
mod descent;
mod duel;
mod fit;
mod judge;
mod lessons;
mod playout;
mod prospect;
mod slopes;
mod tally;
mod variant;

pub use self::audit::Audit;
pub use self::course::course;
pub use self::duel::Duel;
pub use self::tally::Tally;
pub use self::variant::Variant;
