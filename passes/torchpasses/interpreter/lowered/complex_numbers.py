"""The ops of `complex` that make a number and take it apart."""

from __future__ import annotations

from torchdialect._numpy import np
from torchdialect.semantics.primitives import complex_array
from torchpasses.interpreter.machine import Handler

HANDLERS: dict[str, Handler] = {
    "complex.create": lambda _frame, _op, real, imag: [complex_array(real, imag)[()]],
    "complex.re": lambda _frame, _op, z: [np.real(z)],
    "complex.im": lambda _frame, _op, z: [np.imag(z)],
}
