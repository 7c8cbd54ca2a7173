"""Writing the names and bounds of input sizes as `symbolic_int`s and bindings."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import inf

from xdsl.ir import BlockArgument, Operation, SSAValue
from xdsl.ir.affine import AffineBinaryOpExpr, AffineBinaryOpKind, AffineExpr

from torchdialect import ir
from torchdialect.symbolic import Atom, FloorDiv, Mod, Shape, Size, Symbol, atom_of, symbols_of
from torchdialect.symbolic.intervals import INT64, Interval, meet
from torchpasses.support.matching import BINDING, is_constant

_AFFINE: dict[type[Atom], AffineBinaryOpKind] = {
    FloorDiv: AffineBinaryOpKind.FloorDiv,
    Mod: AffineBinaryOpKind.Mod,
}


def is_free(size: Size) -> bool:
    """Whether it is a bare `?`."""
    symbol = atom_of(size)
    return isinstance(symbol, Symbol) and not symbol.name and symbol.range == (0, inf)


def declare_shapes(function: Operation, shapes: dict[BlockArgument, Shape]) -> None:
    """Bind each argument whose shape says more than a type can. A known name keeps its meaning."""
    ops = ir.ops_in(function.regions[0].blocks[0])
    anchor = next(op for op in ops if not is_constant(op))
    declared = {
        ir.attribute(op, "symbol_name"): op for op in ops if ir.kind_of(op) == "symbolic_int"
    }
    names: dict[BlockArgument, dict[Symbol, str]] = {}
    ranges: dict[str, Interval] = {}
    for argument, shape in shapes.items():
        if not shape.is_ranked or all(isinstance(n, int) or is_free(n) for n in shape.sym_sizes):
            continue
        for dim, size in enumerate(shape.sym_sizes):
            for symbol in symbols_of(size):
                name = symbol.name or f"arg{argument.index}.size({dim})"
                names.setdefault(argument, {})[symbol] = name
                ranges[name] = meet(symbol.range, ranges.get(name, INT64))
    values = {name: _declare(name, ranges[name], declared.get(name), anchor) for name in ranges}
    repeated = [declared[name] for name in ranges if name in declared]
    for argument, symbols in names.items():
        exprs = [to_affine(size, list(symbols)) for size in shapes[argument].sym_sizes]
        operands = [values[name] for name in symbols.values()]
        for old in ir.users_of(argument):
            is_alike = old.name == BINDING and list(old.operands[1:]) == operands
            if is_alike and old.parent is anchor.parent and list(ir.binding_exprs(old)) == exprs:
                repeated.append(old)
        ir.insert_before(ir.bind_symbolic_shape(argument, operands, exprs, like=function), anchor)
    for op in repeated:
        ir.erase(op)


def _declare(name: str, limits: Interval, old: Operation | None, anchor: Operation) -> SSAValue:
    if old is not None:
        limits = meet(limits, (ir.attribute(old, "min_val"), ir.attribute(old, "max_val")))
    new = ir.symbolic_int(name, int(limits[0]), int(limits[1]), like=old or anchor.parent_op())
    ir.insert_before(new, anchor)
    if old is not None:
        ir.replace_uses(old.results[0], new.results[0])
    return new.results[0]


def to_affine(size: Size, symbols: Sequence[Symbol]) -> AffineExpr:
    if isinstance(size, int):
        return AffineExpr.constant(size)

    def factor(atom: Atom) -> AffineExpr:
        if isinstance(atom, Symbol):
            return AffineExpr.symbol(symbols.index(atom))
        if type(atom) not in _AFFINE:
            raise ValueError(f"a binding cannot hold {atom}; it takes + - * // and %")
        return AffineBinaryOpExpr(_AFFINE[type(atom)], *(to_affine(x, symbols) for x in atom.args))

    def joined(kind: AffineBinaryOpKind, parts: list[AffineExpr]) -> AffineExpr:
        return reduce(lambda a, b: AffineBinaryOpExpr(kind, a, b), parts)

    terms = [
        [*map(factor, atoms), *([AffineExpr.constant(c)] if c != 1 or not atoms else [])]
        for atoms, c in size.sorted_terms()
    ]
    return joined(AffineBinaryOpKind.Add, [joined(AffineBinaryOpKind.Mul, each) for each in terms])
