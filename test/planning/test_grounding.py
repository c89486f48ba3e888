from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saycan_planner.agents.grounded.grounding import ground
from saycan_planner.agents.grounded.restatement import parse
from saycan_planner.planning.plans import Move, Refusal
from saycan_planner.planning.scene import Place, RobotState, Scene, SceneObject
from saycan_planner.planning.skills import SkillLibrary, Verb
from saycan_planner.resources import installed_skills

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
    tuple(Place(name, name == "bin", is_drawer=name == "drawer") for name in list(STOCK)[:-1]),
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

    return ground(parse(text, scene, LIBRARY), scene, LIBRARY, match)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("bring 7 up.", "7 up to user"),
        ("bring the Fig to right shelf.", "fig to right shelf"),
        ("bring fruit.", "plum or fig to user"),
        ("bring soda.", "cola to user"),
        ("bring seed.", "nut from left shelf to user"),
        ("bring fruit (not plum).", "fig to user"),
        ("bring fruit; bring fruit.", "plum to user; fig to user"),
        ("bring fruit; move fig to bin.", "plum to user; fig to bin"),
        ("bring 2 fruit.", "plum to user; fig to user"),
        ("move all fruit to bin.", "plum to bin; fig to bin"),
        ("bring soda (from where plum is).", "7 up to user"),
        ("bring nut (from right shelf).", "nut from right shelf to user"),
        ("move all nut to left shelf.", "nut from right shelf to left shelf"),
        ("bring everything (from right shelf) (not nut) (not soda).", "plum to user"),
        ("move fig to where cup is.", "fig to user"),
        (
            "move fig to where plum is; move plum to where fig is.",
            "fig to right shelf; plum to left shelf",
        ),
        ("move fig to shelf; move plum to shelf.", "fig to right shelf; plum to left shelf"),
        ("go to shelf.", "go to the right shelf"),
        ("move pen to drawer; close drawer.", "pen to drawer; close the drawer"),
        ("pick up nut (from right shelf).", "go to the right shelf; pick up the nut"),
        ("pick up fig; move fig to left shelf.", "pick up the fig; fig to left shelf"),
        ("move fruit aside; wave (twice).", "move the plum aside; wave (twice)"),
        ("bring fig (from right shelf).", "fig to user"),
        ("move fig.", "move the fig aside"),
        ("bring mug.", "find a mug"),
        ("put fig in drawer.", "fig to drawer"),
        ("bring nut; move nut to bin.", "nut from left shelf to user; nut from left shelf to bin"),
        ("bring plum; move all fruit to bin.", "plum to user; fig to bin"),
        ("bring cola; move soda to bin.", "cola to user; 7 up to bin"),
        ("move holder to bin.", "mug to bin"),
        ("move all fruit to shelf.", "plum to left shelf"),
        (
            "pick up fig (from left shelf); move fig (from left shelf) to bin.",
            "pick up the fig; fig to bin",
        ),
        (
            "move nut (from right shelf) aside; bring nut.",
            "go to the right shelf; move the nut aside; nut from right shelf to user",
        ),
        ("go to all shelf.", "go to the left shelf; go to the right shelf"),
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
        ("bring fig; bring fig.", "fig: I see none"),
        ("move fig to bin; bring fig.", "fig: I see none"),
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


def test_what_is_in_the_hand_is_not_binned_by_the_way():
    twin = SceneObject("twin", "pen", "right shelf")
    scene = replace(SCENE, objects=(*SCENE.objects, twin), robot=RobotState(at="bin"))
    aside = Move(("pen",), "left shelf")
    assert plan("put down pen; bring fig.", scene)[0] == aside
    assert plan("move pen (from right shelf) to bin.", scene) == [
        *(aside, Move(("pen",), "bin", "right shelf"))
    ]


def test_an_outside_robot_may_have_capitals_and_brackets_in_its_names():
    places = (Place("Shelf (top)"), Place("user"))
    scene = Scene(places, (SceneObject("1", "7 Up", "Shelf (top)"),), RobotState())
    assert plan("bring 7 up (from shelf (top)).", scene) == [Move(("7 Up",), "user")]


WORDS = ["bring", "move", "pick up", "go to", "to", "all", "2", "another", "everything", "fruit"]
WORDS += ["nut", "bin", "shelf", "(from", "(not", "user)", "fig)", "where", "is", ";", "(", "\\"]
THINGS = ["nut", "2 nut", "all nut", "fruit", "2 fruit", "everything (from left shelf)", "fig"]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(WORDS), max_size=8))
def test_any_text_gives_parts_or_a_single_refusal(words):
    parts = plan(" ".join(words) + ".")
    assert len(parts) == 1 or (parts and not any(isinstance(one, Refusal) for one in parts))


@settings(derandomize=True)
@given(st.lists(st.sampled_from(THINGS), min_size=1, max_size=4), st.sampled_from(["user", "bin"]))
def test_no_more_objects_go_to_a_place_than_there_are(things, place):
    parts = plan("; ".join(f"move {thing} to {place}" for thing in things) + ".")
    moved = Counter(name for part in parts if isinstance(part, Move) for name in part.names)
    assert moved <= Counter(item.name for item in SCENE.objects)
