"""The methods of learning, by the names that `--learn` and `--use` take."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from saycan_planner.experience import autoguide, manual, ste
from saycan_planner.experience.context import Gym, LearningContext
from saycan_planner.experience.editact import editing
from saycan_planner.experience.editact import learning as editact
from saycan_planner.experience.fine_tuning import FineTuning, imagined_too, own_successes
from saycan_planner.experience.records import Entry
from saycan_planner.experience.wkm import guiding
from saycan_planner.experience.wkm import learning as wkm
from saycan_planner.experience.wkm.knowledge import AGENT, PLAIN_AGENT
from saycan_planner.language.engine import Engine
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import StepAdvisor
from saycan_planner.planning.scene import Scene


class Learner(NamedTuple):
    # From the store's episodes, and any of its own. It skips what is already learned.
    learn: Callable[[LearningContext, Engine, Gym, int], None]
    # What the reviser should read before a request.
    recall: Callable[[LearningContext, str, Scene], list[Entry]] = lambda *_: []
    # What has a say in each step, where the request is like a job that has an entry.
    coach: Callable[[LearningContext, str, Scene], StepAdvisor] | None = None
    reviser: str = ""  # the store's folder of an adapter that takes the shipped one's place


def _tuning(method: FineTuning) -> Learner:
    return Learner(
        method.learn, lambda context, *_: context.store.entries(method.name), None, method.name
    )


def _correction(context: LearningContext, instruction: str, scene: Scene) -> list[Entry]:
    entry = context.practised("editact", instruction)
    return [entry] if entry and entry.is_users else []


LEARNERS = {
    "manual": Learner(manual.learn, manual.recall),
    "ste": Learner(ste.learn, ste.recall),
    "autoguide": Learner(autoguide.learn, autoguide.recall),
    "tuning": _tuning(FineTuning("tuning", own_successes)),
    "ste_tuning": _tuning(FineTuning("ste_tuning", imagined_too)),
    "wkm": Learner(wkm.learn, guiding.recall, guiding.Voting, AGENT),
    "editact": Learner(editact.learn, _correction, editing.Editing),
    "rft": _tuning(FineTuning("rft", editact.edited_successes)),
}
DEFAULT_LEARNERS = ("manual", "ste", "autoguide", "wkm")

# Other ways to use what a method has learned.
_WKM, _EDITACT = LEARNERS["wkm"], LEARNERS["editact"]
ABLATIONS = {
    "wkm:task": _WKM._replace(coach=None),
    "wkm:state": _WKM._replace(recall=guiding.recall_nothing, reviser=PLAIN_AGENT),
    "wkm:prompt": _WKM._replace(coach=guiding.Remarking),
    "wkm:plain": _WKM._replace(recall=guiding.recall_nothing, coach=None, reviser=PLAIN_AGENT),
    "editact:resample": _EDITACT._replace(coach=editing.Resampling),
    "editact:hint": _EDITACT._replace(coach=editing.Hinting),
}
USES = LEARNERS | ABLATIONS


def method_of(use: str) -> str:
    """Whose entries it goes by."""
    return use.partition(":")[0]


def find_methods(names: str, among: Collection[str]) -> list[str]:
    """From a list with commas."""
    chosen = {name.strip().lower() for name in names.split(",")} - {""}
    if unknown := chosen - set(among):
        raise InputError(f"unknown method {min(unknown)!r}; choose from {', '.join(among)}")
    if len({method_of(name) for name in chosen}) < len(chosen):
        raise InputError(f"{names!r} names a method in two forms: choose one")
    return [name for name in among if name in chosen]
