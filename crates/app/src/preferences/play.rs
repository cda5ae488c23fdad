//! The choices that a game controller acts on.

use saolei_records::{Player, keyword_enum};

use crate::text::Lang;

keyword_enum! {
    #[derive(Default)]
    pub enum Flagging {
        #[default]
        Manual = "manual",
        /// No flag can be placed, so a slip cannot spoil a no-flag game.
        Off = "off",
        /// The game also flags what a single number proves. That is help.
        Automatic = "automatic",
    }
}

/// What holds for all the games of a controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub player: Player,
    pub lang: Lang,
    pub question_marks: bool,
    pub flags: Flagging,
    /// A left click on a number chords it.
    pub left_chords: bool,
    pub counters: bool,
    /// A game that is replaced can be gone back to. Where a menu has asked first, it need not be.
    pub offers_way_back: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            player: Player::Person,
            lang: Lang::default(),
            question_marks: false,
            flags: Flagging::Manual,
            left_chords: true,
            counters: false,
            offers_way_back: true,
        }
    }
}
