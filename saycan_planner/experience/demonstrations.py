"""Expert trajectories: the oracle's, and the episodes that the user has called good."""

import sys
from collections.abc import Sequence
from functools import partial

from pydantic import BaseModel

from saycan_planner.experience.exploring import new_verbs, way
from saycan_planner.experience.mind import DISPUTED, Gym, Mind, Task
from saycan_planner.experience.records import Act, Trial
from saycan_planner.experience.verdicts import best, by_request, rejected
from saycan_planner.planning.briefing import briefing
from saycan_planner.planning.explanation import WANTED
from saycan_planner.planning.revision import LONGEST, unseen_things
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.wishes import Apply, Carry, Thing, Wish, parse, sentence
from saycan_planner.progress import progress

_JOB = "expert "


class Demonstration(BaseModel):
    job: str
    draft: str  # the reader's plan for the same request
    unseen: tuple[str, ...]  # what that names, and the robot did not know of at the start
    trial: Trial


def from_oracle(mind: Mind, gym: Gym) -> list[Demonstration]:
    """Of this suite's tasks and of earlier ones, less any job whose way the user has called bad."""
    for task in progress(gym.tasks, len(gym.tasks), "the expert's runs"):
        mind.store.once(_JOB + task.name, partial(_demonstrate, mind, gym, task))
    shown = [Demonstration.model_validate_json(one) for one in mind.store.results(_JOB)]
    wrong = {
        (mind.job(trial.instruction), way(trial, mind.library))
        for trials in by_request(one for one in mind.store.trials() if one.is_daily).values()
        for trial in trials
        if trial.plan in rejected(trials)
    }
    disputed = {one.job for one in shown if (one.job, way(one.trial, mind.library)) in wrong}
    mind.store.finish(DISPUTED, "\n".join(sorted(disputed)))
    return [one for one in shown if one.job not in disputed]


def from_users(mind: Mind, scene: Scene) -> list[Demonstration]:
    """From daily use and from bags. Their scenes are not kept, so the reader is shown this one."""
    shown = []
    for trials in by_request(one for one in mind.store.trials() if one.is_daily).values():
        if (trial := best(trials)) and trial.acts:
            prompt = briefing(trial.instruction, scene, mind.library, ()) + WANTED
            write = partial(mind.reader.write, prompt, "\n", LONGEST)
            draft = mind.store.once(f"draft {trial.task}", write).strip()
            job = mind.job(trial.instruction)
            shown.append(Demonstration(job=job, draft=draft, unseen=trial.unearthed, trial=trial))
    return shown


def say_skipped(method: str) -> None:
    reason = "no task that you have not overruled has a goal that is met by moving things"
    print(f"{method} has no expert to learn from, and is skipped: {reason}", file=sys.stderr)


def plan_of(acts: Sequence[Act], library: SkillLibrary) -> str:
    """What these did, as the reader would restate it."""
    wishes, origins = list[Wish](), dict[str, str]()
    for act in acts:
        origins |= dict.fromkeys(act.found, act.at)
        thing = Thing(act.argument, origin=origins.get(act.argument, ""))
        if act.verb in new_verbs(library):
            wishes.append(Apply(act.verb, thing))
        elif act.verb in ("put_down", "put_in"):
            wishes.append(Carry(thing, act.at))
    return sentence(wishes, library) if wishes else ""


def _demonstrate(mind: Mind, gym: Gym, task: Task) -> str:
    """The robot carries the oracle's plan out, so that the steps and thoughts are its own kind."""
    plan = plan_of(gym.expert.demonstrate(task), mind.library)
    if not (plan and (trial := gym.attempt(task, plan)).success):
        return ""
    draft, scene = mind.store.trials(task.name)[0].plan, gym.scene(task)
    unseen = tuple(unseen_things(parse(draft, scene, mind.library), scene))
    job = mind.job(task.instruction)
    return Demonstration(job=job, draft=draft, unseen=unseen, trial=trial).model_dump_json()
