//! Taking over the terminal, sending it frames, and giving it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::{cursor, event, execute, queue, terminal};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::style::TRIM;

pub struct Terminal {
    /// What the terminal shows now.
    shown: Buffer,
    next: Buffer,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A job's panic would otherwise leave the game running on a terminal it gave back.
            std::process::exit(101);
        }));
        // Themes see to NO_COLOR. Crossterm's own answer to it also erases reverse video.
        crossterm::style::force_color_output(true);
        let mut this = Self { shown: Buffer::default(), next: Buffer::default() };
        this.take_over()?;
        Ok(this)
    }

    fn take_over(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        queue!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide,
            event::EnableMouseCapture,
        )?;
        // Crossterm reads the Windows console as records, in which a paste has no brackets.
        #[cfg(unix)]
        queue!(io::stdout(), event::EnableBracketedPaste)?;
        self.repaint()
    }

    /// Makes the next frame a whole one, at the window's present size.
    pub fn repaint(&mut self) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        self.shown = Buffer::empty(Rect::new(0, 0, width, height));
        self.next = self.shown.clone();
        execute!(io::stdout(), terminal::Clear(terminal::ClearType::All))
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.next.reset();
        paint(&mut self.next);
        let updates = updates(&self.shown, &self.next);
        if !updates.is_empty() {
            // One write for the frame, so that it does not tear.
            let mut bytes = Vec::new();
            CrosstermBackend::new(&mut bytes)
                .draw(updates.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
            io::stdout().write_all(&bytes)?;
            io::stdout().flush()?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(())
    }

    /// Stops the process as Ctrl-Z would, and returns once it is continued. A shell's `kill`
    /// continues it too, but in the background, where taking the terminal would stop it again.
    pub fn suspend(&mut self, is_ending: &AtomicBool) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        // The handler of a waiting signal may run on any thread, a moment after this one wakes.
        std::thread::sleep(std::time::Duration::from_millis(20));
        if is_ending.load(Ordering::SeqCst) { Ok(()) } else { self.take_over() }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are dropped, since the usual one is that there is no terminal left to tell.
fn restore() {
    // Leaving the alternate screen a second time would move the shell's cursor.
    if terminal::is_raw_mode_enabled().is_ok_and(|is_raw| !is_raw) {
        return;
    }
    #[cfg(unix)]
    let _ = queue!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        event::DisableMouseCapture,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen,
        cursor::Show,
    );
    let _ = terminal::disable_raw_mode();
}

/// The most columns that any terminal gives the cell's symbol.
fn columns(cell: &Cell) -> usize {
    if cell.symbol().is_ascii() { 1 } else { cell.symbol().width_cjk().max(1) }
}

/// The cells to send, in an order that leaves all in place at either width of ambiguous glyph.
///
/// Text gives such a glyph two columns. Its blank second column is sent first, so that a wide
/// glyph covers it, and the next cell is then placed absolutely. [`TRIM`] has only one column, and
/// the cell after it is always sent again: where the glyph is wide, that erases it.
fn updates(shown: &Buffer, next: &Buffer) -> Vec<(u16, u16, Cell)> {
    let mut updates = Vec::new();
    let width = usize::from(next.area.width).max(1);
    for (y, (old, new)) in (0..).zip(shown.content.chunks(width).zip(next.content.chunks(width))) {
        let (mut x, mut is_spoilt) = (0, false);
        while x < width {
            let is_trim = new[x].symbol().starts_with(TRIM);
            let end = width.min(x + if is_trim { 1 } else { columns(&new[x]) });
            if is_spoilt || old[x..end] != new[x..end] {
                let mut cell = new[x].clone();
                if is_trim {
                    cell.set_symbol(&format!("{TRIM}{}", cursor::MoveToColumn(end as u16)));
                } else if end - x > cell.symbol().width() {
                    updates.push((x as u16 + 1, y, new[x + 1].clone()));
                }
                updates.push((x as u16, y, cell));
                // Writing over half of a wide glyph blanks its other half.
                is_spoilt = is_trim || columns(&old[end - 1]) > 1;
            }
            x = end;
        }
    }
    updates
}

#[cfg(test)]
mod tests {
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
    fn the_blank_after_an_ambiguous_glyph_goes_first_and_the_one_after_trim_goes_again() {
        assert_eq!(sent("■ ■ ■ ", "■ ① ■ "), [3, 2]);
        assert_eq!(sent("    abcd", "▀▀▀ abcd"), [0, 1, 2, 3]);
    }

    /// Runs itself again in a pseudo-terminal, as a process that panics on a job's thread.
    #[cfg(unix)]
    #[test]
    fn a_panic_gives_the_terminal_back() {
        use std::io::Read;
        if std::env::var_os("SAOLEI_TEST_PANIC").is_some() {
            let _terminal = Terminal::enter().unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
        }
        let pty =
            portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env("SAOLEI_TEST_PANIC", "1");
        let modes = pty.master.get_termios().unwrap();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut bytes);
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert_eq!(pty.master.get_termios().unwrap(), modes);

        let mut parser = vt100::Parser::default();
        parser.process(&bytes);
        let screen = parser.screen();
        assert!(String::from_utf8_lossy(&bytes).contains("\x1b[?1049h"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(screen.contents().contains("on purpose"));
    }
}
