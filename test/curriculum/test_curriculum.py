import json
import re
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from near_copies import instructions, near_copies
from saycan_planner.curriculum.kitchens import random_kitchen
from saycan_planner.curriculum.lessons import Curriculum
from saycan_planner.curriculum.lexicon import lexicon
from saycan_planner.curriculum.requests import random_request
from saycan_planner.curriculum.task import EVERY, Move, Target, Use, as_far_as_known, explanation
from saycan_planner.curriculum.teacher import Teacher
from saycan_planner.language.tuned_planner import find_planner
from saycan_planner.planning.episode import Step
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
    curriculum = Curriculum(LIBRARY, planner.scorer.seed, first_in_parts=planner.scorer.updates)
    return [
        [lesson for index in range(recipe.total_updates) for lesson in batch(index)]
        for recipe, batch in (
            (planner.reader, curriculum.readings),
            (planner.scorer, curriculum.decisions),
        )
    ]


@pytest.mark.parametrize("suite", ["saycan101", "heldout"])
def test_no_training_instruction_is_a_near_copy_of_one_that_is_measured(shipped_lessons, suite):
    prompts = (lesson.prompt for lessons in shipped_lessons for lesson in lessons)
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
        (" or ", "every ", " from ", "I see none", "no skill", "no such place", "Note:", "Skills:"),
        ("failed, dropped", "failed, blocked", "found ", "not searched", "; can ", "moved 2"),
    )
    for lessons, wanted in zip(shipped_lessons, marks, strict=True):
        texts = [lesson.prompt + "".join(lesson.answers) for lesson in lessons]
        counts = Counter(mark for text in texts for mark in wanted if mark in text)
        assert min(counts[mark] for mark in wanted) >= 5, counts
        assert not [text for text in texts if re.search(r"\{[a-z.]+\}", text)]


def test_a_seed_gives_the_same_lessons_in_any_process():
    script = (
        "from saycan_planner.curriculum.lessons import Curriculum\n"
        "from saycan_planner.resources import installed_skills\n"
        "c = Curriculum(installed_skills(), 3)\n"
        "print(ascii([(c.readings(i), c.decisions(i)) for i in range(20)]))"
    )
    here = Curriculum(LIBRARY, 3)
    there = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert there.decode().strip() == ascii(
        [(here.readings(i), here.decisions(i)) for i in range(20)]
    )


def test_a_scorer_with_no_reader_is_shown_no_plan():
    lessons = Curriculum(LIBRARY, 0, is_explained=False).decisions(0)
    assert not any("Plan:" in lesson.prompt for lesson in lessons)
    assert any("done:" in lesson.answers for lesson in lessons)


def test_an_explanation_joins_like_moves_and_stops_at_what_is_unseen():
    clauses = [
        Move(Target(("fig",), "fruit"), "user"),
        Move(Target(("plum",), "fruit", EVERY), "user"),
        Move(Target(("cup", "mug"), origin="shelf"), "sink"),
        Use(LIBRARY.skill("close", "drawer")),
    ]
    assert explanation(clauses) == (
        "fruit: fig, every plum to user; cup or mug from shelf to sink; close the drawer."
    )
    assert explanation(as_far_as_known(clauses, {"fig", "mug"})) == (
        "fruit: fig to user; fruit: I see none."
    )


def teach(kitchen, clauses):
    teacher, skills = Teacher(LIBRARY, kitchen.scene()), []
    teacher.follow(clauses)
    while (skill := next(iter(teacher.advice()))) not in (DONE, CANNOT) and len(skills) < 200:
        teacher.observe(Step(skill, kitchen.execute(skill), kitchen.scene()))
        skills.append(skill.text)
    return [*skills, skill.text]


@pytest.mark.parametrize("disturb", [0, 0.3])
def test_the_teacher_puts_each_object_where_its_clause_says(disturb):
    random, checked = Random(0), 0
    for seed in range(150):
        world = random_kitchen(random)
        request = random_request(random, world, LIBRARY, {"several": 1, "drawer": 1, "amount": 1})
        moves = [one for one in request.clauses if isinstance(one, Move)]
        names = [name for move in moves for name in move.target.names]
        is_plain = all(len(world.whereabouts(name)) == 1 for name in names)
        if not is_plain or as_far_as_known(request.clauses, world.names) != list(request.clauses):
            continue
        objects = {p.name: [n for n, at in world.stock if at == p.name] for p in world.places}
        start, saboteur = Start(robot=request.robot, objects=objects), Saboteur(disturb, seed)
        kitchen = SymbolicKitchen(LIBRARY, world.places, start, saboteur, knows_drawers=True)
        if teach(kitchen, request.clauses)[-1] == "done":
            checked += 1
            ends = {item.name: item.at for item in kitchen.truth.objects}
            assert all(move.to in map(ends.get, move.target.names) for move in moves)
    assert checked > 80


def test_the_teacher_searches_and_tidies_up_before_it_refuses():
    places = [Place("user"), Place("drawer", is_drawer=True)]
    kitchen = SymbolicKitchen(LIBRARY, places, Start(robot={"at": "user"}, objects={}))
    clauses = as_far_as_known([Move(Target(("fig",)), "user")], ())
    assert teach(kitchen, clauses) == [
        *("go to the drawer", "open the drawer", "close the drawer", "cannot")
    ]
