//! Explanations, with the signs that they share with the board.

use saolei_app::board::Pager;
use saolei_app::text::explain::{self, HintPage, Sign};
use saolei_app::text::names;
use serde::Serialize;
use tsify::Tsify;

use crate::language::lang;

/// A piece of a sentence.
#[derive(Serialize, Tsify)]
pub struct Span {
    text: String,
    /// If it is a sign: how it looks, and its cells, for one who cannot see them.
    sign: Option<(SignLook, String)>,
}

#[derive(Serialize, Tsify)]
pub struct SignLook {
    #[tsify(
        type = "\"round\" | \"square\" | \"focus\" | \"safe\" | \"mine\" | \"supposed-safe\" | \"supposed-mine\" | \"asked\" | \"best\" | \"own\" | \"group\""
    )]
    kind: &'static str,
    symbol: char,
    /// Which of the groups' colours a group has.
    turn: usize,
}

impl From<Sign> for SignLook {
    fn from(sign: Sign) -> Self {
        let (kind, turn) = match sign {
            Sign::Round(_) => ("round", 0),
            Sign::Square(_) => ("square", 0),
            Sign::Focus => ("focus", 0),
            Sign::Safe => ("safe", 0),
            Sign::Mine => ("mine", 0),
            Sign::SupposedSafe => ("supposed-safe", 0),
            Sign::SupposedMine => ("supposed-mine", 0),
            Sign::Asked => ("asked", 0),
            Sign::Best => ("best", 0),
            Sign::Own => ("own", 0),
            Sign::Group(index) => ("group", usize::from(index) % Sign::GROUP_COLOURS),
        };
        Self { kind, symbol: sign.symbol(false), turn }
    }
}

/// Labels and values, which TypeScript then types as pairs.
pub fn labelled(rows: Vec<[String; 2]>) -> Vec<(String, String)> {
    rows.into_iter().map(Into::into).collect()
}

pub fn plain(text: String) -> Vec<Span> {
    vec![Span { text, sign: None }]
}

pub fn spans(page: &HintPage) -> Vec<Span> {
    let span = |(text, sign): (&str, Option<Sign>)| {
        let cells = page.signs.iter().filter(|pair| Some(pair.1) == sign).map(|pair| pair.0);
        Span {
            text: text.into(),
            sign: sign.map(|sign| (sign.into(), names::cells(cells, lang()))),
        }
    };
    explain::spans(page.drawn_text()).map(span).collect()
}

/// A hint or a proof, page by page.
#[derive(Serialize, Tsify)]
pub struct PagerState {
    /// Of the page on show, if one is.
    text: Option<Vec<Span>>,
    /// From 1, or 0 while none is on show.
    number: usize,
    count: usize,
}

impl From<&Pager> for PagerState {
    fn from(pager: &Pager) -> Self {
        let (number, count) = pager.progress();
        Self { text: pager.page().map(spans), number, count }
    }
}
