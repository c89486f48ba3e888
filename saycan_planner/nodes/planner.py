"""Takes instructions by topic and by action, and gives each exactly one outcome."""

import socket
import threading
import time
import traceback
from pathlib import Path
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from std_srvs.srv import Trigger

from saycan_interfaces.action import FollowInstruction
from saycan_interfaces.srv import Submit
from saycan_planner.experience.advice import Experience, open_mind, preload
from saycan_planner.experience.diary import Diary
from saycan_planner.experience.fit import circumstances, shortfall
from saycan_planner.experience.methods import LEARNERS, USES, find_methods
from saycan_planner.experience.store import Store
from saycan_planner.nodes import topics
from saycan_planner.nodes.announcer import Announcer
from saycan_planner.nodes.arguments import domain_id
from saycan_planner.nodes.audience import Audience
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.calls import POLL_PERIOD, episode_id
from saycan_planner.nodes.claims import claim
from saycan_planner.nodes.episode_queue import Entry, EpisodeQueue, Journal
from saycan_planner.nodes.inbox import LAST_ANSWERED, submission
from saycan_planner.nodes.remote import RemoteAffordances, RemoteRobot, RemoteVoice
from saycan_planner.nodes.verbs import VerbDirectory
from saycan_planner.planning.episode import Decision, Ended, Episode, Outcome, Step
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.methods import find_design, make_planner
from saycan_planner.planning.notes import load_notes
from saycan_planner.resources import installed_skills

_DISCOVERY, _REDISCOVERY = 0.5, 3.0  # seconds for listeners to find a new or a restarted planner
_CATCHING_UP = 0.75  # for the inbox to hand over what was missed
_OVERDUE = 30.0
_SUCCESSION = 6.0
_NO_SCORER = "waiting for the scorer: both hosts need discovery:=subnet and one ROS_DOMAIN_ID"
_STOPPED = "the stack was stopped"
_CANCELLED = "the instruction was cancelled"


class PlannerNode(StackNode):
    def __init__(self) -> None:
        super().__init__("planner")
        self._claim = _claim_the_robot()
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

        saved = SavedState(self, Journal)
        journal = saved.load()
        self._queue = EpisodeQueue(journal or Journal(), saved.save)
        self._discovery = _REDISCOVERY if journal else _DISCOVERY
        if last := SavedState(self, str, LAST_ANSWERED).load():  # we may have died before noting it
            self._queue.note_answered(self._queue.find(last) or Entry(Episode(last, ""), sent=0))
        self._interrupted = [one for one in self._queue.entries() if one.started is not None]
        self._stopped_at = 0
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
        listeners = list(filter(None, audience.split(",")))
        self._audience = Audience(self, listeners, self._is_cancelled)
        for name in listeners:
            while not self._announcer.is_heard_by(name) and not STOPPING.wait(POLL_PERIOD):
                pass

    def start(self) -> None:
        self._worker.start()

    def is_busy(self) -> bool:
        return self._worker.is_alive() or bool(self._announcer.followers)

    def close(self) -> None:
        self._announcer.deliver()

    def _on_instruction(self, message: Any, info: Any) -> None:
        self._receive(_entry(submission(message, info)))

    def _on_copy(self, request: Any, response: Any) -> Any:
        entry = _entry(request)
        entry.cancelled = entry.sent < self._stopped_at
        if not self._queue.may_have_forgotten(entry.sent):
            self._receive(entry, is_late=True)
        return response

    def _on_goal(self, goal: Any) -> None:
        """Its sender may be repeating it, after a restart."""
        with self._queue.lock:
            if not self._queue.is_answered(episode_id(goal)):
                self._announcer.add_follower(episode_id(goal), goal)
            goal.execute()
            self._receive(Entry(Episode(episode_id(goal), goal.request.instruction)))

    async def _execute(self, goal: Any) -> Any:
        return await self._announcer.result_for(goal)

    def _on_cancel(self, goal: Any) -> Any:
        with self._queue.lock:
            if entry := self._queue.find(episode_id(goal)):
                self._cancel(entry)
        return CancelResponse.ACCEPT

    def _on_stop(self, _: Any, response: Any) -> Any:
        with self._queue.lock:
            entries, self._stopped_at = self._queue.entries(), time.time_ns()
            for entry in entries:
                self._cancel(entry)
        response.success, response.message = True, f"instructions cancelled: {len(entries)}"
        return response

    def _cancel(self, entry: Entry) -> None:
        entry.cancelled = True
        if entry.started is None:
            self._answer(entry, Ended.CANCELLED, _CANCELLED)

    def _receive(self, entry: Entry, is_late: bool = False) -> None:
        with self._queue.lock:
            if self._queue.find(entry.episode.id) or self._queue.is_answered(entry.episode.id):
                return
            self._announcer.episode(entry.episode, self._robot.time)
            if entry.cancelled or STOPPING.is_set():
                self._answer(entry, Ended.CANCELLED, _CANCELLED if entry.cancelled else _STOPPED)
                return
            try:
                self._queue.add(entry, is_late)
            except InputError as error:
                self._answer(entry, Ended.REJECTED, str(error))

    def _take_over(self) -> None:
        """From a dead planner and from the inbox, once those who listen can hear the answers."""
        if self._interrupted:
            self._robot.halt()
        STOPPING.wait(self._discovery)
        for entry in self._interrupted:  # not run again: what it has done can't be undone
            self._audience.wait()
            self._answer(entry, Ended.FAILED, "the planner died during this instruction")
        self.create_service(Submit, topics.SUBMIT, self._on_copy)
        STOPPING.wait(_CATCHING_UP)

    def _work(self) -> None:
        self._take_over()
        self._wait_for_servers()
        if not STOPPING.is_set():
            self._announcer.ready()
        while not STOPPING.is_set():
            if entry := self._queue.start_next(lambda: self._robot.time, timeout=0.5):
                ending = self._follow(entry)
                self._audience.wait()
                self._answer(entry, *ending)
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
            self._audience.wait()
            self._announcer.decision(decision, self._robot.time)

        def on_step(step: Step) -> None:
            diary.on_step(step)
            self._queue.note_step(entry, step.skill.text)
            self._audience.wait()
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
        episode, now = entry.episode, self._robot.time
        outcome = Outcome(episode.id, episode.instruction, tuple(entry.steps), ended, reason)
        with self._queue.lock:
            self._announcer.outcome(outcome, now if entry.started is None else entry.started, now)
            self._queue.note_answered(entry)


def _entry(submitted: Any) -> Entry:
    return Entry(Episode(submitted.id, submitted.instruction), submitted.sent)


def _claim_the_robot() -> socket.socket:
    """The skill server stops the robot when this is let go. An old planner may be winding down."""
    deadline = time.monotonic() + _SUCCESSION
    while not (held := claim("planner")):
        if STOPPING.wait(POLL_PERIOD) or time.monotonic() > deadline:
            raise InputError(f"a planner is already running in ROS domain {domain_id()}")
    return held


def create_nodes() -> list[StackNode]:
    return [PlannerNode()]
