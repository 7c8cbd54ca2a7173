"""`scf`: the types that pass into and out of each region."""

from __future__ import annotations

from xdsl.dialects.builtin import i1
from xdsl.ir import Operation

from torchdialect.targets.checks.common import Check, require, require_region, require_types


def _if(op: Operation) -> None:
    sides = [region for region in op.regions if region.blocks]
    require(len(sides) == 2 or not op.results, "needs an 'else' to give results")
    for region in sides:
        require_region(region, (), "scf.yield", op.result_types)


def _for(op: Operation) -> None:
    counter, _, _, *initial = op.operand_types
    require_types("starts with", initial, op.result_types)
    require_region(op.regions[0], (counter, *initial), "scf.yield", initial)


def _while(op: Operation) -> None:
    test, body = op.regions
    require_region(test, op.operand_types, "scf.condition", (i1, *op.result_types))
    require_region(body, op.result_types, "scf.yield", op.operand_types)


CHECKS: dict[str, Check] = {"scf.if": _if, "scf.for": _for, "scf.while": _while}
