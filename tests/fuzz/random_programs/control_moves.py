"""Moves with regions or effects: branches, loops, calls and assertions."""

from xdsl.dialects import func
from xdsl.ir.affine import AffineSymExpr

from random_programs.builder import TENSOR, Builder, need, new_function
from random_programs.shape_math import COMPARISONS, combine, condition, integer, size_of, small
from torchdialect import ir

MAX_DEPTH = 2


def is_plain(value):
    return value.type in (ir.INT, ir.BOOL) or isinstance(value.type, ir.TensorType)


def _like(b, sample, type):
    """A value of this builder that can stand where `sample`, of `type`, does."""
    if not isinstance(type, ir.TensorType):
        return b.recent(b.of_type(type))
    return b.recent(b.tensors(lambda x: (x.dtype, x.rank) == (sample.dtype, sample.rank)))


def _dynamic(x):
    return ir.vtensor([None] * x.rank, x.dtype)


def _typed(b, value, type):
    """The value under a type that holds of it, but whose static sizes may be other ones."""
    if not isinstance(type, ir.TensorType):
        return value
    need(ir.can_cast(value.type, type))
    return b.cast(value, type)


def branch(b):
    need(b.depth < MAX_DEPTH)
    test, sides = condition(b), []
    for side in (True, False):
        # A side that no world takes is built as if all did.
        frames = [frame for frame in b.frames if frame.values[test] is side] or b.frames
        sides.append(inner := b.nested(frames))
        inner.play(b.pick(0, 1, 1, 2))
    then, otherwise = sides
    pairs, types = [], []
    for _ in range(b.pick(0, 1, 1, 1, 1, 2)):
        first = then.recent([value for value in then.values if is_plain(value)])
        second, type = _like(otherwise, then.peek(first), first.type), first.type
        if isinstance(type, ir.TensorType):
            type = b.type_for(then.seen(first) + otherwise.seen(second))
        pairs.append((_typed(then, first, type), _typed(otherwise, second, type)))
        types.append(type)
    regions = [side.region("prim.If.yield", [p[i] for p in pairs]) for i, side in enumerate(sides)]
    b.ops("prim.If", test, types=types, regions=regions)


def loop(b):
    """The body is built for the first trip, with types that claim no size."""
    need(b.depth < MAX_DEPTH)
    trips, initial = small(b, -1, 3), []
    for _ in range(b.pick(1, 1, 2)):
        value = b.recent([value for value in b.values if is_plain(value)])
        is_tensor = isinstance(value.type, ir.TensorType)
        initial.append(_typed(b, value, _dynamic(b.peek(value))) if is_tensor else value)
    body = b.nested(b.frames, "bare" if b.style == "bare" else "ranked")
    for index, start in enumerate([b.operand(0), *initial]):
        body.values.append(argument := body.block.insert_arg(start.type, index))
        for frame in b.frames:
            frame.values[argument] = frame.values[start]
    body.play(b.pick(1, 2, 3))
    following = [_typed(body, _like(body, b.peek(x), x.type), x.type) for x in initial]
    goes_on = condition(body) if b.chance(0.25) else b.operand(True)
    region = body.region("prim.Loop.condition", [goes_on, *following])
    starts = condition(b) if b.chance(0.15) else True
    b.ops("prim.Loop", trips, starts, *initial, types=[x.type for x in initial], regions=[region])


def long_loop(b):
    """Sums a test of a power of the counter, which overflows in the later trips."""
    need(b.depth == 0)
    start, body = b.operand(integer(b)), b.nested(b.frames, "ranked")
    counter, total = (body.block.insert_arg(ir.INT, index) for index in range(2))
    for frame in b.frames:
        frame.values.update({counter: 1, total: 0})
    term = body.op("mul.int", counter, b.pick(2654435761, 2**40, -(2**39) - 1), type=ir.INT)
    for _ in range(b.pick(1, 2)):
        term = body.op("mul.int", term, b.pick(counter, term), type=ir.INT)
    if b.chance(0.5):
        test = body.op(f"{b.pick(*COMPARISONS)}.int", term, 0, type=ir.BOOL)
        term = body.op("Int.bool", test, type=ir.INT)
    else:
        term = combine(body, b.pick("floordiv", "remainder"), term, b.pick(3, 2**20, 2654435761))
    following = body.op("add.int", total, term, type=ir.INT)
    region = body.region("prim.Loop.condition", [b.operand(True), following])
    b.ops("prim.Loop", b.pick(9, 20, 40), True, start, types=[ir.INT], regions=[region])


def call(b):
    need(b.depth < MAX_DEPTH)
    plain = [value for value in b.values if is_plain(value)]
    arguments = [b.tensor(), *(b.recent(plain) for _ in range(b.pick(0, 1, 2)))]
    worlds = list(zip(*map(b.seen, arguments), strict=True))
    name, types = f"f{len(b.module.body.ops)}", [each.type for each in arguments]
    function, frames = new_function(b.module, name, types, worlds, private=b.chance(0.8))
    inner = Builder(b.random, b.module, function, frames, b.moves, b.style)
    inner.depth = b.depth + 1
    inner.play(b.pick(1, 2, 3))
    results = [value for value in inner.values if is_plain(value)][-b.pick(1, 1, 2) :]
    inner.finish(results)
    returned = [result.type for result in results]
    b.add(func.CallOp(name, arguments, returned))
    if b.chance(0.4):
        others = [_typed(b, _like(b, b.peek(x), x.type), x.type) for x in arguments]
        b.add(func.CallOp(name, others, returned))


def assertion(b, test=None):
    test = test or condition(b)
    if not any(b.seen(test)):
        test = b.op("__not__", test, type=ir.BOOL)
    b.may_fail = True
    if b.chance(0.8):
        b.ops("runtime.assert", test, types=[], attributes={"message": "it must hold"})
    else:
        b.ops("_assert_scalar", b.op("Int.bool", test, type=ir.INT), "it must hold", types=[])


def implied_assertion(b):
    """An op that needs something, then a test of just that. The op is often left dead."""
    x, y, way = b.tensor(1), b.tensor(1), b.random.randrange(5)
    b.may_fail = True
    if way == 0:
        result = b.op(b.pick("add.Tensor", "expand_as", "view_as"), x, y)
        sides = "eq", size_of(b, x, -1), size_of(b, y, -1)
    elif way == 1:
        result = b.op("matmul", x, y)
        sides = "eq", size_of(b, x, -1), size_of(b, y, -min(2, b.rank(y)))
    elif way == 2:
        result = b.op("view", x, [-1, part := b.pick(2, 3, 4)])
        sides = "eq", b.op("remainder.int", b.op("numel", x, type=ir.INT), part, type=ir.INT), 0
    elif way == 3:
        result = b.op("select.int", x, 0, index := b.pick(0, 1, 2))
        sides = "gt", size_of(b, x, 0), index
    else:
        result = b.op("zeros", [size := small(b)])
        sides = "ge", size, 0
    test = b.op(f"{sides[0]}.int", *sides[1:], type=ir.BOOL)
    if b.chance(0.7):
        assertion(b, test)
    if b.chance(0.7):
        b.values.remove(result)
        b.pick(lambda *_: None, _count, _join_nothing_of, _choose_against)(b, result)


def _count(b, x):
    b.op("numel", x, type=ir.INT)


def _join_nothing_of(b, x):
    need(b.rank(x))
    size = size_of(b, x, 0)
    nothing = b.hidden("slice.Tensor", x, 0, size, size, 1, type=TENSOR)
    b.op("cat", [nothing, b.op("ones_like", x)], 0)


def _choose_against(b, x):
    always = b.op("ge.Scalar", b.op("prim.NumToTensor.Scalar", size_of(b, b.tensor(1))), 0)
    b.op("where.self", always, b.op("ones_like", x), x)


def binding(b):
    """Binds the sizes of any tensor: to the names of the inputs' sizes, or to new ones."""
    x, symbols = b.tensor(1), []
    need(b.depth == 0 and x.type.sizes is not None)
    for sizes in zip(*(each.extents for each in b.seen(x)), strict=True):
        equal = [s for s in b.symbols if tuple(each.value for each in b.seen(s)) == sizes]
        if not equal:
            low, high = b.pick(0, min(sizes)), b.pick(max(sizes), 2**63 - 1)
            equal = b.add(ir.symbolic_int(f"u{len(b.block.ops)}", low, high))
            b.values.pop()
        symbols.append(equal[0])
    b.add(ir.bind_symbolic_shape(x, symbols, map(AffineSymExpr, range(len(symbols)))))


def containers(b):
    items = [b.recent([value for value in b.values if is_plain(value)]) for _ in range(2)]
    types = [item.type for item in items]
    if b.chance(0.5):
        pair = b.op("prim.TupleConstruct", *items, type=ir.tuple_of(*types))
        b.ops("prim.TupleUnpack", pair, types=types)
    else:
        optional = b.op("derefine", items[0], type=ir.optional_of(types[0]))
        b.op("__is__", optional, None, type=ir.BOOL)
        b.op("prim.unchecked_cast", optional, type=types[0])


MOVES = {
    branch: 7, loop: 3, long_loop: 1, call: 2, assertion: 5, implied_assertion: 4, binding: 2,
    containers: 1,
}  # fmt: skip
