import os
import subprocess
from pathlib import Path

import pytest

import mapwright

BINDINGS = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def fixtures():
    return BINDINGS / "fixtures"


@pytest.fixture(scope="session")
def command():
    """Runs the command that was built apart from the wheel."""

    def run(*words):
        line = [os.environ["MAPWRIGHT"], *map(str, words)]
        return subprocess.run(line, capture_output=True, text=True, check=False)

    return run


@pytest.fixture(scope="session")
def duel():
    return mapwright.generate(
        mapwright.Recipe("pangaea", {"width": 24, "height": 16, "players": 2}), 7
    )


def pytest_generate_tests(metafunc):
    if "catalogued" in metafunc.fixturenames:
        lines = subprocess.check_output(["sh", BINDINGS / "catalogue", "7"], text=True).splitlines()
        rows = [line.split("\t") for line in lines]
        metafunc.parametrize("catalogued", rows, ids=[row[0] for row in rows])
