import pickle

import numpy as np
import pytest

import saolei


def test_a_text_is_read_however_it_was_saved(tmp_path):
    path = tmp_path / "位置.txt"
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        path.write_bytes("5x3x2\r\n001FH\r\n002HH\r\n001HH\r\n".encode(encoding))
        for file in path, str(path), path.read_bytes():
            position = saolei.read(file)
            assert (position.rows, position.mines) == (["001FH", "002HH", "001HH"], 2)
            assert np.asarray(position)[0].tolist() == [0, 0, 1, -1, -1]
    assert saolei.read(path, mines=3).mines == 3


def test_a_screenshot_is_read_as_the_command_reads_it(root, command):
    picture = root / "docs/browser.png"
    position, [printed] = saolei.read(picture), command("read", picture)
    assert position.unsure == [(row - 1, column - 1) for row, column in printed["unsure"]]
    rows = [list(row) for row in printed["rows"]]
    for row, column in position.unsure:
        rows[row][column] = "H"
    assert position.rows == ["".join(row) for row in rows]
    assert saolei.analyze(position).mine_cells


@pytest.mark.parametrize("name", ["reckless-guess.rawvf", "equal-guess.rawvf", "two-clicks.rawvf"])
def test_a_review_is_the_commands(root, command, name):
    path = root / "tests/fixtures" / name
    review, [printed] = pickle.loads(pickle.dumps(saolei.review(path))), command("review", path)
    for key in ["won", "verdict", "time_ms", "bbbv", "bbbv_solved", "ioe", "zini", "chords"]:
        assert getattr(review, key) == printed[key]
    for move, expected in zip(review.moves, printed["moves"], strict=True):
        assert [n + 1 for n in move.cell] == expected["cell"]
        assert (move.kind, move.quality) == (expected["kind"], expected.get("quality"))
        if move.kind != "first":
            chances = saolei.analyze(move.position).probabilities
            assert chances[move.cell] == pytest.approx(move.mine_probability)
    assert np.array_equal(saolei.read_board(path).mines, review.replay.board.mines)


def test_each_game_of_a_file_can_be_reviewed(root):
    path = root / "crates/formats/tests/fixtures/two-games.evfs"
    replays = saolei.read_replays(path)
    assert [saolei.review(replay).time_ms for replay in replays] == [it.time_ms for it in replays]
    with pytest.raises(ValueError, match="2 games"):
        saolei.review(path)


@pytest.mark.parametrize("read", [saolei.read, saolei.read_board, saolei.review])
def test_a_bad_file_is_named_with_its_cause(read, root, tmp_path):
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "missing")
    (tmp_path / "empty.avf").touch()
    with pytest.raises(ValueError, match=r"empty\.avf: the file is empty"):
        read(tmp_path / "empty.avf")
    with pytest.raises(ValueError, match=r"cannot be opened|not a"):
        read((root / "docs/browser.png").read_bytes()[:3000])
