"""What the functions return. The native module makes these by their names and fields."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import DTypeLike, NDArray

from saolei import _draw, _native
from saolei._types import Cell, Cells, Chances, Difficulty, Mask


def _are_equal(first: object, second: object) -> bool:
    """A dataclass's own comparison cannot deal with arrays."""
    return type(first) is type(second) and all(
        np.array_equal(np.asarray(value), np.asarray(vars(second)[name]))
        for name, value in vars(first).items()
    )


@dataclass(frozen=True, eq=False)
class Position:
    """What a player sees. Make one with `saolei.position` or `saolei.read`.

    Attributes:
        cells: 0 to 8 for an open cell, and -1 for a closed one.
        mines: The board's total, with the flagged mines, if it is known.
        cut: The sides beyond which the board goes on. None with a total, or if nothing says.
        unsure: The cells of a picture that could not be read for certain. They count as closed.
        notes: What was assumed in reading it.
    """

    cells: Cells
    mines: int | None = None
    flags: list[Cell] = field(default_factory=list)
    cut: list[str] | None = None
    unsure: list[Cell] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def rows(self) -> list[str]:
        """The cells as text: 0 to 8, H for a closed cell and F for a flag."""
        return _draw.rows(self.cells, dict.fromkeys(self.flags, "F"))

    def __eq__(self, other: object) -> bool:
        return _are_equal(self, other)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Cells:
        cells: NDArray[np.int8] = np.asarray(self.cells, dtype)
        return cells.copy() if copy else cells

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def _html(self, caption: list[str], marks: dict[Cell, _draw.Mark]) -> str:
        return _draw.html(self.cells, dict.fromkeys(self.flags, _draw.FLAG) | marks, caption)

    def _repr_html_(self) -> str:
        total = [] if self.mines is None else [f"{self.mines} mines."]
        return self._html(total + self.notes, dict.fromkeys(self.unsure, _draw.UNSURE))


@dataclass(frozen=True, eq=False)
class Analysis:
    """What the numbers and the total say about each closed cell.

    Attributes:
        probabilities: The chance of a mine, with NaN for open cells. It is 0 or 1 only where that
            is proved.
        safe_cells: The cells that are proved safe. Without a total, see `if_whole`.
        exact: False without a total, or if the position is too wide to count. Other chances than 0
            and 1 are then estimates.
        if_whole: Those of the safe cells and mines that hold only if the edges are the board's own,
            where nothing says that they are.
        notes: What was assumed, and what the chances rest on.
    """

    position: Position = field(repr=False)
    probabilities: Chances
    safe_cells: list[Cell]
    mine_cells: list[Cell]
    exact: bool
    if_whole: list[Cell]
    notes: list[str]

    def _repr_html_(self) -> str:
        marks = _draw.heat_map(self.probabilities, self.if_whole)
        legend = "The chance of a mine. ✓ is safe and ✹ a mine."
        doubt = ["? marks the cells in if_whole."] if self.if_whole else []
        estimates = [] if self.exact else ["The other chances are estimates."]
        return self.position._html([legend, *doubt, *estimates, *self.notes], marks)


@dataclass(frozen=True)
class Step:
    """One step of a proof.

    Attributes:
        clues: The numbers that it reads.
        depth: How many suppositions its findings rest on. They are facts only at 0.
    """

    text: str
    technique: str
    clues: list[Cell]
    safe_cells: list[Cell]
    mine_cells: list[Cell]
    depth: int


@dataclass(frozen=True, eq=False)
class Hint:
    """A cell, and why to open it or not.

    Attributes:
        safe: Whether the cell is proved safe.
        text: The whole explanation. Its cells count from 0 too.
        win_probability: After a guess, if the rest of the game is solved exactly.
        technique: The hardest step's name, or "guess". None for a cell asked about that could be
            either.
        clues: The numbers that prove it.
        steps: The proof, if there is one.
        examples: For a cell asked about that could be either: a layout with a mine there, and one
            without.
        if_whole: It holds only if the edges are the board's own, and nothing says that they are.
    """

    position: Position = field(repr=False)
    cell: Cell
    safe: bool
    text: str
    mine_probability: float
    exact: bool
    win_probability: float | None
    technique: str | None
    clues: list[Cell]
    uses_mine_count: bool
    steps: list[Step] = field(repr=False)
    examples: tuple[Mask, Mask] | None = field(repr=False)
    if_whole: bool

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        mines = [cell for step in self.steps if step.depth == 0 for cell in step.mine_cells]
        marks = dict.fromkeys(self.clues, _draw.CLUE) | dict.fromkeys(mines, _draw.MINE)
        marks[self.cell] = _draw.chance(self.mine_probability, is_chosen=True)
        return self.position._html([self.text], marks)


@dataclass(frozen=True, eq=False)
class Guess:
    """The cell to open when none is safe.

    Attributes:
        win_probability: With best play, if the rest of the game is solved exactly.
    """

    position: Position = field(repr=False)
    cell: Cell
    mine_probability: float
    exact: bool
    win_probability: float | None
    reason: Literal["safest", "unavoidable", "endgame", "lookahead"]

    def _repr_html_(self) -> str:
        marks = {self.cell: _draw.chance(self.mine_probability, is_chosen=True)}
        return self.position._html([f"The best guess is {self.cell}."], marks)


@dataclass(frozen=True, eq=False)
class Board:
    """Where the mines are.

    Attributes:
        mines: True for each mine.
        numbers: What each safe cell shows, with -1 for a mine.
        start: The cell that is promised to be safe, if there is one.
        bbbv: Its 3BV: the fewest clicks that clear it without flags.
        difficulty: The grade that was asked for.
    """

    mines: Mask = field(repr=False)
    numbers: Cells = field(repr=False)
    start: Cell | None
    seed: int | None
    bbbv: int
    difficulty: Difficulty | None

    def __eq__(self, other: object) -> bool:
        return _are_equal(self, other)

    def __str__(self) -> str:
        return "\n".join("".join(row) for row in np.where(self.mines, "*", "."))

    def _repr_html_(self) -> str:
        marks = dict.fromkeys(_draw.where(self.mines), _draw.MINE)
        caption = [f"{self.mines.sum()} mines, 3BV {self.bbbv}."]
        if self.start is not None:
            marks[self.start] = _draw.CLUE
            caption.append(f"Start at {self.start}.")
        return _draw.html(self.numbers, marks, caption)


@dataclass(frozen=True, eq=False)
class Puzzle:
    """A position, and what solves it.

    Attributes:
        answers: Every safe cell or, for a guess, every cell with the best chance of winning.
        depth: How many numbers must be read together, where 4 is four or more. None for a guess.
        rating: How hard it is for people, from about 600 to 2400.
    """

    position: Position
    answers: list[Cell]
    technique: str
    depth: int | None
    rating: int
    seed: int

    def _repr_html_(self) -> str:
        task = "Find the best guess." if self.depth is None else "Find a safe cell."
        return self.position._html([task, f"{self.position.mines} mines."], {})


@dataclass(frozen=True, eq=False)
class Replay:
    """A recorded game, which `saolei.review` judges.

    Attributes:
        position: As the game ended.
    """

    board: Board = field(repr=False)
    position: Position = field(repr=False)
    player: str
    won: bool
    time_ms: int
    _game: _native.RecordedGame = field(repr=False)

    def _repr_html_(self) -> str:
        result = f"{'Won' if self.won else 'Not won'} in {self.time_ms / 1000:.3f} s."
        return self.position._html([self.player, result], {})


@dataclass(frozen=True, eq=False)
class Move:
    """A cell that a click or a chord opened, judged on what was visible before it.

    Attributes:
        unavoidable: It was a 50/50 that nothing could have settled.
        best_guess: What saolei's player would have opened in place of a forced guess.
        quality: Of a forced guess.
    """

    cell: Cell
    time_ms: int
    kind: Literal["first", "safe", "forced-guess", "needless-guess", "blunder"]
    mine_probability: float
    exact: bool
    mistake: bool
    unavoidable: bool
    best_guess: Cell | None
    quality: Literal["best", "good", "poor"] | None
    text: str
    _game: _native.RecordedGame = field(repr=False)
    _event: int = field(repr=False)

    @property
    def position(self) -> Position:
        """What the player saw before the move."""
        return self._game.position_before(self._event)

    def _repr_html_(self) -> str:
        marks = {self.cell: _draw.chance(self.mine_probability, is_chosen=True)}
        better = {} if self.best_guess is None else {self.best_guess: _draw.BETTER}
        return self.position._html([self.text], better | marks)


@dataclass(frozen=True, eq=False)
class Review:
    """What was luck in a game, and what was a mistake.

    Attributes:
        verdict: It is "won", "unfinished", "wrong-flag", or the kind of the move that lost.
        ioe: The 3BV solved for each click.
        zini: An estimate of the fewest clicks that clear the board with flags and chords.
    """

    replay: Replay = field(repr=False)
    won: bool
    verdict: str
    text: str
    time_ms: int
    bbbv: int
    bbbv_solved: int
    bbbv_per_second: float | None
    ioe: float | None
    zini: int
    left_clicks: int
    right_clicks: int
    chords: int
    wasted_clicks: int
    moves: list[Move] = field(repr=False)

    def _repr_html_(self) -> str:
        risks = [move for move in self.moves if move.kind not in ("first", "safe")]
        marks = {move.cell: _draw.chance(move.mine_probability, move.mistake) for move in risks}
        if not self.won and self.moves and self.replay.board.mines[self.moves[-1].cell]:
            marks[self.moves[-1].cell] = _draw.MINE
        figures = f"{self.time_ms / 1000:.3f} s, 3BV {self.bbbv_solved} of {self.bbbv}."
        legend = ["Each guess shows the risk that it took. Mistakes are framed."] if risks else []
        caption = [self.text, figures, *legend, *(move.text for move in risks)]
        return self.replay.position._html(caption, marks)
