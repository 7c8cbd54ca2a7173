"""The symbols of a program: their ranges, and the sizes that are bound to them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from xdsl.ir import SSAValue
from xdsl.ir.affine import AffineBinaryOpExpr, AffineBinaryOpKind, AffineConstantExpr, AffineExpr

from torchdialect import ir
from torchdialect.importers.exported.blocks import BlockWriter
from torchdialect.importers.exported.encoding import Json, typed
from torchdialect.importers.exported.graphs import GraphValue
from torchdialect.importers.exported.scalars import python_call
from torchdialect.importers.exported.sizes import SizeTree, evaluate

_UNBOUNDED = 2**63 - 1
_AFFINE = {
    "add": AffineBinaryOpKind.Add,
    "mul": AffineBinaryOpKind.Mul,
    "floordiv": AffineBinaryOpKind.FloorDiv,
    "mod": AffineBinaryOpKind.Mod,
}


class SizeSymbols:
    """Only inputs are bound. The other sizes follow from them, also where one is 0 or 1."""

    def __init__(self, b: BlockWriter, ranges: Json, inputs: Sequence[GraphValue]) -> None:
        self._b, self._ranges = b, ranges
        self._whole_sizes = {size for value in inputs for size in value.sizes}
        self._declared: dict[str, SSAValue] = {}

    def bind_input(self, value: GraphValue, x: SSAValue) -> None:
        if value.dtype:
            self._bind(value, x, declares=True)
        elif value.sizes and isinstance(name := value.sizes[0], str) and name in self._ranges:
            low, high = self._range(name)
            for test, bound, words in (("ge", low, "at least"), ("le", high, "at most")):
                if bound not in (0, _UNBOUNDED):
                    holds = python_call(self._b, test, [x, bound], ir.BOOL)
                    self._b.require(holds, f"{value.name} must be {words} {bound}")

    def bind_result(self, value: GraphValue, x: SSAValue) -> None:
        if value.dtype:
            self._bind(value, x, declares=False)

    def _bind(self, value: GraphValue, x: SSAValue, declares: bool) -> None:
        """A tensor with a size that is no affine expression of symbols is left unbound."""
        names: list[str] = []

        def known(part: SizeTree) -> AffineExpr | None:
            if isinstance(part, str) and (declares or part in self._declared):
                names.extend({part}.difference(names))
                return AffineExpr.symbol(names.index(part))
            return AffineExpr.constant(part) if isinstance(part, int) else None

        with suppress(ValueError, KeyError):
            exprs = [evaluate(size, known, _affine) for size in value.sizes]
            if names:
                self._b.add(ir.bind_symbolic_shape(x, list(map(self._symbol, names)), exprs))

    def _symbol(self, name: str) -> SSAValue:
        if name not in self._declared:
            (self._declared[name],) = self._b.add(ir.symbolic_int(name, *self._range(name))).results
        return self._declared[name]

    def _range(self, name: str) -> tuple[int, int]:
        bounds = self._ranges.get(name, {})
        low, high = bounds.get("min_val") or 0, bounds.get("max_val")
        # PyTorch traces as if no size were 0 or 1, and then lets them be.
        if low == 2 and name in self._whole_sizes:
            low = 0
        return typed(int, low), _UNBOUNDED if high is None else typed(int, min(high, _UNBOUNDED))


def _affine(name: str, a: AffineExpr, b: AffineExpr) -> AffineExpr:
    if isinstance(a, AffineConstantExpr) and name in ("add", "mul"):
        a, b = b, a
    return AffineBinaryOpExpr(_AFFINE[name], a, b)
