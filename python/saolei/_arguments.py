"""Checks arguments, and puts them in the forms that the native module takes."""

import operator
import reprlib
import secrets
from collections.abc import Iterator
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from saolei import _native
from saolei._types import CLOSED, Cell, CellLike, Cells

MOST_SEED = 2**64 - 1
MOST_MINES = 999_999
MOST_THREADS = 1024
_MOST_NUMBER = 2**31 - 1


def integer(name: str, value: SupportsIndex, least: int = 0, most: int = _MOST_NUMBER) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is an integer, and not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} is from {least} to {most}, and not {number}")
    return number


def total(mines: SupportsIndex | None) -> int | None:
    return None if mines is None else integer("mines", mines, most=MOST_MINES)


def cell(name: str, value: CellLike) -> Cell:
    try:
        row, column = value
    except (TypeError, ValueError):
        raise ValueError(f"{name} is a row and a column, and not {value!r}") from None
    # The native module checks them against the board, and names its size.
    least = -_MOST_NUMBER
    return integer(f"the row of {name}", row, least), integer(
        f"the column of {name}", column, least
    )


def seed(value: SupportsIndex | None) -> int:
    return secrets.randbits(64) if value is None else integer("seed", value, most=MOST_SEED)


def threads(count: SupportsIndex | None) -> int:
    if count is not None:
        return integer("threads", count, 1, MOST_THREADS)
    return _native.cores()


def rules(
    level: str | None,
    width: SupportsIndex | None,
    height: SupportsIndex | None,
    mines: SupportsIndex | None,
    first_click: str | None,
    mode: str | None,
    difficulty: str | None,
) -> _native.Rules:
    if not isinstance(level, str | None):
        raise TypeError(f"level is a name such as 'expert', and not {level!r}")
    custom = None
    if level is None and width is not None and height is not None and mines is not None:
        custom = (integer("width", width), integer("height", height)), integer("mines", mines)
    elif any(value is not None for value in (width, height, mines)):
        raise ValueError("a board is either a level, or all three of width, height and mines")
    return _native.Rules(level, custom, first_click, mode, difficulty)


def integers(name: str, values: object) -> NDArray[np.integer]:
    """An array of any integer type. An array is not copied."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"the rows of {name} are not all of one length") from None
    if array.size and array.dtype.kind not in "iu":
        is_whole_value = array.dtype == object and array.size == 1
        found = reprlib.repr(array.item()) if is_whole_value else array.dtype
        advice = ": convert with astype(int)" if array.dtype.kind == "f" else ""
        raise ValueError(f"{name} must hold integers, and not {found}{advice}")
    return array


def cells(array: NDArray[np.integer], first: int | None = None) -> Cells:
    """One position as contiguous bytes, or several, of which the first has the index `first`."""
    if array.dtype.kind == "u":
        # An unsigned type has -1 as its largest value, which is what `astype` makes of it.
        array = array.view(array.dtype.str.replace("u", "i"))
    if array.size and (array.min() < CLOSED or array.max() > 8):
        place = np.argwhere((array < CLOSED) | (array > 8))[0].tolist()
        which = "" if first is None else f"position {first + place[0]}: "
        raise ValueError(
            f"{which}the cell {tuple(place[-2:])} holds {array[tuple(place)]}, "
            "but a cell is 0 to 8 if it is open, and -1 if it is closed"
        )
    return np.ascontiguousarray(array, dtype=np.int8)


def parts(count: int, at_a_time: int) -> Iterator[slice]:
    """Cuts a batch into parts, so that work on it needs only so much memory."""
    return (slice(first, min(first + at_a_time, count)) for first in range(0, count, at_a_time))


def runs(first_seed: int, count: int, at_a_time: int) -> Iterator[tuple[int, int]]:
    """Cuts a run of seeds into parts: the first seed of each, and how many it has."""
    for part in parts(count, at_a_time):
        yield (first_seed + part.start) & MOST_SEED, part.stop - part.start
