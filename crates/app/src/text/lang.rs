//! The three languages, and the Fluent catalogues under `locales/` that hold their wording.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use saolei_records::keyword::Keyword;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    #[default]
    English,
    Simplified,
    Traditional,
}

macro_rules! files {
    ($tag:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../locales/", $tag, "/", $file, ".ftl")), "\n"),*)
    };
}

// Each program leaves out the words that it never says, which would cost download or start-up
// time. The browser fetches the page's catalogues for one language only, and gives them to each of
// its modules with `Lang::supply`. `cargo xtask web` sets `browser_module`.
#[cfg(browser_module = "page")]
macro_rules! catalogues {
    ($tag:literal) => {
        ["", ""]
    };
}

#[cfg(browser_module = "worker")]
macro_rules! catalogues {
    ($tag:literal) => {
        ["", files!($tag: "files", "hints", "lessons", "coach", "today")]
    };
}

#[cfg(not(any(browser_module = "page", browser_module = "worker")))]
macro_rules! catalogues {
    ($tag:literal) => {
        [
            files!($tag: "game", "speed", "trainer", "terminal"),
            files!($tag: "records", "files", "hints", "lessons", "coach", "today", "online", "commands"),
        ]
    };
}

/// What the browser fetches. The page may name no other message.
macro_rules! page_catalogue {
    ($tag:literal) => {
        files!($tag: "game", "speed", "records", "trainer", "online", "browser")
    };
}

/// For each language, what a game says and then the rest. Each is parsed when it is first needed.
static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; 2]; 3] =
    [const { [const { OnceLock::new() }; 2] }; 3];

impl Keyword for Lang {
    const ALL: &'static [Self] = Self::ALL;

    fn keyword(self) -> &'static str {
        self.tag()
    }
}

impl Lang {
    pub const ALL: &[Self] = &[Self::English, Self::Simplified, Self::Traditional];

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-CN",
            Self::Traditional => "zh-TW",
        }
    }

    /// The same in every catalogue, so that a player can find the way back.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Simplified => "简体中文",
            Self::Traditional => "繁體中文",
        }
    }

    /// The language of a locale such as `zh_HK.UTF-8` or `zh-Hant`, if it is one of ours.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        // A script comes before a region, and outranks it.
        match parts[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::Traditional),
            ["zh", ..] => Some(Self::Simplified),
            ["en", ..] => Some(Self::English),
            _ => None,
        }
    }

    pub(super) const fn catalogues(self) -> [&'static str; 2] {
        match self {
            Self::English => catalogues!("en"),
            Self::Simplified => catalogues!("zh-CN"),
            Self::Traditional => catalogues!("zh-TW"),
        }
    }

    /// The catalogue that `cargo xtask web` puts in the site, for [`Lang::supply`].
    pub const fn page_catalogue(self) -> &'static str {
        match self {
            Self::English => page_catalogue!("en"),
            Self::Simplified => page_catalogue!("zh-CN"),
            Self::Traditional => page_catalogue!("zh-TW"),
        }
    }

    /// Prefer [`t!`](crate::t), which checks the key and the variables while compiling.
    pub fn format(self, key: &str, variables: &[(&str, FluentValue)]) -> String {
        let args = &variables.iter().cloned().collect::<FluentArgs>();
        let mut bundles = (0..2).map(|part| self.bundle(part, ""));
        match bundles.find_map(|bundle| Some((bundle, bundle.get_message(key)?.value()?))) {
            Some((bundle, pattern)) => {
                bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into()
            }
            None => key.to_owned(),
        }
    }

    /// Adds the catalogues that were not compiled in. It must come before the first message.
    pub fn supply(self, catalogues: &str) {
        self.bundle(0, catalogues);
    }

    fn bundle(self, part: usize, supplied: &str) -> &'static FluentBundle<FluentResource> {
        BUNDLES[self as usize][part].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Terminals draw Fluent's direction marks as stray boxes.
            bundle.set_use_isolating(false);
            let catalogue = FluentResource::try_new([self.catalogues()[part], supplied].concat());
            let catalogue = catalogue.map_err(|(_, errors)| errors);
            bundle.add_resource_overriding(
                catalogue.expect("the build script parses every catalogue"),
            );
            bundle
        })
    }
}
