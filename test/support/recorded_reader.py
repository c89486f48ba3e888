"""The shipped reader's answers, as benchmarks/record_answers.py noted them."""

import hashlib
from pathlib import Path

from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.evaluation.suites.suite import kitchen_of

ANSWERS = Path(__file__).parents[1] / "data" / "reader_answers.json"
SUITES = ("saycan101", "heldout", "compound", "paraphrase", "robots", "warehouse")


def experiment_for(suite):
    return Experiment(suite, kitchen=kitchen_of(suite))


class RecordedReader:
    """With a real reader, it notes the answers that it lacks."""

    def __init__(self, answers, reader=None):
        self.answers, self._reader = answers, reader

    def write(self, *question):
        return self._recall(question, lambda: [self._reader.write(*question)])[0]

    def score(self, *question):
        return self._recall(question, lambda: [round(s, 2) for s in self._reader.score(*question)])

    def _recall(self, question, ask):
        key = hashlib.sha256(ascii(question).encode()).hexdigest()[:12]
        if key not in self.answers:
            assert self._reader, f"run benchmarks/record_answers.py: no answer to {question}"
            self.answers[key] = ask()
        return self.answers[key]
