//! What the game shows besides its cells: the message below the board, and the keys.

use crossterm::event::KeyCode;
use saolei_app::Millis;
use saolei_app::game::{GameView, Waiting};
use saolei_app::notice::Notice;
use saolei_app::setup::Refusal;
use saolei_app::text::{self, Lang, names, t};
use saolei_core::Status;

use super::{GameScreen, result};
use crate::files;
use crate::report::{Line, Tone, summary};
use crate::store::{self, SaveStatus};
use crate::tui::canvas::{Canvas, KeyHint, key};
use crate::tui::stage::{self, Scene};

/// What the narrowest result card holds.
const SHARE_COLUMNS: u16 = 78;

impl GameScreen {
    pub(super) fn draw_scene(&mut self, canvas: &mut Canvas, saving: &SaveStatus, now: Millis) {
        let (view, lang) = (self.controller.view(now), canvas.lang);
        stage::fit(canvas, &mut self.viewport, view.board.size(), Some(self.cursor));
        let is_over = view.board.status().is_over();
        let mut signs = Vec::new();
        if let SaveStatus::Waiting(store::Error::Io(error)) = saving {
            signs.push(Tone::Bad.line(t!(
                lang,
                "records-waiting-sign",
                cause = files::cause(error, lang)
            )));
        }
        signs.extend(
            view.no_best_time.map(|why| Tone::Faint.line(text::game::no_best_time(why, lang))),
        );
        if is_over {
            let columns = canvas.area().width.saturating_sub(2).min(SHARE_COLUMNS);
            let command = summary::share_command(view.header, columns.into());
            signs.extend(command.map(|command| Tone::Faint.line(command)));
        }
        if self.offers_course && view.board.page.is_none() {
            signs.push(Tone::Heading.line(t!(
                lang,
                "offer-press-d",
                offer = t!(lang, "train-offer")
            )));
        }
        let scene = Scene {
            board: view.board,
            // A finished board needs no cursor, except to scroll.
            cursor: (!is_over || !self.viewport.shows_all()).then_some(self.cursor),
            message: if is_over { self.ending(&view, lang) } else { self.message(&view, lang) },
            signs,
            keys: self.keys(&view, lang),
        };
        match result::card(&view, lang) {
            Some(card) => stage::draw_result(canvas, &mut self.viewport, scene, &card),
            None => _ = stage::draw(canvas, &mut self.viewport, &scene),
        }
    }

    /// The notes on the result card, the most important first.
    fn ending(&self, view: &GameView, lang: Lang) -> Vec<Line> {
        let verdict = view.loss.map(|loss| Tone::Plain.line(text::review::loss(loss, lang)));
        verdict
            .into_iter()
            .chain(self.messages.iter().cloned())
            .chain(unprotected(view, lang))
            .collect()
    }

    fn message(&self, view: &GameView, lang: Lang) -> Vec<Line> {
        let line = match view.waiting {
            Some(Waiting::Board) => Some(Tone::Plain.line(t!(lang, "dealing"))),
            Some(_) => Some(Tone::Faint.line(t!(lang, "thinking"))),
            None if view.board.is_hidden => Some(Tone::Plain.line(t!(lang, "paused-how"))),
            None if !self.messages.is_empty() || view.notice.is_some() => {
                let notice = view.notice.map(|notice| notice_line(notice, lang));
                return self.messages.iter().cloned().chain(notice).collect();
            }
            None => stage::page_line(view.hint),
        };
        if let Some(line) = line {
            return vec![line];
        }
        let mut lines = vec![Tone::Faint.line(self.situation(view, lang))];
        lines.extend(unprotected(view, lang));
        if let Some(odds) = view.board.odds {
            lines.push(Tone::Plain.line(text::game::odds_at(odds, Some(self.cursor), lang)));
            let wrong = text::game::wrong_flags(odds, view.board.position(), lang);
            lines.extend(wrong.map(|text| Tone::Bad.line(text)));
        } else if self.flag_mode {
            lines.push(Tone::Plain.line(t!(lang, "flag-mode-on")));
        } else if let Some(start) = view.board.start {
            lines.push(Tone::Plain.line(t!(lang, "start-here", cell = names::cell(start))));
        } else if view.board.status() == Status::Ready {
            lines.push(Tone::Plain.line(t!(lang, "how-to-begin")));
        }
        lines
    }

    /// Which game this is and, on a board that scrolls, where in it the cursor is.
    fn situation(&self, view: &GameView, lang: Lang) -> String {
        let mut parts = text::game::title(view.header, lang);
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

    fn keys(&self, view: &GameView, lang: Lang) -> Vec<KeyHint> {
        let mut keys = vec![key('n', t!(lang, "key-new"))];
        match view.board.status() {
            _ if view.waiting == Some(Waiting::Board) => {
                keys.push(KeyHint(KeyCode::Esc, t!(lang, "key-cancel")))
            }
            _ if view.board.is_hidden => keys.push(key('p', t!(lang, "key-continue"))),
            status if status.is_over() => {
                keys.extend([key('r', t!(lang, "key-retry")), key('v', t!(lang, "key-review"))]);
                keys.push(match status {
                    Status::Won => key('e', t!(lang, "key-export")),
                    _ => key('u', t!(lang, "key-undo")),
                });
            }
            _ => {
                let is_midway = view.hint.page().is_some() && view.hint.has_more();
                keys.extend([
                    key('t', if is_midway { t!(lang, "key-more") } else { t!(lang, "key-hint") }),
                    key('o', t!(lang, "key-odds")),
                    match view.board.status() {
                        Status::Ready => key('d', t!(lang, "train-title")),
                        _ => key('p', t!(lang, "key-pause")),
                    },
                    key(
                        'x',
                        if self.flag_mode { t!(lang, "key-dig") } else { t!(lang, "key-flags") },
                    ),
                ]);
            }
        }
        keys.extend([
            key('s', t!(lang, "key-settings")),
            match view.board.status() {
                Status::Playing => key('w', t!(lang, "button-why")),
                Status::Lost(_) => key('d', t!(lang, "train-title")),
                _ => key('i', t!(lang, "key-stats")),
            },
            key('?', t!(lang, "key-help")),
            key('q', t!(lang, "key-quit")),
        ]);
        keys
    }
}

fn unprotected(view: &GameView, lang: Lang) -> Option<Line> {
    view.is_unprotected.then(|| Tone::Bad.line(t!(lang, "fair-cannot-protect")))
}

fn notice_line(notice: Notice, lang: Lang) -> Line {
    let text = text::game::notice(notice, lang);
    match notice {
        Notice::Resumed => Tone::Faint.line(t!(lang, "notice-press-n", notice = text)),
        Notice::RulesFromNextGame => Tone::Plain.line(t!(lang, "notice-press-n", notice = text)),
        Notice::SetAside | Notice::FlagsOff | Notice::Refused(Refusal::Cancelled, _) => {
            Tone::Plain.line(text)
        }
        Notice::Refused(..) => Tone::Bad.line(text),
    }
}
