//! The trainer's controller.

use saolei_app::board::BoardView;
use saolei_app::controller::{Controller, Effect};
use saolei_app::train::{Button, Choice, Device, Intent, Mood, Sitting, TrainerController};
use saolei_core::{Cell, Game, Level, Play};
use saolei_records::Daily;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::{BoardState, Place, board_codes, cell_of};
use super::effects::{Effects, effects, job_done};
use super::text::{PagerState, labelled};
use crate::activities::{self, activity};
use crate::convert::{Context, Result, from_bytes, from_js, to_bytes, to_js};
use crate::language::lang;
use crate::store::AttemptRows;

const BUTTONS: [(Button, &str); 7] = [
    (Button::Continue, "continue"),
    (Button::Back, "back"),
    (Button::Next, "next"),
    (Button::Why, "why"),
    (Button::Hint, "hint"),
    (Button::GiveUp, "give-up"),
    (Button::Again, "again"),
];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrainerState {
    /// A blank one while there is no puzzle.
    board: BoardState,
    puzzle: Option<f64>,
    /// The part of the board that matters: its top, left, bottom and right.
    region: Option<(u16, u16, u16, u16)>,
    /// Nothing outside the region matters.
    is_part: bool,
    has_clock: bool,
    countdown: Option<u32>,
    figures: Vec<(String, String)>,
    title: String,
    status: String,
    headline: String,
    #[tsify(type = "\"\" | \"good\" | \"bad\"")]
    mood: &'static str,
    pages: PagerState,
    /// Each with its label.
    #[tsify(
        type = "[\"continue\" | \"back\" | \"next\" | \"why\" | \"hint\" | \"give-up\" | \"again\", string][]"
    )]
    buttons: Vec<(&'static str, String)>,
    is_asking: bool,
    is_waiting: bool,
    is_over: bool,
    next_tick_ms: Option<u32>,
}

/// One moment, as the time of day and on the page's own clock, and what the player answers with.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setting {
    unix_ms: f64,
    now: f64,
    is_touch: bool,
}

#[wasm_bindgen]
pub struct Trainer {
    controller: TrainerController,
    first_effects: Vec<Effect>,
    blank: Play,
}

#[wasm_bindgen]
impl Trainer {
    /// `None` if no activity has this name. `mistakes` are from the worker's `mistakes`.
    /// A `bookmark` that another build wrote is dropped.
    pub fn start(
        name: &str,
        attempts: Ts<AttemptRows>,
        mistakes: Option<Vec<u8>>,
        today: &str,
        bookmark: &[u8],
        seed: f64,
        setting: Ts<Setting>,
    ) -> Result<Option<Self>> {
        let Setting { unix_ms, now, is_touch } = from_js(&setting)?;
        let Some(activity) = activity(name, Daily::parse(today).context("today's date")?) else {
            return Ok(None);
        };
        let sitting = Sitting {
            attempts: from_js(&attempts)?.attempts(),
            mistakes: mistakes.as_deref().map(from_bytes).transpose()?.unwrap_or_default(),
            unix_ms: unix_ms as u64,
            seed: seed as u64,
            device: if is_touch { Device::Touch } else { Device::Mouse },
            lang: lang(),
        };
        let (controller, first_effects) = match from_bytes(bookmark) {
            Ok(bookmark) => TrainerController::resume(activity, sitting, bookmark, now as u64),
            Err(_) => TrainerController::new(activity, sitting, now as u64),
        };
        Ok(Some(Self {
            controller,
            first_effects,
            blank: Play::new(Game::unlaid(Level::Beginner.spec())),
        }))
    }

    pub fn begin(&mut self) -> Result<Ts<Effects>> {
        effects(std::mem::take(&mut self.first_effects))
    }

    pub fn answer(&mut self, row: u16, column: u16, now: f64) -> Result<Ts<Effects>> {
        self.send(Intent::Open(Cell::new(row, column)), now)
    }

    pub fn flag(&mut self, row: u16, column: u16, now: f64) -> Result<Ts<Effects>> {
        self.send(Intent::ToggleFlag(Cell::new(row, column)), now)
    }

    #[wasm_bindgen(js_name = previewFlag)]
    pub fn preview_flag(&mut self, place: Option<Ts<Place>>, now: f64) -> Result<Ts<Effects>> {
        self.send(Intent::PreviewFlag(cell_of(place)?), now)
    }

    /// The name of the activity to come back to, which in the course moves on with the lessons.
    pub fn name(&self) -> String {
        activities::name(Choice::Start(self.controller.bookmark().0))
    }

    /// For `start`.
    pub fn bookmark(&self) -> Result<Option<Vec<u8>>> {
        self.controller.bookmark().1.as_ref().map(to_bytes).transpose()
    }

    pub fn press(&mut self, button: &str, now: f64) -> Result<Ts<Effects>> {
        self.send(
            Intent::Press(
                BUTTONS.iter().find(|named| named.1 == button).context("a known button")?.0,
            ),
            now,
        )
    }

    pub fn tick(&mut self, now: f64) -> Result<Ts<Effects>> {
        self.send(Intent::Tick, now)
    }

    #[wasm_bindgen(js_name = jobDone)]
    pub fn job_done(&mut self, answer: &[u8], now: f64) -> Result<Ts<Effects>> {
        job_done(&mut self.controller, answer, now)
    }

    pub fn state(&self, now: f64) -> Result<Ts<TrainerState>> {
        let view = self.controller.view(now as u64);
        let named =
            |(button, label)| Some((BUTTONS.iter().find(|named| named.0 == button)?.1, label));
        let region = view.scene.map(|(_, region)| region);
        to_js(TrainerState {
            board: (&view.board.unwrap_or(BoardView::of(&self.blank))).into(),
            puzzle: view.scene.map(|(id, _)| id.0 as f64),
            region: region.map(|at| (at.rows.start, at.columns.start, at.rows.end, at.columns.end)),
            has_clock: view.board.is_some_and(|board| board.has_clock),
            is_part: view.board.is_some_and(|board| board.part.is_some()),
            countdown: view.countdown.map(|seconds| seconds as u32),
            figures: labelled(view.figures),
            title: view.title,
            status: view.status,
            headline: view.headline,
            mood: match view.mood {
                Mood::Plain => "",
                Mood::Right => "good",
                Mood::Wrong => "bad",
            },
            pages: view.pages.into(),
            buttons: view.buttons.into_iter().filter_map(named).collect(),
            is_asking: view.is_asking,
            is_waiting: view.is_waiting,
            is_over: view.is_over,
            next_tick_ms: self.controller.next_tick(now as u64).map(|ms| ms as u32),
        })
    }

    pub fn cells(&self, area: &[u16]) -> Vec<u32> {
        board_codes(&self.controller.view(0).board.unwrap_or(BoardView::of(&self.blank)), area)
    }
}

impl Trainer {
    fn send(&mut self, intent: Intent, now: f64) -> Result<Ts<Effects>> {
        effects(self.controller.handle(intent, now as u64))
    }
}
