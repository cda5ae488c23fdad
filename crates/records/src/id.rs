//! The id of a game, which is the same in every store that has it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Rejection;

const LONGEST: usize = 64;

/// Up to 64 letters, digits and hyphens, so it is safe in a file name and in an address.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(Arc<str>);

impl GameId {
    /// The id with these bits, which are random or a hash.
    pub fn from_bits(high: u64, low: u64) -> Self {
        Self(format!("{high:016x}{low:016x}").into())
    }

    pub fn parse(text: &str) -> Result<Self, Rejection> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let fits = (1..=LONGEST).contains(&text.len());
        if is_plain && fits { Ok(Self(text.into())) } else { Err(Rejection::Id) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for GameId {
    type Error = Rejection;

    fn try_from(text: String) -> Result<Self, Rejection> {
        Self::parse(&text)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.as_str().into()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
