//! The replay viewer's controller.

use saolei_app::controller::{Controller, Effect};
use saolei_app::review::{self, Commentary, Ending, Intent, ReplayController, SPEEDS};
use saolei_app::setup::link;
use saolei_app::speed;
use saolei_app::text::{self, t};
use saolei_core::{Cell, Point};
use saolei_records::{Record, printable};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::{BoardState, Place, board_codes};
use super::effects::{Effects, effects, job_done};
use super::report::{Report, report};
use super::text::{PagerState, labelled};
use crate::convert::{Result, expected, from_bytes, to_bytes, to_js};
use crate::language::lang;

/// How far back the pointer's path is drawn.
const PATH_MS: u64 = 4000;
const PATH_POINTS: usize = 1000;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum ViewerCommand {
    Play = "play",
    Pause = "pause",
    NextRisk = "next-risk",
    PreviousRisk = "previous-risk",
    Faster = "faster",
    Slower = "slower",
    NextSpeed = "next-speed",
    ToggleOdds = "toggle-odds",
    ToggleWaste = "toggle-waste",
    Proof = "proof",
    ProofBack = "proof-back",
    CloseProof = "close-proof",
    Tick = "tick",
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ViewerState {
    board: BoardState,
    cursor: Option<Place>,
    is_playing: bool,
    speed: f64,
    shows_odds: bool,
    moves_made: usize,
    moves: usize,
    duration_ms: f64,
    comment: Option<String>,
    is_mistake: bool,
    /// The comment asks for a better move, which `answer` takes.
    is_asking: bool,
    /// Whether the latest answer was a good move.
    was_good: Option<bool>,
    proof: PagerState,
    /// The pointer's latest places, in cells across and down by turns.
    path: Vec<f64>,
    has_report: bool,
    /// The report changes with this, as the answers to its mistakes become known.
    moves_told: usize,
    /// Labels and values.
    counters: Vec<(String, String)>,
    /// How many of the wasted clicks are past, while they are shown.
    wasted: Option<usize>,
}

#[wasm_bindgen]
pub struct Viewer {
    controller: ReplayController,
    first_effects: Vec<Effect>,
}

#[wasm_bindgen]
impl Viewer {
    #[wasm_bindgen(constructor)]
    pub fn new(record: &[u8], now: f64) -> Result<Self> {
        let (controller, first_effects) =
            ReplayController::at_loss(from_bytes(record)?, lang(), now as u64);
        Ok(Self { controller, first_effects })
    }

    pub fn begin(&mut self) -> Result<Ts<Effects>> {
        effects(std::mem::take(&mut self.first_effects))
    }

    pub fn command(&mut self, command: ViewerCommand, now: f64) -> Result<Ts<Effects>> {
        let speed = self.controller.view(0).speed;
        let intent = match command {
            ViewerCommand::Play => Intent::Play,
            ViewerCommand::Pause => Intent::Pause,
            ViewerCommand::NextRisk => Intent::NextRisk,
            ViewerCommand::PreviousRisk => Intent::PreviousRisk,
            ViewerCommand::Faster => Intent::SetSpeed(speed + 1),
            ViewerCommand::Slower => Intent::SetSpeed(speed.saturating_sub(1)),
            ViewerCommand::NextSpeed => Intent::SetSpeed((speed + 1) % SPEEDS.len()),
            ViewerCommand::ToggleOdds => Intent::ToggleOdds,
            ViewerCommand::ToggleWaste => Intent::ToggleWaste,
            ViewerCommand::Proof => Intent::Proof,
            ViewerCommand::ProofBack => Intent::ProofBack,
            ViewerCommand::CloseProof => Intent::CloseProof,
            ViewerCommand::Tick => Intent::Tick,
            _ => return Err(expected("a known command")),
        };
        effects(self.controller.handle(intent, now as u64))
    }

    pub fn step(&mut self, moves: isize) -> Result<Ts<Effects>> {
        effects(self.controller.handle(Intent::Step(moves), 0))
    }

    pub fn answer(&mut self, row: u16, column: u16) -> Result<Ts<Effects>> {
        effects(self.controller.handle(Intent::Try(Cell::new(row, column)), 0))
    }

    /// Stops before the move of this index.
    pub fn seek(&mut self, index: usize) -> Result<Ts<Effects>> {
        effects(self.controller.handle(Intent::Seek(index), 0))
    }

    /// Stops before the click that was made at this time on the clock.
    #[wasm_bindgen(js_name = seekClick)]
    pub fn seek_click(&mut self, at_ms: f64) -> Result<Ts<Effects>> {
        effects(self.controller.handle(Intent::SeekTime(at_ms as u64), 0))
    }

    /// The same as `seek`, but at a mistake it asks for a better move.
    pub fn ask(&mut self, index: usize) -> Result<Ts<Effects>> {
        effects(self.controller.handle(Intent::Ask(index), 0))
    }

    /// Stops before the wasted click of this index.
    #[wasm_bindgen(js_name = seekWaste)]
    pub fn seek_waste(&mut self, index: usize) -> Result<Ts<Effects>> {
        effects(self.controller.handle(Intent::SeekWaste(index), 0))
    }

    /// For `Game.branch`: a practice game from the position on show.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&self) -> Result<Option<Vec<u8>>> {
        self.controller.play_from_here().as_ref().map(to_bytes).transpose()
    }

    /// For `Game.branch`: a practice game against the ghost of this win.
    pub fn race(&self) -> Result<Option<Vec<u8>>> {
        self.controller.race().as_ref().map(to_bytes).transpose()
    }

    #[wasm_bindgen(js_name = canRace)]
    pub fn can_race(&self) -> bool {
        self.controller.can_race()
    }

    /// Stops after the moves that were made by this time on the clock.
    #[wasm_bindgen(js_name = seekTime)]
    pub fn seek_time(&mut self, ms: f64) -> Result<Ts<Effects>> {
        self.seek(
            self.controller.cursor().moves().partition_point(|timed| timed.at_ms <= ms as u64),
        )
    }

    #[wasm_bindgen(js_name = jobDone)]
    pub fn job_done(&mut self, answer: &[u8], now: f64) -> Result<Ts<Effects>> {
        job_done(&mut self.controller, answer, now)
    }

    pub fn state(&self, now: f64) -> Result<Ts<ViewerState>> {
        let (view, cursor, lang) =
            (self.controller.view(now as u64), self.controller.cursor(), lang());
        let (comment, is_mistake) = match view.commentary {
            Commentary::Playing => (None, false),
            Commentary::Thinking => (Some(t!(lang, "thinking")), false),
            Commentary::End(ending) => {
                (Some(review::words::ending(ending, lang)), matches!(ending, Ending::Lost(_)))
            }
            Commentary::Waste(waste) => (Some(speed::words::waste(waste, lang)), false),
            Commentary::AllWaste(review) => {
                (Some(review::words::waste_summary(review, lang)), false)
            }
            Commentary::Question(timed, reviewed) => {
                (Some(review::words::question(timed, reviewed, lang)), false)
            }
            Commentary::WrongFlag(placed, risk) => {
                (Some(review::words::wrong_flag(placed, risk, lang)), true)
            }
            Commentary::Move(timed, reviewed) => (
                Some(review::words::timed_comment(timed, reviewed, lang)),
                reviewed.is_some_and(|reviewed| reviewed.is_mistake),
            ),
        };
        to_js(ViewerState {
            board: (&view.board).into(),
            cursor: view.cursor.map(Place::from),
            is_playing: self.controller.is_playing(),
            speed: SPEEDS[view.speed],
            shows_odds: view.shows_odds,
            moves_made: cursor.moves_made(),
            moves: cursor.moves().len(),
            duration_ms: cursor.duration_ms() as f64,
            comment,
            is_mistake,
            is_asking: matches!(view.commentary, Commentary::Question(..)),
            was_good: view.was_good,
            proof: view.proof.into(),
            path: self.path(),
            moves_told: self.controller.told().len(),
            has_report: self.controller.review().is_some(),
            counters: labelled(speed::words::counters(&view.counters, lang)),
            wasted: view.wasted.map(<[_]>::len),
        })
    }

    /// The board, and the player's name if the file has one.
    pub fn title(&self) -> Vec<String> {
        let Record { header, replay } = self.controller.cursor().record();
        let mut parts = text::game::title(header, lang());
        parts.extend((!replay.player.trim().is_empty()).then(|| printable(&replay.player)));
        parts
    }

    pub fn report(&self) -> Result<Option<Ts<Report>>> {
        let is_untold = |event| !self.controller.told().contains(&event);
        self.controller.review().map(|review| to_js(report(review, &is_untold))).transpose()
    }

    pub fn cells(&self, area: &[u16]) -> Vec<u32> {
        board_codes(&self.controller.view(0).board, area)
    }

    #[wasm_bindgen(js_name = boardLink)]
    pub fn board_link(&self) -> String {
        let Record { header, replay } = self.controller.cursor().record();
        link::to_board(header, &replay.layout)
    }

    #[wasm_bindgen(js_name = positionLink)]
    pub fn position_link(&self) -> String {
        link::to_position(&self.controller.cursor().play().game().view().clone().into())
    }
}

impl Viewer {
    fn path(&self) -> Vec<f64> {
        let cursor = self.controller.cursor();
        let played = &cursor.record().replay.events[..cursor.events_played()];
        let since = played.last().map_or(0, |event| event.time_ms.saturating_sub(PATH_MS));
        let recent =
            played.iter().rev().take(PATH_POINTS).take_while(|event| event.time_ms >= since);
        let points = recent.filter_map(|event| event.input.point());
        let on_board =
            points.filter(|point| point.cell(cursor.play().game().view().size()).is_some());
        on_board
            .flat_map(|point| [point.x, point.y])
            .map(|at| f64::from(at) / f64::from(Point::PER_CELL))
            .collect()
    }
}
