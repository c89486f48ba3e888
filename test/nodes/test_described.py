"""A described robot, live. The reader is scripted: an instruction is its own restatement."""

import json

from rclpy.action import ActionServer
from std_msgs.msg import String

from ros_harness import until
from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.srv import DescribeScorer, GetAffordances, Score, Write
from saycan_planner.evaluation.bags import read_bag
from saycan_planner.nodes import topics


def serve_reader(ros):
    def write(request, response):
        response.text = request.prompt.rpartition("User: ")[2].partition("\n")[0]
        return response

    description = DescribeScorer.Response(method="saycan", reader="scripted")
    ros.node.create_service(DescribeScorer, topics.DESCRIBE_SCORER, lambda *_: description)
    ros.node.create_service(Score, topics.SCORE, lambda _, response: response)
    ros.node.create_service(Write, topics.WRITE, write)


def test_a_stack_simulates_a_robots_file_and_records_it(ros):
    serve_reader(ros)
    words = ("robot:=warehouse", "simulate:=true", "scorer:=external", "bag:=bag")
    run = ros.saycan("run", "put red tote on shelf B; set conveyor to 60 percent.", *words)
    assert run.finish() == 0
    (episode,) = read_bag(ros.folder / "bag")
    assert episode.steps[3:] == (
        *("put the red tote on shelf B", "go to packing", "set the conveyor to 60 percent"),
    )


def test_a_mistake_in_the_file_stops_the_stack(ros):
    (ros.folder / "mine.yaml").write_text("format: 1\nskills: {go: {wording: go, requires: x}}")
    run = ros.saycan("up", "robot:=mine.yaml", "scorer:=external", "console:=false")
    assert run.finish() == 2
    assert "mine.yaml: skills.go.requires" in run.output


def test_outside_nodes_are_told_the_arguments_and_their_state_outweighs_their_word(ros):
    serve_reader(ros)
    outcomes, goals = ros.listen(topics.OUTCOME), []
    states = ros.node.create_publisher(String, topics.STATE.name, 10)
    ros.start_planner(robot="warehouse")

    def ask(instruction):
        count = len(outcomes)
        ros.tell(instruction)
        return until(lambda: outcomes[count:])[0]

    assert "no node serves /saycan/skills/VERB" in ask("go to packing.").reason

    def execute(goal):
        goals.append(goal.request.argument)
        goal.succeed()
        return ExecuteSkill.Result()

    def rate(request, response):
        response.probabilities = [0.1 if "red" in one.text else 0.9 for one in request.skills]
        return response

    for verb in ("go", "pick", "place", "scan"):
        ActionServer(ros.node, ExecuteSkill, topics.SKILL.format(verb=verb), execute)
    ros.node.create_service(GetAffordances, topics.AFFORDANCES.format(verb="pick"), rate)
    until(lambda: ask("go to receiving; question skills.").reason.count(";") == 3)
    assert ask("put tote (from receiving) on dock.").ended == "done"  # by its effects alone
    assert goals[-3:-1] == ["blue tote", "dock"]
    assert json.loads(goals[-1]) == {"tote": "blue tote", "station": "dock"}

    states.publish(
        String(data='{"things": {"tote": {"red tote": {"at": "dock", "scanned": false}}}}')
    )
    until(lambda: "at dock" in ask("question where: red tote.").reason)
    lied = ask("scan red tote.")
    assert (lied.ended, set(lied.steps)) == ("failed", {"scan the red tote"})
    assert "it reported success, but red tote's scanned is false, not true" in lied.reason
