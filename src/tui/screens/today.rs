//! The daily boards and puzzle of today or an earlier day, with the streak and a calendar.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::setup::Setup;
use saolei_app::text::t;
use saolei_app::today::{self, Item};
use saolei_app::train::Activity;
use saolei_records::days::Days;
use saolei_records::{Daily, Record};

use super::choices::below;
use super::list::List;
use super::share::ShareScreen;
use super::viewer::Viewer;
use super::{Action, Gesture, Screen, Shared, reader, train};
use crate::context;
use crate::report::{self, Tone};
use crate::store::Store;
use crate::tui::canvas::{self, Canvas, KeyHint, key};

/// It opens this screen from the game, unless the player has given it another action.
pub const TODAY_KEY: char = 'D';
/// The heading, the list, the calendar and the note, with the gaps between them.
const ROWS: usize = 20;

pub struct TodayScreen {
    /// `None` while another screen may be changing the records.
    days: Option<Days>,
    date: Daily,
    items: Vec<Item>,
    list: List,
}

impl TodayScreen {
    pub fn new(shared: &Shared) -> Self {
        let mut screen = Self {
            days: None,
            date: context::today(),
            items: Vec::new(),
            list: List::new(Vec::new()),
        };
        screen.refresh(shared);
        screen
    }

    fn refresh(&mut self, shared: &Shared) {
        let days =
            self.days.get_or_insert_with(|| shared.context.query(Store::days).unwrap_or_default());
        self.items = today::items(days, self.date, shared.lang());
        self.list.set_rows(report::today::rows(&self.items));
    }

    fn record(&self, shared: &Shared) -> Option<Record> {
        let id = self.items[self.list.selected()].game.as_ref()?;
        shared.context.query(|store| store.record(id)).ok()?
    }
}

impl Screen for TodayScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, _: Millis) {
        self.refresh(shared);
        let (Some(days), lang, now) = (&self.days, canvas.lang, context::today()) else { return };
        let mut keys = vec![KeyHint(KeyCode::Enter, t!(lang, "today-play"))];
        if self.items[self.list.selected()].game.is_some() {
            keys.extend([key('c', t!(lang, "share")), key('v', t!(lang, "key-review"))]);
        }
        keys.push(key('h', t!(lang, "today-earlier")));
        keys.extend((self.date < now).then(|| key('l', t!(lang, "today-later"))));
        let body = reader::settled(reader::frame(canvas, &t!(lang, "today-title"), keys), ROWS);

        let [streak, advice] = today::streak(days, now, lang);
        let heading =
            [Tone::Heading.line(format!("{}   {streak}", self.date)), Tone::Plain.line(advice)];
        let heading = canvas::wrap_lines(&heading, body.width);
        reader::draw_lines(canvas, body, &heading);
        let (body, rows) = (below(body, heading.len() as u16 + 1), self.items.len() as u16);
        self.list.draw(canvas, Rect { height: rows.min(body.height), ..body });
        let mut lines = report::today::calendar(days, self.date, lang);
        lines.push(report::blank());
        lines.extend(canvas::wrap_lines(
            &[Tone::Faint.line(today::note(self.date, now, lang))],
            body.width,
        ));
        reader::draw_lines(canvas, below(body, rows + 1), &lines);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        use KeyCode::{Char, Esc, Left, PageDown, PageUp, Right};
        let days_on = match gesture {
            Gesture::Key(Esc | Char(TODAY_KEY)) => return Some(Action::Close),
            Gesture::Key(Char('c')) => {
                return Action::open(ShareScreen::new(self.record(shared)?, None, shared));
            }
            Gesture::Key(Char('v')) => {
                return Action::open(Viewer::over_game(self.record(shared)?, shared, now));
            }
            Gesture::Key(Left | Char('h')) => -1,
            Gesture::Key(Right | Char('l')) => 1,
            Gesture::Key(PageUp) => -7,
            Gesture::Key(PageDown) => 7,
            _ => {
                let level = self.items[self.list.handle(gesture)?].level;
                self.days = None;
                return Some(match level {
                    Some(level) => Action::NewGame(Setup::daily(level, self.date)),
                    None => Action::Open(train::start(Activity::Daily(self.date), shared, now)),
                });
            }
        };
        self.date = self.date.plus_days(days_on)?.min(context::today());
        self.refresh(shared);
        None
    }
}
