//! What surrounds the cells: the counter, the face, the clock, rulers and scroll bars.

use std::ops::Range;

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use saolei_app::board::{BoardView, Face};
use saolei_core::Cell;

use super::viewport::Viewport;
use crate::tui::canvas::{self, Canvas, Hit};
use crate::tui::theme::{Chrome, large};

pub fn bar(canvas: &mut Canvas, area: Rect, chrome: &Chrome, board: &BoardView, is_large: bool) {
    if area.is_empty() {
        return;
    }
    let face = match board.face() {
        Face::Won => " ^o^ ",
        Face::Lost => " x_x ",
        Face::Paused => " -_- ",
        Face::Pressing => " o_o ",
        Face::Calm => " ^_^ ",
    };
    let left = if board.has_total { format!("{:03}", board.mines_left()) } else { "---".into() };
    let counter = format!(" {}{left} ", chrome.flag);
    let clock =
        if board.has_clock { format!(" {:03} ", board.time_ms / 1000) } else { String::new() };

    let row = Rect { y: area.y + area.height / 2, height: 1, ..area };
    canvas.fill(area, ' ', chrome.bar);
    let (left, right) = (row.x + 2, row.right().saturating_sub(2));
    let is_large =
        is_large && 2 * large_width(&counter).max(large_width(&clock)) + 11 <= area.width;
    if is_large && area.height == 3 {
        large_readout(canvas, Position::new(left, area.y), &counter, chrome);
        large_readout(canvas, Position::new(right - large_width(&clock), area.y), &clock, chrome);
    } else {
        canvas.text(left, row.y, &counter, chrome.readout);
        canvas.text(right.saturating_sub(canvas::width(&clock)), row.y, &clock, chrome.readout);
    }
    let face = canvas.centred(row, face, chrome.face);
    if is_large && area.height == 3 && !chrome.face.add_modifier.contains(Modifier::REVERSED) {
        let edge = Style { fg: chrome.face.bg, ..chrome.bar };
        for x in face.left()..face.right() {
            canvas.graphic(x, area.y, '▄', edge);
            canvas.graphic(x, area.y + 2, '▀', edge);
        }
    }
    canvas.hits.push((Rect { y: area.y, height: area.height, ..face }, Hit::Key(KeyCode::F(2))));
}

fn large_width(text: &str) -> u16 {
    text.chars().filter_map(large::digit).count() as u16 * large::WIDTH + 1
}

fn large_readout(canvas: &mut Canvas, at: Position, text: &str, chrome: &Chrome) {
    for (digit, x) in
        text.chars().filter_map(large::digit).zip((at.x..).step_by(large::WIDTH.into()))
    {
        canvas.fill(Rect::new(x + large::WIDTH, at.y, 1, 3), ' ', chrome.readout);
        digit.draw(canvas, Position { x, ..at }, chrome.readout);
    }
}

pub fn ascii_frame(canvas: &mut Canvas, board: Rect, chrome: &Chrome) {
    let (Some(left), Some(top)) = (board.x.checked_sub(2), board.y.checked_sub(1)) else { return };
    for y in [top, board.bottom()] {
        canvas.fill(Rect::new(left, y, board.width + 3, 1), '-', chrome.panel);
    }
    for x in [left, board.right()] {
        canvas.fill(Rect::new(x, board.y, 1, board.height), '|', chrome.panel);
        canvas.put(x, top, '+', chrome.panel);
        canvas.put(x, board.bottom(), '+', chrome.panel);
    }
}

/// Row and column numbers. Where not all fit, every second or fifth is shown.
pub fn rulers(canvas: &mut Canvas, viewport: &Viewport, chrome: &Chrome) {
    let Viewport { area, scale, .. } = *viewport;
    let (rows, columns) = (viewport.rows(), viewport.columns());
    let digits = columns.end.to_string().len() as u16;
    let every = [1, 2, 5].into_iter().find(|every| every * scale.width > digits).unwrap_or(5);
    canvas.fill(Rect::new(area.x, area.y - 1, area.width, 1), ' ', chrome.panel);
    for column in columns.clone().filter(|column| (column + 1) % every == 0) {
        let place = viewport.place(Cell::new(rows.start, column));
        let above = Rect { y: area.y - 1, width: (place.width - 1) | 1, ..place };
        canvas.centred(above, &(column + 1).to_string(), chrome.panel);
    }
    let has_margin = usize::from(area.x) > rows.end.to_string().len();
    for row in rows.filter(|_| has_margin) {
        let (place, label) =
            (viewport.place(Cell::new(row, columns.start)), format!("{} ", row + 1));
        canvas.text(
            area.x.saturating_sub(label.len() as u16),
            place.y + (place.height - 1) / 2,
            &label,
            chrome.panel,
        );
    }
}

pub fn scroll_bars(
    canvas: &mut Canvas,
    viewport: &Viewport,
    size: saolei_core::Size,
    chrome: &Chrome,
) {
    let area = viewport.area;
    let thumb = |shown: Range<u16>, total: u16, track: u16| {
        let length = (u32::from(track) * shown.len() as u32 / u32::from(total)).max(1) as u16;
        let hidden = total.checked_sub(shown.len() as u16).filter(|&hidden| hidden > 0)?;
        let offset =
            u32::from(track.saturating_sub(length)) * u32::from(shown.start) / u32::from(hidden);
        Some((offset as u16, length))
    };
    let style = chrome.panel.add_modifier(Modifier::REVERSED);
    if let Some((offset, length)) = thumb(viewport.rows(), size.height(), area.height) {
        canvas.fill(Rect::new(area.right() + 1, area.y + offset, 1, length), ' ', style);
    }
    if let Some((offset, length)) = thumb(viewport.columns(), size.width(), area.width) {
        canvas.fill(
            Rect::new(area.x + offset, area.bottom(), length, 1),
            if chrome.has_ascii_frame { '=' } else { '╍' },
            chrome.panel,
        );
    }
}
