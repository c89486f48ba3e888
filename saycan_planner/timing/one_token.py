"""One token after a cached prompt: the least that a step could cost."""

from collections.abc import Callable

import torch

from saycan_planner.language.backends.model import LanguageModel
from saycan_planner.language.scoring.trie_cache import TrieCache

PLAIN, OURS = "one token, plain transformers", "one token, our kernels"


@torch.inference_mode()
def one_token_passes(
    plain: LanguageModel, fast: LanguageModel, prompt: str
) -> dict[str, Callable[[object], object]]:
    ids = torch.tensor([plain.encoder.encode_prompt(prompt, room=1)], device=plain.network.device)
    cache = plain.network(input_ids=ids, use_cache=True, logits_to_keep=1).cache
    kept, tokens = TrieCache(fast.network), ids[0].tolist()

    @torch.inference_mode()
    def plain_pass(_: object) -> int:
        token = int(plain.network(input_ids=ids[:, -1:], cache=cache).logits.argmax())
        cache.crop(-1)
        return token

    @torch.inference_mode()
    def our_pass(_: object) -> int:
        kept.restart(tokens[:-1])
        return int(kept.logits(kept.trie.add(tokens)[-1:]).argmax())

    return {PLAIN: plain_pass, OURS: our_pass}
