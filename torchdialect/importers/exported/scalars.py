"""Python's operators on symbolic ints, floats and bools, with Python's meaning."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Attribute, Block, Region, SSAValue

from torchdialect import ir
from torchdialect.importers.exported.blocks import BlockWriter, Written
from torchdialect.importers.exported.sizes import SizeTree, evaluate
from torchdialect.symbolic.dtypes import S64

_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")
# Each has the overloads `int` and `float`.
_ARITHMETIC = {
    **{name: f"aten.{name}" for name in ("add", "sub", "mul", "neg", "floordiv", *_COMPARISONS)},
    "mod": "aten.remainder",
    "lshift": "aten.__lshift__",
    "rshift": "aten.__rshift__",
    "abs": "prim.abs",
    "sym_max": "prim.max",
    "sym_min": "prim.min",
}
_CONVERSIONS = ("pos", "trunc", "sym_int", "sym_float")


def is_python_function(kind: str) -> bool:
    return kind.startswith(("_operator.", "builtins.", "math.", "torch."))


def python_call(
    b: BlockWriter, name: str, operands: Sequence[Written], type: Attribute
) -> SSAValue:
    def call(kind: str, operand_type: Attribute, result_type: Attribute = type) -> SSAValue:
        return b.result(kind, [b.value(each, operand_type) for each in operands], result_type)

    if name in _ARITHMETIC:
        has_float = any(
            x.type is ir.FLOAT if isinstance(x, SSAValue) else isinstance(x, float)
            for x in operands
        )
        overload, wide = ("float", ir.FLOAT) if has_float else ("int", ir.INT)
        result_type = ir.BOOL if name in _COMPARISONS else wide
        return b.value(call(f"{_ARITHMETIC[name]}.{overload}", wide, result_type), type)
    if name in _CONVERSIONS:
        return b.value(operands[0], type)
    match name, operands:
        case "truediv", _:
            return call("aten.div", ir.NUMBER)
        case "sym_not", _:
            return call("aten.__not__", ir.BOOL)
        case "sym_sqrt" | "_sym_sqrt", _:
            return call("aten.sqrt.float", ir.FLOAT)
        case "ceil" | "floor", _:
            return call(f"aten.{name}.float", ir.FLOAT)
        case "round", [x] | [x, None]:
            return b.value(b.result("aten.round.float", [b.value(x, ir.FLOAT)], ir.FLOAT), type)
        case "pow", [base, times] if type is ir.INT and isinstance(times, int) and 0 <= times < 64:
            power = b.value(1)
            for _ in range(times):
                power = python_call(b, "mul", [power, base], type)
            return power
        case "pow", _ if type is ir.FLOAT:
            return call("aten.pow.float", ir.FLOAT)
        case "and_" | "or_", _ if type is ir.BOOL:
            return call(f"aten.__{name}_.bool", ir.BOOL)
        case "and_" | "or_", _:
            return _on_tensors(b, f"aten.bitwise_{name[:-1]}.Tensor", operands)
        case "pow", _:
            return _on_tensors(b, "aten.pow.Tensor_Tensor", operands)
        case "sym_ite", [condition, *choices]:
            return _chosen(b, condition, choices, type)
    raise ValueError("it is a Python function; try run_decompositions() on the program")


def size_value(b: BlockWriter, size: SizeTree) -> SSAValue:
    """A size of the archive, computed from the tensors and ints that are at hand."""

    def known(part: SizeTree) -> SSAValue | None:
        if isinstance(part, int):
            return b.value(part)
        if part not in b.sizes:
            return None
        x, dim = b.sizes[part]
        return x if x.type is ir.INT else b.result("aten.size.int", [x, dim], ir.INT)

    return evaluate(size, known, lambda name, x, y: python_call(b, name, [x, y], ir.INT))


def _on_tensors(b: BlockWriter, kind: str, operands: Sequence[Written]) -> SSAValue:
    """For operators whose namesakes on ints give a bool or a float."""
    type = ir.vtensor((), S64)
    tensors = [b.result("prim.NumToTensor.Scalar", [b.value(x, ir.INT)], type) for x in operands]
    return b.result("aten.item", [b.result(kind, tensors, type)], ir.INT)


def _chosen(
    b: BlockWriter, condition: Written, choices: Sequence[Written], type: Attribute
) -> SSAValue:
    regions = [Region(Block()) for _ in choices]
    for region, choice in zip(regions, choices, strict=True):
        with b.inside(region.block):
            b.op("prim.If.yield", [b.value(choice, type)])
    return b.op("prim.If", [b.value(condition, ir.BOOL)], [type], regions=regions)[0]
