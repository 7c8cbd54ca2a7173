"""The lowered ops as MLIR prints them, and several times faster than xDSL does.

A writer gives the text of an op after `%r = `. `w` is the printer of the module.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from xdsl.dialects.arith import CMPF_COMPARISON_OPERATIONS, CMPI_COMPARISON_OPERATIONS
from xdsl.dialects.builtin import DYNAMIC_INDEX, IndexType, IntegerAttr
from xdsl.ir import Attribute, SSAValue

from torchdialect.ir import operands_of
from torchdialect.targets.build import default_properties
from torchdialect.targets.dialects import DIALECTS
from torchdialect.targets.structured import LAYOUTS

Writer: TypeAlias = Callable[[Any, Any], str]

WRITERS: dict[str, Writer] = {}

_HINTS = {
    "linalg.transpose": "transposed",
    "tensor.cast": "cast",
    "tensor.collapse_shape": "collapsed",
    "tensor.concat": "concat",
    "tensor.dim": "dim",
    "tensor.expand_shape": "expanded",
    "tensor.extract": "extracted",
    "tensor.extract_slice": "extracted_slice",
    "tensor.from_elements": "from_elements",
    "tensor.insert": "inserted",
    "tensor.insert_slice": "inserted_slice",
    "tensor.pad": "padded",
    "tensor.reshape": "reshape",
    "tensor.splat": "splat",
}
_CONVERSIONS = "bitcast extf extsi extui fptosi fptoui index_cast sitofp truncf trunci uitofp"


def result_name(op: Any) -> str | None:
    """What MLIR calls the result of this op, if not a number."""
    if op.name != "arith.constant":
        return _HINTS.get(op.name)
    value: Any = op.properties["value"]
    if not isinstance(value, IntegerAttr):
        return "cst"
    if isinstance(value.type, IndexType):
        return f"c{value.value.data}"
    if value.type.width.data == 1:
        return "true" if value.value.data else "false"
    return f"c{value.value.data}_i{value.type.width.data}"


def argument_names(op: Any) -> list[str] | None:
    """What MLIR calls the arguments of this op's body, if not `arg`."""
    if op.name != "linalg.generic":
        return None
    inputs, outputs = op.properties["operandSegmentSizes"].get_values()
    return ["in"] * inputs + ["out"] * outputs


def _writes(*names: str) -> Callable[[Writer], Writer]:
    def register(writer: Writer) -> Writer:
        WRITERS.update(dict.fromkeys(names, writer))
        return writer

    return register


def _attributes(op: Any, w: Any) -> str:
    return w.attr_dict(op.attributes) if op.attributes else ""


def _flags(op: Any, w: Any) -> str:
    """` fastmath<fast>` or ` overflow<nsw>` unless it is the default, and the attributes."""
    text = ""
    for name, default in default_properties(op.name).items():
        flags = op.properties.get(name, default)
        if flags is not default and flags != default:
            text += " " + w.attr(flags).removeprefix("#arith.")
    return text + _attributes(op, w)


def _typed(values: Sequence[SSAValue], w: Any) -> str:
    return f"{w.names(values)} : {w.types(values)}"


def _mixed(static: Any, values: Iterator[SSAValue], w: Any) -> str:
    items = [w.name(next(values)) if n == DYNAMIC_INDEX else str(n) for n in static.get_values()]
    return f"[{', '.join(items)}]"


def _arrow(op: Any, w: Any) -> str:
    types = w.types(op.results)
    return f" -> ({types})" if len(op.results) > 1 else types and f" -> {types}"


# arith and math


@_writes(
    *(op.name for op in DIALECTS["math"].operations),
    *(op.name for op in DIALECTS["arith"].operations if not op.name.endswith("_extended")),
)
def _scalar(op: Any, w: Any) -> str:
    return f"{op.name} {w.names(operands_of(op))}{_flags(op, w)} : {w.attr(op.results[0].type)}"


@_writes("math.fpowi")
def _integer_power(op: Any, w: Any) -> str:
    return f"{op.name} {w.names(op.operands)}{_flags(op, w)} : {w.types(op.operands)}"


@_writes("arith.select")
def _select(op: Any, w: Any) -> str:
    test, chosen, _ = operands = operands_of(op)
    types = w.types([chosen] if w.attr(test.type) == "i1" else [test, chosen])
    return f"arith.select {w.names(operands)}{_attributes(op, w)} : {types}"


@_writes("arith.cmpi", "arith.cmpf")
def _compare(op: Any, w: Any) -> str:
    names = CMPI_COMPARISON_OPERATIONS if op.name == "arith.cmpi" else CMPF_COMPARISON_OPERATIONS
    predicate, operands = names[op.properties["predicate"].value.data], operands_of(op)
    return f"{op.name} {predicate}, {w.names(operands)}{_flags(op, w)} : {w.types(operands[:1])}"


@_writes("tensor.cast", *(f"arith.{name}" for name in _CONVERSIONS.split()))
def _conversion(op: Any, w: Any) -> str:
    (x,) = operands_of(op)
    return f"{op.name} {w.name(x)}{_flags(op, w)} : {w.attr(x.type)} to {w.types(op.results)}"


@_writes("arith.constant")
def _constant(op: Any, w: Any) -> str:
    value: Attribute = op.properties["value"]
    return f"arith.constant{_attributes(op, w)} {w.attr(value)}"


# tensor


@_writes("tensor.empty")
def _empty(op: Any, w: Any) -> str:
    return f"tensor.empty({w.names(op.operands)}){_attributes(op, w)} : {w.types(op.results)}"


@_writes("tensor.dim")
def _dim(op: Any, w: Any) -> str:
    return f"tensor.dim{_attributes(op, w)} {w.names(op.operands)} : {w.attr(op.operands[0].type)}"


@_writes("tensor.collapse_shape", "tensor.expand_shape")
def _reshape(op: Any, w: Any) -> str:
    x, *sizes = operands_of(op)
    text = f"{op.name} {w.name(x)} {w.attr(op.properties['reassociation'])}"
    if op.name == "tensor.expand_shape":
        text += f" output_shape {_mixed(op.properties['static_output_shape'], iter(sizes), w)}"
    return f"{text}{_attributes(op, w)} : {w.attr(x.type)} into {w.attr(op.results[0].type)}"


@_writes("tensor.extract_slice", "tensor.insert_slice")
def _slice(op: Any, w: Any) -> str:
    operands = iter(operands_of(op))
    source = next(operands)
    text, joint = f"{op.name} {w.name(source)}", "to"
    if op.name == "tensor.insert_slice":
        text, joint = f"{text} into {w.name(next(operands))}", "into"
    statics = (op.properties[f"static_{name}"] for name in ("offsets", "sizes", "strides"))
    text += " ".join([_mixed(static, operands, w) for static in statics]) + _attributes(op, w)
    return f"{text} : {w.attr(source.type)} {joint} {w.types(op.results)}"


@_writes("tensor.extract", "tensor.insert")
def _element(op: Any, w: Any) -> str:
    operands, text = list(operands_of(op)), op.name
    if op.name == "tensor.insert":
        text += f" {w.name(operands.pop(0))} into"
    x, *position = operands
    return f"{text} {w.name(x)}[{w.names(position)}]{_attributes(op, w)} : {w.attr(x.type)}"


@_writes("tensor.from_elements")
def _from_elements(op: Any, w: Any) -> str:
    return f"{op.name} {w.names(op.operands)}{_attributes(op, w)} : {w.types(op.results)}"


@_writes("tensor.concat")
def _concat(op: Any, w: Any) -> str:
    parts = operands_of(op)
    text = f"tensor.concat dim({op.properties['dim'].value.data}) {w.names(parts)}"
    return f"{text}{_attributes(op, w)} : ({w.types(parts)}){_arrow(op, w)}"


@_writes("tensor.pad")
def _pad(op: Any, w: Any) -> str:
    operands = iter(operands_of(op))
    x = next(operands)
    low, high = (_mixed(op.properties[f"static_{end}"], operands, w) for end in ("low", "high"))
    text = f"tensor.pad {w.name(x)}{' nofold' * ('nofold' in op.properties)} low{low} high{high}"
    text += f" {w.region(op.regions[0])}{_attributes(op, w)}"
    return f"{text} : {w.attr(x.type)} to {w.types(op.results)}"


# linalg


def _ins_and_outs(op: Any, w: Any) -> str:
    operands, segments = operands_of(op), op.properties.get("operandSegmentSizes")
    inputs = segments.get_values()[0] if segments is not None else 1
    ins = f" ins({_typed(operands[:inputs], w)})" if inputs else ""
    return ins + (f" outs({_typed(operands[inputs:], w)})" if operands[inputs:] else "")


@_writes("linalg.generic")
def _generic(op: Any, w: Any) -> str:
    properties = op.properties
    doc, call = (
        f"{name} = {w.attr(properties[name])}" if name in properties else ""
        for name in ("doc", "library_call")
    )
    kinds = ", ".join([f'"{kind.data.value}"' for kind in properties["iterator_types"].data])
    nest = f"indexing_maps = {w.attr(properties['indexing_maps'])}, iterator_types = [{kinds}]"
    text = f"linalg.generic {{{', '.join(filter(None, (doc, nest, call)))}}}{_ins_and_outs(op, w)}"
    if op.attributes:
        text += f" attrs = {w.attr_dict(op.attributes)}"
    return f"{text} {w.region(op.regions[0])}{_arrow(op, w)}"


@_writes("linalg.fill", "linalg.matmul", *LAYOUTS)
def _named(op: Any, w: Any) -> str:
    defaults = default_properties(op.name)
    shown = {
        name: value
        for name, value in op.properties.items()
        if name != "operandSegmentSizes" and value is not defaults.get(name) != value
    }
    attributes = w.attr_dict(shown | op.attributes) if shown or op.attributes else ""
    return f"{op.name}{attributes}{_ins_and_outs(op, w)}{_arrow(op, w)}"


@_writes("linalg.transpose")
def _transpose(op: Any, w: Any) -> str:
    order = list(op.properties["permutation"].get_values())
    return f"{op.name}{_ins_and_outs(op, w)} permutation = {order} {_attributes(op, w)}"


@_writes("linalg.index")
def _index(op: Any, w: Any) -> str:
    return f"linalg.index {op.properties['dim'].value.data}{_attributes(op, w)} : index"


# Control flow


@_writes("linalg.yield", "tensor.yield", "scf.yield")
def _yield(op: Any, w: Any) -> str:
    values = operands_of(op)
    return f"{op.name}{_attributes(op, w)}" + (f" {_typed(values, w)}" if values else "")


@_writes("cf.assert")
def _assert(op: Any, w: Any) -> str:
    return f"cf.assert {w.names(op.operands)}, {w.attr(op.properties['msg'])}{_attributes(op, w)}"


def _results(op: Any, w: Any) -> str:
    return f" -> ({w.types(op.results)})" if op.results else ""


def _bindings(arguments: Sequence[SSAValue], values: Sequence[SSAValue], w: Any) -> str:
    pairs = zip(arguments, values, strict=True)
    return ", ".join(f"{w.name(argument)} = {w.name(value)}" for argument, value in pairs)


@_writes("scf.if")
def _if(op: Any, w: Any) -> str:
    regions = [region for region in op.regions if region.blocks]
    sides = [w.region(each, arguments=False, terminators=bool(op.results)) for each in regions]
    text = f"scf.if {w.names(op.operands)}{_results(op, w)} {' else '.join(sides)}"
    return text + _attributes(op, w)


@_writes("scf.for")
def _for(op: Any, w: Any) -> str:
    start, stop, step, *initial = operands_of(op)
    counter, *carried = op.regions[0].block.args
    text = f"scf.for {w.name(counter)} = {w.name(start)} to {w.name(stop)} step {w.name(step)}"
    if initial:
        text += f" iter_args({_bindings(carried, initial, w)}){_results(op, w)}"
    if not isinstance(counter.type, IndexType):
        text += f" : {w.attr(counter.type)}"
    body = w.region(op.regions[0], arguments=False, terminators=bool(initial))
    return f"{text} {body}{_attributes(op, w)}"


@_writes("scf.while")
def _while(op: Any, w: Any) -> str:
    before, after = op.regions
    initial = operands_of(op)
    text = f"scf.while ({_bindings(before.block.args, initial, w)})" if initial else "scf.while"
    text += f" : ({w.types(initial)}){_arrow(op, w) or ' -> ()'}"
    text += f" {w.region(before, arguments=False)} do {w.region(after)}"
    return text + (f" attributes{_attributes(op, w)}" if op.attributes else "")


@_writes("scf.condition")
def _condition(op: Any, w: Any) -> str:
    test, *carried = operands_of(op)
    text = f"scf.condition({w.name(test)}){_attributes(op, w)}"
    return f"{text} {_typed(carried, w)}" if carried else text
