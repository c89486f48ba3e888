"""The expert that follows a plan's parts in the symbolic kitchen.

Unlike the evaluator's, it keeps to their order and uses only what the prompt shows, so that each of
its choices can be learned.
"""

from collections.abc import Sequence

from saycan_planner.planning.episode import Step
from saycan_planner.planning.plans import NOT_SEEN, Move, Part, Refusal, Use
from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.skills import CANNOT, DONE, Skill, SkillLibrary

_SECOND_BEST = 0.15  # its share, which lets the affordances overrule the first choice
_TRIES = 2  # at one object before it turns to the other


class Teacher:
    def __init__(self, library: SkillLibrary, scene: Scene) -> None:
        self._library, self._scene = library, scene
        self._searched = {scene.here.name} if scene.here and scene.here.is_open else set()
        self._opened: set[str] = set()
        self._parts: Sequence[Part] = ()
        self._begin(0)

    def follow(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        self._begin(0)

    def observe(self, step: Step) -> None:
        self._scene = scene = step.scene
        self._since.append(step)
        self._visited.add(scene.robot.at)
        if scene.here and scene.here.is_open:
            self._searched.add(scene.here.name)
        if step.skill.verb == "open":
            self._opened.add(step.skill.argument)
        part = self._current()
        is_used = isinstance(part, Use) and step.skill == part.skill and step.result.succeeded
        if is_used or (isinstance(part, Move) and part.is_done_by(step)):
            self._begin(self._index + 1)

    def advice(self) -> dict[Skill, float]:
        """The right next steps, with the probability that each should get."""
        if isinstance(refusal := self._parts[-1], Refusal):
            return {self._search() if refusal.cause == NOT_SEEN else CANNOT: 1.0}
        while isinstance(part := self._current(), Use) and self._holds(part.skill):
            self._begin(self._index + 1)
        if isinstance(part, Use):
            return {self._prepare(part.skill): 1.0}
        if not isinstance(part, Move):
            return {DONE: 1.0}
        first, *others = (self._move(name, part) for name in self._choices(part))
        if others and others[0] not in (first, CANNOT):
            return {first: 1 - _SECOND_BEST, others[0]: _SECOND_BEST}
        return {first: 1.0}

    def _begin(self, index: int) -> None:
        self._index, self._load = index, self._scene.held
        self._since: list[Step] = []
        self._visited = {self._scene.robot.at}

    def _current(self) -> Part | None:
        return self._parts[self._index] if self._index < len(self._parts) else None

    def _choices(self, move: Move) -> Sequence[str]:
        names, held = move.names, self._scene.held
        if held and held.name in names:
            return [held.name]
        failures = sum(not s.result.succeeded and s.skill.argument == names[0] for s in self._since)
        has_turned = any(step.skill.argument == names[-1] for step in self._since)
        return names[-1:] if has_turned or failures >= _TRIES else names

    def _move(self, name: str, move: Move) -> Skill:
        scene, origin = self._scene, move.origin
        goal = scene.place(move.to)
        assert goal
        if goal.is_drawer and not goal.is_open:
            return self._prepare(self._library.skill("open", goal.name))
        if scene.held and scene.held.name == name:
            verb = "put_in" if goal.is_drawer else "put_down"
            return self._go(goal.name) or self._library.skill(verb, name)
        if not scene.held and origin and origin not in self._visited:
            return self._library.skill("go_to", origin)
        if not scene.held and scene.robot.at == move.to and scene.sought(name):
            return self._library.skill("find", name)  # the one here needs no moving
        return self._take(name)

    def _take(self, name: str) -> Skill:
        scene = self._scene
        if scene.held:
            return self._free_hand()
        if not (scene.here and scene.pickable_here(name)):
            return self._library.skill("find", name) if scene.sought(name) else CANNOT
        if scene.here.is_drawer and not scene.here.is_open:
            return self._library.skill("open", scene.here.name)
        return self._library.skill("take_out" if scene.here.is_drawer else "pick", name)

    def _holds(self, skill: Skill) -> bool:
        scene, name = self._scene, skill.argument
        is_held, place = bool(scene.held and scene.held.name == name), scene.place(name)
        return {
            "pick": is_held,
            "put_down": not is_held,
            "find": is_held or bool(scene.pickable_here(name)),
            "go_to": scene.robot.at == name and bool(scene.held or not self._load),
            "open": bool(place and place.is_open),
            "close": bool(place and place.is_shut),
        }.get(skill.verb, False)

    def _prepare(self, skill: Skill) -> Skill:
        """The skill if it is possible, and else a step toward making it so."""
        verb = self._library.verbs[skill.verb]
        if skill.verb == "go_to":
            if self._load and not self._scene.held:
                return self._take(self._load.name)
            return self._go(skill.argument) or skill
        if not self._library.unmet(skill, self._scene):
            return skill
        if verb.argument == "object":
            return self._take(skill.argument)
        if verb.argument == "none" or (verb.argument == "drawer" and self._scene.held):
            return self._free_hand()
        return self._go(skill.argument) or self._free_hand()

    def _search(self) -> Skill:
        scene = self._scene
        if scene.here and scene.here.is_open and scene.here.name in self._opened:
            return self._prepare(self._library.skill("close", scene.here.name))
        for place in scene.places:
            if place.is_drawer and place.name not in self._searched:
                opening = self._library.skill("open", place.name)
                return (place.is_open and self._go(place.name)) or self._prepare(opening)
        return CANNOT

    def _free_hand(self) -> Skill:
        scene = self._scene
        if scene.held is None:
            return CANNOT
        if scene.here and scene.here.is_surface:
            return self._library.skill("put_down", scene.held.name)
        surface = next(place for place in scene.places if place.is_surface and place.name != USER)
        return self._library.skill("go_to", surface.name)

    def _go(self, place: str) -> Skill | None:
        if self._scene.robot.at == place:
            return None
        return self._library.skill(
            "bring" if self._scene.held and place == USER else "go_to", place
        )
