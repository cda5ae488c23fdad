//! The program in a pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

use super::{Home, PROGRAM};

pub const LEFT: u8 = 0;
pub const MIDDLE: u8 = 1;
pub const RIGHT: u8 = 2;
pub const DRAG: u8 = 32;
pub const HOVER: u8 = 35;
pub const WHEEL_DOWN: u8 = 65;

/// A column and a row of the screen, from 0.
pub type Spot = (u16, u16);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    pub output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
    original_modes: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

pub fn command(home: &Home, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(arguments.split_whitespace());
    command.cwd(home.path(""));
    home.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    command
}

pub const GAME: &str = "--theme ascii --board board.txt";
pub const CLOSED: &str = "#####/#####/#####";
pub const OPENED: &str = "..1##/..2##/..1##";

/// A game on the usual board, after its first click.
pub fn opened(home: &Home) -> Pty {
    let mut pty = Pty::start(home, GAME);
    pty.click_cell(LEFT, 1, 1);
    pty.expect_board(OPENED);
    pty
}

/// A game that counts, just won. Only a daily counts and can be known beforehand.
pub fn won(home: &Home) -> Pty {
    let mut pty = Pty::start(home, "--theme ascii --daily 2026-12-25");
    for (row, column) in super::daily_cells("2026-12-25") {
        let before = pty.board();
        pty.click_cell(LEFT, row, column);
        pty.wait_until("the cell to open", |pty| pty.board() != before);
        // A win in no time sets no record.
        std::thread::sleep(Duration::from_millis(1));
    }
    pty
}

impl Pty {
    /// Starts the program at 80×24, and waits for its first whole frame.
    pub fn start(home: &Home, arguments: &str) -> Self {
        let mut pty = Self::spawn(command(home, arguments), 80, 24);
        pty.expect("Quit");
        pty
    }

    pub fn spawn(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(size(columns, rows))
            .expect("a pseudo-terminal");
        let original_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).expect("the program");
        let mut reader = pair.master.try_clone_reader().expect("a reader");
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        // A terminal that reports no size has one all the same.
        let (columns, rows) = if rows == 0 { (100, 40) } else { (columns, rows) };
        let (keyboard, emulator) =
            (pair.master.take_writer().expect("a writer"), vt100::Parser::new(rows, columns, 0));
        Self { child, master: pair.master, keyboard, output, emulator, original_modes }
    }

    pub fn text(&self) -> String {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1).collect::<Vec<_>>().join("\n")
    }

    pub fn wait_until(&mut self, what: &str, is_shown: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(30);
        while !is_shown(self) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("never shown: {what}\n{}", self.text()),
            }
        }
    }

    pub fn expect(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.text().contains(text));
    }

    /// The cells inside the frame of the `ascii` theme, rows separated by `/`.
    pub fn board(&self) -> String {
        let inside = |line: &str| {
            // The left edge is a bar, or else the row's number.
            Some(line.rsplit_once('|')?.0.split_whitespace().skip(1).collect::<String>())
        };
        self.text().lines().filter_map(inside).collect::<Vec<_>>().join("/")
    }

    pub fn expect_board(&mut self, rows: &str) {
        self.wait_until(rows, |pty| pty.board() == rows);
    }

    /// Where `text` begins, on a screen of one-column characters.
    pub fn find(&self, text: &str) -> Spot {
        let spot =
            |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count() as u16, row));
        (0..)
            .zip(self.text().lines())
            .find_map(spot)
            .unwrap_or_else(|| panic!("no {text} in\n{}", self.text()))
    }

    /// Where the `ascii` theme draws the cell at `row` and `column`, from 1.
    pub fn cell(&self, row: u16, column: u16) -> Spot {
        let (x, y) = self.find("+-");
        (x + 2 * column, y + row)
    }

    pub fn keys(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).expect("a listener");
    }

    pub fn press(&mut self, button: u8, (x, y): Spot) {
        self.keys(&format!("\x1b[<{button};{};{}M", x + 1, y + 1));
    }

    pub fn release(&mut self, button: u8, (x, y): Spot) {
        self.keys(&format!("\x1b[<{button};{};{}m", x + 1, y + 1));
    }

    pub fn click(&mut self, button: u8, spot: Spot) {
        self.press(button, spot);
        self.release(button, spot);
    }

    pub fn click_cell(&mut self, button: u8, row: u16, column: u16) {
        self.click(button, self.cell(row, column));
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.master.resize(size(columns, rows)).expect("a resize");
    }

    pub fn signal(&self, name: &str) {
        super::signal(self.child.process_id().expect("a process"), name);
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.emulator.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.original_modes
    }

    pub fn end(&mut self) -> ExitStatus {
        super::eventually("the program's end", || {
            self.child.try_wait().expect("a child").is_some()
        });
        self.output.iter().for_each(|bytes| self.emulator.process(&bytes));
        self.child.wait().expect("a child")
    }

    pub fn quit(mut self) {
        self.keys("q");
        assert!(self.end().success());
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
