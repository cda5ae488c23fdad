//! A won game as a list of clicks, from which the coach works out where its time went.

use saolei_core::{Cell, Input, Move, Replay};
use saolei_solver::hint::Technique;
use serde::{Deserialize, Serialize};

use crate::jobs::review::set_up_events;
use crate::speed::{self, CountedPlay, Waste, WasteKind};

/// One click after the first that opened a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Click {
    /// Since the click before.
    pub time_ms: u32,
    /// Fitts's index of difficulty, log2(1 + cells from the click before), in sixteenths.
    sixteenths: u8,
    /// The third of the board's 3BV that was being solved: 0, 1 or 2.
    pub third: u8,
    pub waste: Option<WasteKind>,
    /// How many clicks a review blames on this one. A missed chord's first click stands for the rest.
    pub blamed: u8,
    /// The place in [`Technique::ALL`] of what the next opened cell took.
    technique: u8,
}

impl Click {
    pub fn bits(self) -> f64 {
        f64::from(self.sixteenths) / 16.0
    }

    pub fn technique(self) -> Technique {
        Technique::ALL.get(usize::from(self.technique)).copied().unwrap_or(Technique::Basic)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    /// As a review counts them.
    pub wasted_clicks: u32,
    /// The clicks in postcard's encoding. Most of the analyses that are read need none of them.
    packed: Vec<u8>,
}

impl Timing {
    /// `used` has the technique of each event that opened cells, in order.
    pub(super) fn of(replay: &Replay, used: &[(usize, Technique)]) -> Self {
        let (mut clicks, wasted) = (clicks(replay, used), speed::wasted_clicks(replay));
        wasted.iter().for_each(|waste| blame(waste, &mut clicks));
        let clicks: Vec<Click> = clicks.into_iter().map(|made| made.click).collect();
        let packed = postcard::to_allocvec(&clicks).unwrap_or_default();
        Self { wasted_clicks: wasted.iter().map(|waste| waste.clicks).sum(), packed }
    }

    /// Their times add up to the game's.
    pub fn clicks(&self) -> Vec<Click> {
        postcard::from_bytes(&self.packed).unwrap_or_default()
    }
}

struct Made {
    event: usize,
    opened: Option<Cell>,
    click: Click,
}

fn clicks(replay: &Replay, used: &[(usize, Technique)]) -> Vec<Made> {
    let (mut counted, set_up) = (CountedPlay::new(&replay.layout), set_up_events(&replay.events));
    let mut clicks: Vec<Made> = Vec::new();
    // The time and the cell of the latest click, and of the one before it.
    let (mut last, mut before_last) = ((0, None), (0, None));
    for (event, &input) in replay.events.iter().enumerate() {
        let (before, has_begun) = (counted.play().clicks(), counted.play().started_ms().is_some());
        let third = (3 * counted.bbbv().solved() / counted.bbbv().total().max(1)).min(2) as u8;
        let made = counted.feed(input).filter(|_| !matches!(input.input, Input::AutoFlag(_)));
        let (play, after) = (counted.play(), counted.play().clicks());
        if after == before && made.is_none() {
            continue;
        }
        // A right press that turns out to be half of a chord was no click.
        if after.right < before.right && clicks.pop().is_some() {
            last = before_last;
        }
        let now: (u64, Option<Cell>) = (play.time_ms(), play.pointer().or(last.1));
        before_last = std::mem::replace(&mut last, now);
        if !has_begun || event < set_up {
            continue;
        }
        let apart = |(from, to): (Cell, Cell)| {
            f64::hypot(from.row.abs_diff(to.row).into(), from.column.abs_diff(to.column).into())
        };
        let cells = before_last.1.zip(now.1).map_or(0.0, apart);
        let next = used.get(used.partition_point(|&(opening, _)| opening < event));
        let click = Click {
            time_ms: u32::try_from(now.0 - before_last.0).unwrap_or(u32::MAX),
            sixteenths: (16.0 * (1.0 + cells).log2()).round() as u8,
            third,
            waste: None,
            blamed: 0,
            technique: next.map_or(0, |next| Technique::ALL.partition_point(|&it| it < next.1))
                as u8,
        };
        let opened = if let Some(Move::Open(cell)) = made { Some(cell) } else { None };
        clicks.push(Made { event, opened, click });
    }
    clicks
}

fn blame(waste: &Waste, clicks: &mut [Made]) {
    let from = clicks.partition_point(|made| made.event < waste.event);
    let is_blamed = |made: &&mut Made| {
        made.event == waste.event || made.opened.is_some_and(|cell| waste.opened.contains(&cell))
    };
    for made in clicks[from..].iter_mut().filter(is_blamed).take(waste.clicks as usize) {
        made.click.waste = Some(waste.kind);
        made.click.blamed = if made.event == waste.event { waste.clicks as u8 } else { 0 };
    }
}
