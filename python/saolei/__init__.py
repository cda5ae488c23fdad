"""An exact Minesweeper solver, with boards, puzzles, reviews and a Gymnasium environment.

Cells are `(row, column)` from 0. A position is rows of text, or an array with 0 to 8 for open cells
and -1 for closed ones.

>>> import saolei
>>> saolei.analyze([[-1, 1, -1, -1]], mines=1).safe_cells
[(0, 3)]

`import saolei.env` registers the environment.
"""

from saolei._boards import generate, generate_many, puzzle, puzzles
from saolei._evaluate import Evaluation, Score, evaluate
from saolei._files import read, read_board, read_replays, review
from saolei._native import VERSION as __version__
from saolei._results import (
    Analysis,
    Board,
    Guess,
    Hint,
    Move,
    Position,
    Puzzle,
    Replay,
    Review,
    Step,
)
from saolei._solver import analyze, best_guess, hint, position, probabilities

__all__ = [
    "Analysis",
    "Board",
    "Evaluation",
    "Guess",
    "Hint",
    "Move",
    "Position",
    "Puzzle",
    "Replay",
    "Review",
    "Score",
    "Step",
    "__version__",
    "analyze",
    "best_guess",
    "evaluate",
    "generate",
    "generate_many",
    "hint",
    "position",
    "probabilities",
    "puzzle",
    "puzzles",
    "read",
    "read_board",
    "read_replays",
    "review",
]
