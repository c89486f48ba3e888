import math
from dataclasses import replace
from itertools import pairwise

import pytest

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.planning.episode import Ended, Episode
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.loop import MAX_ATTEMPTS
from saycan_planner.planning.methods import LanguageModels, make_planner
from saycan_planner.planning.ranking import ENDING_AFFORDANCE
from saycan_planner.planning.scene import Place
from saycan_planner.planning.skills import DONE, Failure, SkillResult
from saycan_planner.resources import installed_skills
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()
START = Start(robot={"at": "user"}, objects={"table": ("fig", "plum")})
FETCH = ("find a fig", "pick up the fig", "bring it to you", "put down the fig")
EPISODE = Episode("e1", "A fig, please.")


class ScriptedScorer:
    """Prefers each of the intents in turn, or raises it."""

    def __init__(self, *intents):
        self.intents, self.asked = iter(intents), []

    def score(self, prompt, continuations):
        intent = next(self.intents)
        if isinstance(intent, Exception):
            raise intent
        self.asked.append([text.strip(" .,") for text in continuations])
        intent = intent if isinstance(intent, dict) else {intent: -1.0}
        return [intent.get(text, -20.0) for text in self.asked[-1]]


class FlakyKitchen(SymbolicKitchen):
    """Its picks end in these failures first, and succeed afterwards."""

    def __init__(self, *failures):
        super().__init__(LIBRARY, [Place("user"), Place("table")], START)
        self.failures = list(failures)

    def execute(self, skill, cancelled):
        if skill.verb == "pick" and self.failures:
            return SkillResult(self.failures.pop(0), "it slipped")
        return super().execute(skill, cancelled)


def planner(*intents, failures=()):
    scorer, robot = ScriptedScorer(*intents), FlakyKitchen(*failures)
    return make_planner(LIBRARY, LanguageModels(scorer), PreconditionAffordances(LIBRARY), robot)


def test_an_instruction_runs_until_done_and_reports_each_decision_and_step():
    decisions, steps = [], []
    outcome = planner(*FETCH, "done").run(EPISODE, decisions.append, steps.append)
    assert (outcome.episode_id, outcome.steps, outcome.ended) == ("e1", FETCH, Ended.DONE)
    assert [(d.step, d.choice.text) for d in decisions] == list(enumerate([*FETCH, "done"]))
    assert [step.scene.item("fig#0").at for step in steps] == [
        "table",
        "gripper",
        "gripper",
        "user",
    ]
    for before, after in pairwise(decisions):
        assert after.prompt.startswith(before.prompt)
        assert before.choice.text in after.prompt.removeprefix(before.prompt)


def test_only_skills_that_are_feasible_now_are_scored():
    subject, decisions = planner("find a fig", "done"), []
    subject.run(EPISODE, decisions.append)
    assert ["pick up the fig" in asked for asked in subject.scorer.asked] == [False, True]
    candidates = {candidate.skill.text: candidate for candidate in decisions[0].candidates}
    assert math.isnan(candidates["pick up the fig"].say)
    assert candidates["pick up the fig"].total == -math.inf
    assert candidates[DONE.text].total == pytest.approx(-20 + math.log(ENDING_AFFORDANCE))


def test_a_low_affordance_overrules_the_language_models_favourite():
    class FigsAreHard:
        def probabilities(self, scene, skills):
            return [0.1 if skill.argument == "fig" else 0.9 for skill in skills]

    subject = planner({"find a fig": -1.0, "find a plum": -2.0}, "done")
    assert replace(subject, affordances=FigsAreHard()).run(EPISODE).steps == ("find a plum",)


@pytest.mark.parametrize(
    ("instruction", "cause"), [(" \n", "empty"), ("x" * 2001, "limit"), ("\udcff", "UTF-8")]
)
def test_a_bad_instruction_is_rejected(instruction, cause):
    outcome = planner().run(Episode("e", instruction))
    assert outcome.ended is Ended.REJECTED
    assert cause in outcome.reason


@pytest.mark.parametrize(
    ("intent", "cause"),
    [
        (UnavailableError("the scorer is down"), "the scorer is down"),
        (InputError("past the context"), "past the context"),
        ({"done": math.nan}, "not numbers"),
    ],
)
def test_a_scorer_that_gives_no_scores_fails_the_episode(intent, cause):
    outcome = planner("find a fig", intent).run(EPISODE)
    assert (outcome.ended, outcome.steps) == (Ended.FAILED, ("find a fig",))
    assert cause in outcome.reason


def test_a_failures_cause_reaches_the_prompt_and_it_can_be_made_good():
    intents, decisions = (*FETCH[:2], *FETCH[1:]), []
    outcome = planner(*intents, "done", failures=[Failure.GRASP_MISSED]).run(
        EPISODE, decisions.append
    )
    assert (outcome.ended, outcome.steps) == (Ended.DONE, intents)
    assert decisions[2].prompt == f"{decisions[1].prompt} pick up the fig, [failed: it slipped] 3."


def test_another_object_may_stand_in_for_one_that_was_not_to_be_had():
    intents = "find a fig", "pick up the fig", "pick up the plum", "done"
    assert planner(*intents, failures=[Failure.BLOCKED]).run(EPISODE).ended is Ended.DONE


@pytest.mark.parametrize(
    ("failures", "intents"),
    [
        ([Failure.GRASP_MISSED] * MAX_ATTEMPTS, ["pick up the fig"] * MAX_ATTEMPTS),
        ([Failure.GRASP_MISSED], ["pick up the fig", "go to the user", "done"]),
        ([Failure.UNAVAILABLE], ["pick up the fig"]),
    ],
)
def test_a_failure_that_stands_fails_the_episode_with_its_cause(failures, intents):
    outcome = planner("find a fig", *intents, failures=failures).run(EPISODE)
    assert outcome.ended is Ended.FAILED
    assert '"pick up the fig" failed: it slipped' in outcome.reason


@pytest.mark.parametrize(("limit", "ended"), [(3, Ended.STEP_LIMIT), (4, Ended.DONE)])
def test_the_step_limit_counts_skills_and_not_the_closing_done(limit, ended):
    outcome = replace(planner(*FETCH, "done"), max_steps=limit).run(EPISODE)
    assert (outcome.ended, outcome.steps) == (ended, FETCH[:limit])


def test_a_failure_allows_more_steps_to_recover_in():
    subject = planner(*FETCH[:2], *FETCH[1:], "done", failures=[Failure.DROPPED])
    assert replace(subject, max_steps=4).run(EPISODE).ended is Ended.DONE


@pytest.mark.parametrize("after", range(6))
def test_a_cancel_stops_the_next_skill_and_never_ends_done(after):
    decisions = []
    outcome = planner(*FETCH, "done").run(
        EPISODE, decisions.append, cancelled=lambda: len(decisions) >= after
    )
    assert (outcome.ended, outcome.steps) == (Ended.CANCELLED, FETCH[: max(after - 1, 0)])


def test_a_skill_that_was_cancelled_ends_the_episode():
    assert planner(*FETCH, failures=[Failure.CANCELLED]).run(EPISODE).ended is Ended.CANCELLED


def test_cannot_ends_with_a_reason():
    outcome = planner("cannot").run(EPISODE)
    assert (outcome.ended, outcome.steps) == (Ended.CANNOT, ())
    assert outcome.reason


def test_an_unknown_method_is_named_with_the_choices():
    with pytest.raises(InputError, match=r"'sayso'.*saycan"):
        make_planner(LIBRARY, None, None, None, "sayso")
