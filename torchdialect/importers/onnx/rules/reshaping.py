"""Ops that give the same elements under other sizes, or in another order."""

from __future__ import annotations

from torchdialect.importers.onnx.node import Node, Numbers, rule
from torchdialect.semantics.sizes import broadcast_sizes, wrap_dims
from torchdialect.semantics.terms import Term
from torchdialect.symbolic import Expr, Size, product, same, select


@rule("Reshape")
def reshape(node: Node, x: Term, shape: Term, *, allowzero: int = 0) -> Term:
    if not shape.is_static and (declared := node.declared_sizes()) is not None:
        shape = shape.view(len(declared))
    sizes = node.sizes(shape)
    if not allowzero and x.is_ranked:
        sizes[: x.rank] = (
            _unless_zero(node, *each) for each in zip(sizes, x.sym_sizes, strict=False)
        )
    return x.view(*sizes) if x.is_ranked else x.op("view", sizes)


def _unless_zero(node: Node, size: Size, own: Size) -> Size:
    """A 0 stands for the input's own size."""
    if same(size, own) or node.proves(size != 0):
        return size
    if isinstance(size, Expr) and all(symbol.is_size for symbol in size.symbols):
        # No exporter means that of a size which happens to be 0, and a choice would hide its name.
        message = "a size that is computed for a Reshape is 0, where the input's is not"
        node.require((size != 0) | (own == 0), message)
        return size
    return select(size == 0, own, size)


@rule("Flatten")
def flatten(node: Node, x: Term, *, axis: int = 1) -> Term:
    node.require(-x.rank <= axis <= x.rank, "{} has no axis {}", x, axis)
    return x.view(product(x.sym_sizes[:axis]), product(x.sym_sizes[axis:]))


def _as_declared(node: Node, x: Term, axes: Numbers) -> Term | None:
    """Axes that come at run time need not be read if the model says which sizes result."""
    sizes = node.declared_sizes()
    if node.known(axes) is not None or sizes is None or sizes.count(None) > 1:
        return None
    return x.op("view", [-1 if size is None else size for size in sizes])


@rule("Squeeze")
def squeeze(node: Node, x: Term, axes: Numbers | None = None) -> Term:
    if axes is not None and (viewed := _as_declared(node, x, axes)):
        return viewed
    dims = wrap_dims(node.constants(axes, "axes"), x.rank) if axes is not None else []
    if not dims:
        # The rank cannot wait for the run: dynamic sizes stay, unless the model says that all go.
        dims = [
            dim for dim, size in enumerate(x.sym_sizes) if not isinstance(size, int) or size == 1
        ]
        declared = node.declared_sizes()
        if declared is None or len(declared) != x.rank - len(dims):
            dims = [dim for dim in dims if node.proves(x.sym_sizes[dim] == 1)]
        for size in (size for dim, size in enumerate(x.sym_sizes) if dim not in dims):
            node.require(size != 1, "the rank of a Squeeze of {} depends on its sizes", x)
    for dim in dims:
        node.require(x.sym_sizes[dim] == 1, "cannot squeeze axis {} of {}", dim, x)
    return x.view(*(size for dim, size in enumerate(x.sym_sizes) if dim not in dims))


@rule("Unsqueeze")
def unsqueeze(node: Node, x: Term, axes: Numbers) -> Term:
    if viewed := _as_declared(node, x, axes):
        return viewed
    dims = node.constants(axes, "axes")
    for dim in sorted(wrap_dims(dims, x.rank + len(dims))):
        x = x.op("unsqueeze", dim)
    return x


@rule("Expand")
def expand(node: Node, x: Term, shape: Term) -> Term:
    return x.expand(*broadcast_sizes(node.b.cx, x.sym_sizes, node.sizes(shape)))


@rule("Transpose")
def transpose(node: Node, x: Term, *, perm: list[int] | None = None) -> Term:
    return x.op("permute", perm or list(reversed(range(x.rank))))


rule("Tile", lambda node, x, repeats: x.op("repeat", node.sizes(repeats)))


@rule("DepthToSpace")
def depth_to_space(node: Node, x: Term, *, blocksize: int, mode: str = "DCR") -> Term:
    if mode == "DCR":
        x = _channels_regrouped(x, blocksize**2, x.sym_sizes[1] // blocksize**2)
    return x.op("pixel_shuffle", blocksize)


@rule("SpaceToDepth")
def space_to_depth(node: Node, x: Term, *, blocksize: int, mode: str = "DCR") -> Term:
    y = x.op("pixel_unshuffle", blocksize)
    return _channels_regrouped(y, x.sym_sizes[1], blocksize**2) if mode == "DCR" else y


def _channels_regrouped(x: Term, outer: Size, inner: Size) -> Term:
    batch, _, *image = x.sym_sizes
    return x.view(batch, outer, inner, *image).op("transpose.int", 1, 2).view(*x.sym_sizes)
