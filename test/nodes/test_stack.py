"""Arguments, and what both launchers share."""

import subprocess
import sys
from contextlib import closing

import pytest
import yaml
from rclpy.node import Node

from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.nodes import topics
from saycan_planner.nodes.launching.arguments import Arguments, split_assignments
from saycan_planner.nodes.launching.stack import (
    CANNOT_START,
    EXECUTABLES,
    MAX_DEATHS_A_MINUTE,
    READY,
    Stack,
)
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.methods import DEFAULT_METHOD
from saycan_planner.resources import data_root
from saycan_planner.sim.spec import DEFAULT_KITCHEN


def parse(*words):
    return Arguments.from_texts(split_assignments(words))


@pytest.fixture(autouse=True)
def own_domain(monkeypatch, shared_ros):
    monkeypatch.setenv("ROS_DOMAIN_ID", str(shared_ros.id))


@pytest.fixture
def stack():
    with closing(Stack(Arguments())) as stack:
        yield stack


def test_the_defaults_are_those_of_the_rest_of_the_package():
    assert parse() == Arguments(DEFAULT_MODEL, DEFAULT_METHOD, kitchen=DEFAULT_KITCHEN, speed=1)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("sped:=1", "unknown argument 'sped'"),
        ("speed=1", "expected name:=value"),
        ("speed:=fast", "speed must be a number"),
        ("speed:=-1", "speed must be 0 or at least"),
        ("speed:=nan", "speed must be 0 or at least"),
        ("seed:=1.5", "seed must be a whole number"),
        ("seed:=-1", "seed must be from 0"),
        (f"seed:={2**63}", "seed must be from 0"),
        ("disturb:=30", "disturb is a probability"),
        ("disturb:=nan", "disturb is a probability"),
        ("simulate:=true", "goes with robot:=FILE"),
        ("scorer:=far", "local, external or alone"),
        ("gui:=maybe", "gui must be true or false"),
        ("gui:=true", "needs a screen"),
        ("console_port:=65536", "console_port must be from 0"),
        ("use:=wkm", "among the methods of an experience"),
        ("discovery:=world", "localhost or subnet"),
        ("bag:=\udcff", "bag must be UTF-8"),
        ("bag:=.", "never overwritten"),
    ],
)
def test_a_bad_argument_is_named(word, cause, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(InputError, match=cause):
        Stack(parse(word))


@pytest.mark.parametrize(
    "text", ["1e3", "007", "no", "", "a: [b] # \"c\" \\ 'd'", "jalapeño 🌶" * 20]
)
def test_text_reaches_a_node_as_it_was_typed(text, shared_ros):
    with closing(Stack(parse(f"model:={text}", "speed:=1e-2", f"seed:={2**40}"))) as stack:
        words = ["--ros-args", "--params-file", str(stack.parameter_file)]
        node = Node("reader", cli_args=words, context=shared_ros.node.context)
    defaults = {"model": "?", "speed": 1.0, "seed": 0}
    values = [node.declare_parameter(*item).value for item in defaults.items()]
    node.destroy_node()
    assert values == [text, 0.01, 2**40]


def test_discovery_stays_on_this_host_even_in_a_shell_that_sourced_ros(monkeypatch):
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "SUBNET")
    for words, expected in (([], "LOCALHOST"), (["discovery:=subnet"], "SUBNET")):
        with closing(Stack(parse(*words))) as stack:
            assert stack.environment["ROS_AUTOMATIC_DISCOVERY_RANGE"] == expected


def test_an_external_robot_replaces_every_simulated_part():
    with closing(Stack(parse("robot:=external"))) as stack:
        assert stack.executables == ["scorer", "planner", "inbox", "console"]


def test_the_two_halves_of_a_stack_share_a_domain_but_not_with_a_whole_one():
    with closing(Stack(parse("scorer:=alone"))) as scorer:
        with pytest.raises(InputError, match="already running"):
            Stack(Arguments())
        with closing(Stack(parse("scorer:=external", "bag:=new"))) as rest:
            others = [name for name in EXECUTABLES if name not in ("scorer", "simulator")]
            assert (scorer.executables, rest.executables) == (["scorer"], others)


def test_a_second_stack_in_one_domain_is_refused(stack):
    with pytest.raises(InputError, match="already running"):
        Stack(Arguments())


def test_a_node_that_dies_while_starting_stops_the_stack(stack):
    with pytest.raises(UnavailableError, match="scorer exited with status -9 while starting"):
        stack.died("scorer", -9)
    stack.heard("kitchen", f"noise\n{CANNOT_START}no such kitchen\n")
    with pytest.raises(InputError, match=r"^no such kitchen$"):
        stack.died("kitchen", 2)


def test_a_running_node_is_restarted_unless_it_keeps_dying(stack):
    stack.heard("planner", READY)
    for _ in range(MAX_DEATHS_A_MINUTE - 1):
        stack.died("kitchen", -9)
    with pytest.raises(UnavailableError, match="5 times in a minute"):
        stack.died("kitchen", -9)


def test_every_node_has_its_executable(pytestconfig):
    scripts = (pytestconfig.rootpath / "executables").glob("[!.]*")
    assert {script.name for script in scripts} == set(EXECUTABLES)


def test_the_launch_file_needs_nothing_from_pip():
    code = "import sys, saycan_planner.nodes.launching.stack; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"pydantic", "numpy", "rich"}.isdisjoint(modules)


def test_rviz_is_pointed_at_topics_that_exist_as_they_are_published():
    displays = yaml.safe_load((data_root() / "rviz/saycan.rviz").read_text())
    published = {
        f"/saycan/{t.name}": t for t in vars(topics).values() if isinstance(t, topics.Topic)
    }
    for display in displays["Visualization Manager"]["Displays"][1:]:
        wanted = display.get("Topic") or display["Description Topic"]
        durability = wanted["Durability Policy"].upper().replace(" ", "_")
        assert published[wanted["Value"]].qos.durability.name == durability
