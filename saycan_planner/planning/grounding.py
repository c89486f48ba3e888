"""From what the user wants to which objects go where.

Whatever takes knowledge is asked of a `Match`. What is left is counting and looking things up.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from saycan_planner.planning.parts import (
    NO_PLACE,
    NO_SENSE,
    NO_SKILL,
    NOT_SEEN,
    Move,
    Part,
    Refusal,
    Use,
)
from saycan_planner.planning.scene import GRIPPER, UNKNOWN, USER, Scene, SceneObject
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.wishes import (
    ALL,
    ANOTHER,
    EVERYTHING,
    WHERE,
    Apply,
    Carry,
    Decline,
    Thing,
    Wish,
    bare,
)

# For each label, the log-odds that these words describe it.
Match = Callable[[str, Sequence[str]], Sequence[float]]

_FITS = 0.0
_WILL_DO = -1.0  # when only the best is wanted
_CLOSE_SECOND = 1.5  # how far behind the best an alternative may be


def ground(wishes: Sequence[Wish], scene: Scene, library: SkillLibrary, match: Match) -> list[Part]:
    """Every part in order, or else a single refusal, so that half a job is never begun."""
    for wish in wishes:
        if isinstance(wish, Decline):
            return [Refusal(wish.activity, NO_SKILL if wish.activity else NO_SENSE)]
    grounder, parts = _Grounder(scene, library, match), list[Part]()
    try:
        for wish in wishes:
            if isinstance(wish, Carry):
                parts += grounder.carry(wish)
            elif isinstance(wish, Apply):
                parts += grounder.apply(wish)
    except _LackError as lack:
        return [Refusal(*lack.args)]
    return _without_rivals(parts)


class _LackError(Exception):
    """With a refusal's subject and cause."""


class _Grounder:
    def __init__(self, scene: Scene, library: SkillLibrary, match: Match) -> None:
        self._scene, self._library, self._match = scene, library, match
        # Each object as it will be once the parts so far are done.
        self._stock = {item.id: item for item in scene.objects if scene.is_to_be_had(item)}
        self._moved: set[str] = set()
        self._drawers = {place.name for place in scene.places if place.is_drawer}
        self._bins = {place.name for place in scene.places if place.is_bin}

    def carry(self, wish: Carry) -> list[Part]:
        goals, parts = self._places(wish.to), list[Part]()
        chosen, spare = self._choose(wish.thing, goals)
        for item in chosen:
            goal = next((name for name in goals if name != item.at), None)
            if goal is None:
                continue
            origin = self._origin(item)
            if spare and spare.at != goal and self._origin(spare) == origin:
                parts.append(Move((item.name, spare.name), goal, origin))
            else:
                parts.append(Move((item.name,), goal, origin))
            self._put(item, goal)
        # What is said to be there already is at least looked at.
        return parts or self._uses("find", chosen[0].name)

    def apply(self, wish: Apply) -> list[Part]:
        verb, parts = self._library.verbs[wish.verb], list[Part]()
        if verb.argument != "object":
            options = verb.arguments(self._scene)
            if wish.argument.words or not options:
                options = self._places(wish.argument.words or USER, options)
            return self._uses(wish.verb, min(options, key=lambda n: n == self._scene.robot.at))
        for item in self._choose(wish.argument, [])[0]:
            if origin := self._origin(item):
                parts += self._uses("go_to", origin)
            parts += self._uses(wish.verb, item.name)
            if verb.effect in ("object_held", "object_placed"):
                self._put(item, GRIPPER if verb.effect == "object_held" else UNKNOWN)
        return parts

    def _uses(self, verb: str, argument: str) -> list[Part]:
        if verb not in self._library.verbs:
            raise _LackError(verb.replace("_", " "), NO_SKILL)
        return [Use(self._library.skill(verb, argument))]

    def _choose(
        self, thing: Thing, goals: Sequence[str]
    ) -> tuple[list[SceneObject], SceneObject | None]:
        """The objects that are meant, and if that is one, any other that would do as well."""
        is_all = thing.amount == ALL or thing.words == EVERYTHING
        count = int(thing.amount) if thing.amount.isdigit() else 1
        pool = [
            item
            for item in self._pool(thing, goals)
            if [item.at] != goals or not (thing.amount == ANOTHER or item.id in self._moved)
        ]
        odds = self._odds(thing.words, pool, _FITS if is_all else _WILL_DO)
        items = self._ranked([item for item in pool if item.name in odds], odds, goals)
        if len(items) < count:
            is_short = bool(items) or thing.amount == ANOTHER
            raise _LackError(f"more {thing.words}" if is_short else thing.words, NOT_SEEN)
        if is_all or count > 1:
            return items if is_all else items[:count], None
        least = max(_FITS, odds[items[0].name] - _CLOSE_SECOND)
        spares = (o for o in items if o.name != items[0].name and odds[o.name] > least)
        return items[:1], next(spares, None)

    def _pool(self, thing: Thing, goals: Sequence[str]) -> list[SceneObject]:
        pool = list(self._stock.values())
        if thing.origin:
            origins = self._places(thing.origin)
            there = [item for item in pool if item.at in origins]
            # People misremember where a thing is. But a drawer may hide it, and a bin is for good.
            is_safe = self._drawers.isdisjoint(origins) and self._bins.isdisjoint(goals)
            is_elsewhere = _name(thing.words) in {o.name for o in pool} - {o.name for o in there}
            pool = pool if is_safe and is_elsewhere and not thing.amount else there
        spared = {name for words in thing.spared for name in self._odds(words, pool, _WILL_DO)}
        return [item for item in pool if item.name not in spared]

    def _ranked(
        self, items: Sequence[SceneObject], odds: dict[str, float], goals: Sequence[str]
    ) -> list[SceneObject]:
        """The likeliest first, with one of each name before any twin."""
        awkward = {UNKNOWN: 1, USER: -1 if self._bins & set(goals) else 1}  # "bin my can"
        awkward |= {GRIPPER: -2} | dict.fromkeys(self._drawers, 1)
        keys, seen = {}, Counter[str]()
        for item in sorted(items, key=lambda o: ([o.at] == goals, awkward.get(o.at, 0))):
            keys[item] = ([item.at] == goals, item.at != GRIPPER, seen[item.name], -odds[item.name])
            seen[item.name] += 1
        return sorted(keys, key=keys.__getitem__)

    def _odds(self, words: str, items: Sequence[SceneObject], least: float) -> dict[str, float]:
        """Of the names that the words describe."""
        labels = {item.name: item.label for item in items}
        if words == EVERYTHING:
            return dict.fromkeys(labels, math.inf)
        if any(item.name == _name(words) for item in self._scene.objects):
            return {_name(words): math.inf}
        odds = self._match(words, list(labels.values())) if labels else []
        return {name: one for name, one in zip(labels, odds, strict=True) if one > least}

    def _places(self, words: str, among: Sequence[str] | None = None) -> list[str]:
        """Those that the words may mean, the likeliest first."""
        names = [place.name for place in self._scene.places] if among is None else among
        if _name(words) in names:
            return [_name(words)]
        if landmark := re.fullmatch(WHERE.format("(.+)"), words):
            # As things stood at the start, or a swap would be undone.
            scene = self._scene
            items = [o for o in scene.objects if o.at in names and scene.is_to_be_had(o)]
            odds = self._odds(landmark[1], items, _WILL_DO)
            best = max(odds, key=odds.__getitem__, default=None)
            if places := list(dict.fromkeys(item.at for item in items if item.name == best)):
                return places
            raise _LackError(landmark[1], NOT_SEEN)
        odds = dict(zip(names, self._match(words, names) if names else [], strict=True))
        if places := sorted((n for n in names if odds[n] > _FITS), key=lambda n: -odds[n]):
            return places
        raise _LackError(words, NO_PLACE)

    def _origin(self, item: SceneObject) -> str:
        places = {twin.at for twin in self._stock.values() if twin.name == item.name}
        return item.at if len(places) > 1 and self._scene.place(item.at) else ""

    def _put(self, item: SceneObject, at: str) -> None:
        self._moved.add(item.id)
        self._stock[item.id] = replace(item, at=at)
        if not self._scene.is_to_be_had(self._stock[item.id]):
            del self._stock[item.id]


def _name(words: str) -> str:
    return bare(words.lower())


def _without_rivals(parts: Sequence[Part]) -> list[Part]:
    """An alternative is dropped if another part may need that object."""
    uses = Counter(name for part in parts if isinstance(part, Move) for name in part.names)
    uses.update(part.skill.argument for part in parts if isinstance(part, Use))
    return [
        replace(part, names=part.names[:1])
        if isinstance(part, Move) and max(uses[name] for name in part.names) > 1
        else part
        for part in parts
    ]
