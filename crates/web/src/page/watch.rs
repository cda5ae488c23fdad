//! The automatic player's controller.

use saolei_app::board::BoardView;
use saolei_app::controller::Controller;
use saolei_app::setup::{BoardSource, Deal};
use saolei_app::text::{names, t};
use saolei_app::watch::{Intent, WatchController};
use saolei_core::{Game, Mode, Play, Status};
use saolei_records::{Outcome, Rules};
use saolei_solver::{Effort, Player};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::{BoardState, board_codes};
use super::effects::{Effects, effects, job_done};
use super::text::{Span, plain, spans};
use crate::convert::{Result, expected, from_js, to_js};
use crate::language::lang;
use crate::rules_row::RulesRow;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum BotCommand {
    TogglePause = "toggle-pause",
    Step = "step",
    Faster = "faster",
    Slower = "slower",
    Skip = "skip",
    Tick = "tick",
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BotState {
    board: BoardState,
    title: String,
    text: Vec<Span>,
    score: String,
    is_paused: bool,
    next_tick_ms: Option<u32>,
}

#[wasm_bindgen]
pub struct Bot {
    controller: WatchController,
    rules: Rules,
    next_seed: u64,
    /// What shows until the first board is dealt.
    blank: Play,
}

#[wasm_bindgen]
impl Bot {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: Ts<RulesRow>, seed: f64) -> Result<Self> {
        let rules = from_js(&rules)?.rules()?;
        // The solver never guesses needlessly, so in fair mode there would be nothing at stake.
        let mode = if rules.mode() == Mode::Fair { Mode::Standard } else { rules.mode() };
        Ok(Self {
            controller: WatchController::new(Effort::default(), None, lang()),
            rules: Rules::new(rules.spec, rules.first_click(), mode).graded(rules.difficulty()),
            next_seed: seed as u64,
            blank: Play::new(Game::unlaid(rules.spec)),
        })
    }

    pub fn begin(&mut self) -> Result<Ts<Effects>> {
        self.command(BotCommand::Tick, 0.0)
    }

    pub fn command(&mut self, command: BotCommand, now: f64) -> Result<Ts<Effects>> {
        let intent = match command {
            BotCommand::TogglePause => Intent::TogglePause,
            BotCommand::Step => Intent::Step,
            BotCommand::Faster => Intent::Faster,
            BotCommand::Slower => Intent::Slower,
            BotCommand::Skip => Intent::Skip,
            BotCommand::Tick => Intent::Tick,
            _ => return Err(expected("a known command")),
        };
        let mut asked = self.controller.handle(intent, now as u64);
        if self.controller.needs_board() {
            let start = Player::start(self.rules.spec, self.rules.first_click());
            let source =
                BoardSource::Seeded(Deal { rules: self.rules, seed: self.next_seed, start });
            self.next_seed += 1;
            asked.extend(self.controller.handle(Intent::Board(Some(source)), now as u64));
        }
        effects(asked)
    }

    #[wasm_bindgen(js_name = jobDone)]
    pub fn job_done(&mut self, answer: &[u8], now: f64) -> Result<Ts<Effects>> {
        job_done(&mut self.controller, answer, now)
    }

    pub fn state(&self, now: f64) -> Result<Ts<BotState>> {
        let (view, board, lang) = (self.controller.view(now as u64), self.board(), lang());
        to_js(BotState {
            board: (&board).into(),
            title: names::board(self.rules.spec, lang),
            text: match (view.refusal, board.status(), board.page) {
                (Some((refusal, spec)), ..) => plain(refusal.describe(spec, lang)),
                (_, Status::Won, _) => plain(names::outcome(Outcome::Won, lang)),
                (_, Status::Lost(_), _) => plain(names::outcome(Outcome::Lost, lang)),
                (_, _, Some(page)) => spans(page),
                (_, _, None) => plain(t!(lang, "thinking")),
            },
            score: t!(lang, "watch-score", wins = view.wins, games = view.games),
            is_paused: view.is_paused,
            next_tick_ms: self.controller.next_tick(now as u64).map(|ms| ms as u32),
        })
    }

    pub fn cells(&self, area: &[u16]) -> Vec<u32> {
        board_codes(&self.board(), area)
    }
}

impl Bot {
    fn board(&self) -> BoardView<'_> {
        self.controller.view(0).board.unwrap_or(BoardView::of(&self.blank))
    }
}
