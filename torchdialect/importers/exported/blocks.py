"""Appending ops to a block. The archive gives every type, so nothing here infers one."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from xdsl.dialects.builtin import UNKNOWN_LOC, LocationAttr, NameLoc, NoneAttr, StringAttr
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, Source, error
from torchdialect.importers.exported.graphs import DeviceName
from torchdialect.importers.exported.sizes import SizeTree
from torchdialect.ir.assembly.locations import file_location
from torchdialect.ir.raw import unchecked
from torchdialect.symbolic import DType

Written: TypeAlias = "SSAValue | complex | str | list[Written] | None"
"""An operand: a value of the IR, a Python constant, or a list."""

_FRAME = re.compile(r'^ *File "(.*)", line (\d{1,9}), in .*(?:\n {4}(.*))?', re.MULTILINE)
_IN_PYTORCH = re.compile(r"-packages[/\\]torch[/\\]|^<")
_CONVERSIONS: dict[tuple[Attribute, Attribute], str] = {
    (ir.BOOL, ir.INT): "aten.Int.bool",
    (ir.FLOAT, ir.INT): "aten.Int.float",
    (ir.INT, ir.FLOAT): "aten.Float.Scalar",
    (ir.INT, ir.BOOL): "aten.Bool.int",
    (ir.FLOAT, ir.BOOL): "aten.Bool.float",
}
_PYTHON_TYPES: dict[Attribute | None, type] = {ir.INT: int, ir.FLOAT: float, ir.BOOL: bool}


class BlockWriter:
    def __init__(self, block: Block, file: str) -> None:
        self.listing = Source("", file)
        """A line for each node, which is what a diagnostic quotes."""
        self.sizes: ChainMap[SizeTree, tuple[SSAValue, int]] = ChainMap()
        """For each symbolic size at hand, the int that it is, or a tensor and its dimension."""
        self._block = block
        self._constants: ChainMap[tuple[type, str], SSAValue] = ChainMap()
        self._lines: list[str] = []
        self._length = 0
        self._place: tuple[LocationAttr, int] = UNKNOWN_LOC, 0

    def locate(self, name: str, what: str, stack_trace: str = "") -> None:
        """Have the next ops come from this node, and from the innermost line of the model."""
        frames = _FRAME.findall(stack_trace)
        inner: Attribute = NoneAttr()
        line = f"{name} = {what}"
        if frames := [each for each in frames if not _IN_PYTORCH.search(each[0])] or frames:
            file, number, code = frames[-1]
            inner = file_location(file, int(number), 1)
            line += f"  # {code}" if code else ""
        self._place = unchecked(NameLoc, desc=StringAttr(name), location=inner), self._length
        self._lines.append(line.replace("\n", " ") + "\n")
        self._length += len(self._lines[-1])

    def finish_listing(self) -> None:
        self.listing.text = "".join(self._lines)

    def error(self, message: str) -> Diagnostic:
        """An error at the present node."""
        self.finish_listing()
        return error(self.add(ir.constant(None)), message)

    def warning(self, message: str) -> Diagnostic:
        return self.error(message)._replace(severity="warning")

    @contextmanager
    def inside(self, block: Block) -> Iterator[None]:
        outer = self._block, self._constants, self.sizes, self._place
        self._block = block
        self._constants, self.sizes = self._constants.new_child(), self.sizes.new_child()
        yield
        self._block, self._constants, self.sizes, self._place = outer

    def add(self, op: Operation) -> Operation:
        op.location, offset = self._place
        vars(op)["origin"] = self.listing, offset
        ir.append(self._block, op)
        return op

    def op(
        self,
        kind: str,
        operands: Sequence[Written],
        types: Sequence[Attribute] = (),
        attributes: Mapping[str, Attribute | str] | None = None,
        regions: Sequence[Region] = (),
    ) -> Sequence[SSAValue]:
        values = [self.value(each) for each in operands]
        return self.add(ir.create(kind, values, types, attributes, regions)).results

    def result(self, kind: str, operands: Sequence[Written], type: Attribute) -> SSAValue:
        return self.op(kind, operands, [type])[0]

    def require(self, condition: Written, message: str) -> None:
        self.op("runtime.assert", [self.value(condition, ir.BOOL)], (), {"message": message})

    def value(self, x: Written, type: Attribute | None = None) -> SSAValue:
        """The value of an operand. A number is converted to `type`, and so are a list's items."""
        if isinstance(type, ir.OptionalType):
            type = type.element
        if isinstance(x, list):
            return self._list(x, type.element if isinstance(type, ir.ListType) else None)
        if isinstance(x, SSAValue):
            return x if type is None or x.type is type else self._converted(x, type)
        if isinstance(x, complex):
            raise ValueError(f"the IR has no complex scalar for {x}")
        if isinstance(x, bool) and type is ir.NUMBER:  # To torch-mlir no bool is a number.
            type = ir.INT
        if isinstance(x, int | float) and type in _PYTHON_TYPES:
            x = _PYTHON_TYPES[type](x)
        return self._constant(DeviceName(x) if type is ir.DEVICE and x is not None else x)

    def cast(self, x: Written, type: Attribute) -> SSAValue:
        """`x` with exactly this type, as the edge of a region needs it."""
        value = self.value(x, type)
        if value.type is type:
            return value
        return self.result("tensor_static_info_cast", [value], type)

    def to_dtype(self, x: SSAValue, dtype: DType) -> SSAValue:
        type = ir.vtensor(tensor_type_of(x).sizes, dtype)
        return self.result("aten.to.dtype", [x, dtype.code, False, False, None], type)

    def snapshot(self, x: SSAValue) -> SSAValue:
        """What a mutable tensor holds now."""
        type = tensor_type_of(x)
        return self.result("copy.to_vtensor", [x], ir.vtensor(type.sizes, type.dtype))

    def mutable_copy(self, x: SSAValue) -> SSAValue:
        return self.result("copy.to_tensor", [x], mutable_type(x.type))

    def _constant(self, x: float | str | None) -> SSAValue:
        key = type(x), repr(x)
        if (found := self._constants.get(key)) is None:
            if isinstance(x, DeviceName):
                (found,) = self.op("constant.device", (), [ir.DEVICE], {"value": str(x)})
            else:
                (found,) = self.add(ir.constant(x)).results
            self._constants[key] = found
        return found

    def _converted(self, x: SSAValue, type: Attribute) -> SSAValue:
        if isinstance(x.type, ir.TensorType) and type is ir.BOOL:
            return self.result("aten.Bool.Tensor", [x], type)
        if x.type is ir.BOOL and type in (ir.NUMBER, ir.FLOAT):
            return self.value(self.value(x, ir.INT), type)
        kind = _CONVERSIONS.get((x.type, type))
        return self.result(kind, [x], type) if kind else x

    def _list(self, items: Sequence[Written], element: Attribute | None) -> SSAValue:
        values = [self.value(each, element) for each in items]
        types = [each.type for each in values if each.type is not ir.NONE]
        if types and isinstance(types[0], ir.TensorType):
            element = types[0].like(None, None)
        elif element is None:
            element = types[0] if types else ir.INT
        elif element is ir.NUMBER and len(set(types)) == 1:
            element = types[0]
        if len(types) < len(values) and not isinstance(element, ir.OptionalType):
            element = ir.optional_of(element)
        return self.result("prim.ListConstruct", values, ir.list_of(element))


def tensor_type_of(x: SSAValue | Attribute) -> ir.TensorType:
    type = x.type if isinstance(x, SSAValue) else x
    if not isinstance(type, ir.TensorType):
        raise ValueError(f"a {type} stands where a tensor must")
    return type


def mutable_type(type: Attribute) -> Attribute:
    tensor = tensor_type_of(type)
    return ir.tensor(tensor.sizes, tensor.dtype)
