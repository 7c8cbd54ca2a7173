"""Whether a module is valid: each op by itself, and how ops, blocks and symbols fit together."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING, cast

from xdsl.dialects.builtin import ModuleOp, UnregisteredOp
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.traits import IsolatedFromAbove, IsTerminator, NoTerminator
from xdsl.utils.exceptions import VerifyException

from torchdialect.diagnostics import Diagnostic, DiagnosticError, error, nearest, note
from torchdialect.ir.op_checks import OP_RULES, check_op
from torchdialect.ir.operation import TorchOp
from torchdialect.ir.raw import operands_of, ops_in, successors_of
from torchdialect.ir.types import TensorType, TorchType
from torchdialect.syntax.names import targets_for

if TYPE_CHECKING:
    from xdsl.dialects.func import CallOp, FuncOp


def verify(module: Operation, thorough: bool = False, copies: Container[Operation] = ()) -> None:
    """Raise a `DiagnosticError` for the first fault.

    The ops of other dialects take long to check, so that is done only if `thorough`. Each of
    the `copies` differs from another op of the module only in which values it takes.
    """
    _Verifier(thorough, copies).check_regions(module)


def _fail(op: Operation, problem: str, *notes: Diagnostic) -> DiagnosticError:
    name = op.op_name.data if isinstance(op, UnregisteredOp) else op.name
    return DiagnosticError(error(op, f"'{name}' op {problem}", notes))


class _Verifier:
    def __init__(self, thorough: bool, copies: Container[Operation]) -> None:
        self._thorough = thorough
        self._copies = copies
        self._visible: set[SSAValue] = set()
        self._symbols: dict[str, Operation] = {}
        self._ends_blocks: dict[type, bool] = {}

    def check_regions(self, op: Operation) -> None:
        outer = self._visible, self._symbols
        if op.has_trait(IsolatedFromAbove, value_if_unregistered=False):
            self._visible = set()
        if isinstance(op, ModuleOp):
            if [len(region.blocks) for region in op.regions] != [1] or op.body.block.args:
                raise _fail(op, "needs one region with one block and no arguments")
            self._symbols = _symbol_table(op)
        for region in op.regions:
            self._check_region(region, op)
        self._visible, self._symbols = outer

    def _check_region(self, region: Region, owner: Operation) -> None:
        blocks = list(region.blocks)
        if len(blocks) > 1 or isinstance(owner, ModuleOp | UnregisteredOp):
            # The order of ops means nothing in a graph region, and little between blocks.
            defined = [v for block in blocks for v in _defined_in(block)]
            self._visible.update(defined)
            for block in blocks:
                if len(blocks) > 1:
                    self._visible.difference_update(_defined_in(block))
                self._check_block(block, owner)
            self._visible.difference_update(defined)
        elif blocks:
            self._check_block(blocks[0], owner)
            if owner.name != "func.func":  # Its values are forgotten all at once.
                self._visible.difference_update(_defined_in(blocks[0]))

    def _check_block(self, block: Block, owner: Operation) -> None:
        visible, ops = self._visible, ops_in(block)
        visible.update(block.args)
        for op in ops:
            if not visible.issuperset(operands_of(op)):
                raise _undefined_operand(op, visible)
            if op in self._copies and op.name not in OP_RULES:
                visible.update(op.results)
                continue
            if successors_of(op) and (op is not ops[-1] or op.name.startswith(("torch", "func."))):
                raise _fail(op, "cannot have successors here")
            try:
                if isinstance(op, TorchOp):
                    check_op(op)
                else:
                    self._check_other(op)
            except VerifyException as problem:
                raise _fail(op, _cause(problem)) from None
            if op.regions or op.name == "builtin.module":
                self.check_regions(op)
            if self._is_terminator(op) and op is not ops[-1]:
                raise _fail(op, "must be the last operation in the parent block")
            visible.update(op.results)
        if not owner.has_trait(NoTerminator) and not (ops and ops[-1].has_trait(IsTerminator)):
            raise _fail(owner, "has a block that does not end with a terminator such as 'return'")

    def _is_terminator(self, op: Operation) -> bool:
        known = self._ends_blocks.get(type(op))
        if known is None:
            known = op.has_trait(IsTerminator, value_if_unregistered=False)
            self._ends_blocks[type(op)] = known
        return known

    def _check_other(self, op: Operation) -> None:
        if op.name == "func.return":
            _check_return(op)
        elif op.name == "func.call":
            self._check_call(cast("CallOp", op))
        elif op.name == "func.func":
            _check_function(cast("FuncOp", op))
        elif self._thorough and not isinstance(op, UnregisteredOp | ModuleOp):
            _check_foreign(op)

    def _check_call(self, op: CallOp) -> None:
        if op.regions:
            raise VerifyException("cannot have regions")
        if not hasattr(op.properties.get("callee"), "string_value"):
            raise VerifyException("requires attribute 'callee'")
        name = op.callee.string_value()
        callee = cast("FuncOp | None", self._symbols.get(name))
        if callee is None or callee.name != "func.func":
            advice = nearest(name, self._symbols)
            raise VerifyException(f"'{name}' does not reference a valid function{advice}")
        _check_function(callee)
        _require_same("passes", op.operand_types, callee.function_type.inputs.data)
        _require_same("expects", op.result_types, callee.function_type.outputs.data)


def _defined_in(block: Block) -> list[SSAValue]:
    return [*block.args, *[result for op in ops_in(block) for result in op.results]]


def _undefined_operand(op: Operation, visible: set[SSAValue]) -> DiagnosticError:
    index, value = next(each for each in enumerate(op.operands) if each[1] not in visible)
    problem = f"operand #{index} does not dominate this use"
    return _fail(op, problem, note(value, "the operand is defined here"))


def _symbol_table(module: ModuleOp) -> dict[str, Operation]:
    table: dict[str, Operation] = {}
    for op in module.ops:
        name = getattr(op.get_attr_or_prop("sym_name"), "data", None)
        if isinstance(name, str) and table.setdefault(name, op) is not op:
            first = note(table[name], "see existing symbol definition here")
            problem = f"redefinition of symbol named '{name}'"
            origin = getattr(op, "origin", None)
            if origin and origin[0].text.count("// IR Dump ") > 1:
                problem += "; the file holds several IR dumps, so pass --split-input-file"
            raise DiagnosticError(error(op, problem, [first]))
    return table


def _require_same(verb: str, given: Sequence[Attribute], wanted: Sequence[Attribute]) -> None:
    if tuple(given) != tuple(wanted):
        here, there = (", ".join(map(str, side)) for side in (given, wanted))
        raise VerifyException(f"{verb} ({here}), but the function's type has ({there})")


def _check_function(op: FuncOp) -> None:
    properties = op.properties
    kinds = {name: type(value).__name__ for name, value in properties.items()}
    wanted = {"sym_name": "StringAttr", "function_type": "FunctionType"}
    if len(op.regions) != 1 or op.results or op.operands or not wanted.items() <= kinds.items():
        raise VerifyException("needs a 'sym_name', a 'function_type' and one region")
    if len(properties) > len(wanted):
        _check_foreign(op)
    for given, taken in zip(op.arg_attrs or (), op.function_type.inputs, strict=False):
        if (bound := given.data.get("torch.type_bound")) is not None:
            _check_type_bound(bound, taken)
    if (entry := op.body.first_block) is not None:
        _require_same("takes", entry.arg_types, op.function_type.inputs.data)
    elif not op.sym_visibility or op.sym_visibility.data == "public":
        raise VerifyException("symbol declaration cannot have public visibility")


def _check_type_bound(bound: Attribute, taken: Attribute) -> None:
    if not isinstance(bound, TensorType):
        raise VerifyException(f"needs a torch tensor type as 'torch.type_bound', but got {bound}")
    if isinstance(taken, TorchType) and not isinstance(taken, TensorType):
        raise VerifyException(f"has a 'torch.type_bound' on a '{taken}', which is no tensor")


def _check_return(op: Operation) -> None:
    function = cast("FuncOp | None", op.parent_op())
    if function is None or function.name != "func.func":
        raise VerifyException("expects parent op 'func.func'")
    if op.results or op.regions or op.properties:
        raise VerifyException("cannot have results, regions or properties")
    _require_same("returns", op.operand_types, function.function_type.outputs.data)


def _check_foreign(op: Operation) -> None:
    try:
        if targets := targets_for(op):
            targets.check(op)
        else:
            op.verify_()
    except VerifyException:
        raise
    except Exception as problem:  # xDSL's verifiers assert what they take for granted.
        raise VerifyException(f"is malformed: {problem or type(problem).__name__}") from None


def _cause(problem: Exception) -> str:
    return str(problem).strip().partition("\n\n")[0]
