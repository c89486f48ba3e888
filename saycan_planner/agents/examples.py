"""The few-shot prompt's worked examples, written by a model and chosen on suites/dev.jsonl.

Their objects are not the default kitchen's, so that they teach the form and favour no answer.
"""

from typing import NamedTuple

from saycan_planner.planning.text import article


class Example(NamedTuple):
    instruction: str
    steps: tuple[str, ...]  # and [notes]. Without the closing "done"; none at all means "cannot"
    holding: str | None = None


class ExampleKitchen(NamedTuple):
    objects: tuple[str, ...]
    examples: tuple[Example, ...]


def _carry(name: str, place: str | None = None) -> tuple[str, ...]:
    """The steps that take an object to a place, or else to the user."""
    journey = f"go to the {place}" if place else "bring it to you"
    return f"find {article(name)} {name}", f"pick up the {name}", journey, f"put down the {name}"


EXAMPLE_KITCHENS = (
    ExampleKitchen(
        ("banana", "cookie", "ginger ale", "mug", "napkin", "yogurt"),
        (
            Example("Put the mug on the far counter.", _carry("mug", "far counter")),
            Example("Any kind of pop would be nice.", _carry("ginger ale")),
            Example("Please wait over by the close counter.", ("go to the close counter",)),
            Example("Get me the yogurt and a banana.", _carry("yogurt") + _carry("banana")),
            Example("Lift the napkin.", ("pick up the napkin",)),
            Example(
                "There's a fork in the drawer, hand it to me.",
                (
                    *("go to the drawer", "open the drawer", "[inside: fork, tape]"),
                    *("take the fork out of the drawer", "bring it to you", "put down the fork"),
                ),
            ),
            Example(
                "The banana goes on the table.",
                (
                    *("find a banana", "pick up the banana"),
                    *("[failed: the banana is no longer there]", *_carry("banana", "table")),
                ),
            ),
            Example("The cookie is stale, please toss it.", _carry("cookie", "trash")),
            Example("Mow the lawn.", ()),
        ),
    ),
    ExampleKitchen(
        ("cheese crackers", "milk", "orange juice", "peach", "spoon", "towel"),
        (
            Example("Give me the spoon.", ("bring it to you", "put down the spoon"), "spoon"),
            Example("Look for the towel.", ("find a towel",)),
            Example(
                "Throw the milk in the trash, and take the peach to the table.",
                _carry("milk", "trash") + _carry("peach", "table"),
            ),
            Example("Release the orange juice.", ("put down the orange juice",), "orange juice"),
            Example("I'm peckish. Is there anything savoury?", _carry("cheese crackers")),
            Example(
                "Move that towel over onto the close counter.", _carry("towel", "close counter")
            ),
            Example(
                "Pick up the peach.",
                (
                    *("find a peach", "pick up the peach"),
                    *("[failed: the peach slipped from the hand]", "pick up the peach"),
                ),
            ),
            Example("My hands are wet, what can I do?", _carry("towel")),
            Example("The orange juice should be on the table.", _carry("orange juice", "table")),
        ),
    ),
)
