"""From the values that a function returns to what its caller gets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, TypeAlias

from xdsl.ir import Attribute

from torchdialect import ir
from torchdialect._numpy import np
from torchdialect.semantics.sizes import MAX_RUN_LENGTH
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import dtypes
from torchpasses.interpreter.named_sizes import Named
from torchpasses.interpreter.values import (
    RunValue,
    contents_of,
    dtype_of_array,
    element_dtype,
)

Result: TypeAlias = (
    "Tensor | str | list[Result] | tuple[Result, ...] | dict[RunValue, Result] | None"
)
"""A value with a `Tensor` for each tensor, number or list of numbers in it."""

_MAX_NESTING = 64


def why_too_large(values: Sequence[RunValue]) -> str | None:
    """A run shares a list that is held twice, but each place in a result is a copy."""
    containers: dict[int, Collection[RunValue]] = {id(values): values}
    places, count = Counter([id(values)]), 0
    for _ in range(_MAX_NESTING):
        inner: Counter[int] = Counter()
        for key, times in places.items():
            count += times * len(containers[key])
            for item in containers[key]:
                if isinstance(item, list | tuple | dict):
                    containers[id(item)] = item.values() if isinstance(item, dict) else item
                    inner[id(item)] += times
        if count > MAX_RUN_LENGTH:
            return f"the results hold more than {MAX_RUN_LENGTH} items"
        if not (places := inner):
            return None
    return f"the results nest more than {_MAX_NESTING} deep"


def result_of(value: RunValue, type: Attribute | None = None) -> Result:
    value = value.value if isinstance(value, Named) else contents_of(value)
    if value is None or isinstance(value, Tensor | str):
        return value
    if isinstance(value, dict):
        return {key: result_of(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(result_of, value))
    if isinstance(value, list) and not all(isinstance(item, int | float) for item in value):
        return list(map(result_of, value))
    array = np.asarray(value, np.int64 if isinstance(value, list) and not value else None)
    if type is None or isinstance(type, ir.TorchType):
        return Tensor(dtype_of_array(array), array.shape, array)
    return Tensor(element_dtype(type), array.shape, array)


def flattened(results: Sequence[Result]) -> Iterator[Tensor | str]:
    """The tensors and strings in some results. A `none` is left out, as in lowered signatures."""
    for result in results:
        if isinstance(result, list | tuple | dict):
            yield from flattened(list(result.values()) if isinstance(result, dict) else result)
        elif result is not None:
            yield result


def to_numpy(result: Result) -> Any:
    """A result with each `Tensor` as an array that the caller owns."""
    if isinstance(result, dict):
        return {key: to_numpy(item) for key, item in result.items()}
    if isinstance(result, list | tuple):
        return type(result)(map(to_numpy, result))
    if not isinstance(result, Tensor):
        return result
    return np.array(result.array(), np.float16 if result.dtype is dtypes.F16 else None, order="C")
