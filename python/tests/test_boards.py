import numpy as np
import pytest

import saolei


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, ""),
        ({"level": "expert", "mode": "no-guess"}, "--level expert --mode no-guess"),
        ({"level": "evil"}, "--level evil"),
        ({"level": "casual", "difficulty": "hard"}, "--level casual --difficulty hard"),
        ({"first_click": "any"}, "--first-click any"),
        (
            {"width": 7, "height": 3, "mines": 5, "start": (2, 6), "first_click": "safe"},
            "--size 7x3 --mines 5 --start 3,7 --first-click safe",
        ),
    ],
)
def test_a_seed_deals_the_commands_board(command, options, words):
    seed = 2**64 - 2
    printed = command(f"generate --seed {seed} --count 3 {words}")
    boards = saolei.generate_many(3, seed=seed, **options)
    for board, expected in zip(boards, printed, strict=True):
        assert board.mines.dtype == bool
        assert str(board).split() == expected["rows"]
        assert (board.start and [n + 1 for n in board.start]) == expected["start"]
        assert (board.seed, board.bbbv) == (expected["seed"], expected["bbbv"])
        assert board.difficulty == expected.get("difficulty")
    assert str(saolei.generate(seed=0, **options)) == str(boards[2])


def test_a_board_without_a_seed_says_which_it_had():
    first, second = saolei.generate("expert"), saolei.generate("expert")
    assert first.seed != second.seed
    assert np.array_equal(saolei.generate("expert", seed=first.seed).mines, first.mines)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": "huge"}, "beginner, casual"),
        ({"level": "expert", "mines": 5}, "either a level"),
        ({"width": 5, "height": 5}, "all three"),
        ({"width": 0, "height": 5, "mines": 0}, "from 1 to 1000"),
        ({"width": 2, "height": 2, "mines": 4}, "at most 3"),
        ({"width": 2, "height": 2, "mines": 1, "mode": "no-guess"}, "guess"),
        ({"difficulty": "hard", "mode": "fair"}, "does not go with"),
        ({"start": (9, 0)}, "not on a board"),
        ({"seed": -1}, "seed is from 0"),
        ({"seed": 2**64}, "seed is from 0"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        saolei.generate(**options)


def test_too_many_boards_are_refused():
    with pytest.raises(ValueError, match="count is from 0"):
        saolei.generate_many(10**12)


def test_puzzles_are_the_commands(command):
    printed = command("puzzles --seed 5 --count 3 --technique 1-2-1")
    for puzzle, expected in zip(saolei.puzzles(3, seed=5, technique="1-2-1"), printed, strict=True):
        assert (puzzle.position.rows, puzzle.rating) == (expected["rows"], expected["rating"])
        assert puzzle.answers == saolei.analyze(puzzle.position).safe_cells
    assert saolei.puzzle(seed=1, technique="guess").depth is None
    with pytest.raises(ValueError, match="no depth 4"):
        saolei.puzzle(technique="1-2-1", depth=4)
