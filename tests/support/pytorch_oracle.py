"""Calling PyTorch, and comparing an op's record with it. No check passes without comparing."""

import operator
from collections import Counter

import pytest

from support import detection
from support.rule_checks import assert_same, check_on_symbols, evaluate
from torchdialect.ir import find_schema
from torchdialect.semantics.values import Tensor, map_leaves
from torchdialect.symbolic import ShapeError, dtypes

torch = pytest.importorskip("torch")
torch.set_num_threads(1)
pytest.importorskip("torch.ao.quantization.fx._decomposed")  # Defines `quantized_decomposed`.

REFUSALS = (RuntimeError, IndexError, ValueError, TypeError, AssertionError, torch.jit.Error)
# These cannot be called by name, or need a GPU, so PyTorch's Python API stands in.
_STAND_INS = {
    "prim.tolist": lambda x: x.tolist(),
    "prim.TupleIndex": operator.getitem,
    "aten.tensor": lambda data, dtype=None, *_: torch.tensor(data, dtype=dtype),
    "aten.as_tensor.list": lambda data, dtype=None, *_: torch.as_tensor(data, dtype=dtype),
    "aten.device.with_index": torch.device,
    "aten.cuda": torch.clone,
    "valsem.aten.bernoulli.float": lambda x, chance, _generator: x.clone().bernoulli_(chance),
    "transformers.grouped_mm_fallback": lambda *operands: pytest.importorskip(
        "transformers.integrations.moe"
    )._grouped_mm_fallback(*operands),
    # torchvision is not among the oracles, so its ops are written out one element at a time.
    "torchvision.nms": detection.nms,
    "torchvision.roi_align": detection.roi_align,
    "torchvision.roi_pool": detection.roi_pool,
}


def dtype_of(torch_dtype):
    return dtypes.named(str(torch_dtype).removeprefix("torch."))


def ours(value):
    """A PyTorch argument as a rule takes it."""
    if isinstance(value, torch.dtype):
        return dtype_of(value).code
    if isinstance(value, torch.device):
        return str(value)
    if not isinstance(value, torch.Tensor):
        return value
    narrow = value.is_floating_point() and value.element_size() < 4
    array = (value.float() if narrow else value).numpy(force=True).copy()
    array.flags.writeable = False
    return Tensor(dtype_of(value.dtype), tuple(value.shape), array)


def call_pytorch(kind, *args):
    if kind in _STAND_INS:
        return _STAND_INS[kind](*args)
    namespace, name, *overload = kind.split(".")
    function = getattr(getattr(getattr(torch.ops, namespace), name), *overload or ["default"])
    pairs = list(zip(function._schema.arguments, args, strict=False))
    keywords = {argument.name: value for argument, value in pairs if argument.kwarg_only}
    return function(*(value for argument, value in pairs if not argument.kwarg_only), **keywords)


def needs_torchscript(kind):
    """Python can pass no item of any type, and sees no change to a list."""
    schema = find_schema(kind)
    return kind not in _STAND_INS and any(
        each.type.startswith(("t", "Dict")) or (each.writes and "Tensor" not in each.type)
        for each in schema.arguments
    )


def call_torchscript(kind, *args):
    """The result, and the arguments as the op leaves them. Their types choose the overload."""
    names = ", ".join(f"a{index}" for index in range(len(args)))
    typed = ", ".join(f"a{index}: {_script_type(value)}" for index, value in enumerate(args))
    call = f"torch.ops.{'.'.join(kind.split('.')[:2])}({names})"
    unit = torch.jit.CompilationUnit(f"def f({typed}):\n  return {call}, ({names},)\n")
    with torch.jit.optimized_execution(False):
        return unit.f(*args)


def _script_type(value):
    if isinstance(value, list):
        return f"List[{_script_type(value[0]) if value else 'int'}]"
    if isinstance(value, dict):
        return "Dict[{}, {}]".format(*map(_script_type, next(iter(value.items()))))
    return {"NoneType": "None", "dtype": "int"}.get(type(value).__name__, type(value).__name__)


def lacks_kernel(refusal):
    """PyTorch has no CPU kernel for the dtype, which says nothing about what the op means."""
    return isinstance(refusal, NotImplementedError) or "not implemented for" in str(refusal)


def _compare(kind, args, want, tolerance):
    """Returns whether the shape rule decides the result on symbolic sizes."""
    operands, want = map_leaves(ours, list(args)), map_leaves(ours, want)
    assert_same(evaluate(kind, operands), want, tolerance, f"{kind}{tuple(operands)}")
    return check_on_symbols(kind, operands, want)


def check_op(kind, *args, reference=None, tolerance=None, undecided=False):
    """PyTorch takes the call, and the record gives its dtypes, sizes and elements.

    The shape rule also runs with every size a symbol. It must decide, or be said to be `undecided`.
    """
    want = reference(*args) if reference else call_pytorch(kind, *args)
    assert _compare(kind, args, want, tolerance) != undecided, f"{kind}: {undecided=} is wrong"


def check_calls(calls, refused=0.0, undecided=()):
    """`check_op` for generated `(kind, *args)`, of which PyTorch may refuse the share `refused`.

    The record must refuse those too. Only the ops in `undecided` may leave a result open.
    Returns the calls that were compared.
    """
    compared, refusals, left_open = [], Counter(), set()
    for kind, *args in calls:
        try:
            want = call_pytorch(kind, *args)
        except REFUSALS as refusal:
            refusals[kind] += 1
            if not lacks_kernel(refusal):
                _assert_refuses(kind, map_leaves(ours, args), refusal)
            continue
        if not _compare(kind, args, want, None):
            left_open.add(kind)
        compared.append((kind, *args))
    total = len(compared) + refusals.total()
    assert compared and refusals.total() <= refused * total, f"of {total}, refused: {refusals}"
    assert not left_open - set(undecided), f"undecided on symbolic sizes: {sorted(left_open)}"
    return compared


def _assert_refuses(kind, operands, refusal):
    with pytest.raises(ShapeError):
        evaluate(kind, operands)
        print(f"PyTorch refuses {kind}{tuple(operands)}: {refusal}")
