"""Which of an episode's failures have not been made good."""

from collections.abc import Mapping, Sequence

from saycan_planner.planning.episode import Step
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Failure
from saycan_planner.worlds.kitchen.verbs import Verb

_STAGES = ("at_object", "object_held", "object_placed")  # of moving an object


def open_failures(steps: Sequence[Step], verbs: Mapping[str, Verb]) -> list[Step]:
    failures: list[Step] = []
    for step in steps:
        if step.result.succeeded:
            failures = [failed for failed in failures if not _makes_good(step, failed, verbs)]
        else:
            failures.append(step)
    return failures


def _makes_good(success: Step, failed: Step, verbs: Mapping[str, Verb]) -> bool:
    """Another object may stand in for one that was not to be had: that is the model's call."""
    done, undone = (verbs[step.skill.verb].effect for step in (success, failed))
    after: Scene = success.scene
    if undone == "at_place":
        place = failed.skill.argument
        if failed.result.failure is Failure.DROPPED:
            return (after.robot.at == place and bool(after.held)) or _has_gained(
                place, failed, after
            )
        return after.robot.at == place
    if undone == "object_placed":
        return _has_gained(failed.scene.robot.at, failed, after)
    if done in _STAGES and undone in _STAGES:
        return _STAGES.index(done) >= _STAGES.index(undone)
    return success.skill == failed.skill


def _has_gained(place: str | None, failed: Step, scene: Scene) -> bool:
    """Whether an object has come to the place since the failure."""
    before = {item.id for item in failed.scene.objects if item.at == place}
    return any(item.at == place and item.id not in before for item in scene.objects)
