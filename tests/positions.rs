//! `read`, `analyze` and `hint` on screenshots, on text as people write it, and on streams.

mod common;

use std::io::{BufRead, BufReader, Cursor, Write};

use common::{Home, WIN};
use image::{ImageFormat, RgbImage};
use saolei_core::{Size, View};
use saolei_skins::{Random, position, screenshot};
use serde_json::{Value, json};

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).expect("a picture");
    bytes.into_inner()
}

fn game() -> (View, RgbImage) {
    let random = &mut Random::new(1 << 41);
    let view = position(Size::new(12, 10).expect("a size"), random);
    let picture = screenshot(&view, "", random).picture;
    (view, picture)
}

#[test]
fn a_screenshot_is_read_in_each_format_and_what_read_prints_gives_the_same_analysis() {
    let (home, (view, picture)) = (Home::new(), game());
    let text = saolei_formats::position_text(&view);
    let rows: Vec<&str> = text.lines().skip(1).collect();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let read = home.run("read - --json", encoded(&picture, format)).json();
        let expected = json!({"width": 12, "height": 10, "mines": null, "rows": rows, "unsure": [], "cut": []});
        assert_eq!(read, [expected], "{format:?}");
    }
    home.write("shot", encoded(&picture, ImageFormat::Png));
    for options in ["", "--cut top", &format!("--mines {}", view.spec().mines())] {
        home.write("read.txt", home.run(&format!("read shot {options}"), "").out);
        assert_eq!(home.json("analyze read.txt"), home.json(&format!("analyze shot {options}")));
    }
}

#[test]
fn a_picture_that_cannot_be_used_is_refused_with_what_to_try() {
    let (home, whole) = (Home::new(), encoded(&game().1, ImageFormat::Png));
    // Its size is in the header, so the pixels that are missing are never asked for.
    let mut huge = encoded(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = huge.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    for (bytes, advice) in [
        (&whole[..whole.len() / 2], "Take the screenshot again"),
        (&huge, "50 megapixels"),
        (&encoded(&RgbImage::new(300, 200), ImageFormat::Png), "No board was found"),
        (b"GIF89a\x01\0\x01\0\0\0", "PNG, JPEG or WebP"),
    ] {
        let run = home.run("hint -", bytes);
        assert!(run.status == 1 && run.err.contains(advice), "{}", run.err);
    }
}

#[test]
fn no_total_is_made_up_and_what_needs_a_whole_board_is_kept_apart() {
    let home = Home::new();
    let analyze =
        |options: &str, text: &str| home.run(&format!("analyze - --json {options}"), text);
    let run = analyze("", "HHHHH\nH1H1H\nHHHHH\n");
    let found = &run.json()[0];
    assert_eq!(
        (&found["mines"], &found["exact"], &found["safe_cells"]),
        (&Value::Null, &json!(false), &json!([]))
    );
    assert!(run.err.contains("--mines"), "{}", run.err);
    let corner = "###\n111\n";
    assert_eq!(analyze("", corner).json()[0]["if_whole"], json!([[1, 1], [1, 2], [1, 3]]));
    assert_eq!(analyze("--cut none", corner).json()[0]["if_whole"], json!([]));
    assert_eq!(analyze("--mines 1", corner).json()[0]["exact"], json!(true));
    let cut = &analyze("--cut left,right", "3x2x1\nHHH\n111\n").json()[0];
    assert_eq!(
        (&cut["mines"], &cut["safe_cells"], &cut["mine_cells"]),
        (&Value::Null, &json!([]), &json!([]))
    );
    assert_eq!(
        analyze("--density 0.5", "1HH").json()[0]["probabilities"],
        json!([[null, 1.0, 0.5]])
    );
    assert!(analyze("", "3H\n11").err.contains("cannot be a whole board"));
    assert!(home.run("hint -", corner).out.contains("only if the board ends"));
    assert_eq!([analyze("--density 1", corner).status, analyze("--cut up", corner).status], [2, 2]);
}

#[test]
fn what_the_commands_print_reads_back_and_a_star_is_always_a_mine() {
    let (home, position) = (Home::new(), "5x3x2\n001HH\n002HH\n001HH\n");
    let line_mode = home.run("text --board board.txt", "1\n1 1\n").out;
    let last_board = &line_mode[line_mode.rfind("   1 2 3 4 5").unwrap()..];
    for printed in
        [&home.run("analyze -", position).out, &home.run("hint -", position).out, last_board]
    {
        let read = home.run("read - --json", printed).json();
        assert_eq!(read[0]["rows"], json!(["001HH", "002HH", "001HH"]), "{printed}");
    }
    let layouts = home.run("hint - --cell 1,1", "3x1x1\nH1H\n").out;
    assert!(layouts.contains("* 1 #") && layouts.contains("# 1 *"), "{layouts}");
}

#[test]
fn a_stream_is_answered_line_by_line_and_goes_on_after_a_bad_one() {
    let home = Home::new();
    let mut bot = home.command("hint --positions - --json").spawn().unwrap();
    let (mut input, output) = (bot.stdin.take().unwrap(), bot.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    let mut ask = |line: &str| {
        writeln!(input, "{line}").unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(ask(r#"{"rows":["H1HH"],"mines":1}"#)["cell"], json!([1, 4]));
    for bad in ["rows", r#"{"rows":[]}"#, r#"{"rows":["9","12"]}"#, r#"{"rows":["2H"],"mines":1}"#]
    {
        assert!(ask(bad)["error"].is_string(), "{bad}");
    }
    assert_eq!(ask(r#"{"rows":["H1HH"],"mines":null}"#)["safe"], json!(false));
    assert_eq!(ask(r#"{"rows":["0H","HH"],"unsure":[[1,1]]}"#)["safe"], json!(false));
    drop(input);
    assert_eq!(bot.wait().unwrap().code(), Some(1));
}

#[test]
fn a_file_of_another_kind_is_told_the_command_that_takes_it() {
    let home = Home::new();
    home.run("text --board board.txt", format!("1\n{WIN}"));
    home.run("export last game.evf", "");
    home.write("position.mine", "3x3x1\n1HH\nHHH\nHHH\n");
    for (command, advice) in [
        ("analyze game.evf", "saolei export FILE last.mine"),
        ("hint game.evf", "saolei export FILE last.mine"),
        ("read game.evf", "saolei export FILE last.mine"),
        ("review board.txt", "saolei --board FILE"),
        ("review position.mine", "saolei analyze FILE"),
    ] {
        let run = home.run(command, "");
        assert!(run.err.contains(advice), "{command}: {}", run.err);
    }
}
