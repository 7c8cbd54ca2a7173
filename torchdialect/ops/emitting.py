"""The public `Emitter`. Importing it from this package gives it the built-in records."""

from torchdialect.semantics.emitter import Emitter

__all__ = ["Emitter"]
