"""The types of the torch dialect. They are interned, so `is` compares them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, Self, TypeAlias

from xdsl.ir import Attribute, Data, SSAValue, TypeAttribute
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from torchdialect.diagnostics import nearest
from torchdialect.ir.assembly.tensor_types import parse_tensor_parameters
from torchdialect.ir.assembly.tokens import nested
from torchdialect.ir.raw import QuickMeta
from torchdialect.ir.strings import quote
from torchdialect.symbolic.dtypes import DType

Sizes: TypeAlias = tuple[int | None, ...]

_INTERNED: dict[tuple[type, Any], Any] = {}


class TorchType(Data[Any], TypeAttribute, metaclass=QuickMeta):
    """`data` is the tuple of a type's parameters."""

    name: ClassVar[str]
    text: str
    """As MLIR writes the type."""

    def __new__(cls, data: Any = ()) -> Self:
        if (found := _INTERNED.get((cls, data))) is None:
            found = object.__new__(cls)
            vars(found).update(data=data, **found._fields(data))
            vars(found)["text"] = f"!{cls.name}{found._parameter_text()}"
            found = _INTERNED.setdefault((cls, data), found)
        return found

    def __init__(self, data: Any = ()) -> None:
        pass

    @classmethod
    def new(cls, params: Any) -> Self:
        return cls(params)

    def _fields(self, data: Any) -> dict[str, Any]:
        return {}

    def _parameter_text(self) -> str:
        return ""

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[object, ...]:
        return ()

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(self._parameter_text())

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.data,)

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__


class TensorType(TorchType):
    """`sizes` is None for an unknown rank, an item of it for `?`, and `dtype` for `unk`."""

    sizes: Sizes | None
    dtype: DType | None
    sparsity: Attribute | None

    def _fields(self, data: Any) -> dict[str, Any]:
        return dict(zip(("sizes", "dtype", "sparsity"), data, strict=True))

    def _parameter_text(self) -> str:
        if self.data == (None, None, None):
            return ""
        sizes = "*"
        if self.sizes is not None:
            sizes = f"[{','.join('?' if size is None else str(size) for size in self.sizes)}]"
        sparsity = "" if self.sparsity is None else f",{self.sparsity}"
        return f"<{sizes},{self.dtype.mlir if self.dtype else 'unk'}{sparsity}>"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[object, ...]:
        return parse_tensor_parameters(parser)

    def like(self, sizes: Iterable[int | None] | None, dtype: DType | None) -> Self:
        """A tensor type of the same class and sparsity."""
        return type(self)((None if sizes is None else tuple(sizes), dtype, self.sparsity))

    @property
    def is_static(self) -> bool:
        """Whether every size is known."""
        return self.sizes is not None and None not in self.sizes


class ValueTensorType(TensorType):
    name = "torch.vtensor"


class NonValueTensorType(TensorType):
    name = "torch.tensor"


class ContainerType(TorchType):
    """A type whose parameters are torch types."""

    arity: ClassVar[int | None] = None
    elements: tuple[TorchType, ...]

    def _fields(self, data: Any) -> dict[str, Any]:
        return {"elements": data, "element": data[0]} if self.arity == 1 else {"elements": data}

    def _parameter_text(self) -> str:
        return f"<{', '.join(each.text.removeprefix('!torch.') for each in self.elements)}>"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[TorchType, ...]:
        position = parser.pos
        with nested(parser):
            elements = parser.parse_comma_separated_list(
                parser.Delimiter.ANGLE, lambda: _parse_element(parser)
            )
        if cls.arity not in (None, len(elements)):
            problem = f"!{cls.name} takes {cls.arity} types, not {len(elements)}"
            parser.raise_error(problem, position)
        return tuple(elements)


class ListType(ContainerType):
    name = "torch.list"
    arity = 1
    element: TorchType


class OptionalType(ContainerType):
    name = "torch.optional"
    arity = 1
    element: TorchType


class TupleType(ContainerType):
    name = "torch.tuple"


class UnionType(ContainerType):
    name = "torch.union"


class DictType(ContainerType):
    name = "torch.dict"
    arity = 2


class NnModuleType(TorchType):
    """An instance of the `torch.class_type` that the one parameter names."""

    name = "torch.nn.Module"

    def _parameter_text(self) -> str:
        return f"<{quote(self.data[0])}>"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[str]:
        with parser.in_angle_brackets():
            return (parser.parse_str_literal(),)


class IntType(TorchType):
    name = "torch.int"


class FloatType(TorchType):
    name = "torch.float"


class BoolType(TorchType):
    name = "torch.bool"


class NumberType(TorchType):
    name = "torch.number"


class StringType(TorchType):
    name = "torch.str"


class NoneType(TorchType):
    name = "torch.none"


class AnyType(TorchType):
    name = "torch.any"


class DeviceType(TorchType):
    name = "torch.Device"


class GeneratorType(TorchType):
    name = "torch.Generator"


class LinearParamsType(TorchType):
    name = "torch.LinearParams"


class QInt8Type(TorchType):
    name = "torch.qint8"


class QUInt8Type(TorchType):
    name = "torch.quint8"


class QInt16Type(TorchType):
    name = "torch.qint16"


class QInt32Type(TorchType):
    name = "torch.qint32"


INT: TorchType = IntType()
FLOAT: TorchType = FloatType()
BOOL: TorchType = BoolType()
NUMBER: TorchType = NumberType()
STR: TorchType = StringType()
NONE: TorchType = NoneType()
ANY: TorchType = AnyType()
DEVICE: TorchType = DeviceType()
GENERATOR: TorchType = GeneratorType()
LINEAR_PARAMS: TorchType = LinearParamsType()
QUANTIZED = (QInt8Type(), QUInt8Type(), QInt16Type(), QInt32Type())

PLAIN_TYPES = (INT, FLOAT, BOOL, NUMBER, STR, NONE, ANY, DEVICE, GENERATOR, LINEAR_PARAMS)
_CLASSES: list[type[TorchType]] = [ValueTensorType, NonValueTensorType, NnModuleType]
_CLASSES += [ListType, OptionalType, TupleType, UnionType, DictType]
_CLASSES += [type(each) for each in PLAIN_TYPES + QUANTIZED]
TYPE_CLASSES = {cls.name: cls for cls in _CLASSES}


def parse_torch_type(parser: AttrParser, name: str, position: int) -> TorchType:
    """The rest of a type whose name has been read."""
    cls = TYPE_CLASSES.get(name)
    if cls is None:
        advice = nearest(f"!{name}", (f"!{known}" for known in TYPE_CLASSES))
        parser.raise_error(f"unknown type '!{name}'{advice}", position)
    return cls(cls.parse_parameter(parser))


def _parse_element(parser: AttrParser) -> TorchType:
    position = parser.pos
    if (name := parser.parse_optional_identifier()) is not None:
        return parse_torch_type(parser, f"torch.{name}", position)
    element = parser.parse_type()  # Older files write `!torch.list<!torch.int>`.
    if not isinstance(element, TorchType):
        parser.raise_error(f"expected a torch type, but got '{element}'", position)
    return element


def vtensor(sizes: Iterable[int | None] | None, dtype: DType | None) -> ValueTensorType:
    return ValueTensorType((None if sizes is None else tuple(sizes), dtype, None))


def tensor(sizes: Iterable[int | None] | None, dtype: DType | None) -> NonValueTensorType:
    return NonValueTensorType((None if sizes is None else tuple(sizes), dtype, None))


def list_of(element: Attribute) -> ListType:
    return ListType((element,))


def optional_of(element: Attribute) -> OptionalType:
    return OptionalType((element,))


def tuple_of(*elements: Attribute) -> TupleType:
    return TupleType(elements)


def is_value_tensor(value: SSAValue | Attribute) -> bool:
    """Whether this is a `!torch.vtensor`, or a value of one. Nothing can change such a tensor."""
    return isinstance(value.type if isinstance(value, SSAValue) else value, ValueTensorType)


def is_subtype(a: Attribute, b: Attribute) -> bool:
    """Whether torch-mlir lets a value of type `a` stand where `b` is declared."""
    if a is b or b is ANY or a == b:
        return True
    if isinstance(a, UnionType):
        return all(is_subtype(each, b) for each in a.elements)
    if b is NUMBER:
        return a is INT or a is FLOAT
    if isinstance(b, OptionalType):
        return a is NONE or is_subtype(a, b.element)
    if isinstance(b, UnionType):
        return any(is_subtype(a, each) for each in b.elements)
    if isinstance(a, TupleType) and isinstance(b, TupleType):
        return len(a.elements) == len(b.elements) and all(map(is_subtype, a.elements, b.elements))
    if (
        not isinstance(a, TensorType)
        or not isinstance(b, type(a))
        or b.dtype not in (None, a.dtype)
    ):
        return False
    if a.sizes is None or b.sizes is None:
        return b.sizes is None
    return len(a.sizes) == len(b.sizes) and all(
        y is None or x == y for x, y in zip(a.sizes, b.sizes, strict=True)
    )


def can_cast(a: TensorType, b: TensorType) -> bool:
    """Whether nothing that both types know about sizes and dtype differs."""
    if a.dtype and b.dtype and a.dtype is not b.dtype:
        return False
    if a.sizes is None or b.sizes is None:
        return True
    return len(a.sizes) == len(b.sizes) and all(
        x is None or y is None or x == y for x, y in zip(a.sizes, b.sizes, strict=True)
    )
