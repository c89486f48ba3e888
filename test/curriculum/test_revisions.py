import re

import pytest

from near_copies import instructions, near_copies
from saycan_planner.curriculum.revisions import revisions
from saycan_planner.experience.revision import SAME
from saycan_planner.language.tuning.reviser import recipe_of, shipped_reviser
from saycan_planner.resources import installed_skills


@pytest.fixture(scope="module")
def examples():
    """All that the shipped reviser was trained on."""
    recipe, library = recipe_of(shipped_reviser()), installed_skills().taught()
    return [one for i in range(recipe.updates) for one in revisions(library, recipe.seed, i)]


@pytest.mark.parametrize("suite", ["saycan101", "unfamiliar"])
def test_no_request_is_a_near_copy_of_one_that_is_measured(examples, suite):
    trained = {
        text for one in examples for text in re.findall('(?:User: |- ")([^"\n]*)', one.prompt)
    }
    assert len(trained) > 3000
    assert not near_copies(list(trained), instructions(suite, "test"))


def test_no_note_tells_of_the_unfamiliar_kitchens_skills_states_or_bins(examples):
    notes = {note for one in examples for note in re.findall('\n- (?!")(.*)', one.prompt)}
    words = r"\b(alpha|beta|gamma|warm|cold(?! brew)|clean|(blue|green|grey) bin|middle drawer)\b"
    assert len(notes) > 1000
    assert not [note for note in notes if re.search(words, note)]


def test_a_revision_adds_no_skill_that_no_note_tells_of(examples):
    revised = [(prompt, answer) for prompt, (answer,) in examples if prompt.endswith("Better:")]
    assert 0.3 < sum(answer == f" {SAME}\n" for _, answer in revised) / len(revised) < 0.7
    for prompt, answer in revised:
        for code in re.findall(r"\b(?:delta|zork|mode \d|cycle [a-c])\b", answer):
            assert code in prompt.lower()
