"""Moves that change a list or a tensor in place through one alias, and read it through others.

No other move sees what is changed, so taking a move back undoes it.
"""

from copy import deepcopy

from xdsl.dialects import func

from random_programs.builder import Builder, need, new_function
from random_programs.shape_math import condition, integer, small
from torchdialect import ir

INTS = ir.list_of(ir.INT)


# Each way gives a value that is `x`, or on some runs `other`, which has the same type.


def _through_list(b, x, other):
    type = ir.list_of(x.type)
    holder = b.op("prim.ListConstruct", other, b.pick(x, x, other), type=type)
    way = b.random.randrange(5)
    if way == 0:
        b.op("append.t", holder, x, type=type)
    elif way == 1:
        b.op("_set_item.t", holder, -1, x, type=type)
    elif way == 2:
        holder = b.op(
            b.pick("add.t", "add_.t"), holder, b.op("list.t", holder, type=type), type=type
        )
    elif way == 3:
        return b.ops("prim.ListUnpack", holder, types=[x.type] * 2)[1]
    return b.op(b.pick("__getitem__.t", "__getitem__.t", "pop.t"), holder, -1, type=x.type)


def _through_tuple(b, x, _other):
    pair = b.op("prim.TupleConstruct", 1, x, type=ir.tuple_of(ir.INT, x.type))
    pair = _passed_on(b, pair, pair)
    if b.chance(0.5):
        return b.op("prim.TupleIndex", pair, 1, type=x.type)
    return b.ops("prim.TupleUnpack", pair, types=[ir.INT, x.type])[1]


def _through_dict(b, x, other):
    first = b.pick(x, other)
    entries = b.op("prim.DictConstruct", "key", first, type=ir.DictType((ir.STR, x.type)))
    if first is other and b.chance(0.5):
        b.ops("_set_item.str", entries, "key", x, types=[])
    entries = _passed_on(b, entries, entries)
    if b.chance(0.5):
        return b.op("__getitem__.Dict_str", entries, "key", type=x.type)
    return b.op("get.default_str", entries, b.pick("key", "missing"), x, type=x.type)


def _through_optional(b, x, _other):
    optional = b.op("derefine", x, type=ir.optional_of(x.type))
    return b.op("prim.unchecked_cast", _passed_on(b, optional, optional), type=x.type)


def _through_branch(b, x, other):
    test = condition(b)
    regions = [b.nested(b.frames).region("prim.If.yield", [side]) for side in (x, other)]
    return b.ops("prim.If", test, types=[x.type], regions=regions)[0]


def _through_loop(b, x, other):
    """Each trip swaps the two."""
    trips, body = small(b, 0, 3), b.nested(b.frames)
    _, first, second = (body.block.insert_arg(t, i) for i, t in enumerate([ir.INT, *[x.type] * 2]))
    region = body.region("prim.Loop.condition", [b.operand(True), second, first])
    return b.ops("prim.Loop", trips, True, x, other, types=[x.type] * 2, regions=[region])[0]


def _through_call(b, x, other):
    return _call(b, [other, x], lambda _inner, _other, given: [given])[0]


def _passed_on(b, x, other):
    return (
        b.pick(_through_branch, _through_loop, _through_call)(b, x, other) if b.chance(0.3) else x
    )


def _call(b, arguments, write_body):
    worlds = deepcopy(list(zip(*map(b.seen, arguments), strict=True)))
    name, types = f"f{len(b.module.body.ops)}", [each.type for each in arguments]
    function, frames = new_function(b.module, name, types, worlds, private=True)
    inner, results = Builder(b.random, b.module, function, frames, b.moves, b.style), []
    try:
        results = write_body(inner, *inner.block.args)
    finally:
        inner.finish(results)
    return b.add(func.CallOp(name, arguments, [result.type for result in results]))


_WAYS = (
    _through_list, _through_tuple, _through_dict, _through_optional, _through_branch,
    _through_loop, _through_call,
)  # fmt: skip


def _changed_through_aliases(b, make, change, read, view=lambda b, x: x):
    mark = len(b.values)
    aliases = [make(), make()]
    for _ in range(b.pick(0, 1, 1, 2)):
        aliases.append(b.pick(*_WAYS)(b, aliases[-1], b.pick(*aliases)))
    aliases.append(view(b, aliases[-1]))
    results = [read(b, b.pick(*aliases))]
    if b.chance(0.2):  # The two arguments may be one object.

        def write_body(inner, changed, other):
            before = read(inner, other)
            change(inner, changed)
            return [before, read(inner, other)]

        results += _call(b, [aliases[-1], b.pick(*aliases)], write_body)
    elif b.chance(0.9):
        change(b, b.pick(aliases[-1], b.pick(*aliases)))
    results += [read(b, each) for each in dict.fromkeys([aliases[1], b.pick(*aliases)])]
    b.values[mark:] = results


def _change_list(b, items):
    way, item = b.random.randrange(6), b.pick(0, 1, -1)
    if way < 2:
        b.op("append.t", items, item, type=INTS)
    elif way == 2:
        b.op("_set_item.t", items, 0, item, type=INTS)
    elif way == 3:
        b.op("add_.t", items, [item], type=INTS)
    elif way == 4:
        b.ops("insert.t", items, 0, item, types=[])
    else:
        b.ops("reverse.t", items, types=[])


def _read_list(b, items):
    way = b.random.randrange(4)
    if way == 0:
        return b.op("__getitem__.t", items, b.pick(0, -1), type=ir.INT)
    return (
        b.op("tensor", items, None, None, False) if way == 1 else b.op("len.t", items, type=ir.INT)
    )


def mutated_list(b):
    items, x = [integer(b), 2], b.tensor(1)

    def make():
        return b.operand(items) if b.chance(0.7) else b.op("size", x, type=INTS)

    _changed_through_aliases(b, make, _change_list, _read_list)


def _change_tensor(b, x):
    way = b.random.randrange(5)
    if way < 2:
        b.op(b.pick("add_.Scalar", "mul_.Scalar", "fill_.Scalar"), x, b.pick(1, 2, -3), type=x.type)
    elif way == 2:
        b.op(b.pick("neg_", "relu_", "zero_"), x, type=x.type)
    elif way == 3:
        b.op(b.pick("add_.Tensor", "copy_"), x, b.op("abs", x, type=x.type), type=x.type)
    else:
        b.ops("overwrite.tensor.contents", _as_value(b, b.op("neg", x, type=x.type)), x, types=[])


def _as_value(b, x):
    return b.op("copy.to_vtensor", x, type=ir.vtensor(x.type.sizes, x.type.dtype))


def _view(b, x):
    how = b.pick(
        ("detach", x), ("alias", x), ("clone", x), ("contiguous", x), ("transpose.int", x, 0, -1),
        ("slice.Tensor", x, -1, b.pick(0, 1), None, b.pick(1, 2)),
    )  # fmt: skip
    return b.op(*how, type=x.type)


def _mutable_copies(b, is_ranked):
    x = b.tensor(1)
    need(b.peek(x).dtype.signed)
    sizes, dtype = [None] * b.rank(x) if is_ranked else None, b.peek(x).dtype
    x = b.cast(x, ir.vtensor(sizes, dtype))
    return lambda: b.op("copy.to_tensor", x, type=ir.tensor(sizes, dtype))


def mutated_tensor(b):
    _changed_through_aliases(b, _mutable_copies(b, True), _change_tensor, _as_value, _view)


def resized_tensor(b):
    def resize(b, x):
        b.op(*b.pick(("unsqueeze_", x, 0), ("transpose_", x, 0, -1)), type=x.type)

    def measure(b, x):
        return b.op(*b.pick(("dim", x), ("size.int", x, 0)), type=ir.INT)

    _changed_through_aliases(b, _mutable_copies(b, False), resize, measure, _view)


MOVES = {mutated_list: 4, mutated_tensor: 3, resized_tensor: 1}
