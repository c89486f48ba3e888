"""What the planning loop is given. A scorer, affordances or a robot may raise UnavailableError."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from saycan_planner.planning.domain import Action, Domain
from saycan_planner.planning.episode import Candidate, Observation, Step
from saycan_planner.planning.plans import Intent
from saycan_planner.planning.skills import Skill, SkillResult
from saycan_planner.planning.state import State


class Scorer(Protocol):
    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        """Each continuation's summed token log-probability after the prompt."""


class Writer(Protocol):
    def write(self, prompt: str, stops: str, limit: int) -> str:
        """The likeliest token each time, up to one of these characters or this many tokens."""


class Reader(Writer, Scorer, Protocol):
    """The model that restates a request, and judges which things suit it."""


class TrainingExample(NamedTuple):
    prompt: str
    answers: dict[str, float]  # continuations, with the probability that each should get


class Affordances(Protocol):
    def probabilities(self, scene: Observation, skills: Sequence[Skill]) -> list[float]:
        """Each skill's probability of success from this scene; 0 rules it out."""


class Robot(Protocol):
    def scene(self) -> Observation:
        """What the robot knows now, no older than the end of its last skill."""

    def execute(self, skill: Skill, cancelled: Callable[[], bool]) -> SkillResult:
        """Carry the skill out, and stop early once `cancelled()` is true."""


class HidingPlace(NamedTuple):
    """Where there may be things that the robot does not know of."""

    id: str
    is_in_view: bool
    look: tuple[Action, ...]  # any of these shows what is there
    tidy: tuple[Action, ...]  # and any of these leaves it as it was


class WorldModel(Protocol):
    """What the planner knows of a world: its rules, and how to read its scenes."""

    @property
    def domain(self) -> Domain: ...

    @property
    def object_kinds(self) -> Collection[str]:
        """Those that a short inventory lists."""

    def state(self, scene: Observation) -> State: ...

    def skills(self, scene: Observation) -> list[Skill]:
        """Those that a decision chooses among."""

    def skill_for(self, action: Action, state: State) -> Skill: ...

    def actions(self, skill: Skill, state: State) -> list[Action]:
        """Each that the skill may turn out to be."""

    def unmet(self, skill: Skill, scene: Observation) -> str | None:
        """In words, the first requirement of the skill that does not hold."""

    def briefing(self, instruction: str, scene: Observation, notes: Sequence[str]) -> str:
        """What the reader is told of the scene and the request."""

    def describe(self, identity: str, state: State) -> str:
        """A sentence for the user, on where a thing is and what state it is in."""

    def foresee(self, scene: Observation, action: Action) -> Observation | float:
        """The scene in which a later step will run; if that can't be known, its chance."""
        return 1.0

    def open_failures(self, steps: Sequence[Step]) -> list[Step]:
        """The failed steps that have not been made good."""
        failures: list[Step] = []
        for step in steps:
            if step.result.succeeded:
                failures = [one for one in failures if one.skill.verb != step.skill.verb]
            else:
                failures.append(step)
        return failures

    def hiding_places(self, scene: Observation) -> list[HidingPlace]:
        return []

    def with_found(self, start: Observation, now: Observation) -> Observation:
        """The first scene, with the things that only the second has."""
        return start

    def objection(
        self, reader: Scorer, instruction: str, intents: Sequence[Intent], scene: Observation
    ) -> str:
        """A thing that the intents would destroy although the user seems to want it kept."""
        return ""


class Hint(NamedTuple):
    source: str  # such as "manual 3"
    text: str


class StepContext(NamedTuple):
    """An episode as the robot knows it, just before a step."""

    steps: Sequence[Step]
    scene: Observation
    plan: str  # the restatement in force
    thought: str


class Tally(NamedTuple):
    candidates: tuple[Candidate, ...]
    summary: str  # of the state, by which they were adjusted


class Review(NamedTuple):
    label: str
    plan: str = ""  # to follow in place of the one in force
    choice: Skill | None = None  # to take in place of the best


class StepAdvisor(Protocol):
    """A say in each step of one episode. Override any of the three."""

    def remark(self, moment: StepContext) -> str:
        """A fact to add to the prompt, for this step alone."""
        return ""

    def adjust(self, moment: StepContext, candidates: Sequence[Candidate]) -> Tally | None:
        """The candidates with new totals."""
        return None

    def review(self, moment: StepContext, candidates: Sequence[Candidate]) -> Review | None:
        """Of the best candidate, before it runs."""
        return None


class Request(NamedTuple):
    instruction: str
    scene: Observation
    advice: Sequence[str] = ()
    has_searched: bool = False


class Advisor(Protocol):
    def advise(self, instruction: str, scene: Observation) -> Sequence[Hint]:
        """What to add to the prompt for this request."""
        return ()

    def step_advisors(self, instruction: str, scene: Observation) -> Sequence[StepAdvisor]:
        """For the episode that begins."""
        return ()

    def revise(self, reader: Scorer, request: Request, draft: str) -> str:
        """The reader's restatement, amended by the advice."""
        return draft

    def vet(
        self, reader: Scorer, request: Request, plan: str, edit: str, searched: Collection[str]
    ) -> str:
        """The edit as it may replace the plan in mid-episode; empty if it may not."""
        return ""


class Route(NamedTuple):
    """One way to go on, by its next step."""

    skill: Skill
    probability: float = 1.0  # the model's, that this way serves the request
    prior: float = 1.0  # its chance of success, as far as no value function tells
    ahead: tuple[tuple[Observation, Skill], ...] = ()  # later steps, where they will run


class PromptUpdate(NamedTuple):
    text: str  # for the prompt, with any thought that comes before the step
    explanation: str = ""  # shown with the decision
    refusal: str = ""  # why the request can't be met, which makes either ending "cannot"
    forbidden: tuple[Skill, ...] = ()  # at this step
    thought: str = ""  # what this step is meant to achieve
    restatement: str = ""  # of the request
    reply: str = ""  # to a question or a remark
    parts_done: int = 0  # of the plan, each of which has a step limit of its own
    is_checked: bool = False  # "done" is offered only once the robot's state shows it
    # In place of the scorer's say: the ways to go on that do not begin with the given skills.
    routes: Callable[[Collection[Skill]], Sequence[Route]] | None = None


class Method(Protocol):
    """An agent. Within a part its prompt only grows, so a scorer's cache holds."""

    def heed(self, notes: Sequence[str]) -> None:
        """For the next episode's prompt, beside any standing notes."""
        return

    def opening(self, instruction: str, scene: Observation) -> PromptUpdate:
        """The prompt for the first step. It begins a new episode."""

    def continuation(self, skill: Skill) -> str:
        """The skill's text as a step, with a terminator: without one, a prefix always wins."""

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        """What to add to the prompt, now that the last of these steps has run."""

    def next_part(self, steps: Sequence[Step], scene: Observation) -> PromptUpdate | None:
        """Now that "done" has won: the whole prompt for what remains, if anything does."""
        return None

    def rethink(self, plan: str, scene: Observation) -> PromptUpdate | None:
        """The whole prompt for what remains of this restatement, unless it is refused."""
        return None

    def overruled(self, choice: Skill, scene: Observation) -> PromptUpdate | None:
        """The whole prompt, if a step that the agent did not choose changes the plan."""
        return None
