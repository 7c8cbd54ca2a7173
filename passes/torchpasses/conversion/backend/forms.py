"""Where the ops that torch-mlir's back ends take are not those of Core ATen."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from itertools import accumulate, pairwise
from operator import mul

from torchdialect import ir
from torchdialect.ops.reductions.basic import Dims, axes
from torchdialect.semantics.composing import compose_rule
from torchdialect.semantics.emitter.cursor import Cursor
from torchdialect.semantics.emitter.decomposing import Decomposing
from torchdialect.semantics.record import Record, Rule
from torchdialect.semantics.sizes import from_end
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Value
from torchdialect.symbolic import Size
from torchdialect.symbolic.dtypes import S64

NATIVE = (
    *("matmul", "max", "min", "sum", "all", "all.dim", "cumprod", "prims.collapse"),
    *("to.dtype", "broadcast_to", "index.Tensor_hacked_twin", "prim.NumToTensor.Scalar"),
    *("max_pool1d", "max_pool2d", "max_pool3d"),
    *("bitwise_left_shift.Tensor", "bitwise_right_shift.Tensor"),
    *("__lshift__.Scalar", "__rshift__.Scalar"),
    *("quantize_per_tensor", "quantize_per_channel", "dequantize.self", "dequantize.tensor"),
    *("_make_per_tensor_quantized_tensor", "_make_per_channel_quantized_tensor", "int_repr"),
)
"""The back ends lower these as they are, and refuse or slow down their forms in Core ATen."""


def _view(cx: Composer, x: Term, given: list[Size]) -> Term:
    """Merges come first, since the linalg back end takes `[?,?,4] -> [?,4]` for `[?,1,4]`."""
    sizes = cx.out.sym_sizes
    if _count_dynamic(x.sym_sizes) > 1:
        ends = list(accumulate(sizes, mul))
        counts = enumerate(accumulate(x.sym_sizes[:-1], mul), 1)
        cuts = [at for at, count in counts if any(cx.proves(count == end) for end in ends)]
        for start, stop in reversed(list(pairwise([0, *cuts, x.rank]))):
            x = x.op("prims.collapse", start, stop - 1)
    elif _count_dynamic(sizes) == 1 and all(size for size in sizes if isinstance(size, int)):
        # The TOSA back end takes only constant sizes.
        given = [size if isinstance(size, int) else -1 for size in sizes]
    return x.op("view", given)


def _count_dynamic(sizes: Sequence[Size]) -> int:
    return sum(not isinstance(size, int) for size in sizes)


def _split(cx: Composer, x: Term, lengths: list[Size], dim: int) -> list[Term]:
    return [x.op("slice.Tensor", dim, *ends) for ends in pairwise(accumulate(lengths, initial=0))]


def _select(cx: Composer, x: Term, dim: int, index: Size) -> Term:
    start = from_end(cx, index, x.sym_sizes[dim])
    return x.op("slice.Tensor", dim, start, start + 1).op("squeeze.dim", dim)


def _index(cx: Composer, x: Term, indices: list[Term | None]) -> Term:
    """The twin takes only integer indices, for the leading dimensions."""
    if all(each is not None and each.dtype is S64 for each in indices):
        return x.op("index.Tensor_hacked_twin", indices)
    return x.op("index.Tensor", indices)


def _any(cx: Composer, x: Term, dims: Dims, keep: bool) -> Term:
    if dims is None:
        return x.op("any")
    for dim in reversed(axes(x.rank, dims) if dims else ()):
        x = x.op("any.dim", dim, keep)
    return x if dims and x.rank else x.ne(0)


def _extreme(kind: str, cx: Composer, x: Term, dims: Dims, keep: bool) -> Term:
    for dim in reversed(axes(x.rank, dims)):
        x = x.op(kind, dim, keep)[0]
    return x


def _filled(cx: Composer, value: Scalar, *_: object) -> Term:
    return cx.call("prim.NumToTensor.Scalar", value).to(cx.out.dtype).expand(*cx.out.sym_sizes)


FORMS: dict[str, Rule] = {
    "aten.view": _view,
    "aten.split_with_sizes": _split,
    "aten.select.int": _select,
    "aten.index.Tensor": _index,
    "aten.expand": lambda cx, x, sizes, _: x.op("broadcast_to", sizes),
    "aten._to_copy": lambda cx, x, *_: x.to(cx.out.dtype),
    "aten.hardtanh": lambda cx, x, low, high: x.op("clamp", low, high),
    "aten.any.dims": _any,
    "aten.amax": partial(_extreme, "max.dim"),
    "aten.amin": partial(_extreme, "min.dim"),
    "aten.scalar_tensor": _filled,
    "aten.full": lambda cx, _sizes, value, *_: _filled(cx, value),
    "aten.full_like": lambda cx, _x, value, *_: _filled(cx, value),
}
"""Core ops that a back end refuses or gets wrong, in terms of ops that all take."""

BY_FORMULA = (
    *("aten._softmax", "aten._log_softmax", "aten.addmm", "aten.mean", "aten.mean.dim"),
    *("aten.var.correction", "aten.native_layer_norm", "aten.native_group_norm"),
)
"""More such ops, for which the formulas of their records will do."""


class BackendEmitting(Decomposing):
    """Decomposes to Core ATen, and writes the ops that have a form here by that."""

    def __init__(self, cursor: Cursor, legal: Collection[str] = ()) -> None:
        super().__init__(cursor, legal)
        self._forms = {kind: form for kind, form in FORMS.items() if kind not in legal}

    @classmethod
    def replaces(cls, schema: ir.Schema) -> bool:
        is_refused = schema.kind in FORMS or schema.kind in BY_FORMULA or not schema.in_torch_mlir
        return is_refused or super().replaces(schema)

    def _may_make(self, schema: ir.Schema, operands: Sequence[Value]) -> bool:
        is_taken = schema.kind not in BY_FORMULA or schema.kind in self._legal
        return is_taken and super()._may_make(schema, operands)

    def _make(self, schema: ir.Schema, record: Record, operands: Sequence[Value]) -> Value:
        # A form may end in its own op, which is then made as it is.
        if (form := self._forms.pop(schema.kind, None)) is None:
            return super()._make(schema, record, operands)
        try:
            return compose_rule(form, record.shape, widens=False)(self, *operands)
        finally:
            self._forms[schema.kind] = form
