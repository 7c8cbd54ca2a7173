"""The ops of a graph, node by node."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from xdsl.ir import Attribute, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError
from torchdialect.importers.exported.autocast import autocast_dtypes
from torchdialect.importers.exported.blocks import BlockWriter, Written, mutable_type
from torchdialect.importers.exported.calls import bound, call_op
from torchdialect.importers.exported.control import CONTROL_FLOW
from torchdialect.importers.exported.graphs import (
    ExportedGraph,
    Given,
    GraphNode,
    GraphValue,
    values_in,
)
from torchdialect.importers.exported.scalars import is_python_function, python_call
from torchdialect.importers.exported.symbols import SizeSymbols
from torchdialect.importers.exported.unwrapping import unwrapped
from torchdialect.importers.exported.writes import Schemas, mutation_in, shared_by, written_by
from torchdialect.ir.twins import functional_twin, twin_operands
from torchdialect.symbolic import ShapeError


class NodeImporter:
    """Only a tensor that is `mutable` is a `!torch.tensor`. Ops that just read it get a copy."""

    def __init__(
        self, b: BlockWriter, graph: ExportedGraph, schemas: Schemas, symbols: SizeSymbols
    ) -> None:
        self._b, self._schemas, self._symbols = b, schemas, symbols
        nodes = [each for node in graph.nodes for each in unwrapped(node, schemas)]
        self._graph = graph._replace(nodes=nodes)
        self.mutable, self._unseen = mutation_in(self._graph, schemas)
        self._values: dict[GraphValue, SSAValue] = {}
        self._snapshots: dict[GraphValue, SSAValue] = {}

    def define(self, value: GraphValue, made: SSAValue) -> None:
        is_mutable = isinstance(made.type, ir.NonValueTensorType)
        if is_mutable != (value in self.mutable):
            made = self._b.snapshot(made) if is_mutable else self._b.mutable_copy(made)
        self._values[value] = made
        for dim, size in enumerate(value.sizes):
            if not isinstance(size, int):
                self._b.sizes.setdefault(size, (made, dim))

    def run(self) -> list[Written]:
        """Write the nodes, once the inputs are defined, and give the outputs."""
        for node in self._graph.nodes:
            self._b.locate(node.name, node.kind, node.stack_trace)
            try:
                self._node(node)
            except (ValueError, ShapeError) as failure:
                raise DiagnosticError(
                    self._b.error(f"cannot import {node.kind}: {failure}")
                ) from None
        return [self.read(each) for each in self._graph.outputs]

    def read(self, given: Given, special: Mapping[GraphValue, SSAValue] = {}) -> Written:
        """An operand as it is now, unless it is one of those with a `special` value."""
        if isinstance(given, list):
            return [self.read(each, special) for each in given]
        if isinstance(given, ExportedGraph):
            raise ValueError("an op that takes a graph is not supported")
        if not isinstance(given, GraphValue):
            return given
        if given in special:
            return special[given]
        if given not in self.mutable:
            return self._values[given]
        if given not in self._snapshots:
            self._snapshots[given] = self._b.snapshot(self._values[given])
        return self._snapshots[given]

    def _node(self, node: GraphNode) -> None:
        if schema := self._schemas(node.kind):
            self._known_op(node, schema)
            return
        if node.kind in CONTROL_FLOW:
            outs = list(values_in(node.results))
            operands = [
                partial(self._subgraph, x) if isinstance(x, ExportedGraph) else self.read(x)
                for x in node.operands
            ]
            self._define_all([*outs], CONTROL_FLOW[node.kind](self._b, outs, *operands))
            return
        given = [self.read(each) for each in (*node.operands, *node.named.values())]
        types = [self._type(each) for each in node.results]
        if is_python_function(node.kind):
            name = node.kind.rpartition(".")[2]
            self._define_all(node.results, [python_call(self._b, name, given, *types)])
        else:
            name = f"torch.{node.kind}"
            self._define_all(node.results, self._b.op("operator", given, types, {"name": name}))
            self._bind_results(node)

    def _known_op(self, node: GraphNode, schema: ir.Schema) -> None:
        twin = functional_twin(schema) if node in self._unseen else None
        written = [] if twin else written_by(node, schema)
        shared = {} if twin else {view: source for source, view in shared_by(node, schema)}
        special = {x: self._values[x] for x in (*written, *shared.values()) if x in self.mutable}
        if node.is_autocast and not written and not shared:
            for x, dtype in autocast_dtypes(node).items():
                special[x] = self._b.to_dtype(self._b.value(self.read(x)), dtype)
        named = {name: self.read(each, special) for name, each in node.named.items()}
        operands = bound(schema, named)
        if twin:
            schema, operands = twin, twin_operands(schema, twin, operands, None)
        views = self.mutable.intersection(shared)
        types = [self._type(each, views) for each in node.results]
        self._define_all(node.results, call_op(self._b, schema, operands, types))
        if written:
            self._snapshots.clear()

    def _bind_results(self, node: GraphNode) -> None:
        """Only the archive knows the sizes that an op with no schema gives."""
        for value in values_in(node.results):
            self._symbols.bind_result(value, self._b.value(self.read(value)))

    def _type(self, result: Given, views: Collection[GraphValue] = ()) -> Attribute:
        if isinstance(result, GraphValue):
            return mutable_type(result.type) if result in views else result.type
        if isinstance(result, list):
            is_mutable = any(each in views for each in values_in(result))
            return ir.list_of((ir.tensor if is_mutable else ir.vtensor)(None, None))
        return self._b.value(self.read(result)).type

    def _define_all(self, results: Sequence[Given], made: Sequence[SSAValue]) -> None:
        for result, value in zip(results, made, strict=False):
            if isinstance(result, GraphValue):
                self.define(result, value)
            elif isinstance(result, list):
                views = self.mutable if ir.holds_mutable_tensor(value.type) else ()
                types = [self._type(each, views) for each in result]
                self._define_all(result, self._b.op("prim.ListUnpack", [value], types))

    def _subgraph(self, graph: ExportedGraph, *inputs: Written) -> list[Written]:
        inner = NodeImporter(self._b, graph, self._schemas, self._symbols)
        if len(inputs) != len(graph.inputs):
            raise ValueError(f"its graph takes {len(graph.inputs)} inputs, not {len(inputs)}")
        for value, given in zip(graph.inputs, inputs, strict=True):
            if isinstance(value, GraphValue):
                if value in inner.mutable:
                    raise ValueError(f"its graph writes to the input '{value.name}'")
                inner.define(value, self._b.cast(given, value.type))
        return inner.run()
