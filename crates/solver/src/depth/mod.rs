//! Deduction by depth, which is how many numbers a step needs together.
//!
//! A *number* is a clue minus its settled mines. The mine counter is one more number, which touches
//! every unknown cell. `deductions` finds the steps of depth 1 to 3, and `grader` plays whole games
//! with them.

mod deductions;
mod grader;

pub(crate) use self::deductions::{DEEPEST, Deduction, all_of_depth};
pub(crate) use self::grader::Grader;
