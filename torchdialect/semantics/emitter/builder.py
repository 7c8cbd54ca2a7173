"""The public builder: it makes torch ops on SSA values, and infers the types of their results."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import prod
from typing import Any, TypeAlias

from xdsl.builder import Builder
from xdsl.dialects.builtin import LocationAttr
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.rewriter import InsertPoint

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.semantics.declared import value_of_type
from torchdialect.semantics.emitter.calls import Declared, Emitting
from torchdialect.semantics.emitter.cursor import Cursor
from torchdialect.semantics.emitter.handles import HeldTensor, abstract
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import qualified
from torchdialect.semantics.terms import Composer, Term
from torchdialect.semantics.values import Scalar, Tensor, Value, is_symbolic, map_leaves
from torchdialect.symbolic import Cond, DType, Expr, Shape, ShapeError, Truth, dtypes, same

Operand: TypeAlias = "SSAValue | Value | DType | Array | Sequence[Operand]"
"""An SSA value, a `Term`, a Python constant, a symbolic size, a dtype, an array, or a list."""

Results: TypeAlias = "Sequence[Operand]"

_STRICT = "torch.assume_strict_symbolic_shapes"


class Emitter:
    """Makes ops one after another: at the end of a block, before an op, or where a builder is.

    Methods take any `Operand`. `call` gives SSA values; `term` turns one into a `Term`, a size or
    a list, for which `cx` is the same builder.
    """

    def __init__(self, where: Block | Operation | InsertPoint | Builder) -> None:
        builder = where if isinstance(where, Builder) else None
        if isinstance(where, Builder):
            point = where.insertion_point
        elif isinstance(where, Block):
            point = InsertPoint.at_end(where)
        else:
            point = InsertPoint.before(where) if isinstance(where, Operation) else where
        self._cursor = Cursor(point, builder, self._rules_in(point.block))
        self._emitting = Emitting(self._cursor)
        self.cx = Composer(self._emitting)
        """The `cx` that a `compose` rule is written against. Its `call` gives `Term`s."""

    def move_before(self, op: Operation) -> None:
        """Go on in front of a later op of the same block, and at its location."""
        self._cursor.point, self._cursor.like = InsertPoint.before(op), op
        self._cursor.location = None

    def locate(self, source: Operation | LocationAttr) -> None:
        """Give the next ops this location, or that of this op."""
        if isinstance(source, Operation):
            self._cursor.like, self._cursor.location = source, None
        else:
            self._cursor.like, self._cursor.location = None, source

    # Ops

    def call(
        self,
        kind: str,
        /,
        *operands: Operand,
        result_type: Declared | Sequence[Declared] = None,
        **named: Operand,
    ) -> Any:
        """Make an op, and give its result: an SSA value, a tuple of them, or None.

        Operands go by position or by the schema's names, and default as in it. `result_type` is an
        IR type, which is taken as it is; a `Shape` or a `DType`, which adds to what is inferred; or
        a list of those. Raises `ShapeError`, and makes nothing, if the op cannot succeed.
        """
        declared = result_type if isinstance(result_type, Sequence) else [result_type]
        declared = [] if result_type is None else declared
        kind = self._kind(kind)
        with self.attempt():
            given = [self._held(operand) for operand in operands]
            types = [each for each in declared if isinstance(each, Attribute)]
            if self._cursor.schema(kind) is None and declared and len(types) == len(declared):
                op = self._cursor.create(kind, list(map(self._cursor.value, given)), types)
            else:
                by_name = {name: self._held(operand) for name, operand in named.items()}
                op = self._emitting.emit(kind, given, by_name, declared)
        return op.results[0] if len(op.results) == 1 else tuple(op.results) or None

    def insert(self, op: Operation) -> Operation:
        """Put an op that was made by other means in the next place."""
        return self._cursor.insert(op)

    def require(self, condition: SSAValue | Truth, message: str, *culprits: object) -> None:
        """Assert a condition unless it is proved. `message` has a `{}` for each culprit."""
        self._emitting.require(self.term(condition), message, *culprits)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If the block raises, the ops that it has made are erased."""
        count, before = len(self._cursor.made), self._cursor.facts.version
        try:
            yield
        except Exception:
            self._cursor.undo(count)
            self._cursor.facts.restore(before)
            self._cursor.facts.required.clear()
            raise

    # Values

    def value(self, operand: Operand, type: Attribute | None = None) -> SSAValue:
        """The SSA value of a `Term`, a constant, a size or a list; cast to `type` if given."""
        if not isinstance(operand, SSAValue):
            operand = self._cursor.value(self._held(operand), type)
        return operand if type is None else self._cursor.cast(operand, type)

    def term(self, operand: Operand) -> Any:
        """A value as formulas take it: a `Term`, an int or a bool that may be symbolic, a list."""
        return self.cx.terms(self._held(operand))

    def assume(self, value: SSAValue, known: Shape | Scalar) -> None:
        """Say what sizes a tensor has, or what an int is, before it is first used."""
        self._cursor.knowledge.learn(value, known)

    def tensor(self, data: Array | Operand, dtype: DType | None = None) -> Term:
        """A literal of an array or of numbers; or a tensor of sizes, which may be symbolic."""
        if not hasattr(data, "tobytes"):
            items = self._held(data)
            if any(map(is_symbolic, items if isinstance(items, list) else [items])):
                if isinstance(items, list):
                    return self.cx.call("tensor", items, dtype)
                made = self.cx.call("prim.NumToTensor.Scalar", items)
                return made if dtype is None else made.to(dtype)
            data = np.array(items)
            dtype = dtype or (dtypes.F32 if data.dtype.kind == "f" else None)
        array = np.asarray(data)
        op = ir.literal(
            array.shape, dtype or dtypes.named(array.dtype.name), array, self._cursor.like
        )
        return self.term(self._cursor.insert(op).results[0])

    def known_elements(self, x: SSAValue | Term) -> list[Scalar] | None:
        """The elements of a small tensor, in order, if they are constants or symbolic ints."""
        (known,) = abstract([self._held(x)])
        if not isinstance(known, Tensor):
            return None
        return list(map(self._cursor.facts.simplify, known.scalars()))

    def elements(self, x: SSAValue | Term) -> list[Scalar]:
        """The elements of a tensor of static sizes. Those that are not known are read by ops."""
        if (known := self.known_elements(x)) is not None:
            return known
        tensor = self.term(x)
        count = prod(map(int, tensor.sym_sizes))
        flat = tensor.view(count)
        return [(flat if count == 1 else flat[at]).op("item") for at in range(count)]

    # Regions

    def branch(
        self, condition: Operand, then: Callable[[], Results], otherwise: Callable[[], Results]
    ) -> list[SSAValue]:
        """A `prim.If` of what the two functions make. A decided one makes only its branch."""
        cursor, truth = self._cursor, self._held(condition)
        if isinstance(truth, Shape):
            truth = self._emitting.call("aten.Bool.Tensor", truth)
        if isinstance(truth, int | Expr):
            truth = truth != 0
        assert isinstance(truth, bool | Cond)
        if (decided := cursor.facts.decide(truth)) is not None:
            return [self.value(each) for each in (then if decided else otherwise)()]
        test, blocks, sides = cursor.value(truth), (Block(), Block()), []
        with self.attempt():
            for block, body in zip(blocks, (then, otherwise), strict=True):
                with cursor.inside(block):
                    values = [self.value(each) for each in body()]
                    sides.append([(value, cursor.knowledge.of(value)) for value in values])
            if len(sides[0]) != len(sides[1]):
                raise ShapeError("the branches give {} and {} results", *map(len, sides))
            pairs = list(zip(*sides, strict=True))
            types = [_joined(a.type, b.type) for (a, _), (b, _) in pairs]
        for block, side in zip(blocks, sides, strict=True):
            with cursor.inside(block):
                values = [cursor.cast(x, type) for (x, _), type in zip(side, types, strict=True)]
                cursor.create("prim.If.yield", values, ())
        op = cursor.create("prim.If", [test], types, regions=list(map(Region, blocks)))
        for result, ((_, a), (_, b)) in zip(op.results, pairs, strict=True):
            cursor.knowledge.learn(result, self._agreed(a, b, result.type))
        return list(op.results)

    def loop(
        self,
        trips: Operand,
        initial: Sequence[Operand],
        body: Callable[..., Results],
        condition: Operand = None,
    ) -> list[SSAValue]:
        """A `prim.Loop`, in which `body(index, *carried)` gives the next carried values.

        With a `condition` for the first trip, the body gives that for the next in front of them.
        It is called again if it changes a carried type, until the types hold for every trip.
        """
        cursor = self._cursor
        count = self.value(trips, ir.INT)
        first = self.value(True if condition is None else condition, ir.BOOL)
        starts = [self.value(each) for each in initial]
        types = [start.type for start in starts]
        while True:
            block, made = Block(arg_types=[ir.INT, *types]), len(cursor.made)
            with self.attempt(), cursor.inside(block):
                results = list(body(*block.args))
                again = first if condition is None else self.value(results.pop(0), ir.BOOL)
                carried = [self.value(each) for each in results]
                if len(carried) != len(types):
                    raise ShapeError("a loop of {} values gives {}", len(types), len(carried))
                joined = [_joined(type, x.type) for type, x in zip(types, carried, strict=True)]
                if joined == types:
                    cursor.create(
                        "prim.Loop.condition", [again, *map(cursor.cast, carried, types)], ()
                    )
                    break
            cursor.undo(made)
            types = joined
        operands = [count, first, *map(cursor.cast, starts, types)]
        return list(cursor.create("prim.Loop", operands, types, regions=[Region(block)]).results)

    def _rules_in(self, block: Block) -> Evaluator:
        return Evaluator(strict=_is_strict(block))

    def _agreed(self, a: Value, b: Value, type: Attribute) -> Value:
        """What holds of a result whichever branch gave it."""
        either = value_of_type(self._emitting, type)
        if not (isinstance(a, Shape) and isinstance(b, Shape) and isinstance(either, Shape)):
            return either
        if not either.is_ranked:
            return either
        sizes = zip(a.sym_sizes, b.sym_sizes, either.sym_sizes, strict=True)
        return either.with_sizes(*(x if same(x, y) else fresh for x, y, fresh in sizes))

    def _kind(self, name: str) -> str:
        name = name.removeprefix("torch.").removesuffix(".default")
        is_known = self._cursor.schema(name) or not self._cursor.schema(qualified(name))
        return name if is_known else qualified(name)

    def _held(self, operand: Operand) -> Value:
        return map_leaves(self._held_leaf, operand)

    def _held_leaf(self, leaf: SSAValue | Value | DType) -> Value:
        if isinstance(leaf, SSAValue):
            return self._cursor.hold(leaf)
        if isinstance(leaf, Term):
            return leaf.tensor
        if isinstance(leaf, DType):
            return leaf.code
        if hasattr(leaf, "tobytes"):  # From numpy: an array, or one number.
            return (
                self.tensor(leaf).tensor
                if isinstance(leaf, np.ndarray)
                else np.asarray(leaf).item()
            )
        if isinstance(leaf, Shape) and not isinstance(leaf, HeldTensor):
            raise ShapeError("{} is a shape, and no tensor in the IR", leaf)
        return leaf


def _is_strict(block: Block) -> bool:
    op = block.parent_op()
    while op is not None and _STRICT not in op.attributes:
        op = op.parent_op()
    return op is not None


def _joined(a: Attribute, b: Attribute) -> Attribute:
    """The most precise type that both can be cast to."""
    if isinstance(a, ir.TensorType) and isinstance(b, type(a)):
        dtype = a.dtype if a.dtype is b.dtype else None
        if a.sizes is None or b.sizes is None or len(a.sizes) != len(b.sizes):
            return a.like(None, dtype)
        return a.like((x if x == y else None for x, y in zip(a.sizes, b.sizes, strict=True)), dtype)
    for wide in (a, b, ir.NUMBER, ir.optional_of(a), ir.optional_of(b)):
        if ir.is_subtype(a, wide) and ir.is_subtype(b, wide):
            return wide
    raise ShapeError("no type holds both {} and {}", a, b)
