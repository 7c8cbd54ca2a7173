"""What a pass may ask of one op or value, without an analysis."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any

from xdsl.dialects.builtin import DenseIntOrFPElementsAttr
from xdsl.ir import Operation, OpResult, SSAValue

from torchdialect import ir
from torchdialect.ir.raw import user_of
from torchdialect.ir.structure import STRUCTURE
from torchdialect.ops import record_of
from torchdialect.semantics.custom import CustomOp
from torchdialect.symbolic import DType, same

BINDING = "torch.bind_symbolic_shape"
_SCALAR_CONSTANTS = {f"torch.{kind}" for kind in STRUCTURE if kind.startswith("constant.")}
CONSTANTS = _SCALAR_CONSTANTS | {"torch.vtensor.literal"}
UNKNOWN: Any = object()


def is_constant(op: Operation) -> bool:
    """Whether the op is a `torch.constant.*` or a `torch.vtensor.literal`."""
    return op.name in CONSTANTS


def constant_key(op: Operation) -> Hashable:
    """Equal for constants that are the same bit for bit. No weights are decoded."""
    value: Any = op.properties.get("value")
    if op.name == "torch.vtensor.literal":
        content = value.data if isinstance(value, DenseIntOrFPElementsAttr) else value
    else:
        content = _scalar_key(ir.constant_value(op))
    return op.results[0].type, content


def _scalar_key(value: Any) -> Hashable:
    """0.0 and -0.0 differ, a NaN equals itself, and 1 is not 1.0."""
    return (repr(value),) if isinstance(value, float) else value


def is_used(value: SSAValue) -> bool:
    """Whether the value has a user. The binding of its shape is none."""
    use = value.first_use
    if use is None or user_of(use).name != BINDING:
        return use is not None
    return any(use.operation.name != BINDING or use.index for use in value.uses)


def is_left_out(x: SSAValue, sizes: Sequence[object]) -> bool:
    """Whether it is a result that the op was not asked for, which PyTorch gives as `[0]`.

    Its export may still bind the sizes that the result would have had.
    """
    is_empty = len(sizes) == 1 and same(sizes[0], 0)
    return is_empty and isinstance(x, OpResult) and x.index > 0 and not is_used(x)


def producer(value: SSAValue, *kinds: str) -> ir.TorchOp | None:
    """The op that defines the value, if it is of one of these kinds."""
    op = value.owner
    return op if isinstance(op, ir.TorchOp) and op.kind in kinds else None


def known(value: SSAValue) -> Any:
    """The Python value of a scalar constant, or else `UNKNOWN`."""
    if value.type is ir.NONE:
        return None
    source = value.owner
    if isinstance(source, ir.TorchOp) and source.name in _SCALAR_CONSTANTS:
        return ir.constant_value(source)
    return UNKNOWN


def known_int(value: SSAValue) -> int | None:
    found = known(value)
    return found if type(found) is int else None


def known_tensor(value: SSAValue) -> ir.Literal | None:
    """The value of a `torch.vtensor.literal` whose data is in the file."""
    source = producer(value, "vtensor.literal")
    literal = source and ir.literal_of(source)
    return literal if literal and literal.available else None


def sizes_of(value: SSAValue) -> tuple[int | None, ...] | None:
    return getattr(value.type, "sizes", None)


def static_sizes(value: SSAValue) -> list[int] | None:
    sizes = sizes_of(value)
    return None if sizes is None or None in sizes else [size or 0 for size in sizes]


def dtype_of(value: SSAValue) -> DType | None:
    return getattr(value.type, "dtype", None)


def is_value_tensor(value: SSAValue) -> bool:
    return isinstance(value.type, ir.ValueTensorType)


def is_reshape(op: Operation) -> bool:
    record = record_of(op)
    return record is not None and record.reshapes


def is_check(op: Operation) -> bool:
    """Whether the op has no result, and a rule that does nothing but require."""
    schema = ir.schema_of(op)
    if op.results or schema is None or schema.mutates or isinstance(schema, CustomOp):
        return False
    return record_of(op) is not None
