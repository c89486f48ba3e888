"""Training a LoRA adapter, in peft's format, so that it can stop and resume."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model_state_dict, inject_adapter_in_model
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from saycan_planner.language.backends import int8
from saycan_planner.language.backends.hardware import choose_device, choose_dtype, trains_in_int8
from saycan_planner.language.backends.model import LanguageModel, load_model
from saycan_planner.language.tuning.losses import losses
from saycan_planner.language.tuning.tuned_planner import ADAPTER_WEIGHTS, PEFT_PREFIX, Recipe
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.progress import progress

_WARM_UP = 0.04  # of the updates
_SAVE_PERIOD = 60.0  # seconds
_CHECKPOINT = "checkpoint.safetensors"
_ADAM_STATE = ("step", "exp_avg", "exp_avg_sq")

Parameters = dict[str, torch.nn.Parameter]


def tune(
    recipe: Recipe,
    batch: Callable[[int], Sequence[TrainingExample]],
    folder: Path,
    start: Path | None = None,
) -> None:
    """`batch` gives each update's examples, and `start` an adapter to go on from. It resumes."""
    checkpoint = folder / _CHECKPOINT
    folder.mkdir(parents=True, exist_ok=True)
    done = updates_done(recipe, folder)
    model, config = adapted(recipe)
    parameters = {name: p for name, p in model.network.named_parameters() if p.requires_grad}
    optimizer = torch.optim.Adam(parameters.values(), betas=(0.9, 0.98), fused=True)
    if done:
        _restore(checkpoint, parameters, optimizer)
    elif start:
        begun = load_file(start / ADAPTER_WEIGHTS)
        for name, parameter in parameters.items():
            parameter.data.copy_(begun[PEFT_PREFIX + name.replace(".default.", ".")])
    saved = time.monotonic()
    with (folder / "losses.txt").open("a", buffering=1) as log:
        updates = range(done, recipe.updates)
        for update in progress(updates, len(updates), recipe.model):
            optimizer.param_groups[0]["lr"] = _rate(recipe, update)
            log.write(f"{update + 1} {learn(model, batch(update), optimizer):.4f}\n")
            if time.monotonic() - saved > _SAVE_PERIOD or update + 1 == recipe.updates:
                _save(checkpoint, recipe, update + 1, parameters, optimizer)
                saved = time.monotonic()
    config.save_pretrained(str(folder))
    weights = get_peft_model_state_dict(model.network, save_embedding_layers=False)
    halved = {PEFT_PREFIX + name: w.to(torch.bfloat16) for name, w in weights.items()}
    save_file(halved, folder / ADAPTER_WEIGHTS)


def learn(
    model: LanguageModel, examples: Sequence[TrainingExample], optimizer: torch.optim.Adam
) -> float:
    """One update. It returns the loss."""
    total = 0.0
    for part in losses(model, examples):
        part.backward()  # type: ignore[no-untyped-call]
        total += part.item()
    torch.nn.utils.clip_grad_norm_(
        optimizer.param_groups[0]["params"], 1.0, error_if_nonfinite=True
    )
    optimizer.step()
    optimizer.zero_grad()
    return total


def _rate(recipe: Recipe, update: int) -> float:
    share = (update + 0.5) / recipe.updates
    return recipe.learning_rate * min(share / _WARM_UP, 1 - share)


def adapted(recipe: Recipe) -> tuple[LanguageModel, LoraConfig]:
    device = choose_device("auto")
    in_int8 = trains_in_int8(device)
    # Never float16, in which gradients overflow.
    is_halved = in_int8 or choose_dtype("auto", device) == torch.bfloat16
    model = load_model(recipe.model, "bfloat16" if is_halved else "float32")
    layers = model.network.config.get_text_config().num_hidden_layers
    frozen = "|".join(map(str, range(round(layers * (1 - recipe.depth)))))
    config = LoraConfig(
        base_model_name_or_path=recipe.model,
        task_type="CAUSAL_LM",
        r=recipe.rank,
        lora_alpha=2 * recipe.rank,
        target_modules="all-linear",
        exclude_modules=rf".*\.({frozen})\..*" if frozen else None,
    )
    torch.manual_seed(recipe.seed)
    inject_adapter_in_model(config, model.network)
    for parameter in model.network.parameters():
        if parameter.requires_grad:
            parameter.data = parameter.data.float()
    if in_int8:
        int8.quantize(model.network)
    return model, config


def updates_done(recipe: Recipe, folder: Path) -> int:
    checkpoint = folder / _CHECKPOINT
    if not checkpoint.exists():
        return 0
    with safe_open(checkpoint, "pt") as file:
        notes = file.metadata()
    if Recipe.model_validate_json(notes["recipe"]) != recipe:
        raise InputError(
            f"{folder} holds a run with other settings, {notes['recipe']}: "
            "repeat those, or delete that folder"
        )
    return int(notes["updates"])


def _save(
    path: Path, recipe: Recipe, done: int, parameters: Parameters, optimizer: torch.optim.Adam
) -> None:
    tensors = {name: parameter.data for name, parameter in parameters.items()}
    for name, parameter in parameters.items():
        tensors |= {f"{name}/{key}": value for key, value in optimizer.state[parameter].items()}
    draft = path.with_suffix(".draft")
    save_file(tensors, draft, {"recipe": recipe.model_dump_json(), "updates": str(done)})
    draft.replace(path)


def _restore(path: Path, parameters: Parameters, optimizer: torch.optim.Adam) -> None:
    tensors = load_file(path)
    for name, parameter in parameters.items():
        parameter.data.copy_(tensors[name])
        optimizer.state[parameter] = {
            key: tensors[f"{name}/{key}"].to(parameter.device, copy=True)
            for key in _ADAM_STATE
            if f"{name}/{key}" in tensors
        }
