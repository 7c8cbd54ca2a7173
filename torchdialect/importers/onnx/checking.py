"""Checking a model, and bringing it into the form that the importer takes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

import onnx
from google.protobuf.message import Message
from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, checker

from torchdialect.importers.onnx.graphs import described

MAX_NODES = 10_000_000
"""The most that a model's functions may expand to."""

_OLDEST_OPSET = 7  # Before it, broadcasting was an attribute.


def normalized(model: ModelProto) -> ModelProto:
    """The model with its functions inlined and its nodes in order. Raises `ValueError`."""
    if not model.HasField("graph") or not model.graph.output:
        raise ValueError("this is not an ONNX model: it has no graph with outputs")
    _check_text(model)
    for each in (*model.opset_import, *nodes_in(model.graph.node)):
        if each.domain == "ai.onnx":
            each.domain = ""
    if model.functions:
        model = _inlined(model)
    _put_in_order(model.graph)
    _check_nodes(model)
    if opsets_of(model).get("", _OLDEST_OPSET) < _OLDEST_OPSET:
        with suppress(RuntimeError, onnx.version_converter.ConvertError):  # The rules may still do.
            model = onnx.version_converter.convert_version(model, _OLDEST_OPSET)
    return model


def opsets_of(model: ModelProto) -> dict[str, int]:
    return {each.domain: each.version for each in model.opset_import}


def nodes_in(nodes: Iterable[NodeProto]) -> Iterator[NodeProto]:
    """These, and those of their subgraphs."""
    for node in nodes:
        yield node
        for graph in _subgraphs(node):
            yield from nodes_in(graph.node)


def _subgraphs(node: NodeProto) -> list[GraphProto]:
    return [each.g for each in node.attribute if each.type == AttributeProto.GRAPH]


def _check_text(message: Message) -> None:
    """Protobuf gives a string that is not UTF-8 as bytes."""
    for field, value in message.ListFields():
        if field.type in (field.TYPE_STRING, field.TYPE_MESSAGE):
            for each in [value] if isinstance(value, Message | str | bytes) else value:
                if isinstance(each, bytes):
                    raise ValueError(f"the {field.name} {each[:40]!r} is not UTF-8")
                if isinstance(each, Message):
                    _check_text(each)


def _inlined(model: ModelProto) -> ModelProto:
    from onnx.inliner import inline_local_functions

    def calls(nodes: Iterable[NodeProto]) -> list[tuple[str, ...]]:
        return [(node.domain, node.op_type, node.overload) for node in nodes_in(nodes)]

    bodies = {(f.domain, f.name, f.overload): calls(f.node) for f in model.functions}
    sizes: dict[tuple[str, ...], int] = {}
    try:
        for key in TopologicalSorter(bodies).static_order():
            sizes[key] = 1 + sum(sizes[callee] for callee in bodies.get(key, ()))
    except CycleError as cycle:
        raise ValueError(f"the function '{cycle.args[1][0][1]}' calls itself") from None
    if sum(sizes.get(key, 1) for key in calls(model.graph.node)) > MAX_NODES:
        raise ValueError(f"the model's functions expand to more than {MAX_NODES} nodes")
    return inline_local_functions(model, convert_version=True)


def _put_in_order(graph: GraphProto) -> set[str]:
    """Sort the nodes, as onnxruntime does, and give the names that they take from outside."""
    nodes = list(graph.node)
    reads = [set(node.input).union(*map(_put_in_order, _subgraphs(node))) for node in nodes]
    given = {each.name for each in (*graph.input, *graph.initializer)}
    writers: dict[str, int] = {}
    for at, node in enumerate(nodes):
        for name in filter(None, node.output):
            if name in writers or name in given:
                raise ValueError(f"{described(node)} defines '{name}' a second time")
            writers[name] = at
    needs = {at: [writers[x] for x in names if x in writers] for at, names in enumerate(reads)}
    if any(writer >= at for at, each in needs.items() for writer in each):
        try:
            order = list(TopologicalSorter({at: sorted(needs[at]) for at in needs}).static_order())
        except CycleError as cycle:
            culprit = described(nodes[min(cycle.args[1])])
            raise ValueError(f"the graph has a cycle through {culprit}") from None
        del graph.node[:]
        graph.node.extend(nodes[at] for at in order)
    return {each.name for each in graph.output}.union(*reads) - given - writers.keys()


def _check_nodes(model: ModelProto) -> None:
    """ONNX's checker, node by node. On a whole model it refuses some that onnxruntime runs."""
    context = checker.C.CheckerContext()
    context.ir_version, context.opset_imports = model.ir_version, opsets_of(model)
    opsets = opsets_of(model)
    for node in nodes_in(model.graph.node):
        if node.domain not in opsets:
            raise ValueError(f"the model imports no opset for {described(node)}")
        # It would look for the files of tensors, and for the outer names of subgraphs.
        if any(
            each.type in (AttributeProto.TENSOR, AttributeProto.GRAPH) for each in node.attribute
        ):
            continue
        if onnx.defs.has(node.op_type, opsets[node.domain], node.domain):
            try:
                checker.check_node(node, context)
            except checker.ValidationError as failure:
                if "is deprecated" not in (cause := str(failure).splitlines()[0]):
                    raise ValueError(f"{described(node)} is not valid: {cause}") from None
