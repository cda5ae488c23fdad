"""Prints the mean CPU seconds that ms_toollib takes on the position files named, once read."""

import sys
import time
from pathlib import Path

import ms_toollib

CLOSED = 10

positions = []
for path in sys.argv[1:]:
    header, *rows = Path(path).read_text().split()
    board = [[CLOSED if cell == "H" else int(cell) for cell in row] for row in rows]
    positions.append((board, int(header.split("x")[2])))

before = time.process_time()
for board, mines in positions:
    ms_toollib.cal_probability_onboard(board, mines)
print((time.process_time() - before) / len(positions))
