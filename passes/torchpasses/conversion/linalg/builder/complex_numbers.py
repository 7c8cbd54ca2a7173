"""Complex elements. They are taken apart, computed on as floats, and put together again."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import OpResult

from torchdialect.semantics import primitives as p
from torchdialect.semantics.complex_forms import converted, parts
from torchdialect.semantics.primitives import Element, Primitive, real_dtype
from torchdialect.symbolic import DType, Shape, Size, total
from torchdialect.symbolic.dtypes import C128
from torchpasses.conversion.linalg.builder.control import Control
from torchpasses.conversion.linalg.builder.values import LoweredTensor, Number

_PARTS = (p.real, p.imag)


class ComplexNumbers(Control):
    def constant(self, value: complex, dtype: DType) -> Element:
        if dtype.kind != "complex":
            return super().constant(value.real if isinstance(value, complex) else value, dtype)
        return p.from_parts(self.constant(value.real, real_dtype(dtype)), value.imag)

    def cast(self, x: Number | complex, dtype: DType) -> Element:
        if isinstance(x, complex):
            return self.constant(x, dtype)
        if isinstance(x, Element) and x.dtype.kind == "complex":
            return x if x.dtype is dtype else converted(x, dtype)
        if dtype.kind == "complex":
            return converted(super().cast(x, real_dtype(dtype)), dtype)
        return super().cast(x, dtype)

    def fill(self, out: Shape, value: Number) -> LoweredTensor:
        """In a kernel, since IREE has no other way to repeat 128 bits."""
        if out.dtype is not C128:
            return super().fill(out, value)
        return self.map(out, p.from_parts, *parts(self.cast(value, C128)))

    def pad(
        self, x: LoweredTensor, low: Sequence[Size], high: Sequence[Size], value: Number
    ) -> LoweredTensor:
        if x.dtype is not C128:
            return super().pad(x, low, high, value)
        sizes = map(total, zip(low, x.sym_sizes, high, strict=True))
        return self.insert_slice(x, self.fill(x.with_sizes(*sizes), value), low)

    def from_elements(self, shape: Shape, elements: Sequence[Number]) -> LoweredTensor:
        """By parts, since IREE misplaces the elements of a complex `tensor.from_elements`."""
        if shape.dtype.kind != "complex":
            return super().from_elements(shape, elements)
        pairs = [
            (z.real, z.imag) if isinstance(z, float | complex) else parts(self.cast(z, shape.dtype))
            for z in elements
        ]
        plane = shape.with_dtype(real_dtype(shape.dtype))
        planes = [self.from_elements(plane, [pair[i] for pair in pairs]) for i in (0, 1)]
        return self.map(shape, p.from_parts, *planes)

    def _primitive(self, primitive: Primitive, *operands: Element) -> Element:
        z = operands[-1]
        if z.dtype.kind == "complex" and "complex" in primitive.rewrites:
            return self.apply(primitive, *operands)
        is_made_here = isinstance(z.value, OpResult) and z.value.op.name == "complex.create"
        if primitive in _PARTS and is_made_here:
            part = z.value.op.operands[_PARTS.index(primitive)]
            return Element(self, part, real_dtype(z.dtype))
        return super()._primitive(primitive, *operands)
