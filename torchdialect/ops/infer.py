"""The result shapes of one op, with no IR."""

from __future__ import annotations

from typing import Any

from torchdialect.ir import REQUIRED, Argument, Schema, all_kinds, find_schema
from torchdialect.semantics.custom import CustomOp
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.record import RECORDS
from torchdialect.semantics.values import Value, leaves, map_leaves
from torchdialect.symbolic import (
    Atom,
    DType,
    Expr,
    Facts,
    Shape,
    ShapeError,
    Size,
    Symbol,
    Undecided,
    intervals,
    substitute,
)

_SCALARS = (int, float, complex, Expr)
_ACCEPTED: dict[str, tuple[type, ...]] = {
    "Tensor": (Shape,),
    "Scalar": _SCALARS,
    "float": _SCALARS,
    "int": (int, Expr),
    "ScalarType": (int,),
    "bool": (int,),
    "str": (str,),
}


def infer_shapes(schema: str | Schema, *args: object) -> list[Shape] | None:
    """The shapes of the tensors that an op gives, or None if it has no rule that can tell.

    `schema` is a schema string, a name (`aten::add.Tensor`, `aten.add`) or a `CustomOp`. Tensors
    are given as `Shape`s, in which sizes of one name are one size, and trailing arguments default
    as in PyTorch. Raises `ShapeError`, a `ValueError`, if the arguments cannot fit.
    """
    candidates = _overloads(schema) if isinstance(schema, str) else [schema]
    known = [
        (each, each.record if isinstance(each, CustomOp) else RECORDS.get(each.kind))
        for each in candidates
    ]
    refusals = []
    for each, record in sorted(known, key=lambda pair: pair[1] is None):
        try:
            operands = _bind(each, args)
        except ShapeError as refusal:
            refusals.append((record, refusal))
            continue
        if record is None:
            return None
        cx = Evaluator()
        try:
            out = cx.shapes(record, _share_symbols(cx.facts, operands))
        except Undecided:
            return None
        except ShapeError as error:
            raise ShapeError(f"{each.kind}: {error}") from None
        if isinstance(out, Pieces):
            return None
        return [bounded(cx.facts, x) for x in leaves(out) if isinstance(x, Shape)]
    if refusals and refusals[0][0] is not None:
        raise refusals[0][1]
    return None


def bounded(facts: Facts, shape: Shape) -> Shape:
    """A plain `Shape` that carries the upper bounds that the facts give."""
    if not shape.is_ranked:
        return shape
    sizes = [facts.simplify(size) for size in shape.sym_sizes]
    return Shape(shape.scalar_type, sizes, [facts.interval(size)[1] for size in sizes])


def _overloads(text: str) -> list[Schema]:
    """The op that `text` names; and after it, for a name with no overload, all its overloads."""
    if "(" in text:
        parsed = Schema.parse(text)
        return [find_schema(parsed.kind) or parsed]
    kind = text.strip().replace("::", ".").removeprefix("torch.").removeprefix("ops.")
    exact = kind.removesuffix(".default")
    exact = exact if "." in exact else f"aten.{exact}"
    kinds = [exact, *(other for other in all_kinds() if other.startswith(f"{exact}."))]
    return [schema for schema in map(find_schema, kinds) if schema is not None]


def _bind(schema: Schema, args: tuple[object, ...]) -> list[Value]:
    if len(args) > len(schema.arguments):
        raise ShapeError(f"{schema} takes {len(schema.arguments)} arguments, not {len(args)}")
    given = [*args, *(argument.default for argument in schema.arguments[len(args) :])]
    return [_checked(schema, *pair) for pair in zip(schema.arguments, given, strict=True)]


def _checked(schema: Schema, argument: Argument, value: Any) -> Value:
    if value is REQUIRED:
        raise ShapeError(f"{schema} needs a value for '{argument.name}'")
    if isinstance(value, DType):
        value = value.code
    if argument.length and isinstance(value, int):
        value = [value] * argument.length
    if not _has_type(value, argument.type):
        raise ShapeError(f"{schema} takes {argument.type} for '{argument.name}', not {value!r}")
    return list(value) if isinstance(value, tuple) else value


def _has_type(value: object, type: str) -> bool:
    if type.endswith("?"):
        return value is None or _has_type(value, type[:-1])
    if type.endswith("[]"):
        return isinstance(value, list | tuple) and all(_has_type(x, type[:-2]) for x in value)
    return isinstance(value, _ACCEPTED.get(type, object))


def _share_symbols(facts: Facts, operands: list[Value]) -> list[Value]:
    """Give the symbols of one name their tightest bounds, and record the shapes' own bounds."""
    shapes = [x for x in leaves(operands) if isinstance(x, Shape) and x.is_ranked]
    sizes = [*leaves(operands), *(size for x in shapes for size in x.sym_sizes)]
    ranges: dict[Symbol, intervals.Interval] = {}
    for symbol in (s for size in sizes if isinstance(size, Expr) for s in size.symbols):
        ranges[symbol] = intervals.meet(symbol.range, ranges.get(symbol, symbol.range))
    for symbol, (low, high) in ranges.items():
        if low > high:
            raise ShapeError(f"{symbol} cannot be at least {low} and at most {high}")
    shared: dict[Atom, Size] = {
        symbol: Symbol.named(symbol.name, limits).expr
        for symbol, limits in ranges.items()
        if symbol.name and symbol == Symbol.named(symbol.name)
    }

    def share(value: Value) -> Any:
        if isinstance(value, Expr):
            return substitute(value, shared)
        if not (isinstance(value, Shape) and value.is_ranked):
            return value
        sizes = [share(size) for size in value.sym_sizes]
        for size, high in zip(sizes, value.sizes, strict=True):
            facts.assume((size >= 0) & (high is None or size <= high))
        return value.with_sizes(*sizes)

    return map_leaves(share, operands)
