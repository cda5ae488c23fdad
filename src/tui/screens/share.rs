//! A game as a message to copy, with the link that challenges a friend.

use crossterm::event::KeyCode;
use saolei_app::Millis;
use saolei_app::share::Sharing;
use saolei_app::text::files::export_name;
use saolei_app::text::{self, t};
use saolei_records::{Name, Record};

use super::reader::Reader;
use super::{Action, Gesture, Screen, Shared, export};
use crate::report::{self, Line, Tone};
use crate::tui::canvas::{Canvas, key};
use crate::{context, store};

/// The link is broken into lines of this length, which `--challenge` joins again.
const LINK_COLUMNS: usize = 76;

pub struct ShareScreen {
    file_stem: String,
    /// `None` if the game cannot be shared.
    message: Option<String>,
    lines: Vec<Line>,
    reader: Reader,
}

impl ShareScreen {
    pub fn new(record: Record, answers_ms: Option<u64>, shared: &Shared) -> Self {
        let lang = shared.lang();
        let file_stem =
            export_name(&record, context::today(), store::utc_offset_s()) + "-challenge";
        let (message, lines) = match Sharing::of(&record, Name::default(), answers_ms, lang) {
            Ok(Sharing { lines: text, fragment, is_challenge, .. }) => {
                let link = report::share::link("", &fragment, is_challenge, &record.header);
                let mut lines: Vec<Line> =
                    text.iter().map(|line| Tone::Heading.line(line)).collect();
                let characters: Vec<char> = link.chars().collect();
                lines.extend(
                    characters
                        .chunks(LINK_COLUMNS)
                        .map(|part| Tone::Plain.line(String::from_iter(part))),
                );
                lines.push(report::blank());
                lines.extend(is_challenge.then(|| Tone::Faint.line(t!(lang, "share-how"))));
                (Some(format!("{}\n{link}\n", text.join("\n"))), lines)
            }
            Err(problem) => {
                (None, vec![Tone::Bad.line(text::game::challenge_problem(problem, lang))])
            }
        };
        let reader =
            Reader::new(t!(lang, "share"), lines.clone()).with_key(key('s', t!(lang, "key-save")));
        Self { file_stem, message, lines, reader }
    }
}

impl Screen for ShareScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        self.reader.draw(canvas, shared, now);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        let Gesture::Key(KeyCode::Char('s')) = gesture else {
            return self.reader.handle(gesture, shared, now);
        };
        let saved =
            export::save(Some(&self.file_stem), "txt", self.message.as_ref()?.as_bytes(), shared);
        let outcome = [saved.unwrap_or_else(|failure| failure), report::blank()];
        self.reader.set_lines([&outcome, self.lines.as_slice()].concat());
        None
    }
}
