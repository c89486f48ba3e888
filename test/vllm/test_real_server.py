"""Against a real vLLM server, which `make test-vllm` installs."""

import os
import re
import socket

import httpx2
import pytest

from ros_harness import Program, until
from saycan_planner.language import load_scorer, load_voice
from saycan_planner.language.backends.address import KEY_VARIABLE
from saycan_planner.language.engine import Style
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.timing.echo import score_by_echo
from small_planner import small_planner

pytestmark = pytest.mark.vllm

SMOL, KEY = "HuggingFaceTB/SmolLM2-135M-Instruct", "open-sesame"
PROMPT = "Plan: bring the apple to the user.\nStart: at user\n"
SKILLS = ["find an apple:", "find a coke:", "find a", "go to the table:", "é🙂", ""]


@pytest.fixture(scope="module")
def planner(tmp_path_factory):
    return small_planner(tmp_path_factory.mktemp("planner"))


@pytest.fixture(scope="module")
def address(pytestconfig, tmp_path_factory, planner):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [pytestconfig.rootpath / ".venv-vllm/bin/python", "-m"]
    command += ["vllm.entrypoints.openai.api_server", f"--model={SMOL}"]
    command += ["--host=127.0.0.1", f"--port={port}", "--enforce-eager"]
    command += ["--dtype=float32", "--max-model-len=2048", "--block-size=32", "--enable-lora"]
    command += ["--lora-modules", f"reader={planner}/reader"]
    variables = {"VLLM_NO_USAGE_STATS": "1", "VLLM_HOST_IP": "127.0.0.1", KEY_VARIABLE: KEY}
    variables |= {"GLOO_SOCKET_IFNAME": "lo", "VLLM_CPU_KVCACHE_SPACE": "1", "LD_LIBRARY_PATH": ""}
    server = Program(command, tmp_path_factory.mktemp("vllm") / "log", os.environ | variables)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(KEY_VARIABLE, KEY)
        try:
            until(lambda: "startup complete" in server.output or server.poll() is not None, 400)
            assert server.poll() is None, server.output
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
            server.wait(60)


@pytest.mark.parametrize("is_tuned", [False, True])
def test_scores_and_texts_are_the_local_models_with_or_without_an_adapter(
    address, planner, is_tuned
):
    name, local = (f"{planner}@", planner) if is_tuned else ("", SMOL)
    served, here = load_scorer(name + address), load_scorer(local, "float32")
    for prompt, texts in ((PROMPT, SKILLS), (PROMPT * 4 + "Ans", ["wer", " the"])):
        assert served.score(prompt, texts) == pytest.approx(here.score(prompt, texts), abs=2e-3)
    echoed = score_by_echo(served, PROMPT, SKILLS[:2])
    assert echoed == pytest.approx(here.score(PROMPT, SKILLS[:2]), abs=2e-3)
    prompts, style = [PROMPT, PROMPT + "find an apple: at table\n"], Style("#$%&:\n", 8)
    assert served.write_all(prompts, style) == here.write_all(prompts, style)


def test_more_children_than_one_request_may_name(address):
    texts = [f" {word}" for word in sorted(set(re.findall("[a-z]+", os.__doc__ + re.__doc__)))]
    assert len(texts) > 200
    texts = texts[:200]
    expected = load_scorer(SMOL, "float32").score("A", texts)
    assert load_scorer(address).score("A", texts) == pytest.approx(expected, abs=2e-3)


def test_the_prompt_is_computed_once_for_all_skills(address):
    def counts():
        metrics = httpx2.get(f"{address}/metrics", trust_env=False).text
        pattern = r"^vllm:prefix_cache_{}_total\S* (\S+)$"
        return [
            float(re.search(pattern.format(n), metrics, re.MULTILINE)[1])
            for n in ("queries", "hits")
        ]

    served, prompt = load_scorer(address), "A new prompt. " + PROMPT * 30
    asked, found = counts()
    served.score(prompt, SKILLS)
    asked_after, found_after = counts()
    length = len(served.encoder.encode_prompt(prompt, 0))
    assert asked_after - asked > 6 * length
    assert (asked_after - asked) - (found_after - found) < 2 * length


def test_sampling_repeats_from_its_seed_and_differs_between_prompts(address):
    served, style = load_scorer(address), Style("", 8, temperature=1.0, seed=3)
    texts = served.write_all([PROMPT] * 3, style)
    assert len(set(texts)) == 3
    assert served.write_all([PROMPT] * 3, style) == texts


def test_a_wrong_key_and_a_long_prompt_are_named(address, monkeypatch):
    with pytest.raises(InputError, match="holds 2,048"):
        load_scorer(address).score(PROMPT * 200, SKILLS)
    monkeypatch.setenv(KEY_VARIABLE, "wrong")
    with pytest.raises(UnavailableError, match="refused the key"):
        load_scorer(address)


def test_a_tuned_planner_is_served_with_its_reader(address, planner):
    assert load_voice(f"{planner}@{address}").reader.score(PROMPT, SKILLS[:1])[0] < 0


def test_the_stack_plans_on_the_server_and_keeps_the_key_to_itself(address, ros):
    run = ros.saycan("run", "Go to the table", f"model:={address}", "speed:=0", "bag:=bag")
    run.finish()
    assert "1. go to the table" in run.output
    files = [path for path in ros.folder.rglob("*") if path.is_file()]
    assert any(path.suffix == ".mcap" for path in files)
    assert not [path for path in files if KEY.encode() in path.read_bytes()]
