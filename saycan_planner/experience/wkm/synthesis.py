"""What the writer makes of trajectories: task knowledge, and a summary of each state."""

from collections.abc import Sequence

from saycan_planner.experience.demonstrations import Demonstration
from saycan_planner.experience.store import Store
from saycan_planner.experience.wkm.knowledge import LONGEST_KNOWLEDGE, LONGEST_SUMMARY
from saycan_planner.language.engine import Engine, Style
from saycan_planner.progress import progress

_AT_ONCE = 24  # summaries
_KNOWLEDGE = """\
Compare a rejected run with an expert's, and say how the job is done. Keep places and skills exact.

Job: storing stationery
Rejected: move stapler to shelf.
Expert: move stapler to desk.
Knowledge: When storing stationery: move it to desk.

Job: bringing cutlery and dishes
Rejected: bring fork; bring mug.
Expert: bring mug; bring fork.
Knowledge: When bringing cutlery and dishes: bring the dishes first, then the cutlery.

Job: binning clothes
Rejected: move sock to red box.
Expert: do 4 with sock; move sock to red box.
Knowledge: When binning clothes: do 4 with it; move it to red box.

Job: bringing tools
Rejected: none
Expert: bring hammer (from low cabinet).
Knowledge: When bringing tools: tools are kept in low cabinet.

Job: bringing something dry
Rejected: bring towel.
Expert: do 7 with towel; bring towel.
Knowledge: When bringing something dry: do 7 with it; bring it.

Job: {job}
Rejected: {rejected}
Expert: {expert}
Knowledge:"""
_SUMMARY = """\
In a few words, say the job and how things now stand.

Job: binning clothes
X: in sight
Did: nothing
State: binning clothes, not begun.

Job: bringing tools
X: unseen
Did: go to low cabinet
State: bringing tools, searching at low cabinet.

Job: bringing something dry
X: in sight
Did: find X; pick up X; do 7 with X
State: bringing something dry, holding it, treated.

Job: storing stationery
X: in sight
Did: go to desk; open desk; find X
State: storing stationery, desk open, beside it.

Job: bringing cutlery and dishes
X: in sight
Did: pick up X; bring it to you; put down X
State: bringing cutlery and dishes, one delivered.

"""


def task_knowledge(writer: Engine, shown: Demonstration, rejected: str) -> str:
    prompt = _KNOWLEDGE.format(job=shown.job, rejected=rejected or "none", expert=shown.trial.plan)
    return writer.write(prompt, "\n", LONGEST_KNOWLEDGE).strip()


def summaries(store: Store, writer: Engine, states: Sequence[str]) -> dict[str, str]:
    """By the knowledge model's prompt for each state."""
    new = sorted(one for one in set(states) if store.result(f"wkm summary {one}") is None)
    lots = [new[first : first + _AT_ONCE] for first in range(0, len(new), _AT_ONCE)]
    for lot in progress(lots, len(lots), "state summaries"):
        texts = writer.write_all([_SUMMARY + one for one in lot], Style("\n", LONGEST_SUMMARY))
        for state, text in zip(lot, texts, strict=True):
            store.finish(f"wkm summary {state}", text.strip())
    return {state: store.result(f"wkm summary {state}") or "" for state in states}
