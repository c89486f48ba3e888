"""The reviser's examples: amend a draft as far as the notes warrant, and name a request's job."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from saycan_planner.agents.grounded.restatement import sentence
from saycan_planner.curriculum.houses import Errand, Fact, House, house_words
from saycan_planner.curriculum.kitchens import random_kitchen
from saycan_planner.curriculum.readings import SHARES
from saycan_planner.curriculum.requests import random_request
from saycan_planner.experience.revision import (
    SAME,
    job_prompt,
    revision_prompt,
    unseen_things,
)
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.worlds.kitchen.discarding import binned
from saycan_planner.worlds.kitchen.library import SkillLibrary

_REQUESTS, _JOBS = 8, 2  # in a batch; and of those, how many have their job named
_EASY_BATCHES = 160  # come first: their drafts name the right things
_MIXES = (
    "m",
    "m",
    "e",
    "e",
    "e",
    "g",
    "g",
    "me",
    "eg",
    "meg",
    "meg",
)  # manual, examples, guidelines


def revisions(library: SkillLibrary, seed: int, index: int) -> list[TrainingExample]:
    """One batch. Its requests share a house's notes, whose tokens then run once."""
    random = Random(f"reviser {seed} {index}")
    return list(_Notebook(random, library, House(random), index >= _EASY_BATCHES).examples())


class _Notebook:
    """Notes that tell some of a house's rules."""

    def __init__(self, random: Random, library: SkillLibrary, house: House, is_hard: bool) -> None:
        self._random, self._library, self._house, self._is_hard = random, library, house, is_hard
        self._known: list[Fact] = []
        self._notes: list[str] = []
        mix, facts = random.choice(_MIXES), self._house.facts
        if "m" in mix:
            for fact in sorted(facts, key=lambda one: one[0]):
                if (
                    random.random()
                    < {"storing": 0.8, "treating": 0.9, "binning": 0.15, "serving": 0}[fact[0]]
                ):
                    self._tell("manual", fact)
        if "e" in mix:
            for fact in random.choices(
                [*facts, ("bringing", self._house.order[0])], k=random.randint(3, 5)
            ):
                errand = self._house.errand(fact)
                self._notes.append(f'"{errand.instruction}" meant: {errand.plan}')
                self._known += [errand.fact] if errand.fact else []
        if "g" in mix:
            for fact in random.sample(facts, random.randint(2, 3)):
                self._tell("guidelines", fact)

    def examples(self) -> Iterator[TrainingExample]:
        errands = [self._errand() for _ in range(_REQUESTS - 1)]
        for errand in [one for one in errands if one.job][:_JOBS]:
            yield TrainingExample(job_prompt(errand.instruction), {f" {errand.job}\n": 1.0})
        for errand in [*errands, *self._ordinary(), *self._judged()]:
            prompt = revision_prompt(
                self._house.places, self._notes, errand.instruction, errand.draft, errand.unseen
            )
            yield TrainingExample(
                prompt, {f" {SAME if errand.plan == errand.draft else errand.plan}\n": 1.0}
            )

    def _tell(self, style: str, fact: Fact) -> None:
        random, house, (job, *about) = self._random, self._house, fact
        self._known.append(fact)
        wording, slots = random.choice(house_words()[style][job]), {"name": house.thing()}
        if job == "treating":
            ways = house_words()["states"][about[0]]
            is_manual = style == "manual"
            slots["s"] = about[0] if is_manual else random.choice([about[0], *ways["also"]])
            slots |= {"skill": house.use(about[0], "X" if is_manual else "it"), "do": ways["do"][0]}
        else:
            homes = house.bins if job == "binning" else house.drawers
            names = [random.choice(house.sorts[sort].names) for sort in about]
            things = [house.thing(about[0]) for _ in range(random.randint(1, 3))]
            if job == "storing" and style == "manual" and random.random() < 0.5:
                for sort in (
                    s for s in house.sorts if s != about[0] and homes[s] == homes[about[0]]
                ):
                    names[0] += f" and {sort}"
                    things.append(house.thing(sort))
                    self._known.append((job, sort))
            slots |= {"sort": names[0], "later": names[-1], "sorts": " and ".join(sorted(names))}
            slots |= {"name": things[0], "other": house.thing(about[-1]), "p": homes[about[0]]}
            slots |= {"things": ", ".join(dict.fromkeys(things)), "first": ""}
            if job == "binning" and (state := house.before_the_bin.get(about[0])):
                slots["first"] = house.use(state, "it") + random.choice(("; ", " first, then "))
                wording += "" if "{first}" in wording else f" First {house.use(state, 'them')}."
        text = wording.format(**slots)
        self._notes.append(text[0].upper() + text[1:])

    def _errand(self) -> Errand:
        first = self._one()
        if self._random.random() > 0.05:
            return first
        second, joint = self._one(), self._random.choice(house_words()["joints"])
        draft, plan = (
            f"{a[:-1]}; {b}" for a, b in ((first.draft, second.draft), (first.plan, second.plan))
        )
        text = first.instruction + joint + second.instruction[0].lower() + second.instruction[1:]
        return Errand(text, "", (), [], draft, plan, first.unseen + second.unseen)

    def _one(self) -> Errand:
        """Mostly one that the notes bear on. Where they don't, the draft stands."""
        random, house, draw = self._random, self._house, self._random.random()
        fact = random.choice(self._known if self._known and draw < 0.72 else house.facts)
        if draw > 0.82:
            fact = (random.choice(("bringing", "bringing", "moving")), random.choice(house.order))
        elif fact[0] == "storing" and random.random() < 0.3:
            fact = ("seeking", fact[1])
        errand = house.errand(fact)
        if self._is_hard and random.random() < 0.35:
            errand = house.misread(errand)
        return errand if errand.fact in self._known else replace(errand, plan=errand.draft)

    def _ordinary(self) -> Iterator[Errand]:
        """Often, one of the reader's own, which has nothing to do with the house."""
        if self._random.random() < 0.4:
            return
        kitchen = random_kitchen(self._random)
        request = random_request(self._random, kitchen, self._library, SHARES)
        scene = kitchen.entered(request.library, request.robot).scene()
        if not (binned(request.intents, scene) and any(f[0] == "binning" for f in self._known)):
            plan, unseen = (
                sentence(request.intents, request.library.domain),
                unseen_things(request.intents, scene),
            )
            yield Errand(request.instruction, "", (), [], plan, plan, tuple(unseen))

    def _judged(self) -> Iterator[Errand]:
        """Sometimes, a request on which the user has given a verdict."""
        random, house = self._random, self._house
        if random.random() > 0.2:
            return
        if random.random() < 0.4:
            group = random.choice(random_kitchen(random).needs)
            errand = Errand(
                group[1],
                "",
                (),
                [],
                f"bring {group[0].one[0]}.",
                f"bring {house.thing()}.",
                group[0].one[:1],
            )
            self._notes.append(f'"{errand.instruction}" meant: {errand.plan}')
            yield errand
            return
        errand = house.errand(random.choice([f for f in house.facts if f[0] != "treating"]))
        wrong, place = errand.draft, errand.draft[:-1].rpartition(" to ")[2]
        alike = house.all_bins if errand.fact[:1] == ("binning",) else house.all_drawers
        if errand.fact in self._known:
            plan = errand.plan
        elif len(errand.things) == 2:
            plan = "; ".join(reversed(wrong[:-1].split("; "))) + "."
        else:
            plan = f"move {errand.things[0]} to {next((p for p in alike if p != place), place)}."
        if plan != wrong:
            self._notes.append(f'"{errand.instruction}" did not mean: {wrong}')
            yield replace(errand, plan=plan)
