"""From what the user wants to which objects go where. In doubt, nothing goes in a bin."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from saycan_planner.agents.grounded.referents import FITS, WILL_DO, Match, Referents, UnmetError
from saycan_planner.agents.grounded.restatement import (
    ALL,
    ANOTHER,
    Apply,
    Carry,
    Decline,
    Intent,
    Referent,
)
from saycan_planner.planning.plans import (
    IN_DOUBT,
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

_CLOSE_SECOND = 1.5  # how far behind the best an alternative may be, in log-odds


def ground(
    intents: Sequence[Intent], scene: Scene, library: SkillLibrary, match: Match
) -> list[Part]:
    """Every part in order, or else a single refusal, so that half a job is never begun."""
    for intent in intents:
        if isinstance(intent, Decline):
            return [Refusal(intent.activity, NO_SKILL if intent.activity else NO_SENSE)]
    grounder, parts = _Grounder(scene, library, match), list[Part]()
    try:
        for index, intent in enumerate(intents):
            if isinstance(intent, Carry):
                parts += grounder.carry(intent)
            elif isinstance(intent, Apply):
                parts += grounder.apply(intent, is_prelude=index == 0 and len(intents) > 1)
    except UnmetError as error:
        return [Refusal(*error.args)]
    return _without_rivals(parts)


class _Grounder:
    def __init__(self, scene: Scene, library: SkillLibrary, match: Match) -> None:
        self._scene, self._library, self._referents = scene, library, Referents(scene, match)
        # Each object as it will be once the parts so far are done.
        self._stock = {item.id: item for item in scene.objects if scene.is_to_be_had(item)}
        self._delivered: set[str] = set()
        self._handled: set[str] = set()  # by a skill, as in "rinse a cup and bring it"
        self._drawers = {place.name for place in scene.places if place.is_drawer}
        self._bins = {place.name for place in scene.places if place.is_bin}

    def carry(self, intent: Carry) -> list[Part]:
        goals, parts = self._referents.places(intent.to), list[Part]()
        chosen, spare = self._choose(intent.thing, goals)
        goal = next((one for one in goals if any(item.at != one for item in chosen)), goals[0])
        for item in (one for one in chosen if one.at != goal):
            held = next((one for one in self._stock.values() if one.at == GRIPPER), item)
            if held.name == item.name and held != item:  # or the scorer would take it for this one
                parts += self._set_aside(held)
            origin = self._origin(item)
            if spare and spare.at != goal and self._origin(spare) == origin:
                parts.append(Move((item.name, spare.name), goal, origin))
            else:
                parts.append(Move((item.name,), goal, origin))
            self._put(item, goal)
            self._delivered.add(item.id)
        # What is said to be there already is at least looked at.
        return parts or [self._use("find", chosen[0].name)]

    def apply(self, intent: Apply, is_prelude: bool) -> list[Part]:
        verb, parts = self._library.verbs[intent.verb], list[Part]()
        if verb.argument != "object":
            return [self._use(intent.verb, name) for name in self._sites(intent)]
        for item in self._choose(intent.argument, [])[0]:
            if verb.effect == "object_placed" and is_prelude and self._scene.robot.at in self._bins:
                return self._set_aside(item)  # "drop that, and…" only asks for a free hand
            if origin := self._origin(item):
                parts.append(self._use("go_to", origin))
            parts.append(self._use(intent.verb, item.name))
            self._handled.add(item.id)
            if verb.effect in ("object_held", "object_placed"):
                self._put(item, GRIPPER if verb.effect == "object_held" else UNKNOWN)
        return parts

    def _sites(self, intent: Apply) -> list[str]:
        scene, verb = self._scene, self._library.verbs[intent.verb]
        options = verb.arguments(scene)
        if intent.argument.words or not options:
            options = self._referents.places(intent.argument.words or USER, options)
        if intent.argument.amount == ALL:
            return options
        needless = {
            "at_place": [scene.robot.at or ""],
            "drawer_open": [place.name for place in scene.places if place.is_open],
            "drawer_shut": [place.name for place in scene.places if place.is_shut],
        }.get(verb.effect, [])
        return [min(options, key=lambda name: (name in needless, name != scene.robot.at))]

    def _use(self, verb: str, argument: str) -> Use:
        if verb not in self._library.verbs:
            raise UnmetError(verb.replace("_", " "), NO_SKILL)
        return Use(self._library.skill(verb, argument))

    def _set_aside(self, item: SceneObject) -> list[Part]:
        surfaces = [place.name for place in self._scene.places if place.is_surface]
        place = min(surfaces, key=lambda name: name == USER, default=USER)
        self._put(item, place)
        return [Move((item.name,), place)]

    def _choose(
        self, thing: Referent, goals: Sequence[str]
    ) -> tuple[list[SceneObject], SceneObject | None]:
        """The objects that are meant, and if that is one, any other that would do as well."""
        is_binned = not self._bins.isdisjoint(goals)
        count = int(thing.amount) if thing.amount.isdigit() else 1
        pool = self._without_spared(thing, self._pool(thing, goals, is_binned), is_binned)
        odds = self._referents.objects(
            thing.words, pool, FITS if thing.is_all or is_binned else WILL_DO
        )
        items = self._ranked([item for item in pool if item.name in odds], odds, goals)
        if len(items) < count:
            is_short = bool(items) or thing.amount == ANOTHER
            raise UnmetError(f"more {thing.words}" if is_short else thing.words, NOT_SEEN)
        if thing.is_all and is_binned and thing.origin and len({item.at for item in items}) > 1:
            raise UnmetError(thing.origin, IN_DOUBT)
        if thing.is_all or count > 1 or is_binned:
            return items if thing.is_all else items[:count], None
        least = max(FITS, odds[items[0].name] - _CLOSE_SECOND)
        spares = (o for o in items if o.name != items[0].name and odds[o.name] > least)
        return items[:1], next(spares, None)

    def _pool(self, thing: Referent, goals: Sequence[str], is_binned: bool) -> list[SceneObject]:
        name = self._referents.name(thing.words)
        stays = self._delivered if thing.is_all or (is_binned and not name) else set()
        pool = [
            item
            for item in self._stock.values()
            if item.id not in stays
            if [item.at] != goals or not (thing.amount == ANOTHER or item.id in self._delivered)
        ]
        if not thing.origin:
            return pool
        origins = self._referents.places(thing.origin)
        began_there = {item.id for item in self._scene.objects if item.at in origins}
        there = [item for item in pool if item.at in origins or item.id in began_there]
        # People misremember where a thing is. But a drawer may hide it.
        is_misplaced = name and not thing.amount and name not in {item.name for item in there}
        return (
            pool if is_misplaced and not is_binned and self._drawers.isdisjoint(origins) else there
        )

    def _without_spared(
        self, thing: Referent, pool: list[SceneObject], is_binned: bool
    ) -> list[SceneObject]:
        for words in thing.spared:
            spared = self._referents.objects(words, pool, WILL_DO)
            if is_binned and not (spared or self._referents.name(words)):
                raise UnmetError(words, IN_DOUBT)
            pool = [item for item in pool if item.name not in spared]
        return pool

    def _ranked(
        self, items: Sequence[SceneObject], odds: dict[str, float], goals: Sequence[str]
    ) -> list[SceneObject]:
        """The likeliest first, with one of each name before any twin."""
        at_hand = (GRIPPER, USER) if self._bins & set(goals) else (GRIPPER,)  # "bin my can"

        def priority(item: SceneObject) -> tuple[bool, ...]:
            is_it = item.at == GRIPPER or item.id in self._handled
            return [item.at] == goals, item.id in self._delivered, not is_it, item.at not in at_hand

        awkward = (USER, UNKNOWN, *self._drawers)
        keys, seen = {}, Counter[str]()
        for item in sorted(items, key=lambda one: (priority(one), one.at in awkward)):
            keys[item] = (priority(item), seen[item.name], -odds[item.name])
            seen[item.name] += 1
        return sorted(keys, key=keys.__getitem__)

    def _origin(self, item: SceneObject) -> str:
        places = {twin.at for twin in self._stock.values() if twin.name == item.name}
        return item.at if len(places) > 1 and self._scene.place(item.at) else ""

    def _put(self, item: SceneObject, at: str) -> None:
        self._stock[item.id] = replace(item, at=at)
        if at in self._bins:
            del self._stock[item.id]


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
