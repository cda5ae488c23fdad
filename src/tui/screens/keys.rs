//! Changing the game's keys. Each change is saved at once.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::preferences::{self, Clash, FrontEnd, KeyAction, Keymap};
use saolei_app::text::{Lang, t};
use saolei_records::keyword::Keyword;

use super::list::List;
use super::{Action, Gesture, Screen, Shared, reader};
use crate::report::{self, Line, Tone};
use crate::tui::canvas::{self, Canvas, KeyHint, key};

/// A blank row, and two for the note.
const NOTE_ROWS: u16 = 3;
/// The rows of a window that shows every action.
const TALL_ENOUGH: usize = KeyAction::ALL.len() + NOTE_ROWS as usize + 4;

enum State {
    Browsing,
    /// Waiting for the action's new key, perhaps after one that clashed.
    Listening(KeyAction, Option<Clash>),
    NotSaved(String),
}

pub struct KeysScreen {
    list: List,
    state: State,
}

fn rows(keys: &Keymap, lang: Lang) -> Vec<String> {
    let row = |action| {
        [
            preferences::words::action(action, lang),
            canvas::key_name(KeyCode::Char(keys.key(action)), lang),
        ]
    };
    report::table(&keys.actions().map(row).collect::<Vec<_>>())
}

impl KeysScreen {
    pub fn new(shared: &Shared) -> Self {
        Self {
            list: List::new(rows(&shared.settings().keys, shared.lang())),
            state: State::Browsing,
        }
    }

    fn take(
        &mut self,
        action: KeyAction,
        earlier: Option<Clash>,
        code: KeyCode,
        shared: &mut Shared,
    ) {
        let mut keys = shared.settings().keys;
        let bound = match code {
            KeyCode::Char(key) => keys.bind(action, &key.to_string()),
            _ => Err(Clash::NotAKey),
        };
        match bound {
            Err(clash @ Clash::Taken(_, other)) if earlier == Some(clash) => {
                keys.swap(action, other)
            }
            Err(clash) => return self.state = State::Listening(action, Some(clash)),
            Ok(()) => {}
        }
        self.save(keys, shared);
    }

    fn save(&mut self, keys: Keymap, shared: &mut Shared) {
        let saved = shared.change(|settings| settings.keys = keys);
        self.state =
            saved.err().map_or(State::Browsing, |error| State::NotSaved(error.to_string()));
        self.list.set_rows(rows(&keys, shared.lang()));
    }

    fn note(&self, lang: Lang) -> Line {
        match self.state {
            State::Browsing => Tone::Faint.line(t!(lang, "keys-always")),
            State::Listening(action, None) => Tone::Heading.line(t!(
                lang,
                "keys-press",
                action = preferences::words::action(action, lang)
            )),
            State::Listening(_, Some(clash)) => {
                let swap = matches!(clash, Clash::Taken(..)).then(|| t!(lang, "keys-swap"));
                let sentences = [preferences::words::clash(clash, lang)].into_iter().chain(swap);
                Tone::Bad.line(sentences.collect::<Vec<_>>().join(&t!(lang, "hint-sentence-gap")))
            }
            State::NotSaved(ref problem) => Tone::Bad.line(problem),
        }
    }
}

impl Screen for KeysScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Millis) {
        let lang = canvas.lang;
        let mut keys = match self.state {
            State::Listening(..) => Vec::new(),
            _ => vec![
                KeyHint(KeyCode::Enter, t!(lang, "keys-change")),
                key('r', t!(lang, "keys-reset")),
            ],
        };
        if !self.takes_any_key() && usize::from(canvas.area().height) < TALL_ENOUGH {
            keys.push(KeyHint(KeyCode::PageDown, t!(lang, "key-more")));
        }
        let body = reader::frame(canvas, &t!(lang, "help-keys-title"), keys);
        let body = reader::settled(body, KeyAction::ALL.len() + usize::from(NOTE_ROWS));
        let height = body.height.saturating_sub(NOTE_ROWS).min(KeyAction::ALL.len() as u16);
        self.list.draw(canvas, Rect { height, ..body });
        let below =
            Rect { x: body.x + 1, y: body.y + height + 1, height: body.height - height, ..body };
        let note = canvas::wrap_lines(&[self.note(lang)], body.width.saturating_sub(2));
        reader::draw_lines(canvas, below, &note);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, _: Millis) -> Option<Action> {
        match (&self.state, gesture) {
            (State::Listening(..), Gesture::Key(KeyCode::Esc)) => self.state = State::Browsing,
            (&State::Listening(action, earlier), Gesture::Key(code)) => {
                self.take(action, earlier, code, shared);
            }
            (State::Listening(..), Gesture::Mouse(_)) => {}
            (_, Gesture::Key(KeyCode::Esc)) => return Some(Action::Close),
            (_, Gesture::Key(KeyCode::Char('r'))) => {
                self.save(Keymap::new(FrontEnd::Terminal), shared)
            }
            _ => {
                let action = shared.settings().keys.actions().nth(self.list.handle(gesture)?)?;
                self.state = State::Listening(action, None);
            }
        }
        None
    }

    fn takes_any_key(&self) -> bool {
        matches!(self.state, State::Listening(..))
    }
}
