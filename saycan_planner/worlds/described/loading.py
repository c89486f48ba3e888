"""From a robot's file to its state and its domain. A mistake is reported with its key."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from saycan_planner.planning.domain import SLOT, Domain, Effect, Parameter, Schema
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.expressions import Expression
from saycan_planner.planning.files import load_yaml
from saycan_planner.planning.names import fold
from saycan_planner.planning.state import ROBOT, State, Thing, Value
from saycan_planner.planning.text import printable
from saycan_planner.resources import data_root
from saycan_planner.worlds.described.file import MAX_THINGS, RobotFile, SkillEntry, StateEntries
from saycan_planner.worlds.described.world import DescribedWorld, relabelled

NOTHING = State({ROBOT: Thing(ROBOT, "", ROBOT, ROBOT)}, {})
_MISSPELT = 0.84  # how like another a new property's name may be


def load_robot(name_or_path: str | Path) -> DescribedWorld:
    """A file, or a shipped robot by its name."""
    path = Path(name_or_path).expanduser()
    shipped = {
        file.stem: file for file in sorted((data_root() / "suites" / "robots").glob("*.yaml"))
    }
    if not path.is_file() and str(name_or_path).lower() in shipped:
        path = shipped[str(name_or_path).lower()]
    elif not (path.exists() or path.suffix):
        raise InputError(
            f"no robot {str(name_or_path)!r}: give a file or one of {', '.join(shipped)}"
        )
    file = load_yaml(path, RobotFile)
    try:
        start = updated(NOTHING, file)
        kinds = {fold(kind): kind for kind in file.things}
        schemas = [_schema(verb, entry, kinds) for verb, entry in file.skills.items()]
        _check(schemas, start)
    except InputError as error:
        raise InputError(printable(f"{path}: {error}")) from error
    return DescribedWorld(file.about, start, Domain(schemas, list(_carriers(schemas, start))))


def updated(state: State, news: StateEntries) -> State:
    """With these things and values. Letter case in a thing's name does not matter."""
    things, rows = dict(state.things), {ROBOT: news.robot}
    ids = {fold(identity): identity for identity in things}
    for kind, named in news.things.items():
        for name, properties in named.items():
            identity = ids.setdefault(fold(name), name)
            if identity in rows:
                raise InputError(f"things.{kind}.{name}: that name is taken")
            things.setdefault(identity, Thing(identity, kind, identity, identity))
            rows[identity] = properties
    if len(things) > MAX_THINGS:
        raise InputError(f"things: there are more than the limit of {MAX_THINGS:,}")

    def canonical(value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(map(canonical, value))
        return ids.get(fold(value), value) if isinstance(value, str) else value

    facts = {(owner, name): canonical(v) for owner, row in rows.items() for name, v in row.items()}
    return relabelled(State(things, {**state.base, **state.changes, **facts}))


@contextmanager
def _at(key: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(f"skills.{key}: {error}") from error


def _schema(verb: str, entry: SkillEntry, kinds: dict[str, str]) -> Schema:
    parameters, requires, makes = [], [], []
    for name, parameter in entry.arguments.items():
        with _at(f"{verb}.arguments.{name}"):
            if unknown := [kind for kind in parameter.kinds if fold(kind) not in kinds]:
                raise ValueError(
                    f"unknown kind {unknown[0]!r}; choose from {', '.join(kinds.values())}"
                )
        parameters.append(
            replace(parameter, name=name, kinds=tuple(kinds[fold(k)] for k in parameter.kinds))
        )
    for text in entry.requires:
        with _at(f"{verb}.requires"):
            requires += _known(Expression(text), entry.arguments).conjuncts()
    for target, value in entry.makes.items():
        with _at(f"{verb}.makes.{target}"):
            if "." not in target:
                raise ValueError("expected owner.property")
            effect = Effect.of(target, value if isinstance(value, str) else repr(value))
            makes.append(effect)
            for expression in (effect.owner, effect.value):
                _known(expression, entry.arguments)
    return Schema(
        verb, entry.wording, tuple(parameters), tuple(requires), tuple(makes), entry.irreversible
    )


def _known(expression: Expression, arguments: Collection[str]) -> Expression:
    if unknown := sorted(expression.names.difference(arguments)):
        raise ValueError(
            f"{unknown[0]!r} is not an argument or `robot`; text needs quotes of its own"
        )
    return expression


def _check(schemas: list[Schema], start: State) -> None:
    """A misspelt property would otherwise be null for ever, and its skill impossible."""
    table, written = start.properties(), {e.property for s in schemas for e in s.makes}
    forms: dict[str, str] = {}
    for schema in schemas:
        owners = {p.name: [t.id for t in start.of_kinds(p.kinds)] for p in schema.parameters}
        owners[ROBOT] = [ROBOT]
        read = [("requires", *one) for e in schema.requires for one in e.accesses()]
        for effect in schema.makes:
            key = f"makes.{effect.owner}.{effect.property}"
            read += [(key, *one) for e in (effect.owner, effect.value) for one in e.accesses()]
            read.append((key, effect.owner.text, effect.property))
        for key, owner, name in read:
            declared = sorted({one for thing in owners.get(owner, table) for one in table[thing]})
            like = get_close_matches(name, declared, 1, _MISSPELT)
            like = [one for one in like if f"un{one}" != name and f"un{name}" != one]
            if name not in declared and (like or name not in written) and owners.get(owner, True):
                hint = f"; did you mean {like[0]!r}?" if like else ""
                raise InputError(
                    f"skills.{schema.verb}.{key}: {owner} has no property {name!r}{hint}"
                )
        takes = {p.name: repr((p.kinds, list(p.choices))) for p in schema.parameters}
        signature = fold(SLOT.sub(lambda slot: takes[slot[1]], schema.form))  # noqa: B023
        if forms.setdefault(signature, schema.verb) != schema.verb:
            raise InputError(f"skills.{schema.verb}.wording: {forms[signature]} has the same")


def _carriers(schemas: list[Schema], start: State) -> Iterator[Schema]:
    """A skill that leaves a thing wherever the robot is also serves for "move X to Y"."""

    def kinds_in(expression: Expression, schema: Schema) -> tuple[str, ...]:
        own = [kind for p in schema.parameters if p.name == expression.text for kind in p.kinds]
        assigned = [
            kind
            for other in schemas
            for effect in other.makes
            if f"{effect.owner}.{effect.property}" == expression.text and effect.owner.text == ROBOT
            for parameter in other.parameters
            if parameter.name == effect.value.text
            for kind in parameter.kinds
        ]
        return tuple(dict.fromkeys(own + assigned))

    for schema in schemas:
        for effect in schema.makes:
            what, to = kinds_in(effect.owner, schema), kinds_in(effect.value, schema)
            is_free = all(one.name == effect.owner.text for one in schema.parameters)
            is_free &= not any(  # as for a key that can be left only on its hook
                one.literals and one.text.startswith(f"{effect.value} == ")
                for one in schema.requires
            )
            is_place = any(
                start[thing.id, effect.property] in [place.id for place in start.of_kinds(to)]
                for thing in start.of_kinds(what)
            )
            if is_free and is_place and not effect.value.names and not schema.is_irreversible:
                yield schema.carrying(Parameter("what_", what), Parameter("to_", to), effect)
