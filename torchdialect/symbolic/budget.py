"""The work that one question to the prover may take, counted in steps."""

from __future__ import annotations

MAX_STEPS = 16_000
"""A step is one node of an expression that is looked at."""

_MAX_OPEN_QUESTIONS = 48


class Budget:
    """Each `with` opens a question. It shares its steps with all those that it leads to."""

    def __init__(self) -> None:
        self.spent = 0
        """Steps, over all questions."""
        self._limit = 0
        self._open = 0

    def __enter__(self) -> None:
        if not self._open:
            self._limit = self.spent + MAX_STEPS
        self._open += 1

    def __exit__(self, *_: object) -> None:
        self._open -= 1

    @property
    def allows_search(self) -> bool:
        """Search gets the first half, so that one that fails leaves steps to apply equalities."""
        return self._limit - self.spent > MAX_STEPS // 2

    @property
    def is_used_up(self) -> bool:
        return self.spent >= self._limit or self._open > _MAX_OPEN_QUESTIONS
