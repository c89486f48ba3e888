"""Simulated Trial and Error (Wang et al., arXiv 2403.04746): imagine requests, and try them.

Requests that succeeded, imagined or set, become the prompt's examples when a like one comes.
Departures: likeness is that of the requests' jobs; only new skills and putting things in bins and
drawers are imagined for, since the planner was taught the rest; and a retry is the variation that
the model likes best once it has read its earlier attempts, since a small model that writes freely
repeats itself.
"""

from collections.abc import Sequence
from random import Random

from saycan_planner.agents.grounded.restatement import parse
from saycan_planner.experience.context import Gym, LearningContext, Task
from saycan_planner.experience.exploring import alternatives, new_verbs
from saycan_planner.experience.records import Act, Entry, Trial
from saycan_planner.experience.verdicts import best, by_request, rejected, succeeded
from saycan_planner.language.engine import Engine, Style
from saycan_planner.planning.plans import Apply, Carry
from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.text import as_utterance
from saycan_planner.progress import progress
from saycan_planner.worlds.kitchen.state import state_of

NAME = "ste"
REQUESTS_A_SKILL, _ATTEMPTS, _RECALLED, _REMEMBERED = 15, 4, 2, 3
_BIN, _DRAWER = "a bin", "a drawer"
_IMAGINE = """\
For what a robot did, write a new, short request that its user might have made. It says what
should become of the thing.

Did: put the stapler in a drawer
Earlier requests: "Shelve the tape." (worked)
New request: "Keep the stapler somewhere safe."

Did: the towel is now dry, and is brought to the user
Earlier requests: "Dry my shirt for me." (failed)
New request: "Pass me the towel, dried."

Did: put the sock in a bin
Earlier requests: none
New request: "Ditch the sock."

Did: {did}
Earlier requests: {earlier}
New request: \""""
# It is not told which was meant, since a model agrees with whatever it is shown.
_REFLECT = """\
What does each request ask for? Choose from: {choices}.
"Pass me the towel." -> {plain}
"Shelve the tape." -> put it in a drawer
"Where is the sock?" -> {other}
"Ditch the sock." -> put it in a bin
"Scrub the floor with the mop." -> {other}
"{request}" ->"""
_PLAIN, _OTHER = "just bring it", "something else"


def explore(context: LearningContext, writer: Engine, gym: Gym, seed: int) -> None:
    shown = _demonstrations(context, gym)
    for turn in progress(range(REQUESTS_A_SKILL), REQUESTS_A_SKILL, "imagined requests"):
        for skill, task in _imagine(context, writer, gym, shown, seed, turn).items():
            if context.store.result(job := f"{NAME} tried {task.name}") is None:
                _try(context, gym, task, skill)
                context.store.finish(job)


def learn(context: LearningContext, writer: Engine, gym: Gym, seed: int) -> None:
    explore(context, writer, gym, seed)
    keep_examples(context)


def keep_examples(context: LearningContext) -> None:
    for request, trials in by_request(context.store.trials()).items():
        if (job := context.store.result(f"{NAME} job {request}")) is None:
            context.store.finish(f"{NAME} job {request}", job := context.job(trials[0].instruction))
        context.store.note(NAME, f"{job}\n{request}", _example(trials), f"{NAME} kept {request}")


def _example(trials: Sequence[Trial]) -> str:
    request = as_utterance(trials[0].instruction)
    if right := best(trials):
        return f'"{request}" meant: {right.plan}'
    wrong = rejected(trials)[-_REMEMBERED:]
    return f'"{request}" did not mean: {" Nor: ".join(wrong)}' if wrong else ""


def recall(context: LearningContext, instruction: str, scene: Scene) -> list[Entry]:
    return context.likest(instruction, context.store.entries(NAME), _RECALLED)


def _skill(act: Act, scene: Scene) -> str:
    """A verb, or for putting something away, the sort of place."""
    place = scene.place(act.at)
    if act.verb in ("put_down", "put_in") and place and not place.is_surface:
        return place.sort
    return act.verb


def _demonstrations(context: LearningContext, gym: Gym) -> dict[str, Act]:
    """For each skill, a use that showed what it does."""
    scene, wanted = gym.scene(gym.tasks[0]), [*new_verbs(context.library), _BIN, _DRAWER]
    acts = [act for trial in context.store.trials() for act in trial.acts if act.succeeded]
    shown = {_skill(act, scene): act for act in reversed(acts)}
    return {skill: shown[skill] for skill in wanted if skill in shown}


def _imagine(
    context: LearningContext, writer: Engine, gym: Gym, shown: dict[str, Act], seed: int, turn: int
) -> dict[str, Task]:
    """A request for each skill, less those that the model then finds beside the point."""
    store, names = context.store, {skill: f"{skill} {seed}.{turn}" for skill in shown}
    starts, deeds, prompts = {}, {}, {}
    for skill, act in shown.items():
        random = Random(names[skill])
        starts[skill] = random.choice(gym.tasks)
        deeds[skill] = _deed(context, skill, act, gym.scene(starts[skill]), random)
        if store.result(f"{NAME} imagined {names[skill]}") is None:
            past = [store.trials(f"{skill} {seed}.{n}") for n in range(turn)[-_REMEMBERED:]]
            prompts[skill] = _IMAGINE.format(did=deeds[skill], earlier=_long_term_memory(past))
    style = Style('"\n', limit=20, temperature=0.6, seed=seed + turn * len(shown))
    effects = {skill: _effect(skill, act) for skill, act in shown.items()}
    choices = [*dict.fromkeys(effects.values()), _PLAIN, _OTHER]
    for skill, text in zip(prompts, writer.write_all(list(prompts.values()), style), strict=True):
        prompt = _REFLECT.format(
            choices="; ".join(choices), plain=_PLAIN, other=_OTHER, request=text
        )
        scores = writer.score(prompt, [f" {choice}\n" for choice in choices])
        is_apt = choices[scores.index(max(scores))] == effects[skill]
        store.finish(f"{NAME} imagined {names[skill]}", text.strip() if is_apt else "")
    return {
        skill: Task(names[skill], request, starts[skill].start, "imagined")
        for skill in shown
        if (request := store.result(f"{NAME} imagined {names[skill]}"))
    }


def _effect(skill: str, act: Act) -> str:
    if act.verb != skill:
        return f"put it in {skill}"
    told = act.seen or act.text
    return f"make sure {told.replace(f'the {act.argument}', 'it')}"


def _deed(context: LearningContext, skill: str, act: Act, scene: Scene, random: Random) -> str:
    """A use of the skill, by its effect where that is known, on one of the scene's objects."""
    name = random.choice([item.name for item in scene.objects] or [act.argument])
    if act.verb != skill:
        return f"put the {name} in {skill}"
    if context.library.verbs[skill].argument != "object":
        return act.seen or act.text
    return f"{(act.seen or act.text).replace(act.argument, name)}, and is brought to the user"


def _long_term_memory(past: Sequence[Sequence[Trial]]) -> str:
    told = [
        f'"{trials[0].instruction}" ({"worked" if succeeded(trials) else "failed"})'
        for trials in past
        if trials
    ]
    return ", ".join(told) or "none"


def _try(context: LearningContext, gym: Gym, task: Task, skill: str) -> None:
    scene, trials = gym.scene(task), context.store.trials(task.name)

    def attempt(plan: str = "") -> None:
        trial = gym.attempt(task, plan)
        used = {_skill(act, scene) for act in trial.acts if act.succeeded}
        success = bool(trial.success) and skill in used and _uses(context, scene, trial.plan, skill)
        trials.append(context.store.add(trial.model_copy(update={"success": success})))

    def is_untried(plan: str) -> bool:
        return all(plan != trial.plan for trial in trials) and _uses(context, scene, plan, skill)

    if not trials:
        attempt()
    while len(trials) < _ATTEMPTS and not succeeded(trials):
        tried = [trial.plan for trial in trials]
        short_term_memory = [f'"{plan}" was wrong.' for plan in tried]
        plans = alternatives(
            context, scene, task.instruction, tried[0], short_term_memory, is_untried
        )
        if not (plan := next(plans, "")):
            return
        attempt(plan)


def _uses(context: LearningContext, scene: Scene, plan: str, skill: str) -> bool:
    """Whether the plan is the deed that the request was imagined for."""
    intents, verb = (
        parse(plan, state_of(scene), context.library.domain),
        context.library.verbs.get(skill),
    )
    goals = [scene.place(intent.to) for intent in intents if isinstance(intent, Carry)]
    if verb is None:
        return any(goal and goal.sort == skill for goal in goals)
    is_brought = verb.argument != "object" or scene.place(USER) in goals
    return is_brought and any(
        isinstance(intent, Apply) and intent.verb == skill for intent in intents
    )
