"""`canonicalize` against torch-mlir's, and the differences that the docs list against PyTorch."""

import math

import pytest
from support.commands import command, torch_mlir, torch_opt
from support.filecheck_cases import CASES, canonicalize_cases, functions_of

import torchdialect
from torchdialect import ir
from torchpasses.support.matching import is_constant

pytestmark = pytest.mark.oracle
torch = pytest.importorskip("torch")
aten = torch.ops.aten

DIFFERENCES = CASES / "canonicalize" / "where-torch-mlir-differs.mlir"

BREAK_TORCH_MLIR = (
    "lists-and-tuples/a_tuple_is_indexed_from_the_end",
    "lists-and-tuples/a_list_is_sliced_backwards",
    "views/splitting_off_a_trailing_one_is_an_unsqueeze",
)


@pytest.mark.parametrize("name", BREAK_TORCH_MLIR)
def test_torch_mlir_fails_on_a_negative_position(name):
    assert torch_mlir(canonicalize_cases()[name], "--canonicalize").status != 0


def _work(text):
    """How many ops are neither constants nor lists nor casts."""
    free = ("prim.ListConstruct", "tensor_static_info_cast", "derefine")
    ops = ir.walk(torchdialect.parse(text))
    return sum(not is_constant(op) and ir.kind_of(op) not in free for op in ops)


def _through_torch_mlir(texts, *flags):
    marker = "\n// -----\n"
    status, out, err = torch_mlir(marker.join(texts), "--split-input-file", *flags)
    assert status == 0, err
    return out.split(marker)


def test_torch_mlir_accepts_all_our_output():
    outputs = [torch_opt(text, "--canonicalize") for text in canonicalize_cases().values()]
    assert len(_through_torch_mlir(outputs)) == len(outputs)


def test_where_we_rewrite_torch_mlir_leaves_no_fewer_ops():
    cases, ours = canonicalize_cases(), {}
    for name in sorted(cases.keys() - BREAK_TORCH_MLIR):
        _, out, counts = command(
            "torch-opt", "--canonicalize", "--mlir-pass-statistics", stdin=cases[name]
        )
        if "(S)" in counts:
            ours[name] = out
    assert len(ours) > 150
    theirs = _through_torch_mlir([cases[name] for name in ours], "--canonicalize")
    pairs = zip(ours.items(), theirs, strict=True)
    fewer = [name for (name, our), their in pairs if _work(our) > _work(their)]
    # There it takes two keys that are different values to be different strings.
    assert fewer == ["a-list-that-may-change-is-not-folded/a_later_key_may_be_the_same_one"]


def test_constants_are_hoisted_in_the_order_of_torch_mlir():
    name = "constants-and-dead-ops/constants_are_hoisted_in_the_order_of_mlir"
    text = canonicalize_cases()[name]
    assert torch_opt(text, "--canonicalize") == torch_mlir(text, "--canonicalize").out


def _tensor(values, dtype=None):
    return torch.tensor(values, dtype=dtype)


def _raises(function, *arguments):
    try:
        function(*arguments)
    except RuntimeError:
        return True
    return False


def _is_copied(function):
    x = torch.zeros(2)
    return function(x).data_ptr() != x.data_ptr()


BIG = 2**53 + 1

# For each function of DIFFERENCES, what shows that PyTorch is on our side.
IN_PYTORCH = {
    "a_negative_remainder": lambda: aten.remainder.int(-7, 3) == 2,
    "a_quotient_past_53_bits": lambda: aten.floordiv.int(BIG, 1) == BIG,
    "a_tensor_of_negative_remainders": lambda: (_tensor([-7, 7]) % 3).tolist() == [2, 1],
    "a_tensor_of_negative_quotients": lambda: (_tensor([-7, 7]) // 2).tolist() == [-4, 3],
    "true_as_an_int": lambda: int(_tensor(True)) == 1,
    "a_scalar_outside_the_dtype": lambda: not _tensor(5, torch.int8) < 128,
    "a_division_by_zero": lambda: _raises(aten.floordiv.int, 3, 0),
    "a_nan_compared_with_itself": lambda: not aten.ge.float(math.nan, math.nan),
    "a_tensor_of_nans_compared_with_itself": lambda: not (x := _tensor(math.nan)).eq(x),
    "zero_over_a_nan": lambda: math.isnan(aten.div.float(0.0, math.nan)),
    "a_product_that_wraps": lambda: aten.floordiv.int(aten.mul.int(2**62, 4), 4) == 0,
    "a_float_rounded_to_32_bits": lambda: float(_tensor(0.1, torch.float32)) != 0.1,
    "a_condition_that_stretches_equal_sides": lambda: (
        len(torch.where(_tensor([True, False]), x := torch.ones(1), x)) == 2
    ),
    "a_slice_that_contradicts_its_type": lambda: len(torch.ones(4)[0:-1]) == 3,
    "a_cat_that_copies": lambda: _is_copied(lambda x: torch.cat([x])),
    "an_exponent_of_one_half": lambda: (
        (x := _tensor([-math.inf])).pow(_tensor([0.5])).isinf() and x.pow(0.5).isnan()
    ),
    "a_float_exponent_of_integers": lambda: (x := _tensor([3])).pow(2.0).dtype != x.pow(2).dtype,
}


@pytest.mark.parametrize("name", functions_of(DIFFERENCES))
def test_pytorch_bears_us_out(name):
    assert IN_PYTORCH[name]()


def test_torch_mlir_gives_the_other_answers():
    theirs = torch_mlir(DIFFERENCES.read_text(encoding="utf-8"), "--canonicalize").out
    checked = command("filecheck", DIFFERENCES, "--check-prefix=TORCH-MLIR", stdin=theirs)
    assert checked.status == 0, checked.err
