//! The layouts that the player has seen, and so can no longer play as a daily.

use std::fmt;

use saolei_core::{Layout, Level};
use serde::{Deserialize, Serialize};

use crate::{Daily, Rejection, codec, keyword_enum};

/// A layout as a store remembers it. As text it is its width, a dot and its mines in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SeenLayout {
    pub width: u16,
    /// As [`codec::pack`] writes them.
    pub mines: Vec<u8>,
}

keyword_enum! {
    /// How a layout came to be seen. Undoing an import forgets only what the player never saw here.
    pub enum SeenBy {
        Player = "player",
        Import = "import",
    }
}

impl SeenLayout {
    /// `None` unless the layout could be a daily's, since no other needs remembering.
    pub fn of(layout: &Layout) -> Option<Self> {
        Daily::could_be(layout)
            .then(|| Self { width: layout.size().width(), mines: codec::pack(layout) })
    }

    /// `None` unless the layout could be a daily's. Early releases remembered others too.
    pub fn layout(&self) -> Option<Layout> {
        let specs = Level::ALL.iter().map(|level| level.spec());
        let mut specs = specs.filter(|spec| spec.size().width() == self.width);
        specs.find_map(|spec| codec::unpack(&self.mines, spec)).filter(Daily::could_be)
    }
}

impl fmt::Display for SeenLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.width, hex::encode(&self.mines))
    }
}

impl From<SeenLayout> for String {
    fn from(layout: SeenLayout) -> Self {
        layout.to_string()
    }
}

impl TryFrom<String> for SeenLayout {
    type Error = Rejection;

    fn try_from(text: String) -> Result<Self, Rejection> {
        let parse = |(width, mines): (&str, &str)| {
            Some(Self { width: width.parse().ok()?, mines: hex::decode(mines).ok()? })
        };
        text.split_once('.').and_then(parse).ok_or(Rejection::Layout)
    }
}
