"""A view that only merges or splits neighbouring dimensions needs none of the other sizes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import Evaluator
from torchdialect.symbolic import Cond, Facts, Shape, ShapeError, Size, Undecided, same
from torchpasses.analysis import Step
from torchpasses.rewriting import Editor, producer

VIEWS = ("aten.view", "aten._unsafe_view", "aten.reshape")

Candidate = tuple[str, list[Any], list[Any]]
"""An op, and its operands after the tensor: as abstract values, and as they would be in the IR."""


def as_local_reshape(editor: Editor, facts: Facts, op: Operation, step: Step) -> SSAValue | None:
    """A new `flatten`, `unflatten` or the like that can replace a view with computed sizes."""
    (x, sizes), (out,) = step.operands, step.results
    listed = producer(op.operands[1], "prim.ListConstruct")
    if not (listed and isinstance(sizes, list) and x.is_ranked and out.is_ranked):
        return None
    if all(isinstance(size, int) for size in sizes) or len(sizes) != out.rank:
        return None

    def equal(a: Size, b: Size) -> bool:
        return facts.proves(a == b)

    facts.restore(step.after)
    for kind, operands, values in list(_candidates(x, out, sizes, listed.operands, equal)):
        if _is_equivalent(facts, step, kind, operands):
            source, type = op.operands[0], op.results[0].type
            return editor.create(kind, [source, *values], type, op)
    return None


def _candidates(
    x: Shape,
    out: Shape,
    sizes: Sequence[Size],
    values: Sequence[Any],
    equal: Callable[[Size, Size], bool],
) -> Iterator[Candidate]:
    old, new = x.sym_sizes, out.sym_sizes
    shared = min(len(old), len(new))
    prefix = next((i for i in range(shared) if not equal(old[i], new[i])), shared)
    suffix = next((i for i in range(shared) if not equal(old[~i], new[~i])), shared)
    extra = abs(len(old) - len(new))
    if extra == 1 and prefix + suffix >= shared:
        for dim in range(shared - suffix, prefix + 1):
            if same(max(old, new, key=len)[dim], 1):
                yield "aten.squeeze.dim" if len(old) > shared else "aten.unsqueeze", [dim], [dim]
    if not extra:
        return
    for dim in range(max(shared - 1 - suffix, 0), min(prefix + 1, shared)):
        if len(old) > len(new):
            yield "aten.flatten.using_ints", [dim, dim + extra], [dim, dim + extra]
            continue
        group = range(dim, dim + extra + 1)
        inferred = [new[i] if isinstance(new[i], int) else -1 for i in group]
        if inferred.count(-1) <= 1:
            yield "aten.unflatten.int", [dim, inferred], [dim, inferred]
        if sum(not isinstance(sizes[i], int) for i in group) < sum(
            not isinstance(size, int) for size in sizes
        ):
            given = [sizes[i] for i in group]
            yield "aten.unflatten.int", [dim, given], [dim, [values[i] for i in group]]


def _is_equivalent(facts: Facts, step: Step, kind: str, operands: list[Any]) -> bool:
    """Whether the new op gives the same sizes wherever the view succeeds, and checks as much."""
    x, (out,) = step.operands[0], step.results
    try:
        facts.restore(step.after)
        result = Evaluator(facts, limit=0).call(kind, x, *operands)
        pairs = zip(result.sym_sizes, out.sym_sizes, strict=True)
        if facts.required or not all(facts.proves(a == b) for a, b in pairs):
            return False
        facts.restore(step.before)
        Evaluator(facts, limit=0).call(kind, x, *operands)
        return checks_no_more(facts, step)
    except (ShapeError, Undecided):
        return False
    finally:
        facts.required.clear()


def checks_no_more(facts: Facts, step: Step) -> bool:
    """Whether the facts cover all that a view needs, but for its refusal of some empty tensors."""
    with facts.scope():
        for need in step.required:
            if not _is_sign(need.condition) and not facts.proves(need.condition):
                return False
            facts.assume(need.condition)
    return True


def _is_sign(condition: Cond) -> bool:
    if not condition.is_comparison:
        return condition.relation == "and" and all(map(_is_sign, condition.args))
    (size,) = condition.args
    is_of_sizes = all(symbol.is_size for symbol in size.symbols)
    is_positive = condition.relation == ">=" and size.constant == -1 and len(size.terms) == 2
    return is_of_sizes and (is_positive or (condition.relation == "!=" and len(size.terms) == 1))


def is_view(op: Operation) -> bool:
    return ir.kind_of(op) in VIEWS
