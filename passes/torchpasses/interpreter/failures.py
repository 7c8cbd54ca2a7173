"""The ways in which a run ends without results."""

from __future__ import annotations

from enum import Enum, auto

from torchdialect.diagnostics import Diagnostic, DiagnosticError


class Cause(Enum):
    INPUT = auto()
    """An argument contradicts its type or its binding."""
    OP = auto()
    """An op refuses its operands, or a result contradicts what is declared of it."""
    ASSERTION = auto()
    """The program stops itself. No pass may take that away."""
    UNDEFINED = auto()
    """Lowered code does what has no meaning, such as a read out of bounds."""
    UNSUPPORTED = auto()
    """The program may be right, but the interpreter cannot tell what it gives."""
    CRASH = auto()
    """A rule raised something that rules do not raise."""


class Stop(Exception):
    """Raised while an op runs. The frame gives it the op's place."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause


class RunError(DiagnosticError):
    def __init__(self, cause: Cause, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.cause = cause

    @property
    def diagnostic(self) -> Diagnostic:
        return self.diagnostics[0]

    @property
    def is_verdict(self) -> bool:
        """Whether the program fails, and not merely our attempt to run it."""
        return self.cause not in (Cause.UNSUPPORTED, Cause.CRASH)

    def add(self, *notes: Diagnostic) -> None:
        self.diagnostics[0] = self.diagnostic._replace(notes=self.diagnostic.notes + notes)
