"""The device and the precision in which a language model runs."""

import torch

from saycan_planner.planning.errors import InputError

DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}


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
    if name != "auto":
        raise InputError(f"unknown dtype {name!r}; choose from auto, {', '.join(DTYPES)}")
    if device.type == "cuda":
        is_ampere_or_later = torch.cuda.get_device_capability(device) >= (8, 0)
        return torch.bfloat16 if is_ampere_or_later else torch.float16
    features = torch.cpu.get_capabilities()
    has_bfloat16 = any(features.get(feature) for feature in ("amx_bf16", "avx512_bf16"))
    return torch.bfloat16 if has_bfloat16 else torch.float32
