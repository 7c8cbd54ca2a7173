"""Matrix products."""

from __future__ import annotations

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.semantics.checks import require_expands
from torchdialect.semantics.terms import Term

rule("MatMul", lambda node, a, b: a @ b)
rule("Det", lambda node, x: x.op("linalg_det"))
rule("Einsum", lambda node, *xs, equation: node.call("einsum", equation.replace(" ", ""), list(xs)))


@rule("Gemm")
def gemm(
    node: Node,
    a: Term,
    b: Term,
    c: Term | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Term:
    a = a.op("mT") if transA and a.rank > 1 else a
    y = a.op("linear", b) if transB else a @ b
    y = y if alpha == 1 else y * alpha
    if c is not None and beta:
        require_expands(node.b.cx, "addend", c, y.sym_sizes)
        y = y + (c if beta == 1 else c * beta)
    return y.to(a.dtype)
