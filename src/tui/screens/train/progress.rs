//! The training's charts, one at a time, and then the strengths by technique.

use crossterm::event::KeyCode;
use saolei_app::Millis;
use saolei_app::text::statistics::Trend;
use saolei_app::text::t;
use saolei_app::train;

use crate::report;
use crate::store::Store;
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::screens::reader::{self, Reader};
use crate::tui::screens::{Action, Gesture, Screen, trend};
use crate::tui::shared::Shared;

pub struct ProgressScreen {
    trends: Vec<Trend>,
    strengths: Reader,
    /// An index of `trends`, or one past them for the strengths.
    page: usize,
}

impl ProgressScreen {
    pub fn new(shared: &Shared) -> Self {
        let (attempts, lang) =
            (shared.context.query(Store::attempts).unwrap_or_default(), shared.lang());
        let trends = train::trends(&attempts, lang);
        let mut strengths =
            Reader::new(t!(lang, "train-progress"), report::coach::strengths(&attempts, lang));
        if !trends.is_empty() {
            strengths = strengths.with_key(KeyHint(KeyCode::Tab, t!(lang, "key-next-chart")));
        }
        Self { trends, strengths, page: 0 }
    }
}

impl Screen for ProgressScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        let Some(shown) = self.trends.get(self.page) else {
            return self.strengths.draw(canvas, shared, now);
        };
        let keys = vec![KeyHint(KeyCode::Tab, t!(canvas.lang, "key-next-chart"))];
        let body = reader::frame(canvas, &t!(canvas.lang, "train-progress"), keys);
        trend::draw(canvas, body, shown);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        if !matches!(gesture, Gesture::Key(KeyCode::Tab)) {
            return self.strengths.handle(gesture, shared, now);
        }
        self.page = (self.page + 1) % (self.trends.len() + 1);
        None
    }
}
