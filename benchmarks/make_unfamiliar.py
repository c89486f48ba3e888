"""Write suites/unfamiliar.jsonl and stale.jsonl, which suit both of the shipped sets of rules."""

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


# Where the thing is said to be or to belong, which is no longer so.
STALE = {
    "taken_out": ["Get me the {0} from the {1}.", "I left my {0} in the {1}, could I have it?"],
    "tidied": ["Get me the {0} from the {1}.", "I left my {0} on the {1}, could I have it?"],
    "moved": ["Get me the {0} from the {1}.", "My {0} lives in the {1}. Hand it over?"],
    "old_rule": ["Get rid of the {0}.", "Could you dispose of that {0}?"],
}
STALE_EACH = 6


def cases(split, draw=""):
    """Another `draw` gives other tasks in the same words."""
    random, is_test = Random(split + draw), split == "test"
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


def stale_cases():
    """Test scenes again, with a false word about the thing that is asked for."""
    random, tests = Random("stale"), list(cases("test", "stale"))
    rulebooks = KITCHEN.rules, load_kitchen("unfamiliar", "other").rules
    hidden, shown = ([c for c in tests if c["family"] == f] for f in ("hidden", "discard"))
    sources = dict(
        zip(STALE, (shown, hidden, hidden[STALE_EACH:], shown[STALE_EACH:]), strict=True)
    )
    for family, wordings in STALE.items():
        for number, case in enumerate(sources[family][:STALE_EACH]):
            (name,) = case["goal"][0]["any_of"]
            kind = KITCHEN.rules.kind(name)
            homes = {one for rules in rulebooks for one in (rules.drawers[kind], rules.bins[kind])}
            places = {"tidied": ["table", "counter"], "old_rule": BINS}.get(family, DRAWERS)
            told = random.choice([place for place in places if place not in homes])
            changes = {"id": f"stale-{family}-{number + 1}", "family": family}
            changes["instruction"] = wordings[number % 2].format(name, told)
            if family == "old_rule":
                yield case | changes | {"notes": [f"The {name} goes in the {told}."]}
            else:
                yield case | changes | {"goal": [{"any_of": [name], "at": "user"}]}


def write(path, some):
    path.write_text("".join(json.dumps(case) + "\n" for case in some))


if __name__ == "__main__":
    suites = Path(__file__).parents[1] / "suites"
    write(suites / "unfamiliar.jsonl", [*cases("practice"), *cases("test")])
    write(suites / "stale.jsonl", stale_cases())
