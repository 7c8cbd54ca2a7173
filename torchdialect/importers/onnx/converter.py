"""From `torch.operator "onnx.*"` to ATen: each node's rule is run on the emitter."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeAlias

from xdsl.dialects import builtin
from xdsl.dialects.func import CallOp, FuncOp, ReturnOp
from xdsl.ir import Attribute, Block, Operation, SSAValue
from xdsl.ir.affine import AffineSymExpr

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, DiagnosticError, error, report, warning
from torchdialect.importers.onnx import rules, spelling
from torchdialect.importers.onnx.node import Item, Node, NodeRule
from torchdialect.ir.attributes import from_attribute
from torchdialect.ir.elements import dtype_of
from torchdialect.ir.literals import ElementsAttr
from torchdialect.ops.emitting import Emitter
from torchdialect.semantics.declared import shape_of
from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import Shape, Size, Symbol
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


def convert_module(module: builtin.ModuleOp) -> None:
    """Raises a `DiagnosticError` that names every node that cannot be converted."""
    functions = {f.sym_name.data: f for f in module.ops if isinstance(f, FuncOp) and _has_nodes(f)}
    # torch-mlir's importer writes function bodies as private functions. They go into their callers.
    others = _callees(op for op in module.ops if op not in functions.values())
    called = _callees(module.ops)
    inlined = {x: f for x, f in functions.items() if x in called - others and f.sym_visibility}
    errors: dict[Operation, Diagnostic] = {}
    for name, function in functions.items():
        if name not in inlined:
            _FunctionConverter(function, inlined, errors).convert(keeps_type=name in called)
    if errors:
        raise DiagnosticError(errors.values())
    if not _callees(op for op in module.ops if op not in inlined.values()) & inlined.keys():
        for function in inlined.values():
            ir.erase(function)


def _callees(ops: Iterable[Operation]) -> set[str]:
    calls = (inner for op in ops for inner in ir.walk(op) if isinstance(inner, CallOp))
    return {call.callee.string_value() for call in calls}


def _op_type(op: Operation) -> str | None:
    name = ir.attribute(op, "name") if op.name == "torch.operator" else ""
    return (
        name.removeprefix(spelling.NODE_PREFIX) if name.startswith(spelling.NODE_PREFIX) else None
    )


def _has_nodes(function: FuncOp) -> bool:
    is_imported = spelling.OPSET in function.attributes or any(map(_op_type, ir.walk(function)))
    return is_imported and len(function.body.blocks) == 1


def _opsets_of(function: FuncOp) -> Opsets:
    others = function.attributes.get(spelling.OTHER_OPSETS)
    versions = others.data if isinstance(others, builtin.DictionaryAttr) else {}
    opsets = {domain: from_attribute(version) for domain, version in versions.items()}
    return {"": ir.attribute(function, spelling.OPSET, 0), **opsets}


class _FunctionConverter:
    """Writes a new body for one function."""

    def __init__(
        self, function: FuncOp, inlined: Mapping[str, FuncOp], errors: dict[Operation, Diagnostic]
    ) -> None:
        self._function, self._inlined, self._errors = function, dict(inlined), errors
        self._context = context_of(function)
        self._old = function.body.blocks[0]
        self._new = Block(arg_types=self._old.arg_types)
        function.body.add_block(self._new)
        self._b = Emitter(self._new)
        self._expanded: Operation | None = None
        """The node whose function body is being converted, which takes the blame for it."""

    def convert(self, keeps_type: bool) -> None:
        function, old = self._function, self._old
        for new, argument in zip(self._new.args, old.args, strict=True):
            new.name_hint = argument.name_hint
        self._assume_named_sizes()
        try:
            results = self._graph(old, {}, _opsets_of(function), *map(self._b.term, self._new.args))
        except _Blocked:
            results = []
        if self._errors:
            function.body.detach_block(self._new)
            return
        self._b.locate(function)
        declared = function.function_type.outputs.data
        values = list(map(self._b.value if keeps_type else self._result, results, declared))
        self._b.insert(ReturnOp(*values))
        function.body.detach_block(old)
        function.update_function_type()
        function.attributes = {
            name: value
            for name, value in function.attributes.items()
            if not name.startswith(spelling.META_PREFIX)
        }
        _erase_unused(function)

    def _assume_named_sizes(self) -> None:
        symbols: dict[SSAValue, Size] = {}
        for op in self._old.ops:
            if op.name == "torch.symbolic_int":
                low, high = ir.attribute(op, "min_val"), ir.attribute(op, "max_val")
                symbols[op.results[0]] = Symbol(ir.attribute(op, "symbol_name"), (low, high)).expr
            elif op.name == "torch.bind_symbolic_shape" and op.operands[0] in self._old.args:
                bound, *named = op.operands
                assert isinstance(bound.type, ir.TensorType)
                shape = shape_of(bound.type)
                sizes = (
                    symbols.get(named[expr.position], own)
                    if isinstance(expr, AffineSymExpr) and not isinstance(own, int)
                    else own
                    for expr, own in zip(ir.binding_exprs(op), shape.sym_sizes, strict=True)
                )
                argument = self._new.args[self._old.args.index(bound)]
                self._b.assume(argument, shape.with_sizes(*sizes))

    def _result(self, item: Item, declared: Attribute) -> SSAValue:
        """It has the sizes that the model declares and those that are derived."""
        value = self._b.value(item)
        own = value.type
        if not (isinstance(own, ir.TensorType) and isinstance(declared, ir.TensorType)):
            return value
        if not ir.can_cast(own, declared):
            problem = f"an output is declared as {shape_of(declared)}, but is {shape_of(own)}"
            report(self._context, warning(value, problem))
            return value
        if own.sizes is None or declared.sizes is None:
            sizes = declared.sizes if own.sizes is None else own.sizes
        else:
            sizes = tuple(
                a if b is None else b for a, b in zip(own.sizes, declared.sizes, strict=True)
            )
        return self._b.value(value, own.like(sizes, own.dtype or declared.dtype))

    def _graph(self, block: Block, values: Values, opsets: Opsets, *inputs: Item) -> list[Item]:
        if len(inputs) != len(block.args):
            raise ValueError(f"its graph takes {len(block.args)} inputs, not {len(inputs)}")
        values.update(zip(block.args, inputs, strict=True))
        *ops, end = ir.ops_in(block)
        for op in ops:
            self._convert(op, values, opsets)
        if not all(x in values for x in end.operands):
            raise _Blocked
        return [values[x] for x in end.operands]

    def _convert(self, op: Operation, values: Values, opsets: Opsets) -> None:
        op_type, blamed = _op_type(op), self._expanded or op
        try:
            found = _rule_for(op, op_type, opsets) if op_type else None
            if not all(x in values for x in op.operands):
                raise _Blocked
            self._b.locate(blamed)
            inputs = [values[x] for x in op.operands]
            if found is None:
                results = self._other_op(op, inputs, values)
            else:
                results = self._node(op, inputs, values, opsets, *found)
            values.update(zip(op.results, results, strict=False))
        except _Blocked:
            for inner in ir.walk(op):
                if inner is not op and _op_type(inner):
                    self._convert(inner, {}, opsets)  # It may have no rule either.
        except _REFUSALS as cause:
            where = _named(blamed) + f", whose body has {_named(op)}" * (op is not blamed)
            self._errors.setdefault(blamed, error(blamed, f"cannot convert {where}: {cause}"))

    def _node(
        self,
        op: Operation,
        inputs: list[Item],
        values: Values,
        opsets: Opsets,
        how: NodeRule | OpSchema,
        opset: int,
    ) -> Sequence[Item]:
        while inputs and inputs[-1] is None:
            inputs.pop()
        if any(isinstance(x, Unknown) for x in inputs):
            raise ValueError("sequences of unknown length and optional arguments are not supported")
        if any(isinstance(x, Shape) and x.scalar_type is None for x in inputs):
            raise ValueError("it takes strings, or elements of an unknown type")
        attributes = {
            name.removeprefix(spelling.ATTRIBUTE_PREFIX): self._attribute(
                self._expanded or op, value
            )
            for name, value in op.attributes.items()
            if name.startswith(spelling.ATTRIBUTE_PREFIX)
        }
        graphs = [partial(self._subgraph, op, block, values, opsets) for block in ir.blocks_of(op)]
        node = Node(self._b, op, opset, graphs)
        if not callable(how):
            return self._function_body(op, node, how, inputs, attributes)
        try:
            _signature(how).bind(node, *inputs, **attributes)
        except TypeError as cause:
            raise ValueError(f"its inputs and attributes are not the op's: {cause}") from None
        given = how(node, *inputs, **attributes)
        results = given if isinstance(given, tuple) else (given,)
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
        resources = self._context.resources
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
        type = ir.vtensor(value.type.get_shape(), dtype_of(value.type.get_element_type()))
        literal = ir.create("vtensor.literal", (), [type], {"value": value}, like=op)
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


def _rule_for(op: Operation, op_type: str, opsets: Opsets) -> tuple[NodeRule | OpSchema, int]:
    """Our rule or else ONNX's function body, and the opset of the node's domain."""
    stated = ir.attribute(op, spelling.DOMAIN)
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
    return f"the {_op_type(op) or op.name} node{name}"


def _erase_unused(function: FuncOp) -> None:
    """Most shape tensors are: their elements have gone into lists."""
    for op in reversed(list(ir.walk(function))):
        is_unused = op.results and not any(result.first_use for result in op.results)
        if is_unused and not op.regions and not ir.has_effects(op):
            ir.erase(op)
