"""The dialect for xDSL: its types, and the class of each op under torch-mlir's name for it.

Op classes are made when they are first asked for. tools/write_stub.py lists them for editors.
"""

from torchdialect.dialect import folding as _folding
from torchdialect.ir import op_classes as _op_classes
from torchdialect.ir.op_classes import Torch, TorchConversion
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.types import (
    AnyType,
    BoolType,
    DeviceType,
    DictType,
    FloatType,
    GeneratorType,
    IntType,
    LinearParamsType,
    ListType,
    NnModuleType,
    NoneType,
    NonValueTensorType,
    NumberType,
    OptionalType,
    QInt8Type,
    QInt16Type,
    QInt32Type,
    QUInt8Type,
    StringType,
    TensorType,
    TorchType,
    TupleType,
    UnionType,
    ValueTensorType,
    is_value_tensor,
    list_of,
    optional_of,
    tensor,
    tuple_of,
    vtensor,
)

__all__ = [
    "AnyType",
    "BoolType",
    "DeviceType",
    "DictType",
    "FloatType",
    "GeneratorType",
    "IntType",
    "LinearParamsType",
    "ListType",
    "NnModuleType",
    "NonValueTensorType",
    "NoneType",
    "NumberType",
    "OptionalType",
    "QInt8Type",
    "QInt16Type",
    "QInt32Type",
    "QUInt8Type",
    "StringType",
    "TensorType",
    "Torch",
    "TorchConversion",
    "TorchOp",
    "TorchType",
    "TupleType",
    "UnionType",
    "ValueTensorType",
    "is_value_tensor",
    "list_of",
    "optional_of",
    "tensor",
    "tuple_of",
    "vtensor",
]
__all__ += _op_classes.kinds_by_class_name()

_op_classes.add_trait(_folding.FoldsByRecord())
_op_classes.add_interface(_folding.MakesConstants())


def __getattr__(name: str) -> type[TorchOp]:
    kind = _op_classes.kinds_by_class_name().get(name)
    if kind is None or (cls := _op_classes.op_class(kind)) is None:
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return cls


def __dir__() -> list[str]:
    return __all__
