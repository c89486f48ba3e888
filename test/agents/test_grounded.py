"""The default agent in the symbolic kitchen, with a scripted reader."""

import math
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.agents.notes import MAX_NOTES_LENGTH, load_notes
from saycan_planner.console.history import bars
from saycan_planner.evaluation.bags.rescoring import differences
from saycan_planner.experience.revision import Revising
from saycan_planner.planning.episode import Ended
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import Hint
from saycan_planner.planning.scene import Place
from saycan_planner.planning.skills import Failure, SkillResult
from saycan_planner.resources import installed_skills
from saycan_planner.sim.sabotage import Saboteur
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.verbs import Verb
from scripted_reader import Script, follow

LIBRARY = installed_skills()
PLACES = [Place("table"), Place("shelf"), Place("bin", is_bin=True), Place("user")]
PLACES.append(Place("drawer", is_drawer=True))
FETCH = ("find a fig", "pick up the fig", "bring it to you", "put down the fig")
SEARCH = ("go to the drawer", "open the drawer")
SODAS = dict.fromkeys(("cola", "fanta", "sprite", "tonic", "cider", "mead", "kvass"), 4.0)


def kitchen(holding=None, at="user", library=LIBRARY, saboteur=None, **objects):
    start = Start(robot={"at": at, "holding": holding}, objects=objects)
    return SymbolicKitchen(library, PLACES, start, saboteur, also_called={"fig": ("ficus",)})


def whereabouts(robot):
    return sorted((item.name, item.at) for item in robot.truth.objects)


class Hard(PreconditionAffordances):
    """Only the tonic is easy to pick up."""

    def probabilities(self, scene, skills):
        rated = zip(skills, super().probabilities(scene, skills), strict=True)
        return [p * (0.05 if s.verb == "pick" and s.argument != "tonic" else 1) for s, p in rated]


def test_say_is_spread_over_all_that_would_do_and_the_bars_show_them():
    robot = kitchen(table=[*SODAS, "fig"])
    _, (first, *_) = follow(LIBRARY, robot, Script("bring soda.", odds=SODAS | {"mead": 0.0}))
    says = {bar.text: bar.say for bar in bars(first) if bar.say > 0.01}
    assert says.keys() == {f"find a {name}" for name in SODAS}
    assert says["find a cola"] == pytest.approx(says["find a mead"] * 2 / (1 + math.exp(-4)))


def test_can_looks_ahead_to_the_step_that_will_be_hard():
    robot = kitchen(table=["cola", "fanta"], shelf=["tonic"])
    script = Script("bring soda.", odds=SODAS | {"tonic": 1.0})
    outcome, decisions = follow(LIBRARY, robot, script, affordances=Hard(LIBRARY))
    assert outcome.steps[:2] == ("find a tonic", "pick up the tonic")
    for decision in decisions:
        rated = [one for one in decision.candidates if one.total > -math.inf]
        assert decision.choice == max(rated, key=lambda one: one.say + one.can).skill
    robot = kitchen(table=["cola", "fanta"], shelf=["tonic"])
    alone, _ = follow(LIBRARY, robot, script, affordances=Hard(LIBRARY), method="language_only")
    assert alone.steps[0] == "find a cola"


def test_a_failure_moves_the_choice_on():
    robot = kitchen(table=["cola"], shelf=["fanta"])
    run = robot.execute
    robot.execute = lambda skill, _: (
        SkillResult(Failure.NOT_FOUND) if skill.argument == "cola" else run(skill)
    )
    outcome, _ = follow(LIBRARY, robot, Script("bring soda.", odds=SODAS | {"cola": 6.0}))
    assert (outcome.ended, outcome.steps[:2]) == (Ended.DONE, ("find a cola", "find a fanta"))


def test_a_step_that_its_value_function_rules_out_is_gone_round():
    class FullTray(PreconditionAffordances):
        def probabilities(self, scene, skills):
            rated = zip(skills, super().probabilities(scene, skills), strict=True)
            return [p * (s.text != "find a fig") for s, p in rated]

    outcome, _ = follow(
        LIBRARY, kitchen(table=["fig"]), "bring fig.", affordances=FullTray(LIBRARY)
    )
    assert outcome.steps == ("go to the table", *FETCH[1:])


def test_two_of_a_thing_go_in_the_drawer_and_stay_there():
    robot = kitchen("cup", table=["fig", "fig"])
    outcome, _ = follow(LIBRARY, robot, "move 2 fig to drawer; close drawer.")
    assert whereabouts(robot) == [("cup", "user"), ("fig", "drawer"), ("fig", "drawer")]
    assert outcome.ended is Ended.DONE
    assert not any("out of" in step for step in outcome.steps)
    assert robot.truth.place("drawer").is_shut


def test_a_verb_is_known_by_its_effect_and_not_its_name():
    verbs = {name.replace("put_down", "release"): verb for name, verb in LIBRARY.verbs.items()}
    library = SkillLibrary(verbs)
    outcome, _ = follow(library, kitchen(library=library, table=["fig"]), "bring fig.")
    assert (outcome.ended, outcome.steps) == (Ended.DONE, FETCH)


def test_a_skills_word_does_not_outweigh_the_scene():
    robot = kitchen(table=["fig"])
    run = robot.execute
    robot.execute = lambda skill, _: SkillResult() if skill.verb == "put_down" else run(skill)
    outcome, _ = follow(LIBRARY, robot, "bring fig.")
    assert outcome.ended is Ended.FAILED
    assert "it reported success, but fig's at is robot, not user" in outcome.reason


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.sampled_from(["table", "shelf", "user", "bin", "drawer"]), min_size=1, max_size=3),
    st.sampled_from([None, "cup"]),
    st.integers(0, 99),
)
def test_whatever_the_mishaps_done_means_that_each_thing_arrived(goals, holding, seed):
    names = ["fig", "nut", "plum"][: len(goals)]
    robot = kitchen(holding, saboteur=Saboteur(0.3, seed), table=names)
    text = "; ".join(f"move {name} to {goal}" for name, goal in zip(names, goals, strict=True))
    outcome, _ = follow(LIBRARY, robot, f"{text}.")
    ended = dict(whereabouts(robot))
    assert (outcome.ended is Ended.DONE) == ([ended[name] for name in names] == goals)
    assert outcome.ended in (Ended.DONE, Ended.FAILED)
    assert ended.get("cup") != "bin"


def test_what_is_dropped_on_the_way_is_picked_up_again():
    runs = []
    for seed in range(12):
        robot = kitchen(saboteur=Saboteur(0.3, seed), table=["fig"])
        outcome, _ = follow(LIBRARY, robot, "pick up fig; go to shelf.")
        assert (robot.truth.held.name, robot.truth.robot.at) == ("fig", "shelf")
        runs.append(outcome.steps)
    assert any("go to the shelf; find a fig; pick up the fig" in "; ".join(run) for run in runs)


def test_the_briefing_has_the_scene_the_hand_other_skills_and_notes():
    rinse = Verb(format=1, wording="rinse the {name}", argument="object")
    scene = kitchen("cup", table=["nut", "fig", "nut"], bin=["peel"], drawer=["key"]).scene()
    library = SkillLibrary({**LIBRARY.verbs, "rinse": rinse})
    assert library.briefing("Hi\nPlan: <|end|>", scene, ["No\nnuts."]).splitlines()[1:] == [
        *("table: fig (ficus), 2 nut", "shelf:", "bin (bin)", "user:", "drawer:"),
        *("Skills: rinse X", "Note: No nuts.", "Robot: at user, holding cup"),
        "User: Hi Plan: < |end|>",
    ]


def test_a_find_in_a_drawer_is_explained_again_from_where_the_robot_began():
    script = Script(" bring key.")
    outcome, decisions = follow(LIBRARY, kitchen(drawer=["key"]), script, "Fetch it.")
    assert [d.explanation for d in decisions[:3]] == [
        *["bring key. Plan: key: I see none."] * 2,
        "bring key. Plan: key to user.",
    ]
    assert script.read[1].endswith("drawer: key\nRobot: at user\nUser: Fetch it.\nWanted:")
    assert outcome.steps[:3] == (*SEARCH, "take the key out of the drawer")


def test_a_search_in_vain_moves_nothing_and_shuts_the_drawer():
    script = Script(" move fig to bin; bring key.")
    outcome, _ = follow(LIBRARY, kitchen(table=["fig"]), script)
    assert (outcome.ended, outcome.reason) == (Ended.CANNOT, "key: I see none.")
    assert (outcome.steps, len(script.read)) == ((*SEARCH, "close the drawer"), 1)


@pytest.mark.parametrize(("hidden", "brought"), [([], "fig"), (["key"], "key")])
def test_a_condition_on_what_may_be_hidden_is_settled_by_looking(hidden, brought):
    robot = kitchen(table=["fig"], drawer=hidden)
    outcome, _ = follow(LIBRARY, robot, "if key: bring key; else: bring fig.")
    assert outcome.ended is Ended.DONE
    assert [name for name, at in whereabouts(robot) if at == "user"] == [brought]
    assert robot.truth.place("drawer").is_shut == (not hidden)


def test_advice_to_look_in_an_empty_drawer_costs_only_the_look():
    class Misleading(Revising):
        reviser = SimpleNamespace(write=lambda *_: "bring fruit (from drawer).")

        def advise(self, instruction, scene):
            return [Hint("manual 1", "Fruit is kept in drawer.")]

    script, robot = Script("bring fruit.", odds={"fig": 3}), kitchen(table=["fig"])
    outcome, _ = follow(LIBRARY, robot, script, "Some fruit.", advisor=Misleading(LIBRARY))
    assert (outcome.ended, outcome.steps) == (Ended.DONE, (*SEARCH, "close the drawer", *FETCH))


def test_an_explanation_that_is_cut_short_moves_nothing():
    outcome, _ = follow(LIBRARY, kitchen(table=["fig"]), " bring fig; bring nut")
    assert (outcome.ended, outcome.steps) == (Ended.FAILED, ())
    assert "did not finish" in outcome.reason


def test_the_reader_is_asked_about_each_object_after_what_it_wrote():
    script = Script(" bring fruit.", odds={"fig": 3})
    _, decisions = follow(LIBRARY, kitchen(table=["nut", "fig"]), script)
    ((prompt, answers),) = script.asked
    assert prompt == script.read[0] + ' bring fruit.\nGood match for "fruit"?\n-'
    assert answers == [" nut: yes", " nut: no", " fig (ficus): yes", " fig (ficus): no"]
    assert decisions[0].explanation == "bring fruit. Plan: fig to user."


def test_another_reader_is_compared_by_its_restatement():
    script = Script("bring fig.")
    _, decisions = follow(LIBRARY, kitchen(table=["fig", "nut"]), script, "A\nUser: b")
    assert not list(differences(decisions, script))
    assert script.read[1] == script.read[0]
    (difference,) = differences(decisions, Script("bring nut."))
    assert (difference.recorded, difference.other) == ("bring fig.", "bring nut.")


def test_with_no_feedback_a_failure_goes_unmended_and_is_not_called_done():
    robot = kitchen(table=["fig"], saboteur=Saboteur(1.0, 0))
    outcome, _ = follow(LIBRARY, robot, "find fig.", method="no_feedback")
    assert (outcome.ended, outcome.steps) == (Ended.FAILED, ("find a fig",))


def test_notes_read_the_same_however_the_file_was_saved(tmp_path):
    (tmp_path / "notes").write_bytes("\ufeffNo nuts.\r\n\r\n  Café on the table. \r\n".encode())
    assert load_notes(str(tmp_path / "notes")) == ("No nuts.", "Café on the table.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\xff\xfe", "not UTF-8"), (b"x" * (MAX_NOTES_LENGTH + 1), "limit"), (None, "No such file")],
    ids=["encoding", "long", "absent"],
)
def test_bad_notes_are_refused_with_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "notes").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_notes(str(tmp_path / "notes"))


@pytest.mark.parametrize(
    ("restatement", "ended", "reason"),
    [
        ("bring fig; peel fig.", "cannot", "peel fig: I have no skill for that."),
        ("unclear.", "cannot", "I do not understand what you want."),
        ("if drawer (with open = true): bring fig.", "cannot", "so I did nothing."),
        ("question where: fig.", "answered", "The fig is at the table."),
        ("question count: nut.", "answered", "I know of 2: 2 nut."),
        ("question which: kiwi.", "answered", "I know of no kiwi."),
        ("question state: drawer.", "answered", "The drawer is shut."),
        ("remark.", "answered", "not an order."),
        ("preference.", "answered", "write it in my notes."),
    ],
)
def test_nothing_moves_but_for_an_order_that_can_be_met(restatement, ended, reason):
    outcome, _ = follow(LIBRARY, kitchen(table=["fig", "nut", "nut"]), restatement)
    assert (outcome.ended, outcome.steps) == (ended, ())
    assert outcome.reason.endswith(reason)


def test_each_subgoal_has_a_step_limit_of_its_own():
    outcome, decisions = follow(LIBRARY, kitchen(table=["fig"] * 7), "bring 7 fig; go to bin.")
    assert (len(outcome.steps), outcome.ended) == (29, Ended.DONE)
    cans = [c.can for one in decisions for c in one.candidates if c.skill.text == "done"]
    assert [can > -math.inf for can in cans] == [False] * 29 + [True]


@pytest.mark.parametrize(
    ("restatement", "is_binned"),
    [
        ("move cup to bin.", True),
        ("put down cup.", True),
        ("put down cup; bring fig.", False),
        ("move fig to bin.", False),
        ("open drawer.", False),
    ],
)
def test_nothing_goes_in_the_bin_unasked(restatement, is_binned):
    robot = kitchen("cup", "bin", table=["fig"])
    outcome, (first, *_) = follow(LIBRARY, robot, restatement)
    drop = next(c for c in first.candidates if c.skill.text == "put down the cup")
    assert (drop.can == 0, ("cup", "bin") in whereabouts(robot)) == (is_binned, is_binned)
    assert outcome.ended is Ended.DONE


def test_the_twin_in_the_hand_is_not_binned_for_the_one_that_was_meant():
    robot = kitchen("pen", "bin", shelf=["pen"])
    held = robot.truth.held
    follow(LIBRARY, robot, "move pen (from shelf) to bin.")
    assert [item.id != held.id for item in robot.truth.objects if item.at == "bin"] == [True]


def test_a_twin_that_the_hand_takes_instead_serves_as_well():
    robot = kitchen(table=["fig", "fig", "fig"])
    robot._belief = replace(robot._belief, objects=robot._belief.objects[::-1])
    scene = robot.scene
    robot.scene = lambda: replace(scene(), objects=tuple(sorted(scene().objects, key=str)))
    outcome, _ = follow(LIBRARY, robot, "move fig to bin; bring all fig.")
    assert whereabouts(robot) == [("fig", "bin"), ("fig", "user"), ("fig", "user")]
    assert (outcome.ended, len(outcome.steps)) == (Ended.DONE, 12)
