"""A graph as objects, from its JSON. Names are resolved, and the wrappers are taken off."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple, TypeAlias

from xdsl.ir import Attribute

from torchdialect import ir
from torchdialect.importers.exported import encoding
from torchdialect.importers.exported.encoding import Json, dtype_numbered, typed, variant
from torchdialect.importers.exported.sizes import SizeTree, size_in
from torchdialect.symbolic import DType

_SCALARS = {"as_sym_int": ir.INT, "as_sym_float": ir.FLOAT, "as_sym_bool": ir.BOOL}
_PLAIN = {"as_int": int, "as_bool": bool, "as_string": str}
_LISTS = {
    **{f"{tag}s": tag for tag in (*_SCALARS, *_PLAIN, "as_float", "as_tensor")},
    "as_optional_tensors": "as_optional_tensor",
    "as_nested_tensors": "as_tensors",
    "as_int_lists": "as_ints",
    "as_float_lists": "as_floats",
}
# Ops that only run a graph: where it is among their operands, and where its inputs begin.
_WRAPPERS = {
    "higher_order.wrap_with_set_grad_enabled": (1, 2),
    "higher_order.wrap_with_autocast": (4, 5),
    "higher_order.invoke_subgraph": (0, 2),
}


@dataclass(eq=False)
class GraphValue:
    name: str
    type: Attribute
    sizes: tuple[SizeTree, ...] = ()
    """Those of a tensor, or the one expression of an int."""
    meta: Json = None
    """All that the archive says of a tensor."""

    @property
    def dtype(self) -> DType | None:
        return self.type.dtype if isinstance(self.type, ir.TensorType) else None


class DeviceName(str):
    """A string that stands for a device."""


Given: TypeAlias = "GraphValue | ExportedGraph | complex | str | list[Given] | None"
"""An operand of a node. A dtype, a layout or a memory format is its number."""


@dataclass(eq=False)
class GraphNode:
    name: str
    kind: str
    """The op without `torch.ops.` and `.default`, or a Python function."""
    operands: list[Given]
    named: dict[str, Given]
    results: list[Given]
    stack_trace: str = ""
    is_autocast: bool = False

    def inputs(self) -> Iterator[GraphValue]:
        return values_in([*self.operands, *self.named.values()])


class ExportedGraph(NamedTuple):
    inputs: list[Given]
    nodes: list[GraphNode]
    outputs: list[Given]


def values_in(given: Given) -> Iterator[GraphValue]:
    if isinstance(given, GraphValue):
        yield given
    elif isinstance(given, list):
        for each in given:
            yield from values_in(each)


def items_of(given: Sequence[Given]) -> list[Given]:
    """With the items of each list in its place."""
    return [x for each in given for x in (each if isinstance(each, list) else [each])]


class GraphReader:
    """It raises `ValueError` for what it can explain, and worse for JSON of the wrong form."""

    def __init__(self, graph: Json, is_autocast: bool = False) -> None:
        self._graph, self._is_autocast = graph, is_autocast
        self._scope: dict[str, Given] = {}
        self._nodes: list[GraphNode] = []

    def declare_inputs(self) -> list[Given]:
        return [self._result(*variant(each)) for each in self._graph["inputs"]]

    def read(self, inputs: Sequence[Given] | None = None) -> ExportedGraph:
        """The graph, in which `inputs` stand for its own."""
        own = self.declare_inputs()
        if inputs is not None:
            self._replace(own, inputs)
        for node in self._graph["nodes"]:
            self._node(node)
        outputs = [self._operand(*variant(each)) for each in self._graph["outputs"]]
        return ExportedGraph(own if inputs is None else list(inputs), self._nodes, outputs)

    def _node(self, node: Json) -> None:
        kind, inputs = _kind(node["target"]), node["inputs"]
        if kind in _WRAPPERS:
            self._inline(kind, [each["arg"] for each in inputs], node["outputs"])
            return
        operands, named = [], {}
        for each in inputs:
            given = self._operand(*variant(each["arg"]))
            if each["name"]:
                named[typed(str, each["name"])] = given
            else:
                operands.append(given)
        results = [self._result(*variant(each)) for each in node["outputs"]]
        name = node.get("name") or next((x.name for x in values_in(results)), kind)
        if kind == "higher_order.with_effects":  # Ops with effects keep their order anyway.
            self._replace(results[:1], [None])
            kind, operands, results = typed(str, operands[1]), operands[2:], results[1:]
            results = [] if results == [None] else results
        trace = typed(str, node["metadata"].get("stack_trace", ""))
        self._nodes.append(
            GraphNode(typed(str, name), kind, operands, named, results, trace, self._is_autocast)
        )

    def _inline(self, kind: str, arguments: Sequence[Json], outputs: Sequence[Json]) -> None:
        at, first = _WRAPPERS[kind]
        is_autocast = arguments[2]["as_bool"] if kind.endswith("autocast") else self._is_autocast
        inputs = [self._operand(*variant(each)) for each in arguments[first:]]
        graph = GraphReader(arguments[at]["as_graph"]["graph"], is_autocast).read(inputs)
        self._nodes += graph.nodes
        results = items_of([self._result(*variant(each)) for each in outputs])
        if any(results):
            self._replace(results, graph.outputs)

    def _replace(self, old: Sequence[Given], new: Sequence[Given]) -> None:
        if len(old) != len(new):
            raise ValueError(f"a graph has {len(old)} values where {len(new)} are given")
        pairs = zip(old, new, strict=True)
        self._scope.update((x.name, y) for x, y in pairs if isinstance(x, GraphValue))

    def _result(self, tag: str, held: Json) -> Given:
        if tag == "as_tensor":
            value = _tensor(typed(str, held["name"]), self._graph["tensor_values"])
        elif tag in _SCALARS and "as_name" in held:
            name = typed(str, held["as_name"])
            sizes = (size_in(self._graph["sym_int_values"][name]),) if tag == "as_sym_int" else ()
            value = GraphValue(name, _SCALARS[tag], sizes)
        elif tag == "as_tensors":
            return [self._result("as_tensor", each) for each in held]
        else:
            return self._operand(tag, held)
        self._scope[value.name] = value
        return value

    def _operand(self, tag: str, held: Json) -> Given:
        if tag in _PLAIN:
            return typed(_PLAIN[tag], held)
        if tag in _LISTS:
            return [self._operand(_LISTS[tag], each) for each in held]
        if tag in _SCALARS or tag == "as_optional_tensor":
            return self._operand(*variant(held))
        match tag:
            case "as_tensor" | "as_name":
                return self._named(held if tag == "as_name" else held["name"])
            case "as_none":
                return None
            case "as_float":
                return float(held)  # Those that are not finite are strings.
            case "as_complex":
                return complex(float(held["real"]), float(held["imag"]))
            case "as_scalar_type":
                return dtype_numbered(held).code
            case "as_layout":
                return encoding.LAYOUTS[held]
            case "as_memory_format":
                return encoding.MEMORY_FORMATS[held]
            case "as_device":
                index = "" if held["index"] is None else f":{typed(int, held['index'])}"
                return DeviceName(typed(str, held["type"]) + index)
            case "as_operator":
                return _kind(held)
            case "as_graph":
                return GraphReader(held["graph"], self._is_autocast).read()
        raise ValueError(f"a value of the kind '{tag.removeprefix('as_')}' is not supported")

    def _named(self, name: str) -> Given:
        if name not in self._scope:
            is_later = name in self._graph["tensor_values"] or name in self._graph["sym_int_values"]
            cause = ": the graph has a cycle, or is out of order" if is_later else ""
            raise ValueError(f"'{name}' is used where nothing has defined it{cause}")
        return self._scope[name]


def _kind(target: Json) -> str:
    return typed(str, target).removeprefix("torch.ops.").removesuffix(".default")


def _tensor(name: str, metas: Mapping[str, Json]) -> GraphValue:
    meta = metas[name]
    if meta["layout"] != encoding.STRIDED:
        raise ValueError(f"the tensor '{name}' is sparse, which is not supported")
    sizes = tuple(map(size_in, meta["sizes"]))
    static = [size if isinstance(size, int) else None for size in sizes]
    known = list(filter(None, static))
    if min(known, default=0) < 0 or prod(known[:64]) >= 2**63 or len(sizes) > 64:
        raise ValueError(f"the tensor '{name}' has sizes that none can have: {static!s:.80}")
    return GraphValue(name, ir.vtensor(static, dtype_numbered(meta["dtype"])), sizes, meta)
