"""Ops on strings and devices."""

from __future__ import annotations

import operator
from typing import Any

from torchdialect.semantics.record import plain
from torchdialect.semantics.values import Unknown
from torchdialect.symbolic import Undecided


def _to_float(text: str) -> float:
    try:
        if "_" not in text and text == text.rstrip():  # Python is the more lenient.
            return float(text)
    except ValueError:
        pass
    raise Undecided(f"{text!r} is not plainly a number")


def _join(separator: str, parts: list[Any]) -> str:
    if any(isinstance(part, Unknown) for part in parts):
        raise Undecided("a string is not known before the program runs")
    return separator.join(parts)


plain("eq.str eq.device", operator.eq)
plain("ne.str ne.device", operator.ne)
plain("add.str", operator.add)
plain("len.str", lambda text: len(text.encode(errors="surrogateescape")))
plain("join", _join)
plain("Float.str", _to_float)
plain("device", lambda name: name)
plain("device.with_index", lambda name, index: f"{name}:{int(index)}")
