from itertools import combinations

import pytest

from saycan_planner.geometry import gap_between
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import data_root
from saycan_planner.sim.layout import lay_out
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
    assert set(spec.places) == {"table", "close counter", "far counter", "trash", "user", "drawer"}
    assert sorted(name for _, name, _ in spec.start.instances()) == sorted(spec.objects)
    assert len(spec.objects) == 15


@pytest.mark.parametrize("name", ["kitchen", "studio"])
def test_a_spec_survives_json(name):
    spec = load_kitchen(name)
    assert KitchenSpec.model_validate_json(spec.model_dump_json()) == spec


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_kitchen(tmp_path, encoding):
    assert load(tmp_path, SHIPPED.replace("\n", "\r\n\r\n"), encoding) == load_kitchen()


def test_letter_case_in_names_does_not_matter(tmp_path):
    text = SHIPPED.replace("  user:", "  User:").replace("coke", "COKE").replace(": bin", ": Bin")
    assert load(tmp_path, text) == load_kitchen()


def test_a_place_with_nothing_after_its_colon_starts_empty(tmp_path):
    assert load(tmp_path, SHIPPED + "    trash:\n").start.objects["trash"] == ()


@pytest.mark.parametrize("name", ["no", "7up", "007", "jalapeño"])
def test_a_new_objects_name_stays_text(tmp_path, name):
    new = f"objects:\n  {name}: {{shape: box, size: [0.08, 0.04, 0.04], mass: 0.1}}\n"
    spec = load(tmp_path, SHIPPED.replace("[lime soda,", f"[{name}, lime soda,") + new)
    assert spec.start.objects["far counter"][0].name == name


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
        (
            "[coke,",
            "[{name: coke, at: [0.9, 0]},",
            "start.objects.table: the coke at [0.9, 0.0] is off",
        ),
        (
            "[coke, pepsi,",
            "[{name: coke, at: [0.2, 0]}, {name: pepsi, at: [0.2, 0.03]},",
            "overlaps",
        ),
        (
            "start:",
            "objects: {cup: {mesh: cup.obj, size: [.1, .1, .1]}}\nstart:",
            "objects.cup.mesh: there is no file",
        ),
        (
            "start:",
            "objects: {cup: {size: [.1, .1, .1]}}\nstart:",
            "objects.cup: give either a shape",
        ),
        (
            "start:",
            "objects: {pepsi: {shape: can, size: [.056, .056, .115], colour: '#d01020'}}\nstart:",
            "can't tell the coke from the pepsi",
        ),
        ("start:", "start:\n  open: table", "start.open: the kitchen has no drawer called 'table'"),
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


@pytest.mark.parametrize(
    "content", [b"", b"\x00\xff" * 99, b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"]
)
def test_a_mesh_that_is_no_solid_is_named(tmp_path, content):
    (tmp_path / "cup.obj").write_bytes(content)
    with pytest.raises(InputError, match=r"mine\.yaml: objects\.cup\.mesh: .*cup\.obj"):
        load(tmp_path, SHIPPED + "objects: {cup: {mesh: cup.obj, size: [.1, .1, .1]}}")


def test_a_mesh_saved_on_windows_is_the_same_mesh(tmp_path):
    lines = (data_root() / "sim_worlds" / "meshes" / "jar.obj").read_text().splitlines()[1:]
    (tmp_path / "JAR.OBJ").write_bytes("\r\n\r\n".join(lines).encode("utf-8-sig"))
    spec = load(tmp_path, SHIPPED + "objects: {jar: {mesh: JAR.OBJ, size: [.1, .1, .1]}}")
    assert spec.objects["jar"].mesh == load_kitchen("studio").objects["honey"].mesh


def test_large_objects_start_apart_on_any_seed_or_are_refused(tmp_path):
    text = SHIPPED + "objects: {loaf: {shape: box, size: [0.28, 0.07, 0.07]}}"
    spec = load(tmp_path, text.replace("[lime soda,", "[loaf, loaf, loaf, lime soda,"))
    for seed in range(20):
        objects = lay_out(spec, spec.start, seed).objects
        assert all(gap_between(*pair) > 0 for pair in combinations(objects, 2))
    with pytest.raises(InputError, match=r"start\.objects\.far counter: they don't fit"):
        load(
            tmp_path,
            text.replace("[lime soda,", "[" + "loaf, " * 13 + "lime soda,").replace(
                "0.28, 0.07", "0.28, 0.28"
            ),
        )
