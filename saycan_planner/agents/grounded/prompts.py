"""What the reader is asked. Its adapter was trained on exactly this text."""

WANTED = "Wanted:"
YES, NO = " yes", " no"
LONGEST = 200  # tokens in a restatement


def question(briefing: str, restatement: str, words: str) -> str:
    """It follows the restatement, so that all before it is in the reader's cache."""
    return f'{briefing}{WANTED} {restatement}\nGood match for "{words}"?\n-'


def entry(label: str) -> str:
    return f" {label}:"
