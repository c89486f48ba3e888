"""Which of an episode's failures have not been made good."""

from collections.abc import Sequence

from saycan_planner.planning.episode import Step
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Failure, Skill, SkillLibrary, SkillResult

_STAGES = ("at_object", "object_held", "object_placed")  # of moving an object


def open_failures(steps: Sequence[Step], library: SkillLibrary) -> list[Step]:
    failures: list[Step] = []
    for step in steps:
        if step.result.succeeded:
            failures = [failed for failed in failures if not _makes_good(step, failed, library)]
        else:
            failures.append(step)
    return failures


def describe(step: Step) -> str:
    return failure_text(step.skill, step.result)


def failure_text(skill: Skill, result: SkillResult) -> str:
    return f'"{skill.text}" failed: {result.cause}'


def _makes_good(success: Step, failed: Step, library: SkillLibrary) -> bool:
    """Another object may stand in for one that was not to be had: that is the model's call."""
    done, undone = (library.verbs[step.skill.verb].effect for step in (success, failed))
    after = success.scene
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
