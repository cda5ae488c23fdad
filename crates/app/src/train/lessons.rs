//! The course: a lesson for each technique, in their order.

use saolei_records::{Attempt, AttemptKind};
use saolei_solver::hint::Technique;

pub const PUZZLES_PER_LESSON: usize = 3;

/// How many of the lesson's puzzles are solved, up to [`PUZZLES_PER_LESSON`].
pub fn lesson_progress(attempts: &[Attempt], lesson: Technique) -> usize {
    let counts = |a: &&Attempt| a.kind == AttemptKind::Lesson && a.technique == lesson && a.correct;
    attempts.iter().filter(counts).take(PUZZLES_PER_LESSON).count()
}

/// The first lesson that is not complete.
pub fn next_lesson(attempts: &[Attempt]) -> Option<Technique> {
    let is_open = |&lesson: &Technique| lesson_progress(attempts, lesson) < PUZZLES_PER_LESSON;
    Technique::ALL.iter().copied().find(is_open)
}
