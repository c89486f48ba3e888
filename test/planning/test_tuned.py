import math
from types import SimpleNamespace

import pytest

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.agents.notes import MAX_NOTES_LENGTH, load_notes
from saycan_planner.planning.episode import Ended, Episode
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import LanguageModels, make_planner
from saycan_planner.planning.protocols import Hint
from saycan_planner.planning.scene import Place
from saycan_planner.planning.skills import SkillLibrary, Verb
from saycan_planner.resources import installed_skills
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen
from saycan_planner.worlds.kitchen.briefing import briefing, situation

LIBRARY = installed_skills()
PLACES = [Place("table"), Place("bin", is_bin=True), Place("user"), Place("drawer", is_drawer=True)]
FETCH = ("find a fig", "pick up the fig", "bring it to you", "put down the fig", "done")
SEARCH = ("go to the drawer", "open the drawer")


class Script:
    """A reader and a scorer that each say their lines in turn."""

    def __init__(self, restatements, steps, matches=()):
        self._restatements, self._steps, self._matches = iter(restatements), iter(steps), matches
        self.read, self.asked = [], []

    def write(self, prompt, stops, limit):
        self.read.append(prompt)
        return next(self._restatements)

    def score(self, prompt, continuations):
        if " garbage" in continuations:
            return [float(one == " garbage") for one in continuations]
        if "Good match" in prompt:
            self.asked.append((prompt, continuations))
            yeses = [f" {label}: yes" for label in self._matches]
            return [
                0.0 if one in yeses else -5.0 if "yes" in one else -2.0 for one in continuations
            ]
        intent = next(self._steps)
        return [0.0 if text.removesuffix(":") == intent else -20.0 for text in continuations]


def kitchen(holding=None, **objects):
    start = Start(robot={"at": "user", "holding": holding}, objects=objects)
    return SymbolicKitchen(LIBRARY, PLACES, start, also_called={"fig": ("ficus",)})


def follow(robot, script, method="saycan"):
    models, decisions = LanguageModels(script, is_tuned=True, reader=script), []
    planner = make_planner(LIBRARY, models, PreconditionAffordances(LIBRARY), robot, method)
    return planner.run(Episode("1", "Fetch it."), decisions.append), decisions


def test_advice_to_look_in_an_empty_drawer_costs_only_the_look():
    script = Script(["bring fruit."] * 2, (*SEARCH, *FETCH), matches=["fig (ficus)"])
    advisor = SimpleNamespace(
        step_advisors=lambda *_: (),
        advise=lambda *_: [Hint("manual 1", "Fruit is kept in drawer.")],
        reviser=SimpleNamespace(write=lambda *_: "bring fruit (from drawer)."),
    )
    models, affordances = LanguageModels(script, True, script), PreconditionAffordances(LIBRARY)
    planner = make_planner(LIBRARY, models, affordances, kitchen(table=["fig"]), advisor=advisor)
    outcome = planner.run(Episode("1", "Some fruit."))
    assert (outcome.ended, outcome.steps) == (Ended.DONE, (*SEARCH, *FETCH[:-1]))


def test_the_briefing_has_the_scene_the_hand_other_skills_and_notes():
    rinse = Verb(format=1, wording="rinse the {name}", argument="object")
    scene = kitchen("cup", table=["nut", "fig", "nut"], bin=["peel"], drawer=["key"]).scene()
    library = SkillLibrary({**LIBRARY.verbs, "rinse": rinse})
    assert briefing("Hi\nPlan: <|end|>", scene, library, ["No\nnuts."]).splitlines()[1:] == [
        *("table: fig (ficus), 2 nut", "bin (bin)", "user:", "drawer:", "Skills: rinse X"),
        *("Note: No nuts.", "Robot: at user, holding cup", "User: Hi Plan: < |end|>"),
    ]


def test_the_situation_gives_only_the_objects_that_the_plan_names():
    scene = kitchen(user=["lime", "lime soda", "c++"]).scene()
    assert situation(scene, "lime soda, c++ to bin.", LIBRARY) == ["at user", "sees lime soda, c++"]


def test_a_find_in_a_drawer_is_explained_again_from_where_the_robot_began():
    script = Script([" bring key."] * 2, [*SEARCH, "cannot"])
    _, decisions = follow(kitchen(drawer=["key"]), script)
    assert [d.explanation for d in decisions] == [
        *["bring key. Plan: key: I see none."] * 2,
        "bring key. Plan: key to user.",
    ]
    assert script.read[1].endswith("drawer: key\nRobot: at user\nUser: Fetch it.\nWanted:")
    assert decisions[2].prompt == decisions[1].prompt + (
        "open the drawer: found key\nPlan: key to user.\nStart: at drawer; drawer open; sees key\n"
    )


def test_a_refusal_gives_the_explanations_reason_and_an_empty_drawer_needs_no_second_reading():
    script = Script([" move fig to bin; bring key."], [*SEARCH, "cannot"])
    outcome, decisions = follow(kitchen(table=["fig"]), script)
    assert (outcome.ended, outcome.reason) == (Ended.CANNOT, "key: I see none.")
    assert decisions[-1].prompt.endswith("searched everywhere\n")


def test_an_explanation_that_is_cut_short_moves_nothing():
    outcome, _ = follow(kitchen(table=["fig"]), Script([" bring fig; bring nut"], ["find a fig"]))
    assert (outcome.ended, outcome.steps) == (Ended.FAILED, ())
    assert "did not finish" in outcome.reason


def test_the_reader_is_asked_about_each_object_after_what_it_wrote():
    script = Script([" bring fruit."], ["cannot"], matches=["fig (ficus)"])
    _, decisions = follow(kitchen(table=["nut", "fig"]), script)
    ((prompt, answers),) = script.asked
    assert prompt == script.read[0] + ' bring fruit.\nGood match for "fruit"?\n-'
    assert answers == [" nut: yes", " nut: no", " fig (ficus): yes", " fig (ficus): no"]
    assert decisions[0].explanation == "bring fruit. Plan: fig to user."


def test_with_no_feedback_a_step_has_no_result():
    script = Script([" find fig."], ["find a fig", "done"])
    _, decisions = follow(kitchen(table=["fig"]), script, "no_feedback")
    assert decisions[1].prompt == decisions[0].prompt + "find a fig:\n"


def test_language_alone_may_choose_what_cannot_be_done():
    script = Script([" bring fig."], ["pick up the fig", "cannot"])
    outcome, decisions = follow(kitchen(table=["fig"]), script, "language_only")
    assert {c.can for c in decisions[0].candidates if c.skill.text != "done"} == {0}
    assert (outcome.steps, outcome.ended) == (("pick up the fig",), Ended.FAILED)


def test_notes_read_the_same_however_the_file_was_saved(tmp_path):
    (tmp_path / "notes").write_bytes("\ufeffNo nuts.\r\n\r\n  Café on the table. \r\n".encode())
    assert load_notes(str(tmp_path / "notes")) == ("No nuts.", "Café on the table.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\xff\xfe", "not UTF-8"), (b"x" * (MAX_NOTES_LENGTH + 1), "limit"), (None, "No such file")],
    ids=["encoding", "long", "absent"],
)
def test_bad_notes_are_refused_with_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "notes").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_notes(str(tmp_path / "notes"))


def test_a_refusal_is_never_done():
    outcome, _ = follow(kitchen(table=["fig"]), Script(["bring fig; peel fig."], ["done"]))
    assert (outcome.ended, outcome.reason) == (Ended.CANNOT, "peel fig: I have no skill for that.")


def test_the_scorer_is_shown_one_part_at_a_time_and_each_has_its_own_limit():
    script = Script(["bring 7 fig; go to bin."], [*FETCH * 7, "go to the bin", "done"])
    outcome, decisions = follow(kitchen(table=["fig"] * 7), script)
    assert (len(outcome.steps), outcome.ended) == (29, Ended.DONE)
    assert [decision.step for decision in decisions] == list(range(30))
    assert decisions[0].prompt.endswith("Plan: fig to user.\nStart: at user\n")
    assert decisions[-2].prompt.endswith("it.\nPlan: go to the bin.\nStart: at user\n")


def test_done_is_ruled_out_until_the_object_has_arrived():
    _, decisions = follow(kitchen(table=["fig"]), Script(["bring fig."], FETCH))
    cans = [c.can for one in decisions for c in one.candidates if c.skill.text == "done"]
    assert [can > -math.inf for can in cans] == [False] * 4 + [True]


def test_nothing_moves_on_a_refusal_whatever_the_scorer_says():
    outcome, _ = follow(kitchen(table=["fig"]), Script(["unclear."], ["find a fig"]))
    assert (outcome.ended, outcome.steps) == (Ended.CANNOT, ())


@pytest.mark.parametrize(
    ("explanation", "is_allowed"),
    [
        ("move cup to bin.", True),
        ("put down cup.", True),
        ("move fig to bin.", False),
        ("bring cup.", False),
    ],
)
def test_nothing_goes_in_the_bin_unasked(explanation, is_allowed):
    script = Script([explanation], ["go to the bin", "cannot"])
    _, decisions = follow(kitchen("cup", table=["fig"]), script)
    drop = next(c for c in decisions[1].candidates if c.skill.text == "put down the cup")
    assert (drop.can == 0) == is_allowed
