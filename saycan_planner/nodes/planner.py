"""Takes instructions by topic and by action, and gives each exactly one outcome."""

import threading
import time
import traceback
import uuid
from pathlib import Path
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from std_srvs.srv import Trigger

from saycan_interfaces.action import FollowInstruction
from saycan_planner.experience.advice import Experience, open_mind, preload
from saycan_planner.experience.diary import Diary
from saycan_planner.experience.fit import circumstances, shortfall
from saycan_planner.experience.methods import LEARNERS, USES, find_methods
from saycan_planner.experience.store import Store
from saycan_planner.nodes import topics
from saycan_planner.nodes.announcer import Announcer
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.calls import POLL_PERIOD, episode_id
from saycan_planner.nodes.episode_queue import Entry, EpisodeQueue
from saycan_planner.nodes.remote import RemoteAffordances, RemoteRobot, RemoteVoice
from saycan_planner.nodes.verbs import VerbDirectory
from saycan_planner.planning.episode import Decision, Ended, Episode, Outcome, Step
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.methods import find_design, make_planner
from saycan_planner.planning.notes import load_notes
from saycan_planner.resources import installed_skills

_REDISCOVERY = 3.0  # seconds for listeners to find a restarted planner
_OVERDUE = 30.0
_NO_SCORER = "waiting for the scorer: both hosts need discovery:=subnet and one ROS_DOMAIN_ID"
_STOPPED = "the stack was stopped"
_CANCELLED = "the instruction was cancelled"


class PlannerNode(StackNode):
    def __init__(self) -> None:
        super().__init__("planner")
        settings = self.settings("method", "notes", "robot", "scorer", "experience", "use")
        self._is_split = settings.scorer == "external"
        find_design(settings.method)  # so that a wrong name stops the launch
        self._method, self._notes = settings.method, load_notes(settings.notes)
        self._store = Store(Path(settings.experience)) if settings.experience else None
        self._uses = find_methods(settings.use, USES) or list(LEARNERS)
        if self._store:
            preload()
        self._running: Entry | None = None
        self._verbs = VerbDirectory(self, installed_skills(), settings.is_simulated)
        self._robot = RemoteRobot(self, self._verbs)
        self._voice = RemoteVoice(self, self._is_cancelled)
        self._announcer = Announcer(self)
        self._worker = threading.Thread(target=self._work, daemon=True)

        journal = SavedState(self, list[Entry])
        self._queue = EpisodeQueue(journal.load() or [], journal.save)
        self._inherited = self._queue.entries()
        self.subscription(topics.INSTRUCTION, self._on_instruction)
        self.create_service(Trigger, topics.STOP, self._on_stop)
        self._server: Any = ActionServer(
            self,
            FollowInstruction,
            topics.FOLLOW_INSTRUCTION,
            self._execute,
            handle_accepted_callback=self._on_goal,
            cancel_callback=self._on_cancel,
        )
        # ROS holds new instructions while we wait here for those who must hear the answers.
        audience = self.setting("audience", "", "Nodes to wait for as listeners, with commas")
        for name in filter(None, audience.split(",")):
            while not self._announcer.is_heard_by(name) and not STOPPING.wait(POLL_PERIOD):
                pass

    def start(self) -> None:
        self._worker.start()

    def is_busy(self) -> bool:
        return self._worker.is_alive() or bool(self._announcer.followers)

    def close(self) -> None:
        self._announcer.deliver()

    def _on_instruction(self, message: Any) -> None:
        self._receive(Episode(uuid.uuid4().hex, message.data))

    def _on_goal(self, goal: Any) -> None:
        self._announcer.add_follower(episode_id(goal), goal)
        goal.execute()
        if not self._queue.find(episode_id(goal)):  # or its sender is repeating it after a restart
            self._receive(Episode(episode_id(goal), goal.request.instruction))

    async def _execute(self, goal: Any) -> Any:
        return await self._announcer.result_for(episode_id(goal))

    def _on_cancel(self, goal: Any) -> Any:
        with self._queue.lock:
            if entry := self._queue.find(episode_id(goal)):
                self._cancel(entry)
        return CancelResponse.ACCEPT

    def _on_stop(self, _: Any, response: Any) -> Any:
        with self._queue.lock:
            entries = self._queue.entries()
            for entry in entries:
                self._cancel(entry)
        response.success, response.message = True, f"instructions cancelled: {len(entries)}"
        return response

    def _cancel(self, entry: Entry) -> None:
        entry.cancelled = True
        if entry.started is None:
            self._answer(entry, Ended.CANCELLED, _CANCELLED)

    def _receive(self, episode: Episode) -> None:
        with self._queue.lock:
            self._announcer.episode(episode, self._robot.time)
            if STOPPING.is_set():
                self._announce(Entry(episode), Ended.CANCELLED, _STOPPED)
                return
            try:
                self._queue.add(episode)
            except InputError as error:
                self._announce(Entry(episode), Ended.REJECTED, str(error))

    def _work(self) -> None:
        if inherited := self._inherited:
            # Not run again: what it has done so far can't be undone.
            interrupted = [entry for entry in inherited if entry.started is not None]
            if interrupted:
                self._robot.halt()
            STOPPING.wait(_REDISCOVERY)
            for one in interrupted:
                self._answer(one, Ended.FAILED, "the planner died during this instruction")
        self._wait_for_servers()
        if not STOPPING.is_set():
            self._announcer.ready()
        while not STOPPING.is_set():
            if entry := self._queue.start_next(lambda: self._robot.time, timeout=0.5):
                self._answer(entry, *self._follow(entry))
        with self._queue.lock:
            for entry in self._queue.entries():
                self._answer(entry, Ended.CANCELLED, _STOPPED)

    def _wait_for_servers(self) -> None:
        began = time.monotonic()
        while not (self._voice.is_ready() and self._robot.is_ready()) and not STOPPING.is_set():
            STOPPING.wait(POLL_PERIOD)
            if time.monotonic() - began > _OVERDUE:
                self.report("waiting", self._absentee())
        self.report("waiting")

    def _absentee(self) -> str:
        """A scorer of our own may take any time to load."""
        if not self._robot.is_ready():
            return "waiting for the robot's scene, skills and affordances"
        return _NO_SCORER if self._is_split else ""

    def _follow(self, entry: Entry) -> tuple[Ended, str]:
        self._running = entry
        try:
            outcome = self._run(entry)
        except (InputError, UnavailableError) as error:
            outcome = Outcome("", "", (), Ended.FAILED, str(error))
        except Exception as error:  # the instruction is still owed an outcome
            self.get_logger().error(traceback.format_exc())
            return Ended.FAILED, f"the planner broke: {error!r}"
        entry.steps = list(outcome.steps)
        # A call that was abandoned for a cancel looks to the loop like a lost server.
        if self._is_cancelled() and outcome.ended in (Ended.FAILED, Ended.CANCELLED):
            return Ended.CANCELLED, _CANCELLED if entry.cancelled else _STOPPED
        return outcome.ended, outcome.reason

    def _run(self, entry: Entry) -> Outcome:
        def on_decision(decision: Decision) -> None:
            diary.on_decision(decision)
            self._announcer.decision(decision, self._robot.time)

        def on_step(step: Step) -> None:
            diary.on_step(step)
            self._queue.note_step(entry, step.skill.text)
            self._announcer.step(entry.episode.id, len(entry.steps) - 1, step, self._robot.time)

        voice, library = self._voice.for_method(self._method), self._verbs.library()
        diary, adviser = Diary(entry.episode, self._robot.scene()), None
        if self._store:
            here = circumstances(self._voice.reader_identity, library, diary.scene.places)
            if absent := self._store.check(here):
                self.get_logger().warning(shortfall(absent), once=True)
            assert voice.reader
            adviser = Experience(open_mind(self._store, library, voice.reader), self._uses)
        affordances = RemoteAffordances(self._verbs, library, self._is_cancelled)
        planner = make_planner(
            library, voice, affordances, self._robot, self._method, self._notes, adviser
        )
        try:
            return planner.run(entry.episode, on_decision, on_step, self._is_cancelled)
        finally:  # before the outcome, whatever it is, so that feedback on it finds it
            self._keep(diary)

    def _keep(self, diary: Diary) -> None:
        try:
            if self._store:
                self._store.add(diary.trial("daily"))
        except UnavailableError as error:
            self.report("store", f"an episode was not kept: {error}")
        else:
            self.report("store")

    def _is_cancelled(self) -> bool:
        return STOPPING.is_set() or (self._running is not None and self._running.cancelled)

    def _answer(self, entry: Entry, ended: Ended, reason: str) -> None:
        with self._queue.lock:
            self._announce(entry, ended, reason)
            self._queue.remove(entry)

    def _announce(self, entry: Entry, ended: Ended, reason: str) -> None:
        episode, now = entry.episode, self._robot.time
        outcome = Outcome(episode.id, episode.instruction, tuple(entry.steps), ended, reason)
        self._announcer.outcome(outcome, now if entry.started is None else entry.started, now)


def create_nodes() -> list[StackNode]:
    return [PlannerNode()]
