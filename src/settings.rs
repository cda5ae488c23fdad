//! What the player has chosen, kept in a TOML file that they may also edit.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow};
use saolei_core::{FirstClick, Level, Mode, Size, Spec};
use toml_edit::{Document, DocumentMut, Item, Value};

use crate::i18n::{Lang, t};
use crate::keyword::Keyword;
use crate::midend::Rules;
use crate::tui::Theme;
use crate::{files, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub board: Spec,
    pub first_click: FirstClick,
    pub mode: Mode,
    pub question_marks: bool,
    pub cursor_follows_mouse: bool,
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
            question_marks: false,
            cursor_follows_mouse: true,
            theme: None,
            language: None,
        }
    }
}

/// Why the file cannot be used as it is.
#[derive(Debug)]
pub enum Fault {
    Unreadable(io::Error),
    Syntax { line: usize },
    Value { line: usize, key: String, allowed: String },
}

impl Fault {
    pub fn describe(&self, path: &Path, lang: Lang) -> String {
        let file = files::name(path);
        match self {
            Self::Unreadable(error) => {
                t!(lang, "settings-unreadable", file = file, cause = files::cause(error, lang))
            }
            Self::Syntax { line } => t!(lang, "settings-syntax", file = file, line = line),
            Self::Value { line, key, allowed } => {
                t!(lang, "settings-value", file = file, line = line, key = key, allowed = allowed)
            }
        }
    }
}

impl Settings {
    pub fn rules(&self) -> Rules {
        Rules::new(self.board, self.first_click, self.mode)
    }

    /// Sets one key, or says what it allows. Keys of later releases are let be.
    fn set(&mut self, key: &str, item: &Item) -> Result<(), String> {
        fn word<K: Keyword>(item: &Item) -> Result<K, String> {
            item.as_str().and_then(K::parse).ok_or_else(K::list)
        }
        let switch = || item.as_bool().ok_or("true, false");
        match key {
            "level" => {
                let custom =
                    |allowed| item.as_str().and_then(custom_board).ok_or(allowed + ", 20x12/45");
                self.board = word(item).map(Level::spec).or_else(custom)?;
            }
            "first_click" => self.first_click = word(item)?,
            "mode" => self.mode = word(item)?,
            "question_marks" => self.question_marks = switch()?,
            "cursor_follows_mouse" => self.cursor_follows_mouse = switch()?,
            "theme" => self.theme = Some(word(item)?),
            "language" => self.language = Some(word(item)?),
            _ => {}
        }
        Ok(())
    }

    fn entries(&self) -> [(&'static str, Option<Value>); 7] {
        let custom = || format!("{}/{}", self.board.size(), self.board.mines());
        let level = self.board.level().map_or_else(custom, |level| level.keyword().to_owned());
        [
            ("level", Some(level.into())),
            ("first_click", Some(self.first_click.keyword().into())),
            ("mode", Some(self.mode.keyword().into())),
            ("question_marks", Some(self.question_marks.into())),
            ("cursor_follows_mouse", Some(self.cursor_follows_mouse.into())),
            ("theme", self.theme.map(|theme| theme.keyword().into())),
            ("language", self.language.map(|lang| lang.keyword().into())),
        ]
    }
}

fn custom_board(text: &str) -> Option<Spec> {
    let (size, mines) = text.split_once('/')?;
    let (width, height) = typed::dimensions(size)?;
    Spec::new(Size::new(width, height).ok()?, mines.trim().parse().ok()?).ok()
}

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    /// All that can be read of the settings, and the first fault if there is one.
    pub fn load(&self) -> (Settings, Option<Fault>) {
        let mut settings = Settings::default();
        let fault = self.read_into(&mut settings).err();
        (settings, fault)
    }

    /// Applies `change` to the file as it is now, keeping its comments and other keys.
    /// A file with a fault is left alone: it may hold the player's own work.
    pub fn update(&self, change: impl FnOnce(&mut Settings), lang: Lang) -> Result<()> {
        let mut settings = Settings::default();
        let mut document = self
            .read_into(&mut settings)
            .map_err(|fault| anyhow!(fault.describe(&self.0, lang)))?;
        let before = settings.entries();
        change(&mut settings);
        let text = |value: &Option<Value>| value.as_ref().map(Value::to_string);
        for ((key, new), (_, old)) in settings.entries().into_iter().zip(before) {
            let is_news = text(&new) != text(&old) || !document.contains_key(key);
            if let Some(mut value) = new.filter(|_| is_news) {
                if let Some(old) = document.get(key).and_then(Item::as_value) {
                    *value.decor_mut() = old.decor().clone();
                }
                document[key] = Item::Value(value);
            }
        }
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder).map_err(files::io_failure(folder, lang))?;
        }
        files::write(&self.0, document.to_string().as_bytes(), true, lang)
    }

    fn read_into(&self, settings: &mut Settings) -> Result<DocumentMut, Fault> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let bytes = match fs::read(&self.0) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Vec::new(),
            read => read.map_err(Fault::Unreadable)?,
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let line = |span: Option<std::ops::Range<usize>>| {
            let before = text.bytes().take(span.map_or(0, |span| span.start));
            before.filter(|&byte| byte == b'\n').count() + 1
        };
        let document = Document::parse(text.as_ref())
            .map_err(|error| Fault::Syntax { line: line(error.span()) })?;
        let mut fault = None;
        for (key, item) in document.iter() {
            if let Err(allowed) = settings.set(key, item) {
                fault.get_or_insert(Fault::Value {
                    line: line(item.span()),
                    key: key.into(),
                    allowed,
                });
            }
        }
        fault.map_or_else(|| Ok(document.into_mut()), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_with(bytes: &[u8]) -> (tempfile::TempDir, SettingsFile) {
        let folder = tempfile::tempdir().unwrap();
        let file = SettingsFile(folder.path().join("settings.toml"));
        fs::write(&file.0, bytes).unwrap();
        (folder, file)
    }

    #[test]
    fn a_change_keeps_comments_and_keys_that_it_does_not_know() {
        let (_folder, file) = file_with(b"# mine\ntheme = \"ascii\" # plain\nsound = true\n");
        let board = Spec::new(Size::new(20, 12).unwrap(), 45).unwrap();
        let change =
            |settings: &mut Settings| (settings.theme, settings.board) = (Some(Theme::Mono), board);
        file.update(change, Lang::English).unwrap();
        let text = fs::read_to_string(&file.0).unwrap();
        assert!(text.starts_with("# mine\ntheme = \"mono\" # plain\nsound = true\n"), "{text}");
        assert_eq!(
            file.load().0,
            Settings { theme: Some(Theme::Mono), board, ..Settings::default() }
        );
    }

    #[test]
    fn a_file_saved_on_windows_reads_like_any_other() {
        let text = "\u{feff}level = \"Expert\"\r\nlanguage = 'ｚｈ_tw'\r\n";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            let (settings, fault) = file_with(bytes).1.load();
            assert!(fault.is_none(), "{fault:?}");
            assert_eq!(
                (settings.board, settings.language),
                (Level::Expert.spec(), Some(Lang::Traditional))
            );
        }
    }

    #[test]
    fn a_broken_file_names_its_line_and_is_never_written() {
        for second_line in
            ["theme = ", "theme = \"neon\"", "level = \"9x9/81\"", "question_marks = 3"]
        {
            let text = format!("mode = \"fair\"\n{second_line}\n");
            let (_folder, file) = file_with(text.as_bytes());
            let warning = file.load().1.unwrap().describe(&file.0, Lang::English);
            assert!(warning.contains("line 2"), "{warning}");
            assert!(file.update(|settings| settings.mode = Mode::Standard, Lang::English).is_err());
            assert_eq!(fs::read_to_string(&file.0).unwrap(), text);
        }
    }
}
