from saycan_planner.language.tuning.lora import tune
from saycan_planner.language.tuning.tuned_planner import FORMAT, Recipe, TunedPlanner
from saycan_planner.planning.protocols import TrainingExample

RECIPE = Recipe(
    model="HuggingFaceTB/SmolLM2-135M-Instruct", updates=1, rank=16, learning_rate=1e-3, depth=1.0
)


def small_adapter(folder):
    """A real one, on a small model, that has learned next to nothing."""
    tune(RECIPE, lambda _: [TrainingExample("Wanted:", {" bring fig.\n": 1.0})], folder)
    (folder / "checkpoint.safetensors").unlink()
    return folder


def small_planner(folder):
    small_adapter(folder / "reader")
    (folder / "planner.yaml").write_text(
        TunedPlanner(format=FORMAT, reader=RECIPE).model_dump_json()
    )
    return folder
