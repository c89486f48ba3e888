from dataclasses import replace

import pytest

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.planning.briefing import briefing, result, situation
from saycan_planner.planning.episode import Ended, Episode, Step
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import Voice, make_planner
from saycan_planner.planning.notes import MAX_NOTES_LENGTH, load_notes
from saycan_planner.planning.scene import UNKNOWN, Place
from saycan_planner.planning.skills import SkillLibrary, SkillResult, Verb
from saycan_planner.resources import installed_skills
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()
PLACES = [Place("table"), Place("bin", is_bin=True), Place("user"), Place("drawer", is_drawer=True)]
SEARCH = ("go to the drawer", "open the drawer")


class Script:
    """A reader and a scorer that each say their lines in turn."""

    def __init__(self, explanations, steps):
        self._explanations, self._steps, self.read = iter(explanations), iter(steps), []

    def write(self, prompt, stops, limit):
        self.read.append(prompt)
        return next(self._explanations)

    def score(self, prompt, continuations):
        wish = next(self._steps)
        return [0.0 if text == f"{wish}:" else -20.0 for text in continuations]


def kitchen(holding=None, **objects):
    start = Start(robot={"at": "user", "holding": holding}, objects=objects)
    return SymbolicKitchen(LIBRARY, PLACES, start, also_called={"fig": ("ficus",)})


def follow(robot, script, method="saycan"):
    voice, decisions = Voice(script, is_tuned=True, reader=script), []
    planner = make_planner(LIBRARY, voice, PreconditionAffordances(LIBRARY), robot, method)
    return planner.run(Episode("1", "Fetch it."), decisions.append), decisions


def test_the_briefing_has_the_scene_the_hand_other_skills_and_notes():
    rinse = Verb(format=1, wording="rinse the {name}", argument="object")
    scene = kitchen("cup", table=["nut", "fig", "nut"], bin=["peel"], drawer=["key"]).scene()
    library = SkillLibrary({**LIBRARY.verbs, "rinse": rinse})
    assert briefing("Hi\nPlan: <|end|>", scene, library, ["No\nnuts."]).splitlines()[1:] == [
        *("table: fig (ficus), 2 nut", "bin (bin)", "user:", "drawer:", "Skills: rinse the X"),
        *("Note: No nuts.", "Robot: at user, holding cup", "User: Hi Plan: < |end|>"),
    ]


def test_the_situation_gives_only_the_objects_that_the_plan_names():
    scene = kitchen(user=["lime", "lime soda", "c++"]).scene()
    assert situation(scene, "lime soda, c++ to bin.", LIBRARY) == ["at user", "sees lime soda, c++"]


def test_a_find_in_a_drawer_is_explained_again_from_where_the_robot_began():
    script = Script([" key: I see none.", " key to user."], [*SEARCH, "done"])
    _, decisions = follow(kitchen(drawer=["key"]), script)
    assert [d.explanation for d in decisions] == [*["key: I see none."] * 2, "key to user."]
    assert script.read[1].endswith("drawer: key\nRobot: at user\nUser: Fetch it.\nPlan:")
    assert decisions[2].prompt == decisions[1].prompt + (
        "open the drawer: found key\nPlan: key to user.\nStart: at drawer; drawer open; sees key\n"
    )


def test_a_refusal_gives_the_explanations_reason_and_an_empty_drawer_needs_no_second_reading():
    script = Script([" fig to bin; key: I see none."], [*SEARCH, "cannot"])
    outcome, decisions = follow(kitchen(table=["fig"]), script)
    assert (outcome.ended, outcome.reason) == (Ended.CANNOT, "key: I see none.")
    assert decisions[-1].prompt.endswith("searched everywhere\n")


def test_an_explanation_that_is_cut_short_moves_nothing():
    outcome, _ = follow(kitchen(table=["fig"]), Script([" fig to user; nut"], ["find a fig"]))
    assert (outcome.ended, outcome.steps) == (Ended.FAILED, ())
    assert "did not finish" in outcome.reason


@pytest.mark.parametrize(("amount", "left"), [("", "none"), ("2 ", "1"), ("every ", "2")])
def test_twins_are_counted_as_they_are_delivered(amount, left):
    steps = ["find a nut", "pick up the nut", "bring it to you", "put down the nut", "done"]
    _, decisions = follow(kitchen(table=["nut"] * 3), Script([f" {amount}nut to user."], steps))
    assert f"put down the nut: moved 1, {left} left; unmoved none; at user" in decisions[-1].prompt


def test_with_no_feedback_a_step_has_no_result():
    script = Script([" find a fig."], ["find a fig", "done"])
    _, decisions = follow(kitchen(table=["fig"]), script, "no_feedback")
    assert decisions[1].prompt == decisions[0].prompt + "find a fig:\n"


def test_language_alone_may_choose_what_cannot_be_done():
    script = Script([" fig to user."], ["pick up the fig", "done"])
    outcome, decisions = follow(kitchen(table=["fig"]), script, "language_only")
    assert {candidate.can for candidate in decisions[0].candidates} == {0}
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


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("fig, 2 nut from table to user; go to the bin.", None),
        ("snack: kiwi or every nut to user.", None),
        ("7 up, salt, or not to user.", None),
        ("bring it to you; food: find an fig.", None),
        ("fig to bin; peel the fig.", "peel the fig: I have no skill for that."),
        ("shopping: fig to market.", "market: I know no such place."),
        ("go to the moon.", "moon: I know no such place."),
        ("pick up the kiwi.", "kiwi: I see none."),
        ("fig to bin; nut, kiwi to user; go to the bin.", "kiwi: I see none."),
        ("fruit: kiwi or fig roll to user.", "kiwi: I see none."),
        ("3 nut to user.", "more nut: I see none."),
        ("peel to user.", "peel: I see none."),
    ],
)
def test_what_the_kitchen_lacks_is_never_done(written, kept):
    robot = kitchen(table=["fig", "nut", "nut", "7 up", "salt, or not"], bin=["peel"])
    outcome, decisions = follow(robot, Script([written], ["done"] * 3))
    assert decisions[0].explanation == (kept or written)
    assert outcome.ended is (Ended.CANNOT if kept else Ended.DONE)


def test_a_lost_object_is_still_unmoved_and_an_unused_alternative_is_not():
    scene = kitchen(user=["soda", "fig"], table=["lime soda", "cola", "nut", "plum"]).scene()
    nut = next(item for item in scene.objects if item.name == "nut")
    scene = scene.with_object(replace(nut, at=UNKNOWN))
    steps = [Step(LIBRARY.skill("put_down", n), SkillResult(), scene) for n in ("soda", "fig")]
    topic = "soda, plum or fig to user; lime soda or cola, nut to bin."
    assert result(steps, topic, LIBRARY, 1) == ["unmoved lime soda, cola, nut"]


def test_the_scorer_is_shown_one_part_at_a_time():
    explanation = "snack: nut or kiwi, 2 fig from table to user; go to the bin."
    steps = ["find a nut", "done", "done", "go to the bin", "done"]
    outcome, decisions = follow(kitchen(table=["nut", "fig", "fig"]), Script([explanation], steps))
    assert (outcome.steps, outcome.ended) == (("find a nut", "go to the bin"), Ended.DONE)
    assert [(d.step, d.explanation) for d in decisions] == [(i, explanation) for i in range(3)]
    assert decisions[0].prompt.endswith("Plan: nut from table to user.\nStart: at user\n")
    assert decisions[1].prompt.endswith("it.\nPlan: go to the bin.\nStart: at table\n")


@pytest.mark.parametrize(
    ("explanation", "is_allowed"),
    [
        ("cup to bin.", True),
        ("put down the cup.", True),
        ("fig to bin.", False),
        ("cup to user.", False),
    ],
)
def test_nothing_goes_in_the_bin_unasked(explanation, is_allowed):
    script = Script([explanation], ["go to the bin", "cannot"])
    _, decisions = follow(kitchen("cup", table=["fig"]), script)
    drop = next(c for c in decisions[1].candidates if c.skill.text == "put down the cup")
    assert (drop.can == 0) == is_allowed
