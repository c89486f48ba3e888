"""Where the shipped skills, value functions, kitchens and suites are."""

from functools import cache
from pathlib import Path

from saycan_planner.planning.skills import SkillLibrary


@cache
def data_root() -> Path:
    """The checkout that this code runs from, or else the installed package's share folder."""
    parents = Path(__file__).resolve().parents
    for folder in (parents[1], *(prefix / "share" / "saycan_planner" for prefix in parents)):
        if (folder / "sim_worlds").is_dir():
            return folder
    raise FileNotFoundError(f"no share/saycan_planner above {parents[0]}: reinstall the package")


def shipped_skills() -> SkillLibrary:
    return SkillLibrary.load(data_root() / "skills")
