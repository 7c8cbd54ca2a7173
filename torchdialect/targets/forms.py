"""What each elementwise op of `arith` and `math` takes and gives. Its text and checks follow."""

from __future__ import annotations

from typing import NamedTuple

ROUNDINGS = ("to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away")

FLAG_WORDS = {
    "isExact": "exact",
    "nonNeg": "nneg",
    "roundingmode": "",  # It is written as one of `ROUNDINGS`.
    "overflowFlags": "overflow",
    "fastmath": "fastmath",
}
"""The properties that stand after the operands, in their order, and how each is written."""


class Form(NamedTuple):
    """A letter is the kind of an element: `f` float, `i` signless integer, `x` that or index,
    `n` float or signless integer, `b` i1, and `a` anything. `=` repeats the first other type."""

    operands: str
    result: str
    flags: tuple[str, ...] = ()
    widths: str = ""
    """How the result's width compares with the operand's, for a cast: `<`, `>` or `=`."""

    @property
    def is_cast(self) -> bool:
        return len(self.operands) == 1 and self.result not in "=b"


_FAST, _ROUNDED, _WRAPS = ("fastmath",), ("roundingmode", "fastmath"), ("overflowFlags",)

_ARITH = {
    "addi subi muli shli": Form("x=", "=", _WRAPS),
    "divsi divui shrsi shrui": Form("x=", "=", ("isExact",)),
    "ceildivsi ceildivui floordivsi remsi remui": Form("x=", "="),
    "andi ori xori maxsi maxui minsi minui": Form("x=", "="),
    "addf subf mulf divf": Form("f=", "=", _ROUNDED),
    "remf maximumf minimumf maxnumf minnumf": Form("f=", "=", _FAST),
    "negf": Form("f", "=", _FAST),
    "cmpi": Form("x=", "b", ("predicate",)),
    "cmpf": Form("f=", "b", ("predicate", *_FAST)),
    "select": Form("ba=", "="),
    "extsi": Form("i", "i", (), ">"),
    "extui": Form("i", "i", ("nonNeg",), ">"),
    "trunci": Form("i", "i", _WRAPS, "<"),
    "extf": Form("f", "f", _FAST, ">"),
    "truncf": Form("f", "f", _ROUNDED, "<"),
    "sitofp": Form("i", "f"),
    "uitofp": Form("i", "f", ("nonNeg",)),
    "fptosi fptoui": Form("f", "i"),
    "index_cast": Form("x", "x"),
    "index_castui": Form("x", "x", ("nonNeg",)),
    "bitcast": Form("n", "n", (), "="),
}
_MATH = {
    "absf sqrt rsqrt cbrt ceil floor round roundeven trunc erf erfc": Form("f", "=", _FAST),
    "exp exp2 expm1 log log2 log10 log1p": Form("f", "=", _FAST),
    "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh": Form("f", "=", _FAST),
    "atan2 copysign powf": Form("f=", "=", _FAST),
    "fma": Form("f==", "=", _ROUNDED),
    "fpowi": Form("fx", "=", _FAST),
    "isnan isinf isfinite isnormal": Form("f", "b", _FAST),
    "absi ctlz cttz ctpop": Form("x", "="),
    "ipowi": Form("x=", "="),
}

FORMS = {
    f"{dialect}.{name}": form
    for dialect, table in (("arith", _ARITH), ("math", _MATH))
    for names, form in table.items()
    for name in names.split()
}
