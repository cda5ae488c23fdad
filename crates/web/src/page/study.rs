//! The position editor's controller.

use saolei_app::board::{self, position_content};
use saolei_app::controller::{Controller, Effect};
use saolei_app::setup::link;
use saolei_app::study::{Intent, StudyController};
use saolei_app::text::{names, t};
use saolei_core::{Cell, Level, Size, Spec, Tile, View};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::{BoardState, codes};
use super::effects::{Effects, effects, job_done};
use super::text::{PagerState, Span, plain, spans};
use crate::convert::{Context, Result, expected, from_bytes, to_bytes, to_js};
use crate::language::lang;

/// Fifty Expert positions.
const STORED_CELLS: usize = 24_000;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum StudyCommand {
    Clear = "clear",
    Undo = "undo",
    Redo = "redo",
    TakeBackStroke = "take-back-stroke",
    Explain = "explain",
    ExplainBack = "explain-back",
    ThinkDeeper = "think-deeper",
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudyState {
    board: BoardState,
    mines: usize,
    text: Vec<Span>,
    odds: Vec<String>,
    reasons: PagerState,
    is_impossible: bool,
    can_undo: bool,
    can_redo: bool,
    can_think_deeper: bool,
}

#[wasm_bindgen]
pub struct Study {
    controller: StudyController,
    first_effects: Vec<Effect>,
}

/// Why there is no such board, if there is none.
#[wasm_bindgen(js_name = boardProblem)]
pub fn board_problem(width: usize, height: usize, mines: usize) -> Option<String> {
    let spec = Size::new(width, height).and_then(|size| Spec::new(size, mines));
    spec.err().map(|error| names::spec_error(&error, lang()))
}

#[wasm_bindgen]
impl Study {
    /// Begins with a closed Beginner board.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let (controller, first_effects) =
            StudyController::new(View::new(Level::Beginner.spec()), lang());
        Self { controller, first_effects }
    }

    pub fn begin(&mut self) -> Result<Ts<Effects>> {
        effects(std::mem::take(&mut self.first_effects))
    }

    /// Takes a position that the worker has read.
    pub fn load(&mut self, position: &[u8]) -> Result<Ts<Effects>> {
        self.send(Intent::Load(from_bytes(position)?))
    }

    /// The same, for the position that the tab had. `history` is dropped if another build wrote it.
    pub fn restore(&mut self, position: &[u8], history: &[u8]) -> Result<Ts<Effects>> {
        self.send(Intent::Restore(from_bytes(position)?, from_bytes(history).unwrap_or_default()))
    }

    /// What Undo and Redo lead to, as far as is worth storing after every stroke.
    pub fn history(&self) -> Result<Vec<u8>> {
        to_bytes(&self.controller.history().nearest(STORED_CELLS))
    }

    /// `symbol` is as in a position file: a digit, `H` or `F`.
    pub fn paint(
        &mut self,
        row: u16,
        column: u16,
        symbol: char,
        begins_stroke: bool,
    ) -> Result<Ts<Effects>> {
        let tile = match symbol {
            '0'..='8' => Tile::Open(symbol as u8 - b'0'),
            'F' => Tile::FLAG,
            _ => Tile::BLANK,
        };
        self.send(Intent::Paint { cell: Cell::new(row, column), tile, begins_stroke })
    }

    pub fn resize(&mut self, width: usize, height: usize, mines: usize) -> Result<Ts<Effects>> {
        let spec = Size::new(width, height).and_then(|size| Spec::new(size, mines));
        self.send(Intent::Resize(spec.context("a board")?))
    }

    pub fn command(&mut self, command: StudyCommand) -> Result<Ts<Effects>> {
        self.send(match command {
            StudyCommand::Clear => Intent::Clear,
            StudyCommand::Undo => Intent::Undo,
            StudyCommand::Redo => Intent::Redo,
            StudyCommand::TakeBackStroke => Intent::TakeBackStroke,
            StudyCommand::Explain => Intent::Explain,
            StudyCommand::ExplainBack => Intent::ExplainBack,
            StudyCommand::ThinkDeeper => Intent::ThinkDeeper,
            _ => return Err(expected("a known command")),
        })
    }

    #[wasm_bindgen(js_name = jobDone)]
    pub fn job_done(&mut self, answer: &[u8], now: f64) -> Result<Ts<Effects>> {
        job_done(&mut self.controller, answer, now)
    }

    pub fn state(&self) -> Result<Ts<StudyState>> {
        let (view, lang) = (self.controller.view(0), lang());
        let odds = view.odds.into_iter().flat_map(|odds| {
            let estimates = (!odds.is_exact()).then(|| board::words::odds_at(odds, None, lang));
            [
                estimates,
                board::words::interior_odds(view.position, odds, lang),
                board::words::wrong_flags(odds, view.position, lang),
            ]
        });
        to_js(StudyState {
            board: BoardState::of_position(view.position, view.reasons.page()),
            mines: view.position.spec().mines(),
            text: match view.page {
                Some(page) => spans(page),
                None if view.is_thinking => plain(t!(lang, "thinking")),
                None => plain(t!(lang, "study-solved")),
            },
            odds: odds.flatten().collect(),
            reasons: view.reasons.into(),
            is_impossible: view.is_impossible,
            can_undo: view.can_undo,
            can_redo: view.can_redo,
            can_think_deeper: view.can_think_deeper,
        })
    }

    pub fn cells(&self, area: &[u16]) -> Vec<u32> {
        let view = self.controller.view(0);
        let content = |cell| position_content(view.position, view.odds, cell);
        codes(view.position.size(), area, (None, view.page), &content)
    }

    pub fn link(&self) -> String {
        link::to_position(self.controller.position())
    }

    /// The text of its `.mine` file.
    pub fn file(&self) -> String {
        saolei_formats::position_text(self.controller.position())
    }
}

impl Study {
    fn send(&mut self, intent: Intent) -> Result<Ts<Effects>> {
        effects(self.controller.handle(intent, 0))
    }
}
