"""An ONNX graph as a block of `torch.operator "onnx.*"`, the way torch-mlir's importer has it."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping, Sequence

import onnx
from onnx import AttributeProto, GraphProto, NodeProto, TensorProto, TypeProto
from xdsl.dialects import builtin
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import Source
from torchdialect.importers.onnx import spelling
from torchdialect.importers.onnx.element_types import DTYPES
from torchdialect.importers.onnx.tensors import ModelFiles, elements_of
from torchdialect.ir.blob import Blob

_SI64 = builtin.IntegerType(64, builtin.Signedness.SIGNED)

Scope = ChainMap[str, SSAValue]


class GraphImporter:
    """Its graphs must be in order. It raises `ValueError` for what it cannot read."""

    def __init__(self, resources: dict[str, Blob], files: ModelFiles | None = None) -> None:
        self._resources, self._files = resources, files
        self.listing = Source("", str(files.path) if files else "")
        """A line for each node, which is what a diagnostic quotes."""
        self._lines: list[str] = []
        self._offset = 0

    def fill(self, block: Block, graph: GraphProto, scope: Scope) -> list[SSAValue]:
        """Append the graph's nodes, and give its outputs. `scope` has its inputs."""
        types = {each.name: each.type for each in (*graph.value_info, *graph.output)}
        for tensor in graph.sparse_initializer:
            raise ValueError(f"the tensor '{tensor.values.name}' is sparse, which is not supported")
        for tensor in graph.initializer:
            scope[tensor.name] = self._initializer(block, tensor)
        scope[""] = _appended(block, ir.constant(None)).results[0]
        for node in graph.node:
            results = _appended(block, self._node(node, scope, types)).results
            scope.update((name, x) for name, x in zip(node.output, results, strict=True) if name)
        self.listing.text = "".join(self._lines)
        return [_named(scope, each.name, "an output of the graph") for each in graph.output]

    def _initializer(self, block: Block, tensor: TensorProto) -> SSAValue:
        if tensor.data_type in DTYPES:
            attributes = {f"{spelling.ATTRIBUTE_PREFIX}value": self._tensor(tensor)}
        else:  # The conversion refuses it along with the nodes that it is for.
            attributes = {}
        attributes["name"] = builtin.StringAttr(f"{spelling.NODE_PREFIX}Constant")
        type = ir.vtensor(tensor.dims, DTYPES.get(tensor.data_type))
        op = ir.create("operator", (), [type], attributes)
        self._locate(op, "initializer", tensor.name)
        return _appended(block, op).results[0]

    def _node(self, node: NodeProto, scope: Scope, types: Mapping[str, TypeProto]) -> Operation:
        operands = [_named(scope, name, f"an input of {described(node)}") for name in node.input]
        results = [
            type_of(types.get(name, TypeProto())) if name else ir.NONE for name in node.output
        ]
        attributes: dict[str, Attribute | str] = {"name": spelling.NODE_PREFIX + node.op_type}
        if node.domain:
            attributes[spelling.DOMAIN] = node.domain
        regions: list[Region] = []
        for each in sorted(node.attribute, key=lambda each: each.name):
            if each.type == AttributeProto.GRAPH:
                if node.domain:  # Its graphs may be optional, so each says which region it is.
                    attributes[spelling.ATTRIBUTE_PREFIX + each.name] = signed(len(regions))
                regions.append(self._region(each.g, scope))
            else:
                attributes[spelling.ATTRIBUTE_PREFIX + each.name] = self._attribute(each)
        op = ir.create("operator", operands, results, attributes, regions)
        self._locate(op, node.op_type, name_of(node))
        return op

    def _region(self, graph: GraphProto, outer: Scope) -> Region:
        inputs = inputs_of(graph)
        block = Block(arg_types=[type_of(each.type) for each in inputs])
        names = (each.name for each in inputs)
        results = self.fill(
            block, graph, outer.new_child(dict(zip(names, block.args, strict=True)))
        )
        ir.append(block, ir.create("operator_terminator", results, ()))
        return Region(block)

    def _attribute(self, attribute: AttributeProto) -> Attribute:
        return self._value(onnx.helper.get_attribute_value(attribute))

    def _value(self, value: object) -> Attribute:
        if isinstance(value, list):
            return builtin.ArrayAttr(map(self._value, value))
        if isinstance(value, int):
            return signed(value)
        if isinstance(value, float):
            return builtin.FloatAttr(value, builtin.f32)
        if isinstance(value, bytes):
            return builtin.StringAttr(value.decode(errors="replace"))
        if isinstance(value, TensorProto) and value.data_type in DTYPES:
            return self._tensor(value)
        # The conversion refuses what is left, such as a tensor of strings.
        return type_of(value) if isinstance(value, TypeProto) else builtin.UnitAttr()

    def _tensor(self, tensor: TensorProto) -> Attribute:
        return elements_of(tensor, self._resources, self._files)

    def _locate(self, op: Operation, kind: str, name: str) -> None:
        op.location = builtin.NameLoc(builtin.StringAttr(name), builtin.NoneAttr())
        vars(op)["origin"] = self.listing, self._offset
        self._lines.append(f"{kind} {name}".replace("\n", " ") + "\n")
        self._offset += len(self._lines[-1])


def signed(value: int) -> Attribute:
    return builtin.IntegerAttr(value, _SI64)


def inputs_of(graph: GraphProto) -> Sequence[onnx.ValueInfoProto]:
    """Those that a caller must give. Old models list their weights as inputs too."""
    weights = {tensor.name for tensor in graph.initializer}
    return [each for each in graph.input if each.name not in weights]


def type_of(type: TypeProto) -> Attribute:
    if type.HasField("sequence_type"):
        return ir.list_of(type_of(type.sequence_type.elem_type))
    if type.HasField("optional_type"):
        return ir.optional_of(type_of(type.optional_type.elem_type))
    tensor = type.tensor_type
    sizes = [
        dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else None
        for dim in tensor.shape.dim
    ]
    return ir.vtensor(sizes if tensor.HasField("shape") else None, DTYPES.get(tensor.elem_type))


def name_of(node: NodeProto) -> str:
    """A node that has no name goes by that of its first output."""
    return node.name or next(iter(node.output), "")


def described(node: NodeProto) -> str:
    return f"the {node.op_type} node '{name_of(node)}'"


def _named(scope: Scope, name: str, role: str) -> SSAValue:
    if name not in scope:
        raise ValueError(f"nothing defines '{name}', which is {role}")
    return scope[name]


def _appended(block: Block, op: Operation) -> Operation:
    ir.append(block, op)
    return op
