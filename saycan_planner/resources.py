"""Where the shipped kitchens and suites are, and every installed skill."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.skills import CANNOT, DONE, VERB_NAME
from saycan_planner.worlds.kitchen.library import SkillLibrary

SKILL_GROUP = "saycan_planner.skills"


@cache
def data_root() -> Path:
    """The checkout that this code runs from, or else the installed package's share folder."""
    parents = Path(__file__).resolve().parents
    for folder in (parents[1], *(prefix / "share" / "saycan_planner" for prefix in parents)):
        if (folder / "sim_worlds").is_dir():
            return folder
    raise FileNotFoundError(f"no share/saycan_planner above {parents[0]}: reinstall the package")


def skill_plugins() -> dict[str, EntryPoint]:
    """The skills that other installed packages add, by verb."""
    plugins: dict[str, EntryPoint] = {}
    for entry in sorted(entry_points(group=SKILL_GROUP), key=lambda entry: entry.name):
        if not VERB_NAME.fullmatch(entry.name):
            raise InputError(f"{describe_plugin(entry)}: a verb's name is lower_case, in ASCII")
        if entry.name in (*_shipped_folders(), *plugins, DONE.verb, CANNOT.verb):
            raise InputError(f"{describe_plugin(entry)}: another skill has this name")
        plugins[entry.name] = entry
    return plugins


def describe_plugin(entry: EntryPoint) -> str:
    return f"the {SKILL_GROUP} entry point {entry.name} = {entry.value}"


def skill_folders() -> dict[str, Path]:
    """Where each verb's skill.yaml is."""
    return _shipped_folders() | {verb: _folder_of(entry) for verb, entry in skill_plugins().items()}


def installed_skills() -> SkillLibrary:
    return SkillLibrary.load(skill_folders())


def _shipped_folders() -> dict[str, Path]:
    files = sorted((data_root() / "skills").glob("*/skill.yaml"))
    return {file.parent.name: file.parent for file in files}


def _folder_of(entry: EntryPoint) -> Path:
    """Found without importing the module, since the planner needs none of its code."""
    try:
        spec = find_spec(entry.module)
    except ImportError as error:
        raise InputError(f"{describe_plugin(entry)}: {error}") from error
    if spec is None or spec.origin is None:
        raise InputError(f"{describe_plugin(entry)}: there is no module {entry.module}")
    return Path(spec.origin).parent
