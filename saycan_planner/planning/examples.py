"""The few-shot prompt's worked examples. They were written for this project, by a model."""

from typing import NamedTuple


class Example(NamedTuple):
    instruction: str
    plan: str  # the steps, separated by commas
    at: str = "user"
    holding: str | None = None


EXAMPLES = (
    Example(
        "The yogurt has gone off, please toss it.",
        "find a yogurt, pick up the yogurt, go to the trash, put down the yogurt, done",
    ),
    Example("Please wait over by the close counter.", "go to the close counter, done"),
    Example(
        "I could do with something sweet to nibble.",
        "find a cookie, pick up the cookie, bring it to you, put down the cookie, done",
    ),
    Example("Hold up the mug.", "pick up the mug, done", at="table"),
    Example(
        "Get me the milk and a banana.",
        "find a milk, pick up the milk, bring it to you, put down the milk, "
        "find a banana, pick up the banana, bring it to you, put down the banana, done",
    ),
    Example(
        "The orange juice should be on the table.",
        "go to the table, put down the orange juice, done",
        at="far counter",
        holding="orange juice",
    ),
    Example("Look for the napkin.", "find a napkin, done"),
    Example(
        "Return the crackers to the far counter.",
        "find a crackers, pick up the crackers, go to the far counter, put down the crackers, done",
    ),
    Example("Release the banana.", "put down the banana, done", "close counter", "banana"),
    Example(
        "Take the mug to the close counter, and throw the napkin out.",
        "pick up the mug, go to the close counter, put down the mug, "
        "find a napkin, pick up the napkin, go to the trash, put down the napkin, done",
        at="table",
    ),
    Example("Mow the lawn.", "cannot"),
    Example(
        "My hands are wet. Is there anything to dry them with?",
        "find a towel, pick up the towel, bring it to you, put down the towel, done",
    ),
)
