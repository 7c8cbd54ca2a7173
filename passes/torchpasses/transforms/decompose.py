"""`--torch-decompose-complex-ops`: runs the records' formulas on the emitter, down to Core ATen."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Block, Operation, SSAValue
from xdsl.passes import ModulePass
from xdsl.rewriter import InsertPoint

from torchdialect import ir
from torchdialect.diagnostics import count
from torchdialect.ops import record_of
from torchdialect.semantics.custom import CustomOp
from torchdialect.semantics.declared import declare_results
from torchdialect.semantics.emitter.cursor import Cursor
from torchdialect.semantics.emitter.decomposing import Decomposing
from torchdialect.semantics.emitter.handles import HeldTensor
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import qualified
from torchdialect.semantics.values import Value
from torchdialect.symbolic import Shape, ShapeError, Undecided
from torchpasses.analysis import Analysis, Step
from torchpasses.analysis.functions import Function
from torchpasses.analysis.modules import analyze_program
from torchpasses.analysis.program import Program
from torchpasses.support.casting import can_replace, is_castable
from torchpasses.support.matching import is_check, is_constant, is_used, producer
from torchpasses.support.rewriting import Editor
from torchpasses.transforms.functionalize import make_values_safe


@dataclass(frozen=True)
class DecomposeComplexOps(ModulePass):
    """Write every op on tensors in Core ATen ops, but for those in legal-ops=.

    An op that has no such form is left alone.
    """

    name = "torch-decompose-complex-ops"

    legal_ops: tuple[str, ...] = ()

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        decompose(ctx, op, legal_kinds(self.legal_ops))


def decompose(
    ctx: Context, module: ModuleOp, legal: Collection[str], emitter: type[Decomposing] = Decomposing
) -> None:
    make_values_safe(ctx, module)
    program = Program(module, every_op_stays=False, symbolic=True)
    functions = [f for f in program.functions if any(_is_wanted(x, legal, emitter) for x in f.ops)]
    analysis = analyze_program(module, program) if functions else Analysis(module)
    for function in functions:
        walk = _Walk(analysis, function, legal, emitter)
        walk.regions(function.op)
        count(ctx, "decomposed an op", walk.done)


def legal_kinds(names: Sequence[str]) -> set[str]:
    """The ops that a user names, with or without `torch.` and `aten.`."""
    kinds = [name.removeprefix("torch.") for name in names]
    return {*kinds, *map(qualified, kinds)}


def _is_wanted(op: Operation, legal: Collection[str], emitter: type[Decomposing]) -> bool:
    schema = ir.schema_of(op)
    if schema is None or not emitter.replaces(schema) or schema.kind in legal:
        return False
    # A formula keeps values, but not which tensors share their memory.
    if any(ir.holds_mutable_tensor(x.type) for x in (*op.operands, *op.results)):
        return False
    if schema.mutates or (isinstance(schema, CustomOp) and schema.has_effects):
        return False
    return record_of(op) is not None and (bool(op.results) or is_check(op))


class _Walk:
    """Goes through one function in order, with the facts as they stand at each op."""

    def __init__(
        self,
        analysis: Analysis,
        function: Function,
        legal: Collection[str],
        emitter: type[Decomposing],
    ) -> None:
        self._analysis, self._facts, self._legal = analysis, analysis.facts, legal
        self._editor = Editor(function.op)
        start = InsertPoint.at_start(ir.blocks_of(function.op)[0])
        self._cursor = Cursor(start, None, Evaluator(self._facts, strict=function.is_strict))
        self._cx = emitter(self._cursor, legal)
        self.done = 0

    def regions(self, op: Operation) -> None:
        for block in ir.blocks_of(op):
            with self._cursor.inside(block):
                self._block(block)

    def _block(self, block: Block) -> None:
        self._learn(block.args, block.args)
        for op in ir.ops_in(block):
            step = self._analysis.steps.get(op)
            if step is None or op.parent is None or op.name == "torch.symbolic_int":
                continue
            self.regions(op)
            is_wanted = not step.problem and _is_wanted(op, self._legal, type(self._cx))
            if not is_wanted or not self._replace(op, step):
                self._learn(op.results, op.results)

    def _learn(self, values: Sequence[SSAValue], analyzed: Sequence[SSAValue]) -> None:
        for value, original in zip(values, analyzed, strict=True):
            if original in self._analysis.values and not ir.holds_mutable_tensor(value.type):
                self._cursor.knowledge.learn(value, self._analysis.values[original])

    def _replace(self, op: Operation, step: Step) -> bool:
        cursor = self._cursor
        cursor.point, cursor.like = InsertPoint.before(op), op
        cursor.made.clear()
        self._cx.assertions.clear()
        self._facts.restore(step.before)
        used = [result for result in op.results if is_used(result)]
        try:
            outs = self._decomposed(op, step)
            values = [self._fitted(outs[x.index], x, step.results[x.index]) for x in used]
        except (ShapeError, Undecided, ZeroDivisionError):
            cursor.undo(0)
            return False
        finally:
            self._facts.required.clear()
            self._cx.declared = self._cx.declared_length = None
        self._give_types(used, values)
        for result, value in zip(used, values, strict=True):
            self._editor.replace(result, value)
            self._forward_items(value)
        self._learn(values, used)
        sources = [x.owner for x in op.operands]
        self._editor.erase(op)
        self._sweep()
        if self._cx.assertions:
            self._drop_repeated_assertions(step)
        _erase_spent(sources)
        self.done += 1
        return True

    def _decomposed(self, op: Operation, step: Step) -> Sequence[Value]:
        operands = list(map(self._cursor.tied, op.operands, step.operands))
        declare_results(self._cx, op)
        out = self._cx.apply(ir.kind_of(op), record_of(op), operands)
        self._cx.assert_required()
        return out if isinstance(out, tuple) else [out]

    def _fitted(self, out: Value, result: SSAValue, known: Value) -> SSAValue:
        """The value that stands for a result, whose type may differ in unit dimensions."""
        if isinstance(out, HeldTensor) and isinstance(known, Shape):
            if out.is_ranked and known.is_ranked and out.rank != known.rank:
                out = self._cx.call("aten.view", out, list(known.sym_sizes))
        elif not isinstance(self._analysis.values[result], list):
            raise Undecided("the list may be changed later")
        value = self._cursor.value(out, result.type)
        if not is_castable(value.type, result.type):
            raise Undecided("the declared type is not that of the formula")
        return value

    def _give_types(self, results: Sequence[SSAValue], values: Sequence[SSAValue]) -> None:
        """The last new ops get the types that were declared, which spares casts."""
        for result, value in zip(results, values, strict=True):
            is_new = value.owner in self._cursor.made and values.count(value) == 1
            if is_new and value.first_use is None and isinstance(result.type, ir.TensorType):
                ir.set_type(value, result.type)

    def _forward_items(self, items: SSAValue) -> None:
        """Skip a new list that is only there to be unpacked."""
        source = producer(items, "prim.ListConstruct")
        for user in ir.users_of(items) if source else ():
            is_unpacked = user.name == "torch.prim.ListUnpack"
            if source and is_unpacked and can_replace(user.results, source.operands):
                self._editor.replace_op(user, list(source.operands))

    def _sweep(self) -> None:
        """Erase the new ops that nothing has come to use."""
        for op in reversed(self._cursor.made):
            is_dead = op.parent is not None and not any(x.first_use for x in op.results)
            if is_dead and not ir.has_effects(op):
                ir.erase(op)

    def _drop_repeated_assertions(self, step: Step) -> None:
        """Keep only the assertions of what the new ops do not check themselves."""
        self._facts.restore(step.before)
        self._cursor.rules.declared = self._cursor.rules.declared_length = None
        self._cursor.knowledge.replay([op for op in self._cursor.made if op.parent is not None])
        for assertion, condition in self._cx.assertions.items():
            if self._facts.proves(condition):
                ir.erase(assertion)
            else:
                self._facts.assume(condition)
        self._sweep()


def _erase_spent(sources: Sequence[Operation | Block]) -> None:
    """Erase the constants and lists that only a decomposed op used."""
    for op in sources:
        if not isinstance(op, Operation) or op.parent is None or op.results[0].first_use:
            continue
        if is_constant(op) or op.name == "torch.prim.ListConstruct":
            inner = [x.owner for x in op.operands]
            ir.erase(op)
            _erase_spent(inner)
