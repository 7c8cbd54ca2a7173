"""Comparing an op's rules with results that come from elsewhere. This needs no PyTorch."""

from math import inf

import numpy as np

from torchdialect.ir import find_schema
from torchdialect.ops import built_in_records
from torchdialect.semantics.emitter.arguments import bind
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.layouts import row_major
from torchdialect.semantics.pieces import Pieces
from torchdialect.semantics.terms import Composer, unwrapped
from torchdialect.semantics.values import Tensor, Unknown, leaves, map_leaves, symbols_in
from torchdialect.symbolic import Shape, Symbol, Undecided, substitute

_TOLERANCES = {"bf16": 2e-2, "f16": 3e-3, "f64": 1e-7, "c128": 1e-7}


def evaluate(kind, operands):
    """An op that sees strides gets an operand that is row-major, and has its memory to itself."""
    cx, record = Composer(Evaluator(limit=inf)), built_in_records().get(kind)
    if record is None or record.in_memory is None:
        return Evaluator(limit=inf).call(kind, *operands)
    x, *rest = cx.terms(bind(find_schema(kind), operands, {}))
    return unwrapped(record.in_memory(cx, x, row_major(cx, x.sym_sizes), x, *rest))


def assert_same(got, want, tolerance=None, call=""):
    """Types, dtypes, sizes and elements agree. A `want` without elements stands for any."""
    if isinstance(want, list | tuple):
        assert isinstance(got, list | tuple) and len(got) == len(want), f"{call}: {got}"
        for a, b in zip(got, want, strict=True):
            assert_same(a, b, tolerance, call)
    elif isinstance(want, Shape):
        assert got == want, call
        if isinstance(want, Tensor):
            assert isinstance(got, Tensor), f"{call}: no elements were computed"
            _assert_same_elements(got, want, tolerance, call)
    else:
        assert type(got) is type(want), f"{call}: {got!r} is not {want!r}"
        if isinstance(want, float):
            np.testing.assert_allclose(got, want, tolerance or 1e-14, err_msg=call)
        else:
            assert got == want, call


def _assert_same_elements(got, want, tolerance, call):
    if want.dtype.is_integral:
        np.testing.assert_array_equal(got.array(), want.array(), call)
    else:
        close = tolerance or _TOLERANCES.get(want.dtype.name, 1e-4)
        np.testing.assert_allclose(got.array(), want.array(), close, close, err_msg=call)


def hide_sizes(operands, kept=()):
    """The operands with a symbol for each size, but for the tensors `kept`; and their values."""
    values = {}

    def hide(x):
        if not isinstance(x, Shape):
            return x
        if any(x is each for each in kept):
            return Shape(x.dtype, x.sym_sizes)
        symbols = [Symbol(f"s{len(values) + dim}") for dim in range(x.rank)]
        values.update(zip(symbols, x.sym_sizes, strict=True))
        return x.with_sizes(*(symbol.expr for symbol in symbols))

    return map_leaves(hide, operands), values


def check_on_symbols(kind, operands, want, kept=()):
    """Runs the shape rule on symbolic sizes: what it requires holds, and what it gives is right.

    Returns whether the rule decided all of the result. It does not where the rank depends on a
    size, or a size on data; such a size must still be possible.
    """
    cx, (hidden, values) = Evaluator(), hide_sizes(operands, kept)
    try:
        got = cx.call(kind, *hidden)
    except Undecided:
        return False
    call = f"{kind}{tuple(hidden)} with {values}"

    def agrees(claim, actual):
        if isinstance(claim, Unknown):
            return False
        if not symbols_in(claim):
            assert_same(claim, actual, call=call)
        elif symbols_in(claim) <= values.keys():
            assert substitute(claim, values) == actual, f"{call}: {claim} is not {actual}"
        else:
            if not isinstance(actual, bool):
                assert cx.facts.decide(substitute(claim, values) == actual) is not False, call
            return False
        return True

    for requirement in cx.facts.required:
        assert substitute(requirement.condition, values) is not False, f"{call}: {requirement}"
    if is_open := isinstance(got, Pieces):
        agrees(got.count, len(want))
        got = [got.item(cx, index) for index in range(len(want))]
    decided = [not is_open]
    for a, b in zip(leaves(got), leaves(want), strict=True):
        if isinstance(b, Shape):
            assert a.dtype is b.dtype, call
            decided += [agrees(*pair) for pair in zip(a.sym_sizes, b.sym_sizes, strict=True)]
        else:
            decided.append(agrees(a, b))
    return all(decided)
