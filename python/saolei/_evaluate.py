"""Measures a bot beside saolei's own player."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from saolei import _arguments, _native
from saolei._types import CellLike, Cells, Difficulty, Effort, FirstClick, Level, Mask, Mode

Policy: TypeAlias = Callable[[Cells], ArrayLike]

_OUR_GAMES_AT_A_TIME = 100_000


@dataclass(frozen=True, eq=False)
class Score:
    """One player's results.

    Attributes:
        won: For each board, in the order of their seeds.
    """

    won: Mask = field(repr=False)

    @property
    def games(self) -> int:
        return len(self.won)

    @property
    def wins(self) -> int:
        return int(self.won.sum())

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval of the win rate."""
        return _native.interval(self.wins, self.games)

    def __repr__(self) -> str:
        low, high = self.interval
        return f"{self.wins} of {self.games} won, {self.win_rate:.1%} ({low:.1%} to {high:.1%})"


@dataclass(frozen=True, eq=False)
class Evaluation(Score):
    """A policy's results, with those of saolei's player on the same boards.

    Attributes:
        baseline: The results of saolei's player.
        stalled: The games that the policy lost by choosing open cells until its steps ran out.
        seed: That of the first board.
    """

    baseline: Score
    stalled: int
    seed: int

    @property
    def difference(self) -> float:
        """The policy's win rate, less that of saolei's player."""
        return self.win_rate - self.baseline.win_rate

    @property
    def difference_interval(self) -> tuple[float, float]:
        """The 95% interval of the difference, board by board, by Agresti and Min's method."""
        # Half a game is added to each of the four outcomes, which keeps it sound for few games.
        games = self.games + 2
        gained = (int((self.won & ~self.baseline.won).sum()) + 0.5) / games
        lost = (int((~self.won & self.baseline.won).sum()) + 0.5) / games
        deviation = math.sqrt((gained + lost - (gained - lost) ** 2) / games)
        reach = NormalDist().inv_cdf(0.975) * deviation
        return max(gained - lost - reach, -1.0), min(gained - lost + reach, 1.0)

    def __repr__(self) -> str:
        low, high = (100 * bound for bound in self.difference_interval)
        stalled = f"\nstalled on open cells: {self.stalled}" if self.stalled else ""
        return (
            f"policy: {super().__repr__()}\nsaolei: {self.baseline!r}\n"
            f"difference: {100 * self.difference:+.1f} points ({low:+.1f} to {high:+.1f}){stalled}"
        )


def evaluate(
    policy: Policy,
    games: SupportsIndex = 1000,
    *,
    level: Level | None = None,
    seed: SupportsIndex = 0,
    mode: Mode | None = None,
    difficulty: Difficulty | None = None,
    first_click: FirstClick | None = None,
    start: CellLike | None = None,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    mines: SupportsIndex | None = None,
    effort: Effort = "strong",
    batch_size: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
) -> Evaluation:
    """Plays a bot and saolei's player on the boards that `saolei autoplay` plays.

    The start is opened for both, so that their boards are the same. A game is lost if it takes
    more steps than the board has cells. The options that are not listed are those of `generate`.

    Args:
        policy: Takes a position as an array, and returns the cell to open: `(row, column)`, or
            `row * width + column`.
        games: How many boards, with the seeds from `seed` up.
        start: By default, the cell that saolei's player does best from.
        effort: That of saolei's player.
        batch_size: With this, the policy takes up to so many positions at once, as an array of
            the shape (n, height, width), and returns n cells.
        threads: For saolei's player, and for dealing. By default, one for each core.
    """
    if not callable(policy):
        raise TypeError(f"a policy is a function from a position to a cell, and not {policy!r}")
    rules = _arguments.rules(level, width, height, mines, first_click, mode, difficulty)
    count, first = _arguments.integer("games", games, 1), _arguments.seed(seed)
    cell = rules.best_start if start is None else _arguments.cell("start", start)
    at_once = 1 if batch_size is None else _arguments.integer("batch_size", batch_size, 1)
    workers = _arguments.threads(threads)
    # A wrong option is refused now, and not after the policy has played.
    _native.autoplay(rules, cell, (first, 0), effort, workers)

    def choose(positions: Cells) -> NDArray[np.int64]:
        cells = [policy(positions[0])] if batch_size is None else policy(positions)
        return _actions(cells, positions.shape)

    opening = cell[0] * rules.shape[1] + cell[1]
    runs = _arguments.runs(first, count, at_once)
    won, stalled = zip(*(_play(choose, rules, opening, run, workers) for run in runs), strict=True)
    runs = _arguments.runs(first, count, _OUR_GAMES_AT_A_TIME)
    ours = np.concatenate([_native.autoplay(rules, cell, run, effort, workers) for run in runs])
    return Evaluation(np.concatenate(won), Score(ours), sum(stalled), first)


def _play(
    choose: Callable[[Cells], NDArray[np.int64]],
    rules: _native.Rules,
    opening: int,
    seeds: tuple[int, int],
    threads: int,
) -> tuple[Mask, int]:
    """Which games were won, and how many stalled."""
    (first, count), (height, width) = seeds, rules.shape
    games = _native.Games(rules, count, True, height * width)
    games.restart([(index, (first + index) & _arguments.MOST_SEED) for index in range(count)])
    actions, positions = (
        np.full(count, opening, np.int64),
        np.empty((count, height, width), np.int8),
    )
    while True:
        _, terminated, truncated = games.step(actions, False, threads)
        playing = ~(terminated | truncated)
        if not playing.any():
            return games.won(), int(truncated.sum())
        games.observe(positions)
        actions[playing] = choose(positions[playing])


def _actions(chosen: ArrayLike | list[ArrayLike], shape: tuple[int, ...]) -> NDArray[np.int64]:
    count, height, width = shape
    cells = _arguments.integers("what a policy returns", chosen).astype(np.int64)
    if cells.shape == (count,):
        return cells
    if cells.shape != (count, 2):
        raise ValueError(f"a policy returns one cell for each position, and not {chosen!r}")
    is_off = ((cells < 0) | (cells >= (height, width))).any(axis=1)
    if is_off.any():
        raise ValueError(f"the policy chose {tuple(cells[is_off][0].tolist())}, off the board")
    return cells[:, 0] * width + cells[:, 1]
