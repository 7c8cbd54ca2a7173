"""The work that one question to the prover may take, counted in steps."""

from __future__ import annotations

from torchdialect.symbolic.expr import Cond, Expr

MAX_STEPS = 16_000
"""A step is one node of an expression that is looked at."""

MAX_SYMBOLS = 5
_MAX_DEPTH = 6
_MAX_OPEN_QUESTIONS = 48


def steps_for(question: Expr | Cond) -> int:
    """The hard proofs in real models are about a few sizes. A sprawling question rarely has one."""
    is_compact = len(question.symbols) <= MAX_SYMBOLS and question.depth <= _MAX_DEPTH
    return MAX_STEPS if is_compact else MAX_STEPS // 8


class Budget:
    """A question shares its steps with all those that it leads to."""

    def __init__(self) -> None:
        self.spent = 0
        """Steps, over all questions."""
        self._search_limit = self._limit = 0
        self._open = 0

    def open(self, question: Expr | Cond) -> Budget:
        """For a `with` block, in which the question is worked on."""
        if not self._open:
            # Search gets the first half, so that one that fails leaves steps to apply equalities.
            steps = steps_for(question)
            self._search_limit, self._limit = self.spent + steps // 2, self.spent + steps
        return self

    def __enter__(self) -> None:
        self._open += 1

    def __exit__(self, *_: object) -> None:
        self._open -= 1

    @property
    def allows_search(self) -> bool:
        return self.spent < self._search_limit

    @property
    def is_used_up(self) -> bool:
        return self.spent >= self._limit or self._open > _MAX_OPEN_QUESTIONS
