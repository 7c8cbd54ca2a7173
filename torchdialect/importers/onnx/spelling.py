"""The names under which torch-mlir and IREE write ONNX's nodes in MLIR."""

NODE_PREFIX = "onnx."
ATTRIBUTE_PREFIX = "torch.onnx."
META_PREFIX = "torch.onnx_meta."
OPSET = f"{META_PREFIX}opset_version"
OTHER_OPSETS = f"{META_PREFIX}opset_versions"
DOMAIN = f"{META_PREFIX}domain"
"""Ours alone: they drop a node's domain, though two domains have an `Attention`."""
