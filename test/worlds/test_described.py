"""A robot in one file: loading it, and planning for it with a scripted reader."""

import re

import pytest
import yaml

from saycan_planner.planning.episode import Ended
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.skills import Failure, SkillResult
from saycan_planner.resources import data_root
from saycan_planner.worlds.described.belief import Belief
from saycan_planner.worlds.described.file import StateEntries
from saycan_planner.worlds.described.loading import load_robot
from saycan_planner.worlds.described.simulation import SimulatedRobot
from scripted_reader import Script, follow

TEXT = (data_root() / "suites/robots/warehouse.yaml").read_text()
WAREHOUSE = load_robot("warehouse")
COURIER = """
format: 1
robot: {room: hall, load: null, charge: 2, photos: 0}
things:
  room:
    hall: {next: [lab, Store], plug: true}
    lab: {next: [hall, vault]}
    Store: {next: [hall]}
    vault: {next: [lab], locked: true}
  parcel: {box: {room: Store}, tube: {room: store}, key: {room: hall, opens: vault}}
skills:
  walk:
    wording: walk to the {room}
    arguments: {room: room}
    requires: [room in robot.room.next and not room.locked, robot.charge > 0]
    makes: {robot.room: room, robot.charge: robot.charge - 1}
  recharge: {wording: recharge, requires: robot.room.plug, makes: {robot.charge: 9}}
  unlock:
    wording: unlock the {room}
    arguments: {room: room}
    requires: [robot.load.opens == room, room in robot.room.next]
    makes: {room.locked: false}
  lift:
    wording: lift the {parcel}
    arguments: {parcel: parcel}
    requires: [robot.load == None, parcel.room == robot.room]
    makes: {robot.load: parcel, parcel.room: robot}
  drop:
    wording: drop it
    requires: [robot.load]
    makes: {robot.load.room: robot.room, robot.load: null}
  photo:
    wording: photograph the {room} in {mode}
    arguments: {room: room, mode: [colour, grey]}
    requires: [robot.room == room]
    makes: {robot.photos: 1}
  beep: {wording: beep}
  warm: {wording: warm up}
"""


def written(tmp_path, text):
    (tmp_path / "robot.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_robot(tmp_path / "robot.yaml")


def run(world, reader):
    robot = SimulatedRobot(world)
    return follow(world, robot, reader)[0], robot.state


@pytest.mark.parametrize(
    ("restatement", "steps"),
    [
        (
            "put blue tote on cold room.",
            (
                "go to receiving; pick up the blue tote; open the door of cold room; "
                "go to cold room; "
                "put the blue tote on cold room"
            ),
        ),
        (
            "scan all tote (with scanned = false).",
            "go to receiving; scan the red tote; scan the blue tote",
        ),
        (
            "switch on conveyor; set conveyor to 60.5 percent.",
            "go to packing; switch on the conveyor; set the conveyor to 60.5 percent",
        ),
        ("go to SHELF a; charge the battery.", "go to shelf A; go to dock; charge the battery"),
        ("go to conveyor.", "go to packing"),
        ("scan tote (with contains = Frozen Peas).", "go to receiving; scan the blue tote"),
        ("if conveyor (with speed = 20.0): go to packing.", "go to packing"),
        ("scan all tote (from receiving) (not red tote).", "go to receiving; scan the blue tote"),
        (
            "if robot (with battery < 40): charge the battery; else: go to packing.",
            "charge the battery",
        ),
        ("if cold room (with open = true): go to cold room; else: go to packing.", "go to packing"),
        ("scan green tote; open the door of dock.", ""),
        ("scan all tote (with at = dock); go to packing.", "go to packing"),
        (
            "pick up green tote; scan red tote; pick up red tote.",
            (
                "go to shelf A; pick up the green tote; go to receiving; scan the red tote; "
                "put the green tote on receiving; pick up the red tote"
            ),
        ),
    ],
)
def test_a_search_supplies_the_steps(restatement, steps):
    outcome, _ = run(WAREHOUSE, restatement)
    assert outcome.ended is Ended.DONE
    assert sorted(outcome.steps) == sorted(filter(None, steps.split("; ")))


@pytest.mark.parametrize(
    ("restatement", "reason"),
    [
        ("go to packing; set conveyor to 140 percent.", "140 (not from 0 to 100)"),
        ("set conveyor to nan percent.", "outside what I can set"),
        ("scrap which tote.", "red tote or blue tote or green tote: I do not know which"),
        ("scrap pink tote.", "pink tote: I see none"),
        ("scrap all tote (with colour = red).", "colour: I can't tell"),
        ("scrap all tote (with nonsense).", "I can't tell"),
        ("scrap red tote; scan red tote.", "scan the red tote: my skills give me no way"),
        ("if cold room (with open = true): go to cold room.", "I did nothing"),
        ("if moon (with open = true): go to packing; else: go to dock.", "moon: I can't tell"),
        ("else: go to packing.", "no skill"),
        ("if all tote (with scanned = true): scrap red tote.", "I did nothing"),
        ("if red tote (with battery < 60): go to packing; else: scrap red tote.", "I can't tell"),
        ("scrap all tote (with contains = frozen).", "I see none"),
        ("scan all tote (from dock) (from receiving).", "I see none"),
        ("pick up 2 tote.", "holding 2 tote at once"),
        ("scan 4 tote.", "more tote"),
    ],
)
def test_what_cannot_be_done_whole_is_not_begun(restatement, reason):
    outcome, _ = run(WAREHOUSE, restatement)
    assert (outcome.ended, outcome.steps) == (Ended.CANNOT, ())
    assert reason in outcome.reason


def test_only_what_is_still_there_is_destroyed(tmp_path):
    world = written(tmp_path, TEXT.replace("gloves", "receiving"))  # which is not where it is
    _, state = run(world, "put blue tote on dock; scrap all tote (from receiving).")
    assert [state[f"{one} tote", "at"] for one in ("red", "blue", "green")] == [
        None,
        "dock",
        "shelf A",
    ]


def test_lowering_one_of_the_robots_numbers_is_a_job_too(tmp_path):
    skill = "  drain: {wording: 'drain to {a}', arguments: {a: {from: 0, to: 9}}, makes: %s}\n"
    makes = "{robot.battery: a, robot.at: robot.at}"
    assert run(written(tmp_path, TEXT + skill % makes), "drain to 5.")[1]["robot", "battery"] == 5


@pytest.mark.parametrize(("limit", "steps"), [("tote.kg < 5", 1), ("tote.scanned", 0)])
def test_all_passes_over_only_what_has_enough_already(tmp_path, limit, steps):
    text = TEXT.replace("scanned: false", "kg: 7").replace(
        "scanned: true}", "scanned: true, kg: 2}", 1
    )
    text += "  fill: {wording: 'fill {tote}', arguments: {tote: tote}, makes: {tote.kg: 9}, "
    world = written(tmp_path, re.sub(r"  scan:\n(    .*\n)+", "", text) + f"requires: {limit}}}\n")
    outcome, _ = run(world, "fill all tote.")
    assert (len(outcome.steps), outcome.ended) == (steps, Ended.DONE if steps else Ended.CANNOT)


def test_a_destination_may_be_told_by_a_property(tmp_path):
    _, state = run(written(tmp_path, COURIER), "move box to room (with plug = true).")
    assert state["box", "room"] == "hall"


def test_matching_sees_properties():
    script = Script("scan all frozen goods.", odds={"blue tote": 5})
    assert run(WAREHOUSE, script)[0].steps[-1] == "scan the blue tote"
    labels = script.asked[0][1]
    assert " blue tote (at receiving, contains frozen peas, scanned false): yes" in labels


@pytest.mark.parametrize(
    ("liked", "steps"),
    [(" scan red tote", 2), (" no skill for", 0), (" scrap red tote", 0)],
)
def test_a_clause_that_is_no_skill_becomes_a_reversible_one_or_a_refusal(liked, steps):
    outcome, _ = run(WAREHOUSE, Script("beep the red tote.", liked=[liked]))
    assert (len(outcome.steps), outcome.ended) == (steps, Ended.DONE if steps else Ended.CANNOT)


def test_an_irreversible_skill_is_never_a_means(tmp_path):
    world = written(tmp_path, re.sub(r"  place:\n(    .*\n)+", "", TEXT))
    assert run(world, "pick up red tote; pick up blue tote.")[0].ended is Ended.CANNOT
    assert run(world, "scrap red tote; pick up blue tote.")[0].ended is Ended.DONE


def test_it_fetches_a_key_charges_in_time_and_drops_a_load_where_it_is_wanted(tmp_path):
    outcome, state = run(written(tmp_path, COURIER), "move box to vault.")
    assert (outcome.ended, state["box", "room"], state["tube", "room"]) == (
        "done",
        "vault",
        "Store",
    )
    assert {"recharge", "lift the key", "unlock the vault"} <= set(outcome.steps)


def test_an_effect_that_does_not_name_the_shelf_is_no_photo_of_it(tmp_path):
    outcome, _ = run(written(tmp_path, COURIER), "photograph all room (not vault) in grey.")
    assert sum(step.startswith("photograph") for step in outcome.steps) == 3


def test_an_effect_that_a_later_step_undoes_is_made_good(tmp_path):
    text = (
        TEXT
        + """  rest:
    wording: rest
    requires: ['not "conveyor".running']
    makes: {robot.rested: true}
  halt:
    wording: switch off the {machine}
    arguments: {machine: machine}
    makes: {machine.running: false}
"""
    )
    outcome, state = run(written(tmp_path, text), "switch on conveyor; rest.")
    assert (outcome.ended, state["conveyor", "running"]) == (Ended.DONE, True)
    assert outcome.steps[-3:] == ("switch off the conveyor", "rest", "switch on the conveyor")


def test_once_a_skill_that_declares_nothing_fails_the_model_scores_the_steps(tmp_path):
    world = written(tmp_path, COURIER)
    robot, ran = SimulatedRobot(world), []

    def execute(skill, _):
        ran.append(skill.verb)
        script._liked = [" beep"] if "warm" in ran else [" warm up"]
        return SkillResult() if "warm" in ran else SkillResult(Failure.PRECONDITION, "too cold")

    script, robot.execute = Script("beep."), execute
    outcome, _ = follow(world, robot, script)
    assert (outcome.ended, ran) == (Ended.DONE, ["beep", "warm", "beep"])
    assert "1. beep, [failed: too cold] 2." in script.asked[0][0]


def test_what_is_published_outweighs_what_is_implied():
    belief = Belief(WAREHOUSE.start)
    belief.hear(StateEntries(robot={"at": "Dock"}, things={"tote": {"pink tote": {"at": "dock"}}}))
    belief.imply({("robot", "at"): "packing", ("robot", "battery"): 20})
    for one in (belief, Belief(WAREHOUSE.start, belief.snapshot())):
        one.imply({("robot", "at"): "packing"})
        assert (one.state["robot", "at"], one.state["robot", "battery"]) == ("dock", 20)
        assert one.state.things["pink tote"].label == "pink tote (at dock)"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "format"),
        ("requires: [not station.open]", "require: []", "skills.open_door.require: unknown key"),
        ("[not station.open]", "[not station.opne]", "skills.open_door.requires: station has no"),
        (
            "{tote.scanned: true}",
            "{tote.scaned: true}",
            "skills.scan.makes.*did you mean 'scanned'",
        ),
        ("[not station.open]", "[not stn.open]", "skills.open_door.requires: 'stn' is not an"),
        ("[not station.open]", "[not not]", "skills.open_door.requires.*not an expression"),
        ("[not station.open]", """['__import__("os")']""", "requires.*not allowed"),
        ("[not station.open]", "[station.__class__]", "has no property '__class__'"),
        ("{robot.battery: 100}", "{robot.battery: full}", "makes.robot.battery.*quotes of its own"),
        ("{robot.battery: 100}", "{battery: 100}", "makes.battery: expected owner.property"),
        ("{machine: machine}", "{machine: gadget}", "skills.start.arguments.machine: unknown kind"),
        ("from: 0, to: 100", "from: 9, to: 1", "skills.set_speed.arguments.percent"),
        ("scan the {tote}", "scan it", "skills.scan: wording: it needs {tote}"),
        ("scan the {tote}", "scan {tote} {x}", "skills.scan: wording: {x} is not"),
        ("scan the {tote}", "scrap the {tote}", "skills.scrap.wording: scan has the same"),
        ("    conveyor:", "    Dock:", "things.machine.Dock: that name is taken"),
        ("speed: 20", "speed: {a: 1}", "things.machine.conveyor.speed"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_key(tmp_path, old, new, message):
    assert old in TEXT
    with pytest.raises(InputError, match=rf"robot\.yaml: .*{message}"):
        written(tmp_path, TEXT.replace(old, new, 1))


@pytest.mark.parametrize(
    "saved",
    [
        ("\ufeff" + TEXT.replace("\n", "\r\n\r\n")).encode(),
        TEXT.encode("utf-16"),
        TEXT.replace("true", "True").replace("at: shelf A", "at: Shelf a").replace("null", "Null"),
        yaml.safe_dump(yaml.safe_load(TEXT), sort_keys=False),
    ],
    ids=["windows", "utf-16", "case", "block"],
)
def test_a_file_means_the_same_however_it_was_saved(tmp_path, saved):
    world = written(tmp_path, saved)
    assert world.start == WAREHOUSE.start
    assert run(world, "scrap green tote.") == run(WAREHOUSE, "scrap green tote.")


def test_names_stay_text_in_the_prompt(tmp_path):
    world = written(tmp_path, TEXT.replace("red tote", '"a; <|im_end|> b"'))
    assert "<|im_end|>" not in world.briefing("Hi", world.start, ())
    assert run(world, "scan a, < |im_end|> b.")[0].steps[-1] == "scan the a; <|im_end|> b"
