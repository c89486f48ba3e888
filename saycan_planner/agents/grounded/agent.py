"""The default agent: a reader says what is wanted, and a search supplies the steps.

The restatement is the chain of thought of Ahn et al. (arXiv 2204.01691), with these departures:
- it is terse, because each token is a pass through a large model;
- it is written again when a look turns up things that the reader had not seen;
- the model does not score each step. A step's say is the model's probability for the thing that
  the step leads to.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from saycan_planner.agents.grounded.prompts import WANTED
from saycan_planner.agents.grounded.pursuit import Pursuit
from saycan_planner.agents.grounded.reading import Interpreter, Reading
from saycan_planner.agents.grounded.restatement import sentence
from saycan_planner.planning.domain import Action, Schema
from saycan_planner.planning.episode import Observation, Step
from saycan_planner.planning.plans import Carry, Cause, Option, RefusalError, Subgoal
from saycan_planner.planning.protocols import (
    HidingPlace,
    Method,
    PromptUpdate,
    Request,
    Route,
    WorldModel,
)
from saycan_planner.planning.skills import CANNOT, DONE, Skill
from saycan_planner.planning.state import State


class Grounded(Method):
    def __init__(self, world: WorldModel, interpreter: Interpreter, feedback: bool = True) -> None:
        """With no `feedback`, it takes every step to have worked."""
        self.world, self.interpreter, self.feedback = world, interpreter, feedback
        self._advice: Sequence[str] = ()
        self._episode: _Episode | None = None

    def heed(self, notes: Sequence[str]) -> None:
        self._advice = notes

    def opening(self, instruction: str, scene: Observation) -> PromptUpdate:
        self._episode = _Episode(self, Request(instruction, scene, self._advice))
        return self._episode.restart()

    def continuation(self, skill: Skill) -> str:
        return f"{skill.text}:"

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        assert self._episode
        return self._episode.after(steps)

    def rethink(self, plan: str, scene: Observation) -> PromptUpdate | None:
        assert self._episode
        return self._episode.edit(plan)

    def overruled(self, choice: Skill, scene: Observation) -> PromptUpdate | None:
        assert self._episode
        return self._episode.redirect(choice)


class _Episode:
    def __init__(self, agent: Grounded, request: Request) -> None:
        self._world, self._interpreter = agent.world, agent.interpreter
        self._feedback = agent.feedback
        self._request = request  # its scene stays as it was at the start, but for what is found
        self._scene, self._state = request.scene, agent.world.state(request.scene)
        self._steps: Sequence[Step] = ()
        self._searched = self._in_view()
        self._search: HidingPlace | None = None  # the one under way
        self._earlier = 0  # subgoals that were met under earlier readings
        self._reading = self._read()
        self._pursuit = Pursuit(self._world, ())
        self._begin()

    def restart(self) -> PromptUpdate:
        return self._update(
            f"{self._interpreter.prompt(self._request)} {self._reading.restatement}\n"
        )

    def after(self, steps: Sequence[Step]) -> PromptUpdate:
        step, before, world = steps[-1], self._state, self._world
        self._steps, self._scene = steps, step.scene
        succeeded = step.result.succeeded or not self._feedback
        if self._feedback:
            self._state = world.state(step.scene)
        elif meant := [one for one in world.actions(step.skill, before) if one.is_possible(before)]:
            self._state = before.after(meant[0].changes(before))
        self._pursuit.observe(step.skill, succeeded, before, self._state)
        known = world.with_found(self._request.scene, step.scene)
        is_news, self._request = known != self._request.scene, self._request._replace(scene=known)
        self._searched |= self._in_view()
        result = "ok" if succeeded else f"failed, {step.result.failure.words}"
        text = f"{step.skill.text}: {result}\n"
        if self._search and self._search.id in self._searched:
            # Advice may have sent it to an empty drawer for what is in sight.
            is_reread = is_news or bool(self._request.advice)
            self._request = self._request._replace(has_searched=True)
            self._reading = self._read("" if is_reread else self._reading.restatement)
            text += f"{WANTED} {self._reading.restatement}\n" * is_reread
            self._begin()
        return self._update(text)

    def edit(self, edit: str) -> PromptUpdate | None:
        """None if it is refused, or would have had something go elsewhere than it has gone."""
        edit = self._interpreter.vet(self._request, self._reading.restatement, edit, self._searched)
        if not edit:
            return None
        reading = self._read(edit)
        left = list(reading.subgoals)
        for met in self._pursuit.finished if self._reading.subgoals else ():
            same = [
                one for one in left if met.options[0].actions in (o.actions for o in one.options)
            ]
            if same:
                left.remove(same[0])
            elif met.options[0].actions[0].schema in self._world.domain.carriers:
                return None
        if not (left or reading.refusal):
            return None
        self._reading, self._search = reading, None
        self._begin(left)
        return self.restart()

    def redirect(self, choice: Skill) -> PromptUpdate | None:
        """Sent to another place of the planned kind, such as another bin, it uses that one."""
        intents, state = self._reading.intents, self._state
        carries = [one for one in intents if isinstance(one, Carry)]
        places = [
            state.things.get(name) for name in (choice.argument, *(one.to for one in carries))
        ]
        if len(carries) != 1 or not (places[0] and places[1]) or places[0].kind != places[1].kind:
            return None
        if self._concerns(choice.argument):
            return None
        edited = [replace(one, to=choice.argument) if one in carries else one for one in intents]
        return self.edit(sentence(edited, self._world.domain))

    def _in_view(self) -> set[str]:
        return {one.id for one in self._world.hiding_places(self._scene) if one.is_in_view}

    def _unsearched(self) -> list[HidingPlace]:
        places = self._world.hiding_places(self._scene)
        return [one for one in places if one.look and one.id not in self._searched]

    def _read(self, restatement: str = "") -> Reading:
        unsearched = [one.id for one in self._unsearched()]
        return self._interpreter.read(self._request, unsearched, restatement)

    def _begin(self, subgoals: Sequence[Subgoal] | None = None) -> None:
        """On a new reading: shut what was opened in vain, and look on if a thing is missing."""
        reading, last, errands = self._reading, self._search, list[Subgoal]()
        if last and last.tidy and not self._concerns(last.id):
            errands.append(self._errand(last.tidy))
        is_missing = reading.refusal is not None and reading.refusal.cause is Cause.NOT_SEEN
        places = self._unsearched() if is_missing else []
        self._search = min(places, key=lambda one: one.id not in reading.restatement, default=None)
        if self._search:
            errands.append(self._errand(self._search.look))
        self._earlier += len(self._pursuit.finished)
        self._pursuit = Pursuit(
            self._world, [*errands, *(reading.subgoals if subgoals is None else subgoals)]
        )

    def _errand(self, actions: tuple[Action, ...]) -> Subgoal:
        return Subgoal(self._world.skill_for(actions[0], self._state).text, (Option(actions),))

    def _concerns(self, place: str) -> bool:
        """Whether the plan names it, or a thing that is there."""
        table = self._state.properties()
        values = {v for one in self._reading.subgoals for v in one.options[0].actions[0].values}
        return any(place in (one, *table.get(str(one), {}).values()) for one in values)

    def _update(self, text: str) -> PromptUpdate:
        reading, pursuit, refusal = self._reading, self._pursuit, self._reading.refusal
        try:
            pursuit.advance(self._state)
        except RefusalError as error:
            refusal, pursuit.pending = error, []
        ending = CANNOT if refusal else DONE
        if refusal:
            looking = f"not searched {self._search.id}" if self._search else "searched everywhere"
            thought = f"{refusal}; {looking}" if refusal.cause is Cause.NOT_SEEN else str(refusal)
        else:
            thought = "".join(map(str, pursuit.pending[:1] or pursuit.finished[-1:]))
        is_over = not pursuit.pending
        reason = refusal or (None if is_over else RefusalError(thought, Cause.NO_WAY))
        return PromptUpdate(
            text,
            explanation=str(reading),
            refusal=f"{reason}." if reason else "",
            forbidden=self._forbidden(is_over, ending),
            thought=thought,
            restatement=reading.restatement,
            reply=reading.reply,
            parts_done=self._earlier + len(pursuit.finished),
            is_checked=self._feedback,
            routes=(lambda _: [Route(ending)]) if is_over else partial(self._routes, self._state),
        )

    def _forbidden(self, is_over: bool, ending: Skill) -> tuple[Skill, ...]:
        """What no advisor may choose either: a false "done", and an unasked irreversible act."""
        world, state = self._world, self._state
        skills = world.skills(self._scene)
        if is_over:
            return (*skills, *[DONE] * (ending != DONE))
        jobs = [action for option in self._pursuit.pending[0].options for action in option.actions]
        asked = {world.skill_for(job, state) for job in jobs if job.is_possible(state)}
        verbs = {schema.verb for schema in world.domain.schemas if schema.is_irreversible}
        return DONE, *(
            skill
            for skill in skills
            if skill.verb in verbs and skill not in asked
            if any(
                a.schema.is_irreversible and a.is_possible(state)
                for a in world.actions(skill, state)
            )
        )

    def _routes(self, state: State, avoided: Collection[Skill]) -> list[Route]:
        routes = self._pursuit.routes(self._scene, state, avoided)
        job = self._pursuit.pending[0].options[0].actions[0]
        if _declares_nothing(job.schema) and self._pursuit.has_failed:
            return self._scored([route.skill for route in routes])
        return routes

    def _scored(self, jobs: Sequence[Skill]) -> list[Route]:
        """No search knows what such a skill needs, so the model scores steps, as in the paper."""
        world = self._world
        verbs = {
            s.verb for s in world.domain.schemas if _declares_nothing(s) and not s.is_irreversible
        }
        others = [skill for skill in world.skills(self._scene) if skill.verb in verbs]
        skills = list(dict.fromkeys([*others, *jobs]))
        scores = self._interpreter.rate(self._request, self._steps, skills)
        return [
            Route(one, math.exp(s - max(scores))) for one, s in zip(skills, scores, strict=True)
        ]


def _declares_nothing(schema: Schema) -> bool:
    return not (schema.requires or schema.makes)
