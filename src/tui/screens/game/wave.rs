//! The brief wave of colour that follows a flood, a loss or a win. The characters are final from the
//! first frame, so it hides nothing and holds nothing up.

use saolei_app::Millis;
use saolei_app::board::{BoardView, Content};
use saolei_app::play::{Cue, CueKind};
use saolei_core::Cell;

use crate::tui::canvas::Canvas;
use crate::tui::stage::Viewport;
use crate::tui::theme::{self, Tint};

const FRAME_MS: Millis = 33;
/// Fewer cells are no flood, and more would take too long to go through for each frame.
const FLOOD_CELLS: std::ops::RangeInclusive<usize> = 9..=20_000;

#[derive(Clone, Copy)]
pub struct Wave {
    cue: Cue,
    began: Millis,
    length_ms: Millis,
}

impl Wave {
    pub fn after(cue: Cue, now: Millis) -> Option<Self> {
        let length_ms = match cue.kind {
            CueKind::Open | CueKind::Chord if FLOOD_CELLS.contains(&cue.opened) => 200,
            CueKind::Loss | CueKind::Win => 600,
            _ => return None,
        };
        Some(Self { cue, began: now, length_ms })
    }

    pub fn next_tick(self, now: Millis) -> Option<Millis> {
        (now < self.began + self.length_ms).then_some(FRAME_MS)
    }

    pub fn draw(self, canvas: &mut Canvas, viewport: &Viewport, board: &BoardView, now: Millis) {
        if self.next_tick(now).is_none() {
            return;
        }
        let (rows, columns) = (viewport.rows(), viewport.columns());
        let cells: Vec<Cell> = match self.cue.kind {
            CueKind::Loss | CueKind::Win => rows
                .flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)))
                .collect(),
            _ => {
                let is_in_sight =
                    |cell: &Cell| rows.contains(&cell.row) && columns.contains(&cell.column);
                board.play.game().last_opened().iter().copied().filter(is_in_sight).collect()
            }
        };
        let from = self.cue.cell;
        let distance = |cell: Cell| {
            f64::from(cell.row.abs_diff(from.row)).hypot(cell.column.abs_diff(from.column).into())
        };
        let reach = cells.iter().map(|&cell| distance(cell)).fold(0.0, f64::max) + 2.0;
        let front = 1.0 + reach * now.saturating_sub(self.began) as f64 / self.length_ms as f64;
        for cell in cells {
            let tint = match (self.cue.kind, front - distance(cell)) {
                (CueKind::Loss, _) if board.content(cell) != Content::Mine => continue,
                (CueKind::Loss, 0.0..1.5) => Tint::Blast,
                (CueKind::Loss, 1.5..3.0) => Tint::Embers,
                (CueKind::Win, 0.0..2.0) => Tint::Cheer,
                (CueKind::Open | CueKind::Chord, ..0.0) => Tint::Covered,
                _ => continue,
            };
            theme::tint_cell(canvas, viewport.place(cell), tint);
        }
    }
}
