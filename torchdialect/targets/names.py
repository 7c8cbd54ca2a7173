"""What MLIR calls the values of the lowered ops."""

from __future__ import annotations

from xdsl.dialects.builtin import IndexType, IntegerAttr
from xdsl.ir import Operation

from torchdialect.ir import operands_of
from torchdialect.targets.structured import input_count

_HINTS = {
    "linalg.broadcast": "broadcasted",
    "linalg.reduce": "reduced",
    "linalg.transpose": "transposed",
    "tensor.cast": "cast",
    "tensor.collapse_shape": "collapsed",
    "tensor.concat": "concat",
    "tensor.dim": "dim",
    "tensor.expand_shape": "expanded",
    "tensor.extract": "extracted",
    "tensor.extract_slice": "extracted_slice",
    "tensor.from_elements": "from_elements",
    "tensor.generate": "generated",
    "tensor.insert": "inserted",
    "tensor.insert_slice": "inserted_slice",
    "tensor.pad": "padded",
    "tensor.rank": "rank",
    "tensor.reshape": "reshape",
    "tensor.splat": "splat",
}


def result_name(op: Operation) -> str | None:
    """What MLIR calls the result of this op, if not a number."""
    if op.name != "arith.constant":
        return _HINTS.get(op.name)
    value = op.properties["value"]
    if not isinstance(value, IntegerAttr):
        return "cst"
    if isinstance(value.type, IndexType):
        return f"c{value.value.data}"
    if value.type.width.data == 1:
        return "true" if value.value.data else "false"
    return f"c{value.value.data}_i{value.type.width.data}"


def argument_names(op: Operation) -> list[str] | None:
    """What MLIR calls the arguments of this op's body, if not `arg`."""
    if op.name == "linalg.reduce":
        return ["in", "init"]
    if op.name != "linalg.generic":
        return None
    inputs = input_count(op)
    return ["in"] * inputs + ["out"] * (len(operands_of(op)) - inputs)
