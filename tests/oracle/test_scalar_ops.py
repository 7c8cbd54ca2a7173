"""Ops on scalars and lists, queries and creation ops against PyTorch."""

from copy import deepcopy
from itertools import product
from math import inf, nan

import pytest
from support.pointwise_samples import kinds_of
from support.pytorch_oracle import call_pytorch, check_calls, check_op, torch

from torchdialect.ir import find_schema
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import ScalarOp
from torchdialect.semantics.record import qualified
from torchdialect.symbolic import ShapeError

pytestmark = pytest.mark.oracle

SAMPLES = {
    "int": [0, 1, -1, 3, -7, 63, 2**53 + 1, 2**62, -(2**62)],
    "float": [0.0, 0.1, 2.5, -3.5, 1.0, 1e19, inf, nan],
    "bool": [False, True],
    "Scalar": [0, 3, -7, 2.5, -3.5],
}


def is_defined(kind, args):
    """C++ leaves the others undefined, and some of them stop the process."""
    if "shift" in kind:
        return 0 <= args[1] < 64
    if kind == "aten.Int.float":
        return abs(args[0]) < inf
    divides = "remainder" in kind or "round_to_zero" in kind
    return not (divides and args[1] == 0 and all(type(each) is int for each in args))


@pytest.mark.parametrize("kind", kinds_of(ScalarOp))
def test_scalar_ops(kind):
    samples = product(*(SAMPLES[argument.type] for argument in find_schema(kind).arguments))
    check_calls([(kind, *args) for args in samples if is_defined(kind, args)], refused=0.4)


ENDS = [None, 0, 1, -1, 5, -5]
LISTS = [[], [3], [4, 0, -2]]
LIST_OPS = {
    "aten.len.t": [LISTS],
    "aten.__getitem__.t": [LISTS, ENDS[1:]],
    "aten.slice.t": [LISTS, ENDS, ENDS, [1, 2, -1, 0]],
    "aten.add.t": [LISTS, LISTS],
    "aten.mul.left_t": [LISTS, [0, 2]],
    "aten.eq.int_list": [LISTS, LISTS],
    "aten.ne.int_list": [LISTS, LISTS],
    "aten.__contains__.int_list": [LISTS, [0, 3]],
    "aten.all.bool": [[[], [True], [True, False]]],
    "aten.any.bool": [[[], [False], [True, False]]],
    "aten.sum.int": [LISTS],
    "prim.min.self_int": [LISTS],
    "prim.max.self_int": [LISTS],
    "aten.append.t": [LISTS, [7]],
    "aten._set_item.t": [LISTS, ENDS[1:], [7]],
    "aten.pop.t": [LISTS, ENDS[1:]],
    "aten._infer_size": [[[], [1, 3], [2, 1], [4]]] * 2,
    "aten.__range_length": [[0, 7, -2], [0, 7, -2], [1, 3, -2, 0]],
    "aten.len.str": [["", "añb"]],
    "aten.eq.str": [["a", "b"], ["a"]],
    "aten.Float.str": [["1.5", "-2e3", "inf"]],
    "aten.__is__": [[None, True], [None, True, False]],
}
# Ops on any type of item can be called only from TorchScript.
SCRIPTS = {
    "aten.len.t": "(a: List[int]):\n return len(a)",
    "aten.__getitem__.t": "(a: List[int], i: int):\n return a[i]",
    "aten.slice.t": "(a: List[int], i: Optional[int], j: Optional[int], k: int):\n return a[i:j:k]",
    "aten.add.t": "(a: List[int], b: List[int]):\n return a + b",
    "aten.mul.left_t": "(a: List[int], n: int):\n return a * n",
    "aten.append.t": "(a: List[int], x: int):\n a.append(x)\n return a",
    "aten._set_item.t": "(a: List[int], i: int, x: int):\n a[i] = x\n return a",
    "aten.pop.t": "(a: List[int], i: int):\n return a.pop(i)",
    "aten.__is__": "(a: Optional[bool], b: Optional[bool]):\n return a is b",
}


@pytest.mark.parametrize("kind", LIST_OPS)
def test_list_and_string_ops(kind):
    script = kind in SCRIPTS and torch.jit.CompilationUnit(f"def f{SCRIPTS[kind]}\n").f
    for args in product(*LIST_OPS[kind]):
        try:
            want = script(*deepcopy(args)) if script else call_pytorch(kind, *args)
        except (RuntimeError, IndexError, ValueError):
            with pytest.raises(ShapeError):
                Evaluator().call(kind, *deepcopy(args))
        else:
            assert Evaluator().call(kind, *deepcopy(args)) == want, args


@pytest.mark.parametrize("dtype", [torch.int32, torch.bfloat16, torch.bool])
def test_queries(dtype):
    tensors = [torch.full(sizes, -2.5).to(dtype) for sizes in [(), (1, 1), (0, 3), (2, 3)]]
    of_sizes = "size dim numel sym_numel is_floating_point _shape_as_tensor prim.dtype"
    of_data = ["aten.item", "aten.Int.Tensor", "aten.Float.Tensor", "aten.Bool.Tensor"]
    check_calls(product(map(qualified, of_sizes.split()), tensors))
    check_calls(product(["aten.len.Tensor"], tensors), refused=0.25)
    check_calls(product(of_data, tensors), refused=0.5, undecided=of_data)
    check_calls(product(["aten.size.int"], tensors, range(-3, 3)), refused=0.5)
    check_calls(product(["prim.tolist"], tensors), undecided=["prim.tolist"])


DTYPES = [None, torch.int64, torch.uint8, torch.float16, torch.float64, torch.bool]


@pytest.mark.parametrize("dtype", DTYPES)
def test_filled_tensors(dtype):
    model, values = torch.ones(2, 3, dtype=torch.int32), [3, 2.7, True]
    sizes = [[], [0, 2], [2, 3], [9, 9], [-1]]
    with_sizes = [
        *product(["aten.zeros", "aten.ones"], sizes, [dtype]),
        *product(["aten.new_zeros", "aten.new_ones"], [model], sizes, [dtype]),
        *product(["aten.full"], sizes, values, [dtype]),
        *product(["aten.new_full"], [model], sizes, values, [dtype]),
    ]
    check_calls(with_sizes, refused=0.2)
    check_op("aten.zeros_like", model, dtype)
    check_op("aten.ones_like", model, dtype)
    for value in values:
        check_op("aten.full_like", model, value, dtype)
        check_op("aten.scalar_tensor", value, dtype)
        check_op("aten.fill.Scalar", model, value)
        check_op("prim.NumToTensor.Scalar", value)


@pytest.mark.parametrize("dtype", [*DTYPES[:-1], torch.int32])
def test_ranges(dtype):
    starts = [0, 3, 0.5] if dtype is torch.uint8 else [0, 3, 0.5, -2]
    ends, sides = [0, 3, 100, 6.25], [0, 3, 9, -1]
    check_calls(product(["aten.arange"], ends, [dtype]))
    check_calls(product(["aten.arange.start"], starts, ends, [dtype]), refused=0.2)
    steps, counts = [2, -1, 0, 1.5], [0, 1, 2, 7, 80, -1]
    check_calls(product(["aten.arange.start_step"], starts, ends, steps, [dtype]), refused=0.55)
    check_calls(product(["aten.linspace"], starts, ends, counts, [dtype]), refused=0.2)
    check_calls(product(["aten.eye"], sides, [dtype]), refused=0.25)
    check_calls(product(["aten.eye.m"], sides, sides, [dtype]), refused=0.45)


def test_listed_tensors():
    lists = [[1, -2], [[1.5], [2.5]], [True], list(range(100)), [[1], []]]
    check_calls(product(["aten.tensor"], lists, [None, torch.int32, torch.float64]), refused=0.2)
