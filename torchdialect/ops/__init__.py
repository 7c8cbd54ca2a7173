"""What ops mean. `record.py` says what a rule is, and each family has its own module."""

from torchdialect.ops.custom import CustomOp, record_of
from torchdialect.ops.declared import apply_op, fit, static_type, value_of_constant, value_of_type
from torchdialect.ops.evaluate import Evaluator
from torchdialect.ops.infer import infer_shapes
from torchdialect.ops.record import Record, built_in_records
from torchdialect.ops.values import Tensor, Unknown

__all__ = [
    "CustomOp", "Evaluator", "Record", "Tensor", "Unknown", "apply_op", "built_in_records", "fit",
    "infer_shapes", "record_of", "static_type", "value_of_constant", "value_of_type",
]  # fmt: skip
