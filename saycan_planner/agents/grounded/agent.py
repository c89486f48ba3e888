"""The default method: a reader explains the request, and a small tuned model scores the steps.

The explanation is the chain of thought of Ahn et al. (arXiv 2204.01691), with these departures:
- a larger model writes it than the one that scores, since it needs knowledge and runs once;
- it is terse, because each token is a pass through that model;
- it is written again when a search turns up objects that the reader had not seen;
- the scorer is shown one part of it at a time.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from saycan_planner.agents.grounded.reading import Explanation, restatement_in
from saycan_planner.agents.grounded.restatement import Carry, parse, sentence
from saycan_planner.planning.episode import Step
from saycan_planner.planning.plans import NOT_SEEN, Move, Part, Refusal, Use, remaining
from saycan_planner.planning.protocols import Method, PromptUpdate
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import DONE, Skill, SkillLibrary
from saycan_planner.worlds.kitchen.briefing import Request, briefing, situation

PLAN = "Plan:"
Explain = Callable[[Request], Explanation]
Amend = Callable[[Request, str, str, Collection[str]], Explanation | None]


class Tuned(Method):
    def __init__(
        self,
        library: SkillLibrary,
        explain: Explain | None,
        notes: Sequence[str] = (),
        feedback: bool = True,
        amend: Amend | None = None,
    ) -> None:
        """With nothing to explain it, the scorer works from the request alone."""
        self._library, self._explain, self._amend = library, explain, amend
        self._notes, self._feedback = notes, feedback
        self._advice: Sequence[str] = ()

    def heed(self, notes: Sequence[str]) -> None:
        self._advice = notes

    def opening(self, instruction: str, scene: Scene) -> PromptUpdate:
        self._instruction, self._known = instruction, scene
        self._searched: set[str] = set()
        self._explanation, self._parts = "", list[Part]()
        self._finished: list[Part] = []
        self._note_search(scene)
        self._read()
        return self._start(self._briefing(), scene)

    def continuation(self, skill: Skill) -> str:
        return f"{skill.text}:"

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        last = steps[-1]
        text, scene = self.continuation(last.skill), last.scene
        if not self._feedback:
            return self._passage(f"{text}\n", scene)
        had_searched = len(self._searched)
        self._note_search(scene)
        # Advice may have sent it to an empty drawer for what is in sight.
        may_be_misled = bool(self._advice) and len(self._searched) > had_searched
        self._is_owed &= not (isinstance(self._part, Move) and self._part.is_done_by(last))
        facts = [] if last.result.succeeded else [f"failed, {last.result.failure.words}"]
        names = {item.name for item in self._known.objects}
        found = [o for o in scene.objects if not self._known.item(o.id)]
        # The rest stays as it was at the start, which is what "it" and "here" refer to.
        self._known = replace(self._known, objects=(*self._known.objects, *found))
        if news := sorted({item.name for item in found} - names):
            facts.append(f"found {', '.join(news)}")
        if (found or may_be_misled) and self._is_searching():
            self._read(has_searched=True)
            return self._start(f"{text} {'; '.join(facts)}".rstrip() + "\n", scene)
        return self._passage(f"{text} {'; '.join(facts + self._situation(scene))}\n", scene)

    def next_part(self, steps: Sequence[Step], scene: Scene) -> PromptUpdate | None:
        if len(self._parts) <= 1:
            return None
        self._finished.append(self._parts.pop(0))
        return self._start(self._briefing(), scene)

    def rethink(self, plan: str, scene: Scene) -> PromptUpdate | None:
        old = restatement_in(self._explanation)
        edited = self._amend and self._amend(self._request(), old, plan, self._searched)
        is_moved = isinstance(self._part, Move) and self._feedback and not self._is_owed
        finished = self._finished + self._parts[:1] * is_moved
        if not (edited and (parts := remaining(edited.parts, finished))):
            return None
        self._explanation, self._parts = str(edited), parts
        self._finished = finished
        return self._start(self._briefing(), scene)

    def overruled(self, choice: Skill, scene: Scene) -> PromptUpdate | None:
        """Sent to another bin or drawer, it uses that one."""
        part, place = self._part, scene.place(choice.argument)
        if not (isinstance(part, Move) and choice.verb == "go_to" and place):
            return None
        goal = scene.place(part.to)
        is_fetching = any(
            item.at == place.name and item.name in part.names for item in scene.objects
        )
        if not goal or goal.is_surface or goal.sort != place.sort or is_fetching:
            return None
        intents = parse(restatement_in(self._explanation), self._known, self._library)
        if (
            sum(isinstance(intent, Carry) for intent in intents) != 1
        ):  # or which to change is unknown
            return None
        intents = [replace(w, to=place.name) if isinstance(w, Carry) else w for w in intents]
        return self.rethink(sentence(intents, self._library), scene)

    @property
    def _part(self) -> Part | None:
        return self._parts[0] if self._parts else None

    def _briefing(self) -> str:
        return briefing(self._instruction, self._known, self._library, self._notes)

    def _request(self, has_searched: bool = False) -> Request:
        return Request(self._instruction, self._known, self._briefing(), self._advice, has_searched)

    def _read(self, has_searched: bool = False) -> None:
        if self._explain:
            explanation = self._explain(self._request(has_searched))
            self._explanation, self._parts = str(explanation), list(explanation.parts)

    def _start(self, text: str, scene: Scene) -> PromptUpdate:
        self._is_owed = self._feedback and isinstance(self._part, Move)
        self._topic = str(self._part or self._instruction.lower())
        if scene.held and not isinstance(self._part, Move | Refusal):
            self._topic += f" {scene.held.name}"  # if it is dropped, it must be picked up again
        plan = f"{PLAN} {self._part}.\n" if self._part else ""
        return self._passage(f"{text}{plan}Start: {'; '.join(self._situation(scene))}\n", scene)

    def _situation(self, scene: Scene) -> list[str]:
        return situation(scene, self._topic, self._library) + self._search(scene)

    def _search(self, scene: Scene) -> list[str]:
        if not self._is_searching():
            return []
        left = [p.name for p in scene.places if p.is_drawer and p.name not in self._searched]
        left.sort(key=lambda name: name not in self._explanation)  # first where it was expected
        return [f"not searched {left[0]}" if left else "searched everywhere"]

    def _note_search(self, scene: Scene) -> None:
        if scene.here and scene.here.is_open:
            self._searched.add(scene.here.name)

    def _is_searching(self) -> bool:
        return isinstance(self._part, Refusal) and self._part.cause == NOT_SEEN

    def _passage(self, text: str, scene: Scene) -> PromptUpdate:
        refusal = f"{self._part}." if isinstance(self._part, Refusal) else ""
        thought = "; ".join([str(self._part or ""), *self._search(scene)])
        return PromptUpdate(text, self._explanation, refusal, self._forbidden(scene), thought)

    def _forbidden(self, scene: Scene) -> tuple[Skill, ...]:
        """What is never left to the scorer: acting on a refusal, a false "done", and a bin."""
        part, skills = self._part, self._library.skills(scene)
        if isinstance(part, Refusal) and not self._is_searching():
            return tuple(skills)
        forbidden = [DONE] if self._is_owed else []
        if part and scene.here and scene.here.is_bin:
            sent = part.names if isinstance(part, Move) and part.to == scene.here.name else ()
            forbidden += [
                skill
                for skill in skills
                if self._library.verbs[skill.verb].effect == "object_placed"
                if skill.argument not in sent and part != Use(skill)
            ]
        return tuple(forbidden)
