"""Turns the camera's frames into the scene that the rest of the stack acts on."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future

from saycan_interfaces.srv import Capture, Look, Reset
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.calls import call
from saycan_planner.nodes.convert import encoding, images
from saycan_planner.nodes.convert.markers import markers
from saycan_planner.perception.annotation import annotated
from saycan_planner.perception.frame import Frame
from saycan_planner.perception.perceiver import Perceiver
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.scene import Scene
from saycan_planner.sim.catalogue import recognisable
from saycan_planner.sim.layout import as_told, lay_out
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start

_CAPTURE_PATIENCE = 20.0  # seconds; enough for the kitchen to restart


class _Memory(NamedTuple):
    belief: Scene
    present: frozenset[str]  # the names of what it may have to recognise


class PerceptionNode(StackNode):
    def __init__(self) -> None:
        super().__init__("perception")
        self._spec = load_kitchen(self.settings("kitchen").kitchen)
        self._kinds, self._saved = self._spec.objects, SavedState(self, _Memory)
        self._recall(self._saved.load() or self._told(self._spec.start))
        # One thread for all looks: with a new one each time, malloc keeps an arena for each.
        self._worker = ThreadPoolExecutor(1)
        self._looking, self._looked_at = threading.Lock(), -1.0
        self._scene, self._markers, self._image, self._jpeg = map(
            self.publisher, (topics.SCENE, topics.MARKERS, topics.ANNOTATED, topics.ANNOTATED_JPEG)
        )
        self._camera: Any = self.create_client(Capture, topics.CAPTURE)
        # In a group of its own, so that the camera's answer is heard while a look waits for it.
        self.create_service(
            Look, topics.LOOK, self._on_look, callback_group=ReentrantCallbackGroup()
        )
        self.create_service(Reset, topics.RESET_BELIEF, self._on_reset)

    def _told(self, start: Start) -> _Memory:
        present = frozenset(one.name for one in start.instances())
        return _Memory(as_told(lay_out(self._spec, start, seed=0)), present)

    def _recall(self, memory: _Memory) -> None:
        self._present = memory.present
        self._perceiver = Perceiver(recognisable(self._kinds, memory.present), memory.belief)

    def _on_reset(self, request: Any, response: Any) -> Any:
        try:
            memory = self._told(Start.model_validate_json(request.start))
        except (InputError, KeyError, ValueError) as error:
            response.error = encoding.text(f"can't believe that of this kitchen: {error}")
            return response
        with self._looking:
            self._recall(memory)
            self._looked_at = -1.0
        return response

    def start(self) -> None:
        threading.Thread(target=self._look_first, daemon=True).start()

    def _look_first(self) -> None:
        while self._looked_at < 0 and not STOPPING.is_set():
            with suppress(UnavailableError):
                self._look()

    async def _on_look(self, _: Any, response: Any) -> Any:
        finished: Future[None] = Future(executor=self.executor)

        def work() -> None:
            try:
                response.scene = encoding.scene(self._look())
            except Exception as error:  # the caller is still owed an answer
                response.error = encoding.text(f"perception failed: {error}")
            self.resolve(finished, None)

        self._worker.submit(work)
        await finished
        return response

    def _look(self) -> Scene:
        captured = call(self._camera, Capture.Request(), _CAPTURE_PATIENCE, STOPPING.is_set)
        frame = images.decode_frame(captured)
        with self._looking:
            if frame.time != self._looked_at:  # nothing changes between the kitchen's steps
                self._saved.save(_Memory(self._perceiver.observe(frame), self._present))
                self._looked_at = frame.time
                self._publish(frame)
            return self._perceiver.belief

    def _publish(self, frame: Frame) -> None:
        belief, header = self._perceiver.belief, encoding.header(frame.time, frame.camera.frame)
        picture = annotated(frame, self._perceiver.detections)
        self._scene.publish(encoding.scene(belief))
        self._markers.publish(markers(belief, self._kinds))
        self._image.publish(images.image(picture, header))
        self._jpeg.publish(images.jpeg(picture, header))


def create_nodes() -> list[StackNode]:
    return [PerceptionNode()]
