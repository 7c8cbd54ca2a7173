"""Ops on strings and devices."""

from __future__ import annotations

import operator

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.formulas import PythonCall
from torchdialect.semantics.record import op
from torchdialect.semantics.sizes import check_length
from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import Undecided


def _to_float(text: str) -> float:
    try:
        if "_" not in text and text == text.rstrip():  # Python is the more lenient.
            return float(text)
    except ValueError:
        pass
    raise Undecided(f"{text!r} is not plainly a number")


def _join(cx: Evaluator, separator: str, parts: list[str]) -> str:
    if any(isinstance(part, Unknown) for part in parts):
        raise Undecided("a string is not known before the program runs")
    check_length(cx, sum(map(len, parts)) + len(separator) * (len(parts) - 1))
    return separator.join(parts)


op("eq.str eq.device", PythonCall(operator.eq), with_itself=True)
op("ne.str ne.device", PythonCall(operator.ne), with_itself=False)
op("add.str", lambda cx, front, back: _join(cx, "", [front, back]))
op("len.str", PythonCall(lambda text: len(text.encode(errors="surrogateescape"))))
op("join", _join)
op("Float.str", PythonCall(_to_float))
op("device", PythonCall(lambda name: name))
op("device.with_index", PythonCall(lambda name, index: f"{name}:{int(index)}"))
