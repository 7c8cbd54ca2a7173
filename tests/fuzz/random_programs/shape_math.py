"""Moves that compute integers: on scalars, on rank-0 tensors as tracing does, and as ONNX does."""

from math import prod

from random_programs.builder import need
from torchdialect import ir
from torchdialect.symbolic import dtypes

INT64_MAX = 2**63 - 1
LARGE = (2**31, 2**32 + 1, 2**53 + 1, 2**62, -(2**62), INT64_MAX, -INT64_MAX - 1)
COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")


def integer(b):
    """Any integer: a value, or now and then a constant."""
    values = b.of_type(ir.INT)
    if values and b.chance(0.7):
        return b.recent(values)
    return size_of(b, b.tensor(1)) if b.chance(0.5) else constant(b)


def constant(b):
    return b.pick(*LARGE) if b.chance(0.03) else b.pick(-3, -2, -1, 0, 1, 1, 2, 2, 3, 4, 6)


def small(b, low=-6, high=12):
    """An integer that is safe as a size or a count."""
    values = [n for n in b.of_type(ir.INT) if all(low <= x <= high for x in b.seen(n))]
    if values and b.chance(0.6):
        return b.recent(values)
    return b.random.randint(max(low, -3), min(high, 4))


def size_of(b, x, dim=None):
    """`x.size(dim)`, in one of the ways in which exporters write it."""
    dim = b.dim(x) if dim is None else dim
    seen = {each.extents[dim] for each in b.seen(x)}
    if len(seen) == 1 and b.depth == 0 and b.chance(0.3):
        return seen.pop()
    way = b.random.random()
    if way < 0.8:
        return b.op("size.int", x, dim, type=ir.INT)
    if way < 0.88:
        return b.op("__getitem__.t", b.op("size", x, type=ir.list_of(ir.INT)), dim, type=ir.INT)
    picked = b.op("index_select", b.op("_shape_as_tensor", x), 0, b.literal([1], [dim % b.rank(x)]))
    return b.op("item", b.op("squeeze.dim", picked, 0) if b.chance(0.5) else picked, type=ir.INT)


def combine(b, name, x, y):
    """`x <name> y`, on scalars or on rank-0 tensors."""
    if b.chance(0.75):
        return b.op(f"{name}.int", x, y, type=ir.INT)
    return to_int(b, _on_tensors(b, name, b.op("prim.NumToTensor.Scalar", x), y))


def product(b, factors):
    if all(isinstance(each, int) for each in factors):
        return prod(factors)
    result = factors[0]
    for factor in factors[1:]:
        result = combine(b, "mul", result, factor)
    return result


def to_int(b, x):
    return b.op(b.pick("Int.Tensor", "Int.Tensor", "item"), x, type=ir.INT)


def _on_tensors(b, name, x, y):
    is_tensor = isinstance(getattr(y, "type", None), ir.TensorType)
    if not is_tensor and b.chance(0.6):
        as_literal = isinstance(y, int) and b.chance(0.6)
        y, is_tensor = b.literal([], y) if as_literal else b.op("prim.NumToTensor.Scalar", y), True
    form = "Tensor" if is_tensor else "Scalar"
    if name == "floordiv" and b.chance(0.3):
        return b.op("floor_divide" if is_tensor else "floor_divide.Scalar", x, y)
    if name in ("floordiv", "trunc"):
        return b.op(f"div.{form}_mode", x, y, name.removesuffix("div"))
    if name in ("add", "sub", "rsub"):
        return b.op(f"{name}.{form}", x, y, b.pick(1, 1, 1, 2, -1))
    return b.op(f"{name}.{form}", x, y)


def condition(b):
    values = b.of_type(ir.BOOL)
    if values and b.chance(0.3):
        return b.recent(values)
    if b.chance(0.2):
        rest = b.op("remainder.int", integer(b), b.pick(2, 3, 4), type=ir.INT)
        return b.op(b.pick("eq.int", "ne.int"), rest, 0, type=ir.BOOL)
    left = size_of(b, b.tensor(1)) if b.chance(0.5) else integer(b)
    right = b.pick(0, 1, 2, 3, 4) if b.chance(0.5) else integer(b)
    return b.op(f"{b.pick(*COMPARISONS)}.int", left, right, type=ir.BOOL)


def _small_tensor(b, rank=None):
    """A short vector of integers, or one of rank 0."""
    ranks = (0, 1) if rank is None else (rank,)
    found = b.tensors(lambda x: x.dtype.kind == "int" and x.rank in ranks and x.sym_numel() < 6)
    if found and b.chance(0.75):
        return b.recent(found)
    if b.pick(*ranks):
        return b.op("_shape_as_tensor", b.tensor())
    return b.op("prim.NumToTensor.Scalar", integer(b))


def query(b):
    x = b.tensor()
    if b.chance(0.6):
        size_of(b, x)
    elif b.chance(0.1):
        b.op("size.int", x, small(b), type=ir.INT)
    else:
        b.op(b.pick("numel", "numel", "numel", "dim", "len.Tensor"), x, type=ir.INT)


def arithmetic(b):
    name = b.pick("add", "sub", "mul", "mul", "floordiv", "floordiv", "remainder")
    combine(b, name, integer(b), constant(b) if b.chance(0.4) else integer(b))


def round_trip(b):
    """An operation and its near inverse, which invites a simplification that may not hold."""
    x, y = integer(b), constant(b) if b.chance(0.5) else integer(b)
    there, back = b.pick(
        ("mul", "floordiv"), ("mul", "remainder"), ("floordiv", "mul"), ("floordiv", "floordiv"),
        ("add", "sub"), ("add", "floordiv"), ("add", "remainder"), ("remainder", "remainder"),
    )  # fmt: skip
    result = combine(b, back, combine(b, there, x, y), y if b.chance(0.8) else constant(b))
    if b.chance(0.3):
        b.op(f"{b.pick(*COMPARISONS)}.int", result, x, type=ir.BOOL)


def other_scalar(b):
    way = b.random.randrange(7)
    if way < 2:
        b.op(b.pick("prim.min.int", "prim.max.int"), integer(b), integer(b), type=ir.INT)
    elif way == 2:
        b.op(b.pick("neg.int", "prim.abs.Scalar"), integer(b), type=ir.INT)
    elif way == 3:
        b.op("Int.bool", condition(b), type=ir.INT)
    elif way == 4:
        quotient = b.op("div.int", small(b), b.pick(2, 3, -2, small(b)), type=ir.FLOAT)
        b.op(b.pick("Int.float", "ceil.float"), quotient, type=ir.INT)
    elif way == 5:
        b.op("Bool.int", integer(b), type=ir.BOOL)
    else:
        b.op("__range_length", small(b), small(b), b.pick(1, 2, -1, -2), type=ir.INT)


def logic(b):
    if b.chance(0.3):
        b.op("__not__", condition(b), type=ir.BOOL)
    else:
        kind = b.pick("__and__.bool", "__or__.bool", "ne.bool")
        b.op(kind, condition(b), condition(b), type=ir.BOOL)


def lists(b):
    ints = ir.list_of(ir.INT)
    found = b.of_type(ints)
    sizes = b.recent(found) if found and b.chance(0.6) else b.op("size", b.tensor(), type=ints)
    way = b.random.randrange(7)
    if way == 0:
        b.op("len.t", sizes, type=ir.INT)
    elif way == 1:
        b.op("slice.t", sizes, b.pick(None, 1, -2), b.pick(None, -1, 2), 1, type=ints)
    elif way == 2:
        b.op("add.t", sizes, [integer(b)], type=ints)
    elif way == 3:
        b.op("eq.int_list", sizes, b.op("size", b.tensor(), type=ints), type=ir.BOOL)
    elif way == 4:
        b.op("tensor", sizes, None if b.peek(sizes) else dtypes.S64.code, None, False)
    elif way == 5:
        b.ops("prim.ListUnpack", sizes, types=[ir.INT] * len(b.peek(sizes)) or need(False))
    else:
        b.op("__getitem__.t", sizes, small(b, -2, 2), type=ir.INT)


def traced(b):
    x, way = _small_tensor(b), b.random.random()
    if way < 0.65:
        name = b.pick("add", "sub", "rsub", "mul", "floordiv", "trunc", "remainder", "fmod")
        x = _on_tensors(b, name, x, _small_tensor(b) if b.chance(0.4) else integer(b))
    elif way < 0.75:
        x = b.op(b.pick("neg", "abs", "detach", "clone", "sum", "prod", "max", "min"), x)
    elif way < 0.85:
        x = b.op(b.pick("minimum", "maximum"), x, _small_tensor(b))
    else:
        x = b.op("to.dtype", x, b.pick(dtypes.S32, dtypes.S64, dtypes.U8, dtypes.S8).code)
    if b.peek(x).sym_numel() == 1 and b.chance(0.7):
        to_int(b, x)


def onnx(b):
    x, way = _small_tensor(b, 1), b.random.randrange(6)
    if way == 0:
        piece = b.op("unsqueeze", _small_tensor(b, 0), 0)
        x = b.op("cat", b.pick([x, piece], [piece, x], [x, b.literal([1], [-1])]), 0)
    elif way == 1:
        x = b.op("slice.Tensor", x, 0, b.pick(0, 1, -1, -2), b.pick(INT64_MAX, 1, 2, -1), 1)
    elif way == 2:
        test = b.op(f"{b.pick(*COMPARISONS)}.Scalar", x, b.pick(0, 1, -1, 2))
        x = b.op("where.self", test, b.op("ones_like", x) if b.chance(0.5) else _small_tensor(b), x)
    elif way == 3:
        need(b.peek(x).dtype is dtypes.S64)
        divisor = b.literal([], b.pick(2, 3, -2))
        x = b.op("div.Tensor", x, divisor, type=ir.vtensor([None], dtypes.S64))
    elif way == 4:
        x = b.op("flip", x, [0])
    if b.chance(0.8):
        b.op("item", b.op("select.int", x, 0, b.pick(0, -1, 1)), type=ir.INT)


def onnx_reshape(b, x, sizes):
    """ONNX's reshape, in which a size of 0 stands for the input's."""
    pieces = [b.op("unsqueeze", b.op("prim.NumToTensor.Scalar", size), 0) for size in sizes]
    shape, resolved = b.op("cat", pieces, 0), []
    for dim in range(len(sizes)):
        size = b.op("item", b.op("select.int", shape, 0, dim), type=ir.INT)
        if dim < b.rank(x):
            is_zero = b.op("Int.bool", b.op("eq.int", size, 0, type=ir.BOOL), type=ir.INT)
            own = b.op("mul.int", is_zero, b.op("size.int", x, dim, type=ir.INT), type=ir.INT)
            size = b.op("add.int", size, own, type=ir.INT)
        resolved.append(size)
    b.op("reshape", x, resolved)


MOVES = {
    query: 4, arithmetic: 8, round_trip: 5, other_scalar: 4, condition: 3, logic: 2, lists: 2,
    traced: 6, onnx: 4,
}  # fmt: skip
