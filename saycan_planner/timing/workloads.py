"""Models, prompts and skills to time."""

from dataclasses import replace
from itertools import cycle, islice

from saycan_planner.agents.few_shot import FewShot
from saycan_planner.curriculum.lexicon import lexicon
from saycan_planner.language.backends.kernels import speed_up
from saycan_planner.language.backends.model import LanguageModel
from saycan_planner.language.loading import scoring_model
from saycan_planner.language.scoring.tokens import Encoder
from saycan_planner.language.scoring.trie_cache import serves
from saycan_planner.planning.episode import Step
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.ranking import wordings
from saycan_planner.planning.scene import Scene, SceneObject
from saycan_planner.planning.skills import Skill, SkillResult
from saycan_planner.resources import installed_skills
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.symbolic import SymbolicKitchen

INSTRUCTION = "Move the apple, the sponge and the coke to the close counter."


def plain_and_fast(model: str, dtype: str, device: str) -> tuple[LanguageModel, LanguageModel]:
    """As transformers loads it, and with our kernels."""
    plain = scoring_model(model, dtype, device)
    if not serves(plain.network):
        raise InputError(f"the trie can't serve the attention of {model!r}: nothing to compare")
    fast = scoring_model(model, dtype, device)
    speed_up(fast.network)
    return plain, fast


def default_kitchen() -> SymbolicKitchen:
    spec = load_kitchen()
    return SymbolicKitchen(installed_skills(), spec.scene_places(), spec.start)


def skills(count: int | None = None) -> list[Skill]:
    """The default kitchen's 51, less the drawer's; or so many, with objects from the lexicon."""
    scene = _scene()
    if count:
        known = {item.name for item in scene.objects}
        more = [SceneObject(name, name, "table") for name in lexicon().kinds if name not in known]
        scene = replace(scene, objects=(*scene.objects, *more[: count // 3 - len(known)]))
    library = installed_skills().skills(scene)
    return [skill for skill in library if skill.verb not in ("put_in", "take_out")][:count]


def as_scored(library: list[Skill]) -> list[str]:
    """As the planning loop words them."""
    return list(wordings(FewShot(installed_skills()), library).values())


def terminated(library: list[Skill]) -> list[str]:
    return [FewShot(installed_skills()).continuation(skill) for skill in library]


def growing_prompts(encoder: Encoder, tokens: int, steps: int) -> list[str]:
    """The few-shot prompt before each step, cut at the front to start with so many tokens."""
    method, scene, done = FewShot(installed_skills()), _scene(), list[Step]()
    words = method.opening(INSTRUCTION, scene).text.split(" ")
    tails = [" ".join(words[first:]) for first in range(len(words))]
    sizes = zip(tails, map(len, encoder.tokenize(tails)), strict=True)
    prompts = [next(tail for tail, size in sizes if size <= tokens)]
    for skill in islice(cycle(skills()), steps):
        done.append(Step(skill, SkillResult(), scene))
        prompts.append(prompts[-1] + method.sequel(done).text)
    return prompts


def _scene() -> Scene:
    scene = default_kitchen().scene()
    return replace(scene, places=tuple(place for place in scene.places if not place.is_drawer))
