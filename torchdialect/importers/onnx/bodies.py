"""The function bodies by which ONNX defines some of its ops in terms of others."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import onnx
from onnx import AttributeProto, FunctionProto, NodeProto, TypeProto, helper
from onnx.defs import OpSchema
from xdsl.ir import Block

from torchdialect import ir
from torchdialect.importers.onnx.checking import nodes_in
from torchdialect.importers.onnx.element_types import CODES
from torchdialect.importers.onnx.graphs import GraphImporter, Scope
from torchdialect.importers.onnx.node import Item
from torchdialect.ir.blob import Blob
from torchdialect.symbolic import Shape


def defining_schema(op_type: str, domain: str, opset: int) -> OpSchema | None:
    """The schema of an op, if it has a function body."""
    if not onnx.defs.has(op_type, opset, domain):
        return None
    schema = onnx.defs.get_schema(op_type, opset, domain)
    return schema if schema.has_function or schema.has_context_dependent_function else None


def function_body(
    schema: OpSchema,
    opset: int,
    inputs: Sequence[Item],
    outputs: Sequence[bool],
    attributes: Mapping[str, object],
    resources: dict[str, Blob],
) -> tuple[Block, dict[str, int]]:
    """A block that takes the inputs and gives each wanted output, and the opsets of its nodes."""
    given = [
        helper.make_attribute(name, value, attr_type=schema.attributes[name].type.value)
        for name, value in attributes.items()
    ]
    call = helper.make_node(
        schema.name,
        ["" if x is None else f"input{at}" for at, x in enumerate(inputs)],
        [f"output{at}" if is_wanted else "" for at, is_wanted in enumerate(outputs)],
    )
    call.attribute.extend(given)
    function = _function(schema, opset, call, list(map(_type_proto, inputs)))
    defaults = [each.default_value for each in schema.attributes.values()]
    _substitute(function, {each.name: each for each in (*defaults, *given)})

    block = Block(arg_types=[ir.ANY] * len(function.input))
    names = [name * is_wanted for name, is_wanted in zip(function.output, outputs, strict=False)]
    graph = helper.make_graph(function.node, "", [], [onnx.ValueInfoProto(name=x) for x in names])
    scope = Scope(dict(zip(function.input, block.args, strict=True)))
    results = GraphImporter(resources).fill(block, graph, scope)
    ir.append(block, ir.create("operator_terminator", results, ()))
    return block, {each.domain: each.version for each in function.opset_import}


def _function(
    schema: OpSchema, opset: int, call: NodeProto, types: Sequence[TypeProto]
) -> FunctionProto:
    plain, dependent = (
        schema.function_opset_versions,
        schema.context_dependent_function_opset_versions,
    )
    versions = [*plain, *dependent]
    version = max((each for each in versions if each <= opset), default=min(versions))
    if version in dependent:
        return FunctionProto.FromString(
            schema.get_context_dependent_function_with_opset_version(
                version, call.SerializeToString(), [each.SerializeToString() for each in types]
            )
        )
    return FunctionProto.FromString(schema.get_function_with_opset_version(version))


def _substitute(function: FunctionProto, values: Mapping[str, AttributeProto]) -> None:
    """Put the caller's attributes where the body refers to them."""
    for node in nodes_in(function.node):
        for attribute in [each for each in node.attribute if each.ref_attr_name]:
            name = attribute.name
            if attribute.ref_attr_name in values:
                attribute.CopyFrom(values[attribute.ref_attr_name])
                attribute.name = name
            else:
                node.attribute.remove(attribute)


def _type_proto(x: Item) -> TypeProto:
    if not isinstance(x, Shape):
        return TypeProto()
    sizes = [size if isinstance(size, int) else None for size in x.sym_sizes]
    return helper.make_tensor_type_proto(CODES[x.dtype], sizes)
