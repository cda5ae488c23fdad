//! What the game's keys do.

use crossterm::event::KeyCode::{self, Char, Enter, Esc, F};
use saolei_app::Millis;
use saolei_app::controller::Controller;
use saolei_app::play::{self, Ignored, Intent, ResultCard};
use saolei_app::preferences::{Flagging, KeyAction, Keymap};
use saolei_app::setup::Setup;
use saolei_app::text::t;
use saolei_core::Status;

use super::GameScreen;
use super::result::FiguresScreen;
use crate::report::Tone;
use crate::tui::screens::export::{self, Export};
use crate::tui::screens::records::{self, Place};
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::screens::share::ShareScreen;
use crate::tui::screens::study::StudyScreen;
use crate::tui::screens::today::{TODAY_KEY, TodayScreen};
use crate::tui::screens::train::TrainMenu;
use crate::tui::screens::viewer::Viewer;
use crate::tui::screens::{Action, cursor, help};
use crate::tui::shared::Shared;

/// Besides the keys that the player can change, a few always do one thing.
fn action_of(code: KeyCode, keys: &Keymap) -> Option<KeyAction> {
    match code {
        Enter => Some(KeyAction::Open),
        Char('F') => Some(KeyAction::Flag),
        F(1) => Some(KeyAction::Help),
        F(2) => Some(KeyAction::NewGame),
        Char(key) => keys.action(key),
        _ => None,
    }
}

impl GameScreen {
    pub(super) fn key(
        &mut self,
        code: KeyCode,
        shared: &mut Shared,
        now: Millis,
    ) -> Option<Action> {
        let action = action_of(code, &shared.settings().keys);
        let session = self.controller.session();
        let (is_paused, is_over) = (session.is_paused(), session.status().is_over());
        let intent = match action {
            Some(KeyAction::NewGame) => {
                return Some(Action::NewGame(Setup::random(shared.settings().rules())));
            }
            Some(KeyAction::Settings) => return Action::open(SettingsScreen::new(shared)),
            Some(KeyAction::Help) => {
                return Action::open(help::screen(&shared.settings().keys, shared.lang()));
            }
            Some(KeyAction::Statistics) => return records::open(Place::Statistics(None), shared),
            Some(KeyAction::Train) => return Action::open(TrainMenu::new(None, shared)),
            Some(KeyAction::History) => return records::open(Place::History, shared),
            Some(KeyAction::Review) if is_over => {
                return Action::open(Viewer::over_game(session.record()?, shared, now));
            }
            None if code == Char(TODAY_KEY) => return Action::open(TodayScreen::new(shared)),
            Some(KeyAction::Flag) if is_over => {
                let card = ResultCard::of(&self.controller.view(now), shared.lang())?;
                return Action::open(FiguresScreen::new(card.figures, shared));
            }
            Some(KeyAction::Copy) if session.status() == Status::Won => {
                return Action::open(ShareScreen::new(
                    session.record()?,
                    session.rival().map(|rival| rival.time_ms),
                    shared,
                ));
            }
            Some(KeyAction::Export | KeyAction::Copy) if is_over => {
                return Action::open(Export::new(session.record()?, shared.lang()));
            }
            Some(KeyAction::FlagMode) if shared.settings().flags == Flagging::Off => {
                self.messages = vec![Tone::Plain.line(t!(shared.lang(), "flags-are-off"))];
                return None;
            }
            Some(KeyAction::FlagMode) => {
                self.flag_mode = !self.flag_mode;
                return None;
            }
            Some(KeyAction::Retry) => Intent::Retry,
            Some(KeyAction::Undo) => Intent::Undo,
            Some(KeyAction::Pause | KeyAction::Open) if is_paused => Intent::Unpause,
            _ if is_paused => return None,
            Some(KeyAction::Open | KeyAction::Flag) if !self.viewport.aim_at(self.cursor) => {
                return None;
            }
            Some(KeyAction::Open) => Intent::OpenOrChord(self.cursor),
            Some(KeyAction::Flag) => Intent::CycleMark(self.cursor),
            Some(KeyAction::Pause) => Intent::Pause,
            Some(KeyAction::Hint) => Intent::Hint(self.cursor),
            Some(KeyAction::Why) => Intent::Explain(self.cursor),
            Some(KeyAction::HintBack) => Intent::HintBack,
            Some(KeyAction::Odds) => Intent::ToggleOdds,
            None if code == Esc => Intent::Dismiss,
            Some(KeyAction::Study) => {
                let position = session.view().clone();
                self.send(Intent::PositionCopied, shared, now);
                return Action::open(StudyScreen::over_game(position, self.cursor, shared));
            }
            Some(KeyAction::Copy) => {
                self.copy_position(shared, now);
                return None;
            }
            _ => {
                let step = cursor::Step::of(code, action, &self.viewport)?;
                self.move_cursor(step.from(self.cursor, session.view())?);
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
        let saved = export::save(None, "mine", text.as_bytes(), shared);
        if saved.is_ok() {
            self.send(Intent::PositionCopied, shared, now);
        }
        self.messages = vec![saved.unwrap_or_else(|failure| failure)];
    }
}
