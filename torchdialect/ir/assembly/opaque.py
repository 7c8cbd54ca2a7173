"""Attributes and types of dialects that we do not know. They are kept as their text."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, NoReturn

from xdsl.ir import Attribute, BuiltinAttribute, Data, TypeAttribute

from torchdialect.ir.assembly.limits import MAX_ALIAS_TEXT
from torchdialect.ir.raw import unchecked

if TYPE_CHECKING:
    from xdsl.parser import AttrParser
    from xdsl.printer import Printer

SPARSE_ENCODING = "#sparse_tensor.encoding"


class OpaqueAttr(Data[str], BuiltinAttribute):
    name = "opaque"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> NoReturn:
        parser.raise_error("an opaque attribute has no syntax of its own")

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(self.data, indent=0)

    print_builtin = print_parameter


class OpaqueType(OpaqueAttr, TypeAttribute):
    pass


class TypedOpaqueAttr(OpaqueAttr):
    """`text : type`, such as the name of an external weight."""

    type: Attribute


class OpaqueElements(TypedOpaqueAttr):
    """`sparse<...>`, or a `dense<...>` of strings: a constant that is neither folded nor run."""


def typed(cls: type[TypedOpaqueAttr], text: str, type: Attribute) -> TypedOpaqueAttr:
    return unchecked(cls, data=f"{text} : {type}", type=type)


def opaque(cls: type[OpaqueAttr], text: str, aliases: Mapping[str, Attribute]) -> OpaqueAttr:
    """Aliases in the text are spelled out, since we do not print them under the same names."""
    if text.startswith(SPARSE_ENCODING):
        return cls(_normal_encoding(text))
    parts, added = re.split(r'("(?:[^"\\]|\\.)*+"|[#!][\w$.-]++)', text), 0
    for index, part in enumerate(parts):
        if index > 1 and part in aliases:
            parts[index] = str(aliases[part])
            if (added := added + len(parts[index])) > MAX_ALIAS_TEXT:
                raise ValueError(f"aliases expand past the limit of {MAX_ALIAS_TEXT} bytes")
    return cls("".join(parts))


def _normal_encoding(text: str) -> str:
    """A sparse encoding with MLIR's spacing and names, so that equal ones are equal."""
    text = re.sub(r"\s+", " ", re.sub(r"//.*", "", text))
    if dims := re.search(r"map ?= ?\(([\w, ]*)\)", text):
        names = {name: f"d{i}" for i, name in enumerate(re.findall(r"\w+", dims[1]))}
        text = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)
    text = re.sub(r" ?(->|[=:]) ?", r" \1 ", text)
    text = re.sub(r" ?, ?", ", ", text).replace("( ", "(").replace(" )", ")")
    return re.sub(r" ?\} ?>$", " }>", re.sub(r"< ?\{ ?", "<{ ", text))
