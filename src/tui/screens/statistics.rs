//! The statistics of one board at a time. Losses that were left unjudged are judged while the
//! player reads.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use saolei_app::Millis;
use saolei_app::jobs::{JobId, Reply, Ticket, VerdictRequest};
use saolei_app::review::Loss;
use saolei_app::text::statistics::{self, Trend};
use saolei_app::text::{Lang, t};
use saolei_records::{Blame, Entry, GameId, Rules, Statistics};

use super::choices::below;
use super::{Action, Gesture, Screen, best, history, reader, trend};
use crate::report::{self, Tone};
use crate::store::{Store, Verdicts};
use crate::tui::canvas::{self, Canvas, key};
use crate::tui::shared::Shared;
use crate::tui::style;

/// A chart is not drawn smaller than this unless it is the only one, nor taller than the last.
const CHART_COLUMNS: u16 = 56;
const CHART_ROWS: [u16; 2] = [10, 25];
const GUTTER: u16 = 4;

#[derive(Default)]
pub struct StatisticsScreen {
    entries: Vec<Entry>,
    /// Why there are none.
    failure: Option<String>,
    all_rules: Vec<Rules>,
    rules: Option<Rules>,
    figures: Vec<[String; 2]>,
    trends: Vec<Trend>,
    /// Which comes first, and is the one on show in a small window.
    first_trend: usize,
    unjudged: Vec<GameId>,
    judging: Option<(Ticket<VerdictRequest>, GameId)>,
    verdicts: Verdicts,
}

impl StatisticsScreen {
    pub fn new(shared: &mut Shared) -> Self {
        let mut screen = Self::default();
        match shared.context.query(Store::entries) {
            Ok(entries) => screen.entries = entries,
            Err(error) => screen.failure = Some(error.to_string()),
        }
        screen.fill(shared.lang());
        screen.judge_next(shared);
        screen
    }

    pub fn showing(mut self, rules: Rules, shared: &Shared) -> Self {
        self.rules = Some(rules);
        self.fill(shared.lang());
        self
    }

    fn fill(&mut self, lang: Lang) {
        let mut statistics = Statistics::of(&self.entries);
        self.unjudged = std::mem::take(&mut statistics.unjudged);
        self.unjudged.retain(|&id| self.judging.as_ref().is_none_or(|(_, game)| *game != id));
        let tallies = statistics.into_tallies();
        self.all_rules = tallies.iter().map(|tally| tally.rules).collect();
        let tally =
            tallies.iter().find(|tally| Some(tally.rules) == self.rules).or(tallies.first());
        self.rules = tally.map(|tally| tally.rules);
        if let Some(tally) = tally {
            self.figures = statistics::rows(tally, lang);
            self.trends = statistics::trends(&self.entries, tally.rules, lang);
        }
    }

    fn judge_next(&mut self, shared: &mut Shared) {
        self.judging = self.unjudged.pop().and_then(|game| {
            let record = shared.context.query(|store| store.record(game)).ok()??;
            Some((shared.jobs.ask(VerdictRequest(record)), game))
        });
    }

    /// Returns the room below them.
    fn draw_figures(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let widest = |column: usize| {
            self.figures.iter().map(|row| canvas::width(&row[column])).max().unwrap_or(0)
        };
        let (labels, width) = (widest(0) + 2, widest(0) + 2 + widest(1) + GUTTER);
        let columns = ((area.width + GUTTER) / width).clamp(1, 2);
        let rows = (self.figures.len() as u16).div_ceil(columns);
        let left = area.x + (area.width + GUTTER).saturating_sub(columns * width) / 2;
        for (index, [label, value]) in (0..).zip(&self.figures) {
            let (x, y) = (left + index / rows * width, area.y + index % rows);
            if y < area.bottom() {
                canvas.text(x, y, label, style::FAINT);
                canvas.text(x + labels, y, value, Style::new());
            }
        }
        below(area, rows + 1)
    }

    /// Where the charts go: one above the other, side by side, or only one.
    fn chart_areas(&self, area: Rect) -> Vec<Rect> {
        let halves = [Constraint::Fill(1); 2];
        let areas = match self.trends.len() {
            2 if area.height > 2 * CHART_ROWS[0] => Layout::vertical(halves).spacing(1).split(area),
            2 if area.width >= 2 * CHART_COLUMNS + GUTTER => {
                Layout::horizontal(halves).spacing(GUTTER).split(area)
            }
            _ => [area].into(),
        };
        areas.iter().map(|area| Rect { height: area.height.min(CHART_ROWS[1]), ..*area }).collect()
    }
}

impl Screen for StatisticsScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Millis) {
        let (lang, window) = (canvas.lang, canvas.area());
        let mut keys = best::rules_keys(&self.all_rules, lang);
        keys.extend([key('t', t!(lang, "best-title")), key('b', t!(lang, "key-history"))]);
        keys.extend((self.trends.len() > 1).then(|| key('c', t!(lang, "trend-other"))));
        let text = reader::frame(canvas, &t!(lang, "stats-title"), keys);
        let note = Tone::Faint.line(t!(lang, "stats-practice-note"));
        let Some(rules) = self.rules else {
            let why = self.failure.clone().map(|failure| Tone::Bad.line(failure));
            let lines =
                [why.unwrap_or(Tone::Plain.line(t!(lang, "stats-empty"))), report::blank(), note];
            return reader::draw_lines(canvas, text, &canvas::wrap_lines(&lines, text.width));
        };
        let margin = window.width / 40;
        let body = Rect { x: margin, width: window.width - 2 * margin, ..text };
        let body = best::draw_rules(canvas, body, rules, &self.all_rules);
        let rest = self.draw_figures(canvas, body);
        if self.trends.is_empty() {
            let lines = [Tone::Faint.line(t!(lang, "trend-few-wins")), note];
            let area = Rect { x: text.x, width: text.width, ..rest };
            return reader::draw_lines(canvas, area, &canvas::wrap_lines(&lines, area.width));
        }
        let trends = self.trends.iter().cycle().skip(self.first_trend);
        let rest = Rect { height: rest.height + 1, ..rest };
        self.chart_areas(rest)
            .into_iter()
            .zip(trends)
            .for_each(|(area, one)| trend::draw(canvas, area, one));
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, _: Millis) -> Option<Action> {
        let Gesture::Key(code) = gesture else { return None };
        match code {
            KeyCode::Esc | KeyCode::Enter | KeyCode::Char('i') => return Some(Action::Close),
            KeyCode::Char('b') => return Some(Action::Replace(history::screen(shared))),
            KeyCode::Char('t') => return Some(Action::Replace(best::screen(self.rules, shared))),
            KeyCode::Char('c' | ' ') => self.first_trend ^= 1,
            _ => {
                self.rules = Some(best::turn_rules(code, self.rules?, &self.all_rules)?);
                self.fill(shared.lang());
            }
        }
        None
    }

    fn awaits(&self, id: JobId) -> bool {
        self.judging.as_ref().is_some_and(|(job, _)| job.id == id)
    }

    fn job_done(&mut self, _: JobId, reply: Reply, shared: &mut Shared, _: Millis) {
        if let Some((job, game)) = self.judging.take() {
            let blame = job.read(reply).map_or(Blame::Unknown, Loss::blame);
            self.verdicts.insert(game, blame);
            let judged = self.entries.iter_mut().rfind(|entry| entry.id == game);
            judged.into_iter().for_each(|entry| entry.blame = Some(blame));
        }
        self.judge_next(shared);
        if self.judging.is_none() {
            self.fill(shared.lang());
        }
    }

    fn close(&mut self, shared: &mut Shared, _: Millis) {
        self.judging.iter().for_each(|(job, _)| shared.jobs.cancel(job.id));
        if !self.verdicts.is_empty() {
            let _ = shared.context.query(|store| store.set_verdicts(&self.verdicts));
        }
    }
}
