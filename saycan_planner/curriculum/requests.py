"""Random requests, each with where the robot starts and what it is meant to do."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from saycan_planner.curriculum.frames import Filling
from saycan_planner.curriculum.kitchens import Kitchen
from saycan_planner.curriculum.lexicon import Frame, lexicon
from saycan_planner.curriculum.mentions import Meaning, Speaker, UnsuitedError
from saycan_planner.curriculum.slips import as_typed
from saycan_planner.planning.plans import Carry, Decline, Intent
from saycan_planner.planning.scene import USER
from saycan_planner.sim.start import RobotStart
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.verbs import Verb

_TRIES = 30  # at one family, before the kitchen is taken not to suit it
_PLAIN = ("bring", "move", "discard")


@dataclass(frozen=True)
class Request:
    instruction: str
    intents: tuple[Intent, ...]
    meanings: dict[str, Meaning]
    robot: RobotStart
    library: SkillLibrary  # with any invented skills
    notes: tuple[str, ...] = ()


def random_request(
    random: Random,
    kitchen: Kitchen,
    library: SkillLibrary,
    shares: Mapping[str, float],
    awkward: float = 0.0,
) -> Request:
    """`shares` says how often each family of request comes up, and `awkward` an awkward start."""
    while True:
        (family,) = random.choices(list(shares), list(shares.values()))
        if kitchen.language and random.random() < 0.4:
            family = "foreign"
        for _ in range(_TRIES):
            with suppress(UnsuitedError):
                return _Author(random, kitchen, library, family).request(awkward)


class _Author:
    def __init__(
        self, random: Random, kitchen: Kitchen, library: SkillLibrary, family: str
    ) -> None:
        self._random, self._kitchen, self._family = random, kitchen, family
        self._words = lexicon()
        self._speaker = Speaker(random, kitchen, kitchen.language if family == "foreign" else None)
        self._notes: list[str] = []
        self._library = library
        at = random.choice([USER, USER, *kitchen.surfaces, *(p.name for p in kitchen.places)])
        self._robot = RobotStart(at=at)

    def request(self, awkward: float) -> Request:
        random, kitchen = self._random, self._kitchen
        if awkward and random.random() < awkward:  # a full hand, often with nowhere to put it
            at = random.choice([kitchen.bin, kitchen.bin, USER, *kitchen.drawers])
            self._robot = RobotStart(at=at)
            self._fill_hand()
        elif random.random() < 0.08:
            self._fill_hand()
        if random.random() < (0.7 if self._family == "skill" else 0.03):
            for index, skill in enumerate(random.sample(self._words.skills, random.randint(1, 2))):
                self._add_verb(f"other_{index}", skill.verb)
        text, intents = self._compose(self._family)
        if random.random() < (0.4 if self._family == "note" else 0.03):
            self._add_idle_note()
        random.shuffle(self._notes)
        if self._family not in ("foreign", "meaningless"):
            text = as_typed(text, random)
        meanings, notes = self._speaker.meanings, tuple(self._notes)
        return Request(text, tuple(intents), meanings, self._robot, self._library, notes)

    def _compose(self, family: str) -> tuple[str, list[Intent]]:
        random, refusals = self._random, self._words.refusals
        if family == "meaningless":
            return random.choice(refusals["meaningless"]), [Decline()]
        if family == "impossible":
            entry = random.choice(refusals["impossible"])
            text, _ = self._fill(Frame(plan="", say=entry["say"]))
            return text, [Decline(entry["gist"])]
        special = {
            "hint": self._hint,
            "foreign": self._foreign,
            "skill": self._skill,
            "joined": self._joined,
        }
        if family in special:
            return special[family]()
        in_bulk = family == "amount" and random.random() < 0.75
        frames = [
            frame
            for frame in self._words.frames
            if (
                frame.family in _PLAIN and "{x}" in frame.plan
                if in_bulk
                else frame.family == family
            )
        ]
        return self._fill(random.choices(frames, [len(one.say) for one in frames])[0], in_bulk)

    def _fill(self, frame: Frame, in_bulk: bool = False) -> tuple[str, list[Intent]]:
        sentence = self._random.choice(frame.say)
        notes = self._random.sample(frame.notes, min(1, len(frame.notes)))
        if "{held}" in frame.plan + sentence and not self._robot.holding:
            self._fill_hand()
        filling = Filling(
            self._speaker, self._robot, self._library, frame.plan, " ".join([sentence, *notes])
        )
        filling.in_bulk = in_bulk
        filling.by_name |= bool(notes) or not frame.plan
        if frame.hidden:
            filling.hide("a")
        intents = filling.intents()
        self._notes += map(filling.words, notes)
        return filling.words(sentence), intents

    def _hint(self) -> tuple[str, list[Intent]]:
        group, hint = self._random.choice(self._kitchen.needs)
        if hint[-1] in ".!" and self._random.random() < 0.35:
            hint += self._random.choice(self._words.glue["pleas"])
        return hint, [Carry(self._speaker.fitting(group), USER)]

    def _foreign(self) -> tuple[str, list[Intent]]:
        language = self._speaker.language
        assert language
        if self._random.random() < 0.75:
            frames = language.frames
            return self._fill(self._random.choices(frames, [len(one.say) for one in frames])[0])
        gist, hints = self._random.choice(list(language.hints.items()))
        group = next(group for group in self._words.groups if group.gist == gist)
        return self._random.choice(hints), [Carry(self._speaker.fitting(group), USER)]

    def _skill(self) -> tuple[str, list[Intent]]:
        skill, library = self._random.choice(self._words.skills), self._library
        if skill.verb in library.verbs.values():
            raise UnsuitedError
        self._add_verb("skill", skill.verb)
        text, intents = self._fill(skill)
        if self._random.random() < 0.25 and not skill.notes:
            self._library = library
            return text, [Decline(skill.gist)]
        return text, intents

    def _joined(self) -> tuple[str, list[Intent]]:
        families = [
            self._random.choice((*_PLAIN, *more)) for more in (("hint",) * 2, ("single", "hint"))
        ]
        robot = self._robot
        (first, before), (second, after) = map(self._compose, families)
        if robot != self._robot or robot.holding:  # "it" would be in doubt
            raise UnsuitedError
        stop = "" if first[-1] in ".!?" else "."
        return first + stop + self._random.choice(
            self._words.glue["joins"]
        ) + second, before + after

    def _fill_hand(self) -> None:
        name = self._random.choice(list(self._words.kinds))
        if name in self._kitchen.names or self._speaker.used:
            raise UnsuitedError
        self._speaker.used.add(name)
        self._robot = RobotStart(at=self._robot.at, holding=name)

    def _add_verb(self, name: str, verb: Verb) -> None:
        others = [(n, v) for n, v in self._library.verbs.items() if v.wording != verb.wording]
        others.insert(len(others) - self._random.randint(0, 1), (name, verb))
        self._library = replace(self._library, verbs=dict(others))

    def _add_idle_note(self) -> None:
        """One about other objects, which changes nothing."""
        notes = [note for one in self._words.frames for note in one.notes if "{a" in note]
        note = self._random.choice(notes)
        filling = Filling(self._speaker, self._robot, self._library, "", note)
        self._notes.append(filling.words(note))
