"""Building and walking IR without xDSL's checks: the one file to reach into its private names."""

from __future__ import annotations

from abc import ABCMeta
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from xdsl.dialects.builtin import UNKNOWN_LOC
from xdsl.ir import (
    Attribute,
    Block,
    BlockArgument,
    Operation,
    OpResult,
    Region,
    SSAValue,
    SSAValues,
    Use,
)
from xdsl.irdl import IRDLOperation
from xdsl.parser import AttrParser
from xdsl.printer import Printer
from xdsl.utils.mlir_lexer import MLIRToken, MLIRTokenKind

OpT = TypeVar("OpT", bound=Operation)
AttributeT = TypeVar("AttributeT", bound=Attribute)

_new: Any = object.__new__


class QuickMeta(ABCMeta):
    """Spares `isinstance` the search for virtual subclasses, which takes four times as long."""

    __instancecheck__ = type.__instancecheck__


class _Result(OpResult[Any]):
    """xDSL hashes a value and gets its type in Python, and passes do little else."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__
    type = property(attrgetter("_type"))
    owner = property(attrgetter("op"))


class _Argument(BlockArgument[Any]):
    """As `_Result`."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__
    type = property(attrgetter("_type"))


class _Values(SSAValues[Any]):
    """Indexed as quickly as a tuple. Only xDSL's own accessors need a slice to be `SSAValues`."""

    __getitem__ = tuple.__getitem__  # type: ignore[assignment]


class QuickOperation(IRDLOperation, metaclass=QuickMeta):
    """An op that is hashed, compared and indexed without a call into Python."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__


def new_op(
    cls: type[OpT],
    operands: Iterable[SSAValue],
    result_types: Iterable[Attribute],
    properties: dict[str, Attribute] | None = None,
    regions: Sequence[Region] = (),
    like: Operation | None = None,
) -> OpT:
    """`cls.create`, several times faster. The op keeps `properties` without copying it."""
    op = _new(cls)
    sequence = _Values if isinstance(op, QuickOperation) else SSAValues
    op._operands = values = sequence(operands)
    uses: list[Use] = []
    for value in values:
        first = value.first_use
        value.first_use = use = _new(Use)
        use._operation = op
        use._index = len(uses)
        use._prev_use = None
        use._next_use = first
        if first is not None:
            first._prev_use = use
        uses.append(use)
    op._operand_uses = tuple(uses)
    results: list[OpResult] = []
    for type in result_types:
        result = _new(_Result)
        result.first_use = None
        result._type = type
        result.op = op
        result.index = len(results)
        results.append(result)
    op.results = sequence(results)
    op.properties = {} if properties is None else properties
    op.attributes = {}
    op.parent = op._next_op = op._prev_op = None
    if like is None:
        op.location = UNKNOWN_LOC
        op.origin = None
    else:
        op.location = like.location
        op.origin = getattr(like, "origin", None)
    for region in regions:
        op.add_region(region)
    return op


def new_block(arg_types: Iterable[Attribute]) -> Block:
    """`Block(arg_types=arg_types)`, several times faster."""
    block, arguments = _new(Block), list[BlockArgument]()
    for type in arg_types:
        argument = _new(_Argument)
        argument.first_use = None
        argument._type = type
        argument.block = block
        argument.index = len(arguments)
        argument.location = UNKNOWN_LOC
        arguments.append(argument)
    block._args = tuple(arguments)
    block._first_op = block._last_op = None
    return block


def new_region(block: Block) -> Region:
    """`Region(block)`, several times faster."""
    region = block.parent = _new(Region)
    region._first_block = region._last_block = block
    return region


def copy_op(op: Operation, values: dict[SSAValue, SSAValue], like: Operation | None) -> Operation:
    """`op.clone(values)` for an op with no branches, at the location of `like`."""
    regions = []
    for region in op.regions:
        old = region._first_block
        if old is None:
            regions.append(Region())
            continue
        block = new_block(map(type_of, old._args))
        for argument in old._args:
            values[argument] = block._args[argument.index]
        for inner in ops_in(old):
            append(block, copy_op(inner, values, like))
        regions.append(new_region(block))
    operands = map(values.get, op._operands, op._operands)
    copy = new_op(type(op), operands, map(type_of, op.results), op.properties.copy(), regions, like)
    if op.attributes:
        copy.attributes = op.attributes.copy()
    made = [*copy.results]
    for result in op.results:
        values[result] = made[result.index]
    return copy


def unchecked(cls: type[AttributeT], **fields: Any) -> AttributeT:
    """An attribute whose fields are known to be valid. xDSL's check takes up to 100 us."""
    attribute = _new(cls)
    vars(attribute).update(fields)
    return attribute


def append(block: Block, op: Operation) -> None:
    """Put a detached op at the end of a block."""
    last = op._prev_op = block._last_op
    op.parent = block
    block._last_op = op
    if last is None:
        block._first_op = op
    else:
        last._next_op = op


def insert_before(op: Operation, anchor: Operation) -> None:
    """Put a detached op before an attached one."""
    block = op.parent = anchor.parent
    assert block is not None
    before = op._prev_op = anchor._prev_op
    op._next_op = anchor
    anchor._prev_op = op
    if before is None:
        block._first_op = op
    else:
        before._next_op = op


def erase(op: Operation) -> None:
    """Detach an op whose results are unused, and drop its uses of other values."""
    if (block := op.parent) is not None:
        before, after = op._prev_op, op._next_op
        if before is None:
            block._first_op = after
        else:
            before._next_op = after
        if after is None:
            block._last_op = before
        else:
            after._prev_op = before
        op._prev_op = op._next_op = None
    if op.regions or op._successors:
        op.drop_all_references()
    for value, use in zip(op._operands, op._operand_uses):  # noqa: B905  The keyword is slow.
        earlier, later = use._prev_use, use._next_use
        if earlier is None:
            value.first_use = later
        else:
            earlier._next_use = later
        if later is not None:
            later._prev_use = earlier
    op._operand_uses = ()
    op.parent = None


def replace_uses(old: SSAValue, new: SSAValue) -> None:
    """Make every user of `old` use `new`."""
    use = None if old is new else old.first_use
    while use is not None:
        following, user = use._next_use, use._operation
        operands = list(user._operands)
        operands[use._index] = new
        user._operands = type(user._operands)(operands)
        first = use._next_use = new.first_use
        if first is not None:
            first._prev_use = use
        use._prev_use, new.first_use = None, use
        old.first_use = use = following


operands_of: Callable[[Operation], Sequence[SSAValue]] = attrgetter("_operands")
"""`op.operands` as a tuple, without the cost of xDSL's wrapper."""
successors_of: Callable[[Operation], Sequence[Block]] = attrgetter("_successors")
user_of: Callable[[Use], Operation] = attrgetter("_operation")
type_of: Callable[[SSAValue], Attribute] = attrgetter("_type")
current_token: Callable[[AttrParser], MLIRToken] = attrgetter("_parser_state.current_token")
indent_level: Callable[[Printer], int] = attrgetter("_indent")


def next_token(parser: AttrParser) -> MLIRToken:
    """Read the current token."""
    return parser._consume_token()


def optional_token(parser: AttrParser, kind: MLIRTokenKind) -> MLIRToken | None:
    """Read the current token if it is of this kind."""
    return parser._parse_optional_token(kind)


def users_of(value: SSAValue) -> list[Operation]:
    """The ops that use a value, once for each use."""
    users, use = [], value.first_use
    while use is not None:
        users.append(use._operation)
        use = use._next_use
    return users


def set_type(value: SSAValue, type: Attribute) -> None:
    """Change the type of a value in place. Its users must accept the new one."""
    value._type = type


def ops_in(block: Block) -> list[Operation]:
    """The ops of a block, as a list that later changes do not affect."""
    ops, op = [], block._first_op
    while op is not None:
        ops.append(op)
        op = op._next_op
    return ops


def blocks_of(op: Operation) -> list[Block]:
    """The blocks of all its regions."""
    return [block for region in op.regions for block in blocks_in(region)]


def blocks_in(region: Region) -> list[Block]:
    """`list(region.blocks)`, several times faster."""
    blocks, block = [], region._first_block
    while block is not None:
        blocks.append(block)
        block = block._next_block
    return blocks


def terminators_of(op: Operation) -> list[Operation]:
    return [block._last_op for block in blocks_of(op) if block._last_op is not None]


def block_of(value: SSAValue) -> Block | None:
    """The block in which a value is defined."""
    return value.owner if isinstance(value.owner, Block) else value.owner.parent


def walk(root: Operation) -> Iterator[Operation]:
    """`root` and all ops in it, parents first. The op just given may be erased or moved."""
    pending = [root]
    while pending:
        op: Operation | None = pending.pop()
        while op is not None:
            following = None if op is root else op._next_op
            yield op
            if op.regions and (op.parent is not None or op is root):
                firsts = [block._first_op for block in blocks_of(op)]
                pending += [each for each in (following, *reversed(firsts)) if each is not None]
                break
            op = following


def ops_of_classes(root: Operation, is_wanted: Callable[[Any], object]) -> list[Operation]:
    """Those in `root` whose class passes a test, outer ones first. Each class is tested once."""
    ops, holders = list[Operation](), [root]
    for holder in holders:
        for block in blocks_of(holder):
            ops += (inner := ops_in(block))
            holders += filter(attrgetter("regions"), inner)
    wanted = set(filter(is_wanted, set(map(type, ops))))
    return [op for op in ops if type(op) in wanted] if wanted else []
