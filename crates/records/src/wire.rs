//! The one written form of a game. Backups, the browser's store and waiting moves all use it, so
//! every name here must stay readable. docs/importing.md lists them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use saolei_core::{FirstClick, Mode, Size, Spec};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Daily, Difficulty, Ending, Game, GameId, Header, Local, Moves, Name, Player, Practice,
    Rejection, Rules, Summary, Trail, by_keyword, verify,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct GameLine {
    id: GameId,
    width: usize,
    height: usize,
    mines: usize,
    #[serde(with = "by_keyword")]
    mode: Mode,
    #[serde(with = "by_keyword")]
    first_click: FirstClick,
    difficulty: Option<Difficulty>,
    /// As text, since many JSON readers keep only 53 bits of a number.
    seed: Option<String>,
    /// A cell's place in reading order, from 0.
    start: Option<usize>,
    daily: Option<Daily>,
    began_on: Option<Daily>,
    player: Player,
    practice: bool,
    /// Missing in what earlier releases wrote.
    practice_reasons: Option<Practice>,
    helped: bool,
    interrupted: bool,
    imported_name: Option<Name>,
    began_unix_ms: u64,
    #[serde(default)]
    revision: u32,
    end: Option<Ending>,
    /// These two are missing where the moves are stored apart.
    layout: Option<String>,
    input: Option<String>,
}

impl GameLine {
    fn new(summary: &Summary, moves: Option<&Moves>) -> Self {
        let Header { rules, seed, start, daily, began_on, player, practice, helped, interrupted } =
            summary.header;
        let size = rules.spec.size();
        Self {
            id: summary.id.clone(),
            width: size.width().into(),
            height: size.height().into(),
            mines: rules.spec.mines(),
            mode: rules.mode(),
            first_click: rules.first_click(),
            difficulty: rules.difficulty(),
            seed: seed.map(|seed| seed.to_string()),
            start: start.map(|cell| size.index(cell)),
            daily,
            began_on,
            player,
            practice: !practice.is_empty(),
            practice_reasons: Some(practice),
            helped,
            interrupted,
            imported_name: summary.imported_name.clone(),
            began_unix_ms: summary.began_unix_ms,
            revision: summary.revision,
            end: summary.end,
            layout: moves.and_then(|moves| Some(STANDARD.encode(moves.layout.as_ref()?))),
            input: moves.map(|moves| STANDARD.encode(&moves.input)),
        }
    }

    /// The line as it stands, with the result and the figures that it claims.
    fn into_summary(self) -> Result<Summary, Rejection> {
        let spec = spec(self.width, self.height, self.mines)?;
        if self.start.is_some_and(|index| index >= spec.size().area()) {
            return Err(Rejection::Board);
        }
        let header = Header {
            rules: Rules::new(spec, self.first_click, self.mode).graded(self.difficulty),
            seed: self.seed.map(|seed| seed.parse().map_err(|_| Rejection::Seed)).transpose()?,
            start: self.start.map(|index| spec.size().cell(index)),
            daily: self.daily,
            began_on: self.began_on,
            player: self.player,
            practice: self.practice_reasons.unwrap_or_default(),
            helped: self.helped,
            interrupted: self.interrupted,
        };
        let mut summary = Summary {
            id: self.id,
            header,
            began_unix_ms: self.began_unix_ms,
            imported_name: self.imported_name,
            revision: self.revision,
            end: self.end,
            trail: None,
            local: Local::default(),
        };
        if self.practice && !header.is_practice() {
            summary.header.practice = summary.likely_practice();
        }
        Ok(summary)
    }

    fn into_game(mut self) -> Result<Game, Rejection> {
        let input = self.input.take().ok_or(Rejection::Input)?;
        let moves = MovesLine { layout: self.layout.take(), input }.into_moves()?;
        let summary = self.into_summary()?;
        let layout = moves.layout(summary.header.rules.spec)?;
        verify(summary.into(), layout.as_ref(), &moves.events()?)
    }
}

pub(crate) fn spec(width: usize, height: usize, mines: usize) -> Result<Spec, Rejection> {
    Size::new(width, height).and_then(|size| Spec::new(size, mines)).map_err(|_| Rejection::Board)
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        GameLine::new(&self.summary, Some(&self.moves)).serialize(to)
    }
}

/// A whole game is what travels, so reading one verifies it.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        GameLine::deserialize(from)?.into_game().map_err(D::Error::custom)
    }
}

/// A summary never leaves its device, so it has what only the device knows.
#[derive(Serialize, Deserialize)]
struct SummaryLine {
    game: GameLine,
    trail: Option<Trail>,
    local: Local,
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let game = GameLine::new(self, None);
        SummaryLine { game, trail: self.trail, local: self.local }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Summary {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let SummaryLine { game, trail, local } = SummaryLine::deserialize(from)?;
        Ok(Self { trail, local, ..game.into_summary().map_err(D::Error::custom)? })
    }
}

#[derive(Serialize, Deserialize)]
struct MovesLine {
    layout: Option<String>,
    input: String,
}

impl MovesLine {
    fn into_moves(self) -> Result<Moves, Rejection> {
        let layout = self.layout.map(|text| STANDARD.decode(text).map_err(|_| Rejection::Layout));
        let input = STANDARD.decode(self.input).map_err(|_| Rejection::Input)?;
        Ok(Moves { layout: layout.transpose()?.map(Into::into), input: input.into() })
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let layout = self.layout.as_ref().map(|bytes| STANDARD.encode(bytes));
        MovesLine { layout, input: STANDARD.encode(&self.input) }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        MovesLine::deserialize(from)?.into_moves().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct RulesLine {
    width: usize,
    height: usize,
    mines: usize,
    #[serde(with = "by_keyword")]
    mode: Mode,
    #[serde(with = "by_keyword")]
    first_click: FirstClick,
    difficulty: Option<Difficulty>,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let line = RulesLine {
            width: self.spec.size().width().into(),
            height: self.spec.size().height().into(),
            mines: self.spec.mines(),
            mode: self.mode(),
            first_click: self.first_click(),
            difficulty: self.difficulty(),
        };
        line.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let line = RulesLine::deserialize(from)?;
        let spec = spec(line.width, line.height, line.mines).map_err(D::Error::custom)?;
        Ok(Self::new(spec, line.first_click, line.mode).graded(line.difficulty))
    }
}

impl Serialize for Daily {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Daily {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("no such date"))
    }
}
