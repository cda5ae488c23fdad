//! The settings, kept in a TOML file that the player may also edit.

mod keys;

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow};
use saolei_app::preferences::{self, Allowed, Clash, FrontEnd, Setting, Settings, Value};
use saolei_app::text::typed::normalise;
use saolei_app::text::{Lang, t};
use saolei_records::printable;
use toml_edit::{Document, DocumentMut, Item, Key};

use crate::files;

/// What is wrong with the file.
#[derive(Debug)]
pub enum SettingsError {
    Unreadable(io::Error),
    Syntax {
        line: usize,
    },
    Value {
        line: usize,
        key: String,
        allowed: String,
    },
    Clash {
        line: usize,
        clash: Clash,
    },
    /// Such a file can be read, but writing it would destroy the bytes that are not understood.
    NotUnicode {
        line: usize,
    },
    /// Keys that no setting has, each with its line. A later release may have written them, so
    /// they are kept.
    UnknownKeys(Vec<(usize, String)>),
}

impl SettingsError {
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
            Self::Clash { line, clash } => {
                let problem = preferences::words::clash(*clash, lang);
                t!(lang, "settings-clash", file = file, line = line, problem = problem)
            }
            Self::NotUnicode { line } => t!(lang, "settings-not-utf8", file = file, line = line),
            Self::UnknownKeys(keys) => {
                let describe = |(line, key): &(usize, String)| {
                    let (file, nearest, key) = (file.as_str(), nearest_key(key), printable(key));
                    t!(
                        lang,
                        "settings-unknown",
                        file = file,
                        line = line,
                        key = key,
                        nearest = nearest
                    )
                };
                keys.iter().map(describe).collect::<Vec<_>>().join("\n")
            }
        }
    }
}

fn known_keys() -> impl Iterator<Item = &'static str> {
    Setting::stored_by(FrontEnd::Terminal).map(|(_, key)| key).chain([keys::TABLE])
}

fn nearest_key(unknown: &str) -> String {
    let unknown = unknown.to_lowercase();
    let likeness = |key: &str| strsim::jaro_winkler(&unknown, key);
    let known = known_keys().map(String::from).chain(keys::names());
    known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

/// A file whose settings could all be read.
struct Contents {
    document: DocumentMut,
    unknown_keys: Vec<(usize, String)>,
    /// The first line that is not valid in the file's encoding.
    undecodable: Option<usize>,
}

fn from_toml(item: &Item) -> Option<Value> {
    let text = item.as_str().map(|text| Value::Text(normalise(text)));
    text.or(item.as_bool().map(Value::Switch))
}

fn to_toml(value: Value) -> toml_edit::Value {
    match value {
        Value::Text(text) => text.into(),
        Value::Switch(on) => on.into(),
        Value::Number(number) => i64::from(number).into(),
    }
}

/// Keeps any comment beside the old value.
fn replace(item: &mut Item, mut value: toml_edit::Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    /// All that can be read of the settings, and the first problem if there is one.
    pub fn load(&self) -> (Settings, Option<SettingsError>) {
        let mut settings = Settings::default();
        let problem = match self.read_into(&mut settings) {
            Ok(Contents { unknown_keys, .. }) if unknown_keys.is_empty() => None,
            Ok(Contents { unknown_keys, .. }) => Some(SettingsError::UnknownKeys(unknown_keys)),
            Err(problem) => Some(problem),
        };
        (settings, problem)
    }

    /// Applies `change` to the file as it is now, keeping its comments and other keys.
    /// A file with a problem is left alone: it may hold the player's own work.
    pub fn update(&self, change: impl FnOnce(&mut Settings), lang: Lang) -> Result<()> {
        let mut settings = Settings::default();
        let mut document = self
            .read_into(&mut settings)
            .and_then(|contents| match contents.undecodable {
                Some(line) => Err(SettingsError::NotUnicode { line }),
                None => Ok(contents.document),
            })
            .map_err(|problem| anyhow!(problem.describe(&self.0, lang)))?;
        let before = settings;
        change(&mut settings);
        for (setting, key) in Setting::stored_by(FrontEnd::Terminal) {
            let new = settings.get(setting);
            let is_changed = new != before.get(setting) || !document.contains_key(key);
            if let Some(value) = new.filter(|_| is_changed) {
                replace(&mut document[key], to_toml(value));
            }
        }
        keys::write(&mut document, &before.keys, &settings.keys);
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder).map_err(files::io_failure(folder, lang))?;
        }
        files::replace_own(&self.0, document.to_string().as_bytes(), lang)
    }

    fn read_into(&self, settings: &mut Settings) -> Result<Contents, SettingsError> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let bytes = match fs::read(&self.0) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Vec::new(),
            read => read.map_err(SettingsError::Unreadable)?,
        };
        let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
        let line = |span: Option<std::ops::Range<usize>>| {
            let before = text.bytes().take(span.map_or(0, |span| span.start));
            before.filter(|&byte| byte == b'\n').count() + 1
        };
        let document = Document::parse(text.as_ref())
            .map_err(|error| SettingsError::Syntax { line: line(error.span()) })?;
        let (mut problem, mut unknown_keys) = (None, Vec::new());
        for (key, item) in document.iter() {
            if known_keys().all(|known| known != key) {
                unknown_keys.push((line(document.key(key).and_then(Key::span)), key.to_owned()));
            }
            if key == keys::TABLE {
                match keys::read(item, line, &mut unknown_keys) {
                    Ok(keys) => settings.keys = keys,
                    Err(clash) => _ = problem.get_or_insert(clash),
                }
            } else if let Some((setting, _)) =
                Setting::stored_by(FrontEnd::Terminal).find(|known| known.1 == key)
                && let Err(Allowed(allowed)) = settings.set(setting, from_toml(item).as_ref())
            {
                problem.get_or_insert(SettingsError::Value {
                    line: line(item.span()),
                    key: key.into(),
                    allowed,
                });
            }
        }
        let lost = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_lossy);
        let undecodable = lost.map(|at| line(Some(at..at)));
        problem.map_or_else(
            || Ok(Contents { document: document.into_mut(), unknown_keys, undecodable }),
            Err,
        )
    }
}

#[cfg(test)]
mod tests {
    use saolei_app::preferences::{KeyAction, Theme};
    use saolei_core::{Level, Mode, Size, Spec};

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
    fn keys_are_read_together_and_written_where_they_stand() {
        let text = "[keys]\nFlag_Mode = \"f\" # near\nflag = \"x\"\njump = \"z\"\n";
        let (_folder, file) = file_with(text.as_bytes());
        let (settings, warning) = file.load();
        assert_eq!(
            [KeyAction::Flag, KeyAction::FlagMode].map(|a| settings.keys.key(a)),
            ['x', 'f']
        );
        assert!(warning.unwrap().describe(&file.0, Lang::English).contains("line 4"));
        let change = |settings: &mut Settings| {
            settings.keys.bind(KeyAction::FlagMode, "1").unwrap();
            settings.keys.bind(KeyAction::Flag, "f").unwrap();
        };
        file.update(change, Lang::English).unwrap();
        let text = fs::read_to_string(&file.0).unwrap();
        assert!(text.ends_with("[keys]\nFlag_Mode = \"1\" # near\njump = \"z\"\n"), "{text}");
    }

    #[test]
    fn an_accented_key_is_read_however_it_was_saved() {
        for text in ["keys.open = \"\u{e9}\"", "keys.open = \"e\u{301}\""] {
            assert_eq!(file_with(text.as_bytes()).1.load().0.keys.key(KeyAction::Open), 'é');
        }
    }

    #[test]
    fn a_clash_of_keys_is_named_and_leaves_the_defaults() {
        let (_folder, file) = file_with(b"[keys]\nopen = \"z\"\nflag = \"n\"\n");
        let (settings, problem) = file.load();
        let warning = problem.unwrap().describe(&file.0, Lang::English);
        assert!(warning.contains("line 3: n is already the key for \"New game\"."), "{warning}");
        assert_eq!(settings, Settings::default());
    }

    #[test]
    fn a_file_saved_on_windows_reads_like_any_other() {
        let text = "\u{feff}level = \"Expert\"\r\nlanguage = 'ｚｈ_tw'\r\n";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            let (settings, problem) = file_with(bytes).1.load();
            assert!(problem.is_none(), "{problem:?}");
            assert_eq!(
                (settings.board, settings.language),
                (Level::Expert.spec(), Some(Lang::Traditional))
            );
        }
    }

    #[test]
    fn a_comment_in_another_encoding_is_read_past_but_never_written_over() {
        // The comment is Chinese, in GBK.
        let bytes = b"mode = 'fair'\n# \xc9\xa8\xc0\xd7\n";
        let (_folder, file) = file_with(bytes);
        let (settings, problem) = file.load();
        assert!(settings.mode == Mode::Fair && problem.is_none());
        let refusal = file.update(|settings| settings.mode = Mode::Standard, Lang::English);
        let refusal = refusal.unwrap_err().to_string();
        assert!(refusal.contains("line 2") && refusal.contains("UTF-8"), "{refusal}");
        assert_eq!(fs::read(&file.0).unwrap(), bytes);
    }

    #[test]
    fn each_unknown_key_is_named_with_its_line_and_the_nearest_key() {
        let text = "mode = 'fair'\nlevle = 'expert'\nFirst-Click = 'any'\nlang = 'en'\n[\"\\u001bteme\"]\n";
        let (_folder, file) = file_with(text.as_bytes());
        let (settings, problem) = file.load();
        assert_eq!(settings, Settings { mode: Mode::Fair, ..Settings::default() });
        let warning = problem.unwrap().describe(&file.0, Lang::English);
        assert!(warning.lines().count() == 4 && !warning.contains('\x1b'), "{warning}");
        for ((said, line), key) in
            warning.lines().zip(2..).zip(["level", "first_click", "language", "theme"])
        {
            assert!(
                said.contains(&format!("line {line}:")) && said.ends_with(&format!(" {key}.")),
                "{said}"
            );
        }
    }

    #[test]
    fn a_broken_file_names_its_line_and_is_never_written() {
        for second_line in [
            "theme = ",
            "theme = \"neon\"",
            "level = \"9x9/81\"",
            "question_marks = 3",
            "keys = 3",
            "keys.flag = 3",
        ] {
            let text = format!("mode = \"fair\"\n{second_line}\n");
            let (_folder, file) = file_with(text.as_bytes());
            let warning = file.load().1.unwrap().describe(&file.0, Lang::English);
            assert!(warning.contains("line 2"), "{warning}");
            assert!(file.update(|settings| settings.mode = Mode::Standard, Lang::English).is_err());
            assert_eq!(fs::read_to_string(&file.0).unwrap(), text);
        }
    }
}
