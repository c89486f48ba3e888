"""The loss on a batch of examples."""

from collections.abc import Iterator, Sequence

import torch

from saycan_planner.language.backends.model import LanguageModel
from saycan_planner.language.scoring.trie import Trie, groups, hang
from saycan_planner.language.scoring.trie_cache import serves
from saycan_planner.planning.protocols import TrainingExample

_NODES_A_PASS = 768


def losses(model: LanguageModel, examples: Sequence[TrainingExample]) -> Iterator[torch.Tensor]:
    """Parts whose sum is the mean over examples of the cross-entropy of their answers.

    Where the model allows, examples run as tries, so a scene or a history that they share costs its
    tokens once. Take each part's gradient before the next, and memory stays that of one pass.
    """
    network, device = model.network, model.network.device
    sequences = [s for text, answers in examples for s in model.encoder.encode(text, list(answers))]
    weights = [weight / len(examples) for _, answers in examples for weight in answers.values()]
    if not serves(network):
        for sequence, weight in zip(sequences, weights, strict=True):
            yield -weight * model.log_probability(sequence)
        return
    for group in groups(sequences, _NODES_A_PASS):
        trie = Trie()
        terms = hang(trie, sequences, group)
        nodes, rows = torch.unique(torch.tensor(terms.nodes, device=device), return_inverse=True)
        logits: torch.Tensor = network(
            input_ids=torch.tensor([trie.tokens], device=device),
            position_ids=torch.tensor([trie.depths], device=device),
            attention_mask=trie.mask(0, len(trie), network.dtype).to(device),
            use_cache=False,
            logits_to_keep=nodes,
        ).logits
        scores = logits[0].log_softmax(-1, dtype=torch.float32)[rows, terms.targets]
        yield -(scores @ torch.tensor([weights[owner] for owner in terms.owners], device=device))
