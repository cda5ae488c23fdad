"""A bot of a few lines, measured against saolei's own player on the same Expert boards."""

import sys

import numpy as np
from numpy.typing import NDArray

import saolei


def safest_cell(positions: NDArray[np.int8]) -> NDArray[np.intp]:
    """For each position, the cell least likely to be a mine."""
    chances = saolei.probabilities(positions, mines=99)
    # Open cells have NaN, and an action is a cell's index in reading order.
    return np.asarray(np.nanargmin(chances.reshape(len(positions), -1), axis=1))


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    print(saolei.evaluate(safest_cell, games, level="expert", batch_size=500))
