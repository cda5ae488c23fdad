//! Taking over the terminal, sending it frames, and giving it back.

use std::io::{self, Write};

use crossterm::{cursor, event, execute, queue, terminal};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::frame::updates;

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
        let (width, height) = (known(width, "COLUMNS", 80), known(height, "LINES", 24));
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

    /// Gives the terminal back while `wait` runs, and takes it again if that returns true.
    #[cfg(unix)]
    pub fn lend(&mut self, wait: impl FnOnce() -> io::Result<bool>) -> io::Result<()> {
        restore();
        if wait()? { self.take_over() } else { Ok(()) }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// A serial line or a new container has no size, which it reports as 0.
fn known(reported: u16, variable: &str, usual: u16) -> u16 {
    let from_shell =
        || std::env::var(variable).ok()?.parse().ok().filter(|n| (1..=1000).contains(n));
    Some(reported).filter(|&n| n > 0).or_else(from_shell).unwrap_or(usual)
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Runs itself again in a pseudo-terminal, as a process that panics on a job's thread.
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
