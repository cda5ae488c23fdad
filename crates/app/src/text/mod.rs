//! The words, in three languages. The Fluent catalogues under `locales/` hold the sentences, and
//! the functions here choose among them.

#[doc(hidden)]
pub mod check;
pub mod explain;
pub mod files;
pub mod game;
mod lang;
pub mod lessons;
pub mod names;
pub mod numbers;
pub mod online;
pub mod positions;
pub mod records;
pub mod spreadsheet;
pub mod statistics;
#[cfg(test)]
mod tests;
pub mod typed;

pub use lang::Lang;

pub use crate::t;

/// A message in a language: `t!(lang, "key", name = value, ...)`. An unknown key, or variables
/// other than the message's, do not compile.
///
/// ```compile_fail
/// saolei_app::t!(saolei_app::text::Lang::English, "no-such-message");
/// ```
///
/// ```compile_fail
/// saolei_app::t!(saolei_app::text::Lang::English, "seconds", minutes = 3);
/// ```
///
/// ```
/// assert_eq!(saolei_app::t!(saolei_app::text::Lang::English, "seconds", seconds = 3), "3 s");
/// ```
#[macro_export]
macro_rules! t {
    ($lang:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::text::check::message($key, &[$(stringify!($name)),*]);
        $lang.format($key, &[$((stringify!($name), $value.into())),*])
    }};
}
