"""Runs the planning loop on each instruction in turn, with the other nodes as its parts."""

import socket
import threading
import time
import traceback
from functools import partial
from pathlib import Path

from saycan_planner.agents.notes import load_notes
from saycan_planner.experience.advisor import Experience, open_context, preload
from saycan_planner.experience.fit import circumstances, shortfall
from saycan_planner.experience.methods import LEARNERS, USES, find_methods
from saycan_planner.experience.store import Store
from saycan_planner.experience.trajectory import TrajectoryRecorder
from saycan_planner.nodes.base import STOPPING, StackNode
from saycan_planner.nodes.calls import POLL_PERIOD
from saycan_planner.nodes.launching.arguments import domain_id
from saycan_planner.nodes.launching.claims import claim
from saycan_planner.nodes.planner.described import DescribedRobot
from saycan_planner.nodes.planner.episode_publisher import EpisodePublisher
from saycan_planner.nodes.planner.episode_queue import Entry
from saycan_planner.nodes.planner.instruction_server import CANCELLED, STOPPED, InstructionServer
from saycan_planner.nodes.planner.listener_barrier import ListenerBarrier
from saycan_planner.nodes.planner.remote import RemoteModels, RemoteRobot
from saycan_planner.nodes.planner.verbs import VerbDirectory
from saycan_planner.planning.episode import Decision, Ended, Observation, Outcome, Step
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.methods import find_design, make_planner
from saycan_planner.resources import installed_skills
from saycan_planner.worlds.described.loading import load_robot
from saycan_planner.worlds.kitchen.library import SkillLibrary

_REDISCOVERY = 3.0  # seconds for others to find a restarted planner
_HALT_PERIOD = 0.5
_HANDOVER = 1.0  # for the inbox to pass on what was missed
_OVERDUE = 30.0
_SUCCESSION = 6.0
_NO_SCORER = "waiting for the scorer: both hosts need discovery:=subnet and one ROS_DOMAIN_ID"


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
        self._robot: RemoteRobot | DescribedRobot
        if settings.is_described:
            self._robot = DescribedRobot(self, load_robot(settings.robot), self._is_cancelled)
        else:
            verbs = VerbDirectory(self, installed_skills(), settings.is_simulated)
            self._robot = RemoteRobot(self, verbs, self._is_cancelled)
        self._models = RemoteModels(self, self._is_cancelled)
        self._publisher = EpisodePublisher(self)
        self._worker = threading.Thread(target=self._work, daemon=True)
        audience = self.setting("audience", "", "Nodes to wait for as listeners, with commas")
        self._barrier = ListenerBarrier(self, list(filter(None, audience.split(","))))
        self._server = InstructionServer(
            self, self._publisher, self._barrier, lambda: self._robot.time
        )
        self._queue = self._server.queue

    def start(self) -> None:
        self._worker.start()

    def is_busy(self) -> bool:
        return self._worker.is_alive() or self._barrier.is_busy() or self._publisher.is_busy()

    def close(self) -> None:
        self._publisher.deliver()

    def _work(self) -> None:
        was_interrupted = self._server.is_inherited and self._take_over()
        threading.Thread(target=self._barrier.serve, daemon=True).start()
        self._wait_for_servers()
        if was_interrupted:  # an outside robot may only just have been found
            self._robot.halt()
        self._barrier.flush()
        if not STOPPING.wait(_HANDOVER if self._server.is_inherited else 0):
            self._publisher.ready()
        while not STOPPING.is_set():
            if entry := self._queue.start_next(lambda: self._robot.time, timeout=0.5):
                self._server.answer(entry, *self._follow(entry))
        with self._queue.lock:
            for entry in self._queue.entries():
                self._server.answer(entry, Ended.CANCELLED, STOPPED)
        self._barrier.flush()

    def _take_over(self) -> bool:
        """From a dead planner, while others find this one. True if it died at work."""
        # Not run again: what it has done so far can't be undone.
        interrupted = [entry for entry in self._queue.entries() if entry.started is not None]
        for _ in range(round(_REDISCOVERY / _HALT_PERIOD)):
            if interrupted:
                self._robot.halt()
            STOPPING.wait(_HALT_PERIOD)
        for entry in interrupted:
            self._server.answer(entry, Ended.FAILED, "the planner died during this instruction")
        return bool(interrupted)

    def _wait_for_servers(self) -> None:
        began = time.monotonic()
        while not (self._models.is_ready() and self._robot.is_ready()) and not STOPPING.is_set():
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
            return Ended.CANCELLED, CANCELLED if entry.cancelled else STOPPED
        return outcome.ended, outcome.reason

    def _run(self, entry: Entry) -> Outcome:
        def on_decision(decision: Decision) -> None:
            if trajectory:
                trajectory.on_decision(decision)
            self._barrier.tell(partial(self._publisher.decision, decision, self._robot.time))

        def on_step(step: Step) -> None:
            if trajectory:
                trajectory.on_step(step)
            self._queue.note_step(entry, step.skill.text)
            report = entry.episode.id, len(entry.steps) - 1, step, self._robot.time
            self._barrier.tell(partial(self._publisher.step, *report))

        models, (library, affordances) = self._models.for_method(self._method), self._robot.world()
        trajectory, advisor = None, None
        if self._store and isinstance(library, SkillLibrary):
            scene: Observation = self._robot.scene()
            trajectory = TrajectoryRecorder(entry.episode, scene)
            here = circumstances(self._models.reader_identity, library, trajectory.scene.places)
            if absent := self._store.check(here):
                self.get_logger().warning(shortfall(absent), once=True)
            assert models.reader
            advisor = Experience(open_context(self._store, library, models.reader), self._uses)
        planner = make_planner(
            library, models, affordances, self._robot, self._method, self._notes, advisor
        )
        try:
            return planner.run(entry.episode, on_decision, on_step, self._is_cancelled)
        finally:  # before the outcome, whatever it is, so that feedback on it finds it
            if trajectory:
                self._keep(trajectory)

    def _keep(self, trajectory: TrajectoryRecorder) -> None:
        try:
            if self._store:
                self._store.add(trajectory.trial("daily"))
        except UnavailableError as error:
            self.report("store", f"an episode was not kept: {error}")
        else:
            self.report("store")

    def _is_cancelled(self) -> bool:
        return STOPPING.is_set() or (self._running is not None and self._running.cancelled)


def _claim_the_robot() -> socket.socket:
    """The skill server stops the robot when this is let go. An old planner may be winding down."""
    deadline = time.monotonic() + _SUCCESSION
    while not (held := claim("planner")):
        if STOPPING.wait(POLL_PERIOD) or time.monotonic() > deadline:
            raise InputError(f"a planner is already running in ROS domain {domain_id()}")
    return held


def create_nodes() -> list[StackNode]:
    return [PlannerNode()]
