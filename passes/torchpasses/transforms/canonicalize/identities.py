"""Whether an op gives back its first operand."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect import ir
from torchdialect.semantics.declared import apply_op
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Expr, Shape, ShapeError, Symbol, Undecided
from torchpasses.support.casting import is_castable
from torchpasses.support.matching import known


def is_identity(
    cx: Evaluator, op: ir.TorchOp, record: Record, out: Shape, operands: Sequence[Value]
) -> bool:
    """Whether the op may be replaced by its first operand."""
    x = operands[0] if operands else None
    if not (record.noop or record.reshapes) or not isinstance(x, Shape):
        return False
    source, result = op.operands[0].type, op.results[0].type
    if not is_castable(source, result):
        return False
    if isinstance(source, ir.NonValueTensorType) and not returns_an_alias(op):
        return False
    if cx.is_noop(record, out, operands):
        return True
    cases = _cases(op, record, x, operands)
    verdicts = [_is_identity_for(op, record, case) for case in cases]
    return True in verdicts and False not in verdicts


def _cases(
    op: ir.TorchOp, record: Record, x: Shape, operands: Sequence[Value]
) -> list[list[Value]]:
    """Operands that the rules can work with, and that stand for all that the op may be given."""
    assert op.schema is not None
    if not x.is_ranked:
        is_alone = not any(isinstance(other, Shape) for other in operands[1:])
        stand_in = x.with_sizes(Symbol().expr)
        return [[stand_in, *operands[1:]]] if is_alone and isinstance(record, Pointwise) else []
    for index, argument in enumerate(op.schema.arguments):
        if argument.name == "dim" and isinstance(operands[index], Expr):
            dims = range(-x.rank - 1, x.rank + 1)
            return [[*operands[:index], dim, *operands[index + 1 :]] for dim in dims]
    return []


def _is_identity_for(op: ir.TorchOp, record: Record, operands: Sequence[Value]) -> bool | None:
    """None if the op fails on these operands."""
    cx = Evaluator(limit=0)
    try:
        return cx.is_noop(record, apply_op(cx, op, record, operands)[0], operands)
    except Undecided:
        return False
    except ShapeError:
        return None


def returns_an_alias(op: ir.TorchOp) -> bool:
    """Whether an op that changes nothing gives the very tensor, so a write to one reaches both."""
    assert op.schema is not None
    named = dict(zip((each.name for each in op.schema.arguments), op.operands, strict=False))
    copies = (known(named[name]) for name in ("copy", "memory_format") if name in named)
    return op.schema.returns[0].aliases and all(value is None or value is False for value in copies)
