//! Taking over the terminal, sending it frames, and giving it back.

use std::io::{self, Write};

use crossterm::{cursor, event, execute, queue, terminal};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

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
            CrosstermBackend::new(&mut bytes).draw(updates.into_iter())?;
            io::stdout().write_all(&bytes)?;
            io::stdout().flush()?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(())
    }

    /// Stops the process as Ctrl-Z would, and returns after `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.take_over()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are dropped, since the usual one is that there is no terminal left to tell.
fn restore() {
    let _ = execute!(
        io::stdout(),
        event::DisableMouseCapture,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen,
        cursor::Show,
    );
    let _ = terminal::disable_raw_mode();
}

/// Whether Western terminals draw the symbol one column wide, and many Chinese ones two.
fn is_ambiguous(cell: &Cell) -> bool {
    !cell.symbol().is_ascii() && cell.symbol().width() != cell.symbol().width_cjk()
}

/// The cells to send, in an order that is right for either width of ambiguous glyph.
///
/// Whoever draws a run of such glyphs leaves a blank after it. The blank is sent first, then the
/// run, which may or may not cover it, and the next cell is placed absolutely. A run of several
/// can spill further, so what follows it is sent again until the spill is covered.
fn updates<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let mut updates = Vec::new();
    let width = usize::from(next.area.width).max(1);
    for (y, (old, new)) in (0..).zip(shown.content.chunks(width).zip(next.content.chunks(width))) {
        if old == new {
            continue;
        }
        let (mut x, mut spoilt_until) = (0, 0);
        while x < width {
            let run = new[x..].iter().take_while(|cell| is_ambiguous(cell)).count();
            let end = width.min(x + if run > 0 { run + 1 } else { new[x].symbol().width().max(1) });
            if x < spoilt_until || old[x..end] != new[x..end] {
                let order = (x + run..end).take(1).chain(x..x + run);
                updates.extend(order.map(|x| (x as u16, y, &new[x])));
                // Writing over half of a wide glyph blanks its other half.
                let cuts_glyph = is_ambiguous(&old[end - 1]) || old[end - 1].symbol().width() > 1;
                spoilt_until = spoilt_until.max(x + 2 * run).max(end + usize::from(cuts_glyph));
            }
            x = end;
        }
    }
    updates
}

#[cfg(test)]
mod tests {
    use super::*;

    fn columns(old: &str, new: &str) -> Vec<u16> {
        let (old, new) = (Buffer::with_lines([old]), Buffer::with_lines([new]));
        updates(&old, &new).into_iter().map(|(x, ..)| x).collect()
    }

    #[test]
    fn only_what_changed_is_sent() {
        assert_eq!(columns("abcd", "abxd"), [2]);
        assert_eq!(columns("a雷d", "a旗d"), [1]);
        assert_eq!(columns("a雷d", "ax d"), [1, 2]);
    }

    #[test]
    fn the_blank_after_an_ambiguous_glyph_goes_first_and_a_spill_is_covered() {
        assert_eq!(columns("■ ■ ■ ", "■ ① ■ "), [3, 2]);
        assert_eq!(columns("    abcd", "▀▀▀ abcd"), [3, 0, 1, 2, 4, 5]);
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
