"""The one rewrite: a value becomes a constant, an earlier value, or the shortest arithmetic."""

from __future__ import annotations

from collections import Counter
from functools import partial
from math import inf

from xdsl.ir import Block, Operation, SSAValue

from torchdialect import ir
from torchdialect.ops import kinds_with, record_of
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.size_plans import Plan, SizePlanner, cost_of, leaf, node
from torchdialect.semantics.values import Tensor, Value
from torchdialect.symbolic import Cond, Expr, Shape, as_int, dtypes
from torchpasses.analysis import Analysis, Step
from torchpasses.analysis.functions import Function, is_assertion
from torchpasses.support.aliasing import is_new_list, shows_its_identity
from torchpasses.support.casting import is_castable, refines
from torchpasses.support.matching import BINDING, is_check, is_constant, is_used, producer
from torchpasses.support.rewriting import Editor
from torchpasses.transforms.shapes.views import Candidate, checks_no_more, local_reshape

_MAX_CONE = 200
_VIEWS = kinds_with("views")
_SIZES = ir.list_of(ir.INT)


class Rewrite:
    """Walks one function in order, with the facts as they stand at each op."""

    def __init__(self, analysis: Analysis, function: Function, symbolic: bool) -> None:
        self._analysis, self._function, self._symbolic = analysis, function, symbolic
        self._facts = analysis.facts
        self._cx = Evaluator(self._facts, strict=function.is_strict)
        self._editor = Editor(function.op)
        self._planner = SizePlanner(self._facts)
        # Ops that are alike share a step, and so these answers.
        self._reshapes: dict[int, Candidate | None] = {}
        self._noops: dict[int, bool] = {}
        self.done: Counter[str] = Counter()

    def run(self) -> Counter[str]:
        self._regions(self._function.op)
        return self.done

    def _regions(self, op: Operation) -> None:
        for block in ir.blocks_of(op):
            with self._planner.region():
                self._block(block)

    def _block(self, block: Block) -> None:
        for argument in block.args:
            self._offer(argument)
        for op in ir.ops_in(block):
            step = self._analysis.steps.get(op)
            if step is None or op.parent is None or op.name == BINDING:
                continue
            if not is_constant(op) and ir.kind_of(op) != "symbolic_int":
                self._op(op, step)

    def _op(self, op: Operation, step: Step) -> None:
        self._facts.restore(step.before)
        for need in step.required:
            self._planner.note_requirement(need.condition)
        if step.problem is None and not op.regions and self._replace(op, step):
            return
        if op.regions:
            self._regions(op)
        for result in op.results:
            if op in self._analysis.staying or not isinstance(result.type, ir.TensorType):
                self._offer(result)

    def _emit(self, plan: Plan, before: Operation) -> SSAValue:
        constant = partial(self._editor.constant, like=before)
        return self._planner.emit(plan, constant, partial(self._editor.create, before=before))

    def _offer(self, value: SSAValue) -> None:
        is_stable = not isinstance(value.type, ir.NonValueTensorType)
        if self._symbolic and (is_stable or not self._function.may_resize):
            self._planner.offer(value, self._analysis.values.get(value))

    def _replace(self, op: Operation, step: Step) -> bool:
        """Replace or erase the whole op, if it can go."""
        if not op.results:
            checks = is_assertion(op) or is_check(op)
            return checks and not step.required and self._erase(op, "dropped a proved assertion")
        if ir.has_effects(op):
            return False
        if len(op.results) == 1 and isinstance(op.results[0].type, ir.ValueTensorType):
            return any(
                each(op, step) for each in (self._drop_noop, self._rebuild, self._localize_view)
            )
        for result in op.results:
            known = self._analysis.values[result]
            if result.first_use and (plan := self._better(op, result, known)):
                self._editor.replace(result, self._emit(plan, op))
                self.done["folded a scalar" if plan.kind is None else "shortened arithmetic"] += 1
        return not any(result.first_use for result in op.results) and self._erase(op, None)

    def _erase(self, op: Operation, what: str | None) -> bool:
        """Erase an op, and then the shape math that only it used."""
        if what:
            self.done[what] += 1
        pending = [op]
        while pending:
            dead = pending.pop()
            owners = [x.owner for x in ir.operands_of(dead) if isinstance(x.owner, Operation)]
            self._editor.erase(dead)
            pending += [each for each in dict.fromkeys(owners) if self._is_spent(each)]
        return True

    def _is_spent(self, op: Operation) -> bool:
        if op.parent is None or op in self._analysis.staying:
            return False
        return not (any(map(is_used, op.results)) or is_constant(op) or ir.has_effects(op))

    # Scalars and lists

    def _better(self, op: Operation, result: SSAValue, known: Value) -> Plan | None:
        """A way to get a scalar or a list of sizes that beats the op."""
        kind = ir.kind_of(op)
        if result.type is _SIZES and isinstance(known, list) and kind != "prim.ListConstruct":
            if not is_new_list(result) and shows_its_identity(result):
                return None
            return node("prim.ListConstruct", *map(self._plan, known), type=_SIZES)
        if result.type not in (ir.INT, ir.BOOL, ir.FLOAT, ir.NUMBER) or kind == "derefine":
            return None
        if isinstance(known, int | float):
            fits = is_castable(ir.constant(known).results[0].type, result.type)
            return leaf(known) if fits else None
        plan = self._plan(known)
        if plan is None or (isinstance(known, Cond) and result.type is not ir.BOOL):
            return None
        if plan.kind == kind == "aten.size.int":  # The earliest tensor that has the size is best.
            return None if plan.operands[0].operands[0] is op.operands[0] else plan
        return plan if plan.cost < self._saving(op, set(plan.values())) else None

    def _plan(self, known: Value) -> Plan | None:
        if isinstance(known, Expr | Cond) and not self._symbolic:
            return None
        return self._planner.plan(known) if isinstance(known, int | Expr | Cond) else None

    def _saving(self, op: Operation, kept: set[SSAValue]) -> float:
        """The cost of a scalar op and those that go with it; infinite if it needs a tensor op."""
        saving, pending = 0, [op]
        while pending and saving < _MAX_CONE:
            user = pending.pop()
            saving += cost_of(ir.kind_of(user))
            for value in dict.fromkeys(ir.operands_of(user)):
                owner = value.owner
                if not isinstance(owner, Operation) or is_constant(owner):
                    continue
                if value.type not in (ir.INT, ir.BOOL):
                    is_query = ir.kind_of(user) in ("aten.size.int", "aten.numel")
                    if user is op and not (is_query and owner in self._analysis.staying):
                        return inf
                elif value not in kept and _is_only_user(user, owner) and not ir.has_effects(owner):
                    pending.append(owner)
        return saving

    # Tensors

    def _drop_noop(self, op: Operation, step: Step) -> bool:
        if id(step) not in self._noops:
            self._noops[id(step)] = self._is_noop(op, step)
        if not self._noops[id(step)]:
            return False
        if not is_castable(op.operands[0].type, op.results[0].type):
            return False
        self._editor.replace(op.results[0], op.operands[0])
        return self._erase(op, "dropped an op that changes nothing")

    def _is_noop(self, op: Operation, step: Step) -> bool:
        record, (out,) = record_of(op), step.results
        if record is None or not (record.reshapes or record.noop) or not isinstance(out, Shape):
            return False
        if step.required and not (record.reshapes and checks_no_more(self._facts, step)):
            return False
        with self._facts.scope():
            self._facts.restore(step.after)
            return (self._symbolic or out.is_static) and self._cx.is_noop(
                record, out, step.operands
            )

    def _localize_view(self, op: Operation, step: Step) -> bool:
        if not (self._symbolic and ir.kind_of(op) in _VIEWS) or isinstance(step.results[0], Tensor):
            return False
        if id(step) not in self._reshapes:
            self._reshapes[id(step)] = local_reshape(self._facts, step)
        found, listed = self._reshapes[id(step)], producer(op.operands[1], "prim.ListConstruct")
        if found is None or listed is None:
            return False
        operands = list(found.operands)
        if found.kept:
            operands[-1] = [listed.operands[index] for index in found.kept]
        known = self._analysis.values[op.results[0]]
        new = self._editor.create(found.kind, [op.operands[0], *operands], op.results[0].type, op)
        self._editor.replace(op.results[0], new)
        if op in self._analysis.staying:
            self._analysis.staying.add(new.owner)  # type: ignore[arg-type]
            self._planner.offer(new, known)
        return self._erase(op, "turned a view into flatten or unflatten")

    def _rebuild(self, op: Operation, step: Step) -> bool:
        """A small tensor that more than shape math uses is made anew from its scalars."""
        (result,), known = op.results, self._analysis.values[op.results[0]]
        if not (isinstance(known, Tensor) and known.dtype.is_integral and self._is_data(result)):
            return False
        exact = ir.vtensor(known.extents, known.dtype)
        if ir.kind_of(op) == "tensor_static_info_cast" or not refines(exact, result.type):
            return False
        if known.has_symbols:
            plan = self._tensor_plan(known, exact)
            if plan is None or plan.cost >= self._tensor_saving(op):
                return False
            new = self._emit(plan, op)
        else:
            new = self._editor.pooled(ir.literal(known.extents, known.dtype, known.scalars(), op))
        self._editor.replace(result, new)
        return self._erase(op, "rebuilt a tensor from its scalars")

    def _is_data(self, value: SSAValue, is_list: bool = False) -> bool:
        for user in ir.users_of(value):
            step = self._analysis.steps.get(user)
            if user.name == "torch.prim.ListConstruct":
                if is_list or self._is_data(user.results[0], is_list=True):
                    return True
            elif user.name != BINDING and not (
                step and step.results and all(map(_is_followed, step.results))
            ):
                return True
        return False

    def _tensor_plan(self, known: Tensor, type: ir.TensorType) -> Plan | None:
        items = [self._plan(as_int(item)) for item in known.scalars()]
        if not known.rank:
            return node("prim.NumToTensor.Scalar", *items, type=type)
        dtype = None if known.dtype is dtypes.S64 else known.dtype.code
        options = leaf(dtype), leaf(None), leaf(False)
        listed = node("prim.ListConstruct", *items, type=_SIZES)
        return node("aten.tensor", listed, *options, type=type)

    def _tensor_saving(self, op: Operation) -> float:
        """The cost of the tensor ops and lists between an op and the scalars under it."""
        cone, pending = {op}, [op]
        while pending and len(cone) < _MAX_CONE:
            for value in pending.pop().operands:
                owner = value.owner
                is_scalar = not isinstance(value.type, ir.TensorType | ir.ListType)
                is_known = isinstance(self._analysis.values.get(value), Tensor | list)
                if is_known and not (is_scalar or _is_plain(owner)) and owner not in cone:
                    assert isinstance(owner, Operation)
                    cone.add(owner)
                    pending.append(owner)
        return sum(cost_of(ir.kind_of(each), each.results[0].type) for each in cone)


def _is_plain(op: Operation | Block) -> bool:
    """Whether it is a block, a constant, or a list of constants."""
    if not isinstance(op, Operation) or is_constant(op):
        return True
    owners = (value.owner for value in op.operands)
    return op.name == "torch.prim.ListConstruct" and all(
        isinstance(owner, Operation) and is_constant(owner) for owner in owners
    )


def _is_followed(known: Value) -> bool:
    """Whether the analysis knows how a value is computed."""
    if isinstance(known, list):
        return all(map(_is_followed, known))
    if isinstance(known, Tensor) and known.has_symbols:
        return known.dtype.is_integral  # No float is rebuilt from its quotient.
    return isinstance(known, Tensor | int | Expr | Cond)


def _is_only_user(user: Operation, op: Operation) -> bool:
    """Stops at the first other one: a size may have a user in every layer."""
    return all(use.operation is user for result in op.results for use in result.uses)
