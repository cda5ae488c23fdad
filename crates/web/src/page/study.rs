//! The position editor's controller.

use saolei_app::board::{self, position_content};
use saolei_app::controller::{Controller, Effect};
use saolei_app::setup::link;
use saolei_app::study::{Edited, History, Intent, StudyController};
use saolei_app::text::{names, positions, t};
use saolei_core::{Cell, Extent, Level, Position, Side, Sides, Size, Spec, Tile};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::{BoardState, Place, codes};
use super::effects::{Effects, effects, job_done};
use super::text::{PagerState, Span, plain, spans};
use crate::convert::{Context, Result, expected, from_bytes, from_js, to_bytes, to_js};
use crate::language::lang;

/// Fifty Expert positions.
const STORED_CELLS: usize = 24_000;
/// Each mark is an element of the page, and more than this would make it slow.
const MOST_MARKS: usize = 4000;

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
    Dismiss = "dismiss",
}

/// A position's size, and what is known of its board.
#[derive(Serialize, Deserialize, Tsify)]
pub struct StudyBoard {
    width: usize,
    height: usize,
    mines: Option<usize>,
    /// The keywords of the sides that are cut, if it is known which are.
    cut: Option<Vec<String>>,
}

impl StudyBoard {
    fn of(position: &Position) -> Self {
        let sides = || position.cut().iter().map(|side| side.keyword().into()).collect();
        Self {
            width: position.size().width().into(),
            height: position.size().height().into(),
            mines: position.mines(),
            cut: matches!(position.extent(), Extent::Cut(_)).then(sides),
        }
    }

    fn check(&self) -> std::result::Result<(Size, Extent), saolei_core::SpecError> {
        let sides = |words: &Vec<String>| -> Sides {
            Side::ALL
                .into_iter()
                .filter(|side| words.iter().any(|it| it == side.keyword()))
                .collect()
        };
        let size = Size::new(self.width, self.height)?;
        Spec::new(size, self.mines.unwrap_or(0))?;
        Ok((size, Extent::new(self.mines, self.cut.as_ref().map(sides))))
    }
}

#[derive(Serialize, Tsify)]
pub struct Preset {
    name: String,
    board: StudyBoard,
}

/// The picture that the position was read from, and where its cells lie.
#[derive(Serialize, Tsify)]
pub struct SourceState {
    id: u32,
    area: (f32, f32, f32, f32),
    mended: Vec<Place>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudyState {
    board: BoardState,
    known: StudyBoard,
    /// The size and the total, in words.
    caption: String,
    flags: usize,
    is_blank: bool,
    source: Option<SourceState>,
    unsure: Vec<Place>,
    /// What to do about those, in words.
    doubts: Option<String>,
    if_whole: Vec<Place>,
    /// How many cells are safe, in words, if any is.
    safe: Option<String>,
    notes: Vec<String>,
    wants_total: bool,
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
pub fn board_problem(board: Ts<StudyBoard>) -> Result<Option<String>> {
    Ok(from_js(&board)?.check().err().map(|error| names::spec_error(&error, lang())))
}

#[wasm_bindgen(js_name = studyPresets)]
pub fn presets() -> Result<Vec<Ts<Preset>>> {
    let preset = |level: Level| {
        let board = StudyBoard::of(&saolei_core::View::new(level.spec()).into());
        to_js(Preset { name: names::level(Some(level), lang()), board })
    };
    [Level::Beginner, Level::Intermediate, Level::Expert].into_iter().map(preset).collect()
}

/// Each side's keyword and name, by turns.
#[wasm_bindgen(js_name = sideNames)]
pub fn side_names() -> Vec<String> {
    Side::ALL
        .into_iter()
        .flat_map(|side| [side.keyword().into(), positions::side(side, lang())])
        .collect()
}

/// `symbol` is as in a position file: a digit, `H` or `F`.
fn tile(symbol: char) -> Tile {
    match symbol {
        '0'..='8' => Tile::Open(symbol as u8 - b'0'),
        'F' => Tile::FLAG,
        _ => Tile::BLANK,
    }
}

#[wasm_bindgen]
impl Study {
    /// Begins with closed cells of Beginner's size. It has no total, since what is typed into it may
    /// come from any board.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let (controller, first_effects) = StudyController::new(
            Position::new(Level::Beginner.spec().size()).into(),
            Default::default(),
            lang(),
        );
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
        let (read, (kept, history)): (Edited, (Option<Edited>, History)) =
            (from_bytes(position)?, from_bytes(history).unwrap_or_default());
        self.send(Intent::Restore(
            kept.filter(|kept| kept.sure().shown().tiles() == read.position.shown().tiles())
                .unwrap_or(read),
            history,
        ))
    }

    /// What a position's text does not hold, as far as is worth storing after every stroke: its
    /// picture, and what Undo and Redo lead to.
    pub fn history(&self) -> Result<Vec<u8>> {
        let from_picture = Some(self.controller.edited()).filter(|it| it.source.is_some());
        to_bytes(&(from_picture, self.controller.history().nearest(STORED_CELLS)))
    }

    pub fn paint(
        &mut self,
        row: u16,
        column: u16,
        symbol: char,
        begins_stroke: bool,
    ) -> Result<Ts<Effects>> {
        self.send(Intent::Paint { cell: Cell::new(row, column), tile: tile(symbol), begins_stroke })
    }

    /// Changes a cell of a picture, and those that look like it.
    pub fn mend(&mut self, row: u16, column: u16, symbol: char) -> Result<Ts<Effects>> {
        self.send(Intent::Mend(Cell::new(row, column), tile(symbol)))
    }

    #[wasm_bindgen(js_name = explainCell)]
    pub fn explain_cell(&mut self, row: u16, column: u16) -> Result<Ts<Effects>> {
        self.send(Intent::ExplainCell(Cell::new(row, column)))
    }

    /// What a cell was read as.
    pub fn symbol(&self, row: u16, column: u16) -> char {
        match self.controller.position().tile(Cell::new(row, column)) {
            Some(Tile::Open(number)) => char::from(b'0' + number),
            Some(Tile::FLAG) => 'F',
            _ => 'H',
        }
    }

    pub fn alike(&self, row: u16, column: u16) -> Result<Vec<Ts<Place>>> {
        let cells = self.controller.edited().alike(Cell::new(row, column));
        cells.into_iter().map(|cell| to_js(cell.into())).collect()
    }

    pub fn resize(&mut self, board: Ts<StudyBoard>) -> Result<Ts<Effects>> {
        let (size, extent) = from_js(&board)?.check().context("a board")?;
        self.send(Intent::Resize(size, extent))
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
            StudyCommand::Dismiss => Intent::Dismiss,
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
                // With no total, the notes give that chance.
                view.edited
                    .position
                    .whole()
                    .and_then(|it| board::words::interior_odds(it, odds, lang)),
                board::words::wrong_flags(odds, view.position, lang),
            ]
        });
        let Edited { position, unsure, source, .. } = view.edited;
        let places =
            |cells: &[Cell]| cells.iter().copied().take(MOST_MARKS).map(Place::from).collect();
        let chances = || {
            view.odds.into_iter().flat_map(|odds| {
                position.size().cells().filter_map(|it| Some((it, odds.chance(it)?)))
            })
        };
        let safe = Vec::from_iter(
            chances().filter(|(cell, chance)| *chance == 0.0 && !unsure.contains(cell)),
        );
        let certain =
            safe.iter().filter(|(cell, _)| view.if_whole.binary_search(cell).is_err()).count();
        let if_whole = (!view.if_whole.is_empty()).then(|| t!(lang, "study-if-whole-marks"));
        let (width, height) = (position.size().width(), position.size().height());
        to_js(StudyState {
            board: BoardState::of_position(view.position, view.reasons.page()),
            known: StudyBoard::of(position),
            caption: match position.whole() {
                Some(whole) => names::size(whole.spec(), lang),
                None if position.cut().is_empty() => {
                    t!(lang, "study-no-total", width = width, height = height)
                }
                None => t!(lang, "study-part", width = width, height = height),
            },
            flags: view.position.flags(),
            is_blank: view.position.opened() == 0 && source.is_none(),
            source: source.as_ref().map(|it| SourceState {
                id: it.id,
                area: it.area.into(),
                mended: places(&it.mended),
            }),
            unsure: places(unsure),
            doubts: (!unsure.is_empty()).then(|| t!(lang, "study-check", count = unsure.len())),
            if_whole: places(view.if_whole),
            safe: match certain {
                _ if safe.is_empty() => None,
                0 => Some(t!(lang, "study-safe-cells-if-whole")),
                _ => Some(t!(lang, "study-safe-cells", count = certain)),
            },
            notes: view
                .edited
                .remarks(lang)
                .into_iter()
                .chain(if_whole)
                .chain(view.notes.iter().cloned())
                .collect(),
            wants_total: position.mines().is_none() && position.cut().is_empty(),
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
        let page =
            view.page.filter(|_| view.position.opened() > 0 || view.reasons.page().is_some());
        codes(view.position.size(), area, (None, page), &content)
    }

    pub fn link(&self) -> String {
        link::to_position(&self.controller.edited().sure())
    }

    /// The text of its `.mine` file.
    pub fn file(&self) -> String {
        let Edited { position, unsure, .. } = self.controller.edited();
        saolei_formats::partial_text(position, unsure)
    }
}

impl Study {
    fn send(&mut self, intent: Intent) -> Result<Ts<Effects>> {
        effects(self.controller.handle(intent, 0))
    }
}
