import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

import saolei
from saolei.env import MinesweeperEnv

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def command(tmp_path):
    """Runs the `saolei` program with --json, and returns the objects that it prints."""
    program = os.environ.get("SAOLEI", ROOT / "target/debug/saolei")

    def run(words, *paths, stdin=""):
        done = subprocess.run(
            [program, *words.split(), *paths, "--json", "--lang", "en"],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            check=True,
            env=os.environ | {"SAOLEI_HOME": str(tmp_path / "home")},
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture(scope="session")
def expert():
    """Positions from every stage of some Expert games."""
    env, positions = MinesweeperEnv(level="expert"), []
    for seed in range(12):
        env.reset(seed=seed)
        position, _, ended, _, _ = env.step(8 * 30 + 15)
        while not ended:
            positions.append(position)
            chances = saolei.analyze(position, 99).probabilities
            position, _, ended, _, _ = env.step(np.nanargmin(chances))
    return np.array(positions[::7])
