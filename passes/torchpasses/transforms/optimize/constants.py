"""Weights that are computed from others."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from xdsl.ir import SSAValue

from torchdialect import ir
from torchdialect._numpy import Array
from torchdialect.ir.elements import from_array
from torchdialect.ir.weights import weight
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Undecided
from torchpasses.support.matching import known_tensor, producer
from torchpasses.transforms.optimize.graph import Graph


def own_weight(g: Graph, value: SSAValue) -> ir.Literal:
    """A literal with one user, so that a changed copy does not make the model larger."""
    literal = known_tensor(value)
    if literal is None or g.user_count(value) != 1:
        raise Undecided("the weight is not known, or is shared")
    return literal


def derived_weight(
    g: Graph, value: SSAValue, suffix: str, sizes: Sequence[int], change: Callable[[Array], Array]
) -> Term:
    """`change` of a literal. That of a resource is one too, and is computed when it is read."""
    literal, source = own_weight(g, value), producer(value, "vtensor.literal")
    assert source is not None
    handle = getattr(source.properties["value"], "resource_handle", None)
    context = getattr(source.get_toplevel_object(), "context", None)
    if handle is None or context is None:
        return g.b.tensor(change(literal.array()), literal.dtype)

    def read() -> memoryview:
        return memoryview(from_array(literal.dtype, change(literal.array())))

    name = f"{handle.data}_{suffix}"
    made = weight(context.resources, name, tuple(sizes), literal.dtype, read, source)
    return g.b.term(g.b.insert(made).results[0])
