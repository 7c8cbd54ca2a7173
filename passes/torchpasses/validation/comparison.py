"""Whether a program still does what it did before a pass."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from xdsl.ir import Attribute, Operation

from torchdialect import ir
from torchdialect._numpy import Array, np
from torchdialect.ir.elements import dtype_of
from torchdialect.ops.random.generator import OFFSET, SEED
from torchdialect.semantics.arrays import cast_array
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import dtypes
from torchpasses.interpreter.arguments import arguments_for
from torchpasses.interpreter.execution import run_function
from torchpasses.interpreter.failures import Cause, RunError
from torchpasses.interpreter.handlers import handler_of
from torchpasses.interpreter.machine import Machine, Watch
from torchpasses.interpreter.results import Result, flattened
from torchpasses.support.symbols import symbol_name
from torchpasses.validation.skipping import SkippingMachine

Outcome: TypeAlias = list[Tensor | str] | RunError

MAX_TRIPS = 1_000_000

_TOLERANCES = {64: 1e-9, 32: 1e-4, 16: 2e-2, 8: 0.25}
"""By the bits of a float. A pass may sum in another order, so floats need not be equal."""


def attempt(
    function: Operation,
    inputs: Sequence[object],
    watch: Watch | None = None,
    original: Operation | None = None,
) -> Outcome:
    """The function is called as often as its `original`, whose slots a pass may have inlined."""
    machine = Machine(handler_of, max_trips=MAX_TRIPS, watch=watch, seed=0)
    try:
        results = run_function(function, inputs, machine)
        if _has_state(original or function):  # Only the next call shows what this one has left.
            machine.watch = None
            results += run_function(function, inputs, machine)
    except RunError as failure:
        later = _later_assertion(function, inputs) if failure.cause is Cause.OP else None
        return later or failure
    return list(flattened(results))


def _has_state(function: Operation) -> bool:
    ops = ir.ops_in(function.parent) if function.parent else ()
    slots = (op for op in ops if op.name in ("torch.global_slot", "ml_program.global"))
    return any(symbol_name(op) not in (SEED, OFFSET) for op in slots)  # The torch form lacks these.


def _later_assertion(function: Operation, inputs: Sequence[object]) -> RunError | None:
    """An assertion that would fail if the ops that fail were gone."""
    try:
        SkippingMachine(handler_of, max_trips=MAX_TRIPS, seed=0).call(
            function, arguments_for(function, inputs)
        )
    except RunError as failure:
        return failure if failure.cause is Cause.ASSERTION else None
    return None


def tolerance_of(module: Operation) -> float:
    """That of the coarsest float in the module: an f32 result may have been an f16 on its way."""
    types = {value.type for op in ir.walk(module) for value in op.results}
    return _TOLERANCES[max(8, min(map(_float_bits, types), default=64))]


def _float_bits(type: Attribute) -> int:
    """The width of the floats in a type; 64 if it has none."""
    if isinstance(type, ir.TensorType):
        dtype = type.dtype or dtypes.F32
    else:
        dtype = dtype_of(getattr(type, "element_type", type)) or dtypes.F64
    if dtype.kind == "complex":
        return dtype.bits // 2
    return min(dtype.bits, 64) if dtype.is_float else 64


def change(before: Outcome, after: Outcome, tolerance: float) -> str | None:
    """What the pass has done that no pass may. Both outcomes must be verdicts."""
    if isinstance(after, RunError):
        if not isinstance(before, RunError):
            return "the program now fails"
        is_new = after.cause is Cause.UNDEFINED and before.cause is not Cause.UNDEFINED
        return "the program was refused, and now does what is undefined" if is_new else None
    if isinstance(before, RunError):
        # A run that failed in a pure op may succeed once that op is gone.
        return "an assertion no longer fails" if before.cause is Cause.ASSERTION else None
    if len(before) != len(after):
        return f"there were {len(before)} results, and now there are {len(after)}"
    for index, pair in enumerate(zip(before, after, strict=True)):
        if found := difference(*pair, tolerance):
            return f"result {index} {found}"
    return None


def difference(old: Result, new: Result, tolerance: float) -> str | None:
    if not (isinstance(old, Tensor) and isinstance(new, Tensor)):
        return None if old == new else f"was {old!r}, and is now {new!r}"
    # Lowered integers have no sign.
    same_bits = old.dtype.kind == new.dtype.kind == "int" and old.dtype.bits == new.dtype.bits
    signless = same_bits and new.dtype.signed
    if old.extents != new.extents or not (old.dtype is new.dtype or signless):
        return f"was {old}, and is now {new}"
    a, b = old.array(), cast_array(new.array(), old.dtype)
    wrong = a != b
    if not old.dtype.is_integral and wrong.any():
        wrong = _too_far(a, b, tolerance)
    if not wrong.any():
        return None
    at = tuple(map(int, np.unravel_index(wrong.argmax(), wrong.shape)))
    if not at:
        return f"was {a[at]!s}, and is now {b[at]!s}"
    count = f"{wrong.sum()} of {wrong.size} elements"
    return f"differs in {count}: at {list(at)} it was {a[at]!s}, and is now {b[at]!s}"


def _too_far(a: Array, b: Array, tolerance: float) -> Array:
    with np.errstate(all="ignore"):
        # Terms cancel in a sum, so the error goes by the size of a typical element too.
        typical = np.abs(a[np.isfinite(a)])
        slack = tolerance * max(float(np.median(typical)) if typical.size else 0.0, 0.1)
        return ~np.isclose(b, a, tolerance, slack, equal_nan=True)
