//! One go at an activity: which puzzle comes next, and how things stand.

use saolei_core::Rng;
use saolei_records::{Attempt, AttemptKind, PuzzleId, Rating, best_rush};
use saolei_solver::hint::Technique;
use saolei_solver::puzzle::{Filter, choose_technique};
use serde::{Deserialize, Serialize};

use super::activity::{Activity, Device};
use super::flash::{self, FLASH_ROUND};
use super::menu::rating_text;
use crate::jobs::mistake::{Mistake, MistakeKind};
use crate::jobs::puzzle::{Form, Puzzle, PuzzleRequest};
use crate::text::{Lang, names, t};
use crate::train::lessons::{PUZZLES_PER_LESSON, lesson_progress};
use crate::train::{DueMistake, due_mistakes};

/// A rush begins at this rating, and each puzzle is this much harder than the one before.
const RUSH_RATING: (usize, usize) = (550, 45);
const DAILY_RATING: u16 = 1450;
/// A rated puzzle is this far at most from the player's rating, so that they vary.
const RATING_SPREAD: u16 = 100;

/// How far a run has come, where the stored attempts do not say.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standing {
    began_unix_ms: u64,
    solved: usize,
    requested: usize,
    best_rush: Option<usize>,
}

#[derive(Debug)]
pub struct Run {
    pub activity: Activity,
    pub rating: Rating,
    pub began_unix_ms: u64,
    /// In a lesson, this includes those solved at an earlier sitting.
    pub solved: usize,
    pub attempts: Vec<Attempt>,
    pub mistakes: Vec<Mistake>,
    requested: usize,
    /// What the latest attempt did to the rating.
    change: i32,
    best_rush: Option<usize>,
    /// The techniques that were last asked for, the latest first.
    latest: Vec<Technique>,
    device: Device,
    rng: Rng,
}

impl Run {
    pub fn new(
        mut attempts: Vec<Attempt>,
        mistakes: Vec<Mistake>,
        device: Device,
        seed: u64,
    ) -> Self {
        attempts.retain(|attempt| attempt.kind != AttemptKind::Hint);
        Self {
            activity: Activity::Rated,
            rating: Rating::of(&attempts),
            began_unix_ms: 0,
            solved: 0,
            attempts,
            mistakes,
            requested: 0,
            change: 0,
            best_rush: None,
            latest: Vec::new(),
            device,
            rng: Rng::new(seed),
        }
    }

    pub fn begin(&mut self, activity: Activity, unix_ms: u64) {
        (self.activity, self.began_unix_ms) = (activity, unix_ms);
        (self.requested, self.change, self.best_rush) = (0, 0, best_rush(&self.attempts));
        self.solved = match activity {
            Activity::Lesson(lesson) => {
                lesson_progress(&self.attempts, lesson) % PUZZLES_PER_LESSON
            }
            _ => 0,
        };
    }

    /// A puzzle that `is_ahead` of the one on show is not counted, since it will be asked for again.
    pub fn standing(&self, is_ahead: bool) -> Standing {
        let Self { began_unix_ms, solved, requested, best_rush, .. } = *self;
        Standing {
            began_unix_ms,
            solved,
            requested: requested.saturating_sub(is_ahead.into()),
            best_rush,
        }
    }

    pub fn resume(&mut self, standing: Standing) {
        Standing {
            began_unix_ms: self.began_unix_ms,
            solved: self.solved,
            requested: self.requested,
            best_rush: self.best_rush,
        } = standing;
    }

    /// The lesson that follows a finished one, if there is one.
    pub fn next_lesson(&self) -> Option<Technique> {
        let done = self.finished_lesson()?;
        Technique::ALL.iter().copied().find(|&lesson| lesson > done)
    }

    /// The request for the puzzle after `current`; `None` if there is none.
    pub fn request(&mut self, current: Option<PuzzleId>) -> Option<PuzzleRequest> {
        let (seed, index) = (self.rng.next_u64(), self.requested);
        let offset = self.rng.below(2 * usize::from(RATING_SPREAD)) as u16;
        let rating = self.rating.value().saturating_add(offset).saturating_sub(RATING_SPREAD);
        self.requested += 1;
        // A person gets puzzles of several moves by turns with those of one.
        let mixed = match self.device {
            Device::Program => Form::Whole,
            Device::ProgramForLong => Form::Long,
            _ => [Form::Whole, Form::Long][index % 2],
        };
        let (technique, rating, form) = match self.activity {
            // The plainest that can be found.
            Activity::Lesson(technique) => (technique, 0, Form::Whole),
            Activity::Drill(technique) => (technique, rating, mixed),
            Activity::Rated => (self.technique_near(rating, &[])?, rating, mixed),
            Activity::Rush => {
                let rating =
                    u16::try_from(RUSH_RATING.0 + RUSH_RATING.1 * index).unwrap_or(u16::MAX);
                (self.technique_near(rating, &[Technique::Guess])?, rating, Form::Whole)
            }
            Activity::Flash(_) if index >= FLASH_ROUND => return None,
            Activity::Flash(focus) => {
                let last = self.latest.first().copied();
                (flash::next_pattern(&self.attempts, focus, last, &mut self.rng), 0, Form::Glimpse)
            }
            Activity::Daily(_) if index > 0 => return None,
            Activity::Daily(day) => {
                let filter = Filter { rating: Some(DAILY_RATING), ..Filter::default() };
                let technique =
                    choose_technique(filter, &[Technique::Guess], &mut Rng::new(day.seed()))?;
                let (rating, form) = (filter.rating, Form::Whole);
                return Some(PuzzleRequest::Of { technique, rating, form, seed: day.seed() });
            }
            Activity::Mistakes => {
                let due = self.due().into_iter().find(|due| Some(due.mistake.id) != current)?;
                let (position, place) = due.mistake.position(due.failures);
                return Some(PuzzleRequest::Given { id: due.mistake.id, position, place });
            }
            Activity::FewestClicks => return None,
        };
        self.latest = Vec::from_iter([technique].into_iter().chain(self.latest.first().copied()));
        Some(PuzzleRequest::Of { technique, rating: Some(rating), form, seed })
    }

    /// It is none of `unlike`, and not one of the last two. Below 1-1 there are only the basics, and
    /// they come every other time.
    fn technique_near(&mut self, rating: u16, unlike: &[Technique]) -> Option<Technique> {
        let is_fresh =
            |&(ago, &technique): &(usize, &Technique)| ago == 0 || technique != Technique::Basic;
        let latest =
            self.latest.iter().enumerate().filter(is_fresh).map(|(_, &technique)| technique);
        let unlike = Vec::from_iter(latest.chain(unlike.iter().copied()));
        choose_technique(
            Filter { rating: Some(rating), ..Filter::default() },
            &unlike,
            &mut self.rng,
        )
    }

    pub fn seed(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// The attempts since this activity began.
    pub fn answered(&self) -> usize {
        self.attempts.iter().rev().take_while(|it| it.began_unix_ms == self.began_unix_ms).count()
    }

    pub fn add(&mut self, attempt: Attempt) {
        let before = self.rating.value();
        self.rating.add(&attempt);
        self.change = i32::from(self.rating.value()) - i32::from(before);
        self.solved += usize::from(attempt.correct);
        self.attempts.push(attempt);
    }

    /// The lesson, if all its puzzles are solved.
    pub fn finished_lesson(&self) -> Option<Technique> {
        match self.activity {
            Activity::Lesson(lesson) if self.solved >= PUZZLES_PER_LESSON => Some(lesson),
            _ => None,
        }
    }

    fn due(&self) -> Vec<DueMistake<'_>> {
        due_mistakes(self.mistakes.iter(), &self.attempts, self.began_unix_ms)
    }

    /// A lesson's technique has no name until `is_named`.
    pub fn title(&self, is_named: bool, lang: Lang) -> String {
        match self.activity {
            Activity::Lesson(lesson) => {
                let number = Technique::ALL.partition_point(|&other| other <= lesson);
                let (all, name) = (Technique::ALL.len(), names::technique(lesson, lang));
                match is_named {
                    true => t!(lang, "train-lesson-title", number = number, all = all, name = name),
                    false => t!(lang, "train-lesson-number", number = number, all = all),
                }
            }
            Activity::Rated => t!(lang, "train-rated"),
            Activity::Drill(technique) => names::technique(technique, lang),
            Activity::Rush => t!(lang, "train-rush"),
            Activity::Daily(day) => format!("{} {day}", t!(lang, "train-daily")),
            Activity::Mistakes => t!(lang, "train-mistakes"),
            Activity::Flash(_) => t!(lang, "train-flash"),
            Activity::FewestClicks => t!(lang, "train-clicks"),
        }
    }

    pub fn status(&self, is_answered: bool, lang: Lang) -> String {
        let rating = match is_answered && self.change != 0 {
            true => format!("{} ({:+})", self.rating.value(), self.change),
            false => rating_text(&self.rating, lang),
        };
        let solved = self.solved;
        match self.activity {
            Activity::Lesson(_) => {
                t!(lang, "train-solved-of", solved = solved, all = PUZZLES_PER_LESSON)
            }
            Activity::Rush => {
                t!(lang, "train-score", score = solved, best = self.best_rush.unwrap_or(0))
            }
            Activity::Mistakes => t!(lang, "train-due", count = self.due().len()),
            Activity::Flash(_) => format!(
                "{}/{FLASH_ROUND}",
                (self.answered() + usize::from(!is_answered)).min(FLASH_ROUND)
            ),
            Activity::FewestClicks => String::new(),
            _ => t!(lang, "train-rating", rating = rating),
        }
    }

    /// What the puzzle asks, after why it is served where that needs saying.
    pub fn question(&self, puzzle: &Puzzle, lang: Lang) -> String {
        let mistake = self.due().into_iter().find(|due| due.mistake.id == puzzle.id);
        let why = match (self.activity, mistake) {
            (Activity::Daily(_), _) if self.rating.has_attempted(puzzle.id) => {
                t!(lang, "ask-daily-again")
            }
            (Activity::Daily(_), _) => t!(lang, "ask-daily"),
            (_, Some(DueMistake { failures: 1.., .. })) => t!(lang, "ask-again"),
            (_, Some(due)) => match due.mistake.kind {
                MistakeKind::Died => t!(lang, "ask-died"),
                MistakeKind::Stalled => t!(lang, "ask-stalled"),
                MistakeKind::Guessed => t!(lang, "ask-guessed"),
            },
            (_, None) => String::new(),
        };
        let gap = if why.is_empty() { String::new() } else { t!(lang, "hint-sentence-gap") };
        why + &gap
            + &match puzzle.technique {
                Technique::Guess => t!(lang, "ask-guess"),
                _ if puzzle.next.is_some() => {
                    t!(lang, "ask-several", moves = puzzle.moves().count())
                }
                _ => t!(lang, "ask-safe"),
            }
    }

    /// What is said when no puzzle is left.
    pub fn farewell(&self, lang: Lang) -> String {
        let is_failed_now = |a: &Attempt| a.began_unix_ms == self.began_unix_ms && !a.correct;
        match self.activity {
            Activity::Lesson(_) => t!(lang, "end-course"),
            Activity::Rush if self.solved > self.best_rush.unwrap_or(0) => {
                t!(lang, "end-rush-best", score = self.solved)
            }
            Activity::Rush => t!(lang, "end-rush", score = self.solved),
            Activity::Flash(_) => flash::summary(&self.attempts, lang),
            Activity::Daily(_) => t!(lang, "end-daily"),
            Activity::Mistakes if self.mistakes.is_empty() => t!(lang, "end-no-mistakes"),
            Activity::Mistakes if self.attempts.iter().any(is_failed_now) => {
                t!(lang, "end-mistakes-later")
            }
            _ => t!(lang, "end-all-done"),
        }
    }
}
