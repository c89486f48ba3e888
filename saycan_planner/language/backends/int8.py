"""Frozen linear layers in 8-bit integers: a quarter of float32's memory, and twice its speed.

A language model's activations have outliers that would swamp 8 bits. So inputs and weights are
first turned by the same Hadamard rotation, which spreads an outlier over its block and leaves the
product as it was, and each token gets a scale of its own.
"""

import ctypes
import mmap
import warnings
from collections import Counter
from typing import Any

import torch
from scipy.linalg import hadamard
from torch import nn

_BLOCK = 64
_ROTATION = torch.tensor(hadamard(_BLOCK), dtype=torch.float32) / _BLOCK**0.5
_LARGEST = 63  # not 127, since without VNNI pairs of products are summed in 16 bits
_TINY = 1e-30


def quantize(network: nn.Module) -> None:
    """In place. Layers that are being trained, and the rest of the network, become float32."""
    # The values' projection is small, and would cause half of all the rounding's harm.
    names = [
        name
        for name, module in network.named_modules()
        if _is_frozen_linear(module) and ".v_proj" not in name
    ]
    is_training = any(parameter.requires_grad for parameter in network.parameters())
    users = Counter(p.data_ptr() for _, p in network.named_parameters(remove_duplicate=False))
    for name in names:
        layer = network.get_submodule(name)
        assert isinstance(layer, nn.Linear)
        network.set_submodule(name, Int8Linear(layer, is_training))
        if users[layer.weight.data_ptr()] == 1:
            _discard(layer.weight)
    network.float()


def _discard(weight: torch.Tensor) -> None:
    """Weights are views of one mapped file, which would stay in memory until the last is gone."""
    start = weight.data_ptr() + -weight.data_ptr() % mmap.PAGESIZE
    pages = (weight.data_ptr() + weight.nbytes - start) // mmap.PAGESIZE
    if pages > 0 and weight.is_contiguous():
        size = ctypes.c_size_t(pages * mmap.PAGESIZE)
        ctypes.CDLL(None).madvise(ctypes.c_void_p(start), size, mmap.MADV_DONTNEED)


def _is_frozen_linear(module: nn.Module) -> bool:
    return type(module) is nn.Linear and not module.weight.requires_grad


class Int8Linear(nn.Module):
    def __init__(self, layer: nn.Linear, trainable: bool) -> None:
        """If `trainable`, gradients pass through it, at the price of a second copy."""
        super().__init__()
        self.product = _Product(layer.weight)
        self.transposed = _Product(layer.weight.T) if trainable else None
        self.bias = layer.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = (
            _Differentiable.apply(inputs, self)  # type: ignore[no-untyped-call]
            if inputs.requires_grad
            else self.product(inputs)
        )
        return outputs if self.bias is None else outputs + self.bias


class _Product:
    def __init__(self, weight: torch.Tensor) -> None:
        rotated = _rotate(weight.contiguous().float())
        scales = _peaks(rotated)[:, 0] / _LARGEST
        integers = rotated.div_(scales[:, None]).round_().to(torch.int8)
        zeros = torch.zeros(len(scales), dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):  # its successor is 4 times slower a token
            quantized = torch._make_per_channel_quantized_tensor(integers, scales, zeros, 0)
        self._packed = torch.ops.quantized.linear_prepack(quantized, None)

    def __call__(self, inputs: torch.Tensor) -> torch.Tensor:
        rotated = _rotate(inputs)
        peaks = _peaks(rotated)
        outputs: torch.Tensor = torch.ops.quantized.linear_dynamic(
            rotated.div_(peaks), self._packed, False
        )
        return outputs.mul_(peaks)


class _Differentiable(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: torch.Tensor, layer: Int8Linear) -> torch.Tensor:
        context.layer = layer
        return layer.product(inputs)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        return context.layer.transposed(gradients[0]), None


def _rotate(rows: torch.Tensor) -> torch.Tensor:
    if missing := -rows.shape[-1] % _BLOCK:
        rows = nn.functional.pad(rows, (0, missing))
    return torch.mm(rows.reshape(-1, _BLOCK), _ROTATION).view(rows.shape)


def _peaks(rows: torch.Tensor) -> torch.Tensor:
    return torch.maximum(rows.amax(-1, keepdim=True), -rows.amin(-1, keepdim=True)).add_(_TINY)
