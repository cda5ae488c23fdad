//! What the game shows besides its cells: the message below the board, and the keys.

use crossterm::event::KeyCode;
use saolei_app::Millis;
use saolei_app::board;
use saolei_app::controller::Controller;
use saolei_app::play::{self, GameView, Notice, ResultCard, Waiting};
use saolei_app::preferences::{Flagging, KeyAction, Settings};
use saolei_app::setup::Refusal;
use saolei_app::speed;
use saolei_app::text::{self, Lang, names, t};
use saolei_core::Status;

use super::pace::Pace;
use super::{GameScreen, result};
use crate::files;
use crate::report::{Line, Tone, summary};
use crate::store::{self, SaveStatus};
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::screens::today::TODAY_KEY;
use crate::tui::shared::Shared;
use crate::tui::stage::{self, Scene};

/// What the narrowest result card holds.
const SHARE_COLUMNS: u16 = 78;

impl GameScreen {
    pub(super) fn draw_scene(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        let (view, lang) = (self.controller.view(now), canvas.lang);
        let settings = shared.settings();
        let plan = stage::fit(canvas, &mut self.viewport, view.board.size(), Some(self.cursor));
        let result = ResultCard::of(&view, lang);
        let is_over = result.is_some();
        let mut signs = Vec::new();
        if let SaveStatus::Waiting(store::Error::Io(error)) = shared.journal.status() {
            signs.push(Tone::Bad.line(t!(
                lang,
                "records-waiting-sign",
                cause = files::cause(&error, lang)
            )));
        }
        signs.extend(
            view.no_best_time.map(|why| Tone::Faint.line(text::game::no_best_time(why, lang))),
        );
        if let Some(result) = &result {
            let columns = canvas.area().width.saturating_sub(2).min(SHARE_COLUMNS);
            let command = summary::share_command(view.header, columns.into());
            signs.extend(command.map(|command| Tone::Faint.line(command)));
            let rest = result.figures.iter().skip(result::ON_CARD);
            let rest: Vec<_> = rest.map(|it| [it.label.clone(), it.value.clone()]).collect();
            signs
                .extend(settings.shows_figures.then(|| Tone::Plain.line(summary::in_a_row(&rest))));
        }
        if self.offers_course && view.board.page.is_none() {
            signs.push(Tone::Heading.line(t!(
                lang,
                "offer-press-d",
                offer = t!(lang, "train-offer"),
                key = key_of(KeyAction::Train, settings, lang)
            )));
        }
        // The last row is for the keys. A hint needs all the others, and any message needs one.
        let rows = usize::from(plan.message.height.saturating_sub(1));
        let pace = match is_over || view.hint.page().is_some() {
            true => Pace::default(),
            false => Pace::new(&view, rows.saturating_sub(1), lang),
        };
        let rows = match pace.lines.len() {
            0 => rows.max(1),
            taken => rows.saturating_sub(taken + signs.len()),
        };
        let message = match &result {
            Some(result) => self.ending(result, &view, settings, lang),
            None => self.message(&view, rows, settings, lang),
        };
        let scene = Scene {
            board: view.board,
            // A finished board needs no cursor, except to scroll.
            cursor: (!is_over || !self.viewport.shows_all()).then_some(self.cursor),
            message: [pace.lines.as_slice(), &message].concat(),
            signs,
            keys: self.keys(&view, settings, lang),
        };
        match result {
            Some(result) => {
                let card = result::card(result, settings, lang);
                stage::draw_result(canvas, &mut self.viewport, scene, &card);
            }
            None => {
                let first_row = stage::draw(canvas, &mut self.viewport, &scene);
                pace.draw_bars(canvas, first_row);
            }
        }
    }

    /// The notes on the result card, the most important first.
    fn ending(
        &self,
        result: &ResultCard,
        view: &GameView,
        settings: &Settings,
        lang: Lang,
    ) -> Vec<Line> {
        let key = key_of(KeyAction::Settings, settings, lang);
        let suggest =
            |(_, offer): &(_, String)| t!(lang, "offer-press-d", offer = offer, key = key);
        let comment = result.comment.as_ref().map(|text| Tone::Plain.line(text));
        comment
            .into_iter()
            .chain(result.next_board.as_ref().map(suggest).map(|text| Tone::Heading.line(text)))
            .chain(self.messages.iter().cloned())
            .chain(unprotected(view, lang))
            .collect()
    }

    /// The name of the game is left out if `rows` has no room for it beside the rest.
    fn message(&self, view: &GameView, rows: usize, settings: &Settings, lang: Lang) -> Vec<Line> {
        let key_for = |action| key_of(action, settings, lang);
        let line = match view.waiting {
            Some(Waiting::Board) => Some(Tone::Plain.line(t!(lang, "dealing"))),
            Some(_) => Some(Tone::Faint.line(t!(lang, "thinking"))),
            None if view.board.is_hidden => {
                Some(Tone::Plain.line(t!(lang, "paused-how", key = key_for(KeyAction::Pause))))
            }
            None if !self.messages.is_empty() || view.notice.is_some() => {
                let notice = view
                    .notice
                    .map(|notice| notice_line(notice, key_for(KeyAction::NewGame), lang));
                return self.messages.iter().cloned().chain(notice).collect();
            }
            None => stage::page_line(view.hint),
        };
        if let Some(line) = line {
            return vec![line];
        }
        let mut lines = Vec::from_iter(unprotected(view, lang));
        if view.can_go_back {
            lines.push(Tone::Heading.line(t!(
                lang,
                "go-back-how",
                notice = play::words::replaced(view, lang),
                key = key_for(KeyAction::Undo)
            )));
        }
        if let Some(rival) = view.rival.filter(|_| view.board.status() == Status::Ready) {
            lines.push(Tone::Heading.line(speed::words::invitation(rival, lang)));
        }
        if let Some(odds) = view.board.odds {
            lines.push(Tone::Plain.line(board::words::odds_at(odds, Some(self.cursor), lang)));
            let wrong = board::words::wrong_flags(odds, view.board.position(), lang);
            lines.extend(wrong.map(|text| Tone::Bad.line(text)));
        } else if self.flag_mode {
            lines.push(Tone::Plain.line(t!(
                lang,
                "flag-mode-on",
                key = key_for(KeyAction::FlagMode)
            )));
        } else if let Some(start) = view.board.start {
            lines.push(Tone::Plain.line(t!(lang, "start-here", cell = names::cell(start))));
        } else if view.board.status() == Status::Ready && !view.can_go_back {
            let [open, flag] = [KeyAction::Open, KeyAction::Flag].map(key_for);
            lines.push(Tone::Plain.line(match settings.flags {
                Flagging::Off => t!(lang, "flags-are-off"),
                _ => t!(lang, "how-to-begin", open = open, flag = flag),
            }));
        }
        if lines.len() < rows {
            lines.insert(0, Tone::Faint.line(self.situation(settings, lang)));
        }
        lines
    }

    /// Which game this is and, on a board that scrolls, where in it the cursor is.
    fn situation(&self, settings: &Settings, lang: Lang) -> String {
        let mut parts = play::words::title(self.controller.session(), *settings, lang);
        parts.splice(..2, [names::board(self.controller.session().header().rules.spec, lang)]);
        if !self.viewport.shows_all() {
            parts.push(t!(
                lang,
                "cursor-at",
                row = self.cursor.row + 1,
                column = self.cursor.column + 1
            ));
        }
        parts.join("   ")
    }

    fn keys(&self, view: &GameView, settings: &Settings, lang: Lang) -> Vec<KeyHint> {
        let hint = |action, label| key(settings.keys.key(action), label);
        let mut keys = vec![hint(KeyAction::NewGame, t!(lang, "key-new"))];
        keys.extend(view.can_go_back.then(|| hint(KeyAction::Undo, t!(lang, "key-undo"))));
        match view.board.status() {
            _ if view.waiting == Some(Waiting::Board) => {
                keys.push(KeyHint(KeyCode::Esc, t!(lang, "key-cancel")))
            }
            _ if view.board.is_hidden => {
                keys.push(hint(KeyAction::Pause, t!(lang, "key-continue")))
            }
            status if status.is_over() => {
                keys.extend([
                    hint(KeyAction::Retry, t!(lang, "key-retry")),
                    hint(KeyAction::Review, t!(lang, "key-review")),
                ]);
                keys.push(match status {
                    Status::Won => hint(KeyAction::Copy, t!(lang, "share")),
                    _ => hint(KeyAction::Undo, t!(lang, "key-undo")),
                });
                keys.push(hint(KeyAction::Flag, t!(lang, "result-figures")));
                keys.extend(
                    (status == Status::Won)
                        .then(|| hint(KeyAction::Export, t!(lang, "key-export"))),
                );
            }
            _ => {
                let is_midway = view.hint.page().is_some() && view.hint.has_more();
                keys.extend([
                    hint(
                        KeyAction::Hint,
                        if is_midway { t!(lang, "key-more") } else { t!(lang, "key-hint") },
                    ),
                    match view.board.status() {
                        Status::Ready if settings.keys.action(TODAY_KEY).is_none() => {
                            let sign = if self.is_day_new { "*" } else { "" };
                            key(TODAY_KEY, t!(lang, "today-title") + sign)
                        }
                        _ => hint(KeyAction::Odds, t!(lang, "key-odds")),
                    },
                    match view.board.status() {
                        Status::Ready => hint(KeyAction::Train, t!(lang, "train-title")),
                        _ => hint(KeyAction::Pause, t!(lang, "key-pause")),
                    },
                ]);
                let label =
                    if self.flag_mode { t!(lang, "key-dig") } else { t!(lang, "key-flags") };
                keys.extend(
                    (settings.flags != Flagging::Off).then(|| hint(KeyAction::FlagMode, label)),
                );
            }
        }
        keys.extend([
            hint(KeyAction::Settings, t!(lang, "key-settings")),
            match view.board.status() {
                Status::Playing => hint(KeyAction::Why, t!(lang, "button-why")),
                Status::Lost(_) => hint(KeyAction::Train, t!(lang, "train-title")),
                _ => hint(KeyAction::Statistics, t!(lang, "key-stats")),
            },
            hint(KeyAction::Help, t!(lang, "key-help")),
            key('q', t!(lang, "key-quit")),
        ]);
        keys
    }
}

fn key_of(action: KeyAction, settings: &Settings, lang: Lang) -> String {
    canvas::key_name(KeyCode::Char(settings.keys.key(action)), lang)
}

fn unprotected(view: &GameView, lang: Lang) -> Option<Line> {
    view.is_unprotected.then(|| Tone::Bad.line(t!(lang, "fair-cannot-protect")))
}

fn notice_line(notice: Notice, new_game: String, lang: Lang) -> Line {
    let text = play::words::notice(notice, lang);
    match notice {
        Notice::Resumed => {
            Tone::Faint.line(t!(lang, "notice-press-n", notice = text, key = new_game))
        }
        Notice::RulesFromNextGame => {
            Tone::Plain.line(t!(lang, "notice-press-n", notice = text, key = new_game))
        }
        Notice::SetAside | Notice::FlagsOff | Notice::Refused(Refusal::Cancelled, _) => {
            Tone::Plain.line(text)
        }
        Notice::Refused(..) => Tone::Bad.line(text),
    }
}
