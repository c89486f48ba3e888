"""The scorer's examples: each step of the teacher's runs through generated requests."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from saycan_planner.agents.grounded.agent import PLAN, Tuned
from saycan_planner.agents.grounded.grounding import ground
from saycan_planner.agents.grounded.reading import Explanation
from saycan_planner.agents.grounded.restatement import sentence
from saycan_planner.curriculum.kitchens import Kitchen, random_kitchen
from saycan_planner.curriculum.requests import Request, random_request
from saycan_planner.curriculum.teacher import Teacher
from saycan_planner.planning.episode import Step
from saycan_planner.planning.plans import Move, Part, Refusal, Use
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Failure, Skill, SkillLibrary, SkillResult
from saycan_planner.sim.sabotage import Saboteur

_SHARES = {"hint": 7, "bring": 3, "move": 4, "discard": 4, "single": 28, "held": 11, "stepwise": 6}
_SHARES |= {"several": 8, "joined": 2, "amount": 5, "reference": 1, "negation": 1, "drawer": 9}
_SHARES |= {"correction": 1, "chatty": 1, "note": 1, "skill": 9, "impossible": 1, "meaningless": 1}
_AWKWARD = 0.12  # the share of requests that start with a full hand at an odd place
_DECISIONS = 28  # in a batch, at least
_LONGEST_EPISODE = 16  # decisions
_DISTURBED, _MISTAKEN, _BLIND = 0.3, 0.08, 0.04  # shares of the episodes
# The share of batches cut down to the plan and its steps, which teach the same in far fewer tokens.
_PLAN_ALONE = 0.7
_BRIEFING = re.compile(rf"\n.*?\n(?={PLAN})", re.DOTALL)
# "cannot" keeps this probability, so that it beats a wrong step when the right one is ruled out.
_LAST_RESORT = 0.002
# What a body may fail with, where the symbolic kitchen leaves everything as it was.
_BODILY_FAILURES = (
    *(Failure.GRASP_MISSED, Failure.BLOCKED, Failure.OUT_OF_REACH, Failure.NO_PATH),
    *(Failure.DEADLINE, Failure.NO_EFFECT, Failure.NOT_PLACED, Failure.NO_FREE_SPOT),
)


def decisions(
    library: SkillLibrary, is_explained: bool, seed: int, index: int
) -> list[TrainingExample]:
    """One batch, for a scorer that will follow a reader or will not."""
    random = Random(f"scorer {seed} {index}")
    kitchen, examples = random_kitchen(random), list[TrainingExample]()
    if random.random() < 0.25:  # twins, of which a request mostly wants one
        twins = [(name, random.choice(kitchen.surfaces)) for name in kitchen.names[::2]]
        kitchen = replace(kitchen, stock=(*kitchen.stock, *twins))
    while len(examples) < _DECISIONS:
        request = random_request(random, kitchen, library, _SHARES, _AWKWARD)
        examples += islice(_Episode(random, kitchen, request, is_explained), _LONGEST_EPISODE)
    if is_explained and random.random() < _PLAN_ALONE:
        return [
            TrainingExample(_BRIEFING.sub("\n", p, count=1), answers) for p, answers in examples
        ]
    return examples


class _Episode:
    """The teacher's run through a request. It stands in for the reader too."""

    def __init__(
        self, random: Random, kitchen: Kitchen, request: Request, is_explained: bool
    ) -> None:
        self._random, self._request, self._is_explained = random, request, is_explained
        draw = random.random()
        self._mishaps = 0.3 if draw < _DISTURBED else 0.0
        self._mistakes = 0.2 if _DISTURBED <= draw < _DISTURBED + _MISTAKEN else 0.0
        self._feedback = draw < 1 - _BLIND
        opened = [name for name in kitchen.drawers if random.random() < 0.15]
        saboteur = Saboteur(self._mishaps, random.getrandbits(32))
        self._robot = kitchen.entered(request.library, request.robot, saboteur, opened)
        self._teacher = Teacher(request.library, self._robot.scene())
        self._parts: Sequence[Part] = ()

    def __iter__(self) -> Iterator[TrainingExample]:
        request, robot, steps = self._request, self._robot, list[Step]()
        explain = (lambda asked: self._explain(asked.scene)) if self._is_explained else None
        method = Tuned(request.library, explain, request.notes, self._feedback)
        prompt = method.opening(request.instruction, robot.scene()).text
        while True:
            if not self._is_explained and (not steps or isinstance(self._parts[0], Refusal)):
                self._explain(robot.scene())
            advice = self._teacher.advice()
            weights = {CANNOT: _LAST_RESORT} | advice
            yield TrainingExample(prompt, {method.continuation(s): w for s, w in weights.items()})
            (skill,) = self._random.choices(list(advice), [w**0.5 for w in advice.values()])
            if skill == DONE and (rest := method.next_part(steps, robot.scene())):
                self._parts, prompt = self._parts[1:], rest.text
                self._teacher.follow(self._parts[:1])
                continue
            if skill in (DONE, CANNOT):
                return
            if self._random.random() < self._mistakes:
                skill = self._mistake() or skill
            steps.append(Step(skill, self._execute(skill), robot.scene()))
            self._teacher.observe(steps[-1])
            prompt += method.sequel(steps).text

    def _explain(self, scene: Scene) -> Explanation:
        intents, library = self._request.intents, self._request.library
        self._parts = ground(intents, scene, library, self._match)
        self._teacher.follow(self._parts[:1] if self._is_explained else self._parts)
        return Explanation(sentence(intents, library), self._parts)

    def _match(self, words: str, labels: Sequence[str]) -> list[float]:
        meaning = self._request.meanings.get(words)
        fits = meaning.fits if meaning else ()
        return [self._random.uniform(3, 5) if one.split(" (")[0] in fits else -5 for one in labels]

    def _execute(self, skill: Skill) -> SkillResult:
        if self._random.random() < self._mishaps / 5:
            return SkillResult(self._random.choice(_BODILY_FAILURES))
        return self._robot.execute(skill)

    def _mistake(self) -> Skill | None:
        """A wrong step that can be undone."""
        library, scene = self._request.library, self._robot.scene()
        wanted = {name for one in self._parts if isinstance(one, Move) for name in one.names}
        wanted |= {one.skill.argument for one in self._parts if isinstance(one, Use)}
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
