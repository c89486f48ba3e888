"""A reader that says its lines in turn, and a way to run a planner on it."""

from itertools import chain, repeat

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.planning.episode import Episode
from saycan_planner.planning.methods import LanguageModels, make_planner


class Script:
    """`odds` gives the log-odds of each label's start. Other continuations score 0 if `liked`."""

    def __init__(self, *restatements, odds=(), liked=(" garbage",)):
        self._lines, self._liked = chain(restatements, repeat(restatements[-1])), liked
        self._odds, self.read, self.asked = dict(odds), [], []

    def write(self, prompt, stops, limit):
        self.read.append(prompt)
        return next(self._lines)

    def score(self, prompt, continuations):
        self.asked.append((prompt, continuations))
        if "Good match" not in prompt:
            return [0.0 if text.rstrip(",") in self._liked else -9.0 for text in continuations]
        labels = [text[1:].rpartition(":")[0].partition(" (")[0] for text in continuations]
        yeses = [text.endswith("yes") for text in continuations]
        return [self._odds.get(label, -6.0) * yes for label, yes in zip(labels, yeses, strict=True)]


def follow(world, robot, reader, instruction="Do it.", affordances=None, **options):
    """The outcome, and the decisions. `reader` may be just a restatement."""
    reader, decisions = Script(reader) if isinstance(reader, str) else reader, []
    affordances = affordances or PreconditionAffordances(world)
    planner = make_planner(world, LanguageModels(reader, reader), affordances, robot, **options)
    return planner.run(Episode("1", instruction), decisions.append), decisions
