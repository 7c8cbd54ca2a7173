"""Ops as `torch-mlir-opt` prints them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import Protocol

from xdsl.dialects.builtin import UnregisteredOp
from xdsl.ir import Operation

from torchdialect.ir.assembly.attribute_writer import BLOB_MARK
from torchdialect.ir.assembly.formats import op_text
from torchdialect.ir.blob import digits_of
from torchdialect.ir.literals import resource_blob
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import operands_of, type_of
from torchdialect.ir.strings import quote
from torchdialect.ir.structure import DEFAULT_SYNTAX
from torchdialect.syntax import functions
from torchdialect.syntax.names import targets_for
from torchdialect.syntax.region_writer import RegionWriter
from torchdialect.syntax.trailer import trailer_text


class Comments(Protocol):
    """What to say around the ops."""

    def above(self, op: Operation) -> list[str]: ...

    def after(self, op: Operation) -> str | None: ...


class Writer(RegionWriter):
    """Writes one op and all that is in it. Each method gives text."""

    def __init__(
        self,
        root: Operation,
        generic: bool = False,
        debuginfo: bool = False,
        comments: Comments | None = None,
        elide_elements: int | None = None,
        elide_resources: int | None = None,
        local_scope: bool = False,
        hex_above: int | None = None,
    ) -> None:
        super().__init__(root, generic, debuginfo, elide_elements)
        self.local_scope = local_scope
        if hex_above is not None:
            self.hex_above = hex_above
        if local_scope and self._locations:
            self._locations.inline()
        self.signatures: dict[tuple[int, ...], str] = {}
        """The text of an op's types, by the number of its results and the `id` of each type."""
        self._root = root
        self._comments = comments
        self._elide_resources = elide_resources

    def chunks(self) -> Iterator[str]:
        """The whole file. Weights come in pieces, so that their text never exists at once."""
        body = self.line(self._root)
        late = "".join(line for _, line in self._location_definitions(early=False))
        for text in (self._header(), body, "\n", late, self._trailer(), "\n"):
            for index, part in enumerate(text.split(BLOB_MARK)):
                yield from digits_of(self.blobs[int(part)]) if index % 2 else [part]

    def line(self, op: Operation) -> str:
        results = op.results
        if not results:
            start = self.indent
        elif len(results) == 1:
            start = f"{self.indent}{self.name(results[0])} = "
        else:
            group, is_group, _ = self.name(results[0]).partition("#")
            start = self.indent + (
                f"{group}:{len(results)} = " if is_group else f"{self.names(results)} = "
            )
        text = start + (generic_text if self._generic else _writer_of(type(op)))(op, self)
        if self._locations:
            text += self.location(op)
        return self._commented(op, text, self._comments) if self._comments else text

    def _commented(self, op: Operation, text: str, comments: Comments) -> str:
        above = "".join(f"{self.indent}// {_one_line(each)}\n" for each in comments.above(op))
        after = comments.after(op)
        return f"{above}{text}  // {_one_line(after)}" if after else above + text

    def _location_definitions(self, early: bool) -> list[tuple[int, str]]:
        return self._locations.definitions(early) if self._locations else []

    def _header(self) -> str:
        lines = self._location_definitions(early=True)
        for group in self.aliases.values():
            lines += [(0, f"{name} = {text}\n") for text, name in group.items()]
        return "".join(line for _, line in sorted(lines, key=lambda each: each[0]))

    def _trailer(self) -> str:
        blobs = {key: resource_blob(self._root, key) for key in self.resource_keys}
        weights = {key: blob for key, blob in blobs.items() if blob is not None}
        context = vars(self._root).get("context")
        return trailer_text(weights, context, self.blob, self._elide_resources)


def _one_line(comment: str) -> str:
    """A name from the input must not end the comment that shows it."""
    return comment if comment.isprintable() else quote(comment)[1:-1]


def generic_text(op: Operation, writer: Writer) -> str:
    name, attributes = op.name, op.attributes
    if isinstance(op, UnregisteredOp):
        name = op.op_name.data
        attributes = {key: value for key, value in attributes.items() if key != "op_name__"}
    text = f"{quote(name)}({writer.names(op.operands)})"
    if op.successors:
        text += f"[{', '.join(map(writer.block_name, op.successors))}]"
    if op.properties:
        text += f" <{writer.attr_dict(op.properties)[1:]}>"
    if op.regions:
        text += f" ({', '.join(map(writer.region, op.regions))})"
    text += writer.attr_dict(attributes)
    return f"{text} : {writer.function_type(op.operand_types, op.result_types)}"


def _torch_text(op: TorchOp, writer: Writer) -> str:
    return op.name + op_text(op, writer)


def _default_text(op: TorchOp, writer: Writer) -> str:
    """`_torch_text` for the commonest syntax."""
    operands, results = operands_of(op), op.results
    if op.attributes or op.properties or not operands or not results:
        text = _torch_text(op, writer)
        return text if operands else text.replace("  ", " ", 1)
    key = len(results), *map(id, map(type_of, operands)), *map(id, map(type_of, results))
    if (types := writer.signatures.get(key)) is None:
        types = writer.signatures[key] = f"{writer.types(operands)} -> {writer.types(results)}"
    return f"{op.name} {', '.join(map(writer.name, operands))} : {types}"


@cache
def _writer_of(cls: type[Operation]) -> Callable[..., str]:
    if issubclass(cls, TorchOp) and cls.structure.syntax:
        return _default_text if cls.structure.syntax == DEFAULT_SYNTAX else _torch_text
    if cls.name in functions.WRITERS:
        return functions.WRITERS[cls.name]
    if (targets := targets_for(cls)) and cls.name in targets.WRITERS:
        return targets.WRITERS[cls.name]
    if cls.print is Operation.print:
        return generic_text
    from torchdialect.syntax.stock_printer import stock_text

    return stock_text
