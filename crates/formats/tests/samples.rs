//! Public files against the figures that other programs give for them.
//!
//! The files are not ours to ship. `SAOLEI_SAMPLES` names a folder of them with an `expected.tsv`:
//! `SAOLEI_SAMPLES=folder cargo test -p saolei-formats --test samples -- --ignored`

mod common;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use saolei_core::{Layout, Replay, Spec, Status};
use saolei_formats::{Format, position_text, read_board, read_position, read_replay, write};

type Row<'a> = BTreeMap<&'a str, &'a str>;

fn check(row: &Row, key: &str, found: impl ToString) {
    if !row[key].is_empty() {
        assert_eq!(found.to_string(), row[key], "{key} of {}", row["file"]);
    }
}

fn check_spec(row: &Row, spec: Spec) {
    check(row, "width", spec.size().width());
    check(row, "height", spec.size().height());
    check(row, "mines", spec.mines());
}

fn check_layout(row: &Row, layout: &Layout) {
    check_spec(row, layout.spec());
    check(row, "bbbv", layout.measures().bbbv);
    check(row, "zini", layout.zini());
}

fn check_replay(row: &Row, replay: &Replay) {
    let figures = common::figures(replay);
    check_layout(row, &replay.layout);
    check(row, "won", u8::from(figures.status == Status::Won));
    check(row, "time_ms", figures.time_ms);
    check(row, "left_clicks", figures.clicks.left);
    check(row, "right_clicks", figures.clicks.right);
    check(row, "chords", figures.clicks.chords);
}

fn check_replay_file(
    row: &Row,
    bytes: &[u8],
    extension: Option<&str>,
) -> Result<(), saolei_formats::Error> {
    let replay = read_replay(bytes, extension)?;
    assert_eq!(read_replay(bytes, None)?, replay);
    check_replay(row, &replay);
    for format in [Format::Evf, Format::Rawvf] {
        check_replay(row, &read_replay(&write(format, &replay)?, None)?);
    }
    for format in [Format::Mbf, Format::Board] {
        check_layout(row, &read_board(&write(format, &replay)?, None)?.layout);
    }
    check_spec(row, read_position(&write(Format::Position, &replay)?)?.spec());
    if extension != Some("rawvf") {
        for percent in (0..90).step_by(7) {
            let cut = read_replay(&bytes[..bytes.len() * percent / 100], extension);
            assert!(cut.is_err(), "{percent}% of {} was read", row["file"]);
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs the folder that SAOLEI_SAMPLES names"]
fn every_sample_gives_its_figures_before_and_after_export() {
    let folder = PathBuf::from(env::var_os("SAOLEI_SAMPLES").expect("SAOLEI_SAMPLES is not set"));
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let keys = table.lines().next().unwrap().split('\t');
    let rows: Vec<Row> =
        table.lines().skip(1).map(|line| keys.clone().zip(line.split('\t')).collect()).collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let name = row["file"];
        let (bytes, extension) = (fs::read(folder.join(name)).unwrap(), name.rsplit('.').next());
        if extension == Some("mine") {
            let view = read_position(&bytes).expect(name);
            check_spec(row, view.spec());
            assert_eq!(position_text(&view), String::from_utf8_lossy(&bytes).replace('?', "H"));
            continue;
        }
        check_layout(row, &read_board(&bytes, extension).expect(name).layout);
        check_layout(row, &read_board(&bytes, None).expect(name).layout);
        if !row["won"].is_empty() {
            check_replay_file(row, &bytes, extension).expect(name);
        }
    }
}
