import sys

from ros_harness import until
from saycan_interfaces.srv import Score, Write
from saycan_planner.nodes import topics
from scripted_world import ScriptedWorld
from small_planner import small_planner


def test_the_scorer_writes_and_the_planner_shows_the_explanation_and_reads_notes(ros):
    model, asked = small_planner(ros.folder / "model"), []
    (ros.folder / "notes.txt").write_text("The apple is mine.\n")

    def explain(request, response):
        asked.append(request.prompt)
        response.text = " pick up apple."
        return response

    # The planner's reader is scripted, so the scorer's own goes by another name.
    ros.start(
        *(sys.executable, "-m", "saycan_planner.nodes", "scorer", "--ros-args"),
        *("-p", f"model:={model}", "-r", f"{topics.WRITE}:=own_write"),
    )
    ros.node.create_service(Write, topics.WRITE, explain)
    ScriptedWorld(ros)
    decisions, outcomes = ros.listen(topics.DECISION), ros.listen(topics.OUTCOME)
    ros.start_planner(notes=ros.folder / "notes.txt")
    ros.tell("Lift mine.")

    assert until(lambda: outcomes)[0].steps == ["find an apple", "pick up the apple"]
    assert until(lambda: decisions)[0].explanation == "pick up apple. Plan: pick up the apple."
    assert "Note: The apple is mine.\n" in asked[0]
    write = ros.service(Write, "own_write")
    assert write(prompt="1, 2, 3, 4,", stops=",", limit=9).text == " 5"
    assert "context" in write(prompt="x", stops="", limit=10**6).error
    judge = ros.service(Score, topics.JUDGE)
    assert judge(prompt="a", continuations=[" b"]).log_probabilities[0] < 0


def test_a_scorer_started_for_another_method_is_not_misused(ros):
    world, outcomes = ScriptedWorld(ros), ros.listen(topics.OUTCOME)
    world.load_model()
    ros.start_planner(method="generative")
    ros.tell("go to the table")
    assert (until(lambda: outcomes)[0].ended, outcomes[0].steps) == ("failed", [])
    assert "started with method:=saycan" in outcomes[0].reason
