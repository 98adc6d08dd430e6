"""Search and pregeneration give what the command gives: here, on Dask, and when a worker dies."""

import itertools
import json
import os
import signal

import dask
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import mapwright
from mapwright import Save, search

EVEN = "nodes % 2 == 0"
QUERIES = [
    {"where": EVEN},
    {"where": EVEN, "limit": 40},
    {"where": EVEN, "best": "nodes", "limit": 30},
]
AREA = (-8, -400, 16, 1600)


class DieOnce(WorkerPlugin):
    """Kills the worker that is the first to begin a second job, with results and jobs in hand."""

    def __init__(self, grave):
        self.grave, self.jobs = grave, 0

    def transition(self, key, start, finish, **details):
        self.jobs += finish == "executing" and not key.startswith("str")
        if self.jobs == 2:
            try:
                self.grave.touch(exist_ok=False)
            except FileExistsError:
                return
            os.kill(os.getpid(), signal.SIGKILL)


@pytest.fixture(scope="module")
def cluster():
    places = {"host": "127.0.0.1", "dashboard_address": None}
    # A cluster gives up on a killed worker that a busy machine is slow to start again.
    with (
        dask.config.set({"distributed.deploy.lost-worker-timeout": "1 hour"}),
        LocalCluster(n_workers=2, threads_per_worker=1, **places) as local,
        Client(local) as client,
    ):
        yield client


@pytest.fixture(params=["here", "dask", "dying"])
def client(request, tmp_path):
    if request.param == "here":
        yield None
        return
    cluster, grave = request.getfixturevalue("cluster"), tmp_path / "grave"
    if request.param == "dying":
        cluster.register_plugin(DieOnce(grave), name="dying")
    yield cluster
    if request.param == "dying":
        cluster.unregister_worker_plugin("dying")
        assert grave.exists()


def test_a_search_finds_what_the_command_finds(client, command):
    for query in QUERIES:
        flags = ["search", "trail", "--seeds=-50..250", *(f"--{k}={v}" for k, v in query.items())]
        found = search("trail", range(-50, 250), client=client, **query)
        assert str(found) == command(*flags).stdout
        expected = json.loads(command(*flags, "--json").stdout)
        assert len(expected) >= 30
        assert found.matches == [mapwright.Match(**match) for match in expected]


def test_pregeneration_stores_what_the_command_stores(client, command, fixtures, tmp_path):
    theirs, told = tmp_path / "theirs.save", []
    command("world", "create", fixtures / "moor.toml", theirs, "--seed=fen")
    command("world", "pregen", theirs, "--area=" + ",".join(map(str, AREA)))
    with Save.create(tmp_path / "ours.save", fixtures / "moor.toml", "fen") as save:
        world = save.world()
        world.chunk(0, 0)
        assert world.pregenerate(AREA, client=client, progress=lambda *now: told.append(now)) == 199
        assert told[-1] == (199, 199)
        assert save.verify().digest in command("world", "verify", theirs).stdout


def test_an_endless_search_ends_with_its_answer(cluster):
    found = search("trail", itertools.count(), where=EVEN, limit=3, client=cluster)
    assert found == search("trail", range(2**64), where=EVEN, limit=3)
    assert found.tried == int(found.seeds[-1]) + 1


def test_a_bad_question_raises_the_command_lines_message(cluster, command):
    with pytest.raises(mapwright.InputError) as raised:
        search("trail", range(99), where="nods > 3", client=cluster)
    done = command("search", "trail", "--seeds=0..99", "--where=nods > 3")
    assert f"error: {raised.value}\n" == done.stderr


def test_a_workers_error_reaches_the_caller(cluster, fixtures, tmp_path):
    with Save.create(tmp_path / "moor.save", fixtures / "moor.toml", "fen") as save:
        with pytest.raises(mapwright.InputError, match="threads are too many"):
            save.world().pregenerate(AREA, client=cluster, threads=5000)
        assert save.summary().chunks == 0


def test_a_survey_is_the_commands(command):
    survey = mapwright.check_seeds("trail", range(40))
    assert str(survey) == command("check", "trail", "--seeds=0..40").stdout
    assert survey.passed and survey.metrics["nodes"]["min"] < survey.metrics["nodes"]["max"]
