"""Language models as scorers. torch and transformers are imported only when one is loaded."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the launch file imports this with ROS's own Python, which lacks pydantic
    from saycan_planner.planning.protocols import Scorer

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"


def load_scorer(model: str, dtype: str = "auto", device: str = "auto") -> "Scorer":
    """A scorer for a Hugging Face causal model, given by name or folder."""
    from saycan_planner.language.model import load_model
    from saycan_planner.language.one_by_one import OneByOneScorer
    from saycan_planner.language.trie_scorer import TrieScorer, serves

    loaded = load_model(str(model), dtype, device)
    return TrieScorer(loaded) if serves(loaded.network) else OneByOneScorer(loaded)
