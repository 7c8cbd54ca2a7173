"""The ops of onnxruntime's domain `com.microsoft` that optimized models have."""

from torchdialect.importers.onnx.rules.microsoft import attention, fused, quantized

__all__ = ["attention", "fused", "quantized"]
