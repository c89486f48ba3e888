"""What carries out each installed verb, and where a learned one keeps its weights."""

from pathlib import Path

from saycan_planner.control.arm_skill import ArmSkill
from saycan_planner.control.handling import Release, Slide, Take
from saycan_planner.control.motion import Controller
from saycan_planner.control.navigation import Find, GoTo
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import data_root, describe_plugin, skill_folders, skill_plugins

SHIPPED: dict[str, ArmSkill | Controller] = {
    "find": Find(),
    "go_to": GoTo(),
    "bring": GoTo(),
    "pick": Take("on_surface"),
    "put_down": Release("above_surface"),
    "open": Slide("shut_drawer", opens=True),
    "close": Slide("open_drawer", opens=False),
    "take_out": Take("in_drawer"),
    "put_in": Release("above_drawer"),
}


def controllers() -> dict[str, ArmSkill | Controller]:
    found = dict(SHIPPED)
    for verb, entry in skill_plugins().items():
        try:
            found[verb] = entry.load()()
        except Exception as error:  # the user's own code
            raise InputError(f"{describe_plugin(entry)}: {error!r}") from error
        if not isinstance(found[verb], ArmSkill | Controller):
            raise InputError(f"{describe_plugin(entry)}: not an ArmSkill or a Controller class")
    return found


def arm_skills() -> dict[str, ArmSkill]:
    return {verb: skill for verb, skill in controllers().items() if isinstance(skill, ArmSkill)}


def policy_path(verb: str, root: Path | None = None) -> Path:
    """`root` is a folder with skills/ and value_functions/, in place of the installed ones."""
    return (root / "skills" / verb if root else skill_folders()[verb]) / "policy.safetensors"


def critic_folder(verb: str, root: Path | None = None) -> Path:
    if root or verb in SHIPPED:
        return (root or data_root()) / "value_functions" / verb
    return skill_folders()[verb]
