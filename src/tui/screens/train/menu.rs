//! The trainer's menus.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::board::Content;
use saolei_app::text::t;
use saolei_app::train::{self, Activity, Choice, MenuItem, Technique};

use super::coach::CoachScreen;
use super::progress::ProgressScreen;
use super::puzzle::PuzzleScreen;
use crate::store::Store;
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::screens::list::List;
use crate::tui::screens::{Action, Gesture, Screen, reader};
use crate::tui::shared::Shared;
use crate::tui::theme::{self, Look};
use crate::{context, report};

/// Room for the chosen pattern beside the list.
const PICTURE_COLUMNS: u16 = 24;

pub struct TrainMenu {
    /// The choice that led here; `None` for the main menu.
    chosen: Option<Choice>,
    items: Vec<MenuItem>,
    list: List,
    /// Another screen has been over this one, so the progress may have changed.
    is_stale: bool,
}

/// The screen on which an activity begins.
pub fn start(activity: Activity, shared: &mut Shared, now: Millis) -> Box<dyn Screen> {
    match activity {
        Activity::Mistakes => Box::new(CoachScreen::before_mistakes(shared)),
        _ => Box::new(PuzzleScreen::new(activity, Vec::new(), shared, now)),
    }
}

impl TrainMenu {
    pub fn new(chosen: Option<Choice>, shared: &Shared) -> Self {
        let mut menu =
            Self { chosen, items: Vec::new(), list: List::new(Vec::new()), is_stale: true };
        menu.load(shared);
        menu
    }

    /// For a menu that begins under another screen.
    pub fn covered(self) -> Self {
        Self { is_stale: true, ..self }
    }

    fn load(&mut self, shared: &Shared) {
        let (attempts, lang) =
            (shared.context.query(Store::attempts).unwrap_or_default(), shared.lang());
        self.items = match self.chosen {
            Some(Choice::Lessons) => train::lesson_menu(&attempts, lang),
            Some(_) => train::technique_menu(&attempts, lang),
            None => train::main_menu(&attempts, context::today(), lang),
        };
        let rows: Vec<_> =
            self.items.iter().map(|item| [item.label.clone(), item.detail.clone()]).collect();
        self.list.set_rows(report::table(&rows));
        if let (Some(Choice::Lessons), Some(next)) = (self.chosen, train::next_lesson(&attempts)) {
            self.list.select(Technique::ALL.partition_point(|&lesson| lesson < next));
        }
        self.is_stale = false;
    }
}

impl Screen for TrainMenu {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, _: Millis) {
        if self.is_stale {
            self.load(shared);
        }
        let lang = canvas.lang;
        let title = match self.chosen {
            Some(Choice::Lessons) => t!(lang, "train-lessons"),
            Some(_) => t!(lang, "train-techniques"),
            None => t!(lang, "train-title"),
        };
        let body =
            reader::frame(canvas, &title, vec![KeyHint(KeyCode::Enter, t!(lang, "key-choose"))]);
        let area = reader::settled(body, self.items.len());
        let picture = self.items.get(self.list.selected()).map_or(&[][..], |item| &item.picture);
        let width = if picture.is_empty() || area.width < 2 * PICTURE_COLUMNS {
            0
        } else {
            PICTURE_COLUMNS
        };
        self.list.draw(canvas, Rect { width: area.width - width, ..area });
        for (y, row) in (area.y..area.bottom()).zip(picture).filter(|_| width > 0) {
            for (x, symbol) in (area.right() - width + 2..).step_by(3).zip(row.chars()) {
                let closed = if symbol == 'F' { Content::Flag } else { Content::Closed };
                let content =
                    symbol.to_digit(9).map_or(closed, |number| Content::Number(number as u8));
                let look = Look { is_odd: (x + y) % 2 == 1, ..Look::plain(content) };
                theme::paint_cell(canvas, Rect::new(x, y, 3, 1), look);
            }
        }
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        if matches!(gesture, Gesture::Key(KeyCode::Esc)) {
            return Some(Action::Close);
        }
        let choice = self.items[self.list.handle(gesture)?].choice;
        self.is_stale = true;
        match choice {
            Choice::Start(activity) => Some(Action::Open(start(activity, shared, now))),
            Choice::Coach => Action::open(CoachScreen::new(shared)),
            Choice::Progress => Action::open(ProgressScreen::new(shared)),
            Choice::Lessons | Choice::Techniques => Action::open(Self::new(Some(choice), shared)),
        }
    }
}
