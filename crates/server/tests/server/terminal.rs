//! The real `saolei`, with records of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver};

use saolei_core::{Cell, Size, Spec, Tile, View};
use serde_json::Value;
use tempfile::TempDir;

use crate::site::{PATIENCE, SERVER};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(name)
}

pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn command(&self, arguments: &str) -> Command {
        let program =
            Path::new(SERVER).with_file_name(format!("saolei{}", std::env::consts::EXE_SUFFIX));
        assert!(program.exists(), "these tests need saolei too: run them with --workspace");
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).args(["--lang", "en"]).env("SAOLEI_HOME", self.0.path());
        command
    }

    pub fn try_run(&self, arguments: &str, typed: &str) -> Output {
        let mut command = self.command(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
        child.wait_with_output().unwrap()
    }

    pub fn run(&self, arguments: &str) -> String {
        let output = self.try_run(arguments, "");
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// What it says when it fails with status 1.
    pub fn refusal(&self, arguments: &str) -> String {
        let output = self.try_run(arguments, "");
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn json(&self, arguments: &str) -> Vec<Value> {
        self.run(&format!("{arguments} --json"))
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn import(&self, file: &Path) {
        assert!(self.command("import --yes").arg(file).output().unwrap().status.success());
    }

    /// Finishes a small game that no other is like.
    pub fn play(&self, seed: usize) {
        self.try_run(
            &format!("text --json --size 4x1 --mines 2 --first-click any --seed {seed}"),
            "1 1\n1 2\n1 3\n1 4\n",
        );
    }

    pub fn backup(&self) -> String {
        self.run("backup -")
    }
}

/// `saolei race --json`, or the same in a club.
pub struct Racer {
    pub process: Child,
    events: Receiver<Value>,
}

impl Racer {
    pub fn start(mut command: Command) -> Self {
        let mut process =
            command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, events)) =
            (BufReader::new(process.stdout.take().unwrap()).lines(), mpsc::channel());
        std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        Self { process, events }
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    pub fn until(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.events.recv_timeout(PATIENCE).unwrap())
            .find(is_wanted)
            .unwrap()
    }

    pub fn event(&self, name: &str) -> Value {
        self.until(|event| event["event"] == name)
    }

    /// Makes up to `most` moves that the numbers prove, and returns the board after them.
    pub fn solve(&mut self, mut board: Value, most: usize) -> Value {
        for _ in 0..most {
            if board["status"] != "playing" {
                break;
            }
            let rows: Vec<&str> =
                board["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
            let size = Size::new(rows[0].len(), rows.len()).unwrap();
            let mut view =
                View::new(Spec::new(size, board["mines_left"].as_u64().unwrap() as usize).unwrap());
            for (cell, sign) in size.cells().zip(rows.concat().chars()) {
                sign.to_digit(10)
                    .into_iter()
                    .for_each(|number| view.set(cell, Tile::Open(number as u8)));
            }
            let Cell { row, column } = saolei_solver::analyze(&view).unwrap().safe_cells()[0];
            self.type_line(&format!("{} {}", row + 1, column + 1));
            board = self.event("board");
        }
        board
    }

    pub fn final_standings(&self) -> Vec<Value> {
        self.until(|event| event["final"] == true)["players"].as_array().unwrap().clone()
    }

    pub fn quit(mut self) {
        self.type_line("q");
        assert!(self.process.wait().unwrap().success());
    }
}

impl Drop for Racer {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
