"""Prints the Python package's CPU times on one core, each beside a peer's from the same run.

The arguments are the files of the Expert positions.
"""

import os
import sys
import time
from collections.abc import Callable

# JAX would otherwise spread its work over threads, whose waiting also counts as CPU time.
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

import gymnasium
import jax
import ms_toollib
import numpy as np
from jumanji.environments import Minesweeper
from jumanji.environments.logic.minesweeper.generator import UniformSamplingGenerator
from jumanji.wrappers import VmapAutoResetWrapper

import saolei
import saolei.env

ROUNDS = 5
GAMES = 1024
# How ms_toollib writes a closed cell.
CLOSED = 10

# Does some work, and returns how many items that was.
Work = Callable[[], int]


def compare(name: str, target: int, peer: Work, ours: Work) -> None:
    """Prints a row. The two take turns, so that both meet the same load on the machine."""
    least = [float("inf")] * 2
    for _ in range(ROUNDS):
        for side, work in enumerate((peer, ours)):
            before = time.process_time()
            items = work()
            least[side] = min(least[side], 1e6 * (time.process_time() - before) / items)
    ratio = least[0] / least[1]
    missed = ", missed" if ratio < target else ""
    print(f"| {name} | {least[0]:.2f} µs | {least[1]:.2f} µs | {ratio:.2f}× | {target}×{missed} |")


def probabilities(paths: list[str]) -> None:
    batch = np.array([saolei.read(path).cells for path in paths], np.int64)
    boards = np.where(batch < 0, CLOSED, batch).tolist()
    compare(
        "probabilities, Expert, from Python",
        30,
        lambda: len([ms_toollib.cal_probability_onboard(board, 99) for board in boards]),
        lambda: len(saolei.probabilities(batch, mines=99, threads=1)),
    )


def jumanji_steps() -> Work:
    """Random actions, drawn and played within one compiled loop."""
    steps = 20
    envs = VmapAutoResetWrapper(Minesweeper(UniformSamplingGenerator(16, 30, 99)))

    def step(state: object, key: jax.Array) -> tuple[object, jax.Array]:
        actions = jax.random.randint(key, (GAMES, 2), 0, np.array([16, 30]))
        state, timestep = envs.step(state, actions)
        return state, timestep.reward

    play = jax.jit(lambda state, key: jax.lax.scan(step, state, jax.random.split(key, steps)))
    state, _ = jax.jit(envs.reset)(jax.random.split(jax.random.PRNGKey(0), GAMES))

    def work() -> int:
        nonlocal state
        state, _ = jax.block_until_ready(play(state, jax.random.PRNGKey(time.time_ns() % 2**31)))
        return steps * GAMES

    work()
    return work


def our_steps() -> Work:
    """A step in which a game only restarts is not counted, since Jumanji has none."""
    envs = gymnasium.make_vec("saolei/Minesweeper-v0", num_envs=GAMES, level="expert", threads=1)
    random = np.random.default_rng()
    envs.reset()

    def work() -> int:
        steps = 0
        for _ in range(500):
            _, _, terminated, truncated, _ = envs.step(random.integers(480, size=GAMES))
            steps += GAMES - int(np.count_nonzero(terminated | truncated))
        return steps

    return work


probabilities(sys.argv[1:])
compare("a random Expert step, with resets", 50, jumanji_steps(), our_steps())
