"""A fold as MLIR defines it: by the op's record, with no op made and no type changed."""

from __future__ import annotations

from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from torchdialect import ir
from torchdialect.ir.build import to_attribute
from torchdialect.ops.constants import (
    MAX_ELEMENTS,
    can_compute_with,
    defining_record,
    folded_scalar,
    folded_tensor,
)
from torchdialect.semantics.declared import apply_op, value_of_constant, value_of_type
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Expr, Shape, ShapeError, Undecided, same

# Whether a list is only read is asked again for each of its users.
_MAX_LIST_USERS = 256


def fold(op: Operation) -> list[SSAValue | Attribute] | None:
    """For each result, the attribute of a constant or a value that exists."""
    if not op.results or any(ir.is_mutable(type) for type in op.result_types):
        return None
    situation = _Situation()
    try:
        values = situation.results_of(op, follow_lists=True)
        return list(map(situation.replacement, values, op.result_types))
    except (ShapeError, Undecided):
        return None


class _Situation:
    """What constants, types and lists that never change say about the operands of one op."""

    def __init__(self) -> None:
        self.cx = Evaluator(limit=MAX_ELEMENTS)
        self.unknowns: dict[SSAValue, Value] = {}

    def results_of(self, op: Operation, follow_lists: bool) -> list[Value]:
        record = defining_record(op)
        if record is None or ir.has_effects(op):
            raise Undecided("the op must run")
        operands = [self._value(operand, follow_lists) for operand in op.operands]
        return apply_op(self.cx, op, record, operands)

    def replacement(self, value: Value, type: Attribute) -> SSAValue | Attribute:
        if isinstance(value, Shape):
            literal = folded_tensor(value)
            if literal.type == type:
                return literal.elements
        elif isinstance(value, bool | int | float | str):
            return to_attribute(folded_scalar(value, type))
        elif isinstance(value, Expr):
            for operand, given in self.unknowns.items():
                if same(value, given) and operand.type == type:
                    return operand
        raise Undecided("the result is not known")

    def _value(self, operand: SSAValue, follow_lists: bool) -> Value:
        if isinstance(operand, OpResult):
            if _is_known_constant(operand.op):
                return value_of_constant(operand.op)
            if follow_lists and isinstance(operand.type, ir.ListType) and _is_only_read(operand):
                return self._items(operand)
        if ir.is_mutable(operand.type):  # Its sizes may differ between two looks at it.
            return value_of_type(self.cx, operand.type)
        if operand not in self.unknowns:
            self.unknowns[operand] = value_of_type(self.cx, operand.type)
        return self.unknowns[operand]

    def _items(self, made: OpResult) -> Value:
        if ir.kind_of(made.op) == "prim.ListConstruct":
            items = [self._value(item, follow_lists=False) for item in made.op.operands]
            has_gaps = any(isinstance(item, Unknown) for item in items)
            return Unknown("value") if has_gaps else items
        # With no list followed, the op cannot hand on one that has other users.
        return self.results_of(made.op, follow_lists=False)[made.index]


def _is_known_constant(op: Operation) -> bool:
    if op.name == "torch.vtensor.literal":
        return can_compute_with(ir.literal_of(op))
    return op.name.startswith("torch.constant.")


def _is_only_read(items: SSAValue) -> bool:
    """Whether each user has a schema, and neither changes the list nor hands it on."""
    for count, use in enumerate(items.uses):
        schema = ir.schema_of(use.operation)
        if count == _MAX_LIST_USERS or schema is None or schema.mutates:
            return False
        if any(map(ir.is_mutable, use.operation.result_types)):
            return False
    return True
