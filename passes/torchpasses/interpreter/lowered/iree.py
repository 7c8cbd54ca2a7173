"""The ops of IREE's own dialects."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import cast

from xdsl.ir import Operation

from torchdialect._numpy import Array, np
from torchdialect.targets.iree import (
    AssumeOp,
    Assumption,
    BarrierOp,
    GatherOp,
    ScanOp,
    ScatterOp,
    SortOp,
    TieShapeOp,
)
from torchpasses.interpreter.lowered.regions import run_region
from torchpasses.interpreter.lowered.tensors import need
from torchpasses.interpreter.machine import Frame, Handler
from torchpasses.interpreter.values import sizes_of


def _check_rows(table: Array, rows: Array, picked: Array) -> None:
    fits = picked.shape == (*rows.shape, *table.shape[1:])
    need(fits, "{} is not {} rows of {}", picked.shape, rows.shape, table.shape)
    need(((rows >= 0) & (rows < len(table))).all(), "a row is out of bounds for {}", table.shape)


def _gather(frame: Frame, op: Operation, table: Array, rows: Array, out: Array) -> Sequence[Array]:
    _check_rows(table, rows, out)
    return [table[rows]]


def _scatter(
    frame: Frame, op: Operation, updates: Array, rows: Array, table: Array
) -> Sequence[Array]:
    """Each round makes the earliest write that is left for every row."""
    _check_rows(table, rows, updates)
    updates, rows = updates.reshape(rows.size, *table.shape[1:]), rows.ravel()
    order = np.argsort(rows, stable=True)
    _, first, counts = np.unique(rows[order], return_index=True, return_counts=True)
    need(not cast(ScatterOp, op).unique_indices or (counts == 1).all(), "the rows are not unique")
    result = table.copy()
    for turn in range(counts.max(initial=0)):
        now = order[first[counts > turn] + turn]
        (result[rows[now]],) = run_region(frame, op.regions[0], [updates[now], result[rows[now]]])
    return [result]


def _scan(frame: Frame, op: Operation, x: Array, out: Array, last: Array) -> Sequence[Array]:
    result = x.copy()
    steps = np.moveaxis(result, cast(ScanOp, op).dimension.value.data, 0)
    for at in range(1, len(steps)):
        (steps[at],) = run_region(frame, op.regions[0], [steps[at - 1, ...], steps[at, ...]])
    return [result, steps[-1, ...] if len(steps) else last]


def _sort(frame: Frame, op: Operation, *operands: Array) -> Sequence[Array]:
    """A bitonic network, so that the body runs on whole arrays."""
    dim, tensors = cast(SortOp, op).dimension.value.data, operands[: len(op.results)]
    need(len({x.shape for x in tensors}) == 1, "the tensors differ in their sizes")
    results = [x.copy() for x in tensors]
    rows = [np.moveaxis(x, dim, 0) for x in results]
    places = np.arange(len(rows[0]))
    for level in range(max(len(places) - 1, 0).bit_length()):
        for mask in (2 ** (level + 1) - 1, *(2**bit for bit in reversed(range(level)))):
            low = places[(places < places ^ mask) & (places ^ mask < len(places))]
            high = low ^ mask
            pairs = [x[at] for x in rows for at in (high, low)]
            (swaps,) = run_region(frame, op.regions[0], pairs)
            for x in rows:
                x[low], x[high] = np.where(swaps, x[high], x[low]), np.where(swaps, x[low], x[high])
    return results


def _holds(assumption: Assumption, value: int) -> bool:
    limits = dict(assumption.data)
    is_within = limits.get("umin", 0) <= value <= limits.get("umax", inf)
    return is_within and value % (limits.get("udiv") or 1) == 0


def _assume(frame: Frame, op: Operation, *values: Array) -> Sequence[Array]:
    for value, cases in zip(values, cast(AssumeOp, op).assumptions, strict=True):
        need(any(_holds(each, int(value)) for each in cases), "{} is not as assumed", value)
    return values


def _tie_shape(frame: Frame, op: Operation, x: Array, *sizes: Array) -> Sequence[Array]:
    declared = sizes_of(op.results[0].type) or ()
    dynamic = [size for size, static in zip(x.shape, declared, strict=True) if static is None]
    need(dynamic == list(sizes), "the dynamic sizes are {}, not {}", dynamic, list(map(int, sizes)))
    return [x]


HANDLERS: dict[str, Handler] = {
    GatherOp.name: _gather,
    ScanOp.name: _scan,
    SortOp.name: _sort,
    ScatterOp.name: _scatter,
    BarrierOp.name: lambda frame, op, *values: values,
    AssumeOp.name: _assume,
    TieShapeOp.name: _tie_shape,
}
