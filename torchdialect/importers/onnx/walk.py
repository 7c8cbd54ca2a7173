"""Going through graphs of `torch.operator "onnx.*"`, and running each node's rule."""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeAlias, cast

from xdsl.dialects import builtin
from xdsl.dialects.func import CallOp, FuncOp
from xdsl.ir import Attribute, Block, Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, error
from torchdialect.importers.onnx import rules, spelling
from torchdialect.importers.onnx.node import Item, Node, NodeRule
from torchdialect.ir.attributes import from_attribute
from torchdialect.ir.elements import dtype_of
from torchdialect.ir.literals import ElementsAttr
from torchdialect.ops.emitting import Emitter
from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import Shape
from torchdialect.syntax import context_of

if TYPE_CHECKING:
    from onnx.defs import OpSchema

Opsets: TypeAlias = Mapping[str, int]
Values: TypeAlias = "dict[SSAValue, Item]"
"""What stands for each old value. One that depends on a refused node is missing."""

# A rule that meets inputs of the wrong rank or kind fails in one of Python's own ways.
_REFUSALS = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError)
_signature = cache(inspect.signature)


class _Blocked(Exception):
    """A graph has no outputs, because of a node that has been reported."""


class GraphWalk:
    """Converts at the emitter's place. A refused node gets an error, and the walk goes on."""

    def __init__(self, b: Emitter, inlined: Mapping[str, FuncOp]) -> None:
        self._b, self._inlined = b, dict(inlined)
        self.errors: dict[Operation, Diagnostic] = {}
        self._expanded: Operation | None = None
        """The node whose function body is being converted, which takes the blame for it."""

    def results_of(self, function: FuncOp, inputs: Sequence[Item]) -> list[Item]:
        """There may be none if there are `errors`."""
        with suppress(_Blocked):
            return self._graph(function.body.blocks[0], {}, _opsets_of(function), *inputs)
        return []

    def _graph(self, block: Block, values: Values, opsets: Opsets, *inputs: Item) -> list[Item]:
        if len(inputs) != len(block.args):
            raise ValueError(f"its graph takes {len(block.args)} inputs, not {len(inputs)}")
        values.update(zip(block.args, inputs, strict=True))
        *ops, end = ir.ops_in(block)
        for op in ops:
            if all(x in values for x in op.operands):
                with self._reporting(op):
                    values.update(zip(op.results, self._op(op, values, opsets), strict=False))
            else:
                self._look_for_rules(op, opsets)
        if not all(x in values for x in end.operands):
            raise _Blocked
        return [values[x] for x in end.operands]

    @contextmanager
    def _reporting(self, op: Operation) -> Iterator[None]:
        blamed = self._expanded or op
        try:
            with suppress(_Blocked):
                yield
        except _REFUSALS as cause:
            where = _named(blamed) + f", whose body has {_named(op)}" * (op is not blamed)
            self.errors.setdefault(blamed, error(blamed, f"cannot convert {where}: {cause}"))

    def _look_for_rules(self, op: Operation, opsets: Opsets) -> None:
        """All that can be said of a node that has lost its inputs."""
        for inner in filter(op_type_of, ir.walk(op)):
            with self._reporting(inner):
                _rule_for(inner, opsets)

    def _op(self, op: Operation, values: Values, opsets: Opsets) -> Sequence[Item]:
        self._b.locate(self._expanded or op)
        inputs = [values[x] for x in op.operands]
        if op_type_of(op):
            return self._node(op, inputs, values, opsets)
        return self._other_op(op, inputs, values)

    def _node(
        self, op: Operation, inputs: list[Item], values: Values, opsets: Opsets
    ) -> Sequence[Item]:
        how, opset = _rule_for(op, opsets)
        while inputs and inputs[-1] is None:
            inputs.pop()
        if any(isinstance(x, Unknown) for x in inputs):
            raise ValueError("sequences of unknown length and optional arguments are not supported")
        if any(isinstance(x, Shape) and x.scalar_type is None for x in inputs):
            raise ValueError("it takes strings, or elements of an unknown type")
        attributes = {
            name.removeprefix(spelling.ATTRIBUTE_PREFIX): self._attribute(op, value)
            for name, value in op.attributes.items()
            if name.startswith(spelling.ATTRIBUTE_PREFIX)
        }
        graphs = [partial(self._subgraph, op, block, values, opsets) for block in ir.blocks_of(op)]
        node = Node(self._b, op, opset, graphs)
        if callable(how):
            results = _applied(how, node, inputs, attributes)
        else:
            results = self._function_body(op, node, how, inputs, attributes)
        if any(map(node.wants, range(len(results), node.output_count))):
            raise ValueError(f"only {len(results)} of its outputs are supported")
        return results

    def _subgraph(
        self, op: Operation, block: Block, values: Values, opsets: Opsets, *inputs: Item
    ) -> list[Item]:
        results = self._graph(block, values, opsets, *inputs)
        self._b.locate(self._expanded or op)
        return results

    def _function_body(
        self,
        op: Operation,
        node: Node,
        schema: OpSchema,
        inputs: Sequence[Item],
        attributes: Mapping[str, object],
    ) -> list[Item]:
        from torchdialect.importers.onnx.bodies import function_body

        wanted = [at == 0 or node.wants(at) for at in range(node.output_count)]
        resources = context_of(self._expanded or op).resources
        block, opsets = function_body(schema, node.opset, inputs, wanted, attributes, resources)
        outer, self._expanded = self._expanded, self._expanded or op
        try:
            return self._graph(
                block, {}, opsets, *inputs, *[None] * (len(block.args) - len(inputs))
            )
        finally:
            self._expanded = outer

    def _attribute(self, op: Operation, value: Attribute) -> object:
        if isinstance(value, builtin.UnitAttr):
            raise ValueError("strings and sparse tensors are not supported")
        if not isinstance(value, ElementsAttr):
            return from_attribute(value)
        held = cast(builtin.TensorType, value.type)
        type = ir.vtensor(held.get_shape(), dtype_of(held.element_type))
        like = self._expanded or op
        literal = ir.create("vtensor.literal", (), [type], {"value": value}, like=like)
        return self._b.term(self._b.insert(literal).results[0])

    def _other_op(self, op: Operation, inputs: Sequence[Item], values: Values) -> Sequence[Item]:
        """An op that is no node stays, unless it calls a function body."""
        name = op.callee.string_value() if isinstance(op, CallOp) else ""
        if callee := self._inlined.pop(name, None):  # Out of reach while it is being inlined.
            try:
                return self._graph(callee.body.blocks[0], {}, _opsets_of(callee), *inputs)
            finally:
                self._inlined[name] = callee
        outer = {x for inner in ir.walk(op) for x in inner.operands if x in values}
        copy = op.clone({x: self._b.value(values[x], x.type) for x in outer})
        return list(map(self._b.term, self._b.insert(copy).results))


def _applied(
    rule: NodeRule, node: Node, inputs: Sequence[Item], attributes: Mapping[str, object]
) -> Sequence[Item]:
    try:
        _signature(rule).bind(node, *inputs, **attributes)
    except TypeError as cause:
        raise ValueError(f"its inputs and attributes are not the op's: {cause}") from None
    given = rule(node, *inputs, **attributes)
    return given if isinstance(given, tuple) else [given]


def _rule_for(op: Operation, opsets: Opsets) -> tuple[NodeRule | OpSchema, int]:
    """Our rule or else ONNX's function body, and the opset of the node's domain."""
    op_type, stated = op_type_of(op), ir.attribute(op, spelling.DOMAIN)
    domains = [stated] if stated else list(opsets)
    if not stated and not opsets.get(""):
        raise ValueError(f"its function has no {spelling.OPSET}")
    for domain in domains:
        found = rules.RULES.get(f"{domain}.{op_type}" if domain else op_type)
        if found and found.since <= opsets[domain]:
            return found.convert, opsets[domain]
    if find_spec("onnx") is None:
        raise ValueError("it has no rule, and ONNX's own bodies need 'torchdialect[onnx]'")
    from torchdialect.importers.onnx.bodies import defining_schema

    for domain in domains:
        if schema := defining_schema(op_type, domain, opsets[domain]):
            return schema, opsets[domain]
    raise ValueError(f"the op is not supported{f' in the domain {stated}' if stated else ''}")


def _named(op: Operation) -> str:
    name = f" '{op.location.desc.data}'" if isinstance(op.location, builtin.NameLoc) else ""
    return f"the {op_type_of(op) or op.name} node{name}"


def op_type_of(op: Operation) -> str:
    """Empty for an op that is no node."""
    name = ir.attribute(op, "name") if op.name == "torch.operator" else ""
    return name.removeprefix(spelling.NODE_PREFIX) if name.startswith(spelling.NODE_PREFIX) else ""


def _opsets_of(function: FuncOp) -> Opsets:
    others = function.attributes.get(spelling.OTHER_OPSETS)
    versions = others.data if isinstance(others, builtin.DictionaryAttr) else {}
    opsets = {domain: from_attribute(version) for domain, version in versions.items()}
    return {"": ir.attribute(function, spelling.OPSET, 0), **opsets}
