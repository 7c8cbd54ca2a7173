"""Passes on quantized models."""

from torchpasses.transforms.quantization.expand import expand_quantized_tensors
from torchpasses.transforms.quantization.fuse import FuseQuantizedOps
from torchpasses.transforms.quantization.match import MatchQuantizedCustomOps

__all__ = ["FuseQuantizedOps", "MatchQuantizedCustomOps", "expand_quantized_tensors"]
