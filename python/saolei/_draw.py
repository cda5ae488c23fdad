"""Boards as text, as HTML for notebooks, and as pixels."""

import functools
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from saolei import _native
from saolei._types import CLOSED, Cell, Cells, Chances, Mask

# A notebook would crawl with more rows or columns than this.
_MOST_SHOWN = 60

_CLOSED, _OPEN, _LINE, _BLAST, _INK = "#9fb0c3", "#f4f5f7", "#6b7a8c", "#f0564a", "#16191d"
_DIGITS = [_OPEN, "#1d4fd7", "#17753a", "#c62323", "#4b2a9b", "#8a3b12", "#0b7285", _INK, "#5c6470"]


class Mark(NamedTuple):
    """What a cell shows in place of its usual looks."""

    label: str | None = None
    colour: str | None = None
    is_framed: bool = False


FLAG = Mark("⚑")
UNSURE = Mark("?", "#ffe08a")
BETTER = Mark("✦", "#5fd38a")
CLUE = Mark(is_framed=True)
MINE = Mark("✹", _BLAST)


def where(mask: Mask) -> list[Cell]:
    return [(row, column) for row, column in np.argwhere(mask).tolist()]


def rows(cells: Cells, signs: Mapping[Cell, str]) -> list[str]:
    # -1 picks the last sign.
    grid = np.frombuffer(b"012345678H", np.uint8)[cells]
    for cell, sign in signs.items():
        grid[cell] = ord(sign)
    return [row.tobytes().decode() for row in grid]


def chance(chance: float, is_chosen: bool = False) -> Mark:
    if chance in (0, 1):
        return Mark("✹", _BLAST, is_chosen) if chance else Mark("✓", "#5fd38a", is_chosen)
    # Most chances are below a half, so the root spreads those over more of the colours.
    hue = round(95 * (1 - chance**0.5))
    return Mark(_native.chance_label(chance), f"hsl({hue},85%,{84 - 20 * chance:.0f}%)", is_chosen)


def heat_map(chances: Chances, in_doubt: Sequence[Cell]) -> dict[Cell, Mark]:
    closed = where(~np.isnan(chances[:_MOST_SHOWN, :_MOST_SHOWN]))
    marks = {cell: chance(float(chances[cell])) for cell in closed}
    for cell in marks.keys() & set(in_doubt):
        marks[cell] = marks[cell]._replace(label=f"{marks[cell].label}?")
    return marks


def html(cells: Cells, marks: Mapping[Cell, Mark], caption: Sequence[str]) -> str:
    """A grid with its rows and columns numbered, and a line below it for each of `caption`."""
    shown = cells[:_MOST_SHOWN, :_MOST_SHOWN]
    if shown.shape != cells.shape:
        caption = [f"Only the first {_MOST_SHOWN} rows and columns are shown.", *caption]
    width = shown.shape[1]
    parts = [_heading(""), *map(_heading, range(width))]
    for row, numbers in enumerate(shown.tolist()):
        parts.append(_heading(row))
        parts += (_cell(n, marks.get((row, column), Mark())) for column, n in enumerate(numbers))
    style = (
        f"display:grid;grid-template-columns:repeat({width + 1},26px);gap:1px;overflow-x:auto;"
        "font:bold 14px/26px sans-serif;text-align:center"
    )
    lines = "".join(f"<div>{escape(line)}</div>" for line in caption)
    return f'<div><div style="{style}">{"".join(parts)}</div>{lines}</div>'


def _heading(label: int | str) -> str:
    return f'<div style="font-size:10px;font-weight:normal;opacity:.7">{label}</div>'


def _cell(number: int, mark: Mark) -> str:
    style = f"background:{mark.colour or (_CLOSED if number == CLOSED else _OPEN)};"
    if mark.label is None:
        style += f"color:{_DIGITS[number]}"
    else:
        style += f"color:{_INK};font-weight:normal" + (
            ";font-size:10px" if "%" in mark.label else ""
        )
    if mark.is_framed:
        style += f";box-shadow:inset 0 0 0 2px {_INK}"
    return f'<div style="{style}">{mark.label or (number if number > 0 else "")}</div>'


_CELL_PIXELS = 16
# The digits 1 to 8, and then a mine.
_GLYPHS = """
.#. ### ### #.# ### ### ### ### #.#
##. ..# ..# #.# #.. #.. ..# #.# .#.
.#. ### .## ### ### ### .#. ### ###
.#. #.. ..# ..# ..# #.# .#. #.# .#.
### ### ### ..# ### ### .#. ### #.#
"""
_EXPLODED = 9


@functools.cache
def _tiles() -> NDArray[np.uint8]:
    """The picture of each number, then of a mine that went off, and last of a closed cell."""

    def rgb(colour: str) -> list[int]:
        return list(bytes.fromhex(colour[1:]))

    tiles = np.empty((11, _CELL_PIXELS, _CELL_PIXELS, 3), np.uint8)
    tiles[:] = rgb(_OPEN)
    tiles[_EXPLODED], tiles[CLOSED] = rgb(_BLAST), rgb(_CLOSED)
    tiles[:, -1] = tiles[:, :, -1] = rgb(_LINE)
    glyphs = zip(*(line.split() for line in _GLYPHS.strip().splitlines()), strict=True)
    for tile, glyph, colour in zip(tiles[1:-1], glyphs, [*_DIGITS[1:], _INK], strict=True):
        ink = np.array([[sign == "#" for sign in line] for line in glyph])
        tile[3:13, 5:11][ink.repeat(2, axis=0).repeat(2, axis=1)] = rgb(colour)
    return tiles


def pixels(cells: Cells, exploded: Cell | None) -> NDArray[np.uint8]:
    codes = cells.copy()
    if exploded is not None:
        codes[exploded] = _EXPLODED
    height, width = cells.shape
    picture = _tiles()[codes].swapaxes(1, 2)
    return picture.reshape(height * _CELL_PIXELS, width * _CELL_PIXELS, 3)
