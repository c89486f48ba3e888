import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saycan_planner.experience.wkm.voting import mix
from saycan_planner.planning.episode import Candidate
from saycan_planner.planning.ranking import best
from saycan_planner.planning.skills import DONE
from saycan_planner.resources import installed_skills

LIBRARY = installed_skills()
SKILLS = [LIBRARY.skill("pick", name) for name in ("fig", "nut")]
SKILLS += [LIBRARY.skill("go_to", name) for name in ("table", "sink")]
ACTIONS = ["pick up X", "go to table", "go to sink"]


def rated(says, cans=(0.0,) * 4):
    return [Candidate(*one, one[1] + one[2]) for one in zip(SKILLS, says, cans, strict=True)]


@given(
    st.lists(st.floats(-900, 0), min_size=4, max_size=4),
    st.lists(st.sampled_from(ACTIONS), min_size=1, max_size=9),
    st.floats(0.1, 1),
)
def test_the_mixture_is_a_distribution(says, votes, gamma):
    mixed = mix(rated(says), "fig or nut to sink", votes, gamma, LIBRARY)
    assert sum(one.vote for one in mixed) == pytest.approx(1)
    assert sum(math.exp(one.total) for one in mixed) == pytest.approx(1)


def test_gamma_weighs_the_agent_against_the_vote_and_the_affordance_both():
    says = [math.log(p) for p in (0.15, 0.05, 0.8, 1e-9)]
    votes = ["pick up X"] * 3 + ["go to sink"]
    mixed = mix(rated(says, (math.log(0.5), 0, 0, 0)), "fig or nut to sink", votes, 0.4, LIBRARY)
    expected = [(0.06 + 0.6 * 0.5625) * 0.5, 0.02 + 0.6 * 0.1875, 0.32, 0.15]
    assert [math.exp(one.total) for one in mixed] == pytest.approx(expected)


def test_no_vote_revives_what_is_ruled_out_or_ends_the_episode():
    candidates = rated([0.0, -5.0, -5.0, math.nan])
    candidates[3:] = [
        Candidate(SKILLS[3], math.nan, -math.inf, -math.inf),
        Candidate(DONE, -5, 0, -5),
    ]
    assert best(mix(candidates, "", ["go to sink", "done"], 0.1, LIBRARY)) == SKILLS[0]


def test_a_vote_never_turns_to_an_object_that_is_not_wanted():
    mixed = mix(rated([-20.0, -20.0, 0.0, -9.0]), "plum: I see none", ["pick up X"], 0.1, LIBRARY)
    assert best(mixed) == SKILLS[2]
