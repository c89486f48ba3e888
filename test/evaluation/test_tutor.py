import pytest

from saycan_planner.evaluation.gym import SuiteGym
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.experience.demonstrations import plan_of

HOLDING = ["find a coffee can", "pick up the coffee can"]
AT_LEFT = ["go to the left drawer"]


def tutored(suite, split, rules=""):
    setup, cases = Experiment(suite, kitchen="unfamiliar", split=split, rules=rules).prepare()
    return setup.library, SuiteGym(setup, cases, setup.open_world(), models=None)


@pytest.mark.parametrize(
    ("before", "step", "label"),
    [
        ([], "find a coffee can", "critical"),
        ([], "go to the table", "critical"),
        ([], "done", "noisy"),
        ([], "cannot", "noisy"),
        ([], "pick up the moon", "noisy"),
        ([], "go to the left drawer", "noisy"),
        (AT_LEFT, "open the left drawer", "exploratory"),
        (
            [*AT_LEFT, "open the left drawer", "close the left drawer"],
            "open the left drawer",
            "noisy",
        ),
        (HOLDING, "run beta on the coffee can", "critical"),
        (HOLDING, "run alpha on the coffee can", "noisy"),
        (HOLDING, "go to the blue bin", "noisy"),
        ([*HOLDING, "go to the green bin"], "put down the coffee can", "noisy"),
    ],
)
def test_a_step_is_labelled_by_what_it_does_for_the_goal(before, step, label):
    _, gym = tutored("unfamiliar", "practice")
    assert gym.expert.label(gym.tasks[1], before, step) == label


@pytest.mark.parametrize("rules", ["", "other"])
def test_every_stale_task_can_be_done_but_not_as_it_is_told(rules):
    library, gym = tutored("stale", "test", rules)
    for task in gym.tasks:
        acts = gym.expert.demonstrate(task)
        assert plan_of(acts, library).startswith(("bring ", "move ", "run "))
        assert all(act.at not in task.instruction for act in acts if act.verb == "take_out")
        assert gym.expert.label(task, [act.text for act in acts], "done") == "critical"
