"""Ops on lists, tuples and dicts. They run on Python's own, so each object keeps its identity."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from xdsl.ir import Operation

from torchdialect import ir
from torchdialect.ops.scalars.lists import Rearranging
from torchdialect.semantics.declared import fit
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import PythonCall
from torchdialect.semantics.record import Record, Rule
from torchdialect.semantics.values import Value
from torchpasses.interpreter.values import Mutable, RunValue

_Object = list | tuple | dict | Mutable


def is_involved(schema: ir.Schema, record: Record, operands: Sequence[RunValue]) -> bool:
    """Whether the op only counts, compares or moves the items of containers."""
    if any("Tensor" in argument.type for argument in schema.arguments):
        return False
    is_plain = schema.mutates or isinstance(record, Rearranging | PythonCall)
    return is_plain and any(isinstance(operand, _Object) for operand in operands)


def run(
    cx: Evaluator, op: Operation, record: Record, operands: Sequence[RunValue]
) -> list[RunValue]:
    """The evaluator would copy what the rule gives, so the rule is called directly."""
    if record.tests_identity is not None:
        return [(operands[0] is operands[1]) == record.tests_identity]
    value = cast(Rule, record.shape)(cx, *operands)
    return [
        value if isinstance(value, _Object) else fit(cx, cast(Value, value), result.type)
        for result in op.results
    ]
