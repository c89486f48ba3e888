"""The whole stack in the unfamiliar kitchen, with a store. Only the reader's words are scripted."""

import sys

from ros_harness import until
from saycan_interfaces.srv import Write
from saycan_planner.evaluation.bags import read_bag
from saycan_planner.evaluation.watching import watch
from saycan_planner.experience.store import Store
from saycan_planner.nodes import topics
from small_planner import small_planner


def test_a_stack_reads_its_store_uses_the_houses_skill_and_keeps_the_episode(ros):
    store, asked = Store(ros.folder / "store", create=True), []
    store.note("manual", "run gamma on X", "Gamma warms X.", "")

    def explain(request, response):
        asked.append(request.prompt)
        response.text = " run gamma on peach."
        return response

    ros.node.create_service(Write, topics.WRITE, explain)
    ros.start(
        *(sys.executable, "-m", "saycan_planner.nodes", "scorer", "--ros-args"),
        *("-p", f"model:={small_planner(ros.folder / 'model')}", "-r", f"{topics.WRITE}:=unused"),
    )
    words = ("scorer:=external", "kitchen:=unfamiliar", "experience:=store", "speed:=0", "bag:=bag")
    run = ros.saycan("run", "Warm the peach.", *words)
    assert run.finish() == 0
    assert "Note: Gamma warms X.\n" in asked[0]
    assert "Recalls manual 1: Gamma warms X." in run.output

    (kept,), (watched,) = until(store.trials), watch(ros.folder / "bag")
    assert (kept.plan, kept.acts[-1].seen) == ("run gamma on peach.", "the peach is now warm")
    assert watched == kept.model_copy(update={"source": "bag"})
    states = {item.name: item.state for item in read_bag(ros.folder / "bag")[0].state.objects}
    assert (states["peach"], states["orange"]) == ("warm", "")
