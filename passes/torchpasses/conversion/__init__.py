"""Walks a module with its analysis, and builds the lowered body of each function."""
