"""What the release 1ebc694 stored, in data/release_1, and the programs that its docs showed."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from naive import Naive

from saycan_planner.evaluation.bags import read_bag
from saycan_planner.evaluation.practice import practise
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.experience.store import Store
from saycan_planner.language.tuning.tuned_planner import check_knows_robots, find_reader
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import LanguageModels

DATA = Path(__file__).parent / "data" / "release_1"


def test_a_bag_is_read():
    (episode,) = read_bag(DATA / "bag")
    assert (episode.steps, episode.ended) == (("go to the table",), "done")
    assert episode.state.robot_at == "table"


def test_a_store_is_used_with_another_reader_and_its_practice_is_not_repeated(tmp_path):
    store, reader = shutil.copytree(DATA / "store", tmp_path / "store"), Naive()
    tasks = Experiment(str(DATA / "plum.jsonl"), kitchen="unfamiliar", split="practice")
    kept = Store(store).trials(), Store(store).entries()

    def load(*_):
        return LanguageModels(reader, reader)

    assert not tasks.run(load).cases[0].success
    assert replace(tasks, experience=str(store)).run(load).cases[0].success
    assert practise(tasks, store, ["autoguide"], Naive, load=load).episodes == 0
    assert (Store(store).trials(), Store(store).entries()) == kept


def test_a_planner_serves_in_a_kitchen_and_names_the_command_that_remakes_it(tmp_path):
    planner = shutil.copytree(DATA / "planner", tmp_path / "old")
    assert find_reader(str(planner)).updates == 280
    remedy = re.escape(f"saycan train planner NEW_FOLDER --from {planner}")
    with pytest.raises(InputError, match=remedy):
        check_knows_robots(str(planner))
    manifest = yaml.safe_load((planner / "planner.yaml").read_text())
    (planner / "planner.yaml").write_text(yaml.dump(manifest | {"reader": None}))
    with pytest.raises(InputError, match=remedy):
        find_reader(str(planner))
