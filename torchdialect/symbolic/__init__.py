"""Sizes as expressions, facts about them, and `Shape`. Nothing here knows about the IR."""

from torchdialect.symbolic.dtypes import DType
from torchdialect.symbolic.errors import ShapeError, Undecided
from torchdialect.symbolic.expr import (
    Atom,
    Cond,
    Expr,
    FloorDiv,
    Mod,
    Size,
    Symbol,
    Truth,
    all_of,
    any_of,
    atom_of,
    negate,
    product,
    range_of,
    same,
    substitute,
    symbols_of,
    total,
)
from torchdialect.symbolic.facts import Facts, Requirement
from torchdialect.symbolic.piecewise import (
    Broadcast,
    Max,
    Min,
    Ternary,
    as_int,
    maximum,
    minimum,
    select,
)
from torchdialect.symbolic.shape import Shape
from torchdialect.symbolic.wrapping import Wrap, wrap

__all__ = [
    "Atom",
    "Broadcast",
    "Cond",
    "DType",
    "Expr",
    "Facts",
    "FloorDiv",
    "Max",
    "Min",
    "Mod",
    "Requirement",
    "Shape",
    "ShapeError",
    "Size",
    "Symbol",
    "Ternary",
    "Truth",
    "Undecided",
    "Wrap",
    "all_of",
    "any_of",
    "as_int",
    "atom_of",
    "maximum",
    "minimum",
    "negate",
    "product",
    "range_of",
    "same",
    "select",
    "substitute",
    "symbols_of",
    "total",
    "wrap",
]  # fmt: skip
