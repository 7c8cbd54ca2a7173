"""What ops mean for memory: how views are written through, and the ops that see strides."""

from torchdialect.ops.memory import bits, strided, updates, viewing

__all__ = ["bits", "strided", "updates", "viewing"]
