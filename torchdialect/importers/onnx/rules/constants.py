"""Ops that make a tensor from attributes or from sizes."""

from __future__ import annotations

from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.importers.onnx.node import Node, Numbers, rule
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import maximum
from torchdialect.symbolic.dtypes import F32, S64


@rule("Constant")
def constant(node: Node, **attributes: Numbers) -> Term:
    for name, value in attributes.items():
        if isinstance(value, Term):
            return value
        if name.startswith(("value_int", "value_float")):
            return node.tensor(value, S64 if "int" in name else F32)
    raise ValueError("only numbers are supported")


@rule("ConstantOfShape")
def constant_of_shape(node: Node, shape: Term, *, value: Term | None = None) -> Term:
    if value is None:
        return node.call("zeros", node.sizes(shape), F32)
    if value.dtype.bits == 64 and not value.dtype.signed:  # No scalar holds all of them.
        return value.view().expand(*node.sizes(shape))
    return node.call("full", node.sizes(shape), *node.scalars(value), value.dtype)


@rule("Shape")
def shape(node: Node, x: Term, *, start: int = 0, end: int | None = None) -> Term:
    return node.tensor([node.simplify(size) for size in x.sym_sizes[start:end]], S64)


rule("Size", lambda node, x: node.tensor(x.sym_numel(), S64))


@rule("Range")
def range_(node: Node, start: Term, limit: Term, delta: Term, *, stash_type: int = 1) -> Term:
    """Unlike `arange`, it is empty where the step leads away from the limit."""
    dtype = start.dtype
    if dtype.is_float:
        wide = element_dtype(stash_type) if dtype.bits < 32 else dtype
        start, limit, delta = (x.view().to(wide) for x in (start, limit, delta))
        count = maximum(node.size(((limit - start) / delta).ceil().to(S64)), 0)
        return (node.arange(count, wide) * delta + start).to(dtype)
    first, last, step = map(node.size, (start, limit, delta))
    if isinstance(step, int) and step and node.proves((last - first) * step >= 0):
        return node.call("arange.start_step", first, last, step, dtype)
    count = node.size((-((start.to(S64) - limit) // delta)).op("clamp_min", 0))
    return (node.arange(count, S64) * step + first).to(dtype)


@rule("EyeLike")
def eye_like(node: Node, x: Term, *, dtype: int | None = None, k: int = 0) -> Term:
    rows, columns = (node.arange(size, S64) for size in x.sym_sizes)
    return (rows[:, None] + k).eq(columns).to(element_dtype(dtype) if dtype else x.dtype)
