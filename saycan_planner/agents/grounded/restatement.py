"""The plain English in which the reader restates a request, and what it means.

    bring 2 sodas (from where apple is); move everything (from table) (not mug) to sink.

It says what the user wants, and leaves which objects those are to `grounding`. A model learns that
from far fewer examples than it needs to look things up in the scene.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.skills import SkillLibrary, Verb
from saycan_planner.planning.text import any_of

ALL, ANOTHER = "all", "another"  # amounts, beside numbers
EVERYTHING = "everything"
WHERE = "where {} is"  # a place, by what is there
_UNABLE, _UNCLEAR = "no skill for ", "unclear"
_ASIDE = re.compile(r" \((from|not) ((?:[^()]|\([^()]*\))+)\)")


@dataclass(frozen=True)
class Referent:
    words: str  # a name, a description or EVERYTHING
    amount: str = ""
    origin: str = ""
    spared: tuple[str, ...] = ()

    @property
    def is_all(self) -> bool:
        return self.amount == ALL or self.words == EVERYTHING

    def __str__(self) -> str:
        origin = f" (from {self.origin})" if self.origin else ""
        spared = "".join(f" (not {words})" for words in self.spared)
        return f"{self.amount} {self.words}{origin}{spared}".lstrip()


@dataclass(frozen=True)
class Carry:
    thing: Referent
    to: str


@dataclass(frozen=True)
class Apply:
    verb: str
    argument: Referent = Referent("")  # for a place, only its words


@dataclass(frozen=True)
class Decline:
    activity: str = ""  # that no skill does; none if the request means nothing


Intent = Carry | Apply | Decline


def sentence(intents: Sequence[Intent], library: SkillLibrary) -> str:
    return "; ".join(_clause(intent, library) for intent in intents) + "."


def parse(text: str, scene: Scene, library: SkillLibrary) -> list[Intent]:
    """A clause that is no skill is declined, so that it never passes for a job done."""
    return [_wish(clause.strip(), scene, library) for clause in text.removesuffix(".").split("; ")]


def phrase(verb: Verb, argument: str) -> str:
    """With no article, so that a description fits as well as a name."""
    return re.sub(r"(the |\{a\} )?\{name\}", lambda _: argument, verb.wording)


def bare(words: str) -> str:
    return re.sub(r"^(an?|the|some|any|my) ", "", words)


def find_name(words: str, names: Iterable[str]) -> str | None:
    spellings = (words.casefold(), bare(words.casefold()))
    folded = {name.casefold(): name for name in names}
    return next((folded[one] for one in spellings if one in folded), None)


def _clause(intent: Intent, library: SkillLibrary) -> str:
    if isinstance(intent, Decline):
        return _UNABLE + intent.activity if intent.activity else _UNCLEAR
    if isinstance(intent, Apply):
        return phrase(library.verbs[intent.verb], str(intent.argument))
    return f"bring {intent.thing}" if intent.to == USER else f"move {intent.thing} to {intent.to}"


def _wish(clause: str, scene: Scene, library: SkillLibrary) -> Intent:
    if clause == _UNCLEAR or clause.startswith(_UNABLE):
        return Decline(clause.removeprefix(_UNABLE) if clause != _UNCLEAR else "")
    names = {one.name for one in scene.objects} | {one.name for one in scene.places}
    # The longest wording first: a user's "move {name} aside" is not a carry.
    forms = {name: phrase(verb, "\0").removesuffix(".") for name, verb in library.verbs.items()}
    for verb in sorted(forms, key=lambda name: -len(forms[name])):
        if match := re.fullmatch(
            re.escape(forms[verb]).replace("\0", "(.+)"), clause, re.IGNORECASE
        ):
            return Apply(verb, _thing(match[1] if match.groups() else "", names))
    place = f"{any_of(one.name for one in scene.places)}|{WHERE.format('.+')}"
    for form in (
        rf"(?:move|bring) (.+?) to ({place})",
        rf"put (.+?) (?:in|on) ({place})",
        rf"bring ({any_of(names)}) to (.+)",
        r"move (.+) to (.+)",
        r"bring (.+)()",
    ):
        if match := re.fullmatch(form, clause):
            return Carry(_thing(match[1], names), match[2] or USER)
    # The reader may leave off the end of a wording: "pull can" for "pull can closer".
    begun = [
        Apply(verb, Referent(name))
        for verb, form in forms.items()
        for name in sorted(names)
        if library.verbs[verb].effect == "none" and clause == form.partition("\0")[0] + name
    ]
    return begun[0] if len(begun) == 1 else Decline(clause)


def _thing(text: str, names: Collection[str]) -> Referent:
    asides, words, amount = _ASIDE.findall(text), _ASIDE.sub("", text), ""
    counted = re.fullmatch(rf"({ALL}|{ANOTHER}|[1-9]\d{{0,5}}) (.+)", words)
    if counted and not find_name(words, names):  # "7 up" is one drink
        amount, words = counted.groups()
    origin = next((value for key, value in asides if key == "from"), "")
    return Referent(words, amount, origin, tuple(value for key, value in asides if key == "not"))
