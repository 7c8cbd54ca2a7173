"""Each op that is not Core ATen is decomposed, and PyTorch runs both the op and what it became.

torch-mlir verifies the result.
"""

from itertools import islice

import pytest
from support import movement_calls, nn_arguments, pointwise_samples
from support.commands import ROUNDS
from support.pytorch_oracle import call_pytorch, dtype_of, torch
from xdsl.dialects.builtin import ModuleOp
from xdsl.dialects.func import FuncOp, ReturnOp
from xdsl.ir import Block, Region

import torchdialect
import torchpasses
from torchdialect import Emitter, ir
from torchdialect.semantics.emitter.decomposing import is_complex
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.values import leaves, map_leaves

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]

mlir = pytest.importorskip("torch_mlir.ir")
MLIR_CONTEXT = mlir.Context()
pytest.importorskip("torch_mlir.dialects.torch").register_dialect(MLIR_CONTEXT)

LEFT_ALONE = ("copysign", "signbit", "erfc", "erfinv", "unique")
# Core ATen has no loop and no complex numbers, and these formulas need one of those, or `erfc`.
LEFT_ALONE += ("polynomial", "polygamma", "mvlgamma", "multigammaln", "igamma", "gammainc", "zeta")
LEFT_ALONE += ("gcd", "lcm", "log_ndtr", "ndtri", "bessel_j", "bessel_y", "complex", "polar")
REFUSALS = (RuntimeError, IndexError, ValueError, TypeError, NotImplementedError)
DTYPES = {dtype_of(each).code: each for each in (
    torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64,
    torch.float16, torch.bfloat16, torch.float32, torch.float64,
)}  # fmt: skip


def program(kind, args, want, dynamic):
    """A function that calls the op, and the tensors to pass to it."""
    block, inputs = Block(), []

    def type_of(x):
        return ir.vtensor([None if dynamic and n > 1 else n for n in x.shape], dtype_of(x.dtype))

    def operand(x):
        if not isinstance(x, torch.Tensor):
            return dtype_of(x) if isinstance(x, torch.dtype) else x
        inputs.append(x)
        return block.insert_arg(type_of(x), len(block.args))

    b, operands = Emitter(block), map_leaves(operand, list(args))
    declared = None if isinstance(want, list) else [type_of(x) for x in leaves(want)]
    results = b.call(kind, *operands, result_type=declared)
    if isinstance(want, list):
        results = b.insert(ir.create("prim.ListUnpack", [results], map(type_of, want))).results
    results = list(leaves(results))
    b.insert(ReturnOp(*results))
    types = [x.type for x in block.args], [x.type for x in results]
    module = ModuleOp([FuncOp("main", types, Region(block))])
    return torchdialect.parse(torchdialect.to_text(module)), inputs


def run_in_pytorch(body, inputs):
    values = dict(zip(body.args, inputs, strict=True))
    for op in body.ops:
        kind, args = ir.kind_of(op), [values[x] for x in op.operands]
        if kind == "func.return":
            return args
        if kind == "runtime.assert":
            assert args[0], ir.attribute(op, "message")
        elif kind.startswith("constant."):
            values[op.results[0]] = ir.constant_value(op)
        elif kind in ("prim.ListConstruct", "tensor_static_info_cast"):
            values[op.results[0]] = args if "List" in kind else args[0]
        else:
            out = args[0] if kind == "prim.ListUnpack" else call_op(op, args)
            is_one = len(op.results) == 1 and kind != "prim.ListUnpack"
            values.update(zip(op.results, [out] if is_one else out, strict=True))
        for result in op.results:
            if isinstance(result.type, ir.TensorType):
                x = values[result]
                assert ir.is_subtype(ir.vtensor(x.shape, dtype_of(x.dtype)), result.type), op
    raise AssertionError("the function does not return")


def call_op(op, args):
    """A value has no strides, so every tensor is kept contiguous."""
    types = [argument.type for argument in op.schema.arguments]
    args = [DTYPES.get(x) if "ScalarType" in t else x for x, t in zip(args, types, strict=True)]
    out = call_pytorch(op.kind, *args)
    return map_leaves(lambda x: x.contiguous() if isinstance(x, torch.Tensor) else x, out)


def is_taken(call):
    try:
        call_pytorch(*call)
    except REFUSALS:
        return False
    return True


def outcome(kind, args, dynamic):
    """Whether the call was decomposed, in which case it is right."""
    want = call_pytorch(kind, *args)
    module, inputs = program(kind, args, want, dynamic)
    torchpasses.run(module, "torch-decompose-complex-ops")
    text = torchdialect.to_text(module)
    body = torchdialect.parse(text).body.block.first_op.body.block
    mlir.Module.parse(text, MLIR_CONTEXT)
    left = [op.kind for op in body.ops if ir.schema_of(op) and is_complex(op.schema)]
    if left:
        assert left == [kind], text
        return False
    try:
        results = run_in_pytorch(body, inputs)
    except REFUSALS as error:
        raise AssertionError(f"{kind}{args} became\n{text}") from error
    for got, wanted in zip(results, leaves(want), strict=True):
        close = {torch.bfloat16: 2e-2, torch.float16: 3e-3}.get(wanted.dtype, 1e-4)
        close *= wanted.is_floating_point()
        if "empty" in kind:
            got, wanted = torch.zeros_like(got), torch.zeros_like(wanted)
        message = f"{kind}{args} became\n{text}"
        torch.testing.assert_close(
            got,
            wanted,
            rtol=close,
            atol=close,
            equal_nan=True,
            msg=lambda why: f"{why}\n{message}",  # noqa: B023
        )
    return True


def check(calls):
    """With static sizes every call is decomposed, and with dynamic ones nearly every one."""
    calls = [
        (kind, args) for kind, *args in filter(is_taken, calls) if is_complex(ir.find_schema(kind))
    ]
    done = [(kind, outcome(kind, args, dynamic=False)) for kind, args in calls]
    assert done
    for kind, result in done:
        assert result or any(name in kind for name in LEFT_ALONE), kind
    dynamic = [outcome(kind, args, dynamic=True) for kind, args in calls[::2]]
    assert dynamic.count(False) <= [result for _, result in done].count(False) + len(dynamic) / 4


def complex_among(kinds):
    return [kind for kind in kinds if is_complex(ir.find_schema(kind))]


@pytest.mark.parametrize("kind", complex_among(pointwise_samples.kinds_of(Pointwise)))
def test_pointwise_ops(kind):
    calls = ((kind, *pointwise_samples.operands(kind, seed)) for seed in range(100 * ROUNDS))
    check(islice(filter(is_taken, calls), 4 * ROUNDS))


@pytest.mark.parametrize("kind", complex_among(movement_calls.MAKERS))
def test_ops_that_move_elements(kind):
    check((kind, *args) for args in movement_calls.calls(kind, 8))


@pytest.mark.parametrize("family", nn_arguments.FAMILIES, ids=lambda family: family.__name__)
def test_layers_and_reductions(family):
    check(nn_arguments.calls(family, 4 * ROUNDS))


def test_factories():
    x, counts = torch.ones(2, 3, dtype=torch.int32), torch.tensor([2, 0, 3])
    check([
        ("aten.zeros", [2, 3]), ("aten.ones", [], torch.bool), ("aten.empty_like", x),
        ("aten.ones_like", x), ("aten.new_full", x, [4], 2.5), ("aten.zero", x),
        ("aten.arange", 5), ("aten.arange.start", 0.5, 4), ("aten.arange", 4, torch.float64),
        ("aten.linspace", -1, 2.5, 7), ("aten.linspace", 0, 9, 1),
        ("aten.eye", 3), ("aten.eye.m", 2, 4),
        ("aten._shape_as_tensor", x), ("aten.tensor.float", 0.1), ("aten.one_hot", counts, -1),
    ])  # fmt: skip
