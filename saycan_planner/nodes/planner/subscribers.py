"""Those who subscribe to outcomes.

ROS may show one to the planner seconds after it has shown it to the inbox, above all after a
restart. What the planner published meanwhile would not reach it.
"""

import time

from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.calls import POLL_PERIOD

_PATIENCE = 10.0  # seconds; one that has not been found by then is dead


class Subscribers:
    def __init__(self, node: StackNode) -> None:
        self._node, self._saved = node, SavedState(node, set[str], "subscribers")
        self._settled: set[str] = set()

    def note(self) -> None:
        """The inbox's part."""
        if (present := self._present()) != self._settled:
            self._settled = present
            self._saved.save(present)

    def wait(self) -> None:
        """The planner's: until it has found all that the inbox has."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            noted = self._saved.load() or set()
            is_missing = not noted <= self._settled | self._present()
            if not is_missing or STOPPING.wait(POLL_PERIOD) or time.monotonic() > deadline:
                break
        self._settled = noted

    def _present(self) -> set[str]:
        topic = self._node.resolve_topic_name(topics.OUTCOME.name)
        ends = self._node.get_subscriptions_info_by_topic(topic)
        return {bytes(end.endpoint_gid).hex() for end in ends}
