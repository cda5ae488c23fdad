"""What the single environment and the vector one share: their options, and their games."""

from typing import Literal, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from saolei import _arguments, _draw, _native
from saolei._solver import probabilities
from saolei._types import CLOSED, Cells, Chances, Difficulty, FirstClick, Level, Mask, Mode

Frame: TypeAlias = str | NDArray[np.uint8]
RENDER_MODES = ["ansi", "rgb_array"]


class Options(TypedDict, total=False):
    """The options of both environments. Those about the board are as for `saolei.generate`.

    Attributes:
        reward: With "progress", the default, a step earns the share of the safe cells that it
            opens, and a mine -1. With "win", the win earns 1 and all else 0.
        max_steps: An episode is truncated after this many steps. By default, as many as the board
            has cells.
        probabilities: Adds the chance of a mine in each cell to `info`, as a teacher's signal.
        threads: The most that a vector environment uses. By default, one for each core.
    """

    level: Level
    width: SupportsIndex
    height: SupportsIndex
    mines: SupportsIndex
    mode: Mode
    difficulty: Difficulty
    first_click: FirstClick
    reward: Literal["progress", "win"]
    max_steps: SupportsIndex
    probabilities: bool
    render_mode: Literal["ansi", "rgb_array"] | None
    threads: SupportsIndex


class Games:
    def __init__(self, count: int, options: Options, limit: SupportsIndex | None = None) -> None:
        known = list(Options.__annotations__)
        if unknown := [name for name in options if name not in known]:
            raise TypeError(f"{unknown[0]} is no option: they are {', '.join(known)}")
        if (reward := options.get("reward", "progress")) not in ("progress", "win"):
            raise ValueError(f"reward is progress or win, and not {reward!r}")
        self.render_mode = options.get("render_mode")
        if self.render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is ansi or rgb_array, and not {self.render_mode!r}")
        size = options.get("width"), options.get("height"), options.get("mines")
        rules = _arguments.rules(
            options.get("level"),
            *size,
            options.get("first_click"),
            options.get("mode"),
            options.get("difficulty"),
        )
        area = rules.shape[0] * rules.shape[1]
        steps = _arguments.integer("max_steps", options.get("max_steps", area), 1)
        if limit is not None:
            steps = min(steps, _arguments.integer("max_episode_steps", limit, 1))
        self.mines = rules.mines
        self.observation_space = spaces.Box(CLOSED, 8, rules.shape, np.int8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(area)
        self._games = _native.Games(rules, count, reward == "win", steps)
        self._shape = (count, *rules.shape)
        self._threads = _arguments.threads(options.get("threads"))
        self._teaches = options.get("probabilities", False)
        self._has_begun = False

    def restart(self, games: list[tuple[int, int | None]], random: np.random.Generator) -> None:
        """Begins an episode in each game named, with the seed given or else its next."""
        if not self._has_begun:
            first = int(random.integers(_arguments.MOST_SEED - self._shape[0], dtype=np.uint64))
            self._games.restart([(index, first + index) for index in range(self._shape[0])])
        self._games.restart(games)
        self._has_begun = True

    def step(self, actions: ArrayLike | list[SupportsIndex]) -> tuple[Chances, Mask, Mask]:
        if not self._has_begun:
            raise ResetNeeded("no episode is under way: call reset")
        cells, area = _arguments.integers("actions", actions), int(self.action_space.n)
        if cells.shape != self._shape[:1]:
            raise ValueError(
                f"{self._shape[0]} actions are needed, and not the shape {cells.shape}"
            )
        for extreme in (cells.min(), cells.max()):
            _arguments.integer("an action", extreme, most=area - 1)
        # A step that is interrupted leaves some games ahead of the others.
        self._has_begun = False
        results = self._games.step(cells.astype(np.int64), True, self._threads)
        self._has_begun = True
        return results

    def positions(self) -> Cells:
        positions = np.empty(self._shape, np.int8)
        self._games.observe(positions)
        return positions

    def observe(self) -> tuple[Cells, dict[str, NDArray[np.generic]]]:
        # With two blocks, the allocator would give their memory back to the system at every step.
        positions, mask = np.empty((2, *self._shape), np.int8)
        self._games.observe(positions)
        is_closed = np.equal(positions, CLOSED, out=mask.view(bool))
        infos: dict[str, NDArray[np.generic]] = {
            "action_mask": mask.reshape(len(positions), -1),
            "seed": self._games.seeds(),
            "is_success": self._games.won(),
        }
        if self._teaches:
            # NaN would spread through a loss, and Gymnasium's checker finds it unequal to itself.
            chances = probabilities(positions, self.mines, threads=self._threads)
            infos["probabilities"] = np.where(is_closed, chances, 0.0)
        return positions, infos

    def render(self) -> tuple[Frame, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self._frame(index, cells) for index, cells in enumerate(self.positions()))

    def _frame(self, index: int, cells: Cells) -> Frame:
        exploded = self._games.exploded(index)
        if self.render_mode == "rgb_array":
            return _draw.pixels(cells, exploded)
        return "\n".join(_draw.rows(cells, {} if exploded is None else {exploded: "*"}))
