import time

import pytest
from PIL import Image

from saycan_planner.cli.results import results
from saycan_planner.evaluation.reports import study
from saycan_planner.evaluation.reports.remembering import Clock, Remembering
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.planning.errors import InputError


def test_the_page_shows_what_was_run_and_a_second_run_reuses_it(tmp_path, monkeypatch):
    page = tmp_path / "out" / "page.md"
    results(page, tmp_path, only=["no_language_model"])
    lines = page.read_text().splitlines()
    report = study.Study(tmp_path).report(study.experiments()["no_language_model"])
    successes = sum(case.success for case in report.cases)
    assert 0 < successes < 30
    assert max(len(case.steps) for case in report.cases) == 1
    assert f"| {successes}/101" in next(line for line in lines if "no language model" in line)
    assert "not measured" in next(line for line in lines if "with mishaps" in line)
    assert Image.open(page.parent / "images" / "page.png").width > 0

    monkeypatch.delattr(Experiment, "run")
    results(page, tmp_path, only=["no_language_model"])
    assert page.read_text().splitlines() == lines


def test_an_unknown_experiment_is_refused(tmp_path):
    with pytest.raises(InputError, match="choose from heldout"):
        results(tmp_path / "page.md", tmp_path, only=["guess"])


def test_a_remembered_answer_needs_no_model_and_costs_what_it_first_took(tmp_path):
    class Slow:
        def score(self, prompt, continuations):
            time.sleep(0.05)
            return [-1.5] * len(continuations)

    assert Remembering(tmp_path, "a", Slow, Clock()).score("p", ["x"]) == [-1.5]
    clock = Clock()
    assert Remembering(tmp_path, "a", None, clock).score("p", ["x"]) == [-1.5]
    assert clock() - time.monotonic() > 0.04
    with pytest.raises(TypeError):  # another model's are not shared
        Remembering(tmp_path, "b", None, clock).score("p", ["x"])
