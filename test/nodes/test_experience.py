"""The whole stack in the unfamiliar kitchen, with a store. Only the reader's words are scripted."""

import shutil
import sys

from ros_harness import until
from saycan_interfaces.srv import Write
from saycan_planner.evaluation.bags.reading import read_bag, read_recording
from saycan_planner.evaluation.bags.watching import finished, watch
from saycan_planner.experience.store import Store
from saycan_planner.experience.wkm.voting import BASE, Base, Memory
from saycan_planner.language.tuning.reviser import shipped_reviser
from saycan_planner.nodes import topics
from small_planner import small_planner

MANUAL = '"run gamma on X" makes X warm.'


def test_a_stack_reads_its_store_uses_the_houses_skill_and_keeps_the_episode(ros):
    store = Store(ros.folder / "store", create=True)
    store.note("manual", "run gamma on X", MANUAL, "")
    for folder in ("wkm/knowledge", "wkm/agent", "editact/editor"):
        shutil.copytree(shipped_reviser(), store.folder / folder)
    memory = Memory("a task", "holding it", "pick up X", "run gamma on X")
    store.finish(BASE, Base(memories=[memory], gamma=0.7).model_dump_json())
    for method in ("wkm", "editact"):
        store.restate(method, {"bringing something warm": "Run gamma on it."})

    def explain(request, response):
        response.text = " bring peach."
        return response

    ros.node.create_service(Write, topics.WRITE, explain)
    ros.start(
        *(sys.executable, "-m", "saycan_planner.nodes", "scorer", "--ros-args"),
        *("-p", f"model:={small_planner(ros.folder / 'model')}", "-r", f"{topics.WRITE}:=unused"),
    )
    words = ("scorer:=external", "kitchen:=unfamiliar", "experience:=store", "speed:=0", "bag:=bag")
    run = ros.saycan("run", "Bring me the peach, warm.", *words)
    assert run.finish() == 0
    assert f"Recalls manual 1: {MANUAL}" in run.output

    (kept,), (watched,) = until(store.trials), watch(ros.folder / "bag")
    assert kept.plan == "run gamma on peach; bring peach."
    assert "the peach is now warm" in [act.seen for act in kept.acts]
    assert watched == kept.model_copy(update={"source": "bag"})
    states = {item.name: item.state for item in read_bag(ros.folder / "bag")[0].state.objects}
    assert (states["peach"], states["orange"]) == ("warm", "")
    assert finished(ros.folder / "bag") == [watched]

    decisions = [decision for _, decision in read_recording(ros.folder / "bag").decisions]
    assert all(decision.label and decision.thought for decision in decisions)
    assert [c.skill.verb for one in decisions for c in one.candidates if c.vote > 0] == ["gamma"]
    assert f"judged {decisions[0].label}" in run.output
    assert "100%" in run.output
