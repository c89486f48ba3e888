from rclpy.serialization import serialize_message

from saycan_planner.nodes import topics
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.recording.bag_writer import BagWriter
from saycan_planner.nodes.recording.definitions import full_definition, type_name
from saycan_planner.planning.episode import Candidate, Decision, Episode, Outcome, Step
from saycan_planner.planning.scene import Place, RobotState, Scene, SceneObject
from saycan_planner.planning.skills import Failure, Skill, SkillResult

GO = Skill("go_to", "table", "go to the table")


def scene(time, robot_at, coke_at="table"):
    coke = SceneObject("coke#0", "coke", coke_at)
    return Scene((Place("table"), Place("user")), (coke,), RobotState(at=robot_at), time=time)


class Bag(BagWriter):
    def add(self, topic, message):
        name, kind = f"/saycan/{topic.name}", type_name(topic.type)
        if not self.has_topic(name):
            self.add_topic(name, kind, full_definition(kind), "", latched=False)
        self.write(name, serialize_message(message))

    def truths(self, *scenes):
        for truth in scenes:
            self.add(topics.TRUTH, encoding.scene(truth))

    def begin(self, name, time):
        self.add(topics.EPISODE, encoding.episode(Episode(name, f"do {name}"), time))

    def end(self, name, ended, started, finished):
        outcome = Outcome(name, f"do {name}", (), ended)
        self.add(topics.OUTCOME, encoding.outcome(outcome, started, finished))

    def step(self, name, time, scores, failure=0, prompt="1.", **fields):
        """The first step of an episode. `scores` has each skill's say and can."""
        rated = tuple(Candidate(skill, *pair, sum(pair)) for skill, pair in scores.items())
        choice = max(rated, key=lambda one: one.total).skill
        self.add(
            topics.DECISION,
            encoding.decision(Decision(name, 0, prompt, rated, choice, **fields), time),
        )
        step = Step(choice, SkillResult(Failure(failure)), None)
        self.add(topics.STEP_REPORT, encoding.step_report(name, 0, step, time + 1))
