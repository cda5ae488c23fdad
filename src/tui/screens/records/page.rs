//! What the pages of the records have in common.

use saolei_app::jobs::{JobId, Reply};
use saolei_records::GameId;

use super::categories::Shown;
use crate::tui::canvas::Canvas;
use crate::tui::screens::Gesture;
use crate::tui::shared::Shared;

/// A page. Those that show one category at a time open on the given one, or else the latest played.
#[derive(Clone, Copy)]
pub enum Place {
    History,
    Best(Option<Shown>),
    Statistics(Option<Shown>),
    Deleted,
}

/// What a page asks for.
pub enum Step {
    Close,
    Turn(Place),
    Review(GameId),
    Fail(anyhow::Error),
}

/// The methods are those of a [`Screen`](crate::tui::screens::Screen).
pub trait Page {
    fn draw(&mut self, canvas: &mut Canvas);

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared) -> Option<Step>;

    fn awaits(&self, _id: JobId) -> bool {
        false
    }

    fn job_done(&mut self, _reply: Reply, _shared: &mut Shared) {}

    fn close(&mut self, _shared: &mut Shared) {}
}
