"""Between the values of our handlers and those of xDSL's interpreter, whose tensors are arrays.

A list or a dict is converted in place, since an op may change it through any of its names.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakValueDictionary

from xdsl.ir import Attribute

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import DType
from torchpasses.interpreter.arguments import tensor_of
from torchpasses.interpreter.results import to_numpy
from torchpasses.interpreter.values import Mutable, conforms, describe


class Exchange:
    def __init__(self) -> None:
        self._viewed: WeakValueDictionary[int, Array] = WeakValueDictionary()
        """By `id`, the arrays of mutable tensors that share their elements with another."""

    def take(self, values: Iterable[Any], types: Iterable[Attribute]) -> list[Any]:
        """The interpreter's values as a handler's."""
        return list(map(self._take, values, types))

    def give(self, values: Iterable[Any]) -> tuple[Any, ...]:
        """A handler's values as the interpreter's."""
        return tuple(map(self._give, values))

    def _take(self, value: Any, type: Attribute) -> Any:
        if isinstance(type, ir.OptionalType):
            return self._take(value, type.element)
        if isinstance(value, tuple) and isinstance(type, ir.TupleType):
            return tuple(self.take(value, type.elements))
        if isinstance(value, list | tuple | dict) and not isinstance(type, ir.TensorType):
            inner = type.elements[-1] if isinstance(type, ir.ListType | ir.DictType) else ir.ANY
            return _map_items(lambda item: self._take(item, inner), value)
        if isinstance(value, np.generic):
            value = np.array(value) if isinstance(type, ir.TensorType) else value.item()
        if not isinstance(value, np.ndarray):
            return value
        noted = (value.dtype.metadata or {}).get("dtype")
        x = tensor_of(value, getattr(type, "dtype", None) or noted)
        if isinstance(type, ir.TensorType) and not conforms(x, type):
            raise ValueError(f"{describe(x)} cannot be a {type}")
        is_mutable = isinstance(type, ir.NonValueTensorType)
        return _Borrowed(value, x.dtype, self._viewed) if is_mutable else x

    def _give(self, value: Any) -> Any:
        if isinstance(value, list | tuple | dict):
            return _map_items(self._give, value)
        if isinstance(value, _Borrowed):
            return value.array
        if isinstance(value, Mutable):
            array = _array_of(value.contents)
            if value.has_views:
                self._viewed[id(array)] = array
            return array
        return _array_of(value) if isinstance(value, Tensor) else value


class _Borrowed(Mutable):
    """A mutable tensor that lives in an array, so that whoever holds the array sees a write."""

    def __init__(self, array: Array, dtype: DType, viewed: WeakValueDictionary[int, Array]) -> None:
        self.array, self._dtype, self._viewed = array, dtype, viewed

    @property
    def contents(self) -> Tensor:
        return tensor_of(self.array.copy(), self._dtype)

    @contents.setter
    def contents(self, value: Tensor) -> None:
        self.array[...] = value.array()

    @property
    def has_views(self) -> bool:
        return id(self.array) in self._viewed

    @has_views.setter
    def has_views(self, _: bool) -> None:
        self._viewed[id(self.array)] = self.array


def _array_of(x: Tensor) -> Array:
    """A dtype that numpy lacks is noted on the array, since a type need not name it."""
    array = to_numpy(x)
    if array.dtype.name == x.dtype.torch:
        return array
    return array.view(np.dtype(array.dtype, metadata={"dtype": x.dtype}))


def _map_items(convert: Callable[[Any], Any], items: list | tuple | dict) -> list | tuple | dict:
    if isinstance(items, tuple):
        return tuple(map(convert, items))
    if isinstance(items, list):
        items[:] = map(convert, items)
    else:
        items.update({key: convert(item) for key, item in items.items()})
    return items
