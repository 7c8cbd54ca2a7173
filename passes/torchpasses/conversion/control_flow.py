"""`prim.If` as `scf.if`, `prim.Loop` as `scf.for` or `scf.while`, and calls and returns."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from xdsl.dialects.func import FuncOp
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.ops import record_of
from torchdialect.ops.creation.factories import Filled
from torchdialect.semantics.values import Value, leaves
from torchdialect.symbolic import Shape
from torchdialect.symbolic.dtypes import BOOL, S64
from torchdialect.targets.build import INDEX, scalar_type
from torchpasses.analysis import Step
from torchpasses.conversion import staying
from torchpasses.conversion.boundary import adopt_all, export, export_all, types_of
from torchpasses.conversion.linalg.builder import (
    Builder,
    Element,
    Lowered,
    LoweredTensor,
    Number,
    Unsupported,
    as_number,
)
from torchpasses.conversion.state import FunctionState, Handler

Firsts: TypeAlias = dict[int, LoweredTensor]
"""By position, the first values of a loop that do not enter it as carried ones."""


def _inline(f: FunctionState, block: Block, step: Step) -> list[Lowered]:
    return _bind_all(f.b, step.results, f.lower_body(block))


def _bind_all(b: Builder, models: Sequence[Value], values: Sequence[Lowered]) -> list[Lowered]:
    return [b.bind(model, value) for model, value in zip(models, values, strict=True)]


def _yielded(b: Builder, x: Lowered, model: Value) -> Lowered:
    """What a branch gives for a result, whose sizes may depend on which branch runs."""
    if isinstance(x, LoweredTensor) and isinstance(model, Shape) and not b.has_sizes(model):
        return _owned(b, x)
    return x


def _owned(b: Builder, x: LoweredTensor) -> LoweredTensor:
    """A value for a branch to yield, such that the branch does not fold to an `arith.select`.

    IREE gives a select between tensors of different sizes the length of the wrong one.
    """
    source = x.value.owner
    while isinstance(source, Operation) and source.name == "tensor.cast":
        source = source.operands[0].owner
    return x if source in b.scope.ops else b.whole_slice(x)


def _branch(f: FunctionState, op: Operation, step: Step) -> list[Lowered]:
    blocks = [region.block for region in op.regions]
    reachable = [block for block in blocks if block.last_op not in f.analysis.unreachable]
    if len(reachable) == 1:
        return _inline(f, reachable[0], step)
    b = f.b
    test = b.cast(as_number(step.operands[0]), BOOL)
    regions = []
    for block in blocks:
        with f.region():
            pairs = zip(f.lower_body(block), step.results, strict=True)
            yielded = [_yielded(b, x, model) for x, model in pairs]
            regions.append(b.close("scf.yield", export_all(b, yielded, step.results)))
    branch = b.keep(b.emit("scf.if", (test.value,), types_of(step.results), None, regions))
    return adopt_all(f.b, step.results, branch.results)


def _loop(f: FunctionState, op: Operation, step: Step) -> list[Lowered]:
    b, body = f.b, op.regions[0].block
    operands = f.operands(op)
    trips, starts, initial = as_number(operands[0]), as_number(operands[1]), list(operands[2:])
    if starts is False or body.last_op in f.analysis.unreachable:
        return _bind_all(b, step.results, initial)
    carried = [f.analysis.value(argument) for argument in body.args[1:]]
    # IREE may lose the offset of a dynamic tensor that enters a loop. So an empty one enters in
    # its place, and the first trip reads the tensor itself.
    firsts: Firsts = {}
    for at, (x, model) in enumerate(zip(initial, carried, strict=True)):
        if not isinstance(x, LoweredTensor) or x.is_static or not isinstance(model, Shape):
            continue
        if b.has_sizes(model):
            initial[at] = b.empty(model)
            if not _is_undefined(op.operands[2 + at]):
                firsts[at] = x
    values = export_all(b, initial, carried)
    assert body.last_op is not None
    if starts is True and f.analysis.step(body.last_op).operands[0] is True:
        done = b.size(trips)
        results = _counted_loop(f, body, done, values, firsts)
    else:
        counter, *results = _conditional_loop(f, body, b.cast(trips, S64), starts, values, firsts)
        done = Element(b, counter, S64)
    return _after(b, done, adopt_all(b, step.results, results), firsts)


def _is_undefined(value: SSAValue) -> bool:
    record = record_of(value.owner) if isinstance(value.owner, Operation) else None
    return isinstance(record, Filled) and record.is_undefined


def _after(b: Builder, trips: Element, carried: Sequence[Lowered], firsts: Firsts) -> list[Lowered]:
    """The carried values after so many trips."""
    return [
        b.map(x, partial(b.where, trips > 0), x, b.resized(firsts[at], x.sym_sizes))
        if at in firsts and isinstance(x, LoweredTensor)
        else x
        for at, x in enumerate(carried)
    ]


def _trip(
    f: FunctionState, body: Block, counter: Element, values: Sequence[SSAValue], firsts: Firsts
) -> tuple[Number, list[SSAValue]]:
    """The body of a loop. Gives whether to go on, and the next values."""
    position, *carried = (f.analysis.value(argument) for argument in body.args)
    f.b.bind(position, counter)
    given = adopt_all(f.b, carried, values)
    f.values.update(zip(body.args[1:], _after(f.b, counter, given, firsts), strict=True))
    goes_on, *following = f.lower_body(body)
    old, new = ([x for x in leaves(each) if x is not None] for each in (given, following))
    return as_number(goes_on), export(f.b, f.b.in_their_buffers(old, new), types_of(carried))


def _counted_loop(
    f: FunctionState, body: Block, trips: Element, initial: list[SSAValue], firsts: Firsts
) -> Sequence[SSAValue]:
    b, types = f.b, [value.type for value in initial]
    with f.region([scalar_type(INDEX), *types]) as (counter, *values):
        region = b.close("scf.yield", _trip(f, body, Element(b, counter, INDEX), values, firsts)[1])
    bounds = b.size(0).value, trips.value, b.size(1).value
    return b.keep(b.emit("scf.for", (*bounds, *initial), types, None, (region,))).results


def _conditional_loop(
    f: FunctionState,
    body: Block,
    trips: Element,
    starts: Number,
    initial: list[SSAValue],
    firsts: Firsts,
) -> Sequence[SSAValue]:
    """Gives the number of trips that it made, and then its results."""
    b = f.b
    # The flag goes last, since bufferization wants a tensor at one position in both regions.
    initial = [b.cast(0, S64).value, *initial, b.cast(starts, BOOL).value]
    types = [value.type for value in initial]
    *state, flag = b.open(types)
    test = Element(b, flag, BOOL) & (Element(b, state[0], S64) < trips)
    regions: list[Region] = [b.close("scf.condition", (test.value, *state))]
    with f.region(types[:-1]) as (position, *values):
        counter = Element(b, position, S64)
        goes_on, following = _trip(f, body, counter, values, firsts)
        following = [(counter + 1).value, *following, b.cast(goes_on, BOOL).value]
        regions.append(b.close("scf.yield", following))
    return b.keep(b.emit("scf.while", initial, types[:-1], None, regions)).results


def _pass(f: FunctionState, op: Operation, groups: list[list[Attribute]]) -> list[SSAValue]:
    """The operands of a call or a return, in the types of the signature."""
    values = []
    known = f.analysis.step(op).operands
    for operand, model, types in zip(ir.operands_of(op), known, groups, strict=True):
        if types == [operand.type]:
            values.append(staying.give_back(f, operand, model))
        else:
            values += export(f.b, f.realize(model, f.values.get(operand)), types)
    return values


def _call(f: FunctionState, op: Operation, step: Step) -> None:
    callee = f.job.callee(op)
    if not isinstance(callee, FuncOp) or callee not in f.job.signatures:
        raise Unsupported("the function that it calls cannot be lowered")
    signature = f.job.signatures[callee]
    operands = _pass(f, op, signature.arguments)
    call = f.b.keep(f.b.emit("func.call", operands, signature.outputs, op.properties))
    staying.take_all(f, op.results, signature.results, call.results)


def _return(f: FunctionState, op: Operation, step: Step) -> None:
    f.b.emit("func.return", _pass(f, op, f.signature.results))


HANDLERS: dict[str, Handler] = {
    "prim.If": _branch,
    "prim.Loop": _loop,
    "shape.calculate": lambda f, op, step: _inline(f, op.regions[0].block, step),
    "dtype.calculate": lambda f, op, step: _inline(f, op.regions[0].block, step),
    "func.call": _call,
    "func.return": _return,
}
