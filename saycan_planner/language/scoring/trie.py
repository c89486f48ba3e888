"""Token sequences merged by their common prefixes, laid out for a forward pass."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch

from saycan_planner.language.scoring.tokens import Tokenized, shared_length

TOP = -1  # the parent of a sequence's first token


class Trie:
    """Nodes are numbered as they are added, so each comes after its parent."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.depths: list[int] = []
        self._parents: list[int] = []
        self._children: dict[tuple[int, int], int] = {}

    def __len__(self) -> int:
        return len(self.tokens)

    def sprout(self, parent: int, token: int) -> int:
        """A new node, even if the parent has such a child."""
        self._children[parent, token] = len(self)
        self._parents.append(parent)
        self.depths.append(0 if parent == TOP else self.depths[parent] + 1)
        self.tokens.append(token)
        return len(self) - 1

    def add(self, tokens: Iterable[int], below: int = TOP) -> list[int]:
        """Each token's node."""
        path = []
        for token in tokens:
            child = self._children.get((below, token))
            path.append(below := self.sprout(below, token) if child is None else child)
        return path

    def find(self, tokens: Iterable[int]) -> list[int]:
        """The nodes of as many of the first tokens as are here."""
        path = [TOP]
        for token in tokens:
            if (child := self._children.get((path[-1], token))) is None:
                break
            path.append(child)
        return path[1:]

    def path(self, node: int) -> list[int]:
        """From the top down to the node."""
        nodes = []
        while node != TOP:
            nodes.append(node)
            node = self._parents[node]
        return nodes[::-1]

    def mask(self, first: int, end: int, dtype: torch.dtype) -> torch.Tensor:
        """The attention mask that shows each of these nodes only itself and its ancestors."""
        visible = np.zeros((end - first, end), dtype=bool)
        for row, parent in enumerate(self._parents[first:end]):
            if parent >= first:
                visible[row] = visible[parent - first]
            else:
                visible[row, self.path(parent)] = True
            visible[row, first + row] = True
        # Not a boolean one, which eager attention would add as 0 and 1.
        mask = torch.zeros(visible.shape, dtype=dtype)
        return mask.masked_fill_(torch.from_numpy(~visible), torch.finfo(dtype).min)[None, None]


@dataclass
class Terms:
    """The terms of some sequences' scores: which node predicts which token, and for whom."""

    owners: list[int] = field(default_factory=list)
    nodes: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)


def hang(trie: Trie, sequences: Sequence[Tokenized], group: Sequence[int]) -> Terms:
    """Add those of the sequences whose indices are in the group."""
    stem = trunk([sequences[index] for index in group])
    fork, terms = [TOP, *trie.add(stem)][-1], Terms()
    for index in group:
        ids, start = sequences[index]
        # A node predicts the token after it, so a last token needs no node.
        path = trie.add(ids[len(stem) : -1], fork)
        terms.owners += [index] * (len(ids) - start)
        terms.nodes += path[start - 1 - len(stem) :]
        terms.targets += ids[start:]
    return terms


def trunk(sequences: Sequence[Tokenized]) -> list[int]:
    """The tokens that all begin with, short of any that predicts a scored one."""
    first = sequences[0].ids
    return first[: min(min(one.start - 1, shared_length(first, one.ids)) for one in sequences)]


def groups(sequences: Sequence[Tokenized], nodes: int, room: int = 0) -> Iterator[list[int]]:
    """The indices of sequences that begin alike, and add about so many nodes to the first.

    Attention costs the square of a trie's size, so several small ones are cheaper than one.
    Each sequence may grow by `room`. One with no scored token is in no group.
    """
    scored = [index for index, one in enumerate(sequences) if one.start < len(one.ids)]
    group, size = list[int](), 0
    for index in sorted(scored, key=lambda index: sequences[index].ids):
        ids = sequences[index].ids
        if group:
            size += room + len(ids) - 1 - shared_length(sequences[group[-1]].ids, ids[:-1])
        if size > nodes:
            yield group
            group, size = [], 0
        group.append(index)
    if group:
        yield group
