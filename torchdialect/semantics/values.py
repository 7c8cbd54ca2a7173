"""The values that rules take and give.

| In the IR | For a rule |
|---|---|
| tensor | a `Shape`, or a `Tensor` when its elements are known |
| int, bool | `int` or `Expr`, `bool` or `Cond` |
| float, str, device, none | `float`, `str`, `str`, `None` |
| list, tuple | `list`, `tuple` |
| anything not known | `Unknown` |
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import Any, NoReturn, Protocol, TypeAlias

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array, storage_type
from torchdialect.symbolic import Cond, DType, Expr, Shape, Size, Symbol, Undecided

Scalar: TypeAlias = "bool | int | float | complex | Expr | Cond | Unknown"
Value: TypeAlias = "Shape | Scalar | str | list[Value] | tuple[Value, ...] | None"
"""An abstract value: any row of the table above."""


class Unknown:
    """A value of which only the kind is known. Any use of it raises `Undecided`.

    Rules are given those of kind "float", "number" and "device", and those that have `parts`.
    """

    __array_ufunc__ = None

    def __init__(self, kind: str, *parts: Size) -> None:
        self.kind = kind
        self.parts = parts
        """The sizes that a subclass knows the value to be made from."""

    def _refuse(self, *_: object) -> NoReturn:
        raise Undecided(f"a {self.kind} is not known before the program runs")

    __bool__ = __index__ = __float__ = __neg__ = __abs__ = __eq__ = __ne__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = __add__ = __radd__ = __sub__ = __rsub__ = _refuse
    __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __pow__ = __rpow__ = _refuse
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _refuse
    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return "?"


class Stored(Protocol):
    """Elements that are decoded on demand, as a literal's are."""

    def scalars(self) -> Sequence[Any]: ...
    def array(self) -> Array: ...


class Tensor(Shape):
    """A static `Shape` with its elements, which may be symbolic if they are few."""

    __slots__ = ("_data",)

    def __init__(
        self, dtype: DType, sizes: Sequence[Size], data: tuple[Any, ...] | Array | Stored
    ) -> None:
        """`data` is a flat tuple (one item stands for all), or an array from `cast_array`."""
        super().__init__(dtype, sizes)
        self._data = data

    @property
    def extents(self) -> tuple[int, ...]:
        return self._sizes  # type: ignore[return-value]

    @property
    def has_symbols(self) -> bool:
        return isinstance(self._data, tuple) and any(map(is_symbolic, self._data))

    @property
    def is_array(self) -> bool:
        """Whether the elements are already in numpy."""
        return hasattr(self._data, "ndim")

    def scalars(self) -> tuple[Any, ...]:
        """The elements as Python scalars, in row-major order."""
        data: Any = self._data
        if self.is_array:
            return tuple(data.ravel().tolist())
        items = tuple(data if isinstance(data, tuple) else data.scalars())
        return items * prod(self.extents) if len(items) == 1 else items

    def array(self) -> Array:
        """The elements in `storage_type`, or as objects if any is symbolic. Never write to it."""
        data: Any = self._data
        if self.is_array:
            return data
        if not isinstance(data, tuple):
            self._data = cast_array(data.array(), self.dtype).reshape(self.extents)
            return self._data
        flat = np.empty(len(data), object if self.has_symbols else storage_type(self.dtype))
        for index, item in enumerate(data):
            flat[index] = item
        if len(data) == 1:
            return np.broadcast_to(flat.reshape(()), self.extents)
        return flat.reshape(self.extents)

    def reshaped(self, sizes: Sequence[Size]) -> Tensor:
        """The same elements under other sizes."""
        data: Any = self._data
        extents = [int(size) for size in sizes]
        return Tensor(self.dtype, extents, data.reshape(extents) if self.is_array else data)


def is_symbolic(value: object) -> bool:
    return isinstance(value, Expr | Cond | Unknown)


def elements(x: Shape) -> tuple[Any, ...]:
    """The elements of an operand, for a rule that needs them. Raises `Undecided` if not known."""
    if not isinstance(x, Tensor):
        raise Undecided("the elements of a tensor are not known before the program runs")
    return x.scalars()


def leaves(value: object) -> Iterator[Any]:
    """The tensors and scalars in a value, through lists and tuples."""
    if isinstance(value, list | tuple):
        for item in value:
            yield from leaves(item)
    else:
        yield value


def map_leaves(function: Callable[[Any], object], value: object) -> Any:
    if isinstance(value, list | tuple):
        return type(value)([map_leaves(function, item) for item in value])
    return function(value)


def symbols_in(value: Value) -> set[Symbol]:
    found: set[Symbol] = set()
    for leaf in leaves(value):
        parts = list(leaf.parts) if isinstance(leaf, Unknown) else [leaf]
        if isinstance(leaf, Shape) and leaf.is_ranked:
            parts = list(leaf.sym_sizes)
        if isinstance(leaf, Tensor) and leaf.has_symbols:
            parts = list(leaf.scalars())
        for part in parts:
            if isinstance(part, Expr | Cond):
                found |= part.symbols
            elif isinstance(part, Unknown):
                found |= symbols_in(part)
    return found


def without_elements(value: Value) -> Value:
    return value.with_dtype(value.dtype) if isinstance(value, Tensor) else value
