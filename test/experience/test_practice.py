"""The real scorer and embedder in the unfamiliar kitchen, with a reader and a writer to script."""

import re
from dataclasses import replace

import pytest

from saycan_planner.cli.feedback import feedback
from saycan_planner.evaluation.experiment import Experiment
from saycan_planner.evaluation.gym import SuiteGym
from saycan_planner.experience import autoguide, exploring, manual, ste
from saycan_planner.experience.methods import Experience
from saycan_planner.experience.records import Trial
from saycan_planner.experience.store import Store
from saycan_planner.language import load_scorer
from saycan_planner.language.engine import Engine
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import Voice

PRACTICE = Experiment("unfamiliar", kitchen="unfamiliar", split="practice")


class Naive(Engine):
    """As a reader it sends everything to the blue bin. As a writer it copies what it is told."""

    def __init__(self):
        self.prompts = []

    def score(self, prompt, continuations):
        if prompt.endswith("->"):
            return [float("a bin" in text) for text in continuations]
        return [-float(text == " no") - ("beta" not in text) for text in continuations]

    def write_all(self, prompts, style):
        self.prompts += prompts
        return [self._answer(prompt.rpartition("\n\n")[2]) for prompt in prompts]

    def _answer(self, prompt):
        if prompt.endswith("Wanted:"):
            thing = re.search(r"User: .*?[Tt]he ([a-z ]+?)(,|[.]| is )", prompt)
            return f"move {thing[1]} to blue bin."
        if prompt.endswith("Job:"):
            return "discarding cans"
        if thing := re.search(r"Did: put the (.+) in a bin", prompt):
            return f"Ditch the {thing[1]}."
        told = re.search(r"(?:Seen|Worked): (.+)", prompt)
        return told[1] if told else ""


@pytest.fixture(scope="module")
def practised(tmp_path_factory):
    setup, cases = PRACTICE.prepare()
    case = next(c for c in cases if c.family == "discard" and " can" in c.goal[0].any_of[0])
    voice = Voice(load_scorer("shipped"), True, Naive())
    mind = setup.mind(Store(tmp_path_factory.mktemp("store"), create=True), voice)
    gym = SuiteGym([case], setup.open_world(), setup.spec.rules, setup.library, voice, seed=0)
    exploring.probe(mind, gym, seed=0)
    exploring.practise(mind, gym)
    return mind, gym, case.goal[0].any_of[0]


def test_exploring_finds_the_rule_and_repeats_nothing_when_it_resumes(practised):
    mind, gym, can = practised
    trials = mind.store.trials(gym.tasks[0].name)
    assert [trial.success for trial in trials] == [False] * (len(trials) - 1) + [True]
    assert trials[-1].plan == f"run beta on {can}; move {can} to green bin."
    assert "belongs" not in repr(trials)
    count = len(mind.store.trials())
    exploring.probe(mind, gym, seed=0)
    exploring.practise(mind, gym)
    assert len(mind.store.trials()) == count


def test_the_manual_tells_what_was_seen_and_is_revised_with_use(practised):
    (mind, gym, _), writer = practised, Naive()
    manual.learn(mind, writer, gym, seed=0)
    entries = {e.key: e.text for e in manual.recall(mind, "", gym.scene(gym.tasks[0]))}
    assert entries["run gamma on X"].endswith("is now warm")
    assert entries["open left drawer"].startswith("found ")
    trial = next(one for one in mind.store.trials() if one.acts[-1].verb == "gamma")
    act = trial.acts[-1].model_copy(update={"seen": "the fig is now warm"})
    mind.store.add(trial.model_copy(update={"task": "later", "acts": (act,)}))
    writer.prompts.clear()
    manual.learn(mind, writer, gym, seed=0)
    (prompt,) = writer.prompts
    assert f"Old entry: {entries['run gamma on X']}\n" in prompt
    assert "the fig is now warm" in prompt


def test_a_guideline_comes_from_the_first_difference_and_is_recalled_by_state(practised):
    (mind, gym, can), writer = practised, Naive()
    autoguide.learn(mind, writer, gym, seed=0)
    assert "(first wrong step: go to the blue bin)" in writer.prompts[0]
    (hint,) = Experience(mind, ["autoguide"]).advise("Lose that tin.", gym.scene(gym.tasks[0]))
    assert hint.text.endswith(f"(instead: run beta on the {can})")


def test_imagined_requests_use_both_memories_and_successes_become_examples(practised, monkeypatch):
    (mind, gym, can), writer = practised, Naive()
    monkeypatch.setattr(ste, "REQUESTS_A_SKILL", 2)
    ste.learn(mind, writer, gym, seed=0)
    first = mind.store.trials("a bin 0.0")
    assert 1 <= len({trial.plan for trial in first}) == len(first) <= 4
    assert any(f'Earlier requests: "{first[0].instruction}"' in one for one in writer.prompts)
    examples = ste.recall(mind, gym.tasks[0].instruction, None)
    assert examples[-1].text.endswith(f"meant: run beta on {can}; move {can} to green bin.")


def test_the_users_verdict_reaches_the_next_practice(practised, tmp_path, monkeypatch):
    mind, gym = replace(practised[0], store=Store(tmp_path, create=True)), practised[1]
    monkeypatch.setattr(ste, "REQUESTS_A_SKILL", 0)
    with pytest.raises(InputError, match="0 episodes"):
        feedback("good", tmp_path)
    mind.store.add(
        Trial(
            source="daily", task="ab", instruction="Tea", plan="bring tea.", acts=(), success=None
        )
    )
    for verdict, word in (("good", "meant"), ("bad", "did not mean")):
        feedback(verdict, tmp_path, "A")
        ste.learn(mind, Naive(), gym, seed=0)
        assert [entry.text for entry in mind.store.entries()] == [f'"Tea" {word}: bring tea.']


def test_a_bad_verdict_on_another_plan_leaves_a_right_example_alone(practised, monkeypatch):
    mind, gym, can = practised
    monkeypatch.setattr(ste, "REQUESTS_A_SKILL", 0)
    right = exploring.succeeded(mind.store.trials(gym.tasks[0].name))
    changes = {
        "source": "daily",
        "task": "cd",
        "plan": f"move {can} to green bin.",
        "success": False,
    }
    mind.store.add(right.model_copy(update=changes))
    ste.learn(mind, Naive(), gym, seed=0)
    assert ste.recall(mind, right.instruction, None)[-1].text.endswith(f"meant: {right.plan}")


def test_an_evaluation_refuses_a_store_from_another_kitchen_or_model(tmp_path):
    Store(tmp_path, create=True).adopt({"the place blue bin": "a bin"})
    replace(PRACTICE, experience=str(tmp_path)).prepare()
    with pytest.raises(InputError, match="blue bin as a bin, and here there is none"):
        Experiment("drawers", experience=str(tmp_path)).prepare()
    with pytest.raises(InputError, match="needs a tuned planner with a reader"):
        replace(PRACTICE, experience=str(tmp_path), model="gpt2").prepare()
