import sys


def test_no_outcome_is_lost_or_doubled_when_nodes_are_killed(ros, pytestconfig):
    """test_up.py kills the kitchen and the recorder."""
    script = pytestconfig.rootpath / "benchmarks/soak.py"
    options = ("--instructions", 10, "--kills", 4, "--seed", 1, "method:=no_language_model")
    victims = ("--victims", "planner,scorer,perception,skill_server")
    soak = ros.start(sys.executable, script, *victims, *options)
    assert soak.wait(500) == 0
    assert soak.output.count("killed") == 4
