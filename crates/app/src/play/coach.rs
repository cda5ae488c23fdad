//! What the solver says during and after a game: hints, odds and the verdict.

use saolei_core::{Cell, Mode, Status};
use saolei_records::keyword::Keyword;
use saolei_records::{Change, Player, PuzzleId};

use super::answer::Answer;
use super::session::Session;
use crate::board::{Odds, Pager};
use crate::controller::Effects;
use crate::jobs::hint::{Advice, ExplainRequest, HintRequest, HintSummary};
use crate::jobs::position::OddsRequest;
use crate::jobs::review::Loss;
use crate::jobs::{JobKind, VerdictRequest};
use crate::text::Lang;
use crate::text::explain::HintPage;

#[derive(Debug, Default)]
pub struct Coach {
    pub hint: Pager,
    pub hint_summary: Option<HintSummary>,
    /// The cell that the player asked about, if that is what the hint answers.
    asked: Option<Cell>,
    /// How many pages had been read of a hint that is being worded anew.
    pages_read: usize,
    /// The latest position whose hint was counted.
    counted: Option<PuzzleId>,
    pub shows_odds: bool,
    /// Of this position or, while the next is being worked out, of the one before.
    pub odds: Option<Odds>,
    /// Fair mode cannot protect the next guess, or could not protect the last.
    pub is_unprotected: bool,
    pub loss: Option<Loss>,
    /// The other cell that the verdict speaks of. After a mistake the review asks for it instead.
    pub missed: Option<HintPage>,
}

impl Coach {
    /// To be called when cells have been opened, or the game has ended.
    pub fn position_changed(&mut self, session: &Session, effects: &mut Effects<Answer>) {
        self.forget_hint(effects);
        if session.status().is_over() {
            effects.cancel(JobKind::Odds);
            (self.shows_odds, self.odds, self.is_unprotected) = (false, None, false);
        } else if session.status() == Status::Playing {
            // What the first-click rule promised no longer holds.
            self.odds.take_if(|_| session.game().last_opened().len() == session.view().opened());
            // Fair mode needs the odds even unseen, to say when it cannot protect.
            if self.shows_odds || session.header().rules.mode() == Mode::Fair {
                effects.run(OddsRequest(session.view().clone()), Answer::Odds);
            }
        }
        if let Status::Lost(_) = session.status()
            && let Some(record) = session.record()
        {
            effects.run(VerdictRequest(record), Answer::Verdict);
        }
    }

    pub fn toggle_odds(&mut self, session: &mut Session, effects: &mut Effects<Answer>) {
        self.shows_odds = !self.shows_odds;
        if !self.shows_odds {
            return;
        }
        session.mark_helped();
        if session.status() == Status::Ready {
            let (header, is_laid) = (session.header(), session.game().layout().is_some());
            self.odds = Some(Odds::of_first_click(header.rules, is_laid, header.start));
        } else {
            self.odds = None;
            effects.run(OddsRequest(session.view().clone()), Answer::Odds);
        }
    }

    pub fn take_odds(&mut self, odds: Option<Odds>, session: &Session) {
        self.is_unprotected = session.header().rules.mode() == Mode::Fair
            && odds.as_ref().is_some_and(|odds| !odds.is_exact());
        self.odds = odds;
    }

    /// Asks for a hint, or turns to its next page.
    pub fn next_hint(
        &mut self,
        session: &mut Session,
        near: Cell,
        lang: Lang,
        effects: &mut Effects<Answer>,
    ) {
        if self.asked.is_some() && self.hint_summary.is_some() && !self.hint.has_more() {
            self.forget_hint(effects);
        }
        if self.hint_summary.is_some() || effects.is_running(JobKind::Hint) {
            return self.hint.forward();
        }
        session.mark_helped();
        if let Some(start) = session.safe_start(near) {
            return self.take_hint(Advice::safe_start(start, lang));
        }
        let is_fair = session.header().rules.mode() == Mode::Fair;
        effects
            .run(HintRequest { view: session.view().clone(), near, is_fair, lang }, Answer::Hint);
    }

    /// Asks about a closed cell, or turns to the next page of the answer.
    pub fn explain(
        &mut self,
        session: &mut Session,
        cell: Cell,
        lang: Lang,
        effects: &mut Effects<Answer>,
    ) {
        if self.asked == Some(cell) {
            // Going round lets the player flip between two layouts.
            if !self.hint.has_more() {
                self.hint.close();
            }
            return self.hint.forward();
        }
        self.forget_hint(effects);
        self.asked = Some(cell);
        session.mark_helped();
        match session.safe_start(cell) {
            Some(start) => self.take_hint(Advice::safe_start(start, lang)),
            None => effects
                .run(ExplainRequest { view: session.view().clone(), cell, lang }, Answer::Hint),
        }
    }

    /// What the coach is to remember of a hint that has just come. A question about one cell shows
    /// curiosity rather than a need, and a position counts once.
    pub fn hint_to_count(&mut self, advice: &Advice, session: &Session) -> Option<Change> {
        let technique = Keyword::from_keyword(advice.summary.technique.as_deref()?)?;
        let is_needed = self.asked.is_none()
            && session.header().player == Player::Person
            && session.status() == Status::Playing;
        let position = is_needed.then(|| PuzzleId::of(session.view()))?;
        (self.counted.replace(position) != Some(position))
            .then_some(Change::Hint(position, technique))
    }

    pub fn take_hint(&mut self, advice: Advice) {
        (self.hint, self.hint_summary) = (Pager::new(advice.pages), Some(advice.summary));
        (0..self.pages_read.max(1)).for_each(|_| self.hint.forward());
    }

    pub fn shows_example(&self) -> bool {
        self.hint.page().is_some_and(|page| !page.layout.is_empty())
    }

    /// A hint may call the flag right or wrong, so it is made again, and stays on its page.
    pub fn flag_removed(
        &mut self,
        cell: Cell,
        session: &mut Session,
        lang: Lang,
        effects: &mut Effects<Answer>,
    ) {
        let is_spoken_of = self.hint.pages().iter().any(|page| page.marks(cell));
        let Some(summary) = self.hint_summary.as_ref().filter(|_| is_spoken_of) else { return };
        let (answer, asked, (pages_read, _)) = (summary.cell, self.asked, self.hint.progress());
        self.forget_hint(effects);
        match asked {
            Some(asked) => self.explain(session, asked, lang, effects),
            None => self.next_hint(session, answer, lang, effects),
        }
        self.pages_read = pages_read;
    }

    pub fn forget_hint(&mut self, effects: &mut Effects<Answer>) {
        effects.cancel(JobKind::Hint);
        (self.hint, self.hint_summary, self.asked) = (Pager::default(), None, None);
        self.pages_read = 0;
    }

    pub fn take_verdict(&mut self, loss: Loss, session: &Session) {
        // A better guess that was a mine all the same goes on showing that.
        let is_safe =
            |&cell: &Cell| session.game().layout().is_some_and(|layout| !layout.is_mine(cell));
        self.loss = Some(loss);
        self.missed = match loss {
            Loss::ForcedGuess { better: Some((cell, _)), .. } => {
                Some(HintPage { guess: Some(cell).filter(is_safe), ..HintPage::default() })
            }
            Loss::AwayFromStart { start } => {
                Some(HintPage { safe: vec![start], ..HintPage::default() })
            }
            _ => None,
        };
    }
}
