"""The reader's examples: restating a request, and saying what matches its words."""

from collections.abc import Iterator
from functools import cache
from random import Random

from saycan_planner.agents.grounded.prompts import NO, WANTED, YES, entry, question
from saycan_planner.agents.grounded.restatement import sentence
from saycan_planner.curriculum.kitchens import Kitchen, random_kitchen
from saycan_planner.curriculum.lexicon import lexicon
from saycan_planner.curriculum.mentions import Meaning
from saycan_planner.curriculum.requests import Request, random_request
from saycan_planner.curriculum.rooms import room_readings
from saycan_planner.curriculum.trades import trade_readings
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.worlds.kitchen.library import SkillLibrary

SHARES = {"hint": 14, "bring": 5, "move": 7, "discard": 4, "single": 10, "held": 7, "stepwise": 6}
SHARES |= {"several": 11, "joined": 3, "amount": 9, "reference": 4, "negation": 6, "drawer": 3}
SHARES |= {"correction": 4, "chatty": 2, "note": 4, "skill": 4, "impossible": 4, "meaningless": 2}
# The trades and the rooms come in two parts, a round each. An odd seed begins with the first.
PARTS, _ROUND = ("second", "first"), 288
# The order of the sources within a round, by their initials: trades, rooms and kitchens.
_TURNS = {"first": "trtktrttk", "second": "tkrtktkrtktk"}
_REQUESTS = 8  # in a batch
_MEANINGS, _YESES, _NOES = 2, 2, 3  # asked about for a request, at most


def readings(library: SkillLibrary, seed: int, index: int) -> list[TrainingExample]:
    """One update's examples, from the source whose turn it is."""
    seed += index // _ROUND
    part = PARTS[seed % len(PARTS)]
    turns = _TURNS[part]
    turn, place = divmod(index % _ROUND, len(turns))
    number = turn * turns.count(turns[place]) + turns[:place].count(turns[place])
    if turns[place] == "t":
        return trade_readings(part, seed, number)
    if turns[place] == "r":
        return room_readings(library, part, seed, number)
    return kitchen_readings(library, seed, number)


def kitchen_readings(library: SkillLibrary, seed: int, index: int) -> list[TrainingExample]:
    """One batch. It shares a kitchen, whose tokens then run once."""
    random = Random(f"reader {seed} {index}")
    kitchen, requests = random_kitchen(random), dict[str, Request]()
    while len(requests) < _REQUESTS:
        request = random_request(random, kitchen, library, SHARES)
        requests[request.instruction.lower()[:30]] = request
    return [example for one in requests.values() for example in _examples(random, kitchen, one)]


def _examples(random: Random, kitchen: Kitchen, request: Request) -> Iterator[TrainingExample]:
    scene = kitchen.entered(request.library, request.robot).scene()
    prompt = request.library.briefing(request.instruction, scene, request.notes)
    restatement = sentence(request.intents, request.library.domain)
    yield TrainingExample(prompt + WANTED, {f" {restatement}\n": 1.0})
    for words, meaning in list(request.meanings.items())[:_MEANINGS]:
        if meaning.is_place:
            weights = {place.name: 1.0 for place in kitchen.places}
        else:
            weights = _confusability(meaning, kitchen, request.instruction.lower())
        yeses = {name: weights[name] for name in meaning.fits}
        noes = {n: w for n, w in weights.items() if n not in meaning.fits + meaning.borderline}
        for answer, names, count in ((YES, yeses, _YESES), (NO, noes, _NOES)):
            for name in sorted(names, key=lambda n: random.expovariate(names[n]))[:count]:
                yield TrainingExample(
                    question(prompt, restatement, words) + entry(name), {answer: 1.0}
                )


def _confusability(meaning: Meaning, kitchen: Kitchen, instruction: str) -> dict[str, float]:
    """For every kind, how much a question about it would teach."""
    stock = set(kitchen.names)
    return {
        name: (0.03 + closeness**2 + 3 * (name in instruction)) * (12 if name in stock else 1)
        for name, closeness in _closeness(meaning.fits).items()
    }


@cache
def _closeness(fits: tuple[str, ...]) -> dict[str, float]:
    """From 0 to 1: how like these kinds is the likest group or class that each kind is in."""
    kinds, wanted = lexicon().kinds, set(fits)
    classes = {kinds[name].category for name in fits}
    closeness = {name: 0.7 * (kind.category in classes) for name, kind in kinds.items()}
    for group in lexicon().groups:
        overlap = (len(wanted.intersection(group.fits)) / len(wanted.union(group.fits))) ** 0.5
        for name in group.fits:
            closeness[name] = max(closeness[name], overlap)
    return closeness
