"""Where the result of an op lies: in new memory, or in a view of an operand's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import TypeAlias

from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.ir.sharing import Sharing
from torchdialect.ops import record_of
from torchdialect.semantics.emitter.handles import abstract
from torchdialect.semantics.formulas import Pointwise
from torchdialect.semantics.layouts import CONTIGUOUS, PRESERVED, Layout, is_contiguous, row_major
from torchdialect.semantics.terms import Term, unwrapped
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, ShapeError, Truth, Undecided, all_of
from torchdialect.symbolic.dtypes import S64
from torchpasses.support.matching import known
from torchpasses.transforms.functionalize.emitter import BodyEmitter
from torchpasses.transforms.functionalize.places import Place, View

Take: TypeAlias = Callable[[SSAValue], SSAValue]


def view_of(b: BodyEmitter, op: Operation, parent: Place, item: int | None = None) -> View:
    """The result of a new op that views its first operand, or one item of that result."""
    kind, record, rest = ir.kind_of(op), record_of(op), list(op.operands[1:])

    def again(base: SSAValue) -> SSAValue:
        if base.type == op.operands[0].type:
            return b.same_sizes(b.copy(op, [base, *rest]).results[0], op.results[0])
        return b.call(kind, base, *rest)

    def take(base: SSAValue) -> SSAValue:
        return again(base) if item is None else b.value(b.term(again(base))[item])

    def put(base: SSAValue, part: SSAValue) -> SSAValue:
        if record is None:
            raise Undecided(f"nothing says where {kind} takes its elements from")
        if record.scatter is None:
            return put_by_position(b, take, base, part)
        new = b.term(part)
        if item is not None:
            new = [new if at == item else x for at, x in enumerate(b.term(again(base)))]
        return b.value(record.scatter(b.cx, new, *map(b.term, (base, *rest))))

    try:
        layouts = layout_of_view(b, op, parent.layout)
    except (ShapeError, Undecided):
        layouts = None
    return View(parent, layouts[item or 0] if isinstance(layouts, list) else layouts, take, put)


def put_by_position(b: BodyEmitter, take: Take, base: SSAValue, part: SSAValue) -> SSAValue:
    """Any view of a tensor of positions says where each of its elements belongs."""
    x, new = b.term(base), b.term(part)
    if x.dtype is not new.dtype or x.dtype.kind == "complex":
        raise Undecided("it writes through a view that converts elements")
    count = x.sym_numel()
    positions = b.term(take(b.value(b.cx.arange(count, S64).view(*x.sym_sizes))))
    return b.value(x.view(count).op("index_put", [positions], new).view(*x.sym_sizes))


def layout_of_view(
    b: BodyEmitter, op: Operation, of: Layout | None
) -> Layout | list[Layout] | None:
    """None if no view has the sizes of the op's result."""
    record = record_of(op)
    if of is None or record is None or record.strides is None:
        raise Undecided("the strides are not known")
    out, *operands = _known(b, [op.results[0], *op.operands])
    if not isinstance(out, Shape | list):
        raise Undecided("the number of views is not known")
    return record.strides(b.rules, out, of, *operands)


def settled_sharing(b: BodyEmitter, op: Operation, of: Layout | None) -> Sharing:
    """Whether a new op that copies only if it must does so here."""
    record = record_of(op)
    out, *operands = _known(b, [op.results[0], *op.operands])
    x = operands[0]
    if record is None or not (isinstance(x, Shape) and isinstance(out, Shape)):
        return Sharing.PERHAPS
    try:
        if record.reshapes and not record.copies:
            shares: Truth = (
                b.rules.is_noop(record, out, operands) or layout_of_view(b, op, of) is not None
            )
        else:
            is_idle = record.noop(b.rules, *operands) if record.noop else True
            shares = (record.copies or x.dtype is out.dtype) and all_of(
                is_idle, not _option(op, "copy", False), _has_format(b, op, x, of)
            )
    except (ShapeError, Undecided):
        return Sharing.PERHAPS
    decided = b.rules.facts.decide(shares)
    return {True: Sharing.ALWAYS, False: Sharing.NEVER, None: Sharing.PERHAPS}[decided]


def _has_format(b: BodyEmitter, op: Operation, x: Shape, of: Layout | None) -> Truth:
    format, record = _option(op, "memory_format", PRESERVED), record_of(op)
    if format == PRESERVED:
        return True
    if of is None or not (record and record.copies):  # `to` goes by a guess at the format.
        raise Undecided("the strides are not known")
    return is_contiguous(b.rules, x, of, format)


def _option(op: Operation, name: str, default: int) -> int:
    schema = ir.schema_of(op)
    for argument, operand in zip(schema.arguments if schema else (), op.operands, strict=False):
        if argument.name == name and (value := known(operand)) is not None:
            if not isinstance(value, int):
                raise Undecided(f"'{name}' is no constant")
            return value
    return default


def new_layout(
    b: BodyEmitter,
    op: Operation,
    result: SSAValue,
    inputs: Sequence[tuple[SSAValue, Layout | None]],
) -> Layout | None:
    """That of a result in new memory. Most ops follow their inputs, if those are not row-major."""
    record, schema = record_of(op), ir.schema_of(op)
    names = {each.name for each in schema.arguments} if schema else set()
    if names & {"stride", "physical_layout"} and not (record and record.row_major):
        return None
    try:
        format, x = _option(op, "memory_format", PRESERVED), b.term(result)
        if format == PRESERVED:
            follows = record is not None and (
                record.row_major or record.reshapes or isinstance(record, Pointwise)
            )
            is_plain = follows or not inputs or schema is None or "pointwise" in schema.tags
            is_row_major = is_plain and all(map(partial(_is_row_major, b), inputs))
        else:
            is_row_major = format == CONTIGUOUS
        is_new_order = record is not None and record.reshapes and not record.copies
        is_row_major = is_row_major or is_new_order or (x.rank < 2 and record is not None)
        return row_major(b.rules, x.sym_sizes) if is_row_major else None
    except Undecided:
        return None


def _is_row_major(b: BodyEmitter, input: tuple[SSAValue, Layout | None]) -> bool:
    """Whether its strides descend, which is all that an op takes over from an input."""
    value, layout = input
    if layout is None:
        return False
    pairs = zip(b.term(value).sym_sizes, layout.strides, strict=True)
    steps = [step for size, step in pairs if not b.rules.proves((size == 1) | (step == 0))]
    return all(b.rules.proves(a >= c) for a, c in pairwise(steps))


def _known(b: BodyEmitter, values: Sequence[SSAValue]) -> list[Value]:
    terms: list[Term] = list(map(b.term, values))
    return abstract(unwrapped(terms))
