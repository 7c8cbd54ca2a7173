"""Conversions and copies. Devices and memory formats do not change a value, so they are ignored."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from torchdialect.semantics.checks import require_expands
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Given, Pointwise
from torchdialect.semantics.primitives import Backend, Data, Element
from torchdialect.semantics.promotion import dtype_from
from torchdialect.semantics.record import Rule, always, op
from torchdialect.semantics.sizes import like
from torchdialect.semantics.values import Value
from torchdialect.symbolic import DType, Shape, Truth
from torchdialect.symbolic.dtypes import F32, S64

STRIDED = 0


class Cast(Pointwise):
    """The first operand in the dtype that `target(*operands)` gives."""

    shape_only = tuple(range(1, 8))

    def __init__(self, target: Callable[..., DType | None], noop: Rule = always) -> None:
        super().__init__(lambda x: x, noop=noop)
        self.target = target

    def shape(self, cx: Evaluator, *operands: Value) -> Shape:
        x = operands[0]
        assert isinstance(x, Shape)
        return x.with_dtype(cx.declared_dtype or self.target(*operands))

    def element(
        self, backend: Backend, out: Shape, operands: Sequence[Given], items: Sequence[Data]
    ) -> Element:
        return backend.cast(items[0], out.dtype)


def _named_or_same(x: Shape, code: int | None, *_: object) -> DType | None:
    return x.scalar_type if code is None else dtype_from(code)


def _stays_strided(_cx: Evaluator, _x: Shape, _dtype: int, layout: int | None, *_: object) -> Truth:
    return layout is None or layout == STRIDED


op("to.dtype to.prim_dtype prims.convert_element_type", Cast(_named_or_same))
op("to.dtype_layout _to_copy", Cast(_named_or_same, _stays_strided))
op("to.device to.prim_Device", Cast(lambda x, _device, code, *_: _named_or_same(x, code)))
op("type_as to.other", Cast(lambda _x, other, *_: other.scalar_type))
op("aten._cast_Float", Cast(lambda *_: F32))
op("aten._cast_Long", Cast(lambda *_: S64))


op(
    "clone contiguous detach detach_copy alias alias_copy lift lift_fresh lift_fresh_copy"
    " cpu cuda positive resolve_conj resolve_neg prims.view_of",
    lambda _cx, x, *_: like(x),
    reshapes=True,
    copies=True,
)


class _Copy(Pointwise):
    """The second operand, with the sizes and the dtype of the first."""

    shape_only = (0, 2)

    def shape(self, cx: Evaluator, *operands: Value) -> Shape:
        x, source = (each for each in operands if isinstance(each, Shape))
        if x.is_ranked:
            require_expands(cx, "source", source, x.sym_sizes)
        return x.with_dtype(cx.declared_dtype or x.scalar_type)

    def element(
        self, backend: Backend, out: Shape, operands: Sequence[Given], items: Sequence[Data]
    ) -> Element:
        return backend.cast(items[1], out.dtype)


op("aten.copy aten.fill.Tensor", _Copy(lambda x: x))
