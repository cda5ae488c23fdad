"""Minesweeper for Gymnasium. Importing this module registers "saolei/Minesweeper-v0".

    env = gymnasium.make("saolei/Minesweeper-v0", level="expert")
    envs = gymnasium.make_vec("saolei/Minesweeper-v0", num_envs=1024, level="expert")

An observation is a position, with 0 to 8 for open cells and -1 for closed ones. An action is
`row * width + column`. `Options` lists what both take, and `MinesweeperEnv` what `info` holds.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from saolei import _arguments
from saolei._games import RENDER_MODES, Frame, Games, Options
from saolei._types import Cells, Chances, Mask

__all__ = ["MinesweeperEnv", "MinesweeperVectorEnv", "Options"]

_Info = dict[str, object]
_METADATA: _Info = {"render_modes": RENDER_MODES, "render_fps": 4}


class MinesweeperEnv(gymnasium.Env[Cells, SupportsIndex]):
    """One game. Its mines are laid at the first action, from the seed and that cell.

    `info` holds:

    - "action_mask": 1 for each closed cell, as `action_space.sample` takes it.
    - "seed": the episode's seed. `reset(seed=...)` and the same first action deal its board again.
    - "is_success": whether the game is won.
    - "probabilities", on request: the chance of a mine in each cell, with 0 for open ones.
    """

    metadata = _METADATA

    def __init__(self, **options: Unpack[Options]) -> None:
        self._games = Games(1, options)
        self._has_ended = True
        self.render_mode = self._games.render_mode
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    @property
    def mines(self) -> int:
        """The board's total."""
        return self._games.mines

    def reset(
        self, *, seed: SupportsIndex | None = None, options: _Info | None = None
    ) -> tuple[Cells, _Info]:
        """Begins an episode. Without a seed, it takes one that follows from the last."""
        _warn_of_unknown(options, None)
        seed = None if seed is None else _arguments.seed(seed)
        super().reset(seed=seed)
        self._games.restart([(0, seed)], self.np_random)
        self._has_ended = False
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Cells, float, bool, bool, _Info]:
        """Opens a cell."""
        if self._has_ended:
            raise ResetNeeded("no episode is under way: call reset")
        if np.ndim(np.asarray(action)) > 0:
            raise ValueError(f"an action is one number, row * width + column, and not {action!r}")
        rewards, terminated, truncated = self._games.step([action])
        self._has_ended = bool(terminated[0] or truncated[0])
        position, info = self._observe()
        return position, float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def action_masks(self) -> Mask:
        """Whether each action opens a closed cell, under the name that sb3-contrib looks for."""
        return self._games.positions().reshape(-1) < 0

    def render(self) -> Frame | None:
        """The position as rows of text, or as pixels, by the `render_mode`."""
        frames = self._games.render()
        return None if frames is None else frames[0]

    def _observe(self) -> tuple[Cells, _Info]:
        positions, infos = self._games.observe()
        info: _Info = {key: values[0] for key, values in infos.items()}
        return positions[0], info | {"is_success": bool(info["is_success"])}


class MinesweeperVectorEnv(VectorEnv[Cells, ArrayLike, Chances | Mask]):
    """Many games, stepped in native code. They play as that many of `MinesweeperEnv` would.

    Args:
        num_envs: How many.
        autoreset_mode: Any of Gymnasium's three. By default, a game restarts in the step after the
            one that ended it.
        max_episode_steps: Gymnasium's name for a step limit, which can only lower `max_steps`.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: SupportsIndex = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: SupportsIndex | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.num_envs = _arguments.integer("num_envs", num_envs, 1)
        self._games = Games(self.num_envs, options, max_episode_steps)
        self._ended = np.zeros(self.num_envs, bool)
        self.autoreset_mode = AutoresetMode.__members__.get(str(autoreset_mode)) or AutoresetMode(
            autoreset_mode
        )
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.render_mode = self._games.render_mode
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @property
    def mines(self) -> int:
        """Each board's total."""
        return self._games.mines

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[SupportsIndex | None] | None = None,
        options: _Info | None = None,
    ) -> tuple[Cells, _Info]:
        """Begins an episode in every game, or in those of `options["reset_mask"]`.

        Game `i` takes the seed `seed + i`, or its own from a list.
        """
        _warn_of_unknown(options, "reset_mask")
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise ValueError(f"reset_mask is an array of {self.num_envs} bools")
        seeds = self._seeds(seed)
        super().reset(seed=seeds[0])
        games = [(index, seeds[index]) for index in np.flatnonzero(chosen).tolist()]
        self._games.restart(games, self.np_random)
        self._ended &= ~chosen
        return self._observe(chosen)

    def step(self, actions: ArrayLike) -> tuple[Cells, Chances, Mask, Mask, _Info]:
        """Opens a cell in each game."""
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded("an episode has ended: call reset with a reset_mask")
        rewards, terminated, truncated = self._games.step(actions)
        self._ended = terminated | truncated
        is_same_step = self.autoreset_mode is AutoresetMode.SAME_STEP
        final = self._restart_ended() if is_same_step and self._ended.any() else {}
        positions, infos = self._observe()
        return positions, rewards, terminated, truncated, infos | final

    def action_masks(self) -> Mask:
        """For each game, whether each action opens a closed cell."""
        return self._games.positions().reshape(self.num_envs, -1) < 0

    def render(self) -> tuple[Frame, ...] | None:
        """Each position as rows of text, or as pixels, by the `render_mode`."""
        return self._games.render()

    def _seeds(
        self, seed: SupportsIndex | Sequence[SupportsIndex | None] | None
    ) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, Sequence) or (isinstance(seed, np.ndarray) and seed.ndim):
            if len(seed) != self.num_envs:
                raise ValueError(f"there are {self.num_envs} games, but {len(seed)} seeds")
            return [None if each is None else _arguments.seed(each) for each in seed]
        first = _arguments.seed(seed)
        return [(first + index) & _arguments.MOST_SEED for index in range(self.num_envs)]

    def _observe(self, games: Mask | None = None) -> tuple[Cells, _Info]:
        """Gymnasium gives each key a second one, which says for which games it holds."""
        positions, infos = self._games.observe()
        games = np.ones(self.num_envs, bool) if games is None else games
        return positions, {**infos, **{f"_{key}": games.copy() for key in infos}}

    def _restart_ended(self) -> _Info:
        """Returns what the episodes that have ended would have given as their last."""
        ended, indices = self._ended, np.flatnonzero(self._ended).tolist()
        positions, infos = self._observe(ended)
        final: NDArray[np.object_] = np.full(self.num_envs, None)
        for index in indices:
            final[index] = positions[index].copy()
        self._games.restart([(index, None) for index in indices], self.np_random)
        return {"final_obs": final, "_final_obs": ended, "final_info": infos, "_final_info": ended}


def _warn_of_unknown(options: _Info | None, known: str | None) -> None:
    if unknown := [name for name in options or () if name != known]:
        gymnasium.logger.warn(f"reset ignores {unknown}: a game's options are those of make")


gymnasium.register(
    "saolei/Minesweeper-v0",
    entry_point="saolei.env:MinesweeperEnv",
    vector_entry_point="saolei.env:MinesweeperVectorEnv",
)
