//! A game on a known layout, with the counts that [`Play`] does not keep.

use saolei_core::{BbbvCounter, Event, Game, Input, Layout, Mark, Move, Play, Point, Status};

use super::{Counters, Scores};

#[derive(Clone, Debug)]
pub struct CountedPlay {
    play: Play,
    bbbv: BbbvCounter,
    /// The mines that the player has yet to flag for the first time, in reading order.
    unflagged: Vec<bool>,
    effective_clicks: u32,
    path: f64,
    is_by_mouse: bool,
    /// Where the pointer was last on the board, once the clock runs.
    pointer: Option<Point>,
}

impl CountedPlay {
    pub fn new(layout: &Layout) -> Self {
        Self {
            play: Play::new(Game::new(layout.clone())),
            bbbv: BbbvCounter::new(layout),
            unflagged: layout.bitmap().to_vec(),
            effective_clicks: 0,
            path: 0.0,
            is_by_mouse: false,
            pointer: None,
        }
    }

    pub fn after(layout: &Layout, events: &[Event]) -> Self {
        let mut counted = Self::new(layout);
        events.iter().for_each(|&event| _ = counted.feed(event));
        counted
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn bbbv(&self) -> &BbbvCounter {
        &self.bbbv
    }

    /// As [`Play::feed`].
    pub fn feed(&mut self, event: Event) -> Option<Move> {
        if self.play.game().status().is_over() {
            return None;
        }
        let made = self.play.feed(event);
        self.is_by_mouse |= matches!(event.input, Input::Release(..));
        let (game, size) = (self.play.game(), self.play.game().view().size());
        if let Some(action) = made.filter(|_| !matches!(event.input, Input::AutoFlag(_))) {
            self.bbbv.open(game.last_opened());
            self.effective_clicks += u32::from(match action {
                Move::Mark(cell, Mark::Flag) => {
                    std::mem::take(&mut self.unflagged[size.index(cell)])
                }
                Move::Mark(..) => false,
                Move::Open(_) => !game.last_opened().is_empty(),
                Move::Chord(_) => true,
            });
        }
        if game.status() != Status::Ready {
            self.travel(event.input.point().filter(|point| point.cell(size).is_some()));
        } else if let Some(layout) = game.layout()
            && self.effective_clicks > self.play.clicks().total()
        {
            // The early flags are all gone, and their clicks have been forgotten.
            (self.effective_clicks, self.unflagged) = (0, layout.bitmap().to_vec());
        }
        made
    }

    fn travel(&mut self, to: Option<Point>) {
        let Some(to) = to else { return };
        if let Some(from) = self.pointer.replace(to) {
            let [across, down] = [to.x - from.x, to.y - from.y].map(f64::from);
            self.path += (across * across + down * down).sqrt();
        }
    }

    /// `time_ms` may be later than the last event.
    pub fn counters(&self, time_ms: u64) -> Counters {
        let (solved, bbbv) = (self.bbbv.solved(), Some(self.bbbv.total()));
        Counters { time_ms, solved, bbbv, clicks: self.play.clicks().total() }
    }

    pub fn scores(&self) -> Scores {
        let spec = self.play.game().view().spec();
        Scores::new(
            spec,
            self.counters(self.play.time_ms()),
            self.effective_clicks,
            self.path,
            self.is_by_mouse,
        )
    }
}
