"""Questions about positions."""

import dataclasses
import math
import warnings
from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from saolei import _arguments, _native
from saolei._results import Analysis, Guess, Hint, Position
from saolei._types import CellLike, Cells, Chances, Effort, Lang

PositionLike: TypeAlias = Position | str | Sequence[str] | ArrayLike

# A batch is converted this many cells at a time.
_CELLS_AT_A_TIME = 1 << 22


def position(
    position: PositionLike, mines: SupportsIndex | None = None, *, cut: str | None = None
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
    return _native.complete(_parse(position), _arguments.total(mines), cut)


def _parse(given: PositionLike) -> Position:
    if isinstance(given, Position):
        # Its array can have been changed, or made by the caller.
        return dataclasses.replace(given, cells=_parse(np.asarray(given.cells)).cells)
    if isinstance(given, str):
        return _native.read_position(given.encode())
    if _is_rows(given):
        return _parse("\n".join(str(row).rstrip("\r\n") for row in np.asarray(given, object)))
    array = _arguments.integers("a position", given)
    if array.ndim != 2:
        raise ValueError(f"a position has rows and columns, but this has the shape {array.shape}")
    return Position(_arguments.cells(array))


def _is_rows(given: object) -> bool:
    if isinstance(given, np.ndarray):
        return given.ndim == 1 and given.dtype.kind == "U"
    return isinstance(given, list | tuple) and all(isinstance(row, str) for row in given)


_complete = position


def analyze(
    position: PositionLike,
    mines: SupportsIndex | None = None,
    *,
    cut: str | None = None,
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
    return _native.analyze(_complete(position, mines, cut=cut), density)


def hint(
    position: PositionLike,
    mines: SupportsIndex | None = None,
    *,
    cell: CellLike | None = None,
    effort: Effort = "strong",
    cut: str | None = None,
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
    return _native.hint(_complete(position, mines, cut=cut), asked, effort, density, lang)


def best_guess(
    position: PositionLike, mines: SupportsIndex | None = None, *, effort: Effort = "strong"
) -> Guess | None:
    """Gives the guess that saolei's player makes, or None if no guess is needed.

    The effort "deep" may take seconds.

    Raises:
        ValueError: As for `analyze`, and if the total of mines is not known.
    """
    return _native.best_guess(_complete(position, mines), effort)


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
