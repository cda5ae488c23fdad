//! Setting up a position, and seeing what the solver makes of it as it changes.

use saolei_core::{
    Cell, Event, FirstClick, Game, Input, Layout, Mark, Mode, Move, Spec, Tile, View,
};
use saolei_records::{Header, Record, Rules};
use saolei_solver::Effort;

use crate::Millis;
use crate::board::{Odds, Pager};
use crate::controller::{Effect, Effects};
use crate::jobs::{Findings, JobId, JobKind, Reply, Request};
use crate::play::Session;
use crate::text::Lang;
use crate::text::explain::HintPage;

/// How many cells the positions kept for undoing may have in all.
const UNDO_CELLS: usize = 4_000_000;

#[derive(Clone, Debug)]
pub enum Intent {
    /// Change one cell. A drag is undone as a whole, so only its first cell `begins_stroke`.
    Paint {
        cell: Cell,
        tile: Tile,
        begins_stroke: bool,
    },
    /// Change the size or the mines, and keep the cells that still fit.
    Resize(Spec),
    Load(View),
    Clear,
    Undo,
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
    /// The screen is going away, so its job can stop.
    Close,
}

#[derive(Clone, Copy)]
pub struct StudyView<'a> {
    pub position: &'a View,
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
    /// The best move is a guess that a longer search might better.
    pub can_think_deeper: bool,
}

impl StudyView<'_> {
    /// Whether a game could go on from here, as far as is known yet.
    pub fn can_play_on(&self) -> bool {
        !self.is_impossible && self.position.opened() < self.position.spec().safe_cells()
    }
}

#[derive(Debug)]
pub struct StudyController {
    position: View,
    earlier: Vec<View>,
    lang: Lang,
    odds: Option<Odds>,
    summary: Option<HintPage>,
    reasons: Pager,
    /// The pages of the best move, while `reasons` may be about another cell.
    best_move: Vec<HintPage>,
    /// The answer to [`Intent::PlayOn`].
    sampled: Option<Option<Layout>>,
    can_think_deeper: bool,
    effort: Effort,
    effects: Effects,
}

impl StudyController {
    pub fn new(position: View, lang: Lang) -> (Self, Vec<Effect>) {
        let (earlier, odds, summary, reasons, best_move, sampled, effects) = Default::default();
        let (can_think_deeper, effort) = Default::default();
        let mut study = Self {
            position,
            earlier,
            lang,
            odds,
            summary,
            reasons,
            best_move,
            sampled,
            can_think_deeper,
            effort,
            effects,
        };
        study.ask();
        let effects = study.effects.take();
        (study, effects)
    }

    pub fn handle(&mut self, intent: Intent) -> Vec<Effect> {
        match intent {
            Intent::Paint { cell, tile, begins_stroke } => {
                let mut painted = self.position.clone();
                painted.set(cell, tile);
                self.change(painted, begins_stroke);
            }
            Intent::Resize(spec) => {
                let mut resized = View::new(spec);
                let tiles = self.position.size().cells().zip(self.position.tiles());
                tiles.for_each(|(cell, &tile)| resized.set(cell, tile));
                self.change(resized, true);
            }
            Intent::Load(position) => self.change(position, true),
            Intent::Clear => self.change(View::new(self.position.spec()), true),
            Intent::Undo => {
                // A stroke that changed nothing leaves a copy of the position behind.
                let mut earlier = std::iter::from_fn(|| self.earlier.pop());
                if let Some(position) = earlier.find(|earlier| *earlier != self.position) {
                    self.change(position, false);
                }
            }
            Intent::Explain => self.reasons.forward(),
            Intent::ExplainBack => self.reasons.back(),
            Intent::ExplainCell(cell) => {
                let (view, lang) = (self.position.clone(), self.lang);
                self.effects.run(Request::Explain { view, cell, lang });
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
            Intent::PlayOn { .. } if !self.view().can_play_on() => {}
            Intent::PlayOn { seed } => {
                self.effects.run(Request::Sample { view: self.position.clone(), seed });
            }
            Intent::SetLanguage(lang) => {
                self.lang = lang;
                self.ask();
            }
            Intent::Close => self.effects.cancel_all(),
        }
        self.effects.take()
    }

    pub fn awaits(&self, id: JobId) -> bool {
        self.effects.awaits(id)
    }

    /// Takes a job's reply. One that it does not await is dropped.
    pub fn job_done(&mut self, id: JobId, reply: Reply) {
        match reply {
            _ if !self.effects.accept(id) => {}
            Reply::Study(Findings::Impossible(why)) => self.summary = Some(why),
            Reply::Study(Findings::Possible { odds, advice }) => {
                self.odds = Some(odds);
                let Some(advice) = advice else { return };
                let (cell, is_safe) = (advice.summary.cell, advice.summary.safe);
                let is_open_question =
                    advice.summary.exact && advice.summary.win_probability.is_none();
                self.can_think_deeper = !is_safe && is_open_question && self.effort != Effort::Deep;
                self.summary = Some(HintPage {
                    safe: is_safe.then_some(cell).into_iter().collect(),
                    guess: (!is_safe).then_some(cell),
                    clues: if advice.summary.uses_mine_count {
                        Vec::new()
                    } else {
                        advice.summary.clues
                    },
                    ..HintPage::saying(advice.summary.text)
                });
                self.best_move = advice.pages;
                if self.reasons.page().is_none() {
                    self.reasons = Pager::new(self.best_move.clone());
                }
            }
            Reply::Hint(Some(advice)) => {
                self.reasons = Pager::new(advice.pages);
                self.reasons.forward();
            }
            Reply::Sample(layout) => self.sampled = Some(layout),
            _ => {}
        }
    }

    /// The practice game that [`Intent::PlayOn`] asked for, once its mines are laid.
    pub fn take_game(&mut self, now: Millis) -> Option<Session> {
        let layout = self.sampled.take_if(|layout| layout.is_some())??;
        let events = events_up_to(&self.position, &layout);
        let rules = Rules::new(layout.spec(), FirstClick::Any, Mode::Standard);
        Some(Session::branch(&Record::new(Header::new(rules), layout, events), usize::MAX, now))
    }

    pub fn view(&self) -> StudyView<'_> {
        StudyView {
            position: &self.position,
            odds: self.odds.as_ref().filter(|_| self.reasons.page().is_none()),
            page: self.reasons.page().or(self.summary.as_ref()),
            reasons: &self.reasons,
            is_impossible: self.odds.is_none() && self.summary.is_some(),
            is_thinking: self.effects.is_running(JobKind::Study),
            is_too_wide: matches!(self.sampled, Some(None)),
            can_think_deeper: self.can_think_deeper,
            can_undo: self.earlier.iter().any(|earlier| *earlier != self.position),
        }
    }

    fn change(&mut self, position: View, can_be_undone: bool) {
        let old = std::mem::replace(&mut self.position, position);
        if old != self.position {
            self.ask();
        }
        self.earlier.extend(can_be_undone.then_some(old));
        while self.earlier.iter().map(|earlier| earlier.size().area()).sum::<usize>() > UNDO_CELLS {
            self.earlier.remove(0);
        }
    }

    fn ask(&mut self) {
        self.ask_with(Effort::default());
    }

    fn ask_with(&mut self, effort: Effort) {
        (self.effort, self.can_think_deeper) = (effort, false);
        (self.odds, self.summary, self.reasons, self.best_move, self.sampled) = Default::default();
        self.effects.cancel_all();
        self.effects.run(Request::Study { view: self.position.clone(), effort, lang: self.lang });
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

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(study: &mut StudyController, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Run(id, request) = effect {
                study.job_done(id, request.run(&|| false).unwrap());
            }
        }
    }

    fn studying(text: &str) -> StudyController {
        let position = saolei_formats::read_position(text.as_bytes()).unwrap();
        let (mut study, effects) = StudyController::new(position, Lang::English);
        answer(&mut study, effects);
        study
    }

    fn send(study: &mut StudyController, intent: Intent) {
        let effects = study.handle(intent);
        answer(study, effects);
    }

    #[test]
    fn play_goes_on_from_the_very_position_on_any_layout_that_fits() {
        // A zero with a closed neighbour, a wrong flag, and a 1 with two places for its mine.
        let mut study = studying("5x2x1\nH001H\nF00HH\n");
        let mut mines = std::collections::BTreeSet::new();
        for seed in 0..20 {
            send(&mut study, Intent::PlayOn { seed });
            let game = study.take_game(0).unwrap();
            assert_eq!(game.view(), study.view().position);
            assert!(game.header().practice && study.take_game(0).is_none());
            mines.extend(game.game().layout().unwrap().mine_cells());
        }
        assert_eq!(Vec::from_iter(mines), [Cell::new(0, 4), Cell::new(1, 4)]);
    }

    #[test]
    fn setting_up_a_position_is_not_held_against_the_player_and_a_retry_keeps_it() {
        use crate::play::{self, GameController};
        use crate::preferences::Preferences;
        // Opened one by one, the second and third numbers would be guesses.
        let mut study = studying("8x1x3\nH1H1H1HH\n");
        send(&mut study, Intent::PlayOn { seed: 0 });
        let session = study.take_game(0).unwrap();
        let record = session.record().unwrap();
        assert_eq!(
            crate::review::GameReview::new(&record, &|_| {}, &|| false).unwrap().moves.len(),
            0
        );
        let analysis = crate::train::GameAnalysis::of(&record.replay, &|| false);
        assert_eq!(analysis, Some(Default::default()));
        let (mut game, _) = GameController::new(session, Preferences::default(), 0);
        game.handle(play::Intent::CycleMark(Cell::new(0, 0)), 0);
        game.handle(play::Intent::Retry, 0);
        assert_eq!(game.session().view(), study.view().position);
    }

    #[test]
    fn thinking_deeper_solves_what_was_too_large_and_is_offered_once() {
        let mut study = studying("5x4x6\n1HHHH\nHHHHH\nHHHHH\nHHHHH\n");
        let (quick, was_offered) =
            (study.view().page.unwrap().text.clone(), study.view().can_think_deeper);
        let effects = study.handle(Intent::ThinkDeeper);
        assert!(was_offered && study.view().is_thinking && study.view().odds.is_some());
        answer(&mut study, effects);
        assert!(study.view().page.unwrap().text != quick && !study.view().can_think_deeper);
        assert!(!studying("4x1x1\nH1HH\n").view().can_think_deeper);
    }

    #[test]
    fn nothing_is_played_on_that_is_impossible_or_won() {
        for text in ["3x1x1\n2HH\n", "3x1x1\n01H\n"] {
            let mut study = studying(text);
            send(&mut study, Intent::PlayOn { seed: 0 });
            assert!(study.take_game(0).is_none() && !study.view().is_too_wide, "{text}");
        }
    }

    #[test]
    fn the_best_move_comes_back_after_a_question_about_another_cell() {
        let mut study = studying("4x1x1\nH1HH\n");
        send(&mut study, Intent::Explain);
        let best = study.view().page.unwrap().text.clone();
        send(&mut study, Intent::ExplainCell(Cell::new(0, 0)));
        assert_ne!(study.view().page.unwrap().text, best);
        send(&mut study, Intent::Dismiss);
        assert!(study.view().odds.is_some());
        send(&mut study, Intent::Explain);
        assert_eq!(study.view().page.unwrap().text, best);
    }

    #[test]
    fn the_findings_follow_each_change_and_a_drag_is_undone_whole() {
        let position = saolei_formats::read_position(b"4x1x1\nH1HH\n").unwrap();
        let (mut study, effects) = StudyController::new(position.clone(), Lang::English);
        answer(&mut study, effects);
        assert_eq!(study.view().page.unwrap().safe, [Cell::new(0, 3)]);
        for (column, begins_stroke) in [(0, true), (2, false)] {
            let cell = Cell::new(0, column);
            let effects = study.handle(Intent::Paint { cell, tile: Tile::Open(0), begins_stroke });
            assert!(study.view().is_thinking && study.view().odds.is_none());
            answer(&mut study, effects);
        }
        assert!(study.view().is_impossible);
        assert!(study.view().page.unwrap().clues.contains(&Cell::new(0, 1)));
        study.handle(Intent::Undo);
        assert_eq!((study.view().position, study.view().can_undo), (&position, false));
    }
}
