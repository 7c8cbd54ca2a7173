"""Matrix products, as the named ops that compilers have kernels for."""

from __future__ import annotations

from torchdialect.ops.linear_algebra.matmuls import PRODUCTS
from torchdialect.semantics.primitives import from_parts, imag, real, real_dtype
from torchdialect.semantics.promotion import widened
from torchdialect.symbolic import Shape, product, same
from torchdialect.symbolic.dtypes import F32
from torchpasses.conversion.linalg.builder import Builder, LoweredTensor, lowering
from torchpasses.conversion.linalg.rules import iree
from torchpasses.conversion.linalg.rules.common import has_no_elements


@lowering(" ".join(PRODUCTS))
def matmul(b: Builder, out: Shape, x: LoweredTensor, y: LoweredTensor) -> LoweredTensor:
    if has_no_elements(x) or has_no_elements(y):
        return b.fill(out, 0)
    if out.dtype.kind == "complex":
        return _complex_matmul(b, out, x, y)
    if y.rank > 2 and (source := y.before("expand")) and _is_one_matrix(b, source, x, y):
        y = b.reshape(source, y.sym_sizes[-2:])
    dtype, inner = widened(out.dtype), x.sym_sizes[-1]
    x, y = b.factor(x, dtype), b.factor(y, dtype)
    columns = y.sym_sizes[-1] if y.rank > 1 else 1
    is_shared = all(same(size, 1) for size in y.sym_sizes[:-2])
    if y.rank <= 2 or (is_shared and (x.rank > 3 or b.for_iree)):
        # One matrix serves the whole batch, which so becomes more rows.
        name, batch, rows = "linalg.matmul", [], product(x.sym_sizes[:-1])
    else:
        lead = out.sym_sizes[: max(x.rank, y.rank) - 2]
        name, batch, rows = "linalg.batch_matmul", [product(lead)], product(x.sym_sizes[-2:-1])
        x, y = b.broadcast(x, (*lead, rows, inner)), b.broadcast(y, (*lead, inner, columns))
    operands = b.reshape(x, (*batch, rows, inner)), b.reshape(y, (*batch, inner, columns))
    if b.for_iree and out.dtype is F32:
        return b.reshape(iree.multiply(b, *operands), out.sym_sizes)
    result = b.named(name, operands, b.fill(Shape(dtype, (*batch, rows, columns)), 0))
    return b.reshape(result, out.sym_sizes)


def _is_one_matrix(b: Builder, source: Shape, x: Shape, y: Shape) -> bool:
    """Whether `y` only repeats `source` for each matrix of `x`."""
    wanted = (*x.sym_sizes[:-2], *source.sym_sizes[-2:])
    is_single = all(same(size, 1) for size in source.sym_sizes[:-2])
    return is_single and x.rank == y.rank and all(map(b.same, y.sym_sizes, wanted))


def _complex_matmul(b: Builder, out: Shape, x: LoweredTensor, y: LoweredTensor) -> LoweredTensor:
    """Four real products, since the kernels are for those."""
    dtype = real_dtype(out.dtype)
    lefts, rights = ([b.map(z.with_dtype(dtype), part, z) for part in (real, imag)] for z in (x, y))
    products = [matmul(b, out.with_dtype(dtype), left, right) for left in lefts for right in rights]
    return b.map(out, lambda rr, ri, ir, ii: from_parts(rr - ii, ri + ir), *products)
