"""Reading a suite: a JSON Lines file of cases, checked against a kitchen before anything runs."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from saycan_planner.evaluation.suites.case import Case, Utterance
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import describe
from saycan_planner.planning.text import printable
from saycan_planner.resources import data_root
from saycan_planner.sim.spec import DEFAULT_KITCHEN, KitchenSpec
from saycan_planner.sim.start import Start

AnyCase = TypeVar("AnyCase", bound=Utterance)


def shipped_suites() -> dict[str, Path]:
    return {file.stem: file for file in sorted((data_root() / "suites").glob("*.jsonl"))}


def find_suite(name_or_path: str, may_be_bag: bool = False) -> Path:
    path, shipped = Path(name_or_path).expanduser(), shipped_suites()
    is_users_own = path.is_file() or (may_be_bag and (path / "metadata.yaml").is_file())
    if not is_users_own and name_or_path.lower() in shipped:
        return shipped[name_or_path.lower()]
    if not path.exists():
        raise InputError(
            f"no suite or bag {name_or_path!r}: give a path or one of {', '.join(shipped)}"
        )
    return path


def load_suite(
    path: Path, kitchen: KitchenSpec, check_start: Callable[[Start], None] = lambda _: None
) -> list[Case]:
    """`check_start` raises InputError for a start that the chosen world can't set up."""
    drawers = [place.name for place in kitchen.scene_places() if place.is_drawer]
    names = {"places": list(kitchen.places), "drawers": drawers}

    def check(case: Case) -> Case:
        check_start((ruled := case.under(kitchen.rules)).start)
        return ruled

    return read_cases(path, Case, check, names)


def read_cases(
    path: Path, model: type[AnyCase], check: Callable[[AnyCase], AnyCase], context: Any = None
) -> list[AnyCase]:
    cases: dict[str, AnyCase] = {}
    for number, line in enumerate(_lines(path), start=1):
        if not line.strip():
            continue
        try:
            case = check(_parse(line, model, context))
            if cases.setdefault(case.id, case) is not case:
                raise InputError(f"an earlier case has the id {case.id!r}")
        except InputError as error:
            raise InputError(printable(f"{path}, line {number}: {error}")) from error
    if not cases:
        raise InputError(f"{path}: the suite has no cases")
    return list(cases.values())


def is_for_robots(suite: str) -> bool:
    """Whether its cases are for described robots, and not for a kitchen."""
    return bool(_values(find_suite(suite), "robot_file"))


def _values(path: Path, key: str) -> set[str]:
    found = set()
    for line in _lines(path):
        with suppress(ValueError, AttributeError, RecursionError):  # read_cases says what is wrong
            found.add(str(json.loads(line).get(key, "")).strip())
    return found - {""}


def kitchen_of(suite: str) -> str:
    """The one that its cases name: a shipped kitchen, or a file beside the suite."""
    path = find_suite(suite)
    if len(named := _values(path, "kitchen")) > 1:
        raise InputError(f"{path}: a suite has one kitchen, not {sorted(named)}")
    name = named.pop() if named else DEFAULT_KITCHEN
    return str(path.parent / name) if name.lower().endswith((".yaml", ".yml")) else name


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {number}: not UTF-8 text; save it as UTF-8") from error


def _parse(line: str, model: type[AnyCase], context: Any) -> AnyCase:
    try:
        return model.model_validate(json.loads(line, object_pairs_hook=_unique), context=context)
    except json.JSONDecodeError as error:
        raise InputError(
            f"not valid JSON ({error.msg}: column {error.colno}); each case takes one line"
        ) from error
    except RecursionError as error:
        raise InputError("nested too deeply") from error
    except ValidationError as error:
        raise InputError(describe(error)) from error


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for key, value in pairs:
        if key in keys:
            raise InputError(f"the key {key!r} is repeated")
        keys[key] = value
    return keys
