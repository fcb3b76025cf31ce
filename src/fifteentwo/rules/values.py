"""Copies of frozen values."""

from typing import TypeVar

Value = TypeVar("Value")


def changed(value: Value, **changes: object) -> Value:
    """`dataclasses.replace` at a fifth of the cost, for a class without slots. It checks nothing."""
    copy = object.__new__(type(value))
    vars(copy).update(vars(value), **changes)
    return copy
