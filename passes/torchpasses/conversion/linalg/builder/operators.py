"""The builder as the backend of its elements: what their operators and the primitives emit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from xdsl.ir import Attribute

from torchdialect.semantics import primitives as p
from torchdialect.semantics.primitives import Element, Primitive
from torchdialect.symbolic.dtypes import DType
from torchdialect.targets.build import INDEX
from torchpasses.conversion.linalg.builder.arithmetic import ScalarOps
from torchpasses.conversion.linalg.builder.elementary import form_of
from torchpasses.conversion.linalg.builder.values import Number, Unsupported

_METHODS: dict[Primitive, Callable[..., Element]] = {
    p.add: ScalarOps.add,
    p.subtract: ScalarOps.subtract,
    p.multiply: ScalarOps.multiply,
    p.divide: ScalarOps.divide,
    p.remainder: ScalarOps.remainder,
    p.floor_divide: ScalarOps.floor_divide,
    p.modulo: ScalarOps.modulo,
    p.minimum: ScalarOps.minimum,
    p.maximum: ScalarOps.maximum,
    p.where: ScalarOps.where,
}
"""The primitives that make use of constants and signs. Any other is the op that its row names."""


class Operators(ScalarOps):
    def __init__(self, arg_types: Iterable[Attribute]) -> None:
        super().__init__(arg_types)
        self._truths: dict[Element, bool] = {}
        """What `if` makes of each result of `==` and `!=`."""

    def apply(self, primitive: Primitive, *operands: Number) -> Element:
        first, last = operands[0], operands[-1]
        is_data = isinstance(last, Element) and last.dtype is not INDEX
        if primitive in (p.add, p.multiply) and is_data and not isinstance(first, Element):
            operands = last, first  # The constant goes last, as in MLIR's canonical form.
        result = super().apply(primitive, *operands)
        if primitive in (p.equal, p.not_equal):
            self._truths[result] = (first is last) == (primitive is p.equal)
        return result

    def common_dtype(self, operands: Sequence[Number]) -> DType:
        """As in `pair`, a size or a position takes the dtype of the other operand."""
        dtypes = [x.dtype for x in operands if isinstance(x, Element) and x.dtype is not INDEX]
        if not dtypes:
            return super().common_dtype(operands)
        if dtypes[0].is_integral and dtypes[-1].is_float:
            raise Unsupported(f"cast first: the operands are {dtypes[0]} and {dtypes[-1]}")
        return dtypes[0]

    def compute(self, primitive: Primitive, dtype: DType, operands: Sequence[Element]) -> Element:
        if form := form_of(primitive, dtype):
            return form(*operands)
        if primitive in _METHODS:
            return _METHODS[primitive](self, *operands)
        return self._primitive(primitive, *operands)

    def truth(self, x: Element) -> bool:
        """`if alpha == 1` guards a short cut, which a number from run time does not take."""
        if x not in self._truths:
            raise Unsupported("it needs a constant for an operand that is known only at run time")
        return self._truths[x]
