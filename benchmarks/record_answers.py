"""Records the shipped reader's answers on whole suites, for the tests to replay.

Run it after a change to the adapter, a prompt or a suite. It shares `saycan results`' answers.
"""

import json
import sys
from pathlib import Path

from saycan_planner.evaluation.reports.study import Study
from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.language.tuning.tuned_planner import reader_identity
from saycan_planner.planning.methods import DEFAULT_METHOD, LanguageModels

TESTS = Path(__file__).parents[1] / "test"
sys.path.append(str(TESTS / "support"))

from recorded_reader import ANSWERS, SUITES, RecordedReader, experiment_for  # noqa: E402

if __name__ == "__main__":
    models = Study(Path("runs/results")).models(DEFAULT_MODEL, DEFAULT_METHOD, "auto")
    reader, passed = RecordedReader({}, models.reader), {}
    for suite in SUITES:
        experiment = experiment_for(suite)
        report = experiment.run(lambda *_: LanguageModels(reader, reader))
        passed[suite] = sum(case.success for case in report.cases)
    record = {"reader": reader_identity(DEFAULT_MODEL), "passed": passed, "answers": reader.answers}
    ANSWERS.write_text(json.dumps(record, separators=(",", ":")).replace('],"', '],\n"') + "\n")
    print(passed)
