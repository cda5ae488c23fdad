//! The game's keys. Each action is named here by its default key.

use crossterm::event::KeyCode::{self, Char, Enter, Esc, F};
use saolei_app::Millis;
use saolei_app::play::{self, Ignored, Intent};
use saolei_app::preferences::Flagging;
use saolei_app::setup::Setup;
use saolei_app::text::t;

use super::GameScreen;
use crate::report::Tone;
use crate::tui::screens::export::{self, Export};
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::screens::statistics::StatisticsScreen;
use crate::tui::screens::study::StudyScreen;
use crate::tui::screens::train::TrainMenu;
use crate::tui::screens::viewer::Viewer;
use crate::tui::screens::{Action, cursor, help, history};
use crate::tui::shared::Shared;

impl GameScreen {
    pub(super) fn key(
        &mut self,
        code: KeyCode,
        shared: &mut Shared,
        now: Millis,
    ) -> Option<Action> {
        let code = match code {
            Char(pressed) => Char(shared.settings().keys.to_default(pressed)?),
            _ => code,
        };
        let session = self.controller.session();
        let (is_paused, is_over) = (session.is_paused(), session.status().is_over());
        let intent = match code {
            Char('n') | F(2) => {
                return Some(Action::NewGame(Setup::random(shared.settings().rules())));
            }
            Char('s') => return Action::open(SettingsScreen::new(shared)),
            Char('?') | F(1) => {
                return Action::open(help::screen(&shared.settings().keys, shared.lang()));
            }
            Char('i') => return Action::open(StatisticsScreen::new(shared)),
            Char('d') => return Action::open(TrainMenu::new(None, shared)),
            Char('b') => return history::open(shared),
            Char('v') if is_over => {
                return Action::open(Viewer::over_game(session.record()?, shared, now));
            }
            Char('e' | 'c') if is_over => {
                return Action::open(Export::new(session.record()?, shared.lang()));
            }
            Char('x') if shared.settings().flags == Flagging::Off => {
                self.messages = vec![Tone::Plain.line(t!(shared.lang(), "flags-are-off"))];
                return None;
            }
            Char('x') => {
                self.flag_mode = !self.flag_mode;
                return None;
            }
            Char('r') => Intent::Retry,
            Char('u') => Intent::Undo,
            Char('p' | ' ') | Enter if is_paused => Intent::Unpause,
            _ if is_paused => return None,
            Char(' ') | Enter => Intent::OpenOrChord(self.cursor),
            Char('f' | 'F') => Intent::CycleMark(self.cursor),
            Char('p') => Intent::Pause,
            Char('t') => Intent::Hint(self.cursor),
            Char('w') => Intent::Explain(self.cursor),
            Char('T') => Intent::HintBack,
            Char('o') => Intent::ToggleOdds,
            Esc => Intent::Dismiss,
            Char('a') => {
                let position = session.view().clone();
                self.send(Intent::PositionCopied, shared, now);
                return Action::open(StudyScreen::over_game(position, self.cursor, shared));
            }
            Char('c') => {
                self.copy_position(shared, now);
                return None;
            }
            _ => {
                self.move_cursor(cursor::moved(self.cursor, code, session.view(), &self.viewport)?);
                return None;
            }
        };
        self.messages.clear();
        self.send(intent, shared, now);
        if let Some(why @ Ignored::AlreadyOpen(_)) = self.controller.view(now).ignored {
            self.messages.push(Tone::Plain.line(play::words::ignored(why, shared.lang())));
        }
        None
    }

    fn copy_position(&mut self, shared: &mut Shared, now: Millis) {
        let text = saolei_formats::position_text(self.controller.session().view());
        let saved = export::save("mine", text.as_bytes(), shared);
        if saved.is_ok() {
            self.send(Intent::PositionCopied, shared, now);
        }
        self.messages = vec![saved.unwrap_or_else(|failure| failure)];
    }
}
