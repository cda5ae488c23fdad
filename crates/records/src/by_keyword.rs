//! Serializes a library's enum, which has no derive of its own, as its keyword.

use saolei_solver::hint::Technique;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serializer};

use crate::keyword::Keyword;

impl Keyword for Technique {
    const ALL: &'static [Self] = Self::ALL;

    fn keyword(self) -> &'static str {
        Self::keyword(self)
    }
}

pub fn serialize<K: Keyword, S: Serializer>(value: &K, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(value.keyword())
}

pub fn deserialize<'de, K: Keyword, D: Deserializer<'de>>(from: D) -> Result<K, D::Error> {
    K::from_keyword(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("no keyword"))
}
