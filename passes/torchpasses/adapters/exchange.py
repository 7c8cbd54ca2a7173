"""Between the values of our handlers and those of xDSL's interpreter, whose tensors are arrays.

A list or a dict is converted in place, since an op may change it through any of its names.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from xdsl.ir import Attribute

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import DType
from torchpasses.interpreter.arguments import tensor_of
from torchpasses.interpreter.memory import Mutable
from torchpasses.interpreter.results import to_numpy
from torchpasses.interpreter.values import conforms, describe


class Exchange:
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
        return Mutable(value, x.dtype) if is_mutable else x

    def _give(self, value: Any) -> Any:
        if isinstance(value, list | tuple | dict):
            return _map_items(self._give, value)
        if isinstance(value, Mutable):
            return _noted(value.array, value.dtype)
        return _noted(to_numpy(value), value.dtype) if isinstance(value, Tensor) else value


def _noted(array: Array, dtype: DType) -> Array:
    """A dtype that numpy lacks is noted on the array, since a type need not name it."""
    if array.dtype.name == dtype.torch or array.dtype.metadata:
        return array
    return array.view(np.dtype(array.dtype, metadata={"dtype": dtype}))


def _map_items(convert: Callable[[Any], Any], items: list | tuple | dict) -> list | tuple | dict:
    if isinstance(items, tuple):
        return tuple(map(convert, items))
    if isinstance(items, list):
        items[:] = map(convert, items)
    else:
        items.update({key: convert(item) for key, item in items.items()})
    return items
