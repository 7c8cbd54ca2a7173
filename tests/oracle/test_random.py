"""Random ops: PyTorch's distributions, from one stream of bits in every form of a program."""

import numpy as np
import pytest
from support.lowered import compiled, lower
from support.pytorch_oracle import torch
from support.tracing import traced

import torchdialect
import torchpasses
from torchdialect.ops.random.generator import threefry
from torchdialect.semantics.backends import Arrays
from torchdialect.symbolic.dtypes import S64

pytestmark = pytest.mark.oracle
N = 20_000
ONES = torch.ones(N)
ROWS = torch.tensor([0.5, 0.0, 3.0, 1.0, 2.0]).repeat(N, 1)


def one(kind, *operands, x=ONES, result=None):
    def body(call, x):
        drawn = call(kind, x, *operands)
        return [drawn if result is None else drawn[result]]

    return body, x


def column(kind, *operands, x, at):
    return lambda call, x: [call("select.int", call(kind, x, *operands), 1, at)], x


def attention(call, x):
    return [call("scaled_dot_product_attention", x, x, x, None, 0.5)]


CASES = {
    "rand": one("rand_like"),
    "rand f16": one("rand_like", x=ONES.half()),
    "rand f64": one("rand_like", x=ONES.double()),
    "randn": one("randn_like"),
    "randn complex": (lambda call, x: [call("abs", call("randn_like", x))], ONES.cfloat()),
    "uniform": one("uniform", -2.0, 5.0),
    "normal": one("normal.Tensor_float", 3.0),
    "log_normal": one("log_normal", 0.5, 0.3),
    "exponential": one("exponential", 4.0),
    "cauchy": one("cauchy", 1.0, 2.0),
    "geometric": one("geometric", 0.2),
    **{f"poisson {rate}": one("poisson", x=ONES * rate) for rate in (0, 3, 9.9, 10, 200, 1e6)},
    "bernoulli": one("bernoulli", x=ONES * 0.3),
    "randint": one("randint_like.low_dtype", -3, 4),
    "random bytes": one("random", x=ONES.char()),
    "random floats": one("random"),
    "random s64": one("random.from", -(2**63), None, x=ONES.long()),
    "random most of s64": one("random.from", -(2**62), None, x=ONES.long()),
    "first choice": column("multinomial", 3, x=ROWS, at=0),
    "third choice": column("multinomial", 3, x=ROWS, at=2),
    "choice with replacement": column("multinomial", 3, True, x=ROWS, at=2),
    "dropout": one("dropout", 0.25, True),
    "dropout of all": one("dropout", 1.0, True),
    "dropout mask": one("native_dropout", 0.25, True, result=1),
    "alpha dropout": one("alpha_dropout", 0.25, True),
    "feature dropout": (
        lambda call, x: [call("sum.dim_IntList", call("feature_dropout", x, 0.25, True), [2])],
        torch.ones(N, 1, 3),
    ),
    "rrelu": one("rrelu", 0.1, 0.4, True, x=-ONES),
    "attention": (attention, torch.ones(N // 4, 4, 1)),
}


def distance(a, b):
    """Kolmogorov and Smirnov's, on values rounded so that equal levels are equal."""
    a, b = (np.sort(x.astype(float).round(4).ravel()) for x in (a, b))
    both = np.concatenate([a, b])
    return abs(a.searchsorted(both, "right") - b.searchsorted(both, "right")).max() / a.size


def run(text, *inputs, passes=None, **options):
    module = torchdialect.parse(lower(text, passes) if passes else text)
    return torchpasses.execute(module, *inputs, **options)


@pytest.mark.parametrize("name", CASES)
def test_the_distribution_is_pytorchs_in_every_form(name):
    torch.manual_seed(0)
    program = traced("main", *CASES[name], dynamic=True)
    (got,), (want,) = run(program.text, *program.inputs), program.expected
    assert got.dtype == want.dtype
    assert distance(got, want) < 0.02  # Samples of one distribution exceed it once in 1,500.
    for passes in ("torch-decompose-complex-ops", "torch-to-linalg-pipeline"):
        (again,) = run(program.text, *program.inputs, passes=passes)
        assert np.isclose(again, got, 1e-4, 1e-5).mean() > 0.999


def test_a_permutation_shows_no_order():
    (order,) = run(traced("main", lambda call: [call("randperm", N)]).text)
    assert np.array_equal(np.sort(order), np.arange(N))
    assert abs(np.corrcoef(order, np.arange(N))[0, 1]) < 0.03
    assert abs((np.diff(order) > 0).mean() - 0.5) < 0.01


def test_the_generator_is_threefry():
    """The known answers of its authors, for zeros and for digits of pi."""
    for key, counter, words in (
        (0, 0, [0x6B200159, 0x99BA4EFE]),
        (0x03707344_13198A2E, 0x85A308D3_243F6A88 - 2**64, [0xC4923A9C, 0x483DF7A0]),
    ):
        got = threefry(*(Arrays().cast([x], S64) for x in (key, counter)))
        assert [word.value.item() for word in got] == words


T = "!torch.vtensor<[?],f32>"
DRAW = f"""torch.aten.uniform %x, %low, %high, %none
    : {T}, !torch.float, !torch.float, !torch.none -> {T}"""
REPEATED = f"""
func.func @main(%x: {T}, %chance: !torch.float) -> ({T}, {T}, {T}, {T}) {{
  %none = torch.constant.none
  %true = torch.constant.bool true
  %two = torch.constant.int 2
  %low = torch.constant.float 0.0
  %high = torch.constant.float 1.0
  %unused = torch.aten.dropout %x, %chance, %true : {T}, !torch.float, !torch.bool -> {T}
  %a = {DRAW}
  %b = {DRAW}
  %c:2 = torch.prim.Loop %two, %true, init(%x, %x) {{
  ^bb0(%i: !torch.int, %older: {T}, %old: {T}):
    %new = {DRAW}
    %kept = torch.aten.neg %old : {T} -> {T}
    torch.prim.Loop.condition %true, iter(%kept, %new : {T}, {T})
  }} : (!torch.int, !torch.bool, {T}, {T}) -> ({T}, {T})
  return %a, %b, %c#0, %c#1 : {T}, {T}, {T}, {T}
}}"""
X = np.ones(5, "float32")


@pytest.mark.parametrize("chance", [0.0, 0.5])
@pytest.mark.parametrize("passes", ["cse,canonicalize", "torch-to-linalg-pipeline"])
def test_each_draw_is_new_and_passes_keep_the_stream(passes, chance):
    want = run(REPEATED, X, chance, seed=7)
    assert np.unique(np.abs(want)).size == 20
    assert np.array_equal(run(REPEATED, X, chance, passes=passes, seed=7), want)
    assert not np.isin(run(REPEATED, X, chance, seed=7 + 2**32), want).any()


def test_the_lowering_sets_the_first_seed():
    got = run(REPEATED, X, 0.5, passes="convert-torch-to-linalg{seed=3}")
    assert np.array_equal(got, run(REPEATED, X, 0.5, seed=3))


def test_iree_draws_the_same_bits_and_takes_a_seed():
    def body(call, x):
        choices = call("multinomial", x, 2, True)
        wide = call(
            "to.dtype", call("rand_like", call("to.dtype", x, torch.float64)), torch.float32
        )
        drawn = call("randn_like", x), call("randint_like", x, 1000), call("poisson", x)
        return [choices, wide, call("dropout", x, 0.5, True), *drawn]

    program = traced("main", body, torch.linspace(1, 30, 15).view(3, 5), dynamic=True)
    text = program.text + REPEATED.replace("@main", "@repeated")
    module = compiled([text], "torch-to-linalg-pipeline", flags=())
    first, second = ([x.to_host() for x in module.main(*program.inputs)] for _ in range(2))
    for got, later, want in zip(first, second, run(text, *program.inputs), strict=True):
        np.testing.assert_allclose(got, want, 1e-4, 1e-5)
        assert not np.array_equal(got, later)
    module["global$torch_random_seed$set"](7)
    module["global$torch_random_offset$set"](0)
    got = [x.to_host() for x in module.repeated(X, 0.5)]
    assert np.array_equal(got, run(REPEATED, X, 0.5, seed=7))
