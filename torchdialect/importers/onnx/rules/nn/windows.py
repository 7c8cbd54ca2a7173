"""The windows of convolutions and poolings. Unlike PyTorch's, their two pads may differ."""

from __future__ import annotations

from collections.abc import Sequence

from torchdialect.importers.onnx.node import Node
from torchdialect.semantics.terms import Term
from torchdialect.semantics.values import Scalar
from torchdialect.symbolic import Size, maximum, minimum, product, same
from torchdialect.symbolic.dtypes import S64


class Windows:
    """Its keywords are the attributes that those ops share. Each list is over the spatial axes."""

    def __init__(
        self,
        node: Node,
        sizes: Sequence[Size],
        kernel: Sequence[Size],
        *,
        auto_pad: str = "NOTSET",
        pads: Sequence[int] = (),
        strides: Sequence[int] = (),
        dilations: Sequence[int] = (),
        ceil_mode: int = 0,
    ) -> None:
        self._node, self.sizes, self.kernel = node, list(sizes), list(kernel)
        self.dims = dims = len(sizes)
        self.strides, self.dilations = list(strides or [1] * dims), list(dilations or [1] * dims)
        self.spans = [(k - 1) * d + 1 for k, d in zip(kernel, self.dilations, strict=True)]
        self.ceil_mode = bool(ceil_mode) and not auto_pad.startswith("SAME")
        if len(kernel) != dims or len(self.strides) != dims or len(pads) not in (0, 2 * dims):
            raise ValueError(f"its kernel, strides and pads must be for {dims} dimensions")
        if auto_pad not in ("NOTSET", "", "VALID", "SAME_UPPER", "SAME_LOWER"):
            raise ValueError(f"there is no auto_pad '{auto_pad}'")
        pads = pads if pads and auto_pad != "VALID" else [0] * 2 * dims
        self.begins: list[Size] = list(pads[:dims])
        self.ends: list[Size] = list(pads[dims:])
        if auto_pad.startswith("SAME"):
            axes = zip(sizes, self.strides, self.spans, strict=True)
            self.share([span - 1 - (size - 1) % step for size, step, span in axes], auto_pad)

    def share(self, totals: Sequence[Size], auto_pad: str) -> None:
        """Split the padding of each axis between its two ends."""
        totals = [self._node.simplify(maximum(total, 0)) for total in totals]
        less, more = [total // 2 for total in totals], [total - total // 2 for total in totals]
        self.begins, self.ends = (less, more) if auto_pad == "SAME_UPPER" else (more, less)

    @property
    def is_symmetric(self) -> bool:
        return all(isinstance(pad, int) and pad >= 0 for pad in self.begins) and all(
            map(same, self.begins, self.ends)
        )

    def count(self, dim: int) -> Size:
        start, stride = self.sizes[dim] + self.begins[dim], self.strides[dim]
        room = start + self.ends[dim] - self.spans[dim]
        if self.ceil_mode:  # The last window may hang over, but starts within the input.
            room = minimum(room + stride - 1, start - 1)
        return self._node.simplify(room // stride + 1)

    def reach(self, dim: int) -> Size:
        """The padding at the end that holds the last window."""
        if not self.ceil_mode:
            return self.ends[dim]
        last = (self.count(dim) - 1) * self.strides[dim] + self.spans[dim]
        return last - self.begins[dim] - self.sizes[dim]

    def padded(self, x: Term, value: Scalar = 0) -> Term:
        return padded(x, self.begins, list(map(self.reach, range(self.dims))), value)

    def taps(self, dim: int) -> Term:
        """Where along a padded axis each tap lies. It broadcasts to `[tap, *windows]`."""
        arange, rank = self._node.arange, self.dims + 1
        tap = (
            arange(product(self.kernel), S64) // product(self.kernel[dim + 1 :]) % self.kernel[dim]
        )
        starts = arange(self.count(dim), S64) * self.strides[dim]
        return (tap * self.dilations[dim]).along(0, rank) + starts.along(dim + 1, rank)


def padded(x: Term, begins: Sequence[Size], ends: Sequence[Size], value: Scalar = 0) -> Term:
    """Along the last dimensions. A negative width crops."""
    widths = [width for pair in reversed(list(zip(begins, ends, strict=True))) for width in pair]
    if all(same(width, 0) for width in widths):
        return x
    return x.op("constant_pad_nd", widths, value)
