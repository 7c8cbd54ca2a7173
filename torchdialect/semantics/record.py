"""An op's one record: all that the folder, the analysis, the interpreter and the lowering know."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, TypeAlias, TypeVar

from torchdialect.semantics.tiers import TieredTable

Rule: TypeAlias = Callable[..., Any]
T = TypeVar("T")


class Record:
    """The rules of an op. Each takes the op's operands in schema order, as `values.py` lists them.

    Several results are a tuple, and a list result is a list.
    """

    shape: Rule | None = None
    """`shape(cx, *operands)` gives the results without their elements, and calls `cx.require` for
    everything that the op needs in order to succeed. For an op whose result is a scalar or a list
    of them this is the only rule. It may raise `Undecided`."""

    value: Rule | None = None
    """`value(out, *operands)` computes the elements in numpy, with an array for each tensor. `out`
    is what `shape` gave, and the results are cast to its dtypes. It raises `ShapeError` on data
    that PyTorch refuses, and never writes to an operand."""

    elements: Rule | None = None
    """`elements(cx, out, *operands)` gives the flat elements of a small result from those of
    `Tensor`s, symbolic ones included, without numpy. It may raise `Undecided`."""

    compose: Rule | None = None
    """`compose(cx, *operands)` writes the op with `cx.call`. It stands in for the rules above and
    for the lowering, wherever the op has none of its own."""

    noop: Rule | None = None
    """`noop(cx, *operands)`: is a result with the first operand's shape and dtype that operand?"""

    reshapes: bool = False
    """The result has the first operand's elements in order. This implies `value` and `noop`, and
    that an operand of unknown rank gives at least its dtype."""

    moves: tuple[int, ...] = ()
    """The operands whose elements `value` only copies, so that they may be symbolic."""

    shape_only: tuple[int, ...] = ()
    """The operands whose elements do not matter. `value` is given their `Shape`."""

    takes_tensors: bool = False
    """`value` is given `Tensor`s in place of arrays, since it must tell bf16 from f32."""

    asserts: Literal["truth", "metadata"] | None = None
    """What the op asserts of its first operand. When it fails, the program has stopped itself.
    An assertion of truth counts as a `runtime.assert`, with its message as the second operand."""

    # Laws that rewrites rely on

    views: bool = False
    """It reshapes its first operand to the sizes that the second lists, of which one may be -1."""

    copies: bool = False
    """The result equals the first operand, whatever its rank and dtype."""

    picks: bool = False
    """Every element of the result is one of the first operand's."""

    joins: bool = False
    """It joins a list of tensors along the dimension given next, so empty pieces add nothing."""

    may_ignore: tuple[int, ...] = ()
    """The operands that a fold may drop, although their elements are not known."""

    slides: bool = False
    """Its lists describe a sliding window. One item in them stands for every spatial dimension."""

    wraps: int | None = None
    """The scalar operand that it puts in every element."""

    unwraps: bool = False
    """It gives the one element of its operand as a scalar."""

    is_size_math: bool = False
    """It reads sizes or is polynomial in ints, so a fold may cheaply look through it."""

    on_ints: Rule | None = None
    """`on_ints(call, *operands)` writes the op on rank-0 `si64` tensors with `call` and the ops on
    ints, given an int for each tensor. It gives None if it cannot."""

    with_itself: bool | None = None
    """What a comparison gives for a scalar, or a tensor of integers, and that same value."""

    tests_identity: bool | None = None
    """What it gives if its two operands are one object. It tells equal lists apart."""

    first_result: str | None = None
    """The op that gives only the first result, from the same operands."""

    # Quantization. These rules are written on terms.

    dequantizes: Rule | None = None
    """`dequantizes(cx, *operands)` gives the `Affine` whose floats are the result."""

    on_quantized: Rule | None = None
    """`on_quantized(cx, *operands)` writes an op that takes or gives tensors of a `qint` type, each
    as a `Quantized`. It stands in for `value` and for the lowering."""

    in_integers: Rule | None = None
    """`in_integers(widening, x, y, *rest)` writes a product of two `Affine`s with integer sums."""

    # Memory. `ir/sharing.py` says which ops are views.

    scatter: Rule | None = None
    """`scatter(cx, new, *operands)` gives the first operand with `new` in place of this view of it.
    It is written on terms. Without it, a write goes by the position of each element."""

    strides: Rule | None = None
    """`strides(cx, out, layout, *operands)` gives the `Layout` of this view from that of the first
    operand, or None if no view has these sizes. It may raise `Undecided`."""

    row_major: bool = False
    """Its result is row-major if its operands are. That holds for all pointwise ops."""

    in_memory: Rule | None = None
    """`in_memory(cx, memory, layout, *operands)` writes, on terms, an op that depends on how its
    first operand lies in `memory`. It stands in for `value` and for the lowering."""

    updates: Rule | None = None
    """`updates(cx, *operands)` gives, on terms and by operand index, the new running statistics of
    a norm in training."""

    def __init__(self, **rules: object) -> None:
        self.update(**rules)

    def update(self, **rules: object) -> None:
        for name, rule in rules.items():
            if not hasattr(type(self), name):
                raise TypeError(f"an op has no rule called '{name}'")
            setattr(self, name, rule)


def always(*_: object) -> bool:
    return True


RECORDS: TieredTable[Record] = TieredTable()
"""The built-in records by op. Importing `torchdialect.ops` fills it."""


_NAMESPACES = frozenset(
    (
        *("aten", "onnx", "prim", "prims", "quantized", "quantized_decomposed", "valsem"),
        *("torchvision", "transformers"),
    )
)


def qualified(name: str) -> str:
    """The kind of an op whose name may leave out `aten.`."""
    namespace, dot, _ = name.partition(".")
    return name if dot and namespace in _NAMESPACES else f"aten.{name}"


def op(names: str, rules: Record | Rule | None = None, **fields: object) -> Callable[[T], T]:
    """Give one record to the ops in `names`, which is separated by spaces.

    `rules` is a class whose static members are the rules, a shape rule alone, or a `Record` of some
    family. Without it this is a decorator. `fields` are further rules and fields of the record.
    """

    def register(rules: Any) -> Any:
        record = _as_record(rules)
        record.update(**fields)
        for kind in map(qualified, names.split()):
            if RECORDS.loaded.setdefault(kind, record) is not record:
                raise ValueError(f"{kind} has two records")
        return rules

    if rules is not None:
        register(rules)
    return register


def extend(names: str, rules: type | None = None, **fields: object) -> None:
    """Add the static members of a class, and fields, to the records that these ops have."""
    for name in names.split():
        RECORDS[qualified(name)].update(**(members(rules) if rules else {}), **fields)


def _as_record(rules: object) -> Record:
    if isinstance(rules, Record):
        return rules
    if isinstance(rules, type):
        return Record(**members(rules))
    return Record(shape=rules)


def members(rules: type) -> dict[str, object]:
    """The public static members of a class, with those that it inherits."""
    return {name: getattr(rules, name) for name in dir(rules) if not name.startswith("_")}
