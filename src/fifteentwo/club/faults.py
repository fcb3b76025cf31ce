"""Faults as the log tells them."""

import traceback


def told(error: BaseException) -> str:
    """Where it happened and its kind. Its message is left out, since it may quote a hand or a password."""
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    causes = [*([cause] if cause else []), *getattr(error, "exceptions", ())]
    kind = type(error)
    place = "".join(traceback.format_tb(error.__traceback__))
    return "\n".join([*map(told, causes), f"Traceback:\n{place}{kind.__module__}.{kind.__qualname__}"])
