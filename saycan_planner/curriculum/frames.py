"""Filling a frame's slots from a kitchen, which gives a sentence and the intents that it means."""

import re
from dataclasses import replace

from saycan_planner.agents.grounded.restatement import WHERE
from saycan_planner.curriculum.mentions import Mention, Speaker, UnsuitedError
from saycan_planner.planning.plans import ALL, EVERYTHING, Apply, Carry, Intent, Referent
from saycan_planner.planning.scene import USER
from saycan_planner.sim.start import RobotStart
from saycan_planner.worlds.kitchen.library import SkillLibrary

_SLOT = re.compile(r"\{([a-z.]+)\}")
# How often a slot is filled so.
_ABSENT, _DESCRIBED, _LOCATED, _ANOTHER, _ELSEWHERE = 0.04, 0.17, 0.05, 0.03, 0.05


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
        self._place_words: dict[str, tuple[str, str]] = {}
        self.in_bulk = False  # {x} must be several objects
        self.by_name = speaker.language is not None  # no object is described, or absent

    def hide(self, slot: str) -> None:
        kitchen, free = self._kitchen, self._speaker.free(None)
        hidden = [name for name in free if kitchen.whereabouts(name)[0] in kitchen.drawers]
        self._mentions[slot] = self._speaker.named(self._speaker.choose(hidden))

    def intents(self) -> list[Intent]:
        return [intent for part in self._plan.split("; ") if part for intent in self._parse(part)]

    def words(self, template: str) -> str:
        return _SLOT.sub(lambda match: self._word(match[1]), template)

    def _parse(self, clause: str) -> list[Intent]:
        slot, is_move, place = (word.strip("{}") for word in clause.partition(" to "))
        if is_move:
            to = self._restated(place)
            return [Carry(thing, to) for thing in self._things(slot, self._place(place))]
        verb, _, slot = (word.strip("{}") for word in clause.partition(" "))
        if self._library.verbs[verb].argument == "object":
            return [Apply(verb, (thing,)) for thing in self._things(slot, None)]
        return [Apply(verb, (Referent(self._restated(slot)),) if slot else ())]

    def _things(self, slot: str, to: str | None) -> tuple[Referent, ...]:
        """`{p.all}` is all at a place, `{p.all-a}` all but one, and `{a.all}` every twin."""
        slot, *spared = slot.split("-")
        if slot == "held":
            return (Referent(self._word(slot)),)
        if slot == "a.all":
            return (Referent(self._word("a.name"), ALL),)
        if slot.endswith(".all"):
            origin = self._restated(slot.removesuffix(".all"))
            names = tuple(self._word(f"{one}.name") for one in spared)
            return (Referent(EVERYTHING, origin=origin, spared=names),)
        things = self._mention(slot, to).things
        if f"{{{slot}.place}}" in self._text and self._plan.count(f"{{{slot}}}") == 1:
            if self._place(f"{slot}.place") == to:
                raise UnsuitedError
            return (replace(things[0], origin=self._restated(f"{slot}.place")),)
        return things

    def _mention(self, slot: str, to: str | None = None) -> Mention:
        if slot not in self._mentions:
            self._mentions[slot] = self._new_mention(slot, to)
        return self._mentions[slot]

    def _new_mention(self, slot: str, to: str | None) -> Mention:
        speaker, draw = self._speaker, self._speaker.random.random()
        if slot == "absent":
            return speaker.absent()
        if slot in "xy" and (self.in_bulk or draw > 0.88):
            return speaker.several(to)
        is_loose = (
            not self.by_name
            and self._plan.count(f"{{{slot}}}") == 1
            and f"{{{slot}." not in self._plan + self._text
        )
        if is_loose:
            is_hand_unnamed = not self._mentions and "{held}" not in self._plan + self._text
            if is_hand_unnamed and (held := self._robot.holding) and draw > 0.65:
                return Mention(f"the {held}", (Referent(held),))
            ways = (
                (_ABSENT, speaker.absent),
                (_DESCRIBED, lambda: speaker.described(to)),
                (_LOCATED, lambda: speaker.located(to)),
                (_ANOTHER * (to == USER), speaker.another),
            )
            for share, mention in ways:
                if (draw := draw - share) < 0:
                    return mention()
        return speaker.named(speaker.choose(speaker.free(to)))

    def _restated(self, slot: str) -> str:
        if f"{{{slot}}}" in self._text:
            return self._said(slot)[1]
        if slot.endswith(".place"):
            return WHERE.format(self._word(slot.replace(".place", ".name")))
        return self._place(slot)

    def _said(self, slot: str) -> tuple[str, str]:
        if slot not in self._place_words:
            speaker = self._speaker
            is_lacking = slot in "pq" and not self.by_name and speaker.random.random() < _ELSEWHERE
            words = speaker.elsewhere() if is_lacking else speaker.place(self._place(slot))
            self._place_words[slot] = words
        return self._place_words[slot]

    def _place(self, slot: str) -> str:
        kitchen, choose = self._kitchen, self._speaker.choose
        if slot.endswith(".place") and slot not in self._places:
            places = kitchen.whereabouts(self._word(slot.replace(".place", ".name")))
            allowed = kitchen.surfaces + kitchen.drawers * (f"{{{slot}}}" in self._text)
            self._places[slot] = choose([place for place in places if place in allowed])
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
            return self._mention(slot.removesuffix(".name")).things[0].words
        if slot in (*"abcdxy", "absent"):
            return self._mention(slot).words
        return self._said(slot)[0]
