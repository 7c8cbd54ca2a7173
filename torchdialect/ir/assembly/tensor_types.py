"""Reading the parameters of a tensor type, with our parser or with xDSL's."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

from xdsl.dialects.builtin import ComplexType
from xdsl.ir import Attribute
from xdsl.parser import AttrParser

from torchdialect.diagnostics import nearest
from torchdialect.ir.assembly.limits import MAX_RANK
from torchdialect.ir.assembly.opaque import SPARSE_ENCODING
from torchdialect.ir.assembly.tokens import is_at
from torchdialect.symbolic.dtypes import BY_MLIR, DType


def parse_tensor_parameters(
    parser: AttrParser,
) -> tuple[tuple[int | None, ...] | None, DType | None, Attribute | None]:
    """The sizes, the dtype and the sparsity."""
    if not parser.parse_optional_punctuation("<"):
        return None, None, None
    position, sizes = parser.pos, None
    if not parser.parse_optional_punctuation("*"):
        sizes = tuple(_sizes(parser))
        if len(sizes) > MAX_RANK:
            parser.raise_error(f"rank {len(sizes)} is past the limit of {MAX_RANK}", position)
    parser.parse_punctuation(",", " and a dtype after the sizes")
    dtype = None if parser.parse_optional_keyword("unk") else _dtype(parser)
    sparsity = parser.parse_attribute() if parser.parse_optional_punctuation(",") else None
    if sparsity is not None and not str(sparsity).startswith(SPARSE_ENCODING):
        parser.raise_error(f"expected a {SPARSE_ENCODING} after the dtype", position)
    parser.parse_punctuation(">", " at the end of the tensor type")
    return sizes, dtype, sparsity


def _sizes(parser: AttrParser) -> Iterator[int | None]:
    parser.parse_punctuation("[", " and the sizes, or '*'")
    while not parser.parse_optional_punctuation("]"):
        yield _size(parser)
        if not is_at(parser, "]"):
            parser.parse_punctuation(",", " or ']' after a size")


def _size(parser: AttrParser) -> int | None:
    if parser.parse_optional_punctuation("?"):
        return None
    position = parser.pos
    size = parser.parse_optional_integer(allow_boolean=False)
    if size is None or not -1 <= size < 1 << 63:
        parser.raise_error("expected a size that is '?' or from 0 to 2^63 - 1", position)
    return None if size == -1 else size


def _dtype(parser: AttrParser) -> DType:
    position = parser.pos
    element = parser.parse_optional_type()
    name = str(element or parser.expect(parser.parse_optional_identifier, "expected a dtype"))
    if name in BY_MLIR:
        return BY_MLIR[name]
    if isinstance(element, ComplexType):
        return _rare_dtype(name, "complex", 2 * element.element_type.bitwidth)
    if name == "f8E4M3B11FNUZ":
        return _rare_dtype(name, "float", 8)
    if name == "!torch.str":
        return _rare_dtype(name, "string", 8)
    advice = f"; did you mean 's{name}'?" if f"s{name}" in BY_MLIR else nearest(name, BY_MLIR)
    parser.raise_error(f"invalid dtype '{name}' for a torch tensor{advice}", position)


@cache
def _rare_dtype(name: str, kind: Any, bits: int) -> DType:
    """A dtype that torch-mlir takes, though PyTorch has none like it."""
    return DType(name, name, name, None, kind, bits)
