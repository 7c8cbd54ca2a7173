"""The `cx` whose `call` makes the op, and whose `require` makes an assertion."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect.semantics.declared import TypeMismatch, fit, shape_of, value_of_type
from torchdialect.semantics.emitter.arguments import accepts, bind, require_accepted
from torchdialect.semantics.emitter.cursor import ANY_TENSOR, Cursor, tensor_type, type_named
from torchdialect.semantics.emitter.handles import HeldTensor, abstract
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.promotion import result_type
from torchdialect.semantics.record import Record
from torchdialect.semantics.values import Unknown, Value, leaves
from torchdialect.symbolic import Cond, DType, Expr, Shape, ShapeError, Size, Truth, Undecided

Declared: TypeAlias = "Attribute | Shape | DType | None"
"""What a caller says of one result: its exact type, its shape, its dtype, or nothing."""


class Emitting(Evaluator):
    """Its tensors are `HeldTensor`s."""

    def __init__(self, cursor: Cursor) -> None:
        super().__init__(cursor.facts, strict=cursor.rules.strict)
        self.cursor, self.rules = cursor, cursor.rules
        self.assertions: dict[Operation, Cond] = {}
        """What each assertion that it made says."""

    def require(self, truth: Truth, message: str, *culprits: object) -> None:
        super().require(truth, message, *culprits)
        self.assert_required()

    def assert_required(self) -> None:
        """Make an assertion of each requirement that a composite has stated since the last op."""
        required, self.facts.required[:] = list(self.facts.required), []
        for need in required:
            holds = self.cursor.value(need.condition)
            op = self.cursor.create("runtime.assert", [holds], (), {"message": need.message})
            self.cursor.planner.note_requirement(need.condition)
            self.assertions[op] = need.condition

    def call(self, kind: str, *operands: Value) -> Value:
        schema = self.schema(kind)
        outer = self.declared, self.declared_length
        self.declared = self.declared_length = None
        try:
            return self.apply(kind, self.cursor.record(kind), bind(schema, operands, {}))
        finally:
            self.declared, self.declared_length = outer

    def apply(self, kind: str, record: Record | None, operands: Sequence[Value]) -> Value:
        if record is not None and record.compose and record is not self.cursor.record(kind):
            return record.compose(self, *operands)  # It differs from the op of its name.
        declared = [self.declared.scalar_type] if self.declared is not None else []
        return self.held(self.emit(kind, operands, {}, declared))

    def loop(
        self,
        count: Size,
        initial: Sequence[Shape],
        body: Callable[..., Sequence[Shape]],
        blank: int = 0,
    ) -> Sequence[Value]:
        self.assert_required()
        cursor, shapes = self.cursor, [x.with_dtype(x.dtype) for x in initial]
        trips, goes_on, *starts = map(cursor.value, (count, True, *initial))
        types = [start.type for start in starts]
        block = Block(arg_types=[ir.INT, *types])
        with cursor.inside(block):
            known: list[Value] = [self.fresh_trip(count), *shapes]
            following = body(*map(self._held_as, block.args, known))
            self.assert_required()
            values = map(cursor.cast, map(cursor.value, following), types)
            cursor.create("prim.Loop.condition", [goes_on, *values], ())
        op = cursor.create("prim.Loop", [trips, goes_on, *starts], types, regions=[Region(block)])
        return list(map(self._held_as, op.results, shapes))

    def _held_as(self, value: SSAValue, known: Value) -> Value:
        self.cursor.knowledge.learn(value, known)
        return self.cursor.hold(value)

    def held(self, op: Operation) -> Value:
        """The results of an op, as a rule gives them."""
        results = tuple(map(self.cursor.hold, op.results))
        return results[0] if len(results) == 1 else results or None

    def schema(self, kind: str) -> ir.Schema:
        if (found := self.cursor.schema(kind)) is None:
            raise ShapeError(f"no op is called '{kind}'")
        return found

    def emit(
        self,
        kind: str,
        operands: Sequence[Value],
        named: Mapping[str, Value],
        declared: Sequence[Declared],
    ) -> Operation:
        """Make one op. Where its rules cannot tell, declared types or the schema's stand in."""
        schema = self.schema(kind)
        schema, operands = self._with_tensors(schema, bind(schema, operands, named))
        require_accepted(schema, operands)
        if len(declared) > len(schema.returns):
            raise ShapeError(f"{kind} has {len(schema.returns)} results, not {len(declared)}")
        return self.create(schema, operands, declared)

    def create(
        self,
        schema: ir.Schema,
        operands: Sequence[Value],
        declared: Sequence[Declared],
        outs: Sequence[Value] | None = None,
    ) -> Operation:
        """The op on bound operands. `outs` are what its rules give, if they have run."""
        self.assert_required()
        declared = [*declared, *[None] * (len(schema.returns) - len(declared))]
        wanted = [type_named(argument.type) for argument in schema.arguments]
        wanted += [None] * (len(operands) - len(wanted))
        values = list(map(self.cursor.value, operands, wanted))
        try:
            if outs is None:
                outs = self._inferred(schema, operands, declared)
            first = next(
                (x.value.type for x in leaves(operands) if isinstance(x, HeldTensor)), None
            )
            if schema.mutates and values and isinstance(values[0].type, ir.ListType):
                pairs = zip(schema.returns, declared, strict=True)
                declared = [values[0].type if each.writes else said for each, said in pairs]
            results = [
                self._typed(returned, out, said, first or ANY_TENSOR)
                for returned, out, said in zip(schema.returns, outs, declared, strict=True)
            ]
        finally:
            self.settle_required()
        op = self.cursor.create(schema.kind, values, [type for type, _ in results])
        for result, (_, known) in zip(op.results, results, strict=True):
            self.cursor.knowledge.learn(result, known)
        for argument, value in zip(schema.arguments, values, strict=False):
            if argument.writes and (schema.may_resize or not isinstance(value.type, ir.TensorType)):
                self.cursor.knowledge.learn(value, value_of_type(self, value.type))
        return op

    def settle_required(self) -> None:
        """The op that is being made checks what its rules have required."""
        for need in self.facts.required:
            self.cursor.planner.note_requirement(need.condition)
        self.facts.required.clear()

    def _with_tensors(
        self, schema: ir.Schema, operands: list[Value]
    ) -> tuple[ir.Schema, list[Value]]:
        """As in PyTorch, a pointwise op takes a number for a tensor: `add.Tensor(x, 2)`."""
        if accepts(schema, operands) or "pointwise" not in schema.tags:
            return schema, operands
        other = ir.find_schema(schema.kind.replace(".Tensor", ".Scalar"))
        if other and len(other.arguments) == len(operands) and accepts(other, operands):
            return other, operands
        pairs = list(zip(schema.arguments, operands, strict=True))
        inputs = [x for argument, x in pairs if argument.type == "Tensor"]
        code = result_type(*inputs).code
        return schema, [
            self.call("aten.scalar_tensor", x, code)
            if argument.type == "Tensor" and not isinstance(x, Shape)
            else x
            for argument, x in pairs
        ]

    def _inferred(
        self, schema: ir.Schema, operands: Sequence[Value], declared: Sequence[Declared]
    ) -> Sequence[Value]:
        record, returns = self.cursor.record(schema.kind), schema.returns
        if schema.mutates:  # An in-place op gives back what it has written to.
            pairs = zip(schema.arguments, operands, strict=False)
            written = [_unchanged(x, schema) for argument, x in pairs if argument.writes]
            gives_them = len(written) == len(returns) and all(each.writes for each in returns)
            return written if gives_them else [_UNTOLD] * len(returns)
        if record is None:
            return [_UNTOLD] * len(returns)
        before = self.facts.version
        self.rules.declared = _as_shape(declared[0]) if declared else None
        self.rules.declared_length = self.declared_length
        try:
            out = self.rules.apply(schema.kind, record, abstract(operands))
        except Undecided:
            self.facts.restore(before)
            self.facts.required.clear()
            return [_UNTOLD] * len(returns)
        finally:
            self.rules.declared = self.rules.declared_length = None
        return [out] if len(returns) == 1 else out or ()

    def _typed(
        self, returned: ir.Argument, out: Value, declared: Declared, like: Attribute
    ) -> tuple[Attribute, Value]:
        """The type of a result, and what is known of it."""
        if isinstance(declared, Attribute):
            return declared, self._fitted(out, declared)
        if (said := _as_shape(declared)) is not None:
            shape = said if out is _UNTOLD else self._fitted(out, tensor_type(said))
            assert isinstance(shape, Shape)
            if said.is_ranked:
                for own, size in zip(shape.sym_sizes, said.sym_sizes, strict=True):
                    self.facts.assume(own == size)
            return tensor_type(shape, like), shape
        type = _type_of(out, like, type_named(returned.type))
        if type is None:
            raise Undecided(f"the type of a result of type {returned.type} has to be declared")
        return type, self._fitted(out, type)

    def _fitted(self, out: Value, type: Attribute) -> Value:
        """Where the two differ, the declared type wins."""
        if out is _UNTOLD:
            return value_of_type(self, type)
        try:
            return fit(self.rules, out, type)
        except TypeMismatch:
            return value_of_type(self, type)


_UNTOLD = Unknown("value")
"""A result of which the rules say nothing."""


def _unchanged(operand: Value, schema: ir.Schema) -> Value:
    """What stays true of an operand that the op writes to."""
    if not isinstance(operand, Shape):
        return _UNTOLD
    keeps_sizes = operand.is_ranked and not schema.may_resize
    return Shape(operand.scalar_type, operand.sym_sizes if keeps_sizes else None)


def _as_shape(declared: Declared) -> Shape | None:
    if isinstance(declared, DType):
        return Shape(declared, None)
    if isinstance(declared, ir.TensorType):
        return shape_of(declared)
    return declared if isinstance(declared, Shape) else None


def _type_of(out: Value, like: Attribute, named: Attribute | None) -> Attribute | None:
    """The type of a result that a rule gave as `out`, and that its schema calls `named`."""
    any_tensor = tensor_type(Shape(None, None), like)
    if isinstance(out, Shape):
        return tensor_type(out, like)
    if named is ANY_TENSOR:
        return any_tensor
    if named is ir.list_of(ANY_TENSOR):
        return ir.list_of(any_tensor)
    if named is not None and named is not ir.NUMBER:
        return named
    if isinstance(out, bool | Cond):
        return ir.BOOL
    if isinstance(out, int | Expr):
        return ir.INT
    if isinstance(out, float) or (isinstance(out, Unknown) and out.kind == "float"):
        return ir.FLOAT
    if isinstance(out, list) and out and (element := _type_of(out[0], like, None)):
        return ir.list_of(any_tensor if isinstance(element, ir.TensorType) else element)
    return named
