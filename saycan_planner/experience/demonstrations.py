"""Expert trajectories: the oracle's, and the episodes that the user has called good."""

import sys
from collections.abc import Sequence
from functools import partial

from pydantic import BaseModel

from saycan_planner.agents.grounded.prompts import WANTED
from saycan_planner.agents.grounded.restatement import parse, sentence
from saycan_planner.experience.context import DISPUTED, Gym, LearningContext, Task
from saycan_planner.experience.exploring import new_verbs, way
from saycan_planner.experience.records import Act, Trial
from saycan_planner.experience.revision import LONGEST, unseen_things
from saycan_planner.experience.verdicts import best, by_request, rejected
from saycan_planner.planning.plans import Apply, Carry, Intent, Referent
from saycan_planner.planning.scene import Scene
from saycan_planner.progress import progress
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.state import state_of

_JOB = "expert "


class Demonstration(BaseModel):
    job: str
    draft: str  # the reader's plan for the same request
    unseen: tuple[str, ...]  # what that names, and the robot did not know of at the start
    trial: Trial


def from_oracle(context: LearningContext, gym: Gym) -> list[Demonstration]:
    """Of this suite's tasks and of earlier ones, less any job whose way the user has called bad."""
    for task in progress(gym.tasks, len(gym.tasks), "the expert's runs"):
        context.store.once(_JOB + task.name, partial(_demonstrate, context, gym, task))
    shown = [Demonstration.model_validate_json(one) for one in context.store.results(_JOB)]
    wrong = {
        (context.job(trial.instruction), way(trial, context.library))
        for trials in by_request(one for one in context.store.trials() if one.is_daily).values()
        for trial in trials
        if trial.plan in rejected(trials)
    }
    disputed = {one.job for one in shown if (one.job, way(one.trial, context.library)) in wrong}
    context.store.finish(DISPUTED, "\n".join(sorted(disputed)))
    return [one for one in shown if one.job not in disputed]


def from_users(context: LearningContext, scene: Scene) -> list[Demonstration]:
    """From daily use and from bags. Their scenes are not kept, so the reader is shown this one."""
    shown = []
    for trials in by_request(one for one in context.store.trials() if one.is_daily).values():
        if (trial := best(trials)) and trial.acts:
            prompt = context.library.briefing(trial.instruction, scene, ()) + WANTED
            write = partial(context.reader.write, prompt, "\n", LONGEST)
            draft = context.store.once(f"draft {trial.task}", write).strip()
            job = context.job(trial.instruction)
            shown.append(Demonstration(job=job, draft=draft, unseen=trial.unearthed, trial=trial))
    return shown


def say_skipped(method: str) -> None:
    reason = "no task that you have not overruled has a goal that is met by moving things"
    print(f"{method} has no expert to learn from, and is skipped: {reason}", file=sys.stderr)


def plan_of(acts: Sequence[Act], library: SkillLibrary) -> str:
    """What these did, as the reader would restate it."""
    intents, origins = list[Intent](), dict[str, str]()
    for act in acts:
        origins |= dict.fromkeys(act.found, act.at)
        thing = Referent(act.argument, origin=origins.get(act.argument, ""))
        if act.verb in new_verbs(library):
            intents.append(Apply(act.verb, (thing,) if act.argument else ()))
        elif act.verb in ("put_down", "put_in"):
            intents.append(Carry(thing, act.at))
    return sentence(intents, library.domain) if intents else ""


def _demonstrate(context: LearningContext, gym: Gym, task: Task) -> str:
    """The robot carries the oracle's plan out, so that the steps and thoughts are its own kind."""
    plan = plan_of(gym.expert.demonstrate(task), context.library)
    if not (plan and (trial := gym.attempt(task, plan)).success):
        return ""
    draft, scene = context.store.trials(task.name)[0].plan, gym.scene(task)
    unseen = tuple(unseen_things(parse(draft, state_of(scene), context.library.domain), scene))
    job = context.job(task.instruction)
    return Demonstration(job=job, draft=draft, unseen=unseen, trial=trial).model_dump_json()
