"""The default method: a reader explains the request, and a small tuned model scores the steps.

The explanation is the chain of thought of Ahn et al. (arXiv 2204.01691), with these departures:
- a larger model writes it than the one that scores, since it needs knowledge and runs once;
- it is terse, because each token is a pass through that model;
- it is written again when a search turns up objects that the reader had not seen;
- the scorer is shown one part of it at a time, since it loses its place in a long one.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from saycan_planner.planning.briefing import briefing, result, situation
from saycan_planner.planning.choosing import Chooser
from saycan_planner.planning.episode import Step
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.explanation import NOT_SEEN, amount, is_refusal, parts
from saycan_planner.planning.protocols import Method, Passage, Scorer, Writer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill, SkillLibrary

PLAN = "Plan:"
_LONGEST = 120  # tokens in an explanation


class Tuned(Method):
    def __init__(
        self,
        library: SkillLibrary,
        reader: Writer | None,
        notes: Sequence[str] = (),
        feedback: bool = True,
        in_parts: bool = True,
        judge: Scorer | None = None,
    ) -> None:
        """With no reader the scorer works from the request alone. A judge checks its objects."""
        self._library, self._reader, self._notes = library, reader, notes
        self._feedback, self._in_parts, self._judge = feedback, in_parts, judge

    def opening(self, instruction: str, scene: Scene) -> Passage:
        self._instruction, self._known = instruction, scene
        self._searched: set[str] = set()
        self._explanation, self._parts = "", [instruction.lower()]
        self._earlier_steps = 0  # those of the parts that are done
        self._note_search(scene)
        return self._start(self._briefing() + self._explain(), scene)

    def continuation(self, skill: Skill) -> str:
        return f"{skill.text}:"

    def sequel(self, steps: Sequence[Step]) -> Passage:
        text, scene = self.continuation(steps[-1].skill), steps[-1].scene
        if not self._feedback:
            return self._passage(f"{text}\n", scene)
        self._note_search(scene)
        part, is_one_errand = self._parts[0], self._in_parts and self._reader is not None
        wanted = amount(part, steps[-1].skill.argument) if is_one_errand else math.inf
        facts = result(steps[self._earlier_steps :], part, self._library, wanted)
        names = {item.name for item in self._known.objects}
        found = [o for o in scene.objects if not self._known.item(o.id)]
        # The rest stays as it was at the start, which is what "it" and "here" refer to.
        self._known = replace(self._known, objects=(*self._known.objects, *found))
        if news := sorted({item.name for item in found} - names):
            facts.append(f"found {', '.join(news)}")
        if found and self._is_searching():
            return self._start(
                f"{text} {'; '.join(facts)}".rstrip() + f"\n{self._explain()}", scene
            )
        return self._passage(f"{text} {'; '.join(facts + self._situation(scene))}\n", scene)

    def next_part(self, steps: Sequence[Step], scene: Scene) -> Passage | None:
        if len(self._parts) == 1:
            return None
        self._parts, self._earlier_steps = self._parts[1:], len(steps)
        return self._start(f"{self._briefing()}{PLAN} {self._parts[0]}\n", scene)

    def _briefing(self) -> str:
        return briefing(self._instruction, self._known, self._library, self._notes)

    def _explain(self) -> str:
        if self._reader is None:
            return ""
        written = self._write("")
        if self._judge:
            chooser = Chooser(self._judge, self._instruction, self._notes, self._known)
            written = chooser.checked(written, self._write)
        self._parts = parts(written, self._known, self._library) if self._in_parts else [written]
        self._explanation = self._parts[0] if is_refusal(self._parts[0]) else written
        return f"{PLAN} {self._parts[0]}\n"

    def _write(self, beginning: str) -> str:
        assert self._reader
        prompt = f"{self._briefing()}{PLAN} {beginning}".rstrip()
        written = (beginning + self._reader.write(prompt, "\n", _LONGEST)).strip()
        if not written.endswith("."):  # the start of a plan would pass for all of it
            raise UnavailableError("the reader did not finish its plan: ask for less at a time")
        return written

    def _start(self, text: str, scene: Scene) -> Passage:
        return self._passage(f"{text}Start: {'; '.join(self._situation(scene))}\n", scene)

    def _situation(self, scene: Scene) -> list[str]:
        facts = situation(scene, self._parts[0], self._library)
        if self._is_searching():
            left = [p.name for p in scene.places if p.is_drawer and p.name not in self._searched]
            facts.append(f"not searched {left[0]}" if left else "searched everywhere")
        return facts

    def _note_search(self, scene: Scene) -> None:
        if scene.here and scene.here.is_open:
            self._searched.add(scene.here.name)

    def _is_searching(self) -> bool:
        return self._explanation.endswith(f"{NOT_SEEN}.")

    def _passage(self, text: str, scene: Scene) -> Passage:
        refusal = self._explanation if is_refusal(self._explanation) else ""
        return Passage(text, self._explanation, refusal, self._unasked_disposal(scene))

    def _unasked_disposal(self, scene: Scene) -> tuple[Skill, ...]:
        """The one step that can't be undone is never left to the scorer alone."""
        if not (self._reader and scene.held and scene.here and scene.here.is_bin):
            return ()
        drop, part = self._library.skill("put_down", scene.held.name), self._parts[0]
        is_sent_here = scene.held.name in part and part.endswith(f" to {scene.here.name}.")
        return () if is_sent_here or drop.text in part else (drop,)
