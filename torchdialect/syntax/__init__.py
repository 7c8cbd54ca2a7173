"""Reading and printing torch-mlir's text."""

from torchdialect.syntax.context import TorchContext, context_of
from torchdialect.syntax.decoding import decode
from torchdialect.syntax.files import parse, to_chunks, to_text
from torchdialect.syntax.verifier import verify

__all__ = ["TorchContext", "context_of", "decode", "parse", "to_chunks", "to_text", "verify"]
