//! The ten best games on a board, each one key from its replay.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::text::{Lang, records, t};
use saolei_records::history::{Flags, Measure};
use saolei_records::keyword::Keyword;
use saolei_records::{Entry, GameId, best};

use super::categories::{Categories, Shown};
use super::page::{Page, Place, Step};
use crate::report::{self, Line, Tone};
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::screens::choices::{self, Choice, below, step};
use crate::tui::screens::list::List;
use crate::tui::screens::{Gesture, reader};
use crate::tui::shared::Shared;
use crate::tui::style;

/// The heading and the ten places, with a row to spare.
const TABLE_ROWS: u16 = 12;

pub struct Best {
    entries: Vec<Entry>,
    categories: Categories,
    which: best::List,
    ids: Vec<GameId>,
    heading: String,
    list: List,
    sum: Vec<Line>,
}

impl Best {
    pub fn new(entries: Vec<Entry>, shown: Option<Shown>, shared: &Shared) -> Self {
        let mut page = Self {
            categories: Categories::new(&entries, shown, shared.settings().rules()),
            entries,
            which: best::List::default(),
            ids: Vec::new(),
            heading: String::new(),
            list: List::new(Vec::new()),
            sum: Vec::new(),
        };
        page.fill(shared.lang());
        page
    }

    fn fill(&mut self, lang: Lang) {
        let category = self.categories.category();
        let games = self.which.games(&self.entries, category);
        let mut rows = report::best::table(&games, lang);
        self.heading = rows.remove(0);
        self.list = List::new(rows);
        self.ids = games.iter().map(|entry| entry.id.clone()).collect();
        let sum = report::best::sum(self.which.sum(&self.entries, category), lang);
        self.sum = sum.into_iter().map(|row| Tone::Plain.line(row)).collect();
        self.sum.last_mut().into_iter().for_each(|total| total.tone = Tone::Heading);
    }

    fn choices(&self, lang: Lang) -> Vec<Choice> {
        let best::List { measure, flags, any_bbbv } = self.which;
        let limit = records::bbbv_limit(self.categories.category().spec(), any_bbbv, lang);
        let all = [
            ('s', records::order(Some(measure), lang), measure != Measure::Time),
            ('f', records::flags(flags, lang), flags != Flags::Any),
        ];
        let all = all.into_iter().chain(limit.map(|label| ('m', label, any_bbbv)));
        all.map(|(key, label, is_changed)| Choice { key, label, is_changed }).collect()
    }
}

impl Page for Best {
    fn draw(&mut self, canvas: &mut Canvas) {
        let lang = canvas.lang;
        let review = KeyHint(KeyCode::Enter, t!(lang, "key-review"));
        let mut keys = Vec::from_iter((!self.ids.is_empty()).then_some(review));
        keys.extend(self.categories.keys(lang));
        keys.extend([key('i', t!(lang, "stats-title")), key('b', t!(lang, "key-history"))]);
        let body = reader::frame(canvas, &t!(lang, "best-title"), keys);
        let body = below(body, body.height.saturating_sub(2 * TABLE_ROWS) / 3);
        let body = self.categories.draw(canvas, body);
        let table = choices::draw(canvas, body, &self.choices(lang));
        if self.ids.is_empty() {
            canvas.text(table.x + 1, table.y, &t!(lang, "best-empty"), style::FAINT);
        } else {
            canvas.text(table.x + 1, table.y, &self.heading, style::FAINT);
            let rows = below(table, 1);
            self.list.draw(canvas, Rect { height: rows.height.min(TABLE_ROWS - 2), ..rows });
        }
        let rest = Rect {
            x: table.x + 1,
            width: table.width.saturating_sub(1),
            ..below(table, TABLE_ROWS)
        };
        let note = canvas::wrap_lines(
            &[report::blank(), Tone::Faint.line(t!(lang, "best-note"))],
            rest.width,
        );
        let has_room = !self.sum.is_empty() && self.sum.len() + note.len() <= rest.height.into();
        reader::draw_lines(
            canvas,
            rest,
            &[&self.sum[..], if has_room { &note } else { &[] }].concat(),
        );
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared) -> Option<Step> {
        let code = if let Gesture::Key(code) = gesture { code } else { KeyCode::Null };
        let which = &mut self.which;
        match code {
            KeyCode::Esc | KeyCode::Char('t') => return Some(Step::Close),
            KeyCode::Char('b') => return Some(Step::Turn(Place::History)),
            KeyCode::Char('i') => {
                return Some(Step::Turn(Place::Statistics(Some(self.categories.shown))));
            }
            KeyCode::Char(key @ ('s' | 'S')) => {
                which.measure = step(Measure::ALL, &which.measure, key)
            }
            KeyCode::Char(key @ ('f' | 'F')) => which.flags = step(Flags::ALL, &which.flags, key),
            KeyCode::Char('m') => which.any_bbbv = !which.any_bbbv,
            KeyCode::Char(digit @ '0'..='9') => {
                let place = "1234567890".find(digit)?;
                return self.ids.get(place).cloned().map(Step::Review);
            }
            _ if self.categories.handle(code).is_some() => {}
            _ => return Some(Step::Review(self.ids[self.list.handle(gesture)?].clone())),
        }
        self.fill(shared.lang());
        None
    }
}
