"""What the reader refuses, so that no input can exhaust the stack or the memory."""

MAX_NESTING = 64
"""Regions, types, attributes and parentheses inside one another, all counted together."""
MAX_RANK = 64
"""The dimensions of a tensor; PyTorch has the same limit."""
MAX_AFFINE_OPERATORS = 200
"""The operators in one affine expression."""
MAX_ALIAS_TEXT = 1 << 24
"""The characters that aliases may add to the definition of another alias."""
MAX_INTEGER_BITS = 1024
"""The width of an integer type."""
