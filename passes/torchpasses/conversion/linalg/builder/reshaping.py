"""Any reshape as at most one `tensor.collapse_shape` and one `tensor.expand_shape`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from xdsl.ir import SSAValue

from torchdialect.symbolic.dtypes import DType
from torchdialect.symbolic.expr import Size, product, same
from torchdialect.targets import build
from torchdialect.targets.build import tensor_type
from torchpasses.conversion.linalg.builder.tensors import Tensors
from torchpasses.conversion.linalg.builder.values import LoweredTensor, static_sizes

_Sizes = tuple[Size, ...]


class _Group(NamedTuple):
    """Neighbouring sizes of the input and of the result, which have the same product."""

    old: _Sizes
    new: _Sizes

    def __add__(self, other: _Group) -> _Group:  # type: ignore[override]
        return _Group(self.old + other.old, self.new + other.new)

    def reversed(self) -> _Group:
        return _Group(self.old[::-1], self.new[::-1])


class _Plan(NamedTuple):
    """How many dimensions each group has, and the static size of the one between, on each side."""

    merged: tuple[int, ...]
    after_collapse: tuple[int | None, ...]
    before_expand: tuple[int | None, ...]
    split: tuple[int, ...]


class Reshaping(Tensors):
    def reshape(self, x: LoweredTensor, sizes: Sequence[Size]) -> LoweredTensor:
        """The same elements in the same order. The sizes must hold exactly that many."""
        sizes = tuple(sizes)
        if sizes is x.sym_sizes:
            return x
        if len(sizes) == x.rank and all(map(self.same, sizes, x.sym_sizes)):
            return self.resized(x, sizes)
        if any(same(size, 0) for size in (*sizes, *x.sym_sizes)):
            return self.empty(x.with_sizes(*sizes))
        whole = _Group(x.sym_sizes, sizes)
        plan: _Plan = self._at_host(whole, lambda: self._plan(whole))
        value, dtype = x.value, x.dtype
        if not sizes:
            value = self.retype(value, tensor_type((1,) * x.rank, dtype))
        if len(plan.merged) != x.rank:
            properties = {"reassociation": build.reassociation(plan.merged)}
            type = tensor_type(plan.after_collapse, dtype)
            value = self.emit_once("tensor.collapse_shape", (value,), type, properties)
        value = self.retype(value, tensor_type(plan.before_expand, dtype))
        if len(plan.split) == len(sizes):
            return LoweredTensor(value, sizes, dtype)
        if not x.rank:
            return self.resized(self._expand(value, dtype, (), (1,) * len(sizes)), sizes)
        return self._expand(value, dtype, plan.split, sizes)

    def _expand(
        self, x: SSAValue, dtype: DType, split: tuple[int, ...], sizes: _Sizes
    ) -> LoweredTensor:
        static, values = self._mixed(sizes)
        properties = {
            "reassociation": build.reassociation(split),
            "static_output_shape": build.integers(static),
        }
        return self._tensor("tensor.expand_shape", (x, *values), sizes, dtype, properties)

    def _plan(self, whole: _Group) -> _Plan:
        groups = self._groups(whole) if whole.old and whole.new else []
        return _Plan(
            tuple(len(group.old) for group in groups),
            static_sizes([product(group.old) for group in groups]),
            static_sizes([product(group.new) for group in groups]),
            tuple(len(group.new) for group in groups),
        )

    def _groups(self, whole: _Group) -> list[_Group]:
        """The smallest groups whose products are provably equal."""
        front, rest = self._peel(whole)
        back, rest = self._peel(rest.reversed())
        back, rest = [group.reversed() for group in reversed(back)], rest.reversed()
        if not self.same(product(rest.old), product(rest.new)):
            # The totals agree, so what is left does too, unless another group is empty.
            while not all(map(self._is_occupied, front)):
                rest = front.pop() + rest
            while not all(map(self._is_occupied, back)):
                rest += back.pop(0)
        if rest.old and rest.new:
            return [*front, rest, *back]
        if front:  # What is left are sizes of 1 on one side alone.
            return [*front[:-1], front[-1] + rest, *back]
        return [rest + back[0], *back[1:]]

    def _peel(self, rest: _Group) -> tuple[list[_Group], _Group]:
        """The groups that can be taken off the front, and what remains."""
        groups = []
        while cut := self._first_cut(rest):
            groups.append(_Group(rest.old[: cut[0]], rest.new[: cut[1]]))
            rest = _Group(rest.old[cut[0] :], rest.new[cut[1] :])
        return groups, rest

    def _first_cut(self, rest: _Group) -> tuple[int, int] | None:
        news = list(accumulate(rest.new, mul))
        for i, old in enumerate(accumulate(rest.old, mul), 1):
            for j, new in enumerate(news, 1):
                if self.same(old, new):
                    return i, j
        return None

    def _is_occupied(self, group: _Group) -> bool:
        return all(self.facts.proves(size != 0) for size in group.new)
