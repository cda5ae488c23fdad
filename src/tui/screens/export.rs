//! Saving a game in one of the community's formats.

use std::sync::Arc;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use saolei_formats::Format;

use super::list::List;
use super::{Action, Gesture, Screen, Shared, reader};
use crate::i18n::{Lang, t};
use crate::report::{self, Line, Tone};
use crate::store::Record;
use crate::tui::canvas::{self, Canvas, KeyHint};
use crate::{file_errors, files};

const FORMATS: [(Format, &str); 5] = [
    (Format::Evf, "evf"),
    (Format::Rawvf, "rawvf"),
    (Format::Mbf, "mbf"),
    (Format::Board, "txt"),
    (Format::Position, "mine"),
];

pub struct Export {
    record: Arc<Record>,
    list: List,
    outcome: Option<Line>,
}

impl Export {
    pub fn new(record: Arc<Record>, lang: Lang) -> Self {
        let row = |(format, extension)| {
            let purpose = match format {
                Format::Evf => t!(lang, "export-evf"),
                Format::Rawvf => t!(lang, "export-rawvf"),
                Format::Mbf => t!(lang, "export-mbf"),
                Format::Board => t!(lang, "export-board"),
                _ => t!(lang, "export-position"),
            };
            [format!(".{extension}"), purpose]
        };
        Self { record, list: List::new(report::table(&FORMATS.map(row))), outcome: None }
    }
}

/// Writes `bytes` under a new name in the current folder, and says how that went.
pub fn save(extension: &str, bytes: &[u8], lang: Lang) -> Line {
    match files::write_numbered(extension, bytes, lang) {
        Ok(path) => Tone::Good.line(t!(lang, "saved-as", file = files::name(&path))),
        Err(error) => Tone::Bad.line(error.to_string()),
    }
}

impl Screen for Export {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Instant) {
        let lang = canvas.lang;
        let body = reader::frame(
            canvas,
            &t!(lang, "key-export"),
            vec![KeyHint(KeyCode::Enter, t!(lang, "key-save"))],
        );
        let rows = body.height.min(FORMATS.len() as u16);
        self.list.draw(canvas, Rect { height: rows, ..body });
        let mut notes =
            vec![report::blank(), Tone::Faint.line(t!(lang, "export-not-ranked")), report::blank()];
        notes.extend(self.outcome.clone());
        let below = Rect { y: body.y + rows, height: body.height - rows, ..body };
        reader::draw_lines(canvas, below, &canvas::wrap_lines(&notes, body.width));
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, _: Instant) -> Option<Action> {
        if let Gesture::Key(KeyCode::Esc) = gesture {
            return Some(Action::Close);
        }
        let (format, extension) = FORMATS[self.list.handle(gesture)?];
        self.outcome = Some(match saolei_formats::write(format, &self.record.replay) {
            Ok(bytes) => save(extension, &bytes, shared.lang()),
            Err(error) => Tone::Bad.line(file_errors::describe(&error, shared.lang())),
        });
        None
    }
}
