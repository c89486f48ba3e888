"""The doctor's checks. None loads a language model."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import psutil

from saycan_planner.language.backends.address import find_served
from saycan_planner.language.tuning.tuned_planner import (
    ADAPTER_WEIGHTS,
    READER,
    find_reader,
    planner_folder,
)
from saycan_planner.nodes.launching.arguments import Arguments, discovery_environment, domain_id
from saycan_planner.nodes.launching.stack import claim_domain
from saycan_planner.planning.errors import InputError, UnavailableError

_REINSTALL = "Run `make install`, or source your ROS and the workspace: see docs/install.md."
_RESTORE = "Restore it with `git checkout`, install again, or make it anew with `saycan train`."
_OTHER_NODES = 1.5e9  # bytes


class Finding(NamedTuple):
    level: Literal["ok", "note", "broken"]
    text: str
    remedy: str = ""


def examine(model: str) -> Iterator[tuple[str, Finding]]:
    yield "ROS", (ros := _guarded(_ros, _REINSTALL))
    yield "domain", (domain := _guarded(_domain, "Set ROS_DOMAIN_ID to a number from 0 to 232."))
    if "broken" not in (ros.level, domain.level):
        remedy = (
            "Bring the loopback interface up, allow UDP on it, and check that /dev/shm has room."
        )
        yield "discovery", _guarded(_discovery, remedy)
    yield "weights", _guarded(partial(_weights, model), _RESTORE)
    remedy = "Check the name, and that the Hub or the server can be reached: see docs/models.md."
    yield "model", _guarded(partial(_model, model, is_running=domain.level == "note"), remedy)


def _guarded(check: Callable[[], Finding], remedy: str) -> Finding:
    try:
        return check()
    except (InputError, UnavailableError) as error:
        return Finding("broken", " ".join(str(error).split()), remedy)


def _probe(role: str) -> subprocess.Popen[str]:
    """In a process of its own, since a broken ROS may take that down."""
    return subprocess.Popen(
        [
            sys.executable,
            "-P",
            "-m",
            "saycan_planner.nodes.launching.probe",
            role,
            str(os.getpid()),
        ],
        env=os.environ | discovery_environment("localhost"),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def _last_words(probe: subprocess.Popen[str]) -> str:
    words = probe.communicate()[0].strip().rpartition("\n")[2]
    if probe.returncode:
        raise UnavailableError(words or f"a test node exited with status {probe.returncode}")
    return words


def _ros() -> Finding:
    return Finding("ok", _last_words(_probe("describe")))


def _domain() -> Finding:
    domain, port = domain_id(), Arguments().port
    try:
        for claim in claim_domain():
            claim.close()
    except InputError:
        remedy = "Use `saycan ask`, or set another ROS_DOMAIN_ID for a second stack."
        return Finding("note", f"a stack is running in domain {domain}", remedy)
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        remedy = "Start the stack with another console_port:=, or with console:=false."
        return Finding("broken", f"another program has the console's port, {port}", remedy)
    return Finding("ok", f"{domain} is free, and so is the console's port, {port}")


def _discovery() -> Finding:
    with _probe("speak") as speaker:
        try:
            return Finding("ok", _last_words(_probe("listen")))
        finally:
            speaker.kill()


def _weights(model: str) -> Finding:
    from safetensors import SafetensorError, safe_open

    from saycan_planner.affordance.learned import LearnedAffordances
    from saycan_planner.control.arm_skill import ArmSkill
    from saycan_planner.control.controllers import controllers
    from saycan_planner.control.policy import Policy
    from saycan_planner.language.tuning.reviser import shipped_reviser
    from saycan_planner.resources import installed_skills

    LearnedAffordances(installed_skills())
    arm = [Policy.load(verb) for verb, one in controllers().items() if isinstance(one, ArmSkill)]
    folders = [shipped_reviser(), *[planner_folder(model) / READER] * bool(find_reader(model))]
    for path in (folder / ADAPTER_WEIGHTS for folder in folders):
        try:
            safe_open(path, "pt")
        except (OSError, SafetensorError) as error:
            raise InputError(f"{path}: {error}") from error
    return Finding("ok", f"{len(arm)} policies with their critics, and {len(folders)} adapters")


def _model(model: str, is_running: bool) -> Finding:
    from saycan_planner.language import load_voice
    from saycan_planner.language.backends.footprint import footprint

    if find_served(model):
        load_voice(model).scorer.score("One, two,", [" three"])
        return Finding("ok", "the server gives scores")
    needed, free = footprint(model, "auto") + _OTHER_NODES, psutil.virtual_memory().available
    memory = f"the stack needs about {needed / 1e9:.0f} GB of memory, and {free / 1e9:.0f} are free"
    if needed > free and not is_running:
        remedy = "Close other programs, or use model:=HuggingFaceTB/SmolLM2-360M-Instruct."
        return Finding("broken", memory, remedy)
    name = reader.model if (reader := find_reader(model)) else model
    if not (Path(name).expanduser().is_dir() or _is_downloaded(name)):
        remedy = f"The first start downloads it; `hf download {name}` does so now."
        return Finding("note", f"{name} is not on this machine yet", remedy)
    return Finding("ok", f"{name}; {memory}")


def _is_downloaded(name: str) -> bool:
    from huggingface_hub import try_to_load_from_cache

    index, files = (
        try_to_load_from_cache(name, "model.safetensors.index.json"),
        {"model.safetensors"},
    )
    if isinstance(index, str):
        files = set(json.loads(Path(index).read_bytes())["weight_map"].values())
    return all(isinstance(try_to_load_from_cache(name, file), str) for file in files)
