"""Where the ops that torch-mlir's back ends take are not those of Core ATen."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from operator import mul

from torchdialect import ir
from torchdialect.ops.reductions.basic import Dims, axes
from torchdialect.semantics.composing import compose_rule
from torchdialect.semantics.emitter.cursor import Cursor
from torchdialect.semantics.emitter.decomposing import Decomposing
from torchdialect.semantics.record import Record, Rule
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Size

NATIVE = (
    *("matmul", "max", "min", "sum", "all", "all.dim", "cumprod", "prims.collapse"),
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


def _any(cx: Composer, x: Term, dims: Dims, _: bool) -> Term:
    if dims is None:
        return x.op("any")
    for dim in axes(x.rank, dims) if dims else ():
        x = x.op("any.dim", dim, True)
    return x if dims and x.rank else x.ne(0)


FORMS: dict[str, Rule] = {
    "aten.view": _view,
    "aten.split_with_sizes": _split,
    "aten.any.dims": _any,
}
"""Core ops that a back end refuses or gets wrong, in terms of ops that all take."""


class BackendEmitting(Decomposing):
    """Decomposes to Core ATen, and writes the ops that have a form here by that."""

    def __init__(self, cursor: Cursor, legal: Collection[str] = ()) -> None:
        super().__init__(cursor, legal)
        self._forms = {kind: form for kind, form in FORMS.items() if kind not in legal}

    @classmethod
    def replaces(cls, schema: ir.Schema) -> bool:
        return schema.kind in FORMS or not schema.in_torch_mlir or super().replaces(schema)

    def _make(self, schema: ir.Schema, record: Record, operands: Sequence[Value]) -> Value:
        # A form may end in its own op, which is then made as it is.
        if (form := self._forms.pop(schema.kind, None)) is None:
            return super()._make(schema, record, operands)
        try:
            return compose_rule(form, record.shape, widens=False)(self, *operands)
        finally:
            self._forms[schema.kind] = form
