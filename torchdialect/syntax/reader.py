"""Reading ops: xDSL's parser with MLIR's messages, and a fast path for known lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from xdsl.dialects.builtin import (
    UNKNOWN_LOC,
    DenseResourceAttr,
    LocationAttr,
    ModuleOp,
    StringAttr,
    UnregisteredOp,
)
from xdsl.ir import Attribute, Block, Operation, SSAValue
from xdsl.utils.lexer import Span
from xdsl.utils.mlir_lexer import MLIRTokenKind as Kind

from torchdialect.diagnostics import Source, nearest
from torchdialect.ir.assembly.tokens import is_at
from torchdialect.ir.module import TorchModule
from torchdialect.ir.op_classes import op_names
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import append, new_op, operands_of, type_of, unchecked
from torchdialect.ir.schema import find_schema
from torchdialect.syntax import functions
from torchdialect.syntax.context import KEPT_DIALECTS, TorchContext
from torchdialect.syntax.lexer import BLANK, SUFFIX
from torchdialect.syntax.names import targets_for
from torchdialect.syntax.scope_reader import ScopeReader

# A line with one result or none, if what follows it cannot be a part of the same op.
_LINE = re.compile(
    rf"(?:%({SUFFIX}) = )?(\"?torch[^\n]{{0,4000}}+)\n{BLANK}(?=[%}}]|\"?(?:torch|func)\.|return)",
    re.ASCII,
)
_OPERAND = re.compile(rf"%({SUFFIX})", re.ASCII)
_WEIGHT = re.compile(r"torch\.vtensor\.literal\(dense_resource<([A-Za-z_][\w$.]*+)>", re.ASCII)
# The index of a result, a location that is no alias, or a comment.
_SPOILS_TEMPLATE = re.compile(r"^\s*#|\bloc\s*\(|//")
_OP_STARTS = (Kind.PERCENT_IDENT, Kind.BARE_IDENT, Kind.STRING_LIT)
# Properties that xDSL's ops lack. MLIR reads them from among the attributes too.
_KEPT_AS_ATTRIBUTE = {"func": "no_inline", "linalg": "cast", "scf": "unsignedCmp"}
_OLD_NAMES = {
    "func": "func.func",
    "builtin.func": "func.func",
    "return": "func.return",
    "std.return": "func.return",
    "call": "func.call",
    "std.call": "func.call",
}
_SCALAR_CONSTANTS = {f"torch.constant.{type}" for type in ("int", "float", "bool", "none", "str")}
_FIRST = itemgetter(0)

_Constants: TypeAlias = dict[str, tuple[SSAValue, ...]]
"""The results of the constants so far in a block, by the text of the op."""


class _Template(NamedTuple):
    """What a line says, apart from the names of its values and its weights, and its location."""

    cls: type[Operation]
    operand_types: list[Attribute]
    result_types: Sequence[Attribute]
    properties: dict[str, Attribute]
    attributes: dict[str, Attribute]


class FileReader(ScopeReader):
    """Reads a file.

    Models repeat a few hundred kinds of line under other names. So the first line of a kind goes
    through the parser, and the op that it gives is the template for the rest. A line that differs
    in anything but names, or whose names are in any doubt, goes through the parser too.
    """

    def __init__(
        self, context: TorchContext, source: Source, fast: bool = True, merging: bool = False
    ) -> None:
        super().__init__(context, source)
        self.copies: set[Operation] = set()
        """The ops made from a template. Their types and attributes are as valid as its own."""
        self._fast = fast
        self._merging = merging
        self._templates: dict[tuple[str, ...], _Template] = {}

    def read_module(self) -> ModuleOp:
        """A file of anything but exactly one module is the body of one."""
        ops = []
        while (kind := self._current_token.kind) is not Kind.EOF:
            if kind in (Kind.HASH_IDENT, Kind.EXCLAMATION_IDENT):
                self._parse_alias_def()
            elif kind is Kind.FILE_METADATA_BEGIN:
                self._parse_file_metadata_dictionary()
            else:
                ops.append(self.expect(self.parse_optional_operation, "expected an op"))
        self._require_defined()
        for uses in self.forward_block_references.values():
            self.raise_error("reference to an undefined block", uses[0])
        if len(ops) == 1 and isinstance(ops[0], ModuleOp):
            return ops[0]
        module = TorchModule(ops)
        vars(module)["origin"] = self.source, None
        return module

    # Blocks, and the fast path

    def _parse_block_body(self, block: Block) -> None:
        constants: _Constants = {}
        while True:
            line, key, names = (
                self._read_known_lines(block, constants) if self._fast else (None, (), [])
            )
            if self._current_token.kind not in _OP_STARTS:
                if not is_at(self, "}") and self._current_token.kind is not Kind.CARET_IDENT:
                    self.raise_error("expected an op, or '}' to end the region")
                return
            op = self.parse_operation()
            append(block, op)
            if line and self.pos == line.end() and self._is_template(op, line, key, names):
                self._templates[key] = _Template(
                    type(op), list(op.operand_types), op.result_types, op.properties, op.attributes
                )

    def _is_template(
        self, op: Operation, line: re.Match[str], key: tuple[str, ...], names: list[str]
    ) -> bool:
        """Whether every `%` in the line is an operand, and the op is complete without context."""
        if not isinstance(op, TorchOp) or op.regions or "terminator" in op.structure.traits:
            return False
        if len(op.results) != bool(line[1]) or len(names) != len(operands_of(op)):
            return False
        if not all(name in self.ssa_values for name in names):
            return False
        return not any(map(_SPOILS_TEMPLATE.search, key))

    def _read_known_lines(
        self, block: Block, constants: _Constants
    ) -> tuple[re.Match[str] | None, tuple[str, ...], list[str]]:
        """Read lines that have a template. Gives the next line, its key and its operands' names."""
        source, values, templates = self.source, self.ssa_values, self._templates
        text, match, split = source.text, _LINE.match, _OPERAND.split
        find_value, note_copy = values.__getitem__, self.copies.add
        start = position = self.pos
        key: tuple[str, ...] = ()
        names: list[str] = []
        while line := match(text, position):
            result, body = line.groups()
            location: LocationAttr = UNKNOWN_LOC
            if " loc(#" in body:
                body, location = self._split_location(body)
            head, _, types = body.partition(" : ")
            start_of_op, _, listed = head.partition(" %")
            names = listed.split(", %")
            if types and " " not in names[-1] and body.count("%") == len(names) and listed:
                key = "", start_of_op, types  # The usual syntax needs no regular expression.
            else:
                parts = split(body)
                key, names = tuple(parts[::2]), parts[1::2]
            if weight := not names and _WEIGHT.match(body):
                key = "weight", body[weight.end() :]
            template = templates.get(key)
            if template is None or result in values or self.forward_ssa_references:
                break
            if not names and result and body in constants:
                values[result], position = constants[body], line.end()
                continue
            cls, operand_types, result_types, properties, attributes = template
            try:
                operands = [*map(_FIRST, map(find_value, names))]
            except KeyError:
                break
            if [*map(type_of, operands)] != operand_types or len(result_types) != bool(result):
                break
            op: Any = new_op(cls, operands, result_types, properties.copy())
            op.location, op.origin = location, (source, line.start(2))
            if weight:
                op.properties["value"] = _with_handle(properties["value"], weight[1])
            if attributes:
                op.attributes = attributes.copy()
            if result:
                values[result] = op.results
                op.results[0].source_name = f"%{result}"
            if not names and self._merging and cls.name in _SCALAR_CONSTANTS:
                constants[body] = op.results
            append(block, op)
            note_copy(op)
            position = line.end()
        if position != start:
            self._resume_from(position)
        return line, key, names

    def _split_location(self, line: str) -> tuple[str, LocationAttr]:
        """A line without its final `loc(#alias)`, and that location, if we know it."""
        rest, _, alias = line.rstrip().rpartition(" loc(")
        location = self.attribute_aliases.get(alias[:-1])
        if alias.endswith(")") and isinstance(location, LocationAttr):
            return rest, location
        return line, UNKNOWN_LOC

    # Ops

    def _parse_op_result_list(self) -> list[tuple[Span[str], int]]:
        results = super()._parse_op_result_list()
        if any(count < 1 for _, count in results):
            self.raise_error("a named group needs at least one result", results[0][0])
        return results

    def parse_operation(self) -> Operation:
        start, results = self.pos, self._parse_op_result_list()
        position = self.pos
        if (name := self.parse_optional_str_literal()) is not None:
            op = self._parse_generic(self._op_class(name, position, generic=True))
        else:
            name = self.expect(self.parse_optional_identifier, "expected the name of an op")
            cls = self._op_class(name, position, generic=False)
            self._parser_state.dialect_stack.append(cls.dialect_name())
            op = self._parse_custom(cls)
            self._parser_state.dialect_stack.pop()
            op.location = self.parse_optional_location() or op.location
        vars(op)["origin"] = self.source, position
        named = sum(count for _, count in results)
        if results and named != len(op.results):
            problem = f"the op has {len(op.results)} results, but {named} are named"
            self.raise_error(problem, start)
        first = 0
        for span, count in results:
            self._register_ssa_definition(span.text[1:], op.results[first : first + count], span)
            first += count
        return op

    def _parse_custom(self, cls: type[Operation]) -> Operation:
        if cls.name in functions.READERS:
            return functions.READERS[cls.name](self)
        if (targets := targets_for(cls)) and cls.name in targets.READERS:
            return targets.READERS[cls.name](self, cls.name)
        return cls.parse(self)

    def _parse_generic(self, cls: type[Operation]) -> Operation:
        op = self._parse_generic_operation(TorchModule if cls is ModuleOp else cls)
        if isinstance(op, TorchOp):
            op.adopt_attributes()
        elif (name := _KEPT_AS_ATTRIBUTE.get(op.dialect_name())) and name in op.properties:
            op.attributes[name] = op.properties.pop(name)
        return op

    def _op_class(self, name: str, position: int, generic: bool) -> type[Operation]:
        if name.removeprefix("func.") in ("constant", "call_indirect"):
            from torchdialect.syntax.indirect_calls import OPS

            return OPS[f"func.{name.removeprefix('func.')}"]
        stack = () if generic else self._parser_state.dialect_stack
        cls = self.ctx.get_optional_op(_OLD_NAMES.get(name, name), dialect_stack=stack)
        if cls is not None and (generic or not issubclass(cls, UnregisteredOp)):
            return cls
        dialect = name.partition(".")[0]
        if dialect in KEPT_DIALECTS and (known := _xdsl_ops(dialect).get(name)):
            return known
        if find_schema(name.removeprefix("torch.")) and dialect == "torch":
            advice = f'; torch-mlir lacks it, so write torch.operator "{name}"(...)'
        elif dialect.startswith("torch") or self.ctx.has_dialect(dialect) or "." not in name:
            advice = nearest(
                name, [*op_names(), *_OLD_NAMES, *(op.name for op in self.ctx.loaded_ops)]
            )
        elif generic:
            advice = "; pass --allow-unregistered-dialect to keep the ops of other dialects"
        else:
            advice = "; other dialects must be in the generic form (--mlir-print-op-generic)"
        self.raise_error(f"unknown op '{name}'{advice}", position)


def _with_handle(resource: Any, handle: str) -> DenseResourceAttr:
    return unchecked(DenseResourceAttr, resource_handle=StringAttr(handle), type=resource.type)


@cache
def _xdsl_ops(dialect: str) -> dict[str, type[Operation]]:
    """xDSL's ops of a dialect that we only pass through: they can read its custom syntax."""
    from xdsl.dialects import get_all_dialects

    load = get_all_dialects().get(dialect)
    return {op.name: op for op in load().operations} if load else {}
