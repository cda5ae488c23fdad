//! Playing by typed coordinates, as a person and as a program.

mod common;

use common::{Home, WIN};
use serde_json::{Value, json};

#[test]
fn a_lost_game_reads_as_it_should() {
    let run =
        Home::new().run("text --board board.txt", "7\n1\n1 1\nf 3 4\n? 2 5\n9 9\nxy\n1 4\n0\n");
    let steady = |line: &str| {
        if line.starts_with("You lose.") { "You lose. [figures]" } else { line }
            .trim_end()
            .to_owned()
    };
    insta::assert_snapshot!(run.out.lines().map(steady).collect::<Vec<_>>().join("\n"));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn without_a_terminal_the_plain_command_is_line_mode() {
    let run = Home::new().run("", "1\n");
    assert_eq!((run.status, run.out.matches('*').count()), (0, 81));
    assert!(!run.out.contains('\x1b'));
}

#[test]
fn learners_find_the_chinese_wording_that_they_know() {
    let input = format!("5\n1\n99 99\n1 4\n1\n{WIN}0\n");
    let run = Home::new().run("--lang zh-CN text --board board.txt", &input);
    for words in [
        "扫雷游戏",
        "请选择",
        "输入错误",
        "请输入排雷坐标",
        "坐标错误",
        "被炸死了",
        "游戏胜利",
        "退出游戏",
    ] {
        assert!(run.out.contains(words), "{words}");
    }
    assert!(Home::new().run("text --lang=zh-TW", "").out.contains("踩地雷遊戲"));
}

#[test]
fn numbers_stay_aligned_past_nine() {
    let out = Home::new().run("text --size 12x11 --mines 5", "1\n").out;
    let rows: Vec<&str> =
        out.lines().skip_while(|line| !line.ends_with("11 12")).take(12).collect();
    assert_eq!(rows.iter().map(|row| row.len()).collect::<Vec<_>>(), [3 + 12 * 3; 12]);
}

#[test]
fn bad_lines_cost_nothing() {
    let mut input = b"\xff\xfe\n0 0\n\n3\n".to_vec();
    input.extend("1 4 ".repeat(20_000).bytes().chain(*b"\n").chain(WIN.bytes()));
    let replies = Home::new().run("text --board board.txt --json", input).json();
    assert!(replies[1..6].iter().all(|reply| reply["error"].is_string()));
    assert!(replies[5]["error"].as_str().unwrap().contains("64 KiB"));
    assert_eq!((replies.len(), &replies[10]["status"]), (11, &json!("won")));
}

#[test]
fn a_program_gets_one_state_for_each_line() {
    let home = Home::new();
    let (mut bot, start) = home.bot("--board board.txt");
    assert_eq!(
        start,
        json!({"status": "ready", "mines_left": 2, "rows": ["HHHHH", "HHHHH", "HHHHH"]})
    );
    bot.send("（１，１）");
    assert_eq!(bot.send("h")["hint"]["cell"], json!([2, 4]));
    for line in ["F1 5", "f 2,5", "f 2、4"] {
        bot.send(line);
    }
    assert_eq!(
        bot.send("? 3 5"),
        json!({"status": "playing", "mines_left": -1, "rows": ["001HF", "002FF", "001H?"]})
    );
    assert_eq!(
        bot.send("1 3"),
        json!({"status": "lost", "mines_left": -1, "rows": ["001*F", "002FF", "001*?"]})
    );
    assert_eq!(home.column("review last", "verdict"), json!(["wrong-flag"]));
}

#[test]
fn a_seed_gives_the_board_that_generate_prints() {
    let home = Home::new();
    for options in
        ["--seed 9", "--seed 9 --mode no-guess --level expert --start 2,3", "--daily 2026-01-31"]
    {
        let board = home.json(&format!("generate {options}")).remove(0);
        let rows = board["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let (row, column) =
            (1..).zip(rows).find_map(|(row, text)| Some((row, text.find('*')? + 1))).unwrap();
        let replies =
            home.run(&format!("text --json {options}"), format!("{row} {column}\n")).json();
        assert_eq!(replies[0]["start"], board["start"]);
        assert_eq!(replies[1]["rows"].to_string().replace('H', "."), board["rows"].to_string());
    }
}

/// Opens what the hints say until the game ends, and returns its status and the number of guesses.
fn follow_hints(home: &Home, options: &str) -> (Value, usize) {
    let (mut bot, mut state) = home.bot(options);
    let mut guesses = 0;
    while state["status"] == "ready" || state["status"] == "playing" {
        let hint = &bot.send("h")["hint"];
        guesses += usize::from(hint["safe"] == false);
        state = bot.send(&hint["cell"].to_string());
    }
    (state["status"].clone(), guesses)
}

#[test]
fn no_guess_games_need_no_guess_and_fair_games_forgive_every_forced_one() {
    let home = Home::new();
    for seed in 0..4 {
        assert_eq!(
            follow_hints(&home, &format!("--mode no-guess --size 8x8 --mines 16 --seed {seed}")),
            (json!("won"), 0)
        );
        let (status, guesses) = follow_hints(
            &home,
            &format!("--mode fair --size 6x6 --mines 16 --first-click any --seed {seed}"),
        );
        assert!(status == "won" && guesses > 1, "seed {seed}");
        assert_eq!(home.column("review last", "verdict"), json!(["won"]));
    }
}

#[test]
fn fair_mode_does_not_forgive_a_provable_mine() {
    let replies = Home::new().run("text --json --mode fair --board board.txt", "1 1\n1 4\n").json();
    assert_eq!(replies[2]["status"], "lost");
}

#[test]
fn the_longest_shared_command_fits_a_line_and_deals_the_same_board() {
    let home = Home::new();
    let game =
        "--level intermediate --mode fair --first-click safe --seed 1099511627775 --start 16,16";
    let every_cell: String =
        (1..=16).flat_map(|row| (1..=16).map(move |column| format!("{row} {column}\n"))).collect();
    let said = home.run(&format!("text {game}"), format!("1\n{every_cell}")).out;
    let command = said.lines().find(|line| line.starts_with("saolei -")).unwrap();
    assert!(command.len() <= 80, "{command}");
    assert_eq!(
        home.json(&command.replace("saolei", "generate")),
        home.json(&format!("generate {game}"))
    );
}
