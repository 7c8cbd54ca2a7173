"""Builds a program while it runs it on a few inputs, so that it is valid and rightly typed.

Each set of inputs is a world, held as an interpreter's frame. A move that fails in every world is
taken back. One that fails in some is sometimes kept, and those worlds end there.
"""

import copy

from xdsl.dialects import func
from xdsl.ir import Block, Region, SSAValue

from torchdialect import ir
from torchdialect.symbolic import dtypes
from torchpasses.interpreter.failures import Cause, RunError
from torchpasses.interpreter.handlers import handler_of
from torchpasses.interpreter.machine import Frame, Machine

TENSOR = ir.vtensor(None, None)
MAX_RANK = 5
MAX_ELEMENTS = 600
MAX_TRIPS = 1000  # A function with a loop may be called again, on any integer.
STYLES = ("exact", "exact", "exact", "ranked", "loose", "bare")


class Rejected(Exception):
    """The move does not fit the values at hand."""


def need(condition):
    if not condition:
        raise Rejected


def new_function(module, name, types, worlds, private=False):
    """An empty function, and a frame for each list of arguments."""
    block = Block(arg_types=types)
    function = func.FuncOp(name, (types, ()), Region(block), "private" if private else None)
    module.body.block.add_op(function)
    frames = [Frame(Machine(handler_of, max_trips=MAX_TRIPS)) for _ in worlds]
    for frame, arguments in zip(frames, worlds, strict=True):
        frame.define(block.args, arguments)
    return function, frames


class Builder:
    """Adds ops to one block."""

    def __init__(self, random, module, function, frames, moves, style):
        self.random, self.module, self.moves, self.style = random, module, moves, style
        self.function, self.block = function, function.body.block
        self.frames, self._all_frames = frames, frames
        self.values = list(self.block.args)
        self.inexact = []  # Results that may differ by rounding, so no move may build on them.
        self.symbols = []
        self.depth = 0
        self._constants = {}
        self.may_fail = False

    def nested(self, frames, style=None):
        """A builder for a new region, which sees the values so far."""
        inner = copy.copy(self)
        inner.block, inner.frames, inner.depth = Block(), frames, self.depth + 1
        inner.values, inner.inexact, inner.style = list(self.values), [], style or self.style
        self.function.body.add_block(inner.block)  # From here a call can find its callee.
        return inner

    def region(self, terminator, operands):
        ir.append(self.block, ir.create(terminator, operands, []))
        return Region(self.function.body.detach_block(self.block))

    def play(self, count):
        """Makes about this many moves."""
        for _ in range(4 * count):
            move = self.random.choice(self.moves)
            last, frames = self.block.last_op, self.frames
            marks = len(self.values), len(self.inexact)
            self.may_fail = self.chance(0.25)
            try:
                move(self)
            except Rejected:
                self._take_back(last)
                self.frames = frames
                del self.values[marks[0] :], self.inexact[marks[1] :]
                continue
            count -= 1
            if not count:
                break

    def _take_back(self, last):
        for op in reversed(ir.ops_in(self.block)):
            if op is last or ir.kind_of(op).startswith("constant."):
                break
            ir.erase(op)

    def finish(self, results):
        for abandoned in list(self.function.body.blocks)[1:]:
            self.function.body.detach_block(abandoned).drop_all_references()
        ir.append(self.block, func.ReturnOp(*results))
        self.function.update_function_type()

    # Choosing

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, *choices):
        return self.random.choice(choices)

    def recent(self, values):
        """One of the values, and more likely a late one."""
        need(values)
        return values[-1 - int(len(values) * self.random.random() ** 2)]

    def of_type(self, type):
        return [value for value in self.values if value.type is type]

    def tensors(self, test=lambda x: True):
        is_tensor = ir.ValueTensorType
        return [x for x in self.values if isinstance(x.type, is_tensor) and test(self.peek(x))]

    def tensor(self, least_rank=0):
        return self.recent(self.tensors(lambda x: x.rank >= least_rank))

    def peek(self, value):
        """What a value is in the first world. Ranks and dtypes are the same in all."""
        return self.frames[0].values[value]

    def seen(self, value):
        return [frame.values[value] for frame in self.frames]

    def rank(self, x):
        return self.peek(x).rank

    def dim(self, x, extra=0):
        """A dimension of `x`, from either end."""
        rank = self.rank(x) + extra
        need(rank)
        return self.random.randrange(-rank, rank)

    # Adding ops

    def op(self, kind, *operands, type=TENSOR, exact=True):
        """An op with one result. Operands may be Python values; the last ones have defaults."""
        (result,) = self.ops(kind, *operands, types=[type])
        if not exact:
            self.inexact.append(self.values.pop())
        return result

    def ops(self, kind, *operands, types, attributes=None, regions=()):
        kind = (
            kind
            if kind.startswith(("prim", "runtime.", "derefine", "copy.", "overwrite."))
            else f"aten.{kind}"
        )
        if schema := ir.find_schema(kind):
            operands += tuple(each.default for each in schema.arguments[len(operands) :])
        return self.add(ir.create(kind, [*map(self.operand, operands)], types, attributes, regions))

    def add(self, op):
        """Appends an op, runs it, and gives each tensor that has no type yet the one it shows."""
        ir.append(self.block, op)
        alive = [frame for frame in self.frames if _runs(frame, op)]
        need(len(alive) == len(self.frames) or (alive and self.may_fail))
        self.frames = alive
        for result in op.results:
            if isinstance(result.type, ir.ValueTensorType):
                seen = self.seen(result)
                need(len({x.rank for x in seen}) == 1 and seen[0].rank <= MAX_RANK)
                need(all(x.sym_numel() <= MAX_ELEMENTS for x in seen))
                if result.type is TENSOR and op.name.startswith(_TYPED_AFTERWARDS):
                    ir.set_type(result, self.type_for(seen))
        self.values += op.results
        return list(op.results)

    def type_for(self, seen):
        """A type, in the program's style, that these tensors all have."""
        style, dtype = self.style, seen[0].dtype
        if style == "bare" or (style == "loose" and self.chance(0.25)):
            return self.pick(TENSOR, TENSOR, ir.vtensor(None, dtype))
        if len({x.rank for x in seen}) > 1:
            return ir.vtensor(None, dtype)
        keep = {"exact": 1, "loose": 0.5, "ranked": 0}[style]
        dims = zip(*(x.extents for x in seen), strict=True)
        sizes = [dim[0] if len(set(dim)) == 1 and self.chance(keep) else None for dim in dims]
        return ir.vtensor(sizes, dtype)

    def operand(self, value):
        if isinstance(value, SSAValue):
            return value
        if isinstance(value, list | tuple):
            items = [self.operand(item) for item in value]
            has_tensors = any(isinstance(item.type, ir.TensorType) for item in items)
            type = ir.list_of(TENSOR if has_tensors else ir.INT)
            return self.add(ir.create("prim.ListConstruct", items, [type]))[0]
        key = (value.__class__, value)
        if key not in self._constants:
            op, entry = ir.constant(value), self.function.body.first_block
            ir.insert_before(op, entry.first_op) if entry.first_op else ir.append(entry, op)
            self._constants[key] = op.results[0]
            for frame in self._all_frames:
                frame.values[op.results[0]] = value
        return self._constants[key]

    def hidden(self, kind, *operands, type):
        """An op whose result no other move sees."""
        self.op(kind, *operands, type=type)
        return self.values.pop()

    def literal(self, sizes, values, dtype=dtypes.S64):
        return self.add(ir.literal(sizes, dtype, values))[0]

    def cast(self, x, type):
        if x.type is type:
            return x
        return self.add(ir.create("tensor_static_info_cast", [x], [type]))[0]


_TYPED_AFTERWARDS = ("torch.aten", "torch.prim.Num", "torch.prim.ListUn", "torch.prims", "torch.op")


def _runs(frame, op):
    try:
        frame.step(op)
    except RunError as failure:
        if failure.cause is Cause.CRASH:
            raise
        need(failure.is_verdict)
        return False
    return True
