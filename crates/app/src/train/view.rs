//! All that a front end needs to draw the trainer.

use crate::board::{BoardView, Pager};
use crate::jobs::puzzle::Puzzle;

/// How a headline is to look. Its words say the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Right,
    Wrong,
}

/// Something to press besides the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The next page or, after the last, the same as `Next`.
    Continue,
    Back,
    /// Skip the rest of the pages.
    Next,
    /// Show why the right answer was right.
    Why,
    /// Show the answer, which counts as a wrong one.
    GiveUp,
}

pub struct TrainerView<'a> {
    pub title: String,
    /// The rating, the score or the progress.
    pub status: String,
    /// The puzzle or a lesson's example. Its `region` must be in sight, and its answers must not.
    pub puzzle: Option<&'a Puzzle>,
    /// In a rush its clock counts down.
    pub board: Option<BoardView<'a>>,
    /// Whether the cells take an answer now.
    pub is_asking: bool,
    /// A job has yet to reply.
    pub is_waiting: bool,
    /// The activity has nothing more to show.
    pub is_over: bool,
    /// The question or the result. It may be empty while a page is on show.
    pub headline: String,
    pub mood: Mood,
    pub pages: &'a Pager,
    /// With their labels. The first is the one that Enter presses, unless it is `GiveUp`.
    pub buttons: Vec<(Button, String)>,
}
