#![no_main]

use libfuzzer_sys::fuzz_target;
use saolei_online::race::{Command, Hello, Message};
use saolei_online::{from_json, link::Link, to_json};

fuzz_target!(|text: &str| {
    if let Ok(command) = Command::read(text) {
        assert_eq!(Command::read(&to_json(&command)), Ok(command));
    }
    if let Ok(hello) = Hello::read(text) {
        assert!(!hello.name.as_str().contains(char::is_control));
    }
    if let Ok(Message::Replay(replay)) = from_json(text) {
        replay.record().replay.play();
    }
    if let Some(link) = Link::parse(text) {
        assert!(link.reveal().chars().all(|sign| sign.is_ascii_graphic()));
    }
});
