"""`Shape`: the dtype and sizes of a tensor."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf, prod

from torchdialect.symbolic import dtypes
from torchdialect.symbolic.dtypes import DType
from torchdialect.symbolic.errors import Undecided
from torchdialect.symbolic.expr import Atom, Expr, Size, Symbol, product, range_of
from torchdialect.symbolic.intervals import Interval

_BEYOND_MEMORY = 2**48
"""A bound past this says nothing: it is left over from the range of a 64-bit integer."""


class Shape:
    """A dtype and sizes, each static, symbolic or bounded: `f32[batch<=32,12,2*seq,<=10]`.

    Where the rank is unknown (`f32[*]`), whatever needs the sizes raises a `TypeError`.
    """

    __slots__ = ("_bounds", "_dtype", "_sizes")

    def __init__(
        self,
        dtype: DType | str | None,
        sizes: Iterable[Size] | None,
        bounds: Sequence[float] | None = None,
    ) -> None:
        """`bounds` are upper bounds on the sizes, beyond those that their symbols carry."""
        self._bounds = bounds
        self._dtype = dtypes.named(dtype) if isinstance(dtype, str) else dtype
        self._sizes = None if sizes is None else tuple(sizes)

    @staticmethod
    def parse(text: str) -> Shape:
        """Read a shape as `str` writes it. Raises `ValueError` with the place and the cause."""
        from torchdialect.symbolic.shape_text import parse_shape  # lark is slow to import

        return Shape(*parse_shape(text))

    @property
    def scalar_type(self) -> DType | None:
        """The dtype, or None if it is unknown."""
        return self._dtype

    @property
    def dtype(self) -> DType:
        """The dtype, for code that cannot go on without it."""
        if self._dtype is None:
            raise Undecided(f"the dtype of {self} is not known")
        return self._dtype

    @property
    def is_ranked(self) -> bool:
        return self._sizes is not None

    @property
    def rank(self) -> int:
        return len(self.sym_sizes)

    @property
    def sym_sizes(self) -> tuple[Size, ...]:
        """A plain int for each static dimension and a symbolic one for each other."""
        if self._sizes is None:
            raise Undecided(f"the rank of {self} is not known")
        return self._sizes

    @property
    def sizes(self) -> tuple[int | None, ...]:
        """The upper bound of each dimension, None where there is none."""
        highs = [range_of(size)[1] for size in self.sym_sizes]
        if self._bounds is not None:
            highs = list(map(min, highs, self._bounds))
        return tuple(None if high > _BEYOND_MEMORY else int(high) for high in highs)

    @property
    def is_symbolic(self) -> tuple[bool, ...]:
        return tuple(isinstance(size, Expr) for size in self.sym_sizes)

    @property
    def is_static(self) -> bool:
        """Whether the rank and every size are known."""
        return self._sizes is not None and Expr not in map(type, self._sizes)

    def is_dynamic_dimension(self, dim: int) -> bool:
        return isinstance(self.sym_sizes[dim], Expr)

    def numel(self) -> int | None:
        """The most elements that the tensor can have, None if there is no bound."""
        bounds = self.sizes
        if None in bounds:
            return 0 if 0 in bounds else None
        return prod(bound or 0 for bound in bounds)

    def sym_numel(self) -> Size:
        return product(self.sym_sizes)

    def with_sizes(self, *sizes: Size) -> Shape:
        return Shape(self._dtype, sizes)

    def rewritten(self, equivalent: Callable[[Size], Size]) -> Shape:
        """The same shape, bounds included, with each size written another way."""
        return Shape(self._dtype, map(equivalent, self.sym_sizes), self._bounds)

    def with_dtype(self, dtype: DType | None) -> Shape:
        return Shape(dtype, self._sizes, self._bounds)

    def with_symbolic_dims(self, flags: Sequence[bool]) -> Shape:
        """A flagged static size becomes a bound: `f32[10,4]` to `f32[<=10,4]`. Others are kept."""
        if len(flags) != self.rank:
            raise ValueError(f"{self} has {self.rank} dimensions, but there are {len(flags)} flags")
        sizes = (
            Symbol(None, (0, size)).expr if flag and isinstance(size, int) else size
            for size, flag in zip(self.sym_sizes, flags, strict=True)
        )
        return Shape(self._dtype, sizes, self._bounds)

    def hash(self, bake_in_sizes: bool) -> int:
        """A compile-cache key, the same in every process: of the dtype, and sizes or rank."""
        from hashlib import blake2b

        rank = "*" if self._sizes is None else len(self._sizes)
        text = str(self) if bake_in_sizes else f"{self._dtype} rank {rank}"
        return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())

    def __deepcopy__(self, memo: object) -> Shape:
        return self

    def __reduce__(self) -> tuple[Callable[[str], Shape], tuple[str]]:
        return Shape.parse, (str(self),)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shape) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __repr__(self) -> str:
        sizes = "*" if self._sizes is None else ",".join(self._written())
        return f"{self._dtype or 'unk'}[{sizes}]"

    def _written(self) -> Iterator[str]:
        """Each size, with its bound unless that follows from the bounds written beside it."""
        pairs = list(zip(self.sym_sizes, self.sizes, strict=True))
        stated = {size.atom: high for size, high in pairs if isinstance(size, Expr)}

        def implied(size: Size) -> Interval:
            return (size, size) if isinstance(size, int) else size.interval(of_atom)

        def of_atom(atom: Atom) -> Interval:
            high = stated.get(atom)
            return atom.interval(implied) if atom.args else (0, inf if high is None else high)

        for size, high in pairs:
            bound = "" if high is None else f"<={high}"
            if isinstance(size, int):
                yield str(size)
            elif not all(symbol.name for symbol in size.symbols):
                yield bound or "?"
            elif isinstance(size.atom, Symbol):
                low = size.atom.range[0]
                yield f"{low}<={size}{bound}" if low > 0 else f"{size}{bound}"
            else:
                yield str(size) if implied(size)[1] == high else f"{size}{bound}"
