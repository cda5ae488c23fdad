"""Positions, boards and replays from files."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import SupportsIndex, TypeAlias, TypeVar

from saolei import _native
from saolei._results import Board, Position, Replay, Review
from saolei._solver import position
from saolei._types import Cut, Lang

File: TypeAlias = str | os.PathLike[str] | bytes
_Read = TypeVar("_Read")


def read(file: File, mines: SupportsIndex | None = None, *, cut: Cut | None = None) -> Position:
    """Reads the position in a text file or in a PNG, JPEG or WebP screenshot.

    Args:
        file: A path, or the file's bytes.
        mines: As for `saolei.position`, and so is `cut`.

    Raises:
        OSError: If the file cannot be read.
        ValueError: If it shows no position.
    """
    return position(_parse(file, lambda data, _: _native.read_position(data)), mines, cut=cut)


def read_board(file: File) -> Board:
    """Reads a board file, or the board of a replay. It raises as `read` does."""
    return _parse(file, _native.read_board)


def read_replays(file: File) -> list[Replay]:
    """Reads every game of an AVF, EVF, EVFS, MVF, RAWVF or RMV file. It raises as `read` does."""
    return _parse(file, _native.read_replays)


def review(game: File | Replay, *, lang: Lang = "en") -> Review:
    """Judges each move of a game by what the player could see.

    Args:
        game: A replay file of one game, or one of the games from `read_replays`.
        lang: The language of the comments.
    """
    if isinstance(game, list):
        raise TypeError("review takes one game, and not a list of them")
    if not isinstance(game, Replay):
        games = read_replays(game)
        if len(games) > 1:
            raise ValueError(f"the file has {len(games)} games: review each from read_replays")
        game = games[0]
    return game._game.review(game, lang)


def _parse(file: File, parse: Callable[[bytes, str], _Read]) -> _Read:
    if isinstance(file, bytes):
        return parse(file, "")
    path = Path(file)
    with path.open("rb") as opened:
        # One byte past the limit is enough for a parser to refuse even an endless file.
        data = opened.read(_native.MAX_FILE_BYTES + 1)
    try:
        return parse(data, path.suffix[1:] if path.suffix.isascii() else "")
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
