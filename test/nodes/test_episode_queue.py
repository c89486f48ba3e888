from hypothesis import given, settings
from hypothesis import strategies as st

from saycan_planner.nodes.planner.episode_queue import REMEMBERED, Entry, EpisodeQueue, Journal
from saycan_planner.planning.episode import Episode

MINUTE = 60 * 10**9


def entry(sent, is_late=False):
    return Entry(Episode(str(sent), "go"), sent * MINUTE, is_late)


@settings(derandomize=True)
@given(st.lists(st.booleans(), max_size=20))
def test_late_copies_restore_the_order_of_sending_behind_what_is_running(are_missed):
    queue = EpisodeQueue(Journal(), lambda _: None)
    queue.add(entry(99))
    queue.start_next(lambda: 0.0, timeout=0)
    for sent, is_missed in sorted(enumerate(are_missed), key=lambda pair: pair[1]):
        queue.add(entry(sent, is_missed))
    assert [one.heard // MINUTE for one in queue.entries()] == [99, *range(len(are_missed))]


def test_the_journal_stays_small_and_no_answered_instruction_passes_for_new():
    journal, count = Journal(), 3 * REMEMBERED
    queue = EpisodeQueue(journal, lambda _: None)
    for sent in range(1, count):
        queue.note_answered(entry(sent))
    assert len(journal.answered) == REMEMBERED
    known = [
        queue.is_answered(str(n)) or queue.may_have_forgotten(n * MINUTE)
        for n in range(1, count + 1)
    ]
    assert known == [True] * (count - 1) + [False]
