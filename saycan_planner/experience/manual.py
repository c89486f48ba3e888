"""AppAgent's manual (Zhang et al., arXiv 2312.13771): a sentence on what each action does.

The model writes it from what was seen after the action, and revises it when a later use shows more.
Departures: an action gets an entry only if it showed more than its skill's file promises, and a
revision takes in several uses at once.
"""

from collections import defaultdict
from operator import add

from saycan_planner.experience.context import Gym, LearningContext
from saycan_planner.experience.records import Entry, action
from saycan_planner.language.engine import Engine
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.text import as_utterance
from saycan_planner.progress import progress

NAME = "manual"
_USES_A_REVISION, _LONGEST = 4, 40
_PROMPT = """\
A robot keeps a manual. Each entry says in general what an action does, and how to use it.

Action: do program 4 with X
Old entry: none
Seen: the shirt is now dry / the towel is now dry
Entry: "do program 4 with X" makes X dry. To bring X dry: do program 4 with X; bring X.

Action: open top drawer
Old entry: Pens are kept in top drawer.
Seen: found eraser, fork / found ruler, spoon
Entry: Stationery and cutlery are kept in top drawer, and are put away there.

Action: {action}
Old entry: {old}
Seen: {seen}
Entry:"""


def learn(context: LearningContext, writer: Engine, gym: Gym, seed: int) -> None:
    store, news = context.store, defaultdict[str, dict[str, None]](dict)
    for trial in store.trials():
        for act in trial.acts if trial.source != "imagined" else ():
            if act.succeeded and act.seen and act.verb in context.library.verbs:
                news[action(act, context.library)][as_utterance(act.seen)] = None
    revisions = [
        (name, " / ".join(list(uses)[first : first + _USES_A_REVISION]))
        for name, uses in news.items()
        for first in range(0, len(uses), _USES_A_REVISION)
    ]
    for name, seen in progress(revisions, len(revisions), "the manual"):
        if store.result(job := f"{NAME} {name}: {seen}") is None:
            old = next((one.text for one in store.entries(NAME) if one.key == name), "none")
            prompt = _PROMPT.format(action=name, old=old, seen=seen)
            store.note(NAME, name, writer.write(prompt, "\n", _LONGEST).strip(), job)


def recall(context: LearningContext, instruction: str, scene: Scene) -> list[Entry]:
    """Of the actions at hand, the likeliest to matter: one with a place, and one other."""
    library, entries = context.library, context.store.entries(NAME)
    at_hand = {
        action(skill, library): bool(scene.place(skill.argument)) for skill in library.skills(scene)
    }
    if not (entries := [entry for entry in entries if entry.key in at_hand]):
        return []
    texts = [entry.text for entry in entries]
    jobs, words = (
        context.embedder.cosines(one, texts) for one in (context.job(instruction), instruction)
    )
    ranked = sorted(zip(map(add, jobs, words), entries, strict=True))
    return list({at_hand[entry.key]: entry for _, entry in ranked}.values())
