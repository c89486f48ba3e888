"""`saycan bench`: scoring, writing, training and the kitchen, each beside its alternatives."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.language.backends.address import find_served
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.text import printable
from saycan_planner.timing.stopwatch import Section

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
PROMPT_TOKENS = 463
_PATIENCE = 900.0  # seconds; on a CPU, echo takes minutes

Part = StrEnum("Part", ["scoring", "scaling", "writing", "step", "search", "training", "sim"])


def bench(
    parts: Annotated[
        list[Part] | None, typer.Argument(help="All by default.", case_sensitive=False)
    ] = None,
    model: Annotated[str, typer.Option(help="A Hugging Face name or a folder.")] = MODEL,
    planner: Annotated[str, typer.Option(help="Its step is timed too.")] = DEFAULT_MODEL,
    server: Annotated[str, typer.Option(help="A vLLM server that has the same model.")] = "",
    dtype: Annotated[str, typer.Option(help="auto, float32, bfloat16, float16 or int8.")] = "auto",
    device: Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")] = "auto",
    steps: Annotated[int, typer.Option(min=1, max=25, help="How many steps to time.")] = 5,
) -> None:
    """Time scoring, writing, training and the kitchen, each beside its alternatives."""
    if find_served(model) or find_served(planner):
        raise InputError("--model and --planner run here; a server goes in --server")
    if server and not find_served(server):
        raise InputError("--server takes an address, such as http://127.0.0.1:8000")
    chosen = set(parts or Part)
    if chosen & {Part.scoring, Part.scaling, Part.writing}:
        for section in _inference(chosen, model, server, dtype, device, steps):
            _show(section)
    if Part.step in chosen:
        from saycan_planner.timing.stepping import planner_steps

        for name in dict.fromkeys((model, planner)):
            _show(planner_steps(name, dtype, device))
    if Part.search in chosen:
        from saycan_planner.timing.searching import search_steps

        _show(search_steps())
    if Part.training in chosen:
        from saycan_planner.language.tuning.tuned_planner import find_reader
        from saycan_planner.timing.training import compare_trainers

        tuned = find_reader(model)
        _show(compare_trainers(tuned.model if tuned else model))
    if Part.sim in chosen:
        from saycan_planner.timing.stepping import simulation

        _show(simulation())


def _inference(
    chosen: set[Part], model: str, server: str, dtype: str, device: str, steps: int
) -> Iterator[Section]:
    import torch

    from saycan_planner.language.backends.vllm import connect
    from saycan_planner.timing import generation, scoring, workloads

    address = find_served(server)
    served = connect(address.addresses, address.name, patience=_PATIENCE) if address else None
    plain, fast = workloads.plain_and_fast(model, dtype, device)
    precision = plain.network.dtype if dtype == "auto" else dtype
    yield Section(
        f"{model}, {precision}, {plain.network.device}, {torch.get_num_threads()} threads", (), []
    )
    prompts = workloads.growing_prompts(plain.encoder, PROMPT_TOKENS, steps)
    if Part.scoring in chosen:
        yield scoring.compare_methods(plain, fast, served, prompts)
    if Part.scaling in chosen:
        yield scoring.grow_library(fast, prompts)
    if Part.writing in chosen:
        yield generation.compare_writers(plain, fast, served, prompts[0])


def _show(section: Section) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(printable(section.title), style="bold", soft_wrap=True)
    if section.rows:
        table = Table(*section.header, box=box.SIMPLE_HEAD)
        for row in section.rows:
            table.add_row(*row)
        console.print(table)
