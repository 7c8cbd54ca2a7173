"""The lowerings of the ops that `torchdialect/ops/rare.py` lists, imported when one is met."""

from torchpasses.conversion.linalg.rules import fourier, grouped, quantized

__all__ = ["fourier", "grouped", "quantized"]
