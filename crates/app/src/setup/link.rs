//! Links: a fragment holds the GAME options by their own names, and `lang`, `position` and
//! `challenge`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use saolei_core::{FirstClick, Layout, Level, Mode, Position, Size};
use saolei_records::challenge::{self, Challenge};
use saolei_records::keyword::Keyword;
use saolei_records::{Daily, Difficulty, Header, Rules, codec};

use crate::setup::{GameOptions, OptionsError, Setup};
use crate::text::Lang;
use crate::text::typed::{self, Coordinates};

const CHALLENGE: &str = "challenge";

/// The keys that cannot stand beside each of these.
const CONFLICTS: [(&str, &[&str]); 3] = [
    ("daily", &["size", "mines", "seed", "start", "board"]),
    ("board", &["level", "size", "mines", "seed"]),
    ("level", &["size", "mines"]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The link names no game.
    Home,
    Game(Setup),
    /// The text of a `.mine` file, not yet checked.
    Position(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    UnknownKey(String),
    Repeated(String),
    /// With the keywords that the key takes, or else an example.
    BadValue {
        key: String,
        value: String,
        allowed: String,
    },
    Conflict(String, String),
    /// `size` and `mines` go together.
    Missing(&'static str),
    Options(OptionsError),
    Challenge(challenge::Problem),
}

/// The language that a link asks for. It holds even if the rest is wrong, for the message.
pub fn language(pairs: &[(String, String)]) -> Option<Lang> {
    pairs.iter().filter(|(key, _)| key == "lang").find_map(|(_, tag)| Lang::parse(tag))
}

/// What the decoded keys and values of a fragment ask for. `saved` fills in what they leave open.
pub fn parse(pairs: &[(String, String)], saved: Rules, today: Daily) -> Result<Target, LinkError> {
    if let Some((_, code)) = pairs.iter().find(|(key, _)| key == CHALLENGE) {
        check_conflicts(pairs)?;
        return read_challenge(code).map(Target::Game).map_err(LinkError::Challenge);
    }
    let (mut options, mut size, mut mines, mut position) =
        (GameOptions::default(), None, None, None);
    for (index, (key, value)) in pairs.iter().enumerate() {
        if pairs[..index].iter().any(|(earlier, _)| earlier == key) {
            return Err(LinkError::Repeated(key.clone()));
        }
        let field = Field { key, value: value.trim() };
        match key.as_str() {
            "level" => options.level = field.keyword()?,
            "mode" => options.mode = field.keyword()?,
            "difficulty" => options.difficulty = field.keyword()?,
            "first-click" => options.first_click = field.keyword()?,
            "lang" => _ = field.keyword::<Lang>()?,
            "size" => size = field.read(typed::dimensions, "30x16")?,
            "mines" => mines = field.read(|text| text.parse().ok(), "99")?,
            "seed" => options.seed = field.read(|text| text.parse().ok(), "12345")?,
            "start" => options.start = field.read(Coordinates::parse, "3,5")?,
            "daily" if field.value.is_empty() => options.daily = Some(today),
            "daily" => options.daily = field.read(Daily::parse, "2027-01-31")?,
            "board" => {
                options.board = field.read(|text| Some((read_layout(text)?, None)), "5x3.EAQ")?
            }
            "position" => position = Some(field.value.replace('/', "\n")),
            _ => return Err(LinkError::UnknownKey(key.clone())),
        }
    }
    check_conflicts(pairs)?;
    options.custom = match (size, mines) {
        (Some(_), None) => return Err(LinkError::Missing("mines")),
        (None, Some(_)) => return Err(LinkError::Missing("size")),
        (size, mines) => size.zip(mines),
    };
    match position {
        Some(text) => Ok(Target::Position(text)),
        None if options == GameOptions::default() => Ok(Target::Home),
        None => options.setup(saved).map(Target::Game).map_err(LinkError::Options),
    }
}

/// The game of a challenge's link, of its fragment, or of a whole message that ends with either.
pub fn parse_challenge(text: &str) -> Result<Setup, challenge::Problem> {
    let (_, rest) =
        text.rsplit_once(&format!("{CHALLENGE}=")).ok_or(challenge::Problem::Missing)?;
    read_challenge(rest.split('&').next().unwrap_or_default())
}

/// Copying may break a link into lines, and take along the punctuation that follows it.
fn read_challenge(code: &str) -> Result<Setup, challenge::Problem> {
    let code: String = code.split_whitespace().collect();
    Challenge::read(code.trim_end_matches(|c: char| !c.is_alphanumeric())).map(Setup::challenged)
}

pub fn to_challenge(challenge: &Challenge) -> Result<String, challenge::Problem> {
    Ok(format!("{CHALLENGE}={}", challenge.code()?))
}

/// Whether a seed deals the same board in every release. The solver's golden tests hold each
/// no-guess case that is named here.
fn is_seed_pinned(rules: Rules) -> bool {
    match rules.spec.level() {
        _ if rules.mode() != Mode::NoGuess => true,
        Some(Level::Evil) => rules.difficulty().is_some(),
        level => level.is_some(),
    }
}

/// The fragment for the same board: by its seed where that names it for good, and else whole.
pub fn to_board(header: &Header, layout: &Layout) -> String {
    let (rules, size) = (header.rules, layout.size());
    let options = share_options(header).filter(|_| is_seed_pinned(rules)).unwrap_or_else(|| {
        let mut options =
            vec![("board", format!("{size}.{}", URL_SAFE_NO_PAD.encode(codec::pack(layout))))];
        options.extend((rules.mode() == Mode::Fair).then(|| ("mode", Mode::Fair.keyword().into())));
        options.extend(header.start.map(|start| ("start", start.to_string())));
        options
    });
    options.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&")
}

/// The options, by name and value, that deal the same board with the same start. `None` unless a
/// seed laid it.
pub fn share_options(header: &Header) -> Option<Vec<(&'static str, String)>> {
    let (rules, spec) = (header.rules, header.rules.spec);
    // A level that has a grade of its own cannot name a board without one.
    let level =
        spec.level().filter(|&l| Difficulty::of_level(l).is_none() || rules.difficulty().is_some());
    let mut options = match level {
        Some(level) => vec![("level", level.keyword().to_owned())],
        None => vec![("size", spec.size().to_string()), ("mines", spec.mines().to_string())],
    };
    options.extend(rules.difficulty().map(|grade| ("difficulty", grade.keyword().into())));
    if let Some(daily) = header.daily {
        options.push(("daily", daily.to_string()));
        return Some(options);
    }
    if rules.mode() != Mode::default() && rules.difficulty().is_none() {
        options.push(("mode", rules.mode().keyword().into()));
    }
    if rules.first_click() != FirstClick::default() {
        options.push(("first-click", rules.first_click().keyword().into()));
    }
    options.push(("seed", header.seed?.to_string()));
    options.extend(header.start.map(|start| ("start", start.to_string())));
    Some(options)
}

pub fn to_position(position: &Position) -> String {
    format!(
        "position={}",
        saolei_formats::partial_text(position, &[]).trim_end().replace('\n', "/")
    )
}

struct Field<'a> {
    key: &'a str,
    value: &'a str,
}

impl Field<'_> {
    fn read<T>(
        &self,
        parse: impl FnOnce(&str) -> Option<T>,
        allowed: &str,
    ) -> Result<Option<T>, LinkError> {
        parse(self.value).map(Some).ok_or_else(|| self.error(allowed))
    }

    fn keyword<K: Keyword>(&self) -> Result<Option<K>, LinkError> {
        self.read(K::parse, &K::list())
    }

    fn error(&self, allowed: &str) -> LinkError {
        LinkError::BadValue {
            key: self.key.into(),
            value: self.value.into(),
            allowed: allowed.into(),
        }
    }
}

fn check_conflicts(pairs: &[(String, String)]) -> Result<(), LinkError> {
    let keys = || pairs.iter().map(|(key, _)| key);
    let excludes = |key: &str, other: &str| match key {
        "position" | CHALLENGE => ![key, "lang"].contains(&other),
        _ => CONFLICTS.iter().any(|(first, others)| *first == key && others.contains(&other)),
    };
    let clash = keys().find_map(|key| Some((key, keys().find(|other| excludes(key, other))?)));
    clash.map_or(Ok(()), |(key, other)| Err(LinkError::Conflict(key.clone(), other.clone())))
}

/// Reads a size, a dot, and then a bit a cell in URL-safe Base64.
fn read_layout(text: &str) -> Option<Layout> {
    let (size, bits) = text.split_once('.')?;
    let (width, height) = typed::dimensions(size)?;
    codec::unpack_sized(&URL_SAFE_NO_PAD.decode(bits).ok()?, Size::new(width, height).ok()?)
}

#[cfg(test)]
mod tests {
    use saolei_core::Cell;

    use super::*;
    use crate::play::Session;
    use crate::setup::Source;

    fn open(fragment: &str) -> Result<Target, LinkError> {
        let pair = |text: &str| {
            let (key, value) = text.split_once('=').unwrap_or((text, ""));
            (key.to_owned(), value.to_owned())
        };
        let pairs: Vec<_> = fragment.split('&').map(pair).collect();
        parse(&pairs, Rules::default(), Daily::parse("2027-01-31").unwrap())
    }

    fn session(fragment: &str) -> Session {
        let Ok(Target::Game(setup)) = open(fragment) else { panic!("{fragment}") };
        Session::deal(&setup, 0, 0).unwrap()
    }

    #[test]
    fn a_shared_link_gives_the_same_board_and_start() {
        for (fragment, is_by_seed) in [
            ("level=expert&mode=no-guess&seed=5&start=9,16", true),
            ("size=20x12&mines=45&first-click=any&seed=18446744073709551615", true),
            ("level=Casual&daily", true),
            ("level=evil&seed=2", true),
            ("difficulty=hard&seed=2", true),
            ("size=8x8&mines=12&mode=no-guess&seed=1", false),
            ("size=30x20&mines=130&mode=no-guess&seed=1", false),
            ("size=30x20&mines=130&seed=1", true),
            ("size=12x12&mines=20&difficulty=easy&seed=1", false),
            ("level=beginner-8x8&mode=no-guess&seed=1", true),
            ("board=5x3.EAQ&mode=fair&start=1,1", false),
        ] {
            let first = session(fragment);
            let shared = to_board(first.header(), first.game().layout().unwrap());
            let second = session(&shared);
            assert_eq!(second.game().layout(), first.game().layout(), "{shared}");
            assert_eq!(
                (second.marked_start(), shared.contains("board=")),
                (first.marked_start(), !is_by_seed)
            );
        }
    }

    #[test]
    fn each_kind_of_link_leads_where_it_says() {
        let mines =
            session("board=5x3.EAQ").game().layout().unwrap().mine_cells().collect::<Vec<_>>();
        assert_eq!(mines, [Cell::new(0, 3), Cell::new(2, 3)]);
        assert_eq!(open("lang=zh-cn"), Ok(Target::Home));
        assert_eq!(open("position=2x1x1/1H&lang=en"), Ok(Target::Position("2x1x1\n1H".into())));
        let Ok(Target::Game(setup)) = open("level=expert") else { panic!() };
        assert_eq!((setup.rules.spec, setup.source), (Level::Expert.spec(), Source::Chance));
    }

    #[test]
    fn a_wrong_link_names_its_fault() {
        assert_eq!(open("levle=expert"), Err(LinkError::UnknownKey("levle".into())));
        assert_eq!(open("seed=1&seed=2"), Err(LinkError::Repeated("seed".into())));
        assert_eq!(open("size=9x9"), Err(LinkError::Missing("mines")));
        assert_eq!(open("seed=1&daily"), Err(LinkError::Conflict("daily".into(), "seed".into())));
        for fragment in [
            "level=hard",
            "seed=-1",
            "daily=2027-02-30",
            "board=5x3.EA",
            "board=5x3.EAU",
            "lang=fr",
        ] {
            assert!(matches!(open(fragment), Err(LinkError::BadValue { .. })), "{fragment}");
        }
        for fragment in
            ["size=2000x9&mines=1", "size=2x2&mines=4", "seed=1&start=10,1", "daily&mode=fair"]
        {
            assert!(matches!(open(fragment), Err(LinkError::Options(_))), "{fragment}");
        }
    }
}
