"""From a bag to verdicts, causes, the report and the replay."""

import json
import math
import re

import numpy as np
import pytest
from bag_builder import GO, Bag, scene
from browser import fits, open_page
from playwright.sync_api import expect

from ros_harness import until
from saycan_planner.cli.eval import evaluate
from saycan_planner.nodes import topics
from saycan_planner.nodes.convert import encoding, images
from saycan_planner.planning.episode import Ended
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.skills import Failure, Skill

PICK = Skill("pick", "coke", "pick up the coke")
ODD = "<b onclick=x>it"
FAULTS = {  # scores, the step's failure, and where the robot believes the coke to be
    "execution": ({PICK: (0, 0)}, Failure.GRASP_MISSED, "table"),
    "affordance": ({PICK: (0, 0)}, Failure.OUT_OF_REACH, "table"),
    "affordance too": ({PICK: (0, math.log(0.01)), GO: (-2, 0)}, Failure.NONE, "table"),
    "perception": ({PICK: (0, 0)}, Failure.NOT_FOUND, "unknown"),
    "language": ({PICK: (-3, 0), GO: (0, 0)}, Failure.NONE, "table"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebook")
    (folder / "bag").mkdir()
    bag, prompt = Bag(folder / "bag"), "Human: Pick up the coke.\nRobot: 1."
    for index, (name, (scores, failure, believed)) in enumerate(FAULTS.items()):
        time = 2 * index
        bag.truths(scene(time, "table"), scene(time + 1, "table"))
        bag.add(topics.SCENE, encoding.scene(scene(time, "table", believed)))
        picture = np.zeros((30, 40 + index, 3), np.uint8)
        bag.add(topics.JPEG, images.jpeg(picture, encoding.header(time)))
        bag.begin(name, time)
        bag.step(name, time, scores, failure, prompt)
        bag.end(name, Ended.FAILED if failure else Ended.DONE, time, time + 1)
    bag.truths(scene(10, "table"), scene(11, "table", "gripper"))
    bag.begin(ODD, 10)
    bag.step(
        ODD,
        10,
        {PICK: (0, 0)},
        prompt=prompt,
        thought="new",
        original_thought="old",
        original_choice=GO.text,
    )
    bag.end(ODD, Ended.DONE, 10, 11)
    bag.end("unlisted", Ended.DONE, 11, 11)
    bag.close()
    start = {"robot": {"at": "table"}, "objects": {"table": ["coke"]}}
    goal = [{"any_of": ["coke"], "at": "gripper"}]
    cases = [{"id": n, "instruction": f"Do  {n}", "goal": goal, **start} for n in (ODD, *FAULTS)]
    (folder / "suite.jsonl").write_text("\r\n".join(map(json.dumps, cases)), encoding="utf-8-sig")
    return folder


def test_a_suites_goals_judge_a_bag_and_another_model_scores_it_again(folder, capsys):
    options = {"suite": str(folder / "suite.jsonl"), "model": "HuggingFaceTB/SmolLM2-135M-Instruct"}
    evaluate(str(folder / "bag"), report=folder / "report.json", **options)
    cases = {case["id"]: case for case in json.loads((folder / "report.json").read_text())["cases"]}
    assert [case["success"] for case in cases.values()] == [False] * 5 + [True, None]
    assert [cases[name]["cause"] for name in FAULTS] == [name.split()[0] for name in FAULTS]
    assert cases["language"]["differences"][0]["other"] == PICK.text
    assert "differences" not in cases[ODD]
    assert re.search(r"all +1/6", capsys.readouterr().out)
    with pytest.raises(InputError, match="no episode has an instruction of drawers"):
        evaluate(str(folder / "bag"), suite="drawers")
    with pytest.raises(InputError, match="would overwrite"):
        evaluate(str(folder / "bag"), report=folder / "suite.jsonl", **options)


def test_the_report_and_the_replay_show_a_bag(folder, ros):
    replay = ros.saycan("replay", folder / "bag", "--episode", "percep")
    evaluate(str(folder / "bag"), suite=str(folder / "suite.jsonl"), report=folder / "report.html")
    with open_page() as page:
        page.goto((folder / "report.html").as_uri())
        expect(page.locator("#families tr").last).to_contain_text("1/6")
        expect(page.get_by_text("affordance 2")).to_be_visible()
        expect(page.get_by_text(f"do {ODD}")).to_be_visible()
        assert page.locator("img").last.evaluate("image => image.naturalWidth") == 44
        assert fits(page, 360)

        page.goto(until(lambda: re.search(r"http://\S+", replay.output))[0])
        expect(page.locator("#episode h2")).to_have_text("do perception")
        expect(page.locator("#camera")).to_have_js_property("naturalWidth", 43)
        expect(page.locator("#command")).to_be_hidden()
        page.get_by_role("button", name="Play").click()
        expect(page.locator("#camera")).to_have_js_property("naturalWidth", 44)
        page.get_by_role("button", name=f"do {ODD}").click()
        expect(page.locator(".edit del")).to_have_text("go to the table (old)")
    replay.press_ctrl_c()
    assert replay.finish() == 0


@pytest.mark.parametrize("failure", [Failure.OUT_OF_REACH, Failure.PRECONDITION])
def test_a_real_robots_bag_is_reported_but_not_judged(tmp_path, capsys, failure):
    bag = Bag(tmp_path)
    bag.add(topics.SCENE, encoding.scene(scene(0, "table")))
    bag.step("a", 0, {PICK: (0, 0)}, failure)
    bag.end("a", Ended.FAILED, 0, 1)
    bag.close()
    for name in ("report.html", "report.json"):
        evaluate(str(tmp_path), report=tmp_path / name)
    [case] = json.loads((tmp_path / "report.json").read_text())["cases"]
    assert (case["cause"], case["success"], case["state"]) == ("affordance", None, None)
    assert "pick up the coke" in (tmp_path / "report.html").read_text()
    assert "cause: affordance" in capsys.readouterr().out
    with pytest.raises(InputError, match="no /saycan/truth"):
        evaluate(str(tmp_path), suite="drawers")
