"""Filling a frame's slots from a kitchen, which gives a sentence and the clauses that it means."""

import re
from dataclasses import replace

from saycan_planner.curriculum.lexicon import lexicon
from saycan_planner.curriculum.mentions import Mention, Speaker, UnsuitedError
from saycan_planner.curriculum.task import Clause, Move, Refusal, Target, Use
from saycan_planner.planning.explanation import NO_PLACE
from saycan_planner.planning.scene import USER
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.sim.start import RobotStart

_SLOT = re.compile(r"\{([a-z.]+)\}")
_ABSENT, _ELSEWHERE, _DESCRIBED = 0.05, 0.015, 0.22  # how often a slot is filled so


class Filling:
    """The slots are those of `data/requests.yaml`. Each is filled when it is first needed."""

    def __init__(
        self, speaker: Speaker, robot: RobotStart, library: SkillLibrary, plan: str, text: str
    ) -> None:
        """`text` is all that will be worded: the sentence, and any note."""
        self._speaker, self._robot, self._library = speaker, robot, library
        self._plan, self._text, self._kitchen = plan, text, speaker.kitchen
        self._mentions: dict[str, Mention] = {}
        self._places: dict[str, str] = {USER: USER}
        self._place_words: dict[str, str] = {}
        self.in_bulk = False  # {x} must be several objects
        self.by_name = speaker.language is not None  # no object is described, or absent

    def hide(self, slot: str) -> None:
        kitchen, free = self._kitchen, self._speaker.free(None)
        hidden = [name for name in free if kitchen.whereabouts(name)[0] in kitchen.drawers]
        self._mentions[slot] = self._speaker.named(self._speaker.choose(hidden))

    def clauses(self) -> list[Clause]:
        return [clause for part in self._plan.split("; ") if part for clause in self._parse(part)]

    def words(self, template: str) -> str:
        return _SLOT.sub(lambda match: self._word(match[1]), template)

    def _parse(self, part: str) -> list[Clause]:
        thing, is_move, place = (word.strip("{}") for word in part.partition(" to "))
        if is_move:
            if place == "p" and not self.by_name and self._speaker.random.random() < _ELSEWHERE:
                return [self._elsewhere(place)]
            to = self._place(place)
            return [Move(target, to) for target in self._targets(thing, to)]
        verb, _, slot = (word.strip("{}") for word in part.partition(" "))
        if self._library.verbs[verb].argument == "object":
            (target,) = self._targets(slot, None)
            target = replace(target, names=target.names[:1])
            return [Use(self._library.skill(verb, "".join(target.names)), target)]
        if slot == "p" and not self.by_name and self._speaker.random.random() < 4 * _ELSEWHERE:
            return [self._elsewhere(slot)]
        return [Use(self._library.skill(verb, slot and self._place(slot)))]

    def _elsewhere(self, slot: str) -> Refusal:
        if slot in self._places:
            raise UnsuitedError
        words = self._speaker.choose(lexicon().refusals["elsewhere"])
        self._place_words[slot] = words
        return Refusal(words.partition(" ")[2] or words, NO_PLACE)

    def _targets(self, slot: str, to: str | None) -> tuple[Target, ...]:
        if slot == "held":
            return (Target((self._word(slot),)),)
        if slot.endswith(".all"):
            return self._speaker.contents(self._place(slot.removesuffix(".all")))
        is_new = slot not in self._mentions
        targets = self._mention(slot, to).targets
        if f"{{{slot}.place}}" in self._text and to and self._plan.count(f"{{{slot}}}") == 1:
            targets = (replace(targets[0], origin=self._place(f"{slot}.place")),)
        if any(target.origin == to for target in targets):
            raise UnsuitedError
        if not is_new and to and set(self._kitchen.whereabouts(targets[0].names[0])) == {to}:
            raise UnsuitedError
        return targets

    def _mention(self, slot: str, to: str | None = None) -> Mention:
        if slot not in self._mentions:
            speaker, draw = self._speaker, self._speaker.random.random()
            is_loose = (
                not self.by_name
                and self._plan.count(f"{{{slot}}}") == 1
                and f"{{{slot}." not in self._plan + self._text
            )
            is_hand_unnamed = not self._mentions and "{held}" not in self._plan + self._text
            held = self._robot.holding if is_hand_unnamed else None
            if slot == "absent" or (is_loose and draw < _ABSENT):
                self._mentions[slot] = speaker.absent()
            elif is_loose and held and draw > 0.65 and not self.in_bulk:
                self._mentions[slot] = Mention(f"the {held}", (Target((held,)),))
            elif slot in "xy" and (self.in_bulk or draw > 0.85):
                self._mentions[slot] = speaker.several(to)
            elif is_loose and draw < _ABSENT + _DESCRIBED:
                self._mentions[slot] = speaker.described(to)
            else:
                self._mentions[slot] = speaker.named(speaker.choose(speaker.free(to)))
        return self._mentions[slot]

    def _place(self, slot: str) -> str:
        kitchen, choose = self._kitchen, self._speaker.choose
        if slot.endswith(".place") and slot not in self._places:
            (name,) = self._mention(slot.removesuffix(".place")).targets[0].names
            places = kitchen.whereabouts(name)
            is_said = f"{{{slot}}}" in self._text
            is_in_sight = places[0] in kitchen.surfaces or (is_said and places[0] != USER)
            if not is_in_sight or (len(set(places)) > 1 and not is_said):
                raise UnsuitedError
            self._places[slot] = choose([place for place in places if place != USER])
        if slot not in self._places:
            free = [name for name in kitchen.surfaces if name not in self._places.values()]
            here = [name for name in kitchen.surfaces if name == self._robot.at]
            options = {"trash": [kitchen.bin], "drawer": kitchen.drawers, "here": here}
            self._places[slot] = choose(options.get(slot, free))
        return self._places[slot]

    def _word(self, slot: str) -> str:
        if slot == "held":
            return self._speaker.choose([name for name in [self._robot.holding] if name])
        if slot.endswith(".name"):
            return self._mention(slot.removesuffix(".name")).targets[0].names[0]
        if slot in (*"abcdxy", "absent"):
            return self._mention(slot).words
        if slot not in self._place_words:
            self._place_words[slot] = self._speaker.place(self._place(slot))
        return self._place_words[slot]
