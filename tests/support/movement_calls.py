"""Seeded operands for the ops that move data: mostly valid, with every edge and some mistakes."""

import random
from math import prod

from support.commands import ROUNDS
from support.pytorch_oracle import torch

DTYPES = [torch.float32, torch.float32, torch.int64, torch.int32, torch.float16, torch.bool]
NUMBERS = [torch.float32, torch.int64]
MAKERS = {}


class Dice(random.Random):
    def rarely(self):
        return self.random() < 0.06

    def sizes(self, low=0, high=3, least=0):
        choices = [size for size in (0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6) if size >= least]
        return self.choices(choices, k=self.randint(low, high))

    def filled(self, sizes, dtype=None, low=-9, high=9):
        dtype = dtype or self.choice(DTYPES)
        low, high = (0, 1) if dtype == torch.bool else (low, high)
        values = [self.randint(low, max(low, high)) for _ in range(prod(sizes))]
        return torch.tensor(values).reshape(sizes).to(dtype)

    def tensor(self, low=0, high=3, dtype=None, least=0):
        return self.filled(self.sizes(low, high, least), dtype)

    def dim(self, x, extra=0):
        rank = max(x.dim() + extra, 1)
        return rank if self.rarely() else self.randrange(-rank, rank)

    def dims(self, x, count=None):
        rank = max(x.dim(), 1)
        count = self.randint(0, rank) if count is None else count
        if count > rank or self.rarely():
            return [self.dim(x) for _ in range(count)]
        return [dim - self.choice([0, rank]) for dim in self.sample(range(rank), count)]

    def axis(self, low=0, high=3, dtype=None):
        x = self.tensor(low, high, dtype)
        dim = self.dim(x)
        return x, dim, x.shape[dim] if dim < x.dim() and x.dim() else 1

    def spoiled(self, sizes):
        return [size + 1 if self.random() < 0.03 else size for size in sizes]

    def stretchable(self, sizes):
        return self.spoiled([self.choice([1, n, n]) for n in sizes[self.choice([0, 0, 1]) :]])

    def indices(self, sizes, size, negative=False):
        return self.filled(sizes, torch.int64, -size if negative else 0, size - 1 + self.rarely())

    def factors(self, count):
        sizes = [0, *self.sizes(0, 2)] if not count else [1] * self.randint(count > 1, 4)
        for prime in (2, 3, 5):
            while count and count % prime == 0:
                count //= prime
                sizes[self.randrange(len(sizes))] *= prime
        self.shuffle(sizes)
        for _ in range(self.choice([0, 0, 1, 1, 1, 2]) if sizes else 0):
            sizes[self.randrange(len(sizes))] = -2 if self.rarely() else -1
        return self.spoiled(sizes)

    def bound(self):
        return self.choice([None, None, 2**63 - 1, -(2**63), *range(-7, 8)])

    def like(self, function, x, *operands):
        """A tensor with the sizes that the function gives."""
        try:
            return self.filled(self.spoiled(function(x, *operands).shape), x.dtype)
        except (RuntimeError, IndexError):
            return x


def maker(kinds):
    def register(make):
        MAKERS.update({k if k.startswith("prims") else f"aten.{k}": make for k in kinds.split()})
        return make

    return register


def calls(kind, count):
    dice = Dice(kind)
    return [MAKERS[kind](dice) for _ in range(count * ROUNDS)]


maker("squeeze t numpy_T ravel atleast_1d atleast_2d fliplr flipud")(lambda r: [r.tensor()])
maker("nonzero nonzero_numpy")(lambda r: [r.filled(r.sizes(), None, -1, 1)])
maker("view reshape _unsafe_view")(lambda r: [x := r.tensor(), r.factors(x.numel())])
maker("view_as")(lambda r: [x := r.tensor(), r.filled([abs(n) for n in r.factors(x.numel())])])
maker("flatten.using_ints transpose.int movedim.int")(
    lambda r: [x := r.tensor(0, 4), r.dim(x), r.dim(x)]
)
maker("prims.collapse")(lambda r: [x := r.tensor(1, 4), r.randrange(x.dim()), x.dim() - 1])
maker("prims.split_dim")(lambda r: [x := r.tensor(1), r.randrange(x.dim()), r.randint(1, 3)])
maker("unsqueeze")(lambda r: [x := r.tensor(), r.dim(x, 1)])
maker("squeeze.dim unbind.int")(lambda r: r.axis()[:2])
maker("squeeze.dims flip")(lambda r: [x := r.tensor(), r.dims(x)])
maker("permute")(lambda r: [x := r.tensor(0, 4), r.dims(x, x.dim() + r.rarely())])
maker("movedim.intlist")(lambda r: [x := r.tensor(1, 4), a := r.dims(x), r.dims(x, len(a))])
maker("rot90")(lambda r: [x := r.tensor(1), r.randint(-5, 5), r.dims(x, 2)])
maker("repeat tile")(lambda r: [r.tensor(0, 2), [r.randint(0, 3) for _ in r.sizes(1, 3)]])
maker("tril triu diag")(lambda r: [r.tensor(1), r.randint(-4, 4)])
maker("diagonal")(lambda r: [x := r.tensor(1, 4), r.randint(-3, 3), *r.dims(x, 2)])
maker("diag_embed")(lambda r: [x := r.tensor(0, 2), r.randint(-2, 2), *r.dims(x[None], 2)])
maker("select.int")(lambda r: [*r.axis()[:2], r.randint(-3, 2)])
maker("narrow")(lambda r: [*r.axis()[:2], r.randint(-3, 2), r.randint(-r.rarely(), 2)])
maker("unfold")(lambda r: [*r.axis()[:2], r.randint(0, 3), r.randint(1 - r.rarely(), 3)])
maker("split.Tensor chunk tensor_split.sections")(
    lambda r: [x := r.tensor(), r.randint(0, 4), r.dim(x)]
)
maker("tensor_split.indices")(
    lambda r: [x := r.tensor(), [r.randint(-4, 6) for _ in r.sizes()], r.dim(x)]
)
maker("meshgrid.indexing")(
    lambda r: [[r.tensor(0, 1, torch.int64) for _ in r.sizes(1)], r.choice(["ij", "xy"])]
)
maker("one_hot")(lambda r: [r.indices(r.sizes(), 3), r.choice([-1, -1, 3, 3, 5, 0])])
maker("take")(lambda r: [x := r.tensor(), r.indices(r.sizes(0, 2), x.numel(), True)])
maker("embedding")(lambda r: [x := r.tensor(2, 2), r.indices(r.sizes(), len(x))])
maker("repeat_interleave.Tensor")(lambda r: [r.filled(r.sizes(1, 1), torch.int64, 0, 3), None])


@maker("unflatten.int")
def _(r):
    x, dim, size = r.axis()
    return x, dim, r.factors(size)


@maker("expand broadcast_to")
def _(r):
    sizes = r.sizes(0, 4)
    return r.filled(r.stretchable(sizes)), [-1 if r.random() < 0.2 else size for size in sizes]


@maker("expand_as")
def _(r):
    other = r.tensor()
    return r.filled(r.stretchable(other.shape)), other


@maker("broadcast_tensors")
def _(r):
    sizes = r.sizes()
    return [[r.filled(r.stretchable(sizes)) for _ in range(3)]]


@maker("repeat_interleave.self_int")
def _(r):
    x, dim, _ = r.axis(1)
    return x, r.randint(-r.rarely(), 3), r.choice([None, dim, dim]), None


@maker("repeat_interleave.self_Tensor")
def _(r):
    x, dim, size = r.axis(1)
    return x, r.filled(r.stretchable([size]), torch.int64, 0, 3), dim, None


@maker("roll")
def _(r):
    x = r.tensor(1, least=1) if r.random() < 0.8 else r.tensor(1)
    dims = [r.randrange(-x.dim(), x.dim()) for _ in r.sizes()]
    return x, [r.randint(-7, 7) for _ in dims or [0]], dims


@maker("pixel_shuffle pixel_unshuffle channel_shuffle")
def _(r):
    k = r.randint(1, 2)
    sizes = [*r.sizes(0, 1, least=1), *(r.randint(1, 2) * k * k for _ in range(3))]
    return r.filled(r.spoiled(sizes), torch.float32), 0 if r.rarely() else k


@maker("slice.Tensor")
def _(r):
    return *r.axis()[:2], r.bound(), r.bound(), r.choice([1, 1, 1, 1, 2, 2, 3, 2**40, 0])


@maker("slice_scatter")
def _(r):
    x, dim, _ = r.axis()
    where = dim, r.bound(), r.bound(), r.choice([1, 1, 2, 3])
    return x, r.like(torch.ops.aten.slice, x, *where), *where


@maker("select_scatter")
def _(r):
    x, dim, _ = r.axis()
    index = r.randint(-3, 2)
    return x, r.like(torch.select, x, dim, index), dim, index


@maker("diagonal_scatter")
def _(r):
    x = r.tensor(2, 4)
    where = r.randint(-3, 3), *r.dims(x, 2)
    return x, r.like(torch.diagonal, x, *where), *where


@maker("split_with_sizes")
def _(r):
    x, dim, size = r.axis()
    cuts = sorted(r.randint(0, size) for _ in r.sizes())
    return x, r.spoiled([b - a for a, b in zip([0, *cuts], [*cuts, size], strict=True)]), dim


@maker("cat")
def _(r):
    x, dim, _ = r.axis()
    parts = [x]
    for _ in r.sizes():
        sizes = [
            r.randint(0, 3) if at in (dim, dim + x.dim()) else n for at, n in enumerate(x.shape)
        ]
        parts.append(r.filled([0] if r.rarely() else r.spoiled(sizes)))
    return r.sample(parts, len(parts)), dim


@maker("stack")
def _(r):
    x = r.tensor()
    return [x, *(r.filled(r.spoiled(x.shape)) for _ in r.sizes())], r.dim(x, 1)


@maker("hstack vstack column_stack")
def _(r):
    x = r.tensor(least=1)
    return [[x, *(r.filled(r.spoiled(x.shape)) for _ in r.sizes())]]


@maker("constant_pad_nd")
def _(r):
    x = r.tensor()
    return x, [r.randint(-2, 3) for _ in range(2 * r.randint(0, x.dim()) + r.rarely())], 1


@maker("pad")
def _(r):
    dims, mode = r.randint(1, 3), r.choice(["constant", "reflect", "replicate", "circular"])
    x = r.tensor(dims + 1, dims + 2, torch.float32, least=0 if r.rarely() else 2)
    return x, [r.choice([-1, 0, 0, 1, 1, 1, 1, 2]) for _ in range(2 * dims)], mode, None


@maker("index_select")
def _(r):
    x, dim, size = r.axis()
    return x, dim, r.indices(r.sizes(0, 1), size)


def _within(r, dtype=None):
    x, dim, size = r.axis(0, 3, dtype)
    sizes = [r.choice([n, n, n, max(n - 1, 1)]) for n in x.shape]
    if dim < x.dim() and sizes:
        sizes[dim] = r.randint(0, 5)
    return x, dim, r.indices(r.spoiled(sizes), size)


def _scattered(r, dtype=None):
    x, dim, index = _within(r, dtype)
    return x, dim, index, r.filled([n + r.choice([0, 0, 1]) for n in index.shape], x.dtype, -3, 3)


def _reduction(r):
    return r.choice(["sum", "prod", "mean", "amax", "amin"]), r.random() < 0.5


maker("gather")(_within)
maker("scatter.src scatter_add")(_scattered)
maker("scatter.value")(lambda r: [*_within(r), r.choice([1, 2.5, True])])
maker("scatter.reduce")(lambda r: [*_scattered(r, torch.float32), r.choice(["add", "multiply"])])
maker("scatter_reduce.two")(lambda r: [*_scattered(r, r.choice(NUMBERS)), *_reduction(r)])


def _slices(r):
    x, dim, size = r.axis(0, 3, r.choice(NUMBERS))
    index = r.indices([r.randint(0, 4) if x.dim() else 1], size)
    return x, dim, index, r.like(lambda x: x.index_select(dim, index * 0), x)


maker("index_copy")(_slices)
maker("index_add")(lambda r: [*_slices(r), r.choice([1, 2])])
maker("index_reduce")(lambda r: [*_slices(r), r.choice(["mean", "amax"]), r.random() < 0.5])
maker("index_fill.int_Scalar")(lambda r: [*_slices(r)[:3], 7])


@maker("take_along_dim")
def _(r):
    x, dim, size = r.axis(1)
    return x, r.indices([r.choice([1, n, n]) for n in x.shape], size), r.choice([None, dim, dim])


@maker("index.Tensor")
def _indexed(r):
    x, common, indices, dim = r.tensor(1, 4, least=r.choice([0, 1, 1])), r.sizes(0, 2), [], 0
    while dim < x.dim() and (all(i is None for i in indices) or r.random() < 0.7):
        choice, width = r.random(), 1
        if choice < 0.3 and dim + 1 < x.dim():
            indices.append(None)
        elif choice < 0.45:
            width = r.randint(1, 2)
            indices.append(r.filled(r.spoiled(x.shape[dim : dim + width]), torch.bool))
        else:
            indices.append(r.indices(r.stretchable(common), x.shape[dim], negative=True))
        dim += width
    return x, indices


@maker("index_put")
def _(r):
    x, indices = _indexed(r)
    part = r.like(torch.ops.aten.index, x, indices)
    return x, indices, r.filled(r.stretchable(part.shape), x.dtype), r.random() < 0.4


@maker("masked_select")
def _masked(r):
    sizes = r.sizes()
    return r.filled(r.stretchable(sizes)), r.filled(r.stretchable(sizes), torch.bool)


@maker("masked_scatter")
def _(r):
    x, mask = _masked(r)
    return x, mask, r.filled([r.randint(0, 2), 40], x.dtype)


def _repetitive(r):
    return r.filled(r.sizes(1, 2, r.choice([0, 1, 1])), r.choice(NUMBERS), -1, 1)


def _flags(r):
    return r.random() < 0.6, r.random() < 0.6


maker("_unique")(lambda r: [_repetitive(r), True, r.random() < 0.6])
maker("_unique2")(lambda r: [_repetitive(r), True, *_flags(r)])
maker("unique_dim")(lambda r: [x := _repetitive(r), r.dim(x), True, *_flags(r)])
maker("unique_consecutive")(lambda r: [x := _repetitive(r), *_flags(r), r.choice([None, r.dim(x)])])


def _window(r):
    return [[r.randint(low, high) for _ in "hw"] for low, high in [(1, 3), (1, 2), (0, 1), (1, 2)]]


maker("im2col")(lambda r: [r.tensor(3, 4, torch.float32, least=2), *_window(r)])


@maker("col2im")
def _(r):
    image, window = r.tensor(3, 4, torch.float32, least=2), _window(r)
    return r.like(torch.ops.aten.im2col, image, *window), list(image.shape[-2:]), *window


@maker("_embedding_bag")
def _(r):
    table, count, mode = r.tensor(2, 2, torch.float32, least=2), r.randint(1, 6), r.randrange(3)
    indices = r.filled([count], torch.int64, 0, len(table) - 1)
    ends_with_total = r.random() < 0.4
    offsets = [0, *sorted(r.randint(0, count) for _ in r.sizes()), *[count] * ends_with_total]
    weights = r.filled([count], torch.float32) if mode == 0 and r.random() < 0.5 else None
    rest = False, mode, False, weights, ends_with_total, r.choice([-1, 0])
    return table, indices, torch.tensor(offsets), *rest
