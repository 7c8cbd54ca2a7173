"""Random ops. They draw from the module's generator, so a node's own `seed` has no effect."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from torchdialect.importers.onnx.element_types import element_dtype
from torchdialect.importers.onnx.node import Node, Numbers, rule
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import DType, Size
from torchdialect.symbolic.dtypes import BOOL, F32


def _uniform(
    node: Node, sizes: Sequence[Size], dtype: DType, low: float = 0, high: float = 1
) -> Term:
    return node.call("rand", list(sizes), dtype) * (high - low) + low


def _normal(
    node: Node, sizes: Sequence[Size], dtype: DType, mean: float = 0, scale: float = 1
) -> Term:
    return node.call("randn", list(sizes), dtype) * scale + mean


def _define(name: str, draw: Callable[..., Term]) -> None:
    @rule(name)
    def sized(
        node: Node, *, shape: list[int], dtype: int = 1, seed: float = 0, **how: float
    ) -> Term:
        return draw(node, shape, element_dtype(dtype), **how)

    @rule(f"{name}Like")
    def like(node: Node, x: Term, *, dtype: int = 0, seed: float = 0, **how: float) -> Term:
        return draw(node, x.sym_sizes, element_dtype(dtype) if dtype else x.dtype, **how)


_define("RandomUniform", _uniform)
_define("RandomNormal", _normal)


@rule("Bernoulli")
def bernoulli(node: Node, x: Term, *, dtype: int = 0, seed: float = 0) -> Term:
    return x.op("bernoulli").to(element_dtype(dtype) if dtype else x.dtype)


@rule("Multinomial")
def multinomial(
    node: Node, logs: Term, *, dtype: int = 6, sample_size: int = 1, seed: float = 0
) -> Term:
    return logs.softmax(1).op("multinomial", sample_size, True).to(element_dtype(dtype))


@rule("Dropout")
def dropout(
    node: Node,
    x: Term,
    ratio: Numbers | None = None,
    training: Term | None = None,
    *,
    seed: int = 0,
) -> tuple[Term, Term]:
    if training is None or node.known(training) == [False]:
        return x, x.ones_like(dtype=BOOL)
    share = ratio.view().to(F32) if isinstance(ratio, Term) else node.tensor(0.5)
    share = share.unless(~training.view(), 0)
    kept = node.call("rand", list(x.sym_sizes), F32) >= share
    return (x * kept / (1 - share)).to(x.dtype), kept
