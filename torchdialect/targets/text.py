"""The lowered ops as MLIR prints them, and several times faster than xDSL does.

A writer gives the text of an op after `%r = `. `w` is the printer of the module.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from xdsl.dialects.arith import CMPF_COMPARISON_OPERATIONS, CMPI_COMPARISON_OPERATIONS
from xdsl.dialects.builtin import DYNAMIC_INDEX, ArrayAttr, IndexType
from xdsl.ir import Attribute, Operation, SSAValue

from torchdialect.ir import attribute, operands_of
from torchdialect.ir.assembly.op_writer import OpWriter
from torchdialect.targets.build import default_properties
from torchdialect.targets.forms import FLAG_WORDS, FORMS, ROUNDINGS
from torchdialect.targets.structured import (
    LAYOUTS,
    LISTED,
    NAMED,
    input_count,
    integers_of,
    layout_maps,
    structure,
)

Writer: TypeAlias = Callable[[Operation, OpWriter], str]

WRITERS: dict[str, Writer] = {}

PREDICATES = {"arith.cmpi": CMPI_COMPARISON_OPERATIONS, "arith.cmpf": CMPF_COMPARISON_OPERATIONS}


def _writes(*names: str) -> Callable[[Writer], Writer]:
    def register(writer: Writer) -> Writer:
        WRITERS.update(dict.fromkeys(names, writer))
        return writer

    return register


def _attributes(op: Operation, w: OpWriter) -> str:
    return w.attr_dict(op.attributes) if op.attributes else ""


def _is_default(op: Operation, name: str) -> bool:
    default = default_properties(op.name).get(name)
    value = op.properties.get(name, default)
    return value is default or value == default  # The first test is the quick one.


def _flags(op: Operation, w: OpWriter) -> str:
    """Such as ` exact` or ` fastmath<fast>`, unless it is the default, and the attributes."""
    text, properties = "", op.properties
    for name, word in FLAG_WORDS.items():
        if name not in properties or _is_default(op, name):
            continue
        if name == "roundingmode":
            text += f" {ROUNDINGS[attribute(op, name)]}"
        elif (flag := w.attr(op.properties[name])) != "#arith.overflow<none>":
            text += f" {word if flag == 'unit' else flag.removeprefix('#arith.')}"
    return text + _attributes(op, w)


def _typed(values: Sequence[SSAValue], w: OpWriter) -> str:
    return f"{w.names(values)} : {w.types(values)}"


def _mixed(op: Operation, name: str, values: Iterator[SSAValue], w: OpWriter) -> str:
    """The integers of a property, with the next of `values` for each that is dynamic."""
    items = [w.name(next(values)) if n == DYNAMIC_INDEX else str(n) for n in integers_of(op, name)]
    return f"[{', '.join(items)}]"


def _arrow(op: Operation, w: OpWriter) -> str:
    if not op.results:
        return ""
    types = w.types(op.results)
    return f" -> ({types})" if len(op.results) > 1 else f" -> {types}"


# arith and math


@_writes(*FORMS)
def _scalar(op: Operation, w: OpWriter) -> str:
    operands = operands_of(op)
    return f"{op.name} {w.names(operands)}{_flags(op, w)} : {w.attr(operands[0].type)}"


@_writes("math.fpowi")
def _integer_power(op: Operation, w: OpWriter) -> str:
    return f"{op.name} {w.names(op.operands)}{_flags(op, w)} : {w.types(op.operands)}"


@_writes("arith.select")
def _select(op: Operation, w: OpWriter) -> str:
    test, chosen, _ = operands = operands_of(op)
    types = w.types([chosen] if w.attr(test.type) == "i1" else [test, chosen])
    return f"arith.select {w.names(operands)}{_attributes(op, w)} : {types}"


@_writes(*PREDICATES)
def _compare(op: Operation, w: OpWriter) -> str:
    predicate, operands = PREDICATES[op.name][attribute(op, "predicate")], operands_of(op)
    return f"{op.name} {predicate}, {w.names(operands)}{_flags(op, w)} : {w.types(operands[:1])}"


@_writes("tensor.cast", *(name for name, form in FORMS.items() if form.is_cast))
def _conversion(op: Operation, w: OpWriter) -> str:
    (x,) = operands_of(op)
    return f"{op.name} {w.name(x)}{_flags(op, w)} : {w.attr(x.type)} to {w.types(op.results)}"


@_writes("arith.constant")
def _constant(op: Operation, w: OpWriter) -> str:
    value: Attribute = op.properties["value"]
    return f"arith.constant{_attributes(op, w)} {w.attr(value)}"


# tensor


@_writes("tensor.empty")
def _empty(op: Operation, w: OpWriter) -> str:
    return f"tensor.empty({w.names(operands_of(op))}){_attributes(op, w)} : {w.types(op.results)}"


@_writes("tensor.generate")
def _generate(op: Operation, w: OpWriter) -> str:
    text = f"tensor.generate {w.names(op.operands)} {w.region(op.regions[0])}"
    return f"{text}{_attributes(op, w)} : {w.types(op.results)}"


@_writes("tensor.dim")
def _dim(op: Operation, w: OpWriter) -> str:
    return f"tensor.dim{_attributes(op, w)} {w.names(op.operands)} : {w.attr(op.operands[0].type)}"


@_writes("tensor.collapse_shape", "tensor.expand_shape")
def _reshape(op: Operation, w: OpWriter) -> str:
    x, *sizes = operands_of(op)
    text = f"{op.name} {w.name(x)} {w.attr(op.properties['reassociation'])}"
    if op.name == "tensor.expand_shape":
        text += f" output_shape {_mixed(op, 'static_output_shape', iter(sizes), w)}"
    return f"{text}{_attributes(op, w)} : {w.attr(x.type)} into {w.attr(op.results[0].type)}"


@_writes("tensor.extract_slice", "tensor.insert_slice")
def _slice(op: Operation, w: OpWriter) -> str:
    operands = iter(operands_of(op))
    source = next(operands)
    text, joint = f"{op.name} {w.name(source)}", "to"
    if op.name == "tensor.insert_slice":
        text, joint = f"{text} into {w.name(next(operands))}", "into"
    lists = [_mixed(op, f"static_{name}", operands, w) for name in ("offsets", "sizes", "strides")]
    text += " ".join(lists) + _attributes(op, w)
    return f"{text} : {w.attr(source.type)} {joint} {w.types(op.results)}"


@_writes("tensor.extract", "tensor.insert")
def _element(op: Operation, w: OpWriter) -> str:
    operands, text = list(operands_of(op)), op.name
    if op.name == "tensor.insert":
        text += f" {w.name(operands.pop(0))} into"
    x, *position = operands
    return f"{text} {w.name(x)}[{w.names(position)}]{_attributes(op, w)} : {w.attr(x.type)}"


@_writes("tensor.from_elements")
def _from_elements(op: Operation, w: OpWriter) -> str:
    return f"{op.name} {w.names(op.operands)}{_attributes(op, w)} : {w.types(op.results)}"


@_writes("tensor.concat")
def _concat(op: Operation, w: OpWriter) -> str:
    parts = operands_of(op)
    text = f"tensor.concat dim({attribute(op, 'dim')}) {w.names(parts)}"
    return f"{text}{_attributes(op, w)} : ({w.types(parts)}){_arrow(op, w)}"


@_writes("tensor.pad")
def _pad(op: Operation, w: OpWriter) -> str:
    operands = iter(operands_of(op))
    x = next(operands)
    low = _mixed(op, "static_low", operands, w)
    high = _mixed(op, "static_high", operands, w)
    nofold = " nofold" if "nofold" in op.properties else ""
    text = f"tensor.pad {w.name(x)}{nofold} low{low} high{high}"
    text += f" {w.region(op.regions[0])}{_attributes(op, w)}"
    return f"{text} : {w.attr(x.type)} to {w.types(op.results)}"


# linalg


def _ins_and_outs(op: Operation, w: OpWriter) -> str:
    operands, count = [*operands_of(op)], input_count(op)
    inputs, outputs = operands[:count], operands[count:]
    ins = f" ins({_typed(inputs, w)})" if inputs else ""
    outs = f" outs({_typed(outputs, w)})" if outputs else ""
    return ins + outs


def _iterator_types(op: Operation) -> str:
    kinds = op.properties["iterator_types"]
    assert isinstance(kinds, ArrayAttr)
    quoted = [f'"{kind.data.value}"' for kind in kinds.data]
    return f"[{', '.join(quoted)}]"


@_writes("linalg.generic")
def _generic(op: Operation, w: OpWriter) -> str:
    entries = [
        f"{name} = {_iterator_types(op) if name == 'iterator_types' else w.attr(value)}"
        for name in ("doc", "indexing_maps", "iterator_types", "library_call")
        if (value := op.properties.get(name)) is not None
    ]
    text = f"linalg.generic {{{', '.join(entries)}}}{_ins_and_outs(op, w)}"
    if op.attributes:
        text += f" attrs = {w.attr_dict(op.attributes)}"
    return f"{text} {w.region(op.regions[0])}{_arrow(op, w)}"


@_writes(*NAMED)
def _named(op: Operation, w: OpWriter) -> str:
    shown = op.properties | op.attributes
    shown.pop("operandSegmentSizes", None)
    maps = shown.pop("indexing_maps", None)
    text = op.name
    if maps is not None and not _has_default_maps(op):
        text += f" indexing_maps = {w.attr(maps)}"
    return f"{text}{w.attr_dict(shown)}{_ins_and_outs(op, w)}{_arrow(op, w)}"


def _has_default_maps(op: Operation) -> bool:
    if op.name not in LAYOUTS:
        return _is_default(op, "indexing_maps")
    return tuple(structure(op).maps) == layout_maps(LAYOUTS[op.name], (), ())


@_writes(*LISTED)
def _listed(op: Operation, w: OpWriter) -> str:
    name = LISTED[op.name]
    text = f"{op.name}{_ins_and_outs(op, w)} {name} = {list(integers_of(op, name))} "
    text += _attributes(op, w)
    if op.name != "linalg.reduce":
        return text
    body = op.regions[0]
    arguments = ", ".join(f"{w.name(each)}: {w.attr(each.type)}" for each in body.block.args)
    return f"{text}({arguments}) {w.region(body, arguments=False)}"


@_writes("linalg.index")
def _index(op: Operation, w: OpWriter) -> str:
    return f"linalg.index {attribute(op, 'dim')}{_attributes(op, w)} : index"


# Control flow


@_writes("linalg.yield", "tensor.yield", "scf.yield")
def _yield(op: Operation, w: OpWriter) -> str:
    values = operands_of(op)
    return f"{op.name}{_attributes(op, w)}" + (f" {_typed(values, w)}" if values else "")


@_writes("cf.assert")
def _assert(op: Operation, w: OpWriter) -> str:
    return f"cf.assert {w.names(op.operands)}, {w.attr(op.properties['msg'])}{_attributes(op, w)}"


def _results(op: Operation, w: OpWriter) -> str:
    return f" -> ({w.types(op.results)})" if op.results else ""


def _bindings(arguments: Sequence[SSAValue], values: Sequence[SSAValue], w: OpWriter) -> str:
    pairs = zip(arguments, values, strict=True)
    return ", ".join(f"{w.name(argument)} = {w.name(value)}" for argument, value in pairs)


@_writes("scf.if")
def _if(op: Operation, w: OpWriter) -> str:
    regions = [region for region in op.regions if region.blocks]
    sides = [w.region(each, arguments=False, terminators=bool(op.results)) for each in regions]
    text = f"scf.if {w.names(op.operands)}{_results(op, w)} {' else '.join(sides)}"
    return text + _attributes(op, w)


@_writes("scf.for")
def _for(op: Operation, w: OpWriter) -> str:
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
def _while(op: Operation, w: OpWriter) -> str:
    before, after = op.regions
    initial = operands_of(op)
    text = f"scf.while ({_bindings(before.block.args, initial, w)})" if initial else "scf.while"
    text += f" : ({w.types(initial)}){_arrow(op, w) or ' -> ()'}"
    text += f" {w.region(before, arguments=False)} do {w.region(after)}"
    return text + (f" attributes{_attributes(op, w)}" if op.attributes else "")


@_writes("scf.execute_region")
def _execute(op: Operation, w: OpWriter) -> str:
    return f"{op.name}{_arrow(op, w)} {w.region(op.regions[0])}{_attributes(op, w)}"


@_writes("scf.condition")
def _condition(op: Operation, w: OpWriter) -> str:
    test, *carried = operands_of(op)
    text = f"scf.condition({w.name(test)}){_attributes(op, w)}"
    return f"{text} {_typed(carried, w)}" if carried else text
