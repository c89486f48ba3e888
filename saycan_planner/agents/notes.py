"""Standing notes for the planner, such as where things belong: a text file, one on each line."""

from collections.abc import Sequence
from pathlib import Path

from saycan_planner.planning.errors import InputError

MAX_NOTES_LENGTH = 4000  # characters in all


def load_notes(file: str) -> tuple[str, ...]:
    """None, if no file is named."""
    if not file:
        return ()
    try:
        with Path(file).expanduser().open(encoding="utf-8-sig") as stream:
            text = stream.read(MAX_NOTES_LENGTH + 1)
        check_notes([text])
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{file}: not UTF-8 text; save it as UTF-8") from error
    except ValueError as error:
        raise InputError(f"{file}: {error}") from error
    return tuple(line.strip() for line in text.splitlines() if line.strip())


def check_notes(notes: Sequence[str]) -> Sequence[str]:
    if sum(map(len, notes)) > MAX_NOTES_LENGTH:
        raise ValueError(f"the notes are longer than the limit of {MAX_NOTES_LENGTH:,} characters")
    return notes
