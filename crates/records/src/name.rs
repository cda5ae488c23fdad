//! Names that come from outside.

use serde::{Deserialize, Serialize};

/// A player's name as a replay gives it, made safe to show. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The rest of a longer name is dropped.
    pub const MOST_CHARACTERS: usize = 64;

    pub fn new(text: &str) -> Self {
        let start: String = text.trim().chars().take(Self::MOST_CHARACTERS).collect();
        Self(printable(start.trim_end()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

/// Text from outside, made safe to show: nothing in it can control a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_unsafe(c) { '\u{fffd}' } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_sequences_are_replaced() {
        assert_eq!(printable("a\x1b[2J\u{9b}\n\u{202e}雷"), "a�[2J���雷");
    }

    #[test]
    fn a_long_name_is_cut_once_and_for_all() {
        let name = Name::new(&format!(" {}", "雷 ".repeat(10_000)));
        assert_eq!(name.as_str().chars().count(), 63);
        assert_eq!(Name::new(name.as_str()), name);
    }
}
