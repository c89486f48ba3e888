"""The usual way to score on a vLLM server: each whole text, echoed with its log-probabilities."""

from collections.abc import Sequence

from saycan_planner.language.backends.vllm import VllmScorer


def score_by_echo(served: VllmScorer, prompt: str, continuations: Sequence[str]) -> list[float]:
    scores = []
    # One at a time: a batch of echoes crashes vLLM 0.32 on a CPU if it has --enable-lora.
    for ids, start in served.encoder.encode(prompt, continuations):
        (choice,) = served.complete([ids], echo=True, logprobs=0, max_tokens=0)
        terms = choice.logprobs.token_logprobs[start : len(ids)] if choice.logprobs else []
        if len(terms) != len(ids) - start or None in terms:
            raise served.server.fault("echoed no log-probabilities")
        scores.append(sum(filter(None, terms)))
    return scores
