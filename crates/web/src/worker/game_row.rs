//! A row of the `games` store, as the worker reads and writes it. Stored data depends on every name here.

use saolei_records::keyword::Keyword;
use saolei_records::portable::{Ending, PortableGame, Summary};
use saolei_records::{Blame, Entry, Outcome, Player, packed};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_js, invalid, keyword, to_js};
use crate::rows::{EndRow, HeaderRow, WholeGame, rules_key};

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SummaryRow {
    fingerprint: f64,
    no_flags: bool,
}

impl From<Summary> for SummaryRow {
    fn from(Summary { fingerprint, no_flags }: Summary) -> Self {
        Self { fingerprint: fingerprint as f64, no_flags }
    }
}

/// A game without its layout and input.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedGame {
    pub id: String,
    pub header: HeaderRow,
    /// Times are in milliseconds since 1970.
    pub began_at: f64,
    /// Only while the game is unfinished, and a person's.
    #[tsify(optional)]
    played_at: Option<f64>,
    /// The rest is missing until it ends.
    #[tsify(optional)]
    end: Option<EndRow>,
    #[tsify(optional)]
    pub ended_at: Option<f64>,
    /// The rules under which its time stands among the best times.
    #[tsify(optional)]
    ranked: Option<String>,
    #[tsify(optional)]
    blame: Option<String>,
    /// It is worked out when the history is next read, so that no move waits for it.
    #[tsify(optional)]
    summary: Option<SummaryRow>,
    /// For a game from a replay file, its player's name, which may be empty.
    #[tsify(optional)]
    imported_name: Option<String>,
}

impl From<&PortableGame> for ListedGame {
    fn from(game: &PortableGame) -> Self {
        let (header, began_at) = (game.header, game.began_unix_ms as f64);
        let is_won = game.end.is_some_and(|end| end.outcome == Outcome::Won);
        let is_offered = game.end.is_none() && header.player == Player::Person;
        Self {
            id: game.uid.clone(),
            header: (&header).into(),
            began_at,
            played_at: is_offered.then_some(began_at),
            end: game.end.map(|end| EndRow {
                result: end.outcome.keyword().into(),
                time_ms: end.time_ms as f64,
                bbbv: end.bbbv,
                solved: end.solved,
                clicks: end.clicks,
            }),
            ended_at: game.end.map(|end| end.ended_unix_ms as f64),
            ranked: (is_won && header.no_best_time().is_none()).then(|| rules_key(header.rules)),
            blame: game.end.and_then(|end| end.blame).map(|blame| blame.keyword().into()),
            summary: game.end.map(|end| end.summary.into()),
            imported_name: game.imported_name.clone(),
        }
    }
}

impl ListedGame {
    /// `None` while the game is unfinished.
    fn ending(&self, summary: Summary) -> Result<Option<Ending>> {
        let Some((end, ended_at)) = self.end.as_ref().zip(self.ended_at) else { return Ok(None) };
        Ok(Some(Ending {
            outcome: keyword(&end.result)?,
            ended_unix_ms: ended_at as i64,
            time_ms: end.time_ms as u64,
            bbbv: end.bbbv,
            solved: end.solved,
            clicks: end.clicks,
            blame: self.blame.as_deref().and_then(Blame::from_keyword),
            summary,
        }))
    }

    /// The finished game with its fingerprint. It has no number yet.
    pub fn entry(&self) -> Result<(Entry, u64)> {
        let summary = self.summary.map_or_else(Summary::default, |row| Summary {
            fingerprint: row.fingerprint as u64,
            no_flags: row.no_flags,
        });
        let Ending { outcome, ended_unix_ms, time_ms, bbbv, solved, clicks, blame, .. } =
            self.ending(summary)?.ok_or_else(invalid)?;
        let entry = Entry {
            id: 0,
            header: self.header.header()?,
            outcome,
            ended_unix_ms,
            time_ms,
            bbbv,
            solved,
            clicks,
            blame,
            imported: self.imported_name.is_some(),
            no_flags: summary.no_flags,
        };
        Ok((entry, summary.fingerprint))
    }
}

/// A game's row, together with its layout and input.
#[derive(Deserialize, Tsify)]
pub struct StoredCopy(ListedGame, WholeGame);

impl StoredCopy {
    pub fn portable(&self) -> Result<PortableGame> {
        let (Self(row, _), stored) = (self, self.1.stored()?);
        let summary = stored.layout.as_ref().map(|layout| Summary::of(layout, &stored.events).0);
        Ok(PortableGame {
            uid: row.id.clone(),
            header: stored.header,
            began_unix_ms: stored.began_unix_ms,
            input: packed::pack(&stored.events),
            layout: stored.layout,
            end: row.ending(summary.unwrap_or_default())?,
            imported_name: row.imported_name.clone(),
        })
    }
}

/// The row as it should be stored, with its summary and its place among the best times.
#[wasm_bindgen(js_name = completeRow)]
pub fn complete_row(game: Ts<StoredCopy>) -> Result<Ts<ListedGame>> {
    to_js(ListedGame::from(&from_js(&game)?.portable()?))
}
