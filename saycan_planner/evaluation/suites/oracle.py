"""`--method oracle`: the expert in the language model's seat, to measure all but language."""

import math
from collections import Counter
from collections.abc import Sequence

from saycan_planner.evaluation.suites.case import Condition
from saycan_planner.evaluation.suites.expert import Expert, Plan
from saycan_planner.planning.episode import Step
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.protocols import Affordances, Method, PromptUpdate, Robot
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Skill, SkillLibrary
from saycan_planner.worlds.kitchen.failures import open_failures

# Log-probabilities. The steps that serve the goal score 0, so the affordances choose among them.
_LOOK_ELSEWHERE = math.log(0.3)
_GIVE_UP, _USELESS = -40.0, -80.0
_TRIES = 2  # at one object before it prefers another, since one failure may be bad luck
_PASSED_OVER = -3.0
_TAKING = ("pick", "take_out")


class Oracle(Method):
    """Both the Method and the Scorer, for one episode."""

    def __init__(self, library: SkillLibrary, goal: Sequence[Condition]) -> None:
        self._library, self._expert = library, Expert(library, goal)
        self._steps: Sequence[Step] = ()

    def planner(self, affordances: Affordances, robot: Robot) -> Planner:
        return Planner(self._library, self, affordances, robot, self)

    def opening(self, instruction: str, scene: Scene) -> PromptUpdate:
        self._expert.observe(scene)
        return PromptUpdate("")

    def continuation(self, skill: Skill) -> str:
        return skill.text

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        self._steps = steps
        self._expert.observe(steps[-1].scene)
        return PromptUpdate("")

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        plan = self._expert.plan()
        # Someone may have moved the object to just where it is wanted. The loop won't take "done"
        # while the failed pick stands, so the oracle picks it up and puts it down again.
        failed = [step.skill for step in open_failures(self._steps, self._library)]
        picks = [self._library.skill("pick", s.argument) for s in failed if s.verb in _TAKING]
        retries = [skill for skill in picks if skill.text in continuations]
        if retries and plan.best == [DONE]:
            plan = Plan(retries, [])
        failures = Counter(step.skill for step in self._steps if not step.result.succeeded)
        scores = {CANNOT.text: _GIVE_UP}
        for skills, score in ((plan.otherwise, _LOOK_ELSEWHERE), (plan.best, 0.0)):
            for skill in skills:
                scores[skill.text] = score + _PASSED_OVER * (failures[skill] // _TRIES)
        return [scores.get(text, _USELESS) for text in continuations]
