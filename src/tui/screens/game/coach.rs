//! What the solver says during and after a game: hints, odds and the verdict.

use std::time::Duration;

use saolei_core::{Cell, Mode, Status};
use saolei_solver::review::{Judgement, fatal_move};
use saolei_solver::{Analysis, analyze};

use crate::advice::{Advice, Question};
use crate::i18n::Lang;
use crate::midend::Session;
use crate::report::summary;
use crate::store::{Blame, Journal};
use crate::tui::job::Slot;
use crate::tui::lesson::Lesson;
use crate::tui::wake::Waker;

pub struct Coach {
    pub lesson: Lesson,
    pub shows_odds: bool,
    /// Of this position or, while the next is being worked out, of the one before.
    pub analysis: Option<Analysis>,
    pub fatal: Option<Judgement>,
    hint_job: Slot<Option<Advice>>,
    analysis_job: Slot<Option<Analysis>>,
    verdict_job: Slot<Option<(Option<Blame>, Judgement)>>,
}

impl Coach {
    pub fn new(waker: &Waker) -> Self {
        Self {
            lesson: Lesson::default(),
            shows_odds: false,
            analysis: None,
            fatal: None,
            hint_job: Slot::new(waker),
            analysis_job: Slot::new(waker),
            verdict_job: Slot::new(waker),
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.hint_job.is_busy()
            || self.shows_odds && self.analysis.is_none() && self.analysis_job.is_busy()
    }

    /// Fair mode needs the analysis even unseen, to say when it cannot protect.
    pub fn position_changed(&mut self, session: &Session) {
        self.forget_hint();
        if session.status().is_over() {
            self.analysis_job.cancel();
            (self.shows_odds, self.analysis) = (false, None);
        } else if self.shows_odds || session.header().rules.mode() == Mode::Fair {
            self.analyse(session);
        }
        if let Status::Lost(_) = session.status()
            && let Some(replay) = session.replay()
        {
            let start = session.header().start;
            self.verdict_job.request(move |_| {
                fatal_move(&replay).map(|fatal| (summary::blame(&fatal, start), fatal))
            });
        }
    }

    pub fn toggle_odds(&mut self, session: &mut Session) {
        self.shows_odds = !self.shows_odds;
        if self.shows_odds {
            session.mark_practice();
            self.analysis = None;
            self.analyse(session);
        }
    }

    /// Asks for a hint, or turns to its next page. Returns the cell to bring into sight.
    pub fn hint(&mut self, session: &mut Session, near: Cell, lang: Lang) -> Option<Cell> {
        if self.lesson.is_empty() && !self.hint_job.is_busy() {
            let question = Question::ask(session, near);
            self.hint_job.request(move |_| question.answer(lang));
            return self.take_hint(super::PATIENCE);
        }
        self.lesson.forward();
        self.lesson.page()?.subject()
    }

    pub fn forget_hint(&mut self) {
        self.hint_job.cancel();
        self.lesson = Lesson::default();
    }

    /// Takes in whatever has been worked out. Returns the cell to bring into sight.
    pub fn collect(&mut self, journal: &mut Journal) -> Option<Cell> {
        if let Some(analysis) = self.analysis_job.poll() {
            self.analysis = analysis;
        }
        self.take_verdict(Duration::ZERO, journal);
        self.take_hint(Duration::ZERO)
    }

    /// Gives the verdict a last moment to reach the record, before the game is put away.
    pub fn finish_verdict(&mut self, journal: &mut Journal) {
        self.take_verdict(super::PATIENCE, journal);
    }

    fn analyse(&mut self, session: &Session) {
        let view = session.view().clone();
        self.analysis_job.request(move |_| analyze(&view).ok());
    }

    fn take_hint(&mut self, patience: Duration) -> Option<Cell> {
        self.lesson = Lesson::new(self.hint_job.wait(patience)??.pages);
        self.lesson.forward();
        self.lesson.page()?.subject()
    }

    fn take_verdict(&mut self, patience: Duration, journal: &mut Journal) {
        if let Some((blame, fatal)) = self.verdict_job.wait(patience).flatten() {
            journal.set_blame(blame);
            self.fatal = Some(fatal);
        }
    }
}
