//! The full-screen race, on the real server. `crates/server/tests` has the server's own tests.

#![cfg(unix)]

mod common;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use common::pty::{Pty, RIGHT};
use common::{Home, PROGRAM};

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_host_adds_a_bot_flags_ends_the_round_and_watches_the_bots_replay() {
    let home = Home::new();
    let mut command = Command::new(Path::new(PROGRAM).with_file_name("saolei-server"));
    command.args(["--listen", "127.0.0.1:0"]).current_dir(home.path("")).stdout(Stdio::piped());
    let mut server =
        Server(command.spawn().expect("this test needs the server: run it with --workspace"));
    let greeting = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = greeting.strip_prefix("listening on ").unwrap();

    let mut pty = Pty::start(
        &home,
        &format!("race --server {address} --level beginner --name Ann --theme ascii"),
    );
    pty.expect("Ann (you, host)");
    pty.expect(&format!("{address}/#/race/"));
    pty.keys("1");
    pty.expect("Snail (bot)");
    pty.keys("s");
    pty.expect("Time left");
    let closed = pty.board().replace('/', "").find('#').unwrap() as u16;
    pty.click_cell(RIGHT, closed / 9 + 1, closed % 9 + 1);
    pty.wait_until("the flag", |pty| pty.board().contains('F'));
    pty.keys("tE");
    pty.expect("Press E again");
    pty.keys("E");
    pty.expect("Stopped at 0%: place 2 of 2");
    pty.expect("Rematch");
    pty.keys("v");
    pty.expect("Space Pause");
    pty.keys("\x1b");
    pty.expect("Rematch");
    pty.quit();
    assert_eq!(home.column("history", "practice_reasons"), serde_json::json!([["race"]]));
}
