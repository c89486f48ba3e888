from saycan_planner.experience.records import Act, Trial
from saycan_planner.experience.verdicts import best, by_request


def trial(source, instruction, plan, success, picked="fig", is_held=True):
    act = Act(verb="pick", argument=picked, text="", at="", succeeded=is_held, seen="")
    return Trial(
        source=source, task="", instruction=instruction, plan=plan, acts=(act,), success=success
    )


def right_plans(*trials):
    return [right and right.plan for right in map(best, by_request(trials).values())]


def test_a_verdict_counts_in_any_letter_case_unless_a_skill_went_wrong():
    learned = trial("practice", "Bin the fig.", "P", True)
    assert right_plans(learned, trial("daily", "bin  the fig.", "P", False)) == [None]
    assert right_plans(learned, trial("daily", "Bin the fig.", "P", False, is_held=False)) == ["P"]
    assert right_plans(learned, trial("daily", "BIN THE FIG.", "Q", True)) == ["Q"]


def test_an_imagined_request_that_was_met_with_another_object_teaches_nothing():
    assert right_plans(trial("imagined", "A cold Fig!", "P", True)) == ["P"]
    assert right_plans(trial("imagined", "A cold beer!", "P", True)) == []
