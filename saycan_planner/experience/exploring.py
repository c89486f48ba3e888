"""Trial and error: the reader's own plan first, and then the likeliest variations on it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product
from random import Random

from saycan_planner.agents.grounded.prompts import WANTED
from saycan_planner.agents.grounded.restatement import parse, sentence
from saycan_planner.experience.context import Gym, LearningContext, Task
from saycan_planner.experience.records import Trial
from saycan_planner.planning.plans import Apply, Carry, Intent, Referent
from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.text import any_of
from saycan_planner.progress import progress
from saycan_planner.worlds.kitchen.briefing import TAUGHT_VERBS
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.state import state_of

ATTEMPTS = 20  # at a task
_PROBES = 3  # of each new skill and each drawer
_MOST_REORDERED = 3  # clauses
_MOVING = ("pick", "take_out", "put_down", "put_in")


def practise(context: LearningContext, gym: Gym) -> None:
    """Until each task has a success and, to set it against, a failure."""
    for task in progress(gym.tasks, len(gym.tasks), "practice tasks"):
        if context.store.result(job := f"practise {task.name}") is not None:
            continue
        trials = context.store.trials(task.name) or [_attempt(context, gym, task)]
        # Where it was right to move nothing, as in a refusal, no variation is worth trying.
        is_refused = trials[0].success and not any(act.verb in _MOVING for act in trials[0].acts)
        plans = alternatives(context, gym.scene(task), task.instruction, trials[0].plan)
        while not (is_refused or _is_settled(trials)) and (plan := next(plans, "")):
            if plan not in {trial.plan for trial in trials}:
                trials.append(_attempt(context, gym, task, plan))
        context.store.finish(job)


def _is_settled(trials: Sequence[Trial]) -> bool:
    """An attempt that the planner refused to begin is free."""
    begun = sum(bool(trial.acts) for trial in trials)
    return {trial.success for trial in trials} >= {True, False} or begun >= ATTEMPTS


def _attempt(context: LearningContext, gym: Gym, task: Task, plan: str = "") -> Trial:
    """A failure after a skill went wrong says nothing of the plan."""
    trial = gym.attempt(task, plan)
    if not (trial.success or all(act.succeeded for act in trial.acts)):
        trial = trial.model_copy(update={"success": None})
    return context.store.add(trial)


def probe(context: LearningContext, gym: Gym, seed: int) -> None:
    """Try each skill that the planner was not taught, and look in each drawer."""
    random, probes = Random(seed), []
    for start in random.sample(gym.tasks, min(_PROBES, len(gym.tasks))):
        scene = gym.scene(start)
        intents = [
            Apply("open", (Referent(place.name),)) for place in scene.places if place.is_drawer
        ]
        options = {n: context.library.verbs[n].arguments(scene) for n in new_verbs(context.library)}
        intents += [
            Apply(n, (Referent(random.choice(some)),)) for n, some in options.items() if some
        ]
        plans = [sentence([intent], context.library.domain) for intent in intents]
        probes += [Task(f"{start.name}: {plan}", plan, start.start, "probe") for plan in plans]
    for task in progress(probes, len(probes), "trying skills"):
        if not context.store.trials(task.name):
            context.store.add(gym.attempt(task, plan=task.instruction))


def new_verbs(library: SkillLibrary) -> list[str]:
    return [name for name in library.verbs if name not in TAUGHT_VERBS]


def way(trial: Trial, library: SkillLibrary) -> str:
    """The new skills that it used and the places that it left things at, whatever the objects."""
    marks = [
        act.verb if act.verb in new_verbs(library) else act.at
        for act in trial.acts
        if act.verb in (*new_verbs(library), "put_down", "put_in")
    ]
    return ", ".join(marks)


def alternatives(
    context: LearningContext,
    scene: Scene,
    instruction: str,
    plan: str,
    notes: Sequence[str] = (),
    is_worth_trying: Callable[[str], bool] = bool,
) -> Iterator[str]:
    """Near variations before far ones, and among them what the reader finds likeliest."""
    prompt, given = context.library.briefing(instruction, scene, notes) + WANTED, {plan}
    picked = {
        a.argument for trial in context.store.trials() for a in trial.acts if a.verb == "pick"
    }
    for variations in _variations(context.library, scene, instruction, plan, picked):
        plans = sorted(
            {sentence(intents, context.library.domain) for intents in variations} - given
        )
        plans = list(filter(is_worth_trying, plans))
        texts = [f" {one}" for one in plans]
        scores = context.reader.score(prompt, texts) if len(plans) > 1 else [0.0] * len(plans)
        yield from (one for _, one in sorted(zip(scores, plans, strict=True), reverse=True))
        given.update(plans)


def _variations(
    library: SkillLibrary, scene: Scene, instruction: str, plan: str, familiar: set[str]
) -> Iterator[list[Sequence[Intent]]]:
    """A search; another order; a like place; a new skill first; any other place."""
    carries = [
        intent
        for intent in parse(plan, state_of(scene), library.domain)
        if isinstance(intent, Carry)
    ]
    names = {item.name for item in scene.objects}
    named = list(dict.fromkeys(re.findall(any_of(names), f"{plan} {instruction.lower()}")))
    if len(carries) == len(named):  # "the warm tea" is the tea
        carries = [
            Carry(replace(one.thing, words=name), one.to)
            for name, one in zip(named, carries, strict=True)
        ]
    carries = carries or [Carry(Referent(name), USER) for name in named]
    # The reader may have taken something in sight for what is in a drawer.
    unseen = re.findall(any_of(familiar - names), instruction.lower())
    yield [
        [
            Carry(Referent(name, origin=drawer), one.to) if one == mistaken else one
            for one in carries
        ]
        for name, mistaken in product(unseen, carries)
        for drawer in (place.name for place in scene.places if place.is_drawer)
    ]
    if len(carries) <= _MOST_REORDERED:
        yield [order for order in permutations(carries) if order]
    verbs = [name for name in new_verbs(library) if library.verbs[name].argument == "object"]
    sorts = {p.name: (p.sort, p.name == USER) for p in scene.places}
    for is_alike, firsts in product((True, False), ([""], verbs)):
        yield [
            [
                *carries[:index],
                *([Apply(verb, (carry.thing,))] if verb else []),
                Carry(carry.thing, place),
                *carries[index + 1 :],
            ]
            for index, carry in enumerate(carries)
            for place, verb in product(sorts, firsts)
            if (sorts[place] == sorts.get(carry.to)) == is_alike
        ]
