"""`saycan bench`: how long it takes to score the whole skill library."""

from dataclasses import replace
from itertools import cycle, islice
from statistics import median
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from saycan_planner.language.benchmark import time_scorers
from saycan_planner.planning.episode import Step
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.few_shot import FewShot
from saycan_planner.planning.skills import CANNOT, DONE, SkillResult
from saycan_planner.planning.text import printable
from saycan_planner.resources import installed_skills

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
BASELINE, TRIE = "cache copied across a batch", "token trie, cache kept"


def bench(
    model: Annotated[str, typer.Option(help="A Hugging Face name or a folder.")] = MODEL,
    dtype: Annotated[str, typer.Option(help="auto, float32, bfloat16, float16 or int8.")] = "auto",
    device: Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")] = "auto",
    steps: Annotated[int, typer.Option(min=1, max=25, help="How many steps to time.")] = 5,
) -> None:
    """Time the token trie beside the prompt's cache copied across a batch."""
    import torch

    from saycan_planner.language.copied_cache import CopiedCacheScorer
    from saycan_planner.language.loading import scoring_model
    from saycan_planner.language.trie_scorer import TrieScorer, serves

    loaded = scoring_model(model, dtype, device)
    if not serves(loaded.network):
        raise InputError(f"the trie can't serve the attention of {model!r}: nothing to compare")
    prompts, continuations = _workload(steps)
    tokens = loaded.encoder.encode(prompts[-1], continuations)[0].start
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(
        f"{printable(model)}, {loaded.network.dtype}, {loaded.network.device}, "
        f"{torch.get_num_threads()} threads\n"
        f"{len(continuations)} skills after a prompt of {tokens} tokens; median of {steps} steps"
    )
    timings = time_scorers(
        {BASELINE: CopiedCacheScorer(loaded), TRIE: TrieScorer(loaded)}, prompts, continuations
    )
    table = Table("method", "seconds a step", "range", "speed-up", box=box.SIMPLE_HEAD)
    for name, timing in timings.items():
        seconds = median(timing.seconds)
        span = f"{min(timing.seconds):.3f}–{max(timing.seconds):.3f}"
        speed_up = median(timings[BASELINE].seconds) / seconds
        table.add_row(name, f"{seconds:.3f}", span, f"{speed_up:.1f}x")
    console.print(table)
    pairs = zip(timings[BASELINE].scores, timings[TRIE].scores, strict=True)
    console.print(f"largest difference in a score: {max(abs(a - b) for a, b in pairs):.2g}")


def _workload(count: int) -> tuple[list[str], list[str]]:
    """The few-shot prompt as it grows, and the default kitchen's skills, less the drawer's."""
    from saycan_planner.sim.spec import load_kitchen
    from saycan_planner.sim.symbolic import SymbolicKitchen

    library, spec = installed_skills(), load_kitchen()
    scene = SymbolicKitchen(library, spec.scene_places(), spec.start).scene()
    scene = replace(scene, places=tuple(place for place in scene.places if not place.is_drawer))
    method = FewShot()
    skills = [skill for skill in library.skills(scene) if skill.verb not in ("put_in", "take_out")]
    prompts, steps = [method.opening("Tidy the kitchen.", scene).text], []
    for skill in islice(cycle(skills), count):
        steps.append(Step(skill, SkillResult(), scene))
        prompts.append(prompts[-1] + method.sequel(steps).text)
    return prompts, [method.continuation(skill) for skill in (*skills, DONE, CANNOT)]
