"""Fourier transforms, and the windows that go with them."""

from torchdialect.ops.spectral import fourier, short_time, window_functions

__all__ = ["fourier", "short_time", "window_functions"]
