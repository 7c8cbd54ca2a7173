"""Losses, with the gradients of theirs that autograd leaves as ops."""

from torchdialect.ops.losses import classes, ctc, distances, elementwise, reducing

__all__ = ["classes", "ctc", "distances", "elementwise", "reducing"]
