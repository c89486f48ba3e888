"""The loop's three plug-in points, with a scripted reader."""

from dataclasses import replace

import pytest

import scripted_reader
from saycan_planner.experience.revision import Revising
from saycan_planner.planning.deliberation import MAX_EDITS
from saycan_planner.planning.episode import Ended
from saycan_planner.planning.protocols import Review, StepAdvisor, Tally
from saycan_planner.planning.scene import Place
from saycan_planner.resources import installed_skills
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()
PLACES = [Place("table"), Place("user"), Place("drawer", is_drawer=True)]
PLACES += [Place("red bin", is_bin=True), Place("tan bin", is_bin=True)]
TAKE = ["find a fig", "pick up the fig"]
HAND_OVER = ["bring it to you", "put down the fig"]


class Edits(StepAdvisor):
    def __init__(self, plans):
        self.plans = plans  # by step

    def review(self, moment, candidates):
        plan = self.plans.get(len(moment.steps), "")
        return Review("noisy" if plan else "critical", plan)


def follow(coach, plan, instruction="Bin the fig."):
    start, advisor = (
        Start(robot={"at": "user"}, objects={"table": ["fig", "nut"]}),
        Revising(LIBRARY),
    )
    advisor.step_advisors = lambda *_: [coach]
    robot = SymbolicKitchen(LIBRARY, PLACES, start)
    return scripted_reader.follow(LIBRARY, robot, plan, instruction, advisor=advisor)


def test_an_edit_runs_in_place_of_the_original_which_leaves_no_trace_in_the_prompt():
    outcome, decisions = follow(Edits({2: "move fig to tan bin."}), "move fig to red bin.")
    assert (outcome.ended, outcome.steps[2:]) == (Ended.DONE, ("go to the tan bin", HAND_OVER[1]))
    edited = decisions[2]
    assert (edited.original_thought, edited.original_choice) == (
        "fig to red bin",
        "go to the red bin",
    )
    assert (edited.label, edited.thought) == ("noisy", "fig to tan bin")
    assert all("to red bin" not in one.prompt + one.explanation for one in decisions[2:])
    assert [one.label for one in decisions[3:]] == ["critical"] * 2


@pytest.mark.parametrize(
    ("instruction", "plan", "edit"),
    [
        ("Put the fig in the red bin.", "move fig to red bin.", "move fig to tan bin."),
        ("Bring the fig.", "bring fig.", "move fig to tan bin."),
        ("Bin the fig.", "move fig to red bin.", "move nut to tan bin."),
        ("Bin the fig.", "move fig to red bin.", "move fig to tan"),
        ("Store 2 figs.", "move 2 fig to user.", "move fig to drawer."),
        ("Bin the fig and wait.", "move fig to red bin; go to user.", "move fig to tan bin."),
        ("Peel the fig, store it.", "no skill for peeling; bring fig.", "move fig to drawer."),
        ("Get the fig in the drawer.", "bring fig (from drawer).", "move fig to drawer."),
        (
            "Put the fig in the red bin and bin the nut.",
            "move fig to red bin; move nut to red bin.",
            "move fig to tan bin; move nut to red bin.",
        ),
        ("Bring the fig that is put away.", "bring fig (from drawer).", "bring fig."),
    ],
)
def test_an_edit_never_overrules_the_user_or_gives_a_place_up_unseen(instruction, plan, edit):
    _, (first, *_) = follow(Edits({0: edit}), plan, instruction)
    assert (first.label, first.original_choice) == ("noisy", "")
    assert first.explanation.startswith(plan)


@pytest.mark.parametrize("edit", ["bring fig.", "bring fig (from user)."])
def test_a_belief_is_given_up_once_it_is_seen_to_be_false(edit):
    search = ["go to the drawer", "open the drawer"]
    outcome, _ = follow(Edits({2: edit}), "bring fig (from drawer).", "Fetch the fig.")
    assert (outcome.ended, outcome.steps) == (Ended.DONE, (*search, *TAKE, *HAND_OVER[:2]))


def test_what_the_user_wants_binned_is_never_replaced_by_a_twin():
    edits = {2: "move fig to red bin."}
    outcome, _ = follow(Edits(edits), "move fig (from drawer) to red bin.")
    assert outcome.ended == Ended.CANNOT


def test_an_edit_repeats_no_part_that_is_done():
    plan, edit = "bring fig; move nut to red bin.", "bring fig; move nut to tan bin."
    _, decisions = follow(Edits({4: edit}), plan, "Fetch the fig and bin the nut.")
    assert decisions[4].thought == "nut to tan bin"


def test_what_is_in_a_bin_is_not_owed_to_another():
    outcome, decisions = follow(Edits({4: "move fig to tan bin."}), "move fig to red bin.")
    assert (len(outcome.steps), decisions[-1].original_choice) == (4, "")


def test_a_step_on_the_way_does_not_count_as_a_later_part():
    plan, edit = (f"move fig to {colour} bin; go to table." for colour in ("red", "tan"))
    outcome, _ = follow(Edits({2: edit}), plan)
    assert outcome.steps[-2:] == ("put down the fig", "go to the table")


def test_two_plans_do_not_take_turns_for_ever():
    edits = {step: f"move fig to {('tan', 'red')[step % 2]} bin." for step in range(99)}
    _, decisions = follow(Edits(edits), "move fig to red bin.")
    assert sum(bool(one.original_choice) for one in decisions) == MAX_EDITS


def test_a_vote_for_another_bin_takes_the_plan_with_it():
    class Votes(StepAdvisor):
        def adjust(self, moment, candidates):
            lifted = [
                replace(one, total=1.0) if one.skill.text == "go to the tan bin" else one
                for one in candidates
            ]
            return Tally(tuple(lifted), "holding it") if len(moment.steps) == 2 else None

    outcome, decisions = follow(Votes(), "move fig to red bin.")
    assert (outcome.ended, outcome.steps[2:]) == (Ended.DONE, ("go to the tan bin", HAND_OVER[1]))
    assert [one.is_unplanned for one in decisions] == [False, False, True, False, False]
    assert (decisions[2].summary, decisions[2].thought) == ("holding it", "fig to tan bin")


def test_a_remark_is_in_its_own_steps_prompt_alone():
    class Remarks(StepAdvisor):
        def remark(self, moment):
            return f"Note {len(moment.steps)}"

    _, decisions = follow(Remarks(), "bring fig.")
    assert all(one.prompt.count("Note") == 1 for one in decisions)
    assert decisions[2].prompt.endswith("Note 2\n")
