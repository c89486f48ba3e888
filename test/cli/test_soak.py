import sys


def test_no_outcome_is_lost_or_doubled_when_nodes_are_killed(ros, pytestconfig):
    script = pytestconfig.rootpath / "benchmarks/soak.py"
    options = ("--instructions", 8, "--kills", 3, "--seed", 1, "method:=no_language_model")
    soak = ros.start(sys.executable, script, *options)
    assert soak.wait(500) == 0
    assert soak.output.count("killed") == 3
