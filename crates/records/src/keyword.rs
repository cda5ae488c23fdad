//! Enums that commands, settings and records name by a fixed English word.

use saolei_core::{FirstClick, Level, Mode};
use saolei_solver::Effort;

pub trait Keyword: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    /// The value with exactly this keyword.
    fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.keyword() == word)
    }

    /// The value that a person means, whatever the letter case.
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace('_', "-");
        Self::ALL.iter().copied().find(|value| value.keyword().eq_ignore_ascii_case(&text))
    }

    /// Every keyword, for a message that says what is allowed.
    fn list() -> String {
        Self::ALL.iter().map(|value| value.keyword()).collect::<Vec<_>>().join(", ")
    }
}

macro_rules! from_library {
    ($($name:ty),*) => {$(
        impl Keyword for $name {
            const ALL: &'static [Self] = <$name>::ALL;

            fn keyword(self) -> &'static str {
                <$name>::keyword(self)
            }
        }
    )*};
}
from_library!(Level, FirstClick, Mode, Effort);

/// Declares an enum together with its keywords.
#[macro_export]
macro_rules! keyword_enum {
    ($(#[$outer:meta])* pub enum $name:ident { $($(#[$inner:meta])* $variant:ident = $word:tt,)* }) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($(#[$inner])* #[serde(rename = $word)] $variant,)* }

        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }
        }
    };
}
