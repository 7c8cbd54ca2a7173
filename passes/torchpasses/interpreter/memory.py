"""A `!torch.tensor` while a program runs: a numpy array, which may be a view of another."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect._numpy import Array, np
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import DType


class Mutable:
    def __init__(self, array: Array, dtype: DType) -> None:
        self.array, self.dtype = array, dtype

    @staticmethod
    def of(x: Tensor, order: Sequence[int] | None = None) -> Mutable:
        """A copy, whose dimensions lie in memory in this order, or else row-major."""
        order = range(x.rank) if order is None else order
        array = np.array(x.array().transpose(order), order="C")
        return Mutable(array.transpose([order.index(dim) for dim in range(x.rank)]), x.dtype)

    @property
    def extents(self) -> tuple[int, ...]:
        return self.array.shape

    @property
    def contents(self) -> Tensor:
        """What it holds now. A later write does not change that."""
        return Tensor(self.dtype, self.extents, cast_array(self.array.copy(), self.dtype))

    @property
    def memory(self) -> Array:
        """All that it shares with its views, as a vector."""
        return self._owner.ravel("K")

    @property
    def strides(self) -> list[int]:
        return [step // self.array.itemsize for step in self.array.strides]

    @property
    def offset(self) -> int:
        return (self.array.ctypes.data - self._owner.ctypes.data) // self.array.itemsize

    @property
    def positions(self) -> Array:
        """Where each element lies in `memory`."""
        return _positions(self.extents, self.strides, self.offset)

    def view_at(self, positions: Array) -> Mutable | None:
        """The view of these positions in `memory`, if they are evenly spaced in each dimension."""
        if not positions.size:
            return Mutable(self.memory[:0].reshape(positions.shape), self.dtype)
        offset, inner = int(positions.flat[0]), 1
        strides: list[int] = []
        for dim, size in reversed(list(enumerate(positions.shape))):
            stride = int(positions.take(1, dim).flat[0]) - offset if size > 1 else inner
            strides.insert(0, stride)
            inner = stride * size
        if (positions != _positions(positions.shape, strides, offset)).any():
            return None
        width = self.array.itemsize
        steps = [stride * width for stride in strides]
        view = np.ndarray(positions.shape, self.array.dtype, self.memory, offset * width, steps)
        return Mutable(view, self.dtype)

    def forbid_writes(self) -> None:
        self._owner.flags.writeable = False

    @property
    def _owner(self) -> Array:
        array = self.array
        while isinstance(array.base, np.ndarray):
            array = array.base
        return array


def _positions(sizes: Sequence[int], strides: Sequence[int], offset: int) -> Array:
    steps = (
        at * stride for at, stride in zip(np.indices(sizes, sparse=True), strides, strict=True)
    )
    return np.asarray(sum(steps, np.int64(offset)))
