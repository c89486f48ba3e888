"""Write suites/unfamiliar.jsonl. It names no rule, so that it suits any with the same kinds."""

import json
from itertools import cycle
from pathlib import Path
from random import Random

from saycan_planner.sim.spec import load_kitchen

KITCHEN = load_kitchen("unfamiliar")
BINS = [name for name, place in KITCHEN.places.items() if place.kind == "bin"]
DRAWERS = [name for name, place in KITCHEN.places.items() if place.kind == "drawer"]
PRACTISED = 4  # of each kind's six objects; the others are only in the test

COUNTS = {  # in practice, and in the test
    "discard": (12, 28),
    "put_away": (12, 28),
    "treat": (9, 24),
    "hidden": (4, 12),
    "serve": (6, 16),
}
WORDINGS = {
    "discard": (
        ["Throw away the {0}.", "Bin the {0}, please.", "The {0} is rubbish, toss it."],
        ["Get rid of the {0}.", "Could you dispose of that {0}?", "chuck my {0} out", "Time to discard this {0}."],
    ),
    "put_away": (
        ["Put away the {0}.", "Store the {0}, please.", "The {0} needs stashing."],
        ["Tidy the {0} back where it lives.", "Could you stow that {0}?", "return my {0} to its usual spot", "Pack this {0} into wherever we keep those."],
    ),
    "hidden": (
        ["Bring me the {0}.", "Fetch the {0}, please."],
        ["Hand over a {0}.", "Could I have that {0}?", "i need my {0}"],
    ),
    "serve": (
        ["Bring me the {0} and the {1}.", "Fetch the {0} and the {1}, please."],
        ["I'd like a {0} plus a {1}.", "Could I have that {0} with that {1}?"],
    ),
    "warm": (
        ["Bring me the {0}, warm.", "Warm the {0} and fetch it."],
        ["I'd like my {0} heated.", "Could I have that {0} nice and hot?"],
    ),
    "cold": (
        ["Bring me the {0}, cold.", "Cool the {0} and fetch it."],
        ["I'd like my {0} chilled.", "Could I have that {0} icy?"],
    ),
    "clean": (
        ["Bring me the {0}, clean.", "Clean the {0} and fetch it."],
        ["I'd like my {0} washed.", "Could I have that {0} once it's rinsed?"],
    ),
}  # fmt: skip


def cases(split):
    random, is_test = Random(split), split == "test"
    kinds = {k: v if is_test else v[:PRACTISED] for k, v in KITCHEN.rules.kinds.items()}
    for family, counts in COUNTS.items():
        turns = {kind: cycle(random.sample(names, len(names))) for kind, names in kinds.items()}
        for number in range(counts[is_test]):
            wording, names, goal = task(family, number, turns)
            instruction = random.choice(WORDINGS[wording][is_test]).format(*names)
            others = [
                [n for n in random.sample(v, len(v)) if n not in names] for v in kinds.values()
            ]
            shown = [left[0] for left in others] + ([] if family == "hidden" else names)
            stored = [left[1] for left in others if left[1:]]
            if family == "hidden":
                stored = [
                    n for n in stored if KITCHEN.rules.kind(n) != KITCHEN.rules.kind(names[0])
                ]
                stored += names
            random.shuffle(shown)
            yield {
                "id": f"{split}-{family}-{number + 1:02}",
                "kitchen": "unfamiliar",
                "split": split,
                "family": family,
                "instruction": instruction,
                "robot": {"at": random.choice(["user", "table", "counter"])},
                "objects": {"table": shown[::2], "counter": shown[1::2]},
                "stored": stored,
                "goal": goal,
            }


def task(family, number, turns):
    if family == "serve":
        names = [next(turns["cans"]), next(turns["snacks"])][:: 1 if number % 2 else -1]
        return family, names, [{"any_of": [name], "at": "user"} for name in names]
    if family == "treat":
        state, name = (
            ["warm", "cold", "clean"][number % 3],
            next(turns[["fruit", "cans"][number % 2]]),
        )
        return state, [name], [{"any_of": [name], "at": "user", "is": state}]
    name = next(turns[list(turns)[number % len(turns)]])
    places = {"discard": BINS, "put_away": DRAWERS, "hidden": "user"}[family]
    return family, [name], [{"any_of": [name], "at": places}]


if __name__ == "__main__":
    lines = [json.dumps(case) for split in ("practice", "test") for case in cases(split)]
    Path(__file__).parents[1].joinpath("suites/unfamiliar.jsonl").write_text(
        "\n".join(lines) + "\n"
    )
