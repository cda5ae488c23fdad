//! A board on the screen, as the game, the replay viewer and the automatic player all show it.

mod cells;
mod margins;
mod plan;
mod viewport;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use saolei_core::{Cell, Play, Size};
use saolei_solver::Analysis;

pub use viewport::Viewport;

use super::canvas::{self, Canvas, KeyHint};
use super::theme;
use crate::explain::Page;
use crate::i18n::t;
use crate::report::Line;
use plan::Plan;

/// Longer lines are hard to read.
const WIDEST_MESSAGE: u16 = 100;

pub struct Scene<'a> {
    pub play: &'a Play,
    pub time_ms: u64,
    pub cursor: Option<Cell>,
    pub start: Option<Cell>,
    /// The cells that a hint points at.
    pub page: Option<&'a Page>,
    pub odds: Option<&'a Analysis>,
    pub is_hidden: bool,
    pub shows_presses: bool,
    pub message: Vec<Line>,
    pub keys: Vec<KeyHint>,
}

impl<'a> Scene<'a> {
    pub fn of(play: &'a Play) -> Self {
        Self {
            play,
            time_ms: play.time_ms(),
            cursor: None,
            start: None,
            page: None,
            odds: None,
            is_hidden: false,
            shows_presses: true,
            message: Vec::new(),
            keys: Vec::new(),
        }
    }
}

/// Settles which cells are in sight. Drawing does this too; it is for a scene that depends on it.
pub fn fit(canvas: &Canvas, viewport: &mut Viewport, size: Size, cursor: Option<Cell>) -> Plan {
    let plan = Plan::new(canvas.area(), size, canvas.theme.scales(), viewport.lesson_rows);
    viewport.fit(size, plan.board, plan.scale, cursor);
    plan
}

/// Draws the scene, and returns the row where its message begins.
pub fn draw(canvas: &mut Canvas, viewport: &mut Viewport, scene: &Scene) -> Rect {
    let (size, chrome) = (scene.play.game().view().size(), canvas.theme.chrome());
    let message: Vec<_> =
        scene.message.iter().map(|line| wrap(line, canvas.area().width)).collect();
    let is_lesson = scene.page.is_some_and(|page| !page.text.is_empty());
    viewport.lesson_rows =
        if is_lesson { message.iter().map(Vec::len).sum::<usize>() as u16 } else { 0 };
    let plan = fit(canvas, viewport, size, scene.page.and_then(Page::subject).or(scene.cursor));

    if !plan.title.is_empty() {
        canvas.centred(plan.title, &t!(canvas.lang, "title"), theme::KEY);
    }
    margins::bar(canvas, plan.bar, &chrome, scene);
    canvas.fill(plan.panel, ' ', chrome.panel);
    let has_margins = plan.board.y > plan.panel.y;
    if has_margins && chrome.has_ascii_frame {
        margins::ascii_frame(canvas, plan.board, &chrome);
    }
    if scene.is_hidden {
        let middle = Rect { y: plan.board.y + plan.board.height / 2, ..plan.panel };
        canvas.centred(
            middle,
            &t!(canvas.lang, "paused"),
            chrome.panel.add_modifier(Modifier::BOLD),
        );
    } else {
        cells::draw(canvas, viewport, scene);
        // Numbers are clutter, until a text names cells by them or part of the board is hidden.
        if has_margins && (scene.page.is_some() || !viewport.shows_all()) {
            margins::rulers(canvas, viewport, &chrome);
            margins::scroll_bars(canvas, viewport, size, &chrome);
        }
    }
    draw_message(canvas, plan.message, &message, &scene.keys);
    Rect { height: plan.message.height.min(1), ..plan.message }
}

fn wrap(line: &Line, columns: u16) -> Vec<Line> {
    // A margin is nice, but not worth an extra row.
    let margin = if canvas::width(&line.text) > columns && columns > 20 { 2 } else { 0 };
    canvas::wrap_lines(std::slice::from_ref(line), (columns - margin).min(WIDEST_MESSAGE))
}

/// Centres each paragraph as a block. The keys give up their row to a message that needs it.
fn draw_message(canvas: &mut Canvas, area: Rect, paragraphs: &[Vec<Line>], keys: &[KeyHint]) {
    let mut rows = area.rows();
    for lines in paragraphs {
        let widest = lines.iter().map(|line| canvas::width(&line.text)).max().unwrap_or(0);
        for (line, row) in lines.iter().zip(&mut rows) {
            canvas.text(
                area.width.saturating_sub(widest) / 2,
                row.y,
                &line.text,
                theme::tone(line.tone),
            );
        }
    }
    if rows.next().is_some() {
        canvas.key_row(keys);
    }
}
