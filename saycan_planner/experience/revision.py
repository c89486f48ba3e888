"""What the reviser is asked: to amend the reader's restatement by what was learned here.

The shipped adapter was trained on exactly this text, so a change here calls for training again.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from saycan_planner.agents.grounded.restatement import find_name, parse, sentence
from saycan_planner.experience.fidelity import is_faithful
from saycan_planner.planning.names import fold
from saycan_planner.planning.plans import Apply, Carry, Decline, Intent, Referent
from saycan_planner.planning.protocols import Advisor, Request, Scorer, Writer
from saycan_planner.planning.scene import USER, Place, Scene
from saycan_planner.planning.text import any_of, as_utterance
from saycan_planner.worlds.kitchen.briefing import TAUGHT_VERBS
from saycan_planner.worlds.kitchen.discarding import binned, unasked
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.state import state_of

SAME = "same"
LONGEST = 120  # tokens in a restatement


def revision_prompt(
    places: Sequence[Place],
    notes: Sequence[str],
    instruction: str,
    draft: str,
    unseen: Sequence[str],
) -> str:
    lines = [f"Places: {', '.join(place.name for place in places if not place.is_surface)}"]
    lines += [f"- {as_utterance(note)}" for note in notes]
    lines += [f"User: {as_utterance(instruction)}", f"Draft: {draft}"]
    if unseen:
        lines.append(f"Unseen: {', '.join(unseen)}")
    return "\n".join([*lines, "Better:"])


def job_prompt(instruction: str) -> str:
    """Its answer is the kind of job, such as "storing cutlery"."""
    return f"User: {as_utterance(instruction)}\nJob:"


def unseen_things(intents: Sequence[Intent], scene: Scene) -> list[str]:
    names = [item.name for item in scene.objects]
    words = [intent.thing.words for intent in intents if isinstance(intent, Carry)]
    return [one for one in dict.fromkeys(words) if not find_name(one, names)]


class Revising(Advisor):
    """An advisor in a kitchen, with nothing to advise until a subclass has."""

    def __init__(self, library: SkillLibrary) -> None:
        self._library = library

    @property
    def reviser(self) -> Writer | None:
        """The model that reads the advice."""
        return None

    def revise(self, reader: Scorer, request: Request, draft: str) -> str:
        reviser = self.reviser if request.advice else None
        return _revised(reviser, reader, self._library, request, draft) if reviser else draft

    def vet(
        self, reader: Scorer, request: Request, plan: str, edit: str, searched: Collection[str]
    ) -> str:
        edit = _as_seen(edit, request.scene, self._library)
        return edit if _may_edit(reader, self._library, request, plan, edit, searched) else ""


def _revised(
    reviser: Writer, reader: Scorer, library: SkillLibrary, request: Request, draft: str
) -> str:
    """The draft stands if the revision can't be carried out here, or overrules the user."""
    instruction, scene, advice, has_searched = request
    before = parse(draft, state_of(scene), library.domain)
    if not _is_revisable(before):
        return draft
    # Once it has looked where the advice said, a thing may be anywhere.
    unseen = [] if has_searched else unseen_things(before, scene)
    prompt = revision_prompt(scene.places, advice, instruction, draft, unseen)
    revision = reviser.write(prompt, "\n", LONGEST).strip()
    return revision if _is_sound(reader, library, request, before, revision) else draft


def _as_seen(edit: str, scene: Scene, library: SkillLibrary) -> str:
    """An edit that looks for a thing where it is known not to be takes it from where it is."""

    def corrected(intent: Intent) -> Intent:
        if not isinstance(intent, Carry) or intent.thing.amount:
            return intent
        places = _known_places(intent.thing.words, scene)
        is_elsewhere = (
            places and scene.place(intent.thing.origin) and intent.thing.origin not in places
        )
        return replace(intent, thing=replace(intent.thing, origin="")) if is_elsewhere else intent

    intents = parse(edit, state_of(scene), library.domain)
    mended = list(map(corrected, intents))
    return edit if mended == intents or not edit.endswith(".") else sentence(mended, library.domain)


def _may_edit(
    reader: Scorer,
    library: SkillLibrary,
    request: Request,
    plan: str,
    edit: str,
    searched: Collection[str],
) -> bool:
    """As for a revision, and it may give up a drawer that has been searched in vain."""
    scene = request.scene
    before, after = (parse(text, state_of(scene), library.domain) for text in (plan, edit))
    if before == after or not _is_revisable(before):
        return False
    # What is binned must be the very one that the user meant.
    before = [
        w if w in binned(before, scene) else _less_disproved(w, scene, searched) for w in before
    ]
    origins = [intent.thing.origin for intent in after if isinstance(intent, Carry)]
    request = request._replace(has_searched=any(origin in searched for origin in origins))
    return before == after or _is_sound(reader, library, request, before, edit)


def _is_revisable(intents: Sequence[Intent]) -> bool:
    """The reviser knows plain orders alone, and would drop a condition or act on a remark."""
    return all(isinstance(one, Carry | Apply | Decline) for one in intents)


def _known_places(words: str, scene: Scene) -> set[str]:
    return {item.at for item in scene.objects if find_name(words, [item.name])}


def _less_disproved(intent: Intent, scene: Scene, searched: Collection[str]) -> Intent:
    if not (isinstance(intent, Carry) and intent.thing.origin in searched) or intent.thing.is_all:
        return intent
    there = [item.name for item in scene.objects if item.at == intent.thing.origin]
    is_there = find_name(intent.thing.words, there)
    return intent if is_there else replace(intent, thing=replace(intent.thing, origin=""))


def _is_sound(
    reader: Scorer, library: SkillLibrary, request: Request, before: Sequence[Intent], revision: str
) -> bool:
    instruction, scene, advice, _ = request
    after, draft = (
        parse(revision, state_of(scene), library.domain),
        sentence(before, library.domain),
    )
    # An example of this very request may name what the user's words don't.
    examples = [note for note in advice if fold(note).startswith(f'"{fold(instruction)}"')]
    mentioned = fold(" ".join((instruction, draft, *examples)))
    is_sound = revision.endswith(".") and all(
        _is_possible(intent, mentioned, request) for intent in after if intent not in before
    )
    is_sound &= bool(examples) or (
        _is_a_house_rule(before, after, scene) and is_faithful(before, after, request, library)
    )
    return is_sound and not _overrules(reader, request, before, after)


def _is_a_house_rule(before: Sequence[Intent], after: Sequence[Intent], scene: Scene) -> bool:
    """Whether it reorders deliveries, or adds a new skill, a bin or a drawer and drops no job."""
    if Counter(before) == Counter(after):
        return all(isinstance(intent, Carry) and intent.to == USER for intent in after)
    stores = {place.name for place in scene.places if not place.is_surface}
    adds = any(
        intent.to in stores or intent.thing.origin in stores
        if isinstance(intent, Carry)
        else isinstance(intent, Apply) and intent.verb not in TAUGHT_VERBS
        for intent in after
        if intent not in before
    )
    had, has = (sum(isinstance(intent, Carry) for intent in intents) for intents in (before, after))
    return adds and has >= had


def _is_possible(intent: Intent, mentioned: str, request: Request) -> bool:
    if not isinstance(intent, Carry | Apply):
        return False
    scene = request.scene
    thing = intent.thing if isinstance(intent, Carry) else (*intent.arguments, Referent(""))[0]
    places = _known_places(thing.words, scene)
    is_elsewhere = (
        bool(thing.origin and (places or request.has_searched)) and thing.origin not in places
    )
    is_nowhere = isinstance(intent, Carry) and not (
        scene.place(intent.to) or intent.to in mentioned
    )
    return fold(thing.words) in mentioned and not (is_elsewhere or is_nowhere)


def _overrules(
    reader: Scorer, request: Request, before: Sequence[Intent], after: Sequence[Intent]
) -> bool:
    """Whether it drops a place that the user named, bins more, or keeps what should be binned."""
    instruction, scene = request.instruction, request.scene
    old, new = ({w.to for w in intents if isinstance(w, Carry)} for intents in (before, after))
    if re.search(any_of(filter(scene.place, old - new)), instruction, re.IGNORECASE):
        return True
    was_binned, is_binned = (
        {w.thing for w in binned(intents, scene)} for intents in (before, after)
    )
    spared = [intent for intent in binned(before, scene) if intent.thing not in is_binned]
    return not is_binned <= was_binned or not all(
        unasked(reader, instruction, [intent], scene) for intent in spared
    )
