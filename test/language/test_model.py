import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import torch
from safetensors.torch import load_file

from saycan_planner.language import load_scorer
from saycan_planner.planning.errors import InputError

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def pickle_the_weights(folder):
    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()


def edit_config(folder, **changes):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | changes))


def need_its_own_code(folder):
    (folder / "own.py").write_text("raise SystemExit('it ran')")
    edit_config(folder, model_type="own", auto_map={"AutoConfig": "own.Config"})


def lose_the_tokenizer(folder):
    for file in folder.glob("tokenizer*"):
        file.unlink()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (pickle_the_weights, "model.safetensors"),
        (need_its_own_code, "custom code"),
        (lose_the_tokenizer, "tokenizer"),
        (lambda folder: edit_config(folder, num_hidden_layers=3), "weights lack"),
        (lambda folder: edit_config(folder, model_type="bert"), "not a causal"),
        (lambda folder: (folder / "model.safetensors").write_bytes(b"cut short"), "header"),
        (lambda folder: folder.rename(f"{folder}-moved"), "no such folder"),
    ],
)
def test_an_unusable_folder_is_named_with_the_cause(tiny_model, damage, cause):
    folder = tiny_model("gpt2")
    damage(folder)
    with pytest.raises(InputError, match=f"{folder.name}.*{cause}"):
        load_scorer(str(folder))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([""], "empty"), ([SMOL, "int3"], "dtype 'int3'"), ([SMOL, "auto", "cuda:99"], "cuda:99")],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        load_scorer(*arguments)


def test_the_hub_is_asked_only_for_a_model_that_is_not_on_the_disk():
    asked = []

    class EmptyHub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_response(404)
            self.send_header("X-Error-Code", "RepoNotFound")
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()

    load_scorer(SMOL)  # downloads it, the first time
    script = f"""
import sys
from saycan_planner.language import load_scorer
assert "torch" not in sys.modules
load_scorer({SMOL!r})
load_scorer("nobody/nothing")
"""
    with HTTPServer(("127.0.0.1", 0), EmptyHub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        local = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "no_proxy": "127.0.0.1"}
        run = subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | local,
            capture_output=True,
            text=True,
            check=False,
        )
        hub.shutdown()
    assert "InputError: can't load the model 'nobody/nothing'" in run.stderr
    assert not [path for path in asked if "SmolLM2" in path]
