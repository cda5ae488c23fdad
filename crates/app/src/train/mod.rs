//! The trainer: lessons, puzzles, the player's own mistakes, and the coach.
//!
//! Only attempts and the analyses of games are stored. Ratings, lesson progress, best scores, due
//! mistakes and the coach's report are all worked out from those.

mod activity;
mod bookmark;
mod controller;
mod lessons;
mod menu;
mod mistakes;
mod report;
mod run;
mod view;
pub mod words;

pub use activity::Activity;
pub use bookmark::Bookmark;
pub use controller::{Intent, Sitting, TrainerController};
pub use lessons::{PUZZLES_PER_LESSON, lesson_progress, next_lesson};
pub use menu::{Choice, MenuItem, lesson_menu, main_menu, technique_menu};
pub use mistakes::{DueMistake, due_mistakes};
pub use report::{CoachReport, CoachRow, Trend};
pub use saolei_solver::hint::Technique;
pub use view::{Button, Mood, TrainerView};

pub use crate::jobs::analysis::{GameAnalysis, TechniqueTally};
pub use crate::jobs::lesson::LessonRequest;
pub use crate::jobs::mistake::{Mistake, MistakeKind};
pub use crate::jobs::puzzle::{Puzzle, PuzzleRequest, Region};
