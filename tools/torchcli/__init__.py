"""The commands `torch-opt` and `torch-run`. Their flags are public; this package is not."""

__all__: list[str] = []
