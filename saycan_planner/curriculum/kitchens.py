"""Random kitchens, stocked so that many different requests make sense in each."""

from dataclasses import dataclass
from random import Random

from saycan_planner.curriculum.lexicon import Group, Language, lexicon
from saycan_planner.planning.scene import USER, Place
from saycan_planner.sim.sabotage import Saboteur
from saycan_planner.sim.start import RobotStart, Start
from saycan_planner.sim.symbolic import SymbolicKitchen
from saycan_planner.worlds.kitchen.library import SkillLibrary

_USUAL_SURFACES = ("table", "close counter", "far counter")
_SHELVES = (("drink", 3), ("soda", 3), ("caffeine", 2), ("snack", 3), ("chips", 3), ("fruit", 3))


@dataclass(frozen=True)
class Kitchen:
    places: tuple[Place, ...]
    stock: tuple[tuple[str, str], ...]  # each object's name and place
    knows_drawers: bool  # the robot has looked into them before
    also_called: dict[str, tuple[str, ...]]
    needs: tuple[tuple[Group, str], ...]  # each with a hint. Most can be met here
    language: Language | None  # that its user speaks beside English

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self.stock))

    @property
    def surfaces(self) -> list[str]:
        return [place.name for place in self.places if place.is_surface and place.name != USER]

    @property
    def drawers(self) -> list[str]:
        return [place.name for place in self.places if place.is_drawer]

    @property
    def bin(self) -> str:
        return next(place.name for place in self.places if place.is_bin)

    def whereabouts(self, name: str) -> list[str]:
        return [place for other, place in self.stock if other == name]

    def entered(
        self,
        library: SkillLibrary,
        robot: RobotStart,
        saboteur: Saboteur | None = None,
        opened: list[str] | None = None,
    ) -> SymbolicKitchen:
        objects = {p.name: [name for name, at in self.stock if at == p.name] for p in self.places}
        start = Start.model_validate({"robot": robot, "objects": objects, "open": opened})
        return SymbolicKitchen(
            library, self.places, start, saboteur, self.also_called, self.knows_drawers
        )


def random_kitchen(random: Random) -> Kitchen:
    words = lexicon()
    language = random.choice(words.languages) if random.random() < 0.1 else None
    places = _places(random, is_usual=bool(language) or random.random() < 0.35)
    needs = [_need(random) for _ in range(5)]
    names = random.sample(list(language.names), 5) if language else []
    if random.random() < 0.35:  # many of a sort, which differ only in their details
        for gist, count in random.sample(_SHELVES, 3):
            names += random.sample(next(g.fits for g in words.groups if g.gist == gist), count)
    for group, hint in needs:
        if random.random() < 0.85:
            names += random.sample(group.fits, min(len(group.fits), random.choice((1, 1, 2, 3))))
        # What a hint mentions is seldom what it asks for.
        names += [name for name in words.kinds if f" {name}" in hint and name not in group.fits][:1]
    for name in random.sample(names, min(2, len(names))):
        category = words.kinds[name].category
        names.append(
            random.choice([k.name for k in words.kinds.values() if k.category == category])
        )
    names = list(dict.fromkeys(names + random.sample(list(words.kinds), 3)))[:18]

    surfaces = [place.name for place in places if place.is_surface and place.name != USER]
    drawers = [place.name for place in places if place.is_drawer]
    shown = [(name, random.choice(surfaces)) for name in names]
    hidden = [(shown.pop()[0], d) for d in drawers for _ in range(random.choice((0, 1, 1, 2)))]
    for name, place in random.sample(shown, min(len(shown), random.choice((0, 0, 1, 1, 2)))):
        shown += [
            (name, random.choice((place, *surfaces))) for _ in range(random.choice((1, 1, 2)))
        ]
    if shown and random.random() < 0.2:
        shown[0] = (shown[0][0], USER)
    aliased = words.kinds[random.choice(names)]
    aliases = tuple(other.partition(" ")[2].lower() for other in aliased.other_names[:1])
    return Kitchen(
        places=places,
        stock=tuple(shown + hidden),
        knows_drawers=random.random() < 0.35,
        also_called={aliased.name: aliases} if all(aliases) and random.random() < 0.2 else {},
        needs=tuple(needs),
        language=language,
    )


def _need(random: Random) -> tuple[Group, str]:
    words = lexicon()
    groups = words.food_groups if random.random() < 0.6 else words.household_groups
    # Squared, since the everyday needs are those with the most hints.
    (group,) = random.choices(groups, [len(group.hints) ** 2 for group in groups])
    return group, random.choice(group.hints)


def _places(random: Random, is_usual: bool) -> tuple[Place, ...]:
    surfaces, bins, drawers = (list(lexicon().places[k]) for k in ("surfaces", "bins", "drawers"))
    if is_usual:
        surfaces, bins, drawers = list(_USUAL_SURFACES), bins[:1], drawers[:1]
    else:
        surfaces, bins = random.sample(surfaces, random.randint(2, 5)), [random.choice(bins)]
        drawers = random.choice((drawers[:1], random.sample(drawers[1:], random.randint(0, 2))))
    others = [
        Place(bins[0], is_bin=True),
        Place(USER),
        *(Place(d, is_drawer=True) for d in drawers),
    ]
    if not is_usual:
        random.shuffle(others)
    return (*map(Place, surfaces), *others)
