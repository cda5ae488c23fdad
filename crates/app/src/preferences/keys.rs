//! The keys of the game screen that the player can change.

use saolei_records::keyword::Keyword;
use saolei_records::keyword_enum;

keyword_enum! {
    pub enum KeyAction {
        Open = "open",
        Flag = "flag",
        FlagMode = "flag-mode",
        NewGame = "new-game",
        Retry = "retry",
        Pause = "pause",
        Left = "left",
        Down = "down",
        Up = "up",
        Right = "right",
        Hint = "hint",
        HintBack = "hint-back",
        Why = "why",
        Odds = "odds",
        Copy = "copy",
        Study = "study",
        Review = "review",
        Undo = "undo",
        Export = "export",
        Train = "train",
        Settings = "settings",
        Statistics = "statistics",
        History = "history",
        Help = "help",
    }
}

const SPACE: &str = "Space";

impl KeyAction {
    pub fn default_key(self) -> char {
        match self {
            Self::Open => ' ',
            Self::Flag => 'f',
            Self::FlagMode => 'x',
            Self::NewGame => 'n',
            Self::Retry => 'r',
            Self::Pause => 'p',
            Self::Left => 'h',
            Self::Down => 'j',
            Self::Up => 'k',
            Self::Right => 'l',
            Self::Hint => 't',
            Self::HintBack => 'T',
            Self::Why => 'w',
            Self::Odds => 'o',
            Self::Copy => 'c',
            Self::Study => 'a',
            Self::Review => 'v',
            Self::Undo => 'u',
            Self::Export => 'e',
            Self::Train => 'd',
            Self::Settings => 's',
            Self::Statistics => 'i',
            Self::History => 'b',
            Self::Help => '?',
        }
    }
}

/// Each has keys of its own that cannot be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    Terminal,
    Browser,
}

/// Why a key cannot be given to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// It is neither one character nor the space bar.
    NotAKey,
    /// This other action has it.
    Taken(char, KeyAction),
    /// It always does one thing.
    Fixed(char, FixedUse),
}

keyword_enum! {
    pub enum FixedUse {
        Move = "move",
        Flag = "flag",
        Zoom = "zoom",
        Quit = "quit",
    }
}

/// A key for each action. No two actions have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap {
    front_end: FrontEnd,
    keys: [char; KeyAction::ALL.len()],
}

impl Keymap {
    pub fn new(front_end: FrontEnd) -> Self {
        Self { front_end, keys: std::array::from_fn(|index| KeyAction::ALL[index].default_key()) }
    }

    /// The defaults with these keys in their place. They are checked together, so that two actions
    /// can trade keys. An error has the index of the change that it is about.
    pub fn with(
        front_end: FrontEnd,
        changes: &[(KeyAction, &str)],
    ) -> Result<Self, (usize, Clash)> {
        let mut keymap = Self::new(front_end);
        for (index, &(action, name)) in changes.iter().enumerate() {
            keymap.keys[action as usize] = keymap.usable(name).map_err(|clash| (index, clash))?;
        }
        for (index, &(action, _)) in changes.iter().enumerate().rev() {
            if let Some(other) = keymap.other_with(keymap.key(action), action) {
                return Err((index, Clash::Taken(keymap.key(action), other)));
            }
        }
        Ok(keymap)
    }

    /// The actions that the front end has.
    pub fn actions(&self) -> impl Iterator<Item = KeyAction> + use<> {
        let is_terminal = self.front_end == FrontEnd::Terminal;
        KeyAction::ALL
            .iter()
            .copied()
            .filter(move |&action| is_terminal || action != KeyAction::Study)
    }

    /// The actions that have left their default keys.
    pub fn changed(&self) -> impl Iterator<Item = KeyAction> {
        self.actions().filter(|&action| self.key(action) != action.default_key())
    }

    pub fn key(&self, action: KeyAction) -> char {
        self.keys[action as usize]
    }

    /// Gives `action` the key of this name.
    pub fn bind(&mut self, action: KeyAction, name: &str) -> Result<(), Clash> {
        let key = self.usable(name)?;
        if let Some(other) = self.other_with(key, action) {
            return Err(Clash::Taken(key, other));
        }
        self.keys[action as usize] = key;
        Ok(())
    }

    pub fn swap(&mut self, one: KeyAction, other: KeyAction) {
        self.keys.swap(one as usize, other as usize);
    }

    /// What this key does.
    pub fn action(&self, key: char) -> Option<KeyAction> {
        self.actions().find(|&action| self.key(action) == key)
    }

    fn other_with(&self, key: char, action: KeyAction) -> Option<KeyAction> {
        self.actions().find(|&other| other != action && self.key(other) == key)
    }

    fn usable(&self, name: &str) -> Result<char, Clash> {
        let mut characters = name.chars();
        let key = match (characters.next(), characters.next()) {
            _ if name.eq_ignore_ascii_case(SPACE) => ' ',
            (Some(key), None) if !key.is_control() => key,
            _ => return Err(Clash::NotAKey),
        };
        let fixed_use = match (key, self.front_end) {
            ('H' | 'J' | 'K' | 'L' | 'g' | 'G' | '^' | '$', _) | ('.' | ',', FrontEnd::Browser) => {
                FixedUse::Move
            }
            ('F', _) => FixedUse::Flag,
            ('+' | '-' | '=', FrontEnd::Browser) => FixedUse::Zoom,
            ('q' | 'Q', FrontEnd::Terminal) => FixedUse::Quit,
            _ => return Ok(key),
        };
        Err(Clash::Fixed(key, fixed_use))
    }
}

/// A key as it is shown and stored.
pub fn key_name(key: char) -> String {
    if key == ' ' { SPACE.into() } else { key.into() }
}

#[cfg(test)]
mod tests {
    use super::KeyAction::*;
    use super::*;

    #[test]
    fn the_defaults_are_keys_that_a_player_could_choose() {
        assert_eq!([Open, Right, Study, Help].map(KeyAction::default_key), [' ', 'l', 'a', '?']);
        for front_end in [FrontEnd::Terminal, FrontEnd::Browser] {
            let mut keymap = Keymap::new(front_end);
            for action in keymap.actions() {
                assert_eq!(keymap.bind(action, &key_name(action.default_key())), Ok(()));
            }
        }
    }

    #[test]
    fn a_moved_action_answers_only_to_its_new_key() {
        let keymap = Keymap::with(FrontEnd::Terminal, &[(Flag, "space"), (Open, "z")]).unwrap();
        let pressed = [' ', 'z', 'f', 'n', 'G'].map(|key| keymap.action(key));
        assert_eq!(pressed, [Some(Flag), Some(Open), None, Some(NewGame), None]);
        assert_eq!(Vec::from_iter(keymap.changed()), [Open, Flag]);
    }

    #[test]
    fn a_clash_is_named_and_changes_nothing() {
        let mut keymap = Keymap::new(FrontEnd::Terminal);
        assert_eq!(keymap.bind(Flag, "n"), Err(Clash::Taken('n', NewGame)));
        assert_eq!(keymap.bind(Flag, "q"), Err(Clash::Fixed('q', FixedUse::Quit)));
        assert_eq!(keymap.bind(Flag, "Enter"), Err(Clash::NotAKey));
        assert_eq!(keymap, Keymap::new(FrontEnd::Terminal));
        let both = Keymap::with(FrontEnd::Terminal, &[(Flag, "z"), (Hint, "z")]);
        assert_eq!(both, Err((1, Clash::Taken('z', Flag))));
        assert!(Keymap::with(FrontEnd::Browser, &[(Flag, "1"), (Open, "q"), (Hint, "a")]).is_ok());
    }
}
