"""What can go wrong with storage."""


class StoreError(Exception):
    """The database cannot be opened, read or written. The message names the cause, for the operator."""

    def __init__(self, message: str, *, disk_full: bool = False) -> None:
        super().__init__(message)
        self.disk_full = disk_full


class ConflictError(Exception):
    """Another write got there first, so this one changed nothing."""
