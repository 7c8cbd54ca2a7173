"""Having IREE update a written argument in the caller's buffer."""

from __future__ import annotations

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, IndexType, IntegerAttr
from xdsl.dialects.func import FuncOp
from xdsl.ir import OpResult, SSAValue

from torchdialect import ir

WRITTEN = "torchdialect.written"
"""Marks an argument whose final value is among the last results, until the function is lowered."""

_UPDATED_OPERAND = {
    "iree_linalg_ext.scatter": 2,
    "tensor.insert_slice": 1,
    "tensor.collapse_shape": 0,
    "tensor.expand_shape": 0,
    "tensor.cast": 0,
    "flow.tensor.tie_shape": 0,
}
"""The operand in whose buffer IREE leaves an op's result."""


def tie_written_arguments(function: FuncOp) -> None:
    """Turn each mark into `iree.abi.output`, where that is safe."""
    attributes = [dict(each.data) for each in function.arg_attrs or ()]
    written = [index for index, each in enumerate(attributes) if each.pop(WRITTEN, None)]
    if not written:
        return
    block = function.body.block
    results = ir.ops_in(block)[-1].operands
    for result, index in enumerate(written, len(results) - len(written)):
        if _is_update_of(results[result], block.args[index]):
            attributes[index]["iree.abi.output"] = IntegerAttr(result, IndexType())
    function.arg_attrs = ArrayAttr(map(DictionaryAttr, attributes)) if any(attributes) else None


def _is_update_of(value: SSAValue, argument: SSAValue) -> bool:
    """Whether only writes lead from one to the other, and nothing reads what they replace.

    IREE does not make such a read wait for the write to the caller's buffer, or the reverse.
    """
    while value is not argument:
        if not isinstance(value, OpResult) or value.op.name not in _UPDATED_OPERAND:
            return False
        value = value.op.operands[_UPDATED_OPERAND[value.op.name]]
        if sum(use.operation.name != "tensor.dim" for use in value.uses) > 1:
            return False
    return True
