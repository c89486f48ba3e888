"""Faster CPU kernels for the same arithmetic.

A plain matrix product lays the weights out afresh at every call, which for a few dozen tokens
costs as much as multiplying. Here they are laid out once.
"""

import math
from typing import Any

import torch
from torch import nn
from transformers import AttentionInterface, AttentionMaskInterface, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from saycan_planner.language.backends.hardware import has_int8

_ATTENTION = "sdpa_in_groups"


def speed_up(network: PreTrainedModel) -> None:
    """In place, and for inference only."""
    if network.device.type != "cpu":
        return
    if network.config._attn_implementation == "sdpa":
        network.set_attn_implementation(_ATTENTION)
    if _can_pack(network.dtype):
        for name in [name for name, one in network.named_modules() if type(one) is nn.Linear]:
            layer = network.get_submodule(name)
            assert isinstance(layer, nn.Linear)
            network.set_submodule(name, _pack(layer))


def _can_pack(dtype: torch.dtype) -> bool:
    if not torch.backends.mkldnn.is_available():  # type: ignore[no-untyped-call]
        return False
    has_bfloat16 = torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return dtype == torch.float32 or (dtype == torch.bfloat16 and has_bfloat16)


def _pack(layer: nn.Linear) -> nn.Module:
    weight = layer.weight.detach()
    if weight.dtype == torch.float32 and has_int8(weight.device):  # the same library serves both
        # A power of two changes no digit, and moves the weights clear of float16's subnormals.
        scale = 2.0 ** (15 - math.frexp(float(weight.abs().max()))[1])
        scaled = weight * scale
        if torch.equal(scaled[:1].half().float(), scaled[:1]) and _fits_16_bits(scaled):
            return _HalfStoredLinear(scaled, scale, layer.bias)
    return _PackedLinear(weight, layer.bias)


def _fits_16_bits(scaled: torch.Tensor) -> bool:
    """But for weights under a billionth of the largest, which float32's sums lose anyway."""
    return bool(scaled.half().float().sub_(scaled).abs_().max() <= 2**-25)


class _PackedLinear(nn.Module):
    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None) -> None:
        super().__init__()
        self._packed, self.bias = torch.ops.mkldnn._reorder_linear_weight(weight, None), bias

    @property
    def weight(self) -> Any:
        """For the few models that read it themselves."""
        return self._packed.to_dense()

    def forward(self, inputs: torch.Tensor) -> Any:
        return torch.ops.mkldnn._linear_pointwise(inputs, self._packed, self.bias, "none", [], "")


class _HalfStoredLinear(nn.Module):
    """float32 arithmetic on weights that were published in 16 bits, and so take half the memory."""

    def __init__(self, scaled: torch.Tensor, scale: float, bias: torch.Tensor | None) -> None:
        super().__init__()
        self._packed = torch.ops.quantized.linear_prepack_fp16(scaled, None)
        self._unscale, self.bias = 1 / scale, bias

    @property
    def weight(self) -> Any:
        return torch.ops.quantized.linear_unpack_fp16(self._packed)[0] * self._unscale

    def forward(self, inputs: torch.Tensor) -> Any:
        outputs = torch.ops.quantized.linear_dynamic_fp16(inputs, self._packed).mul_(self._unscale)
        return outputs if self.bias is None else outputs.add_(self.bias)


def _attend_in_groups(
    module: nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    """Given a mask, transformers copies each key and value for every head that shares it."""
    is_plain = all(options.get(name) is None for name in ("position_bias", "softcap"))
    if attention_mask is None or query.shape[2] == 1 or not is_plain:
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)
    outputs = nn.functional.scaled_dot_product_attention(
        query, key, value, attention_mask, scale=options.get("scaling"), enable_gqa=True
    )
    return outputs.transpose(1, 2).contiguous(), None


AttentionInterface.register(_ATTENTION, _attend_in_groups)
AttentionMaskInterface.register(_ATTENTION, sdpa_mask)
