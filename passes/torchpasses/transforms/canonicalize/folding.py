"""Replacing an op by constants, or by values that exist, where its record proves them equal."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import repeat
from typing import NamedTuple, TypeAlias

from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.raw import type_of
from torchdialect.ops import record_of
from torchdialect.ops.constants import (
    MAX_ELEMENTS,
    FoldedTensor,
    defining_record,
    folded_scalar,
    folded_tensor,
)
from torchdialect.semantics.declared import apply_op, value_of_type
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Cond, Expr, Shape, ShapeError, Undecided, range_of, same
from torchpasses.support.aliasing import Memo
from torchpasses.support.casting import is_castable
from torchpasses.support.matching import is_check
from torchpasses.support.rewriting import Constant
from torchpasses.transforms.canonicalize.identities import is_identity
from torchpasses.transforms.canonicalize.knowledge import (
    Describer,
    DescriptionReader,
)
from torchpasses.transforms.canonicalize.rewriter import Rewriter
from torchpasses.transforms.canonicalize.splats import fold_splat

# Patterns see to these: the items keep their identity, and need no description.
_GENERIC_TYPES = ("t", "Any", "Dict")


class _FirstOperand:
    """The op changes nothing."""


class _Existing(NamedTuple):
    place: int
    """In the values that the description mentions."""


_Outcome: TypeAlias = "_FirstOperand | _Existing | FoldedTensor | Constant | list[_Outcome]"


class Folder:
    """Remembers what became of each situation, for the length of one pass."""

    def __init__(self) -> None:
        self.resizing: Memo = {}
        self.hopeless: set[Operation] = set()
        """The ops that cannot fold until they get other operands."""
        self._describer = Describer()
        self._outcomes: dict[Hashable, list[_Outcome] | None] = {}
        self._records: dict[ir.Schema | None, Record | None] = {}

    def fold(self, r: Rewriter, op: ir.TorchOp) -> bool:
        schema = op.schema
        try:
            record = self._records[schema]
        except KeyError:
            record = self._records[schema] = _record_to_fold_with(op)
        if record is None or not _may_fold(op, record):
            self.hopeless.add(op)
            return False
        self.hopeless.discard(op)
        descriptions = self._describer.describe_operands(r, op)
        key = (schema, *descriptions, *map(type_of, op.results))
        try:
            outcomes = self._outcomes[key]
        except KeyError:
            reader = DescriptionReader(self._describer.values)
            operands = [reader.read(each) for each in descriptions]
            outcomes = self._outcomes[key] = _outcomes(reader, op, record, operands)
        if outcomes is None:
            return False
        first = outcomes[0] if outcomes else None
        if isinstance(first, _FirstOperand) and r.may_resize_apart(op):
            return False
        if isinstance(first, list):
            return r.make_list(op, [self._make(r, op, item) for item in first])
        r.replace_op(op, [*map(self._make, repeat(r), repeat(op), outcomes)])
        return True

    def _make(self, r: Rewriter, op: ir.TorchOp, outcome: _Outcome) -> SSAValue:
        if type(outcome) is int:
            return r.constant(outcome, op)
        assert not isinstance(outcome, list)
        if isinstance(outcome, _FirstOperand):
            return ir.operands_of(op)[0]
        if isinstance(outcome, _Existing):
            return self._describer.values[outcome.place]
        if isinstance(outcome, FoldedTensor):
            return r.literal(*outcome, op)
        if isinstance(outcome, str) and op.results[0].type is ir.DEVICE:
            return r.device(outcome, op)
        return r.constant(outcome, op)


def _record_to_fold_with(op: ir.TorchOp) -> Record | None:
    schema = op.schema
    if is_check(op):
        return record_of(op)
    if schema is None or schema.mutates or not schema.returns:
        return None
    is_generic = any(argument.type.startswith(_GENERIC_TYPES) for argument in schema.arguments)
    if is_generic and schema.returns[0].type != "Tensor":
        return None
    return defining_record(op)


def _may_fold(op: ir.TorchOp, record: Record) -> bool:
    """A quick no for most of a model: a tensor made from a variable one is at best that tensor."""
    if not op.results:
        return True
    result, operands = op.results[0].type, ir.operands_of(op)
    if isinstance(result, ir.TensorType):
        for index, operand in enumerate(operands):
            is_read = isinstance(operand.type, ir.TensorType) and index not in record.shape_only
            if is_read and getattr(operand.owner, "name", "") != "torch.vtensor.literal":
                if not (record.noop or record.reshapes):
                    return False
                if not is_castable(operands[0].type, result):
                    return False
                if index and isinstance(record, Pointwise):
                    return False
    return not ir.has_effects(op)


def _without_open_sizes(operand: Value) -> Value:
    """Sizes that may each be -1 are slow to resolve, and prove nothing about a reshape."""
    is_open = isinstance(operand, list) and any(
        isinstance(size, Expr) and range_of(size)[0] < 0 for size in operand
    )
    return Unknown("value") if is_open else operand


def _outcomes(
    reader: DescriptionReader, op: ir.TorchOp, record: Record, operands: list[Value]
) -> list[_Outcome] | None:
    """What replaces each result, or None if the op stays."""
    cx, version = reader.cx, reader.cx.facts.version
    if record.reshapes:
        operands = [_without_open_sizes(operand) for operand in operands]
    try:
        values = apply_op(cx, op, record, operands)
    except Undecided:
        if not op.results:
            return None
        cx.facts.restore(version)
        values = [value_of_type(cx, result.type) for result in op.results]
    except ShapeError:
        return None
    if not op.results:  # A check goes if it is met.
        return None if cx.facts.required else []
    if len(values) == 1 and isinstance(values[0], Shape):
        if is_identity(cx, op, record, values[0], operands):
            return [_FirstOperand()]
        values = [fold_splat(cx, op, record, values[0], operands) or values[0]]
    try:
        return [
            _outcome(reader, value, result.type, may_be_list=len(values) == 1)
            for value, result in zip(values, op.results, strict=True)
        ]
    except Undecided:
        return None


def _outcome(
    reader: DescriptionReader, value: Value, type: Attribute, may_be_list: bool = False
) -> _Outcome:
    if isinstance(value, list) and isinstance(type, ir.ListType) and may_be_list:
        if len(value) <= MAX_ELEMENTS:
            return [_outcome(reader, item, type.element) for item in value]
    elif isinstance(value, Shape):
        return _literal(value, type)
    elif isinstance(value, bool | int | float | str):
        return folded_scalar(value, type)
    else:
        for place, given in reader.given.items():
            is_equal = given is value or same(given, value) or _is_same_truth(given, value)
            if is_equal and ir.is_subtype(reader.values[place].type, type):
                return _Existing(place)
    raise Undecided("the result is not known")


def _is_same_truth(a: object, b: object) -> bool:
    return isinstance(a, Cond) and isinstance(b, Cond) and a == b


def _literal(value: Shape, declared: Attribute) -> FoldedTensor:
    literal = folded_tensor(value)
    if not is_castable(literal.type, declared):
        raise Undecided("the result is mutable")
    return literal
