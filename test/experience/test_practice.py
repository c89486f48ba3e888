"""The real reviser and embedder in the unfamiliar kitchen, with a scripted reader."""

import json
import re
from dataclasses import replace

import pytest
import torch
from naive import Naive
from safetensors.torch import load_file

from saycan_planner.agents.grounded.reading import ModelInterpreter
from saycan_planner.cli.feedback import feedback
from saycan_planner.evaluation.gym import SuiteGym
from saycan_planner.evaluation.practice import practise
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.experience import adapters, autoguide, exploring, fine_tuning, manual, ste
from saycan_planner.experience.advisor import Experience, open_context
from saycan_planner.experience.fit import circumstances
from saycan_planner.experience.methods import LEARNERS
from saycan_planner.experience.records import Trial
from saycan_planner.experience.store import Store
from saycan_planner.experience.verdicts import succeeded
from saycan_planner.language.tuning.reviser import shipped_reviser
from saycan_planner.language.tuning.tuned_planner import ADAPTER_WEIGHTS, reader_identity
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import LanguageModels
from saycan_planner.planning.protocols import Request

PRACTICE = Experiment("unfamiliar", kitchen="unfamiliar", split="practice")


@pytest.fixture(scope="module")
def practised(tmp_path_factory):
    setup, cases = PRACTICE.prepare()
    case = next(c for c in cases if c.family == "discard" and " can" in c.goal[0].any_of[0])
    models = LanguageModels(Naive(), Naive())
    context = open_context(
        Store(tmp_path_factory.mktemp("store"), create=True), setup.library, models.reader
    )
    gym = SuiteGym(setup, [case], setup.open_world(), models)
    exploring.probe(context, gym, seed=0)
    exploring.practise(context, gym)
    return context, gym, case.goal[0].any_of[0]


def test_exploring_finds_the_rule_and_repeats_nothing_when_it_resumes(practised):
    context, gym, can = practised
    trials = context.store.trials(gym.tasks[0].name)
    assert [trial.success for trial in trials] == [False] * (len(trials) - 1) + [True]
    assert trials[-1].plan == f"run beta on {can}; move {can} to green bin."
    assert "belongs" not in repr(trials)
    count = len(context.store.trials())
    exploring.probe(context, gym, seed=0)
    exploring.practise(context, gym)
    assert len(context.store.trials()) == count


def test_a_thing_that_a_new_skill_takes_up_reaches_a_shut_drawer(practised):
    _, gym, can = practised
    trial = gym.attempt(gym.tasks[0], f"run alpha on {can}; move {can} to left drawer.")
    verbs = [act.verb for act in trial.acts]
    assert verbs.index("alpha") < verbs.index("put_in") == len(verbs) - 1
    assert all(act.succeeded for act in trial.acts)


def test_the_manual_tells_what_was_seen_and_is_revised_with_use(practised):
    (context, gym, _), writer = practised, Naive()
    manual.learn(context, writer, gym, seed=0)
    entries = {entry.key: entry.text for entry in context.store.entries("manual")}
    recalled = manual.recall(context, "Bring me the fig, warm.", gym.scene(gym.tasks[0]))
    assert len(recalled) == 2
    assert "run gamma on X" in [entry.key for entry in recalled]
    assert entries["run gamma on X"].endswith("is now warm")
    assert entries["open left drawer"].startswith("found ")
    trial = next(one for one in context.store.trials() if one.acts[-1].verb == "gamma")
    act = trial.acts[-1].model_copy(update={"seen": "the fig is now warm"})
    context.store.add(trial.model_copy(update={"task": "later", "acts": (act,)}))
    writer.prompts.clear()
    manual.learn(context, writer, gym, seed=0)
    (prompt,) = writer.prompts
    assert f"Old entry: {entries['run gamma on X']}\n" in prompt
    assert "the fig is now warm" in prompt


def test_a_guideline_comes_from_the_first_difference_and_is_recalled_by_state(practised):
    (context, gym, can), writer = practised, Naive()
    autoguide.learn(context, writer, gym, seed=0)
    assert "(first wrong step: go to the blue bin)" in writer.prompts[0]
    (hint,) = Experience(context, ["autoguide"]).advise(
        "Toss that soda can.", gym.scene(gym.tasks[0])
    )
    assert hint.text.endswith(f"(instead: run beta on the {can})")


def test_imagined_requests_use_both_memories_and_successes_become_examples(practised, monkeypatch):
    (context, gym, can), writer = practised, Naive()
    monkeypatch.setattr(ste, "REQUESTS_A_SKILL", 2)
    ste.learn(context, writer, gym, seed=0)
    first = context.store.trials("a bin 0.0")
    assert 1 <= len({trial.plan for trial in first}) == len(first) <= 4
    assert any(f'Earlier requests: "{first[0].instruction}"' in one for one in writer.prompts)
    examples = ste.recall(context, gym.tasks[0].instruction, gym.scene(gym.tasks[0]))
    assert examples[-1].text.endswith(f"meant: run beta on {can}; move {can} to green bin.")


def test_the_users_verdict_reaches_the_next_practice(practised, tmp_path, monkeypatch):
    context, gym = replace(practised[0], store=Store(tmp_path, create=True)), practised[1]
    monkeypatch.setattr(ste, "REQUESTS_A_SKILL", 0)
    with pytest.raises(InputError, match="0 episodes"):
        feedback("good", tmp_path)
    context.store.add(
        Trial(
            source="daily", task="ab", instruction="Tea", plan="bring tea.", acts=(), success=None
        )
    )
    for verdict, word in (("good", "meant"), ("bad", "did not mean")):
        feedback(verdict, tmp_path, "A")
        ste.learn(context, Naive(), gym, seed=0)
        assert [entry.text for entry in context.store.entries()] == [f'"Tea" {word}: bring tea.']


def test_a_bad_verdict_on_another_plan_leaves_a_right_example_alone(practised, monkeypatch):
    context, gym, can = practised
    monkeypatch.setattr(ste, "REQUESTS_A_SKILL", 0)
    right = succeeded(context.store.trials(gym.tasks[0].name))
    changes = {
        "source": "daily",
        "task": "cd",
        "plan": f"move {can} to green bin.",
        "success": False,
    }
    context.store.add(right.model_copy(update=changes))
    ste.learn(context, Naive(), gym, seed=0)
    assert ste.recall(context, right.instruction, gym.scene(gym.tasks[0]))[-1].text.endswith(
        f"meant: {right.plan}"
    )


@pytest.mark.parametrize(
    ("note", "plan"),
    [
        ("When binning fruit such as plum: move it to grey bin.", "move apple to grey bin."),
        (
            '"Toss the plum." meant: run beta on plum; move plum to green bin.',
            "run beta on apple; move apple to green bin.",
        ),
        ("Cutlery is kept in left drawer, and is put away there.", "move apple to blue bin."),
    ],
)
def test_the_shipped_reviser_applies_a_note_only_where_it_bears(practised, note, plan):
    context, gym, _ = practised
    request = Request("Bin the apple.", gym.scene(gym.tasks[0]), [note])
    interpreter = ModelInterpreter(context.library, Naive(), advisor=Experience(context))
    assert interpreter.read(request, ()).restatement == plan


def test_tuning_goes_on_from_the_shipped_reviser_and_is_used_until_it_is_deleted(
    practised, tmp_path, monkeypatch
):
    (context, gym, _), store = practised, Store(tmp_path, create=True)
    for trial in context.store.trials(gym.tasks[0].name):
        store.add(trial)
    context = replace(context, store=store)
    monkeypatch.setattr(fine_tuning, "UPDATES", 1)
    LEARNERS["tuning"].learn(context, Naive(), gym, seed=0)
    tuned, shipped = (
        load_file(f / ADAPTER_WEIGHTS) for f in (tmp_path / "tuning", shipped_reviser())
    )
    assert all(torch.allclose(tuned[name], shipped[name], atol=5e-3) for name in shipped)
    assert not all(torch.equal(tuned[name], shipped[name]) for name in shipped)

    monkeypatch.delattr(adapters, "save_reviser")  # nothing is new, so it must not tune again
    LEARNERS["tuning"].learn(context, Naive(), gym, seed=0)
    (hint,) = Experience(context).advise("Tea", gym.scene(gym.tasks[0]))
    assert (hint.source, Experience(context).reviser) == ("tuning 1", context.adapter("tuning"))
    assert Experience(context, ["manual"]).reviser is context.reviser
    store.correct(1, "")
    assert Experience(context).reviser is context.reviser


def test_another_kitchen_is_told_what_it_lacks_and_gets_no_entry_about_that(
    practised, tmp_path, capsys
):
    (context, gym, _), store = practised, Store(tmp_path, create=True)
    scene = gym.scene(gym.tasks[0])
    store.adopt(circumstances(reader_identity("shipped"), context.library, scene.places))
    store.note("autoguide", "bringing fruit", "run beta on fig.", "")
    for text in ("move fig to Blue Bin.", "bring fig."):
        store.note("ste", f"bringing fruit\n{text}", text, "")
    replace(PRACTICE, experience=str(tmp_path)).prepare()
    assert not capsys.readouterr().err
    setup, cases = Experiment("drawers", experience=str(tmp_path)).prepare()
    assert re.search("the skill beta.*the place blue bin.*left out", capsys.readouterr().err)

    elsewhere = setup.open_world().reset(cases[0].start, 0).scene()
    for library, where, count in ((context.library, scene, 3), (setup.library, elsewhere, 1)):
        hints = Experience(replace(context, store=store, library=library)).advise(
            "Bring me a fig.", where
        )
        assert len(hints) == count
    assert hints[0].text == "bring fig."
    with pytest.raises(InputError, match="needs a tuned planner with a reader"):
        replace(PRACTICE, experience=str(tmp_path), model="gpt2").prepare()


def test_a_correction_outranks_all_that_was_learned_about_its_job(practised, tmp_path):
    context, gym = replace(practised[0], store=Store(tmp_path, create=True)), practised[1]
    for name in ("fig", "apple", "pear"):
        context.store.note(
            "ste",
            f"binning fruit\n{name}",
            f'"Bin the {name}." meant: move {name} to grey bin.',
            "",
        )
    context.store.note(
        "autoguide", "binning fruit\ngrey bin", "When binning fruit: move it to grey bin.", ""
    )
    context.store.correct(1, "All produce goes in the green bin.")
    hints = Experience(context).advise("Bin the apple.", gym.scene(gym.tasks[0]))
    assert [hint.source for hint in hints] == ["ste 1"]


def test_guidelines_follow_the_users_changes_of_mind(practised, tmp_path):
    (context, gym, _), store = practised, Store(tmp_path, create=True)
    wrong, *_, right = context.store.trials(gym.tasks[0].name)
    for task, trial in (("a", wrong), ("b", right)):
        store.add(trial.model_copy(update={"source": "daily", "task": task}))
    for verdict, count in (("good", 1), ("bad", 0), ("good", 1)):
        feedback(verdict, tmp_path, "b")
        autoguide.learn(replace(context, store=store), Naive(), gym, seed=0)
        assert len(store.entries()) == count


def test_practice_on_a_users_own_suite_resumes_after_an_interruption(practised, tmp_path):
    case = {"id": "a", "instruction": "Bin the plum.", "objects": {"table": ["plum"]}}
    case["robot"] = {"at": "user"}
    case["goal"] = [{"any_of": ["plum"], "at": ["blue bin", "green bin", "grey bin"]}]
    (tmp_path / "mine.jsonl").write_text(json.dumps(case))
    mine, folder = replace(PRACTICE, source=str(tmp_path / "mine.jsonl")), tmp_path / "store"

    class Interrupted(Naive):
        def write_all(self, prompts, style):
            raise KeyboardInterrupt

    def run(tasks, writer):
        models = LanguageModels(Naive(), Naive())
        return practise(tasks, folder, ["autoguide"], writer, load=lambda *_: models)

    with pytest.raises(KeyboardInterrupt):
        run(mine, Interrupted)
    done = run(mine, Naive)
    assert (done.episodes, done.tasks, done.solved_at_once, done.solved) == (0, 1, 0, 1)
    assert "move plum to grey bin" in done.entries[0].text
    with pytest.raises(InputError, match="under other house rules"):
        run(replace(mine, rules="other"), Naive)
