"""What MLIR's verifier asks of the lowered ops. xDSL's lets much pass, and refuses valid IR."""

from __future__ import annotations

from typing import cast

from xdsl.ir import Operation
from xdsl.irdl import IRDLOperation

from torchdialect.targets.checks import control, elementwise, loops, tensors
from torchdialect.targets.forms import FORMS

_CHECKS = control.CHECKS | loops.CHECKS | tensors.CHECKS


def check(op: Operation) -> None:
    """Raise a VerifyException whose message continues "'tensor.x' op "."""
    if op.name in FORMS:
        elementwise.check(op)
    elif op.name == "arith.constant":
        elementwise.check_constant(op)
    elif op.name in _CHECKS:
        cast(IRDLOperation, op).get_irdl_definition().verify(op)
        _CHECKS[op.name](op)
    else:
        op.verify_()
