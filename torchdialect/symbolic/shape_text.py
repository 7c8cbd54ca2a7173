"""Reading shapes such as `f32[batch<=32,12,2*seq,<=10,?]`."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import cache, reduce
from math import inf
from typing import Any, TypeAlias

from lark import Lark, Token, Tree, UnexpectedInput

from torchdialect.symbolic import dtypes, intervals
from torchdialect.symbolic.dtypes import DType
from torchdialect.symbolic.errors import Undecided
from torchdialect.symbolic.expr import (
    Cond,
    Sealed,
    Size,
    Symbol,
    all_of,
    any_of,
    range_of,
    symbols_of,
)
from torchdialect.symbolic.intervals import Interval
from torchdialect.symbolic.piecewise import broadcast_of, maximum, minimum, select
from torchdialect.symbolic.wrapping import wrap

_GRAMMAR = r"""
    start: DTYPE "[" (STAR | [dim ("," dim)*]) "]"
    dim: "?" | "<=" sum -> anonymous | sum ("<=" sum)~0..2
    ?sum: term | sum "+" term -> add | sum "-" term -> sub
    ?term: unary | term "*" unary -> mul | term "//" unary -> floordiv | term "%" unary -> mod
    ?unary: INT | NAME | "-" unary -> neg | "(" either ")"
        | NAME "(" either ("," either)* ")" -> call
    ?either: both | either "or" both -> any
    ?both: test | both "and" test -> all
    ?test: sum | sum "==" sum -> eq | sum "!=" sum -> ne | sum ">=" sum -> ge | sum "<=" sum -> le
    STAR: "*"
    DTYPE: /[!\w.]+(<\w+>)?/
    NAME: /[^\W\d]\w*(\.size\(\d+\))?/
    INT: /[0-9]{1,19}/
    %ignore /\s+/
"""

Syntax: TypeAlias = "Token | Tree[Token]"

_MAX_TEXT = 10_000
_MAX_DEPTH = 100

_ARITHMETIC = ("add", "sub", "mul", "floordiv", "mod", "neg", "eq", "ne", "ge", "le")
_CALLS: dict[str, Callable[..., Size]] = {
    "min": lambda *sizes: reduce(minimum, sizes),
    "max": lambda *sizes: reduce(maximum, sizes),
    "broadcast": lambda *sizes: broadcast_of(sizes),
    "select": select,
    "wrap": wrap,
}


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", maybe_placeholders=False)


def parse_shape(text: str) -> tuple[DType | None, list[Size] | None, list[float] | None]:
    """The dtype, the sizes and their upper bounds."""
    if len(text) > _MAX_TEXT:
        raise ValueError(f"a shape may have at most {_MAX_TEXT} characters")
    try:
        name, *dims = _parser().parse(text).children
        dtype = None if name == "unk" else dtypes.named(str(name))
        return (dtype, None, None) if dims == ["*"] else (dtype, *_sizes(dims))
    except UnexpectedInput as error:
        at_end = getattr(getattr(error, "token", None), "type", "") == "$END"
        place = "end" if at_end else f"'{text[error.pos_in_stream or 0]}' at column {error.column}"
        cause = f"unexpected {place}; a shape looks like f32[batch<=32,12,?]"
    except (ValueError, ZeroDivisionError, Undecided) as error:
        cause = str(error)
    except (TypeError, AttributeError):
        cause = "an operator or function has the wrong number or kind of arguments"
    raise ValueError(f"cannot read the shape '{text}': {cause}")


def _sizes(dims: list[Any]) -> tuple[list[Size], list[float]]:
    parts = [_split(dim) for dim in dims]
    ranges: dict[str, Interval] = {}
    for node, limits in parts:
        if isinstance(node, Token) and node.type == "NAME":
            ranges[str(node)] = limits = intervals.meet(limits, ranges.get(node, limits))
        elif limits[0]:
            raise ValueError("only a name can have a lower bound")
        if limits[0] > limits[1]:
            raise ValueError(f"no size is at least {limits[0]} and at most {limits[1]}")
    sizes = [
        Symbol(None, limits).expr if node is None else _size(node, ranges) for node, limits in parts
    ]
    for size, (_, (_, high)) in zip(sizes, parts, strict=True):
        least, most = range_of(size)
        if most < 0 or least > min(high, intervals.INT64[1]):
            raise ValueError(f"a size of {size} is out of range")
    return sizes, [high for _, (_, high) in parts]


def _split(dim: Tree[Token]) -> tuple[Syntax | None, Interval]:
    """The expression of a dimension, if it has one, and its bounds."""
    nodes = list(dim.children)
    if dim.data == "anonymous" or not nodes:
        return None, (0, _bound(nodes[0]) if nodes else inf)
    has_low = len(nodes) == 3 or (len(nodes) == 2 and getattr(nodes[1], "type", "") == "NAME")
    low = _bound(nodes.pop(0)) if has_low else 0
    return nodes[0], (low, _bound(nodes[1]) if len(nodes) > 1 else inf)


def _bound(node: Syntax) -> int:
    bound = _size(node, {})
    if not isinstance(bound, int):
        raise ValueError(f"a bound must be a number, not {bound}")
    return bound


def _size(node: Syntax, ranges: dict[str, Interval]) -> Size:
    size = _evaluate(node, ranges, 0)
    if isinstance(size, Cond):
        raise TypeError("a condition is no size")
    if any(isinstance(symbol, Sealed) for symbol in symbols_of(size)):
        raise ValueError("a size has grown past the limit on expressions")
    return size + 0  # A truth that is evident counts as 0 or 1.


def _evaluate(node: Syntax, ranges: dict[str, Interval], depth: int) -> Size | Cond:
    if isinstance(node, Token):
        text = str(node)
        return (
            int(text) if node.type == "INT" else Symbol.named(text, ranges.get(text, (0, inf))).expr
        )
    if depth > _MAX_DEPTH:
        raise ValueError(f"an expression may nest at most {_MAX_DEPTH} deep")
    children = node.children
    if node.data in _ARITHMETIC:
        function = getattr(operator, node.data)
    elif node.data == "call":
        name, *children = children
        if name not in _CALLS:
            raise ValueError(f"unknown function '{name}'; there are {', '.join(_CALLS)}")
        function = _CALLS[str(name)]
    else:
        function = any_of if node.data == "any" else all_of
    return function(*(_evaluate(child, ranges, depth + 1) for child in children))
