"""What the reader is told of a described robot.

The shipped adapter was trained on exactly this text, so a change here calls for training again.
"""

from collections.abc import Mapping, Sequence

from saycan_planner.planning.domain import SLOT, Domain, Parameter, Schema, is_number
from saycan_planner.planning.state import ROBOT, State, Value
from saycan_planner.planning.text import as_utterance, spoken


def briefing(
    about: str, domain: Domain, state: State, instruction: str, notes: Sequence[str] = ()
) -> str:
    """What changes least comes first, so that the next request finds it in the cache."""
    skills = [_signature(schema) for schema in domain.schemas]
    skills += ["move {} to {}".format(*map(_placeholder, s.parameters)) for s in domain.carriers]
    lines = [as_utterance(about) or "A robot.", f"Skills: {'; '.join(dict.fromkeys(skills))}"]
    table, kinds = state.properties(), dict[str, list[str]]()
    for thing in state.things.values():
        if thing.id != ROBOT:
            kinds.setdefault(thing.kind, []).append(label(thing.name, table[thing.id], state))
    lines += [f"{spoken(kind)}: {'; '.join(labels)}" for kind, labels in kinds.items()]
    lines += [f"Note: {as_utterance(note)}" for note in notes]
    lines += [
        f"Robot: {_listed(table[ROBOT], state)}".rstrip(),
        f"User: {as_utterance(instruction)}",
    ]
    return "\n".join(lines) + "\n"


def label(name: str, properties: Mapping[str, Value], state: State) -> str:
    listed = _listed(properties, state)
    return f"{spoken(name)} ({listed})" if listed else spoken(name)


def _listed(properties: Mapping[str, Value], state: State) -> str:
    """Without lists of numbers, such as poses, which tell a language model nothing."""
    return ", ".join(
        spoken(f"{name} {state.spell(value)}")
        for name, value in properties.items()
        if not (isinstance(value, tuple) and any(map(is_number, value)))
    )


def _signature(schema: Schema) -> str:
    parameters = {parameter.name: parameter for parameter in schema.parameters}
    return SLOT.sub(lambda slot: _placeholder(parameters[slot[1]]), schema.form)


def _placeholder(parameter: Parameter) -> str:
    span = [f"{parameter.span[0]:g} to {parameter.span[1]:g}"] if parameter.span else []
    return f"<{'|'.join(map(spoken, (*parameter.kinds, *parameter.choices, *span)))}>"
