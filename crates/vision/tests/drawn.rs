//! Screenshots in skins that the network has not been trained on.

use image::RgbImage;
use image::imageops::{self, FilterType};
use saolei_core::{Cell, Side, Sides, Size, Tile, View};
use saolei_skins::{Random, Screenshot, jpeg, position, screenshot};
use saolei_vision::{Area, Picture, Reading, read, read_grid};

/// The training takes its seeds from 1 up.
const UNSEEN: u64 = 1 << 40;

fn picture(image: &RgbImage) -> Picture {
    Picture::from_rgb(image.width() as usize, image.to_vec()).expect("whole rows")
}

fn game(seed: u64, status: impl Fn(&View) -> String) -> (View, Screenshot) {
    let random = &mut Random::new(UNSEEN + seed);
    let (width, height) = random.pick(&[(9, 9), (16, 16), (10, 14), (20, 12)]);
    let view = position(Size::new(width, height).expect("a size"), random);
    let shot = screenshot(&view, &status(&view), random);
    (view, shot)
}

fn is_right(reading: &Reading, view: &View) -> bool {
    reading.position.shown().tiles() == view.tiles()
        && 20 * reading.unsure.len() <= view.size().area()
}

/// The numbers that are given as sure and are not there. A board of another size is laid on the
/// real one by its place in the picture.
fn wrong_numbers(reading: &Reading, view: &View, corner: (f32, f32), side: f32) -> usize {
    let [across, down] = [reading.area.left - corner.0, reading.area.top - corner.1]
        .map(|it| (it / side).round() as i16);
    let shown = reading.position.shown();
    let is_wrong = |&cell: &Cell| {
        let real =
            Cell::new(cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(across));
        shown.tile(cell).is_some_and(Tile::is_open)
            && !reading.unsure.contains(&cell)
            && shown.tile(cell) != view.tile(real)
    };
    shown.size().cells().filter(is_wrong).count()
}

#[test]
fn most_are_read_whole_and_no_wrong_number_is_sure() {
    let (games, mut right, mut wrong) = (120, 0, Vec::new());
    for seed in 0..games {
        let (view, Screenshot { picture: image, corner, side }) =
            game(seed, |_| "Time 0:42".into());
        let image = if seed % 3 == 0 { jpeg(&image, 85) } else { image };
        let Some(reading) = read(&picture(&image)) else { continue };
        right += u64::from(is_right(&reading, &view));
        wrong.extend((wrong_numbers(&reading, &view, corner, side) > 0).then_some(seed));
    }
    println!("{right} of {games} right");
    assert_eq!(wrong, [0u64; 0]);
    assert!(4 * right >= 3 * games);
}

#[test]
fn the_total_is_taken_from_a_counter_that_agrees_with_the_flags_and_from_no_other() {
    let mut totals = 0;
    for seed in 0..30 {
        let total = |view: &View| view.spec().mines();
        let (view, shot) = game(seed, |view| format!("Marked {} / {}", view.flags(), total(view)));
        let found = read(&picture(&shot.picture)).and_then(|it| it.position.mines());
        assert!(found.is_none_or(|found| found == total(&view)), "seed {seed}");
        totals += usize::from(found.is_some());
        let (_, shot) =
            game(seed, |view| format!("Level {} / {}", view.flags() + 100, total(view) + 100));
        assert_eq!(
            read(&picture(&shot.picture)).and_then(|it| it.position.mines()),
            None,
            "seed {seed}"
        );
    }
    assert!(totals >= 15, "{totals}");
}

#[test]
fn a_board_that_runs_off_the_picture_is_cut_there() {
    let (mut found, mut noticed) = (0, 0);
    for seed in 0..30 {
        let (view, Screenshot { picture: image, corner, side }) = game(seed, |_| String::new());
        let left = (corner.0 + 2.5 * side) as u32;
        let part =
            imageops::crop_imm(&image, left, 0, image.width() - left, image.height()).to_image();
        let Some(reading) = read(&picture(&part)) else { continue };
        assert_eq!(
            wrong_numbers(&reading, &view, (corner.0 - left as f32, corner.1), side),
            0,
            "seed {seed}"
        );
        found += 1;
        noticed += usize::from(reading.position.cut() == Sides::from_iter([Side::Left]));
    }
    assert!(found >= 20 && 5 * noticed >= 4 * found, "{noticed} of {found}");
}

#[test]
fn digits_that_break_the_rules_are_never_altered_to_fit() {
    let mut found = 0;
    for seed in 0..20 {
        let random = &mut Random::new(UNSEEN + seed);
        let mut view = position(Size::new(16, 16).unwrap(), random);
        let is_inner = |cell: &Cell| view.size().neighbours(*cell).count() == 8;
        let Some(odd) =
            view.size().cells().filter(is_inner).find(|&it| view.tile(it) == Some(Tile::Open(1)))
        else {
            continue;
        };
        view.set(odd, Tile::Open(8));
        let Some(reading) = read(&picture(&screenshot(&view, "", random).picture)) else {
            continue;
        };
        if reading.position.size() == view.size() {
            assert!(reading.unsure.contains(&odd), "seed {seed}");
            found += usize::from(reading.position.shown().tile(odd) == Some(Tile::Open(8)));
        }
    }
    assert!(found >= 12, "{found}");
}

#[test]
fn a_grid_that_is_placed_roughly_by_hand_is_read() {
    let right = (0..20).filter(|&seed| {
        let (view, Screenshot { picture: image, corner, side }) = game(seed, |_| String::new());
        let [width, height] =
            [view.size().width(), view.size().height()].map(|it| f32::from(it) * side);
        let area = Area {
            left: corner.0 + 0.25 * side,
            top: corner.1 - 0.2 * side,
            width: width - 0.4 * side,
            height: height + 0.4 * side,
        };
        read_grid(&picture(&image), area, view.size()).is_some_and(|it| is_right(&it, &view))
    });
    assert!(right.count() >= 15);
}

#[test]
fn there_is_no_board_in_noise_in_a_plain_picture_or_in_a_table_of_digits() {
    let random = &mut Random::new(UNSEEN);
    for (width, height) in [(1, 1), (2, 700), (700, 3), (40, 40), (300, 200)] {
        let noise = RgbImage::from_fn(width, height, |_, _| {
            [(); 3].map(|()| random.0.below(256) as u8).into()
        });
        let blocks = imageops::resize(&noise, 3 * width, 3 * height, FilterType::Nearest);
        for image in [noise, blocks, RgbImage::new(width, height)].map(|it| picture(&it)) {
            assert_eq!(read(&image), None);
            let area = Area { left: -5.0, top: 0.0, width: 1e9, height: f32::NAN };
            assert_eq!(read_grid(&image, area, Size::new(9, 9).unwrap()), None);
        }
    }
    for _ in 0..10 {
        let mut table = position(Size::new(9, 9).unwrap(), random);
        for cell in table.size().cells() {
            table.set(
                cell,
                if random.chance(0.5) {
                    Tile::Open(1 + random.0.below(8) as u8)
                } else {
                    Tile::BLANK
                },
            );
        }
        assert_eq!(read(&picture(&screenshot(&table, "", random).picture)), None);
    }
}
