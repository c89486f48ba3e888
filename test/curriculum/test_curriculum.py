import json
import re
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from near_copies import instructions, near_copies
from saycan_planner.agents.grounded.restatement import parse, sentence
from saycan_planner.curriculum import trades
from saycan_planner.curriculum.kitchens import random_kitchen
from saycan_planner.curriculum.lexicon import lexicon
from saycan_planner.curriculum.readings import PARTS, readings
from saycan_planner.curriculum.requests import random_request
from saycan_planner.curriculum.rooms import rooms
from saycan_planner.language.tuning.tuned_planner import find_planner
from saycan_planner.planning.plans import Apply, Decline
from saycan_planner.resources import data_root, installed_skills
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.worlds.kitchen.state import state_of

LIBRARY = installed_skills()


@pytest.fixture(scope="module")
def shipped_examples():
    """All that the shipped adapter's two runs trained on."""
    reader = find_planner("shipped").reader
    runs = (1, 288), (reader.seed, reader.updates)
    return [one for seed, count in runs for i in range(count) for one in readings(LIBRARY, seed, i)]


@pytest.mark.parametrize("suite", ["saycan101", "heldout", "robots", "compound", "paraphrase"])
def test_no_training_instruction_is_a_near_copy_of_one_that_is_measured(shipped_examples, suite):
    trained = list(
        {text for one in shipped_examples for text in re.findall("\nUser: (.*)", one.prompt)}
    )
    assert len(trained) > 2000
    assert not near_copies(trained, instructions(suite))


def test_the_generated_kitchens_have_no_object_of_a_measured_suite():
    lines = (data_root() / "suites" / "heldout.jsonl").read_text(encoding="utf-8").splitlines()
    held_out = {
        name for line in lines for names in json.loads(line)["objects"].values() for name in names
    }
    assert len(lexicon().kinds) > 300
    assert (held_out | set(load_kitchen().objects)).isdisjoint(lexicon().kinds)


def test_the_examples_cover_what_the_planner_must_know(shipped_examples):
    marks = ["(from", "(not", "(with", "(near", "where", " all ", "another", "which", "no skill"]
    marks += ["Note:", "Skills:", ": yes", "else:", "if no", "question", "remark", "highest"]
    texts = [example.prompt + "".join(example.answers) for example in shipped_examples]
    counts = Counter(mark for text in texts for mark in marks if mark in text)
    assert min(counts[mark] for mark in marks) >= 5, counts
    assert not [text for text in texts if re.search(r"\{[a-z.]+\}", text)]


def test_a_seed_gives_the_same_examples_in_any_process():
    script = (
        "from saycan_planner.curriculum.readings import readings\n"
        "from saycan_planner.resources import installed_skills\n"
        "print(ascii([readings(installed_skills(), 3, i) for i in range(20)]))"
    )
    there = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert there.decode().strip() == ascii([readings(LIBRARY, 3, i) for i in range(20)])


def test_every_plan_of_a_trade_is_read_back_in_any_wording(monkeypatch):
    monkeypatch.setattr(trades, "_LACKING", 0)
    for seed, trade in enumerate(one for part in PARTS * 2 for one in trades.trades(part)):
        state, domain = trades.random_robot(Random(seed), trade)
        for _, plan in trade.requests:
            intents = trades.plan_of(plan, state, domain, trade)
            orders = [getattr(one, "then", one) for one in intents]
            called = re.findall(r"(?:^|[;:] )(\w+)\(", plan)
            assert [one.verb for one in orders if isinstance(one, Apply)] == [
                verb for verb in called if verb in trade.skills
            ]
            assert plan.startswith(("no skill", "unclear")) == (Decline in map(type, intents))


def test_every_plan_of_a_room_is_read_back():
    for room in (one for part in PARTS for one in rooms(part)):
        state = LIBRARY.state(room.scene(Random(0)))
        for _, plan in room.requests:
            assert sentence(parse(plan, state, LIBRARY.domain), LIBRARY.domain) == f"{plan}."


def test_every_restatement_is_read_back_as_it_was_meant():
    random = Random(0)
    shares = dict.fromkeys([*{frame.family: 0 for frame in lexicon().frames}, "hint", "skill"], 1)
    for _ in range(100):
        kitchen = random_kitchen(random)
        for _ in range(8):
            request = random_request(random, kitchen, LIBRARY, shares | {"impossible": 1})
            scene = kitchen.entered(request.library, request.robot).scene()
            text = sentence(request.intents, request.library.domain)
            assert tuple(parse(text, state_of(scene), request.library.domain)) == request.intents, (
                text
            )
