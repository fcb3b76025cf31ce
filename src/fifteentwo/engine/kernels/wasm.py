"""Calls kernels in a browser, where numba cannot run but its output can: `make kernels` builds the module.

An entry takes one buffer of 8-byte slots: the arguments, flattened as numba passes them, then the result.
"""

import ctypes
import struct
from collections.abc import Callable, Iterator
from functools import cache, wraps
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

Function = TypeVar("Function", bound=Callable[..., object])

_SLOTS = {int: "q", bool: "q", float: "d", type(None): ""}  # as `struct` names them


def entry_name(function: Callable[..., object]) -> str:
    return f"{function.__module__}.{function.__name__}".replace(".", "_")


def kernel(function: Function) -> Function:
    @wraps(function)
    def call(*arguments: object) -> object:
        return _entry(function)(*arguments)

    return cast(Function, call)


def inlined(function: Function) -> Function:
    return function  # it is already part of the kernels that call it


vectorised = inlined


@cache
def _entry(function: Callable[..., object]) -> Callable[..., object]:
    hints = get_type_hints(function, include_extras=True)
    returned, taken = hints.pop("return"), tuple(hints.values())
    given, result = struct.Struct("<" + "".join(map(_layout, taken))), struct.Struct("<" + _layout(returned))
    buffer = ctypes.create_string_buffer(given.size + result.size)
    run = _module()[entry_name(function)]

    def call(*arguments: object) -> object:
        slots: list[object] = []
        _flatten(taken, arguments, slots)
        given.pack_into(buffer, 0, *slots)
        if run(buffer) > 0:
            raise RuntimeError(f"the kernel {function.__name__} failed")
        return _rebuilt(returned, iter(result.unpack_from(buffer, given.size)))

    return call


@cache
def _module() -> ctypes.CDLL:
    return ctypes.CDLL(str(Path(__file__).with_name("kernels.wasm")))


@cache
def _fields(hint: Any) -> tuple[Any, ...]:
    """The types in a tuple, named or not."""
    return get_args(hint) or tuple(get_type_hints(hint, include_extras=True).values())


def _layout(hint: Any) -> str:
    if get_origin(hint) is Annotated:
        axes: int = get_args(hint)[2]
        return "q" * (5 + 2 * axes)
    return _SLOTS[hint] if hint in _SLOTS else "".join(map(_layout, _fields(hint)))


def _flatten(hints: tuple[Any, ...], values: Any, slots: list[object]) -> None:
    for hint, value in zip(hints, values, strict=True):
        if isinstance(value, np.ndarray):
            dtype, axes = hint.__metadata__
            if value.dtype != dtype or value.ndim != axes or not value.flags.c_contiguous:
                raise TypeError(f"a kernel needs {axes} contiguous axes of {dtype.__name__}, not {value!r}")
            # The first two are the array's owners, which only reference counting looks at.
            slots += 0, 0, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides
        elif isinstance(value, tuple):
            _flatten(_fields(hint), value, slots)
        else:
            slots.append(value)


def _rebuilt(hint: Any, slots: Iterator[object]) -> object:
    if hint in _SLOTS:
        return hint(next(slots)) if _SLOTS[hint] else None
    fields = [_rebuilt(field, slots) for field in _fields(hint)]
    return tuple(fields) if get_origin(hint) is tuple else hint(*fields)
