"""The same results in one process, on local workers and on a real Ray cluster."""

import json
import os
import secrets
import socket
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
import torch

from ros_harness import Program, until
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.methods import find_design
from saycan_planner.resources import data_root
from saycan_planner.training.rollouts import collect
from saycan_planner.workers import Workers


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def cluster():
    port = free_port()
    # Its sockets' paths must be short, which pytest's are not.
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on Linux too, this means loopback
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_AUTH_MODE", "token")
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
        command = [Path(sys.executable).with_name("ray"), "start", "--head", "--block"]
        command += ["--node-ip-address=127.0.0.1", f"--port={port}", f"--temp-dir={folder}"]
        command += ["--include-dashboard=false", "--num-cpus=2", "--object-store-memory=100000000"]
        head = Program(command, Path(folder, "log"), os.environ | {"RAY_TMPDIR": folder})
        until(lambda: "runtime started" in head.output or head.poll() is not None)
        assert head.poll() is None, head.output
        yield Workers(ray=f"127.0.0.1:{port}")
        for process in (*psutil.Process(head.pid).children(recursive=True), head):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        head.wait()


@pytest.mark.slow
def test_an_evaluation_is_the_same_wherever_it_runs(cluster, tiny_model, tmp_path):
    lines = (data_root() / "suites" / "drawers.jsonl").read_text().splitlines()[:7]
    (tmp_path / "suite.jsonl").write_text("\n".join(lines))
    model = str(tiny_model("llama", max_position_embeddings=8192))
    experiment = Experiment(str(tmp_path / "suite.jsonl"), model=model, disturb=0.3)
    alone, *shared = (
        experiment.run(workers=workers).model_dump(exclude={"cases": {"__all__": {"seconds"}}})
        for workers in (None, Workers(), cluster)
    )
    assert [case["id"] for case in alone["cases"]] == [json.loads(line)["id"] for line in lines]
    assert any(case["steps"] for case in alone["cases"])
    assert shared == [alone, alone]


def test_demonstrations_are_the_same_on_the_cluster_and_are_kept_here(cluster, tmp_path):
    local = collect("pick", None, 26, "test", 0)
    remote = collect("pick", None, 26, "test", 0, tmp_path, workers=cluster)
    assert len(list(tmp_path.iterdir())) == 2
    resumed = collect("pick", None, 26, "test", 0, tmp_path)
    for other in (remote, resumed):
        assert all(map(torch.equal, vars(local).values(), vars(other).values()))


def test_a_workers_error_and_a_lack_of_memory_are_told_plainly(cluster):
    with pytest.raises(InputError, match=r"^unknown method 'guess'"):
        list(cluster.map(find_design, ["guess"]))
    with pytest.raises(UnavailableError, match="largest node"):
        list(cluster.map(abs, [1], model_bytes=2**50))


def test_an_absent_cluster_is_reported_at_once():
    with pytest.raises(UnavailableError, match="no Ray cluster answers"):
        list(Workers(ray=f"127.0.0.1:{free_port()}").map(abs, [1]))
    with pytest.raises(InputError, match="HOST:PORT"):
        list(Workers(ray="somewhere").map(abs, [1]))


def test_a_failure_ends_the_other_jobs_and_a_death_is_named():
    began = time.monotonic()
    with pytest.raises(ValueError, match="non-negative"):
        list(Workers(2).map(time.sleep, [-1, *[300] * 20]))
    assert time.monotonic() - began < 200
    with pytest.raises(UnavailableError, match="workers died"):
        list(Workers().map(os._exit, [1]))
