"""Tensors of the `qint` types."""
