"""The parts of benchmark.py. A table is a function from a `Bench` to its rows, the heads first."""
