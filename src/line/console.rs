//! Talking with a person, a line at a time.

use std::io::{self, IsTerminal, Write};

use saolei_app::text::Lang;

use super::command::{LineError, Lines};
use super::driver::SaveWarnings;
use crate::output;
use crate::store::Journal;

pub struct Console<'a> {
    lines: Lines,
    pub out: io::BufWriter<io::Stdout>,
    pub lang: Lang,
    pub input_ended: bool,
    warnings: SaveWarnings<'a>,
}

impl<'a> Console<'a> {
    pub fn new(journal: &'a Journal, lang: Lang) -> Self {
        let warnings = SaveWarnings::new(journal, lang);
        Self { lines: Lines::default(), out: output::stdout(), lang, input_ended: false, warnings }
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<Result<String, LineError>>> {
        self.warnings.update();
        write!(self.out, "{prompt} ")?;
        self.out.flush()?;
        let line = self.lines.read()?;
        self.input_ended = line.is_none();
        // Otherwise the echo of Enter has ended the prompt's line.
        if self.input_ended || !io::stdin().is_terminal() {
            self.say("")?;
        }
        Ok(line)
    }

    /// Whether the reply is anything but a wish to stop.
    pub fn confirm(&mut self, prompt: &str) -> io::Result<bool> {
        Ok(self
            .ask(prompt)?
            .is_some_and(|line| !matches!(line.as_deref(), Ok("q" | "quit" | "exit"))))
    }
}
