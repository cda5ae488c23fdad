import numpy as np
import pytest
from numpy.testing import assert_array_equal

import saolei

BOARD = {"width": 8, "height": 6, "mines": 10}


def our_own(position):
    guess = saolei.best_guess(position, 10, effort="fast")
    return guess.cell if guess else saolei.analyze(position, 10).safe_cells[0]


def safest(positions):
    chances = saolei.probabilities(positions, 10)
    return np.nanargmin(chances.reshape(len(positions), -1), axis=1)


def test_our_own_player_as_a_policy_wins_the_games_that_autoplay_wins(command):
    result = saolei.evaluate(our_own, 60, seed=4, effort="fast", **BOARD)
    [printed] = command("autoplay --size 8x6 --mines 10 --games 60 --seed 4 --effort fast")
    assert_array_equal(result.won, result.baseline.won)
    assert 0 < result.wins == printed["wins"] < 60
    assert result.interval == pytest.approx(printed["interval"])
    assert result.difference == 0
    assert result.difference_interval[0] < 0 < result.difference_interval[1]


def test_batches_play_the_same_games():
    options = BOARD | {"effort": "fast", "first_click": "safe"}
    one_by_one = saolei.evaluate(lambda position: safest(position[None])[0], 50, **options)
    assert_array_equal(saolei.evaluate(safest, 50, batch_size=16, **options).won, one_by_one.won)


def test_the_paired_interval_is_agresti_and_mins():
    # Of 86 boards, only the policy wins 16, and only saolei's player 8.
    won, ours = np.repeat([[1, 1, 0, 0], [1, 0, 1, 0]], [53, 16, 8, 9], axis=1).astype(bool)
    result = saolei.Evaluation(won, saolei.Score(ours), stalled=0, seed=0)
    assert result.difference == pytest.approx(8 / 86)
    assert result.difference_interval == pytest.approx((-0.0188, 0.2006), abs=1e-4)


def test_a_policy_that_stays_on_an_open_cell_loses():
    result = saolei.evaluate(lambda _: (0, 0), 5, start=(0, 0), effort="fast", **BOARD)
    assert (result.wins, result.stalled) == (0, 5)
    assert "stalled" in str(result)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(48, "from 0 to 47"), ((0, 8), "off the board"), (None, "integers"), ((1, 2, 3), "one cell")],
)
def test_a_policys_bad_answer_is_named(answer, cause):
    with pytest.raises(ValueError, match=cause):
        saolei.evaluate(lambda _: answer, 3, **BOARD)


def test_fair_mode_is_refused():
    with pytest.raises(ValueError, match="fair"):
        saolei.evaluate(our_own, mode="fair")
