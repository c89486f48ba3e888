"""EditAct in practice: the world model's two stages, and the edited episodes that RFT tunes on."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from saycan_planner.experience import demonstrations
from saycan_planner.experience.adapters import Course, tune
from saycan_planner.experience.context import Gym, LearningContext, Task
from saycan_planner.experience.editact import history
from saycan_planner.experience.editact.editing import Editing
from saycan_planner.experience.editact.history import EDITOR, FIRST_STAGE, NAME
from saycan_planner.experience.editact.labelling import Casebook, Judged, casebook
from saycan_planner.experience.fine_tuning import Success
from saycan_planner.experience.records import Trial
from saycan_planner.language.engine import Engine
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.planning.scene import Place
from saycan_planner.progress import progress

UPDATES = {FIRST_STAGE: 30, EDITOR: 170}
_LOGS, _EPISODES, _EXPECTATIONS = 4, 2, 4  # in a batch
_EXPECTATION_WEIGHT = 2.0  # there are several labels to each
_CASEBOOK = "editact casebook "


def learn(context: LearningContext, writer: Engine, gym: Gym, seed: int) -> None:
    jobs = {book.shown.job for book in _train(context, gym, seed)}
    context.store.restate(NAME, {job: f"Each step is judged when {job}." for job in sorted(jobs)})


def edited_successes(
    context: LearningContext, writer: Engine, gym: Gym, seed: int
) -> Iterator[Success]:
    """The practice tasks in which EditAct met the goal."""
    books, version = _train(context, gym, seed), context.store.result(f"{EDITOR} tuned on")
    tasks = {task.name: task for task in gym.tasks}
    for shown in progress([book.shown for book in books], len(books), "edited episodes"):
        job = f"editact verified {shown.trial.task}"
        if task := tasks.get(shown.trial.task):
            run = partial(_verified, context, gym, task)
            context.store.finish(job, context.store.once(f"{job} {version}", run))
        if plan := context.store.result(job):
            yield Success(shown.trial.instruction, shown.draft, plan)


def _verified(context: LearningContext, gym: Gym, task: Task) -> str:
    trial = gym.attempt(task, coach=Editing(context, task.instruction, gym.scene(task)))
    return trial.plan if trial.success else ""


def _train(context: LearningContext, gym: Gym, seed: int) -> list[Casebook]:
    store, places = context.store, gym.scene(gym.tasks[0]).places
    if not (shown := demonstrations.from_oracle(context, gym)):
        demonstrations.say_skipped(NAME)
        return []
    by_task = {one.trial.task: one for one in shown}
    tasks = [task for task in gym.tasks if task.name in by_task]
    for task in progress(tasks, len(tasks), "labelling steps"):
        if store.result(_CASEBOOK + task.name) is None:
            book = casebook(context, gym, task, by_task[task.name], seed)
            store.finish(_CASEBOOK + task.name, book.model_dump_json())
    books = [Casebook.model_validate_json(one) for one in store.results(_CASEBOOK)]
    books = [book for book in books if book.shown.trial.task in by_task]
    tune(
        context,
        FIRST_STAGE,
        Course(partial(_logs, places, books, seed), UPDATES[FIRST_STAGE], 1e-3),
        seed,
    )
    second = Course(partial(_judgements, places, books, seed), UPDATES[EDITOR], 1e-3)
    tune(context, EDITOR, second, seed, start=store.folder / FIRST_STAGE)
    return books


def _opening(places: Sequence[Place], book: Casebook, draft: str) -> str:
    shown = book.shown
    return history.opening(places, shown.job, shown.trial.instruction, draft, shown.unseen)


def _logs(
    places: Sequence[Place], books: Sequence[Casebook], seed: int, index: int
) -> list[TrainingExample]:
    """The first stage: whole logs, with the loss on thoughts, steps, results and the verdict."""
    random = Random(f"logs {seed} {index}")

    def example(book: Casebook, trial: Trial) -> TrainingExample:
        verdict = "Succeeded" if trial.success else "Failed"
        preamble = f"{_opening(places, book, trial.plan)} {book.shown.trial.plan}\n"
        return TrainingExample(preamble, {f"{history.log(trial.acts)}{verdict}\n": 1.0})

    return [example(book, random.choice(book.trials)) for book in random.choices(books, k=_LOGS)]


def _judgements(
    places: Sequence[Place], books: Sequence[Casebook], seed: int, index: int
) -> list[TrainingExample]:
    """The second stage: expected plans, labels and revisions."""
    random, examples = Random(f"judgements {seed} {index}"), []
    for number, book in enumerate(random.choices(books, k=_EPISODES + _EXPECTATIONS)):
        episode, plan = random.choice(book.episodes), book.shown.trial.plan
        is_judged = number < _EPISODES
        draft = episode.draft if is_judged or random.random() < 0.5 else book.shown.draft
        opening = _opening(places, book, draft)
        examples.append(TrainingExample(opening, {f" {plan}\n": _EXPECTATION_WEIGHT}))
        if is_judged:
            examples += _judged(f"{opening} {plan}", plan, episode)
    return examples


def _judged(preamble: str, plan: str, episode: Judged) -> Iterator[TrainingExample]:
    is_revised = False
    for index, proposals in enumerate(episode.proposals):
        acts = episode.acts[:index]
        for proposal, label in proposals:
            yield TrainingExample(
                history.judge_prompt(preamble, acts, proposal), {f" {label}": 1.0}
            )
        own, label = proposals[0]
        if label == "noisy" and not is_revised:
            is_revised = True
            yield TrainingExample(history.revise_prompt(preamble, acts, own), {f" {plan}\n": 1.0})
