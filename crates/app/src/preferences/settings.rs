//! What the player can choose, and the values that each choice allows.

use saolei_core::{FirstClick, Level, Mode, Size, Spec};
use saolei_records::keyword::Keyword;
use saolei_records::{Difficulty, Header, Rules, keyword_enum};

use crate::preferences::{Flagging, FrontEnd, Keymap, Preferences};
use crate::text::{Lang, typed};

const ANY_DIFFICULTY: &str = "any";

keyword_enum! {
    pub enum Theme {
        Default = "default",
        Dark = "dark",
        Classic = "classic",
        Ascii = "ascii",
        Mono = "mono",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub board: Spec,
    pub first_click: FirstClick,
    pub mode: Mode,
    /// It holds only in no-guess mode.
    pub difficulty: Option<Difficulty>,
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
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Level::default().spec(),
            first_click: FirstClick::default(),
            mode: Mode::default(),
            difficulty: None,
            question_marks: false,
            cursor_follows_mouse: true,
            flags: Flagging::Manual,
            left_chords: true,
            counters: false,
            keys: Keymap::new(FrontEnd::Terminal),
            theme: None,
            language: None,
        }
    }
}

/// A setting's value, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Switch(bool),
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
    pub fn choose_level(&mut self, level: Level) {
        let old_grade = self.board.level().and_then(Difficulty::of_level);
        self.board = level.spec();
        match Difficulty::of_level(level) {
            Some(grade) => self.choose_difficulty(Some(grade)),
            None => _ = self.difficulty.take_if(|grade| Some(*grade) == old_grade),
        }
    }

    /// A grade brings no-guess mode with it.
    pub fn choose_difficulty(&mut self, difficulty: Option<Difficulty>) {
        self.difficulty = difficulty;
        if difficulty.is_some() {
            self.mode = Mode::NoGuess;
        }
    }

    /// Makes the next games like this one. The rules of a daily board or a file are its own and
    /// not the player's choice, so of those only the size is taken.
    pub fn follow(&mut self, header: &Header) {
        self.board = header.rules.spec;
        if header.daily.is_none() && header.seed.is_some() {
            (self.first_click, self.mode) = (header.rules.first_click(), header.rules.mode());
            self.difficulty = header.rules.difficulty();
        }
    }

    /// Sets one key; `None` stands for a value of a type that no setting has. An unknown key is
    /// ignored, since a later release may have written it.
    pub fn set(&mut self, key: &str, value: Option<&Value>) -> Result<(), Allowed> {
        fn word<K: Keyword>(text: &str) -> Result<K, Allowed> {
            K::parse(text).ok_or_else(|| Allowed(K::list()))
        }
        let text = if let Some(Value::Text(text)) = value { text.as_str() } else { "" };
        let switch = || match value {
            Some(&Value::Switch(on)) => Ok(on),
            _ => Err(Allowed("true, false".into())),
        };
        match key {
            "level" => {
                let custom =
                    |Allowed(levels)| custom_board(text).ok_or(Allowed(levels + ", 20x12/45"));
                self.board = word(text).map(Level::spec).or_else(custom)?;
            }
            "first_click" => self.first_click = word(text)?,
            "mode" => self.mode = word(text)?,
            "difficulty" if text == ANY_DIFFICULTY => self.difficulty = None,
            "difficulty" => {
                let or_any = |Allowed(grades)| Allowed(format!("{ANY_DIFFICULTY}, {grades}"));
                self.difficulty = Some(word(text).map_err(or_any)?);
            }
            "question_marks" => self.question_marks = switch()?,
            "cursor_follows_mouse" => self.cursor_follows_mouse = switch()?,
            "flags" => self.flags = word(text)?,
            "left_click_chords" => self.left_chords = switch()?,
            "counters" => self.counters = switch()?,
            "theme" => self.theme = Some(word(text)?),
            "language" => self.language = Some(word(text)?),
            _ => {}
        }
        Ok(())
    }

    /// Every key, with its value if one is chosen.
    pub fn entries(&self) -> [(&'static str, Option<Value>); 11] {
        let word = |keyword: &str| Value::Text(keyword.to_owned());
        let custom = || Value::Text(format!("{}/{}", self.board.size(), self.board.mines()));
        [
            ("level", Some(self.board.level().map_or_else(custom, |level| word(level.keyword())))),
            ("first_click", Some(word(self.first_click.keyword()))),
            ("mode", Some(word(self.mode.keyword()))),
            ("difficulty", Some(word(self.difficulty.map_or(ANY_DIFFICULTY, Keyword::keyword)))),
            ("question_marks", Some(Value::Switch(self.question_marks))),
            ("cursor_follows_mouse", Some(Value::Switch(self.cursor_follows_mouse))),
            ("flags", Some(word(self.flags.keyword()))),
            ("left_click_chords", Some(Value::Switch(self.left_chords))),
            ("counters", Some(Value::Switch(self.counters))),
            ("theme", self.theme.map(|theme| word(theme.keyword()))),
            ("language", self.language.map(|lang| word(lang.keyword()))),
        ]
    }
}

fn custom_board(text: &str) -> Option<Spec> {
    let (size, mines) = text.split_once('/')?;
    let (width, height) = typed::dimensions(size)?;
    Spec::new(Size::new(width, height).ok()?, mines.trim().parse().ok()?).ok()
}
