"""Registers the arm skills: `gymnasium.make("saycan_planner.envs:saycan/pick-v0")`."""

import gymnasium

from saycan_planner.control.controllers import arm_skills

for _verb in arm_skills():
    gymnasium.register(
        f"saycan/{_verb}-v0",
        entry_point="saycan_planner.training.environment:ArmSkillEnv",
        kwargs={"verb": _verb},
    )
