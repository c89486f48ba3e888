"""The ways in which a person refers to a kitchen's objects and places."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from saycan_planner.agents.grounded.restatement import WHERE, bare
from saycan_planner.curriculum.kitchens import Kitchen
from saycan_planner.curriculum.lexicon import Group, Language, lexicon
from saycan_planner.planning.plans import ALL, ANOTHER, EVERYTHING, Referent
from saycan_planner.planning.text import article

Option = TypeVar("Option")


class UnsuitedError(Exception):
    """The kitchen lacks what a sentence needs, or its meaning there would be in doubt."""


class Mention(NamedTuple):
    words: str
    things: tuple[Referent, ...]


class Meaning(NamedTuple):
    """Of words that are no name in this kitchen."""

    fits: tuple[str, ...]
    borderline: tuple[str, ...] = ()
    is_place: bool = False


class Speaker:
    """Makes the mentions of one request, no two of which name the same object."""

    def __init__(self, random: Random, kitchen: Kitchen, language: Language | None = None) -> None:
        self.random, self.kitchen, self.language = random, kitchen, language
        self.used: set[str] = set()
        self.meanings: dict[str, Meaning] = {}
        self._glue = lexicon().glue

    def choose(self, options: Sequence[Option]) -> Option:
        if not options:
            raise UnsuitedError
        return self.random.choice(options)

    def place(self, name: str) -> tuple[str, str]:
        """As it is said, and as it is restated."""
        if self.language:
            return self.choose([w for n, w in self.language.places.items() if n == name]), name
        others = next((one[name] for one in lexicon().places.values() if name in one), [])
        head, draw, surfaces = name.split()[-1], self.random.random(), self.kitchen.surfaces
        if head in ("counter", "table", "shelf") and head not in surfaces and draw < 0.14:
            alike = tuple(one for one in surfaces if one.endswith(head))
            self.meanings[head] = Meaning(alike, is_place=True)
            return f"the {head}", head
        words = self.random.choice(others) if others and draw > 0.75 else f"the {name}"
        if others and draw > 0.96:
            self.meanings[bare(words)] = Meaning((name,), is_place=True)
        return words, name

    def elsewhere(self) -> tuple[str, str]:
        """A place that the kitchen lacks."""
        words = self.choose(lexicon().refusals["elsewhere"])
        if any(set(bare(words).split()) & set(one.name.split()) for one in self.kitchen.places):
            raise UnsuitedError
        self.meanings[bare(words)] = Meaning((), is_place=True)
        return words, bare(words)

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
        is_unmistakable = name in self.kitchen.names and self._lookalikes(name) == [name]
        if self.language:
            words = self.language.names[name]
        elif draw < 0.3 and is_unmistakable and (kind.other_names or " " in name):
            heads = [f"the {name.split()[-1]}"] if " " in name else []
            words = self.random.choice([*kind.other_names, *heads])
            if draw < 0.08:  # for when the reader keeps the user's word
                self.meanings[bare(words)] = Meaning((name,), self._kin(name))
        elif draw < 0.7:
            words = f"the {name}"
        else:
            words = f"{article(name) if kind.is_countable else 'some'} {name}"
        return Mention(words, (Referent(name),))

    def absent(self) -> Mention:
        words = lexicon()
        if self.language is None and self.random.random() < 0.2:
            name = self.random.choice(words.refusals["absent"])
            self.meanings[name] = Meaning(())
            return Mention(f"{article(name)} {name}", (Referent(name),))
        name = self.random.choice(list(self.language.names if self.language else words.kinds))
        if self._lookalikes(name):
            raise UnsuitedError
        self.meanings[name] = Meaning((name,), self._kin(name))
        return self.named(name)

    def fitting(self, group: Group, words: str = "") -> Referent:
        """By default in the group's own first words, as for a need that is only hinted at."""
        words = bare(words or group.one[0])
        self.meanings[words] = Meaning(group.fits, group.borderline)
        return Referent(words)

    def described(self, to: str | None) -> Mention:
        """One object, by what it is like."""
        group, draw = self._group(1, to), self.random.random()
        words, name = self.random.choice(group.one), self.choose(self._members(group, to))
        mention = Mention(words, (self.fitting(group, words),))
        if draw < 0.25 and len(self._members(group, to)) > 1:
            self.used.add(name)
            thing = replace(mention.things[0], spared=(name,))
            return Mention(self._say("but_not", one=words, name=name), (thing,))
        return self._located(mention, name, to) if draw > 0.8 else mention

    def located(self, to: str | None) -> Mention:
        name = self.choose(self.free(to))
        return self._located(self.named(name), name, to)

    def another(self) -> Mention:
        name = self.choose([n for n in self.free(None) if lexicon().kinds[n].is_countable])
        self.used.add(name)
        return Mention(self._say("another", name=name), (Referent(name, ANOTHER),))

    def several(self, to: str | None) -> Mention:
        ways = {self._listed: 3, self._some: 5, self._everything: 2, self._twins: 12, self._all: 4}
        return self.random.choices(list(ways), list(ways.values()))[0](to)

    def _located(self, mention: Mention, name: str, to: str | None) -> Mention:
        """With its place, by name or by what else is there."""
        kitchen = self.kitchen
        place = self.choose(
            [p for p in kitchen.whereabouts(name) if p in set(kitchen.surfaces) - {to}]
        )
        marks = [n for n in self.free(None) if kitchen.whereabouts(n) == [place] and n != name]
        if marks and self.random.random() < 0.45:
            self.used.add(mark := self.random.choice(marks))
            words, origin = self._say("beside", one=mention.words, name=mark), WHERE.format(mark)
        else:
            said, origin = self.place(place)
            words = self._say("located", one=mention.words, place=said)
        return Mention(words, (replace(mention.things[0], origin=origin),))

    def _listed(self, to: str | None) -> Mention:
        *rest, last = [
            self.described(to)
            if self.random.random() < 0.2
            else self.named(self.choose(self.free(to)))
            for _ in range(self.choose((2, 2, 3)))
        ]
        words = f"{', '.join(one.words for one in rest)} and {last.words}"
        return Mention(words, tuple(one.things[0] for one in (*rest, last)))

    def _twins(self, to: str | None) -> Mention:
        name = self.choose([n for n in self.free(to) if len(self.kitchen.whereabouts(n)) > 1])
        stock = len(self.kitchen.whereabouts(name))
        self.used.add(name)
        if self.random.random() < 0.45:
            both = stock == 2 and self.random.random() < 0.4
            words = f"both {_plural(name)}" if both else self._say("all", many=_plural(name))
            return Mention(words, (Referent(name, ALL),))
        count = self.random.randint(2, min(stock + (self.random.random() < 0.2), 4))
        words = f"{self.choose(self._glue['counts'][count])} {_plural(name)}"
        return Mention(words, (Referent(name, str(count)),))

    def _some(self, to: str | None) -> Mention:
        count = self.choose((2, 2, 3))
        group = self._group(count, to, in_plural=True)
        many, amount = self.choose(group.many), self.choose(self._glue["counts"][count])
        thing = replace(self.fitting(group, many), amount=str(count))
        return Mention(self._say("some", count=amount, many=many), (thing,))

    def _all(self, to: str | None) -> Mention:
        group = self._group(2, to, in_plural=True)
        many, members = self.choose(group.many), self._members(group, to)
        thing = replace(self.fitting(group, many), amount=ALL)
        mention = Mention(self._say("all", many=many), (thing,))
        place = self.kitchen.whereabouts(self.choose(members))[0]
        if self.random.random() < 0.3 and place in self.kitchen.surfaces and place != to:
            said, origin = self.place(place)
            words = f"{mention.words} {self.choose(('on', 'from', 'left on'))} {said}"
            mention = Mention(words, (replace(thing, origin=origin),))
        return self._with_exception(mention, members)

    def _everything(self, to: str | None) -> Mention:
        place = self.choose([name for name in self.kitchen.surfaces if name != to])
        said, origin = self.place(place)
        mention = Mention(
            self._say("everything", place=said), (Referent(EVERYTHING, origin=origin),)
        )
        there = [name for name in self.free(to) if place in self.kitchen.whereabouts(name)]
        return self._with_exception(mention, there)

    def _with_exception(self, mention: Mention, names: list[str]) -> Mention:
        if len(names) < 2 or self.random.random() > 0.45:
            return mention
        spared = tuple(self.random.sample(names, 2 if self.random.random() < 0.15 else 1))
        self.used |= set(spared)
        words = self._say("except", all=mention.words, name=" and the ".join(spared))
        return Mention(words, (replace(mention.things[0], spared=spared),))

    def _lookalikes(self, name: str) -> list[str]:
        return [n for n in self._kin(name) if n in self.used or n in self.kitchen.names]

    def _kin(self, name: str) -> tuple[str, ...]:
        kinds = lexicon().kinds
        return tuple(other for other, kind in kinds.items() if kinds[name].could_pass_for(kind))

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
