"""Batches of lessons for the reader and for the scorer. A batch shares one kitchen."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from saycan_planner.curriculum.kitchens import Kitchen, random_kitchen
from saycan_planner.curriculum.requests import Request, random_request
from saycan_planner.curriculum.task import Clause, Refusal, as_far_as_known, explanation
from saycan_planner.curriculum.teacher import Teacher
from saycan_planner.planning.briefing import briefing
from saycan_planner.planning.episode import Step
from saycan_planner.planning.protocols import Lesson
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Failure, Skill, SkillLibrary, SkillResult
from saycan_planner.planning.tuned import PLAN, Tuned
from saycan_planner.sim.sabotage import Saboteur
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

# How often each family comes up for the reader and for the scorer: each gets what it finds hard.
_SHARES = {
    "hint": (17, 4),
    "bring": (6, 3),
    "move": (5, 4),
    "discard": (4, 3),
    "single": (9, 13),
    "held": (7, 9),
    "stepwise": (3, 3),
    "several": (8, 15),
    "joined": (3, 4),
    "amount": (10, 12),
    "reference": (5, 2),
    "negation": (5, 1),
    "correction": (5, 1),
    "drawer": (4, 11),
    "chatty": (2, 1),
    "note": (4, 2),
    "skill": (4, 9),
    "impossible": (4, 2),
    "meaningless": (2, 1),
}
# Once the scorer has the basics, it is drilled on what is rare or turns on one word of the plan.
_FIRST_DRILL = 460
_DRILLS = {"single": 22, "held": 10, "several": 24, "joined": 6, "amount": 13, "stepwise": 4}
_DRILLS |= {"drawer": 7, "skill": 8, "hint": 4, "note": 2, "impossible": 1, "meaningless": 1}
_AWKWARD = 0.2  # of the drills
_READINGS = 10  # in a batch
_DECISIONS = 24  # in a batch, at least
_LONGEST_EPISODE, _LONGEST_DRILL = 26, 18
_DISTURBED, _MISTAKEN, _BLIND = 0.3, 0.1, 0.05  # shares of the episodes
# The share of batches cut down to the plan and its steps, which teach the same in far fewer tokens.
_PLAN_ALONE = 0.6
_BRIEFING = re.compile(rf"\n.*?\n(?={PLAN})", re.DOTALL)
# "cannot" keeps this probability, so that it beats a wrong step when the right one is ruled out.
_LAST_RESORT = 0.002
# What a body may fail with, where the symbolic kitchen leaves everything as it was.
_BODILY_FAILURES = (
    *(Failure.GRASP_MISSED, Failure.BLOCKED, Failure.OUT_OF_REACH, Failure.NO_PATH),
    *(Failure.DEADLINE, Failure.NO_EFFECT, Failure.NOT_PLACED, Failure.NO_FREE_SPOT),
)


@dataclass(frozen=True)
class Curriculum:
    library: SkillLibrary
    seed: int
    is_explained: bool = True  # the scorer will have a reader
    first_in_parts: float = math.inf  # batch. Before it, the scorer is shown whole explanations

    def readings(self, index: int) -> list[Lesson]:
        random = Random(f"reader {self.seed} {index}")
        kitchen, lessons = random_kitchen(random), dict[str, Lesson]()
        while len(lessons) < _READINGS:
            request = self._request(random, kitchen, column=0)
            scene = _enter(kitchen, request, Saboteur(0, 0)).scene()
            prompt = briefing(request.instruction, scene, request.library, request.notes) + PLAN
            answer = f" {explanation(_known_clauses(request, scene))}\n"
            lessons[request.instruction.lower()[:30]] = Lesson(prompt, {answer: 1.0})
        return list(lessons.values())

    def decisions(self, index: int) -> list[Lesson]:
        random = Random(f"scorer {self.seed} {index}")
        kitchen, lessons = random_kitchen(random), list[Lesson]()
        in_parts = self.is_explained and index >= self.first_in_parts
        is_drill = in_parts or (self.is_explained and index >= _FIRST_DRILL)
        if in_parts and random.random() < 0.4:  # twins, of which a request mostly wants one
            twins = [(name, random.choice(kitchen.surfaces)) for name in kitchen.names[::2]]
            kitchen = replace(kitchen, stock=(*kitchen.stock, *twins))
        while len(lessons) < _DECISIONS:
            request = (
                random_request(random, kitchen, self.library, _DRILLS, _AWKWARD)
                if is_drill and not (in_parts and random.random() < 0.4)
                else self._request(random, kitchen, column=int(self.is_explained))
            )
            episode = _Episode(random, kitchen, request, self.is_explained, in_parts).lessons()
            lessons += islice(episode, _LONGEST_DRILL if is_drill else None)
        if self.is_explained and random.random() < _PLAN_ALONE:
            return [Lesson(_BRIEFING.sub("\n", p, count=1), answers) for p, answers in lessons]
        return lessons

    def _request(self, random: Random, kitchen: Kitchen, column: int) -> Request:
        shares = {family: pair[column] for family, pair in _SHARES.items()}
        return random_request(random, kitchen, self.library, shares)


class _Episode:
    """The teacher's run through a request. It stands in for the reader too."""

    def __init__(
        self, random: Random, kitchen: Kitchen, request: Request, is_explained: bool, in_parts: bool
    ) -> None:
        self._random, self._request, self._is_explained = random, request, is_explained
        self._in_parts, draw = in_parts, random.random()
        self._mishaps = 0.3 if draw < _DISTURBED else 0.0
        self._mistakes = 0.2 if _DISTURBED <= draw < _DISTURBED + _MISTAKEN else 0.0
        self._feedback = draw < 1 - _BLIND
        opened = [name for name in kitchen.drawers if random.random() < 0.15]
        saboteur = Saboteur(self._mishaps, random.getrandbits(32))
        self._robot = _enter(kitchen, request, saboteur, opened)
        self._teacher = Teacher(request.library, self._robot.scene())
        self._clauses: list[Clause] = []

    def write(self, prompt: str, stops: str = "", limit: int = 0) -> str:
        self._clauses = _known_clauses(self._request, self._robot.scene())
        is_whole = not self._in_parts or isinstance(self._clauses[-1], Refusal)
        self._parts = iter([self._clauses] if is_whole else [[one] for one in self._clauses])
        self._teacher.follow(next(self._parts))
        return explanation(self._clauses)

    def lessons(self) -> Iterator[Lesson]:
        request, robot, steps = self._request, self._robot, list[Step]()
        reader = self if self._is_explained else None
        method = Tuned(request.library, reader, request.notes, self._feedback, self._in_parts)
        prompt = method.opening(request.instruction, robot.scene()).text
        while len(steps) < _LONGEST_EPISODE:
            if not self._is_explained and self._clauses != _known_clauses(request, robot.scene()):
                self.write(prompt)
            advice = self._teacher.advice()
            weights = {CANNOT: _LAST_RESORT} | advice
            yield Lesson(prompt, {method.continuation(s): w for s, w in weights.items()})
            (skill,) = self._random.choices(list(advice), [w**0.5 for w in advice.values()])
            if skill == DONE and (rest := method.next_part(steps, robot.scene())):
                self._teacher.follow(next(self._parts))
                prompt = rest.text
                continue
            if skill in (DONE, CANNOT):
                return
            if self._random.random() < self._mistakes:
                skill = self._mistake() or skill
            steps.append(Step(skill, self._execute(skill), robot.scene()))
            self._teacher.observe(steps[-1])
            prompt += method.sequel(steps).text

    def _execute(self, skill: Skill) -> SkillResult:
        if self._random.random() < self._mishaps / 5:
            return SkillResult(self._random.choice(_BODILY_FAILURES))
        return self._robot.execute(skill)

    def _mistake(self) -> Skill | None:
        """A wrong step that can be undone."""
        library, scene = self._request.library, self._robot.scene()
        wanted = {name for one in self._clauses if one.target for name in one.target.names}
        verbs = [
            "find",
            "go_to",
            "pick",
            *["put_down"] * bool(scene.here and scene.here.is_surface),
        ]
        verb = self._random.choice(verbs)
        skills = [
            skill
            for skill in library.skills(scene)
            if skill.verb == verb and not library.unmet(skill, scene)
            if verb != "pick" or skill.argument not in wanted
        ]
        return self._random.choice(skills) if skills else None


def _known_clauses(request: Request, scene: Scene) -> list[Clause]:
    return as_far_as_known(request.clauses, {item.name for item in scene.objects})


def _enter(
    kitchen: Kitchen, request: Request, saboteur: Saboteur, opened: list[str] | None = None
) -> SymbolicKitchen:
    objects = {p.name: [name for name, at in kitchen.stock if at == p.name] for p in kitchen.places}
    start = Start.model_validate({"robot": request.robot, "objects": objects, "open": opened})
    return SymbolicKitchen(
        request.library, kitchen.places, start, saboteur, kitchen.also_called, kitchen.knows_drawers
    )
