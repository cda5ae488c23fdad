import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import saolei


@pytest.mark.parametrize("threads", [1, 3, None])
def test_a_batch_gives_what_each_position_does(expert, threads):
    expected = np.array([saolei.analyze(cells, 99).probabilities for cells in expert])
    for batch in expert, np.asfortranarray(expert.astype(np.int64)), expert.tolist():
        assert_array_equal(saolei.probabilities(batch, mines=99, threads=threads), expected)


def test_each_position_may_have_its_own_total_or_none():
    batch = np.array([[[-1, 1, -1, -1]]] * 2)
    assert saolei.probabilities(batch, [1, 2])[:, 0, 3].tolist() == [0, 1]
    assert saolei.probabilities(["4x1x1\nH1HH", "4x1x2\nH1HH"])[:, 0, 3].tolist() == [0, 1]
    assert saolei.probabilities(batch, density=0.3)[0, 0, 3] == pytest.approx(0.3)
    assert saolei.probabilities(batch[:0], 1).shape == (0, 1, 4)


def test_the_first_bad_position_is_named(expert):
    batch = np.tile(expert[:1], (20_000, 1, 1))
    batch[[12_345, 12_360, 19_000], 0, 0] = 8
    with pytest.raises(ValueError, match=r"position 12345: .*8 at \(0, 0\)"):
        saolei.probabilities(batch, 99, threads=4)
    batch[9000, 2, 3] = 9
    with pytest.raises(ValueError, match=r"position 9000: the cell \(2, 3\) holds 9"):
        saolei.probabilities(batch, 99)


@pytest.mark.parametrize(
    ("batch", "options", "cause"),
    [
        (np.zeros((2, 2), int), {}, r"\(n, height, width\)"),
        (np.zeros((2, 0, 3), int), {}, "from 1 to 1000"),
        ([["1H"], ["1HH"]], {}, "position 1 has the shape"),
        ([["1H"], ["1H"]], {"mines": [1, 1, 1]}, "one number or 2"),
        ([["1H"]], {"mines": -1}, "mines is from 0"),
        ([["1H"]], {"threads": 0}, "threads is from 1"),
        (["2x1x1\n1H", "1H\n"], {}, "give mines"),
        (["1H", "1H"], {}, "these are rows"),
        ([[[3, -1]]], {}, "position 0: .*impossible"),
    ],
)
def test_a_bad_batch_names_its_cause(batch, options, cause):
    with pytest.raises(ValueError, match=cause):
        saolei.probabilities(batch, **options)


def too_wide():
    """Every other cell of every other row is open, which links the whole board."""
    board = saolei.generate(width=60, height=60, mines=900, seed=1)
    is_shown = (np.indices((60, 60)) % 2 == 0).all(axis=0) & ~board.mines
    return np.where(is_shown, board.numbers, -1)


def test_estimates_are_not_passed_off_as_exact():
    assert not saolei.analyze(too_wide(), 900).exact
    with pytest.warns(RuntimeWarning, match="1 of the positions"):
        saolei.probabilities([too_wide()], 900)


def test_a_batch_is_not_copied_whole(expert):
    def extra(count):
        batch = np.broadcast_to(expert[0].astype(np.int64), (count, 16, 30))
        tracemalloc.start()
        output = saolei.probabilities(batch, 99).nbytes
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak - output

    assert extra(60_000) < 1.1 * extra(20_000)


def test_other_threads_run_during_a_batch():
    batch, ticks = np.array([too_wide()] * 2), 0
    worker = threading.Thread(target=saolei.analyze, args=(batch[0], 900))
    # With so long an interval, this thread runs again only if the worker gives up the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    try:
        worker.start()
        while worker.is_alive():
            worker.join(0.001)
            ticks += 1
    finally:
        sys.setswitchinterval(interval)
    assert ticks > 10


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send a process Ctrl-C alone")
@pytest.mark.parametrize(
    "hours_of_work",
    [
        "saolei.probabilities(np.broadcast_to(too_wide(), (1000, 60, 60)), 900, threads=2)",
        "saolei.generate_many(100_000, 'evil', seed=1)",
        "saolei.puzzles(1_000_000, seed=1, threads=1)",
        "saolei.evaluate(lambda _: 0, 1, width=120, height=120, mines=2900, effort='deep')",
    ],
)
def test_ctrl_c_stops_long_work(hours_of_work):
    script = f"""
import signal, threading, os, numpy as np, saolei
from test_batches import too_wide
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(1, os.kill, (os.getpid(), {signal.SIGINT.value})).start()
try:
    {hours_of_work}
except KeyboardInterrupt:
    print(saolei.analyze(["H1HH"], 1).safe_cells)
"""
    folder = os.path.dirname(__file__)
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, cwd=folder, timeout=60
    )
    assert (run.stdout.strip(), run.stderr) == (b"[(0, 3)]", b"")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
@pytest.mark.filterwarnings("ignore:This process.*is multi-threaded")
def test_batches_work_in_a_forked_process(expert):
    expected = saolei.probabilities(expert, 99, threads=2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        result = pool.apply_async(saolei.probabilities, (expert, 99), {"threads": 2})
        assert_array_equal(result.get(timeout=60), expected)
