//! The trainer: lessons, puzzles, the player's own mistakes, and the coach.
//!
//! Only attempts and the analyses of games are stored. Ratings, lesson progress, best scores, due
//! mistakes and the coach's report are all worked out from those.

mod analysis;
mod attempt;
mod coach;
mod controller;
mod lessons;
mod menu;
mod mistakes;
mod puzzle;
mod rating;
mod run;
mod view;

pub use analysis::{GameAnalysis, TechniqueTally};
pub use attempt::{Activity, Attempt, AttemptKind, best_rush};
pub use coach::{CoachReport, CoachRow, Trend};
pub use controller::{Intent, Sitting, TrainerController};
pub use lessons::{LessonRequest, PUZZLES_PER_LESSON, lesson_progress, next_lesson};
pub use menu::{Choice, MenuItem, lesson_menu, main_menu, technique_menu};
pub use mistakes::{DueMistake, Mistake, MistakeKind, due_mistakes};
pub use puzzle::{Puzzle, PuzzleId, PuzzleRequest, Region};
pub use rating::Rating;
pub use saolei_solver::hint::Technique;
pub use view::{Button, Mood, TrainerView};
