"""Constants, containers and casts, and values that the analysis knows in full."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import BlockArgument, Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.structure import kinds_with
from torchdialect.semantics import values
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.values import Value, leaves, map_leaves
from torchdialect.symbolic import Cond, Expr, Shape
from torchpasses.analysis import Step
from torchpasses.conversion.linalg.builder import Builder, Lowered, LoweredTensor, Unsupported
from torchpasses.conversion.linalg.rules.iree import with_assumptions
from torchpasses.conversion.state import FunctionState, Handler


def is_settled(b: Builder, results: Sequence[Value], has_rule: bool) -> bool:
    """Whether the analysis gives the results outright, as it does for all shape math.

    An op on integers from data is lowered if it can be: their normal form may overflow.
    """

    def is_given(leaf: Value) -> bool:
        if isinstance(leaf, Expr | Cond):
            is_safe = not has_rule or all(symbol.is_size for symbol in leaf.symbols)
            return is_safe and b.is_defined(leaf)
        if isinstance(leaf, Shape):
            return isinstance(leaf, values.Tensor) and all(map(is_given, leaf.scalars()))
        return not isinstance(leaf, values.Unknown) or leaf.kind == "device"

    return bool(results) and all(map(is_given, leaves(results)))


def materialize(b: Builder, known: Value) -> Lowered:
    def of_leaf(leaf: Value) -> Lowered:
        return b.from_elements(leaf, leaf.scalars()) if isinstance(leaf, values.Tensor) else leaf

    return map_leaves(of_leaf, known)


def _literal(f: FunctionState, op: Operation, step: Step) -> list[LoweredTensor]:
    """The bytes of a weight are never decoded."""
    literal = ir.literal_of(op)
    if literal is None:
        raise Unsupported("its elements are sparse, or have no builtin type")
    only = literal.scalars()[0] if literal.numel == 1 and literal.available else None
    shape = Shape(literal.dtype, literal.sizes)
    return [f.b.literal(shape, literal.attribute(signless=True), only)]


def _checked(handler: Handler) -> Handler:
    def checked(f: FunctionState, op: Operation, step: Step) -> Sequence[Lowered] | None:
        results = handler(f, op, step)
        if step.problem is not None:
            raise step.problem
        return results

    return checked


def _same(f: FunctionState, op: Operation, step: Step) -> list[Lowered]:
    return f.operands(op)


def _items(f: FunctionState, op: Operation, step: Step) -> Sequence[Lowered] | None:
    (container,) = f.operands(op)
    if isinstance(container, Pieces):
        return [f.b.call("aten.__getitem__.t", container, at) for at in range(len(op.results))]
    return container if isinstance(container, list | tuple) else None


def _binding(f: FunctionState, op: Operation, step: Step) -> None:
    """One check for all that is declared of a tensor's sizes."""
    conditions = [each.condition for each in step.required if f.b.is_defined(each.condition)]
    value = op.operands[0]
    if conditions:
        name = _name_of(f, value)
        claims = " and ".join(
            str(each) if each.is_comparison else f"({each})" for each in conditions
        )
        f.b.insist_all(conditions, f"the sizes {step.operands[0]} of {name} must satisfy {claims}")
    is_input = value.owner is op.parent is f.function.body.block
    if f.b.for_iree and is_input and isinstance(held := f.values[value], LoweredTensor):
        f.values[value] = with_assumptions(f.b, held)


def _name_of(f: FunctionState, value: SSAValue) -> str:
    if isinstance(value, BlockArgument) and value.owner is f.function.body.block:
        return f"argument {value.index}"
    return ir.source_name(value) or "a result"


def _raise(f: FunctionState, op: Operation, step: Step) -> list[Lowered]:
    text = step.operands[0]
    f.b.insist(False, text if isinstance(text, str) else "the program raises an exception")
    return []


def placeholder(b: Builder, known: Value) -> Lowered:
    """Some value for a result that no run gets to use."""
    if isinstance(known, Shape):
        sizes = [size if isinstance(size, int) else 0 for size in known.sym_sizes]
        return b.bind(known, b.empty(known.with_sizes(*sizes)))
    return b.bind(known, b.scalar(0))


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(kinds_with("constant"), lambda f, op, step: step.results),
    **dict.fromkeys(kinds_with("identity"), _checked(_same)),
    "prim.unchecked_cast": _checked(_same),
    "vtensor.literal": _literal,
    "tensor.literal": _literal,
    "prim.ListConstruct": lambda f, op, step: [f.operands(op)],
    "prim.TupleConstruct": lambda f, op, step: [tuple(f.operands(op))],
    "prim.ListUnpack": _checked(_items),
    "prim.TupleUnpack": _checked(_items),
    "prim.RaiseException": _raise,
    "prim.Uninitialized": lambda f, op, step: [placeholder(f.b, *step.results)],
    "runtime.assert": lambda f, op, step: None,  # Its step requires the condition.
    "bind_symbolic_shape": _checked(_binding),
    "symbolic_int": lambda f, op, step: None,
}
