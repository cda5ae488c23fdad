//! Which cells of a frame to send, and in what order.
//!
//! `■ ① ▀` are one column wide in some terminals and two in others, and asking would cost a round
//! trip that not all answer. So the same bytes are made to suit both.

use crossterm::cursor::MoveToColumn;
use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

use super::style::{GRAPHIC, STAND_IN};

/// The columns after a stand-in that hold its picture.
const PICTURE: usize = 3;

/// Moves the cursor one column on where graphics are wide, and leaves it in place elsewhere.
const STEP_IF_WIDE: &str = "▀\x08";

/// The most columns that the cell takes in any terminal.
fn columns(cell: &Cell) -> usize {
    let is_narrow = cell.symbol().is_ascii() || cell.modifier.intersects(GRAPHIC | STAND_IN);
    if is_narrow { 1 } else { cell.symbol().width_cjk().max(1) }
}

/// The cells to send, each with its column and row.
pub fn updates(shown: &Buffer, next: &Buffer) -> Vec<(u16, u16, Cell)> {
    let mut updates = Vec::new();
    let width = usize::from(next.area.width).max(1);
    for (y, (old, new)) in (0..).zip(shown.content.chunks(width).zip(next.content.chunks(width))) {
        if old != new {
            update_row(old, new, |x, cell| updates.push((x as u16, y, cell)));
        }
    }
    updates
}

/// Text gives an ambiguous glyph two columns. Its blank second column is sent first, so that a wide
/// glyph covers it, and the next cell is then placed absolutely. A graphic has only one column, and
/// the cell after it is always sent again: where the glyph is wide, that erases it.
fn update_row(old: &[Cell], new: &[Cell], mut send: impl FnMut(usize, Cell)) {
    let is_stand_in = |cell: &Cell| cell.modifier.contains(STAND_IN);
    let mut stand_ins = Vec::new();
    // The cells before `spoilt` are sent even if they are unchanged.
    let (mut x, mut spoilt) = (0, 0);
    while x < new.len() {
        let (end, picture) = (new.len().min(x + columns(&new[x])), new.len().min(x + 1 + PICTURE));
        let has_picture = is_stand_in(&old[x]) || is_stand_in(&new[x]);
        if has_picture && (x < spoilt || old[x..picture] != new[x..picture]) {
            spoilt = spoilt.max(picture);
            stand_ins.extend((is_stand_in(&new[x]) && picture == x + 1 + PICTURE).then_some(x));
        }
        if x < spoilt || old[x..end] != new[x..end] {
            let (cell, is_graphic) = (&new[x], new[x].modifier.contains(GRAPHIC));
            if is_graphic {
                let (symbol, on) = (cell.symbol(), MoveToColumn(end as u16));
                // An erased glyph takes the background of what erases it.
                let keeps_colour = new.get(end).is_none_or(|next| next.bg == cell.bg);
                let erase = if keeps_colour { String::new() } else { format!(" {on}") };
                send(x, unmarked(cell, &format!("{symbol}{on}{erase}")));
            } else if is_stand_in(cell) {
                send(x, unmarked(cell, " "));
            } else {
                if end - x > cell.symbol().width() {
                    send(x + 1, new[x + 1].clone());
                }
                send(x, cell.clone());
            }
            // Writing over half of a wide glyph blanks its other half.
            if is_graphic || columns(&old[end - 1]) > 1 {
                spoilt = spoilt.max(end + 1);
            }
        }
        x = end;
    }
    for x in stand_ins {
        // Where graphics are narrow, all of this stays in one column and ends as a blank.
        let (back, symbol) = (MoveToColumn(x as u16), new[x].symbol());
        let (to_end, to_middle) = (STEP_IF_WIDE.repeat(PICTURE), STEP_IF_WIDE.repeat(PICTURE - 1));
        send(x, unmarked(&new[x], &format!("{to_end} {back}{to_middle}{symbol}{back} ")));
    }
}

fn unmarked(cell: &Cell, symbol: &str) -> Cell {
    let mut cell = cell.clone();
    cell.set_symbol(symbol).modifier.remove(GRAPHIC | STAND_IN);
    cell
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::backend::{Backend, CrosstermBackend};
    use ratatui::layout::Rect;

    use super::*;

    fn sent(old: &str, new: &str) -> Vec<u16> {
        let (old, new) = (Buffer::with_lines([old]), Buffer::with_lines([new]));
        updates(&old, &new).into_iter().map(|(x, ..)| x).collect()
    }

    #[test]
    fn only_what_changed_is_sent() {
        assert_eq!(sent("abcd", "abxd"), [2]);
        assert_eq!(sent("a雷d", "a旗d"), [1]);
        assert_eq!(sent("a雷d", "ax d"), [1, 2]);
    }

    #[test]
    fn the_blank_after_an_ambiguous_glyph_goes_first() {
        assert_eq!(sent("■ ■ ■ ", "■ ① ■ "), [3, 2]);
    }

    /// A piece of a row as it is drawn, and as it is seen where graphics are narrow and wide.
    const PIECES: [[&str; 3]; 5] = [
        ["abcde", "abcde", "abcde"],
        ["     ", "     ", "     "],
        ["▀▀▀▀ ", "▀▀▀▀ ", "     "],
        ["3╺━┫ ", " ╺━┫ ", "  3  "],
        ["4┗━╸ ", " ┗━╸ ", "  4  "],
    ];

    fn row(pieces: &[usize]) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 15, 1));
        let symbols = pieces.iter().flat_map(|&piece| PIECES[piece][0].chars());
        for (cell, symbol) in buffer.content.iter_mut().zip(symbols) {
            cell.set_char(symbol).modifier.set(STAND_IN, symbol.is_ascii_digit());
            cell.modifier.set(GRAPHIC, "▀━┫┗".contains(symbol));
        }
        buffer
    }

    proptest! {
        #[test]
        fn any_run_of_frames_is_right_at_either_width(
            frames in prop::collection::vec([0..PIECES.len(), 0..PIECES.len(), 0..PIECES.len()], 1..5),
            is_wide: bool,
        ) {
            let (mut terminal, mut shown) = (vt100::Parser::new(1, 20, 0), row(&[]));
            for pieces in frames {
                let (next, mut bytes) = (row(&pieces), Vec::new());
                let cells = updates(&shown, &next);
                CrosstermBackend::new(&mut bytes).draw(cells.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
                let text = String::from_utf8(bytes)?;
                // The emulator has only narrow graphics, so a wide character takes their place.
                let text = if is_wide { text.replace(['▀', '━', '┫', '┗'], "雷") } else { text };
                terminal.process(text.as_bytes());
                let expected = pieces.map(|piece| PIECES[piece][1 + usize::from(is_wide)]).concat();
                let seen = terminal.screen().contents();
                prop_assert_eq!(seen.trim_end(), expected.trim_end());
                shown = next;
            }
        }
    }
}
