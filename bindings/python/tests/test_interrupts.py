"""Each job here takes so long that its test ends only if the signal stops it."""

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


JOBS = {
    "generate": lambda slow: mapwright.generate(slow, 7),
    "check_seeds": lambda slow: mapwright.check_seeds(slow, range(4)),
    "search": lambda slow: mapwright.search(slow, range(4)),
    "sheet": lambda slow: mapwright.sheet(slow, range(4)),
}


@pytest.mark.parametrize("job", JOBS)
def test_ctrl_c_stops_a_job_and_not_the_next(job, fixtures):
    slow = mapwright.Recipe(fixtures / "slow.toml")
    with pytest.raises(KeyboardInterrupt), signal_soon(signal.SIGINT):
        JOBS[job](slow)
    assert mapwright.generate("trail", 7).report.passed


def test_ctrl_c_leaves_a_save_whole(fixtures, tmp_path):
    with mapwright.Save.create(tmp_path / "moor.save", fixtures / "moor.toml", "fen") as save:
        with pytest.raises(KeyboardInterrupt), signal_soon(signal.SIGINT):
            save.world().pregenerate((0, 0, 10**6, 10**6))
        assert save.verify().passed


def test_only_a_handler_that_raises_stops_a_job(fixtures):
    heard = []

    def handler(number, frame):
        heard.append(number)
        if len(heard) == 3:
            raise TimeoutError
        signal.setitimer(signal.ITIMER_REAL, 0.1)

    slow = mapwright.Recipe(fixtures / "slow.toml")
    before = signal.signal(signal.SIGALRM, handler)
    try:
        with pytest.raises(TimeoutError), signal_soon(signal.SIGALRM):
            mapwright.generate(slow, 7)
    finally:
        signal.signal(signal.SIGALRM, before)
