"""Showing how far long work has got."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Item = TypeVar("Item")


def progress(items: Iterable[Item], total: int, description: str) -> Iterator[Item]:
    """A bar on a terminal; in a log, a line at every tenth."""
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(items, description, total, console=console)
        return
    for done, item in enumerate(items, start=1):
        yield item
        if done * 10 // total > (done - 1) * 10 // total:
            console.print(f"{description}: {done * 100 // total}%", markup=False)
