"""An experience store: a folder whose SQLite database may be read while it is written."""

import fcntl
import json
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from saycan_planner.experience.records import Entry, Trial
from saycan_planner.planning.errors import InputError, OutageError

FORMAT = 1
DATABASE = "experience.sqlite"
_APPLICATION = 0x53617943  # "SayC"
_PATIENCE = 30.0  # seconds to wait for another writer
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS made_for (what TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS trials (
        id INTEGER PRIMARY KEY, task TEXT NOT NULL, trial TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS trials_by_task ON trials (task);
    CREATE TABLE IF NOT EXISTS entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT, method TEXT NOT NULL, key TEXT NOT NULL,
        text TEXT NOT NULL, is_users INTEGER NOT NULL DEFAULT 0, UNIQUE (method, key)
    );
    CREATE TABLE IF NOT EXISTS finished (job TEXT PRIMARY KEY, result TEXT NOT NULL);
    PRAGMA application_id = {_APPLICATION};
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
_UPSERT = """
    INSERT INTO entries (method, key, text) VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET text = excluded.text WHERE NOT is_users
"""


class Store:
    """Each call is one transaction, so a kill leaves every call whole or undone."""

    def __init__(self, folder: Path, create: bool = False) -> None:
        self.folder = folder.expanduser()
        if not (create or (self.folder / DATABASE).is_file()):
            raise InputError(f"{folder}: not an experience store; `saycan practice` makes one")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"can't make the store {folder}: {error.strerror}") from error
        with self._open() as database:
            if create and not database.execute("SELECT 1 FROM sqlite_schema").fetchone():
                database.executescript(_SCHEMA)
            (application,), (version,) = (
                database.execute(f"PRAGMA {name}").fetchone()
                for name in ("application_id", "user_version")
            )
        if application != _APPLICATION:
            raise InputError(f"{folder}: {DATABASE} is not an experience store's")
        if version != FORMAT:
            raise InputError(f"{folder}: store format {version}; this version reads {FORMAT}")

    def copy(self, folder: Path) -> Path:
        """Into an empty folder, even while it is written."""
        skipped = shutil.ignore_patterns(f"{DATABASE}*", "unfinished")
        shutil.copytree(self.folder, folder, ignore=skipped, dirs_exist_ok=True)
        with self._open() as database:
            database.execute("VACUUM INTO ?", (str(folder / DATABASE),))
        return folder

    def made_for(self) -> dict[str, str]:
        with self._open() as database:
            # The first release noted its reader too, on which nothing that is stored depends.
            query = "SELECT what, value FROM made_for WHERE what != 'the reader' ORDER BY rowid"
            return dict(database.execute(query))

    def check(self, here: Mapping[str, str]) -> list[str]:
        """What it was made with that is not here. What is here must be unchanged."""
        made_for = self.made_for()
        for what, value in made_for.items():
            if here.get(what, value) != value:
                raise InputError(
                    f"{self.folder} was made with {what} as {value}, and here it is {here[what]}"
                )
        return [what for what in made_for if what not in here]

    def adopt(self, here: Mapping[str, str]) -> None:
        """To add to it, nothing may be missing."""
        if absent := self.check(here):
            raise InputError(f"{self.folder} was made with {absent[0]}, and here there is none")
        with self._open() as database:
            database.executemany("INSERT OR IGNORE INTO made_for VALUES (?, ?)", here.items())

    def add(self, trial: Trial) -> Trial:
        with self._open() as database:
            row = (trial.task, trial.model_dump_json())
            database.execute("INSERT INTO trials (task, trial) VALUES (?, ?)", row)
        return trial

    def trials(self, task: str | None = None) -> list[Trial]:
        where, values = ("", ()) if task is None else ("WHERE task = ?", (task,))
        with self._open() as database:
            rows = database.execute(f"SELECT trial FROM trials {where} ORDER BY id", values)
            return [Trial.model_validate_json(trial) for (trial,) in rows]

    def judge(self, task: str, success: bool) -> None:
        with self._open() as database:
            database.execute(
                "UPDATE trials SET trial = json_set(trial, '$.success', json(?)) WHERE task = ?",
                ("true" if success else "false", task),
            )

    def entries(self, method: str | None = None, deleted: bool = False) -> list[Entry]:
        """With `deleted`, also those that the user deleted, which have no text."""
        with self._open() as database:
            rows = database.execute(
                "SELECT * FROM entries WHERE (text != '' OR ?) AND method = coalesce(?, method) "
                "ORDER BY id",
                (deleted, method),
            )
            return [Entry(*row) for row in rows]

    def text(self, method: str, key: str) -> str | None:
        """Empty if the user deleted the entry, and None if there is none."""
        with self._open() as database:
            query = "SELECT text FROM entries WHERE method = ? AND key = ?"
            row = database.execute(query, (method, key)).fetchone()
        return None if row is None else str(row[0])

    def note(self, method: str, key: str, text: str, job: str, result: str = "") -> None:
        """Add or rewrite an entry, unless the user has, and mark the job finished."""
        with self._open() as database:
            if text:
                database.execute(_UPSERT, (method, key, text))
            database.execute("INSERT OR REPLACE INTO finished VALUES (?, ?)", (job, result))

    def restate(self, method: str, texts: Mapping[str, str]) -> None:
        """Replace a method's entries with these, by key. The user's own stay."""
        with self._open() as database:
            database.executemany(_UPSERT, [(method, k, text) for k, text in texts.items() if text])
            database.execute(
                "DELETE FROM entries WHERE method = ? AND NOT is_users "
                "AND key NOT IN (SELECT value FROM json_each(?))",
                (method, json.dumps(list(texts))),
            )

    def retract(self, number: int) -> None:
        """Unless the user has made it their own."""
        with self._open() as database:
            database.execute("DELETE FROM entries WHERE id = ? AND NOT is_users", (number,))

    def correct(self, number: int, text: str) -> None:
        """No text deletes it. Its row stays, or practice would learn it again."""
        with self._open() as database:
            change = "UPDATE entries SET text = ?, is_users = 1 WHERE id = ? AND text != ''"
            if not (0 < number < 2**63 and database.execute(change, (text, number)).rowcount):
                raise InputError(f"{self.folder} has no entry {number}")

    def finish(self, job: str, result: str = "") -> None:
        with self._open() as database:
            database.execute("INSERT OR REPLACE INTO finished VALUES (?, ?)", (job, result))

    def result(self, job: str) -> str | None:
        """None until the job is finished."""
        with self._open() as database:
            row = database.execute("SELECT result FROM finished WHERE job = ?", (job,)).fetchone()
        return None if row is None else str(row[0])

    def results(self, prefix: str) -> list[str]:
        """Of the jobs whose names begin so, in order of name, less any that are empty."""
        with self._open() as database:
            query = (
                "SELECT result FROM finished WHERE instr(job, ?) = 1 AND result != '' ORDER BY job"
            )
            return [result for (result,) in database.execute(query, (prefix,))]

    def once(self, job: str, work: Callable[[], str]) -> str:
        """The job's result, for which the work is done only the first time."""
        if (result := self.result(job)) is None:
            self.finish(job, result := work())
        return result

    @contextmanager
    def practising(self) -> Iterator[None]:
        """One at a time, or each would repeat the other's episodes."""
        with (self.folder / "practice.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise InputError(f"another practice is writing to {self.folder}") from error
            yield

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.folder / DATABASE, _PATIENCE)) as database, database:
                yield database
        except sqlite3.Error as error:
            raise OutageError(f"can't use the store {self.folder}: {error}") from error
