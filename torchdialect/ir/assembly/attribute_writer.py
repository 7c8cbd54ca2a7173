"""Types and attributes as MLIR writes them, with the aliases and resources that they need."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence

from xdsl.dialects import builtin
from xdsl.ir import Attribute, SSAValue

from torchdialect.ir.assembly.affine import map_text
from torchdialect.ir.assembly.dense import MAX_LISTED, dense_text, float_array_text, is_splat
from torchdialect.ir.assembly.floats import float_text
from torchdialect.ir.assembly.locations import inline_location
from torchdialect.ir.assembly.opaque import SPARSE_ENCODING, OpaqueAttr
from torchdialect.ir.blob import Blob
from torchdialect.ir.elements import pack_float
from torchdialect.ir.literals import ElementsAttr
from torchdialect.ir.raw import type_of
from torchdialect.ir.strings import quote, quote_if_needed
from torchdialect.ir.types import TorchType

_RESOURCE_KEY = re.compile(r"\bdense_resource<([\w$.]+)>")

BLOB_MARK = "\0"
"""Brackets the index of a blob, which stands in for its hex digits until the text goes out."""


class AttributeWriter:
    def __init__(self, elide_elements: int | None = None) -> None:
        self.aliases: dict[str, dict[str, str]] = {"map": {}, "set": {}, "sparse": {}}
        self.blobs: list[Blob | bytes] = []
        self.resource_keys: dict[str, None] = {}
        self.local_scope = False
        self.hex_above = MAX_LISTED
        self._elide_elements = elide_elements
        self._texts: dict[int, str] = {}
        self._map_texts: dict[int, str] = {}
        self._kept: list[Attribute] = []  # So that no id is used twice.

    def attr(self, attribute: Attribute) -> str:
        """The text of an attribute or a type."""
        if (text := self._texts.get(id(attribute))) is None:
            text = self._texts[id(attribute)] = self._spell(attribute)
            self._kept.append(attribute)
        return text

    def types(self, values: Iterable[SSAValue]) -> str:
        known = self._texts.get
        return ", ".join([known(id(type)) or self.attr(type) for type in map(type_of, values)])

    def function_type(self, inputs: Iterable[Attribute], outputs: Sequence[Attribute]) -> str:
        given, results = ", ".join(map(self.attr, inputs)), ", ".join(map(self.attr, outputs))
        is_bare = len(outputs) == 1 and not results.startswith("(")
        return f"({given}) -> {results}" if is_bare else f"({given}) -> ({results})"

    def attr_dict(self, attributes: Mapping[str, Attribute]) -> str:
        """A space and the dictionary, or nothing if it is empty."""
        if not attributes:
            return ""
        entries = (
            quote_if_needed(name)
            + ("" if type(value) is builtin.UnitAttr else f" = {self.attr(value)}")
            for name, value in sorted(attributes.items())
        )
        return f" {{{', '.join(entries)}}}"

    def inline_map(self, attribute: builtin.AffineMapAttr) -> str:
        """An affine map in full, where `attr` would give an alias."""
        if (text := self._map_texts.get(id(attribute))) is None:
            text = self._map_texts[id(attribute)] = map_text(attribute.data)
            self._kept.append(attribute)
        return text

    def blob(self, data: Blob | bytes) -> str:
        self.blobs.append(data)
        return f'"0x{BLOB_MARK}{len(self.blobs) - 1}{BLOB_MARK}"'

    def _alias(self, group: str, text: str) -> str:
        if self.local_scope:
            return text
        names = self.aliases[group]
        return names.setdefault(text, f"#{group}{len(names) or ''}")

    def _spell(self, attribute: Attribute) -> str:
        match attribute:
            case TorchType():
                return self._with_sparse_aliases(attribute.text)
            case builtin.StringAttr():
                return quote(attribute.data)
            case builtin.IntegerAttr() | builtin.FloatAttr():
                text = _number_text(attribute)
                return text if text.isalpha() else f"{text} : {self.attr(attribute.type)}"
            case builtin.ArrayAttr():
                return f"[{', '.join(map(self._item_text, attribute.data))}]"
            case builtin.DictionaryAttr():
                return self.attr_dict(attribute.data)[1:] or "{}"
            case builtin.SymbolRefAttr():
                names = attribute.root_reference, *attribute.nested_references.data
                return "::".join(f"@{quote_if_needed(name.data)}" for name in names)
            case builtin.AffineMapAttr():
                return self._alias("map", map_text(attribute.data))
            case builtin.AffineSetAttr():
                return self._alias("set", str(attribute))
            case builtin.DenseIntOrFPElementsAttr() | builtin.DenseResourceAttr():
                return f"{self._elements_text(attribute)} : {self.attr(attribute.type)}"
            case builtin.FunctionType():
                return self.function_type(attribute.inputs.data, attribute.outputs.data)
            case builtin.TensorType():
                return self._tensor_text(attribute)
            case builtin.DenseArrayBase() if isinstance(attribute.elt_type, builtin.AnyFloat):
                return float_array_text(attribute)
            case OpaqueAttr():
                self.resource_keys |= dict.fromkeys(_RESOURCE_KEY.findall(attribute.data))
                return self._with_sparse_aliases(attribute.data)
        if isinstance(attribute, builtin.LocationAttr):
            return f"loc({inline_location(attribute, self.attr)})"
        return str(attribute)

    def _item_text(self, item: Attribute) -> str:
        """In an array, the types that a number has by default are left out."""
        if isinstance(item, builtin.IntegerAttr | builtin.FloatAttr):
            text = _number_text(item)
            if self.attr(item.type) in ("i64", "f64") and "x" not in text:
                return text
        return self.attr(item)

    def _tensor_text(self, type: builtin.TensorType) -> str:
        sizes = "".join(
            "?x" if size == builtin.DYNAMIC_INDEX else f"{size}x" for size in type.get_shape()
        )
        has_encoding = not isinstance(type.encoding, builtin.NoneAttr)
        encoding = f", {self.attr(type.encoding)}" if has_encoding else ""
        return f"tensor<{sizes}{self.attr(type.element_type)}{encoding}>"

    def _elements_text(self, attribute: ElementsAttr) -> str:
        if isinstance(attribute, builtin.DenseIntOrFPElementsAttr):
            limit, count = self._elide_elements, math.prod(attribute.type.get_shape())
            if limit is not None and count > limit and not is_splat(attribute):
                return "dense_resource<__elided__>"
            return f"dense<{dense_text(attribute, self.blob, self.hex_above)}>"
        self.resource_keys[attribute.resource_handle.data] = None
        return f"dense_resource<{quote_if_needed(attribute.resource_handle.data)}>"

    def _with_sparse_aliases(self, text: str) -> str:
        if SPARSE_ENCODING not in text:
            return text
        return re.sub(
            rf'"(?:[^"\\]|\\.)*"|({SPARSE_ENCODING}<\{{.*?\}}>)',
            lambda match: self._alias("sparse", match[1]) if match[1] else match[0],
            text,
        )


def _number_text(attribute: builtin.IntegerAttr | builtin.FloatAttr) -> str:
    if isinstance(attribute, builtin.FloatAttr):
        name = attribute.type.name
        # The reader keeps the bits, since a Python float loses the payload of a narrower NaN.
        bits = getattr(attribute, "bits", b"") or pack_float(name, attribute.value.data)
        return float_text(name, bits)
    if attribute.type == builtin.i1:
        return "true" if attribute.value.data else "false"
    return str(attribute.value.data)
