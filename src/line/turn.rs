//! Carrying out typed moves, for people and programs alike.

use std::time::Instant;

use saolei_core::{Cell, Input, Mark, Status, Tile};
use saolei_solver::review::{Judgement, fatal_move};

use crate::advice::{self, Advice, Question};
use crate::i18n::{Lang, names, t};
use crate::midend::{Response, Session};
use crate::output;
use crate::report::summary;
use crate::store::Journal;

/// A game being typed, and its record.
pub struct Sitting<'a> {
    pub session: Session,
    pub journal: &'a mut Journal,
    /// The losing move, once there is one.
    pub fatal: Option<Judgement>,
    /// Fair mode cannot protect the next guess, or could not protect the last.
    pub unprotected: bool,
    lang: Lang,
    /// The hint for this position, and how many of its pages have been shown.
    hint: Option<(Advice, usize)>,
}

impl<'a> Sitting<'a> {
    pub fn new(mut session: Session, journal: &'a mut Journal, lang: Lang) -> Self {
        session.unpause(Instant::now());
        let mut sitting =
            Self { session, journal, fatal: None, unprotected: false, lang, hint: None };
        sitting.save();
        sitting
    }

    /// Stops the clock and hands back the game, if it can go on.
    pub fn leave(mut self) -> Option<Session> {
        self.session.pause(Instant::now());
        self.save();
        (!self.session.status().is_over()).then_some(self.session)
    }

    /// Opens or chords. The error says why nothing happened.
    pub fn open(&mut self, cell: Cell) -> Result<(), String> {
        if self.act(self.session.open_or_chord(cell))? {
            return Ok(());
        }
        let (lang, name) = (self.lang, names::cell(cell));
        Err(match self.session.view().tile(cell) {
            Some(Tile::FLAG) => t!(lang, "line-flagged", cell = name),
            _ => t!(lang, "line-no-chord", cell = name),
        })
    }

    /// Sets `mark`, or removes it if it is there.
    pub fn toggle(&mut self, cell: Cell, mark: Mark) -> Result<(), String> {
        match self.session.remark(cell, |old| if old == mark { Mark::Blank } else { mark }) {
            Some(input) => self.act(input).map(drop),
            None => Err(t!(self.lang, "line-cannot-mark", cell = names::cell(cell))),
        }
    }

    /// The hint, and the page of it that is next. The last page repeats.
    pub fn hint(&mut self) -> Option<(&Advice, usize)> {
        if self.hint.is_none() {
            let near = self.session.play().pointer().unwrap_or(self.session.view().size().centre());
            self.hint =
                Question::ask(&mut self.session, near).answer(self.lang).map(|advice| (advice, 0));
            self.save();
        }
        let (advice, shown) = self.hint.as_mut()?;
        *shown = (*shown + 1).min(advice.pages.len());
        Some((advice, *shown - 1))
    }

    fn act(&mut self, input: Input) -> Result<bool, String> {
        let opened = self.session.view().opened();
        let mut response = self.session.input(input, Instant::now());
        while let Response::Wait(task) = response {
            response = self.session.settle(task.run(&|| false), Instant::now());
        }
        self.save();
        if let Response::Refused(error) = &response {
            return Err(names::refusal(error, self.session.view().spec(), self.lang));
        }
        if let Status::Lost(_) = self.session.status() {
            self.unprotected = matches!(response, Response::Unprotected);
            self.judge_loss();
        } else if self.session.view().opened() > opened {
            self.unprotected = advice::is_unprotected(&self.session);
            self.hint = None;
        }
        Ok(!matches!(response, Response::Unchanged))
    }

    fn judge_loss(&mut self) {
        self.fatal = self.session.replay().as_ref().and_then(fatal_move);
        let start = self.session.header().start;
        self.journal.set_blame(self.fatal.as_ref().and_then(|fatal| summary::blame(fatal, start)));
    }

    fn save(&mut self) {
        self.journal.save(&self.session);
        if let Some(warning) = self.journal.take_warning(self.lang) {
            output::warn(&warning);
        }
    }
}
