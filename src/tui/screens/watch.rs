//! The automatic player at work, with its reason for each move.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode::{Char, F, Right};
use saolei_core::{Cell, Event, Game, Input, Layout, Mark, Move, Play, Status};
use saolei_solver::Effort;
use saolei_solver::hint::{Hint, hint};

use super::{Action, Gesture, Screen, Shared};
use crate::explain::{self, Page};
use crate::i18n::{Lang, names, t};
use crate::report::Tone;
use crate::tui::canvas::{Canvas, key};
use crate::tui::job::Slot;
use crate::tui::stage::{self, Scene, Viewport};

/// The time that a move is shown for, slowest first.
const DELAYS_MS: [u64; 7] = [4000, 2000, 1000, 500, 200, 50, 10];
const USUAL_DELAY: usize = 3;
/// However quick the play, the end of a game stays long enough to be seen.
const END_SHOWN: Duration = Duration::from_secs(2);

pub struct Board {
    pub layout: Layout,
    pub start: Cell,
}

pub type Boards = Box<dyn Iterator<Item = Result<Board>> + Send>;

/// The move that comes next, and why.
struct Plan {
    cell: Cell,
    /// The mines that the reasoning found on its way.
    mines: Vec<Cell>,
    page: Page,
}

pub struct Watch {
    boards: Arc<Mutex<Boards>>,
    board_job: Slot<Option<Result<Board>>>,
    plan_job: Slot<Option<Plan>>,
    effort: Effort,
    play: Option<Play>,
    plan: Option<Plan>,
    viewport: Viewport,
    delay: usize,
    is_paused: bool,
    has_run_out: bool,
    opened_at: Instant,
    /// When what is on show appeared.
    shown_at: Instant,
    games: u64,
    wins: u64,
}

impl Watch {
    pub fn new(boards: Boards, effort: Effort, shared: &Shared, now: Instant) -> Self {
        let mut watch = Self {
            boards: Arc::new(Mutex::new(boards)),
            board_job: Slot::new(&shared.waker),
            plan_job: Slot::new(&shared.waker),
            effort,
            play: None,
            plan: None,
            viewport: Viewport::default(),
            delay: USUAL_DELAY,
            is_paused: false,
            has_run_out: false,
            opened_at: now,
            shown_at: now,
            games: 0,
            wins: 0,
        };
        watch.ask_for_board();
        watch
    }

    fn ask_for_board(&mut self) {
        if !self.board_job.is_busy() && !self.has_run_out {
            let boards = self.boards.clone();
            self.board_job.request(move |_| boards.lock().ok()?.next());
        }
    }

    fn is_over(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.game().status().is_over())
    }

    fn show(&mut self, plan: Plan, now: Instant) {
        self.viewport.reveal(plan.cell);
        (self.plan, self.shown_at) = (Some(plan), now);
    }

    fn advance(&mut self, lang: Lang, now: Instant) {
        if self.is_over() {
            return self.ask_for_board();
        }
        let (Some(play), Some(plan)) = (&mut self.play, self.plan.take()) else { return };
        let time_ms = now.saturating_duration_since(self.opened_at).as_millis() as u64;
        let flags = plan.mines.iter().map(|&mine| Move::Mark(mine, Mark::Flag));
        for action in flags.chain([Move::Open(plan.cell)]) {
            play.feed(Event { time_ms, input: Input::Direct(action) });
        }
        self.shown_at = now;
        if play.game().status().is_over() {
            self.games += 1;
            self.wins += u64::from(play.game().status() == Status::Won);
            return;
        }
        let (view, effort) = (play.game().view().clone(), self.effort);
        self.plan_job.request(move |_| {
            let hint = hint(&view, Some(plan.cell), effort).ok()??;
            let mut pages = explain::lesson(&hint, &view, lang);
            let mines = pages.iter().flat_map(|page| page.mines.clone()).collect();
            let cell = match hint {
                Hint::Safe(proof) => proof.cell(),
                Hint::Guess(guess) => guess.cell,
            };
            Some(Plan { cell, mines, page: pages.pop()? })
        });
        // Most come at once, and then the board does not blink between two moves.
        if let Some(plan) = self.plan_job.wait(Duration::from_millis(10)).flatten() {
            self.show(plan, now);
        }
    }
}

impl Screen for Watch {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Instant) {
        let lang = canvas.lang;
        let mut keys = vec![
            key(' ', if self.is_paused { t!(lang, "key-play") } else { t!(lang, "key-pause") }),
            key('l', t!(lang, "key-step")),
            key('+', t!(lang, "key-faster")),
            key('-', t!(lang, "key-slower")),
            key('q', t!(lang, "key-quit")),
        ];
        let Some(play) = &self.play else {
            let text =
                if self.has_run_out { t!(lang, "boards-empty") } else { t!(lang, "thinking") };
            canvas.centred(canvas.area(), &text, ratatui::style::Style::new());
            return canvas.key_row(&keys.split_off(4));
        };
        let score = t!(lang, "watch-score", wins = self.wins, games = self.games);
        let message = match (play.game().status(), &self.plan) {
            (Status::Won, _) => Tone::Good.line(format!("{}   {score}", t!(lang, "outcome-won"))),
            (Status::Lost(_), _) => {
                Tone::Bad.line(format!("{}   {score}", t!(lang, "outcome-lost")))
            }
            (_, Some(plan)) => Tone::Plain.line(plan.page.text.clone()),
            (_, None) => Tone::Faint.line(t!(lang, "thinking")),
        };
        let page = self.plan.as_ref().map(|plan| &plan.page);
        stage::draw(
            canvas,
            &mut self.viewport,
            &Scene { page, message: vec![message], keys, ..Scene::of(play) },
        );
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Instant) -> Option<Action> {
        match gesture {
            Gesture::Key(Char(' ' | 'p')) => self.is_paused = !self.is_paused,
            Gesture::Key(Right | Char('l')) => {
                self.is_paused = true;
                self.advance(shared.lang(), now);
            }
            Gesture::Key(Char('+' | '=')) => self.delay = (self.delay + 1).min(DELAYS_MS.len() - 1),
            Gesture::Key(Char('-')) => self.delay = self.delay.saturating_sub(1),
            Gesture::Key(Char('n') | F(2)) => self.ask_for_board(),
            _ => {
                let (down, across) = gesture.wheel()?;
                self.viewport.scroll(down, across);
            }
        }
        None
    }

    fn tick(&mut self, shared: &mut Shared, now: Instant) -> Option<Action> {
        match self.board_job.poll() {
            Some(Some(Ok(Board { layout, start }))) => {
                self.plan_job.cancel();
                self.play = Some(Play::new(Game::new(layout)));
                let text = t!(shared.lang(), "move-first", cell = names::cell(start));
                let page = Page { text, focus: vec![start], ..Page::default() };
                self.show(Plan { cell: start, mines: Vec::new(), page }, now);
            }
            Some(Some(Err(error))) => return Some(Action::Fail(error)),
            Some(None) => self.has_run_out = true,
            None => {}
        }
        if let Some(plan) = self.plan_job.poll().flatten() {
            self.show(plan, now);
        }
        if self.next_tick(now) == Some(Duration::ZERO) {
            self.advance(shared.lang(), now);
        }
        None
    }

    fn next_tick(&self, now: Instant) -> Option<Duration> {
        let shown_for = match self.plan {
            _ if self.is_paused || self.board_job.is_busy() => return None,
            Some(_) => Duration::from_millis(DELAYS_MS[self.delay]),
            None if self.is_over() && !self.has_run_out => END_SHOWN,
            None => return None,
        };
        Some((self.shown_at + shown_for).saturating_duration_since(now))
    }
}
