"""The `cx` that makes IR, and the builder around it."""

from torchdialect.semantics.emitter.builder import Emitter

__all__ = ["Emitter"]
