"""Loading a Hugging Face causal model: safetensors only, and never its repository's code."""

import os
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import torch
from transformers import (
    MODEL_FOR_CAUSAL_LM_MAPPING,
    MODEL_FOR_MASKED_LM_MAPPING,
    AutoConfig,
    AutoModelForCausalLM,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
)

from saycan_planner.language.backends import int8
from saycan_planner.language.backends.hardware import INT8, choose_device, choose_dtype
from saycan_planner.language.backends.tokenizer import LocalEncoder
from saycan_planner.language.scoring.tokens import Tokenized
from saycan_planner.language.tuning.tuned_planner import ADAPTER_FILES
from saycan_planner.planning.errors import InputError

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class LanguageModel:
    network: PreTrainedModel
    encoder: LocalEncoder

    def log_probability(self, sequence: Tokenized) -> torch.Tensor:
        """Of its scored tokens, by a whole forward pass."""
        ids = torch.tensor(sequence.ids, device=self.network.device)
        logits: torch.Tensor = self.network(input_ids=ids[None, :-1], use_cache=False).logits
        log_probabilities = logits[0, sequence.start - 1 :].float().log_softmax(-1)
        return log_probabilities.gather(-1, ids[sequence.start :, None]).sum()


def load_model(
    name: str, dtype: str = "auto", device: str = "auto", adapter: Path | None = None
) -> LanguageModel:
    where = choose_device(device)
    model = _fetch(name, partial(_load, choose_dtype(dtype, where), where))
    if adapter is not None:
        _merge(model.network, adapter)
    if dtype == INT8:
        int8.quantize(model.network.requires_grad_(False))
    return model


def _merge(network: PreTrainedModel, adapter: Path) -> None:
    """Into the weights, so that it costs nothing to run."""
    from peft import PeftModel

    # peft would otherwise look for the folder on the Hub, or unpickle another file in it.
    for file in (adapter / name for name in ADAPTER_FILES):
        if not file.is_file():
            raise InputError(f"can't load the adapter: there is no {file}")
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("error", "Found missing adapter keys")
            PeftModel.from_pretrained(network, adapter).merge_and_unload()
    except Exception as error:
        raise InputError(f"can't load the adapter {adapter}: {_cause(error)}") from error


def load_config(name: str) -> PreTrainedConfig:
    return _fetch(name, _load_config)


def _fetch(name: str, load: Callable[[str, bool], Loaded]) -> Loaded:
    """`load` takes a source, and whether to stay offline."""
    if not name.strip():
        raise InputError("the model's name is empty")
    source = name.replace("~", str(Path.home()), 1) if name.startswith("~/") else name
    if source.startswith(("/", ".")) and not Path(source).is_dir():
        raise InputError(f"can't load the model {name!r}: there is no such folder")
    # Or transformers asks the Hub to convert a repository that has only pickled weights.
    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"
    try:
        try:
            # The disk first: asking the Hub for updates is slow when it can't be reached.
            return load(source, True)
        except OSError:
            return load(source, False)
    except Exception as error:  # the Hub, safetensors and tokenizers each raise their own kinds
        raise InputError(f"can't load the model {name!r}: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _load_config(source: str, offline: bool) -> PreTrainedConfig:
    config: PreTrainedConfig = AutoConfig.from_pretrained(
        source, local_files_only=offline, trust_remote_code=False
    )
    # transformers would load BERT and its kin too, and let each token see its own answer.
    is_encoder = type(config) in MODEL_FOR_MASKED_LM_MAPPING and not config.is_decoder
    if type(config) not in MODEL_FOR_CAUSAL_LM_MAPPING or config.is_encoder_decoder or is_encoder:
        raise ValueError(f"a {config.model_type} model is not a causal language model")
    return config


def _load(dtype: torch.dtype, device: torch.device, source: str, offline: bool) -> LanguageModel:
    config = _load_config(source, offline)
    tokenizer = AutoTokenizer.from_pretrained(
        source, local_files_only=offline, trust_remote_code=False
    )
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:  # what absent files silently give
        raise OSError("its tokenizer's files are missing")
    loaded: Any = AutoModelForCausalLM.from_pretrained(
        source,
        dtype=dtype,
        local_files_only=offline,
        trust_remote_code=False,
        use_safetensors=True,
        adapter_kwargs={"local_files_only": offline},  # or it asks the Hub if this is an adapter
        output_loading_info=True,
    )
    network, loading = loaded  # a pair, which the annotations of transformers leave out
    if loading["missing_keys"]:  # they would be random
        raise ValueError(f"its weights lack {min(loading['missing_keys'])}")
    context = getattr(config.get_text_config(), "max_position_embeddings", None)
    return LanguageModel(network.to(device).eval(), LocalEncoder(tokenizer, context))
