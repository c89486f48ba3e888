import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ros_harness import SMALL_MODEL


def has_namespaces():
    command = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--mount-proc", "ip", "a"]
    return shutil.which("unshare") and subprocess.call(command, stdout=subprocess.DEVNULL) == 0


@pytest.mark.skipif(not has_namespaces(), reason="it needs iproute2 and user namespaces")
@pytest.mark.slow
def test_the_scorer_serves_a_stack_on_another_host(ros, pytestconfig):
    script = pytestconfig.rootpath / "examples" / "two_hosts.sh"
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    run = ros.start(script, "Bring me the apple", SMALL_MODEL, PATH=path)
    assert run.finish() == 0
    assert "1. find an apple" in run.output
    assert int(run.output.rpartition("bytes from the scorer's host:")[2].split()[0]) > 1000
