"""The world model's material: a task's episodes, with the expert's label on each step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from pydantic import BaseModel

from saycan_planner.agents.grounded.restatement import parse, sentence
from saycan_planner.experience.context import Gym, LearningContext, Task
from saycan_planner.experience.demonstrations import Demonstration
from saycan_planner.experience.exploring import new_verbs
from saycan_planner.experience.records import Act, Label, Proposal, Trial
from saycan_planner.planning.plans import Carry
from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.skills import DONE
from saycan_planner.worlds.kitchen.state import state_of

_FAILURES = 4  # of a task's, which are labelled
_TELLING = (
    "go_to",
    "open",
    DONE.verb,
)  # verbs that are right or wrong by their place or their time


class Judged(BaseModel):
    """An episode, with proposals for each of its steps and for its end."""

    draft: str
    acts: tuple[Act, ...]
    proposals: list[list[tuple[Proposal, Label]]]


class Casebook(BaseModel):
    shown: Demonstration
    trials: list[Trial]
    episodes: list[Judged]


def casebook(
    context: LearningContext, gym: Gym, task: Task, shown: Demonstration, seed: int
) -> Casebook:
    """The expert's run, some failures, a false belief, and a failure that an edit has saved."""
    random, right = Random(f"{seed} {task.name}"), shown.trial
    first, *others = context.store.trials(task.name)
    failures = [one for one in others if one.success is False and one.acts]
    trials = [first, *random.sample(failures, min(_FAILURES - 1, len(failures)))]
    trials += [gym.attempt(task, plan) for plan in _misled(context, gym.scene(task), right, random)]
    trials = [one for one in trials if all(act.succeeded for act in one.acts)]
    edited = [_edited(one, right) for one in trials if one.plan != right.plan]
    episodes = [
        Judged(
            draft=one.plan,
            acts=one.acts,
            proposals=list(_proposals(context, gym, task, one, random)),
        )
        for one in (right, *trials, *edited[:1])
    ]
    return Casebook(shown=shown, trials=[right, *trials], episodes=episodes)


def _misled(context: LearningContext, scene: Scene, right: Trial, random: Random) -> Iterator[str]:
    """For a thing to be brought, plans that believe it to be where it is not."""
    intents = parse(right.plan, state_of(scene), context.library.domain)
    for intent in (one for one in intents if isinstance(one, Carry) and one.to == USER):
        taken = {a.at for a in right.acts if a.argument == intent.thing.words} | {USER}
        drawers = [p.name for p in scene.places if p.is_drawer and p.name not in taken]
        surfaces = [p.name for p in scene.places if p.is_surface and p.name not in taken]
        # A thing that is in sight is found whichever surface it was said to be on.
        for places in filter(None, (drawers, surfaces if intent.thing.origin else [])):
            thing = replace(intent.thing, origin=random.choice(places))
            yield sentence([Carry(thing, USER)], context.library.domain)
        return


def _edited(wrong: Trial, right: Trial) -> Trial:
    """The wrong one's thoughts for as long as its steps were the right ones."""
    pairs = enumerate(zip(wrong.steps, right.steps, strict=False))
    fork = next((index for index, (one, other) in pairs if one != other), 0)
    acts = (*wrong.acts[:fork], *right.acts[fork:])
    return right.model_copy(update={"plan": wrong.plan, "acts": acts})


def _proposals(
    context: LearningContext, gym: Gym, task: Task, trial: Trial, random: Random
) -> Iterator[list[tuple[Proposal, Label]]]:
    """What the robot proposed, and one other step."""
    made = [Proposal(act.thought, act.text) for act in trial.acts]
    for index, proposal in enumerate([*made, *filter(None, [trial.ending])]):
        before = trial.steps[:index]
        texts = [proposal.text, *_other(context, gym, task, before, proposal.text, random)]
        yield [(Proposal(proposal.thought, t), gym.expert.label(task, before, t)) for t in texts]


def _other(
    context: LearningContext, gym: Gym, task: Task, before: Sequence[str], text: str, random: Random
) -> list[str]:
    # The history does not tell where finding some other thing would lead.
    options = [o for o in gym.expert.options(task, before) if o.text != text and o.verb != "find"]
    verbs = sorted({one.verb for one in options})
    weights = [3 if verb in (*_TELLING, *new_verbs(context.library)) else 1 for verb in verbs]
    (verb,) = random.choices(verbs, weights)
    return [random.choice([one.text for one in options if one.verb == verb])]
