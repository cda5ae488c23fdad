//! The position editor. The solver's findings follow each change.

mod scene;
mod size;

use crossterm::event::KeyCode::{self, Backspace, Char, Delete, Enter, Esc, F};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use saolei_app::Millis;
use saolei_app::controller::Controller;
use saolei_app::jobs::{JobId, Reply};
use saolei_app::play::{self, Ignored};
use saolei_app::study::{Edited, Intent, StudyController};
use saolei_app::text::explain::HintPage;
use saolei_app::text::{self, names, t};
use saolei_core::{Cell, Extent, Game, Play, Sides, Spec, Tile, View};
use saolei_solver::partial::Density;
use size::SizeForm;

use super::{Action, Gesture, Screen, cursor, export, help};
use crate::context;
use crate::report::{Line, Tone};
use crate::tui::canvas::Canvas;
use crate::tui::shared::Shared;
use crate::tui::stage::Viewport;

const BRUSHES: [Tile; 11] = {
    use Tile::Open;
    let (closed, flag) = (Tile::BLANK, Tile::FLAG);
    [closed, flag, Open(0), Open(1), Open(2), Open(3), Open(4), Open(5), Open(6), Open(7), Open(8)]
};

pub struct StudyScreen {
    controller: StudyController,
    /// A board is drawn as part of a game, and this is one that never begins.
    play: Play,
    /// There is no screen to go back to.
    is_alone: bool,
    viewport: Viewport,
    cursor: Cell,
    brush: Tile,
    /// What a button that is down goes on painting, and the cell that it painted last.
    stroke: Option<(Tile, Cell)>,
    shows_odds: bool,
    /// The position has just been loaded, so the cursor goes to what the solver finds.
    is_fresh: bool,
    form: Option<SizeForm>,
    /// What came of the last key, if the board does not show it.
    message: Option<Line>,
}

impl StudyScreen {
    pub fn alone(edited: Edited, density: Density, shared: &mut Shared) -> Self {
        let (cursor, is_fresh) =
            (edited.position.size().centre(), edited.position.shown().opened() > 0);
        Self { is_alone: true, is_fresh, ..Self::new(edited, density, cursor, shared) }
    }

    pub fn over_game(position: View, cursor: Cell, shared: &mut Shared) -> Self {
        Self::new(position.into(), Density::default(), cursor, shared)
    }

    fn new(edited: Edited, density: Density, cursor: Cell, shared: &mut Shared) -> Self {
        let play = Play::new(Game::unlaid(edited.position.shown().spec()));
        let (controller, effects) = StudyController::new(edited, density, shared.lang());
        shared.perform(effects);
        Self {
            controller,
            play,
            is_alone: false,
            viewport: Viewport::default(),
            cursor,
            brush: Tile::Open(1),
            stroke: None,
            shows_odds: true,
            is_fresh: false,
            form: None,
            message: None,
        }
    }

    fn position(&self) -> &View {
        self.controller.position()
    }

    fn send(&mut self, intent: Intent, shared: &mut Shared) {
        self.message = None;
        shared.perform(self.controller.handle(intent, context::now()));
        let size = self.position().size();
        if !size.contains(self.cursor) {
            self.cursor = size.centre();
        }
        self.follow_reasons();
    }

    fn follow_reasons(&mut self) {
        if let Some(page) = self.controller.view(context::now()).reasons.page() {
            self.viewport.reveal_page(page);
        }
    }

    /// What flagging makes of the cell under the cursor.
    fn toggled_flag(&self) -> Tile {
        if self.position().tile(self.cursor) == Some(Tile::FLAG) { Tile::BLANK } else { Tile::FLAG }
    }

    fn key(&mut self, code: KeyCode, shared: &mut Shared) -> Option<Action> {
        let (view, lang, cell) = (self.controller.view(context::now()), shared.lang(), self.cursor);
        let Edited { position, unsure, .. } = view.edited;
        let paint = |tile| match unsure.contains(&cell) {
            true => Intent::Mend(cell, tile),
            false => Intent::Paint { cell, tile, begins_stroke: true },
        };
        let intent = match code {
            Char('0'..='8' | 'f' | 'F' | ' ') | Delete | Backspace
                if !self.viewport.aim_at(cell) =>
            {
                return None;
            }
            Char(digit @ '0'..='8') => {
                self.brush = Tile::Open(digit as u8 - b'0');
                paint(self.brush)
            }
            Char('f' | 'F') => {
                self.brush = Tile::FLAG;
                paint(self.toggled_flag())
            }
            Delete | Backspace => {
                self.brush = Tile::BLANK;
                paint(self.brush)
            }
            Char(' ') => paint(self.brush),
            Char('d') => Intent::ThinkDeeper,
            Char('u') => Intent::Undo,
            Char('U') => Intent::Redo,
            Char('x') => Intent::Clear,
            Char('t') => Intent::Explain,
            Char('T') => Intent::ExplainBack,
            Char('w') if is_open(view.position, cell) => {
                return self
                    .say(Tone::Plain.line(play::words::ignored(Ignored::AlreadyOpen(cell), lang)));
            }
            Char('w') => Intent::ExplainCell(cell),
            Char('n') => {
                self.cursor = *unsure.iter().find(|&&other| other > cell).or(unsure.first())?;
                self.viewport.reveal(self.cursor);
                return None;
            }
            Char('e') => {
                let cut = if position.cut().is_empty() { Sides::ALL } else { Sides::NONE };
                Intent::Resize(position.size(), Extent::Cut(cut))
            }
            Enter if position.mines().is_none() => {
                return self.say(Tone::Plain.line(t!(lang, "study-needs-total")));
            }
            Enter => Intent::PlayOn { seed: context::invent_seed() },
            Esc if view.reasons.page().is_some() => Intent::Dismiss,
            Esc => return Some(Action::Close),
            Char('+' | '=' | '-') if position.mines().is_none() => {
                self.form = Some(SizeForm::new(position));
                return None;
            }
            Char(sign @ ('+' | '=' | '-')) => {
                let spec = view.position.spec();
                let mines = spec.mines().saturating_add_signed(if sign == '-' { -1 } else { 1 });
                match Spec::new(spec.size(), mines) {
                    Ok(spec) => Intent::Resize(spec.size(), Extent::Total(spec.mines())),
                    Err(error) => return self.say(Tone::Bad.line(names::spec_error(&error, lang))),
                }
            }
            Char('o') => {
                self.shows_odds = !self.shows_odds;
                return None;
            }
            Char('s') => {
                self.form = Some(SizeForm::new(position));
                return None;
            }
            Char('c') => {
                let text = saolei_formats::partial_text(position, unsure);
                let saved = export::save(None, "mine", text.as_bytes(), shared);
                return self.say(saved.unwrap_or_else(|failure| failure));
            }
            Char('?') | F(1) => return Action::open(help::for_study(lang)),
            _ => {
                self.cursor = cursor::moved(cell, code, view.position, &self.viewport)?;
                self.viewport.reveal(self.cursor);
                self.message = None;
                return None;
            }
        };
        self.send(intent, shared);
        None
    }

    fn say(&mut self, line: Line) -> Option<Action> {
        self.message = Some(line);
        None
    }

    fn mouse(&mut self, mouse: MouseEvent, shared: &mut Shared) {
        let stroke = self.stroke.take().filter(|_| matches!(mouse.kind, MouseEventKind::Drag(_)));
        let under = self.viewport.cell_at(Position::new(mouse.column, mouse.row));
        let Some(cell) = under.filter(|&cell| self.position().size().contains(cell)) else {
            self.stroke = stroke;
            return;
        };
        if shared.settings().cursor_follows_mouse || mouse.kind != MouseEventKind::Moved {
            self.cursor = cell;
        }
        let tile = match (mouse.kind, stroke) {
            (MouseEventKind::Down(MouseButton::Left), _) if mouse.modifiers.is_empty() => {
                self.brush
            }
            (MouseEventKind::Down(_), _) => self.toggled_flag(),
            (_, Some((tile, _))) => tile,
            _ => return,
        };
        self.stroke = Some((tile, cell));
        match stroke {
            None => self.send(Intent::Paint { cell, tile, begins_stroke: true }, shared),
            Some((_, last)) => {
                for cell in cells_after(last, cell) {
                    self.send(Intent::Paint { cell, tile, begins_stroke: false }, shared);
                }
            }
        }
    }
}

/// The cells along a drag, since a quick one skips some between two reports.
fn cells_after(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = u32::from(from.distance(to));
    (1..=steps).map(move |step| {
        let along = |from: u16, to: u16| {
            ((u32::from(from) * (steps - step) + u32::from(to) * step + steps / 2) / steps) as u16
        };
        Cell::new(along(from.row, to.row), along(from.column, to.column))
    })
}

fn is_open(position: &View, cell: Cell) -> bool {
    position.tile(cell).is_some_and(Tile::is_open)
}

impl Screen for StudyScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, now: Millis) {
        self.draw_scene(canvas, now);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, _: Millis) -> Option<Action> {
        self.is_fresh &=
            matches!(gesture, Gesture::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
        if let Some((down, across)) = gesture.wheel() {
            self.viewport.scroll(down, across);
            self.cursor = self.viewport.nearest(self.cursor);
            return None;
        }
        match (gesture, &mut self.form) {
            (Gesture::Key(Esc), Some(_)) => self.form = None,
            (Gesture::Key(Enter), Some(form)) => {
                let (size, extent) = form.board().ok()?;
                self.form = None;
                self.send(Intent::Resize(size, extent), shared);
            }
            (_, Some(form)) => form.handle(gesture),
            (Gesture::Key(code), None) => return self.key(code, shared),
            (Gesture::Mouse(mouse), None) => self.mouse(mouse, shared),
            (Gesture::Pick(brush, _), None) => self.brush = *BRUSHES.get(brush)?,
        }
        None
    }

    fn paste(&mut self, pasted: &str, shared: &mut Shared) {
        let lang = shared.lang();
        self.form = None;
        match saolei_formats::find_position(pasted.as_bytes()) {
            Ok(found) => {
                self.is_fresh = found.position.shown().opened() > 0;
                self.send(Intent::Load(Edited::from_text(found, lang)), shared);
            }
            Err(error) => {
                let problem = text::files::describe(&error, lang);
                let file = t!(lang, "study-pasted");
                self.say(Tone::Bad.line(t!(lang, "file-problem", file = file, problem = problem)));
            }
        }
    }

    fn awaits(&self, id: JobId) -> bool {
        self.controller.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.job_done(id, reply, now));
        let subject = self.controller.view(now).page.and_then(HintPage::subject);
        if let Some(cell) = subject.filter(|_| std::mem::take(&mut self.is_fresh)) {
            self.cursor = cell;
            self.viewport.reveal(cell);
        }
        self.follow_reasons();
    }

    fn tick(&mut self, _: &mut Shared, now: Millis) -> Option<Action> {
        Some(Action::SwitchTo(Box::new(self.controller.take_game(now)?)))
    }

    fn close(&mut self, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.close(now));
    }
}
