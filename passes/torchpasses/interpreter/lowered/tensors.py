"""The `tensor` dialect."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import prod
from types import EllipsisType
from typing import cast

from xdsl.dialects.builtin import DYNAMIC_INDEX, DenseArrayBase, IntegerType
from xdsl.ir import Operation

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.symbolic.errors import fill
from torchpasses.interpreter.failures import Cause, Stop
from torchpasses.interpreter.lowered.regions import run_region
from torchpasses.interpreter.lowered.scalars import JUNK
from torchpasses.interpreter.machine import Frame, Handler
from torchpasses.interpreter.values import (
    check_addressable,
    element_dtype,
    has_sizes,
    is_builtin_tensor,
    sizes_of,
)

HANDLERS: dict[str, Handler] = {}


def need(holds: object, message: str, *culprits: object) -> None:
    if not holds:
        raise Stop(Cause.UNDEFINED, fill(message, culprits))


def _runs(name: str) -> Callable[[Callable[..., Array]], Callable[..., Array]]:
    """Registers a function that gives the op's one result, which is held to its type."""

    def register(function: Callable[..., Array]) -> Callable[..., Array]:
        def run(frame: Frame, op: Operation, *operands: Array) -> Sequence[Array]:
            value, type = function(frame, op, *operands), op.results[0].type
            if is_builtin_tensor(type):
                message = "the result has sizes {}, but its type says {}"
                need(has_sizes(value.shape, type), message, value.shape, type)
            return [value]

        HANDLERS[f"tensor.{name}"] = run
        return function

    return register


def _mixed(op: Operation, name: str, operands: Iterator[Array]) -> list[int]:
    """A list that is stored as constants with gaps, which the next operands fill."""
    static = cast(DenseArrayBase[IntegerType], op.properties[name]).get_values()
    return [int(next(operands)) if each == DYNAMIC_INDEX else each for each in static]


def _result_sizes(op: Operation, dynamic: Sequence[Array] = ()) -> list[int]:
    operands = iter(dynamic)
    sizes = [int(next(operands)) if n is None else n for n in sizes_of(op.results[0].type) or ()]
    need(min(sizes, default=0) >= 0, "a size is negative in {}", sizes)
    check_addressable(sizes)
    return sizes


@_runs("empty")
def _empty(frame: Frame, op: Operation, *dynamic: Array) -> Array:
    dtype = element_dtype(op.results[0].type)
    junk = cast_array(JUNK if dtype.is_integral else np.nan, dtype)
    return np.broadcast_to(junk, _result_sizes(op, dynamic))


@_runs("splat")
def _splat(frame: Frame, op: Operation, value: Array, *dynamic: Array) -> Array:
    return np.broadcast_to(value, _result_sizes(op, dynamic))


@_runs("from_elements")
def _from_elements(frame: Frame, op: Operation, *elements: Array) -> Array:
    return cast_array(elements, element_dtype(op.results[0].type)).reshape(_result_sizes(op))


@_runs("generate")
def _generate(frame: Frame, op: Operation, *dynamic: Array) -> Array:
    return _filled(frame, op, _result_sizes(op, dynamic))


def _filled(frame: Frame, op: Operation, sizes: Sequence[int]) -> Array:
    """What the op's region gives at every position."""
    (values,) = run_region(frame, op.regions[0], np.indices(sizes, sparse=True))
    return np.broadcast_to(values, sizes)


@_runs("rank")
def _rank(frame: Frame, op: Operation, x: Array) -> Array:
    return np.array(x.ndim, np.int64)[()]


@_runs("cast")
def _cast(frame: Frame, op: Operation, x: Array) -> Array:
    return x


@_runs("dim")
def _dim(frame: Frame, op: Operation, x: Array, dim: Array) -> Array:
    need(0 <= dim < x.ndim, "a tensor of rank {} has no dimension {}", x.ndim, dim)
    return np.array(x.shape[dim], np.int64)[()]


def _groups(op: Operation, sizes: Sequence[int]) -> list[int]:
    return [prod(sizes[dim] for dim in group) for group in ir.attribute(op, "reassociation")]


def _reshaped(x: Array, sizes: Sequence[int]) -> Array:
    check_addressable(sizes)
    return x.reshape(sizes)


@_runs("collapse_shape")
def _collapse(frame: Frame, op: Operation, x: Array) -> Array:
    sizes = _groups(op, x.shape)
    need(prod(sizes) == x.size, "{} cannot be collapsed to {}", x.shape, sizes)
    return _reshaped(x, sizes)


@_runs("expand_shape")
def _expand(frame: Frame, op: Operation, x: Array, *dynamic: Array) -> Array:
    sizes = _mixed(op, "static_output_shape", iter(dynamic))
    fits = _groups(op, sizes) == list(x.shape) and prod(sizes) == x.size
    need(fits and min(sizes, default=0) >= 0, "{} cannot be expanded to {}", x.shape, sizes)
    return _reshaped(x, sizes)


@_runs("reshape")
def _reshape(frame: Frame, op: Operation, x: Array, shape: Array) -> Array:
    sizes = shape.tolist()
    fits = prod(sizes) == x.size and min(sizes, default=0) >= 0
    need(fits, "{} cannot be reshaped to {}", x.shape, sizes)
    return _reshaped(x, sizes)


def _position(frame: Frame, x: Array, indices: Sequence[Array]) -> tuple[Array, ...]:
    """The indices, where points that do not get here stand at 0."""
    position = []
    for dim, (index, size) in enumerate(zip(indices, x.shape, strict=True)):
        outside = (index < 0) | (index >= size)
        if outside.any():
            wrong, index = outside & frame.active, np.where(frame.active, index, 0)
            message = "index {} is out of bounds for size {} in dimension {}"
            need(not wrong.any(), message, index.flat[wrong.argmax()], size, dim)
        position.append(index)
    return tuple(position)


@_runs("extract")
def _extract(frame: Frame, op: Operation, x: Array, *indices: Array) -> Array:
    return x[_position(frame, x, indices)]


@_runs("insert")
def _insert(frame: Frame, op: Operation, element: Array, x: Array, *indices: Array) -> Array:
    result = x.copy()
    result[_position(frame, x, indices)] = element
    return result


def _part(op: Operation, x: Array, dynamic: Sequence[Array]) -> tuple[slice | EllipsisType, ...]:
    operands = iter(dynamic)
    lists = [_mixed(op, f"static_{name}", operands) for name in ("offsets", "sizes", "strides")]
    part = []
    for start, count, step, size in zip(*lists, x.shape, strict=True):
        last = start + (count - 1) * step
        inside = 0 <= start <= size if count == 0 else 0 <= start < size and 0 <= last < size
        message = "{} elements from {} in steps of {} are out of bounds for size {}"
        need(inside and count >= 0, message, count, start, step, size)
        need(step != 0, "a stride is 0")
        stop = start + count * step
        part.append(slice(start, stop if stop >= 0 else None, step))
    return (*part, ...)


def _without_unit_dims(sizes: Sequence[int], declared: Sequence[int | None]) -> list[int]:
    """The sizes of a slice whose type leaves out some dimensions of size 1."""
    kept: list[int] = []
    for dim, size in enumerate(sizes):
        spare = len(sizes) - dim > len(declared) - len(kept)
        is_wanted = len(kept) < len(declared) and declared[len(kept)] == 1
        if size != 1 or is_wanted or not spare:
            kept.append(size)
    return kept


@_runs("extract_slice")
def _extract_slice(frame: Frame, op: Operation, x: Array, *dynamic: Array) -> Array:
    part = x[_part(op, x, dynamic)]
    return part.reshape(_without_unit_dims(part.shape, sizes_of(op.results[0].type) or ()))


@_runs("insert_slice")
def _insert_slice(frame: Frame, op: Operation, source: Array, x: Array, *dynamic: Array) -> Array:
    result = x.copy()
    part = result[_part(op, x, dynamic)]
    fits = _without_unit_dims(part.shape, source.shape) == list(source.shape)
    need(fits, "{} does not fill a slice of {}", source.shape, part.shape)
    part[...] = source.reshape(part.shape)
    return result


@_runs("concat")
def _concat(frame: Frame, op: Operation, *parts: Array) -> Array:
    dim = ir.attribute(op, "dim")
    others = {part.shape[:dim] + part.shape[dim + 1 :] for part in parts}
    need(
        len(others) == 1, "the parts {} differ outside dimension {}", [p.shape for p in parts], dim
    )
    return np.concatenate(parts, dim)


@_runs("pad")
def _pad(frame: Frame, op: Operation, x: Array, *dynamic: Array) -> Array:
    operands = iter(dynamic)
    low, high = _mixed(op, "static_low", operands), _mixed(op, "static_high", operands)
    need(min(low + high, default=0) >= 0, "a width is negative in {} and {}", low, high)
    sizes = list(map(sum, zip(low, x.shape, high, strict=True)))
    check_addressable(sizes)
    result = _filled(frame, op, sizes).copy()
    result[tuple(slice(at, at + size) for at, size in zip(low, x.shape, strict=True))] = x
    return result
