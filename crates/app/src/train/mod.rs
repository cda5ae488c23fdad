//! The trainer: the course, puzzles, drills for speed, and the player's own mistakes.
//!
//! Only attempts and the analyses of games are stored. Ratings, lesson progress, best scores and due
//! mistakes are all worked out from those.

mod activity;
mod bookmark;
mod clearing;
mod controller;
mod exercise;
mod first_game;
mod flash;
mod lessons;
mod menu;
mod mistakes;
mod progress;
mod run;
mod solving;
mod view;

pub use activity::{Activity, Device};
pub use bookmark::Bookmark;
pub use controller::{Intent, Sitting, TrainerController};
pub use flash::FLASH_ROUND;
pub use lessons::{PUZZLES_PER_LESSON, lesson_progress, next_lesson};
pub use menu::{Choice, MenuItem, lesson_menu, main_menu, technique_menu};
pub use mistakes::{DueMistake, due_mistakes};
pub use progress::{Strength, strengths, trends};
pub use saolei_solver::hint::Technique;
pub use view::{Button, Mood, TrainerView};

pub use crate::jobs::mistake::{Mistake, MistakeKind};
pub use crate::jobs::puzzle::{Clearing, Form, Puzzle, PuzzleRequest};
