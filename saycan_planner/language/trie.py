"""Token sequences merged by their common prefixes, laid out for one forward pass."""

from collections.abc import Sequence

import torch


class Trie:
    """Node 0 is the root. Every other node holds a token, and comes after its parent."""

    def __init__(self, root_token: int) -> None:
        self.tokens = [root_token]
        self.paths = [[0]]  # for each node, the nodes from the root down to it
        self._children: dict[tuple[int, int], int] = {}

    def add(self, tokens: Sequence[int]) -> list[int]:
        """Hang the tokens from the root, and return the path to the last of them."""
        node = 0
        for token in tokens:
            child = self._children.setdefault((node, token), len(self.tokens))
            if child == len(self.tokens):
                self.tokens.append(token)
                self.paths.append([*self.paths[node], child])
            node = child
        return self.paths[node]

    def depths(self) -> list[int]:
        return [len(path) - 1 for path in self.paths]

    def visibility(self) -> torch.Tensor:
        """[i, j] is true where node i may attend to node j: itself and its ancestors."""
        visible = torch.zeros(len(self.paths), len(self.paths), dtype=torch.bool)
        rows = [node for node, path in enumerate(self.paths) for _ in path]
        visible[rows, [ancestor for path in self.paths for ancestor in path]] = True
        return visible


def additive(visible: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """As an attention mask. Not a boolean one, which eager attention would add as 0 and 1."""
    mask = torch.zeros(visible.shape, dtype=dtype)
    return mask.masked_fill_(~visible, torch.finfo(dtype).min)[None, None]
