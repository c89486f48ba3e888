import shutil

import pytest
from safetensors.torch import load_file, save_file

from saycan_planner.language.backends.backbone import Backbone
from saycan_planner.language.backends.model import load_model
from saycan_planner.language.loading import engine
from saycan_planner.language.tuning.lora import tune
from saycan_planner.language.tuning.tuned_planner import ADAPTER_WEIGHTS, Recipe
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import TrainingExample

PROMPT, ANSWERS = "Answer: find a", [" coke can", " table"]


@pytest.fixture(scope="module")
def tuned(tiny_model, tmp_path_factory):
    base, folders = str(tiny_model("llama")), []
    for answer in ANSWERS:
        folders.append(tmp_path_factory.mktemp("adapter"))
        recipe = Recipe(model=base, updates=8, rank=2, learning_rate=0.03, depth=1)
        tune(recipe, lambda _, answer=answer: [TrainingExample(PROMPT, {answer: 1.0})], folders[-1])
    return base, folders


def test_adapters_that_take_turns_score_as_each_does_merged(tuned):
    base, folders = tuned
    backbone = Backbone(base)
    merged = [
        engine(load_model(base, "float32", adapter=f)).score(PROMPT, ANSWERS) for f in folders
    ]
    assert merged[0] != pytest.approx(merged[1], abs=2)
    for index in (0, 1, 0, 1):
        scores = backbone.adapted(folders[index]).score(PROMPT, ANSWERS)
        assert scores == pytest.approx(merged[index], abs=0.5)  # it may run in bfloat16


def test_new_weights_are_noticed_and_wrong_ones_are_named(tuned, tmp_path):
    base, (first, second) = tuned
    backbone, folder = Backbone(base), shutil.copytree(first, tmp_path / "adapter")
    assert backbone.adapted(folder) is backbone.adapted(folder)
    shutil.copy(second / ADAPTER_WEIGHTS, folder)
    scores = backbone.adapted(folder).score(PROMPT, ANSWERS)
    assert scores == backbone.adapted(second).score(PROMPT, ANSWERS)
    cropped = {name: w[:1, :1].clone() for name, w in load_file(first / ADAPTER_WEIGHTS).items()}
    save_file(cropped, folder / ADAPTER_WEIGHTS)
    with pytest.raises(InputError, match="does not fit the model"):
        backbone.adapted(folder)
    (folder / ADAPTER_WEIGHTS).write_text("junk")
    with pytest.raises(InputError, match="can't load the adapter"):
        backbone.adapted(folder)
