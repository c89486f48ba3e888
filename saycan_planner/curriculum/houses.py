"""Random houses: rules that no prompt tells, and requests whose right plans follow from them."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any, NamedTuple

from saycan_planner.curriculum.lexicon import lexicon, read_words
from saycan_planner.planning.scene import Place

Fact = tuple[str, ...]  # a job, and the sorts or the state that it is about


class Sort(NamedTuple):
    names: list[str]
    things: list[str]


@dataclass(frozen=True)
class Errand:
    """A request, with how the reader may restate it and how it should be."""

    instruction: str
    job: str  # as the reviser should name it
    fact: Fact  # that it takes to get it right
    things: list[str]
    draft: str
    plan: str
    unseen: tuple[str, ...] = ()


@cache
def house_words() -> dict[str, Any]:
    return dict(read_words("houses"))


def _sort(entry: dict[str, Any]) -> Sort:
    kinds = [kind.name for kind in lexicon().kinds.values() if kind.category in entry["classes"]]
    kept = [name for name in kinds if name not in house_words()["left_out"]]
    return Sort(entry["names"], [f"{name} {entry.get('container', '')}".strip() for name in kept])


class House:
    def __init__(self, random: Random) -> None:
        self._random, words = random, house_words()
        entries = random.sample(words["sorts"], random.randint(2, 3))
        entries += random.sample(words["drinks"], random.random() < 0.5)
        self.sorts = {entry["names"][0]: _sort(entry) for entry in entries}
        self.all_bins = random.sample(words["bins"], random.choice((1, 2, 3, 3, 4)))
        self.all_drawers = random.sample(words["drawers"], random.choice((1, 2, 3, 3, 4)))
        self.bins = {sort: random.choice(self.all_bins) for sort in self.sorts}
        self.drawers = {sort: random.choice(self.all_drawers) for sort in self.sorts}
        wording, count = (
            random.choice(words["skills"]).replace("the {name}", "X"),
            random.randint(2, 4),
        )
        states, codes = (random.sample(list(words[key]), count) for key in ("states", "codes"))
        self.skills = {s: wording.format(code=code) for s, code in zip(states, codes, strict=True)}
        self.before_the_bin = {
            s: random.choice(states) for s in self.sorts if random.random() < 0.35
        }
        self.order = random.sample(list(self.sorts), len(self.sorts))

    @property
    def places(self) -> list[Place]:
        drawers = [Place(name, is_drawer=True) for name in self.all_drawers]
        return drawers + [Place(name, is_bin=True) for name in self.all_bins]

    @property
    def facts(self) -> list[Fact]:
        facts: list[Fact] = [(job, sort) for job in ("binning", "storing") for sort in self.sorts]
        facts += [("treating", state) for state in self.skills]
        return [*facts, ("serving", *self.order[:2]), ("serving", *self.order[-2:])]

    def use(self, state: str, thing: str) -> str:
        return str(self.skills[state]).replace("X", thing)

    def thing(self, sort: str = "") -> str:
        return self._random.choice(self.sorts[sort or self._random.choice(self.order)].things)

    def errand(self, fact: Fact) -> Errand:
        makers = {
            "binning": self._binning,
            "storing": self._storing,
            "treating": self._treating,
            "serving": self._serving,
            "bringing": self._bringing,
            "moving": self._moving,
            "seeking": self._seeking,
        }
        return makers[fact[0]](*fact[1:])

    def misread(self, errand: Errand) -> Errand:
        """Its draft takes a like thing for an unseen one, or a new skill for another job."""
        if errand.fact[:1] == ("storing",) and errand.unseen:
            return replace(errand, draft=f"bring {self.thing(errand.fact[1])}.", unseen=())
        if errand.fact[:1] == ("treating",):
            order = self._random.choice(house_words()["states"][errand.fact[1]]["do"]).split()[0]
            drafts = (
                f"no skill for {order.removesuffix('e')}ing.",
                f"bring {errand.things[0]}; {order}.",
                f"move {errand.things[0]} to {self._random.choice(self.places).name}.",
            )
            return replace(errand, draft=self._random.choice(drafts), unseen=())
        return errand

    def _say(self, job: str, *things: str, **slots: str) -> str:
        random = self._random
        named = [
            f"{random.choice(('the', 'the', 'the', 'a', 'my', 'that', 'this'))} {t}" for t in things
        ]
        text = random.choice(house_words()["say"][job]).format(
            a=named[0], b=named[-1], name=things[0], **slots
        )
        return str(text.lower() if random.random() < 0.2 else text[0].upper() + text[1:])

    def _binning(self, sort: str) -> Errand:
        thing, state = self.thing(sort), self.before_the_bin.get(sort)
        first = f"{self.use(state, thing)}; " if state else ""
        draft = f"move {thing} to {self._random.choice(self.all_bins)}."
        plan = f"{first}move {thing} to {self.bins[sort]}."
        return Errand(
            self._say("binning", thing), f"binning {sort}", ("binning", sort), [thing], draft, plan
        )

    def _storing(self, sort: str) -> Errand:
        random, thing = self._random, self.thing(sort)
        guesses = [
            self.all_drawers,
            self.all_bins,
            house_words()["surfaces"],
            [f"where {thing} is"],
        ]
        draft = f"move {thing} to {random.choice(random.choices(guesses, (4, 3, 2, 1))[0])}."
        if random.random() < 0.1:
            draft = f"bring {thing}."
        plan = f"move {thing} to {self.drawers[sort]}."
        return Errand(
            self._say("storing", thing), f"storing {sort}", ("storing", sort), [thing], draft, plan
        )

    def _treating(self, state: str) -> Errand:
        random, thing, ways = self._random, self.thing(), house_words()["states"][state]
        said, order = random.choice([state, *ways["also"]]), random.choice(ways["do"])
        text, guess = (
            self._say("treating", thing, s=said, do=order),
            self.use(random.choice(list(self.skills)), thing),
        )
        drafts = [f"bring {thing}", f"bring {said} {thing}", f"{guess}; bring {thing}", guess]
        drafts += [
            f"bring {thing}; {order} {thing}",
            f"bring something {said}",
            f"no skill for {order}",
        ]
        draft = random.choices(drafts, (6, 2, 2, 1, 1, 1, 1))[0] + "."
        unseen = [words for words in (f"{said} {thing}", f"something {said}") if words in draft]
        job = f"bringing something {said if said in text.lower() else state}"
        plan = f"{self.use(state, thing)}; bring {thing}."
        return Errand(text, job, ("treating", state), [thing], draft, plan, tuple(unseen))

    def _serving(self, *sorts: str) -> Errand:
        things = [self.thing(sort) for sort in sorts]
        said, is_ordered = self._random.sample(things, 2), self._random.random() < 0.08
        draft, plan = ("bring {}; bring {}.".format(*order) for order in (said, things))
        text = self._say("in_order" if is_ordered else "serving", *said)
        job = f"bringing {' and '.join(sorted(sorts))}"
        return Errand(
            text,
            job,
            () if is_ordered else ("serving", *sorts),
            things,
            draft,
            draft if is_ordered else plan,
        )

    def _bringing(self, sort: str) -> Errand:
        thing = self.thing(sort)
        plan = f"bring {thing}."
        return Errand(self._say("bringing", thing), f"bringing {sort}", (), [thing], plan, plan)

    def _seeking(self, sort: str) -> Errand:
        plain = self._bringing(sort)
        (thing,) = plain.things
        plan = f"bring {thing} (from {self.drawers[sort]})."
        return Errand(
            plain.instruction, plain.job, ("storing", sort), [thing], plain.draft, plan, (thing,)
        )

    def _moving(self, sort: str) -> Errand:
        """The user names the place, which outranks any rule."""
        thing = self.thing(sort)
        place = self._random.choice(
            self.all_drawers + self.all_bins + house_words()["surfaces"][:3]
        )
        plan = f"move {thing} to {place}."
        return Errand(
            self._say("moving", thing, p=place), f"moving {sort}", (), [thing], plan, plan
        )
