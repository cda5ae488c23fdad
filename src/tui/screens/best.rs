//! The ten best games on a board, each one key from its replay.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::text::{Lang, names, records, t};
use saolei_records::history::{Flags, Measure};
use saolei_records::keyword::Keyword;
use saolei_records::{Entry, GameId, Rules, Statistics, best};

use super::choices::{self, Choice, below, step};
use super::list::List;
use super::statistics::StatisticsScreen;
use super::{Action, Gesture, Screen, Shared, history, reader};
use crate::report::{self, Line, Tone};
use crate::store::Store;
use crate::tui::canvas::{self, Canvas, KeyHint, key};
use crate::tui::style;

/// The heading and the ten places, with a row to spare.
const TABLE_ROWS: u16 = 12;

/// Opens on `rules`, or else on those that were last played by.
pub fn screen(rules: Option<Rules>, shared: &Shared) -> Box<dyn Screen> {
    let entries = match shared.context.query(Store::entries) {
        Ok(entries) => entries,
        Err(error) => return history::message(error.to_string(), shared),
    };
    let all_rules: Vec<_> =
        Statistics::of(&entries).into_tallies().iter().map(|tally| tally.rules).collect();
    let mut screen = Best {
        rules: rules.or(all_rules.first().copied()).unwrap_or(shared.settings().rules()),
        entries,
        all_rules,
        which: best::List::default(),
        ids: Vec::new(),
        heading: String::new(),
        list: List::new(Vec::new()),
        sum: Vec::new(),
    };
    screen.fill(shared.lang());
    Box::new(screen)
}

struct Best {
    entries: Vec<Entry>,
    all_rules: Vec<Rules>,
    rules: Rules,
    which: best::List,
    ids: Vec<GameId>,
    heading: String,
    list: List,
    sum: Vec<Line>,
}

impl Best {
    fn fill(&mut self, lang: Lang) {
        let games = self.which.games(&self.entries, self.rules);
        let mut rows = report::best::table(&games, lang);
        self.heading = rows.remove(0);
        self.list = List::new(rows);
        self.ids = games.iter().map(|entry| entry.id).collect();
        let sum = report::best::sum(self.which, self.rules, &self.entries, lang);
        self.sum = sum.into_iter().map(|row| Tone::Plain.line(row)).collect();
        self.sum.last_mut().into_iter().for_each(|total| total.tone = Tone::Heading);
    }

    fn choices(&self, lang: Lang) -> Vec<Choice> {
        let best::List { measure, flags, any_bbbv } = self.which;
        let limit = records::bbbv_limit(self.rules.spec, any_bbbv, lang);
        let all = [
            ('s', records::order(Some(measure), lang), measure != Measure::Time),
            ('f', records::flags(flags, lang), flags != Flags::Any),
        ];
        let all = all.into_iter().chain(limit.map(|label| ('m', label, any_bbbv)));
        all.map(|(key, label, is_changed)| Choice { key, label, is_changed }).collect()
    }
}

/// The rules as a heading, with arrows if there are others. Returns the room below.
pub fn draw_rules(canvas: &mut Canvas, area: Rect, rules: Rules, all: &[Rules]) -> Rect {
    let name = canvas.centred(area, &names::rules(rules, canvas.lang), style::KEY);
    if let Some(index) = all.iter().position(|&other| other == rules).filter(|_| all.len() > 1) {
        let next = format!("  {}/{} > ", index + 1, all.len());
        let arrows = [
            (name.x.saturating_sub(4), " <  ", KeyCode::Left),
            (name.right(), &next, KeyCode::Right),
        ];
        for (x, text, code) in arrows {
            canvas.button(x, area.y, text, style::FAINT, canvas::Hit::Key(code));
        }
    }
    below(area, 2)
}

/// The rules that a key turns to, if it is one that does.
pub fn turn_rules(code: KeyCode, rules: Rules, all: &[Rules]) -> Option<Rules> {
    match code {
        KeyCode::Right | KeyCode::Tab | KeyCode::Char('l') => Some(step(all, &rules, 'l')),
        KeyCode::Left | KeyCode::BackTab | KeyCode::Char('h') => Some(step(all, &rules, 'L')),
        _ => None,
    }
}

pub fn rules_keys(all: &[Rules], lang: Lang) -> Vec<KeyHint> {
    let keys =
        [KeyHint(KeyCode::Left, String::new()), KeyHint(KeyCode::Right, t!(lang, "column-board"))];
    if all.len() > 1 { keys.into() } else { Vec::new() }
}

impl Screen for Best {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Millis) {
        let lang = canvas.lang;
        let review = KeyHint(KeyCode::Enter, t!(lang, "key-review"));
        let mut keys = Vec::from_iter((!self.ids.is_empty()).then_some(review));
        keys.extend(rules_keys(&self.all_rules, lang));
        keys.extend([key('i', t!(lang, "stats-title")), key('b', t!(lang, "key-history"))]);
        let body = reader::frame(canvas, &t!(lang, "best-title"), keys);
        let body = below(body, body.height.saturating_sub(2 * TABLE_ROWS) / 3);
        let body = draw_rules(canvas, body, self.rules, &self.all_rules);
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

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        let code = if let Gesture::Key(code) = gesture { code } else { KeyCode::Null };
        let which = &mut self.which;
        match code {
            KeyCode::Esc | KeyCode::Char('t') => return Some(Action::Close),
            KeyCode::Char('b') => return Some(Action::Replace(history::screen(shared))),
            KeyCode::Char('i') => {
                let statistics = StatisticsScreen::new(shared).showing(self.rules, shared);
                return Some(Action::Replace(Box::new(statistics)));
            }
            KeyCode::Char(key @ ('s' | 'S')) => {
                which.measure = step(Measure::ALL, &which.measure, key)
            }
            KeyCode::Char(key @ ('f' | 'F')) => which.flags = step(Flags::ALL, &which.flags, key),
            KeyCode::Char('m') => which.any_bbbv = !which.any_bbbv,
            KeyCode::Char(digit @ '0'..='9') => {
                let place = "1234567890".find(digit)?;
                return history::review(*self.ids.get(place)?, shared, now);
            }
            _ => match turn_rules(code, self.rules, &self.all_rules) {
                Some(rules) => self.rules = rules,
                None => return history::review(self.ids[self.list.handle(gesture)?], shared, now),
            },
        }
        self.fill(shared.lang());
        None
    }
}
