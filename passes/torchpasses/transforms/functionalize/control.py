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
    kept = []
    for at, result in enumerate(op.results):
        if isinstance(result.type, ir.TensorType) and _is_handed_on(op, at, {}):
            f.held[old.args[at + 1]] = f.held[result] = f.held[op.operands[at + 2]]
        else:
            kept.append(at)
    firsts, arguments = [op.operands[at + 2] for at in kept], [old.args[at + 1] for at in kept]
    nexts, results = [end.operands[at + 1] for at in kept], [op.results[at] for at in kept]
    types = _types(arguments)
    operands = _exact(f, op, [*op.operands[:2], *firsts], [ir.INT, ir.BOOL, *types])
    block = Block(arg_types=[ir.INT, *types])
    scope = BlockMemory(block, memory.scope, repeats=any(map(written_operands, ir.walk(op))))
    # What a carried value may share memory with: on entering a trip, and on leaving the loop.
    entering, leaving = [Storage() for _ in kept], [Storage() for _ in kept]
    runs = f.b.rules.proves((f.b.term(operands[0]) > 0) & f.b.term(operands[1]))
    _flow(f, op, entering, [_storages(f.held[each]) for each in firsts])
    _flow(f, op, leaving, [[] if runs else [each] for each in entering])
    # An alias may take a trip to move from each carried tensor to the next.
    times = 2 + sum(map(holds_tensors, types))
    with memory.inside(scope), memory.accesses.repeated(op, times):
        f.define(op, old.args[0], block.args[0])
        for argument, new, source in zip(arguments, block.args[1:], entering, strict=True):
            f.define(op, argument, new, source)
        f.rebuild(body)
        values = _exact(f, end, [end.operands[0], *nexts], [ir.BOOL, *types])
        changed = list(scope.changed)
        f.b.copy(end, [*values, *(memory.read(end, storage) for storage in changed)])
        _flow(f, end, entering, [_storages(f.held[each]) for each in nexts])
        _flow(f, end, leaving, list(zip(entering, leaving, strict=True)))
    olds = _carry(f, scope, changed)
    types = _types([*results, *olds])
    made = ir.create("prim.Loop", [*operands, *olds], types, op.attributes, [Region(block)], op)
    f.b.insert(made)
    for at, result in enumerate(results):
        f.define(op, result, made.results[at], leaving[at])
    _pass_on(f, changed, olds, made.results[len(results) :])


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


def _is_handed_on(loop: Operation, index: int, origins: dict[SSAValue, SSAValue]) -> bool:
    """Whether each trip gives the next the very tensor that it got: one from outside, then."""
    (end,) = ir.terminators_of(loop)
    return _origin(end.operands[index + 1], origins) is loop.regions[0].block.args[index + 1]


def _origin(value: SSAValue, origins: dict[SSAValue, SSAValue]) -> SSAValue:
    """The earliest value that is surely the same tensor object. `origins` is a memo."""
    start = value
    while isinstance(value, OpResult) and value not in origins:
        op, at = value.op, value.index
        if op.name == "torch.prim.If":
            a, b = (_origin(end.operands[at], origins) for end in ir.terminators_of(op))
            origins[value] = a if a is b else value
        elif op.name == "torch.prim.Loop" and _is_handed_on(op, at, origins):
            value = op.operands[at + 2]
        elif op.name == "torch.tensor_static_info_cast" or _gives_its_operand(op):
            value = op.operands[0]
        else:
            break
    return origins.setdefault(start, origins.get(value, value))


def _gives_its_operand(op: Operation) -> bool:
    schema = ir.schema_of(op)
    if schema is None or len(op.results) != 1:
        return False
    is_mutable = isinstance(op.results[0].type, ir.NonValueTensorType)
    return (
        schema.returns[0].writes
        and schema.arguments[0].writes
        and (is_mutable or not schema.may_resize)
    )


def calculate(f: Rebuild, op: Operation) -> None:
    """Only the body runs. The other region describes it."""
    *body, end = ir.ops_in(op.regions[0].block)
    f.rebuild(body)
    f.held.update(zip(op.results, (f.held[each] for each in end.operands), strict=True))
