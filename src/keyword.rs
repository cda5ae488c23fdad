//! Enums that commands, settings and records name by a fixed English word.

use saolei_core::{FirstClick, Level, Mode};
use saolei_solver::Effort;

pub trait Keyword: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    fn parse(text: &str) -> Option<Self> {
        let text = crate::typed::normalise(text).replace('_', "-");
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
macro_rules! keyword_enum {
    ($(#[$outer:meta])* pub enum $name:ident { $($(#[$inner:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$inner])* $variant,)* }

        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }
        }
    };
}
pub(crate) use keyword_enum;
