"""Reading users' YAML files into validated models."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from saycan_planner.planning.errors import InputError

MAX_YAML_BYTES = 1_000_000


class FileModel(BaseModel):
    """Part of a user's file. A misspelt key is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


Model = TypeVar("Model", bound=BaseModel)


class Unquoted(str):
    """A scalar that was written with no quotes, and so may be a number or a truth value."""

    __slots__ = ()


class _TextLoader(yaml.BaseLoader):
    """Leaves scalars as text for the model to type, so that an object may be called `no`."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)

    def construct_scalar(self, node: yaml.ScalarNode) -> Any:
        is_null = not node.style and node.value in ("", "~", "null")
        text = super().construct_scalar(node)
        return None if is_null else text if node.style else Unquoted(text)


def load_yaml(path: Path, model: type[Model]) -> Model:
    """The model's validators find the file's `folder` in their context."""
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_YAML_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    return parse_yaml(content, model, str(path), {"folder": path.parent})


def parse_yaml(
    content: bytes, model: type[Model], source: str, context: dict[str, Any] | None = None
) -> Model:
    if len(content) > MAX_YAML_BYTES:
        raise InputError(f"{source}: larger than the limit of {MAX_YAML_BYTES:,} bytes")
    try:
        return model.model_validate(yaml.load(content, _TextLoader), context=context)
    except RecursionError as error:
        raise InputError(f"{source}: nested too deeply") from error
    except yaml.YAMLError as error:
        raise InputError(f"{source}: not valid YAML: {error}") from error
    except ValidationError as error:
        raise InputError(f"{source}: {describe(error)}") from error


def describe(error: ValidationError) -> str:
    """Each mistake as `key.path: what is wrong`."""
    mistakes = []
    for mistake in error.errors():
        key = ".".join(str(part) for part in mistake["loc"])
        message = mistake["msg"].removeprefix("Value error, ")
        if mistake["type"] == "extra_forbidden":
            message = "unknown key"
        elif mistake["type"] == "model_type":
            message = "expected keys and values"
        mistakes.append(f"{key}: {message}" if key else message)
    return "; ".join(mistakes)
