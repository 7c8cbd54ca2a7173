"""A module as a Graphviz graph: ops are nodes, and each edge shows the shape that it carries."""

from __future__ import annotations

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Block, Operation, SSAValue

from torchdialect.ir import TensorType, blocks_of, constant_value, kind_of
from torchpasses.analysis import analyze
from torchpasses.support.matching import is_constant
from torchpasses.support.symbols import symbol_name

_HIDDEN = ("symbolic_int", "bind_symbolic_shape")  # The edges say what these say.
_LONGEST_LABEL = 80


def op_graph(module: ModuleOp) -> str:
    graph = _Graph(module)
    graph.add_block(module.body.block)
    header = ["digraph G {", "  node [shape=box, style=rounded];"]
    return "\n".join([*header, *graph.nodes, *graph.edges(), "}", ""])


class _Graph:
    def __init__(self, module: ModuleOp) -> None:
        self.nodes: list[str] = []
        self._analysis = analyze(module)
        self._sources: dict[SSAValue, str] = {}
        self._ops: dict[Operation, str] = {}

    def add_block(self, block: Block) -> None:
        for argument in block.args:
            self._sources[argument] = self._node(f"arg{argument.index}", "ellipse")
        for op in block.ops:
            if kind_of(op) in _HIDDEN:
                continue
            if op.regions:
                self.nodes.append(f"  subgraph cluster_{len(self.nodes)} {{")
                self.nodes.append(f"  label={_quoted(_label(op))};")
            if op.operands or op.results or not op.regions:
                self._ops[op] = self._node(_label(op), "box")
                self._sources.update(dict.fromkeys(op.results, self._ops[op]))
            for inner in blocks_of(op):
                self.add_block(inner)
            if op.regions:
                self.nodes.append("  }")

    def edges(self) -> list[str]:
        return [
            f"  {self._sources[value]} -> {node} [label={_quoted(self._carried(value))}];"
            for op, node in self._ops.items()
            for value in op.operands
            if value in self._sources
        ]

    def _node(self, label: str, shape: str) -> str:
        name = f"v{len(self.nodes)}"
        self.nodes.append(f"  {name} [label={_quoted(label)}, shape={shape}];")
        return name

    def _carried(self, value: SSAValue) -> str:
        if isinstance(value.type, TensorType):
            return str(self._analysis.shape(value))
        return str(value.type).removeprefix("!torch.")


def _label(op: Operation) -> str:
    kind = kind_of(op)
    if is_constant(op) and not isinstance(op.results[0].type, TensorType):
        return repr(constant_value(op))
    name = symbol_name(op)
    return f"{kind} @{name}" if name else kind


def _quoted(text: str) -> str:
    """Names and strings come from the input, and must not be read as Graphviz syntax."""
    if len(text) > _LONGEST_LABEL:
        text = text[:_LONGEST_LABEL] + "..."
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
