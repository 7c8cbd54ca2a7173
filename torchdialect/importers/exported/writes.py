"""Which tensors of a graph have to be mutable: those that share memory with one that is written."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from torchdialect import ir
from torchdialect.importers.exported.encoding import is_row_major
from torchdialect.importers.exported.graphs import ExportedGraph, GraphNode, GraphValue, values_in
from torchdialect.ir.sharing import Sharing, sharing_of
from torchdialect.ir.twins import functional_twin, is_in_place

Schemas: TypeAlias = Callable[[str], ir.Schema | None]


class Mutation(NamedTuple):
    mutable: set[GraphValue]
    unseen: set[GraphNode]
    """In-place ops on a tensor that nothing else sees any more. Their twins do as well."""


def mutation_in(graph: ExportedGraph, schemas: Schemas) -> Mutation:
    nodes = [(node, schema) for node in graph.nodes if (schema := schemas(node.kind))]
    found = Mutation(set(), set())
    if not any(written_by(node, schema) for node, schema in nodes):
        return found
    last_user = {x: node for node in graph.nodes for x in node.inputs()}
    outside = {*values_in(graph.inputs), *values_in(graph.outputs)}
    bases: dict[GraphValue, GraphValue] = {}
    views: dict[GraphValue, list[GraphValue]] = defaultdict(list)
    written: set[GraphValue] = set()
    for node, schema in nodes:
        if targets := written_by(node, schema):
            x = targets[0]
            is_seen = x in bases or x in views or x in outside or last_user[x] is not node
            if not is_seen and _has_plain_twin(node, schema):
                found.unseen.add(node)
                continue
            written.update(bases.get(x, x) for x in targets)
        for source, view in shared_by(node, schema):
            bases[view] = base = bases.get(source, source)
            views[base].append(view)
    found.mutable.update(x for base in written for x in (base, *views[base]))
    return found


def written_by(node: GraphNode, schema: ir.Schema) -> list[GraphValue]:
    """A norm in training writes its statistics, though its schema may not say so."""
    is_training = node.named.get("training") is True or node.named.get("use_input_stats") is True
    if not (schema.mutates or is_training):
        return []
    names = [
        each.name
        for each in schema.arguments
        if each.writes or (each.name.startswith("running_") and "backward" not in node.kind)
    ]
    return list(values_in([node.named.get(name) for name in names]))


def shared_by(node: GraphNode, schema: ir.Schema) -> Iterator[tuple[GraphValue, GraphValue]]:
    """Each result that shares memory with an operand, after that operand."""
    results = list(values_in(node.results))
    if schema.mutates:
        if any(each.writes for each in schema.returns):
            yield from zip(written_by(node, schema), results, strict=False)
    elif (sharing := sharing_of(schema)) in (Sharing.ALWAYS, Sharing.IF_IT_CAN):
        source = node.named.get(schema.arguments[0].name)
        if isinstance(source, GraphValue):
            for result in results:
                if result.dtype and (
                    sharing is Sharing.ALWAYS or not _copies(node, source, result)
                ):
                    yield source, result


def _copies(node: GraphNode, source: GraphValue, result: GraphValue) -> bool:
    """Of an op such as `reshape`, `to` or `dropout`, which gives its operand if it can."""
    if source.dtype is not result.dtype or node.named.get("copy"):
        return True
    is_random = node.named.get("train") and node.named.get("p")
    return bool(is_random) or is_row_major(source.meta) != is_row_major(result.meta)


def _has_plain_twin(node: GraphNode, schema: ir.Schema) -> bool:
    """Whether the twin computes in the dtype of the tensor written."""
    dtypes = {x.dtype for x in node.inputs() if x.dtype}
    return is_in_place(schema) and functional_twin(schema) is not None and len(dtypes) == 1
