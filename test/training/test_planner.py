"""`saycan train planner`."""

import shutil

import pytest
import torch
from safetensors.torch import load_file
from typer.testing import CliRunner

from saycan_planner.cli.main import app
from saycan_planner.language import load_scorer, load_voice
from saycan_planner.language.tuning.tuned_planner import (
    ADAPTER_WEIGHTS,
    FORMAT,
    check_knows_robots,
    digest,
    find_planner,
)
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import data_root


def train(folder, *options):
    words = ["train", "planner", folder, "--reader-updates", 1, *options]
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_a_planner_is_trained_on_any_base_and_an_outdated_one_is_remade(tiny_model, tmp_path):
    base, old, new = (
        tiny_model("llama", max_position_embeddings=8192),
        tmp_path / "a",
        tmp_path / "b",
    )
    assert train(old, "--reader", base).exit_code == 0
    assert {path.name for path in old.iterdir()} == {"planner.yaml", "reader"}
    tuned, plain = load_voice(old).reader, load_scorer(base, "int8")
    assert tuned.score("find a", [" coke"]) != plain.score("find a", [" coke"])

    manifest = old / "planner.yaml"
    manifest.write_text(manifest.read_text().replace(f"format: {FORMAT}", "format: 1"))
    with pytest.raises(InputError, match=f"saycan train planner NEW_FOLDER --from {old}"):
        check_knows_robots(str(old))
    assert train(new, "--from", old, "--seed", 5).exit_code == 0
    check_knows_robots(str(new))
    weights = [folder / "reader" / ADAPTER_WEIGHTS for folder in (old, new)]
    before, after = map(load_file, weights)
    assert all(torch.allclose(before[name], after[name], atol=5e-3) for name in before)
    assert find_planner(str(new)).begun_from == digest(weights[0]) != digest(weights[1])


def test_a_misspelt_base_is_refused(tmp_path):
    with pytest.raises(InputError, match="can't load the model"):
        train(tmp_path, "--reader", "./absent")
    assert not list(tmp_path.rglob("*.safetensors"))


def test_a_later_format_is_refused(tmp_path):
    manifest = shutil.copy(data_root() / "planner" / "planner.yaml", tmp_path)
    text = (tmp_path / manifest).read_text()
    (tmp_path / manifest).write_text(text.replace(f"format: {FORMAT}", f"format: {FORMAT + 1}"))
    with pytest.raises(InputError, match="format"):
        find_planner(str(tmp_path))


def test_the_shipped_weights_are_under_40_megabytes():
    folders = (data_root() / name for name in ("planner", "skills", "value_functions"))
    files = [file for folder in folders for file in folder.glob("*/*.safetensors")]
    assert 0 < sum(file.stat().st_size for file in files) < 40e6
