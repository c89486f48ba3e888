from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saycan_planner.agents.grounded.grounding import ground
from saycan_planner.agents.grounded.restatement import parse
from saycan_planner.planning.plans import RefusalError
from saycan_planner.planning.scene import Block, Place, Pose2D, RobotState, Scene, SceneObject
from saycan_planner.resources import installed_skills
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.verbs import Verb

LIBRARY = SkillLibrary(
    {
        **installed_skills().verbs,
        "nudge": Verb(format=1, wording="move the {name} aside", argument="object"),
        "wave": Verb(format=1, wording="wave (twice)", argument="none"),
    }
)
STOCK = {
    "left shelf": ["cola", "fig", "nut", "nut"],
    "right shelf": ["7 up", "plum", "nut"],
    "user": ["mug"],
    "bin": ["peel"],
    "drawer": [],
    "gripper": ["pen"],
}
SCENE = Scene(
    tuple(
        Place(name, name == "bin", Block(Pose2D(x)), is_drawer=name == "drawer")
        for x, name in enumerate(list(STOCK)[:-1])
    ),
    tuple(
        SceneObject(f"{at} {index}", name, at)
        for at, names in STOCK.items()
        for index, name in enumerate(names)
    ),
    RobotState(at="left shelf"),
)
ODDS = {
    "fruit": {"fig": 3, "plum": 4, "nut": -0.5},
    "soda": {"cola": 5, "7 up": 1},
    "cup": {"mug": 3},
    "holder": {"pen": -4, "mug": 1, "cola": 2},
    "seed": {"nut": -0.5},
    "shelf": {"left shelf": 3, "right shelf": 2},
}


def plan(text, scene=SCENE):
    def match(words, labels):
        return [ODDS.get(words, {}).get(label, -6) for label in labels]

    state = LIBRARY.state(scene)
    try:
        return ground(parse(text, state, LIBRARY.domain), state, LIBRARY, match, ["drawer"])
    except RefusalError as refusal:
        return [refusal]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("bring 7 up.", "7 up to user"),
        ("bring the Fig to right shelf.", "fig to right shelf"),
        ("bring fruit.", "plum or fig or nut to user"),
        ("bring soda.", "cola or 7 up to user"),
        ("bring seed.", "nut to user"),
        ("bring fruit (not plum) (not nut).", "fig to user"),
        ("bring fruit; bring fruit.", "plum or nut to user; fig or nut to user"),
        ("bring fruit; move fig to bin.", "plum or nut to user; fig to bin"),
        ("bring 2 soda.", "cola or 7 up to user; 7 up to user"),
        ("move all fruit to bin.", "plum to bin; fig to bin"),
        ("move fruit to bin.", "plum to bin"),
        ("bring soda (from where plum is).", "7 up from right shelf to user"),
        ("bring nut (from right shelf).", "nut from right shelf to user"),
        (
            "bring everything (from right shelf) (not nut) (not soda).",
            "plum from right shelf to user",
        ),
        ("move fig to where cup is.", "fig to user"),
        ("move mug to plum.", "mug to right shelf"),
        ("move mug to shelf (near bin).", "mug to right shelf"),
        ("move mug to shelf (near cola).", "mug to left shelf"),
        (
            "move fig to where plum is; move plum to where fig is.",
            "fig to right shelf; plum to left shelf",
        ),
        ("move fig to shelf; move plum to shelf.", "fig to right shelf; plum to left shelf"),
        ("move mug to shelf.", "mug to left shelf or right shelf"),
        ("go to shelf.", "go to the right shelf"),
        ("move pen to drawer; close drawer.", "pen to drawer; close the drawer"),
        ("pick up fig; move fig to left shelf.", "pick up the fig; fig to left shelf"),
        (
            "move soda aside; wave (twice).",
            "move the cola aside or move the 7 up aside; wave (twice)",
        ),
        ("move soda aside; bring soda.", "move the cola aside; cola to user"),
        ("bring fig (from right shelf).", "fig from left shelf to user"),
        ("put fig in drawer.", "fig to drawer"),
        ("bring it to you.", "bring it to you"),
        ("bring plum; move all fruit to bin.", "plum to user; fig to bin"),
        ("bring cola; move soda to bin.", "cola to user; 7 up to bin"),
        ("move holder to bin.", "mug to bin"),
        ("move all fruit to shelf.", "plum to left shelf; fig to left shelf"),
        (
            "pick up fig (from left shelf); move fig (from left shelf) to bin.",
            "pick up the fig; fig from left shelf to bin",
        ),
        ("go to all shelf.", "go to the left shelf; go to the right shelf"),
        ("if 3 nut: bring fig; else: bring plum.", "fig to user"),
        (
            "if no fig (from user): bring fig; if no fig (from user): bring plum.",
            "fig to user; plum to user",
        ),
        ("open drawer; if drawer (with open = true): bring fig.", "open the drawer; fig to user"),
    ],
)
def test_a_restatement_becomes_parts(text, parts):
    assert "; ".join(map(str, plan(text))) == parts


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("bring fig; bring kiwi.", "kiwi: I see none"),
        ("bring peel.", "peel: I see none"),
        ("bring 4 nut.", "more nut: I see none"),
        ("bring another mug.", "more mug: I see none"),
        ("bring fig; bring fig.", "more fig: I see none"),
        ("move fig to bin; bring fig.", "fig to user: my skills give me no way to do that"),
        ("move mug to shelf (near moon).", "shelf near moon: I do not know which you mean"),
        ("if kiwi: bring fig.", "kiwi: I see none"),
        ("move all seed to bin.", "seed: I see none"),
        ("move fig (from right shelf) to bin.", "fig: I see none"),
        ("bring fig (from drawer).", "fig: I see none"),
        ("move fig to where kiwi is.", "kiwi: I see none"),
        ("move kiwi to moon.", "moon: I know no such place"),
        ("bring fig to moon.", "moon: I know no such place"),
        (
            "move everything (from user) (not beaker) to bin.",
            "beaker: I do not know which you mean",
        ),
        ("move everything (from shelf) to bin.", "shelf: I do not know which you mean"),
        ("move seed to bin.", "seed: I see none"),
        ("open left shelf.", "left shelf: I know no such place"),
        ("bring kiwi; peel fig.", "peel fig: I have no skill for that"),
        ("no skill for flying.", "flying: I have no skill for that"),
        ("take fig.", "take fig: I have no skill for that"),
        ("unclear.", "I do not understand what you want"),
        (".", "I do not understand what you want"),
    ],
)
def test_what_cannot_be_done_is_refused_whole(text, refusal):
    assert list(map(str, plan(text))) == [refusal]


def test_an_outside_robot_may_have_capitals_and_brackets_in_its_names():
    places = (Place("Shelf (top)"), Place("user"))
    scene = Scene(places, (SceneObject("1", "7 Up", "Shelf (top)"),), RobotState())
    assert str(plan("bring 7 up (from shelf (top)).", scene)[0]) == "7 Up from Shelf (top) to user"


WORDS = ["bring", "move", "pick up", "go to", "to", "all", "2", "another", "everything", "fruit"]
WORDS += ["nut", "bin", "shelf", "(from", "(not", "user)", "fig)", "where", "is", ";", "(", "\\"]
WORDS += ["if", "no", "else:", "fig:", "(with", "open", "=", "true)", "(near", "which"]
THINGS = ["nut", "2 nut", "fruit", "2 fruit", "soda (from left shelf)", "fig"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(WORDS), max_size=8))
def test_any_text_gives_parts_or_a_single_refusal(words):
    parts = plan(" ".join(words) + ".")
    assert len(parts) == 1 or (not any(isinstance(one, RefusalError) for one in parts))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(THINGS), min_size=1, max_size=4), st.sampled_from(["user", "bin"]))
def test_no_object_is_counted_twice(things, place):
    parts = plan("; ".join(f"move {thing} to {place}" for thing in things) + ".")
    chosen = Counter(
        one.choice(one.options[0]) for one in parts if not isinstance(one, RefusalError)
    )
    assert max(chosen.values(), default=1) == 1
