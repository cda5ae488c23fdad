//! Hints that say why.
//!
//! A proof is made in two stages: `fewest_clues` picks the clues, and `derivation` finds the
//! simplest argument from just those. Only where the clues alone prove nothing does `mine_count`
//! use the total. For a player with flags, `easiest` goes on from those that are proved right.
//!
//! ```
//! use saolei_core::{Cell, Size, Spec, Tile, View};
//! use saolei_solver::Effort;
//! use saolei_solver::hint::{Hint, hint};
//!
//! let mut view = View::new(Spec::new(Size::new(4, 2)?, 2)?);
//! view.set(Cell::new(0, 0), Tile::Open(1));
//! view.set(Cell::new(0, 1), Tile::Open(1));
//! let Some(Hint::Safe(proof)) = hint(&view, Some(Cell::new(1, 3)), Effort::Fast)? else { panic!() };
//! assert_eq!(proof.cell(), Cell::new(1, 2));
//! assert_eq!(proof.clues(), [Cell::new(0, 0), Cell::new(0, 1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod choice;
mod constraints;
mod derivation;
mod easiest;
mod fewest_clues;
mod for_player;
mod groups;
mod mine_count;
mod pattern;
mod proof;
mod shrink;
mod technique;

pub(crate) use self::cells::distance_key;
pub use self::choice::{Hint, hint, prove};
pub(crate) use self::choice::{hint_with, prove_one_of, prove_with};
pub(crate) use self::easiest::{Argument, Goal, argue, argue_in_part, proved_flags};
pub use self::for_player::Explanation;
pub(crate) use self::for_player::{easiest_hint_with, explain_from, explain_with, from_flags};
pub use self::proof::{Clue, Group, Pattern, Proof, Rule, Step, Technique};
