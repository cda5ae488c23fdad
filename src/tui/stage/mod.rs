//! A board on the screen, as the game, the replay viewer and the automatic player all show it.

mod card;
mod cells;
mod margins;
mod plan;
mod scene;
mod viewport;

pub use card::{Card, Figure};
use plan::{CARD_ROWS, Plan};
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use saolei_app::preferences::Theme;
use saolei_app::text::explain::{self, HintPage};
use saolei_app::text::t;
use saolei_core::{Cell, Size};
pub use scene::{Scene, page_line};
pub use viewport::Viewport;

use super::canvas::{self, Canvas, KeyHint};
use super::{style, theme};
use crate::report::{self, Line, Tone};

/// Longer lines are hard to read.
const WIDEST_MESSAGE: u16 = 100;

/// The columns that a text needs in order to stand beside the board, and the most that it takes.
const SIDE_COLUMNS: (u16, u16) = (34, 56);

/// Settles which cells are in sight. Drawing does this too; it is for a scene that depends on it.
pub fn fit(canvas: &Canvas, viewport: &mut Viewport, size: Size, cursor: Option<Cell>) -> Plan {
    let scales = theme::scales(canvas.theme, canvas.area());
    let plan = Plan::new(canvas.area(), size, scales, viewport.hint_rows);
    viewport.fit(size, plan.board, plan.scale, cursor);
    plan
}

/// Draws the scene, and returns the row where its message begins.
pub fn draw(canvas: &mut Canvas, viewport: &mut Viewport, scene: &Scene) -> Rect {
    let size = scene.board.size();
    let mut message: Vec<_> =
        scene.message.iter().map(|line| wrap(line, canvas.area().width)).collect();
    let is_hint = scene.board.page.is_some_and(|page| !page.text.is_empty());
    viewport.hint_rows =
        if is_hint { message.iter().map(Vec::len).sum::<usize>() as u16 } else { 0 };
    let plan =
        fit(canvas, viewport, size, scene.board.page.and_then(HintPage::subject).or(scene.cursor));
    draw_board(canvas, viewport, scene, &plan);
    for sign in &scene.signs {
        // A sign must not push out the keys, as a message may.
        let lines = wrap(sign, canvas.area().width);
        let rows = message.iter().map(Vec::len).sum::<usize>() + lines.len();
        message.extend((rows < plan.message.height.into()).then_some(lines));
    }
    draw_message(canvas, plan.message, &message, &scene.keys);
    Rect { height: plan.message.height.min(1), ..plan.message }
}

/// Draws the scene of a game that is over. Its message and signs become the card's notes.
pub fn draw_result(canvas: &mut Canvas, viewport: &mut Viewport, mut scene: Scene, card: &Card) {
    let notes = [scene.message.as_slice(), &scene.signs].concat();
    let wanted = Card::rows_below(&notes, canvas.area().width);
    // A board that scrolls anyway can spare the rows, those of the keys included.
    let usual = usual_plan(canvas, scene.board.size());
    let scrolls = usual.board.height < scene.board.size().height();
    viewport.hint_rows = if scrolls { wanted.min(CARD_ROWS) + 1 } else { 0 };
    let plan = fit(canvas, viewport, scene.board.size(), scene.cursor);
    let chrome = theme::chrome(canvas.theme, plan.scale.height);
    if let Some(area) = card.place_beside(canvas.area(), &plan) {
        draw(canvas, viewport, &scene);
        card.draw_beside(canvas, area, &chrome);
    } else if plan.message.height >= 4 && plan.message.width >= 40 {
        draw_board(canvas, viewport, &scene, &plan);
        let mut room = Rect { height: plan.message.height - 1, ..plan.message };
        // The margin below the board matters less than the last note.
        if room.height < wanted && room.y > plan.board.bottom() {
            (room.y, room.height) = (room.y - 1, room.height + 1);
        }
        card.draw_below(canvas, room, plan.panel.width, &notes, &chrome);
        canvas.key_row(&scene.keys);
    } else {
        scene.message.insert(0, card.line());
        draw(canvas, viewport, &scene);
    }
}

/// Draws the scene with its text beside the board, under `title`. Where the window is too narrow
/// for that, the text goes below as usual. Returns a free row below the board.
pub fn draw_titled(
    canvas: &mut Canvas,
    viewport: &mut Viewport,
    scene: &Scene,
    title: &str,
) -> Rect {
    let (window, size) = (canvas.area(), scene.board.size());
    let Some((plan, side)) = plan_with_side(canvas, size) else {
        return draw(canvas, viewport, scene);
    };
    viewport.fit(size, plan.board, plan.scale, scene.cursor);
    draw_board(canvas, viewport, scene, &plan);
    let paragraphs = [Tone::Heading.line(title)]
        .into_iter()
        .chain(scene.message.iter().chain(&scene.signs).cloned());
    let lines = canvas::wrap_lines(
        &paragraphs.flat_map(|line| [line, report::blank()]).collect::<Vec<_>>(),
        side,
    );
    let top = plan.bar.y.min((window.height - 1).saturating_sub(lines.len() as u16));
    for (line, y) in lines.iter().zip(top..window.height - 1) {
        draw_line(canvas, (plan.panel.right() + 3).min(plan.message.width), y, line);
    }
    canvas.key_row(&scene.keys);
    let gap = u16::from(plan.message.y == plan.panel.bottom() && plan.message.height > 2);
    Rect { y: plan.message.y + gap, height: plan.message.height.min(1), ..plan.message }
}

/// Whether a text can stand beside the board without making its cells smaller.
pub fn has_spare_side(canvas: &Canvas, size: Size) -> bool {
    let whole = usual_plan(canvas, size);
    plan_with_side(canvas, size).is_some_and(|(plan, _)| plan.scale == whole.scale)
}

/// The plan when no text asks for room.
fn usual_plan(canvas: &Canvas, size: Size) -> Plan {
    Plan::new(canvas.area(), size, theme::scales(canvas.theme, canvas.area()), 0)
}

/// The plan for the left of the window, and the columns that it leaves for a text.
fn plan_with_side(canvas: &Canvas, size: Size) -> Option<(Plan, u16)> {
    let window = canvas.area();
    let side = (window.width * 2 / 5).clamp(SIDE_COLUMNS.0, SIDE_COLUMNS.1);
    let left = Rect { width: window.width.saturating_sub(side + 1), ..window };
    let fits = left.width >= (2 * size.width() + 6).max(26) && window.height >= 16;
    fits.then(|| (Plan::new(left, size, theme::scales(canvas.theme, left), 0), side))
}

fn draw_board(canvas: &mut Canvas, viewport: &Viewport, scene: &Scene, plan: &Plan) {
    let (size, chrome) = (scene.board.size(), theme::chrome(canvas.theme, plan.scale.height));
    if !plan.title.is_empty() {
        canvas.centred(plan.title, &t!(canvas.lang, "title"), style::KEY);
    }
    margins::bar(canvas, plan.bar, &chrome, &scene.board, plan.scale.height >= 3);
    canvas.fill(plan.panel, ' ', chrome.panel);
    let has_margins = plan.board.y > plan.panel.y;
    if has_margins && chrome.has_ascii_frame {
        margins::ascii_frame(canvas, plan.board, &chrome);
    }
    if scene.board.is_hidden {
        let middle = Rect { y: plan.board.y + plan.board.height / 2, ..plan.panel };
        canvas.centred(
            middle,
            &t!(canvas.lang, "paused"),
            chrome.panel.add_modifier(Modifier::BOLD),
        );
    } else {
        cells::draw(canvas, viewport, scene);
        // Numbers are clutter, until a text names cells by them or part of the board is hidden.
        if has_margins && (scene.board.page.is_some() || !viewport.shows_all()) {
            margins::rulers(canvas, viewport, &chrome);
            margins::scroll_bars(canvas, viewport, size, &chrome);
        }
    }
}

/// Signs that name cells get the colours of those cells.
fn draw_line(canvas: &mut Canvas, mut x: u16, y: u16, line: &Line) {
    for (text, sign) in explain::spans(&line.text) {
        let text = sign.map_or(text.into(), |sign| sign.written(canvas.theme == Theme::Ascii));
        x = canvas.text(x, y, &text, sign.map_or(style::tone(line.tone), theme::sign_style));
    }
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
            draw_line(canvas, area.width.saturating_sub(widest) / 2, row.y, line);
        }
    }
    if rows.next().is_some() {
        canvas.key_row(keys);
    }
}
