# Written by tools/write_stub.py.
# ruff: noqa: E501, I001
# fmt: off
from collections.abc import Sequence
from typing import TypeAlias

from xdsl.dialects import builtin
from xdsl.ir import Attribute, Operation, OpResult, Region, SSAValue

from torchdialect.ir.types import AnyType as AnyType
from torchdialect.ir.types import BoolType as BoolType
from torchdialect.ir.types import DeviceType as DeviceType
from torchdialect.ir.types import DictType as DictType
from torchdialect.ir.types import FloatType as FloatType
from torchdialect.ir.types import GeneratorType as GeneratorType
from torchdialect.ir.types import IntType as IntType
from torchdialect.ir.types import LinearParamsType as LinearParamsType
from torchdialect.ir.types import ListType as ListType
from torchdialect.ir.types import NnModuleType as NnModuleType
from torchdialect.ir.types import NonValueTensorType as NonValueTensorType
from torchdialect.ir.types import NoneType as NoneType
from torchdialect.ir.types import NumberType as NumberType
from torchdialect.ir.types import OptionalType as OptionalType
from torchdialect.ir.types import QInt8Type as QInt8Type
from torchdialect.ir.types import QInt16Type as QInt16Type
from torchdialect.ir.types import QInt32Type as QInt32Type
from torchdialect.ir.types import QUInt8Type as QUInt8Type
from torchdialect.ir.types import StringType as StringType
from torchdialect.ir.types import TensorType as TensorType
from torchdialect.ir.op_classes import Torch as Torch
from torchdialect.ir.op_classes import TorchConversion as TorchConversion
from torchdialect.ir.operation import TorchOp as TorchOp
from torchdialect.ir.types import TorchType as TorchType
from torchdialect.ir.types import TupleType as TupleType
from torchdialect.ir.types import UnionType as UnionType
from torchdialect.ir.types import ValueTensorType as ValueTensorType
from torchdialect.ir.types import is_value_tensor as is_value_tensor
from torchdialect.ir.types import list_of as list_of
from torchdialect.ir.types import optional_of as optional_of
from torchdialect.ir.types import tensor as tensor
from torchdialect.ir.types import tuple_of as tuple_of
from torchdialect.ir.types import vtensor as vtensor

_Operand: TypeAlias = SSAValue | Operation

class AtenAbsOp(TorchOp):
    """`torch.aten.abs`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAbs_Op(TorchOp):
    """`torch.aten.abs_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAbsoluteOp(TorchOp):
    """`torch.aten.absolute`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAbsolute_Op(TorchOp):
    """`torch.aten.absolute_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAcosOp(TorchOp):
    """`torch.aten.acos`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAcos_Op(TorchOp):
    """`torch.aten.acos_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAcoshOp(TorchOp):
    """`torch.aten.acosh`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAcosh_Op(TorchOp):
    """`torch.aten.acosh_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAdaptiveAvgPool1dOp(TorchOp):
    """`torch.aten.adaptive_avg_pool1d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, result_type: Attribute) -> None: ...

class AtenAdaptiveAvgPool2dOp(TorchOp):
    """`torch.aten.adaptive_avg_pool2d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, result_type: Attribute) -> None: ...

class AtenAdaptiveAvgPool3dOp(TorchOp):
    """`torch.aten.adaptive_avg_pool3d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, result_type: Attribute) -> None: ...

class AtenAdaptiveMaxPool1dOp(TorchOp):
    """`torch.aten.adaptive_max_pool1d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenAdaptiveMaxPool2dOp(TorchOp):
    """`torch.aten.adaptive_max_pool2d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenAdaptiveMaxPool3dOp(TorchOp):
    """`torch.aten.adaptive_max_pool3d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenAddFloatIntOp(TorchOp):
    """`torch.aten.add.float_int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenAddFloatOp(TorchOp):
    """`torch.aten.add.float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenAddIntOp(TorchOp):
    """`torch.aten.add.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenAddOp(TorchOp):
    """`torch.aten.add`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute) -> None: ...

class AtenAddScalarOp(TorchOp):
    """`torch.aten.add.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenAddStrOp(TorchOp):
    """`torch.aten.add.str`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenAddTOp(TorchOp):
    """`torch.aten.add.t`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute) -> None: ...

class AtenAddTensorOp(TorchOp):
    """`torch.aten.add.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenAdd_ScalarOp(TorchOp):
    """`torch.aten.add_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    alpha: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenAdd_TensorOp(TorchOp):
    """`torch.aten.add_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    alpha: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenAddbmmOp(TorchOp):
    """`torch.aten.addbmm`"""
    self_: SSAValue[TensorType]
    batch1: SSAValue[TensorType]
    batch2: SSAValue[TensorType]
    beta: SSAValue
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, batch1: _Operand, batch2: _Operand, beta: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenAddcdivOp(TorchOp):
    """`torch.aten.addcdiv`"""
    self_: SSAValue[TensorType]
    tensor1: SSAValue[TensorType]
    tensor2: SSAValue[TensorType]
    value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, tensor1: _Operand, tensor2: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenAddcdiv_Op(TorchOp):
    """`torch.aten.addcdiv_`"""
    self_: SSAValue[NonValueTensorType]
    tensor1: SSAValue[NonValueTensorType]
    tensor2: SSAValue[NonValueTensorType]
    value: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, tensor1: _Operand, tensor2: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenAddcmulOp(TorchOp):
    """`torch.aten.addcmul`"""
    self_: SSAValue[TensorType]
    tensor1: SSAValue[TensorType]
    tensor2: SSAValue[TensorType]
    value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, tensor1: _Operand, tensor2: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenAddcmul_Op(TorchOp):
    """`torch.aten.addcmul_`"""
    self_: SSAValue[NonValueTensorType]
    tensor1: SSAValue[NonValueTensorType]
    tensor2: SSAValue[NonValueTensorType]
    value: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, tensor1: _Operand, tensor2: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenAddmmOp(TorchOp):
    """`torch.aten.addmm`"""
    self_: SSAValue[TensorType]
    mat1: SSAValue[TensorType]
    mat2: SSAValue[TensorType]
    beta: SSAValue
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mat1: _Operand, mat2: _Operand, beta: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenAliasCopyOp(TorchOp):
    """`torch.aten.alias_copy`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAliasOp(TorchOp):
    """`torch.aten.alias`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAllBoolOp(TorchOp):
    """`torch.aten.all.bool`"""
    self_: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute = ...) -> None: ...

class AtenAllDimOp(TorchOp):
    """`torch.aten.all.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenAllOp(TorchOp):
    """`torch.aten.all`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAmaxOp(TorchOp):
    """`torch.aten.amax`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenAminOp(TorchOp):
    """`torch.aten.amin`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenAminmaxOp(TorchOp):
    """`torch.aten.aminmax`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    min: OpResult[TensorType]
    max: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, min_type: Attribute, max_type: Attribute) -> None: ...

class AtenAnyBoolOp(TorchOp):
    """`torch.aten.any.bool`"""
    self_: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute = ...) -> None: ...

class AtenAnyDimOp(TorchOp):
    """`torch.aten.any.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenAnyDimsOp(TorchOp):
    """`torch.aten.any.dims`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenAnyOp(TorchOp):
    """`torch.aten.any`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAppendTOp(TorchOp):
    """`torch.aten.append.t`"""
    self_: SSAValue
    el: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, el: _Operand, result_type: Attribute) -> None: ...

class AtenArangeOp(TorchOp):
    """`torch.aten.arange`"""
    end: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, end: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenArangeStartOp(TorchOp):
    """`torch.aten.arange.start`"""
    start: SSAValue
    end: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, start: _Operand, end: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenArangeStartOutOp(TorchOp):
    """`torch.aten.arange.start_out`"""
    start: SSAValue
    end: SSAValue
    step: SSAValue
    out: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, start: _Operand, end: _Operand, step: _Operand, out: _Operand, result_type: Attribute) -> None: ...

class AtenArangeStartStepOp(TorchOp):
    """`torch.aten.arange.start_step`"""
    start: SSAValue
    end: SSAValue
    step: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, start: _Operand, end: _Operand, step: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenArgmaxOp(TorchOp):
    """`torch.aten.argmax`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenArgminOp(TorchOp):
    """`torch.aten.argmin`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenArgsortOp(TorchOp):
    """`torch.aten.argsort`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    descending: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, descending: _Operand, result_type: Attribute) -> None: ...

class AtenAsStridedCopyOp(TorchOp):
    """`torch.aten.as_strided_copy`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    stride: SSAValue
    storage_offset: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, stride: _Operand, storage_offset: _Operand, result_type: Attribute) -> None: ...

class AtenAsStridedOp(TorchOp):
    """`torch.aten.as_strided`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    stride: SSAValue
    storage_offset: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, stride: _Operand, storage_offset: _Operand, result_type: Attribute) -> None: ...

class AtenAsStridedScatterOp(TorchOp):
    """`torch.aten.as_strided_scatter`"""
    self_: SSAValue[TensorType]
    src: SSAValue[TensorType]
    size: SSAValue
    stride: SSAValue
    storage_offset: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, src: _Operand, size: _Operand, stride: _Operand, storage_offset: _Operand, result_type: Attribute) -> None: ...

class AtenAsinOp(TorchOp):
    """`torch.aten.asin`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAsin_Op(TorchOp):
    """`torch.aten.asin_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAsinhOp(TorchOp):
    """`torch.aten.asinh`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAsinh_Op(TorchOp):
    """`torch.aten.asinh_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAtan2Op(TorchOp):
    """`torch.aten.atan2`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenAtan2_Op(TorchOp):
    """`torch.aten.atan2_`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenAtanOp(TorchOp):
    """`torch.aten.atan`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAtan_Op(TorchOp):
    """`torch.aten.atan_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAtanhOp(TorchOp):
    """`torch.aten.atanh`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAtanh_Op(TorchOp):
    """`torch.aten.atanh_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAtleast1dOp(TorchOp):
    """`torch.aten.atleast_1d`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAtleast2dOp(TorchOp):
    """`torch.aten.atleast_2d`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenAvgPool1dOp(TorchOp):
    """`torch.aten.avg_pool1d`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    ceil_mode: SSAValue
    count_include_pad: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, ceil_mode: _Operand, count_include_pad: _Operand, result_type: Attribute) -> None: ...

class AtenAvgPool2dBackwardOp(TorchOp):
    """`torch.aten.avg_pool2d_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    ceil_mode: SSAValue
    count_include_pad: SSAValue
    divisor_override: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, ceil_mode: _Operand, count_include_pad: _Operand, divisor_override: _Operand, result_type: Attribute) -> None: ...

class AtenAvgPool2dOp(TorchOp):
    """`torch.aten.avg_pool2d`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    ceil_mode: SSAValue
    count_include_pad: SSAValue
    divisor_override: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, ceil_mode: _Operand, count_include_pad: _Operand, divisor_override: _Operand, result_type: Attribute) -> None: ...

class AtenAvgPool3dBackwardOp(TorchOp):
    """`torch.aten.avg_pool3d_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    ceil_mode: SSAValue
    count_include_pad: SSAValue
    divisor_override: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, ceil_mode: _Operand, count_include_pad: _Operand, divisor_override: _Operand, result_type: Attribute) -> None: ...

class AtenAvgPool3dOp(TorchOp):
    """`torch.aten.avg_pool3d`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    ceil_mode: SSAValue
    count_include_pad: SSAValue
    divisor_override: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, ceil_mode: _Operand, count_include_pad: _Operand, divisor_override: _Operand, result_type: Attribute) -> None: ...

class AtenBaddbmmOp(TorchOp):
    """`torch.aten.baddbmm`"""
    self_: SSAValue[TensorType]
    batch1: SSAValue[TensorType]
    batch2: SSAValue[TensorType]
    beta: SSAValue
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, batch1: _Operand, batch2: _Operand, beta: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenBaddbmm_Op(TorchOp):
    """`torch.aten.baddbmm_`"""
    self_: SSAValue[NonValueTensorType]
    batch1: SSAValue[NonValueTensorType]
    batch2: SSAValue[NonValueTensorType]
    beta: SSAValue
    alpha: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, batch1: _Operand, batch2: _Operand, beta: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenBatchNormOp(TorchOp):
    """`torch.aten.batch_norm`"""
    input: SSAValue[TensorType]
    weight: SSAValue
    bias: SSAValue
    running_mean: SSAValue
    running_var: SSAValue
    training: SSAValue
    momentum: SSAValue
    eps: SSAValue
    cudnn_enabled: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, running_mean: _Operand, running_var: _Operand, training: _Operand, momentum: _Operand, eps: _Operand, cudnn_enabled: _Operand, result_type: Attribute) -> None: ...

class AtenBernoulliOp(TorchOp):
    """`torch.aten.bernoulli`"""
    self_: SSAValue[TensorType]
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenBernoulliPOp(TorchOp):
    """`torch.aten.bernoulli.p`"""
    self_: SSAValue[TensorType]
    p: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, p: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenBernoulliTensorOp(TorchOp):
    """`torch.aten.bernoulli.Tensor`"""
    self_: SSAValue[TensorType]
    p: SSAValue[TensorType]
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, p: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenBernoulli_FloatOp(TorchOp):
    """`torch.aten.bernoulli_.float`"""
    self_: SSAValue[TensorType]
    p: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, p: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenBernoulli_TensorOp(TorchOp):
    """`torch.aten.bernoulli_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    p: SSAValue[NonValueTensorType]
    generator: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, p: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenBilinearOp(TorchOp):
    """`torch.aten.bilinear`"""
    input1: SSAValue[TensorType]
    input2: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input1: _Operand, input2: _Operand, weight: _Operand, bias: _Operand, result_type: Attribute) -> None: ...

class AtenBinaryCrossEntropyBackwardOp(TorchOp):
    """`torch.aten.binary_cross_entropy_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    weight: SSAValue
    reduction: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, target: _Operand, weight: _Operand, reduction: _Operand, result_type: Attribute) -> None: ...

class AtenBinaryCrossEntropyOp(TorchOp):
    """`torch.aten.binary_cross_entropy`"""
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    weight: SSAValue
    reduction: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, target: _Operand, weight: _Operand, reduction: _Operand, result_type: Attribute) -> None: ...

class AtenBinaryCrossEntropyWithLogitsOp(TorchOp):
    """`torch.aten.binary_cross_entropy_with_logits`"""
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    weight: SSAValue
    pos_weight: SSAValue
    reduction: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, target: _Operand, weight: _Operand, pos_weight: _Operand, reduction: _Operand, result_type: Attribute) -> None: ...

class AtenBincountOp(TorchOp):
    """`torch.aten.bincount`"""
    self_: SSAValue[TensorType]
    weights: SSAValue
    minlength: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, weights: _Operand, minlength: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseAndScalarOp(TorchOp):
    """`torch.aten.bitwise_and.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseAndTensorOp(TorchOp):
    """`torch.aten.bitwise_and.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseAnd_ScalarOp(TorchOp):
    """`torch.aten.bitwise_and_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseAnd_TensorOp(TorchOp):
    """`torch.aten.bitwise_and_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseLeftShiftTensorOp(TorchOp):
    """`torch.aten.bitwise_left_shift.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseLeftShift_TensorOp(TorchOp):
    """`torch.aten.bitwise_left_shift_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseNotOp(TorchOp):
    """`torch.aten.bitwise_not`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseNot_Op(TorchOp):
    """`torch.aten.bitwise_not_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseOrTensorOp(TorchOp):
    """`torch.aten.bitwise_or.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseOr_TensorOp(TorchOp):
    """`torch.aten.bitwise_or_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseRightShiftTensorOp(TorchOp):
    """`torch.aten.bitwise_right_shift.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseRightShift_TensorOp(TorchOp):
    """`torch.aten.bitwise_right_shift_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseXorTensorOp(TorchOp):
    """`torch.aten.bitwise_xor.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBitwiseXor_TensorOp(TorchOp):
    """`torch.aten.bitwise_xor_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenBmmOp(TorchOp):
    """`torch.aten.bmm`"""
    self_: SSAValue[TensorType]
    mat2: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mat2: _Operand, result_type: Attribute) -> None: ...

class AtenBoolFloatOp(TorchOp):
    """`torch.aten.Bool.float`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenBoolIntOp(TorchOp):
    """`torch.aten.Bool.int`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenBoolTensorOp(TorchOp):
    """`torch.aten.Bool.Tensor`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenBroadcastTensorsOp(TorchOp):
    """`torch.aten.broadcast_tensors`"""
    tensors: SSAValue
    result: OpResult
    def __init__(self, tensors: _Operand, result_type: Attribute) -> None: ...

class AtenBroadcastToOp(TorchOp):
    """`torch.aten.broadcast_to`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, result_type: Attribute) -> None: ...

class AtenBucketizeTensorOp(TorchOp):
    """`torch.aten.bucketize.Tensor`"""
    self_: SSAValue[TensorType]
    boundaries: SSAValue[TensorType]
    out_int32: SSAValue
    right: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, boundaries: _Operand, out_int32: _Operand, right: _Operand, result_type: Attribute) -> None: ...

class AtenCatOp(TorchOp):
    """`torch.aten.cat`"""
    tensors: SSAValue
    dim: SSAValue
    result: OpResult[TensorType]
    def __init__(self, tensors: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenCeilFloatOp(TorchOp):
    """`torch.aten.ceil.float`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenCeilOp(TorchOp):
    """`torch.aten.ceil`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenCeilScalarOp(TorchOp):
    """`torch.aten.ceil.Scalar`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute) -> None: ...

class AtenCeil_Op(TorchOp):
    """`torch.aten.ceil_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenCeluOp(TorchOp):
    """`torch.aten.celu`"""
    self_: SSAValue[TensorType]
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenCelu_Op(TorchOp):
    """`torch.aten.celu_`"""
    self_: SSAValue[NonValueTensorType]
    alpha: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenChannelShuffleOp(TorchOp):
    """`torch.aten.channel_shuffle`"""
    self_: SSAValue[TensorType]
    groups: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, groups: _Operand, result_type: Attribute) -> None: ...

class AtenChunkOp(TorchOp):
    """`torch.aten.chunk`"""
    self_: SSAValue[TensorType]
    chunks: SSAValue
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, chunks: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenClampMaxOp(TorchOp):
    """`torch.aten.clamp_max`"""
    self_: SSAValue[TensorType]
    max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, max: _Operand, result_type: Attribute) -> None: ...

class AtenClampMaxTensorOp(TorchOp):
    """`torch.aten.clamp_max.Tensor`"""
    self_: SSAValue[TensorType]
    max: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, max: _Operand, result_type: Attribute) -> None: ...

class AtenClampMax_Op(TorchOp):
    """`torch.aten.clamp_max_`"""
    self_: SSAValue[NonValueTensorType]
    max: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, max: _Operand, result_type: Attribute) -> None: ...

class AtenClampMax_TensorOp(TorchOp):
    """`torch.aten.clamp_max_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    max: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, max: _Operand, result_type: Attribute) -> None: ...

class AtenClampMinOp(TorchOp):
    """`torch.aten.clamp_min`"""
    self_: SSAValue[TensorType]
    min: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, min: _Operand, result_type: Attribute) -> None: ...

class AtenClampMinTensorOp(TorchOp):
    """`torch.aten.clamp_min.Tensor`"""
    self_: SSAValue[TensorType]
    min: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, min: _Operand, result_type: Attribute) -> None: ...

class AtenClampMin_Op(TorchOp):
    """`torch.aten.clamp_min_`"""
    self_: SSAValue[NonValueTensorType]
    min: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, min: _Operand, result_type: Attribute) -> None: ...

class AtenClampMin_TensorOp(TorchOp):
    """`torch.aten.clamp_min_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    min: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, min: _Operand, result_type: Attribute) -> None: ...

class AtenClampOp(TorchOp):
    """`torch.aten.clamp`"""
    self_: SSAValue[TensorType]
    min: SSAValue
    max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, min: _Operand, max: _Operand, result_type: Attribute) -> None: ...

class AtenClampTensorOp(TorchOp):
    """`torch.aten.clamp.Tensor`"""
    self_: SSAValue[TensorType]
    min: SSAValue
    max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, min: _Operand, max: _Operand, result_type: Attribute) -> None: ...

class AtenClamp_Op(TorchOp):
    """`torch.aten.clamp_`"""
    self_: SSAValue[NonValueTensorType]
    min: SSAValue
    max: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, min: _Operand, max: _Operand, result_type: Attribute) -> None: ...

class AtenClamp_TensorOp(TorchOp):
    """`torch.aten.clamp_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    min: SSAValue
    max: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, min: _Operand, max: _Operand, result_type: Attribute) -> None: ...

class AtenCloneOp(TorchOp):
    """`torch.aten.clone`"""
    self_: SSAValue[TensorType]
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenCol2imOp(TorchOp):
    """`torch.aten.col2im`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    kernel_size: SSAValue
    dilation: SSAValue
    padding: SSAValue
    stride: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, kernel_size: _Operand, dilation: _Operand, padding: _Operand, stride: _Operand, result_type: Attribute) -> None: ...

class AtenColumnStackOp(TorchOp):
    """`torch.aten.column_stack`"""
    tensors: SSAValue
    result: OpResult[TensorType]
    def __init__(self, tensors: _Operand, result_type: Attribute) -> None: ...

class AtenComplexOp(TorchOp):
    """`torch.aten.complex`"""
    real: SSAValue[TensorType]
    imag: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, real: _Operand, imag: _Operand, result_type: Attribute) -> None: ...

class AtenConstantPadNdOp(TorchOp):
    """`torch.aten.constant_pad_nd`"""
    self_: SSAValue[TensorType]
    pad: SSAValue
    value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, pad: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenContiguousOp(TorchOp):
    """`torch.aten.contiguous`"""
    self_: SSAValue[TensorType]
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenConv1dOp(TorchOp):
    """`torch.aten.conv1d`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    groups: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, groups: _Operand, result_type: Attribute) -> None: ...

class AtenConv1dPaddingOp(TorchOp):
    """`torch.aten.conv1d.padding`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    groups: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, groups: _Operand, result_type: Attribute) -> None: ...

class AtenConv2dOp(TorchOp):
    """`torch.aten.conv2d`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    groups: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, groups: _Operand, result_type: Attribute) -> None: ...

class AtenConv2dPaddingOp(TorchOp):
    """`torch.aten.conv2d.padding`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    groups: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, groups: _Operand, result_type: Attribute) -> None: ...

class AtenConv3dOp(TorchOp):
    """`torch.aten.conv3d`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    groups: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, groups: _Operand, result_type: Attribute) -> None: ...

class AtenConv3dPaddingOp(TorchOp):
    """`torch.aten.conv3d.padding`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    groups: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, groups: _Operand, result_type: Attribute) -> None: ...

class AtenConvTbcBackwardOp(TorchOp):
    """`torch.aten.conv_tbc_backward`"""
    self_: SSAValue[TensorType]
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue[TensorType]
    pad: SSAValue
    self: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, self_: _Operand, input: _Operand, weight: _Operand, bias: _Operand, pad: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenConvTbcOp(TorchOp):
    """`torch.aten.conv_tbc`"""
    self_: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue[TensorType]
    pad: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, weight: _Operand, bias: _Operand, pad: _Operand, result_type: Attribute) -> None: ...

class AtenConvTranspose1dOp(TorchOp):
    """`torch.aten.conv_transpose1d`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    output_padding: SSAValue
    groups: SSAValue
    dilation: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, output_padding: _Operand, groups: _Operand, dilation: _Operand, result_type: Attribute) -> None: ...

class AtenConvTranspose2dInputOp(TorchOp):
    """`torch.aten.conv_transpose2d.input`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    output_padding: SSAValue
    groups: SSAValue
    dilation: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, output_padding: _Operand, groups: _Operand, dilation: _Operand, result_type: Attribute) -> None: ...

class AtenConvTranspose3dInputOp(TorchOp):
    """`torch.aten.conv_transpose3d.input`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    output_padding: SSAValue
    groups: SSAValue
    dilation: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, output_padding: _Operand, groups: _Operand, dilation: _Operand, result_type: Attribute) -> None: ...

class AtenConvolutionBackwardOp(TorchOp):
    """`torch.aten.convolution_backward`"""
    grad_output: SSAValue[TensorType]
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias_sizes: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    transposed: SSAValue
    output_padding: SSAValue
    groups: SSAValue
    output_mask: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, input: _Operand, weight: _Operand, bias_sizes: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, transposed: _Operand, output_padding: _Operand, groups: _Operand, output_mask: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenConvolutionOp(TorchOp):
    """`torch.aten.convolution`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    transposed: SSAValue
    output_padding: SSAValue
    groups: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, transposed: _Operand, output_padding: _Operand, groups: _Operand, result_type: Attribute) -> None: ...

class AtenCopyOp(TorchOp):
    """`torch.aten.copy`"""
    self_: SSAValue[TensorType]
    src: SSAValue[TensorType]
    non_blocking: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, src: _Operand, non_blocking: _Operand, result_type: Attribute) -> None: ...

class AtenCopy_Op(TorchOp):
    """`torch.aten.copy_`"""
    self_: SSAValue[NonValueTensorType]
    src: SSAValue[NonValueTensorType]
    non_blocking: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, src: _Operand, non_blocking: _Operand, result_type: Attribute) -> None: ...

class AtenCopysignTensorOp(TorchOp):
    """`torch.aten.copysign.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenCopysign_TensorOp(TorchOp):
    """`torch.aten.copysign_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenCosOp(TorchOp):
    """`torch.aten.cos`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenCos_Op(TorchOp):
    """`torch.aten.cos_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenCoshOp(TorchOp):
    """`torch.aten.cosh`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenCosh_Op(TorchOp):
    """`torch.aten.cosh_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenCosineEmbeddingLossOp(TorchOp):
    """`torch.aten.cosine_embedding_loss`"""
    input1: SSAValue[TensorType]
    input2: SSAValue[TensorType]
    target: SSAValue[TensorType]
    margin: SSAValue
    reduction: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input1: _Operand, input2: _Operand, target: _Operand, margin: _Operand, reduction: _Operand, result_type: Attribute) -> None: ...

class AtenCosineSimilarityOp(TorchOp):
    """`torch.aten.cosine_similarity`"""
    x1: SSAValue[TensorType]
    x2: SSAValue[TensorType]
    dim: SSAValue
    eps: SSAValue
    result: OpResult[TensorType]
    def __init__(self, x1: _Operand, x2: _Operand, dim: _Operand, eps: _Operand, result_type: Attribute) -> None: ...

class AtenCountNonzeroDimIntListOp(TorchOp):
    """`torch.aten.count_nonzero.dim_IntList`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenCountNonzeroOp(TorchOp):
    """`torch.aten.count_nonzero`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenCpuOp(TorchOp):
    """`torch.aten.cpu`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenCrossEntropyLossOp(TorchOp):
    """`torch.aten.cross_entropy_loss`"""
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    weight: SSAValue
    reduction: SSAValue
    ignore_index: SSAValue
    label_smoothing: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, target: _Operand, weight: _Operand, reduction: _Operand, ignore_index: _Operand, label_smoothing: _Operand, result_type: Attribute) -> None: ...

class AtenCudaOp(TorchOp):
    """`torch.aten.cuda`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenCumprodOp(TorchOp):
    """`torch.aten.cumprod`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenCumsumOp(TorchOp):
    """`torch.aten.cumsum`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenDeg2radOp(TorchOp):
    """`torch.aten.deg2rad`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenDeleteDictStrOp(TorchOp):
    """`torch.aten.Delete.Dict_str`"""
    self_: SSAValue
    key: SSAValue
    self: SSAValue
    input: SSAValue
    def __init__(self, self_: _Operand, key: _Operand) -> None: ...

class AtenDequantizeSelfOp(TorchOp):
    """`torch.aten.dequantize.self`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenDequantizeTensorOp(TorchOp):
    """`torch.aten.dequantize.tensor`"""
    qtensor: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, qtensor: _Operand, result_type: Attribute) -> None: ...

class AtenDetachCopyOp(TorchOp):
    """`torch.aten.detach_copy`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenDetachOp(TorchOp):
    """`torch.aten.detach`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenDeviceWithIndexOp(TorchOp):
    """`torch.aten.device.with_index`"""
    type_: SSAValue
    index: SSAValue
    result: OpResult
    def __init__(self, type_: _Operand, index: _Operand, result_type: Attribute = ...) -> None: ...

class AtenDiagEmbedOp(TorchOp):
    """`torch.aten.diag_embed`"""
    self_: SSAValue[TensorType]
    offset: SSAValue
    dim1: SSAValue
    dim2: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, offset: _Operand, dim1: _Operand, dim2: _Operand, result_type: Attribute) -> None: ...

class AtenDiagOp(TorchOp):
    """`torch.aten.diag`"""
    self_: SSAValue[TensorType]
    diagonal: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, diagonal: _Operand, result_type: Attribute) -> None: ...

class AtenDiagonalCopyOp(TorchOp):
    """`torch.aten.diagonal_copy`"""
    self_: SSAValue[TensorType]
    offset: SSAValue
    dim1: SSAValue
    dim2: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, offset: _Operand, dim1: _Operand, dim2: _Operand, result_type: Attribute) -> None: ...

class AtenDiagonalOp(TorchOp):
    """`torch.aten.diagonal`"""
    self_: SSAValue[TensorType]
    offset: SSAValue
    dim1: SSAValue
    dim2: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, offset: _Operand, dim1: _Operand, dim2: _Operand, result_type: Attribute) -> None: ...

class AtenDiagonalScatterOp(TorchOp):
    """`torch.aten.diagonal_scatter`"""
    self_: SSAValue[TensorType]
    src: SSAValue[TensorType]
    offset: SSAValue
    dim1: SSAValue
    dim2: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, src: _Operand, offset: _Operand, dim1: _Operand, dim2: _Operand, result_type: Attribute) -> None: ...

class AtenDimOp(TorchOp):
    """`torch.aten.dim`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute = ...) -> None: ...

class AtenDivFloatOp(TorchOp):
    """`torch.aten.div.float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenDivIntOp(TorchOp):
    """`torch.aten.div.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenDivOp(TorchOp):
    """`torch.aten.div`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenDivScalarModeOp(TorchOp):
    """`torch.aten.div.Scalar_mode`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    rounding_mode: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, rounding_mode: _Operand, result_type: Attribute) -> None: ...

class AtenDivScalarOp(TorchOp):
    """`torch.aten.div.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenDivTensorModeOp(TorchOp):
    """`torch.aten.div.Tensor_mode`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    rounding_mode: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, rounding_mode: _Operand, result_type: Attribute) -> None: ...

class AtenDivTensorOp(TorchOp):
    """`torch.aten.div.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenDiv_ScalarModeOp(TorchOp):
    """`torch.aten.div_.Scalar_mode`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    rounding_mode: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, rounding_mode: _Operand, result_type: Attribute) -> None: ...

class AtenDiv_ScalarOp(TorchOp):
    """`torch.aten.div_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenDiv_TensorModeOp(TorchOp):
    """`torch.aten.div_.Tensor_mode`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    rounding_mode: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, rounding_mode: _Operand, result_type: Attribute) -> None: ...

class AtenDiv_TensorOp(TorchOp):
    """`torch.aten.div_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenDotOp(TorchOp):
    """`torch.aten.dot`"""
    self_: SSAValue[TensorType]
    tensor: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, tensor: _Operand, result_type: Attribute) -> None: ...

class AtenDropoutOp(TorchOp):
    """`torch.aten.dropout`"""
    input: SSAValue[TensorType]
    p: SSAValue
    train: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, p: _Operand, train: _Operand, result_type: Attribute) -> None: ...

class AtenDropout_Op(TorchOp):
    """`torch.aten.dropout_`"""
    self_: SSAValue[NonValueTensorType]
    p: SSAValue
    train: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, p: _Operand, train: _Operand, result_type: Attribute) -> None: ...

class AtenEinsumOp(TorchOp):
    """`torch.aten.einsum`"""
    equation: SSAValue
    tensors: SSAValue
    path: SSAValue
    result: OpResult[TensorType]
    def __init__(self, equation: _Operand, tensors: _Operand, path: _Operand, result_type: Attribute) -> None: ...

class AtenEluBackwardOp(TorchOp):
    """`torch.aten.elu_backward`"""
    grad_output: SSAValue[TensorType]
    alpha: SSAValue
    scale: SSAValue
    input_scale: SSAValue
    is_result: SSAValue
    self_or_result: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, alpha: _Operand, scale: _Operand, input_scale: _Operand, is_result: _Operand, self_or_result: _Operand, result_type: Attribute) -> None: ...

class AtenEluOp(TorchOp):
    """`torch.aten.elu`"""
    self_: SSAValue[TensorType]
    alpha: SSAValue
    scale: SSAValue
    input_scale: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, alpha: _Operand, scale: _Operand, input_scale: _Operand, result_type: Attribute) -> None: ...

class AtenElu_Op(TorchOp):
    """`torch.aten.elu_`"""
    self_: SSAValue[NonValueTensorType]
    alpha: SSAValue
    scale: SSAValue
    input_scale: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, alpha: _Operand, scale: _Operand, input_scale: _Operand, result_type: Attribute) -> None: ...

class AtenEmbeddingBagPaddingIdxOp(TorchOp):
    """`torch.aten.embedding_bag.padding_idx`"""
    weight: SSAValue[TensorType]
    indices: SSAValue[TensorType]
    offsets: SSAValue[TensorType]
    scale_grad_by_freq: SSAValue
    mode: SSAValue
    sparse: SSAValue
    per_sample_weights: SSAValue
    include_last_offset: SSAValue
    padding_idx: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    result3: OpResult[TensorType]
    def __init__(self, weight: _Operand, indices: _Operand, offsets: _Operand, scale_grad_by_freq: _Operand, mode: _Operand, sparse: _Operand, per_sample_weights: _Operand, include_last_offset: _Operand, padding_idx: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute, result3_type: Attribute) -> None: ...

class AtenEmbeddingDenseBackwardOp(TorchOp):
    """`torch.aten.embedding_dense_backward`"""
    grad_output: SSAValue[TensorType]
    indices: SSAValue[TensorType]
    num_weights: SSAValue
    padding_idx: SSAValue
    scale_grad_by_freq: SSAValue
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, indices: _Operand, num_weights: _Operand, padding_idx: _Operand, scale_grad_by_freq: _Operand, result_type: Attribute) -> None: ...

class AtenEmbeddingOp(TorchOp):
    """`torch.aten.embedding`"""
    weight: SSAValue[TensorType]
    indices: SSAValue[TensorType]
    padding_idx: SSAValue
    scale_grad_by_freq: SSAValue
    sparse: SSAValue
    result: OpResult[TensorType]
    def __init__(self, weight: _Operand, indices: _Operand, padding_idx: _Operand, scale_grad_by_freq: _Operand, sparse: _Operand, result_type: Attribute) -> None: ...

class AtenEmptyLikeOp(TorchOp):
    """`torch.aten.empty_like`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenEmptyMemoryFormatOp(TorchOp):
    """`torch.aten.empty.memory_format`"""
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    memory_format: SSAValue
    result: OpResult[TensorType]
    def __init__(self, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenEmptyStridedOp(TorchOp):
    """`torch.aten.empty_strided`"""
    size: SSAValue
    stride: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, size: _Operand, stride: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenEqBoolOp(TorchOp):
    """`torch.aten.eq.bool`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenEqDeviceOp(TorchOp):
    """`torch.aten.eq.device`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenEqFloatOp(TorchOp):
    """`torch.aten.eq.float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenEqIntListOp(TorchOp):
    """`torch.aten.eq.int_list`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenEqIntOp(TorchOp):
    """`torch.aten.eq.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenEqScalarOp(TorchOp):
    """`torch.aten.eq.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenEqStrOp(TorchOp):
    """`torch.aten.eq.str`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenEqTensorOp(TorchOp):
    """`torch.aten.eq.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenEq_ScalarOp(TorchOp):
    """`torch.aten.eq_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenEq_TensorOp(TorchOp):
    """`torch.aten.eq_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenErfOp(TorchOp):
    """`torch.aten.erf`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenErf_Op(TorchOp):
    """`torch.aten.erf_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenErfinvOp(TorchOp):
    """`torch.aten.erfinv`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenErfinv_Op(TorchOp):
    """`torch.aten.erfinv_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenExp2Op(TorchOp):
    """`torch.aten.exp2`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenExp2_Op(TorchOp):
    """`torch.aten.exp2_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenExpOp(TorchOp):
    """`torch.aten.exp`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenExp_Op(TorchOp):
    """`torch.aten.exp_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenExpandAsOp(TorchOp):
    """`torch.aten.expand_as`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenExpandCopyOp(TorchOp):
    """`torch.aten.expand_copy`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    implicit: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, implicit: _Operand, result_type: Attribute) -> None: ...

class AtenExpandOp(TorchOp):
    """`torch.aten.expand`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    implicit: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, implicit: _Operand, result_type: Attribute) -> None: ...

class AtenExpm1Op(TorchOp):
    """`torch.aten.expm1`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenExpm1_Op(TorchOp):
    """`torch.aten.expm1_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenExponentialOp(TorchOp):
    """`torch.aten.exponential`"""
    self_: SSAValue[TensorType]
    lambd: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, lambd: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenEyeMOp(TorchOp):
    """`torch.aten.eye.m`"""
    n: SSAValue
    m: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, n: _Operand, m: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenEyeOp(TorchOp):
    """`torch.aten.eye`"""
    n: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, n: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenFakeQuantizePerChannelAffineCachemaskOp(TorchOp):
    """`torch.aten.fake_quantize_per_channel_affine_cachemask`"""
    self_: SSAValue[TensorType]
    scale: SSAValue[TensorType]
    zero_point: SSAValue[TensorType]
    axis: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    output: OpResult[TensorType]
    mask: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, axis: _Operand, quant_min: _Operand, quant_max: _Operand, output_type: Attribute, mask_type: Attribute) -> None: ...

class AtenFakeQuantizePerChannelAffineOp(TorchOp):
    """`torch.aten.fake_quantize_per_channel_affine`"""
    self_: SSAValue[TensorType]
    scale: SSAValue[TensorType]
    zero_point: SSAValue[TensorType]
    axis: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, axis: _Operand, quant_min: _Operand, quant_max: _Operand, result_type: Attribute) -> None: ...

class AtenFakeQuantizePerTensorAffineCachemaskOp(TorchOp):
    """`torch.aten.fake_quantize_per_tensor_affine_cachemask`"""
    self_: SSAValue[TensorType]
    scale: SSAValue
    zero_point: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    output: OpResult[TensorType]
    mask: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, quant_min: _Operand, quant_max: _Operand, output_type: Attribute, mask_type: Attribute) -> None: ...

class AtenFakeQuantizePerTensorAffineOp(TorchOp):
    """`torch.aten.fake_quantize_per_tensor_affine`"""
    self_: SSAValue[TensorType]
    scale: SSAValue
    zero_point: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, quant_min: _Operand, quant_max: _Operand, result_type: Attribute) -> None: ...

class AtenFakeQuantizePerTensorAffineTensorQparamsOp(TorchOp):
    """`torch.aten.fake_quantize_per_tensor_affine.tensor_qparams`"""
    self_: SSAValue[TensorType]
    scale: SSAValue[TensorType]
    zero_point: SSAValue[TensorType]
    quant_min: SSAValue
    quant_max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, quant_min: _Operand, quant_max: _Operand, result_type: Attribute) -> None: ...

class AtenFftFftOp(TorchOp):
    """`torch.aten.fft_fft`"""
    self_: SSAValue[TensorType]
    n: SSAValue
    dim: SSAValue
    norm: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, n: _Operand, dim: _Operand, norm: _Operand, result_type: Attribute) -> None: ...

class AtenFftIfftOp(TorchOp):
    """`torch.aten.fft_ifft`"""
    self_: SSAValue[TensorType]
    n: SSAValue
    dim: SSAValue
    norm: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, n: _Operand, dim: _Operand, norm: _Operand, result_type: Attribute) -> None: ...

class AtenFftRfftOp(TorchOp):
    """`torch.aten.fft_rfft`"""
    self_: SSAValue[TensorType]
    n: SSAValue
    dim: SSAValue
    norm: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, n: _Operand, dim: _Operand, norm: _Operand, result_type: Attribute) -> None: ...

class AtenFillScalarOp(TorchOp):
    """`torch.aten.fill.Scalar`"""
    self_: SSAValue[TensorType]
    value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenFillTensorOp(TorchOp):
    """`torch.aten.fill.Tensor`"""
    self_: SSAValue[TensorType]
    value: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenFill_ScalarOp(TorchOp):
    """`torch.aten.fill_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    value: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenFill_TensorOp(TorchOp):
    """`torch.aten.fill_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    value: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenFixOp(TorchOp):
    """`torch.aten.fix`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenFix_Op(TorchOp):
    """`torch.aten.fix_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenFlattenUsingIntsOp(TorchOp):
    """`torch.aten.flatten.using_ints`"""
    self_: SSAValue[TensorType]
    start_dim: SSAValue
    end_dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, start_dim: _Operand, end_dim: _Operand, result_type: Attribute) -> None: ...

class AtenFlipOp(TorchOp):
    """`torch.aten.flip`"""
    self_: SSAValue[TensorType]
    dims: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dims: _Operand, result_type: Attribute) -> None: ...

class AtenFliplrOp(TorchOp):
    """`torch.aten.fliplr`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenFlipudOp(TorchOp):
    """`torch.aten.flipud`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenFloatImplicitOp(TorchOp):
    """`torch.aten.FloatImplicit`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenFloatPowerTensorTensorOp(TorchOp):
    """`torch.aten.float_power.Tensor_Tensor`"""
    self_: SSAValue[TensorType]
    exponent: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, exponent: _Operand, result_type: Attribute) -> None: ...

class AtenFloatScalarOp(TorchOp):
    """`torch.aten.Float.Scalar`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenFloatStrOp(TorchOp):
    """`torch.aten.Float.str`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenFloatTensorOp(TorchOp):
    """`torch.aten.Float.Tensor`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenFloorDivideOp(TorchOp):
    """`torch.aten.floor_divide`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenFloorDivideScalarOp(TorchOp):
    """`torch.aten.floor_divide.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenFloorOp(TorchOp):
    """`torch.aten.floor`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenFloor_Op(TorchOp):
    """`torch.aten.floor_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenFloordivIntOp(TorchOp):
    """`torch.aten.floordiv.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenFmaxOp(TorchOp):
    """`torch.aten.fmax`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenFminOp(TorchOp):
    """`torch.aten.fmin`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenFmodScalarOp(TorchOp):
    """`torch.aten.fmod.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenFmodTensorOp(TorchOp):
    """`torch.aten.fmod.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenFmod_ScalarOp(TorchOp):
    """`torch.aten.fmod_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenFormatOp(TorchOp):
    """`torch.aten.format`"""
    operands_: Sequence[SSAValue]
    result: OpResult
    def __init__(self, operands_: Sequence[_Operand], result_type: Attribute = ...) -> None: ...

class AtenFracOp(TorchOp):
    """`torch.aten.frac`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenFrac_Op(TorchOp):
    """`torch.aten.frac_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenFrobeniusNormDimOp(TorchOp):
    """`torch.aten.frobenius_norm.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenFullLikeOp(TorchOp):
    """`torch.aten.full_like`"""
    self_: SSAValue[TensorType]
    fill_value: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, fill_value: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenFullOp(TorchOp):
    """`torch.aten.full`"""
    size: SSAValue
    fill_value: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, size: _Operand, fill_value: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenGatherOp(TorchOp):
    """`torch.aten.gather`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue[TensorType]
    sparse_grad: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, sparse_grad: _Operand, result_type: Attribute) -> None: ...

class AtenGeFloatIntOp(TorchOp):
    """`torch.aten.ge.float_int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenGeFloatOp(TorchOp):
    """`torch.aten.ge.float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenGeIntOp(TorchOp):
    """`torch.aten.ge.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenGeScalarOp(TorchOp):
    """`torch.aten.ge.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenGeTensorOp(TorchOp):
    """`torch.aten.ge.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenGe_ScalarOp(TorchOp):
    """`torch.aten.ge_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenGe_TensorOp(TorchOp):
    """`torch.aten.ge_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenGeluBackwardOp(TorchOp):
    """`torch.aten.gelu_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    approximate: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, approximate: _Operand, result_type: Attribute) -> None: ...

class AtenGeluOp(TorchOp):
    """`torch.aten.gelu`"""
    self_: SSAValue[TensorType]
    approximate: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, approximate: _Operand, result_type: Attribute) -> None: ...

class AtenGetDefaultStrOp(TorchOp):
    """`torch.aten.get.default_str`"""
    self_: SSAValue
    key: SSAValue
    default_value: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, key: _Operand, default_value: _Operand, result_type: Attribute) -> None: ...

class AtenGluOp(TorchOp):
    """`torch.aten.glu`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenGridSamplerOp(TorchOp):
    """`torch.aten.grid_sampler`"""
    input: SSAValue[TensorType]
    grid: SSAValue[TensorType]
    interpolation_mode: SSAValue
    padding_mode: SSAValue
    align_corners: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, grid: _Operand, interpolation_mode: _Operand, padding_mode: _Operand, align_corners: _Operand, result_type: Attribute) -> None: ...

class AtenGroupNormOp(TorchOp):
    """`torch.aten.group_norm`"""
    input: SSAValue[TensorType]
    num_groups: SSAValue
    weight: SSAValue
    bias: SSAValue
    eps: SSAValue
    cudnn_enabled: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, num_groups: _Operand, weight: _Operand, bias: _Operand, eps: _Operand, cudnn_enabled: _Operand, result_type: Attribute) -> None: ...

class AtenGtFloatIntOp(TorchOp):
    """`torch.aten.gt.float_int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenGtFloatOp(TorchOp):
    """`torch.aten.gt.float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenGtIntOp(TorchOp):
    """`torch.aten.gt.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenGtScalarOp(TorchOp):
    """`torch.aten.gt.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenGtTensorOp(TorchOp):
    """`torch.aten.gt.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenGt_ScalarOp(TorchOp):
    """`torch.aten.gt_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenGt_TensorOp(TorchOp):
    """`torch.aten.gt_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenHannWindowPeriodicOp(TorchOp):
    """`torch.aten.hann_window.periodic`"""
    window_length: SSAValue
    periodic: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, window_length: _Operand, periodic: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenHardshrinkOp(TorchOp):
    """`torch.aten.hardshrink`"""
    self_: SSAValue[TensorType]
    lambd: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, lambd: _Operand, result_type: Attribute) -> None: ...

class AtenHardsigmoidOp(TorchOp):
    """`torch.aten.hardsigmoid`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenHardsigmoid_Op(TorchOp):
    """`torch.aten.hardsigmoid_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenHardswishOp(TorchOp):
    """`torch.aten.hardswish`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenHardswish_Op(TorchOp):
    """`torch.aten.hardswish_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenHardtanhBackwardOp(TorchOp):
    """`torch.aten.hardtanh_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    min_val: SSAValue
    max_val: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, min_val: _Operand, max_val: _Operand, result_type: Attribute) -> None: ...

class AtenHardtanhOp(TorchOp):
    """`torch.aten.hardtanh`"""
    self_: SSAValue[TensorType]
    min_val: SSAValue
    max_val: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, min_val: _Operand, max_val: _Operand, result_type: Attribute) -> None: ...

class AtenHardtanh_Op(TorchOp):
    """`torch.aten.hardtanh_`"""
    self_: SSAValue[NonValueTensorType]
    min_val: SSAValue
    max_val: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, min_val: _Operand, max_val: _Operand, result_type: Attribute) -> None: ...

class AtenHeavisideOp(TorchOp):
    """`torch.aten.heaviside`"""
    self_: SSAValue[TensorType]
    values: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, values: _Operand, result_type: Attribute) -> None: ...

class AtenHeaviside_Op(TorchOp):
    """`torch.aten.heaviside_`"""
    self_: SSAValue[NonValueTensorType]
    values: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, values: _Operand, result_type: Attribute) -> None: ...

class AtenHstackOp(TorchOp):
    """`torch.aten.hstack`"""
    tensors: SSAValue
    result: OpResult[TensorType]
    def __init__(self, tensors: _Operand, result_type: Attribute) -> None: ...

class AtenIm2colOp(TorchOp):
    """`torch.aten.im2col`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    dilation: SSAValue
    padding: SSAValue
    stride: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, dilation: _Operand, padding: _Operand, stride: _Operand, result_type: Attribute) -> None: ...

class AtenImagOp(TorchOp):
    """`torch.aten.imag`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenIndexPutHackedTwinOp(TorchOp):
    """`torch.aten.index_put.hacked_twin`"""
    self_: SSAValue[TensorType]
    indices: SSAValue
    values: SSAValue[TensorType]
    accumulate: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, indices: _Operand, values: _Operand, accumulate: _Operand, result_type: Attribute) -> None: ...

class AtenIndexPutOp(TorchOp):
    """`torch.aten.index_put`"""
    self_: SSAValue[TensorType]
    indices: SSAValue
    values: SSAValue[TensorType]
    accumulate: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, indices: _Operand, values: _Operand, accumulate: _Operand, result_type: Attribute) -> None: ...

class AtenIndexPut_HackedTwinOp(TorchOp):
    """`torch.aten.index_put_.hacked_twin`"""
    self_: SSAValue[NonValueTensorType]
    indices: SSAValue
    values: SSAValue[NonValueTensorType]
    accumulate: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, indices: _Operand, values: _Operand, accumulate: _Operand, result_type: Attribute) -> None: ...

class AtenIndexPut_Op(TorchOp):
    """`torch.aten.index_put_`"""
    self_: SSAValue[NonValueTensorType]
    indices: SSAValue
    values: SSAValue[NonValueTensorType]
    accumulate: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, indices: _Operand, values: _Operand, accumulate: _Operand, result_type: Attribute) -> None: ...

class AtenIndexSelectOp(TorchOp):
    """`torch.aten.index_select`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, result_type: Attribute) -> None: ...

class AtenIndexTensorHackedTwinOp(TorchOp):
    """`torch.aten.index.Tensor_hacked_twin`"""
    self_: SSAValue[TensorType]
    indices: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, indices: _Operand, result_type: Attribute) -> None: ...

class AtenIndexTensorOp(TorchOp):
    """`torch.aten.index.Tensor`"""
    self_: SSAValue[TensorType]
    indices: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, indices: _Operand, result_type: Attribute) -> None: ...

class AtenInsertTOp(TorchOp):
    """`torch.aten.insert.t`"""
    self_: SSAValue
    idx: SSAValue
    el: SSAValue
    self: SSAValue
    input: SSAValue
    def __init__(self, self_: _Operand, idx: _Operand, el: _Operand) -> None: ...

class AtenInstanceNormOp(TorchOp):
    """`torch.aten.instance_norm`"""
    input: SSAValue[TensorType]
    weight: SSAValue
    bias: SSAValue
    running_mean: SSAValue
    running_var: SSAValue
    use_input_stats: SSAValue
    momentum: SSAValue
    eps: SSAValue
    cudnn_enabled: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, running_mean: _Operand, running_var: _Operand, use_input_stats: _Operand, momentum: _Operand, eps: _Operand, cudnn_enabled: _Operand, result_type: Attribute) -> None: ...

class AtenIntBoolOp(TorchOp):
    """`torch.aten.Int.bool`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenIntFloatOp(TorchOp):
    """`torch.aten.Int.float`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenIntImplicitOp(TorchOp):
    """`torch.aten.IntImplicit`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenIntReprOp(TorchOp):
    """`torch.aten.int_repr`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenIntScalarOp(TorchOp):
    """`torch.aten.Int.Scalar`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenIntTensorOp(TorchOp):
    """`torch.aten.Int.Tensor`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenIsFloatingPointOp(TorchOp):
    """`torch.aten.is_floating_point`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute = ...) -> None: ...

class AtenIscloseOp(TorchOp):
    """`torch.aten.isclose`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    rtol: SSAValue
    atol: SSAValue
    equal_nan: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, rtol: _Operand, atol: _Operand, equal_nan: _Operand, result_type: Attribute) -> None: ...

class AtenIsfiniteOp(TorchOp):
    """`torch.aten.isfinite`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenIsinfOp(TorchOp):
    """`torch.aten.isinf`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenIsnanOp(TorchOp):
    """`torch.aten.isnan`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenIsneginfOp(TorchOp):
    """`torch.aten.isneginf`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenIsposinfOp(TorchOp):
    """`torch.aten.isposinf`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenItemOp(TorchOp):
    """`torch.aten.item`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenJoinOp(TorchOp):
    """`torch.aten.join`"""
    self_: SSAValue
    values: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, values: _Operand, result_type: Attribute = ...) -> None: ...

class AtenKeysStrOp(TorchOp):
    """`torch.aten.keys.str`"""
    self_: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenKlDivOp(TorchOp):
    """`torch.aten.kl_div`"""
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    reduction: SSAValue
    log_target: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, target: _Operand, reduction: _Operand, log_target: _Operand, result_type: Attribute) -> None: ...

class AtenKthvalueOp(TorchOp):
    """`torch.aten.kthvalue`"""
    self_: SSAValue[TensorType]
    k: SSAValue
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    values: OpResult[TensorType]
    indices: OpResult[TensorType]
    def __init__(self, self_: _Operand, k: _Operand, dim: _Operand, keepdim: _Operand, values_type: Attribute, indices_type: Attribute) -> None: ...

class AtenL1LossOp(TorchOp):
    """`torch.aten.l1_loss`"""
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    reduction: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, target: _Operand, reduction: _Operand, result_type: Attribute) -> None: ...

class AtenLayerNormOp(TorchOp):
    """`torch.aten.layer_norm`"""
    input: SSAValue[TensorType]
    normalized_shape: SSAValue
    weight: SSAValue
    bias: SSAValue
    eps: SSAValue
    cudnn_enable: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, normalized_shape: _Operand, weight: _Operand, bias: _Operand, eps: _Operand, cudnn_enable: _Operand, result_type: Attribute) -> None: ...

class AtenLdexpTensorOp(TorchOp):
    """`torch.aten.ldexp.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLeIntOp(TorchOp):
    """`torch.aten.le.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenLeScalarOp(TorchOp):
    """`torch.aten.le.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLeTensorOp(TorchOp):
    """`torch.aten.le.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLe_ScalarOp(TorchOp):
    """`torch.aten.le_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLe_TensorOp(TorchOp):
    """`torch.aten.le_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLeakyReluBackwardOp(TorchOp):
    """`torch.aten.leaky_relu_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    negative_slope: SSAValue
    self_is_result: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, negative_slope: _Operand, self_is_result: _Operand, result_type: Attribute) -> None: ...

class AtenLeakyReluOp(TorchOp):
    """`torch.aten.leaky_relu`"""
    self_: SSAValue[TensorType]
    negative_slope: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, negative_slope: _Operand, result_type: Attribute) -> None: ...

class AtenLeakyRelu_Op(TorchOp):
    """`torch.aten.leaky_relu_`"""
    self_: SSAValue[NonValueTensorType]
    negative_slope: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, negative_slope: _Operand, result_type: Attribute) -> None: ...

class AtenLenStrOp(TorchOp):
    """`torch.aten.len.str`"""
    s: SSAValue
    result: OpResult
    def __init__(self, s: _Operand, result_type: Attribute = ...) -> None: ...

class AtenLenTOp(TorchOp):
    """`torch.aten.len.t`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenLenTensorOp(TorchOp):
    """`torch.aten.len.Tensor`"""
    t: SSAValue[TensorType]
    result: OpResult
    def __init__(self, t: _Operand, result_type: Attribute = ...) -> None: ...

class AtenLerpScalarOp(TorchOp):
    """`torch.aten.lerp.Scalar`"""
    self_: SSAValue[TensorType]
    end: SSAValue[TensorType]
    weight: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, end: _Operand, weight: _Operand, result_type: Attribute) -> None: ...

class AtenLerpTensorOp(TorchOp):
    """`torch.aten.lerp.Tensor`"""
    self_: SSAValue[TensorType]
    end: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, end: _Operand, weight: _Operand, result_type: Attribute) -> None: ...

class AtenLerp_ScalarOp(TorchOp):
    """`torch.aten.lerp_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    end: SSAValue[NonValueTensorType]
    weight: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, end: _Operand, weight: _Operand, result_type: Attribute) -> None: ...

class AtenLerp_TensorOp(TorchOp):
    """`torch.aten.lerp_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    end: SSAValue[NonValueTensorType]
    weight: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, end: _Operand, weight: _Operand, result_type: Attribute) -> None: ...

class AtenLiftFreshCopyOp(TorchOp):
    """`torch.aten.lift_fresh_copy`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLinalgCrossOp(TorchOp):
    """`torch.aten.linalg_cross`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenLinalgDetOp(TorchOp):
    """`torch.aten.linalg_det`"""
    A: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, A: _Operand, result_type: Attribute) -> None: ...

class AtenLinalgNormOp(TorchOp):
    """`torch.aten.linalg_norm`"""
    self_: SSAValue[TensorType]
    ord: SSAValue
    dim: SSAValue
    keepdim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, ord: _Operand, dim: _Operand, keepdim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenLinalgQrOp(TorchOp):
    """`torch.aten.linalg_qr`"""
    A: SSAValue[TensorType]
    mode: SSAValue
    Q: OpResult[TensorType]
    R: OpResult[TensorType]
    def __init__(self, A: _Operand, mode: _Operand, Q_type: Attribute, R_type: Attribute) -> None: ...

class AtenLinalgSlogdetOp(TorchOp):
    """`torch.aten.linalg_slogdet`"""
    A: SSAValue[TensorType]
    sign: OpResult[TensorType]
    logabsdet: OpResult[TensorType]
    def __init__(self, A: _Operand, sign_type: Attribute, logabsdet_type: Attribute) -> None: ...

class AtenLinalgVectorNormOp(TorchOp):
    """`torch.aten.linalg_vector_norm`"""
    self_: SSAValue[TensorType]
    ord: SSAValue
    dim: SSAValue
    keepdim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, ord: _Operand, dim: _Operand, keepdim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenLinearOp(TorchOp):
    """`torch.aten.linear`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, result_type: Attribute) -> None: ...

class AtenLinspaceOp(TorchOp):
    """`torch.aten.linspace`"""
    start: SSAValue
    end: SSAValue
    steps: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, start: _Operand, end: _Operand, steps: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenListTOp(TorchOp):
    """`torch.aten.list.t`"""
    l: SSAValue
    result: OpResult
    def __init__(self, l: _Operand, result_type: Attribute) -> None: ...

class AtenLog10Op(TorchOp):
    """`torch.aten.log10`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLog10_Op(TorchOp):
    """`torch.aten.log10_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLog1pOp(TorchOp):
    """`torch.aten.log1p`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLog1p_Op(TorchOp):
    """`torch.aten.log1p_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLog2Op(TorchOp):
    """`torch.aten.log2`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLog2_Op(TorchOp):
    """`torch.aten.log2_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLogIntOp(TorchOp):
    """`torch.aten.log.int`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenLogOp(TorchOp):
    """`torch.aten.log`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLogSigmoidBackwardOp(TorchOp):
    """`torch.aten.log_sigmoid_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    buffer: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, buffer: _Operand, result_type: Attribute) -> None: ...

class AtenLogSigmoidForwardOp(TorchOp):
    """`torch.aten.log_sigmoid_forward`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    output: OpResult[TensorType]
    buffer: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_type: Attribute, buffer_type: Attribute) -> None: ...

class AtenLogSigmoidOp(TorchOp):
    """`torch.aten.log_sigmoid`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLogSoftmaxIntOp(TorchOp):
    """`torch.aten.log_softmax.int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenLog_Op(TorchOp):
    """`torch.aten.log_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLogaddexp2Op(TorchOp):
    """`torch.aten.logaddexp2`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLogaddexpOp(TorchOp):
    """`torch.aten.logaddexp`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLogcumsumexpOp(TorchOp):
    """`torch.aten.logcumsumexp`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenLogicalAndOp(TorchOp):
    """`torch.aten.logical_and`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLogicalAnd_Op(TorchOp):
    """`torch.aten.logical_and_`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLogicalNotOp(TorchOp):
    """`torch.aten.logical_not`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLogicalNot_Op(TorchOp):
    """`torch.aten.logical_not_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenLogicalOrOp(TorchOp):
    """`torch.aten.logical_or`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLogicalOr_Op(TorchOp):
    """`torch.aten.logical_or_`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLogicalXorOp(TorchOp):
    """`torch.aten.logical_xor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLogicalXor_Op(TorchOp):
    """`torch.aten.logical_xor_`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLogitOp(TorchOp):
    """`torch.aten.logit`"""
    self_: SSAValue[TensorType]
    eps: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, eps: _Operand, result_type: Attribute) -> None: ...

class AtenLogit_Op(TorchOp):
    """`torch.aten.logit_`"""
    self_: SSAValue[NonValueTensorType]
    eps: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, eps: _Operand, result_type: Attribute) -> None: ...

class AtenLogsumexpOp(TorchOp):
    """`torch.aten.logsumexp`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenLtFloatIntOp(TorchOp):
    """`torch.aten.lt.float_int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenLtFloatOp(TorchOp):
    """`torch.aten.lt.float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenLtIntOp(TorchOp):
    """`torch.aten.lt.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenLtScalarOp(TorchOp):
    """`torch.aten.lt.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLtTensorOp(TorchOp):
    """`torch.aten.lt.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLt_ScalarOp(TorchOp):
    """`torch.aten.lt_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenLt_TensorOp(TorchOp):
    """`torch.aten.lt_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMaskedFillScalarOp(TorchOp):
    """`torch.aten.masked_fill.Scalar`"""
    self_: SSAValue[TensorType]
    mask: SSAValue[TensorType]
    value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mask: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenMaskedFillTensorOp(TorchOp):
    """`torch.aten.masked_fill.Tensor`"""
    self_: SSAValue[TensorType]
    mask: SSAValue[TensorType]
    value: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mask: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenMaskedFill_ScalarOp(TorchOp):
    """`torch.aten.masked_fill_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    mask: SSAValue[NonValueTensorType]
    value: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, mask: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenMaskedFill_TensorOp(TorchOp):
    """`torch.aten.masked_fill_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    mask: SSAValue[NonValueTensorType]
    value: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, mask: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenMaskedScatterOp(TorchOp):
    """`torch.aten.masked_scatter`"""
    self_: SSAValue[TensorType]
    mask: SSAValue[TensorType]
    source: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mask: _Operand, source: _Operand, result_type: Attribute) -> None: ...

class AtenMaskedScatter_Op(TorchOp):
    """`torch.aten.masked_scatter_`"""
    self_: SSAValue[NonValueTensorType]
    mask: SSAValue[NonValueTensorType]
    source: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, mask: _Operand, source: _Operand, result_type: Attribute) -> None: ...

class AtenMaskedSelectOp(TorchOp):
    """`torch.aten.masked_select`"""
    self_: SSAValue[TensorType]
    mask: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mask: _Operand, result_type: Attribute) -> None: ...

class AtenMatmulOp(TorchOp):
    """`torch.aten.matmul`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMaxDimOp(TorchOp):
    """`torch.aten.max.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    values: OpResult[TensorType]
    indices: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, values_type: Attribute, indices_type: Attribute) -> None: ...

class AtenMaxOp(TorchOp):
    """`torch.aten.max`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenMaxOtherOp(TorchOp):
    """`torch.aten.max.other`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMaxPool1dOp(TorchOp):
    """`torch.aten.max_pool1d`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    ceil_mode: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, ceil_mode: _Operand, result_type: Attribute) -> None: ...

class AtenMaxPool1dWithIndicesOp(TorchOp):
    """`torch.aten.max_pool1d_with_indices`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    ceil_mode: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, ceil_mode: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenMaxPool2dOp(TorchOp):
    """`torch.aten.max_pool2d`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    ceil_mode: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, ceil_mode: _Operand, result_type: Attribute) -> None: ...

class AtenMaxPool2dWithIndicesBackwardOp(TorchOp):
    """`torch.aten.max_pool2d_with_indices_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    ceil_mode: SSAValue
    indices: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, ceil_mode: _Operand, indices: _Operand, result_type: Attribute) -> None: ...

class AtenMaxPool2dWithIndicesOp(TorchOp):
    """`torch.aten.max_pool2d_with_indices`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    ceil_mode: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, ceil_mode: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenMaxPool3dOp(TorchOp):
    """`torch.aten.max_pool3d`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    ceil_mode: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, ceil_mode: _Operand, result_type: Attribute) -> None: ...

class AtenMaxPool3dWithIndicesBackwardOp(TorchOp):
    """`torch.aten.max_pool3d_with_indices_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    ceil_mode: SSAValue
    indices: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, ceil_mode: _Operand, indices: _Operand, result_type: Attribute) -> None: ...

class AtenMaxPool3dWithIndicesOp(TorchOp):
    """`torch.aten.max_pool3d_with_indices`"""
    self_: SSAValue[TensorType]
    kernel_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    ceil_mode: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, kernel_size: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, ceil_mode: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenMaxUnpool2dOp(TorchOp):
    """`torch.aten.max_unpool2d`"""
    self_: SSAValue[TensorType]
    indices: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, indices: _Operand, output_size: _Operand, result_type: Attribute) -> None: ...

class AtenMaxUnpool3dOp(TorchOp):
    """`torch.aten.max_unpool3d`"""
    self_: SSAValue[TensorType]
    indices: SSAValue[TensorType]
    output_size: SSAValue
    stride: SSAValue
    padding: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, indices: _Operand, output_size: _Operand, stride: _Operand, padding: _Operand, result_type: Attribute) -> None: ...

class AtenMaximumOp(TorchOp):
    """`torch.aten.maximum`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMeanDimOp(TorchOp):
    """`torch.aten.mean.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenMeanOp(TorchOp):
    """`torch.aten.mean`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenMeshgridIndexingOp(TorchOp):
    """`torch.aten.meshgrid.indexing`"""
    tensors: SSAValue
    indexing: SSAValue
    result: OpResult
    def __init__(self, tensors: _Operand, indexing: _Operand, result_type: Attribute) -> None: ...

class AtenMeshgridOp(TorchOp):
    """`torch.aten.meshgrid`"""
    tensors: SSAValue
    result: OpResult
    def __init__(self, tensors: _Operand, result_type: Attribute) -> None: ...

class AtenMinDimOp(TorchOp):
    """`torch.aten.min.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    values: OpResult[TensorType]
    indices: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, values_type: Attribute, indices_type: Attribute) -> None: ...

class AtenMinOp(TorchOp):
    """`torch.aten.min`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenMinOtherOp(TorchOp):
    """`torch.aten.min.other`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMinimumOp(TorchOp):
    """`torch.aten.minimum`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMishOp(TorchOp):
    """`torch.aten.mish`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenMmOp(TorchOp):
    """`torch.aten.mm`"""
    self_: SSAValue[TensorType]
    mat2: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mat2: _Operand, result_type: Attribute) -> None: ...

class AtenMovedimIntOp(TorchOp):
    """`torch.aten.movedim.int`"""
    self_: SSAValue[TensorType]
    source: SSAValue
    destination: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, source: _Operand, destination: _Operand, result_type: Attribute) -> None: ...

class AtenMseLossBackwardOp(TorchOp):
    """`torch.aten.mse_loss_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    reduction: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, target: _Operand, reduction: _Operand, result_type: Attribute) -> None: ...

class AtenMseLossOp(TorchOp):
    """`torch.aten.mse_loss`"""
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    reduction: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, target: _Operand, reduction: _Operand, result_type: Attribute) -> None: ...

class AtenMulFloatIntOp(TorchOp):
    """`torch.aten.mul.float_int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenMulFloatOp(TorchOp):
    """`torch.aten.mul.float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenMulIntFloatOp(TorchOp):
    """`torch.aten.mul.int_float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenMulIntOp(TorchOp):
    """`torch.aten.mul.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenMulLeftTOp(TorchOp):
    """`torch.aten.mul.left_t`"""
    l: SSAValue
    n: SSAValue
    result: OpResult
    def __init__(self, l: _Operand, n: _Operand, result_type: Attribute) -> None: ...

class AtenMulOp(TorchOp):
    """`torch.aten.mul`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute) -> None: ...

class AtenMulScalarOp(TorchOp):
    """`torch.aten.mul.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMulTensorOp(TorchOp):
    """`torch.aten.mul.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMul_ScalarOp(TorchOp):
    """`torch.aten.mul_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMul_TensorOp(TorchOp):
    """`torch.aten.mul_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenMultinomialOp(TorchOp):
    """`torch.aten.multinomial`"""
    self_: SSAValue[TensorType]
    num_samples: SSAValue
    replacement: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, num_samples: _Operand, replacement: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenMvOp(TorchOp):
    """`torch.aten.mv`"""
    self_: SSAValue[TensorType]
    vec: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, vec: _Operand, result_type: Attribute) -> None: ...

class AtenNanToNumOp(TorchOp):
    """`torch.aten.nan_to_num`"""
    self_: SSAValue[TensorType]
    nan: SSAValue
    posinf: SSAValue
    neginf: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, nan: _Operand, posinf: _Operand, neginf: _Operand, result_type: Attribute) -> None: ...

class AtenNarrowOp(TorchOp):
    """`torch.aten.narrow`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    start: SSAValue
    length: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, start: _Operand, length: _Operand, result_type: Attribute) -> None: ...

class AtenNarrowTensorOp(TorchOp):
    """`torch.aten.narrow.Tensor`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    start: SSAValue[TensorType]
    length: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, start: _Operand, length: _Operand, result_type: Attribute) -> None: ...

class AtenNativeBatchNormBackwardOp(TorchOp):
    """`torch.aten.native_batch_norm_backward`"""
    grad_out: SSAValue[TensorType]
    input: SSAValue[TensorType]
    weight: SSAValue
    running_mean: SSAValue
    running_var: SSAValue
    save_mean: SSAValue
    save_invstd: SSAValue
    train: SSAValue
    eps: SSAValue
    output_mask: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, grad_out: _Operand, input: _Operand, weight: _Operand, running_mean: _Operand, running_var: _Operand, save_mean: _Operand, save_invstd: _Operand, train: _Operand, eps: _Operand, output_mask: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenNativeBatchNormOp(TorchOp):
    """`torch.aten.native_batch_norm`"""
    input: SSAValue[TensorType]
    weight: SSAValue
    bias: SSAValue
    running_mean: SSAValue
    running_var: SSAValue
    training: SSAValue
    momentum: SSAValue
    eps: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, running_mean: _Operand, running_var: _Operand, training: _Operand, momentum: _Operand, eps: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenNativeDropoutBackwardOp(TorchOp):
    """`torch.aten.native_dropout_backward`"""
    grad_output: SSAValue[TensorType]
    mask: SSAValue[TensorType]
    scale: SSAValue
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, mask: _Operand, scale: _Operand, result_type: Attribute) -> None: ...

class AtenNativeDropoutOp(TorchOp):
    """`torch.aten.native_dropout`"""
    input: SSAValue[TensorType]
    p: SSAValue
    train: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, input: _Operand, p: _Operand, train: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenNativeGroupNormBackwardOp(TorchOp):
    """`torch.aten.native_group_norm_backward`"""
    grad_out: SSAValue[TensorType]
    input: SSAValue[TensorType]
    mean: SSAValue[TensorType]
    rstd: SSAValue[TensorType]
    weight: SSAValue
    N: SSAValue
    C: SSAValue
    HxW: SSAValue
    group: SSAValue
    output_mask: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, grad_out: _Operand, input: _Operand, mean: _Operand, rstd: _Operand, weight: _Operand, N: _Operand, C: _Operand, HxW: _Operand, group: _Operand, output_mask: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenNativeGroupNormOp(TorchOp):
    """`torch.aten.native_group_norm`"""
    input: SSAValue[TensorType]
    weight: SSAValue
    bias: SSAValue
    N: SSAValue
    C: SSAValue
    HxW: SSAValue
    group: SSAValue
    eps: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, N: _Operand, C: _Operand, HxW: _Operand, group: _Operand, eps: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenNativeLayerNormBackwardOp(TorchOp):
    """`torch.aten.native_layer_norm_backward`"""
    grad_out: SSAValue[TensorType]
    input: SSAValue[TensorType]
    normalized_shape: SSAValue
    mean: SSAValue[TensorType]
    rstd: SSAValue[TensorType]
    weight: SSAValue
    bias: SSAValue
    output_mask: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, grad_out: _Operand, input: _Operand, normalized_shape: _Operand, mean: _Operand, rstd: _Operand, weight: _Operand, bias: _Operand, output_mask: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenNativeLayerNormOp(TorchOp):
    """`torch.aten.native_layer_norm`"""
    input: SSAValue[TensorType]
    normalized_shape: SSAValue
    weight: SSAValue
    bias: SSAValue
    eps: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, input: _Operand, normalized_shape: _Operand, weight: _Operand, bias: _Operand, eps: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenNeBoolOp(TorchOp):
    """`torch.aten.ne.bool`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenNeFloatIntOp(TorchOp):
    """`torch.aten.ne.float_int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenNeIntListOp(TorchOp):
    """`torch.aten.ne.int_list`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenNeIntOp(TorchOp):
    """`torch.aten.ne.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenNeScalarOp(TorchOp):
    """`torch.aten.ne.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenNeStrOp(TorchOp):
    """`torch.aten.ne.str`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenNeTensorOp(TorchOp):
    """`torch.aten.ne.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenNe_ScalarOp(TorchOp):
    """`torch.aten.ne_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenNe_TensorOp(TorchOp):
    """`torch.aten.ne_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenNegFloatOp(TorchOp):
    """`torch.aten.neg.float`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenNegIntOp(TorchOp):
    """`torch.aten.neg.int`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenNegOp(TorchOp):
    """`torch.aten.neg`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenNeg_Op(TorchOp):
    """`torch.aten.neg_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenNewEmptyOp(TorchOp):
    """`torch.aten.new_empty`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenNewEmptyStridedOp(TorchOp):
    """`torch.aten.new_empty_strided`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    stride: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, stride: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenNewFullOp(TorchOp):
    """`torch.aten.new_full`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    fill_value: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, fill_value: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenNewOnesOp(TorchOp):
    """`torch.aten.new_ones`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenNewZerosOp(TorchOp):
    """`torch.aten.new_zeros`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenNllLoss2dBackwardOp(TorchOp):
    """`torch.aten.nll_loss2d_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    weight: SSAValue
    reduction: SSAValue
    ignore_index: SSAValue
    total_weight: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, target: _Operand, weight: _Operand, reduction: _Operand, ignore_index: _Operand, total_weight: _Operand, result_type: Attribute) -> None: ...

class AtenNllLoss2dForwardOp(TorchOp):
    """`torch.aten.nll_loss2d_forward`"""
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    weight: SSAValue
    reduction: SSAValue
    ignore_index: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    output: OpResult[TensorType]
    total_weight: OpResult[TensorType]
    def __init__(self, self_: _Operand, target: _Operand, weight: _Operand, reduction: _Operand, ignore_index: _Operand, output_type: Attribute, total_weight_type: Attribute) -> None: ...

class AtenNllLossBackwardOp(TorchOp):
    """`torch.aten.nll_loss_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    weight: SSAValue
    reduction: SSAValue
    ignore_index: SSAValue
    total_weight: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, target: _Operand, weight: _Operand, reduction: _Operand, ignore_index: _Operand, total_weight: _Operand, result_type: Attribute) -> None: ...

class AtenNllLossForwardOp(TorchOp):
    """`torch.aten.nll_loss_forward`"""
    self_: SSAValue[TensorType]
    target: SSAValue[TensorType]
    weight: SSAValue
    reduction: SSAValue
    ignore_index: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    output: OpResult[TensorType]
    total_weight: OpResult[TensorType]
    def __init__(self, self_: _Operand, target: _Operand, weight: _Operand, reduction: _Operand, ignore_index: _Operand, output_type: Attribute, total_weight_type: Attribute) -> None: ...

class AtenNonzeroNumpyOp(TorchOp):
    """`torch.aten.nonzero_numpy`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenNonzeroOp(TorchOp):
    """`torch.aten.nonzero`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenNonzeroStaticOp(TorchOp):
    """`torch.aten.nonzero_static`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    fill_value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, fill_value: _Operand, result_type: Attribute) -> None: ...

class AtenNormScalarOp(TorchOp):
    """`torch.aten.norm.Scalar`"""
    self_: SSAValue[TensorType]
    p: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, p: _Operand, result_type: Attribute) -> None: ...

class AtenNormScalarOptDimOp(TorchOp):
    """`torch.aten.norm.ScalarOpt_dim`"""
    self_: SSAValue[TensorType]
    p: SSAValue
    dim: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, p: _Operand, dim: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenNormalFunctionalOp(TorchOp):
    """`torch.aten.normal_functional`"""
    self_: SSAValue[TensorType]
    mean: SSAValue
    std: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mean: _Operand, std: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenNumelOp(TorchOp):
    """`torch.aten.numel`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute = ...) -> None: ...

class AtenNumpyTOp(TorchOp):
    """`torch.aten.numpy_T`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenOneHotOp(TorchOp):
    """`torch.aten.one_hot`"""
    self_: SSAValue[TensorType]
    num_classes: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, num_classes: _Operand, result_type: Attribute) -> None: ...

class AtenOnesLikeOp(TorchOp):
    """`torch.aten.ones_like`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenOnesOp(TorchOp):
    """`torch.aten.ones`"""
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenOuterOp(TorchOp):
    """`torch.aten.outer`"""
    self_: SSAValue[TensorType]
    vec2: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, vec2: _Operand, result_type: Attribute) -> None: ...

class AtenPadOp(TorchOp):
    """`torch.aten.pad`"""
    self_: SSAValue[TensorType]
    pad: SSAValue
    mode: SSAValue
    value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, pad: _Operand, mode: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenPermuteCopyOp(TorchOp):
    """`torch.aten.permute_copy`"""
    self_: SSAValue[TensorType]
    dims: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dims: _Operand, result_type: Attribute) -> None: ...

class AtenPermuteOp(TorchOp):
    """`torch.aten.permute`"""
    self_: SSAValue[TensorType]
    dims: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dims: _Operand, result_type: Attribute) -> None: ...

class AtenPixelShuffleOp(TorchOp):
    """`torch.aten.pixel_shuffle`"""
    self_: SSAValue[TensorType]
    upscale_factor: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, upscale_factor: _Operand, result_type: Attribute) -> None: ...

class AtenPixelUnshuffleOp(TorchOp):
    """`torch.aten.pixel_unshuffle`"""
    self_: SSAValue[TensorType]
    downscale_factor: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, downscale_factor: _Operand, result_type: Attribute) -> None: ...

class AtenPoissonNllLossOp(TorchOp):
    """`torch.aten.poisson_nll_loss`"""
    input: SSAValue[TensorType]
    target: SSAValue[TensorType]
    log_input: SSAValue
    full: SSAValue
    eps: SSAValue
    reduction: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, target: _Operand, log_input: _Operand, full: _Operand, eps: _Operand, reduction: _Operand, result_type: Attribute) -> None: ...

class AtenPolarOp(TorchOp):
    """`torch.aten.polar`"""
    abs: SSAValue[TensorType]
    angle: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, abs: _Operand, angle: _Operand, result_type: Attribute) -> None: ...

class AtenPowIntFloatOp(TorchOp):
    """`torch.aten.pow.int_float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenPowScalarOp(TorchOp):
    """`torch.aten.pow.Scalar`"""
    self_: SSAValue
    exponent: SSAValue[TensorType]
    self: SSAValue
    input: SSAValue
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, exponent: _Operand, result_type: Attribute) -> None: ...

class AtenPowTensorScalarOp(TorchOp):
    """`torch.aten.pow.Tensor_Scalar`"""
    self_: SSAValue[TensorType]
    exponent: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, exponent: _Operand, result_type: Attribute) -> None: ...

class AtenPowTensorTensorOp(TorchOp):
    """`torch.aten.pow.Tensor_Tensor`"""
    self_: SSAValue[TensorType]
    exponent: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, exponent: _Operand, result_type: Attribute) -> None: ...

class AtenPreluOp(TorchOp):
    """`torch.aten.prelu`"""
    self_: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, weight: _Operand, result_type: Attribute) -> None: ...

class AtenProdDimIntOp(TorchOp):
    """`torch.aten.prod.dim_int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenProdOp(TorchOp):
    """`torch.aten.prod`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenQuantizePerChannelOp(TorchOp):
    """`torch.aten.quantize_per_channel`"""
    self_: SSAValue[TensorType]
    scales: SSAValue[TensorType]
    zero_points: SSAValue[TensorType]
    axis: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, scales: _Operand, zero_points: _Operand, axis: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenQuantizePerTensorOp(TorchOp):
    """`torch.aten.quantize_per_tensor`"""
    self_: SSAValue[TensorType]
    scale: SSAValue
    zero_point: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenRad2degOp(TorchOp):
    """`torch.aten.rad2deg`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenRandLikeOp(TorchOp):
    """`torch.aten.rand_like`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenRandOp(TorchOp):
    """`torch.aten.rand`"""
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenRandintLowOp(TorchOp):
    """`torch.aten.randint.low`"""
    low: SSAValue
    high: SSAValue
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, low: _Operand, high: _Operand, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenRandintOp(TorchOp):
    """`torch.aten.randint`"""
    high: SSAValue
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, high: _Operand, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenRandnGeneratorOp(TorchOp):
    """`torch.aten.randn.generator`"""
    size: SSAValue
    generator: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, size: _Operand, generator: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenRandnLikeOp(TorchOp):
    """`torch.aten.randn_like`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenRandnOp(TorchOp):
    """`torch.aten.randn`"""
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenRandomFromOp(TorchOp):
    """`torch.aten.random.from`"""
    self_: SSAValue[TensorType]
    from_: SSAValue
    to: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, from_: _Operand, to: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenRandomOp(TorchOp):
    """`torch.aten.random`"""
    self_: SSAValue[TensorType]
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenRealOp(TorchOp):
    """`torch.aten.real`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenReciprocalOp(TorchOp):
    """`torch.aten.reciprocal`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenReciprocal_Op(TorchOp):
    """`torch.aten.reciprocal_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenReflectionPad1dOp(TorchOp):
    """`torch.aten.reflection_pad1d`"""
    self_: SSAValue[TensorType]
    padding: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, padding: _Operand, result_type: Attribute) -> None: ...

class AtenReflectionPad2dOp(TorchOp):
    """`torch.aten.reflection_pad2d`"""
    self_: SSAValue[TensorType]
    padding: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, padding: _Operand, result_type: Attribute) -> None: ...

class AtenReflectionPad3dOp(TorchOp):
    """`torch.aten.reflection_pad3d`"""
    self_: SSAValue[TensorType]
    padding: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, padding: _Operand, result_type: Attribute) -> None: ...

class AtenRelu6Op(TorchOp):
    """`torch.aten.relu6`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenRelu6_Op(TorchOp):
    """`torch.aten.relu6_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenReluOp(TorchOp):
    """`torch.aten.relu`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenRelu_Op(TorchOp):
    """`torch.aten.relu_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenRemainderIntOp(TorchOp):
    """`torch.aten.remainder.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenRemainderScalarOp(TorchOp):
    """`torch.aten.remainder.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenRemainderTensorOp(TorchOp):
    """`torch.aten.remainder.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenRenormOp(TorchOp):
    """`torch.aten.renorm`"""
    self_: SSAValue[TensorType]
    p: SSAValue
    dim: SSAValue
    maxnorm: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, p: _Operand, dim: _Operand, maxnorm: _Operand, result_type: Attribute) -> None: ...

class AtenRepeatInterleaveSelfIntOp(TorchOp):
    """`torch.aten.repeat_interleave.self_int`"""
    self_: SSAValue[TensorType]
    repeats: SSAValue
    dim: SSAValue
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, repeats: _Operand, dim: _Operand, output_size: _Operand, result_type: Attribute) -> None: ...

class AtenRepeatInterleaveTensorOp(TorchOp):
    """`torch.aten.repeat_interleave.Tensor`"""
    repeats: SSAValue[TensorType]
    output_size: SSAValue
    result: OpResult[TensorType]
    def __init__(self, repeats: _Operand, output_size: _Operand, result_type: Attribute) -> None: ...

class AtenRepeatOp(TorchOp):
    """`torch.aten.repeat`"""
    self_: SSAValue[TensorType]
    repeats: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, repeats: _Operand, result_type: Attribute) -> None: ...

class AtenReplicationPad1dOp(TorchOp):
    """`torch.aten.replication_pad1d`"""
    self_: SSAValue[TensorType]
    padding: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, padding: _Operand, result_type: Attribute) -> None: ...

class AtenReplicationPad2dOp(TorchOp):
    """`torch.aten.replication_pad2d`"""
    self_: SSAValue[TensorType]
    padding: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, padding: _Operand, result_type: Attribute) -> None: ...

class AtenReplicationPad3dOp(TorchOp):
    """`torch.aten.replication_pad3d`"""
    self_: SSAValue[TensorType]
    padding: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, padding: _Operand, result_type: Attribute) -> None: ...

class AtenReshapeAsOp(TorchOp):
    """`torch.aten.reshape_as`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenReshapeOp(TorchOp):
    """`torch.aten.reshape`"""
    self_: SSAValue[TensorType]
    shape: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, shape: _Operand, result_type: Attribute) -> None: ...

class AtenResizeOp(TorchOp):
    """`torch.aten.resize`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenResize_Op(TorchOp):
    """`torch.aten.resize_`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenRmsNormOp(TorchOp):
    """`torch.aten.rms_norm`"""
    input: SSAValue[TensorType]
    normalized_shape: SSAValue
    weight: SSAValue
    eps: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, normalized_shape: _Operand, weight: _Operand, eps: _Operand, result_type: Attribute) -> None: ...

class AtenRollOp(TorchOp):
    """`torch.aten.roll`"""
    self_: SSAValue[TensorType]
    shifts: SSAValue
    dims: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, shifts: _Operand, dims: _Operand, result_type: Attribute) -> None: ...

class AtenRot90Op(TorchOp):
    """`torch.aten.rot90`"""
    self_: SSAValue[TensorType]
    k: SSAValue
    dims: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, k: _Operand, dims: _Operand, result_type: Attribute) -> None: ...

class AtenRoundDecimalsOp(TorchOp):
    """`torch.aten.round.decimals`"""
    self_: SSAValue[TensorType]
    decimals: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, decimals: _Operand, result_type: Attribute) -> None: ...

class AtenRoundOp(TorchOp):
    """`torch.aten.round`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenRound_DecimalsOp(TorchOp):
    """`torch.aten.round_.decimals`"""
    self_: SSAValue[NonValueTensorType]
    decimals: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, decimals: _Operand, result_type: Attribute) -> None: ...

class AtenRound_Op(TorchOp):
    """`torch.aten.round_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenRreluOp(TorchOp):
    """`torch.aten.rrelu`"""
    self_: SSAValue[TensorType]
    lower: SSAValue
    upper: SSAValue
    training: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, lower: _Operand, upper: _Operand, training: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenRreluWithNoiseBackwardOp(TorchOp):
    """`torch.aten.rrelu_with_noise_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    noise: SSAValue[TensorType]
    lower: SSAValue
    upper: SSAValue
    training: SSAValue
    self_is_result: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, noise: _Operand, lower: _Operand, upper: _Operand, training: _Operand, self_is_result: _Operand, result_type: Attribute) -> None: ...

class AtenRreluWithNoiseFunctionalOp(TorchOp):
    """`torch.aten.rrelu_with_noise_functional`"""
    self_: SSAValue[TensorType]
    noise: SSAValue[TensorType]
    lower: SSAValue
    upper: SSAValue
    training: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    noise_out: OpResult[TensorType]
    def __init__(self, self_: _Operand, noise: _Operand, lower: _Operand, upper: _Operand, training: _Operand, generator: _Operand, result0_type: Attribute, noise_out_type: Attribute) -> None: ...

class AtenRreluWithNoiseOp(TorchOp):
    """`torch.aten.rrelu_with_noise`"""
    self_: SSAValue[TensorType]
    noise: SSAValue[TensorType]
    lower: SSAValue
    upper: SSAValue
    training: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, noise: _Operand, lower: _Operand, upper: _Operand, training: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenRreluWithNoise_Op(TorchOp):
    """`torch.aten.rrelu_with_noise_`"""
    self_: SSAValue[NonValueTensorType]
    noise: SSAValue[NonValueTensorType]
    lower: SSAValue
    upper: SSAValue
    training: SSAValue
    generator: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, noise: _Operand, lower: _Operand, upper: _Operand, training: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenRrelu_Op(TorchOp):
    """`torch.aten.rrelu_`"""
    self_: SSAValue[NonValueTensorType]
    lower: SSAValue
    upper: SSAValue
    training: SSAValue
    generator: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, lower: _Operand, upper: _Operand, training: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenRsqrtOp(TorchOp):
    """`torch.aten.rsqrt`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenRsqrt_Op(TorchOp):
    """`torch.aten.rsqrt_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenRsubScalarOp(TorchOp):
    """`torch.aten.rsub.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenScalarImplicitOp(TorchOp):
    """`torch.aten.ScalarImplicit`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute) -> None: ...

class AtenScalarTensorOp(TorchOp):
    """`torch.aten.scalar_tensor`"""
    s: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, s: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenScaledDotProductAttentionOp(TorchOp):
    """`torch.aten.scaled_dot_product_attention`"""
    query: SSAValue[TensorType]
    key: SSAValue[TensorType]
    value: SSAValue[TensorType]
    attn_mask: SSAValue
    dropout_p: SSAValue
    is_causal: SSAValue
    scale: SSAValue
    enable_gqa: SSAValue
    result: OpResult[TensorType]
    def __init__(self, query: _Operand, key: _Operand, value: _Operand, attn_mask: _Operand, dropout_p: _Operand, is_causal: _Operand, scale: _Operand, enable_gqa: _Operand, result_type: Attribute) -> None: ...

class AtenScatterAddOp(TorchOp):
    """`torch.aten.scatter_add`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue[TensorType]
    src: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, src: _Operand, result_type: Attribute) -> None: ...

class AtenScatterAdd_Op(TorchOp):
    """`torch.aten.scatter_add_`"""
    self_: SSAValue[NonValueTensorType]
    dim: SSAValue
    index: SSAValue[NonValueTensorType]
    src: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, src: _Operand, result_type: Attribute) -> None: ...

class AtenScatterReduceOp(TorchOp):
    """`torch.aten.scatter.reduce`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue[TensorType]
    src: SSAValue[TensorType]
    reduce: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, src: _Operand, reduce: _Operand, result_type: Attribute) -> None: ...

class AtenScatterReduceTwoOp(TorchOp):
    """`torch.aten.scatter_reduce.two`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue[TensorType]
    src: SSAValue[TensorType]
    reduce: SSAValue
    include_self: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, src: _Operand, reduce: _Operand, include_self: _Operand, result_type: Attribute) -> None: ...

class AtenScatterReduce_TwoOp(TorchOp):
    """`torch.aten.scatter_reduce_.two`"""
    self_: SSAValue[NonValueTensorType]
    dim: SSAValue
    index: SSAValue[NonValueTensorType]
    src: SSAValue[NonValueTensorType]
    reduce: SSAValue
    include_self: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, src: _Operand, reduce: _Operand, include_self: _Operand, result_type: Attribute) -> None: ...

class AtenScatterSrcOp(TorchOp):
    """`torch.aten.scatter.src`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue[TensorType]
    src: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, src: _Operand, result_type: Attribute) -> None: ...

class AtenScatterValueOp(TorchOp):
    """`torch.aten.scatter.value`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue[TensorType]
    value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenScatter_SrcOp(TorchOp):
    """`torch.aten.scatter_.src`"""
    self_: SSAValue[NonValueTensorType]
    dim: SSAValue
    index: SSAValue[NonValueTensorType]
    src: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, src: _Operand, result_type: Attribute) -> None: ...

class AtenScatter_ValueOp(TorchOp):
    """`torch.aten.scatter_.value`"""
    self_: SSAValue[NonValueTensorType]
    dim: SSAValue
    index: SSAValue[NonValueTensorType]
    value: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenSelectCopyIntOp(TorchOp):
    """`torch.aten.select_copy.int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, result_type: Attribute) -> None: ...

class AtenSelectIntOp(TorchOp):
    """`torch.aten.select.int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, index: _Operand, result_type: Attribute) -> None: ...

class AtenSelectScatterOp(TorchOp):
    """`torch.aten.select_scatter`"""
    self_: SSAValue[TensorType]
    src: SSAValue[TensorType]
    dim: SSAValue
    index: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, src: _Operand, dim: _Operand, index: _Operand, result_type: Attribute) -> None: ...

class AtenSeluOp(TorchOp):
    """`torch.aten.selu`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSelu_Op(TorchOp):
    """`torch.aten.selu_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSgnOp(TorchOp):
    """`torch.aten.sgn`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSgn_Op(TorchOp):
    """`torch.aten.sgn_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSigmoidBackwardOp(TorchOp):
    """`torch.aten.sigmoid_backward`"""
    grad_output: SSAValue[TensorType]
    output: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, output: _Operand, result_type: Attribute) -> None: ...

class AtenSigmoidOp(TorchOp):
    """`torch.aten.sigmoid`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSigmoid_Op(TorchOp):
    """`torch.aten.sigmoid_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSignOp(TorchOp):
    """`torch.aten.sign`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSign_Op(TorchOp):
    """`torch.aten.sign_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSignbitOp(TorchOp):
    """`torch.aten.signbit`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSiluOp(TorchOp):
    """`torch.aten.silu`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSilu_Op(TorchOp):
    """`torch.aten.silu_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSinOp(TorchOp):
    """`torch.aten.sin`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSin_Op(TorchOp):
    """`torch.aten.sin_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSinhOp(TorchOp):
    """`torch.aten.sinh`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSinh_Op(TorchOp):
    """`torch.aten.sinh_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSizeIntOp(TorchOp):
    """`torch.aten.size.int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute = ...) -> None: ...

class AtenSizeOp(TorchOp):
    """`torch.aten.size`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSliceCopyTensorOp(TorchOp):
    """`torch.aten.slice_copy.Tensor`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    start: SSAValue
    end: SSAValue
    step: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, start: _Operand, end: _Operand, step: _Operand, result_type: Attribute) -> None: ...

class AtenSliceScatterOp(TorchOp):
    """`torch.aten.slice_scatter`"""
    self_: SSAValue[TensorType]
    src: SSAValue[TensorType]
    dim: SSAValue
    start: SSAValue
    end: SSAValue
    step: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, src: _Operand, dim: _Operand, start: _Operand, end: _Operand, step: _Operand, result_type: Attribute) -> None: ...

class AtenSliceTOp(TorchOp):
    """`torch.aten.slice.t`"""
    l: SSAValue
    start: SSAValue
    end: SSAValue
    step: SSAValue
    result: OpResult
    def __init__(self, l: _Operand, start: _Operand, end: _Operand, step: _Operand, result_type: Attribute) -> None: ...

class AtenSliceTensorOp(TorchOp):
    """`torch.aten.slice.Tensor`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    start: SSAValue
    end: SSAValue
    step: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, start: _Operand, end: _Operand, step: _Operand, result_type: Attribute) -> None: ...

class AtenSoftmaxIntOp(TorchOp):
    """`torch.aten.softmax.int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenSoftplusBackwardOp(TorchOp):
    """`torch.aten.softplus_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    beta: SSAValue
    threshold: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, beta: _Operand, threshold: _Operand, result_type: Attribute) -> None: ...

class AtenSoftplusOp(TorchOp):
    """`torch.aten.softplus`"""
    self_: SSAValue[TensorType]
    beta: SSAValue
    threshold: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, beta: _Operand, threshold: _Operand, result_type: Attribute) -> None: ...

class AtenSoftshrinkOp(TorchOp):
    """`torch.aten.softshrink`"""
    self_: SSAValue[TensorType]
    lambd: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, lambd: _Operand, result_type: Attribute) -> None: ...

class AtenSortIntOp(TorchOp):
    """`torch.aten.sort.int`"""
    self_: SSAValue
    reverse: SSAValue
    self: SSAValue
    input: SSAValue
    def __init__(self, self_: _Operand, reverse: _Operand) -> None: ...

class AtenSortOp(TorchOp):
    """`torch.aten.sort`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    descending: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    values: OpResult[TensorType]
    indices: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, descending: _Operand, values_type: Attribute, indices_type: Attribute) -> None: ...

class AtenSpecialExpm1Op(TorchOp):
    """`torch.aten.special_expm1`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSplitCopyTensorOp(TorchOp):
    """`torch.aten.split_copy.Tensor`"""
    self_: SSAValue[TensorType]
    split_size: SSAValue
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, split_size: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenSplitSizesOp(TorchOp):
    """`torch.aten.split.sizes`"""
    self_: SSAValue[TensorType]
    split_size: SSAValue
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, split_size: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenSplitTensorOp(TorchOp):
    """`torch.aten.split.Tensor`"""
    self_: SSAValue[TensorType]
    split_size: SSAValue
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, split_size: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenSplitWithSizesCopyOp(TorchOp):
    """`torch.aten.split_with_sizes_copy`"""
    self_: SSAValue[TensorType]
    split_sizes: SSAValue
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, split_sizes: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenSplitWithSizesOp(TorchOp):
    """`torch.aten.split_with_sizes`"""
    self_: SSAValue[TensorType]
    split_sizes: SSAValue
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, split_sizes: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenSqrtIntOp(TorchOp):
    """`torch.aten.sqrt.int`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class AtenSqrtOp(TorchOp):
    """`torch.aten.sqrt`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSqrt_Op(TorchOp):
    """`torch.aten.sqrt_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSquareOp(TorchOp):
    """`torch.aten.square`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSquare_Op(TorchOp):
    """`torch.aten.square_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSqueezeCopyDimOp(TorchOp):
    """`torch.aten.squeeze_copy.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenSqueezeCopyOp(TorchOp):
    """`torch.aten.squeeze_copy`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenSqueezeDimOp(TorchOp):
    """`torch.aten.squeeze.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenSqueezeOp(TorchOp):
    """`torch.aten.squeeze`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenStackOp(TorchOp):
    """`torch.aten.stack`"""
    tensors: SSAValue
    dim: SSAValue
    result: OpResult[TensorType]
    def __init__(self, tensors: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenStdCorrectionOp(TorchOp):
    """`torch.aten.std.correction`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    correction: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, correction: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenStdDimOp(TorchOp):
    """`torch.aten.std.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    unbiased: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, unbiased: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenStdOp(TorchOp):
    """`torch.aten.std`"""
    self_: SSAValue[TensorType]
    unbiased: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, unbiased: _Operand, result_type: Attribute) -> None: ...

class AtenStftCenterOp(TorchOp):
    """`torch.aten.stft.center`"""
    self_: SSAValue[TensorType]
    n_fft: SSAValue
    hop_length: SSAValue
    win_length: SSAValue
    window: SSAValue
    center: SSAValue
    pad_mode: SSAValue
    normalized: SSAValue
    onesided: SSAValue
    return_complex: SSAValue
    align_to_window: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, n_fft: _Operand, hop_length: _Operand, win_length: _Operand, window: _Operand, center: _Operand, pad_mode: _Operand, normalized: _Operand, onesided: _Operand, return_complex: _Operand, align_to_window: _Operand, result_type: Attribute) -> None: ...

class AtenStftOp(TorchOp):
    """`torch.aten.stft`"""
    self_: SSAValue[TensorType]
    n_fft: SSAValue
    hop_length: SSAValue
    win_length: SSAValue
    window: SSAValue
    normalized: SSAValue
    onesided: SSAValue
    return_complex: SSAValue
    align_to_window: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, n_fft: _Operand, hop_length: _Operand, win_length: _Operand, window: _Operand, normalized: _Operand, onesided: _Operand, return_complex: _Operand, align_to_window: _Operand, result_type: Attribute) -> None: ...

class AtenStrOp(TorchOp):
    """`torch.aten.str`"""
    elem: SSAValue
    result: OpResult
    def __init__(self, elem: _Operand, result_type: Attribute = ...) -> None: ...

class AtenSubFloatOp(TorchOp):
    """`torch.aten.sub.float`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenSubIntOp(TorchOp):
    """`torch.aten.sub.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class AtenSubOp(TorchOp):
    """`torch.aten.sub`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute) -> None: ...

class AtenSubScalarOp(TorchOp):
    """`torch.aten.sub.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenSubTensorOp(TorchOp):
    """`torch.aten.sub.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    alpha: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenSub_ScalarOp(TorchOp):
    """`torch.aten.sub_.Scalar`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue
    alpha: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenSub_TensorOp(TorchOp):
    """`torch.aten.sub_.Tensor`"""
    self_: SSAValue[NonValueTensorType]
    other: SSAValue[NonValueTensorType]
    alpha: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, other: _Operand, alpha: _Operand, result_type: Attribute) -> None: ...

class AtenSumDimIntListOp(TorchOp):
    """`torch.aten.sum.dim_IntList`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    keepdim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, keepdim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenSumOp(TorchOp):
    """`torch.aten.sum`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenSymConstrainRangeForSizeOp(TorchOp):
    """`torch.aten.sym_constrain_range_for_size`"""
    size: SSAValue
    min: SSAValue
    max: SSAValue
    def __init__(self, size: _Operand, min: _Operand, max: _Operand) -> None: ...

class AtenSymConstrainRangeOp(TorchOp):
    """`torch.aten.sym_constrain_range`"""
    size: SSAValue
    min: SSAValue
    max: SSAValue
    def __init__(self, size: _Operand, min: _Operand, max: _Operand) -> None: ...

class AtenTCopyOp(TorchOp):
    """`torch.aten.t_copy`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTOp(TorchOp):
    """`torch.aten.t`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTanOp(TorchOp):
    """`torch.aten.tan`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTan_Op(TorchOp):
    """`torch.aten.tan_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTanhBackwardOp(TorchOp):
    """`torch.aten.tanh_backward`"""
    grad_output: SSAValue[TensorType]
    output: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, output: _Operand, result_type: Attribute) -> None: ...

class AtenTanhOp(TorchOp):
    """`torch.aten.tanh`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTanh_Op(TorchOp):
    """`torch.aten.tanh_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTensorBoolOp(TorchOp):
    """`torch.aten.tensor.bool`"""
    t: SSAValue
    dtype: SSAValue
    device: SSAValue
    requires_grad: SSAValue
    result: OpResult[TensorType]
    def __init__(self, t: _Operand, dtype: _Operand, device: _Operand, requires_grad: _Operand, result_type: Attribute) -> None: ...

class AtenTensorFloatOp(TorchOp):
    """`torch.aten.tensor.float`"""
    t: SSAValue
    dtype: SSAValue
    device: SSAValue
    requires_grad: SSAValue
    result: OpResult[TensorType]
    def __init__(self, t: _Operand, dtype: _Operand, device: _Operand, requires_grad: _Operand, result_type: Attribute) -> None: ...

class AtenTensorIntOp(TorchOp):
    """`torch.aten.tensor.int`"""
    t: SSAValue
    dtype: SSAValue
    device: SSAValue
    requires_grad: SSAValue
    result: OpResult[TensorType]
    def __init__(self, t: _Operand, dtype: _Operand, device: _Operand, requires_grad: _Operand, result_type: Attribute) -> None: ...

class AtenTensorOp(TorchOp):
    """`torch.aten.tensor`"""
    data: SSAValue
    dtype: SSAValue
    device: SSAValue
    requires_grad: SSAValue
    result: OpResult[TensorType]
    def __init__(self, data: _Operand, dtype: _Operand, device: _Operand, requires_grad: _Operand, result_type: Attribute) -> None: ...

class AtenTensorSplitSectionsOp(TorchOp):
    """`torch.aten.tensor_split.sections`"""
    self_: SSAValue[TensorType]
    sections: SSAValue
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, sections: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenThresholdBackwardOp(TorchOp):
    """`torch.aten.threshold_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    threshold: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, threshold: _Operand, result_type: Attribute) -> None: ...

class AtenThresholdOp(TorchOp):
    """`torch.aten.threshold`"""
    self_: SSAValue[TensorType]
    threshold: SSAValue
    value: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, threshold: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenThreshold_Op(TorchOp):
    """`torch.aten.threshold_`"""
    self_: SSAValue[NonValueTensorType]
    threshold: SSAValue
    value: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, threshold: _Operand, value: _Operand, result_type: Attribute) -> None: ...

class AtenTileOp(TorchOp):
    """`torch.aten.tile`"""
    self_: SSAValue[TensorType]
    dims: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dims: _Operand, result_type: Attribute) -> None: ...

class AtenToDeviceOp(TorchOp):
    """`torch.aten.to.device`"""
    self_: SSAValue[TensorType]
    device: SSAValue
    dtype: SSAValue
    non_blocking: SSAValue
    copy: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, device: _Operand, dtype: _Operand, non_blocking: _Operand, copy: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenToDtypeLayoutOp(TorchOp):
    """`torch.aten.to.dtype_layout`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    non_blocking: SSAValue
    copy: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, non_blocking: _Operand, copy: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenToDtypeOp(TorchOp):
    """`torch.aten.to.dtype`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    non_blocking: SSAValue
    copy: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, non_blocking: _Operand, copy: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenToOtherOp(TorchOp):
    """`torch.aten.to.other`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    non_blocking: SSAValue
    copy: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, non_blocking: _Operand, copy: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenToPrimDeviceOp(TorchOp):
    """`torch.aten.to.prim_Device`"""
    self_: SSAValue[TensorType]
    device: SSAValue
    dtype: SSAValue
    non_blocking: SSAValue
    copy: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, device: _Operand, dtype: _Operand, non_blocking: _Operand, copy: _Operand, result_type: Attribute) -> None: ...

class AtenTopkOp(TorchOp):
    """`torch.aten.topk`"""
    self_: SSAValue[TensorType]
    k: SSAValue
    dim: SSAValue
    largest: SSAValue
    sorted: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    values: OpResult[TensorType]
    indices: OpResult[TensorType]
    def __init__(self, self_: _Operand, k: _Operand, dim: _Operand, largest: _Operand, sorted: _Operand, values_type: Attribute, indices_type: Attribute) -> None: ...

class AtenTraceOp(TorchOp):
    """`torch.aten.trace`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTransposeCopyIntOp(TorchOp):
    """`torch.aten.transpose_copy.int`"""
    self_: SSAValue[TensorType]
    dim0: SSAValue
    dim1: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim0: _Operand, dim1: _Operand, result_type: Attribute) -> None: ...

class AtenTransposeIntOp(TorchOp):
    """`torch.aten.transpose.int`"""
    self_: SSAValue[TensorType]
    dim0: SSAValue
    dim1: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim0: _Operand, dim1: _Operand, result_type: Attribute) -> None: ...

class AtenTrilIndicesOp(TorchOp):
    """`torch.aten.tril_indices`"""
    row: SSAValue
    col: SSAValue
    offset: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, row: _Operand, col: _Operand, offset: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenTrilOp(TorchOp):
    """`torch.aten.tril`"""
    self_: SSAValue[TensorType]
    diagonal: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, diagonal: _Operand, result_type: Attribute) -> None: ...

class AtenTril_Op(TorchOp):
    """`torch.aten.tril_`"""
    self_: SSAValue[NonValueTensorType]
    diagonal: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, diagonal: _Operand, result_type: Attribute) -> None: ...

class AtenTriuIndicesOp(TorchOp):
    """`torch.aten.triu_indices`"""
    row: SSAValue
    col: SSAValue
    offset: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, row: _Operand, col: _Operand, offset: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class AtenTriuOp(TorchOp):
    """`torch.aten.triu`"""
    self_: SSAValue[TensorType]
    diagonal: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, diagonal: _Operand, result_type: Attribute) -> None: ...

class AtenTriu_Op(TorchOp):
    """`torch.aten.triu_`"""
    self_: SSAValue[NonValueTensorType]
    diagonal: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, diagonal: _Operand, result_type: Attribute) -> None: ...

class AtenTruncOp(TorchOp):
    """`torch.aten.trunc`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTrunc_Op(TorchOp):
    """`torch.aten.trunc_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenTypeAsOp(TorchOp):
    """`torch.aten.type_as`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenUnbindCopyIntOp(TorchOp):
    """`torch.aten.unbind_copy.int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenUnbindIntOp(TorchOp):
    """`torch.aten.unbind.int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenUnflattenIntOp(TorchOp):
    """`torch.aten.unflatten.int`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    sizes: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, sizes: _Operand, result_type: Attribute) -> None: ...

class AtenUnfoldCopyOp(TorchOp):
    """`torch.aten.unfold_copy`"""
    self_: SSAValue[TensorType]
    dimension: SSAValue
    size: SSAValue
    step: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dimension: _Operand, size: _Operand, step: _Operand, result_type: Attribute) -> None: ...

class AtenUnfoldOp(TorchOp):
    """`torch.aten.unfold`"""
    self_: SSAValue[TensorType]
    dimension: SSAValue
    size: SSAValue
    step: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dimension: _Operand, size: _Operand, step: _Operand, result_type: Attribute) -> None: ...

class AtenUniformOp(TorchOp):
    """`torch.aten.uniform`"""
    self_: SSAValue[TensorType]
    from_: SSAValue
    to: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, from_: _Operand, to: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenUniform_Op(TorchOp):
    """`torch.aten.uniform_`"""
    self_: SSAValue[NonValueTensorType]
    from_: SSAValue
    to: SSAValue
    generator: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, from_: _Operand, to: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class AtenUniqueConsecutiveOp(TorchOp):
    """`torch.aten.unique_consecutive`"""
    self_: SSAValue[TensorType]
    return_inverse: SSAValue
    return_counts: SSAValue
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, self_: _Operand, return_inverse: _Operand, return_counts: _Operand, dim: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenUniqueDimOp(TorchOp):
    """`torch.aten.unique_dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    sorted: SSAValue
    return_inverse: SSAValue
    return_counts: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, sorted: _Operand, return_inverse: _Operand, return_counts: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute) -> None: ...

class AtenUnsqueezeCopyOp(TorchOp):
    """`torch.aten.unsqueeze_copy`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenUnsqueezeOp(TorchOp):
    """`torch.aten.unsqueeze`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenUnsqueeze_Op(TorchOp):
    """`torch.aten.unsqueeze_`"""
    self_: SSAValue[NonValueTensorType]
    dim: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, dim: _Operand, result_type: Attribute) -> None: ...

class AtenUpsampleBilinear2dOp(TorchOp):
    """`torch.aten.upsample_bilinear2d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    align_corners: SSAValue
    scales_h: SSAValue
    scales_w: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, align_corners: _Operand, scales_h: _Operand, scales_w: _Operand, result_type: Attribute) -> None: ...

class AtenUpsampleBilinear2dVecOp(TorchOp):
    """`torch.aten.upsample_bilinear2d.vec`"""
    input: SSAValue[TensorType]
    output_size: SSAValue
    align_corners: SSAValue
    scale_factors: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, output_size: _Operand, align_corners: _Operand, scale_factors: _Operand, result_type: Attribute) -> None: ...

class AtenUpsampleNearest1dOp(TorchOp):
    """`torch.aten.upsample_nearest1d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    scales: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, scales: _Operand, result_type: Attribute) -> None: ...

class AtenUpsampleNearest1dVecOp(TorchOp):
    """`torch.aten.upsample_nearest1d.vec`"""
    input: SSAValue[TensorType]
    output_size: SSAValue
    scale_factors: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, output_size: _Operand, scale_factors: _Operand, result_type: Attribute) -> None: ...

class AtenUpsampleNearest2dBackwardOp(TorchOp):
    """`torch.aten.upsample_nearest2d_backward`"""
    grad_output: SSAValue[TensorType]
    output_size: SSAValue
    input_size: SSAValue
    scales_h: SSAValue
    scales_w: SSAValue
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, output_size: _Operand, input_size: _Operand, scales_h: _Operand, scales_w: _Operand, result_type: Attribute) -> None: ...

class AtenUpsampleNearest2dOp(TorchOp):
    """`torch.aten.upsample_nearest2d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    scales_h: SSAValue
    scales_w: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, scales_h: _Operand, scales_w: _Operand, result_type: Attribute) -> None: ...

class AtenUpsampleNearest2dVecOp(TorchOp):
    """`torch.aten.upsample_nearest2d.vec`"""
    input: SSAValue[TensorType]
    output_size: SSAValue
    scale_factors: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, output_size: _Operand, scale_factors: _Operand, result_type: Attribute) -> None: ...

class AtenVarCorrectionOp(TorchOp):
    """`torch.aten.var.correction`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    correction: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, correction: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenVarDimOp(TorchOp):
    """`torch.aten.var.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    unbiased: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, unbiased: _Operand, keepdim: _Operand, result_type: Attribute) -> None: ...

class AtenVarMeanCorrectionOp(TorchOp):
    """`torch.aten.var_mean.correction`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    correction: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, correction: _Operand, keepdim: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenVarMeanDimOp(TorchOp):
    """`torch.aten.var_mean.dim`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    unbiased: SSAValue
    keepdim: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, unbiased: _Operand, keepdim: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenVarMeanOp(TorchOp):
    """`torch.aten.var_mean`"""
    self_: SSAValue[TensorType]
    unbiased: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, self_: _Operand, unbiased: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class AtenVarOp(TorchOp):
    """`torch.aten.var`"""
    self_: SSAValue[TensorType]
    unbiased: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, unbiased: _Operand, result_type: Attribute) -> None: ...

class AtenViewAsComplexOp(TorchOp):
    """`torch.aten.view_as_complex`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenViewAsRealOp(TorchOp):
    """`torch.aten.view_as_real`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenViewCopyDtypeOp(TorchOp):
    """`torch.aten.view_copy.dtype`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenViewCopyOp(TorchOp):
    """`torch.aten.view_copy`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, result_type: Attribute) -> None: ...

class AtenViewDtypeOp(TorchOp):
    """`torch.aten.view.dtype`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class AtenViewOp(TorchOp):
    """`torch.aten.view`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, result_type: Attribute) -> None: ...

class AtenWarnOp(TorchOp):
    """`torch.aten.warn`"""
    message: SSAValue
    stacklevel: SSAValue
    def __init__(self, message: _Operand, stacklevel: _Operand) -> None: ...

class AtenWhereScalarOp(TorchOp):
    """`torch.aten.where.Scalar`"""
    condition: SSAValue[TensorType]
    self_: SSAValue
    other: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult[TensorType]
    def __init__(self, condition: _Operand, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenWhereScalarOtherOp(TorchOp):
    """`torch.aten.where.ScalarOther`"""
    condition: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, condition: _Operand, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenWhereScalarSelfOp(TorchOp):
    """`torch.aten.where.ScalarSelf`"""
    condition: SSAValue[TensorType]
    self_: SSAValue
    other: SSAValue[TensorType]
    self: SSAValue
    input: SSAValue
    result: OpResult[TensorType]
    def __init__(self, condition: _Operand, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenWhereSelfOp(TorchOp):
    """`torch.aten.where.self`"""
    condition: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, condition: _Operand, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenXlogyTensorOp(TorchOp):
    """`torch.aten.xlogy.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AtenZeroOp(TorchOp):
    """`torch.aten.zero`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenZero_Op(TorchOp):
    """`torch.aten.zero_`"""
    self_: SSAValue[NonValueTensorType]
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class AtenZerosLikeOp(TorchOp):
    """`torch.aten.zeros_like`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class AtenZerosOp(TorchOp):
    """`torch.aten.zeros`"""
    size: SSAValue
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    result: OpResult[TensorType]
    def __init__(self, size: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, result_type: Attribute) -> None: ...

class Aten_AdaptiveAvgPool2dBackwardOp(TorchOp):
    """`torch.aten._adaptive_avg_pool2d_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, result_type: Attribute) -> None: ...

class Aten_AdaptiveAvgPool2dOp(TorchOp):
    """`torch.aten._adaptive_avg_pool2d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, result_type: Attribute) -> None: ...

class Aten_AdaptiveAvgPool3dBackwardOp(TorchOp):
    """`torch.aten._adaptive_avg_pool3d_backward`"""
    grad_output: SSAValue[TensorType]
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, self_: _Operand, result_type: Attribute) -> None: ...

class Aten_AdaptiveAvgPool3dOp(TorchOp):
    """`torch.aten._adaptive_avg_pool3d`"""
    self_: SSAValue[TensorType]
    output_size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, output_size: _Operand, result_type: Attribute) -> None: ...

class Aten_AssertScalarOp(TorchOp):
    """`torch.aten._assert_scalar`"""
    self_: SSAValue
    assert_msg: SSAValue
    self: SSAValue
    input: SSAValue
    def __init__(self, self_: _Operand, assert_msg: _Operand) -> None: ...

class Aten_AssertTensorMetadataOp(TorchOp):
    """`torch.aten._assert_tensor_metadata`"""
    a: SSAValue[TensorType]
    size: SSAValue
    stride: SSAValue
    dtype: SSAValue
    device: SSAValue
    layout: SSAValue
    def __init__(self, a: _Operand, size: _Operand, stride: _Operand, dtype: _Operand, device: _Operand, layout: _Operand) -> None: ...

class Aten_CastFloatOp(TorchOp):
    """`torch.aten._cast_Float`"""
    self_: SSAValue[TensorType]
    non_blocking: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, non_blocking: _Operand, result_type: Attribute) -> None: ...

class Aten_CastLongOp(TorchOp):
    """`torch.aten._cast_Long`"""
    self_: SSAValue[TensorType]
    non_blocking: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, non_blocking: _Operand, result_type: Attribute) -> None: ...

class Aten_ConvolutionDeprecatedOp(TorchOp):
    """`torch.aten._convolution.deprecated`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    transposed: SSAValue
    output_padding: SSAValue
    groups: SSAValue
    benchmark: SSAValue
    deterministic: SSAValue
    cudnn_enabled: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, transposed: _Operand, output_padding: _Operand, groups: _Operand, benchmark: _Operand, deterministic: _Operand, cudnn_enabled: _Operand, result_type: Attribute) -> None: ...

class Aten_ConvolutionOp(TorchOp):
    """`torch.aten._convolution`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    bias: SSAValue
    stride: SSAValue
    padding: SSAValue
    dilation: SSAValue
    transposed: SSAValue
    output_padding: SSAValue
    groups: SSAValue
    benchmark: SSAValue
    deterministic: SSAValue
    cudnn_enabled: SSAValue
    allow_tf32: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, bias: _Operand, stride: _Operand, padding: _Operand, dilation: _Operand, transposed: _Operand, output_padding: _Operand, groups: _Operand, benchmark: _Operand, deterministic: _Operand, cudnn_enabled: _Operand, allow_tf32: _Operand, result_type: Attribute) -> None: ...

class Aten_EmbeddingBagOp(TorchOp):
    """`torch.aten._embedding_bag`"""
    weight: SSAValue[TensorType]
    indices: SSAValue[TensorType]
    offsets: SSAValue[TensorType]
    scale_grad_by_freq: SSAValue
    mode: SSAValue
    sparse: SSAValue
    per_sample_weights: SSAValue
    include_last_offset: SSAValue
    padding_idx: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    result2: OpResult[TensorType]
    result3: OpResult[TensorType]
    def __init__(self, weight: _Operand, indices: _Operand, offsets: _Operand, scale_grad_by_freq: _Operand, mode: _Operand, sparse: _Operand, per_sample_weights: _Operand, include_last_offset: _Operand, padding_idx: _Operand, result0_type: Attribute, result1_type: Attribute, result2_type: Attribute, result3_type: Attribute) -> None: ...

class Aten_FakeQuantizePerTensorAffineCachemaskTensorQparamsOp(TorchOp):
    """`torch.aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams`"""
    self_: SSAValue[TensorType]
    scale: SSAValue[TensorType]
    zero_point: SSAValue[TensorType]
    fake_quant_enabled: SSAValue[TensorType]
    quant_min: SSAValue
    quant_max: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    output: OpResult[TensorType]
    mask: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, fake_quant_enabled: _Operand, quant_min: _Operand, quant_max: _Operand, output_type: Attribute, mask_type: Attribute) -> None: ...

class Aten_IndexPutImplOp(TorchOp):
    """`torch.aten._index_put_impl`"""
    self_: SSAValue[TensorType]
    indices: SSAValue
    values: SSAValue[TensorType]
    accumulate: SSAValue
    unsafe: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, indices: _Operand, values: _Operand, accumulate: _Operand, unsafe: _Operand, result_type: Attribute) -> None: ...

class Aten_IndexPutImpl_Op(TorchOp):
    """`torch.aten._index_put_impl_`"""
    self_: SSAValue[NonValueTensorType]
    indices: SSAValue
    values: SSAValue[NonValueTensorType]
    accumulate: SSAValue
    unsafe: SSAValue
    self: SSAValue[NonValueTensorType]
    input: SSAValue[NonValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, self_: _Operand, indices: _Operand, values: _Operand, accumulate: _Operand, unsafe: _Operand, result_type: Attribute) -> None: ...

class Aten_IntMmOp(TorchOp):
    """`torch.aten._int_mm`"""
    self_: SSAValue[TensorType]
    mat2: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mat2: _Operand, result_type: Attribute) -> None: ...

class Aten_LinalgDetOp(TorchOp):
    """`torch.aten._linalg_det`"""
    A: SSAValue[TensorType]
    result: OpResult[TensorType]
    LU: OpResult[TensorType]
    pivots: OpResult[TensorType]
    def __init__(self, A: _Operand, result_type: Attribute, LU_type: Attribute, pivots_type: Attribute) -> None: ...

class Aten_LogSoftmaxBackwardDataOp(TorchOp):
    """`torch.aten._log_softmax_backward_data`"""
    grad_output: SSAValue[TensorType]
    output: SSAValue[TensorType]
    dim: SSAValue
    input_dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, output: _Operand, dim: _Operand, input_dtype: _Operand, result_type: Attribute) -> None: ...

class Aten_LogSoftmaxOp(TorchOp):
    """`torch.aten._log_softmax`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    half_to_float: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, half_to_float: _Operand, result_type: Attribute) -> None: ...

class Aten_MakePerChannelQuantizedTensorOp(TorchOp):
    """`torch.aten._make_per_channel_quantized_tensor`"""
    self_: SSAValue[TensorType]
    scale: SSAValue[TensorType]
    zero_point: SSAValue[TensorType]
    axis: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, axis: _Operand, result_type: Attribute) -> None: ...

class Aten_MakePerTensorQuantizedTensorOp(TorchOp):
    """`torch.aten._make_per_tensor_quantized_tensor`"""
    self_: SSAValue[TensorType]
    scale: SSAValue
    zero_point: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, scale: _Operand, zero_point: _Operand, result_type: Attribute) -> None: ...

class Aten_ReshapeAliasCopyOp(TorchOp):
    """`torch.aten._reshape_alias_copy`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    stride: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, stride: _Operand, result_type: Attribute) -> None: ...

class Aten_ReshapeAliasOp(TorchOp):
    """`torch.aten._reshape_alias`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    stride: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, stride: _Operand, result_type: Attribute) -> None: ...

class Aten_SafeSoftmaxOp(TorchOp):
    """`torch.aten._safe_softmax`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    dtype: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class Aten_ScaledMmOp(TorchOp):
    """`torch.aten._scaled_mm`"""
    self_: SSAValue[TensorType]
    mat2: SSAValue[TensorType]
    scale_a: SSAValue[TensorType]
    scale_b: SSAValue[TensorType]
    bias: SSAValue
    scale_result: SSAValue
    out_dtype: SSAValue
    use_fast_accum: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mat2: _Operand, scale_a: _Operand, scale_b: _Operand, bias: _Operand, scale_result: _Operand, out_dtype: _Operand, use_fast_accum: _Operand, result_type: Attribute) -> None: ...

class Aten_ScaledMmV2Op(TorchOp):
    """`torch.aten._scaled_mm_v2`"""
    self_: SSAValue[TensorType]
    mat2: SSAValue[TensorType]
    scale_a: SSAValue
    recipe_a: SSAValue
    swizzle_a: SSAValue
    scale_b: SSAValue
    recipe_b: SSAValue
    swizzle_b: SSAValue
    bias: SSAValue
    out_dtype: SSAValue
    contraction_dim: SSAValue
    use_fast_accum: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, mat2: _Operand, scale_a: _Operand, recipe_a: _Operand, swizzle_a: _Operand, scale_b: _Operand, recipe_b: _Operand, swizzle_b: _Operand, bias: _Operand, out_dtype: _Operand, contraction_dim: _Operand, use_fast_accum: _Operand, result_type: Attribute) -> None: ...

class Aten_SetItemStrOp(TorchOp):
    """`torch.aten._set_item.str`"""
    l: SSAValue
    idx: SSAValue
    v: SSAValue
    def __init__(self, l: _Operand, idx: _Operand, v: _Operand) -> None: ...

class Aten_SetItemTOp(TorchOp):
    """`torch.aten._set_item.t`"""
    l: SSAValue
    idx: SSAValue
    el: SSAValue
    result: OpResult
    def __init__(self, l: _Operand, idx: _Operand, el: _Operand, result_type: Attribute) -> None: ...

class Aten_ShapeAsTensorOp(TorchOp):
    """`torch.aten._shape_as_tensor`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class Aten_SoftmaxBackwardDataOp(TorchOp):
    """`torch.aten._softmax_backward_data`"""
    grad_output: SSAValue[TensorType]
    output: SSAValue[TensorType]
    dim: SSAValue
    input_dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, grad_output: _Operand, output: _Operand, dim: _Operand, input_dtype: _Operand, result_type: Attribute) -> None: ...

class Aten_SoftmaxOp(TorchOp):
    """`torch.aten._softmax`"""
    self_: SSAValue[TensorType]
    dim: SSAValue
    half_to_float: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dim: _Operand, half_to_float: _Operand, result_type: Attribute) -> None: ...

class Aten_ToCopyOp(TorchOp):
    """`torch.aten._to_copy`"""
    self_: SSAValue[TensorType]
    dtype: SSAValue
    layout: SSAValue
    device: SSAValue
    pin_memory: SSAValue
    non_blocking: SSAValue
    memory_format: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, dtype: _Operand, layout: _Operand, device: _Operand, pin_memory: _Operand, non_blocking: _Operand, memory_format: _Operand, result_type: Attribute) -> None: ...

class Aten_TrilinearOp(TorchOp):
    """`torch.aten._trilinear`"""
    i1: SSAValue[TensorType]
    i2: SSAValue[TensorType]
    i3: SSAValue[TensorType]
    expand1: SSAValue
    expand2: SSAValue
    expand3: SSAValue
    sumdim: SSAValue
    unroll_dim: SSAValue
    result: OpResult[TensorType]
    def __init__(self, i1: _Operand, i2: _Operand, i3: _Operand, expand1: _Operand, expand2: _Operand, expand3: _Operand, sumdim: _Operand, unroll_dim: _Operand, result_type: Attribute) -> None: ...

class Aten_UnsafeIndexPutHackedTwinOp(TorchOp):
    """`torch.aten._unsafe_index_put.hacked_twin`"""
    self_: SSAValue[TensorType]
    indices: SSAValue
    values: SSAValue[TensorType]
    accumulate: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, indices: _Operand, values: _Operand, accumulate: _Operand, result_type: Attribute) -> None: ...

class Aten_UnsafeViewOp(TorchOp):
    """`torch.aten._unsafe_view`"""
    self_: SSAValue[TensorType]
    size: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, size: _Operand, result_type: Attribute) -> None: ...

class Aten_WeightNormInterfaceOp(TorchOp):
    """`torch.aten._weight_norm_interface`"""
    v: SSAValue[TensorType]
    g: SSAValue[TensorType]
    dim: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, v: _Operand, g: _Operand, dim: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class Aten__And__BoolOp(TorchOp):
    """`torch.aten.__and__.bool`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__And__ScalarOp(TorchOp):
    """`torch.aten.__and__.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class Aten__And__TensorOp(TorchOp):
    """`torch.aten.__and__.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class Aten__Contains__IntListOp(TorchOp):
    """`torch.aten.__contains__.int_list`"""
    l: SSAValue
    item: SSAValue
    result: OpResult
    def __init__(self, l: _Operand, item: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__Contains__StrListOp(TorchOp):
    """`torch.aten.__contains__.str_list`"""
    l: SSAValue
    item: SSAValue
    result: OpResult
    def __init__(self, l: _Operand, item: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__Contains__StrOp(TorchOp):
    """`torch.aten.__contains__.str`"""
    dict: SSAValue
    key: SSAValue
    result: OpResult
    def __init__(self, dict: _Operand, key: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__DeriveIndexOp(TorchOp):
    """`torch.aten.__derive_index`"""
    index: SSAValue
    start: SSAValue
    step: SSAValue
    result: OpResult
    def __init__(self, index: _Operand, start: _Operand, step: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__Getitem__DictStrOp(TorchOp):
    """`torch.aten.__getitem__.Dict_str`"""
    self_: SSAValue
    key: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, key: _Operand, result_type: Attribute) -> None: ...

class Aten__Getitem__TOp(TorchOp):
    """`torch.aten.__getitem__.t`"""
    list: SSAValue
    idx: SSAValue
    result: OpResult
    def __init__(self, list: _Operand, idx: _Operand, result_type: Attribute) -> None: ...

class Aten__InterpolateSizeListScaleListOp(TorchOp):
    """`torch.aten.__interpolate.size_list_scale_list`"""
    input: SSAValue[TensorType]
    size: SSAValue
    scale_factor: SSAValue
    mode: SSAValue
    align_corners: SSAValue
    recompute_scale_factor: SSAValue
    antialias: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, size: _Operand, scale_factor: _Operand, mode: _Operand, align_corners: _Operand, recompute_scale_factor: _Operand, antialias: _Operand, result_type: Attribute) -> None: ...

class Aten__Is__Op(TorchOp):
    """`torch.aten.__is__`"""
    self_: SSAValue
    obj: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, obj: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__Isnot__Op(TorchOp):
    """`torch.aten.__isnot__`"""
    self_: SSAValue
    obj: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, obj: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__Lshift__ScalarOp(TorchOp):
    """`torch.aten.__lshift__.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class Aten__Not__Op(TorchOp):
    """`torch.aten.__not__`"""
    self_: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__Or__BoolOp(TorchOp):
    """`torch.aten.__or__.bool`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__Or__TensorOp(TorchOp):
    """`torch.aten.__or__.Tensor`"""
    self_: SSAValue[TensorType]
    other: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class Aten__RangeLengthOp(TorchOp):
    """`torch.aten.__range_length`"""
    lo: SSAValue
    hi: SSAValue
    step: SSAValue
    result: OpResult
    def __init__(self, lo: _Operand, hi: _Operand, step: _Operand, result_type: Attribute = ...) -> None: ...

class Aten__Rshift__ScalarOp(TorchOp):
    """`torch.aten.__rshift__.Scalar`"""
    self_: SSAValue[TensorType]
    other: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, other: _Operand, result_type: Attribute) -> None: ...

class AttrOp(TorchOp):
    """`torch.attr`"""
    name_: builtin.StringAttr
    type_: Attribute
    isPrivate: builtin.UnitAttr | None
    def __init__(self, name_: builtin.StringAttr | str, type_: Attribute, *, isPrivate: builtin.UnitAttr | bool | None = ...) -> None: ...

class BindSymbolicShapeOp(TorchOp):
    """`torch.bind_symbolic_shape`"""
    operand: SSAValue[ValueTensorType]
    shape_symbols: Sequence[SSAValue]
    shape_expressions: builtin.AffineMapAttr
    def __init__(self, operand: _Operand, shape_symbols: Sequence[_Operand], shape_expressions: builtin.AffineMapAttr) -> None: ...

class ClassTypeOp(TorchOp):
    """`torch.class_type`"""
    sym_name: builtin.StringAttr
    region: Region
    def __init__(self, sym_name: builtin.StringAttr | str, region: Region) -> None: ...

class ClassTypeTerminatorOp(TorchOp):
    """`torch.class_type_terminator`"""
    def __init__(self) -> None: ...

class ConstantBoolOp(TorchOp):
    """`torch.constant.bool`"""
    result: OpResult
    value: builtin.IntegerAttr
    def __init__(self, value: builtin.IntegerAttr | bool, result_type: Attribute = ...) -> None: ...

class ConstantDeviceOp(TorchOp):
    """`torch.constant.device`"""
    result: OpResult
    value: builtin.StringAttr
    def __init__(self, value: builtin.StringAttr | str, result_type: Attribute = ...) -> None: ...

class ConstantFloatOp(TorchOp):
    """`torch.constant.float`"""
    result: OpResult
    value: builtin.FloatAttr
    def __init__(self, value: builtin.FloatAttr | float, result_type: Attribute = ...) -> None: ...

class ConstantIntOp(TorchOp):
    """`torch.constant.int`"""
    result: OpResult
    value: builtin.IntegerAttr
    def __init__(self, value: builtin.IntegerAttr | int, result_type: Attribute = ...) -> None: ...

class ConstantNoneOp(TorchOp):
    """`torch.constant.none`"""
    result: OpResult
    def __init__(self, result_type: Attribute = ...) -> None: ...

class ConstantNumberOp(TorchOp):
    """`torch.constant.number`"""
    result: OpResult
    value: builtin.IntegerAttr | builtin.FloatAttr
    def __init__(self, value: builtin.IntegerAttr | builtin.FloatAttr | float, result_type: Attribute = ...) -> None: ...

class ConstantStrOp(TorchOp):
    """`torch.constant.str`"""
    result: OpResult
    value: builtin.StringAttr
    def __init__(self, value: builtin.StringAttr | str, result_type: Attribute = ...) -> None: ...

class CopyToNonValueTensorOp(TorchOp):
    """`torch.copy.to_tensor`"""
    operand: SSAValue[ValueTensorType]
    result: OpResult[NonValueTensorType]
    def __init__(self, operand: _Operand, result_type: Attribute) -> None: ...

class CopyToValueTensorOp(TorchOp):
    """`torch.copy.to_vtensor`"""
    operand: SSAValue[NonValueTensorType]
    result: OpResult[ValueTensorType]
    def __init__(self, operand: _Operand, result_type: Attribute) -> None: ...

class DerefineOp(TorchOp):
    """`torch.derefine`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute) -> None: ...

class DtypeCalculateOp(TorchOp):
    """`torch.dtype.calculate`"""
    results_: Sequence[OpResult]
    body: Region
    calculation: Region
    def __init__(self, body: Region, calculation: Region, result_types: Sequence[Attribute]) -> None: ...

class DtypeCalculateYieldDtypesOp(TorchOp):
    """`torch.dtype.calculate.yield.dtypes`"""
    results_: Sequence[SSAValue]
    def __init__(self, results_: Sequence[_Operand]) -> None: ...

class DtypeCalculateYieldOp(TorchOp):
    """`torch.dtype.calculate.yield`"""
    results_: Sequence[SSAValue]
    def __init__(self, results_: Sequence[_Operand]) -> None: ...

class FromBuiltinTensorOp(TorchOp):
    """`torch_c.from_builtin_tensor`"""
    operand: SSAValue
    result: OpResult[ValueTensorType]
    def __init__(self, operand: _Operand, result_type: Attribute) -> None: ...

class FromF64Op(TorchOp):
    """`torch_c.from_f64`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute = ...) -> None: ...

class FromI1Op(TorchOp):
    """`torch_c.from_i1`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute = ...) -> None: ...

class FromI64Op(TorchOp):
    """`torch_c.from_i64`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute = ...) -> None: ...

class GeneratorToI64Op(TorchOp):
    """`torch_c.generator_to_i64`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute = ...) -> None: ...

class GetNextSeedOp(TorchOp):
    """`torch_c.get_next_seed`"""
    result: OpResult
    def __init__(self, result_type: Attribute = ...) -> None: ...

class GlobalSlotGetOp(TorchOp):
    """`torch.global_slot.get`"""
    result: OpResult
    slot: builtin.SymbolRefAttr
    def __init__(self, slot: builtin.SymbolRefAttr | str, result_type: Attribute) -> None: ...

class GlobalSlotInitOp(TorchOp):
    """`torch.global_slot.init`"""
    initialValue: SSAValue
    def __init__(self, initialValue: _Operand) -> None: ...

class GlobalSlotModuleInitializerOp(TorchOp):
    """`torch.global_slot.module_initializer`"""
    initializer: Region
    def __init__(self, initializer: Region) -> None: ...

class GlobalSlotOp(TorchOp):
    """`torch.global_slot`"""
    sym_name: builtin.StringAttr
    sym_visibility: builtin.StringAttr | None
    typeBound: Attribute
    def __init__(self, sym_name: builtin.StringAttr | str, typeBound: Attribute, *, sym_visibility: builtin.StringAttr | str | None = ...) -> None: ...

class GlobalSlotSetOp(TorchOp):
    """`torch.global_slot.set`"""
    value: SSAValue
    slot: builtin.SymbolRefAttr
    def __init__(self, value: _Operand, slot: builtin.SymbolRefAttr | str) -> None: ...

class HigherOrderFlexAttentionOp(TorchOp):
    """`torch.hop_flex_attention`"""
    query: SSAValue[TensorType]
    key: SSAValue[TensorType]
    value: SSAValue[TensorType]
    scale: SSAValue
    return_lse: SSAValue
    return_max_scores: SSAValue
    output: OpResult[TensorType]
    logsumexp: OpResult[TensorType]
    max_scores: OpResult[TensorType]
    enable_gqa: builtin.IntegerAttr | None
    mask_mod_fn: builtin.SymbolRefAttr | None
    score_mod_fn: builtin.SymbolRefAttr | None
    def __init__(self, query: _Operand, key: _Operand, value: _Operand, scale: _Operand, return_lse: _Operand, return_max_scores: _Operand, output_type: Attribute, logsumexp_type: Attribute, max_scores_type: Attribute, *, enable_gqa: builtin.IntegerAttr | bool | None = ..., mask_mod_fn: builtin.SymbolRefAttr | str | None = ..., score_mod_fn: builtin.SymbolRefAttr | str | None = ...) -> None: ...

class I64ToGeneratorOp(TorchOp):
    """`torch_c.i64_to_generator`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute = ...) -> None: ...

class InitializeGlobalSlotsOp(TorchOp):
    """`torch.initialize.global_slots`"""
    initialValues: Sequence[SSAValue]
    slotSymNames: builtin.ArrayAttr
    def __init__(self, initialValues: Sequence[_Operand], slotSymNames: builtin.ArrayAttr) -> None: ...

class LinearParamsCreateOp(TorchOp):
    """`torch.linear_params.create`"""
    weight: SSAValue[TensorType]
    bias: Sequence[SSAValue[TensorType]]
    result: OpResult
    def __init__(self, weight: _Operand, bias: Sequence[_Operand], result_type: Attribute = ...) -> None: ...

class MethodOp(TorchOp):
    """`torch.method`"""
    name_: builtin.StringAttr
    function: builtin.SymbolRefAttr
    isPrivate: builtin.UnitAttr | None
    def __init__(self, name_: builtin.StringAttr | str, function: builtin.SymbolRefAttr | str, *, isPrivate: builtin.UnitAttr | bool | None = ...) -> None: ...

class NnModuleOp(TorchOp):
    """`torch.nn_module`"""
    result: OpResult
    region: Region
    def __init__(self, region: Region, result_type: Attribute) -> None: ...

class NnModuleTerminatorOp(TorchOp):
    """`torch.nn_module_terminator`"""
    def __init__(self) -> None: ...

class NonValueTensorLiteralOp(TorchOp):
    """`torch.tensor.literal`"""
    result: OpResult[NonValueTensorType]
    value: builtin.DenseIntOrFPElementsAttr | builtin.DenseResourceAttr
    def __init__(self, value: builtin.DenseIntOrFPElementsAttr | builtin.DenseResourceAttr, result_type: Attribute) -> None: ...

class OnnxVariantRotaryEmbeddingOp(TorchOp):
    """`torch.onnx.rotary_embedding`"""
    input: SSAValue[TensorType]
    position_ids: SSAValue[TensorType]
    cos_cache: SSAValue[TensorType]
    sin_cache: SSAValue[TensorType]
    interleaved: SSAValue
    is_packed_batching: SSAValue
    num_heads: SSAValue
    rotary_embedding_dim: SSAValue
    scale: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, position_ids: _Operand, cos_cache: _Operand, sin_cache: _Operand, interleaved: _Operand, is_packed_batching: _Operand, num_heads: _Operand, rotary_embedding_dim: _Operand, scale: _Operand, result_type: Attribute) -> None: ...

class OperatorOp(TorchOp):
    """`torch.operator`"""
    operands_: Sequence[SSAValue]
    results_: Sequence[OpResult]
    name_: builtin.StringAttr
    regions_: Sequence[Region]
    def __init__(self, operands_: Sequence[_Operand], name_: builtin.StringAttr | str, result_types: Sequence[Attribute], *, regions_: Sequence[Region] = ...) -> None: ...

class OperatorTerminatorOp(TorchOp):
    """`torch.operator_terminator`"""
    operands_: Sequence[SSAValue]
    def __init__(self, operands_: Sequence[_Operand]) -> None: ...

class OverwriteTensorContentsOp(TorchOp):
    """`torch.overwrite.tensor.contents`"""
    value: SSAValue[ValueTensorType]
    overwritten: SSAValue[NonValueTensorType]
    def __init__(self, value: _Operand, overwritten: _Operand) -> None: ...

class PerTensorAffineCreateOp(TorchOp):
    """`torch.per_tensor_affine.create`"""
    int_repr: SSAValue[TensorType]
    scale: SSAValue
    offset: SSAValue
    result: OpResult[TensorType]
    def __init__(self, int_repr: _Operand, scale: _Operand, offset: _Operand, result_type: Attribute) -> None: ...

class PrimAbsScalarOp(TorchOp):
    """`torch.prim.abs.Scalar`"""
    a: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute) -> None: ...

class PrimCallMethodOp(TorchOp):
    """`torch.prim.CallMethod`"""
    receiver: SSAValue
    methodOperands: Sequence[SSAValue]
    result: OpResult
    name_: builtin.StringAttr
    def __init__(self, receiver: _Operand, methodOperands: Sequence[_Operand], name_: builtin.StringAttr | str, result_type: Attribute) -> None: ...

class PrimCreateObjectOp(TorchOp):
    """`torch.prim.CreateObject`"""
    result: OpResult
    def __init__(self, result_type: Attribute) -> None: ...

class PrimDeviceOp(TorchOp):
    """`torch.prim.device`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class PrimDictConstructOp(TorchOp):
    """`torch.prim.DictConstruct`"""
    keys: Sequence[SSAValue]
    values: Sequence[SSAValue]
    result: OpResult
    def __init__(self, keys: Sequence[_Operand], values: Sequence[_Operand], result_type: Attribute) -> None: ...

class PrimDtypeOp(TorchOp):
    """`torch.prim.dtype`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class PrimEnterOp(TorchOp):
    """`torch.prim.Enter`"""
    inp: SSAValue
    result: OpResult
    def __init__(self, inp: _Operand, result_type: Attribute = ...) -> None: ...

class PrimExitOp(TorchOp):
    """`torch.prim.Exit`"""
    inp: SSAValue
    result: OpResult[TensorType]
    def __init__(self, inp: _Operand, result_type: Attribute) -> None: ...

class PrimGetAttrOp(TorchOp):
    """`torch.prim.GetAttr`"""
    receiver: SSAValue
    result: OpResult
    name_: builtin.StringAttr
    def __init__(self, receiver: _Operand, name_: builtin.StringAttr | str, result_type: Attribute) -> None: ...

class PrimIfOp(TorchOp):
    """`torch.prim.If`"""
    condition: SSAValue
    results_: Sequence[OpResult]
    thenRegion: Region
    elseRegion: Region
    def __init__(self, condition: _Operand, thenRegion: Region, elseRegion: Region, result_types: Sequence[Attribute]) -> None: ...

class PrimIfYieldOp(TorchOp):
    """`torch.prim.If.yield`"""
    results_: Sequence[SSAValue]
    def __init__(self, results_: Sequence[_Operand]) -> None: ...

class PrimLayoutOp(TorchOp):
    """`torch.prim.layout`"""
    a: SSAValue[TensorType]
    result: OpResult
    def __init__(self, a: _Operand, result_type: Attribute = ...) -> None: ...

class PrimListConstructOp(TorchOp):
    """`torch.prim.ListConstruct`"""
    elements: Sequence[SSAValue]
    result: OpResult
    def __init__(self, elements: Sequence[_Operand], result_type: Attribute) -> None: ...

class PrimListUnpackOp(TorchOp):
    """`torch.prim.ListUnpack`"""
    operand: SSAValue
    results_: Sequence[OpResult]
    def __init__(self, operand: _Operand, result_types: Sequence[Attribute]) -> None: ...

class PrimLoadOp(TorchOp):
    """`torch.prim.Load`"""
    result: OpResult
    name_: builtin.StringAttr
    def __init__(self, name_: builtin.StringAttr | str, result_type: Attribute) -> None: ...

class PrimLoopConditionOp(TorchOp):
    """`torch.prim.Loop.condition`"""
    shouldContinue: SSAValue
    iterArgs: Sequence[SSAValue]
    def __init__(self, shouldContinue: _Operand, iterArgs: Sequence[_Operand]) -> None: ...

class PrimLoopOp(TorchOp):
    """`torch.prim.Loop`"""
    maxTripCount: SSAValue
    initialCondition: SSAValue
    iterArgsInit: Sequence[SSAValue]
    results_: Sequence[OpResult]
    region: Region
    def __init__(self, maxTripCount: _Operand, initialCondition: _Operand, iterArgsInit: Sequence[_Operand], region: Region, result_types: Sequence[Attribute]) -> None: ...

class PrimMaxIntOp(TorchOp):
    """`torch.prim.max.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class PrimMaxSelfIntOp(TorchOp):
    """`torch.prim.max.self_int`"""
    self_: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute = ...) -> None: ...

class PrimMinIntOp(TorchOp):
    """`torch.prim.min.int`"""
    a: SSAValue
    b: SSAValue
    result: OpResult
    def __init__(self, a: _Operand, b: _Operand, result_type: Attribute = ...) -> None: ...

class PrimMinSelfIntOp(TorchOp):
    """`torch.prim.min.self_int`"""
    self_: SSAValue
    self: SSAValue
    input: SSAValue
    result: OpResult
    def __init__(self, self_: _Operand, result_type: Attribute = ...) -> None: ...

class PrimNumToTensorScalarOp(TorchOp):
    """`torch.prim.NumToTensor.Scalar`"""
    a: SSAValue
    result: OpResult[TensorType]
    def __init__(self, a: _Operand, result_type: Attribute) -> None: ...

class PrimPrintOp(TorchOp):
    """`torch.prim.Print`"""
    operands_: Sequence[SSAValue]
    def __init__(self, operands_: Sequence[_Operand]) -> None: ...

class PrimRaiseExceptionOp(TorchOp):
    """`torch.prim.RaiseException`"""
    msg: SSAValue
    cls: SSAValue
    def __init__(self, msg: _Operand, cls: _Operand) -> None: ...

class PrimSetAttrOp(TorchOp):
    """`torch.prim.SetAttr`"""
    receiver: SSAValue
    value: SSAValue
    name_: builtin.StringAttr
    def __init__(self, receiver: _Operand, value: _Operand, name_: builtin.StringAttr | str) -> None: ...

class PrimStoreOp(TorchOp):
    """`torch.prim.Store`"""
    value: SSAValue
    name_: builtin.StringAttr
    def __init__(self, value: _Operand, name_: builtin.StringAttr | str) -> None: ...

class PrimTolistOp(TorchOp):
    """`torch.prim.tolist`"""
    operands_: Sequence[SSAValue]
    results_: Sequence[OpResult]
    def __init__(self, operands_: Sequence[_Operand], result_types: Sequence[Attribute]) -> None: ...

class PrimTupleConstructOp(TorchOp):
    """`torch.prim.TupleConstruct`"""
    elements: Sequence[SSAValue]
    result: OpResult
    def __init__(self, elements: Sequence[_Operand], result_type: Attribute) -> None: ...

class PrimTupleIndexOp(TorchOp):
    """`torch.prim.TupleIndex`"""
    tup: SSAValue
    i: SSAValue
    result: OpResult
    def __init__(self, tup: _Operand, i: _Operand, result_type: Attribute) -> None: ...

class PrimTupleUnpackOp(TorchOp):
    """`torch.prim.TupleUnpack`"""
    tup: SSAValue
    results_: Sequence[OpResult]
    def __init__(self, tup: _Operand, result_types: Sequence[Attribute]) -> None: ...

class PrimUncheckedCastOp(TorchOp):
    """`torch.prim.unchecked_cast`"""
    x: SSAValue
    result: OpResult
    def __init__(self, x: _Operand, result_type: Attribute) -> None: ...

class PrimUninitializedOp(TorchOp):
    """`torch.prim.Uninitialized`"""
    result: OpResult
    def __init__(self, result_type: Attribute) -> None: ...

class PrimsCollapseOp(TorchOp):
    """`torch.prims.collapse`"""
    a: SSAValue[TensorType]
    start: SSAValue
    end: SSAValue
    result: OpResult[TensorType]
    def __init__(self, a: _Operand, start: _Operand, end: _Operand, result_type: Attribute) -> None: ...

class PrimsConvertElementTypeOp(TorchOp):
    """`torch.prims.convert_element_type`"""
    a: SSAValue[TensorType]
    dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, a: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class PrimsIotaOp(TorchOp):
    """`torch.prims.iota`"""
    length: SSAValue
    start: SSAValue
    step: SSAValue
    dtype: SSAValue
    device: SSAValue
    requires_grad: SSAValue
    result: OpResult[TensorType]
    def __init__(self, length: _Operand, start: _Operand, step: _Operand, dtype: _Operand, device: _Operand, requires_grad: _Operand, result_type: Attribute) -> None: ...

class PrimsProdOp(TorchOp):
    """`torch.prims.prod`"""
    inp: SSAValue[TensorType]
    dims: SSAValue
    output_dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, inp: _Operand, dims: _Operand, output_dtype: _Operand, result_type: Attribute) -> None: ...

class PrimsSplitDimOp(TorchOp):
    """`torch.prims.split_dim`"""
    a: SSAValue[TensorType]
    dim: SSAValue
    outer_length: SSAValue
    result: OpResult[TensorType]
    def __init__(self, a: _Operand, dim: _Operand, outer_length: _Operand, result_type: Attribute) -> None: ...

class PrimsSqrtOp(TorchOp):
    """`torch.prims.sqrt`"""
    self_: SSAValue[TensorType]
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, result_type: Attribute) -> None: ...

class PrimsSqueezeOp(TorchOp):
    """`torch.prims.squeeze`"""
    a: SSAValue[TensorType]
    dimensions: SSAValue
    result: OpResult[TensorType]
    def __init__(self, a: _Operand, dimensions: _Operand, result_type: Attribute) -> None: ...

class PrimsSumOp(TorchOp):
    """`torch.prims.sum`"""
    inp: SSAValue[TensorType]
    dims: SSAValue
    output_dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, inp: _Operand, dims: _Operand, output_dtype: _Operand, result_type: Attribute) -> None: ...

class PrimsVarOp(TorchOp):
    """`torch.prims.var`"""
    inp: SSAValue[TensorType]
    dims: SSAValue
    correction: SSAValue
    output_dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, inp: _Operand, dims: _Operand, correction: _Operand, output_dtype: _Operand, result_type: Attribute) -> None: ...

class PrimsViewOfOp(TorchOp):
    """`torch.prims.view_of`"""
    a: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, a: _Operand, result_type: Attribute) -> None: ...

class PromoteDtypesOp(TorchOp):
    """`torch.promote_dtypes`"""
    ranks: SSAValue
    dtypes: SSAValue
    result: OpResult
    def __init__(self, ranks: _Operand, dtypes: _Operand, result_type: Attribute = ...) -> None: ...

class QuantizedDecomposedDequantizePerChannelGroupOp(TorchOp):
    """`torch.quantized_decomposed.dequantize_per_channel_group`"""
    input: SSAValue[TensorType]
    scales: SSAValue[TensorType]
    zero_points: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    dtype: SSAValue
    group_size: SSAValue
    output_dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, scales: _Operand, zero_points: _Operand, quant_min: _Operand, quant_max: _Operand, dtype: _Operand, group_size: _Operand, output_dtype: _Operand, result_type: Attribute) -> None: ...

class QuantizedDecomposedDequantizePerChannelOp(TorchOp):
    """`torch.quantized_decomposed.dequantize_per_channel`"""
    input: SSAValue[TensorType]
    scales: SSAValue[TensorType]
    zero_points: SSAValue
    axis: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    dtype: SSAValue
    out_dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, scales: _Operand, zero_points: _Operand, axis: _Operand, quant_min: _Operand, quant_max: _Operand, dtype: _Operand, out_dtype: _Operand, result_type: Attribute) -> None: ...

class QuantizedDecomposedDequantizePerTensorOp(TorchOp):
    """`torch.quantized_decomposed.dequantize_per_tensor`"""
    input: SSAValue[TensorType]
    scale: SSAValue
    zero_point: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    dtype: SSAValue
    out_dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, scale: _Operand, zero_point: _Operand, quant_min: _Operand, quant_max: _Operand, dtype: _Operand, out_dtype: _Operand, result_type: Attribute) -> None: ...

class QuantizedDecomposedQuantizePerChannelGroupOp(TorchOp):
    """`torch.quantized_decomposed.quantize_per_channel_group`"""
    input: SSAValue[TensorType]
    scales: SSAValue[TensorType]
    zero_points: SSAValue[TensorType]
    quant_min: SSAValue
    quant_max: SSAValue
    dtype: SSAValue
    group_size: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, scales: _Operand, zero_points: _Operand, quant_min: _Operand, quant_max: _Operand, dtype: _Operand, group_size: _Operand, result_type: Attribute) -> None: ...

class QuantizedDecomposedQuantizePerChannelOp(TorchOp):
    """`torch.quantized_decomposed.quantize_per_channel`"""
    input: SSAValue[TensorType]
    scales: SSAValue[TensorType]
    zero_points: SSAValue[TensorType]
    axis: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, scales: _Operand, zero_points: _Operand, axis: _Operand, quant_min: _Operand, quant_max: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class QuantizedDecomposedQuantizePerTensorOp(TorchOp):
    """`torch.quantized_decomposed.quantize_per_tensor`"""
    input: SSAValue[TensorType]
    scale: SSAValue
    zero_point: SSAValue
    quant_min: SSAValue
    quant_max: SSAValue
    dtype: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, scale: _Operand, zero_point: _Operand, quant_min: _Operand, quant_max: _Operand, dtype: _Operand, result_type: Attribute) -> None: ...

class QuantizedLinearOp(TorchOp):
    """`torch.quantized.linear`"""
    X: SSAValue[TensorType]
    W_prepack: SSAValue
    Y_scale_i: SSAValue
    Y_zero_point_i: SSAValue
    Y: OpResult[TensorType]
    def __init__(self, X: _Operand, W_prepack: _Operand, Y_scale_i: _Operand, Y_zero_point_i: _Operand, Y_type: Attribute) -> None: ...

class RuntimeAssertOp(TorchOp):
    """`torch.runtime.assert`"""
    condition: SSAValue
    message: builtin.StringAttr
    def __init__(self, condition: _Operand, message: builtin.StringAttr | str) -> None: ...

class ShapeCalculateOp(TorchOp):
    """`torch.shape.calculate`"""
    results_: Sequence[OpResult]
    body: Region
    calculation: Region
    def __init__(self, body: Region, calculation: Region, result_types: Sequence[Attribute]) -> None: ...

class ShapeCalculateYieldOp(TorchOp):
    """`torch.shape.calculate.yield`"""
    results_: Sequence[SSAValue]
    def __init__(self, results_: Sequence[_Operand]) -> None: ...

class ShapeCalculateYieldShapesOp(TorchOp):
    """`torch.shape.calculate.yield.shapes`"""
    results_: Sequence[SSAValue]
    def __init__(self, results_: Sequence[_Operand]) -> None: ...

class SlotOp(TorchOp):
    """`torch.slot`"""
    value: SSAValue
    name_: builtin.StringAttr
    def __init__(self, value: _Operand, name_: builtin.StringAttr | str) -> None: ...

class SymbolicIntOp(TorchOp):
    """`torch.symbolic_int`"""
    result: OpResult
    symbol_name: builtin.StringAttr
    min_val: builtin.IntegerAttr
    max_val: builtin.IntegerAttr
    def __init__(self, symbol_name: builtin.StringAttr | str, min_val: builtin.IntegerAttr | int, max_val: builtin.IntegerAttr | int, result_type: Attribute = ...) -> None: ...

class TensorStaticInfoCastOp(TorchOp):
    """`torch.tensor_static_info_cast`"""
    operand: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, operand: _Operand, result_type: Attribute) -> None: ...

class ToBuiltinTensorOp(TorchOp):
    """`torch_c.to_builtin_tensor`"""
    operand: SSAValue[ValueTensorType]
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute) -> None: ...

class ToF64Op(TorchOp):
    """`torch_c.to_f64`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute = ...) -> None: ...

class ToI1Op(TorchOp):
    """`torch_c.to_i1`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute = ...) -> None: ...

class ToI64Op(TorchOp):
    """`torch_c.to_i64`"""
    operand: SSAValue
    result: OpResult
    def __init__(self, operand: _Operand, result_type: Attribute = ...) -> None: ...

class TorchvisionDeformConv2dOp(TorchOp):
    """`torch.torchvision.deform_conv2d`"""
    input: SSAValue[TensorType]
    weight: SSAValue[TensorType]
    offset: SSAValue[TensorType]
    mask: SSAValue[TensorType]
    bias: SSAValue[TensorType]
    stride_h: SSAValue
    stride_w: SSAValue
    pad_h: SSAValue
    pad_w: SSAValue
    dilation_h: SSAValue
    dilation_w: SSAValue
    groups: SSAValue
    offset_groups: SSAValue
    use_mask: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, weight: _Operand, offset: _Operand, mask: _Operand, bias: _Operand, stride_h: _Operand, stride_w: _Operand, pad_h: _Operand, pad_w: _Operand, dilation_h: _Operand, dilation_w: _Operand, groups: _Operand, offset_groups: _Operand, use_mask: _Operand, result_type: Attribute) -> None: ...

class TorchvisionNmsOp(TorchOp):
    """`torch.torchvision.nms`"""
    dets: SSAValue[TensorType]
    scores: SSAValue[TensorType]
    iou_threshold: SSAValue
    result: OpResult[TensorType]
    def __init__(self, dets: _Operand, scores: _Operand, iou_threshold: _Operand, result_type: Attribute) -> None: ...

class TorchvisionRoiAlignOp(TorchOp):
    """`torch.torchvision.roi_align`"""
    input: SSAValue[TensorType]
    rois: SSAValue[TensorType]
    spatial_scale: SSAValue
    pooled_height: SSAValue
    pooled_width: SSAValue
    sampling_ratio: SSAValue
    aligned: SSAValue
    result: OpResult[TensorType]
    def __init__(self, input: _Operand, rois: _Operand, spatial_scale: _Operand, pooled_height: _Operand, pooled_width: _Operand, sampling_ratio: _Operand, aligned: _Operand, result_type: Attribute) -> None: ...

class TorchvisionRoiPoolOp(TorchOp):
    """`torch.torchvision.roi_pool`"""
    input: SSAValue[TensorType]
    rois: SSAValue[TensorType]
    spatial_scale: SSAValue
    pooled_height: SSAValue
    pooled_width: SSAValue
    result0: OpResult[TensorType]
    result1: OpResult[TensorType]
    def __init__(self, input: _Operand, rois: _Operand, spatial_scale: _Operand, pooled_height: _Operand, pooled_width: _Operand, result0_type: Attribute, result1_type: Attribute) -> None: ...

class ValsemVariantAtenBernoulliFloatOp(TorchOp):
    """`torch.valsem.aten.bernoulli.float`"""
    self_: SSAValue[TensorType]
    p: SSAValue
    generator: SSAValue
    self: SSAValue[TensorType]
    input: SSAValue[TensorType]
    result: OpResult[TensorType]
    def __init__(self, self_: _Operand, p: _Operand, generator: _Operand, result_type: Attribute) -> None: ...

class ValueTensorLiteralOp(TorchOp):
    """`torch.vtensor.literal`"""
    result: OpResult[ValueTensorType]
    value: builtin.DenseIntOrFPElementsAttr | builtin.DenseResourceAttr
    def __init__(self, value: builtin.DenseIntOrFPElementsAttr | builtin.DenseResourceAttr, result_type: Attribute) -> None: ...
