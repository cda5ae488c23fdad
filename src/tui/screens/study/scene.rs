//! What the editor shows besides its cells: the brushes, the findings and the keys.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::board::{self, BoardView, Content};
use saolei_app::controller::Controller;
use saolei_app::study::StudyView;
use saolei_app::text::explain::HintPage;
use saolei_app::text::{Lang, names, t};
use saolei_core::{Mark, Tile};

use super::{BRUSHES, StudyScreen};
use crate::report::{self, Line, Tone};
use crate::tui::canvas::{self, Canvas, Hit, KeyHint, key};
use crate::tui::stage::{self, Scene};
use crate::tui::style;
use crate::tui::theme::{self, Look};

/// The columns of a brush: its cell, and a gap that takes the brackets of the chosen one.
const BRUSH_WIDTH: u16 = 4;

impl StudyScreen {
    pub(super) fn draw_scene(&mut self, canvas: &mut Canvas, now: Millis) {
        let (view, lang) = (self.controller.view(now), canvas.lang);
        let is_blank = view.position.opened() == 0;
        let mut shown = view.position.clone();
        view.edited.unsure.iter().for_each(|&cell| shown.set(cell, Tile::Closed(Mark::Question)));
        let odds =
            view.odds.filter(|_| self.shows_odds).map(|odds| odds.without(&view.edited.unsure));
        let mut scene = Scene {
            board: BoardView {
                position: &shown,
                has_clock: false,
                has_total: view.edited.position.mines().is_some(),
                page: view.page.filter(|_| !is_blank || view.reasons.page().is_some()),
                odds: odds.as_ref(),
                ..BoardView::of(&self.play)
            },
            cursor: Some(self.cursor),
            message: vec![self.findings(&view, lang)],
            signs: self.odds(&view, lang),
            keys: self.keys(&view, lang),
        };
        let spec = view.position.spec();
        let name = view
            .edited
            .position
            .mines()
            .map_or(spec.size().to_string(), |mines| format!("{}/{mines}", spec.size()));
        let (row, label) = if stage::has_spare_side(canvas, spec.size()) {
            let title = format!("{}  {name}", t!(lang, "study-title"));
            let left = stage::draw_titled(canvas, &mut self.viewport, &scene, &title);
            (left, String::new())
        } else {
            // The first row is for the brushes.
            scene.message.insert(0, report::blank());
            (stage::draw(canvas, &mut self.viewport, &scene), name + "   ")
        };
        match &self.form {
            _ if row.is_empty() => {}
            Some(form) => form.draw(canvas, row),
            None => self.draw_brushes(canvas, row, label),
        }
    }

    fn findings(&self, view: &StudyView, lang: Lang) -> Line {
        if let Some(form) = &self.form {
            return match form.board() {
                Ok(_) => Tone::Faint.line(t!(lang, "study-size-how")),
                Err(error) => Tone::Bad.line(names::spec_error(&error, lang)),
            };
        }
        let said = self.message.clone().or_else(|| stage::page_line(view.reasons));
        said.unwrap_or_else(|| match view.page {
            _ if view.is_too_wide => Tone::Bad.line(t!(lang, "study-too-wide")),
            _ if view.position.opened() == 0 => Tone::Plain.line(t!(lang, "study-blank")),
            _ if view.edited.unsure.contains(&self.cursor) => {
                let guess = match view.position.tile(self.cursor) {
                    Some(Tile::Open(number)) => number.to_string(),
                    Some(Tile::FLAG) => t!(lang, "study-a-flag"),
                    _ => t!(lang, "study-closed"),
                };
                Tone::Plain.line(t!(lang, "study-unsure-here", guess = guess))
            }
            Some(page) if view.is_impossible => Tone::Bad.line(&page.text),
            Some(HintPage { safe, .. })
                if safe.first().is_some_and(|it| view.if_whole.contains(it)) =>
            {
                Tone::Plain.line(t!(lang, "study-safe-if-whole", cell = names::cell(safe[0])))
            }
            // A whole proof would crowd out the board, so it is left to the pages.
            Some(HintPage { safe, .. }) if !safe.is_empty() => {
                Tone::Plain.line(t!(lang, "study-safe", cell = names::cell(safe[0])))
            }
            Some(page) => Tone::Plain.line(&page.text),
            None if view.is_thinking => Tone::Faint.line(t!(lang, "thinking")),
            None => Tone::Good.line(t!(lang, "study-solved")),
        })
    }

    fn odds(&self, view: &StudyView, lang: Lang) -> Vec<Line> {
        let Some(odds) = view.odds.filter(|_| self.shows_odds) else { return Vec::new() };
        let wrong = board::words::wrong_flags(odds, view.position, lang);
        let here = board::words::odds_at(odds, Some(self.cursor), lang);
        let elsewhere = board::words::interior_odds(view.position, odds, lang);
        let unsure = (!view.edited.unsure.is_empty()).then(|| t!(lang, "study-unsure"));
        let cells = names::cells(view.if_whole.iter().copied(), lang);
        let if_whole =
            (!view.if_whole.is_empty()).then(|| t!(lang, "study-if-whole", cells = cells));
        let notes = view.edited.remarks(lang).into_iter().chain(view.notes.iter().cloned());
        let faint = if_whole.into_iter().chain([here]).chain(notes).chain(elsewhere);
        let bad = unsure.into_iter().chain(wrong).map(|text| Tone::Bad.line(text));
        bad.chain(faint.map(|text| Tone::Faint.line(text))).collect()
    }

    fn keys(&self, view: &StudyView, lang: Lang) -> Vec<KeyHint> {
        if self.form.is_some() {
            return vec![
                KeyHint(Enter, t!(lang, "study-apply")),
                KeyHint(Esc, t!(lang, "key-cancel")),
            ];
        }
        let is_explaining = view.reasons.page().is_some();
        let mut keys = Vec::new();
        keys.extend(view.can_play_on().then(|| KeyHint(Enter, t!(lang, "key-take-over"))));
        keys.extend(view.can_think_deeper.then(|| key('d', t!(lang, "study-deeper"))));
        keys.extend([
            key('t', if is_explaining { t!(lang, "key-more") } else { t!(lang, "key-why") }),
            key('u', t!(lang, "key-undo")),
            key('s', t!(lang, "key-size")),
            key('c', t!(lang, "key-save")),
            key('x', t!(lang, "study-clear")),
            key('o', t!(lang, "key-odds")),
            key('?', t!(lang, "key-help")),
            if self.is_alone && !is_explaining {
                key('q', t!(lang, "key-quit"))
            } else {
                KeyHint(Esc, t!(lang, "key-back"))
            },
        ]);
        keys
    }

    /// `label` goes before them, if there is room.
    fn draw_brushes(&self, canvas: &mut Canvas, row: Rect, label: String) {
        let label = format!("{label}{} ", t!(canvas.lang, "study-brush"));
        let brushes = BRUSH_WIDTH * BRUSHES.len() as u16 + 1;
        let label = if canvas::width(&label) + brushes <= row.width { &label } else { "" };
        let left = row.width.saturating_sub(canvas::width(label) + brushes) / 2;
        let left = canvas.text(left, row.y, label, style::FAINT);
        for (index, brush) in BRUSHES.into_iter().enumerate() {
            let area = Rect::new(left + BRUSH_WIDTH * index as u16, row.y, BRUSH_WIDTH, 1);
            let content = match brush {
                Tile::Open(number) => Content::Number(number),
                Tile::FLAG => Content::Flag,
                Tile::Closed(_) => Content::Closed,
            };
            theme::paint_cell(
                canvas,
                Rect { x: area.x + 1, width: 3, ..area },
                Look::plain(content),
            );
            if brush == self.brush {
                canvas.put(area.x, area.y, '[', style::KEY);
                canvas.put(area.right(), area.y, ']', style::KEY);
            }
            canvas.hits.push((area, Hit::Item(index, None)));
        }
    }
}
