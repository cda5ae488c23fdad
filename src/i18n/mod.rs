//! The three languages, and the Fluent catalogues under `locales/` that hold their wording.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// A message in a language: `t!(lang, "key", name = value, ...)`.
///
/// Write the key as a literal: the tests find these calls and check them against the catalogues.
macro_rules! t {
    ($lang:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)*
        $lang.format($key, &args)
    }};
}
pub(crate) use t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Simplified,
    Traditional,
}

macro_rules! catalogue {
    ($tag:literal) => {
        concat!(
            include_str!(concat!("../../locales/", $tag, "/game.ftl")),
            include_str!(concat!("../../locales/", $tag, "/commands.ftl")),
            include_str!(concat!("../../locales/", $tag, "/files.ftl")),
            include_str!(concat!("../../locales/", $tag, "/hints.ftl")),
        )
    };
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

    const fn catalogue(self) -> &'static str {
        match self {
            Self::English => catalogue!("en"),
            Self::Simplified => catalogue!("zh-CN"),
            Self::Traditional => catalogue!("zh-TW"),
        }
    }

    /// Use [`t!`], which the tests can check.
    pub fn format(self, key: &str, args: &FluentArgs) -> String {
        let bundle = self.bundle();
        match bundle.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into(),
            None => key.to_owned(),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Terminals draw Fluent's direction marks as stray boxes.
            bundle.set_use_isolating(false);
            let catalogue = FluentResource::try_new(self.catalogue().to_owned());
            bundle.add_resource_overriding(catalogue.expect("the tests parse every catalogue"));
            bundle
        })
    }
}
