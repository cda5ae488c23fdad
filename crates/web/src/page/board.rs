//! A board as numbers for the page to draw, and as names for a screen reader.

use saolei_app::board::{BoardView, Content, Face, Highlight, heat_level, highlights};
use saolei_app::text::explain::{HintPage, Sign};
use saolei_app::text::{numbers, t};
use saolei_core::{Cell, Size, Status, View};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::text::SignLook;
use crate::convert::{Result, from_js, to_js};
use crate::language::lang;

/// Counted from 0.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Place {
    row: u16,
    column: u16,
}

impl From<Cell> for Place {
    fn from(Cell { row, column }: Cell) -> Self {
        Self { row, column }
    }
}

pub fn cell_of(place: Option<Ts<Place>>) -> Result<Option<Cell>> {
    let place = place.as_ref().map(from_js).transpose()?;
    Ok(place.map(|Place { row, column }| Cell::new(row, column)))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardState {
    width: u16,
    height: u16,
    mines_left: i32,
    time_ms: f64,
    #[tsify(type = "\"calm\" | \"pressing\" | \"paused\" | \"won\" | \"lost\"")]
    face: &'static str,
    /// The cell that must be in sight for the text on show to make sense.
    subject: Option<Place>,
    /// All the cells of the explanation on show, with their neighbours: the top, left, bottom and right.
    explained: Option<(u16, u16, u16, u16)>,
}

impl From<&BoardView<'_>> for BoardState {
    fn from(board: &BoardView) -> Self {
        Self {
            mines_left: board.mines_left() as i32,
            time_ms: board.time_ms as f64,
            face: match board.face() {
                Face::Calm => "calm",
                Face::Pressing => "pressing",
                Face::Paused => "paused",
                Face::Won => "won",
                Face::Lost => "lost",
            },
            subject: board.subject().map(Place::from),
            ..Self::of_position(board.position(), board.page)
        }
    }
}

impl BoardState {
    pub fn of_position(view: &View, page: Option<&HintPage>) -> Self {
        let (width, height, mines_left) =
            (view.size().width(), view.size().height(), view.mines_left() as i32);
        let subject = page.and_then(HintPage::subject).map(Place::from);
        let explained = page.and_then(HintPage::corners).map(|[first, last]| {
            let (top, left) = (first.row.saturating_sub(1), first.column.saturating_sub(1));
            (top, left, (last.row + 2).min(height), (last.column + 2).min(width))
        });
        Self { width, height, mines_left, time_ms: 0.0, face: "calm", subject, explained }
    }
}

const KINDS: [&str; 12] = [
    "closed",
    "pressed",
    "flag",
    "question",
    "number",
    "mine",
    "exploded",
    "wrong-flag",
    "defused",
    "odds",
    "win",
    "won-flag",
];
const WON_FLAG: u32 = 11;
/// The highest bit of the highlight's byte.
const FADED: u32 = 1 << 23;
const HIGHLIGHTS: [&str; 6] = ["start", "clue", "focus", "mine", "safe", "guess"];

/// Everything that decides how a cell looks, in one number, so that the page can keep a picture for
/// each. From the lowest byte up: the kind and the heat, a number, the highlight and the sign.
fn code(content: Content, highlight: Option<Highlight>, sign: Option<Sign>) -> u32 {
    let points = |chance: f64| (chance * 100.0).round() as u8;
    let (kind, number, heat) = match content {
        Content::Closed => (0, 0, 0),
        Content::Pressed => (1, 0, 0),
        Content::Flag => (2, 0, 0),
        Content::Question => (3, 0, 0),
        Content::Number(number) => (4, number, 0),
        Content::Mine => (5, 0, 0),
        Content::Exploded => (6, 0, 0),
        Content::WrongFlag => (7, 0, 0),
        Content::Defused => (8, 0, 0),
        Content::Odds(chance) => (9, points(chance), heat_level(chance) as u8),
        Content::UnprovedFlag(chance) => (2, points(chance), heat_level(chance) as u8),
        Content::Win(chance) => (10, points(chance), 0),
    };
    let highlight = highlight.map_or(0, |highlight| highlight as u8 + 1);
    u32::from_le_bytes([
        kind | heat << 4,
        number,
        highlight,
        sign.and_then(|sign| Sign::all().position(|it| it == sign))
            .map_or(0, |index| index as u8 + 1),
    ])
}

/// The codes of the cells in `area`, which is its top, left, bottom and right, in reading order.
pub fn codes(
    size: Size,
    area: &[u16],
    (start, page): (Option<Cell>, Option<&HintPage>),
    content: &dyn Fn(Cell) -> Content,
) -> Vec<u32> {
    let &[top, left, bottom, right] = area else { return Vec::new() };
    let (rows, columns) = (top..bottom.min(size.height()), left..right.min(size.width()));
    let highlights = highlights(start, page);
    let mut codes = Vec::with_capacity(rows.len() * columns.len());
    for row in rows {
        for column in columns.clone() {
            let cell = Cell::new(row, column);
            codes.push(code(
                content(cell),
                highlights.get(&cell).copied(),
                page.and_then(|page| page.sign(cell)),
            ));
        }
    }
    codes
}

pub fn board_codes(board: &BoardView, area: &[u16]) -> Vec<u32> {
    if board.is_hidden {
        return codes(board.size(), area, (None, None), &|_| Content::Closed);
    }
    let mut codes =
        codes(board.size(), area, (board.start, board.page), &|cell| board.content(cell));
    // A theme may turn the flags of a won board into flowers, like the mines that had none.
    if board.status() == Status::Won {
        let flag = code(Content::Flag, None, None);
        codes.iter_mut().filter(|code| **code == flag).for_each(|code| *code = WON_FLAG);
    }
    if let (Some(_), &[top, left, _, right]) = (board.part, area) {
        let columns = left..right.min(board.size().width());
        let cells =
            (top..).flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
        for (code, cell) in codes.iter_mut().zip(cells) {
            *code |= if board.is_faded(cell) { FADED } else { 0 };
        }
    }
    codes
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellLook {
    #[tsify(
        type = "\"closed\" | \"pressed\" | \"flag\" | \"question\" | \"number\" | \"mine\" | \"exploded\" | \"wrong-flag\" | \"defused\" | \"odds\" | \"win\" | \"won-flag\""
    )]
    kind: &'static str,
    /// An open cell's number.
    number: u8,
    /// From 0 for proved safe to 6 for a proved mine.
    heat: u8,
    /// An uncertain chance of a mine, or the chance of winning.
    percent: Option<String>,
    /// By which an explanation names the cell.
    sign: Option<SignLook>,
    /// It is no part of the puzzle.
    is_faded: bool,
    #[tsify(
        type = "\"start\" | \"clue\" | \"focus\" | \"mine\" | \"safe\" | \"guess\" | undefined"
    )]
    highlight: Option<&'static str>,
    /// For a screen reader.
    name: String,
}

/// What a cell's code stands for.
#[wasm_bindgen(js_name = cellLook)]
pub fn cell_look(code: u32) -> Result<Ts<CellLook>> {
    let ([kind, number, highlight, sign], lang) = ((code & !FADED).to_le_bytes(), lang());
    let is_faded = code & FADED != 0;
    let (kind, heat) = (KINDS.get(usize::from(kind & 15)).copied().unwrap_or("closed"), kind >> 4);
    let sign = sign.checked_sub(1).and_then(|index| Sign::all().nth(index.into()));
    let highlight =
        highlight.checked_sub(1).and_then(|index| HIGHLIGHTS.get(usize::from(index)).copied());
    let is_uncertain = ["odds", "flag"].contains(&kind)
        && ![heat_level(0.0), heat_level(1.0)].contains(&heat.into());
    let share = f64::from(number) / 100.0;
    let percent = match kind {
        "win" => Some(numbers::percent(share, 0)),
        _ => is_uncertain.then(|| numbers::cell_chance(share)),
    };
    let name = match kind {
        "number" => number.to_string(),
        "flag" | "won-flag" => t!(lang, "cell-flag"),
        "wrong-flag" => t!(lang, "cell-wrong-flag"),
        "question" => t!(lang, "cell-question"),
        "mine" | "defused" => t!(lang, "cell-mine"),
        "exploded" => t!(lang, "cell-exploded"),
        _ => t!(lang, "cell-closed"),
    };
    let detail = match (highlight, &percent) {
        _ if sign == Some(Sign::SupposedSafe) => Some(t!(lang, "cell-supposed-safe")),
        _ if sign == Some(Sign::SupposedMine) => Some(t!(lang, "cell-supposed-mine")),
        (_, Some(percent)) if kind == "win" => Some(t!(lang, "cell-win", win = percent)),
        (Some("start"), _) => Some(t!(lang, "cell-start")),
        (Some("clue"), _) => Some(t!(lang, "cell-clue")),
        (Some("focus"), _) => Some(t!(lang, "cell-focus")),
        (Some("guess"), _) => Some(t!(lang, "cell-guess")),
        (Some("safe"), _) => Some(t!(lang, "cell-proved-safe")),
        (Some(_), _) => Some(t!(lang, "cell-proved-mine")),
        (None, Some(percent)) => Some(t!(lang, "cell-risk", risk = percent)),
        (None, None) if kind != "odds" => None,
        (None, None) if heat == 0 => Some(t!(lang, "cell-proved-safe")),
        (None, None) => Some(t!(lang, "cell-proved-mine")),
    };
    let marked = match sign {
        Some(Sign::Own) => Some(t!(lang, "cell-own-guess")),
        Some(Sign::Best) if kind == "win" => Some(t!(lang, "cell-guess")),
        _ => is_faded.then(|| t!(lang, "cell-outside")),
    };
    let add =
        |name: String, detail: String| t!(lang, "cell-with-detail", name = name, detail = detail);
    let name = detail.into_iter().chain(marked).fold(name, add);
    to_js(CellLook {
        kind,
        number,
        heat,
        percent,
        sign: sign.map(Into::into),
        is_faded,
        highlight,
        name,
    })
}
