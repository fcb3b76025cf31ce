"""What can go wrong with storage."""


class StoreError(Exception):
    """The database cannot be opened, read or written. The message names the cause, for the operator."""


class ConflictError(Exception):
    """Another write got there first, so this one changed nothing."""
