"""What an emitter knows of SSA values: what it was told, and what their ops and types say."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.semantics.declared import apply_op, apply_rules, value_of_constant, value_of_type
from torchdialect.semantics.evaluator import SMALL, Evaluator
from torchdialect.semantics.record import Record
from torchdialect.semantics.size_plans import SizePlanner
from torchdialect.semantics.values import Tensor, Value, without_elements
from torchdialect.symbolic import Cond, Expr, ShapeError, Undecided

_MAX_DEPTH = 24
"""How far the scalar ops behind a value are followed."""


class Knowledge:
    def __init__(
        self, rules: Evaluator, planner: SizePlanner, find: Callable[[str], Record | None]
    ) -> None:
        self._rules, self._planner, self._find = rules, planner, find
        self._values: dict[SSAValue, Value] = {}

    def learn(self, value: SSAValue, known: Value) -> None:
        """Note what a value is, which makes it a source of sizes from here on."""
        if isinstance(value.type, ir.NonValueTensorType):
            known = without_elements(known)
        self._values[value] = known
        self._planner.offer(value, known)

    def of(self, value: SSAValue, depth: int = 0) -> Value:
        if value not in self._values:
            self.learn(value, self._read(value, depth))
        else:  # It may have been met first in a region that has been left.
            self._planner.offer(value, self._values[value])
        return self._values[value]

    def _read(self, value: SSAValue, depth: int) -> Value:
        op = value.owner
        if isinstance(op, ir.TorchOp) and len(op.results) == 1 and depth < _MAX_DEPTH:
            if "constant" in op.structure.traits:
                known = value_of_constant(op)
                is_large = isinstance(known, Tensor) and prod(known.extents) > SMALL
                return without_elements(known) if is_large else known
            if op.kind == "derefine":
                return self.of(op.operands[0], depth + 1)
            if op.kind == "prim.ListConstruct" and _is_only_read(value):
                return [self.of(item, depth + 1) for item in op.operands]
            if value.type in (ir.INT, ir.BOOL) and (known := self._scalar(op, depth)) is not None:
                return known
        return value_of_type(self._rules, value.type)

    def _scalar(self, op: ir.TorchOp, depth: int) -> int | Expr | Cond | None:
        record = self._find(op.kind)
        if record is None or ir.has_effects(op):
            return None
        operands = [self.of(operand, depth + 1) for operand in op.operands]
        required = self._rules.facts.required
        count = len(required)
        try:
            return apply_op(self._rules, op, record, operands)[0]
        except (ShapeError, Undecided):
            return None
        finally:
            del required[count:]  # The op is there to check them.

    def replay(self, ops: Sequence[Operation]) -> None:
        """Add to the facts what these ops check when they run, whatever was assumed of them."""
        fresh: dict[SSAValue, Value] = {}
        for op in ops:
            operands = [fresh[x] if x in fresh else self.of(x) for x in op.operands]
            results = self._replayed(op, operands)
            if results is None or len(results) != len(op.results):
                results = [self._read(result, 0) for result in op.results]
            fresh.update(zip(op.results, results, strict=True))
        self._rules.facts.required.clear()

    def _replayed(self, op: Operation, operands: list[Value]) -> Sequence[Value] | None:
        kind = ir.kind_of(op)
        if kind == "prim.ListConstruct":
            return [operands]
        if kind == "prim.ListUnpack" and isinstance(operands[0], list):
            return operands[0]
        if (record := self._find(kind)) is None:
            return None
        try:
            out = apply_rules(self._rules, op, record, operands)
        except (ShapeError, Undecided):
            return None
        return [out] if len(op.results) == 1 else out


def _is_only_read(items: SSAValue) -> bool:
    """Whether no user of a list changes it, or hands it on to an op that might."""
    for user in ir.users_of(items):
        schema = ir.schema_of(user)
        if schema is None:
            if user.name != "torch.prim.ListUnpack":
                return False
        elif schema.mutates:
            return False
    return True
