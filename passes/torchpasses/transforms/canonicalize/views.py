"""The view rule, and other rewrites of ops that only give their elements new sizes."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import note, report, warning
from torchdialect.ops import kinds_with
from torchpasses.support.matching import (
    dtype_of,
    is_reshape,
    is_value_tensor,
    known_int,
    known_tensor,
    producer,
    sizes_of,
    static_sizes,
)
from torchpasses.transforms.canonicalize.identities import returns_an_alias
from torchpasses.transforms.canonicalize.rewriter import Rewriter, pattern

VIEWS = kinds_with("views")


def apply_view_rule(r: Rewriter, op: Operation, x: SSAValue, size: SSAValue) -> bool:
    """The size operand of a view with a static result is the constant list of those sizes."""
    sizes = static_sizes(op.results[0])
    if sizes is None:
        return False
    if not can_hold(sizes, x):
        message = f"cannot view {_text(sizes_of(x))} as {_text(sizes)}, which has {prod(sizes)}"
        report(r.ctx, warning(op, f"{message} elements"))
        return False
    items = r.items(size)
    if items is not None:
        if [known_int(item) for item in items] == sizes:
            return False
        _warn_of_contradiction(r, op, items, sizes)
    r.set_operand(op, 1, sizes)
    return True


def _warn_of_contradiction(
    r: Rewriter, op: Operation, items: Sequence[SSAValue], sizes: list[int]
) -> None:
    computed = [known_int(item) for item in items]
    remedy = f"using {_text(sizes)}"
    if len(computed) != len(sizes):
        if [n for n in computed if n != 1] != [n for n in sizes if n != 1]:
            message = f"the view is given {len(computed)} sizes, but its type has {len(sizes)}"
            report(r.ctx, warning(op, f"{message}; {remedy}"))
        return
    for dim, (n, size) in enumerate(zip(computed, sizes, strict=True)):
        if n not in (None, -1, size):
            message = f"dimension {dim} of the view computes to {n}, but its type says {size}"
            notes = [note(op.operands[1], f"the sizes {_text(computed)} are listed here")]
            report(r.ctx, warning(op, f"{message}; {remedy}", notes))


def skip_inner_view(r: Rewriter, op: Operation, x: SSAValue, _size: SSAValue) -> bool:
    """view(view(x, a), b) -> view(x, b), on value tensors.

    A view keeps the order and count of elements, so even a -1 in `b` resolves as before.
    """
    inner = x.owner
    if not isinstance(inner, ir.TorchOp) or not is_reshape(inner):
        return False
    source, sizes = inner.operands[0], static_sizes(x)
    if not (is_value_tensor(source) and is_value_tensor(x)):
        return False
    if sizes is not None and not can_hold(sizes, source):
        return False  # It must stay for its error.
    if not _says_no_less(source, x) or (inner.kind not in VIEWS and sizes is None):
        return False
    r.set_operand(op, 0, source)
    return True


def _says_no_less(a: SSAValue, b: SSAValue) -> bool:
    """Whether the type of `a` knows the dtype, rank and element count that the type of `b` does."""
    return (
        dtype_of(b) in (None, dtype_of(a))
        and (sizes_of(a) is not None or sizes_of(b) is None)
        and (static_sizes(a) is not None or static_sizes(b) is None)
    )


@pattern(having="views")
def drop_view_with_one_dynamic_size(
    r: Rewriter, op: ir.TorchOp, x: SSAValue, _size: SSAValue
) -> bool:
    """view(x : [?,4]) : [?,4] -> x, since the element count leaves the `?` no choice."""
    sizes = sizes_of(x)
    if sizes is None or sizes != sizes_of(op.results[0]) or 0 in sizes or sizes.count(None) != 1:
        return False
    return (is_value_tensor(x) or returns_an_alias(op)) and r.forward(op, x)


@pattern("aten.unflatten.int")
def unflatten_to_unsqueeze(
    r: Rewriter, op: Operation, x: SSAValue, dim: SSAValue, parts: SSAValue
) -> bool:
    """unflatten(x, d, [1, n]) -> unsqueeze(x, d), where n is -1 or the size of that dimension."""
    sizes, at, items = sizes_of(x), known_int(dim), r.items(parts)
    if not sizes or at is None or not -len(sizes) <= at < len(sizes) or len(items or ()) != 2:
        return False
    at %= len(sizes)
    pair = [known_int(item) for item in items or ()]
    for side in (0, 1):
        if pair[side] == 1 and pair[1 - side] in {-1, sizes[at]} - {None}:
            return r.respell(op, "aten.unsqueeze", (x, at + side))
    return False


@pattern(having="reshapes")
def reshape_literal(r: Rewriter, op: Operation, x: SSAValue, *rest: SSAValue) -> bool:
    """A `dense` literal of any size that only this op uses gets the new sizes, undecoded."""
    literal, source = known_tensor(x), producer(x, "vtensor.literal")
    sizes = static_sizes(op.results[0])
    if literal is None or source is None or sizes is None or not x.has_one_use():
        return False
    type = ir.vtensor(sizes, literal.dtype)
    if prod(sizes) != literal.numel or type is not op.results[0].type:
        return False
    if ir.kind_of(op) in VIEWS and [*map(known_int, r.items(rest[0]) or ())] != sizes:
        return False  # The view rule has yet to see it.
    if hasattr(source.properties["value"], "resource_handle"):
        return False
    return r.forward(op, r.literal(type, literal.attribute(sizes), op))


def can_hold(sizes: Sequence[int], x: SSAValue) -> bool:
    given = sizes_of(x)
    if given is None:
        return True
    factor = prod(size for size in given if size is not None)
    return prod(sizes) % factor == 0 if factor and None in given else prod(sizes) == factor


def _text(sizes: Sequence[int | None] | None) -> str:
    return f"[{','.join('?' if size is None else str(size) for size in sizes or ())}]"
