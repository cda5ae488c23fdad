//! Positions to solve.
//!
//! ```
//! use saolei_core::Rng;
//! use saolei_solver::hint::Technique;
//! use saolei_solver::puzzle::{Filter, generate};
//!
//! let filter = Filter { technique: Some(Technique::OneTwoOne), ..Filter::default() };
//! let puzzle = generate(filter, &mut Rng::new(1), &|| false).expect("a common pattern");
//! assert_eq!(puzzle.depth, Some(2));
//! assert_eq!(puzzle.answers, saolei_solver::analyze(&puzzle.position)?.safe_cells());
//! # Ok::<(), saolei_solver::Conflict>(())
//! ```

mod assess;
mod clearing;
mod line;
mod part;
mod rating;
mod search;

pub use self::assess::{
    Puzzle, easiest_technique, from_position, from_position_at, missed_technique, solution,
    solution_at, technique_of,
};
pub use self::clearing::{Clearing, generate_clearing};
pub use self::line::{Line, generate_line};
pub use self::part::Part;
pub use self::search::{Filter, choose_technique, generate};
