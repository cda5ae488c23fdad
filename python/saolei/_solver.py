"""Questions about positions."""

from __future__ import annotations

import dataclasses
import math
import os
import re
import warnings
from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from saolei import _arguments, _native
from saolei._results import Analysis, Guess, Hint, Position
from saolei._types import CellLike, Cells, Chances, Cut, Effort, Lang

PositionLike: TypeAlias = Position | str | Sequence[str] | ArrayLike

_FILE_NAME = re.compile(r".+\.(png|jpe?g|webp|txt|mine|board)", re.IGNORECASE)
# A batch is converted this many cells at a time.
_CELLS_AT_A_TIME = 1 << 22


def position(
    position: PositionLike, mines: SupportsIndex | None = None, *, cut: Cut | None = None
) -> Position:
    """Makes a `Position`, as every function that takes one does.

    Args:
        position: A text, a list of its rows, or an array with 0 to 8 for open cells and -1 for
            closed ones. A text may be written in any of the ways that people write positions.
        mines: The board's total, with the flagged mines. It overrides one that the text gives.
        cut: The sides beyond which the board goes on, such as "top,left", "all" or "none".

    Raises:
        ValueError: If it is malformed.
    """
    sides = cut if cut is None or isinstance(cut, str) else ",".join(cut) or "none"
    return _native.complete(_parse(position), _arguments.total(mines), sides)


def _parse(given: PositionLike) -> Position:
    if isinstance(given, Position):
        # Its array can have been changed, or made by the caller.
        return dataclasses.replace(given, cells=_parse(np.asarray(given.cells)).cells)
    if isinstance(given, str):
        return _parse_text(given)
    if isinstance(given, os.PathLike):
        raise ValueError(f"{given} is a path, and no position: pass saolei.read(path)")
    if _is_text(given):
        rows = ("".join(row) for row in np.asarray(given, object))
        return _parse_text("\n".join(row.rstrip("\r\n") for row in rows))
    array = _arguments.integers("a position", given)
    if array.ndim != 2:
        raise ValueError(f"a position has rows and columns, but this has the shape {array.shape}")
    return Position(_arguments.cells(array))


def _parse_text(text: str) -> Position:
    if not text.strip():
        raise ValueError("the position is empty")
    if _FILE_NAME.fullmatch(text):
        raise ValueError(f"{text} is a path, and no position: pass saolei.read(path)")
    return _native.read_position(text.encode())


def _is_text(given: object) -> bool:
    """Whether it is a text, or its rows, or the signs of its rows."""
    if isinstance(given, np.ndarray):
        return given.ndim in (1, 2) and given.dtype.kind == "U"
    if isinstance(given, list | tuple):
        return all(map(_is_text, given))
    return isinstance(given, str)


def _asked(given: PositionLike, mines: SupportsIndex | None, cut: Cut | None) -> Position:
    """People post corners of boards, so a text that is impossible whole is taken as cut. An array
    comes from a program, for which that would hide a fault."""
    asked = position(given, mines, cut=cut)
    if mines is None and cut is None and not (isinstance(given, Position) or _is_text(given)):
        try:
            _native.analyze(position(asked, cut="none"), None)
        except ValueError as error:
            raise ValueError(f"{error} If it is a part of a board, give cut.") from None
    return asked


def analyze(
    position: PositionLike,
    mines: SupportsIndex | None = None,
    *,
    cut: Cut | None = None,
    density: float | None = None,
) -> Analysis:
    """Works out the chance of a mine in each closed cell. Flags are not trusted.

    Args:
        position: As for `saolei.position`, and so are `mines` and `cut`.
        density: Without a total, the chance that a cell held a mine before any number was seen.
            It is 0.2 by default, and never decides what is safe.

    Raises:
        ValueError: If the position is malformed, or no layout of mines fits it.
    """
    return _native.analyze(_asked(position, mines, cut), density)


def hint(
    position: PositionLike,
    mines: SupportsIndex | None = None,
    *,
    cell: CellLike | None = None,
    effort: Effort = "strong",
    cut: Cut | None = None,
    density: float | None = None,
    lang: Lang = "en",
) -> Hint:
    """Gives the easiest safe cell with its proof, or else the best guess.

    Args:
        position: As for `analyze`, and so are `mines`, `cut` and `density`.
        cell: Asks about this cell instead: why it is safe, why it is a mine, or why nobody can
            tell.
        effort: How hard to think about a guess.
        lang: The language of the explanation.

    Raises:
        ValueError: As for `analyze`, and if nothing is left to open.
    """
    asked = None if cell is None else _arguments.cell("cell", cell)
    return _native.hint(_asked(position, mines, cut), asked, effort, density, lang)


def best_guess(
    position: PositionLike, mines: SupportsIndex | None = None, *, effort: Effort = "strong"
) -> Guess | None:
    """Gives the guess that saolei's player makes, or None if no guess is needed.

    The effort "deep" may take seconds.

    Raises:
        ValueError: As for `analyze`, and if the total of mines is not known.
    """
    return _native.best_guess(_asked(position, mines, None), effort)


def probabilities(
    batch: Sequence[PositionLike] | ArrayLike,
    mines: ArrayLike | None = None,
    *,
    threads: SupportsIndex | None = None,
    density: float | None = None,
) -> Chances:
    """Works out `analyze(...).probabilities` for many positions of one size.

    Other threads of Python run meanwhile. Beyond its input and output it needs a fixed amount of
    memory. If a position is too wide to count, its chances are estimates, and it warns of that.

    Args:
        batch: An array of the shape (n, height, width), or a list of positions.
        mines: The total of each board, or one for all.
        threads: By default, one for each core.
        density: As for `analyze`.

    Returns:
        Chances of the same shape, with NaN for open cells.

    Raises:
        ValueError: If a position is malformed or impossible. It names the first such.
    """
    workers = _arguments.threads(threads)
    if isinstance(batch, list | tuple) and any(map(_is_one_row, batch)):
        raise ValueError("a batch is a list of positions, and these are rows: use analyze for one")
    positions = batch if isinstance(batch, list | tuple) else _stack(batch)
    if isinstance(positions, np.ndarray):
        shape = positions.shape[1:]
    else:
        shape = _parse_at(0, positions[0]).cells.shape if positions else (0, 0)
    totals = _totals(mines, len(positions))
    chances, estimated = np.empty((len(positions), *shape)), 0
    for part in _arguments.parts(len(positions), _CELLS_AT_A_TIME // (math.prod(shape) or 1) + 1):
        own = None if totals is None else totals[part].astype(np.uint32)
        if isinstance(positions, np.ndarray):
            cells = _arguments.cells(positions[part], part.start)
        else:
            cells, own = _parse_all(positions[part], part.start, shape, own)
        estimated += _native.probabilities(cells, own, density, chances[part], part.start, workers)
    if estimated:
        message = f"{estimated} of the positions are too wide to count: their chances are estimates"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return chances


def _is_one_row(given: object) -> bool:
    return isinstance(given, str) and "\n" not in given


def _stack(batch: object) -> NDArray[np.integer]:
    array = _arguments.integers("a batch", batch)
    if array.ndim != 3:
        raise ValueError(f"a batch has the shape (n, height, width), and not {array.shape}")
    return array


def _totals(mines: ArrayLike | None, count: int) -> NDArray[np.integer] | None:
    if mines is None:
        return None
    totals = _arguments.integers("mines", mines)
    if totals.shape not in ((), (count,)):
        raise ValueError(f"mines is one number or {count}, but has the shape {totals.shape}")
    for extreme in (totals.min(), totals.max()) if totals.size else ():
        _arguments.total(extreme)
    return np.broadcast_to(totals, count)


def _parse_at(index: int, given: PositionLike) -> Position:
    try:
        return _parse(given)
    except ValueError as error:
        raise ValueError(f"position {index}: {error}") from None


def _parse_all(
    given: Sequence[PositionLike],
    first: int,
    shape: tuple[int, ...],
    totals: NDArray[np.uint32] | None,
) -> tuple[Cells, NDArray[np.uint32] | None]:
    """The cells of some positions and their totals, which are their own unless given."""
    parsed = [_parse_at(index, each) for index, each in enumerate(given, first)]
    for index, each in enumerate(parsed, first):
        if each.cells.shape != shape:
            raise ValueError(f"position {index} has the shape {each.cells.shape}, and not {shape}")
        if each.cut is not None:
            raise ValueError(f"position {index} says where its board ends: use analyze for it")
        if totals is None and (each.mines is None) != (parsed[0].mines is None):
            raise ValueError("only some of the positions give their total, so give mines")
    if totals is None and parsed[0].mines is not None:
        totals = np.array([each.mines for each in parsed], np.uint32)
    return np.stack([each.cells for each in parsed]), totals
