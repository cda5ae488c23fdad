"""Boards and puzzles from seeds."""

from __future__ import annotations

from typing import SupportsIndex

from saolei import _arguments, _native
from saolei._results import Board, Puzzle
from saolei._types import CellLike, Difficulty, FirstClick, Level, Mode

# Each part of a long run is turned into Python's objects before the next is made.
_CELLS_AT_A_TIME = 1 << 22
_PUZZLES_AT_A_TIME = 10_000
# More than this would end with the memory running out, which no program can catch.
_MOST_CELLS = 1 << 31
_MOST_ITEMS = 1 << 22


def generate(
    level: Level | None = None,
    *,
    seed: SupportsIndex | None = None,
    mode: Mode | None = None,
    difficulty: Difficulty | None = None,
    first_click: FirstClick | None = None,
    start: CellLike | None = None,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    mines: SupportsIndex | None = None,
) -> Board:
    """Deals the board that `saolei generate` deals with the same options.

    Args:
        level: By default "beginner". For another size, give `width`, `height` and `mines`.
        seed: From 0 to 2**64 - 1. By default it is random, and the board says which it was.
        mode: With "no-guess", logic alone wins from the start.
        difficulty: Deals a no-guess board of exactly this grade.
        first_click: What the start is: an "opening" (the default), "safe", or "any" cell.
        start: By default the centre.

    Raises:
        ValueError: If there is no such board.
    """
    rules = _arguments.rules(level, width, height, mines, first_click, mode, difficulty)
    cell = None if start is None else _arguments.cell("start", start)
    return _native.generate(rules, cell, (_arguments.seed(seed), 1), 1)[0]


def generate_many(
    count: SupportsIndex,
    level: Level | None = None,
    *,
    seed: SupportsIndex | None = None,
    mode: Mode | None = None,
    difficulty: Difficulty | None = None,
    first_click: FirstClick | None = None,
    start: CellLike | None = None,
    width: SupportsIndex | None = None,
    height: SupportsIndex | None = None,
    mines: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
) -> list[Board]:
    """Deals the boards of `count` seeds from `seed` up, on all cores. The rest is as `generate`."""
    rules = _arguments.rules(level, width, height, mines, first_click, mode, difficulty)
    cell = None if start is None else _arguments.cell("start", start)
    area, workers = rules.shape[0] * rules.shape[1], _arguments.threads(threads)
    count = _arguments.integer("count", count, most=min(_MOST_ITEMS, _MOST_CELLS // area))
    runs = _arguments.runs(_arguments.seed(seed), count, max(_CELLS_AT_A_TIME // area, workers))
    return [board for seeds in runs for board in _native.generate(rules, cell, seeds, workers)]


def puzzle(
    *,
    seed: SupportsIndex | None = None,
    technique: str | None = None,
    depth: SupportsIndex | None = None,
) -> Puzzle:
    """Finds the puzzle that `saolei puzzles` finds with the same options.

    Args:
        seed: By default random. A later release may find another puzzle from the same seed.
        technique: Such as "1-2-1", "counting" or "guess". A wrong one's error lists them all.
        depth: How many numbers must be read together, from 1 to 4.

    Raises:
        ValueError: If the technique does not come at that depth.
    """
    return puzzles(1, seed=seed, technique=technique, depth=depth, threads=1)[0]


def puzzles(
    count: SupportsIndex,
    *,
    seed: SupportsIndex | None = None,
    technique: str | None = None,
    depth: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
) -> list[Puzzle]:
    """Finds the puzzles of `count` seeds from `seed` up, on all cores. The rest is as `puzzle`."""
    depth = None if depth is None else _arguments.integer("depth", depth, 1, 4)
    count, workers = _arguments.integer("count", count, 0, _MOST_ITEMS), _arguments.threads(threads)
    runs = _arguments.runs(_arguments.seed(seed), count, _PUZZLES_AT_A_TIME)
    return [found for seeds in runs for found in _native.puzzles(technique, depth, seeds, workers)]
