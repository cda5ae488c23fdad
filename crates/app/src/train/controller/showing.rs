//! The trainer's state as a view.

use super::{Stage, TrainerController};
use crate::Millis;
use crate::board::BoardView;
use crate::jobs::JobKind;
use crate::text::numbers::rough_seconds;
use crate::text::{names, t};
use crate::train::activity::Activity;
use crate::train::exercise::Exercise;
use crate::train::flash;
use crate::train::solving::Solving;
use crate::train::view::{Button, Mood, TrainerView};

impl TrainerController {
    pub(super) fn shown(&self, now: Millis) -> TrainerView<'_> {
        let (lang, is_asking, solving) = (self.lang, self.is_asking(), self.solving());
        let is_over = matches!(self.stage, Stage::Over);
        let is_example = solving.is_some_and(|it| it.lesson.is_some());
        // The first example's answer names the technique.
        let is_named = self.exercise().is_some() && !(is_example && is_asking);
        let status = match self.exercise() {
            Some(Exercise::Clearing(task)) => t!(lang, "clicks-status", clicks = task.clicks),
            Some(Exercise::FirstGame(_)) => String::new(),
            _ if is_example => t!(lang, "train-example"),
            exercise => self.run.status(exercise.is_some() && !is_asking, lang),
        };
        let (headline, mood) = self.headline();
        TrainerView {
            title: self.run.title(is_named, lang),
            status,
            puzzle: solving.map(|solving| &solving.puzzle),
            scene: self.exercise().map(Exercise::scene),
            board: self.board(now),
            is_asking,
            is_waiting: matches!(self.stage, Stage::Loading)
                || self.effects.is_running(JobKind::Feedback),
            is_over: is_over && self.missed.is_empty(),
            headline,
            mood,
            countdown: match self.stage {
                Stage::Countdown { until } => Some(until.saturating_sub(now).div_ceil(1000).max(1)),
                _ => None,
            },
            figures: match self.run.activity {
                Activity::Flash(_) if is_over => flash::figures(&self.run.attempts, lang),
                _ => Vec::new(),
            },
            pages: &self.pages,
            buttons: self.buttons(),
        }
    }

    fn solving(&self) -> Option<&Solving> {
        if let Exercise::Puzzle(solving) = self.exercise()? { Some(solving) } else { None }
    }

    fn board(&self, now: Millis) -> Option<BoardView<'_>> {
        let Stage::Showing { exercise, play, .. } = &self.stage else { return None };
        // A guess is never marked as safe, however good it was.
        let proved =
            self.solving().filter(|it| it.puzzle.depth.is_some() && self.pages.page().is_none());
        Some(BoardView {
            position: exercise.position(),
            part: exercise.part(),
            time_ms: self.deadline.map_or(0, |end| end.saturating_sub(now).next_multiple_of(1000)),
            has_clock: self.deadline.is_some(),
            has_total: exercise.part().is_none(),
            page: self.pages.page(),
            held: self.held.and_then(|cell| Some((cell, exercise.toggled_mark(cell)?))),
            start: proved.and_then(|it| it.answer).filter(|it| it.correct).and_then(|it| it.cell),
            ..BoardView::of(play)
        })
    }

    fn headline(&self) -> (String, Mood) {
        let lang = self.lang;
        let solving = match (&self.stage, self.run.activity) {
            (Stage::Loading, _) => return (String::new(), Mood::Plain),
            (Stage::Over, _) => return (self.run.farewell(lang), Mood::Plain),
            (Stage::Countdown { .. }, Activity::Rush) => {
                return (t!(lang, "countdown-rush"), Mood::Plain);
            }
            (Stage::Countdown { .. }, _) => return (t!(lang, "countdown-flash"), Mood::Plain),
            (Stage::Showing { exercise: Exercise::FirstGame(game), .. }, _) => {
                return game.headline(lang);
            }
            (Stage::Showing { exercise: Exercise::Clearing(task), .. }, _) => {
                return task.headline(lang);
            }
            (Stage::Showing { exercise: Exercise::Puzzle(solving), .. }, _) => solving,
        };
        let last = self.run.attempts.last().filter(|_| self.run.answered() > 0);
        match (solving.news(lang), self.run.activity, last) {
            (Some((_, Mood::Right)), ..) if self.run.finished_lesson().is_some() => {
                (t!(lang, "result-lesson-done"), Mood::Right)
            }
            (Some(news), ..) => news,
            _ if solving.lesson.is_some() => (String::new(), Mood::Plain),
            (_, Activity::Rush, Some(last)) if !last.correct => {
                (t!(lang, "ask-penalised"), Mood::Wrong)
            }
            (_, Activity::Flash(_), Some(last)) if last.correct => {
                let (name, time) =
                    (names::technique(last.technique, lang), rough_seconds(last.time_ms, lang));
                (t!(lang, "flash-seen", name = name, time = time), Mood::Right)
            }
            _ => (self.run.question(&solving.puzzle, lang), Mood::Plain),
        }
    }

    pub(super) fn buttons(&self) -> Vec<(Button, String)> {
        let (lang, activity) = (self.lang, self.run.activity);
        let (hint, again) =
            ((Button::Hint, t!(lang, "button-hint")), (Button::Again, t!(lang, "button-again")));
        let next = |label| (Button::Next, label);
        let give_up = |label| (Button::GiveUp, label);
        let exercise = match &self.stage {
            Stage::Showing { exercise, .. } => exercise,
            Stage::Over if matches!(activity, Activity::Rush | Activity::Flash(_)) => {
                let missed = (!self.missed.is_empty()).then(|| next(t!(lang, "button-see-missed")));
                return missed.into_iter().chain([again]).collect();
            }
            _ => return Vec::new(),
        };
        match (exercise, exercise.is_asking()) {
            (Exercise::FirstGame(game), true) => {
                Vec::from_iter((!game.is_guided() && !game.shows_hint).then_some(hint))
            }
            (Exercise::FirstGame(_), false) => vec![next(t!(lang, "key-continue"))],
            (Exercise::Clearing(_), true) => vec![give_up(t!(lang, "button-best-line"))],
            (Exercise::Clearing(_), false) => vec![
                next(t!(lang, "button-next-region")),
                (Button::Why, t!(lang, "button-watch-again")),
                (Button::Again, t!(lang, "button-try-again")),
            ],
            (Exercise::Puzzle(_), true) if self.deadline.is_some() => {
                vec![give_up(t!(lang, "button-skip"))]
            }
            (Exercise::Puzzle(solving), true) => {
                let has_hint = solving.has_hint() && !matches!(activity, Activity::Flash(_));
                has_hint
                    .then_some(hint)
                    .into_iter()
                    .chain([give_up(t!(lang, "button-give-up"))])
                    .collect()
            }
            (Exercise::Puzzle(solving), false) => self.after_answer(solving),
        }
    }

    fn after_answer(&self, solving: &Solving) -> Vec<(Button, String)> {
        let lang = self.lang;
        let next = match solving.lesson {
            Some(_) if self.examples.is_empty() => t!(lang, "button-try"),
            Some(_) => t!(lang, "button-next-example"),
            None if self.run.finished_lesson().is_some() => t!(lang, "button-next-lesson"),
            None => t!(lang, "button-next"),
        };
        let mut buttons = vec![(Button::Next, next)];
        match self.pages.progress() {
            (0, _) => buttons.push((Button::Why, t!(lang, "button-why"))),
            (number, all) => {
                if number < all {
                    buttons.insert(0, (Button::Continue, t!(lang, "key-continue")));
                }
                buttons.extend((number > 1).then(|| (Button::Back, t!(lang, "button-back"))));
            }
        }
        buttons
    }
}
