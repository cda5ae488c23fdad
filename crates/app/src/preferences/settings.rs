//! The value of each setting: its default, and how it is read and stored.

use std::ops::RangeInclusive;

use saolei_core::{FirstClick, Level, Mode, Size, Spec};
use saolei_records::keyword::Keyword;
use saolei_records::{Difficulty, Rules};

use super::setting::{Look, Motion, Scheme, Setting, Theme};
use crate::preferences::{Flagging, FrontEnd, Keymap, Preferences};
use crate::text::{Lang, typed};

pub(super) const ANY_DIFFICULTY: &str = "any";
/// The sides, in CSS pixels, that the page's cells can be fixed at.
pub const CELL_SIZES: RangeInclusive<u32> = 16..=80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub board: Spec,
    pub first_click: FirstClick,
    pub mode: Mode,
    /// It holds only in no-guess mode.
    pub difficulty: Option<Difficulty>,
    /// The mode and grade to go back to on leaving Evil, which is a level with rules of its own.
    pub before_evil: (Mode, Option<Difficulty>),
    pub question_marks: bool,
    pub cursor_follows_mouse: bool,
    pub flags: Flagging,
    pub left_chords: bool,
    pub counters: bool,
    pub keys: Keymap,
    /// `None` until chosen, so that `NO_COLOR` decides.
    pub theme: Option<Theme>,
    /// `None` until chosen, so that the system's locale decides.
    pub language: Option<Lang>,
    pub scheme: Scheme,
    pub look: Look,
    pub shows_clock: bool,
    pub tap_chords: bool,
    pub long_press_ms: u32,
    pub vibrates: bool,
    /// A wide board is turned on its side on an upright phone.
    pub turns_boards: bool,
    pub motion: Motion,
    /// The speed players' figures are shown with every result.
    pub shows_figures: bool,
    pub sounds: bool,
    /// In per cent.
    pub volume: u32,
    /// `None` fits the cells to the window. It is stored as 0.
    pub cell_size: Option<u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Level::default().spec(),
            first_click: FirstClick::default(),
            mode: Mode::default(),
            difficulty: None,
            before_evil: (Mode::default(), None),
            question_marks: false,
            cursor_follows_mouse: true,
            flags: Flagging::Manual,
            left_chords: true,
            counters: false,
            keys: Keymap::new(FrontEnd::Terminal),
            theme: None,
            language: None,
            scheme: Scheme::System,
            look: Look::Modern,
            shows_clock: true,
            tap_chords: true,
            long_press_ms: 300,
            vibrates: true,
            turns_boards: true,
            motion: Motion::Animated,
            shows_figures: false,
            sounds: false,
            volume: 60,
            cell_size: None,
        }
    }
}

/// A setting's value, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Switch(bool),
    Number(u32),
}

impl Value {
    pub(super) fn word(value: impl Keyword) -> Self {
        Self::Text(value.keyword().into())
    }
}

/// The values that a setting takes, as a list of keywords.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Allowed(pub String);

impl Settings {
    pub fn rules(&self) -> Rules {
        Rules::new(self.board, self.first_click, self.mode).graded(self.difficulty)
    }

    pub fn preferences(&self, lang: Lang) -> Preferences {
        let Self { question_marks, flags, left_chords, counters, .. } = *self;
        Preferences { lang, question_marks, flags, left_chords, counters, ..Preferences::default() }
    }

    /// Takes a level's size, and its grade if it has one.
    pub(super) fn choose_level(&mut self, level: Level) {
        self.choose_board(level.spec());
        if let Some(grade) = Difficulty::of_level(level).filter(|_| !self.has_level_rules()) {
            self.before_evil = (self.mode, self.rules().difficulty());
            self.choose_difficulty(Some(grade));
        }
    }

    /// The rules that a level brought along leave with it.
    pub fn choose_board(&mut self, board: Spec) {
        if board != self.board {
            self.leave_level();
            self.board = board;
        }
    }

    /// The player is turning to another size, which need not make a board yet.
    pub fn leave_level(&mut self) {
        if self.has_level_rules() {
            (self.mode, self.difficulty) = self.before_evil;
        }
    }

    fn has_level_rules(&self) -> bool {
        is_level_graded(self.rules())
    }

    /// A grade brings no-guess mode with it.
    pub(super) fn choose_difficulty(&mut self, difficulty: Option<Difficulty>) {
        self.difficulty = difficulty;
        if difficulty.is_some() {
            self.mode = Mode::NoGuess;
        }
    }

    /// Makes the next games the size of one that came from a link, a file or an earlier day. Its
    /// other rules are its own, and not the player's choice.
    pub fn follow(&mut self, rules: Rules) {
        match rules.spec.level().filter(|_| is_level_graded(rules) && rules.spec != self.board) {
            Some(level) => self.choose_level(level),
            None => self.choose_board(rules.spec),
        }
    }

    /// Takes all of `rules`, which the player has asked for.
    pub fn adopt(&mut self, rules: Rules) {
        self.follow(rules);
        (self.first_click, self.mode) = (rules.first_click(), rules.mode());
        self.difficulty = rules.difficulty();
    }

    /// Takes a stored value; `None` stands for one of a type that no setting has.
    pub fn set(&mut self, setting: Setting, value: Option<&Value>) -> Result<(), Allowed> {
        fn word<K: Keyword>(text: &str) -> Result<K, Allowed> {
            K::parse(text).ok_or_else(|| Allowed(K::list()))
        }
        let text = if let Some(Value::Text(text)) = value { text.as_str() } else { "" };
        let switch = || match value {
            Some(&Value::Switch(on)) => Ok(on),
            _ => Err(Allowed("true, false".into())),
        };
        match setting {
            Setting::Level => {
                let custom =
                    |Allowed(levels)| custom_board(text).ok_or(Allowed(levels + ", 20x12/45"));
                self.board = word(text).map(Level::spec).or_else(custom)?;
            }
            Setting::Difficulty if text == ANY_DIFFICULTY => self.difficulty = None,
            Setting::Difficulty => {
                let or_any = |Allowed(grades)| Allowed(format!("{ANY_DIFFICULTY}, {grades}"));
                self.difficulty = Some(word(text).map_err(or_any)?);
            }
            // A grade stands for no-guess mode as well.
            Setting::BeforeEvil => {
                self.before_evil = match Difficulty::parse(text) {
                    Some(grade) => (Mode::NoGuess, Some(grade)),
                    None => (word(text)?, None),
                };
            }
            Setting::LongPress => match value {
                Some(&Value::Number(ms @ 1..)) => self.long_press_ms = ms,
                _ => return Err(Allowed("1, 2, 3, ...".into())),
            },
            Setting::Volume => match value {
                Some(&Value::Number(volume @ ..=100)) => self.volume = volume,
                _ => return Err(Allowed("0, 1, ... 100".into())),
            },
            Setting::CellSize => match value {
                Some(&Value::Number(0)) => self.cell_size = None,
                Some(&Value::Number(side)) if CELL_SIZES.contains(&side) => {
                    self.cell_size = Some(side)
                }
                _ => return Err(Allowed(format!("0, {CELL_SIZES:?}"))),
            },
            Setting::Motion => self.motion = word(text)?,
            Setting::ShowsFigures => self.shows_figures = switch()?,
            Setting::Sounds => self.sounds = switch()?,
            Setting::Theme => self.theme = Some(word(text)?),
            Setting::Language => self.language = Some(word(text)?),
            Setting::FirstClick => self.first_click = word(text)?,
            Setting::Mode => self.mode = word(text)?,
            Setting::Flags => self.flags = word(text)?,
            Setting::Scheme => self.scheme = word(text)?,
            Setting::Look => self.look = word(text)?,
            Setting::QuestionMarks => self.question_marks = switch()?,
            Setting::CursorFollowsMouse => self.cursor_follows_mouse = switch()?,
            Setting::LeftChords => self.left_chords = switch()?,
            Setting::Counters => self.counters = switch()?,
            Setting::ShowsClock => self.shows_clock = switch()?,
            Setting::TapChords => self.tap_chords = switch()?,
            Setting::Vibrates => self.vibrates = switch()?,
            Setting::TurnsBoards => self.turns_boards = switch()?,
        }
        Ok(())
    }

    /// The value to store; `None` if none is chosen.
    pub fn get(&self, setting: Setting) -> Option<Value> {
        let custom = || Value::Text(format!("{}/{}", self.board.size(), self.board.mines()));
        Some(match setting {
            Setting::Level => self.board.level().map_or_else(custom, Value::word),
            Setting::Difficulty => {
                self.difficulty.map_or(Value::Text(ANY_DIFFICULTY.into()), Value::word)
            }
            Setting::BeforeEvil => match self.has_level_rules().then_some(self.before_evil)? {
                (Mode::NoGuess, Some(grade)) => Value::word(grade),
                (mode, _) => Value::word(mode),
            },
            Setting::LongPress => Value::Number(self.long_press_ms),
            Setting::Volume => Value::Number(self.volume),
            Setting::CellSize => Value::Number(self.cell_size.unwrap_or(0)),
            Setting::Motion => Value::word(self.motion),
            Setting::ShowsFigures => Value::Switch(self.shows_figures),
            Setting::Sounds => Value::Switch(self.sounds),
            Setting::Theme => Value::word(self.theme?),
            Setting::Language => Value::word(self.language?),
            Setting::FirstClick => Value::word(self.first_click),
            Setting::Mode => Value::word(self.mode),
            Setting::Flags => Value::word(self.flags),
            Setting::Scheme => Value::word(self.scheme),
            Setting::Look => Value::word(self.look),
            Setting::QuestionMarks => Value::Switch(self.question_marks),
            Setting::CursorFollowsMouse => Value::Switch(self.cursor_follows_mouse),
            Setting::LeftChords => Value::Switch(self.left_chords),
            Setting::Counters => Value::Switch(self.counters),
            Setting::ShowsClock => Value::Switch(self.shows_clock),
            Setting::TapChords => Value::Switch(self.tap_chords),
            Setting::Vibrates => Value::Switch(self.vibrates),
            Setting::TurnsBoards => Value::Switch(self.turns_boards),
        })
    }
}

/// Whether these are the rules of a level that has a grade.
fn is_level_graded(rules: Rules) -> bool {
    let grade = rules.spec.level().and_then(Difficulty::of_level);
    grade.is_some() && grade == rules.difficulty()
}

fn custom_board(text: &str) -> Option<Spec> {
    let (size, mines) = text.split_once('/')?;
    let (width, height) = typed::dimensions(size)?;
    Spec::new(Size::new(width, height).ok()?, mines.trim().parse().ok()?).ok()
}
