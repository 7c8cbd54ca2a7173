"""Branches and loops, which pass on the new value of each storage that they write to."""

from __future__ import annotations

from collections.abc import Sequence

from xdsl.ir import Attribute, Block, Operation, OpResult, Region, SSAValue

from torchdialect import ir
from torchpasses.support.memory import written_operands
from torchpasses.transforms.functionalize.emitter import value_type
from torchpasses.transforms.functionalize.places import BlockMemory, Storage, Variable, views_to
from torchpasses.transforms.functionalize.state import Held, Rebuild, holds_tensors, places_in


def branch(f: Rebuild, op: Operation) -> None:
    memory, operands = f.memory, f.operands(op)
    scopes = [BlockMemory(Block(), memory.scope) for _ in op.regions]
    ends, yielded = ir.terminators_of(op), []
    for scope, old, end in zip(scopes, ir.blocks_of(op), ends, strict=True):
        with memory.inside(scope):
            f.rebuild(ir.ops_in(old)[:-1])
            yielded.append(_exact(f, end, end.operands))
    changed = list({storage: None for scope in scopes for storage in scope.changed})
    for scope, end, values in zip(scopes, ends, yielded, strict=True):
        with memory.inside(scope):
            f.b.copy(end, [*values, *(memory.read(end, storage) for storage in changed)])
    olds = [memory.value(storage) for storage in changed]
    types = [*map(value_type, op.result_types), *(old.type for old in olds)]
    new = f.b.copy(op, operands, types, [Region(scope.block) for scope in scopes])
    for result in op.results:
        a, b = (f.held[end.operands[result.index]] for end in ends)
        if a is b and isinstance(a, Variable):
            f.held[result] = a
        else:
            f.define(op, result, new.results[result.index], *places_in([a, b]))
    _pass_on(f, changed, olds, new.results[len(op.results) :])


def loop(f: Rebuild, op: Operation) -> None:
    memory, old = f.memory, op.regions[0].block
    *body, end = ir.ops_in(old)
    trips, starts, *initial = op.operands
    carried = list(zip(initial, old.args[1:], end.operands[1:], op.results, strict=True))
    # A tensor that each trip hands on to the next is simply one from outside.
    for first, argument, following, result in list(carried):
        if isinstance(argument.type, ir.TensorType) and _origin(following) is argument:
            f.held[argument] = f.held[result] = f.held[first]
            carried.remove((first, argument, following, result))
    firsts, arguments, followings, results = ([each[at] for each in carried] for at in range(4))
    operands = _exact(f, op, [trips, starts, *firsts], [ir.INT, ir.BOOL, *_types(arguments)])
    block = Block(arg_types=[ir.INT, *_types(arguments)])
    scope = BlockMemory(block, memory.scope, repeats=any(map(written_operands, ir.walk(op))))
    entering = [Storage() for _ in carried]
    leaving = [Storage() for _ in carried]
    _flow(f, op, [*entering, *leaving], [_storages(f.held[each]) for each in firsts] * 2)
    # An alias may take a trip to move from each carried tensor to the next.
    times = 2 + sum(holds_tensors(each.type) for each in arguments)
    with memory.inside(scope), memory.accesses.repeated(op, times):
        f.define(op, old.args[0], block.args[0])
        for argument, new, source in zip(arguments, block.args[1:], entering, strict=True):
            f.define(op, argument, new, source)
        f.rebuild(body)
        values = _exact(f, end, [end.operands[0], *followings], [ir.BOOL, *_types(arguments)])
        changed = list(scope.changed)
        f.b.copy(end, [*values, *(memory.read(end, storage) for storage in changed)])
        _flow(f, end, entering, [_storages(f.held[each]) for each in followings])
        _flow(f, end, leaving, list(zip(entering, leaving, strict=True)))
    olds = _carry(f, scope, changed)
    types = [*_types(results), *(each.type for each in olds)]
    new_results = f.b.insert(_loop_like(op, [*operands, *olds], types, block)).results
    for result, new, source in zip(results, new_results, leaving, strict=False):
        f.define(op, result, new, source)
    _pass_on(f, changed, olds, new_results[len(results) :])


def _loop_like(
    op: Operation, operands: list[SSAValue], types: list[Attribute], body: Block
) -> Operation:
    new = ir.create("prim.Loop", operands, types, regions=[Region(body)], like=op)
    new.attributes = dict(op.attributes)
    return new


def _carry(f: Rebuild, scope: BlockMemory, changed: list[Storage]) -> list[SSAValue]:
    """Leave the body an argument for each changed storage alone, and give their first values."""
    block = scope.block
    for storage in (*changed, *(each for each in scope.carried if each not in scope.changed)):
        guess, value = scope.carried[storage], f.memory.value(storage)
        if storage in scope.changed:
            value = block.insert_arg(guess.type, len(block.args))
        ir.replace_uses(guess, value)
        block.erase_arg(guess)
    return [f.memory.value(storage) for storage in changed]


def _pass_on(
    f: Rebuild, changed: list[Storage], olds: list[SSAValue], news: Sequence[SSAValue]
) -> None:
    for storage, old, new in zip(changed, olds, news, strict=True):
        f.memory.assign(storage, f.b.same_sizes(new, old))


def _flow(
    f: Rebuild, op: Operation, targets: list[Storage], sources: Sequence[Sequence[Storage]]
) -> None:
    for target, each in zip(targets, sources, strict=True):
        f.memory.accesses.define(target, op, each)


def _storages(held: Held) -> list[Storage]:
    return [views_to(place)[0] for place in places_in(held)]


def _types(values: Sequence[SSAValue]) -> list[Attribute]:
    return [value_type(each.type) for each in values]


def _exact(
    f: Rebuild, op: Operation, olds: Sequence[SSAValue], types: list[Attribute] | None = None
) -> list[SSAValue]:
    pairs = zip(olds, types or _types(olds), strict=True)
    return [f.b.cast(f.value(op, f.held[old], type), type) for old, type in pairs]


def _origin(value: SSAValue) -> SSAValue:
    """The earliest value that is surely the same tensor object."""
    while isinstance(value, OpResult):
        op, schema = value.op, ir.schema_of(value.op)
        is_written = schema and len(op.results) == 1 and schema.returns[0].writes
        if (is_written and schema.arguments[0].writes) or op.name.endswith("static_info_cast"):
            value = op.operands[0]
        elif op.name == "torch.prim.If":
            a, b = (_origin(end.operands[value.index]) for end in ir.terminators_of(op))
            return a if a is b else value
        elif op.name == "torch.prim.Loop" and _is_handed_on(op, value.index):
            value = op.operands[value.index + 2]
        else:
            break
    return value


def _is_handed_on(loop: Operation, index: int) -> bool:
    body = loop.regions[0].block
    return _origin(ir.ops_in(body)[-1].operands[index + 1]) is body.args[index + 1]


def calculate(f: Rebuild, op: Operation) -> None:
    """Only the body runs. The other region describes it."""
    *body, end = ir.ops_in(op.regions[0].block)
    f.rebuild(body)
    f.held.update(zip(op.results, (f.held[each] for each in end.operands), strict=True))
