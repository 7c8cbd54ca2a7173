"""`arith` and `math`: each op against its form."""

from __future__ import annotations

import operator
from functools import lru_cache
from typing import cast

from xdsl.dialects.builtin import AnyFloat, IndexType, IntegerAttr, IntegerType, Signedness, i1
from xdsl.ir import Attribute, Operation

from torchdialect.targets.checks.common import may_be_equal, require, require_types
from torchdialect.targets.element_types import bools_like, element_of, shape_of
from torchdialect.targets.forms import FORMS
from torchdialect.targets.text import PREDICATES

_KINDS = {
    "f": "floats",
    "i": "signless integers",
    "x": "signless integers or indices",
    "n": "floats or signless integers",
    "b": "i1",
}
_WIDTHS = {
    "<": (operator.lt, "narrower"),
    ">": (operator.gt, "wider"),
    "=": (operator.eq, "equally wide"),
}


def check(op: Operation) -> None:
    require(len(op.results) == 1 and not op.regions, "needs one result and no region")
    for name in op.properties:
        require(name in FORMS[op.name].flags, "has no property '{}'", name)
    if op.name in PREDICATES:
        predicate, count = op.properties.get("predicate"), len(PREDICATES[op.name])
        is_known = isinstance(predicate, IntegerAttr) and 0 <= predicate.value.data < count
        require(is_known, "needs a 'predicate' from 0 to {}", count - 1)
    _check_types(op.name, tuple(op.operand_types), op.results[0].type)


def check_constant(op: Operation) -> None:
    require(not op.operands and not op.regions, "cannot have operands or regions")
    type = getattr(op.properties.get("value"), "type", None)
    require(type is not None and len(op.properties) == 1, "needs a 'value' that has a type")
    require_types("gives", op.result_types, [cast(Attribute, type)])
    element = element_of(op.results[0].type)
    is_signless = not isinstance(element, IntegerType) or "i" in _kinds_of(element)
    require(is_signless, "needs signless integers, but got '{}'", element)


def _kinds_of(element: Attribute) -> str:
    if isinstance(element, IntegerType) and element.signedness.data is Signedness.SIGNLESS:
        return "aixnb" if element == i1 else "aixn"
    if isinstance(element, IndexType):
        return "ax"
    return "afn" if isinstance(element, AnyFloat) else "a"


@lru_cache(maxsize=4096)
def _check_types(name: str, operands: tuple[Attribute, ...], result: Attribute) -> None:
    form = FORMS[name]
    count = len(form.operands)
    require(len(operands) == count, "expected {} operands, but found {}", count, len(operands))
    first = operands[form.operands.startswith("b")]
    for kind, given in zip(form.operands + form.result, (*operands, result), strict=True):
        if kind == "=":
            require(given == first, "needs one type, but got '{}' and '{}'", first, given)
        else:
            fits = kind in _kinds_of(element_of(given))
            require(fits, "takes {}, but got '{}'", _KINDS.get(kind), given)
        is_one_condition = name == "arith.select" and given == i1
        is_alike = type(bools_like(given)) is type(bools_like(first))
        fits = is_one_condition or (is_alike and may_be_equal(shape_of(given), shape_of(first)))
        require(fits, "needs one shape, but got '{}' and '{}'", first, given)
    if form.is_cast:
        _check_cast(name, element_of(first), element_of(result))


def _check_cast(name: str, source: Attribute, target: Attribute) -> None:
    if name.startswith("arith.index_cast"):
        fits = isinstance(source, IndexType) != isinstance(target, IndexType)
        require(fits, "casts to or from 'index', but got '{}' and '{}'", source, target)
    elif widths := FORMS[name].widths:
        compare, word = _WIDTHS[widths]
        fits = compare(cast(IntegerType, target).bitwidth, cast(IntegerType, source).bitwidth)
        require(fits, "casts '{}' to '{}', which is not {}", source, target, word)
