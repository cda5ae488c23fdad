//! The settings that there are: their names, and which front end has each.

use saolei_records::keyword::Keyword;
use saolei_records::keyword_enum;

use super::keys::FrontEnd;
use crate::text::{Lang, t};

keyword_enum! {
    /// Its keyword is its key in `settings.toml`.
    pub enum Setting {
        Level = "level",
        FirstClick = "first_click",
        Mode = "mode",
        Difficulty = "difficulty",
        BeforeEvil = "mode_before_evil",
        QuestionMarks = "question_marks",
        CursorFollowsMouse = "cursor_follows_mouse",
        Flags = "flags",
        LeftChords = "left_click_chords",
        Counters = "counters",
        Theme = "theme",
        Language = "language",
        Scheme = "scheme",
        Look = "look",
        ShowsClock = "shows_clock",
        TapChords = "tap_chords",
        LongPress = "long_press_ms",
        Vibrates = "vibrates",
        TurnsBoards = "turns_boards",
        Motion = "motion",
        ShowsFigures = "shows_figures",
        Sounds = "sounds",
        Volume = "volume",
        CellSize = "cell_size",
    }
}

impl Setting {
    /// The settings that a front end stores, each with its key there. Stored data depends on these.
    pub fn stored_by(front_end: FrontEnd) -> impl Iterator<Item = (Self, &'static str)> {
        Self::ALL.iter().filter_map(move |&setting| Some((setting, setting.key(front_end)?)))
    }

    fn key(self, front_end: FrontEnd) -> Option<&'static str> {
        let (is_in_terminal, in_browser) = match self {
            // The browser stores these together, as the rules of the next game.
            Self::Level | Self::FirstClick | Self::Mode | Self::Difficulty | Self::BeforeEvil => {
                (true, None)
            }
            Self::Theme => (true, None),
            Self::QuestionMarks => (true, Some("questionMarks")),
            Self::CursorFollowsMouse => (true, Some("cursorFollowsMouse")),
            Self::Flags => (true, Some("flags")),
            Self::LeftChords => (true, Some("leftChords")),
            Self::Counters => (true, Some("counters")),
            Self::Language => (true, Some("language")),
            Self::Scheme => (false, Some("scheme")),
            Self::Look => (false, Some("look")),
            Self::ShowsClock => (false, Some("showsClock")),
            Self::TapChords => (false, Some("tapChords")),
            Self::LongPress => (false, Some("longPressMs")),
            Self::Vibrates => (false, Some("vibrates")),
            Self::TurnsBoards => (false, Some("turnsBoards")),
            Self::Motion => (true, Some("motion")),
            Self::ShowsFigures => (true, Some("showsFigures")),
            Self::Sounds => (false, Some("sounds")),
            Self::Volume => (false, Some("volume")),
            Self::CellSize => (false, Some("cellSize")),
        };
        match front_end {
            FrontEnd::Terminal => is_in_terminal.then(|| self.keyword()),
            FrontEnd::Browser => in_browser,
        }
    }

    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Level => t!(lang, "setting-level"),
            Self::FirstClick => t!(lang, "setting-first-click"),
            Self::Mode => t!(lang, "column-mode"),
            Self::Difficulty => t!(lang, "setting-difficulty"),
            Self::BeforeEvil => t!(lang, "setting-before-evil"),
            Self::QuestionMarks => t!(lang, "setting-question-marks"),
            Self::CursorFollowsMouse => t!(lang, "setting-cursor"),
            Self::Flags => t!(lang, "setting-flags"),
            Self::LeftChords => t!(lang, "setting-left-chords"),
            Self::Counters => t!(lang, "setting-counters"),
            Self::Theme => t!(lang, "setting-theme"),
            Self::Language => t!(lang, "setting-language"),
            Self::Scheme => t!(lang, "setting-scheme"),
            Self::Look => t!(lang, "setting-look"),
            Self::ShowsClock => t!(lang, "setting-clock"),
            Self::TapChords => t!(lang, "setting-tap-chords"),
            Self::LongPress => t!(lang, "setting-long-press"),
            Self::Vibrates => t!(lang, "setting-vibration"),
            Self::TurnsBoards => t!(lang, "setting-turn"),
            Self::Motion => t!(lang, "setting-motion"),
            Self::ShowsFigures => t!(lang, "setting-figures"),
            Self::Sounds => t!(lang, "setting-sounds"),
            Self::Volume => t!(lang, "setting-volume"),
            Self::CellSize => t!(lang, "setting-cell-size"),
        }
    }
}

keyword_enum! {
    /// The terminal's colours and characters.
    pub enum Theme {
        Default = "default",
        Dark = "dark",
        Classic = "classic",
        Ascii = "ascii",
        Mono = "mono",
    }
}

keyword_enum! {
    /// The page's colours.
    pub enum Scheme {
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

keyword_enum! {
    /// The page's theme.
    pub enum Look {
        Modern = "modern",
        Garden = "garden",
        Classic = "classic",
        Paper = "paper",
        Neon = "neon",
        Contrast = "contrast",
    }
}

keyword_enum! {
    /// Whether a move is followed by an animation.
    pub enum Motion {
        Animated = "animated",
        Instant = "instant",
    }
}
