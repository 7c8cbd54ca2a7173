"""Sizes as expressions, facts about them, and `Shape`. Nothing here knows about the IR."""

from torchdialect.symbolic.expr import (  # isort: skip  # It must load before the modules that it uses.
    Atom,
    Expr,
    Size,
    Symbol,
    atom_of,
    product,
    range_of,
    same,
    substitute,
    symbols_of,
    total,
)
from torchdialect.symbolic.conditions import Cond, Truth, all_of, any_of, negate
from torchdialect.symbolic.division import FloorDiv, Mod, Wrap, wrap
from torchdialect.symbolic.dtypes import DType
from torchdialect.symbolic.errors import ShapeError, Undecided
from torchdialect.symbolic.facts import Facts, Requirement
from torchdialect.symbolic.piecewise import (
    Broadcast,
    Max,
    Min,
    Select,
    as_int,
    maximum,
    minimum,
    select,
)
from torchdialect.symbolic.shape import Shape

__all__ = [
    "Atom", "Broadcast", "Cond", "DType", "Expr", "Facts", "FloorDiv", "Max", "Min", "Mod",
    "Requirement", "Select", "Shape", "ShapeError", "Size", "Symbol", "Truth", "Undecided", "Wrap",
    "all_of", "any_of", "as_int", "atom_of", "maximum", "minimum", "negate", "product", "range_of",
    "same", "select", "substitute", "symbols_of", "total", "wrap",
]  # fmt: skip
