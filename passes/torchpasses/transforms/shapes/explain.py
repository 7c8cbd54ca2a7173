"""`--explain-shape`: where each dynamic size comes from, and what would settle it."""

from __future__ import annotations

from collections.abc import Iterator

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation, SSAValue

from torchdialect import ir
from torchdialect.diagnostics import DiagnosticError, error, nearest, position_of, printable
from torchdialect.semantics.values import Unknown, Value, leaves
from torchdialect.symbolic import (
    Atom,
    Broadcast,
    Cond,
    Expr,
    Sealed,
    Shape,
    ShapeError,
    Size,
    Symbol,
    Ternary,
    Truth,
)
from torchdialect.syntax.names import Names
from torchpasses.analysis import Analysis, analyze
from torchpasses.analysis.forward import NoRule
from torchpasses.transforms.shapes.comments import ShapeComments

_SPECIALIZE = "--torch-specialize-inputs"
_JOINS = {
    "prim.If": "differs between the branches of",
    "prim.Loop": "changes from trip to trip of",
    "func.call": "is decided inside the callee of",
}


def explain_shape(module: ModuleOp, name: str, generic: bool = False) -> str:
    """A report on what `--print-shapes` calls `name`, or else on what the input called so.

    Functions and branches may each have a value of one name.
    """
    analysis = analyze(module, every_op_stays=True)
    printed = Names(module, generic).values
    shown = [(printed[value], value) for value in _values(module)]
    written = [(own, value) for _, value in shown if (own := ir.source_name(value))]
    found, size = _called(name, shown), name.removeprefix("%")
    if found or not _called(name, written):
        numbered = ShapeComments(analysis).numbered_sizes()
        for symbol in analysis.origins:
            symbol.name = numbered.get(symbol, symbol.name)
    lines = [line for each in found or _called(name, written) for line in _report(analysis, *each)]
    lines = lines or [
        f"{position_of(origin.value)}: {size} {_source(analysis, symbol)}"
        for symbol, origin in analysis.origins.items()
        if symbol.name == size
    ]
    if lines:
        return "\n".join(map(printable, lines))
    hint = nearest(name, {own for own, _ in (*shown, *written)})
    message = f"no value is named {name} in the input or the output, or a pass has removed it"
    raise DiagnosticError(error(module, message + hint))


def _called(name: str, values: list[tuple[str, SSAValue]]) -> list[tuple[str, SSAValue]]:
    return [(own, value) for own, value in values if name in (own, own.partition("#")[0])]


def _values(module: ModuleOp) -> Iterator[SSAValue]:
    for op in ir.walk(module):
        yield from op.results
        yield from (argument for block in ir.blocks_of(op) for argument in block.args)


def _report(analysis: Analysis, name: str, value: SSAValue) -> Iterator[str]:
    head = f"{position_of(value)}: {name}"
    if value not in analysis.values:
        yield f"{head} is outside any function"
        return
    known = analysis.known(value)
    if not isinstance(known, Shape):
        yield f"{head} is {'not known' if isinstance(known, Unknown) else known}"
        for item in leaves(known):
            yield from (f"  {line}" for line in _sources(analysis, item))
        return
    shape = analysis.shape(value)
    yield f"{head} is {shape}"
    if shape.scalar_type is None:
        yield f"  the dtype {_cause(analysis, value)}"
    if not shape.is_ranked:
        yield f"  the rank {_cause(analysis, value)}"
    elif shape.is_static:
        yield "  every size is static"
    sizes = [analysis.facts.simplify(size) for size in known.sym_sizes] if shape.is_ranked else []
    for dim, size in enumerate(sizes):
        if isinstance(size, Expr):
            bound = "" if shape.sizes[dim] is None else f", at most {shape.sizes[dim]}"
            yield f"  dimension {dim} is {size}{bound}"
            yield from (f"    {line}" for line in _sources(analysis, size))


def _sources(analysis: Analysis, size: Value) -> Iterator[str]:
    if not isinstance(size, Expr | Cond):
        return
    for symbol in sorted(size.symbols):
        yield f"{symbol} {_source(analysis, symbol)}"
    atoms = list(_atoms(size))
    if any(isinstance(atom, Broadcast) for atom in atoms):
        yield (
            "it is a broadcast of sizes that may be 1; giving them one name with "
            f"{_SPECIALIZE}, or torch.assume_strict_symbolic_shapes, would settle which"
        )
    if any(isinstance(atom, Ternary) and _nonempty_decides(analysis, atom) for atom in atoms):
        yield "it depends on an input being empty; --torch-assume-nonempty-inputs would settle it"


def _atoms(node: Size | Truth | Atom) -> Iterator[Atom]:
    """All the atoms in a node, at any depth."""
    if isinstance(node, Atom):
        yield node
    if not isinstance(node, int):
        for part in node.atoms if isinstance(node, Expr) else node.args:
            yield from _atoms(part)


def _nonempty_decides(analysis: Analysis, choice: Ternary) -> bool:
    test = choice.args[0]
    with analysis.facts.scope():
        for symbol in test.symbols:
            if symbol.is_size and analysis.is_input(symbol):
                analysis.facts.assume(symbol.expr >= 1)
        return analysis.facts.decide(test) is not None


def _source(analysis: Analysis, symbol: Symbol) -> str:
    origin = analysis.origins[symbol]
    if isinstance(symbol, Sealed):
        return f"stands for an expression that grew too large in {_named(origin.value)}"
    if not origin.is_input:
        return _cause(analysis, origin.value)
    if origin.dim is None:
        return f"is the input {_named(origin.value)}; no flag can settle it"
    place = f"dimension {origin.dim} of the input {_named(origin.value)}"
    return f"is {place}; {_SPECIALIZE} would settle it"


def _cause(analysis: Analysis, value: SSAValue) -> str:
    """Why something about a value is not known, following unknown operands to the first."""
    while vague := _vague_operand(analysis, value):
        value = vague
    op = value.owner if isinstance(value.owner, Operation) else value.owner.parent_op()
    assert op is not None
    kind = ir.kind_of(op)
    if kind == "func.func":
        flag = f"{_SPECIALIZE} would" if isinstance(value.type, ir.TensorType) else "no flag can"
        return f"depends on the input {_named(value)}, whose type leaves it open; {flag} settle it"
    place = f"{kind} at {position_of(op)}"
    problem = analysis.steps[op].problem if op in analysis.steps else None
    if isinstance(problem, NoRule):
        return f"comes from {place}, which has no shape rule; --load-plugin can add one"
    if isinstance(problem, ShapeError):
        return f"comes from {place}, which cannot succeed: {problem}"
    if problem is not None:
        return f"comes from {place}, whose rule cannot tell: {problem}"
    if kind in _JOINS:
        return f"{_JOINS[kind]} {place}; {_SPECIALIZE} may settle it"
    return f"is data-dependent: it comes from {place}; no flag can settle it"


def _vague_operand(analysis: Analysis, value: SSAValue) -> SSAValue | None:
    """An operand whose unknown rank, dtype or items kept the op's rule from telling."""
    op = value.owner
    if not isinstance(op, Operation) or op.regions:
        return None
    if isinstance(analysis.steps[op].problem, NoRule | ShapeError):
        return None
    for operand, known in zip(op.operands, analysis.steps[op].operands, strict=True):
        for leaf in leaves(known):
            if isinstance(leaf, Shape) and not (leaf.is_ranked and leaf.scalar_type):
                return operand
            if isinstance(leaf, Unknown) and leaf.kind == "value" and not leaf.parts:
                return operand
    return None


def _named(value: SSAValue) -> str:
    return f"{ir.source_name(value) or 'argument'} at {position_of(value)}"
