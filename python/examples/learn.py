"""An agent that learns a 6×6 board with 4 mines from its rewards alone, with only NumPy.

One small network looks at the 5×5 cells around a closed cell, and learns how often opening such a
cell hits a mine. The agent opens the cell that it thinks safest.
"""

import sys

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

import saolei
from saolei.env import MinesweeperVectorEnv

Floats = NDArray[np.float32]

SIDE, MINES, GAMES = 6, 4, 128
OFF_BOARD, SIGNS, UNITS = -2, 7, 64


def surroundings(positions: NDArray[np.int8]) -> Floats:
    """For each cell of each position, what the cells around it show, one-hot."""
    padded = np.pad(positions.clip(max=4), ((0, 0), (2, 2), (2, 2)), constant_values=OFF_BOARD)
    one_hot = np.eye(SIGNS, dtype=np.float32)[padded - OFF_BOARD]
    windows = sliding_window_view(one_hot, (5, 5), axis=(1, 2))
    return windows.reshape(len(positions), SIDE * SIDE, -1)


class Agent:
    def __init__(self, random: np.random.Generator) -> None:
        self.first = 0.2 * random.standard_normal((25 * SIGNS, UNITS), dtype=np.float32)
        self.second = np.zeros(UNITS, np.float32)

    def forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        """The hidden layer, and the risk of each cell."""
        hidden = np.maximum(inputs @ self.first, 0)
        return hidden, (1 + np.tanh(hidden @ self.second / 2)) / 2

    def act(self, positions: NDArray[np.int8], noise: Floats | float = 0.0) -> NDArray[np.intp]:
        risks = self.forward(surroundings(positions))[1] + noise
        is_closed = positions.reshape(risks.shape) == -1
        return np.asarray(np.where(is_closed, risks, np.inf).argmin(axis=1))

    def learn(self, inputs: Floats, was_mine: NDArray[np.bool_]) -> None:
        """One step of gradient descent on the cross-entropy."""
        hidden, risks = self.forward(inputs)
        error = 1.5 * (risks - was_mine) / GAMES
        self.first -= inputs.T @ (np.outer(error, self.second) * (hidden > 0))
        self.second -= hidden.T @ error


def train(agent: Agent, steps: int, random: np.random.Generator) -> None:
    envs = MinesweeperVectorEnv(
        GAMES, width=SIDE, height=SIDE, mines=MINES, autoreset_mode="SameStep"
    )
    # Far from the seeds that it is measured on.
    positions, _ = envs.reset(seed=1_000_000)
    for _ in range(steps):
        # Noise makes it try cells that it is wrong about.
        actions = agent.act(positions, 0.2 * random.random((GAMES, SIDE * SIDE), np.float32))
        inputs = surroundings(positions)[np.arange(GAMES), actions]
        positions, rewards, _, _, _ = envs.step(actions)
        agent.learn(inputs, rewards < 0)


if __name__ == "__main__":
    random = np.random.default_rng(1)
    agent = Agent(random)
    for name, steps in ("Before", 0), ("After", int(sys.argv[1]) if len(sys.argv) > 1 else 4000):
        train(agent, steps, random)
        score = saolei.evaluate(agent.act, width=SIDE, height=SIDE, mines=MINES, batch_size=250)
        print(f"{name} training:\n{score}")
