"""What the robot says to a question or a remark. It is read off the state, and never made up."""

from collections import Counter

from saycan_planner.agents.grounded.referents import FITS, Referents
from saycan_planner.planning.domain import SLOT
from saycan_planner.planning.plans import Question, Remark
from saycan_planner.planning.protocols import WorldModel
from saycan_planner.planning.state import ROBOT

_NO_MEMORY = "I keep no record of earlier requests."
_NO_PREFERENCES = "I did nothing, and I can't keep preferences: write it in my notes."


def reply(intent: Question | Remark, referents: Referents, world: WorldModel) -> str:
    if isinstance(intent, Remark):
        return (
            _NO_PREFERENCES if intent.is_preference else "I took that for a remark, not an order."
        )
    if intent.topic == "skills":
        forms = dict.fromkeys(SLOT.sub("…", schema.form) for schema in world.domain.schemas)
        return f"I can: {'; '.join(forms)}."
    if intent.subject is None:
        return _NO_MEMORY
    state, subject = referents.state, intent.subject
    if referents.name(subject.words) == ROBOT:
        pool = [state.things[ROBOT]]
    else:
        pool = referents.pool(None if referents.name(subject.words) else world.object_kinds)
    found = list(referents.find(subject, pool, FITS))
    if not found:
        return f"I know of no {subject}."
    if intent.topic in ("count", "which"):
        counts = Counter(map(state.spell, found)).items()
        return (
            f"I know of {len(found)}: {', '.join(f'{n} ' * (n > 1) + name for name, n in counts)}."
        )
    return " ".join(dict.fromkeys(world.describe(one, state) for one in found))
