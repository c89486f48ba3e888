"""The end of an MCAP file, which readers insist on, and giving one to a file that was cut short."""

import os
import struct
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mcap.writer import MCAP0_MAGIC

from saycan_planner.planning.text import printable

_DATA_END, _FOOTER = 0x0F, 0x02
_RECORD = struct.Struct("<BQ")  # its kind and its length
# With no checksum and no summary.
BARE_ENDING = struct.pack("<BQIBQQQI", _DATA_END, 4, 0, _FOOTER, 20, 0, 0, 0) + MCAP0_MAGIC


@contextmanager
def mended(bag: Path) -> Iterator[Path]:
    """The bag, or if its recorder was killed in mid-write, a copy that ends before that write."""
    files = list(bag.iterdir()) if bag.is_dir() else [bag]
    if not (torn := [file for file in files if file.suffix == ".mcap" and _is_torn(file)]):
        yield bag
        return
    with tempfile.TemporaryDirectory() as folder:
        for file in files:
            if file in torn:
                print(printable(f"{file} is cut short; reading what is whole"), file=sys.stderr)
                _copy_whole_records(file, Path(folder, file.name))
            else:
                Path(folder, file.name).symlink_to(file.absolute())
        yield Path(folder) if bag.is_dir() else Path(folder, bag.name)


def _is_torn(path: Path) -> bool:
    with path.open("rb") as file:
        if file.read(len(MCAP0_MAGIC)) != MCAP0_MAGIC:
            return False
        file.seek(-len(MCAP0_MAGIC), os.SEEK_END)
        return file.read() != MCAP0_MAGIC


def _copy_whole_records(source: Path, target: Path) -> None:
    with source.open("rb") as torn, target.open("wb") as whole:
        size = source.stat().st_size
        whole.write(torn.read(len(MCAP0_MAGIC)))
        while len(head := torn.read(_RECORD.size)) == _RECORD.size:
            kind, length = _RECORD.unpack(head)
            if not 0 < kind < _DATA_END or torn.tell() + length > size:
                break
            whole.write(head + torn.read(length))
        whole.write(BARE_ENDING)
