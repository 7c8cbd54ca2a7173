"""`--torch-optimize-graph` finds what PyTorch's exporter has written out, and keeps the results."""

import math
from collections import Counter

import numpy as np
import pytest

import torchdialect
import torchpasses

torch = pytest.importorskip("torch")
nn, F = torch.nn, torch.nn.functional

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::FutureWarning")]

ATTENTION, LOWEST = "scaled_dot_product_attention", torch.finfo(torch.float32).min


class Formula(nn.Module):
    def __init__(self, formula):
        super().__init__()
        self.formula = formula

    def forward(self, *inputs):
        return self.formula(*inputs)


def normal(*sizes):
    return torch.randn(sizes, generator=torch.Generator().manual_seed(sum(sizes) + len(sizes)))


def optimized(model, *inputs, core=False, dynamic=None, others=(), tolerance=2e-5):
    """The ops that are left, once the results on `inputs` and on `others` are PyTorch's."""
    model = model.eval() if isinstance(model, nn.Module) else Formula(model)
    program = torch.export.export(model, inputs, dynamic_shapes=dynamic and (dynamic,))
    module = torchdialect.from_exported(program.run_decompositions() if core else program)
    torchpasses.run(module, "torch-optimize-graph")
    text = torchdialect.to_text(module)
    module = torchdialect.parse(text, "optimized.mlir")
    for each in (inputs, *others):
        got = torchpasses.execute(module, *(x.numpy() for x in each))
        want = model(*each)
        for a, b in zip(got, want if isinstance(want, tuple) else [want], strict=True):
            assert a.shape == b.shape
            np.testing.assert_allclose(a, b.detach(), tolerance, tolerance)
    kinds = (torchdialect.kind_of(op) for op in module.walk())
    return Counter(kind.split(".")[1] for kind in kinds if kind.startswith("aten."))


def trained(norm):
    for at, each in enumerate((norm.weight, norm.bias, norm.running_mean, norm.running_var)):
        if each is not None:
            each.data = normal(at + 1, len(each))[0].abs() + 0.5
    return norm


LAYERS = {
    "conv1d": (lambda: nn.Conv1d(4, 6, 3, padding="same", bias=False), nn.BatchNorm1d, (2, 4, 6)),
    "grouped": (lambda: nn.Conv2d(4, 6, 3, 2, 1, groups=2), nn.BatchNorm2d, (2, 4, 6, 6)),
    "transposed": (lambda: nn.ConvTranspose2d(4, 6, 3, groups=2), nn.BatchNorm2d, (1, 4, 2, 3)),
    "conv3d": (lambda: nn.Conv3d(4, 6, 2), nn.BatchNorm3d, (1, 4, 2, 3, 3)),
    "linear": (lambda: nn.Linear(20, 6), nn.BatchNorm1d, (3, 20)),
    "no bias": (lambda: nn.Linear(20, 6, bias=False), nn.BatchNorm1d, (3, 20)),
}


@pytest.mark.parametrize("core", [False, True])
@pytest.mark.parametrize("name", LAYERS)
def test_a_batch_norm_is_folded(name, core):
    layer, norm, sizes = LAYERS[name]
    model = nn.Sequential(layer(), trained(norm(6, affine=name != "grouped")))
    left = optimized(model, normal(*sizes), core=core)
    assert not any("norm" in kind or kind in ("mul", "permute") for kind in left)


def test_a_batch_norm_over_another_dimension_stays():
    model = nn.Sequential(nn.Linear(5, 6), trained(nn.BatchNorm1d(6)))
    assert optimized(model, normal(2, 6, 5))["batch_norm"] == 1


def centered(x, dims=-1):
    return x - x.mean(dims, keepdim=True)


def squares(x, dims=-1):
    return (x * x).mean(dims, keepdim=True)


def by_var_mean(x, w):
    variance, mean = torch.var_mean(x, -1, correction=0, keepdim=True)
    return (x - mean) * torch.rsqrt(variance + 0.1) * w + w


FORMULAS = [
    ("rms_norm", lambda x, w: w * (x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 0.1))),
    ("rms_norm", lambda x, w: w * x / (x.square().sum(2, keepdim=True) / 6 + 0.1).sqrt()),
    ("rms_norm", lambda x, w: x * (0.1 + squares(x, [1, 2])) ** -0.5),
    ("layer_norm", lambda x, w: centered(x) / (squares(centered(x)) + 0.1).sqrt() * w + w),
    ("layer_norm", lambda x, w: centered(x) / (x.var(-1, False, True) + 0.1).sqrt() + w),
    ("layer_norm", by_var_mean),
    ("gelu", lambda x, w: x * (0.5 + torch.erf(x / math.sqrt(2)) / 2)),
    ("gelu", lambda x, w: 0.5 * x * (1 + torch.tanh(x * 0.7978845608 * (1 + 0.044715 * x * x)))),
    ("softmax", lambda x, w: (e := (x - x.amax(1, True)).exp()) / e.sum(1, True)),
]
NEAR_MISSES = [
    lambda x, w: x * torch.rsqrt(squares(x, 1) + 0.1),
    lambda x, w: x / (squares(x).sqrt() + 0.1),
    lambda x, w: x / (x.square().sum(2, keepdim=True) / 5 + 0.1).sqrt(),
    lambda x, w: x * torch.rsqrt(squares(x * w) + 0.1),
    lambda x, w: centered(x) / (x.var(-1, True, True) + 0.1).sqrt(),
    lambda x, w: x / (x.var(-1, False, True) + 0.1).sqrt(),
    lambda x, w: centered(x, 1) / (x.var(-1, False, True) + 0.1).sqrt(),
    lambda x, w: x * 0.5 * (1 + torch.erf(x / 1.41)),
    lambda x, w: x * 0.5 * (1 - torch.erf(x / math.sqrt(2))),
    lambda x, w: w * 0.5 * (1 + torch.erf(x / math.sqrt(2))),
    lambda x, w: x * 0.5 * (1 + torch.tanh(x / math.sqrt(2))),
    lambda x, w: (e := (x - x.amax(1, True)).exp()) / e.sum(2, True),
]


@pytest.mark.parametrize(("kind", "formula"), FORMULAS)
def test_a_formula_becomes_one_op(kind, formula):
    assert optimized(formula, normal(2, 3, 6), normal(6)) == {kind: 1}


def test_near_misses_stay():
    def each(x, w):
        return tuple(formula(x + at, w) for at, formula in enumerate(NEAR_MISSES, 1))

    assert not optimized(each, normal(2, 3, 6), normal(6)).keys() & {kind for kind, _ in FORMULAS}


def test_a_weight_does_not_pass_a_bias_or_stretch_the_norm():
    def each(x, w, wide):
        return F.layer_norm(x, [6], None, w) * w, F.rms_norm(x, [6]) * wide

    assert optimized(each, normal(2, 3, 6), normal(6), normal(3, 6))["mul"] == 2


def scores(q, k):
    return q @ k.transpose(-1, -2) / 2


def in_three_dimensions(q, k, v, mask):
    q, k, v = (x.flatten(0, 1) for x in (q, k, v))
    added = mask.expand(2, 4, -1, -1).flatten(0, 1)
    return torch.baddbmm(added, q, k.mT, beta=2, alpha=0.5).softmax(-1).bmm(v)


ATTENTIONS = [
    lambda q, k, v, mask: scores(q, k).softmax(-1) @ v,
    lambda q, k, v, mask: (mask + scores(q, k)).softmax(-1) @ v,
    lambda q, k, v, mask: ((scores(q * 3, k) + mask) / 4).softmax(3) @ v,
    lambda q, k, v, mask: scores(q, k).masked_fill(mask < 0, -math.inf).softmax(-1) @ v,
    lambda q, k, v, mask: (scores(q, k) + mask).where(mask > 0, LOWEST).softmax(-1) @ v,
    lambda q, k, v, mask: (scores(q, k[:, :1]) + mask[0, 0, 0]).softmax(-1) @ v[:, :1],
    in_three_dimensions,
]


def heads(rows, columns):
    """One row of the mask hides every key."""
    mask = normal(2, 1, rows, columns)
    mask[1, 0, :1], mask[0, 0, :, :1] = -math.inf, -math.inf
    return normal(2, 4, rows, 8), normal(2, 4, columns, 8) + 1, normal(2, 4, columns, 6), mask


@pytest.mark.parametrize("formula", ATTENTIONS)
def test_attention_keeps_the_nans_of_a_hidden_row(formula):
    rows, columns = torch.export.Dim.AUTO, torch.export.Dim.AUTO
    dynamic = {2: rows}, {2: columns}, {2: columns}, {2: rows, 3: columns}
    left = optimized(formula, *heads(3, 5), dynamic=dynamic, others=[heads(7, 2)])
    assert left[ATTENTION] == 1 and not left["softmax"]


@pytest.mark.parametrize("options", [{}, {"is_causal": True}, {"enable_gqa": True}])
def test_attention_in_core_aten_is_put_together_again(options):
    def attend(q, k, v, mask):
        k, v = (x[:, :2] for x in (k, v)) if "enable_gqa" in options else (k, v)
        return F.scaled_dot_product_attention(q, k, v, None if options else mask, **options)

    left = optimized(attend, *heads(5, 5), core=True)
    assert left.keys() - {"slice"} == {ATTENTION}


def test_what_is_no_attention_stays():
    def each(q, k, v, mask):
        weights = scores(q + 1, k).softmax(-1)
        return (
            weights,
            weights @ v,
            scores(q + 2, k).softmax(-2) @ v,
            scores(q + 3, k).masked_fill(mask < 0, -2).softmax(-1) @ v,
            (scores(q[:1] + 4, k[:1]) + mask).softmax(-1) @ v,
            (scores(q + 5, k) * mask.exp()).softmax(-1) @ v,
        )

    assert not optimized(each, *heads(3, 5))[ATTENTION]


@pytest.mark.parametrize(
    ("formula", "permutes", "views"),
    [
        (lambda x, w: x.permute(2, 0, 1).transpose(0, 2), 1, 0),
        (lambda x, w: (x.permute(1, 2, 0) * w[:, None]).relu().permute(2, 0, 1), 0, 1),
        (lambda x, w: x.permute(2, 0, 1).flatten(1).t(), 0, 1),
        (lambda x, w: x.permute(2, 0, 1).unflatten(0, (3, 2)).permute(1, 3, 0, 2), 1, 1),
        (lambda x, w: x.permute(2, 0, 1).reshape(4, 9).t(), 2, 1),
        (lambda x, w: (x.flatten(0, 1) + w).tanh().view(2, 3, 6), 0, 0),
        (lambda x, w: (x.view(6, 6).t() + w).t(), 0, 2),
        (lambda x, w: (x.view(6, 6) + w[:, None]).view(2, 3, 6), 0, 3),
    ],
)
def test_transposes_and_views_cancel_exactly(formula, permutes, views):
    left = optimized(formula, normal(2, 3, 6), normal(6), tolerance=1e-7)
    assert sum(left[kind] for kind in ("permute", "transpose", "t")) == permutes
    reshapes = "view", "reshape", "flatten", "unflatten", "unsqueeze"
    assert sum(left[kind] for kind in reshapes) == views


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_half_precision_with_steps_in_f32(dtype):
    def block(q, k, v, mask):
        q, k, v, mask = (x.to(dtype) for x in (q, k, v, mask))
        wide = q.float()
        q = k[0, 0, 0] * (wide * torch.rsqrt(squares(wide) + 1e-6)).to(dtype)
        weights = (scores(q, k) + mask).softmax(-1, dtype=torch.float32).to(dtype)
        y = weights @ v
        return (0.5 * y * (1 + torch.erf(y / math.sqrt(2)))).float()

    left = optimized(block, *heads(3, 5), tolerance=16 * torch.finfo(dtype).eps)
    assert left["rms_norm"] == left[ATTENTION] == left["gelu"] == 1
