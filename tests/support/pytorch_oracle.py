"""Comparing an op's record with PyTorch."""

from math import inf

import numpy as np
import pytest

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.values import Tensor, leaves, map_leaves
from torchdialect.symbolic import Shape, ShapeError, Symbol, Undecided, dtypes, substitute

torch = pytest.importorskip("torch")
torch.set_num_threads(1)


def dtype_of(torch_dtype):
    return dtypes.named(str(torch_dtype).removeprefix("torch."))


def ours(value):
    """A PyTorch argument as a rule takes it."""
    if isinstance(value, torch.dtype):
        return dtype_of(value).code
    if not isinstance(value, torch.Tensor):
        return value
    narrow = value.is_floating_point() and value.element_size() < 4
    array = (value.float() if narrow else value).numpy().copy()
    array.flags.writeable = False
    return Tensor(dtype_of(value.dtype), tuple(value.shape), array)


def call_pytorch(kind, *args):
    namespace, name, *overload = kind.split(".")
    function = getattr(getattr(getattr(torch.ops, namespace), name), *overload or ["default"])
    pairs = list(zip(function._schema.arguments, args, strict=False))
    keywords = {argument.name: value for argument, value in pairs if argument.kwarg_only}
    return function(*(value for argument, value in pairs if not argument.kwarg_only), **keywords)


def check_op(kind, *args, reference=None, tolerance=None, symbolic=True):
    """The record gives PyTorch's shapes, dtypes and elements, or refuses where PyTorch does.

    With `symbolic`, the shape rule also runs with every size a symbol: what it requires must hold
    and its sizes must be right. Returns whether PyTorch took the arguments.
    """
    operands = map_leaves(ours, list(args))
    try:
        want = reference(*args) if reference else call_pytorch(kind, *args)
    except NotImplementedError:
        return False
    except (RuntimeError, IndexError, ValueError, TypeError, AssertionError) as refusal:
        if "not implemented for" not in str(refusal):
            with pytest.raises(ShapeError):
                Evaluator(limit=inf).call(kind, *operands)
                print(f"PyTorch refuses {kind}{tuple(operands)}: {refusal}")
        return False
    got = Evaluator(limit=inf).call(kind, *operands)
    for a, b in zip(leaves(got), leaves(want), strict=True):
        _assert_same(f"{kind}{tuple(operands)}", a, ours(b), tolerance)
    if symbolic:
        _check_symbolic(kind, operands, want)
    return True


def _assert_same(call, got, want, tolerance):
    if not isinstance(want, Tensor):
        assert type(got) is type(want), call
        np.testing.assert_equal(got, want, call)
        return
    assert got == want, call
    if want.dtype.is_integral:
        np.testing.assert_array_equal(got.array(), want.array(), call)
    else:
        close = tolerance or {"bf16": 2e-2, "f16": 3e-3}.get(want.dtype.name, 1e-4)
        np.testing.assert_allclose(got.array(), want.array(), close, close, err_msg=call)


def _check_symbolic(kind, operands, want):
    values = {}

    def hide(x):
        if not isinstance(x, Shape):
            return x
        symbols = [Symbol(f"s{len(values) + dim}") for dim in range(x.rank)]
        values.update(zip(symbols, x.sym_sizes, strict=True))
        return x.with_sizes(*(symbol.expr for symbol in symbols))

    cx, hidden = Evaluator(), map_leaves(hide, operands)
    try:
        got = cx.call(kind, *hidden)
    except Undecided:
        return  # As where the rank of the result depends on a size.
    call = f"{kind}{tuple(hidden)} with {values}"
    for requirement in cx.facts.required:
        assert substitute(requirement.condition, values) is not False, f"{call}: {requirement}"
    for a, b in zip(leaves(got), leaves(want), strict=True):
        if isinstance(a, Shape):
            assert a.dtype is dtype_of(b.dtype), call
            for size, actual in zip(a.sym_sizes, b.shape, strict=True):
                assert cx.facts.decide(substitute(size, values) == actual) is not False, call
