//! The pages of a hint or a proof, turned one key press at a time.

use crate::explain::Page;
use crate::report::{Line, Tone};

#[derive(Default)]
pub struct Lesson {
    pages: Vec<Page>,
    /// How many pages have been turned to; 0 while the lesson is closed.
    turned: usize,
}

impl Lesson {
    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, turned: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// Goes on a page. The last one stays, since it holds the answer.
    pub fn forward(&mut self) {
        self.turned = (self.turned + 1).min(self.pages.len());
    }

    pub fn back(&mut self) {
        self.turned = self.turned.saturating_sub(1);
    }

    pub fn close(&mut self) {
        self.turned = 0;
    }

    pub fn page(&self) -> Option<&Page> {
        self.pages.get(self.turned.checked_sub(1)?)
    }

    pub fn has_more(&self) -> bool {
        self.turned < self.pages.len()
    }

    pub fn line(&self) -> Option<Line> {
        let text = &self.page()?.text;
        Some(Tone::Plain.line(match self.pages.len() {
            1 => text.clone(),
            pages => format!("[{}/{pages}] {text}", self.turned),
        }))
    }
}

impl Page {
    /// The cell that must be in sight for the page to make sense.
    pub fn subject(&self) -> Option<saolei_core::Cell> {
        self.guess.or([&self.safe, &self.clues, &self.mines].into_iter().flatten().next().copied())
    }
}
