"""Affine maps as MLIR reads and writes them. xDSL's reader refuses `s0 * s1`."""

from __future__ import annotations

from typing import NoReturn

from xdsl.ir.affine import (
    AffineBinaryOpExpr,
    AffineBinaryOpKind,
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineMap,
    AffineSymExpr,
)
from xdsl.parser import AttrParser

from torchdialect.ir.assembly.affine_algebra import (
    ADD,
    CEILDIV,
    FLOORDIV,
    MOD,
    MUL,
    combine,
    constant_of,
    is_symbolic,
    split,
)
from torchdialect.ir.assembly.limits import MAX_AFFINE_OPERATORS
from torchdialect.ir.assembly.tokens import nested, one_of

_WORDS = {MUL: "*", FLOORDIV: "floordiv", CEILDIV: "ceildiv", MOD: "mod"}
_MINUS_ONE = AffineConstantExpr(-1)


class AffineMapReader:
    """Reads `(d0)[s0] -> (d0 + s0)`."""

    def __init__(self, parser: AttrParser) -> None:
        self.parser = parser
        self.names: dict[str, AffineExpr] = {}
        self.operators = 0

    def read(self) -> AffineMap:
        parser, delimiters = self.parser, self.parser.Delimiter
        dims = parser.parse_comma_separated_list(delimiters.PAREN, parser.parse_identifier)
        symbols = (
            parser.parse_optional_comma_separated_list(delimiters.SQUARE, parser.parse_identifier)
            or []
        )
        self.names = {name: AffineDimExpr(i) for i, name in enumerate(dims)}
        self.names |= {name: AffineSymExpr(i) for i, name in enumerate(symbols)}
        if len(self.names) < len(dims) + len(symbols):
            self._fail("the affine map declares a name twice")
        parser.parse_punctuation("->")
        results = parser.parse_comma_separated_list(delimiters.PAREN, self._result)
        return AffineMap(len(dims), len(symbols), tuple(results))

    def _result(self) -> AffineExpr:
        self.operators = 0
        return self._sum()

    def _sum(self) -> AffineExpr:
        total = self._product()
        while sign := one_of(self.parser, "+", "-"):
            term = self._product()
            total = self._combine(ADD, total, term if sign == "+" else self._negate(term))
        return total

    def _product(self) -> AffineExpr:
        left = self._operand()
        while word := one_of(self.parser, *_WORDS.values()):
            kind = next(kind for kind, each in _WORDS.items() if each == word)
            right = self._operand()
            if not (is_symbolic(right) or (kind is MUL and is_symbolic(left))):
                self._fail(f"non-affine expression: '{word}' needs a constant or a symbol")
            left = self._combine(kind, left, right)
        return left

    def _operand(self) -> AffineExpr:
        parser = self.parser
        if opening := one_of(parser, "(", "-"):
            with nested(parser):
                if opening == "-":
                    return self._negate(self._operand())
                inner = self._sum()
            parser.parse_punctuation(")")
            return inner
        position = parser.pos
        if (value := parser.parse_optional_integer(allow_boolean=False)) is not None:
            if value >> 63:
                parser.raise_error("constant too large for index", position)
            return AffineConstantExpr(value)
        name = parser.expect(parser.parse_optional_identifier, "expected an affine expression")
        if name not in self.names:
            parser.raise_error(f"use of undeclared identifier '{name}'", position)
        return self.names[name]

    def _negate(self, expr: AffineExpr) -> AffineExpr:
        return self._combine(MUL, expr, _MINUS_ONE)

    def _combine(self, kind: AffineBinaryOpKind, left: AffineExpr, right: AffineExpr) -> AffineExpr:
        self.operators += 1
        if self.operators > MAX_AFFINE_OPERATORS:
            self._fail(f"the expression is past the limit of {MAX_AFFINE_OPERATORS} operators")
        return combine(kind, left, right)

    def _fail(self, message: str) -> NoReturn:
        self.parser.raise_error(message)


def map_text(map: AffineMap) -> str:
    dims = ", ".join(f"d{i}" for i in range(map.num_dims))
    symbols = f"[{', '.join(f's{i}' for i in range(map.num_symbols))}]" * bool(map.num_symbols)
    return f"affine_map<({dims}){symbols} -> ({', '.join(_text(each) for each in map.results)})>"


def _text(expr: AffineExpr, tight: bool = False) -> str:
    if not isinstance(expr, AffineBinaryOpExpr):
        return str(expr)
    if expr.kind is ADD:
        text = f"{_text(expr.lhs)} {_term_text(expr.rhs)}"
    elif expr.kind is MUL and expr.rhs == _MINUS_ONE:
        text = f"-{_text(expr.lhs, tight=True)}"
    else:
        text = f"{_text(expr.lhs, tight=True)} {_WORDS[expr.kind]} {_text(expr.rhs, tight=True)}"
    return f"({text})" if tight else text


def _term_text(term: AffineExpr) -> str:
    """A term that follows another, with its sign."""
    if (value := constant_of(term)) is not None and value < 0:
        return f"- {-value}"
    base, factor = split(term, MUL)
    if factor is None or factor >= 0:
        return f"+ {_text(term)}"
    if factor == -1:
        return f"- {_text(base, tight=getattr(base, 'kind', None) is ADD)}"
    return f"- {_text(base, tight=True)} * {-factor}"
