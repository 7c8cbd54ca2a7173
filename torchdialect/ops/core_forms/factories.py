"""Ops that make a tensor from scalars."""

from __future__ import annotations

from functools import partial

from torchdialect.ops.core_forms.extending import family, sizing_itself
from torchdialect.ops.creation.generated import Generated, range_bounds
from torchdialect.ops.creation.listed import Listed
from torchdialect.semantics.composing import composite
from torchdialect.semantics.tensor_backend import WholeTensors
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Value, leaves


@sizing_itself("arange")
def _range(cx: Composer, *operands: Value) -> Term:
    return cx.call("arange.start_step", *range_bounds(*operands)[:3], cx.out.dtype)


def _generated(record: Generated, cx: Composer, *operands: Value) -> Term:
    backend, out = WholeTensors(cx), cx.out
    return backend.spread(record.element(backend, out, operands, backend.positions(out)), out)


def _listed(record: Listed, cx: Composer, data: Value, *_: object) -> Term:
    parts = [cx.call("full", [1], item, cx.out.dtype) for item in leaves(record.listed(data))]
    if len(parts) == 1:
        return parts[0]
    return cx.call("cat", parts) if parts else cx.call("full", [0], 0, cx.out.dtype)


for _kind, _record in family(Generated):
    composite(_kind, partial(_generated, _record), extends=True)
for _kind, _list in family(Listed):
    composite(_kind, partial(_listed, _list), extends=True)
