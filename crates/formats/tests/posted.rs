//! Positions as people post them.

use proptest::prelude::*;
use saolei_core::{Cell, Extent, Game, Layout, Mark, Move, Position, Rng, Side, Sides, Size, Tile};
use saolei_formats::{Assumption, Cause, board_text, find_position, partial_text, read_board};

fn read(text: &str) -> String {
    match find_position(text.as_bytes()) {
        Ok(found) => partial_text(&found.position, &[]).trim_end().replace('\n', " "),
        Err(error) => error.to_string(),
    }
}

fn cause(text: &str) -> Cause {
    find_position(text.as_bytes()).expect_err(text).cause().clone()
}

const ROWS: &str = "HHFHH 11211 00000";

#[test]
fn every_usual_way_to_write_it_gives_the_same_cells() {
    for text in [
        "##F##\n11211\n.....",
        "x x f x x\n1 1 2 1 1\n0 0 0 0 0\n",
        "? ? ⚑ ? ?\n① ① ② ① ①\n⓪ ⓪ ⓪ ⓪ ⓪",
        "■■🚩■■\n❶❶❷❶❶\n·····",
        "⬜⬜🚩⬜⬜\n1️⃣1️⃣2️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣0️⃣0️⃣",
        "..F..\n11211\n00000",
        "--F--\n11211\n_____",
        "口口旗口口\n１１２１１\n０００００",
        "[[10, 10, 11, 10, 10],\n [1, 1, 2, 1, 1],\n [0, 0, 0, 0, 0]]",
        "[[-1,-1,11,-1,-1],[1,1,2,1,1],[0,0,0,0,0]]",
        "array([[-1., -1., 11., -1., -1.],\n       [ 1.,  1.,  2.,  1.,  1.],\n       [ 0.,  0.,  0.,  0.,  0.]])",
        "array([[-1, -1, 11,\n        -1, -1],\n       [ 1,  1,  2,\n         1,  1],\n       [ 0,  0,  0,\n         0,  0]], dtype=int8)",
        "[[-1 -1 11\n  -1 -1]\n [ 1  1  2\n   1  1]\n [ 0  0  0\n   0  0]]",
        "array([[-1, -1, 11, -1, -1],\n [1, 1, 2, 1, 1],\n [0, 0, 0, 0, 0]],\n      dtype=int8)",
        "board = [\n  ['E','E','F','E','E'],\n  ['1','1','2','1','1'],\n  ['0','0','0','0','0'],\n]",
        "[\"HHFHH\", \"11211\", \"00000\"]",
        "||:white_large_square:||||:white_large_square:||:triangular_flag_on_post::bomb::bomb:\n\
         ||:one:||||:one:||||:two:||:one::one:\n:zero::zero::zero::zero::zero:",
        ">!x!< >!x!< F >!x!< >!x!<\n1 1 2 1 1\n0 0 0 0 0",
        "What do I click here?\n\n```text\n##F##\n11211\n00000\n```\nThanks!",
        "| | A | B | C | D | E |\n|---|---|---|---|---|---|\n| 1 | ? | ? | F | ? | ? |\n| 2 | 1 | 1 | 2 | 1 | 1 |\n| 3 | | | | | |",
        "+---+---+---+---+---+\n|   |   | F |   |   |\n+---+---+---+---+---+\n| 1 | 1 | 2 | 1 | 1 |\n+---+---+---+---+---+\n| 0 | 0 | 0 | 0 | 0 |\n+---+---+---+---+---+",
        "[ ][ ][F][ ][ ]\n[1][1][2][1][1]\n[0][0][0][0][0]",
        ",,F,,\n1,1,2,1,1\n0,0,0,0,0",
        "    F\n1 1 2 1 1\n0 0 0 0 0",
        "  0 1 2 3 4\n0 * * F * *\n1 1 1 2 1 1\n2 0 0 0 0 0",
        "   abcde\n1: ##F##\n2: 11211\n3: .....",
        "> # # F # #\n> 1 1 2 1 1\n> 0 0 0 0 0",
        "\\#\\#F\\#\\#\n\n11211\n\n00000",
        "[[None, None, 'F', None, None], [1, 1, 2, 1, 1], [0, 0, 0, 0, 0]]",
        "HHFHH\n11211\n  \n00000",
        "\tHHFHH\n\t11211\n\t\n\t00000",
        "? ? F ? ?  <- top row\n1 1 2 1 1\n0 0 0 0 0   (bottom edge)",
        "int[][] b = {\n {-1, -1, 11, -1, -1}, // top\n {1, 1, 2, 1, 1},  # this row\n {0, 0, 0, 0, 0}\n};",
        "HHFHH\n11211 <-- here\n00000",
        "1. ? ? F ? ?\n2. 1 1 2 1 1\n3. 0 0 0 0 0",
        "1) ? ? F ? ?\n2) 1 1 2 1 1\n3) 0 0 0 0 0",
        "Row 1: ? ? F ? ?\nRow 2: 1 1 2 1 1\nRow 3: 0 0 0 0 0",
        ",A,B,C,D,E\n1,?,?,F,?,?\n2,1,1,2,1,1\n3,0,0,0,0,0",
        "| | A | B | C | D | E |\n|-:|:-:|:-|:-|:-|:-|\n|1| | |F| | |\n|2|1|1|2|1|1|\n|3|0|0|0|0|0|",
        "??F??\n1 1 2 1 1\n0 0 0 0 0",
        "? ? F ? ?\n1 1 **2** 1 1\n0 0 0 0 0",
        "? ? F ? ? / 1 1 2 1 1 / 0 0 0 0 0",
        "array([[nan, nan, 11., nan, nan],\n [ 1.,  1.,  2.,  1.,  1.],\n [ 0.,  0.,  0.,  0.,  0.]])",
        "001\nHHFHH\n11211\n00000",
        "5x3\nHHFHH\n11211\n00000",
        "3 5\nHHFHH\n11211\n00000",
        "2 mines left\nHHFHH\n11211\n00000",
        "Is it 2 mines around the flag?\nHHFHH\n11211\n00000",
    ] {
        assert_eq!(read(text), format!("5x3 {ROWS}"), "{text}");
    }
}

#[test]
fn the_total_may_stand_in_many_places() {
    let rows = ROWS.replace(' ', "\n");
    for above in [
        "2",
        "5x3x2",
        "5x3/2",
        "5 × 3 × 2",
        "5x3\n2",
        "5 3 2",
        "Mines: 2",
        "2 mines\n",
        "总雷数：2",
        "Custom 5x3, 2 mines",
    ] {
        assert_eq!(read(&format!("{above}\n{rows}")), format!("5x3x2 {ROWS}"), "{above}");
    }
    assert_eq!(read(&format!("{rows}\n\n2")), format!("5x3x2 {ROWS}"));
    // This is the total of another board than the one that is shown.
    assert_eq!(read(&format!("{rows}\nExpert 30x16, 99 mines")), format!("5x3 {ROWS}"));
}

#[test]
fn what_was_assumed_is_told() {
    let assumed = |text: &str| find_position(text.as_bytes()).unwrap().assumed;
    assert_eq!(assumed("5x3x2\nHH?FH\n11211\n00000"), []);
    assert_eq!(assumed("HHHHH\n11211\n2 mines left out of 10"), [Assumption::NoTotal(3)]);
    let closed = Assumption::Closed(vec!["#".into()]);
    assert_eq!(
        assumed("2\n#####\n11211\n....."),
        [Assumption::Total(2), closed, Assumption::Zero(".".into())]
    );
}

#[test]
fn a_sign_is_0_only_where_that_is_shown() {
    // There is a 0 already; there is no other closed sign; it touches a closed cell; a number needs it.
    assert_eq!(read("#10\n11.\n..."), "3x3 H10 11H HHH");
    assert_eq!(read("...\n121"), "3x2 HHH 121");
    assert_eq!(read("#..\n111"), "3x2 HHH 111");
    assert_eq!(read("#222.\n2222.\n2222.\n....."), "5x4 H222H 2222H 2222H HHHHH");
    assert_eq!(
        cause(".....\n11111\n#####\n11111\n-----"),
        Cause::EitherZero("-".into(), ".".into())
    );
}

#[test]
fn no_row_is_dropped() {
    assert_eq!(read("1 x 2 x 1\n1 1 2 1 1"), "5x2 1H2H1 11211");
    assert_eq!(read("1 2 3\n# # #"), "3x2 123 HHH");
    assert_eq!(read(",,\n,1,\n0,1,1"), "3x3 HHH H1H 011");
    assert!(matches!(cause("#,#,#\n1,#REF!,2\n0,0,0"), Cause::Character { found: 'R', .. }));
    assert_eq!(read("a b c d\n1 2 2 1\n0 0 0 0"), "4x3 HHHH 1221 0000");
    assert_eq!(read("3 3 1\n? ? ?\n? 1 ?\n? ? ?"), "3x3x1 HHH H1H HHH");
    assert!(matches!(cause("? ? ? is the top\n1 2 1\n0 0 0"), Cause::Character { .. }));
    assert!(matches!(cause("? ? ? ?\n1 1 1 ?\n0 0 1 ?\n???"), Cause::RowLength { .. }));
    assert_eq!(read("11\n##"), "2x2 11 HH");
    assert_eq!(read("-----\n11211\n00000"), "5x3 HHHHH 11211 00000");
    assert_eq!(cause("5x2x2\n01HHH\n01HHH\n01xxx"), Cause::RowCount { expected: 2, found: 3 });
    assert_eq!(cause("3x5x2\nHHHHH\n11211\n00000"), Cause::Swapped { width: 3, height: 5 });
    assert_eq!(cause("HHHH\n11211\n00000"), Cause::RowLength { expected: 5, found: 4 });
    assert_eq!(cause("1121\nHHHHH\nHHHHH"), Cause::RowLength { expected: 5, found: 4 });
    assert_eq!(cause("HHH\n121\n\nHHH\n111"), Cause::SeveralBoards);
    assert_eq!(cause("HHH\n121\nand then\nHHH"), Cause::SeveralBoards);
    assert!(matches!(cause("HHjFH\n11211\n00000"), Cause::Character { found: 'j', .. }));
    assert!(matches!(cause("Hello there"), Cause::Unrecognised { .. }));
}

#[test]
fn a_solved_grid_is_a_board_and_also_a_position() {
    let spoilers =
        "||:zero:||||:one:||||:bomb:||\n||:one:||||:two:||||:two:||\n||:one:||||:bomb:||||:one:||";
    for text in ["01*\n122\n1*1", ". 1 X\n1 2 2\n1 X 1", "[[0,1,-1],[1,2,2],[1,-1,1]]", spoilers] {
        let board = read_board(text.as_bytes(), None).expect(text);
        assert_eq!(board_text(&board.layout, None), "..*\n...\n.*.\n");
        assert_eq!(read(text), "3x3 01H 122 1H1");
    }
    assert!(matches!(
        read_board(b"01*\n122\n1**", None).unwrap_err().cause(),
        Cause::WrongContent { .. }
    ));
}

fn played(seed: u64) -> Position {
    let mut rng = Rng::new(seed);
    let size = Size::new(1 + rng.below(12), 1 + rng.below(12)).expect("a size");
    let mines: Vec<bool> =
        size.cells().map(|cell| cell != Cell::new(0, 0) && rng.below(6) == 0).collect();
    let mut game =
        Game::new(Layout::from_fn(size, |cell| mines[size.index(cell)]).expect("a safe cell"));
    for cell in size.cells().filter(|_| rng.below(3) == 0) {
        game.apply(if mines[size.index(cell)] {
            Move::Mark(cell, Mark::Flag)
        } else {
            Move::Open(cell)
        });
    }
    game.view().clone().into()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(21), cases: 1500, max_global_rejects: 5000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(seed: u64, kind in 0..18usize) {
        let sides: Sides = Side::ALL.into_iter().filter(|&side| kind >> side as usize & 1 == 1).collect();
        let position = match kind {
            16 => played(seed),
            17 => played(seed).with_extent(Extent::Unknown).unwrap(),
            _ => played(seed).cut_at(sides),
        };
        let found = find_position(partial_text(&position, &[]).as_bytes()).unwrap();
        prop_assert_eq!((found.position, found.assumed), (position, Vec::new()));
    }

    /// Whatever the signs, a cell that is read as open must be that cell, with that number.
    #[test]
    fn no_spelling_gives_a_number_that_is_not_there(
        seed: u64,
        closed in prop::sample::select(vec!["#", ".", "-", "x", "*", "?", "_", "■"]),
        zero in prop::sample::select(vec!["0", ".", "-", "_", "o"]),
        gap in prop::sample::select(vec!["", " ", ",", " | ", "\t"]),
    ) {
        let position = played(seed);
        let (view, size) = (position.shown(), position.size());
        prop_assume!(closed != zero && size.width().min(size.height()) > 2);
        prop_assume!(view.tiles().iter().any(|tile| matches!(tile, Tile::Open(1..))));
        let sign = |tile: &Tile| match *tile {
            Tile::Open(0) => zero.to_owned(),
            Tile::Open(number) => number.to_string(),
            Tile::FLAG => "F".into(),
            Tile::Closed(_) => closed.into(),
        };
        let row = |row: &[Tile]| row.iter().map(sign).collect::<Vec<_>>().join(gap) + "\n";
        let text: String = view.tiles().chunks(size.width().into()).map(row).collect();
        let found = match find_position(text.as_bytes()) {
            Err(error) if matches!(error.cause(), Cause::EitherZero(..)) => return Ok(()),
            found => found.expect(&text).position,
        };
        prop_assert_eq!(found.size(), size, "{}", text);
        for (read, real) in found.shown().tiles().iter().zip(view.tiles()) {
            prop_assert!(read == real || *read == Tile::BLANK, "{}", text);
        }
    }
}
