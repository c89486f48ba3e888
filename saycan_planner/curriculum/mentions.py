"""The ways in which a person refers to a kitchen's objects and places."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from saycan_planner.curriculum.kitchens import Kitchen
from saycan_planner.curriculum.lexicon import Group, Language, lexicon
from saycan_planner.curriculum.task import EVERY, Target
from saycan_planner.planning.text import article

Option = TypeVar("Option")
_MOST_OBJECTS = 4  # in one mention


class UnsuitedError(Exception):
    """The kitchen lacks what a sentence needs, or its meaning there would be in doubt."""


class Mention(NamedTuple):
    words: str
    targets: tuple[Target, ...]


class Speaker:
    """Makes the mentions of one request, no two of which share an object."""

    def __init__(self, random: Random, kitchen: Kitchen, language: Language | None = None) -> None:
        self.random, self.kitchen, self.language = random, kitchen, language
        self.used: set[str] = set()
        self._glue = lexicon().glue

    def choose(self, options: Sequence[Option]) -> Option:
        if not options:
            raise UnsuitedError
        return self.random.choice(options)

    def place(self, name: str) -> str:
        if self.language:
            return self.choose([words for n, words in self.language.places.items() if n == name])
        others = next((one[name] for one in lexicon().places.values() if name in one), [])
        head, draw = name.split()[-1], self.random.random()
        if head in ("counter", "table", "shelf") and draw < 0.12:
            return f"the {name if head in self.kitchen.surfaces else head}"
        return self.random.choice(others) if others and draw > 0.75 else f"the {name}"

    def free(self, to: str | None) -> list[str]:
        """The names that no mention has taken, of objects that are not already there."""
        return [
            name
            for name in self.kitchen.names
            if name not in self.used and set(self.kitchen.whereabouts(name)) != {to}
            if self.language is None or name in self.language.names
        ]

    def named(self, name: str) -> Mention:
        self.used.add(name)
        kind, draw = lexicon().kinds[name], self.random.random()
        alike = [
            n for n in self.kitchen.names if n != name and kind.could_pass_for(lexicon().kinds[n])
        ]
        if self.language:
            words = self.language.names[name]
        elif draw < 0.22 and kind.other_names and name in self.kitchen.names and not alike:
            words = self.random.choice(kind.other_names)
        elif draw < 0.3 and " " in name and name in self.kitchen.names and not alike:
            words = f"the {name.split()[-1]}"
        elif draw < 0.7:
            words = f"the {name}"
        else:
            words = f"{article(name) if kind.is_countable else 'some'} {name}"
        return Mention(words, (Target((name,)),))

    def absent(self) -> Mention:
        words = lexicon()
        if self.language is None and self.random.random() < 0.2:
            name = self.random.choice(words.refusals["absent"])
            return Mention(f"{article(name)} {name}", (Target((name,)),))
        name = self.random.choice(list(self.language.names if self.language else words.kinds))
        if any(
            words.kinds[name].could_pass_for(lexicon().kinds[n])
            for n in (*self.kitchen.names, *self.used)
        ):
            raise UnsuitedError
        return self.named(name)

    def fitting(self, group: Group, to: str | None) -> Target:
        """Up to two objects that would do, or none if nothing here comes close."""
        fits = [name for name in self.free(to) if name in group.fits]
        if not fits and {*self.kitchen.names, *self.used} & {*group.fits, *group.borderline}:
            raise UnsuitedError
        self.random.shuffle(fits)
        fits.sort(key=lambda name: self.kitchen.whereabouts(name)[0] in self.kitchen.drawers)
        self.used |= set(fits[:2])
        return Target(tuple(fits[:2]), group.gist)

    def described(self, to: str | None) -> Mention:
        """One object, by what it is like."""
        group, draw = self._group(1, to), self.random.random()
        words, name = self.random.choice(group.one), self.choose(self._members(group, to))
        if draw < 0.2 and len(self._members(group, to)) > 1:
            self.used.add(name)
            words = self._say("but_not", one=words, name=name)
        elif draw < 0.35 and (place := self.kitchen.whereabouts(name)[0]) in self.kitchen.surfaces:
            self.used.add(name)
            target = Target((name,), group.gist, origin=place)
            return Mention(f"{words} from {self._spot(place)}", (target,))
        return Mention(words, (self.fitting(group, to),))

    def several(self, to: str | None) -> Mention:
        # Weighted toward those that a kitchen seldom suits.
        ways = {self._listed: 1, self._some: 2, self._everything: 2, self._twins: 4, self._all: 9}
        return self.random.choices(list(ways), list(ways.values()))[0](to)

    def contents(self, place: str) -> tuple[Target, ...]:
        names = sorted(n for n in self.kitchen.names if place in self.kitchen.whereabouts(n))
        self._take(names)
        gist = "contents" if place in self.kitchen.drawers else ""
        return tuple(
            Target((name,), gist, self.kitchen.whereabouts(name).count(place), place)
            for name in names
        )

    def _spot(self, place: str) -> str:
        """The place by its name, or by an object that is there."""
        marks = [name for name in self.free(None) if self.kitchen.whereabouts(name) == [place]]
        if not marks or self.random.random() < 0.6:
            return self.place(place)
        self.used.add(mark := self.random.choice(marks))
        return self._say("beside", name=mark)

    def _listed(self, to: str | None) -> Mention:
        *rest, last = [
            self.named(self.choose(self.free(to))) for _ in range(self.choose((2, 2, 3)))
        ]
        words = f"{', '.join(one.words for one in rest)} and {last.words}"
        return Mention(words, tuple(one.targets[0] for one in (*rest, last)))

    def _twins(self, to: str | None) -> Mention:
        name = self.choose([n for n in self.free(to) if len(self.kitchen.whereabouts(n)) > 1])
        places = self.kitchen.whereabouts(name)
        if to in places:
            raise UnsuitedError
        self.used.add(name)
        if self.random.random() < 0.45:
            both = len(places) == 2 and self.random.random() < 0.4
            words = f"both {_plural(name)}" if both else self._say("all", many=_plural(name))
            return Mention(words, (Target((name,), count=EVERY),))
        count = self.random.randint(2, min(len(places), 3))
        words = f"{self.choose(self._glue['counts'][count])} {_plural(name)}"
        return Mention(words, (Target((name,), count=count),))

    def _some(self, to: str | None) -> Mention:
        count = self.choose((2, 2, 3))
        group = self._group(count, to, in_plural=True)
        names = self.random.sample(self._members(group, to), count)
        self.used |= set(names)
        amount = self.choose(self._glue["counts"][count]) + self.choose(("", " different"))
        words = f"{amount} {self.choose(group.many)}"
        return Mention(words, tuple(Target((name,), group.gist) for name in names))

    def _all(self, to: str | None) -> Mention:
        group = self._group(2, to, in_plural=True)
        words = self._say("all", many=self.choose(group.many))
        if self.random.random() < 0.25:
            place = self.kitchen.whereabouts(self.choose(self._members(group, to)))[0]
            stock = [name for name, at in self.kitchen.stock if at == place]
            words = f"{words} on {self.place(place)}"
        else:
            place, stock = "", [*self.kitchen.names, *sorted(self.used)]
        order = [one.name for one in self.kitchen.places]
        names = sorted({name for name in stock if name in group.fits})
        wheres = {name: [place] if place else self.kitchen.whereabouts(name) for name in names}
        is_in_doubt = any(name in group.borderline for name in stock) or any(
            at not in self.kitchen.surfaces for places in wheres.values() for at in places
        )
        if is_in_doubt or place == to:
            raise UnsuitedError
        self._take(names)
        targets = [
            Target((name,), group.gist, stock.count(name), place)
            if place
            else Target((name,), group.gist, EVERY if len(wheres[name]) > 1 else 1)
            for name in sorted(names, key=lambda name: min(map(order.index, wheres[name])))
            if set(wheres[name]) != {to}
        ]
        return self._with_exception(words, targets)

    def _everything(self, to: str | None) -> Mention:
        place = self.choose([name for name in self.kitchen.surfaces if name != to])
        words = self._say("everything", place=f"on {self.place(place)}")
        return self._with_exception(words, list(self.contents(place)))

    def _with_exception(self, words: str, targets: list[Target]) -> Mention:
        if len(targets) > 1 and self.random.random() < 0.45:
            spared = targets.pop(self.random.randrange(len(targets)))
            words = self._say("except", all=words, name=spared.names[0])
        return Mention(words, tuple(targets))

    def _take(self, names: list[str]) -> None:
        if not 0 < len(names) <= _MOST_OBJECTS + 1 or self.used & set(names):
            raise UnsuitedError
        self.used |= set(names)

    def _members(self, group: Group, to: str | None) -> list[str]:
        return [name for name in self.free(to) if name in group.fits]

    def _group(self, at_least: int, to: str | None, in_plural: bool = False) -> Group:
        free = set(self.free(to))
        return self.choose(
            [
                group
                for group in lexicon().groups
                if len(free.intersection(group.fits)) >= at_least and (group.many or not in_plural)
            ]
        )

    def _say(self, key: str, **slots: str) -> str:
        return str(self.random.choice(self._glue[key])).format(**slots)


def _plural(name: str) -> str:
    if not lexicon().kinds[name].is_countable:
        return name if name.endswith("s") else f"packs of {name}"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh", "ato")) else "s")
