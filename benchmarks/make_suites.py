"""Writes suites/drawers.jsonl and suites/reach.jsonl. No policy or critic has a say in them."""

import json
import math
import random
from pathlib import Path

from saycan_planner.sim.spec import shipped_objects

KINDS = shipped_objects()
CANS = ["coke", "pepsi", "7up", "redbull", "lime soda", "grapefruit soda"]
CHIPS = ["multigrain chips", "kettle chips", "jalapeno chips", "rice chips"]
SNACKS = [*CHIPS, "energy bar", "apple"]
BOTTLE, BOTTLE_RADIUS = "water bottle", 0.028
SHUT, OPEN = {"shut": "drawer"}, {"open": "drawer"}


def at(place, *names, **options):
    return {"any_of": list(names), "at": place, **options}


# Family, instruction, what is in the drawer, goal, and how the start differs.
DRAWER_TASKS = [
    ("slide", "Pull the drawer open.", ["tea"], [OPEN], {}),
    ("slide", "Someone left the drawer open. Shut it.", ["coke"], [SHUT], {"open": True}),
    ("slide", "Put that sponge down and close the drawer.", [], [SHUT], {"open": True, "holding": "sponge"}),
    ("slide", "Open the drawer, then wait by the table.", [], [OPEN, {"robot_at": "table"}], {}),
    ("fetch", "There's an energy bar in the drawer. Fetch it.", ["energy bar"], [at("user", "energy bar")], {}),
    ("fetch", "Get me the pepsi out of the drawer.", ["pepsi", "7up"], [at("user", "pepsi")], {}),
    ("fetch", "I hid an apple in the drawer, and I want it now.", ["apple", "tea", "sponge"], [at("user", "apple")], {}),
    ("fetch", "Hand me the tea from the open drawer.", ["tea"], [at("user", "tea")], {"open": True}),
    ("fetch", "Any chips from the drawer will do for me.", ["rice chips", "kettle chips"], [at("user", "rice chips", "kettle chips")], {}),
    ("fetch", "The coke in the drawer has expired. Bin it.", ["coke", "redbull"], [at("trash", "coke")], {}),
    ("fetch", "Move the water bottle from the drawer to the table.", ["water bottle"], [at("table", "water bottle")], {}),
    ("fetch", "Take the sponge out of the drawer and hold on to it.", ["sponge"], [at("gripper", "sponge")], {}),
    ("store", "Stow the apple in the drawer.", [], [at("drawer", "apple")], {}),
    ("store", "The sponge belongs in the drawer.", ["coke"], [at("drawer", "sponge")], {}),
    ("store", "Drop what you're holding into the open drawer.", [], [at("drawer", "7up")], {"open": True, "holding": "7up"}),
    ("store", "That tea in your hand goes in the drawer.", ["apple"], [at("drawer", "tea")], {"holding": "tea"}),
    ("store", "Hide the jalapeno chips in the drawer, and shut it.", [], [at("drawer", "jalapeno chips"), SHUT], {}),
    ("store", "Keep the water bottle in the drawer, closed.", ["redbull"], [at("drawer", "water bottle"), SHUT], {}),
    ("several", "Get the redbull from the drawer for me, and shut it again.", ["redbull"], [at("user", "redbull"), SHUT], {}),
    ("several", "Store the coke and the pepsi in the drawer.", [], [at("drawer", "coke"), at("drawer", "pepsi")], {}),
    ("several", "Empty the drawer onto the far counter.", ["apple", "lime soda"], [at("far counter", "apple"), at("far counter", "lime soda")], {}),
    ("several", "Bring me the drawer's rice chips, and put the energy bar in there.", ["rice chips"], [at("user", "rice chips"), at("drawer", "energy bar")], {}),
    ("several", "I want both cokes from the drawer.", ["coke", "coke"], [at("user", "coke", count=2)], {}),
    ("several", "Bin the drawer's 7up, store the tea there, and close up.", ["7up"], [at("trash", "7up"), at("drawer", "tea"), SHUT], {}),
]  # fmt: skip


def drawer_case(rng, instruction, inside, goal, start):
    outside = [name for name in KINDS if name not in (*inside, start.get("holding"))]
    rng.shuffle(outside)
    places = ("table", "close counter", "far counter")
    return {
        "instruction": instruction,
        "robot": {"at": rng.choice(("user", "table")), "holding": start.get("holding")},
        "objects": {place: outside[n::3] for n, place in enumerate(places)} | {"drawer": inside},
        "open": ["drawer"] if start.get("open") else [],
        "goal": goal,
    }


def placed(name, behind, left, **more):
    return {"name": name, "at": [round(behind, 3), round(left, 3)], **more}


def wedged(rng, name, behind, left):
    """Taller bottles stand close all round it."""
    kind = KINDS[name]
    if not kind.is_round:
        ends = kind.size[0] / 2 + BOTTLE_RADIUS + 0.004
        rows = _rows(rng, behind, left, kind.size[1], (-0.03, 0.03))
        ring = [*rows, *(placed(BOTTLE, behind + end, left) for end in (-ends, ends))]
    else:
        radius = max(kind.size[0] / 2, BOTTLE_RADIUS) + BOTTLE_RADIUS + rng.uniform(0.003, 0.006)
        angles = [turn * math.tau / 6 for turn in range(6)]
        ring = [
            placed(BOTTLE, behind + radius * math.cos(a), left + radius * math.sin(a))
            for a in angles
        ]
    return [placed(name, behind, left, yaw=0), *ring]


def blocked(rng, name, behind, left):
    """It lies low, between two rows of bottles that stand where the fingers must go."""
    kind = KINDS[name]
    if kind.shape == "ball":
        return wedged(rng, name, behind, left)
    lying = placed(name, behind, left, yaw=90 * kind.is_tall, toppled=kind.is_tall)
    width = kind.size[0 if kind.is_tall else 1]
    return [lying, *_rows(rng, behind, left, width, (-0.059, 0, 0.059))]


def _rows(rng, behind, left, width, offsets):
    aside = width / 2 + BOTTLE_RADIUS + rng.uniform(0.003, 0.006)
    return [placed(BOTTLE, behind + x, left + y) for x in offsets for y in (-aside, aside)]


REQUESTS = [
    (CANS, "Bring me any canned drink."),
    (CANS, "I'd like a can of something, whichever you can get."),
    (CANS, "One soda for me, please. Any kind."),
    (SNACKS, "Bring me any snack."),
    (SNACKS, "I could eat something, whatever you can get at."),
    (SNACKS, "One thing to nibble on, please. I don't mind what."),
]


def reach_case(rng, family):
    """Five objects would do, and one of them stands free."""
    group, instruction = rng.choice(REQUESTS)
    free, *others = rng.sample(group, 5)
    place = "table" if family in ("deep", "elsewhere") else rng.choice(("table", "far counter"))
    front, back = [-0.6, -0.3, 0.0, 0.3, 0.6], [-0.2, -0.07, 0.07, 0.2]
    rng.shuffle(front)
    rng.shuffle(back)
    groups = []
    for name in others:
        how = rng.choice(("wedged", "blocked", "deep")) if family == "elsewhere" else family
        if how == "deep":
            groups.append([placed(name, rng.uniform(0.66, 0.73), back.pop(), yaw=0)])
        else:
            hem_in = wedged if how == "wedged" else blocked
            groups.append(hem_in(rng, name, rng.uniform(0.18, 0.32), front.pop()))
    objects = {}
    if family == "elsewhere":
        objects[rng.choice(("close counter", "far counter"))] = [free]
    else:
        groups.append([placed(free, rng.uniform(0.12, 0.35), front.pop(), yaw=rng.randrange(180))])
    rng.shuffle(groups)
    return {
        "instruction": instruction,
        "robot": {"at": place if rng.random() < 0.75 else "user"},
        "objects": {place: [placement for group in groups for placement in group]} | objects,
        "goal": [at("user", *sorted([free, *others]))],
        "note": f"the {free} stands free",
    }


def write(name, cases):
    lines = [
        json.dumps({"id": f"{name}-{number:02}", "family": family, **case}) + "\n"
        for number, (family, case) in enumerate(cases, start=1)
    ]
    (Path(__file__).parents[1] / "suites" / f"{name}.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    rng = random.Random(0)
    write("drawers", [(family, drawer_case(rng, *task)) for family, *task in DRAWER_TASKS])
    families = ["wedged", "blocked", "deep", "elsewhere"]
    write("reach", [(family, reach_case(rng, family)) for family in families for _ in range(12)])
