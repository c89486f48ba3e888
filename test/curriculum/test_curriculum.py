import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from near_copies import instructions, near_copies
from saycan_planner.agents.grounded.grounding import ground
from saycan_planner.agents.grounded.restatement import parse, sentence
from saycan_planner.curriculum.decisions import decisions
from saycan_planner.curriculum.kitchens import random_kitchen
from saycan_planner.curriculum.lexicon import lexicon
from saycan_planner.curriculum.readings import readings
from saycan_planner.curriculum.requests import random_request
from saycan_planner.curriculum.teacher import Teacher
from saycan_planner.language.tuning.tuned_planner import find_planner
from saycan_planner.planning.episode import Step
from saycan_planner.planning.plans import NOT_SEEN, Move, Refusal, Use
from saycan_planner.planning.scene import Place
from saycan_planner.planning.skills import CANNOT, DONE
from saycan_planner.resources import data_root, installed_skills
from saycan_planner.sim.sabotage import Saboteur
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()


@pytest.fixture(scope="module")
def shipped_lessons():
    """All that the shipped adapters were trained on: the reader's, and the scorer's."""
    planner = find_planner("shipped")
    reader, scorer = planner.reader, planner.scorer
    return (
        [one for i in range(reader.updates) for one in readings(LIBRARY, reader.seed, i)],
        [one for i in range(scorer.updates) for one in decisions(LIBRARY, True, scorer.seed, i)],
    )


@pytest.mark.parametrize("suite", ["saycan101", "heldout"])
def test_no_training_instruction_is_a_near_copy_of_one_that_is_measured(shipped_lessons, suite):
    prompts = (example.prompt for examples in shipped_lessons for example in examples)
    trained = list({text for one in prompts for text in re.findall("\nUser: (.*)", one)})
    assert len(trained) > 2000
    assert not near_copies(trained, instructions(suite))


def test_no_object_of_a_measured_suite_is_trained_on():
    lines = (data_root() / "suites" / "heldout.jsonl").read_text(encoding="utf-8").splitlines()
    held_out = {
        name for line in lines for names in json.loads(line)["objects"].values() for name in names
    }
    assert len(lexicon().kinds) > 300
    assert (held_out | set(load_kitchen().objects)).isdisjoint(lexicon().kinds)


def test_the_lessons_cover_what_the_planner_must_know(shipped_lessons):
    marks = (
        ("(from", "(not", "where", " all ", "another", "no skill", "Note:", "Skills:", ": yes"),
        (
            "failed, dropped",
            "failed, blocked",
            "found ",
            "not searched",
            "; can ",
            " or ",
            " from ",
        ),
    )
    for examples, wanted in zip(shipped_lessons, marks, strict=True):
        texts = [example.prompt + "".join(example.answers) for example in examples]
        counts = Counter(mark for text in texts for mark in wanted if mark in text)
        assert min(counts[mark] for mark in wanted) >= 5, counts
        assert not [text for text in texts if re.search(r"\{[a-z.]+\}", text)]


def test_a_seed_gives_the_same_lessons_in_any_process():
    script = (
        "from saycan_planner.curriculum.decisions import decisions\n"
        "from saycan_planner.curriculum.readings import readings\n"
        "from saycan_planner.resources import installed_skills\n"
        "s = installed_skills()\n"
        "print(ascii([(readings(s, 3, i), decisions(s, True, 3, i)) for i in range(20)]))"
    )
    here = [(readings(LIBRARY, 3, i), decisions(LIBRARY, True, 3, i)) for i in range(20)]
    there = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert there.decode().strip() == ascii(here)


def test_a_scorer_with_no_reader_is_shown_no_plan():
    examples = decisions(LIBRARY, is_explained=False, seed=0, index=0)
    assert not any("Plan:" in example.prompt for example in examples)
    assert any("done:" in example.answers for example in examples)


def test_every_restatement_is_read_back_as_it_was_meant():
    random = Random(0)
    shares = dict.fromkeys([*{frame.family: 0 for frame in lexicon().frames}, "hint", "skill"], 1)
    for _ in range(100):
        kitchen = random_kitchen(random)
        for _ in range(8):
            request = random_request(random, kitchen, LIBRARY, shares | {"impossible": 1})
            scene = kitchen.entered(request.library, request.robot).scene()
            text = sentence(request.intents, request.library)
            assert tuple(parse(text, scene, request.library)) == request.intents, text


def teach(kitchen, parts):
    teacher, skills = Teacher(LIBRARY, kitchen.scene()), []
    teacher.follow(parts)
    while (skill := next(iter(teacher.advice()))) not in (DONE, CANNOT) and len(skills) < 200:
        teacher.observe(Step(skill, kitchen.execute(skill), kitchen.scene()))
        skills.append(skill.text)
    return [*skills, skill.text]


@pytest.mark.parametrize("disturb", [0, 0.3])
def test_the_teacher_puts_each_object_where_its_part_says(disturb):
    random, checked = Random(0), 0
    for seed in range(200):
        world = replace(random_kitchen(random), knows_drawers=True)
        request = random_request(random, world, LIBRARY, {"several": 1, "drawer": 1, "amount": 1})
        kitchen = world.entered(LIBRARY, request.robot, Saboteur(disturb, seed))
        parts = ground(request.intents, kitchen.scene(), LIBRARY, lambda _, of: [-9] * len(of))
        if teach(kitchen, parts)[-1] == "done":
            checked += 1
            wanted = Counter((one.names[0], one.to) for one in parts if isinstance(one, Move))
            assert wanted <= Counter((item.name, item.at) for item in kitchen.truth.objects)
    assert checked > 80


def test_the_teacher_picks_up_what_it_dropped_on_the_way():
    start = Start(robot={"at": "user", "holding": "fig"}, objects={})
    places, drive = [Place("user"), Place("table")], Use(LIBRARY.skill("go_to", "table"))
    runs = []
    for seed in range(30):
        kitchen = SymbolicKitchen(LIBRARY, places, start, Saboteur(0.4, seed))
        runs.append(teach(kitchen, [drive]))
        assert (kitchen.truth.held.name, kitchen.truth.robot.at) == ("fig", "table")
    assert any("pick up the fig" in run for run in runs)


def test_the_teacher_searches_and_tidies_up_before_it_refuses():
    places = [Place("user"), Place("drawer", is_drawer=True)]
    kitchen = SymbolicKitchen(LIBRARY, places, Start(robot={"at": "user"}, objects={}))
    assert teach(kitchen, [Refusal("fig", NOT_SEEN)]) == [
        *("go to the drawer", "open the drawer", "close the drawer", "cannot")
    ]
