"""The emitter that makes only Core ATen: any other op is written by its record, and so on down."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache

from torchdialect import ir
from torchdialect.semantics.emitter.arguments import accepts, bind
from torchdialect.semantics.emitter.calls import Emitting
from torchdialect.semantics.emitter.cursor import Cursor
from torchdialect.semantics.emitter.handles import abstract
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.movement import Movement
from torchdialect.semantics.record import RECORDS, Record
from torchdialect.semantics.tensor_backend import WholeTensors
from torchdialect.semantics.terms import Composer, unwrapped
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, Undecided

_MAX_DEPTH = 32


def is_complex(schema: ir.Schema) -> bool:
    """Whether an op computes or checks tensors, and is not Core ATen."""
    return not schema.is_core and any(
        "Tensor" in each.type for each in schema.returns or schema.arguments
    )


class Decomposing(Emitting):
    """Raises `Undecided` at an op that has no way down."""

    def __init__(self, cursor: Cursor, legal: Collection[str] = ()) -> None:
        super().__init__(cursor)
        self._legal = legal
        self._depth = 0

    @classmethod
    def replaces(cls, schema: ir.Schema) -> bool:
        return is_complex(schema)

    def apply(self, kind: str, record: Record | None, operands: Sequence[Value]) -> Value:
        if record is None or self._depth == _MAX_DEPTH:
            raise Undecided(f"{kind} has no decomposition")
        self.assert_required()
        schema = self.schema(kind)
        operands = bind(schema, operands, {})
        if (record.noop or record.reshapes) and self._changes_nothing(record, operands):
            return operands[0]
        if record is self.cursor.record(kind):
            for each in (schema, *_core_synonyms(record)):
                if self._may_make(each, operands):
                    return self._make(each, record, operands)
        self._depth += 1
        try:
            return self._rewrite(schema, record, operands)
        finally:
            self._depth -= 1

    def _may_make(self, schema: ir.Schema, operands: Sequence[Value]) -> bool:
        """A core op that torch-mlir lacks is not made, so that torch-mlir can lower the result."""
        is_plain = schema.in_torch_mlir and not is_complex(schema)
        fits = len(operands) == len(schema.arguments) and accepts(schema, operands)
        return fits and (is_plain or schema.kind in self._legal)

    def _make(self, schema: ir.Schema, record: Record, operands: Sequence[Value]) -> Value:
        self._share_declared()
        out = self.rules.apply(schema.kind, record, abstract(operands))
        self.settle_required()
        outs = [out] if len(schema.returns) == 1 else out or ()
        return self.held(self.create(schema, operands, (), outs))

    def _rewrite(self, schema: ir.Schema, record: Record, operands: Sequence[Value]) -> Value:
        if record.compose is not None:
            return record.compose(self, *operands)
        if not (record.reshapes or isinstance(record, Pointwise | Movement) or not schema.returns):
            raise Undecided(f"{schema.kind} has no decomposition")
        out = self._shapes(record, operands)
        self.assert_required()
        if not isinstance(out, Shape):  # The op is a check, and its assertions are made.
            return None
        cx = Composer(self)
        backend, terms = WholeTensors(cx), cx.terms(list(operands))
        if isinstance(record, Movement):
            return unwrapped(backend.moved(record, out, *terms))
        if isinstance(record, Pointwise):
            return unwrapped(backend.spread(record.element(backend, out, terms, terms), out))
        return self.call("aten.view", operands[0], list(out.sym_sizes))

    def _changes_nothing(self, record: Record, operands: Sequence[Value]) -> bool:
        before = self.facts.version
        if self.rules.is_noop(record, self._shapes(record, operands), abstract(operands)):
            self.assert_required()
            return True
        self.facts.restore(before)
        self.facts.required.clear()
        return False

    def _shapes(self, record: Record, operands: Sequence[Value]) -> Value:
        self._share_declared()
        return self.rules.shapes(record, abstract(operands))

    def _share_declared(self) -> None:
        self.rules.declared, self.rules.declared_length = self.declared, self.declared_length


@cache
def _core_synonyms(record: Record) -> list[ir.Schema]:
    """The core ops that share a record, and so mean the same on the same operands."""
    schemas = (ir.find_schema(kind) for kind, each in RECORDS.items() if each is record)
    return [each for each in schemas if each and each.is_core and not each.mutates]
