"""The errors that users are meant to read."""


class InputError(ValueError):
    """Something that the user gave is wrong. The message names it and says why."""


class UnavailableError(RuntimeError):
    """A scorer, affordance or robot did not answer. The message says which."""


class OutageError(UnavailableError):
    """A model's server or a store failed, which an evaluation must not blame on the planner."""
