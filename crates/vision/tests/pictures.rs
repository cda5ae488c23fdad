//! Screenshots of other programs, which are not ours to ship. `SAOLEI_PICTURES` names their folder.
//!
//! `index.tsv` there has a picture's name in its first column, its counter in the third and notes in
//! the last. `NAME.txt` has the size and the rows of its board, with `.` for a cell that is hidden.

use std::fs;
use std::path::Path;

use saolei_core::Tile;
use saolei_vision::{Picture, Reading, read};

/// Of the whole boards, this share must be read with every cell right and at most 5% unsure.
const LEAST_RIGHT: (usize, usize) = (40, 45);

/// How many cells are wrong, and how many of those are numbers given as sure.
fn mistakes(reading: &Reading, rows: &[&str]) -> (usize, usize) {
    let view = reading.position.shown();
    let (mut wrong, mut sure) = (0, 0);
    for (cell, label) in view.size().cells().zip(rows.concat().chars()) {
        let expected = match label {
            '.' => continue,
            'F' | 'X' => Tile::FLAG,
            _ => label.to_digit(10).map_or(Tile::BLANK, |number| Tile::Open(number as u8)),
        };
        let found = view.tile(cell).filter(|&tile| tile != expected);
        wrong += usize::from(found.is_some());
        sure += usize::from(found.is_some_and(Tile::is_open) && !reading.unsure.contains(&cell));
    }
    (wrong, sure)
}

#[test]
#[ignore = "needs SAOLEI_PICTURES"]
fn real_screenshots_are_read_and_nothing_wrong_is_given_as_sure() {
    let folder = std::env::var("SAOLEI_PICTURES").unwrap();
    let file = |name: &str| Path::new(&folder).join(name);
    let (mut boards, mut right, mut totals, mut faults) = (0, 0, 0, Vec::new());
    for line in fs::read_to_string(file("index.tsv")).unwrap().lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let (name, is_part) = (fields[0], line.contains("PARTIAL"));
        let reading = read(&Picture::decode(&fs::read(file(name)).unwrap()).unwrap());
        let label = fs::read_to_string(file(name).with_extension("txt")).unwrap_or_default();
        let rows: Vec<&str> = label.lines().skip(1).collect();
        boards += usize::from(!rows.is_empty() && !is_part);
        let Some(reading) = reading else {
            println!("{name}: no board");
            continue;
        };
        let (position, unsure) = (&reading.position, reading.unsure.len());
        if label.lines().next() != Some(&position.size().to_string()) {
            println!("{name}: a board of {}", position.size());
            faults.extend(
                (rows.is_empty() || position.cut().is_empty()).then(|| format!("{name}: size")),
            );
            continue;
        }
        let (wrong, sure) = mistakes(&reading, &rows);
        println!(
            "{name}: {wrong} wrong, {unsure} unsure, total {:?}, cut {}",
            position.mines(),
            position.cut()
        );
        right += usize::from(!is_part && wrong == 0 && 20 * unsure <= position.size().area());
        let counter = position.whole().map(|view| view.mines_left().to_string());
        totals += usize::from(counter.is_some());
        faults.extend((sure > 0).then(|| format!("{name}: {sure} numbers")));
        faults.extend(
            counter.filter(|it| it != fields[4]).map(|it| format!("{name}: {it} mines left")),
        );
        faults.extend((is_part == position.cut().is_empty()).then(|| format!("{name}: cut")));
    }
    println!("{right} of {boards} whole boards are right, and {totals} totals were read");
    assert_eq!(faults, [""; 0]);
    assert!(boards > 0 && right * LEAST_RIGHT.1 >= boards * LEAST_RIGHT.0);
}
