"""Practise in the unfamiliar kitchen, and measure each method on its test tasks. It resumes.

    OMP_NUM_THREADS=1 python benchmarks/learning.py [STEP…]

With no step named it takes them all, and `table` only prints what has been measured.
"""

import json
import math
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

from judging import confusion, show_confusion
from make_unfamiliar import cases as draw_cases
from make_unfamiliar import write

from saycan_planner.evaluation.practice import practise
from saycan_planner.evaluation.reports.remembering import Remembering
from saycan_planner.evaluation.reports.study import Study
from saycan_planner.evaluation.reports.tables import wilson_interval
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.evaluation.suites.suite import find_suite
from saycan_planner.experience.methods import DEFAULT_LEARNERS, LEARNERS, USES
from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.language.loading import open_writer
from saycan_planner.language.tuning.tuned_planner import reader_identity

FOLDER = Path("runs/results")
STUDY, DEFAULT = Study(FOLDER), ",".join(DEFAULT_LEARNERS)
QUARTER = FOLDER / "quarter.jsonl"  # every fourth test task, since physics is slow
REDRAWN = FOLDER / "redrawn.jsonl"  # the practice tasks, drawn again, to choose the default on
WORDS = "manual,ste,autoguide"
HOUSE = Experiment("unfamiliar", kitchen="unfamiliar")
STALE, CHOOSING = (
    replace(HOUSE, source="stale"),
    replace(HOUSE, source=str(REDRAWN), split="practice"),
)
COMBINATIONS = (
    WORDS,
    "wkm",
    "editact",
    "wkm,editact",
    *(f"{WORDS},{more}" for more in ("wkm", "editact", "wkm,editact")),
)
OTHER = replace(HOUSE, rules="other")
WRITER = Remembering(
    FOLDER / "answers",
    reader_identity(DEFAULT_MODEL),
    partial(open_writer, DEFAULT_MODEL),
    STUDY.clock,
)


def store(experiment):
    return FOLDER / f"learned-{experiment.rules or 'unfamiliar'}"


def using(experiment, methods):
    return replace(experiment, experience=str(store(experiment)), use=methods)


LESSONS = {f"learn-{name or 'nothing'}": (HOUSE, name) for name in ("", *LEARNERS)}
LESSONS |= {f"other-learn-{n or 'nothing'}": (OTHER, n) for n in ("", *WORDS.split(","))}
TESTS = {
    "none": HOUSE,
    **{name: using(HOUSE, name) for name in USES},
    # It wanders to the step limit so often that all the tasks would take an hour.
    "wkm:prompt": using(replace(HOUSE, source=str(QUARTER)), "wkm:prompt"),
    "words": using(HOUSE, WORDS),
    "default": using(HOUSE, DEFAULT),
    **{f"choose-{names}": using(CHOOSING, names) for names in COMBINATIONS},
    "stale-none": STALE,
    **{f"stale-{names}": using(STALE, names) for names in ("wkm", "editact")},
    "other-none": OTHER,
    "other-words": using(OTHER, WORDS),
    "saycan101-none": Experiment("saycan101"),
    "saycan101-default": using(Experiment("saycan101"), DEFAULT),
    "physics-default": using(replace(HOUSE, source=str(QUARTER), world="physics"), DEFAULT),
}


def learn(step):
    """With no method, it only explores."""
    (experiment, method), timing = LESSONS[step], FOLDER / f"{step}.seconds"
    began, methods = STUDY.clock(), [method] if method else []
    tasks = replace(experiment, split="practice")
    try:
        models = {"load": STUDY.models, "load_adapter": STUDY.adapter}
        practise(tasks, store(experiment), methods, lambda: WRITER, **models)
    finally:  # so that an interrupted step counts too
        seconds = json.loads(timing.read_text()) if timing.exists() else 0
        timing.write_text(json.dumps(seconds + STUDY.clock() - began))


def mean(values, digits=1):
    """With its 95% interval."""
    return (
        f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.{digits}f}"
    )


def report(experiment):
    return STUDY.report(experiment) if Path(experiment.experience).exists() else None


def table():
    print("| | success | gain | steps | saved where both succeed | failed | seconds | by family |")
    for name, experiment in TESTS.items():
        if measured := report(experiment):
            plain = replace(experiment, experience="", use="")
            is_part = (plain.source, plain.world) == (str(QUARTER), "symbolic")
            cases, base = measured.cases, report(HOUSE if is_part else plain)
            count, families = sum(c.success for c in cases), dict.fromkeys(c.family for c in cases)
            low, high = wilson_interval(count, len(cases))
            plains = {case.id: case for case in base.cases} if base else {}
            pairs = [(case, plains[case.id]) for case in cases if plains]
            gains = [100 * (a.success - b.success) for a, b in pairs]
            saved = [len(b.steps) - len(a.steps) for a, b in pairs if a.success and b.success]
            cells = (
                f"{count}, {count / len(cases):.0%} ({100 * low:.0f}–{100 * high:.0f})",
                mean(gains, 0) if gains and experiment.experience else "",
                mean([len(case.steps) for case in cases]),
                mean(saved) if len(saved) > 1 and experiment.experience else "",
                mean([len(case.failures) for case in cases], 2),
                mean(STUDY.seconds(experiment)),
                ", ".join(
                    f"{f} {sum(c.success for c in cases if c.family == f)}" for f in families
                ),
            )
            print(f"| {name} | {' | '.join(cells)} |")
    for step in LESSONS:
        if (timing := FOLDER / f"{step}.seconds").exists():
            print(f"{step}: {json.loads(timing.read_text()) / 60:.0f} minutes")


def write_quarter():
    lines = find_suite(HOUSE.source).read_text().splitlines(keepends=True)
    tests = [line for line in lines if json.loads(line)["split"] == "test"]
    FOLDER.mkdir(parents=True, exist_ok=True)
    # Kinds take turns in fours, so the offset moves on.
    QUARTER.write_text("".join(t for i, t in enumerate(tests) if i % 4 == i // 4 % 4))


if __name__ == "__main__":
    write_quarter()
    write(REDRAWN, draw_cases("practice", "again"))
    for step in sys.argv[1:] or [*LESSONS, *TESTS, "judge"]:
        if step in LESSONS:
            learn(step)
        elif step == "judge":
            show_confusion(confusion(using(HOUSE, "editact"), STUDY))
        elif step != "table" and not report(TESTS[step]):
            STUDY.run(TESTS[step])
    table()
