"""The Action Judge against the expert, on each step that the plain planner takes in test tasks."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from statistics import fmean

from saycan_planner.evaluation.gym import SuiteGym
from saycan_planner.experience.advisor import open_context
from saycan_planner.experience.editact.editing import Editing
from saycan_planner.experience.editact.history import LABELS
from saycan_planner.planning.protocols import StepAdvisor
from saycan_planner.planning.ranking import best
from saycan_planner.progress import progress


@dataclass
class Listening(StepAdvisor):
    """It asks the judge, and edits nothing."""

    editing: Editing
    heard: list = field(default_factory=list)

    def review(self, moment, candidates):
        step = best(candidates).text
        self.heard.append((step, self.editing.judge(moment, step)))


def confusion(experiment, study):
    """Counts, by the expert's label and the judge's."""
    setup, cases = experiment.prepare()
    models, counts = study.models(experiment.model, experiment.method, experiment.dtype), Counter()
    context = open_context(setup.store, setup.library, models.reader, study.adapter)
    with closing(setup.open_world()) as world:
        gym = SuiteGym(setup, cases, world, models)
        for task in progress(gym.tasks, len(gym.tasks), "judging"):
            listening = Listening(Editing(context, task.instruction, gym.scene(task)))
            gym.attempt(task, coach=listening)
            steps = [step for step, _ in listening.heard]
            for index, (step, label) in enumerate(listening.heard):
                counts[gym.expert.label(task, steps[:index], step), label] += 1
    return counts


def show_confusion(counts):
    print(f"| expert, down; judge, across | {' | '.join(LABELS)} | F1 |")
    scores = []
    for label in LABELS:
        either = sum(counts[label, other] + counts[other, label] for other in LABELS)
        scores.append(2 * counts[label, label] / max(1, either))
        row = " | ".join(str(counts[label, other]) for other in LABELS)
        print(f"| {label} | {row} | {scores[-1]:.2f} |")
    print(f"macro-F1 {fmean(scores):.3f}, on {counts.total()} steps")
