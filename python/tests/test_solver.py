import itertools
import re
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import saolei

WALL = ["001HH", "002HH", "001HH"]
FIFTY_FIFTY = ["01H", "01H"]


def from_zero(cells):
    return [(row - 1, column - 1) for row, column in cells]


def numbers(mines):
    padded = np.pad(mines, 1).astype(int)
    return np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).sum(axis=(2, 3))


@pytest.mark.parametrize("seed", range(20))
def test_chances_are_those_of_counting_every_layout(seed):
    board = saolei.generate(width=4, height=3, mines=3, seed=seed, first_click="any")
    is_open = (np.random.default_rng(seed).random((3, 4)) < 0.4) & ~board.mines
    position = np.where(is_open, board.numbers, -1)
    layouts = [
        np.isin(np.arange(12), it).reshape(3, 4) for it in itertools.combinations(range(12), 3)
    ]
    fit = [it for it in layouts if (np.where(it, 9, numbers(it)) == position)[is_open].all()]
    expected = np.where(is_open, np.nan, np.mean(fit, axis=0))
    analysis = saolei.analyze(position, mines=3)
    assert analysis.exact
    assert analysis.probabilities.dtype == np.float64
    assert_allclose(analysis.probabilities, expected, atol=1e-12)
    assert analysis.safe_cells == list(zip(*np.nonzero(expected == 0), strict=True))
    assert analysis.mine_cells == list(zip(*np.nonzero(expected == 1), strict=True))


def test_every_form_of_a_position_gives_the_same_answer(expert):
    cells = expert[40]
    rows = saolei.position(cells).rows
    wide = np.repeat(cells, 2, axis=1)
    unaligned = np.frombuffer(b"\0" + cells.astype("i4").tobytes(), "i4", offset=1)
    forms = [
        cells.astype(kind) for kind in ["i2", "i4", "i8", "u1", "u2", "u4", "u8", ">i4", ">u2"]
    ]
    forms += [np.asfortranarray(cells), wide[:, ::2], cells[::-1].copy()[::-1]]
    forms += [unaligned.reshape(cells.shape), cells.tolist(), tuple(map(tuple, cells)), list(cells)]
    forms += [rows, tuple(rows), np.array(rows), [f"{row}\r\n" for row in rows], "\n".join(rows)]
    forms += [[list(row) for row in rows], repr(cells), repr(cells.astype(int)), str(cells)]
    expected = saolei.analyze(cells, 99).probabilities
    for form in forms:
        assert_array_equal(saolei.analyze(form, mines=np.int16(99)).probabilities, expected)
        assert_array_equal(saolei.probabilities([form, form], 99)[1], expected)
    assert_array_equal(saolei.analyze(["30x16x99", *rows]).probabilities, expected)


def test_without_a_total_only_what_the_numbers_prove_is_safe(command):
    rows = ["H1HH", "HHHH"]
    assert saolei.analyze(rows, mines=1).safe_cells == [(0, 3), (1, 3)]
    assert saolei.analyze(rows).safe_cells == []
    for options, words in [
        ({}, ""),
        ({"cut": "top"}, "--cut top"),
        ({"density": 0.3}, "--density 0.3"),
    ]:
        analysis = saolei.analyze(WALL, **options)
        [printed] = command(f"analyze - {words}", stdin="\n".join(WALL))
        assert not analysis.exact
        assert analysis.notes
        assert_allclose(analysis.probabilities, np.array(printed["probabilities"], float))
        assert analysis.if_whole == from_zero(printed["if_whole"])


def test_a_hint_is_the_commands_with_every_cell_from_zero(expert, command):
    def shifted(match):
        return f"({int(match[1]) - 1}, {int(match[2]) - 1})"

    for cells in expert[::15]:
        hint = saolei.hint(cells, mines=99)
        [printed] = command("hint - --mines 99", stdin=str(hint.position))
        assert [hint.cell] == from_zero([printed["cell"]])
        assert (hint.safe, hint.technique) == (printed["safe"], printed["technique"])
        assert hint.clues == from_zero(printed["clues"])
        assert hint.text == re.sub(r"\((\d+),(\d+)\)", shifted, printed["text"])
        assert str(hint.cell) in hint.text


def test_a_proof_has_steps_and_speaks_chinese():
    hint = saolei.hint(WALL, mines=2)
    assert hint.safe
    assert hint.cell in hint.steps[-1].safe_cells
    assert all(step.text in hint.text for step in hint.steps)
    assert "安全" in saolei.hint(WALL, mines=2, lang="zh-CN").text


def test_a_cell_that_could_be_either_has_a_layout_for_each():
    hint = saolei.hint(FIFTY_FIFTY, mines=1, cell=(1, 2))
    mined, clear = hint.examples
    assert (hint.safe, hint.mine_probability, hint.steps) == (False, 0.5, [])
    assert mined[1, 2]
    assert clear[0, 2]


@pytest.mark.parametrize("effort", ["fast", "strong", "deep"])
def test_the_best_guess(effort):
    guess = saolei.best_guess(FIFTY_FIFTY, 1, effort=effort)
    assert guess.cell in [(0, 2), (1, 2)]
    assert (guess.reason, guess.win_probability, guess.exact) == ("unavoidable", 0.5, True)
    assert saolei.best_guess(WALL, 2, effort=effort) is None


@pytest.mark.parametrize(
    ("position", "options", "cause"),
    [
        ([[9, -1]], {}, r"\(0, 0\) holds 9"),
        (np.array([[-1, 256]]), {}, r"\(0, 1\) holds 256"),
        ([[0, -2]], {}, "holds -2"),
        ([[2**70, 0]], {}, "must hold integers"),
        ([[1.0, -1.0]], {}, "not float64"),
        (np.zeros((2, 2), bool), {}, "not bool"),
        (None, {}, "must hold integers"),
        ([[0, 0], [0]], {}, "one length"),
        ([0, 1], {}, r"shape \(2,\)"),
        (np.zeros((2, 2, 2), int), {}, "shape"),
        ([[]], {}, "empty"),
        (np.zeros((1, 1001), int), {}, "from 1 to 1000"),
        ("boards/stuck.PNG", {}, r"saolei\.read"),
        (Path("stuck"), {}, r"saolei\.read"),
        ([[3, -1]], {}, "impossible.*give cut"),
        ([], {}, "empty"),
        ("", {}, "empty"),
        (["3H"], {"mines": 1}, r"3 at \(0, 0\)"),
        (WALL, {"mines": 1}, "at least 2"),
        (WALL, {"mines": 15}, "at most 14"),
        (WALL, {"mines": -1}, "mines is from 0"),
        (WALL, {"mines": 2**70}, "mines is from 0"),
        (WALL, {"density": float("nan")}, "density"),
        (WALL, {"cut": "up"}, "cut is all"),
    ],
)
@pytest.mark.parametrize("ask", [saolei.analyze, saolei.hint])
def test_a_bad_position_names_its_cause(ask, position, options, cause):
    with pytest.raises(ValueError, match=cause):
        ask(position, **options)


def test_other_bad_questions_name_their_cause():
    for ask, cause in [
        (lambda: saolei.hint(WALL, 2, effort="best"), "fast, strong, deep"),
        (lambda: saolei.hint(WALL, 2, cell=(3, 0)), "3 rows and 5 columns"),
        (lambda: saolei.hint(WALL, 2, cell=(0, 0)), r"\(0, 0\) is already open"),
        (lambda: saolei.hint(WALL, 2, cell=3), "a row and a column"),
        (lambda: saolei.hint(["1H"], 1), "already open"),
        (lambda: saolei.best_guess(WALL), "its mines"),
        (lambda: saolei.analyze(saolei.Position(np.full((2, 2), -7))), "holds -7"),
    ]:
        with pytest.raises(ValueError, match=cause):
            ask()
    with pytest.raises(TypeError, match="mines is an integer"):
        saolei.analyze(WALL, 2.5)


def test_random_positions_are_answered_or_refused():
    random, answered = np.random.default_rng(1), 0
    for _ in range(1500):
        cells = random.choice([-1, -1, -1, -1, -1, 0, 1, 1, 2, 3, 8], random.integers(1, 6, 2))
        mines = random.choice([None, *range(6)])
        try:
            hint = saolei.hint(cells, mines, cut=random.choice([None, None, "all", "left"]))
        except ValueError:
            continue
        assert cells[hint.cell] == -1
        answered += 1
    assert answered > 100


def test_a_part_of_a_board_says_what_was_assumed():
    assert "beyond every side" in saolei.analyze(["3H"]).notes[0]
    assert "if_whole" in saolei.analyze(["1HH", "1HH", "HHH"]).notes[-1]
    cut = saolei.position(WALL, 2, cut="top,right")
    assert "total" in saolei.analyze(cut).notes[0]
    assert saolei.position(cut.cells, cut=cut.cut) == saolei.position(WALL, cut="right, top")
    assert saolei.position(WALL) != saolei.position(WALL, 2)
