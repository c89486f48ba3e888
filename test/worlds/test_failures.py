import pytest

from saycan_planner.planning.episode import Step
from saycan_planner.planning.scene import Place
from saycan_planner.resources import installed_skills
from saycan_planner.sim.sabotage import Mishap
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()
PLACES = [Place("user"), Place("table"), Place("shelf"), Place("drawer", is_drawer=True)]
START = Start(robot={"at": "table"}, objects={"table": ["fig", "plum"]}, open="drawer")
MISHAPS = {"moved": Mishap("move", "fig#0", "shelf"), "shut": Mishap("slide", "drawer")}
STORE = "pick fig, go_to drawer, put_in fig"
NOT_STORED = f"{STORE} shut, go_to table, put_down fig"


class ScriptedSaboteur:
    mishap = None

    def draw(self, *_):
        return self.mishap


@pytest.mark.parametrize(
    ("story", "stands"),
    [
        ("pick fig moved, find fig", True),
        ("pick fig moved, find fig, pick fig", False),
        ("pick fig moved, pick plum", False),
        ("pick fig, bring user moved, find plum", True),
        ("pick fig, go_to user moved, go_to user", True),
        ("pick fig, bring user moved, find fig, pick fig, bring user", False),
        ("pick fig, go_to shelf moved, find fig", False),
        (NOT_STORED, True),
        (
            f"{NOT_STORED}, go_to drawer, open drawer, find fig, {STORE}",
            False,
        ),
    ],
)
def test_a_failure_stands_until_what_it_was_for_has_happened(story, stands):
    saboteur, steps = ScriptedSaboteur(), []
    kitchen = SymbolicKitchen(LIBRARY, PLACES, START, saboteur)
    for verb, argument, *mishap in map(str.split, story.split(", ")):
        saboteur.mishap = MISHAPS[mishap[0]] if mishap else None
        skill = LIBRARY.skill(verb, argument)
        steps.append(Step(skill, kitchen.execute(skill), kitchen.scene()))
        assert steps[-1].result.succeeded != bool(mishap)
    assert bool(LIBRARY.open_failures(steps)) == stands
