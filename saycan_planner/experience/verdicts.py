"""Which plan is right for a request, given every attempt at it and what the user has said."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from saycan_planner.experience.records import Trial
from saycan_planner.planning.names import fold


def by_request(trials: Iterable[Trial]) -> dict[str, list[Trial]]:
    """Only those that tell something of their plan."""
    requests = defaultdict[str, list[Trial]](list)
    for trial in filter(is_telling, trials):
        requests[fold(trial.instruction)].append(trial)
    return requests


def is_telling(trial: Trial) -> bool:
    if trial.source == "imagined":  # it has no goal, so it may have succeeded with another object
        taken = [act.argument for act in trial.acts if act.verb in ("pick", "take_out")]
        if not all(name in fold(trial.instruction) for name in taken):
            return False
    is_mishap = not trial.success and not all(act.succeeded for act in trial.acts)
    return bool(trial.plan) and trial.success is not None and not is_mishap


def succeeded(trials: Sequence[Trial]) -> Trial | None:
    """The first success, or a later one with the same steps, which names what that left vague."""
    right = [trial for trial in trials if trial.success]
    return next((trial for trial in reversed(right) if trial.steps == right[0].steps), None)


def best(trials: Sequence[Trial]) -> Trial | None:
    """The user's latest word outranks a set task's success, and that an imagined one's."""
    right = [trial for trial in trials if trial.success and trial.plan not in rejected(trials)]
    daily = [trial for trial in right if trial.is_daily]
    return (
        daily[-1] if daily else succeeded(sorted(right, key=lambda one: one.source == "imagined"))
    )


def rejected(trials: Sequence[Trial]) -> list[str]:
    """The plans on which the user's last word was against."""
    verdicts = {trial.plan: trial.success for trial in trials if trial.is_daily}
    return [plan for plan, success in verdicts.items() if not success]
