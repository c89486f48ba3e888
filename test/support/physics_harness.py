"""A robot in the physics kitchen, with its camera and its shipped skills."""

from saycan_planner.control.executor import SkillExecutor
from saycan_planner.resources import installed_skills
from saycan_planner.sim.body import SimulatedBody
from saycan_planner.sim.catalogue import ObjectKind
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start

SPEC = load_kitchen()
LIBRARY = installed_skills()


class Robot(SimulatedBody):
    def __init__(self, spec=SPEC, disturb=0.0):
        super().__init__(Kitchen(spec), disturb)
        self._executor = SkillExecutor(LIBRARY, self)

    def start(self, at, objects=None, holding=None, seed=0, **more):
        self.reset(Start(robot={"at": at, "holding": holding}, objects=objects or {}, **more), seed)

    def do(self, verb, name, **options):
        return self._executor.execute(LIBRARY.skill(verb, name), **options)

    def succeed(self, *steps):
        for step in steps:
            result = self.do(*step.split(" ", 1))
            assert result.succeeded, (step, result)

    def add_kind(self, name, shape, *size, **more):
        kinds = self.kitchen.spec.objects | {name: ObjectKind(shape=shape, size=size, **more)}
        self.kitchen.spec = self.kitchen.spec.model_copy(update={"objects": kinds})

    def truly(self):
        return {item.name: item.at for item in self.kitchen.truth().objects}

    def believes(self):
        return {item.name: item.at for item in self.look().objects}


def placed(name, behind, left, **more):
    return {"name": name, "at": (behind, left), **more}
