//! The fewest-clicks drill: a region while the player clears it, and then its best line.

use saolei_core::{Cell, Mark, Move, Tile, View};
use saolei_records::ClickCount;
use serde::{Deserialize, Serialize};

use super::view::Mood;
use crate::jobs::puzzle::Clearing;
use crate::text::explain::{HintPage, Sign};
use crate::text::{Lang, names, t};

/// Why a click did nothing. It is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Refusal {
    NotMarked,
    FlagsDoNotMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    Playing(Option<Refusal>),
    Cleared,
    GivenUp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClearingTask {
    pub clearing: Clearing,
    pub position: View,
    pub clicks: u16,
    /// The best line has been seen, so this try is not stored.
    pub is_retry: bool,
    phase: Phase,
}

impl ClearingTask {
    pub fn new(clearing: Clearing, is_retry: bool) -> Self {
        Self {
            position: clearing.position.clone(),
            clearing,
            clicks: 0,
            is_retry,
            phase: Phase::Playing(None),
        }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Playing(_))
    }

    /// `None` unless the region was cleared.
    pub fn count(&self) -> Option<ClickCount> {
        let best = self.clearing.line.len() as u16;
        (self.phase == Phase::Cleared).then_some(ClickCount { made: self.clicks, best })
    }

    pub fn give_up(&mut self) {
        self.phase = Phase::GivenUp;
    }

    /// A tap opens a closed cell, and chords a number.
    pub fn tap(&mut self, cell: Cell) {
        match self.position.tile(cell).filter(|_| self.clearing.region.contains(cell)) {
            Some(Tile::Open(_)) => self.click(Move::Chord(cell)),
            Some(Tile::BLANK) => self.click(Move::Open(cell)),
            _ => {}
        }
    }

    pub fn click(&mut self, action: Move) {
        let refusal = self.apply(action).err();
        self.clicks = self.clicks.saturating_add(refusal.is_none().into());
        self.phase = if self.closed_targets().next().is_none() {
            Phase::Cleared
        } else {
            Phase::Playing(refusal.flatten())
        };
    }

    /// Fails without a refusal if there was nothing to open.
    fn apply(&mut self, action: Move) -> Result<(), Option<Refusal>> {
        if let Move::Mark(cell, mark) = action {
            self.position.set(cell, Tile::Closed(mark));
            return Ok(());
        }
        let cells = self.position.targets(action);
        if cells.is_empty() {
            let is_near = self.closed_targets().any(|target| target.distance(action.cell()) == 1);
            return Err(is_near.then_some(Refusal::FlagsDoNotMatch));
        }
        let target =
            |cell: &Cell| self.clearing.targets.iter().copied().find(|target| target.0 == *cell);
        let opened: Vec<_> =
            cells.iter().map(target).collect::<Option<_>>().ok_or(Some(Refusal::NotMarked))?;
        opened.into_iter().for_each(|(cell, number)| self.position.set(cell, Tile::Open(number)));
        Ok(())
    }

    fn closed_targets(&self) -> impl Iterator<Item = Cell> {
        let cells = self.clearing.targets.iter().map(|&(cell, _)| cell);
        cells.filter(|&cell| !self.position.tile(cell).is_some_and(Tile::is_open))
    }

    /// Sets the board as it is before the best line's click of this index.
    pub fn show_line_to(&mut self, index: usize) {
        self.position = self.clearing.position.clone();
        for action in self.clearing.line.clone().into_iter().take(index) {
            // The line is made of moves that apply.
            let _ = self.apply(action);
        }
    }

    /// The task or, once it is over, a page for each click of the best line and one for its end.
    pub fn pages(&self, lang: Lang) -> Vec<HintPage> {
        if self.is_asking() {
            let (safe, best) = (Vec::from_iter(self.closed_targets()), self.clearing.line.len());
            let text = t!(
                lang,
                "clicks-task-cells",
                cells = names::cells(safe.iter().copied(), lang),
                best = best
            );
            let brief = Some(t!(lang, "clicks-task", best = best));
            return vec![HintPage { brief, safe, ..HintPage::saying(text) }];
        }
        let mut shown = self.clone();
        let page = |(index, &action): (usize, &Move)| {
            shown.show_line_to(index);
            let cell = action.cell();
            let (kind, sign) = match (action, shown.position.tile(cell)) {
                (Move::Chord(_), Some(Tile::Open(number))) => ("chord", Sign::Round(number)),
                (Move::Mark(_, Mark::Flag), _) => ("flag", Sign::Focus),
                _ => ("open", Sign::Focus),
            };
            let write = |cell: String| {
                t!(lang, "clicks-line-move", number = index + 1, kind = kind, cell = cell)
            };
            HintPage {
                safe: shown.closed_targets().collect(),
                ..HintPage::about(cell, sign, write)
            }
        };
        let (best, proved) =
            (self.clearing.line.len(), if self.clearing.is_proved { "yes" } else { "no" });
        let end = HintPage::saying(t!(lang, "clicks-line-end", best = best, proved = proved));
        self.clearing.line.iter().enumerate().map(page).chain([end]).collect()
    }

    pub fn headline(&self, lang: Lang) -> (String, Mood) {
        let (clicks, best) = (usize::from(self.clicks), self.clearing.line.len());
        let proved = if self.clearing.is_proved { "yes" } else { "no" };
        match self.phase {
            Phase::Playing(None) => (String::new(), Mood::Plain),
            Phase::Playing(Some(Refusal::NotMarked)) => {
                (t!(lang, "clicks-not-marked"), Mood::Wrong)
            }
            Phase::Playing(Some(Refusal::FlagsDoNotMatch)) => {
                (t!(lang, "clicks-flag-first"), Mood::Wrong)
            }
            Phase::Cleared if clicks < best => {
                (t!(lang, "clicks-beaten", clicks = clicks, best = best), Mood::Right)
            }
            Phase::Cleared if clicks == best => {
                (t!(lang, "clicks-equal", clicks = clicks, proved = proved), Mood::Right)
            }
            Phase::Cleared => (
                t!(lang, "clicks-more", clicks = clicks, best = best, proved = proved),
                Mood::Plain,
            ),
            Phase::GivenUp => (t!(lang, "clicks-best", best = best, proved = proved), Mood::Plain),
        }
    }
}
