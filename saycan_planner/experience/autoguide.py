"""AutoGuide (Fu et al., arXiv 2403.08978): guidelines from a success set against a failure.

Departures: the reader plans a whole request at once, so a state is the kind of job that a request
is, which the reviser names once. Sentence embeddings find the nearest states, and the writer
decides only whether two should merge.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from saycan_planner.experience.context import Gym, LearningContext, job_of
from saycan_planner.experience.exploring import way
from saycan_planner.experience.records import Entry, Trial
from saycan_planner.experience.store import Store
from saycan_planner.experience.verdicts import best, is_telling
from saycan_planner.language.engine import Engine
from saycan_planner.planning.names import fold
from saycan_planner.planning.scene import Scene
from saycan_planner.progress import progress

NAME = "autoguide"
_RECALLED, _LONGEST = 1, 45
_MAY_MERGE = 0.8  # a cosine
_SAME = """\
Are these the same job, on the same class of things?
storing stationery / storing office supplies: yes
storing stationery / storing tools: no
bringing something dry / bringing something wet: no
storing tools / bringing tools: no
binning clothes / binning garments: yes
bringing cutlery / bringing cutlery and dishes: no
{first} / {second}:"""
_GUIDELINE = """\
From a failed and a successful plan, write a general rule. Keep its places and skills exact.

Job: storing stationery
Failed: move stapler to shelf. (first wrong step: go to the shelf)
Worked: move stapler to desk. (instead: go to the desk)
Rule: When storing stationery such as stapler: move it to desk.

Job: binning clothes
Failed: move sock to red box. (first wrong step: go to the red box)
Worked: do 4 with sock; move sock to red box. (instead: do 4 with the sock)
Rule: When binning clothes such as sock: do 4 with it; move it to red box.

Job: bringing something dry
Failed: bring towel. (first wrong step: bring it to you)
Worked: do 7 with towel; bring towel. (instead: do 7 with the towel)
Rule: When bringing something dry: do 7 with it; bring it.

Job: bringing cutlery and dishes
Failed: bring fork; bring mug. (first wrong step: find a fork)
Worked: bring mug; bring fork. (instead: find a mug)
Rule: When bringing cutlery and dishes: bring the dishes first, then the cutlery.

Job: {state}
Failed: {failed} (first wrong step: {wrong})
Worked: {worked} (instead: {right})
Rule:"""


def learn(context: LearningContext, writer: Engine, gym: Gym, seed: int) -> None:
    store, pairs = context.store, _contrasts(context.store.trials())
    standing = {_source(good) for good, _ in pairs}
    for entry in store.entries(NAME):
        if store.result(f"{NAME} source {entry.key}") not in standing:  # a verdict has changed
            store.retract(entry.id)
    pairs = [pair for pair in pairs if not _is_learned(store, pair[0])]
    states = [context.job(good.instruction) for good, _ in progress(pairs, len(pairs), "states")]
    known = [job_of(entry) for entry in store.entries(NAME)]
    states = [_merged(context, writer, state, known) for state in states]
    for (good, bad), state in progress(zip(pairs, states, strict=True), len(pairs), "guidelines"):
        # A state has a guideline for each way of doing its job.
        key = f"{state}\n{way(good, context.library)}"
        is_new = store.text(NAME, key) is None
        text = _guideline(writer, state, good, bad) if state and is_new else ""
        if text:
            store.finish(f"{NAME} source {key}", _source(good))
        store.note(
            NAME, key, text, f"{NAME} {_source(good)}", result=key if text or not is_new else ""
        )


def _is_learned(store: Store, good: Trial) -> bool:
    """It gave no guideline, or one that has not been retracted since."""
    key = store.result(f"{NAME} {_source(good)}")
    return key is not None and (not key or store.text(NAME, key) is not None)


def _contrasts(trials: Sequence[Trial]) -> list[tuple[Trial, Trial]]:
    """For each task, a success and a failure by another plan."""
    tasks = defaultdict[str, list[Trial]](list)
    for trial in filter(is_telling, trials):
        if trial.source != "imagined":  # in daily use no two start alike, so the request must do
            tasks[fold(trial.instruction) if trial.is_daily else trial.task].append(trial)
    return [
        (good, bad)
        for some in tasks.values()
        if (good := best(some))
        if (bad := next((t for t in some if t.success is False and t.plan != good.plan), None))
    ]


def _source(good: Trial) -> str:
    return f"{good.task} {good.plan}"


def recall(context: LearningContext, instruction: str, scene: Scene) -> list[Entry]:
    """Those of the nearest states; within a state, those worded most like the request."""
    return context.likest(instruction, context.store.entries(NAME), _RECALLED)


def _merged(context: LearningContext, writer: Engine, state: str, known: list[str]) -> str:
    """A known state that is the same, or else this one, which becomes known."""
    if state in known:
        return state
    cosine, other = max(
        zip(context.embedder.cosines(state, known), known, strict=True), default=(0, "")
    )
    if cosine > _MAY_MERGE:
        yes, no = writer.score(_SAME.format(first=other, second=state), [" yes", " no"])
        if yes > no:
            return other
    known.append(state)
    return state


def _guideline(writer: Engine, state: str, good: Trial, bad: Trial) -> str:
    steps = zip_longest(*([act.text for act in one.acts] for one in (bad, good)), fillvalue="stop")
    if (fork := next((pair for pair in steps if pair[0] != pair[1]), None)) is None:
        return ""  # it was luck
    prompt = _GUIDELINE.format(
        state=state, failed=bad.plan, wrong=fork[0], worked=good.plan, right=fork[1]
    )
    return writer.write(prompt, "\n", _LONGEST).strip()
