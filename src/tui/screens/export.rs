//! Saving a game in one of the community's formats.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_app::Millis;
use saolei_app::text::files::{EXPORTS, export_name};
use saolei_app::text::{self, Lang, t};
use saolei_records::Record;

use super::list::List;
use super::{Action, Gesture, Screen, Shared, reader};
use crate::report::{self, Line, Tone};
use crate::tui::canvas::{self, Canvas, KeyHint};
use crate::{context, files, store};

pub struct Export {
    record: Record,
    list: List,
    outcome: Option<Line>,
}

impl Export {
    pub fn new(record: Record, lang: Lang) -> Self {
        let row =
            |(format, extension)| [format!(".{extension}"), text::files::purpose(format, lang)];
        Self { record, list: List::new(report::table(&EXPORTS.map(row))), outcome: None }
    }
}

/// Writes `bytes` under a new name in the current folder, and says how that went.
pub fn save(
    stem: Option<&str>,
    extension: &str,
    bytes: &[u8],
    shared: &Shared,
) -> Result<Line, Line> {
    let lang = shared.lang();
    match files::write_numbered(stem, extension, bytes, &shared.context.own_files(), lang) {
        Ok(path) => Ok(Tone::Good.line(t!(lang, "saved-as", file = files::name(&path)))),
        Err(error) => Err(Tone::Bad.line(error.to_string())),
    }
}

impl Screen for Export {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Millis) {
        let lang = canvas.lang;
        let body = reader::frame(
            canvas,
            &t!(lang, "key-export"),
            vec![KeyHint(KeyCode::Enter, t!(lang, "key-save"))],
        );
        let body = reader::settled(body, EXPORTS.len() + 5);
        let rows = body.height.min(EXPORTS.len() as u16);
        self.list.draw(canvas, Rect { height: rows, ..body });
        let mut notes =
            vec![report::blank(), Tone::Faint.line(t!(lang, "export-not-ranked")), report::blank()];
        notes.extend(self.outcome.clone());
        let below = Rect { y: body.y + rows, height: body.height - rows, ..body };
        reader::draw_lines(canvas, below, &canvas::wrap_lines(&notes, body.width));
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, _: Millis) -> Option<Action> {
        if let Gesture::Key(KeyCode::Esc) = gesture {
            return Some(Action::Close);
        }
        let (format, extension) = EXPORTS[self.list.handle(gesture)?];
        self.outcome = Some(match saolei_formats::write(format, &self.record.replay) {
            Ok(bytes) => {
                let stem = export_name(&self.record, context::today(), store::utc_offset_s());
                save(Some(&stem), extension, &bytes, shared).unwrap_or_else(|failure| failure)
            }
            Err(error) => Tone::Bad.line(saolei_app::text::files::describe(&error, shared.lang())),
        });
        None
    }
}
