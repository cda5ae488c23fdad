//! The result card.

use saolei_app::play::ResultCard;
use serde::Serialize;
use tsify::Tsify;

use super::text::labelled;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameResult {
    is_won: bool,
    headline: String,
    time: String,
    /// Says that the time is a new best.
    remark: Option<String>,
    comment: Option<String>,
    /// Names and results. It is empty unless the game was a challenge.
    both_results: Vec<(String, String)>,
    /// Labels, values and what they mean.
    figures: Vec<(String, String, String)>,
    next_board: Option<NextBoard>,
}

#[derive(Serialize, Tsify)]
pub struct NextBoard {
    width: u16,
    height: u16,
    mines: usize,
    text: String,
}

impl From<ResultCard> for GameResult {
    fn from(card: ResultCard) -> Self {
        Self {
            is_won: card.is_won,
            headline: card.headline,
            time: card.time,
            remark: card.remark,
            comment: card.comment,
            both_results: labelled(card.both_results.map(Vec::from).unwrap_or_default()),
            figures: card.figures.into_iter().map(|it| (it.label, it.value, it.meaning)).collect(),
            next_board: card.next_board.map(|(spec, text)| {
                let (width, height) = (spec.size().width(), spec.size().height());
                NextBoard { width, height, mines: spec.mines(), text }
            }),
        }
    }
}
