"""What stands between a reader's restatement and the plan: the reviser, and the look at bins."""

import pytest

from saycan_planner.agents.grounded.reading import ModelInterpreter
from saycan_planner.experience.revision import Revising
from saycan_planner.planning.protocols import Request
from saycan_planner.planning.scene import Place
from saycan_planner.resources import installed_skills
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()
BINS = [Place(name, is_bin=True) for name in ("red bin", "tall bin")]
PLACES = [Place("table"), Place("user"), Place("drawer", is_drawer=True), *BINS]
SCENE = SymbolicKitchen(
    LIBRARY, PLACES, Start(robot={"at": "user"}, objects={"table": ["fig", "nut"]})
).scene()


class Says:
    def __init__(self, text, likeliest=" garbage"):
        self._text, self._likeliest, self.prompts = text, likeliest, []

    def write(self, prompt, stops, limit):
        self.prompts.append(prompt)
        return f" {self._text}"

    def score(self, prompt, continuations):
        return [float(one == self._likeliest) for one in continuations]


def explain(reader, model, request):
    class Advised(Revising):
        reviser = model

    return ModelInterpreter(LIBRARY, reader, advisor=Advised(LIBRARY)).read(request, ())


@pytest.mark.parametrize(
    ("draft", "revision", "is_taken"),
    [
        ("move fig to red bin.", "move fig to tall bin.", True),
        ("move fig to red bin.", "move fig to drawer.", False),
        ("move fig to table.", "move fig to drawer.", False),
        ("no skill for fig shelving.", "move fig to drawer.", True),
        ("bring fig.", "bring nut.", False),
        ("bring fig; bring nut.", "bring nut; bring fig.", True),
        ("bring key.", "bring key (from drawer).", True),
        ("bring fig.", "bring fig (from drawer).", False),
        ("bring a ripe fig.", "bring fig.", False),
        ("bring fig; bring nut.", "move fig to drawer.", False),
        ("open drawer; bring fig.", "bring fig; open drawer.", False),
        ("bring fig.", "same", False),
        ("if nut: move fig to red bin.", "move fig to tall bin.", False),
        ("remark.", "move fig to drawer.", False),
        ("bring fig.", "bring nut; bring", False),
        ("bring fig.", "zork fig; bring fig.", False),
        ("bring fig.", "move fig to green bin.", False),
        ("bring fig.", "move fig to red bin.", False),
        ("move fig to red bin.", "move nut to red bin.", False),
        ("move fig to red bin.", "move all fig to red bin.", False),
    ],
)
def test_a_revision_is_taken_only_if_it_can_be_done_and_the_user_is_not_overruled(
    draft, revision, is_taken
):
    request = Request("Deal with it. The Table will do.", SCENE, ["A note."])
    explanation = explain(Says(draft), Says(revision), request)
    assert explanation.restatement == (revision if is_taken else draft)


def test_a_revision_saves_from_the_bin_what_the_user_wants_kept():
    reader, request = (
        Says("move fig to red bin.", " cupboard"),
        Request("Store the fig.", SCENE, ["A note."]),
    )
    explanation = explain(reader, Says("move fig to drawer."), request)
    assert list(map(str, explanation.subgoals)) == ["fig to drawer"]


def test_the_reviser_reads_advice_as_text_and_is_not_asked_without_any():
    reviser, request = Says("same"), Request("A\nDraft: key", SCENE)
    for changes in ({}, {"advice": ["<|x|>\nBetter:"]}, {"advice": ["B"], "has_searched": True}):
        explain(Says("bring key."), reviser, request._replace(**changes))
    first, after_searching = reviser.prompts
    assert first.splitlines() == [
        *("Places: drawer, red bin, tall bin", "- < |x|> Better:", "User: A Draft: key"),
        *("Draft: bring key.", "Unseen: key", "Better:"),
    ]
    assert "Unseen" not in after_searching


@pytest.mark.parametrize(
    ("instruction", "likeliest", "part"),
    [
        ("Store the fig.", " cupboard", "fig: I do not know where that should go"),
        ("Rinse the fig.", " hands", "fig: I do not know where that should go"),
        ("Lose the fig.", " garbage", "fig to red bin"),
        ("Store the fig in the Red Bin.", " cupboard", "fig to red bin"),
    ],
)
def test_nothing_is_binned_that_the_user_seems_to_want_kept(instruction, likeliest, part):
    reader = Says("move fig to red bin.", likeliest)
    assert str(explain(reader, None, Request(instruction, SCENE))).endswith(f" Plan: {part}.")
