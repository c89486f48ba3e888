"""Fixtures for small random models."""

import pytest
import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

CORPUS = ["Answer: find a coke can\n2. pick up the coke\n3. go to the table\n4. done\n"] * 9
SIZES = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 256,
    "initializer_range": 0.3,  # large, so that a wrong mask or position shows in the scores
}


@pytest.fixture(scope="session")
def sentencepiece_tokenizer():
    """A unigram model in the manner of Llama 2: "▁" for a space, and BOS first. It adds EOS too."""
    tokenizer = Tokenizer(models.Unigram())
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first")
    tokenizer.decoder = decoders.Metaspace(prepend_scheme="first")
    specials = ["<unk>", "<s>", "</s>"]
    trainer = trainers.UnigramTrainer(special_tokens=specials, unk_token="<unk>")
    tokenizer.train_from_iterator([*CORPUS, "Answers cokes tables finds picks"], trainer)
    tokenizer.post_processor = processors.TemplateProcessing(
        "<s> $A </s>", special_tokens=[("<s>", 1), ("</s>", 2)]
    )
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, unk_token="<unk>", bos_token="<s>", eos_token="</s>"
    )


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory, sentencepiece_tokenizer):
    """Saves a small random model of an architecture, and returns its folder."""

    def save(architecture, **settings):
        folder = tmp_path_factory.mktemp(architecture)
        ids = {"vocab_size": len(sentencepiece_tokenizer), "bos_token_id": 1, "eos_token_id": 2}
        torch.manual_seed(0)
        config = AutoConfig.for_model(architecture, **(SIZES | ids | settings))
        AutoModelForCausalLM.from_config(config).save_pretrained(folder)
        sentencepiece_tokenizer.save_pretrained(folder)
        return folder

    return save
