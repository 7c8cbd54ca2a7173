"""Branches, loops and assertions whose outcome is known."""

from __future__ import annotations

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchpasses.support.casting import can_replace, is_castable
from torchpasses.support.matching import (
    UNKNOWN,
    constant_key,
    is_constant,
    is_used,
    known,
    known_int,
)
from torchpasses.transforms.canonicalize.rewriter import Rewriter, pattern


@pattern("prim.If")
def take_known_branch(r: Rewriter, op: Operation, condition: SSAValue) -> bool:
    taken = known(condition)
    if taken is UNKNOWN:
        return False
    if not can_replace(op.results, ir.terminators_of(op)[not taken].operands):
        return False
    r.inline_branch(op, taken)
    return True


@pattern("prim.If")
def use_what_both_branches_give(r: Rewriter, op: Operation, _condition: SSAValue) -> bool:
    first, second = (ir.operands_of(end) for end in ir.terminators_of(op))
    shared = [
        (result, a)
        for result, a, b in zip(op.results, first, second, strict=False)
        if is_used(result) and is_castable(a.type, result.type) and (a is b or _same_constant(a, b))
    ]
    for result, value in shared:
        if isinstance(source := value.owner, Operation) and is_constant(source):
            value = r.insert(source.clone(), op).results[0]  # It may be inside the branch.
        r.replace(result, value)
        r.released(result)
    return bool(shared)


def _same_constant(a: SSAValue, b: SSAValue) -> bool:
    ops = [op for op in (a.owner, b.owner) if isinstance(op, Operation) and is_constant(op)]
    return len(ops) == 2 and constant_key(ops[0]) == constant_key(ops[1])


@pattern("prim.If")
def drop_unused_results(r: Rewriter, op: Operation, condition: SSAValue) -> bool:
    used = [result for result in op.results if is_used(result)]
    if len(used) == len(op.results):
        return False
    for end in ir.terminators_of(op):
        values = [end.operands[result.index] for result in used]
        r.insert(ir.create("prim.If.yield", values, (), like=end), end)
        r.erase(end)
    regions = [op.detach_region(region) for region in op.regions]
    new = ir.create("prim.If", [condition], [each.type for each in used], None, regions, like=op)
    new.attributes.update(op.attributes)
    r.insert(new, op)
    for result, kept in zip(used, new.results, strict=True):
        r.replace(result, kept)
    r.erase(op)
    return True


@pattern("prim.If.yield")
def revisit_branch(r: Rewriter, op: Operation, *_values: SSAValue) -> bool:
    """The patterns above look at what a branch gives, which is final only now."""
    r.changed(op.parent_op() or op)
    return False


@pattern("prim.Loop")
def drop_loop_that_never_runs(
    r: Rewriter, op: Operation, trips: SSAValue, condition: SSAValue, *initial: SSAValue
) -> bool:
    most = known_int(trips)
    never = known(condition) is False or (most is not None and most <= 0)
    return never and r.forward(op, *initial)


@pattern("runtime.assert")
def drop_true_assertion(r: Rewriter, op: Operation, condition: SSAValue) -> bool:
    """A false one stays: it may never be reached."""
    return known(condition) is True and r.forward(op)
