//! What the game shows besides its cells: the message below the board, and the keys.

use std::time::Instant;

use crossterm::event::KeyCode;
use saolei_core::{Mode, Status};
use saolei_solver::Analysis;
use saolei_solver::review::Kind;

use super::{GameScreen, Waiting};
use crate::explain::Page;
use crate::i18n::{Lang, names, t};
use crate::report::{Line, Tone, heat, summary};
use crate::tui::canvas::{Canvas, KeyHint, key};
use crate::tui::stage::{self, Scene};

impl GameScreen {
    pub(super) fn draw_scene(&mut self, canvas: &mut Canvas, now: Instant) {
        let (session, lang) = (&self.session, canvas.lang);
        stage::fit(canvas, &mut self.viewport, session.view().size(), Some(self.cursor));
        let missed = self.missed_cell();
        let scene = Scene {
            time_ms: session.time_ms(now),
            // At the end the board is a picture, unless it takes the cursor to see all of it.
            cursor: (!session.status().is_over() || !self.viewport.shows_all())
                .then_some(self.cursor),
            start: session.marked_start(),
            page: self.coach.lesson.page().or(missed.as_ref()),
            odds: self.coach.analysis.as_ref().filter(|_| self.coach.shows_odds),
            is_hidden: session.is_paused(),
            message: self.message(lang),
            keys: self.keys(lang),
            ..Scene::of(session.play())
        };
        stage::draw(canvas, &mut self.viewport, &scene);
    }

    /// The other cell that the verdict speaks of. One that was a mine goes on showing that.
    fn missed_cell(&self) -> Option<Page> {
        let fatal = self
            .coach
            .fatal
            .as_ref()
            .filter(|fatal| fatal.exact && !fatal.unavoidable && !fatal.chord)?;
        let (cell, _) = fatal
            .safest
            .filter(|&(_, risk)| names::risk(risk) != names::risk(fatal.mine_probability))?;
        let is_mine = self.session.game().layout()?.is_mine(cell);
        match fatal.kind {
            Kind::NeedlessGuess => Some(Page { safe: vec![cell], ..Page::default() }),
            Kind::ForcedGuess => {
                Some(Page { guess: (!is_mine).then_some(cell), ..Page::default() })
            }
            _ => None,
        }
    }

    fn message(&self, lang: Lang) -> Vec<Line> {
        let (session, coach) = (&self.session, &self.coach);
        if session.status().is_over() {
            let mut lines = summary::result(session, self.journal.is_record(), lang);
            let verdict = coach.fatal.as_ref().map(|fatal| {
                Tone::Plain.line(summary::verdict(fatal, session.header().start, lang))
            });
            lines.extend(self.notices.iter().cloned().chain(verdict));
            lines.extend(
                summary::share_command(session.header()).map(|command| Tone::Faint.line(command)),
            );
            return lines;
        }
        let analysis = coach.analysis.as_ref();
        let line = match self.waiting {
            Some(Waiting::ForBoard) => Some(Tone::Plain.line(t!(lang, "dealing"))),
            _ if self.waiting.is_some() || coach.is_thinking() => {
                Some(Tone::Faint.line(t!(lang, "thinking")))
            }
            _ if session.is_paused() => Some(Tone::Plain.line(t!(lang, "paused-how"))),
            _ if !self.notices.is_empty() => return self.notices.clone(),
            _ => coach.lesson.line(),
        };
        if let Some(line) = line {
            return vec![line];
        }
        let mut lines = vec![Tone::Faint.line(self.situation(lang))];
        if session.header().rules.mode() == Mode::Fair
            && analysis.is_some_and(|analysis| !analysis.is_exact())
        {
            lines.push(Tone::Bad.line(t!(lang, "fair-cannot-protect")));
        }
        match (analysis.filter(|_| coach.shows_odds), session.marked_start()) {
            (Some(analysis), _) => lines.extend(self.odds_lines(analysis, lang)),
            _ if self.flag_mode => lines.push(Tone::Plain.line(t!(lang, "flag-mode-on"))),
            (_, Some(start)) => {
                lines.push(Tone::Plain.line(t!(lang, "start-here", cell = names::cell(start))))
            }
            _ if session.status() == Status::Ready => {
                lines.push(Tone::Plain.line(t!(lang, "how-to-begin")))
            }
            _ => {}
        }
        lines
    }

    /// Which game this is and, on a board that scrolls, where in it the cursor is.
    fn situation(&self, lang: Lang) -> String {
        let header = self.session.header();
        let mut parts = vec![names::board(header.rules.spec, lang)];
        parts.extend(
            (header.rules.mode() != Mode::Standard).then(|| names::mode(header.rules.mode(), lang)),
        );
        parts.extend(header.daily.map(|date| t!(lang, "daily-of", date = date.to_string())));
        parts.extend(header.practice.then(|| t!(lang, "practice")));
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

    fn odds_lines(&self, analysis: &Analysis, lang: Lang) -> Vec<Line> {
        let view = self.session.view();
        let cell = names::cell(self.cursor);
        let at_cursor = match analysis.probability(self.cursor).map(names::risk) {
            Some(risk) if analysis.is_exact() => t!(lang, "odds-at", cell = cell, risk = risk),
            Some(risk) => t!(lang, "odds-estimate-at", cell = cell, risk = risk),
            None if analysis.is_exact() => t!(lang, "odds-shown"),
            None => t!(lang, "analyze-estimates"),
        };
        let wrong: Vec<_> = heat::wrong_flags(view, analysis).take(3).collect();
        let wrong = (!wrong.is_empty())
            .then(|| t!(lang, "analyze-wrong-flags", cells = names::cells(wrong, lang)));
        [Tone::Plain.line(at_cursor)]
            .into_iter()
            .chain(wrong.map(|text| Tone::Bad.line(text)))
            .collect()
    }

    fn keys(&self, lang: Lang) -> Vec<KeyHint> {
        let mut keys = vec![key('n', t!(lang, "key-new"))];
        match self.session.status() {
            _ if self.waiting == Some(Waiting::ForBoard) => {
                keys.push(KeyHint(KeyCode::Esc, t!(lang, "key-cancel")))
            }
            _ if self.session.is_paused() => keys.push(key('p', t!(lang, "key-continue"))),
            status if status.is_over() => {
                keys.extend([key('r', t!(lang, "key-retry")), key('v', t!(lang, "key-review"))]);
                keys.push(match status {
                    Status::Won => key('e', t!(lang, "key-export")),
                    _ => key('u', t!(lang, "key-undo")),
                });
            }
            _ => {
                let is_midway = self.coach.lesson.page().is_some() && self.coach.lesson.has_more();
                keys.extend([
                    key('t', if is_midway { t!(lang, "key-more") } else { t!(lang, "key-hint") }),
                    key('o', t!(lang, "key-odds")),
                    key('p', t!(lang, "key-pause")),
                    key(
                        'x',
                        if self.flag_mode { t!(lang, "key-dig") } else { t!(lang, "key-flags") },
                    ),
                ]);
            }
        }
        keys.extend([
            key('s', t!(lang, "key-settings")),
            key('i', t!(lang, "key-stats")),
            key('?', t!(lang, "key-help")),
            key('q', t!(lang, "key-quit")),
        ]);
        keys
    }
}
