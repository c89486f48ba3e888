"""Scoring and writing on a vLLM server.

Asking for a prompt's log-probabilities makes vLLM skip its prefix cache, so each skill would pay
for the whole prompt. Here each node of the trie is a prompt of its own, with `logprob_token_ids`
naming its children, and the server recomputes only the last block of each.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel, Field

from saycan_planner.language.backends.server import PATIENCE, Server
from saycan_planner.language.engine import Engine, Style
from saycan_planner.language.scoring.tokens import Encoder
from saycan_planner.language.scoring.trie import Trie, groups, hang
from saycan_planner.planning.errors import InputError

_MOST_TOKEN_IDS = 128  # vLLM's MAX_LOGPROB_TOKEN_IDS
_MOST_STOPS = 4  # its VLLM_MAX_STOP_STRINGS
_REQUESTS_AT_ONCE = 32  # which the server runs as a batch
# The likeliest token's log-probability, in any vocabulary. Outside this they are raw logits.
_LOWEST_PEAK, _HIGHEST_PEAK = -14.0, 1e-3
# Or the server takes these from the model's generation_config.json.
_PLAIN_SAMPLING = {"top_p": 1.0, "top_k": 0, "min_p": 0.0, "repetition_penalty": 1.0}
_PLAIN_SAMPLING |= {"presence_penalty": 0.0, "frequency_penalty": 0.0}


class _Card(BaseModel):
    id: str
    root: str = ""
    parent: str | None = None  # an adapter's base


class _Cards(BaseModel):
    data: list[_Card] = Field(min_length=1)


class _Tokens(BaseModel):
    tokens: list[int]
    max_model_len: int


class _LogProbabilities(BaseModel):
    token_logprobs: list[float | None] = []
    top_logprobs: list[dict[str, float] | None] = []


class Choice(BaseModel):
    index: int
    text: str
    logprobs: _LogProbabilities | None = None


class _Completion(BaseModel):
    choices: list[Choice]


class VllmScorer(Engine):
    def __init__(self, server: Server, name: str) -> None:
        self.server, self._name = server, name
        plain, opened = (self._ask_tokens("a", special) for special in (False, True))
        bos = opened.tokens[0] if opened.tokens[:1] != plain.tokens[:1] else None
        self.encoder = Encoder(name, self._tokenize, plain.max_model_len, bos, bos is not None)

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        sequences = self.encoder.encode(prompt, continuations)
        scores = [0.0] * len(sequences)
        for group in groups(sequences, _MOST_TOKEN_IDS):
            trie = Trie()
            terms = hang(trie, sequences, group)
            edges = list(zip(terms.nodes, terms.targets, strict=True))
            rated = dict(self._rate(trie, sorted(set(edges))))
            for owner, edge in zip(terms.owners, edges, strict=True):
                scores[owner] += rated[edge]
        return scores

    def write_all(self, prompts: Sequence[str], style: Style) -> list[str]:
        # A request each, since the prompts of one request would share a seed.
        seeds = range(style.seed, style.seed + len(prompts))
        with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as pool:
            return list(pool.map(partial(self._write, style), prompts, seeds))

    def complete(self, prompts: list[list[int]], **options: Any) -> list[Choice]:
        body = {"model": self._name, "prompt": prompts, **_PLAIN_SAMPLING, **options}
        choices = self.server.ask("/v1/completions", _Completion, body).choices
        choices.sort(key=lambda choice: choice.index)
        if [choice.index for choice in choices] != list(range(len(prompts))):
            raise self.server.fault(f"gave {len(choices)} answers for {len(prompts)} prompts")
        return choices

    def _rate(
        self, trie: Trie, edges: list[tuple[int, int]]
    ) -> Iterator[tuple[tuple[int, int], float]]:
        """The log-probability of each token after its node."""
        for first in range(0, len(edges), _MOST_TOKEN_IDS):
            batch = edges[first : first + _MOST_TOKEN_IDS]
            nodes = sorted({node for node, _ in batch})
            choices = self.complete(
                [[trie.tokens[above] for above in trie.path(node)] for node in nodes],
                max_tokens=1,
                temperature=0.0,
                logprobs=0,
                logprob_token_ids=sorted({token for _, token in batch}),
                return_tokens_as_token_ids=True,
            )
            answers = dict(zip(nodes, choices, strict=True))
            yield from (((node, token), self._read(answers[node], token)) for node, token in batch)

    def _read(self, choice: Choice, token: int) -> float:
        table = next(iter(choice.logprobs.top_logprobs), None) if choice.logprobs else None
        if not table or (value := table.get(f"token_id:{token}")) is None:
            raise self.server.fault(
                "gave no log-probability for a token that it was asked about: "
                "scoring needs a vLLM whose completions take `logprob_token_ids`"
            )
        if not (_LOWEST_PEAK <= max(table.values()) <= _HIGHEST_PEAK and value <= _HIGHEST_PEAK):
            raise self.server.fault(
                "gave numbers that are not log-probabilities: check its --logprobs-mode"
            )
        return value

    def _write(self, style: Style, prompt: str, seed: int) -> str:
        ids = self.encoder.encode_prompt(prompt, room=style.limit)
        if style.limit == 0:
            return ""
        (choice,) = self.complete(
            [ids],
            max_tokens=style.limit,
            temperature=style.temperature,
            seed=seed,
            stop=list(style.stops[:_MOST_STOPS]),
        )
        return style.cut(choice.text)

    def _tokenize(self, texts: list[str]) -> list[list[int]]:
        """By the server, so that no model's files are needed here."""
        with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as pool:
            return [answer.tokens for answer in pool.map(self._ask_tokens, texts)]

    def _ask_tokens(self, text: str, special: bool = False) -> _Tokens:
        body = {"model": self._name, "prompt": text, "add_special_tokens": special}
        return self.server.ask("/tokenize", _Tokens, body)


def connect(
    addresses: Sequence[str], name: str, base: str = "", patience: float = PATIENCE
) -> VllmScorer:
    """To the first server with this model, or this adapter on `base`; with no name, to its base."""
    offered = []
    for server in (Server(address, patience) for address in addresses):
        cards = server.ask("/v1/models", _Cards).data
        has_base = PurePath(base).name in cards[0].id + cards[0].root  # vLLM lists its base first
        for card in cards:
            if has_base and (card.id == name or not (name or card.parent)):
                found = VllmScorer(server, card.id)
                found.score("1, 2,", [" 3"])  # so that an unfit server is found out at the start
                return found
            offered.append(card.id)
    wanted = f"adapter on {base}" if base else "model or adapter"
    raise InputError(f"no {wanted} is called {name!r} at {', '.join(addresses)}; see {offered}")
