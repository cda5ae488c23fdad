//! Parsers for the values of options.

use std::num::{NonZeroU64, NonZeroUsize};
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use saolei_app::text::typed::{self, Coordinates};
use saolei_core::Sides;
use saolei_online::limits;
use saolei_online::link::Server;
use saolei_records::Daily;
use saolei_records::keyword::Keyword;
use saolei_solver::partial::Density;
use unicode_normalization::UnicodeNormalization;

pub const MAX_THREADS: usize = 1024;

/// What an option takes. [`super::wording`] says it in the user's language.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Expected {
    Number,
    Positive,
    Threads,
    Size,
    Cell,
    Date,
    Density,
    Sides,
    Seconds,
    Server,
    Rounds,
    Zone,
    OneOf(String),
}

pub fn number<T: FromStr>(text: &str) -> Result<T, Expected> {
    typed::normalise(text).parse().map_err(|_| Expected::Number)
}

pub fn positive(text: &str) -> Result<NonZeroU64, Expected> {
    number(text).map_err(|_| Expected::Positive)
}

pub fn threads(text: &str) -> Result<NonZeroUsize, Expected> {
    let within_limit = |threads: &NonZeroUsize| threads.get() <= MAX_THREADS;
    number(text).ok().filter(within_limit).ok_or(Expected::Threads)
}

pub fn depth(text: &str) -> Result<u8, Expected> {
    number(text)
        .ok()
        .filter(|depth| (1..=4).contains(depth))
        .ok_or(Expected::OneOf("1, 2, 3, 4".into()))
}

pub fn server(text: &str) -> Result<Server, Expected> {
    // An input method may have made its signs full-width. A path keeps its letter case.
    Server::parse(&text.nfkc().collect::<String>().replace('。', ".")).ok_or(Expected::Server)
}

pub fn rounds(text: &str) -> Result<u8, Expected> {
    number(text).ok().filter(|rounds| (1..=limits::ROUNDS).contains(rounds)).ok_or(Expected::Rounds)
}

pub fn zone(text: &str) -> Result<String, Expected> {
    let zone = jiff::tz::TimeZone::get(text.trim()).map_err(|_| Expected::Zone)?;
    zone.iana_name().map(String::from).ok_or(Expected::Zone)
}

pub fn size(text: &str) -> Result<(usize, usize), Expected> {
    typed::dimensions(&typed::normalise(text)).ok_or(Expected::Size)
}

pub fn cell(text: &str) -> Result<Coordinates, Expected> {
    Coordinates::parse(&typed::normalise(text)).ok_or(Expected::Cell)
}

pub fn density(text: &str) -> Result<Density, Expected> {
    let text = typed::normalise(text);
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.parse().map(|percent: f64| percent / 100.0),
        None => text.parse(),
    };
    share.ok().and_then(Density::new).ok_or(Expected::Density)
}

/// Seconds, perhaps with decimals, as milliseconds.
pub fn seconds(text: &str) -> Result<u64, Expected> {
    let seconds = number(text).ok().filter(|seconds: &f64| (0.0..1e9).contains(seconds));
    seconds.map(|seconds| (1000.0 * seconds).round() as u64).ok_or(Expected::Seconds)
}

pub fn sides(text: &str) -> Result<Sides, Expected> {
    Sides::parse(&typed::normalise(text)).ok_or(Expected::Sides)
}

pub fn date(text: &str) -> Result<Daily, Expected> {
    Daily::parse(&typed::normalise(text)).ok_or(Expected::Date)
}

pub fn day(text: &str) -> Result<jiff::civil::Date, Expected> {
    date(text)?.to_string().parse().map_err(|_| Expected::Date)
}

pub fn keyword<K: Keyword>() -> KeywordParser<K> {
    KeywordParser(std::marker::PhantomData)
}

/// Takes a keyword in any letter case, and offers the keywords to shell completion.
#[derive(Clone)]
pub struct KeywordParser<K>(std::marker::PhantomData<K>);

impl<K: Keyword> TypedValueParser for KeywordParser<K> {
    type Value = K;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<K, clap::Error> {
        let parse = |text: &str| {
            K::parse(&typed::normalise(text)).ok_or_else(|| Expected::OneOf(K::list()))
        };
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(K::ALL.iter().map(|value| PossibleValue::new(value.keyword()))))
    }
}
