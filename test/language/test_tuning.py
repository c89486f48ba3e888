import json

import pytest
import torch
from safetensors.torch import load_file

from saycan_planner.language import load_scorer
from saycan_planner.language.backends.hardware import has_int8
from saycan_planner.language.backends.int8 import Int8Linear
from saycan_planner.language.backends.model import load_model
from saycan_planner.language.scoring.one_by_one import OneByOneScorer
from saycan_planner.language.scoring.trie_scorer import TrieScorer
from saycan_planner.language.tuning import lora as tuning
from saycan_planner.language.tuning.losses import losses
from saycan_planner.language.tuning.tuned_planner import ADAPTER_WEIGHTS, Recipe
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import TrainingExample

LESSONS = [
    TrainingExample("Answer: find a coke can\n2.", {" pick up the coke\n": 0.8, " done\n": 0.2}),
    TrainingExample(
        "Answer: find a coke can\n2. pick up the coke\n3.", {" go to the table\n": 1.0}
    ),
    TrainingExample("Answer: go to the table\n2.", {" done\n": 1.0}),
]
needs_int8 = pytest.mark.skipif(not has_int8(torch.device("cpu")), reason="no int8 on this CPU")


@pytest.fixture(scope="module")
def base(tiny_model):
    return str(tiny_model("llama"))


def recipe(base, updates):
    return Recipe(model=base, updates=updates, rank=4, learning_rate=0.02, depth=0.5)


@pytest.mark.parametrize(
    ("architecture", "settings"), [("llama", {}), ("mistral", {"sliding_window": 4})]
)
def test_the_loss_is_what_the_scorer_would_score(tiny_model, architecture, settings, monkeypatch):
    monkeypatch.setattr("saycan_planner.language.tuning.losses._NODES_A_PASS", 12)
    model = load_model(str(tiny_model(architecture, **settings)), "float32")
    expected = sum(
        -weight * OneByOneScorer(model).score(prompt, [text])[0]
        for prompt, answers in LESSONS
        for text, weight in answers.items()
    )
    assert sum(losses(model, LESSONS)).item() == pytest.approx(expected / len(LESSONS), rel=1e-4)


def test_a_tuned_model_writes_its_lesson_with_or_without_the_trie(base, tmp_path):
    tuning.tune(recipe(base, 80), lambda _: LESSONS, tmp_path)
    assert not [name for name in load_file(tmp_path / ADAPTER_WEIGHTS) if ".layers.0." in name]
    model = load_model(base, "float32", adapter=tmp_path)
    for writer in (TrieScorer(model), OneByOneScorer(model)):
        written = [writer.write(prompt, "\n", 30).strip() for prompt, _ in LESSONS]
        assert written == ["pick up the coke", "go to the table", "done"]
        assert "table" not in writer.write(LESSONS[1].prompt, "\n", 2)


def test_writing_leaves_the_cache_right_for_scoring(base):
    used, fresh = load_scorer(base, "float32"), load_scorer(base, "float32")
    prompt = LESSONS[0].prompt + used.write(LESSONS[0].prompt, "", 5)
    assert used.score(prompt, [" done"]) == pytest.approx(fresh.score(prompt, [" done"]), abs=1e-4)


def test_an_interrupted_run_resumes_to_the_same_weights(base, tmp_path, monkeypatch):
    def interrupting(index):
        if index == 3:
            raise KeyboardInterrupt
        return LESSONS[index % 3 :]

    asked = []

    def recording(index):
        asked.append(index)
        return LESSONS[index % 3 :]

    monkeypatch.setattr(tuning, "_SAVE_PERIOD", -1)
    with pytest.raises(KeyboardInterrupt):
        tuning.tune(recipe(base, 5), interrupting, tmp_path / "a")
    with pytest.raises(InputError, match="other settings"):
        tuning.tune(recipe(base, 6), recording, tmp_path / "a")
    for folder in "ab":
        tuning.tune(recipe(base, 5), recording, tmp_path / folder)
    assert asked == [3, 4, 0, 1, 2, 3, 4]
    first, second = ((tmp_path / name / ADAPTER_WEIGHTS).read_bytes() for name in "ab")
    assert first == second


def test_an_adapter_that_is_absent_or_does_not_fit_is_refused(base, tmp_path):
    with pytest.raises(InputError, match=r"there is no .*adapter_config"):
        load_model(base, adapter=tmp_path)
    tuning.tune(recipe(base, 1), lambda _: LESSONS, tmp_path)
    config = tmp_path / "adapter_config.json"
    wider = {"target_modules": "all-linear", "exclude_modules": None}
    config.write_text(json.dumps(json.loads(config.read_text()) | wider))
    with pytest.raises(InputError, match="missing adapter keys"):
        load_model(base, adapter=tmp_path)


@needs_int8
@pytest.mark.parametrize("seed", range(5))
def test_int8_follows_float32_both_ways_despite_outliers(seed):
    torch.manual_seed(seed)
    layer = torch.nn.Linear(100 + 37 * seed, 90).requires_grad_(False)
    inputs = torch.randn(2, 7, layer.in_features)
    layer.weight[:, 3] *= 30  # with the next, what would overflow a sum in 16 bits
    inputs[..., 3] *= 100
    inputs[0, 0] *= 1000
    inputs[0, 1] = 0
    gradient, results = torch.randn(2, 7, 90), []
    for module in (layer, Int8Linear(layer, trainable=True)):
        outputs = module(copy := inputs.clone().requires_grad_())
        outputs.backward(gradient)
        results.append((outputs, copy.grad))
    for exact, rounded, given in zip(*results, (inputs, gradient), strict=True):
        typical = given.norm(dim=-1) * layer.weight.norm() / given.shape[-1] ** 0.5
        assert ((exact - rounded).norm(dim=-1) <= 0.05 * typical).all()


@needs_int8
@pytest.mark.parametrize("is_tied", [True, False])
def test_freeing_the_exact_weights_spares_shared_ones_and_the_file(tiny_model, is_tied):
    name = str(tiny_model("llama", tie_word_embeddings=is_tied))
    before = load_model(name, "bfloat16").network.state_dict()
    before = {key: weight.clone() for key, weight in before.items()}
    rounded = load_model(name, "int8").network
    assert torch.equal(rounded.get_input_embeddings().weight, before["model.embed_tokens.weight"])
    after = load_model(name, "bfloat16").network.state_dict()
    assert all(torch.equal(weight, after[key]) for key, weight in before.items())
