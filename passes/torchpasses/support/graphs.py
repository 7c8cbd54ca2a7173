"""Cycles in a directed graph, found with no recursion."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")


def strong_components(graph: Mapping[T, Sequence[T]]) -> list[list[T]]:
    """The groups of nodes that all reach one another, each after the groups that it reaches."""
    sources: dict[T, list[T]] = {node: [] for node in graph}
    for node, targets in graph.items():
        for target in targets:
            sources[target].append(node)
    seen: set[T] = set()
    order = reversed(_postorder(sources, graph, set()))
    return [group for node in order if (group := _postorder(graph, [node], seen))]


def _postorder(graph: Mapping[T, Sequence[T]], roots: Iterable[T], seen: set[T]) -> list[T]:
    order: list[T] = []
    pending = [(root, False) for root in roots]
    while pending:
        node, is_finished = pending.pop()
        if is_finished:
            order.append(node)
        elif node not in seen:
            seen.add(node)
            pending += [(node, True), *((target, False) for target in graph[node])]
    return order
