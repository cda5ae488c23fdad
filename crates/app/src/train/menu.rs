//! The trainer's menus, worded.

use saolei_records::{Attempt, Daily, Rating, best_rush};
use saolei_solver::hint::Technique;

use super::activity::Activity;
use super::flash;
use super::progress::usual_extra_clicks;
use crate::jobs::lesson::picture;
use crate::text::numbers::rough_seconds;
use crate::text::{Lang, names, t};
use crate::train::lessons::{PUZZLES_PER_LESSON, lesson_progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Start(Activity),
    /// Show [`lesson_menu`].
    Lessons,
    /// Show [`technique_menu`].
    Techniques,
    Coach,
    /// Show the training's charts.
    Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuItem {
    pub choice: Choice,
    pub label: String,
    pub detail: String,
    /// A pattern's rows: digits, `F` for a flag and `H` for any other closed cell.
    pub picture: Vec<&'static str>,
    pub is_done: bool,
}

pub fn main_menu(attempts: &[Attempt], today: Daily, lang: Lang) -> Vec<MenuItem> {
    let is_done = |lesson: &&Technique| lesson_progress(attempts, **lesson) == PUZZLES_PER_LESSON;
    let (done, all) = (Technique::ALL.iter().filter(is_done).count(), Technique::ALL.len());
    let rush = match best_rush(attempts) {
        Some(best) => t!(lang, "menu-rush-best", best = best),
        None => t!(lang, "menu-rush"),
    };
    let rated = t!(lang, "menu-rated", rating = rating_text(&Rating::of(attempts), lang));
    let flash = match flash::rounds(attempts).iter().rev().find_map(|round| flash::median_ms(round))
    {
        Some(ms) => t!(lang, "menu-flash-last", time = rough_seconds(ms, lang)),
        None => t!(lang, "menu-flash"),
    };
    let clicks = match usual_extra_clicks(attempts) {
        Some(extra) => t!(lang, "menu-clicks-last", extra = format!("{extra:.1}")),
        None => t!(lang, "menu-clicks"),
    };
    let start = Choice::Start;
    [
        (
            Choice::Lessons,
            t!(lang, "train-lessons"),
            t!(lang, "menu-lessons", done = done, all = all),
        ),
        (start(Activity::Rated), t!(lang, "train-rated"), rated),
        (Choice::Techniques, t!(lang, "train-techniques"), t!(lang, "menu-techniques")),
        (start(Activity::Rush), t!(lang, "train-rush"), rush),
        (start(Activity::Daily(today)), t!(lang, "train-daily"), t!(lang, "menu-daily")),
        (start(Activity::Mistakes), t!(lang, "train-mistakes"), t!(lang, "menu-mistakes")),
        (Choice::Coach, t!(lang, "train-coach"), t!(lang, "menu-coach")),
        (start(Activity::Flash(None)), t!(lang, "train-flash"), flash),
        (start(Activity::FewestClicks), t!(lang, "train-clicks"), clicks),
        (Choice::Progress, t!(lang, "train-progress"), t!(lang, "menu-progress")),
    ]
    .map(|(choice, label, detail)| MenuItem {
        choice,
        label,
        detail,
        picture: Vec::new(),
        is_done: false,
    })
    .into()
}

pub fn lesson_menu(attempts: &[Attempt], lang: Lang) -> Vec<MenuItem> {
    let item = |&lesson: &Technique| MenuItem {
        choice: Choice::Start(Activity::Lesson(lesson)),
        label: names::technique(lesson, lang),
        picture: picture(lesson),
        is_done: lesson_progress(attempts, lesson) == PUZZLES_PER_LESSON,
        detail: match lesson_progress(attempts, lesson) {
            0 => String::new(),
            PUZZLES_PER_LESSON => t!(lang, "menu-lesson-done"),
            solved => t!(lang, "train-solved-of", solved = solved, all = PUZZLES_PER_LESSON),
        },
    };
    Technique::ALL.iter().map(item).collect()
}

pub fn technique_menu(attempts: &[Attempt], lang: Lang) -> Vec<MenuItem> {
    let item = |&technique: &Technique| {
        let counts = |a: &&Attempt| a.technique == technique && a.kind.is_puzzle();
        let tried = attempts.iter().filter(counts);
        MenuItem {
            choice: Choice::Start(Activity::Drill(technique)),
            label: names::technique(technique, lang),
            picture: picture(technique),
            is_done: false,
            detail: match (tried.clone().filter(|a| a.correct).count(), tried.count()) {
                (_, 0) => String::new(),
                (solved, all) => t!(lang, "train-solved-of", solved = solved, all = all),
            },
        }
    };
    Technique::ALL.iter().map(item).collect()
}

pub(super) fn rating_text(rating: &Rating, lang: Lang) -> String {
    let value = rating.value().to_string();
    if rating.is_provisional() { t!(lang, "rating-provisional", rating = value) } else { value }
}
