//! The trainer: lessons, puzzles, the player's own mistakes, and the coach.
//!
//! Only attempts and the analyses of games are stored. Ratings, lesson progress, best scores, due
//! mistakes and the coach's report are all worked out from those.

mod activity;
mod controller;
mod menu;
mod run;
mod view;

pub use activity::Activity;
pub use controller::{Intent, Sitting, TrainerController};
pub use menu::{Choice, MenuItem, lesson_menu, main_menu, technique_menu};
pub use saolei_solver::hint::Technique;
pub use view::{Button, Mood, TrainerView};

pub use crate::coach::analysis::{GameAnalysis, TechniqueTally};
pub use crate::coach::mistakes::{DueMistake, Mistake, MistakeKind, due_mistakes};
pub use crate::coach::report::{CoachReport, CoachRow, Trend};
pub use crate::lessons::{LessonRequest, PUZZLES_PER_LESSON, lesson_progress, next_lesson};
pub use crate::puzzle::{Puzzle, PuzzleRequest, Region};
