//! Automatic flags.

use saolei_core::{Cell, Input, Tile};

use super::session::Session;
use crate::Millis;
use crate::board::has_only_mines_left;

/// Flags the mines that a number on or beside one of `cells` proves by itself.
pub(super) fn place_around(cells: &[Cell], session: &mut Session, now: Millis) {
    session.mark_helped();
    let size = session.view().size();
    for number in cells.iter().flat_map(|&cell| size.block(cell)) {
        if has_only_mines_left(session.view(), number) {
            for near in size.neighbours(number) {
                if session.view().tile(near).is_some_and(Tile::can_open) {
                    session.configure(Input::AutoFlag(near), now);
                }
            }
        }
    }
}
