"""How much memory a model needs, known before it loads."""

import torch
from transformers import AutoModelForCausalLM

from saycan_planner.language.backends.hardware import INT8, choose_dtype, precisions
from saycan_planner.language.backends.model import load_config
from saycan_planner.language.tuning.tuned_planner import find_reader

_FILE_BYTES = 2  # for each weight, mapped while it is converted
_INT8_BYTES = 2.2  # likewise at the peak, where each layer's file pages are freed in turn


def footprint(model: str, dtype: str) -> int:
    """In bytes, on a CPU, at the peak of loading."""
    reader, (plain, tuned) = find_reader(model), precisions(dtype, "cpu")
    return _bytes(reader.model, tuned) if reader else _bytes(model, plain)


def _bytes(name: str, dtype: str) -> int:
    each = choose_dtype(dtype, torch.device("cpu")).itemsize + _FILE_BYTES
    config = load_config(name)
    with torch.device("meta"):
        network = AutoModelForCausalLM.from_config(config)  # type: ignore[no-untyped-call]
    return int(network.num_parameters() * (_INT8_BYTES if dtype == INT8 else each))
