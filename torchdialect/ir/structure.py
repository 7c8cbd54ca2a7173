"""The ops that have no PyTorch schema or a syntax of their own: one line each.

A signature lists the constraints on operands and results (see constraints.py); `...` marks a
variadic one. A syntax is a sequence of the directives that assembly/directives.py defines.
"""

from __future__ import annotations

from typing import NamedTuple

from torchdialect.ir.schema import Signature


class Structure(NamedTuple):
    signature: Signature
    syntax: str
    attributes: dict[str, str]
    """The constraint on each inherent attribute, ending in `?` if it may be absent."""
    regions: int | None
    """How many it has, or None for any number."""
    traits: frozenset[str]
    """Some of `pure`, `constant`, `terminator`, `symbol`, and `nested` (as pure as its regions)."""


def _op(
    signature: str, syntax: str, traits: str = "", regions: int | None = 0, /, **attributes: str
) -> Structure:
    operands, results = (tuple(side.split()) for side in signature.split("->"))
    return Structure(
        Signature(operands, results), syntax, attributes, regions, frozenset(traits.split())
    )


DEFAULT_SYNTAX = "operands attrs default-types"
GENERIC_ONLY = ""

_CONSTANT = "pure constant"
_CONVERSION = "operands attrs : types to results"
_FUNCTIONAL = "operands attrs : functional-type"
_LITERAL = "~( elements:value ) attrs : results"
_TYPED = "operands attrs : types -> results"
_YIELD = "attrs typed-rest"
_END = "pure terminator"

STRUCTURE: dict[str, Structure] = {
    "constant.none": _op("-> None", "attrs", _CONSTANT),
    "constant.int": _op("-> int", "int:value attrs", _CONSTANT, value="integer"),
    "constant.float": _op("-> float", "float:value attrs", _CONSTANT, value="float"),
    "constant.bool": _op("-> bool", "attr:value attrs", _CONSTANT, value="bool"),
    "constant.str": _op("-> str", "attr:value attrs", _CONSTANT, value="str"),
    "constant.device": _op("-> Device", "attr:value attrs", _CONSTANT, value="str"),
    "constant.number": _op("-> number", GENERIC_ONLY, _CONSTANT, value="number"),
    "vtensor.literal": _op("-> vtensor", _LITERAL, _CONSTANT, value="elements"),
    "tensor.literal": _op("-> tensor", _LITERAL, "pure", value="elements"),
    "symbolic_int": _op(
        "-> int", "attr:symbol_name range attrs : results", "pure",
        symbol_name="str", min_val="integer", max_val="integer",
    ),
    "bind_symbolic_shape": _op(
        "vtensor int... ->", "operand , [ rest ] , map:shape_expressions attrs : first-type",
        shape_expressions="map",
    ),
    "runtime.assert": _op("bool ->", "operand , attr:message attrs", message="str"),
    "operator": _op(
        "Any... -> Any...", "attr:name ~( operands ) attrs : functional-type regions", "", None,
        name="str",
    ),
    "operator_terminator": _op("Any... ->", "operands attrs : types", _END),
    # Containers
    "prim.ListConstruct": _op("Any... -> list", _FUNCTIONAL, "pure"),
    "prim.ListUnpack": _op("Any -> Any...", _TYPED, "pure"),
    "prim.TupleConstruct": _op("Any... -> tuple", _TYPED, "pure"),
    "prim.TupleUnpack": _op("Any -> Any...", _TYPED, "pure"),
    "prim.DictConstruct": _op("Any... -> dict", "keys-and-values attrs -> results", "pure"),
    "prim.tolist": _op("Any... -> Any...", "~( operands ) attrs : types -> results", "pure"),
    "aten.format": _op("Any... -> str", "~( operands ) attrs : types -> results", "pure"),
    "prim.Print": _op("Any... ->", "~( operands ) attrs : types"),
    # Casts and copies
    "derefine": _op("Any -> Any", _CONVERSION, "pure"),
    "tensor_static_info_cast": _op("Tensor -> Tensor", _CONVERSION, "pure"),
    "copy.to_tensor": _op("vtensor -> tensor", "operands attrs : copy-type", "pure"),
    "copy.to_vtensor": _op("tensor -> vtensor", "operands attrs : copy-type", "pure"),
    "overwrite.tensor.contents": _op("vtensor tensor ->", "operand overwrites rest attrs : types"),
    "promote_dtypes": _op("int?[] int[] -> int", _FUNCTIONAL, "pure"),
    "linear_params.create": _op(
        "Tensor Tensor... -> LinearParams", "operands attrs : types", "pure"
    ),
    "per_tensor_affine.create": _op("Tensor float int -> Tensor", _TYPED, "pure"),
    "hop_flex_attention": _op(
        "Tensor Tensor Tensor float? bool bool -> Tensor Tensor? Tensor?", DEFAULT_SYNTAX, "pure",
        enable_gqa="bool?", mask_mod_fn="symbol?", score_mod_fn="symbol?",
    ),
    # Control flow
    "prim.If": _op(
        "bool -> Any...", "operand -> (results) region:0 else region:1 attrs", "nested", 2
    ),
    "prim.If.yield": _op("Any... ->", _YIELD, _END),
    "prim.Loop": _op(
        "int bool Any... -> Any...",
        "operand , operand , init ~( rest ) region:0 attrs : functional-type", "nested", 1,
    ),
    "prim.Loop.condition": _op(
        "bool Any... ->", "operand , iter ~( typed-rest ) attrs", _END
    ),
    "shape.calculate": _op("-> Any...", "region:0 shapes region:1 attrs : results", "nested", 2),
    "shape.calculate.yield": _op("Any... ->", _YIELD, _END),
    "shape.calculate.yield.shapes": _op("int[]... ->", _YIELD, _END),
    "dtype.calculate": _op("-> Any...", "region:0 dtypes region:1 attrs : results", "nested", 2),
    "dtype.calculate.yield": _op("Any... ->", _YIELD, _END),
    "dtype.calculate.yield.dtypes": _op("int... ->", _YIELD, _END),
    # TorchScript's object graph
    "nn_module": _op("-> Module", "implicit-region attrs : results", "", 1),
    "nn_module_terminator": _op("->", "attrs", _END),
    "slot": _op("Any ->", "attr:name , operands attrs : types", name="str"),
    "class_type": _op("->", "symbol:sym_name implicit-region attrs", "symbol", 1, sym_name="str"),
    "class_type_terminator": _op("->", "attrs", _END),
    "method": _op(
        "->", "private attr:name , attr:function attrs",
        name="str", function="symbol", isPrivate="unit?",
    ),
    "attr": _op(
        "->", "private attr:name attrs : attr:type", name="str", type="type", isPrivate="unit?"
    ),
    "global_slot": _op(
        "->", "visibility symbol:sym_name attrs : attr:typeBound", "symbol",
        sym_name="str", sym_visibility="str?", typeBound="type",
    ),
    "global_slot.module_initializer": _op("->", "region:0 attrs", "", 1),
    "initialize.global_slots": _op("Any... ->", "attrs slots", "terminator", slotSymNames="array"),
    "global_slot.init": _op("Any ->", "operands attrs : types", _END),
    "global_slot.get": _op("-> Any", "attr:slot attrs : results", slot="symbol"),
    "global_slot.set": _op("Any ->", "attr:slot = operands attrs : types", slot="symbol"),
    "prim.CallMethod": _op(
        "Module Any... -> Any", "operand ~[ attr:name ] ( rest ) attrs : method-type", name="str"
    ),
    "prim.GetAttr": _op(
        "Module -> Any", "operand ~[ attr:name ] attrs : types -> results", name="str"
    ),
    "prim.SetAttr": _op("Module Any ->", "operand ~[ attr:name ] = rest attrs : types", name="str"),
    "prim.CreateObject": _op("-> Module", "attrs results"),
    "prim.Enter": _op("Any -> None", "operands attrs : types"),
    "prim.Exit": _op("Any -> Tensor", _TYPED),
    "prim.Load": _op("-> Any", "attr:name attrs : results", name="str"),
    "prim.Store": _op("Any ->", "attr:name , operands attrs : types", name="str"),
    # Between torch types and builtin ones
    "torch_c.to_builtin_tensor": _op("vtensor -> builtin", _TYPED, "pure"),
    "torch_c.from_builtin_tensor": _op("builtin -> vtensor", _TYPED, "pure"),
    "torch_c.to_i1": _op("bool -> i1", "operands attrs", "pure"),
    "torch_c.from_i1": _op("i1 -> bool", "operands attrs", "pure"),
    "torch_c.to_i64": _op("int -> i64", "operands attrs", "pure"),
    "torch_c.from_i64": _op("i64 -> int", "operands attrs", "pure"),
    "torch_c.to_f64": _op("float -> f64", "operands attrs", "pure"),
    "torch_c.from_f64": _op("f64 -> float", "operands attrs", "pure"),
    "torch_c.i64_to_generator": _op("i64 -> Generator", "operands attrs", "pure"),
    "torch_c.generator_to_i64": _op("Generator -> i64", "operands attrs", "pure"),
    "torch_c.get_next_seed": _op("-> i64", "attrs : ( ) -> results"),
}  # fmt: skip
