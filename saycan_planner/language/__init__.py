"""Language models as scorers. torch and transformers are imported only when one is loaded."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the launch file imports this with ROS's own Python, which lacks pydantic
    from saycan_planner.language.engine import Engine
    from saycan_planner.planning.methods import LanguageModels

DEFAULT_MODEL = "shipped"  # the tuned planner in planner/


def load_scorer(model: str, dtype: str = "auto", device: str = "auto") -> "Engine":
    """For a Hugging Face causal model's name or folder, a tuned planner, or a vLLM server."""
    from saycan_planner.language.loading import open_scorer

    return open_scorer(str(model), dtype, device)


def load_voice(
    model: str = DEFAULT_MODEL, method: str = "saycan", dtype: str = "auto", device: str = "auto"
) -> "LanguageModels":
    """All the models that a planning method needs."""
    from saycan_planner.language.loading import open_models

    return open_models(str(model), method, dtype, device)
