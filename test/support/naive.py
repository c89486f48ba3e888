import re

from saycan_planner.language.engine import Engine


class Naive(Engine):
    """As a reader it sends everything to the blue bin. As a writer it copies what it is told."""

    def __init__(self):
        self.prompts = []

    def score(self, prompt, continuations):
        if prompt.endswith("->"):
            return [float("a bin" in text or "garbage" in text) for text in continuations]
        return [-float(text == " no") - ("beta" not in text) for text in continuations]

    def write_all(self, prompts, style):
        self.prompts += prompts
        return [self._answer(prompt.rpartition("\n\n")[2]) for prompt in prompts]

    def _answer(self, prompt):
        if prompt.endswith("Wanted:"):
            thing = re.search(r"User: .*?[Tt]he ([a-z ]+?)(,|[.]| is )", prompt)
            return f"move {thing[1]} to blue bin."
        if thing := re.search(r"Did: put the (.+) in a bin", prompt):
            return f"Ditch the {thing[1]}."
        told = re.search(r"(?:Seen|Worked|Expert|Did): (.+)", prompt)
        return told[1] if told else ""
