"""WKM in practice: from expert and rejected trajectories to two adapters and a knowledge base."""

from collections.abc import Sequence
from functools import partial
from random import Random

from saycan_planner.experience import demonstrations
from saycan_planner.experience.adapters import Course, amendment, put_first, revising, tune
from saycan_planner.experience.context import Gym, LearningContext
from saycan_planner.experience.demonstrations import Demonstration
from saycan_planner.experience.exploring import way
from saycan_planner.experience.fine_tuning import NOTE
from saycan_planner.experience.records import action
from saycan_planner.experience.revision import LONGEST, SAME, revision_prompt
from saycan_planner.experience.wkm import synthesis
from saycan_planner.experience.wkm.calibration import calibrate
from saycan_planner.experience.wkm.knowledge import (
    AGENT,
    KNOWLEDGE,
    NAME,
    PLAIN_AGENT,
    START,
    state_prompt,
    task_prompt,
)
from saycan_planner.experience.wkm.voting import BASE, Memory
from saycan_planner.language.engine import Engine, Style
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import DONE
from saycan_planner.progress import progress

UPDATES = {PLAIN_AGENT: 60, AGENT: 36, KNOWLEDGE: 80}
_SAMPLES, _TRIED = 4, 2  # of the experienced agent's plans for a task
_TASKS, _TRAJECTORIES = 6, 2  # in a batch of the knowledge model's


def learn(context: LearningContext, writer: Engine, gym: Gym, seed: int) -> None:
    store, scene = context.store, gym.scene(gym.tasks[0])
    shown = demonstrations.from_oracle(context, gym) + demonstrations.from_users(context, scene)
    keys = {one.trial.task: f"{one.job}\n{way(one.trial, context.library)}" for one in shown}
    users = {entry.key for entry in store.entries(NAME, deleted=True) if entry.is_users}
    if not (shown := [one for one in shown if keys[one.trial.task] not in users]):
        demonstrations.say_skipped(NAME)
        store.restate(NAME, {})
        return

    _tune_agent(context, PLAIN_AGENT, [_lesson(scene, one, NOTE) for one in shown], seed)
    rejected = {
        one.trial.task: store.once(
            f"wkm rejected {one.trial.task}", partial(_reject, context, gym, one, seed)
        )
        for one in progress(shown, len(shown), "rejected trajectories")
    }
    knowledge: dict[str, str] = {}
    contrasted = sorted(shown, key=lambda one: not rejected[one.trial.task])
    for one in progress(contrasted, len(shown), "task knowledge"):
        if (key := keys[one.trial.task]) not in knowledge:
            write = partial(synthesis.task_knowledge, writer, one, rejected[one.trial.task])
            knowledge[key] = store.once(f"wkm knowledge {key}", write)
    known = [(one, knowledge[keys[one.trial.task]]) for one in shown]
    states = [_states(context, one) for one in shown]
    summaries = synthesis.summaries(store, writer, [prompt for some in states for prompt in some])

    tasks = [_said(task_prompt(one.trial.instruction, one.job), text) for one, text in known]
    trajectories = [[_said(prompt, summaries[prompt]) for prompt in some] for some in states]
    batch = partial(_knowledge_batch, tasks, trajectories, seed)
    tune(context, KNOWLEDGE, Course(batch, UPDATES[KNOWLEDGE], 1e-3), seed)
    _tune_agent(context, AGENT, [_lesson(scene, one, text) for one, text in known], seed)

    memories = [
        memory
        for one, prompts in zip(shown, states, strict=True)
        for memory in _memories(context, one, [summaries[prompt] for prompt in prompts])
    ]
    store.finish(BASE, calibrate(context, gym, shown, rejected, memories).model_dump_json())
    # Last, since a running stack takes an entry to mean that the rest is there.
    store.restate(NAME, knowledge)
    put_first(store, NAME, AGENT)


def _prompt(scene: Scene, shown: Demonstration, note: str) -> str:
    return revision_prompt(scene.places, [note], shown.trial.instruction, shown.draft, shown.unseen)


def _lesson(scene: Scene, shown: Demonstration, note: str) -> TrainingExample:
    return amendment(_prompt(scene, shown, note), shown.draft, shown.trial.plan)


def _said(prompt: str, text: str) -> TrainingExample:
    return TrainingExample(prompt, {f" {text}\n": 1.0})


def _tune_agent(
    context: LearningContext, name: str, examples: Sequence[TrainingExample], seed: int
) -> None:
    tune(context, name, revising(context, examples, UPDATES[name], seed), seed)


def _reject(context: LearningContext, gym: Gym, shown: Demonstration, seed: int) -> str:
    """A plan that fails: the experienced agent's, or else the reader's, or else none."""
    task = next((task for task in gym.tasks if task.name == shown.trial.task), None)
    prompts = [_prompt(gym.scene(task or gym.tasks[0]), shown, NOTE)] * _SAMPLES
    style = Style("\n", LONGEST, temperature=1.0, seed=seed)
    written = [text.strip() for text in context.adapter(PLAIN_AGENT).write_all(prompts, style)]
    others = [
        p for p in dict.fromkeys(written) if p not in (SAME, shown.trial.plan) and p.endswith(".")
    ]
    plans = [plan for plan in (*others[:_TRIED], shown.draft) if plan != shown.trial.plan]

    def is_rejected(plan: str) -> bool:
        """A sample that the planner refuses to begin is no trajectory."""
        if not task:  # a user's episode can't be run again
            return True
        trial = gym.attempt(task, plan)
        return not trial.success and (bool(trial.acts) or plan == shown.draft)

    return next(filter(is_rejected, plans), "")


def _actions(context: LearningContext, shown: Demonstration) -> list[str]:
    return [action(act, context.library) for act in shown.trial.acts if act.succeeded]


def _states(context: LearningContext, shown: Demonstration) -> list[str]:
    """The prompt before each step, and before "done"."""
    actions = _actions(context, shown)
    thought = shown.trial.acts[0].thought
    return [state_prompt(shown.job, thought, actions[:n]) for n in range(len(actions) + 1)]


def _memories(
    context: LearningContext, shown: Demonstration, summaries: Sequence[str]
) -> list[Memory]:
    actions = _actions(context, shown)
    steps = zip(summaries, [START, *actions], [*actions, DONE.text], strict=True)
    return [Memory(shown.trial.task, *step) for step in steps]


def _knowledge_batch(
    tasks: Sequence[TrainingExample],
    trajectories: Sequence[Sequence[TrainingExample]],
    seed: int,
    index: int,
) -> list[TrainingExample]:
    random = Random(f"{seed} {index}")
    some = random.sample(trajectories, min(_TRAJECTORIES, len(trajectories)))
    return random.sample(tasks, min(_TASKS, len(tasks))) + [one for steps in some for one in steps]
