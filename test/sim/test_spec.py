import pytest

from saycan_planner.planning.errors import InputError
from saycan_planner.resources import data_root
from saycan_planner.sim.spec import KitchenSpec, load_kitchen

SHIPPED = (data_root() / "sim_worlds" / "kitchen.yaml").read_text()
BARRIER = "obstacles:\n  rail: {kind: cabinet, at: [-0.5, -0.3], size: [0.1, 3.3, 0.5]}\n"
HOLDING_A_MELON = """objects:
  melon: {shape: ball, size: [0.12, 0.12, 0.12], mass: 1}
start:
  robot: {at: user, holding: melon}"""


def load(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "mine.yaml"
    path.write_bytes(text.encode(encoding))
    return load_kitchen(str(path))


def test_the_default_kitchen_has_the_papers_places_and_objects():
    spec = load_kitchen()
    assert set(spec.places) == {"table", "close counter", "far counter", "trash", "user"}
    assert sorted(name for _, name, _ in spec.start.instances()) == sorted(spec.objects)
    assert len(spec.objects) == 15


def test_a_spec_survives_json():
    spec = load_kitchen()
    assert KitchenSpec.model_validate_json(spec.model_dump_json()) == spec


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_kitchen(tmp_path, encoding):
    assert load(tmp_path, SHIPPED.replace("\n", "\r\n\r\n"), encoding) == load_kitchen()


def test_letter_case_in_names_does_not_matter(tmp_path):
    text = SHIPPED.replace("  user:", "  User:").replace("coke", "COKE").replace(": bin", ": Bin")
    assert load(tmp_path, text) == load_kitchen()


def test_a_place_with_nothing_after_its_colon_starts_empty(tmp_path):
    assert load(tmp_path, SHIPPED + "    trash:\n").start.objects["trash"] == ()


@pytest.mark.parametrize("name", ["no", "007", "jalapeño"])
def test_a_new_objects_name_stays_text(tmp_path, name):
    new = f"objects:\n  {name}: {{shape: box, size: [0.08, 0.04, 0.04], mass: 0.1}}\n"
    spec = load(tmp_path, SHIPPED.replace("[lime soda,", f"[{name}, lime soda,") + new)
    assert spec.start.objects["far counter"][0] == name


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("facing: 90", "facng: 90", "places.table.facng: unknown key"),
        ("  trash:", "  table:", "'table' is repeated"),
        ("[coke,", "[cola,", "unknown object 'cola'"),
        ("{at: user}", "{at: sofa}", "unknown place 'sofa'"),
        ("[coke,", "[" + "coke, " * 20, "room for 16"),
        ("at: [0.6, -1.0]", "at: [6, -1.0]", "places.table: it sticks out"),
        ("at: [0.3, 1.7]", "at: [0.0, 1.7]", "overlaps obstacles.fridge"),
        ("facing: 90", "facing: -90", "places.table: the robot can't stand"),
        ("at: [0.6, -1.0]", "at: [nan, -1.0]", "places.table.at.0"),
        ('"#c99a62"', "woody", "places.table.colour"),
        ("  trash:", "  Table:", "'table' is listed twice"),
        ("1.6, 0.74]", "1.6, 1.2]", "places.table.size: the arm works no higher"),
        ("obstacles:\n", BARRIER, "places.table: the robot has no clear way"),
        ("start:\n  robot: {at: user}", HOLDING_A_MELON, "melon is too wide"),
        ("format: 1", "format: 2", "format"),
        ("room: [5.4, 4.0]", "room: [5.4, 4.0", "not valid YAML"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_cause(tmp_path, old, new, complaint):
    with pytest.raises(InputError) as error:
        load(tmp_path, SHIPPED.replace(old, new, 1))
    assert "mine.yaml" in str(error.value)
    assert complaint in str(error.value)


def test_an_unknown_kitchen_is_named():
    with pytest.raises(InputError, match="'galley'"):
        load_kitchen("galley")
