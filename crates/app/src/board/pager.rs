//! Turning the pages of an explanation.

use crate::text::explain::HintPage;

/// The pages of a hint or a proof, and which of them is on show.
#[derive(Clone, Debug, Default)]
pub struct Pager {
    pages: Vec<HintPage>,
    /// Counted from 1; 0 while none is on show.
    number: usize,
}

impl Pager {
    /// No page is on show until the first [`Pager::forward`].
    pub(crate) fn new(pages: Vec<HintPage>) -> Self {
        Self { pages, number: 0 }
    }

    /// Goes on a page. The last one stays, since it holds the answer.
    pub(crate) fn forward(&mut self) {
        self.number = (self.number + 1).min(self.pages.len());
    }

    pub(crate) fn back(&mut self) {
        self.number = self.number.saturating_sub(1);
    }

    pub(crate) fn close(&mut self) {
        self.number = 0;
    }

    pub fn page(&self) -> Option<&HintPage> {
        self.pages.get(self.number.checked_sub(1)?)
    }

    /// All of them, for a front end that prints them at once.
    pub fn pages(&self) -> &[HintPage] {
        &self.pages
    }

    /// The number of the page on show, from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.number, self.pages.len())
    }

    pub fn has_more(&self) -> bool {
        self.number < self.pages.len()
    }
}
