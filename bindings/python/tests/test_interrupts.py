"""Every job here outlasts the wait for its signal. A survey or a pregeneration would take days."""

import os
import signal
import threading
from contextlib import contextmanager

import pytest

import mapwright


@contextmanager
def signal_soon(number):
    timer = threading.Timer(0.5, os.kill, (os.getpid(), number))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


@pytest.fixture(autouse=True)
def ctrl_c_raises():
    """A process that a shell starts in the background ignores Ctrl-C."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


VAST = {"area": (0, 0, 2048, 2048), "scale": 1, "threads": 1}
JOBS = {
    "generate": lambda recipe: mapwright.generate(recipe, 7, **VAST),
    "check_seeds": lambda recipe: mapwright.check_seeds(recipe, range(10**5), **VAST),
    "search": lambda recipe: mapwright.search(recipe, range(99), **VAST),
    "sheet": lambda recipe: mapwright.sheet(recipe, range(99), **VAST),
}


@pytest.fixture(scope="module")
def overworld():
    return mapwright.Recipe("overworld")


@pytest.mark.parametrize("job", JOBS)
def test_ctrl_c_stops_a_job_and_not_the_next(job, overworld):
    with pytest.raises(KeyboardInterrupt), signal_soon(signal.SIGINT):
        JOBS[job](overworld)
    assert mapwright.generate("trail", 7).report.passed


def test_ctrl_c_leaves_a_save_whole(fixtures, tmp_path):
    with mapwright.Save.create(tmp_path / "moor.save", fixtures / "moor.toml", "fen") as save:
        with pytest.raises(KeyboardInterrupt), signal_soon(signal.SIGINT):
            save.world().pregenerate((0, 0, 10**6, 10**6))
        assert save.verify().passed


def test_only_a_handler_that_raises_stops_a_job(overworld):
    heard = []

    def handler(number, frame):
        heard.append(number)
        if len(heard) == 3:
            raise TimeoutError
        signal.setitimer(signal.ITIMER_REAL, 0.1)

    before = signal.signal(signal.SIGALRM, handler)
    try:
        with pytest.raises(TimeoutError), signal_soon(signal.SIGALRM):
            JOBS["check_seeds"](overworld)
    finally:
        signal.signal(signal.SIGALRM, before)
