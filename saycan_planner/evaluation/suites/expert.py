"""The next steps toward a goal, from what the robot believes and never from the truth."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from saycan_planner.evaluation.suites.case import Condition, ObjectsAt, Open, RobotAt, Shut, Visited
from saycan_planner.evaluation.suites.matching import match
from saycan_planner.planning.scene import FLOOR, GRIPPER, UNKNOWN, USER, Scene, SceneObject
from saycan_planner.planning.skills import CANNOT, DONE, Skill, SkillLibrary


class _Move(NamedTuple):
    item: SceneObject
    to: tuple[str, ...]  # any of these places; none if it is wanted in the hand


class Plan(NamedTuple):
    best: list[Skill]  # any of these brings the goal nearer
    otherwise: list[Skill]  # where to go if those turn out not to be possible


class Expert:
    def __init__(self, library: SkillLibrary, goal: Sequence[Condition]) -> None:
        self._library, self._goal = library, goal
        self._wanted = [condition for condition in goal if isinstance(condition, ObjectsAt)]
        self._origins: dict[str, str] = {}  # by id
        self._handled: set[str] = set()  # the ids of what the robot has held
        self._visited: set[str | None] = set()
        self._searched: set[str] = set()  # drawers
        self._scene: Scene | None = None

    def observe(self, scene: Scene) -> None:
        """Call with the scene at the start, and after each step."""
        for item in scene.objects:
            self._origins.setdefault(item.id, item.at)
        if scene.held:
            self._handled.add(scene.held.id)
        if scene.here and scene.here.is_open:
            self._searched.add(scene.here.name)
        self._visited.add(scene.robot.at)
        self._scene = scene

    def plan(self) -> Plan:
        scene = self._scene
        assert scene
        moves, is_possible = self._moves(scene)
        carries = [move for move in moves if move.to]
        unsearched = [p.name for p in scene.places if p.is_drawer and p.name not in self._searched]
        if is_possible:
            chores = self._chores(scene, {move.item.at for move in moves})
        elif unsearched:
            carries, chores = [], self._open(scene, unsearched[0])
        else:
            return Plan([CANNOT], [])
        if held := scene.held:
            targets = [place for move in carries if move.item is held for place in move.to]
            is_wanted = any(GRIPPER in c.at and held.name in c.any_of for c in self._wanted)
            may_keep = is_wanted or self._origins[held.id] == GRIPPER
            if targets or chores or moves or not may_keep:
                resting = [] if may_keep else [self._origins[held.id]]
                return Plan(self._set_down(scene, held, targets or resting), [])
        if carries or (moves and not chores):
            return self._fetch(scene, carries or moves)
        return Plan(chores or self._journeys(scene) or [DONE], [])

    def _moves(self, scene: Scene) -> tuple[list[_Move], bool]:
        """Each move that some way of meeting the goal includes, and whether there is a way."""
        objects, wanted = scene.objects, self._wanted
        out_of_reach = {FLOOR, *(place.name for place in scene.places if place.is_bin)}
        needed = sum(condition.count for condition in wanted)

        def is_possible(pinned: dict[int, int]) -> bool:
            def may_serve(index: int, number: int) -> bool:
                item, condition = objects[index], wanted[number]
                return (
                    pinned.get(index, number) == number
                    and (item.at in condition.at or item.at not in out_of_reach)
                    and (not condition.origin or self._origins[item.id] in condition.origin)
                )

            order = dict.fromkeys([*pinned, *range(len(objects))])
            serving = match(wanted, [item.name for item in objects], may_serve, order)
            return len(serving) == needed and pinned.keys() <= serving.keys()

        pairs = [
            (index, number)
            for index, item in enumerate(objects)
            for number, condition in enumerate(wanted)
            if item.name in condition.any_of
        ]
        settled: dict[int, int] = {}
        # What the robot has moved must serve, so it has first claim.
        for index, number in sorted(pairs, key=lambda p: objects[p[0]].id not in self._handled):
            is_there = index not in settled and objects[index].at in wanted[number].at
            if is_there and is_possible({**settled, index: number}):
                settled[index] = number
        moves = [
            _Move(
                objects[index], tuple(at for at in wanted[number].at if at not in (GRIPPER, FLOOR))
            )
            for index, number in pairs
            if index not in settled and is_possible({**settled, index: number})
        ]
        spares = [
            _Move(item, (self._origins[item.id],))
            for index, item in enumerate(objects)
            if item.id in self._handled and index not in settled and item.at not in out_of_reach
            if self._origins[item.id] not in (item.at, GRIPPER)
        ]
        return moves or spares, is_possible({})

    def _fetch(self, scene: Scene, moves: list[_Move]) -> Plan:
        drawers = {place.name for place in scene.places if place.is_drawer and not place.is_open}
        for move in moves:
            if move.to and set(move.to) <= drawers:  # opening takes an empty hand
                return Plan(self._open(scene, move.to[0]), [])
        begun = [m for m in moves if m.item.id in self._handled and m.item.at != UNKNOWN]
        moves = begun or [move for move in moves if move.item.at != UNKNOWN] or moves
        here = [m for m in moves if m.item in scene.pickable_here(m.item.name)]
        unseen = [move for move in moves if move.item.at not in self._visited]
        best, otherwise = (
            [skill for move in some for skill in self._next_for(scene, move)]
            for some in (here or moves, unseen)
        )
        return Plan(best, otherwise)

    def _next_for(self, scene: Scene, move: _Move) -> list[Skill]:
        item = move.item
        if item not in scene.pickable_here(item.name):
            is_sought = scene.sought(item.name) == item or item.at in (UNKNOWN, scene.robot.at)
            return [self._skill("find", item.name)] if is_sought else self._go(scene, [item.at])
        if scene.here and scene.here.is_drawer and not scene.here.is_open:
            return self._open(scene, item.at)
        verb = "take_out" if scene.here and scene.here.is_drawer else "pick"
        return [self._skill(verb, item.name)]

    def _set_down(self, scene: Scene, held: SceneObject, targets: list[str]) -> list[Skill]:
        """At one of the targets, or else on any surface, to free the hand."""
        ready = [p for p in scene.places if p.name in targets and (p.is_open or not p.is_drawer)]
        surfaces = [place for place in scene.places if place.is_surface]
        places = ready or [p for p in surfaces if p.name != USER or p is scene.here] or surfaces
        if scene.here in places:
            return [self._skill("put_in" if scene.here.is_drawer else "put_down", held.name)]
        return self._go(scene, (place.name for place in places))

    def _chores(self, scene: Scene, in_use: set[str]) -> list[Skill]:
        for condition in self._goal:
            for place in scene.places:
                if condition == Open(open=place.name) and not place.is_open:
                    return self._open(scene, place.name)
                is_left_open = place.is_drawer and not place.is_shut and place.name not in in_use
                if is_left_open and condition == Shut(shut=place.name):
                    return self._go(scene, [place.name]) or [self._skill("close", place.name)]
        return []

    def _journeys(self, scene: Scene) -> list[Skill]:
        tour = [p for c in self._goal if isinstance(c, Visited) for p in c.visited]
        ends = [c.robot_at for c in self._goal if isinstance(c, RobotAt)]
        return self._go(scene, [place for place in tour if place not in self._visited][:1] or ends)

    def _open(self, scene: Scene, drawer: str) -> list[Skill]:
        return self._go(scene, [drawer]) or [self._skill("open", drawer)]

    def _go(self, scene: Scene, places: Iterable[str]) -> list[Skill]:
        return [
            self._skill("bring" if scene.held and place == USER else "go_to", place)
            for place in places
            if place != scene.robot.at
        ]

    def _skill(self, verb: str, argument: str) -> Skill:
        return self._library.skill(verb, argument)
