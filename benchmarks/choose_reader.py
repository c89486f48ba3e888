"""Which base model makes the best reader: how often, untuned, it knows which object is wanted.

Tuning teaches the form of an explanation, but not this. The requests are generated ones that don't
simply name their object, and the first kitchen's are shown with their answers.
"""

import sys
import time
from collections.abc import Iterator
from random import Random

from saycan_planner.curriculum.kitchens import random_kitchen
from saycan_planner.curriculum.lexicon import lexicon
from saycan_planner.curriculum.requests import random_request
from saycan_planner.language.loading import open_scorer
from saycan_planner.resources import installed_skills

KITCHENS, REQUESTS = 16, 9
SHARES = {"hint": 6, "bring": 4, "negation": 1, "correction": 1}


def questions(random: Random) -> Iterator[tuple[str, str, list[str]]]:
    """A kitchen's objects, a request, and the right answers."""
    kitchen, library, asked = random_kitchen(random), installed_skills(), set()
    fits = {group.gist: group.fits + group.borderline for group in lexicon().groups}
    for _ in range(200):
        request = random_request(random, kitchen, library, SHARES)
        target, text = request.clauses[0].target, request.instruction
        if len(request.clauses) > 1 or target is None or request.robot.holding or text[:9] in asked:
            continue
        right = [n for n in kitchen.names if n in (*target.names, *fits.get(target.gist, ()))]
        named = [name for name in kitchen.names if name in text.lower()]
        if right and named != right and len(asked) < REQUESTS:
            asked.add(text[:9])
            yield f"Objects: {', '.join(kitchen.names)}\n", f"User: {text}\nBest object:", right


def main() -> None:
    random = Random(0)
    shown, *kitchens = (list(questions(random)) for _ in range(KITCHENS + 1))
    examples = shown[0][0] + "".join(f"{text} {right[0]}\n" for _, text, right in shown) + "\n"
    for model in sys.argv[1:]:
        writer, marks, began = open_scorer(model, "int8", "cpu"), [], time.monotonic()
        for objects, text, right in (one for kitchen in kitchens for one in kitchen):
            answer = writer.write(examples + objects + text, "\n", limit=2).strip().lower()
            marks.append(bool(answer) and any(name.startswith(answer) for name in right))
        print(f"{model}: {sum(marks)} of {len(marks)}, {time.monotonic() - began:.0f} s")
        del writer


if __name__ == "__main__":
    main()
