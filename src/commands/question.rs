//! Asking the player a question on the command line.

use std::io::{self, IsTerminal, Write};

use saolei_app::text::typed::normalise;

/// Questions go to standard error, so that they are seen even if the report is sent elsewhere.
pub fn has_someone_to_ask() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Shows `lines` and then `question`, and returns the answer in lower case. It is empty if the input
/// has ended.
pub fn ask(lines: &[String], question: &str) -> io::Result<String> {
    ask_as_typed(lines, question).map(|answer| normalise(&answer))
}

pub fn ask_as_typed(lines: &[String], question: &str) -> io::Result<String> {
    let (mut out, mut answer) = (io::stderr(), String::new());
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    write!(out, "{question} ")?;
    io::stdin().read_line(&mut answer)?;
    Ok(answer)
}
