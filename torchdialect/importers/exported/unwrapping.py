"""Calls that PyTorch has wrapped, as the plain calls that they were."""

from __future__ import annotations

from dataclasses import replace

from torchdialect import ir
from torchdialect.importers.exported.graphs import Given, GraphNode
from torchdialect.importers.exported.writes import Schemas

_FUNCTIONALIZED = ("higher_order.auto_functionalized", "higher_order.auto_functionalized_v2")


def unwrapped(node: GraphNode, schemas: Schemas) -> list[GraphNode]:
    if node.kind in _FUNCTIONALIZED:
        return _on_clones(node, schemas)
    if node.operands and (schema := schemas(node.kind)):  # It was given an effect token.
        names = (each.name for each in schema.arguments)
        named = dict(zip(names, node.operands, strict=False)) | node.named
        return [replace(node, operands=[], named=named)]
    return [node]


def _on_clones(node: GraphNode, schemas: Schemas) -> list[GraphNode]:
    """An op that writes, on clones of what it writes. They are the last results of the node."""
    kind, named = str(node.operands[0]), dict(node.named)
    if (schema := schemas(kind)) is None:
        raise ValueError(f"'{kind}' writes to its operands; load a plugin that has its schema")
    written = [each for each in schema.arguments if each.writes]
    is_first_version = "_all_bases" not in named
    bases = [named[each.name] for each in written] if is_first_version else named["_all_bases"]
    if not isinstance(bases, list) or any(each.type != "Tensor" for each in written):
        raise ValueError(f"'{kind}' writes to a list or an optional, which is not supported")
    clones = node.results[len(node.results) - len(bases) :]
    nodes = [
        replace(node, kind="aten.clone", operands=[], named={"self": base}, results=[clone])
        for base, clone in zip(bases, clones, strict=True)
    ]
    for at, argument in enumerate(written):
        clone = clones[at] if is_first_version else _whole_base(argument, named, clones)
        named[argument.name] = clone
    named = {each.name: named[each.name] for each in schema.arguments if each.name in named}
    results = node.results[: len(schema.returns)]
    return [*nodes, replace(node, kind=kind, operands=[], named=named, results=results)]


def _whole_base(argument: ir.Argument, named: dict[str, Given], clones: list[Given]) -> Given:
    index = named[f"_{argument.name}_base_index"]
    is_part = any(f"_{argument.name}_{key}" in named for key in ("storage_offset", "slice_dim"))
    if is_part or not isinstance(index, int):
        raise ValueError(f"a custom op writes to a view as '{argument.name}'; do not decompose it")
    return clones[index]
