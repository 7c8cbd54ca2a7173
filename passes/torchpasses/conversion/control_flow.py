"""`prim.If` as `scf.if`, `prim.Loop` as `scf.for` or `scf.while`, and calls and returns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from xdsl.dialects.func import FuncOp
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.symbolic import Shape, Truth
from torchdialect.symbolic.dtypes import BOOL, S64
from torchdialect.targets.build import INDEX, scalar_type
from torchpasses.analysis import Step
from torchpasses.conversion import staying
from torchpasses.conversion.boundary import adopt, export, export_all, types_of
from torchpasses.conversion.linalg.builder import Builder, Element, LoweredTensor, Unsupported
from torchpasses.conversion.structure import Handler

if TYPE_CHECKING:
    from torchpasses.conversion.function import FunctionLowering


def _adopt_all(f: FunctionLowering, models: Sequence[Any], values: Sequence[SSAValue]) -> Any:
    return adopt(f.b, list(models), iter(values))


def _inline(f: FunctionLowering, block: Block, step: Step) -> Any:
    return f.b.bind(list(step.results), f.lower_body(block))


def _has_sizes(b: Builder, model: Any) -> bool:
    """Whether the sizes of a result are the same whichever branch gives it."""
    sizes = model.sym_sizes if isinstance(model, Shape) else ()
    return all(isinstance(size, int) or b.is_defined(size) for size in sizes)


def _owned(b: Builder, x: LoweredTensor) -> LoweredTensor:
    """A value for a branch to yield, such that the branch does not fold to an `arith.select`.

    IREE gives a select between tensors of different sizes the length of the wrong one.
    """
    source = x.value.owner
    while isinstance(source, Operation) and source.name == "tensor.cast":
        source = source.operands[0].owner
    return x if source in b.scope.ops else b.whole_slice(x)


def _branch(f: FunctionLowering, op: Operation, step: Step) -> Any:
    blocks = [region.block for region in op.regions]
    reachable = [block for block in blocks if block.last_op not in f.analysis.unreachable]
    if len(reachable) == 1:
        return _inline(f, reachable[0], step)
    b = f.b
    test = b.cast(cast(Truth, step.operands[0]), BOOL)
    regions = []
    for block in blocks:
        with f.region():
            pairs = zip(f.lower_body(block), step.results, strict=True)
            yielded = [x if _has_sizes(b, model) else _owned(b, x) for x, model in pairs]
            regions.append(b.close("scf.yield", export_all(b, yielded, step.results)))
    branch = b.keep(b.emit("scf.if", (test.value,), types_of(step.results), None, regions))
    return _adopt_all(f, step.results, branch.results)


def _loop(f: FunctionLowering, op: Operation, step: Step) -> Any:
    b, body = f.b, op.regions[0].block
    trips, starts, *initial = f.operands(op)
    if starts is False or body.last_op in f.analysis.unreachable:
        return b.bind(list(step.results), initial)
    carried = [f.analysis.value(argument) for argument in body.args[1:]]
    values = export_all(b, initial, carried)
    assert body.last_op is not None
    if starts is True and f.analysis.step(body.last_op).operands[0] is True:
        results = _counted_loop(f, body, b.size(trips), values)
    else:
        results = _conditional_loop(f, body, b.cast(trips, S64), starts, values)
    return _adopt_all(f, step.results, results)


def _trip(
    f: FunctionLowering, body: Block, counter: Element, values: Sequence[SSAValue]
) -> tuple[Truth, list[SSAValue]]:
    """The body of a loop. Gives whether to go on, and the next values."""
    position, *carried = (f.analysis.value(argument) for argument in body.args)
    f.b.bind(position, counter)
    f.values.update(zip(body.args[1:], _adopt_all(f, carried, values), strict=True))
    goes_on, *following = f.lower_body(body)
    return goes_on, export_all(f.b, following, carried)


def _counted_loop(
    f: FunctionLowering, body: Block, trips: Element, initial: list[SSAValue]
) -> Sequence[SSAValue]:
    b, types = f.b, [value.type for value in initial]
    with f.region([scalar_type(INDEX), *types]) as (counter, *values):
        region = b.close("scf.yield", _trip(f, body, Element(b, counter, INDEX), values)[1])
    bounds = b.size(0).value, trips.value, b.size(1).value
    return b.keep(b.emit("scf.for", (*bounds, *initial), types, None, (region,))).results


def _conditional_loop(
    f: FunctionLowering, body: Block, trips: Element, starts: Truth, initial: list[SSAValue]
) -> Sequence[SSAValue]:
    b = f.b
    initial = [b.cast(starts, BOOL).value, b.cast(0, S64).value, *initial]
    types = [value.type for value in initial]
    flag, *state = b.open(types)
    test = Element(b, flag, BOOL) & (Element(b, state[0], S64) < trips)
    regions: list[Region] = [b.close("scf.condition", (test.value, *state))]
    with f.region(types[1:]) as (position, *values):
        counter = Element(b, position, S64)
        goes_on, following = _trip(f, body, counter, values)
        following[:0] = b.cast(goes_on, BOOL).value, (counter + 1).value
        regions.append(b.close("scf.yield", following))
    return b.keep(b.emit("scf.while", initial, types[1:], None, regions)).results[1:]


def _pass(f: FunctionLowering, op: Operation, groups: list[list[Attribute]]) -> list[SSAValue]:
    """The operands of a call or a return, in the types of the signature."""
    values = []
    known = f.analysis.step(op).operands
    for operand, model, types in zip(ir.operands_of(op), known, groups, strict=True):
        if types == [operand.type]:
            values.append(staying.give_back(f, operand, model))
        else:
            values += export(f.b, f.realize(model, f.values.get(operand)), types)
    return values


def _call(f: FunctionLowering, op: Operation, step: Step) -> None:
    callee = f.job.callee(op)
    if not isinstance(callee, FuncOp) or callee not in f.job.signatures:
        raise Unsupported("the function that it calls cannot be lowered")
    signature = f.job.signatures[callee]
    operands = _pass(f, op, signature.arguments)
    call = f.b.keep(f.b.emit("func.call", operands, signature.outputs, op.properties))
    f.take(op.results, signature.results, call.results)


def _return(f: FunctionLowering, op: Operation, step: Step) -> None:
    f.b.emit("func.return", _pass(f, op, f.signature.results))


HANDLERS: dict[str, Handler] = {
    "prim.If": _branch,
    "prim.Loop": _loop,
    "shape.calculate": lambda f, op, step: _inline(f, op.regions[0].block, step),
    "dtype.calculate": lambda f, op, step: _inline(f, op.regions[0].block, step),
    "func.call": _call,
    "func.return": _return,
}
