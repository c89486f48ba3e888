"""`saycan train planner`, and the scorer that it shipped."""

import pytest
from typer.testing import CliRunner

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.cli.main import app
from saycan_planner.language import DEFAULT_MODEL, load_scorer, load_voice
from saycan_planner.language.tuning.tuned_planner import find_planner
from saycan_planner.planning.episode import Ended, Episode
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import LanguageModels, make_planner
from saycan_planner.resources import data_root, installed_skills
from saycan_planner.sim.sabotage import Saboteur
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()
START = Start(
    robot={"at": "user"},
    objects={"table": ["coke", "apple"], "far counter": ["sponge"], "drawer": ["tea"]},
)


def train(folder, *options):
    words = ["train", "planner", folder, "--reader-updates", 1, "--scorer-updates", 1, *options]
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_a_planner_is_trained_on_any_base_with_or_without_a_reader(tiny_model, tmp_path):
    base = tiny_model("llama", max_position_embeddings=4096)
    for name, reader in (("both", base), ("one", "None")):
        assert train(tmp_path / name, "--scorer", base, "--reader", reader).exit_code == 0
    assert {path.name for path in (tmp_path / "one").iterdir()} == {"planner.yaml", "scorer"}
    both, one = (load_voice(tmp_path / name) for name in ("both", "one"))
    assert (both.is_tuned, one.is_tuned, one.reader) == (True, True, None)
    assert both.reader.write("find a", "", 3)
    assert both.scorer.score("find a", [" coke"]) != load_scorer(base).score("find a", [" coke"])


def test_a_misspelt_reader_is_found_before_the_scorer_is_trained(tiny_model, tmp_path):
    with pytest.raises(InputError, match="can't load the model"):
        train(tmp_path, "--scorer", tiny_model("llama"), "--reader", "./absent")
    assert not list(tmp_path.rglob("*.safetensors"))


def test_a_later_format_is_refused(tmp_path):
    manifest = (data_root() / "planner" / "planner.yaml").read_text()
    (tmp_path / "planner.yaml").write_text(manifest.replace("format: 1", "format: 2"))
    with pytest.raises(InputError, match="format"):
        find_planner(str(tmp_path))


def test_the_shipped_weights_are_under_40_megabytes():
    folders = (data_root() / name for name in ("planner", "skills", "value_functions"))
    files = [file for folder in folders for file in folder.glob("*/*.safetensors")]
    assert 0 < sum(file.stat().st_size for file in files) < 40e6


class Told:
    def __init__(self, *explanations):
        self._explanations = iter(explanations)

    def write(self, prompt, stops, limit):
        return next(self._explanations)

    def score(self, prompt, continuations):
        return [-5.0 * text.endswith("yes") for text in continuations]


@pytest.fixture(scope="module")
def scorer():
    return load_scorer(DEFAULT_MODEL)


@pytest.mark.parametrize(
    ("explanations", "disturb", "ended", "moved"),
    [
        (
            ["move apple to trash; bring sponge."],
            0,
            Ended.DONE,
            {"apple": "trash", "sponge": "user"},
        ),
        (["move coke to far counter."], 0.4, Ended.DONE, {"coke": "far counter"}),
        (["move tea to table."] * 2, 0, Ended.DONE, {"tea": "table"}),
        (["bring kiwi."] * 2, 0, Ended.CANNOT, {}),
        (["no skill for flying."], 0, Ended.CANNOT, {}),
    ],
)
def test_the_shipped_scorer_follows_an_explanation(scorer, explanations, disturb, ended, moved):
    robot = SymbolicKitchen(LIBRARY, load_kitchen().scene_places(), START, Saboteur(disturb, 1))
    models, steps = LanguageModels(scorer, is_tuned=True, reader=Told(*explanations)), []
    planner = make_planner(LIBRARY, models, PreconditionAffordances(LIBRARY), robot)
    assert planner.run(Episode("1", "You know what to do."), on_step=steps.append).ended is ended
    before = {name: at for _, name, at in START.instances()}
    assert {item.name: item.at for item in robot.truth.objects} == before | moved
    assert any(not step.result.succeeded for step in steps) == bool(disturb)
