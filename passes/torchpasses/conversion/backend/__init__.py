"""torch-mlir's front half: the passes that take a module to its backend contract."""
