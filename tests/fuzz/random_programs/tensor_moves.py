"""Moves that make tensors: views, slices, broadcasts, joins, reductions and the like."""

from random_programs.builder import TENSOR, need
from random_programs.shape_math import (
    COMPARISONS,
    INT64_MAX,
    combine,
    integer,
    onnx_reshape,
    product,
    size_of,
    small,
)
from torchdialect import ir
from torchdialect.symbolic import dtypes

DTYPES = (dtypes.F32, dtypes.F32, dtypes.S64, dtypes.S64, dtypes.S32, dtypes.BOOL, dtypes.U8)


def _sizes(b, x):
    return [size_of(b, x, dim) for dim in range(b.rank(x))]


def _partner(b, x):
    """A tensor that is likely to fit `x`."""
    if b.chance(0.2):
        return b.tensor()
    shape = b.peek(x).extents

    def fits(y):
        pairs = zip(reversed(shape), reversed(y.extents), strict=False)
        return all(m == n or 1 in (m, n) for m, n in pairs)

    return b.recent([y for y in b.tensors(fits) if y is not x] or [x])


def floats(b, least_rank):
    x = b.tensor(least_rank)
    need(all(abs(each.array().astype(float)).max(initial=0) < 1000 for each in b.seen(x)))
    return x if b.peek(x).dtype is dtypes.F32 else b.op("to.dtype", x, dtypes.F32.code)


def _regrouped(b, x):
    """Sizes that are likely to hold the elements of `x`."""
    sizes = _sizes(b, x)
    for _ in range(b.pick(0, 1, 1, 2)):
        at, way = b.random.randrange(len(sizes) + 1), b.random.randrange(5)
        if way < 2 and len(sizes[at:]) > 1:
            sizes[at : at + 2] = [product(b, sizes[at : at + 2])]
        elif way == 2 and sizes[at:]:
            part = b.pick(2, 3, small(b, 1))
            rest = combine(b, "floordiv", sizes[at], part)
            sizes[at : at + 1] = b.pick([part, rest], [rest, part])
        elif way == 3:
            b.random.shuffle(sizes)
        else:
            sizes.insert(at, 1)
    if sizes and b.chance(0.55):
        at, way = b.random.randrange(len(sizes)), b.random.random()
        others = sizes[:at] + sizes[at + 1 :]
        if way < 0.25:
            sizes[at] = combine(b, "floordiv", b.op("numel", x, type=ir.INT), product(b, others))
        else:
            sizes[at] = -1 if way < 0.85 else small(b, -1)
    return sizes


def view(b):
    x = b.tensor()
    if b.chance(0.15):
        sizes = b.pick([-1], [-1, small(b, 0)], [small(b, -1), -1], [small(b, -1), 2], [])
    else:
        sizes = _regrouped(b, x)
    if sizes and len(sizes) < 4 and b.chance(0.08):
        onnx_reshape(b, x, sizes)
    else:
        b.op(b.pick("view", "view", "reshape", "_unsafe_view"), x, sizes)


def regroup(b):
    x, way = b.tensor(), b.random.randrange(7)
    if way < 2:
        b.op("unsqueeze", x, b.dim(x, 1))
    elif way == 2:
        # Whether a dimension goes must be the same on every run, so the rank is declared.
        dim = b.dim(x)
        rank = b.rank(x) - (b.peek(x).extents[dim] == 1)
        need(len({each.extents[dim] == 1 for each in b.seen(x)}) == 1 and b.style != "ranked")
        b.op("squeeze.dim", x, dim, type=ir.vtensor([None] * rank, b.peek(x).dtype))
    elif way < 5:
        b.op("flatten.using_ints", x, b.dim(x), b.dim(x))
    elif way == 5:
        part = small(b, -1, 4)
        b.op("unflatten.int", x, b.dim(x), b.pick([part, -1], [-1, part], [part, small(b)]))
    else:
        b.op("view_as", x, b.tensor())


def permute(b):
    x = b.tensor(1)
    if b.chance(0.5):
        b.op("transpose.int", x, b.dim(x), b.dim(x))
    elif b.chance(0.6):
        b.op("permute", x, b.random.sample(range(b.rank(x)), b.rank(x)))
    elif b.chance(0.5):
        b.op("flip", x, [b.dim(x)])
    else:
        b.op("roll", x, [small(b)], [b.dim(x)])


def expand(b):
    x = b.tensor()
    if b.chance(0.15):
        return b.op("expand_as", x, _partner(b, x))
    if b.chance(0.15):
        return b.op("repeat", x, [small(b, 0, 2) for _ in range(b.rank(x) + b.chance(0.3))])
    sizes = [small(b, 0, 4)] * b.chance(0.4)
    for dim, size in enumerate(b.peek(x).extents):
        if b.chance(0.7 if size == 1 else 0.1):
            sizes.append(small(b, -1, 6))
        else:
            sizes.append(-1 if b.chance(0.4) else size_of(b, x, dim))
    return b.op(b.pick("expand", "broadcast_to"), x, sizes)


def slices(b):
    x = b.tensor(1)
    dim, way = b.dim(x), b.random.random()

    def bound(*usual):
        if b.chance(0.45):
            return b.pick(*usual)
        return size_of(b, x, dim) if b.chance(0.25) else integer(b)

    if way < 0.7:
        step = b.pick(1, 1, 1, 2, 3) if b.chance(0.9) else small(b, 1)
        b.op("slice.Tensor", x, dim, bound(None, 0, 0, 1, -1), bound(None, INT64_MAX, -1, 2), step)
    elif way < 0.85:
        b.op("select.int", x, dim, small(b, -2, 3))
    elif way < 0.93:
        b.op("narrow", x, dim, small(b, -2, 2), small(b, 0, 3))
    else:
        bounds = bound(0, 1), bound(None, -1), b.pick(1, 2)
        part = b.op("neg", b.op("slice.Tensor", x, dim, *bounds))
        b.op("slice_scatter", x, part, dim, *bounds)


def join(b):
    x = b.tensor()
    parts = [x, *(b.pick(x, _partner(b, x)) for _ in range(b.pick(0, 1, 1, 1, 2)))]
    b.random.shuffle(parts)
    b.op("cat", parts, b.dim(x)) if b.chance(0.8) else b.op("stack", parts, b.dim(x, 1))


def split(b):
    x = b.tensor(1)
    dim, first = b.dim(x), small(b, 0, 3)
    if b.chance(0.5):
        how = "split_with_sizes", x, [first, combine(b, "sub", size_of(b, x, dim), first)], dim
    else:
        how = b.pick(("chunk", x, 2, dim), ("split.Tensor", x, 2, dim), ("unbind.int", x, dim))
    parts = b.op(*how, type=ir.list_of(TENSOR))
    need(0 < len(b.peek(parts)) < 4)
    b.ops("prim.ListUnpack", parts, types=[TENSOR] * len(b.peek(parts)))


def pad(b):
    x = b.tensor(1)
    b.op("constant_pad_nd", x, [small(b, -2, 3) for _ in range(b.pick(2, 2, 4))], 1)


def pointwise(b):
    x, way = b.tensor(), b.random.random()
    if way < 0.5:
        kinds = ("add.Tensor", "add.Tensor", "sub.Tensor", "mul.Tensor", "maximum", "logical_and")
        b.op(b.pick(*kinds, f"{b.pick(*COMPARISONS)}.Tensor"), x, _partner(b, x))
    elif way < 0.75:
        name = b.pick("add", "mul", "sub", "rsub", "remainder", "eq", "gt")
        b.op(f"{name}.Scalar", x, b.pick(0, 1, 2, 1.0, 0.5, small(b), small(b)))
    elif way < 0.85:
        b.op("where.self", b.op("gt.Scalar", _partner(b, x), 0), x, _partner(b, x))
    else:
        b.op(b.pick("neg", "abs", "relu", "clone", "detach", "contiguous"), x)


def convert(b):
    x = b.tensor()
    if b.chance(0.4):
        return b.cast(x, b.pick(TENSOR, b.type_for(b.seen(x))))
    dtype = b.pick(*DTYPES)
    if b.peek(x).dtype.is_float:  # A float that an integer cannot hold converts to anything.
        need(dtype.signed or dtype is dtypes.BOOL)
        need(all(abs(each.array()).max(initial=0) < 1000 for each in b.seen(x)))
    return b.op("to.dtype", x, dtype.code)


def create(b):
    sizes, code = [small(b, -1, 6) for _ in range(b.pick(0, 1, 1, 2))], b.pick(*DTYPES).code
    way = b.random.randrange(7)
    if way == 0:
        b.op(b.pick("zeros", "ones"), sizes, code)
    elif way == 1:
        b.op("full", sizes, small(b, 0), code)
    elif way == 2:
        b.op("arange", small(b))
    elif way == 3:
        b.op("arange.start_step", small(b), small(b), b.pick(1, 2, -1, 3))
    elif way == 4:
        b.op(b.pick("zeros_like", "ones_like"), b.tensor())
    elif way == 5:
        b.op("new_ones", b.tensor(), _sizes(b, b.tensor()))
    else:
        sizes = b.pick([2], [1], [0], [2, 3], [1, 2], [])
        values = [b.random.randint(0, 3) for _ in range(b.pick(1, product(b, sizes)))]
        b.literal(sizes, values, b.pick(*DTYPES))


def reduce(b):
    x, way = b.tensor(1), b.random.randrange(7)
    dim, keep = b.dim(x), b.chance(0.5)
    if way < 2:
        b.op("sum.dim_IntList", x, [dim], keep)
    elif way == 2:
        total = b.op("sum", b.op("gt.Scalar", x, 0))
        b.op("item", total, type=ir.INT)
    elif way == 3:
        b.op(b.pick("amax", "amin"), x, [dim], keep)
    elif way == 4:
        b.op(b.pick("any.dim", "all.dim", "argmax"), x, dim, keep)
    elif way == 5:
        b.op("cumsum", x, dim)
    else:
        b.op("mean.dim", floats(b, 1), [-1], keep, exact=False)


def matmul(b):
    x = floats(b, 1)
    y = b.op("transpose.int", x, -1, -2) if b.chance(0.4) else floats(b, 1)
    b.op("mm" if b.rank(x) == b.rank(y) == 2 else "matmul", x, y)


def by_data(b):
    x, way = b.tensor(1), b.random.randrange(5)
    if way == 0:
        b.op("nonzero", x)
    elif way == 1:
        b.op("masked_select", x, b.op("gt.Scalar", _partner(b, x), 0))
    elif way == 2:
        b.op("index_select", x, b.dim(x), b.op("arange", small(b, 0, 3)))
    elif way == 3:
        b.op("gather", x, b.dim(x), b.op("zeros_like", _partner(b, x), dtypes.S64.code))
    else:
        b.op(b.pick("tril", "triu"), x, small(b))


def rearrange(b):
    x, way = b.tensor(1), b.random.randrange(8)
    dim = b.dim(x)
    if way == 0:
        b.op("unfold", x, dim, small(b, 0, 3), b.pick(1, 2))
    elif way == 1:
        b.op("diagonal", x, b.pick(0, 1, -2), dim, b.dim(x))
    elif way == 2:
        b.op("repeat_interleave.self_int", x, small(b, 0, 2), dim)
    elif way == 3:
        b.op("index.Tensor_hacked_twin", x, [b.op("arange.start", -1, small(b, -1, 2))])
    elif way == 4:
        b.op("scatter_add", x, dim, b.op("zeros_like", x, dtypes.S64.code), x)
    elif way == 5:
        b.op("masked_scatter", x, b.op("gt.Scalar", _partner(b, x), 0), x)
    elif way == 6:
        b.ops("sort", x, dim, b.chance(0.5), types=[TENSOR] * 2)
    else:
        b.ops("topk", x, small(b, 0, 3), dim, types=[TENSOR] * 2)


def window(b):
    x, way = floats(b, 2), b.random.randrange(4)
    stride, padding = [b.pick(1, 2, 3)], [b.pick(0, 1)]
    if way == 0:
        return b.op("softmax.int", x, b.dim(x), exact=False)
    while b.rank(x) < 3:
        x = b.op("unsqueeze", x, b.pick(0, 1))
    if way == 1:
        return b.op("max_pool2d", x, [2, 2], stride * 2, padding * 2, [1, 1], b.chance(0.5))
    if way == 2:
        return b.op("avg_pool1d", x, [2], stride, padding, b.chance(0.5), exact=False)
    channels = b.peek(x).extents[1]
    weight = b.literal([2, channels, 2], [n % 3 for n in range(4 * channels)], dtypes.F32)
    return b.op("convolution", x, weight, None, stride, padding, [1], b.chance(0.3), [0], 1)


MOVES = {
    view: 14, regroup: 7, permute: 3, expand: 5, slices: 9, join: 4, split: 2, pad: 2, pointwise: 9,
    convert: 3, create: 5, reduce: 4, matmul: 3, by_data: 3, rearrange: 3, window: 2,
}  # fmt: skip
