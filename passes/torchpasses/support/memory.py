"""Which ops write to tensors, or depend on how tensors lie in memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import cast

from xdsl.dialects.builtin import FunctionType
from xdsl.ir import Operation, SSAValue
from xdsl.traits import SymbolTable

from torchdialect import ir
from torchdialect.ir.raw import ops_of_classes
from torchdialect.ir.sharing import Sharing, sharing_of
from torchdialect.ir.twins import changes_metadata
from torchdialect.ops import built_in_records, record_of
from torchpasses.support.matching import dtype_of, is_value_tensor, known

UNKNOWN_LAYOUT = "torch.unknown_layout"
"""Marks an op that depends on strides which were not known, whatever passes do to its operand."""
_MEASURES = 5
"""The operand that tells a norm to measure its statistics."""


def written_operands(op: Operation) -> list[SSAValue]:
    """The tensors, and lists of them, to whose elements or sizes the op writes."""
    if op.name == "torch.overwrite.tensor.contents":
        return [op.operands[1]]
    schema = ir.schema_of(op)
    if schema is None or not schema.has_effects:
        return []
    if updates_statistics(op):
        return [x for at, x in enumerate(op.operands) if _is_statistic(schema, at, x)]
    return [op.operands[at] for at in _written(schema)]


@cache
def _written(schema: ir.Schema) -> list[int]:
    """The only in-place ops on lists of tensors that write to the items are `_foreach` ones."""
    types = ("Tensor", "Tensor?", *["Tensor[]"] * schema.kind.startswith("aten._"))
    return [at for at, each in enumerate(schema.arguments) if each.writes and each.type in types]


def updates_statistics(op: Operation) -> bool:
    """Whether it is a norm in training whose schema does not say what it writes."""
    record, schema = record_of(op), ir.schema_of(op)
    if record is None or record.updates is None or schema is None or schema.mutates:
        return False
    return known(op.operands[_MEASURES]) is True and any(
        _is_statistic(schema, at, x) for at, x in enumerate(op.operands)
    )


def _is_statistic(schema: ir.Schema, at: int, operand: SSAValue) -> bool:
    is_running = schema.arguments[at].name.startswith("running_")
    return is_running and isinstance(operand.type, ir.TensorType)


def has_values_share_memory(op: Operation) -> bool:
    """Whether the op makes it matter which value tensors are views, or copies, of which."""
    schema = ir.schema_of(op)
    if schema is None:
        return False
    if schema.has_effects:
        return any(not ir.holds_mutable_tensor(x.type) for x in written_operands(op))
    return (
        _sees_memory(schema)
        and is_value_tensor(op.operands[0])
        and UNKNOWN_LAYOUT not in op.attributes
    )


def ops_on_memory(module: Operation) -> list[Operation]:
    """All that may write to a tensor, see its strides or hold it as state, among a few more."""
    return ops_of_classes(module, _may_touch_memory)


def _may_touch_memory(cls: type[Operation]) -> bool:
    if isinstance(schema := getattr(cls, "schema", None), ir.Schema):
        return schema.has_effects or _sees_memory(schema)
    return cls.name in ("torch.operator", "torch.overwrite.tensor.contents", "torch.global_slot")


@cache
def _sees_memory(schema: ir.Schema) -> bool:
    record = built_in_records().get(schema.kind)
    return record is not None and record.in_memory is not None


def gives_mutable_tensors(op: Operation) -> bool:
    """As a result, or to its regions."""
    for result in op.results:
        if ir.holds_mutable_tensor(result.type):
            return True
    return bool(op.regions) and any(
        ir.holds_mutable_tensor(each.type) for block in ir.blocks_of(op) for each in block.args
    )


def written_arguments(function: Operation, callers: Sequence[Operation] = ()) -> list[int]:
    """The `!torch.tensor` arguments that the function may write to, by any alias.

    This goes by the ops and their types alone, so that running and lowering agree on it.
    """
    types = cast(FunctionType, function.properties["function_type"]).inputs
    mutable = [at for at, type in enumerate(types) if isinstance(type, ir.NonValueTensorType)]
    if function in callers or not (blocks := ir.blocks_of(function)):
        return mutable
    return [at for at in mutable if _may_be_written(blocks[0].args[at], (*callers, function))]


def _may_be_written(argument: SSAValue, callers: Sequence[Operation]) -> bool:
    aliases, seen = [argument], {argument}
    for value in aliases:
        for use in value.uses:
            user = use.operation
            if user.name == "func.call":
                callee = SymbolTable.lookup_symbol(user, ir.attribute(user, "callee"))
                if callee is None or use.index in written_arguments(callee, callers):
                    return True
            elif value in written_operands(user) and _changes_elements(user):
                return True
            found = [x for x in _may_alias(user, use.index) if ir.holds_mutable_tensor(x.type)]
            aliases += [x for x in found if x not in seen]
            seen.update(found)
    return False


def _changes_elements(op: Operation) -> bool:
    schema = ir.schema_of(op)
    return schema is None or not changes_metadata(schema)


def _may_alias(op: Operation, index: int) -> Sequence[SSAValue]:
    """The values that may come to share memory with an operand."""
    schema, holder = ir.schema_of(op), op.parent_op()
    if op.name in ("torch.prim.If.yield", "torch.shape.calculate.yield") and holder:
        return [holder.results[index]]
    if op.name in ("torch.prim.Loop", "torch.prim.Loop.condition"):
        loop, at = (op, index - 2) if op.regions else (cast(Operation, holder), index - 1)
        return [loop.results[at], loop.regions[0].block.args[at + 1]]
    if schema is None:
        return op.results
    if schema.mutates:
        is_container = not written_operands(op)
        is_given_back = is_container or schema.arguments[index].writes
        return [*op.results, *op.operands[:is_container]] if is_given_back else ()
    sharing = sharing_of(schema)
    if sharing is Sharing.IF_IT_CAN:
        dtypes = {dtype_of(op.operands[0]), dtype_of(op.results[0])}
        return op.results if index == 0 and len(dtypes - {None}) < 2 else ()
    return (
        op.results
        if sharing is Sharing.PERHAPS or (sharing is Sharing.ALWAYS and not index)
        else ()
    )


def bodies_in(module: Operation) -> Iterator[Operation]:
    """The functions with a body, and the initializers of global slots."""
    for op in ir.ops_in(module.regions[0].block):
        if op.name == "builtin.module":
            yield from bodies_in(op)
        elif op.name in ("func.func", "torch.global_slot.module_initializer") and ir.blocks_of(op):
            yield op
