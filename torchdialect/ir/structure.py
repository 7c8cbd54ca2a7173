"""The ops that have no PyTorch schema or a syntax of their own: one line each.

A signature lists the constraints on operands and results (see constraints.py); `...` marks a
variadic one. `name:` before a constraint gives torch-mlir's name for it, if that is not `operand`,
`result` or their plural; `a,b:` are two equal parts of a variadic. A syntax is a sequence of the
directives that assembly/directives.py defines.
"""

from __future__ import annotations

from typing import NamedTuple

from torchdialect.ir.schema import Signature


class Structure(NamedTuple):
    signature: Signature
    syntax: str
    attributes: dict[str, str]
    """The constraint on each inherent attribute, ending in `?` if it may be absent."""
    regions: tuple[str, ...] | None
    """Their names, or None for any number."""
    traits: frozenset[str]
    """Some of `pure`, `constant`, `terminator`, `symbol`, `nested` (as pure as its regions), and
    `identity` (it gives the value that its operand has at that point, under another type)."""
    operand_names: tuple[str, ...]
    result_names: tuple[str, ...]


def _op(
    signature: str, syntax: str, traits: str = "", regions: str = "", /, **attributes: str
) -> Structure:
    given, made = signature.split("->")
    operand_names, operands = _named(given, "operand")
    result_names, results = _named(made, "result")
    return Structure(
        Signature(operands, results),
        syntax,
        attributes,
        None if regions == "..." else tuple(regions.split()),
        frozenset(traits.split()),
        operand_names,
        result_names,
    )


def _named(side: str, default: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The names and the constraints on one side of a signature."""
    names, constraints = [], []
    for word in side.split():
        name, _, constraint = word.rpartition(":")
        names += name.split(",") if name else [f"{default}s" if "..." in word else default]
        constraints.append(constraint)
    return tuple(names), tuple(constraints)


DEFAULT_SYNTAX = "operands attrs default-types"
GENERIC_ONLY = ""

_CONSTANT = "pure constant"
_IDENTITY = "pure identity"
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
        "vtensor shape_symbols:int... ->",
        "operand , [ rest ] , map:shape_expressions attrs : first-type",
        shape_expressions="map",
    ),
    "runtime.assert": _op("condition:bool ->", "operand , attr:message attrs", message="str"),
    "operator": _op(
        "Any... -> Any...", "attr:name ~( operands ) attrs : functional-type regions", "", "...",
        name="str",
    ),
    "operator_terminator": _op("Any... ->", "operands attrs : types", _END),
    # Containers
    "prim.ListConstruct": _op("elements:Any... -> list", _FUNCTIONAL, "pure"),
    "prim.ListUnpack": _op("Any -> Any...", _TYPED, "pure"),
    "prim.TupleConstruct": _op("elements:Any... -> tuple", _TYPED, "pure"),
    "prim.TupleUnpack": _op("tup:Any -> Any...", _TYPED, "pure"),
    "prim.DictConstruct": _op(
        "keys,values:Any... -> dict", "keys-and-values attrs -> results", "pure"
    ),
    "prim.tolist": _op("Any... -> Any...", "~( operands ) attrs : types -> results", "pure"),
    "aten.format": _op("Any... -> str", "~( operands ) attrs : types -> results", "pure"),
    "prim.Print": _op("Any... ->", "~( operands ) attrs : types"),
    # Casts and copies
    "derefine": _op("Any -> Any", _CONVERSION, _IDENTITY),
    "tensor_static_info_cast": _op("Tensor -> Tensor", _CONVERSION, _IDENTITY),
    "copy.to_tensor": _op("vtensor -> tensor", "operands attrs : copy-type", _IDENTITY),
    "copy.to_vtensor": _op("tensor -> vtensor", "operands attrs : copy-type", _IDENTITY),
    "overwrite.tensor.contents": _op(
        "value:vtensor overwritten:tensor ->", "operand overwrites rest attrs : types"
    ),
    "promote_dtypes": _op("ranks:int?[] dtypes:int[] -> int", _FUNCTIONAL, "pure"),
    "linear_params.create": _op(
        "weight:Tensor bias:Tensor... -> LinearParams", "operands attrs : types", "pure"
    ),
    "per_tensor_affine.create": _op(
        "int_repr:Tensor scale:float offset:int -> Tensor", _TYPED, "pure"
    ),
    "hop_flex_attention": _op(
        "query:Tensor key:Tensor value:Tensor scale:float? return_lse:bool return_max_scores:bool"
        " -> output:Tensor logsumexp:Tensor? max_scores:Tensor?",
        DEFAULT_SYNTAX, "pure",
        enable_gqa="bool?", mask_mod_fn="symbol?", score_mod_fn="symbol?",
    ),
    # Control flow
    "prim.If": _op(
        "condition:bool -> Any...", "operand -> (results) region:0 else region:1 attrs",
        "nested", "thenRegion elseRegion",
    ),
    "prim.If.yield": _op("results:Any... ->", _YIELD, _END),
    "prim.Loop": _op(
        "maxTripCount:int initialCondition:bool iterArgsInit:Any... -> Any...",
        "operand , operand , init ~( rest ) region:0 attrs : functional-type", "nested", "region",
    ),
    "prim.Loop.condition": _op(
        "shouldContinue:bool iterArgs:Any... ->", "operand , iter ~( typed-rest ) attrs", _END
    ),
    "shape.calculate": _op(
        "-> Any...", "region:0 shapes region:1 attrs : results", "nested", "body calculation"
    ),
    "shape.calculate.yield": _op("results:Any... ->", _YIELD, _END),
    "shape.calculate.yield.shapes": _op("results:int[]... ->", _YIELD, _END),
    "dtype.calculate": _op(
        "-> Any...", "region:0 dtypes region:1 attrs : results", "nested", "body calculation"
    ),
    "dtype.calculate.yield": _op("results:Any... ->", _YIELD, _END),
    "dtype.calculate.yield.dtypes": _op("results:int... ->", _YIELD, _END),
    # TorchScript's object graph
    "nn_module": _op("-> Module", "implicit-region attrs : results", "", "region"),
    "nn_module_terminator": _op("->", "attrs", _END),
    "slot": _op("value:Any ->", "attr:name , operands attrs : types", name="str"),
    "class_type": _op(
        "->", "symbol:sym_name implicit-region attrs", "symbol", "region", sym_name="str"
    ),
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
    "global_slot.module_initializer": _op("->", "region:0 attrs", "", "initializer"),
    "initialize.global_slots": _op(
        "initialValues:Any... ->", "attrs slots", "terminator", slotSymNames="array"
    ),
    "global_slot.init": _op("initialValue:Any ->", "operands attrs : types", _END),
    "global_slot.get": _op("-> Any", "attr:slot attrs : results", slot="symbol"),
    "global_slot.set": _op("value:Any ->", "attr:slot = operands attrs : types", slot="symbol"),
    "prim.CallMethod": _op(
        "receiver:Module methodOperands:Any... -> Any",
        "operand ~[ attr:name ] ( rest ) attrs : method-type", name="str"
    ),
    "prim.GetAttr": _op(
        "receiver:Module -> Any", "operand ~[ attr:name ] attrs : types -> results", name="str"
    ),
    "prim.SetAttr": _op(
        "receiver:Module value:Any ->", "operand ~[ attr:name ] = rest attrs : types", name="str"
    ),
    "prim.CreateObject": _op("-> Module", "attrs results"),
    "prim.Enter": _op("inp:Any -> None", "operands attrs : types"),
    "prim.Exit": _op("inp:Any -> Tensor", _TYPED),
    "prim.Load": _op("-> Any", "attr:name attrs : results", name="str"),
    "prim.Store": _op("value:Any ->", "attr:name , operands attrs : types", name="str"),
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


def kinds_with(trait: str) -> list[str]:
    return [kind for kind, structure in STRUCTURE.items() if trait in structure.traits]
