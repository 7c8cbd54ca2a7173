"""Constants, containers and casts, and values that the analysis knows in full."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.ir.structure import STRUCTURE
from torchdialect.semantics import values
from torchdialect.semantics.values import leaves, map_leaves
from torchdialect.symbolic import Cond, Expr, Shape
from torchpasses.analysis import Step
from torchpasses.conversion.linalg.builder import Builder, LoweredTensor, Unsupported

if TYPE_CHECKING:
    from torchpasses.conversion.function import FunctionLowering

Handler: TypeAlias = Callable[["FunctionLowering", Operation, Step], Sequence[Any] | None]
"""Gives the lowered results of an op, or None if it has recorded them itself."""


def is_settled(b: Builder, results: Sequence[Any], has_rule: bool) -> bool:
    """Whether the analysis gives the results outright, as it does for all shape math.

    An op on integers from data is lowered if it can be: their normal form may overflow.
    """

    def is_given(leaf: Any) -> bool:
        if isinstance(leaf, Expr | Cond):
            is_safe = not has_rule or all(symbol.is_size for symbol in leaf.symbols)
            return is_safe and b.is_defined(leaf)
        if isinstance(leaf, Shape):
            return isinstance(leaf, values.Tensor) and all(map(is_given, leaf.scalars()))
        return not isinstance(leaf, values.Unknown) or leaf.kind == "device"

    return bool(results) and all(map(is_given, leaves(results)))


def materialize(b: Builder, known: Any) -> Any:
    def of_leaf(leaf: Any) -> Any:
        return b.from_elements(leaf, leaf.scalars()) if isinstance(leaf, values.Tensor) else leaf

    return map_leaves(of_leaf, known)


def _literal(f: FunctionLowering, op: Operation, step: Step) -> list[LoweredTensor]:
    """The bytes of a weight are never decoded."""
    literal = ir.literal_of(op)
    if literal is None:
        raise Unsupported("its elements have no builtin type")
    only = literal.scalars()[0] if literal.numel == 1 and literal.available else None
    shape = Shape(literal.dtype, literal.sizes)
    return [f.b.literal(shape, literal.attribute(signless=True), only)]


def _checked(handler: Handler) -> Handler:
    def checked(f: FunctionLowering, op: Operation, step: Step) -> Sequence[Any] | None:
        results = handler(f, op, step)
        if step.problem is not None:
            raise step.problem
        return results

    return checked


def _same(f: FunctionLowering, op: Operation, step: Step) -> list[Any]:
    return f.operands(op)


def _binding(f: FunctionLowering, op: Operation, step: Step) -> None:
    """One check for all that is declared of a tensor's sizes."""
    conditions = [each.condition for each in step.required if f.b.is_defined(each.condition)]
    if conditions:
        value = op.operands[0]
        is_input = value.owner is f.function.body.block
        name = f"argument {value.index}" if is_input else ir.source_name(value) or "a result"  # type: ignore[attr-defined]
        claims = " and ".join(
            str(each) if each.is_comparison else f"({each})" for each in conditions
        )
        f.b.insist_all(conditions, f"the sizes {step.operands[0]} of {name} must satisfy {claims}")


def _raise(f: FunctionLowering, op: Operation, step: Step) -> list[Any]:
    text = step.operands[0]
    f.b.insist(False, text if isinstance(text, str) else "the program raises an exception")
    return []


def placeholder(b: Builder, known: Any) -> Any:
    """Some value for a result that no run gets to use."""
    if isinstance(known, Shape):
        sizes = [size if isinstance(size, int) else 0 for size in known.sym_sizes]
        return b.bind(known, b.empty(known.with_sizes(*sizes)))
    return b.bind(known, b.scalar(0))


_CASTS = "derefine prim.unchecked_cast tensor_static_info_cast copy.to_tensor copy.to_vtensor"

HANDLERS: dict[str, Handler] = {
    **{
        kind: lambda f, op, step: step.results for kind in STRUCTURE if kind.startswith("constant.")
    },
    **dict.fromkeys(_CASTS.split(), _checked(_same)),
    "vtensor.literal": _literal,
    "tensor.literal": _literal,
    "prim.ListConstruct": lambda f, op, step: [f.operands(op)],
    "prim.TupleConstruct": lambda f, op, step: [tuple(f.operands(op))],
    "prim.ListUnpack": _checked(lambda f, op, step: f.operands(op)[0]),
    "prim.TupleUnpack": _checked(lambda f, op, step: f.operands(op)[0]),
    "prim.RaiseException": _raise,
    "prim.Uninitialized": lambda f, op, step: [placeholder(f.b, *step.results)],
    "runtime.assert": lambda f, op, step: None,  # Its step requires the condition.
    "bind_symbolic_shape": _checked(_binding),
    "symbolic_int": lambda f, op, step: None,
}
