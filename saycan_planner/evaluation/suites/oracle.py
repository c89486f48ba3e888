"""`--method oracle`: a case's goal in the reader's seat, to measure all but language."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from saycan_planner.agents.grounded.agent import Grounded
from saycan_planner.agents.grounded.reading import Interpreter, Reading
from saycan_planner.evaluation.suites.case import Condition, ObjectsAt, Open, RobotAt, Shut, Visited
from saycan_planner.evaluation.suites.matching import match
from saycan_planner.planning.domain import Action
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.plans import Cause, Option, RefusalError, Subgoal
from saycan_planner.planning.protocols import Affordances, Request, Robot
from saycan_planner.planning.scene import FLOOR, GRIPPER, Scene, SceneObject
from saycan_planner.sim.rules import Rules
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.state import MARK


@dataclass(frozen=True)
class Oracle(Interpreter):
    """It reads the goal and any house rules, but knows of no object that the robot does not."""

    library: SkillLibrary
    goal: Sequence[Condition]
    rules: Rules | None = None

    def planner(self, affordances: Affordances, robot: Robot) -> Planner:
        return Planner(self.library, None, affordances, robot, Grounded(self.library, self))

    def read(self, request: Request, unsearched: Collection[str], restatement: str = "") -> Reading:
        scene, rules = request.scene, self.rules or Rules(format=1)
        order = {kind: rank for rank, kind in enumerate(rules.serving_order)}
        wanted = [one for one in self.goal if isinstance(one, ObjectsAt)]
        wanted.sort(key=lambda one: order.get(rules.kind(one.any_of[0]), 0))
        objects = sorted(
            scene.objects, key=lambda o: (o.at != GRIPPER, not any(o.at in c.at for c in wanted))
        )
        serving = match(
            wanted,
            [item.name for item in objects],
            lambda index, number: _may_serve(objects[index], wanted[number], scene),
            range(len(objects)),
        )
        for number, condition in enumerate(wanted):
            if list(serving.values()).count(number) < condition.count:
                name = condition.any_of[0]
                where = rules.drawers.get(rules.kind(name), "")  # which is then searched first
                return Reading(where, refusal=RefusalError(name, Cause.NOT_SEEN))
        spare = [item for index, item in enumerate(objects) if index not in serving]
        carries, holds = list[Subgoal](), list[Subgoal]()
        for index, number in sorted(serving.items(), key=lambda pair: pair[1]):
            condition, item = wanted[number], objects[index]
            others = [one for one in spare if _may_serve(one, condition, scene)]
            if condition.different or condition.state or self.rules:
                others = [one for one in others if one.name == item.name]
            is_held = set(condition.at) <= {GRIPPER, FLOOR}
            (holds if is_held else carries).extend(self._moves([item, *others], condition, rules))
        chores = self._sites((Open, "open", "drawer_open"), (Shut, "shut", "drawer_shut"))
        drives = self._sites((Visited, "visited", "at_place"), (RobotAt, "robot_at", "at_place"))
        return Reading("", subgoals=[*carries, *chores, *holds, *drives])

    def _moves(
        self, items: Sequence[SceneObject], condition: ObjectsAt, rules: Rules
    ) -> Iterator[Subgoal]:
        domain, name, kind = self.library.domain, items[0].name, rules.kind(items[0].name)
        places = [place for place in condition.at if place not in (GRIPPER, FLOOR)]
        places = [
            p for p in places if p in (rules.bins.get(kind), rules.drawers.get(kind))
        ] or places
        is_binned = places == [rules.bins.get(kind)]
        if verb := rules.maker(
            rules.before_the_bin.get(kind, "") if is_binned else condition.state
        ):
            ways = [tuple(Action(s, (MARK + one.id,)) for s in domain.named(verb)) for one in items]
            yield Subgoal(self.library.skill(verb, name).text, tuple(map(Option, ways)))
        ways = [
            tuple(Action(schema, (MARK + item.id, place)) for schema in domain.carriers)
            for item in items
            for place in places
        ] or [self.library.having("object_held", MARK + item.id) for item in items]
        yield Subgoal(f"{name} to {' or '.join(places) or GRIPPER}", tuple(map(Option, ways)))

    def _sites(self, *kinds: tuple[type, str, str]) -> Iterator[Subgoal]:
        for kind, key, effect in kinds:
            for named in (getattr(one, key) for one in self.goal if isinstance(one, kind)):
                for place in [named] if isinstance(named, str) else named:
                    yield Subgoal(f"{key} {place}", (Option(self.library.having(effect, place)),))


def _may_serve(item: SceneObject, condition: ObjectsAt, scene: Scene) -> bool:
    is_from_there = not condition.origin or item.at in condition.origin
    is_at_hand = item.at in condition.at or scene.is_to_be_had(item)
    return item.name in condition.any_of and is_from_there and is_at_hand
