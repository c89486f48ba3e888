"""Adapter training, beside a plain peft loop on the same examples."""

from collections.abc import Callable, Sequence

import torch
from peft import LoraConfig, get_peft_model

from saycan_planner.agents.grounded.prompts import WANTED
from saycan_planner.curriculum.readings import kitchen_readings
from saycan_planner.language.backends.hardware import (
    INT8,
    choose_device,
    precisions,
    trains_in_int8,
)
from saycan_planner.language.backends.model import load_model
from saycan_planner.language.scoring.tokens import Encoder, Tokenized
from saycan_planner.language.tuning.lora import adapted, learn
from saycan_planner.language.tuning.tuned_planner import Recipe
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.resources import installed_skills
from saycan_planner.timing.stopwatch import Section, race

_RANK, _LESSONS, _UPDATES = 16, 4, 3
_IGNORED = -100  # transformers' label for a token with no loss


def compare_trainers(name: str) -> Section:
    model, _ = adapted(Recipe(model=name, updates=1, rank=_RANK, learning_rate=1e-4, depth=1.0))
    trained = [parameter for parameter in model.network.parameters() if parameter.requires_grad]
    optimizer = torch.optim.Adam(trained, 1e-4, fused=True)
    trainers: dict[str, Callable[[Sequence[TrainingExample]], float]] = {
        "plain": _plain_trainer(name),
        "ours": lambda examples: learn(model, examples, optimizer),
    }
    kitchens = [_restatements(index) for index in range(_LESSONS * (_UPDATES + 1))]
    workloads = {
        "requests in one kitchen": [one[:_LESSONS] for one in kitchens[: _UPDATES + 1]],
        "each in another kitchen": [
            [one[0] for one in kitchens[update :: _UPDATES + 1]] for update in range(_UPDATES + 1)
        ],
    }
    rows: list[tuple[str, ...]] = []
    for workload, batches in workloads.items():
        tokens = sum(len(one.ids) for b in batches[1:] for one in _sequences(model.encoder, b))
        laps = race(trainers, batches, f"training on {workload}")
        plain, ours = (tokens / sum(one.seconds) for one in laps.values())
        rows.append((workload, f"{plain:.0f}", f"{ours:.0f}", f"{ours / plain:.1f}x"))
    best = precisions("auto", "auto")[0]
    lowest = INT8 if trains_in_int8(choose_device("auto")) else best
    title = f"Training LoRA of rank {_RANK} on every layer, in example tokens a second"
    return Section(
        title,
        (f"{_LESSONS} examples an update", f"plain peft, {best}", f"ours, {lowest}", "speed-up"),
        rows,
    )


def _restatements(index: int) -> list[TrainingExample]:
    return [
        one for one in kitchen_readings(installed_skills(), 0, index) if one.prompt.endswith(WANTED)
    ]


def _sequences(encoder: Encoder, examples: Sequence[TrainingExample]) -> list[Tokenized]:
    return [one for prompt, answers in examples for one in encoder.encode(prompt, list(answers))]


def _plain_trainer(name: str) -> Callable[[Sequence[TrainingExample]], float]:
    """It takes examples one by one, so that no time goes on padding."""
    model = load_model(name)
    config = LoraConfig(task_type="CAUSAL_LM", r=_RANK, target_modules="all-linear")
    network = get_peft_model(model.network, config)
    optimizer = torch.optim.AdamW([p for p in network.parameters() if p.requires_grad], 1e-4)

    def update(examples: Sequence[TrainingExample]) -> float:
        total = 0.0
        for ids, start in _sequences(model.encoder, examples):
            inputs, labels = torch.tensor([[ids], [[_IGNORED] * start + ids[start:]]])
            device = model.network.device
            loss = network(input_ids=inputs.to(device), labels=labels.to(device)).loss
            loss.backward()
            total += loss.item()
        optimizer.step()
        optimizer.zero_grad()
        return total

    return update
