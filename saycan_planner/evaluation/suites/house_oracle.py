"""`--method oracle` where there are house rules: it reads those too, and has the teacher act."""

import math
from collections.abc import Iterator, Sequence

from saycan_planner.curriculum.teacher import Teacher
from saycan_planner.evaluation.suites.case import Case, ObjectsAt
from saycan_planner.planning.episode import Step
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.plans import Move, Part, Use
from saycan_planner.planning.protocols import Affordances, Method, PromptUpdate, Robot
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, Skill, SkillLibrary
from saycan_planner.sim.rules import Rules

_GIVE_UP, _USELESS = -40.0, -80.0


class HouseOracle(Method):
    """Both the Method and the Scorer, for one episode."""

    def __init__(self, library: SkillLibrary, rules: Rules, case: Case) -> None:
        self._library, self._rules, self._case = library, rules, case

    def planner(self, affordances: Affordances, robot: Robot) -> Planner:
        return Planner(self._library, self, affordances, robot, self)

    def opening(self, instruction: str, scene: Scene) -> PromptUpdate:
        wanted = [one for one in self._case.goal if isinstance(one, ObjectsAt) and one.count == 1]
        if not wanted or len(wanted) < len(self._case.goal):
            raise InputError("under house rules, the oracle meets only goals of one object each")
        order = {kind: rank for rank, kind in enumerate(self._rules.serving_order)}
        wanted.sort(key=lambda one: order.get(self._rules.kind(one.any_of[0]), 0))
        self._teacher = Teacher(self._library, scene)
        self._teacher.follow([part for one in wanted for part in self._parts(one, scene)])
        return PromptUpdate("")

    def continuation(self, skill: Skill) -> str:
        return skill.text

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        self._teacher.observe(steps[-1])
        return PromptUpdate("")

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        advice = {skill.text: math.log(share) for skill, share in self._teacher.advice().items()}
        return [({CANNOT.text: _GIVE_UP} | advice).get(text, _USELESS) for text in continuations]

    def _parts(self, wanted: ObjectsAt, scene: Scene) -> Iterator[Part]:
        rules, name = self._rules, wanted.any_of[0]
        kind = rules.kind(name)
        homes = (rules.bins.get(kind), rules.drawers.get(kind))
        goal = next((place for place in wanted.at if place in homes), wanted.at[0])
        if not scene.pickable(name) and kind in rules.drawers:
            yield Use(self._library.skill("open", rules.drawers[kind]))
        state = rules.before_the_bin.get(kind, "") if goal == homes[0] else wanted.state
        if verb := rules.maker(state):
            yield Use(self._library.skill(verb, name))
        yield Move((name,), goal)
