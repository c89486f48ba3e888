from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

import pytest
import torch
from hypothesis import example, given, settings
from hypothesis import strategies as st
from transformers import AutoTokenizer

from saycan_planner.language import load_scorer
from saycan_planner.language.backends.kernels import speed_up
from saycan_planner.language.backends.model import load_model
from saycan_planner.language.engine import Style
from saycan_planner.language.scoring import trie_cache, trie_scorer
from saycan_planner.language.scoring.one_by_one import OneByOneScorer
from saycan_planner.language.scoring.trie_scorer import TrieScorer
from saycan_planner.planning.errors import InputError
from saycan_planner.timing.copied_cache import CopiedCacheScorer

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROMPT = "Answer: find a coke can\n2. pick up the coke\n3."
SKILLS = [" go to the table\n", " go to the coke\n", " go to the", " done\n", " done\n", ""]
TEXTS = st.lists(
    st.sampled_from(["Ans", "wer", " the", " co", "ke", " can", "\n", " ", "2.", "é🙂"]), max_size=5
).map("".join)


def by_definition(model, tokenizer, prompt, continuation):
    """The score from the model's plain forward pass, sharing no code with the scorers."""
    opener = [tokenizer.bos_token_id]
    alone, whole = (
        tokenizer.encode(text, add_special_tokens=False) for text in (prompt, prompt + continuation)
    )
    if tokenizer.encode("a")[:1] == opener or not alone or alone[:1] != whole[:1]:
        alone, whole = opener + alone, opener + whole
    with torch.inference_mode():
        logits = model.network(torch.tensor([whole], device=model.network.device))
    rows = logits.logits[0].log_softmax(-1)
    start = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(alone, whole, strict=False))))
    return sum(float(rows[index - 1, whole[index]]) for index in range(start, len(whole)))


@pytest.fixture(scope="module", params=["byte-level BPE", "SentencePiece", "learned positions"])
def family(request, tiny_model):
    architecture = "llama" if request.param == "SentencePiece" else "gpt2"
    model = SMOL if request.param == "byte-level BPE" else str(tiny_model(architecture))
    return (
        load_scorer(model, "float32"),
        load_model(model, "float32"),
        AutoTokenizer.from_pretrained(model),
    )


@pytest.fixture(scope="module")
def llama(tiny_model):
    return str(tiny_model("llama"))


@settings(derandomize=True, max_examples=15, deadline=None)
@given(prompt=TEXTS, continuations=st.lists(TEXTS, max_size=3))
@example(prompt=PROMPT, continuations=SKILLS)
@example(prompt=PROMPT + " go to the table\n4.", continuations=[" done\n"])
@example(prompt="the Ans", continuations=["wer", " the", "wer the"])
@example(prompt="Ans", continuations=["wer", " the"])
@example(prompt="", continuations=["done", "the coke"])
def test_the_trie_gives_the_defined_scores_whatever_it_scored_before(family, prompt, continuations):
    scorer, plain, tokenizer = family
    assert isinstance(scorer, TrieScorer)
    expected = [by_definition(plain, tokenizer, prompt, one) for one in continuations]
    assert scorer.score(prompt, continuations) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("other", [OneByOneScorer, CopiedCacheScorer])
def test_the_slower_scorers_agree_with_the_trie(family, other):
    scorer, plain, _ = family
    expected = scorer.score(PROMPT, SKILLS)
    assert other(plain).score(PROMPT, SKILLS) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("architecture", "settings"),
    [
        ("mistral", {"sliding_window": 4}),
        ("gpt_neo", {"attention_types": [[["global", "local"], 1]], "window_size": 4}),
        ("mamba", {}),
        ("bloom", {}),
    ],
)
def test_attention_that_the_trie_cannot_serve_is_scored_rightly(
    tiny_model, sentencepiece_tokenizer, architecture, settings
):
    scorer = load_scorer(str(tiny_model(architecture, **settings)), "float32")
    expected = [by_definition(scorer.model, sentencepiece_tokenizer, PROMPT, one) for one in SKILLS]
    assert scorer.score(PROMPT, SKILLS) == pytest.approx(expected, abs=1e-3)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    prompt=st.lists(TEXTS, min_size=9).map("".join),
    continuations=st.lists(TEXTS, min_size=1, max_size=3),
)
@example(prompt="a" * 300, continuations=["a", "aaa b"])
@example(prompt=PROMPT * 2 + " " * 130, continuations=[" ", "x"])
def test_splicing_gives_the_whole_texts_tokens(family, prompt, continuations):
    encoder = family[1].encoder
    wholes = encoder.tokenize([PROMPT * 2 + prompt + one for one in continuations])
    assert encoder._tokenize_joined(PROMPT * 2 + prompt, continuations)[1] == wholes


@pytest.fixture(scope="module", params=["llama", "qwen2", "granite", "phi", "mixtral"])
def pair(request, tiny_model):
    """The fast path, and the plain model one by one."""
    model = str(tiny_model(request.param))
    return load_scorer(model, "float32"), OneByOneScorer(load_model(model, "float32"))


@settings(derandomize=True, max_examples=15, deadline=None)
@given(
    prompts=st.lists(TEXTS, min_size=1, max_size=4),
    texts=st.lists(TEXTS, max_size=6),
    size=st.integers(1, 9),
    style=st.builds(Style, st.just("k\n"), st.integers(0, 5), st.sampled_from([0, 1.5])),
)
@example(["the", "the", "the coke", "the coke can"], SKILLS, 9, Style("", 5, 1.5))
def test_any_division_into_passes_scores_and_writes_as_one_by_one(
    pair, prompts, texts, size, style
):
    fast, slow = pair
    assert isinstance(fast, TrieScorer)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trie_cache, "_TOKENS_A_PASS", size)
        patch.setattr(trie_scorer, "_NODES_A_PASS", size)
        patch.setattr(trie_scorer, "_NODES_A_BATCH", 2 * size)
        written = fast.write_all(prompts, style)
        assert written == slow.write_all(prompts, style)
        for prompt in (prompts[-1] + written[-1], prompts[0] + "".join(texts[-1:])):
            assert fast.score(prompt, texts) == pytest.approx(slow.score(prompt, texts), abs=1e-3)


@pytest.mark.parametrize("stored", [torch.float32, torch.bfloat16])
def test_packed_layers_keep_their_weights(llama, stored):
    network = load_model(llama, "float32", "cpu").network.to(stored).float()
    weight = network.lm_head.weight.detach().mul_(2**-12).clone()
    speed_up(network)
    assert not isinstance(network.lm_head, torch.nn.Linear)
    assert torch.equal(network.lm_head.weight, weight)


def test_a_batch_is_written_in_the_passes_of_one_text(llama):
    scorer, passes = load_scorer(llama), []
    scorer.model.network.register_forward_pre_hook(lambda *_: passes.append(1))
    assert any(scorer.write_all([PROMPT + skill for skill in SKILLS], Style("", 4)))
    assert len(passes) <= 4


def test_a_call_is_one_pass_over_only_what_is_new(llama):
    scorer, lengths = load_scorer(llama), []
    embeddings = scorer.model.network.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda _, inputs: lengths.append(inputs[0].numel()))
    for ending in ("", " done\n4.", " find a coke"):  # a next step, then another episode
        scorer.score(PROMPT * 4 + ending, SKILLS)
    assert len(lengths) == 3
    assert max(lengths[1:]) < lengths[0] / 2


def test_a_pass_that_breaks_halfway_does_not_spoil_the_cache(llama):
    def interrupt(*_):
        raise MemoryError

    scorer = load_scorer(llama, "float32")
    expected = scorer.score(PROMPT, SKILLS)
    with (
        scorer.model.network.model.layers[1].register_forward_pre_hook(interrupt),
        pytest.raises(MemoryError),
    ):
        scorer.score("Answer: go to the table", SKILLS)
    assert scorer.score(PROMPT, SKILLS) == pytest.approx(expected, abs=1e-3)


def test_threads_may_share_a_scorer(llama):
    scorer, prompts = load_scorer(llama, "float32"), [PROMPT[cut:] for cut in range(12)]
    expected = [pytest.approx(scorer.score(prompt, SKILLS), abs=1e-3) for prompt in prompts]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda prompt: scorer.score(prompt, SKILLS), prompts)) == expected


def test_a_prompt_that_brings_its_own_bos_gets_no_second(llama):
    encoder = load_scorer(llama).model.encoder
    assert encoder.encode("<s>Answer", [" done"])[0].ids.count(1) == 1


def test_a_prompt_past_the_context_is_refused(llama):
    with pytest.raises(InputError, match="holds 256"):
        load_scorer(llama).score(PROMPT * 50, SKILLS)


def test_the_hardwares_own_precision_stays_close_to_float32():
    exact = load_scorer(SMOL, "float32", "cpu").score(PROMPT, SKILLS)
    assert load_scorer(SMOL).score(PROMPT, SKILLS) == pytest.approx(exact, abs=0.75)
