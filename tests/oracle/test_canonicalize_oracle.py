"""`canonicalize` against torch-mlir's, and the differences that the docs list against PyTorch."""

import math

import pytest
from support.canonical_forms import REWRITTEN
from support.commands import torch_mlir, torch_opt
from support.terse import program, summary

import torchdialect
from torchdialect import ir
from torchpasses.support.matching import is_constant

pytestmark = pytest.mark.oracle
torch = pytest.importorskip("torch")
aten = torch.ops.aten


def _work(text):
    """How many ops are neither constants nor lists nor casts."""
    free = ("prim.ListConstruct", "tensor_static_info_cast", "derefine")
    return [
        sum(not is_constant(op) and ir.kind_of(op) not in free for op in ir.walk(function))
        for function in torchdialect.parse(text).ops
    ]


BREAK_TORCH_MLIR = ("prim.TupleIndex t -2", "slice.t [0,1,a,3] 2 none -1", "unflatten.int x -1")


@pytest.mark.parametrize("part", BREAK_TORCH_MLIR)
def test_torch_mlir_fails_on_a_negative_position(part):
    (source,) = (source for source, _ in REWRITTEN if part in source)
    assert torch_mlir(program(source), "--canonicalize").status != 0


def test_torch_mlir_accepts_our_output_and_leaves_no_fewer_ops():
    sources = [source for source, _ in REWRITTEN if not any(x in source for x in BREAK_TORCH_MLIR)]
    text = "".join(program(x).replace("@main", f"@f{i}") for i, x in enumerate(sources))
    ours = _work(torch_mlir(torch_opt(text, "--canonicalize")).out)
    theirs = _work(torch_mlir(text, "--canonicalize").out)
    assert [x for x, a, b in zip(sources, ours, theirs, strict=True) if a > b] == []


def test_constants_are_hoisted_in_the_order_of_torch_mlir():
    text = program(
        "x:f32[2,3]; a = mul.Scalar x 5 -> f32[2,3]; n = size.int x 1 -> int;"
        " b = add.Scalar a n 7 -> f32[2,3]; c = sub.Scalar b 5 2.5 -> f32[2,3];"
        " mul.Tensor c f32[3]=4.0 -> f32[2,3]"
    )
    assert torch_opt(text, "--canonicalize") == torch_mlir(text, "--canonicalize").out


def _tensor(values, dtype=None):
    return torch.tensor(values, dtype=dtype)


BIG = 2**53 + 1

# A program, its answer in PyTorch, ours, and torch-mlir's.
WRONG_CONSTANTS = [
    ("; remainder.int -7 3 -> int", lambda: aten.remainder.int(-7, 3) == 2, "2", "-1"),
    (
        f"; floordiv.int {BIG} 1 -> int",
        lambda: aten.floordiv.int(BIG, 1) == BIG,
        f"{BIG}",
        f"{BIG - 1}",
    ),
    (
        "; remainder.Scalar si64[2]=[-7,7] 3 -> si64[2]",
        lambda: (_tensor([-7, 7]) % 3).tolist() == [2, 1],
        "si64[2]=[2, 1]",
        "si64[2]=[-1, 1]",
    ),
    (
        '; div.Tensor_mode si64[2]=[-7,7] si64[2]=2 "floor" -> si64[2]',
        lambda: (_tensor([-7, 7]) // 2).tolist() == [-4, 3],
        "si64[2]=[-4, 3]",
        f"si64[2]=[{-(2**63)}, 3]",
    ),
    ("; item i1[]=true -> int", lambda: int(_tensor(True)) == 1, "1", "-1"),
    (
        "; lt.Scalar si8[]=5 128 -> i1[]",
        lambda: not _tensor(5, torch.int8) < 128,
        "i1[]=False",
        "i1[]=True",
    ),
]


def _raises(function, *arguments):
    try:
        function(*arguments)
    except RuntimeError:
        return True
    return False


def _is_copied(function):
    x = torch.zeros(2)
    return function(x).data_ptr() != x.data_ptr()


# The same, where we leave the program as it is.
WRONG_REWRITES = [
    ("; floordiv.int 3 0 -> int", lambda: _raises(aten.floordiv.int, 3, 0), f"{-(2**63)}"),
    ("a:float; ge.float a a -> bool", lambda: not aten.ge.float(math.nan, math.nan), "True"),
    ("x:f32[1]; eq.Tensor x x -> i1[1]", lambda: not (x := _tensor(math.nan)).eq(x), "i1[1]=True"),
    ("a:float; div.float 0.0 a -> float", lambda: math.isnan(aten.div.float(0.0, math.nan)), "0.0"),
    (
        "a:int; m = mul.int a 4 -> int; floordiv.int m 4 -> int",
        lambda: aten.floordiv.int(aten.mul.int(2**62, 4), 4) == 0,
        "a",
    ),
    (
        "a:float; t = prim.NumToTensor.Scalar a -> f32[]; Float.Tensor t -> float",
        lambda: float(_tensor(0.1, torch.float32)) != 0.1,
        "a",
    ),
    (
        "x:f32[?] c:i1[?]; where.self c x x -> f32[?]",
        lambda: len(torch.where(_tensor([True, False]), x := torch.ones(1), x)) == 2,
        "x",
    ),
    (
        "x:f32[4]; slice.Tensor x 0 0 -1 1 -> f32[4]",
        lambda: len(torch.ones(4)[0:-1]) == 3,
        "x",
    ),
    ("x:&f32[2]; cat [x] 0 -> &f32[2]", lambda: _is_copied(lambda x: torch.cat([x])), "x"),
    (
        "x:f32[1]; pow.Tensor_Tensor x f32[]=0.5 -> f32[1]",
        lambda: (x := _tensor([-math.inf])).pow(_tensor([0.5])).isinf() and x.pow(0.5).isnan(),
        "pow.Tensor_Scalar(x, 0.5)",
    ),
    (
        "x:si64[1]; pow.Tensor_Scalar x 2.0 -> vtensor",
        lambda: (x := _tensor([3])).pow(2.0).dtype != x.pow(2).dtype,
        "pow.Tensor_Scalar(x, 2)",
    ),
]


def _answers(source):
    text = program(source)
    outputs = text, torch_opt(text, "--canonicalize"), torch_mlir(text, "--canonicalize").out
    return [summary(torchdialect.parse(output), source).split("; ")[-1] for output in outputs]


@pytest.mark.parametrize(("source", "in_pytorch", "ours", "theirs"), WRONG_CONSTANTS)
def test_we_fold_to_the_value_of_pytorch(source, in_pytorch, ours, theirs):
    assert in_pytorch()
    assert _answers(source)[1:] == [ours, theirs]


@pytest.mark.parametrize(("source", "in_pytorch", "theirs"), WRONG_REWRITES)
def test_we_skip_a_rewrite_that_pytorch_refutes(source, in_pytorch, theirs):
    assert in_pytorch()
    before, ours, other = _answers(source)
    assert (ours, other) == (before, theirs)
