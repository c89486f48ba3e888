import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from ros_harness import until
from saycan_planner.cli.experience import experience
from saycan_planner.experience.store import DATABASE, Store
from saycan_planner.planning.errors import InputError, OutageError

WRITER = """
import itertools, pathlib, sys
from saycan_planner.experience.store import Store
store = Store(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    store.note("manual", str(number), "text", f"job {number}")
"""


def test_a_store_is_read_while_it_is_written_and_survives_a_kill(tmp_path):
    store = Store(tmp_path, create=True)
    with subprocess.Popen([sys.executable, "-c", WRITER, tmp_path]) as writer:
        seen = len(until(lambda: len(store.entries()) > 20 and store.entries()))
        writer.kill()
    count = len(Store(tmp_path).entries())
    assert count >= seen
    assert (store.result(f"job {count - 1}"), store.result(f"job {count}")) == ("", None)


def test_what_the_user_corrects_or_deletes_stays_so(tmp_path, capsys):
    store = Store(tmp_path, create=True)
    for text in ("first", "second \x1b[2J"):
        for key in "abc":
            store.note("manual", key, text, "job")
        if text == "first":
            experience(tmp_path, correct=(1, "it's\nmine"), delete=2)
    experience(tmp_path)
    assert capsys.readouterr().out.splitlines()[2:] == [
        "   1 manual    it's mine (yours)",
        "   3 manual    second \\x1b[2J",
        "2 entries, from 0 episodes",
    ]
    with pytest.raises(InputError, match="no entry 2"):
        experience(tmp_path, delete=2)


def test_a_store_made_in_other_circumstances_is_reported(tmp_path):
    store = Store(tmp_path, create=True)
    store.adopt({"the place bin": "A", "the skill pick": "B"})
    store.check({"the place bin": "A", "the skill pick": "B", "the skill wave": "C"})
    with pytest.raises(InputError, match="the place bin as A, and here it is Z"):
        store.adopt({"the place bin": "Z", "the skill pick": "B"})
    assert store.check({"the place bin": "A"}) == ["the skill pick"]
    with pytest.raises(InputError, match="the skill pick, and here there is none"):
        store.adopt({"the place bin": "A"})


def test_one_practice_writes_at_a_time(tmp_path):
    store = Store(tmp_path, create=True)
    with (
        store.practising(),
        pytest.raises(InputError, match="another practice"),
        store.practising(),
    ):
        pass
    with store.practising():
        assert store.entries() == []


def test_what_is_not_a_store_of_this_format_is_refused_and_left_alone(tmp_path):
    with pytest.raises(InputError, match="not an experience store"):
        Store(tmp_path)
    Store(tmp_path, create=True)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(InputError, match="store format 2"):
        Store(tmp_path, create=True)
    (tmp_path / DATABASE).write_text("my notes " * 99)
    with pytest.raises(OutageError, match="not a database"):
        Store(tmp_path, create=True)
    assert (tmp_path / DATABASE).read_text() == "my notes " * 99


def test_a_copy_is_whole_and_goes_its_own_way(tmp_path):
    store = Store(tmp_path / "store", create=True)
    store.note("manual", "a key", "A text.", "")
    (store.folder / "rft").mkdir()
    copy = Store(store.copy(tmp_path / "copy"))
    assert copy.entries() == store.entries()
    assert (copy.folder / "rft").is_dir()
    copy.correct(1, "")
    assert store.entries()
