from typing import final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from saolei._results import Analysis, Board, Guess, Hint, Position, Puzzle, Replay, Review
from saolei._types import Cell, Cells, Chances, Mask

__all__ = [
    "MAX_FILE_BYTES",
    "VERSION",
    "Games",
    "RecordedGame",
    "Rules",
    "analyze",
    "autoplay",
    "best_guess",
    "chance_label",
    "complete",
    "cores",
    "generate",
    "hint",
    "interval",
    "probabilities",
    "puzzles",
    "read_board",
    "read_position",
    "read_replays",
]

VERSION: str
MAX_FILE_BYTES: int

@final
class Rules:
    def __new__(
        cls,
        level: str | None,
        custom: tuple[tuple[int, int], int] | None,
        first_click: str | None,
        mode: str | None,
        difficulty: str | None,
    ) -> Self: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    @property
    def mines(self) -> int: ...
    @property
    def best_start(self) -> Cell: ...

@final
class Games:
    def __new__(cls, rules: Rules, count: int, pays_only_for_win: bool, max_steps: int) -> Self: ...
    def restart(self, games: list[tuple[int, int | None]]) -> None: ...
    def step(
        self, actions: NDArray[np.int64], restarts: bool, threads: int
    ) -> tuple[Chances, Mask, Mask]: ...
    def observe(self, cells: Cells) -> None: ...
    def seeds(self) -> NDArray[np.uint64]: ...
    def won(self) -> Mask: ...
    def exploded(self, index: int) -> Cell | None: ...
    @staticmethod
    def unpickle(bytes: bytes) -> Games: ...

@final
class RecordedGame:
    def __new__(cls, bytes: bytes) -> Self: ...
    def __getnewargs__(self) -> tuple[bytes]: ...
    def position_before(self, event: int) -> Position: ...
    def review(self, replay: Replay, lang: str) -> Review: ...

def read_position(file: bytes) -> Position: ...
def complete(position: Position, mines: int | None, cut: str | None) -> Position: ...
def analyze(position: Position, density: float | None) -> Analysis: ...
def chance_label(chance: float) -> str: ...
def probabilities(
    cells: Cells,
    totals: NDArray[np.uint32] | None,
    density: float | None,
    chances: Chances,
    first: int,
    threads: int,
) -> int: ...
def hint(
    position: Position, cell: Cell | None, effort: str, density: float | None, lang: str
) -> Hint: ...
def best_guess(position: Position, effort: str) -> Guess | None: ...
def generate(
    rules: Rules, start: Cell | None, seeds: tuple[int, int], threads: int
) -> list[Board]: ...
def autoplay(
    rules: Rules, start: Cell, seeds: tuple[int, int], effort: str, threads: int
) -> Mask: ...
def interval(wins: int, games: int) -> tuple[float, float]: ...
def puzzles(
    technique: str | None, depth: int | None, seeds: tuple[int, int], threads: int
) -> list[Puzzle]: ...
def read_board(file: bytes, extension: str) -> Board: ...
def read_replays(file: bytes, extension: str) -> list[Replay]: ...
def cores() -> int: ...
