"""The backward ops that autograd leaves in a training step. Those of losses are with the losses."""

from torchdialect.ops.gradients import activations, attention, movement, normalization, windows

__all__ = ["activations", "attention", "movement", "normalization", "windows"]
