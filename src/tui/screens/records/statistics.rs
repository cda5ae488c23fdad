//! The statistics of one board at a time. Losses that were left unjudged are judged while the
//! player reads.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use saolei_app::jobs::{JobId, Reply, Ticket, VerdictRequest};
use saolei_app::review::Loss;
use saolei_app::text::statistics::{self, Trend};
use saolei_app::text::{Lang, t};
use saolei_records::changes::{Pending, Save};
use saolei_records::{Blame, Entry, Tally};

use super::categories::{Categories, Shown};
use super::page::{Page, Place, Step};
use crate::report::{self, Tone};
use crate::tui::canvas::{self, Canvas, key};
use crate::tui::screens::choices::below;
use crate::tui::screens::trend;
use crate::tui::screens::{Gesture, reader};
use crate::tui::shared::Shared;
use crate::tui::style;

/// A chart is not drawn smaller than this unless it is the only one, nor taller than the last.
const CHART_COLUMNS: u16 = 56;
const CHART_ROWS: [u16; 2] = [10, 25];
const GUTTER: u16 = 4;

pub struct Statistics {
    entries: Vec<Entry>,
    categories: Categories,
    figures: Vec<[String; 2]>,
    trends: Vec<Trend>,
    /// Which comes first, and is the one on show in a small window.
    first_trend: usize,
    /// The places in `entries` of the losses still to judge, and of the one being judged.
    unjudged: Vec<usize>,
    judging: Option<(Ticket<VerdictRequest>, usize)>,
    verdicts: Vec<Pending>,
}

impl Statistics {
    pub fn new(entries: Vec<Entry>, shown: Option<Shown>, shared: &mut Shared) -> Self {
        let mut page = Self {
            categories: Categories::new(&entries, shown, shared.settings().rules()),
            unjudged: (0..entries.len()).filter(|&at| entries[at].needs_verdict()).collect(),
            entries,
            figures: Vec::new(),
            trends: Vec::new(),
            first_trend: 0,
            judging: None,
            verdicts: Vec::new(),
        };
        page.fill(shared.lang());
        page.judge_next(shared);
        page
    }

    fn fill(&mut self, lang: Lang) {
        let category = self.categories.category();
        self.figures = statistics::rows(&Tally::of(&self.entries, category), lang);
        self.trends = statistics::trends(&self.entries, category, lang);
    }

    /// A game that cannot be read is passed over.
    fn judge_next(&mut self, shared: &mut Shared) {
        self.judging = std::iter::from_fn(|| self.unjudged.pop()).find_map(|at| {
            let record =
                shared.context.query(|store| store.record(&self.entries[at].id)).ok()??;
            Some((shared.jobs.ask(VerdictRequest(record)), at))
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

impl Page for Statistics {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (lang, window) = (canvas.lang, canvas.area());
        let mut keys = self.categories.keys(lang);
        keys.extend([key('t', t!(lang, "best-title")), key('b', t!(lang, "key-history"))]);
        keys.extend((self.trends.len() > 1).then(|| key('c', t!(lang, "trend-other"))));
        let text = reader::frame(canvas, &t!(lang, "stats-title"), keys);
        let note = Tone::Faint.line(t!(lang, "stats-practice-note"));
        if self.categories.is_empty() {
            let lines = [Tone::Plain.line(t!(lang, "stats-empty")), report::blank(), note];
            return reader::draw_lines(canvas, text, &canvas::wrap_lines(&lines, text.width));
        }
        let margin = window.width / 40;
        let body = Rect { x: margin, width: window.width - 2 * margin, ..text };
        let body = self.categories.draw(canvas, body);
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

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared) -> Option<Step> {
        let Gesture::Key(code) = gesture else { return None };
        match code {
            KeyCode::Esc | KeyCode::Enter | KeyCode::Char('i') => return Some(Step::Close),
            KeyCode::Char('b') => return Some(Step::Turn(Place::History)),
            KeyCode::Char('t') => {
                return Some(Step::Turn(Place::Best(Some(self.categories.shown))));
            }
            KeyCode::Char('c' | ' ') => self.first_trend ^= 1,
            _ => {
                self.categories.handle(code)?;
                self.fill(shared.lang());
            }
        }
        None
    }

    fn awaits(&self, id: JobId) -> bool {
        self.judging.as_ref().is_some_and(|(job, _)| job.id == id)
    }

    fn job_done(&mut self, reply: Reply, shared: &mut Shared) {
        if let Some((job, at)) = self.judging.take() {
            let (entry, blame) =
                (&mut self.entries[at], job.read(reply).map_or(Blame::Unknown, Loss::blame));
            entry.end.blame = Some(blame);
            self.verdicts.push(Pending::Blame { id: entry.id.clone(), blame });
        }
        self.judge_next(shared);
        if self.judging.is_none() {
            self.fill(shared.lang());
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        self.judging.iter().for_each(|(job, _)| shared.jobs.cancel(job.id));
        if !self.verdicts.is_empty() {
            // Verdicts that cannot be stored are worked out again the next time.
            let save = Save(std::mem::take(&mut self.verdicts));
            let _ = shared.context.query(|store| store.unless_busy(|| store.run(&save)));
        }
    }
}
