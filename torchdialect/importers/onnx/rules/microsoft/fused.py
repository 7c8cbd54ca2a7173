"""Activations, products and norms with what comes before them."""

from __future__ import annotations

from functools import reduce

from torchdialect.importers.onnx.node import Node, rule
from torchdialect.importers.onnx.rules.nn.normalization import layer_norm, rms_norm
from torchdialect.semantics.terms import Term
from torchdialect.symbolic.dtypes import S32, S64


def plus(x: Term, *others: Term | None) -> Term:
    return reduce(Term.__add__, [other for other in others if other is not None], x)


rule("com.microsoft.Gelu", lambda node, x: x.gelu())
rule("com.microsoft.BiasGelu", lambda node, x, bias: (x + bias).gelu())
rule("com.microsoft.FastGelu", lambda node, x, bias=None: plus(x, bias).op("gelu", "tanh"))
rule("com.microsoft.QuickGelu", lambda node, x, *, alpha=1.702: x * (x * alpha).sigmoid())


@rule("com.microsoft.FusedMatMul")
def fused_matmul(
    node: Node,
    a: Term,
    b: Term,
    *,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> Term:
    def arranged(x: Term, transposes: int, has_rows_first: int) -> Term:
        x = x.movedim(0, -2) if has_rows_first else x
        return x.transpose(-1, -2) if transposes and x.rank > 1 else x

    y = arranged(a, transA, transBatchA) @ arranged(b, transB, transBatchB)
    return y if alpha == 1 else y * alpha


def _skipped(node: Node, x: Term, skip: Term, bias: Term | None) -> Term:
    if node.wants(1) or node.wants(2):
        raise ValueError("the statistics that it keeps for training are not supported")
    return plus(x, skip, bias)


@rule("com.microsoft.SkipLayerNormalization")
def skip_layer_norm(
    node: Node,
    x: Term,
    skip: Term,
    scale: Term,
    shift: Term | None = None,
    bias: Term | None = None,
    *,
    epsilon: float = 1e-12,
) -> tuple[Term | None, ...]:
    total = _skipped(node, x, skip, bias)
    return layer_norm(node, total, scale, shift, epsilon=epsilon)[0], None, None, total


@rule("com.microsoft.SkipSimplifiedLayerNormalization")
def skip_rms_norm(
    node: Node,
    x: Term,
    skip: Term,
    scale: Term,
    bias: Term | None = None,
    *,
    epsilon: float = 1e-12,
) -> tuple[Term | None, ...]:
    total = _skipped(node, x, skip, bias)
    return rms_norm(node, total, scale, epsilon=epsilon), None, None, total


@rule("com.microsoft.EmbedLayerNormalization")
def embed_layer_norm(
    node: Node,
    tokens: Term,
    segments: Term | None,
    word_table: Term,
    position_table: Term,
    segment_table: Term | None,
    scale: Term,
    shift: Term,
    mask: Term | None = None,
    positions: Term | None = None,
    *,
    epsilon: float = 1e-12,
    mask_index_type: int = 1,
) -> tuple[Term, Term, Term]:
    batch, length = tokens.sym_sizes
    positions = node.arange(length, S64) if positions is None else positions
    total = word_table.embedding(tokens) + position_table.embedding(positions)
    if segments is not None and segment_table is not None:
        total = total + segment_table.embedding(segments)
    lengths = node.call("zeros", [batch], S32) if mask is None else mask.eq(1).sum(1).to(S32)
    return total.op("layer_norm", [total.sym_sizes[2]], scale, shift, epsilon), lengths, total
