"""WKM, EditAct and RFT with a scripted reader, and one update each of the smallest real model."""

import json
import shutil
from dataclasses import replace

import pytest
import yaml
from naive import Naive

from saycan_planner.evaluation.gym import SuiteGym
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.experience import adapters, demonstrations, exploring, fine_tuning
from saycan_planner.experience.advisor import Experience, open_context
from saycan_planner.experience.context import LearningContext
from saycan_planner.experience.editact import editing
from saycan_planner.experience.editact import learning as editact
from saycan_planner.experience.methods import ABLATIONS, LEARNERS, USES, find_methods
from saycan_planner.experience.store import Store
from saycan_planner.experience.wkm import guiding
from saycan_planner.experience.wkm import learning as wkm
from saycan_planner.experience.wkm.voting import BASE, Base
from saycan_planner.language.tuning import reviser
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import LanguageModels
from small_planner import RECIPE, small_adapter

RIGHT = "move {} to grey bin."


class Taught(Naive):
    """Stands in for adapters that have had more than one update."""

    def score(self, prompt, continuations):
        self.prompts.append(prompt)
        is_wrong = prompt.endswith(("blue bin?", "green bin?"))
        return [float(one == (" noisy" if is_wrong else " critical")) for one in continuations]

    def write_all(self, prompts, style):
        return [
            one.split("Did: ")[1].split("\n")[0] if "Did: " in one else RIGHT.format("apple")
            for one in prompts
        ]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    small_adapter(root / "reviser")
    (root / "reviser/reviser.yaml").write_text(
        yaml.dump({"format": 1, "recipe": RECIPE.model_dump()})
    )
    lines = [
        {"id": name, "instruction": f"Bin the {name}.", "robot": {"at": "table"}}
        | {"objects": {"table": [name]}, "goal": [{"any_of": [name], "at": "grey bin"}]}
        for name in ("apple", "plum")
    ]
    (root / "two.jsonl").write_text("\n".join(map(json.dumps, lines)))
    setup, cases = Experiment(str(root / "two.jsonl"), kitchen="unfamiliar").prepare()
    models, courses, tune = (
        LanguageModels(Naive(), Naive()),
        {},
        adapters.save_reviser,
    )

    def spy(recipe, batch, folder, start):
        courses[folder.name] = batch(0), start
        tune(recipe, lambda index: batch(index)[:2], folder, start)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reviser, "data_root", lambda: root)
        patch.setattr(adapters, "save_reviser", spy)
        patch.setattr(
            LearningContext, "job", lambda _, text: "binning fruit" if "Bin" in text else "poetry"
        )
        patch.setattr(wkm, "LONGEST", 12)
        patch.setattr(fine_tuning, "UPDATES", 1)
        context = open_context(Store(root / "store", create=True), setup.library, models.reader)
        gym = SuiteGym(setup, cases, setup.open_world(), models)
        exploring.practise(context, gym)
        for name, method in (("wkm", wkm), ("editact", editact)):
            patch.setattr(method, "UPDATES", dict.fromkeys(method.UPDATES, 1))
            LEARNERS[name].learn(context, Naive(), gym, 0)
        yield context, gym, courses


def taught(context):
    model = Taught()
    return replace(context, load_adapter=lambda _: model), model


def test_wkms_agent_learns_actions_and_its_other_adapter_knowledge(trained):
    context, _, courses = trained
    (entry,) = context.store.entries("wkm")
    assert context.store.results("wkm rejected")
    for name, is_told in (("agent", True), ("plain_agent", False)):
        examples, _ = courses[name]
        assert {a for one in examples for a in one.answers} == {
            f" {RIGHT.format(fruit)}\n" for fruit in ("apple", "plum")
        }
        assert all((entry.text in one.prompt) == is_told for one in examples)
    ends = {one.prompt.rpartition("\n")[2] for one in courses["knowledge"][0]}
    assert ends == {"Knowledge:", "State:"}
    assert context.adapter("wkm/agent").score("a", ["b"]) != context.reviser.score("a", ["b"])


def test_the_vote_alone_takes_a_wrong_plan_to_the_experts_bin(trained):
    (context, _), gym = taught(trained[0]), trained[1]
    task, base = gym.tasks[0], Base.model_validate_json(context.store.result(BASE))
    assert base.gamma <= 0.5
    assert gym.attempt(
        task, coach=guiding.Voting(context, task.instruction, gym.scene(task))
    ).success
    told = replace(task, instruction="Bin the apple, in the blue bin.")
    trial = gym.attempt(told, coach=guiding.Voting(context, told.instruction, gym.scene(told)))
    assert trial.acts[-1].at == "blue bin"


def test_the_editor_learns_from_whole_logs_and_then_from_labels(trained):
    context, _, courses = trained
    assert all(
        answer.startswith("Think: ") and answer.endswith(("Succeeded\n", "Failed\n"))
        for one in courses["first_stage"][0]
        for answer in one.answers
    )
    examples, start = courses["editor"]
    assert start == context.store.folder / "editact/first_stage"
    assert {" critical", " noisy"} <= {answer for one in examples for answer in one.answers}


@pytest.mark.parametrize("coach", [editing.Editing, editing.Hinting])
def test_the_judge_reads_an_edited_step_in_place_of_the_original(trained, coach):
    (context, model), gym = taught(trained[0]), trained[1]
    task = gym.tasks[0]
    assert gym.attempt(task, coach=coach(context, task.instruction, gym.scene(task))).success
    assert model.prompts[-1].endswith(
        "Think: apple to blue bin\nAct: pick up the apple\n"
        "Think: apple to grey bin\nAct: go to the grey bin\nAct: put down the apple\nAct: done?"
    )


def test_rft_tunes_on_verified_episodes_alone_and_needs_no_judge(trained):
    (context, _), (_, gym, courses) = taught(trained[0]), trained
    LEARNERS["rft"].learn(context, Naive(), gym, 0)
    (example,), _ = courses["rft"]  # the plum's edit names an apple, and is refused
    assert example.answers == {f" {RIGHT.format('apple')}\n": 1.0}
    assert not Experience(context, ["rft"]).step_advisors("Bin the fig.", gym.scene(gym.tasks[0]))


def test_nothing_is_tuned_twice(trained, monkeypatch):
    context, gym, _ = trained
    monkeypatch.delattr(adapters, "save_reviser")
    monkeypatch.delattr(SuiteGym, "attempt")
    before = context.store.entries()
    for name in ("wkm", "editact"):
        LEARNERS[name].learn(context, Naive(), gym, 0)
    assert context.store.entries() == before


@pytest.mark.parametrize("use", ["wkm", "editact", *ABLATIONS])
def test_a_method_keeps_to_jobs_that_it_practised_and_the_user_left_alone(trained, use, tmp_path):
    context, scene = taught(trained[0])[0], trained[1].scene(trained[1].tasks[0])
    context = replace(
        context, store=Store(shutil.copytree(context.store.folder, tmp_path / "copy"))
    )

    def says(instruction):
        advisor = Experience(context, [use])
        hints = [hint.text for hint in advisor.advise(instruction, scene)]
        return hints, advisor.step_advisors(instruction, scene)

    assert any(says("Bin the fig."))
    assert not any(says("Recite."))
    (entry,) = context.store.entries(use.partition(":")[0])
    context.store.correct(entry.id, "Use the blue bin.")
    assert says("Bin the fig.") == (["Use the blue bin."], [])
    context.store.correct(entry.id, "")
    assert not any(says("Bin the fig."))


def test_an_episode_that_the_user_called_good_is_a_demonstration(trained, tmp_path):
    context, gym = replace(trained[0], store=Store(tmp_path, create=True)), trained[1]
    good = gym.attempt(gym.tasks[0], RIGHT.format("apple"))
    context.store.add(good.model_copy(update={"source": "bag", "success": None}))
    assert not demonstrations.from_users(context, gym.scene(gym.tasks[0]))
    context.store.judge(good.task, success=True)
    (shown,) = demonstrations.from_users(context, gym.scene(gym.tasks[0]))
    assert (shown.draft, shown.trial.acts) == ("move apple to blue bin.", good.acts)


def test_a_job_whose_way_the_user_called_bad_is_neither_learned_nor_coached(trained, tmp_path):
    (context, gym, _), scene = trained, trained[1].scene(trained[1].tasks[0])
    context = replace(
        context, store=Store(shutil.copytree(context.store.folder, tmp_path / "copy"))
    )
    shown, _ = demonstrations.from_oracle(context, gym)
    assert len(Experience(context).step_advisors("Bin the fig.", scene)) == 2
    context.store.add(shown.trial.model_copy(update={"source": "daily", "success": False}))
    assert not demonstrations.from_oracle(context, gym)
    assert not Experience(context).step_advisors("Bin the fig.", scene)


def test_an_ablation_can_be_used_but_not_learned():
    assert find_methods(" WKM:task,ste", USES) == ["ste", "wkm:task"]
    with pytest.raises(InputError, match="unknown method 'wkm:task'"):
        find_methods("wkm:task", LEARNERS)
    with pytest.raises(InputError, match="two forms"):
        find_methods("wkm,wkm:task", USES)
