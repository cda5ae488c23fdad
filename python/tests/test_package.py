import dataclasses
import doctest
import os
import re
import subprocess
import sys

import pytest

import saolei


def python(*arguments, **options):
    run = [sys.executable, *arguments]
    return subprocess.run(run, capture_output=True, text=True, check=True, **options).stdout


def test_it_touches_no_records(tmp_path):
    homes = dict.fromkeys(["HOME", "SAOLEI_HOME", "XDG_DATA_HOME", "APPDATA"], str(tmp_path))
    script = "import saolei.env; saolei.hint(['H1HH'], 1); saolei.generate(seed=20261225)"
    python("-c", script, cwd=tmp_path, env=os.environ | homes)
    assert not list(tmp_path.iterdir())


def test_the_examples_in_the_docs_hold(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = re.sub("^```.*$", "", (root / "docs/python.md").read_text("utf-8"), flags=re.M)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for text in manual, saolei.__doc__:
        results = runner.run(doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0))
        assert (results.failed, results.attempted > 1) == (0, True)


def test_the_example_bot_wins_some_games(root):
    assert int(python(root / "python/examples/bot.py", "40").split()[1]) > 10


def test_the_example_agent_learns(root):
    printed = python(root / "python/examples/learn.py", "500")
    before, after = map(int, re.findall(r"policy: (\d+)", printed))
    assert after > before + 300


def test_each_result_shows_as_a_board(root):
    rows = ["001HH", "002HH", "001HH"]
    review = saolei.review(root / "tests/fixtures/reckless-guess.rawvf")
    board = saolei.generate(width=5, height=3, mines=2, seed=1)
    for result in saolei.position(rows), saolei.hint(rows, 2), board:
        assert result._repr_html_().count("background") == 15
    for result in review, review.replay, review.moves[-1], saolei.puzzle(seed=1):
        assert "background" in result._repr_html_()
    assert saolei.best_guess(["01H", "01H"], 1)._repr_html_().count("50%") == 1
    heat_map = saolei.analyze(["H1HH"], 1)._repr_html_()
    assert re.findall(r"background[^>]*>([^<]*)", heat_map) == ["50%", "1", "50%", "✓"]


def test_a_players_name_stays_text_and_a_huge_board_stays_small(root):
    [replay] = saolei.read_replays(root / "tests/fixtures/two-clicks.rawvf")
    assert "&lt;img" in dataclasses.replace(replay, player="<img src=x>")._repr_html_()
    board = saolei.generate(width=1000, height=1000, mines=1000, seed=1)
    assert len(board._repr_html_()) < 500_000


@pytest.mark.parametrize("name", [name for name in saolei.__all__ if name != "__version__"])
def test_everything_public_is_documented(name):
    assert not getattr(saolei, name).__doc__.startswith(f"{name}(")
