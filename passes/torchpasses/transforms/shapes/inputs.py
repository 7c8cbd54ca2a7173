"""Passes by which the user says more about the sizes of a model's inputs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import BlockArgument, Operation
from xdsl.ir.affine import AffineSymExpr
from xdsl.passes import ModulePass

from torchdialect import ir
from torchdialect.diagnostics import Diagnostic, DiagnosticError, error, nearest, note
from torchdialect.semantics.declared import shape_of, static_type
from torchdialect.symbolic import (
    Atom,
    Shape,
    Size,
    Symbol,
    Truth,
    all_of,
    atom_of,
    range_of,
    same,
    substitute,
    symbols_of,
)
from torchdialect.symbolic.intervals import Interval, meet
from torchpasses.analysis import Analysis
from torchpasses.analysis.modules import analyze_inputs
from torchpasses.analysis.program import Program
from torchpasses.support.matching import BINDING
from torchpasses.support.rewriting import Editor
from torchpasses.support.symbols import ENTRY_NAMES, is_private
from torchpasses.transforms.shapes.declarations import declare_shapes, is_free, to_affine
from torchpasses.transforms.shapes.retyping import retype, update_signature

_DECLARATION = ("symbol_name", "min_val", "max_val")


@dataclass(frozen=True)
class SpecializeInputs(ModulePass):
    """Fix, name or bound the sizes of the inputs: shapes=f32[1,seq<=512,768];s64[1,seq].

    There is one shape for each argument; * leaves an argument and ? a size as it is. The function
    is the one named by function=, or the only public one, or @main or @forward.
    """

    name = "torch-specialize-inputs"

    shapes: str
    function: str = ""

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        program = Program(op, every_op_stays=True, symbolic=True)
        function = _entry(op, _public(program), self.function)
        wanted = _wanted_shapes(function, self.shapes)
        _allow_sizes_of_one(wanted)
        _check_against_declarations(analyze_inputs(op, function), wanted)
        editor = Editor(function)
        for argument, shape in wanted.items():
            assert isinstance(argument.type, ir.TensorType)  # No other takes a shape.
            retype(editor, argument, _sharpest(shape, argument.type))
        calls = next(program.calls[each] for each in program.functions if each.op is function)
        update_signature(function, calls)
        declare_shapes(function, wanted)


@dataclass(frozen=True)
class AssumeNonemptyInputs(ModulePass):
    """Record that every size of every input is at least 1, which ONNX's reshape needs."""

    name = "torch-assume-nonempty-inputs"

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        program = Program(op, every_op_stays=True, symbolic=True)
        # What the module itself passes to a function is not the user's to vouch for.
        called = {each.op for each, calls in program.calls.items() if calls}
        for function in (each for each in _public(program) if each not in called):
            analysis, wanted = analyze_inputs(op, function), {}
            for argument in function.regions[0].blocks[0].args:
                shape = analysis.values[argument]
                is_value = isinstance(argument.type, ir.ValueTensorType)
                if is_value and isinstance(shape, Shape) and shape.is_ranked:
                    sizes = [_nonempty(analysis, size) for size in shape.sym_sizes]
                    wanted[argument] = shape.with_sizes(*sizes)
            declare_shapes(function, wanted)


def _nonempty(analysis: Analysis, size: Size) -> Size:
    if isinstance(size, int):
        return size
    return Symbol(None, (0 if analysis.facts.proves(size >= 1) else 1, inf)).expr


def _public(program: Program) -> list[Operation]:
    return [f.op for f in program.functions if f.op.name == "func.func" and not is_private(f.op)]


def _entry(module: ModuleOp, functions: Sequence[Operation], name: str) -> Operation:
    by_name = {ir.attribute(function, "sym_name"): function for function in functions}
    if len(functions) == 1 and not name:
        return functions[0]
    for candidate in [name.removeprefix("@")] if name else ENTRY_NAMES:
        if candidate in by_name:
            return by_name[candidate]
    if name:
        raise DiagnosticError(error(module, f"no public function @{name}{nearest(name, by_name)}"))
    choice = f"; choose one of {', '.join(by_name)} with function=" if by_name else ""
    raise DiagnosticError(error(module, f"there are {len(by_name)} public functions{choice}"))


def _wanted_shapes(function: Operation, text: str) -> dict[BlockArgument, Shape]:
    arguments = function.regions[0].blocks[0].args
    texts = [each.strip() for each in text.strip().removesuffix(";").split(";")]
    if len(texts) != len(arguments):
        name = ir.attribute(function, "sym_name")
        message = f"@{name} has {len(arguments)} arguments, but {len(texts)} shapes are given"
        raise DiagnosticError(error(function, f"{message}; separate them with ; and skip with *"))
    wanted = {}
    for argument, each in zip(arguments, texts, strict=True):
        if each != "*":
            try:
                wanted[argument] = _merged(argument, Shape.parse(each))
            except ValueError as cause:
                raise DiagnosticError(error(argument, f"input {argument.index}: {cause}")) from None
    return wanted


def _merged(argument: BlockArgument, shape: Shape) -> Shape:
    """The given shape, with what it leaves open taken from the argument's type."""
    type = argument.type
    if not isinstance(type, ir.TensorType) or not ir.can_cast(static_type(shape, type), type):
        raise ValueError(f"{shape} does not fit its type {type}")
    dtype = shape.scalar_type or type.dtype
    if not shape.is_ranked:
        return shape_of(type).with_dtype(dtype)
    sizes = [
        _with_bound(size, high) for size, high in zip(shape.sym_sizes, shape.sizes, strict=True)
    ]
    for size in sizes:
        to_affine(size, symbols_of(size))
        if isinstance(type, ir.NonValueTensorType) and not (isinstance(size, int) or is_free(size)):
            raise ValueError("a mutable !torch.tensor can be given static sizes only")
    for dim, static in enumerate(type.sizes or ()):
        if static is not None and is_free(sizes[dim]):
            sizes[dim] = static
    return Shape(dtype, sizes)


def _sharpest(shape: Shape, old: ir.TensorType) -> ir.TensorType:
    new = static_type(shape, old)
    if old.sizes is None or new.sizes is None:
        return new
    pairs = zip(old.sizes, new.sizes, strict=True)
    return new.like(tuple(b if a is None else a for a, b in pairs), new.dtype)


def _with_bound(size: Size, high: int | None) -> Size:
    """Only a name can keep a bound in the IR, so `2*n<=64` becomes `n<=32`."""
    if isinstance(size, int) or high is None or high >= range_of(size)[1]:
        return size
    name = (size - size.constant) // size.content
    symbol = atom_of(name)
    if not isinstance(symbol, Symbol) or not symbol.name or high < size.constant:
        raise ValueError(f"cannot keep a bound on {size}; put it on a name")
    limits = meet(symbol.range, (0, (high - size.constant) // size.content))
    return size.content * Symbol.named(symbol.name, limits).expr + size.constant


def _allow_sizes_of_one(wanted: dict[BlockArgument, Shape]) -> None:
    """The exporter declares a dynamic size to be at least 2, but PyTorch lets it be 1."""
    for argument, shape in wanted.items():
        for dim, size in enumerate(shape.sym_sizes if shape.is_ranked else ()):
            if same(size, 1) or any(symbol.range[0] == 1 for symbol in symbols_of(size)):
                for op in dict.fromkeys(_symbolic_ints(argument, dim)):
                    name, low, high = (ir.attribute(op, key) for key in _DECLARATION)
                    if low == 2:
                        new = ir.symbolic_int(name, 1, high, like=op)
                        ir.insert_before(new, op)
                        ir.replace_uses(op.results[0], new.results[0])
                        ir.erase(op)


def _check_against_declarations(analysis: Analysis, wanted: dict[BlockArgument, Shape]) -> None:
    facts = analysis.facts
    names: dict[Atom, Size] = {}
    for argument, shape in wanted.items():
        known = analysis.values[argument]
        if not (shape.is_ranked and isinstance(known, Shape) and known.is_ranked):
            continue
        for dim, (old, new) in enumerate(zip(known.sym_sizes, shape.sym_sizes, strict=True)):
            for symbol in symbols_of(new):
                names.setdefault(symbol, Symbol(symbol.name).expr)
            within = all_of(*(_is_within(names[each], each.range) for each in symbols_of(new)))
            if not facts.assume(within) or not facts.assume(old == substitute(new, names)):
                message = f"size {dim} of input {argument.index} cannot be {_as_given(new)}"
                message += f": {_declared(analysis, old)}"
                raise DiagnosticError(error(argument, message, _declarations(argument, dim)))


def _is_within(size: Size, limits: Interval) -> Truth:
    low, high = limits
    return all_of(size >= int(low), high == inf or size <= int(high))


def _as_given(size: Size) -> str:
    return str(Shape(None, [size])).removeprefix("unk[").removesuffix("]")


def _declared(analysis: Analysis, size: Size) -> str:
    plain = analysis.facts.simplify(size)
    if isinstance(plain, int):
        return f"it must be {plain}"
    low, high = analysis.facts.interval(plain)
    limits = f"at least {low}" if high == inf else f"from {low} to {high}"
    return f"it is {analysis.spelled(plain)}, {limits}"


def _declarations(argument: BlockArgument, dim: int) -> Iterator[Diagnostic]:
    for op in _symbolic_ints(argument, dim):
        name, low, high = (ir.attribute(op, key) for key in _DECLARATION)
        yield note(op, f"{name} is declared to be from {low} to {high}")


def _symbolic_ints(argument: BlockArgument, dim: int) -> Iterator[Operation]:
    """Those that the bindings write one size of an argument with."""
    for binding in (user for user in ir.users_of(argument) if user.name == BINDING):
        exprs = ir.binding_exprs(binding)
        for leaf in exprs[dim].dfs() if dim < len(exprs) else ():
            if isinstance(leaf, AffineSymExpr):
                op = binding.operands[1 + leaf.position].owner
                if isinstance(op, Operation) and ir.kind_of(op) == "symbolic_int":
                    yield op
