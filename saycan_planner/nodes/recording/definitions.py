"""A message type's definition with those of the types inside it, as a bag stores it."""

import re
from importlib import import_module
from pathlib import Path

_SEPARATOR = "=" * 80


def type_name(message_type: type) -> str:
    return f"{message_type.__module__.partition('.')[0]}/msg/{message_type.__name__}"


def full_definition(name: str) -> str:
    root = name.replace("/msg/", "/")
    texts: dict[str, str] = {}
    wanted = [root]
    while wanted:
        if (short_name := wanted.pop(0)) not in texts:
            texts[short_name], inner = _read(*short_name.split("/"))
            wanted += inner
    return "\n".join(
        text if key == root else f"{_SEPARATOR}\nMSG: {key}\n{text}" for key, text in texts.items()
    )


def _read(package: str, name: str) -> tuple[str, list[str]]:
    """The .msg file, from the prefix that holds the package's Python, and the types it uses."""
    module = import_module(f"{package}.msg")
    prefixes = Path(str(module.__file__)).parents
    files = (prefix / "share" / package / "msg" / f"{name}.msg" for prefix in prefixes)
    text = next(file for file in files if file.exists()).read_text(encoding="utf-8")
    field_types = " ".join(getattr(module, name).get_fields_and_field_types().values())
    return text, re.findall(r"\w+/\w+", field_types)
