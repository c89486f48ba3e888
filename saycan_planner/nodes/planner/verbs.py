"""The verbs that the planner can use: the stack's own, and any that an outside node serves."""

import time
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient

from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.srv import GetAffordances
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import StackNode
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import parse_yaml
from saycan_planner.planning.skills import CANNOT, DONE, VERB_NAME
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.verbs import Verb

MAX_VERBS = 100
_SCAN_PERIOD = 0.5  # seconds
_GRACE = 1.5  # for a new verb's description to be discovered too


@dataclass
class Link:
    """The planner's clients of one verb."""

    affordances: Any
    skill: Any
    cancel: Any
    description: Verb | None = None  # the server's own
    is_refused: bool = False  # its description has a mistake
    found_at: float = field(default_factory=time.monotonic)

    def is_served(self) -> bool:
        return bool(self.affordances.service_is_ready() and self.skill.server_is_ready())


def make_link(node: StackNode, verb: str) -> Link:
    return Link(
        node.create_client(GetAffordances, topics.AFFORDANCES.format(verb=verb)),
        ActionClient(node, ExecuteSkill, topics.SKILL.format(verb=verb)),
        node.create_client(CancelGoal, topics.CANCEL_SKILL.format(verb=verb)),
    )


class VerbDirectory:
    """With `own_robot`, the installed verbs are waited for. Others count while they are served."""

    def __init__(self, node: StackNode, installed: SkillLibrary, own_robot: bool) -> None:
        self._node, self._installed, self._own_robot = node, installed.verbs, own_robot
        self._required = dict(installed.verbs) if own_robot else {}
        self.links = {verb: make_link(self._node, verb) for verb in self._required}
        node.create_timer(_SCAN_PERIOD, self._scan)

    def is_ready(self) -> bool:
        is_settled = all(time.monotonic() - link.found_at > _GRACE for link in self.links.values())
        is_served = all(self.links[verb].is_served() for verb in self._required)
        return is_settled and is_served and bool(self.library().verbs)

    def is_extra(self, verb: str) -> bool:
        """Whether an outside node adds it to the stack's own robot."""
        return self._own_robot and verb not in self._required

    def library(self) -> SkillLibrary:
        outside = {
            verb: description
            for verb, link in sorted(self.links.items())
            if verb not in self._required and link.is_served()
            if (description := self._description(verb, link))
        }
        return SkillLibrary(self._required | outside)

    def _description(self, verb: str, link: Link) -> Verb | None:
        topic = self._node.resolve_topic_name(topics.SKILL_DESCRIPTION.name.format(verb=verb))
        may_come = time.monotonic() - link.found_at < _GRACE or self._node.count_publishers(topic)
        if link.description or link.is_refused or may_come:
            return link.description
        plain = Verb(format=1, wording=f"{verb.replace('_', ' ')} the {{name}}", argument="object")
        return self._installed.get(verb, plain)

    def _scan(self) -> None:
        prefix = f"{self._node.get_namespace()}/{topics.AFFORDANCES.format(verb='')}"
        for name, _ in self._node.get_service_names_and_types():
            verb = name.removeprefix(prefix)
            if not VERB_NAME.fullmatch(verb) or verb in (*self.links, DONE.verb, CANNOT.verb):
                continue
            if len(self.links) >= MAX_VERBS:
                self._node.get_logger().error(
                    f"{verb} is past the {MAX_VERBS} verbs allowed", once=True
                )
                return
            link, topic = make_link(self._node, verb), topics.SKILL_DESCRIPTION
            hear = partial(self._on_description, verb, link)
            self._node.create_subscription(
                topic.type, topic.name.format(verb=verb), hear, topic.qos
            )
            self.links = self.links | {verb: link}  # a new dict, since another thread reads it

    def _on_description(self, verb: str, link: Link, message: Any) -> None:
        source = topics.SKILL_DESCRIPTION.name.format(verb=verb)
        try:
            link.description, link.is_refused = (
                parse_yaml(message.data.encode(), Verb, source),
                False,
            )
        except InputError as error:
            link.description, link.is_refused = None, True
            self._node.get_logger().error(f"the skill {verb} is left out: {error}")
