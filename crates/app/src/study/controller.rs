//! The state machine of the position editor.

use saolei_core::{
    Cell, Event, Extent, FirstClick, Game, Input, Layout, Mark, Mode, Move, Position, Size, Tile,
    View,
};
use saolei_records::{Header, Record, Rules};
use saolei_solver::Effort;
use saolei_solver::partial::Density;

use super::{Edited, History};
use crate::Millis;
use crate::board::{Odds, Pager};
use crate::controller::{Controller, Effect, Effects};
use crate::jobs::deal::SampleRequest;
use crate::jobs::hint::Advice;
use crate::jobs::study::{Findings, StudyRequest, WhyRequest};
use crate::jobs::{JobId, JobKind, Reply};
use crate::play::Session;
use crate::text::Lang;
use crate::text::explain::HintPage;

#[derive(Clone, Debug)]
pub enum Intent {
    /// Change one cell. A drag is undone as a whole, so only its first cell `begins_stroke`.
    Paint {
        cell: Cell,
        tile: Tile,
        begins_stroke: bool,
    },
    /// Say what a cell of a picture is, and with it all that look like it.
    Mend(Cell, Tile),
    /// Change the size, the total or the cut sides, and keep the cells that still fit.
    Resize(Size, Extent),
    Load(Edited),
    Clear,
    Undo,
    Redo,
    /// The drag under way was not meant to paint.
    TakeBackStroke,
    /// Go on where an earlier sitting left off. Unlike `Load`, this is no change to undo.
    Restore(Edited, History),
    /// Go through the best move's reasons page by page, in place of its summary.
    Explain,
    ExplainBack,
    /// Show why this cell is safe or a mine, or that it could be either.
    ExplainCell(Cell),
    /// Spend a few seconds on the best guess. Any change to the position cancels that.
    ThinkDeeper,
    /// Go back from the reasons to the summary.
    Dismiss,
    /// Lay mines that fit the position, for [`StudyController::take_game`].
    PlayOn {
        seed: u64,
    },
    SetLanguage(Lang),
}

#[derive(Clone, Copy)]
pub struct StudyView<'a> {
    /// The cells. What else is known of their board is in `edited`.
    pub position: &'a View,
    pub edited: &'a Edited,
    /// The conditions that the findings rest on, in words.
    pub notes: &'a [String],
    /// The cells that are settled only if the edges are the board's own, in reading order.
    pub if_whole: &'a [Cell],
    pub odds: Option<&'a Odds>,
    /// The best move, a page of its reasons, or why the position is impossible. `None` while the
    /// solver is working, and when nothing is left to open.
    pub page: Option<&'a HintPage>,
    pub reasons: &'a Pager,
    pub is_impossible: bool,
    pub is_thinking: bool,
    /// No mines could be laid to play on, because the position is too wide to count.
    pub is_too_wide: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The best move is a guess that a longer search might better.
    pub can_think_deeper: bool,
}

impl StudyView<'_> {
    /// Whether a game could go on from here, as far as is known yet.
    pub fn can_play_on(&self) -> bool {
        let has_cells_left = |view: &View| view.opened() < view.spec().safe_cells();
        !self.is_impossible
            && self.edited.unsure.is_empty()
            && self.edited.position.whole().is_some_and(has_cells_left)
    }
}

/// The replies to its jobs.
#[derive(Debug)]
enum Answer {
    Findings(Findings),
    Explanation(Option<Advice>),
    Mines(Option<Layout>),
}

#[derive(Debug)]
pub struct StudyController {
    edited: Edited,
    history: History,
    lang: Lang,
    odds: Option<Odds>,
    notes: Vec<String>,
    if_whole: Vec<Cell>,
    summary: Option<HintPage>,
    reasons: Pager,
    /// The pages of the best move, while `reasons` may be about another cell.
    best_move: Vec<HintPage>,
    /// The answer to [`Intent::PlayOn`].
    sampled: Option<Option<Layout>>,
    can_think_deeper: bool,
    effort: Effort,
    density: Density,
    effects: Effects<Answer>,
}

impl Controller for StudyController {
    type Intent = Intent;
    type View<'a> = StudyView<'a>;

    fn handle(&mut self, intent: Intent, now: Millis) -> Vec<Effect> {
        match intent {
            Intent::Paint { cell, tile, begins_stroke } => {
                self.change(self.edited.painted(&[cell], tile), begins_stroke);
            }
            Intent::Mend(cell, tile) => {
                self.change(self.edited.painted(&self.edited.mended_with(cell, tile), tile), true)
            }
            Intent::Resize(size, extent) => {
                if let Ok(resized) = self.edited.position.resized(size, extent) {
                    self.change(self.edited.replaced(resized), true);
                }
            }
            Intent::Load(edited) => self.change(edited, true),
            Intent::Clear => {
                let Edited { position, source, .. } = &self.edited;
                let cleared = match position.whole().filter(|_| source.is_none()) {
                    Some(view) => View::new(view.spec()).into(),
                    None => Position::new(position.size()),
                };
                self.change(cleared.into(), true);
            }
            Intent::Undo => {
                self.history.undo(&self.edited).into_iter().for_each(|it| self.show(it))
            }
            Intent::Redo => {
                self.history.redo(&self.edited).into_iter().for_each(|it| self.show(it))
            }
            Intent::TakeBackStroke => {
                self.history.take_back_change().into_iter().for_each(|it| self.show(it));
            }
            Intent::Restore(position, history) => {
                self.history = history;
                self.show(position);
            }
            Intent::Explain => self.reasons.forward(),
            Intent::ExplainBack => self.reasons.back(),
            Intent::ExplainCell(cell) => {
                let (position, lang) = (self.edited.sure(), self.lang);
                self.effects.run(
                    WhyRequest { position, cell, density: self.density.get(), lang },
                    Answer::Explanation,
                );
            }
            Intent::ThinkDeeper if !self.can_think_deeper => {}
            Intent::ThinkDeeper => {
                let odds = self.odds.take();
                self.ask_with(Effort::Deep);
                self.odds = odds;
            }
            Intent::Dismiss => {
                self.effects.cancel(JobKind::Hint);
                self.reasons = Pager::new(self.best_move.clone());
            }
            Intent::PlayOn { .. } if !self.view(now).can_play_on() => {}
            Intent::PlayOn { seed } => {
                self.effects
                    .run(SampleRequest { view: self.position().clone(), seed }, Answer::Mines);
            }
            Intent::SetLanguage(lang) => {
                self.lang = lang;
                self.ask();
            }
        }
        self.effects.take()
    }

    fn awaits(&self, id: JobId) -> bool {
        self.effects.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, _: Millis) -> Vec<Effect> {
        let Some(answer) = self.effects.accept(id, reply) else { return Vec::new() };
        match answer {
            Answer::Findings(Findings::Impossible(why)) => self.summary = Some(why),
            Answer::Findings(Findings::Possible { odds, advice, notes, if_whole }) => {
                (self.odds, self.notes, self.if_whole) = (Some(odds), notes, if_whole);
                advice.into_iter().for_each(|advice| self.take_best_move(advice));
            }
            Answer::Explanation(Some(advice)) => {
                self.reasons = Pager::new(advice.pages);
                self.reasons.forward();
            }
            Answer::Mines(layout) => self.sampled = Some(layout),
            Answer::Explanation(None) => {}
        }
        self.effects.take()
    }

    fn view(&self, _: Millis) -> StudyView<'_> {
        StudyView {
            position: self.position(),
            edited: &self.edited,
            notes: &self.notes,
            if_whole: &self.if_whole,
            odds: self.odds.as_ref().filter(|_| self.reasons.page().is_none()),
            page: self.reasons.page().or(self.summary.as_ref()),
            reasons: &self.reasons,
            is_impossible: self.odds.is_none() && self.summary.is_some(),
            is_thinking: self.effects.is_running(JobKind::Study),
            is_too_wide: matches!(self.sampled, Some(None)),
            can_think_deeper: self.can_think_deeper,
            can_undo: self.history.can_undo(&self.edited),
            can_redo: self.history.can_redo(),
        }
    }

    fn close(&mut self, _: Millis) -> Vec<Effect> {
        self.effects.cancel_all();
        self.effects.take()
    }
}

impl StudyController {
    pub fn new(edited: Edited, density: Density, lang: Lang) -> (Self, Vec<Effect>) {
        let (history, odds, summary, reasons, best_move, sampled, effects) = Default::default();
        let (can_think_deeper, effort, notes, if_whole) = Default::default();
        let mut study = Self {
            edited,
            notes,
            if_whole,
            history,
            lang,
            odds,
            summary,
            reasons,
            best_move,
            sampled,
            can_think_deeper,
            effort,
            density,
            effects,
        };
        study.ask();
        let effects = study.effects.take();
        (study, effects)
    }

    pub fn position(&self) -> &View {
        self.edited.position.shown()
    }

    pub fn edited(&self) -> &Edited {
        &self.edited
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The practice game that [`Intent::PlayOn`] asked for, once its mines are laid.
    pub fn take_game(&mut self, now: Millis) -> Option<Session> {
        let layout = self.sampled.take_if(|layout| layout.is_some())??;
        let events = events_up_to(self.position(), &layout);
        let rules = Rules::new(layout.spec(), FirstClick::Any, Mode::Standard);
        Some(Session::branch(&Record::new(Header::new(rules), layout, events), usize::MAX, now))
    }

    fn take_best_move(&mut self, advice: Advice) {
        let (cell, is_safe) = (advice.summary.cell, advice.summary.safe);
        let is_open_question = self.edited.position.mines().is_some()
            && advice.summary.exact
            && advice.summary.win_probability.is_none();
        self.can_think_deeper = !is_safe && is_open_question && self.effort != Effort::Deep;
        self.summary = Some(HintPage {
            safe: is_safe.then_some(cell).into_iter().collect(),
            guess: (!is_safe).then_some(cell),
            clues: if advice.summary.uses_mine_count { Vec::new() } else { advice.summary.clues },
            ..HintPage::saying(advice.summary.text)
        });
        self.best_move = advice.pages;
        if self.reasons.page().is_none() {
            self.reasons = Pager::new(self.best_move.clone());
        }
    }

    fn change(&mut self, edited: Edited, can_be_undone: bool) {
        if can_be_undone {
            self.history.begin_change(self.edited.clone());
        }
        if edited != self.edited {
            self.history.forget_later();
        }
        self.show(edited);
    }

    fn show(&mut self, edited: Edited) {
        if edited != self.edited {
            self.edited = edited;
            self.ask();
        }
    }

    fn ask(&mut self) {
        self.ask_with(Effort::default());
    }

    fn ask_with(&mut self, effort: Effort) {
        (self.effort, self.can_think_deeper) = (effort, false);
        (self.odds, self.summary, self.reasons, self.best_move, self.sampled) = Default::default();
        (self.notes, self.if_whole) = Default::default();
        self.effects.cancel_all();
        self.effects.run(
            StudyRequest {
                position: self.edited.sure(),
                unsure: self.edited.unsure.clone(),
                effort,
                density: self.density.get(),
                lang: self.lang,
            },
            Answer::Findings,
        );
    }
}

/// Moves that take a new game on `layout` to exactly `position`, with no time on the clock.
fn events_up_to(position: &View, layout: &Layout) -> Vec<Event> {
    let size = position.size();
    let cells = |wanted: fn(Tile) -> bool| {
        size.cells().filter(move |&cell| position.tile(cell).is_some_and(wanted))
    };
    let is_zero = |cell| position.tile(cell) == Some(Tile::Open(0));
    // A zero would open these, so they are flagged until the numbers are there.
    let shielded = || cells(Tile::can_open).filter(|&cell| size.neighbours(cell).any(is_zero));
    let moves = (cells(|tile| tile == Tile::FLAG).chain(shielded()))
        .map(|cell| Move::Mark(cell, Mark::Flag))
        .chain(cells(|tile| tile == Tile::Open(0)).chain(cells(Tile::is_open)).map(Move::Open))
        .chain(shielded().map(|cell| Move::Mark(cell, Mark::Blank)));
    let mut game = Game::new(layout.clone());
    let made = moves.filter(|&action| game.apply(action));
    made.map(|action| Event { time_ms: 0, input: Input::Direct(action) }).collect()
}
