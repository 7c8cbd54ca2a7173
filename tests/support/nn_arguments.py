"""Seeded arguments for reductions, products, windows and norms. Some of them PyTorch refuses.

`calls(family, count)` gives `(kind, *operands)`, for the tests of records and of lowerings alike.
"""

from math import inf, nan
from random import Random

import pytest

torch = pytest.importorskip("torch")

FLOATS = [torch.float32] * 3 + [torch.float64, torch.float16, torch.bfloat16]
DTYPES = [*FLOATS, torch.int64, torch.int64, torch.int32, torch.int8, torch.uint8, torch.bool]


class Draw(Random):
    def flag(self, odds=0.5):
        return self.random() < odds

    def maybe(self, value):
        return value if self.flag(0.7) else None

    def near(self, size):
        """Now and then a size that does not fit."""
        return size + self.flag(0.04)

    def sizes(self, low=0, high=3):
        return [
            self.choice([0, 1, 1, 2, 2, 3, 3, 3, 4, 5, 7]) for _ in range(self.randint(low, high))
        ]

    def ints(self, count, low, high):
        return [self.randint(low, high) for _ in range(count)]

    def tensor(self, sizes, dtype=torch.float32, special=False):
        """Multiples of a quarter, so that ties are common and half precision is exact."""
        count = torch.Size(sizes).numel()
        items = [self.randint(-8, 8) / (4 if dtype.is_floating_point else 2) for _ in range(count)]
        if special and dtype.is_floating_point and self.flag(0.3):
            items = [self.choice([inf, -inf, -inf, nan]) if self.flag(0.2) else x for x in items]
        x = torch.tensor(items, dtype=torch.float64).reshape(sizes)
        return x.to(dtype) if dtype.is_floating_point else x.long().to(dtype)

    def dim(self, x):
        return self.near(self.randrange(-max(x.ndim, 1), max(x.ndim, 1)))

    def dims(self, x):
        return [self.dim(x) for _ in range(self.choice([0, 1, 1, 1, 2]))]

    def stretchy(self, sizes):
        """Sizes that broadcast to these."""
        return [1 if self.flag(0.3) else self.near(n) for n in sizes[self.randint(0, len(sizes)) :]]


def reductions(r):
    x, keep = r.tensor(r.sizes(), r.choice(DTYPES), special=True), r.flag()
    dtype = r.choice([None, None, torch.float32, torch.float64])
    dtype = torch.int32 if not x.is_floating_point() and r.flag(0.2) else dtype
    yield "aten.sum.dim_IntList", x, r.maybe(r.dims(x)), keep, dtype
    yield "aten.prod.dim_int", x, r.dim(x), keep, torch.float64 if x.is_floating_point() else dtype
    yield r.choice(["aten.sum", "aten.prod"]), x, torch.float64 if x.is_floating_point() else dtype
    yield r.choice(["aten.amax", "aten.amin"]), x, r.dims(x), keep
    yield r.choice(["aten.any", "aten.all", "aten.max", "aten.min"]), x
    yield r.choice(["aten.any.dim", "aten.all.dim"]), x, r.dim(x), keep
    yield r.choice(["aten.any.dims", "aten.all.dims"]), x, r.maybe(r.dims(x)), keep
    yield r.choice(["aten.cumsum", "aten.cumprod"]), x, r.dim(x), dtype
    if x.ndim and x.dtype in (torch.float32, torch.int64):
        yield r.choice(["prims.sum", "prims.prod"]), x, [r.randrange(x.ndim)]
    yield "aten.count_nonzero", x, r.maybe(r.dim(x))


def orderings(r):
    x, keep = r.tensor(r.sizes(), r.choice(DTYPES), special=True), r.flag()
    yield r.choice(["aten.max.dim", "aten.min.dim"]), x, r.dim(x), keep
    yield "aten.aminmax", x, r.maybe(r.dim(x)), keep
    yield r.choice(["aten.sort.stable", "aten.argsort.stable"]), x, True, r.dim(x), r.flag()
    if x.dtype is not torch.bool:
        yield r.choice(["aten.argmax", "aten.argmin"]), x, r.maybe(r.dim(x)), keep
    # PyTorch leaves the order of ties open for the rest.
    sizes = [*r.sizes(0, 1), r.randint(1, 40)]
    count = torch.Size(sizes).numel()
    distinct = torch.tensor(r.sample(range(count), count)).reshape(sizes).float()
    yield r.choice(["aten.sort", "aten.argsort"]), distinct, r.dim(distinct), r.flag()
    yield "aten.topk", distinct, r.randint(0, 4), r.dim(distinct), r.flag(), True
    yield "aten.kthvalue", distinct, r.randint(0, 4), -1, keep


def statistics(r):
    x, keep = r.tensor(r.sizes(), r.choice([*FLOATS, torch.int64]), special=True), r.flag()
    finite = r.tensor(r.sizes(), r.choice(FLOATS))
    dtype = r.choice([None, None, torch.float64])
    yield "aten.mean.dim", x, r.maybe(r.dims(x)), keep, dtype
    yield "aten.mean", x, dtype
    yield "aten.logsumexp", x, [r.dim(x)], keep
    name = r.choice(["var", "std", "var_mean", "std_mean"])
    dims = r.maybe(r.dims(finite))
    yield f"aten.{name}", finite, r.flag()
    yield f"aten.{name}.dim", finite, dims, r.flag(), keep
    yield f"aten.{name}.correction", finite, dims, r.choice([None, 0, 1, 2.0, 0.5, 9]), keep
    if finite.ndim:
        yield "prims.var", finite, [0], 1.0
    order = r.choice([0, 1, 2, 2, 3, 0.5, -1, inf, -inf])
    yield "aten.linalg_vector_norm", finite, order, dims, keep, dtype
    yield "aten.norm.ScalarOpt_dim", finite, r.maybe(2), r.dims(finite), keep
    yield "aten.linalg_norm", finite, r.maybe(1), [r.dim(finite)], keep
    a = r.tensor(r.sizes(1))
    yield "aten.cosine_similarity", a, r.tensor(r.stretchy(a.shape)), r.dim(a), 1e-8
    batch, width, order = r.sizes(0, 2), r.randint(0, 3), r.choice([0.0, 1.0, 2.0, 1.5, inf])
    a, b = r.tensor([*batch, 3, width]), r.tensor([*r.stretchy(batch), 2, r.near(width)])
    yield "aten._cdist_forward", a, b, order, None
    yield "aten._pdist_forward", r.tensor([r.randint(0, 7), width]), order


def products(r):
    dtype = r.choice([*FLOATS, torch.int64, torch.int8])
    n, rows, inner, columns = r.sizes(4, 4)

    def t(*sizes):
        return r.tensor(sizes, dtype)

    batch, other = r.sizes(0, 2), r.near(inner)
    left = t(inner) if r.flag(0.2) else t(*r.stretchy(batch), rows, inner)
    yield "aten.matmul", left, t(other) if r.flag(0.2) else t(*r.stretchy(batch), other, columns)
    matrices, stacks = (
        (t(rows, inner), t(other, columns)),
        (t(n, rows, inner), t(r.near(n), other, columns)),
    )
    yield "aten.mm", *matrices
    yield "aten.bmm", *stacks
    yield "aten.mv", t(rows, inner), t(other)
    yield "aten.dot", t(inner), t(other)
    yield "aten.outer", t(rows), r.tensor([columns], r.choice(DTYPES))
    yield "aten._int_mm", r.tensor([rows, inner], torch.int8), r.tensor([other, 8], torch.int8)
    factors = r.choice([1, 1, 0, 2]), r.choice([1, 1, 3])
    addend = r.tensor(r.stretchy([rows, columns]), dtype, special=True)
    yield "aten.addmm", addend, *matrices, *factors
    yield r.choice(["aten.baddbmm", "aten.addbmm"]), addend, *stacks, *factors
    yield "aten.linear", t(*batch, inner), t(columns, other), r.maybe(t(columns))
    yield "aten.tensordot", t(2, rows, 3), t(3, columns, r.near(2)), [0, -1], [2, 0]
    yield "aten.bilinear", t(*batch, 2), t(*batch, r.near(3)), t(4, 2, 3), r.maybe(t(4))


def einsums(r):
    sizes = dict(zip("abcD", r.sizes(4, 4), strict=True))
    batch, terms, operands = r.sizes(0, 2), [], []
    for _ in range(r.choice([1, 2, 2, 2, 3])):
        labels = r.choices("abcD", k=r.randint(0, 3))
        lead = r.stretchy(batch) if (dots := r.flag(0.3)) else []
        terms.append("..." * dots + "".join(labels))
        operands.append(r.tensor([*lead, *(1 if r.flag(0.05) else sizes[c] for c in labels)]))
    letters = sorted(set("".join(terms)) - {"."})
    output = "->" + "..." * r.flag() + "".join(r.sample(letters, r.randint(0, len(letters))))
    yield "aten.einsum", ", ".join(terms) + output * r.flag(0.8), operands


def convolutions(r):
    dims, groups = r.choice([1, 2, 2, 3]), r.choice([1, 1, 2, 3])
    dtype = r.choice([torch.float32] * 3 + [torch.float64, torch.float16])
    (inputs, outputs), kernel = r.ints(2, 1, 2), r.ints(dims, 1, 3)
    x = r.tensor(
        [r.choice([0, 1, 1, 2, 2, 2]), r.near(inputs * groups), *r.ints(dims, 2, 6)], dtype
    )
    weight = r.tensor([outputs * groups, inputs, *kernel], dtype)
    mirrored = r.tensor([inputs * groups, outputs, *kernel], dtype)
    bias = r.maybe(r.tensor([r.near(outputs * groups)], dtype))
    count = r.choice([1, dims, dims])
    stride, padding, dilation = r.ints(count, 1, 3), r.ints(count, 0, 2), r.ints(count, 1, 2)
    extra = [r.randrange(step) for step in stride]
    yield "aten.convolution", x, weight, bias, stride, padding, dilation, False, [0], groups
    # PyTorch's kernels disagree on whether a transposed convolution may come out empty.
    crop = [min(each, (min(x.shape[2:]) - 1) // 2) for each in padding]
    yield "aten.convolution", x, mirrored, bias, stride, crop, dilation, True, extra, groups
    x = x[0] if len(x) and r.flag() else x
    yield f"aten.conv{dims}d", x, weight, bias, stride, padding, dilation, groups
    named = r.choice(["same", "valid"])
    yield f"aten.conv{dims}d.padding", x, weight, bias, [r.near(1)], named, dilation, groups
    yield "aten._convolution_mode", x, weight, bias, [1], named, dilation, groups
    kind = f"aten.conv_transpose{dims}d" + ".input" * (dims > 1)
    yield kind, x, mirrored, bias, stride, crop, extra, groups, dilation


def poolings(r):
    dims = r.choice([1, 2, 2, 3])
    sizes = [*r.sizes(0, 1), r.randint(1, 2), *r.ints(dims, 2, 8)]
    x = r.tensor(sizes, r.choice([torch.float32] * 3 + [torch.float64, torch.float16]), True)
    kernel = r.ints(dims, 1, 4)
    stride = r.ints(dims, 1, 3) if r.flag(0.8) else []
    window = kernel, stride, [r.near(r.randint(0, size // 2)) for size in kernel]
    dilation = [r.randint(1, 2) if pad == 0 else 1 for pad in window[2]]
    yield f"aten.max_pool{dims}d_with_indices", x, *window, dilation, r.flag()
    whole = r.tensor(sizes, r.choice([torch.int64, torch.uint8])) if dims > 1 and r.flag() else x
    yield f"aten.max_pool{dims}d", whole, *window, dilation, r.flag()
    divisor = [r.choice([None, None, 3])] * (dims > 1)
    whole = r.tensor(sizes, torch.int64) if r.flag(0.2) else x
    yield f"aten.avg_pool{dims}d", whole, *window, r.flag(), r.flag(), *divisor
    counts = [1] * dims if r.flag(0.2) else r.ints(dims, 1, 5)
    yield f"aten.adaptive_avg_pool{dims}d", x, counts
    yield f"aten.adaptive_max_pool{dims}d", x, counts


def norms(r):
    dtype, groups = r.choice(FLOATS), r.randint(1, 3)
    sizes = [r.randint(2, 3), r.near(groups * 2), *r.ints(r.randint(0, 2), 2, 4)]
    x, last = r.tensor(sizes, dtype), sizes[r.randrange(len(sizes)) :]

    def parameters(*sizes):
        return [r.maybe(r.tensor([*sizes[:-1], r.near(sizes[-1])], dtype)) for _ in range(2)]

    yield r.choice(["aten.layer_norm", "aten.native_layer_norm"]), x, last, *parameters(*last), 0.01
    yield "aten.rms_norm", x, last, parameters(*last)[0], r.maybe(0.01)
    affine = parameters(sizes[1])
    yield "aten.group_norm", x, groups, *affine, 0.01
    yield "aten.native_group_norm", x, *affine, *sizes[:2], x[0, 0].numel(), groups, 0.01
    running = r.tensor(sizes[1:2], dtype), r.tensor(sizes[1:2], dtype).abs()
    yield "aten.batch_norm", x, *affine, *running, False, 0.1, 0.01, False
    yield "aten.batch_norm", x, *affine, None, None, r.flag(0.9), 0.1, 0.01, False
    yield "aten.instance_norm", x, *affine, None, None, True, 0.1, 0.01, False
    yield "aten.instance_norm", x, *affine, *running, False, 0.1, 0.01, False
    affine = [r.tensor(sizes[1:2], dtype) for _ in range(2)]  # These read out of bounds otherwise.
    yield "aten._native_batch_norm_legit_no_training", x, *affine, *running, 0.1, 0.01
    yield "aten._native_batch_norm_legit.no_stats", x, *affine, True, 0.1, 0.01
    v = r.tensor(sizes).abs() + 1
    yield (
        r.choice(["aten._weight_norm", "aten._weight_norm_interface"]),
        v,
        r.tensor([sizes[0], *[1] * (v.ndim - 1)]),
        0,
    )


def attention(r):
    x = r.tensor(r.sizes(), r.choice([*FLOATS, torch.int64]), special=True)
    kind = r.choice(["aten.softmax.int", "aten.log_softmax.int", "aten._safe_softmax"])
    if x.numel() or x.is_floating_point():  # PyTorch takes empty tensors of any dtype.
        yield kind, x, r.dim(x), r.choice([None, None, torch.float32, torch.float64])
        yield r.choice(["aten._softmax", "aten._log_softmax"]), x, r.dim(x), False
    dtype, grouped = r.choice(FLOATS), r.flag(0.3)
    batch, heads, rows, columns, width = r.ints(5, 1, 4)
    lead = [batch] * r.flag(0.8)
    query = r.tensor([*lead, heads * (1 + grouped), rows, width], dtype)
    key = r.tensor([*lead, heads, columns, r.near(width)], dtype)
    value = r.tensor([*lead, heads, columns, r.choice([width, 2])], dtype)
    sizes = [*r.stretchy(query.shape[:-2]), r.choice([1, rows]), columns]
    mask = r.choice([None, r.tensor(sizes, dtype), r.tensor(sizes) > 0])
    options = 0.0, mask is None and r.flag(), r.choice([None, 0.3]), grouped
    yield "aten.scaled_dot_product_attention", query, key, value, mask, *options
    query, key = r.tensor([batch, heads, rows, 4]), r.tensor([batch, heads, columns, 4])
    yield "aten._scaled_dot_product_flash_attention_for_cpu", query, key, key + 1, 0.0, r.flag()


def resizings(r):
    dims = r.choice([1, 2, 2, 3])
    x = r.tensor([*r.ints(2, 1, 2), *r.ints(dims, 1, 7)], r.choice([torch.float32, torch.float64]))
    sizes = r.ints(dims, 1, 9)
    factors = [r.choice([1.0, 2.0, 2.0, 3.0, 1.5, 0.5, 2.5, 1.2, 2.25]) for _ in range(dims)]
    either = (sizes, None) if r.flag() else (None, factors)
    linear = ["linear", "bilinear", "trilinear"][dims - 1]
    whole = (sizes, None) if r.flag() else (None, [float(n) for n in r.ints(dims, 1, 3)])
    nearest = r.choice(["upsample_nearest", "_upsample_nearest_exact"])
    yield f"aten.{nearest}{dims}d.vec", x, *either
    yield f"aten.{nearest}{dims}d", x, sizes
    smooth = "bicubic" if dims == 2 and r.flag() else linear
    yield f"aten.upsample_{smooth}{dims}d.vec", x, either[0], r.flag(), either[1]
    yield f"aten.upsample_{smooth}{dims}d", x, sizes, r.flag()
    mode, corners = r.choice([("nearest", None), ("area", None), (linear, r.flag())])
    yield "aten.__interpolate.size_list_scale_list", x, *whole, mode, corners, None, False
    image = r.tensor([2, *r.ints(3, 1, 4)])
    grid = r.tensor([r.near(2), *r.ints(2, 1, 3), 2]) * 0.93 + 0.011
    yield "aten.grid_sampler_2d", image, grid, r.randrange(3), r.randrange(3), r.flag()


FAMILIES = [
    reductions, orderings, statistics, products, einsums, convolutions, poolings, norms, attention,
    resizings,
]  # fmt: skip


def calls(family, rounds, seed=0):
    for each in range(rounds):
        yield from family(Draw(f"{family.__name__} {seed} {each}"))
