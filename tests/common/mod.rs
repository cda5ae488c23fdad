//! Running the real program, with a folder of its own.

// Each test file uses its own part of this.
#![allow(dead_code)]

#[cfg(unix)]
pub mod pty;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_saolei");

/// Opening 1,1 shows all but the last two columns; then the 1-2-1 proves 2,4 safe.
pub const BOARD: &str = "...*.\n.....\n...*.\n";
/// The moves that win [`BOARD`].
pub const WIN: &str = "1 1\n2 4\n1 5\n2 5\n3 5\n";

pub struct Home(tempfile::TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
    }
}

impl Home {
    /// A new folder, with [`BOARD`] in it as `board.txt`. Its name is one that could trip the
    /// program up, on Windows above all.
    pub fn new() -> Self {
        let home = Self(tempfile::TempDir::with_prefix("扫雷 ").expect("a temporary folder"));
        home.write("board.txt", BOARD);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).expect("a writable folder");
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).expect("the file")
    }

    pub fn environment(&self) -> [(&'static str, std::ffi::OsString); 5] {
        [
            ("SAOLEI_HOME", self.path("").into()),
            ("LANGUAGE", "en".into()),
            ("LC_ALL", "en_US.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
            ("NO_COLOR", "".into()),
        ]
    }

    /// `arguments` are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(arguments.split_whitespace())
            .envs(self.environment())
            .current_dir(self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.command(arguments).spawn().expect("the program"), input.as_ref())
    }

    pub fn json(&self, arguments: &str) -> Vec<Value> {
        self.run(&format!("{arguments} --json"), "").json()
    }

    /// One key of each object that the command prints.
    pub fn column(&self, arguments: &str, key: &str) -> Value {
        self.json(arguments).iter().map(|object| object[key].clone()).collect()
    }

    /// Starts `text --json`, and returns it with its first state.
    pub fn bot(&self, arguments: &str) -> (Bot, Value) {
        Bot::new(self.command(&format!("text --json {arguments}")).spawn().expect("the program"))
    }
}

/// The rows and columns of the cells that win a day's Beginner daily. The first is its start.
/// More options may follow the date.
pub fn daily_cells(date: &str) -> Vec<(u16, u16)> {
    let elsewhere = Home::new();
    elsewhere.run(&format!("autoplay --daily {date} --games 1 --log log"), "");
    let log: Value = serde_json::from_slice(&elsewhere.read("log")).expect("a log");
    serde_json::from_value(log["cells"].clone()).expect("its cells")
}

/// The same as lines to type.
pub fn daily_win(date: &str) -> String {
    daily_cells(date).iter().map(|(row, column)| format!("{row} {column}\n")).collect()
}

pub fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().expect("a pipe");
    let output = std::thread::scope(|scope| {
        // The program is free to stop reading.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().expect("the program's end")
    });
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Run {
        status: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// A game in progress through `text --json`. Dropping it is `kill -9`.
pub struct Bot {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Bot {
    /// Returns it with its first state.
    pub fn new(mut child: Child) -> (Self, Value) {
        let mut bot = Self { replies: BufReader::new(child.stdout.take().expect("a pipe")), child };
        let state = bot.reply();
        (bot, state)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_mut().expect("a pipe"), "{line}").expect("a listener");
        self.reply()
    }

    fn reply(&mut self) -> Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).expect("a reply");
        serde_json::from_str(&line).expect("a line of JSON")
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let sent = Command::new("sh").args(["-c", &format!("kill -s {name} {process}")]).status();
    assert!(sent.expect("a shell").success());
}

/// Waits for something that another process is about to do.
pub fn eventually(what: &str, mut is_done: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if is_done() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    panic!("never happened: {what}");
}
