"""From a caller's inputs to a function's arguments, with a check of each against its type."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.diagnostics import error
from torchdialect.semantics.arrays import cast_array, storage_type
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import DType, Undecided
from torchpasses.interpreter.failures import Cause, RunError
from torchpasses.interpreter.functions import name_of, signature_of
from torchpasses.interpreter.memory import Mutable
from torchpasses.interpreter.values import (
    RunValue,
    conforms,
    describe,
    dtype_of_array,
    element_dtype,
    has_sizes,
    is_builtin_tensor,
)


def arguments_for(function: Operation, inputs: Sequence[object]) -> list[RunValue]:
    """The values that a call starts with. Raises `RunError`."""
    types = signature_of(function)[0]
    name = name_of(function)
    if len(inputs) > len(types) and not any(isinstance(type, ir.TorchType) for type in types):
        inputs = [each for each in inputs if each is not None]  # The lowering drops a `none`.
    if len(inputs) != len(types):
        wanted = f"{len(types)} input{'s' * (len(types) != 1)}"
        listed = f" ({', '.join(map(str, types))})" if types else ""
        message = f"@{name} takes {wanted}{listed}, but got {len(inputs)}"
        raise RunError(Cause.INPUT, error(function, message))
    arguments = []
    for index, (given, type) in enumerate(zip(inputs, types, strict=True)):
        try:
            arguments.append(_argument(given, type))
        except (ValueError, Undecided) as failure:
            block = function.regions[0].first_block
            cause = Cause.UNSUPPORTED if isinstance(failure, Undecided) else Cause.INPUT
            message = f"input {index} of @{name} cannot be a {type}: {failure}"
            raise RunError(
                cause, error(block.args[index] if block else function, message)
            ) from None
    return arguments


def _argument(given: object, type: Attribute) -> RunValue:
    if not isinstance(type, ir.TorchType):
        return _builtin(given, type)
    value = _torch_value(given, type)
    if not conforms(value, type):
        raise ValueError(f"it is {describe(value)}")
    return value


def _torch_value(given: object, type: Attribute) -> RunValue:
    if given is None or isinstance(given, str):
        return given
    if isinstance(type, ir.OptionalType):
        return _torch_value(given, type.element)
    if isinstance(type, ir.DictType) and isinstance(given, dict):
        return {key: _torch_value(item, type.elements[1]) for key, item in given.items()}
    if isinstance(type, ir.TensorType):
        x = tensor_of(given, type.dtype)
        return x if isinstance(type, ir.ValueTensorType) else Mutable.of(x)
    if not isinstance(given, bool | int | float | list | tuple):
        x = tensor_of(given, None)
        # An array of rank 0 may stand for a number, and one of rank 1 for a list.
        if x.rank > (1 if isinstance(type, ir.ListType) else 0):
            return x
        given = x.array().tolist()
    if isinstance(given, list | tuple) and isinstance(type, ir.ListType):
        return [_torch_value(item, type.element) for item in given]
    if isinstance(given, list | tuple) and isinstance(type, ir.TupleType):
        fits = len(given) == len(type.elements)
        return tuple(map(_torch_value, given, type.elements) if fits else given)
    if isinstance(given, int) and not -(2**63) <= given < 2**63:
        raise ValueError(f"{given} does not fit 64 bits")
    if type is ir.FLOAT and isinstance(given, int) and not isinstance(given, bool):
        return float(given)
    return cast(RunValue, given)  # The caller holds it to the type.


def tensor_of(given: object, declared: DType | None) -> Tensor:
    """Arrays keep their dtype. Python numbers take the declared one, if it can hold them."""
    if isinstance(given, Tensor):
        return given
    try:
        array = np.asarray(given)
    except (TypeError, RuntimeError) as failure:
        raise ValueError(f"numpy cannot read it: {failure}") from None
    if array.dtype.kind not in "biufc":
        raise ValueError("it does not hold numbers")
    dtype = dtype_of_array(array)
    if declared is not None and declared is not dtype:
        is_python = isinstance(given, bool | int | float | list | tuple)
        # numpy has no bf16 or float8, so these come as float32.
        stands_in = not hasattr(np, declared.torch) and array.dtype == storage_type(declared)
        if stands_in or (is_python and _can_hold(declared, array)):
            dtype = declared
    return Tensor(dtype, array.shape, cast_array(array, dtype))


def _can_hold(dtype: DType, array: Array) -> bool:
    if not dtype.is_integral:
        return dtype.kind == "complex" or array.dtype.kind != "c"
    return not array.size or (
        array.dtype.kind in "biu" and (cast_array(array, dtype) == array).all()
    )


def _builtin(given: object, type: Attribute) -> RunValue:
    dtype = element_dtype(type)
    x = tensor_of(given, dtype)
    same_bits = x.dtype.kind == dtype.kind == "int" and x.dtype.bits == dtype.bits
    if not (x.dtype is dtype or same_bits) or not has_sizes(x.extents, type):
        raise ValueError(f"it is {x}")
    array = cast_array(x.array(), dtype)
    return array if is_builtin_tensor(type) else array[()]
