"""What a model is tuned on, and the loss on a batch of it."""

from collections.abc import Sequence

import torch

from saycan_planner.language.model import LanguageModel
from saycan_planner.language.trie import Trie, additive
from saycan_planner.language.trie_scorer import serves
from saycan_planner.planning.protocols import Lesson


def loss(model: LanguageModel, lessons: Sequence[Lesson]) -> torch.Tensor:
    """The mean over lessons of the cross-entropy of their answers.

    Where the model allows, the lessons run as one trie, so a scene or a history that they share
    costs its tokens once.
    """
    answers = [
        (sequence, weight)
        for prompt, weights in lessons
        for sequence, weight in zip(
            model.encoder.encode(prompt, list(weights)), weights.values(), strict=True
        )
    ]
    network, device = model.network, model.network.device
    if not serves(network) or len({sequence.ids[0] for sequence, _ in answers}) > 1:
        terms = [weight * model.log_probability(sequence) for sequence, weight in answers]
        return -torch.stack(terms).sum() / len(lessons)
    trie = Trie(answers[0][0].ids[0])
    nodes, targets, weights = [], [], []
    for (ids, start), weight in answers:
        nodes += trie.add(ids[1:-1])[start - 1 :]
        targets += ids[start:]
        weights += [weight] * (len(ids) - start)
    predicting, rows = torch.unique(torch.tensor(nodes, device=device), return_inverse=True)
    logits: torch.Tensor = network(
        input_ids=torch.tensor([trie.tokens], device=device),
        position_ids=torch.tensor([trie.depths()], device=device),
        attention_mask=additive(trie.visibility(), network.dtype).to(device),
        use_cache=False,
        logits_to_keep=predicting,
    ).logits
    scores = logits[0].log_softmax(-1, dtype=torch.float32)[rows, targets]
    return -(scores @ torch.tensor(weights, device=device)) / len(lessons)
