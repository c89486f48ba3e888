"""The device and the precision in which a language model runs."""

import torch

from saycan_planner.planning.errors import InputError

DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}
INT8 = "int8"  # for the linear layers alone; see int8.py


def choose_device(name: str) -> torch.device:
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    known = ["auto", "cpu", *(["cuda"] if gpus else []), *gpus]
    if name not in known:
        raise InputError(f"no device {name!r} on this machine; choose from {', '.join(known)}")
    return torch.device(name)


def choose_dtype(name: str, device: torch.device) -> torch.dtype:
    """`auto` is bfloat16 where the hardware has it. Emulated, it is slower than float32."""
    if name in DTYPES:
        return DTYPES[name]
    if name == INT8:
        if not has_int8(device):
            raise InputError(f"int8 needs an x86 CPU with AVX2, and the device is {device}")
        return torch.bfloat16  # as weights are stored, so that loading needs no more memory
    if name != "auto":
        raise InputError(f"unknown dtype {name!r}; choose from auto, {', '.join(DTYPES)}, {INT8}")
    if device.type == "cuda":
        is_ampere_or_later = torch.cuda.get_device_capability(device) >= (8, 0)
        return torch.bfloat16 if is_ampere_or_later else torch.float16
    features = torch.cpu.get_capabilities()
    has_bfloat16 = any(features.get(feature) for feature in ("amx_bf16", "avx512_bf16"))
    return torch.bfloat16 if has_bfloat16 else torch.float32


def precisions(dtype: str, device: str) -> tuple[str, str]:
    """A plain model's and a tuned reader's, by name, from one for both or from `PLAIN,READER`."""
    where = choose_device(device)
    scorer, _, reader = dtype.partition(",")
    best = str(choose_dtype("auto", where)).removeprefix("torch.")
    # Writing waits on memory, so the smallest weights are the fastest on any CPU.
    best_reader, reader = INT8 if has_int8(where) else best, reader or scorer
    return best if scorer == "auto" else scorer, best_reader if reader == "auto" else reader


def has_int8(device: torch.device) -> bool:
    return device.type == "cpu" and "fbgemm" in torch.backends.quantized.supported_engines


def trains_in_int8(device: torch.device) -> bool:
    """AMX multiplies large bfloat16 matrices faster still."""
    return has_int8(device) and not torch.cpu.get_capabilities().get("amx_bf16")
