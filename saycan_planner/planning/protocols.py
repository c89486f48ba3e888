"""What the planning loop is given. A scorer, affordances or a robot may raise UnavailableError."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from saycan_planner.planning.episode import Candidate, Step
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill, SkillResult


class Scorer(Protocol):
    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        """Each continuation's summed token log-probability after the prompt."""


class Writer(Protocol):
    def write(self, prompt: str, stops: str, limit: int) -> str:
        """The likeliest token each time, up to one of these characters or this many tokens."""


class Reader(Writer, Scorer, Protocol):
    """The model that explains a request, and judges which objects suit it."""


class TrainingExample(NamedTuple):
    """What a scorer or a writer is tuned on."""

    prompt: str
    answers: dict[str, float]  # continuations, with the probability that each should get


class Affordances(Protocol):
    def probabilities(self, scene: Scene, skills: Sequence[Skill]) -> list[float]:
        """Each skill's probability of success from this scene; 0 rules it out."""


class Robot(Protocol):
    def scene(self) -> Scene:
        """What the robot knows now, no older than the end of its last skill."""

    def execute(self, skill: Skill, cancelled: Callable[[], bool]) -> SkillResult:
        """Carry the skill out, and stop early once `cancelled()` is true."""


class Hint(NamedTuple):
    source: str  # such as "manual 3"
    text: str


class StepContext(NamedTuple):
    """An episode as the robot knows it, just before a step."""

    steps: Sequence[Step]
    scene: Scene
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


class Advisor(Protocol):
    @property
    def reviser(self) -> Writer | None:
        """The model that reads the advice, and amends the reader's restatement by it."""

    def advise(self, instruction: str, scene: Scene) -> Sequence[Hint]:
        """What to add to the prompt for this request."""

    def step_advisors(self, instruction: str, scene: Scene) -> Sequence[StepAdvisor]:
        """For the episode that begins."""


class PromptUpdate(NamedTuple):
    text: str  # for the prompt, with any thought that comes before the step
    explanation: str = ""  # shown with the decision
    refusal: str = ""  # why the request can't be met, which makes either ending "cannot"
    forbidden: tuple[Skill, ...] = ()  # at this step
    thought: str = ""  # what this step is meant to achieve


class Method(Protocol):
    """What the language model reads. Within a part it only grows, so a scorer's cache holds."""

    def heed(self, notes: Sequence[str]) -> None:
        """For the next episode's prompt, beside any standing notes."""
        return

    def opening(self, instruction: str, scene: Scene) -> PromptUpdate:
        """The prompt for the first step. It begins a new episode."""

    def continuation(self, skill: Skill) -> str:
        """The skill's text as a step, with a terminator: without one, a prefix always wins."""

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        """What to add to the prompt, now that the last of these steps has run."""

    def next_part(self, steps: Sequence[Step], scene: Scene) -> PromptUpdate | None:
        """Now that "done" has won: the whole prompt for what remains, if anything does."""
        return None

    def rethink(self, plan: str, scene: Scene) -> PromptUpdate | None:
        """The whole prompt for what remains of this restatement, unless it is refused."""
        return None

    def overruled(self, choice: Skill, scene: Scene) -> PromptUpdate | None:
        """The whole prompt, if a step that the scorer did not choose changes the plan."""
        return None
