//! The state machine of the automatic player at work.

use saolei_core::{Cell, Event, FirstClick, Game, Input, Layout, Mark, Move, Play, Spec, Status};
use saolei_records::{Change, SeenLayout};
use saolei_solver::{Effort, Player};

use crate::Millis;
use crate::board::BoardView;
use crate::controller::{Controller, Effect, Effects};
use crate::jobs::bot::{BotMove, BotMoveRequest};
use crate::jobs::{JobId, JobKind, Reply};
use crate::setup::{BoardSource, Refusal};
use crate::text::explain::HintPage;
use crate::text::{Lang, names, t};

/// The time that a move is shown for, slowest first.
const DELAYS_MS: [Millis; 7] = [4000, 2000, 1000, 500, 200, 50, 10];
const USUAL_DELAY: usize = 3;
/// However quick the play, the end of a game stays long enough to be seen.
const END_SHOWN_MS: Millis = 2000;

#[derive(Clone, Debug)]
pub enum Intent {
    /// The next board, in answer to [`WatchController::needs_board`]; `None` if there are no more.
    Board(Option<BoardSource>),
    TogglePause,
    /// Pause, and make one move.
    Step,
    Faster,
    Slower,
    /// Leave this game for the next.
    Skip,
    /// The time of [`Controller::next_tick`] may have come.
    Tick,
}

/// How the next board stands.
#[derive(Debug)]
enum NextBoard {
    NotNeeded,
    Needed,
    Dealing(BoardSource),
    NoneLeft,
    Refused(Refusal, Spec),
}

#[derive(Clone, Copy)]
pub struct WatchView<'a> {
    /// `None` until the first board comes. Its page gives the reason for the next move.
    pub board: Option<BoardView<'a>>,
    pub is_paused: bool,
    pub has_run_out: bool,
    /// Why the next board could not be dealt, which ends the run.
    pub refusal: Option<(Refusal, Spec)>,
    pub games: u64,
    pub wins: u64,
}

/// The replies to its jobs.
#[derive(Debug)]
enum Answer {
    Board(Result<Layout, Refusal>),
    Move(Option<BotMove>),
}

#[derive(Debug)]
pub struct WatchController {
    effort: Effort,
    lang: Lang,
    /// Where to begin on a board that has no start of its own.
    named_start: Option<Cell>,
    play: Option<Play>,
    next_move: Option<BotMove>,
    next_board: NextBoard,
    delay: usize,
    is_paused: bool,
    /// When what is on show appeared.
    shown_at: Millis,
    games: u64,
    wins: u64,
    effects: Effects<Answer>,
}

/// Where the automatic player begins: at the board's own start, at the `named` cell or at a good one.
pub fn first_cell(spec: Spec, own: Option<Cell>, named: Option<Cell>) -> Cell {
    let named = named.filter(|&cell| spec.size().contains(cell));
    own.or(named).unwrap_or_else(|| Player::start(spec, FirstClick::Any))
}

impl Controller for WatchController {
    type Intent = Intent;
    type View<'a> = WatchView<'a>;

    fn handle(&mut self, intent: Intent, now: Millis) -> Vec<Effect> {
        match intent {
            Intent::Board(None) => self.next_board = NextBoard::NoneLeft,
            Intent::Board(Some(source)) => match &source {
                BoardSource::Given { layout, .. } => self.begin(layout.clone(), &source, now),
                &BoardSource::Seeded(deal) => {
                    self.effects.run(deal, Answer::Board);
                    self.next_board = NextBoard::Dealing(source);
                }
            },
            Intent::TogglePause => self.is_paused = !self.is_paused,
            Intent::Step => {
                self.is_paused = true;
                self.advance(now);
            }
            Intent::Faster => self.delay = (self.delay + 1).min(DELAYS_MS.len() - 1),
            Intent::Slower => self.delay = self.delay.saturating_sub(1),
            Intent::Skip => self.ask_for_board(),
            Intent::Tick if self.next_tick(now) == Some(0) => self.advance(now),
            Intent::Tick => {}
        }
        self.effects.take()
    }

    fn awaits(&self, id: JobId) -> bool {
        self.effects.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, now: Millis) -> Vec<Effect> {
        let Some(answer) = self.effects.accept(id, reply) else { return Vec::new() };
        match answer {
            Answer::Move(next) => (self.next_move, self.shown_at) = (next, now),
            Answer::Board(dealt) => {
                match (std::mem::replace(&mut self.next_board, NextBoard::NotNeeded), dealt) {
                    (NextBoard::Dealing(source), Ok(layout)) => self.begin(layout, &source, now),
                    (NextBoard::Dealing(BoardSource::Seeded(deal)), Err(refusal)) => {
                        self.next_board = NextBoard::Refused(refusal, deal.rules.spec);
                    }
                    (unchanged, _) => self.next_board = unchanged,
                }
            }
        }
        self.effects.take()
    }

    fn view(&self, _: Millis) -> WatchView<'_> {
        let page = self.next_move.as_ref().map(|next| &next.reason);
        WatchView {
            board: self.play.as_ref().map(|play| BoardView { page, ..BoardView::of(play) }),
            is_paused: self.is_paused,
            has_run_out: matches!(self.next_board, NextBoard::NoneLeft),
            refusal: if let NextBoard::Refused(why, spec) = self.next_board {
                Some((why, spec))
            } else {
                None
            },
            games: self.games,
            wins: self.wins,
        }
    }

    /// How long until the next move or game; `None` while that waits for something else.
    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let shown_for = match (&self.next_board, &self.next_move) {
            _ if self.is_paused => return None,
            (NextBoard::NotNeeded | NextBoard::NoneLeft, Some(_)) => DELAYS_MS[self.delay],
            (NextBoard::NotNeeded, None) if self.is_over() => END_SHOWN_MS,
            _ => return None,
        };
        Some((self.shown_at + shown_for).saturating_sub(now))
    }

    fn close(&mut self, _: Millis) -> Vec<Effect> {
        self.effects.cancel_all();
        self.effects.take()
    }
}

impl WatchController {
    pub fn new(effort: Effort, named_start: Option<Cell>, lang: Lang) -> Self {
        Self {
            effort,
            lang,
            named_start,
            play: None,
            next_move: None,
            next_board: NextBoard::Needed,
            delay: USUAL_DELAY,
            is_paused: false,
            shown_at: 0,
            games: 0,
            wins: 0,
            effects: Effects::default(),
        }
    }

    pub fn needs_board(&self) -> bool {
        matches!(self.next_board, NextBoard::Needed)
    }

    /// The cell that is opened next, once it is chosen.
    pub fn next_cell(&self) -> Option<Cell> {
        self.next_move.as_ref().map(|next| next.cell)
    }

    fn is_over(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.game().status().is_over())
    }

    fn ask_for_board(&mut self) {
        if matches!(self.next_board, NextBoard::NotNeeded) {
            self.next_board = NextBoard::Needed;
        }
    }

    fn begin(&mut self, layout: Layout, source: &BoardSource, now: Millis) {
        self.effects.cancel(JobKind::BotMove);
        if let Some(seen) = SeenLayout::of(&layout).filter(|_| source.could_be_daily()) {
            self.effects.push(Effect::Save(Change::Seen(seen)));
        }
        let cell = first_cell(layout.spec(), source.start(), self.named_start);
        let text = t!(self.lang, "move-first", cell = names::cell(cell));
        let reason = HintPage { focus: vec![cell], ..HintPage::saying(text) };
        self.play = Some(Play::new(Game::new(layout)));
        self.next_move = Some(BotMove { cell, mines: Vec::new(), reason });
        (self.next_board, self.shown_at) = (NextBoard::NotNeeded, now);
    }

    fn advance(&mut self, now: Millis) {
        if self.is_over() {
            return self.ask_for_board();
        }
        let (Some(play), Some(next)) = (&mut self.play, self.next_move.take()) else { return };
        let flags = next.mines.iter().map(|&mine| Move::Mark(mine, Mark::Flag));
        for action in flags.chain([Move::Open(next.cell)]) {
            play.feed(Event { time_ms: now, input: Input::Direct(action) });
        }
        self.shown_at = now;
        if play.game().status().is_over() {
            self.games += 1;
            self.wins += u64::from(play.game().status() == Status::Won);
        } else {
            let (view, effort, lang) = (play.game().view().clone(), self.effort, self.lang);
            self.effects.run(BotMoveRequest { view, near: next.cell, effort, lang }, Answer::Move);
        }
    }
}
