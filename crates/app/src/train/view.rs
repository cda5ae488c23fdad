//! All that a front end needs to draw the trainer.

use saolei_records::PuzzleId;

use crate::board::{BoardView, Pager, Region};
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
    /// Show why the right answer was right, or play the best line again.
    Why,
    /// Show where to look.
    Hint,
    /// Show the answer or skip the puzzle, which counts as a wrong answer.
    GiveUp,
    /// Begin the activity anew, or try a region again.
    Again,
}

pub struct TrainerView<'a> {
    pub title: String,
    /// The rating, the score or the progress.
    pub status: String,
    /// The move that is asked for, if this is a puzzle or an example. Its answers must not be shown.
    pub puzzle: Option<&'a Puzzle>,
    /// Tells the board from the one before, and gives the part of it that must be in sight.
    pub scene: Option<(PuzzleId, &'a Region)>,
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
    /// The seconds until a timed activity begins.
    pub countdown: Option<u64>,
    /// Labels and values that sum up a round.
    pub figures: Vec<[String; 2]>,
    pub pages: &'a Pager,
    /// With their labels. The first is the one that Enter presses, unless the cells take an answer.
    pub buttons: Vec<(Button, String)>,
}
