"""Why the club says no. Each message is shown to a player as it is."""

from fifteentwo.rules.errors import CribbageError


class RefusedError(CribbageError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class UnknownPlayerError(RefusedError):
    """We do not know who is asking."""


class ForbiddenError(RefusedError):
    """Not for this player to do."""


class MissingError(RefusedError):
    """There is no such thing."""


class NotNowError(RefusedError):
    """Not as things stand."""


class TooManyError(RefusedError):
    """Past a limit."""

    def __init__(self, code: str, message: str, wait: int | None = None) -> None:
        super().__init__(code, message)
        self.wait = wait  # seconds


class UnavailableError(RefusedError):
    """Worth asking again shortly."""


class BadValueError(RefusedError):
    def __init__(self, message: str, code: str = "bad-value") -> None:
        super().__init__(code, message)
