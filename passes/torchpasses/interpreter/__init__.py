"""Running programs on numpy, in the torch dialect or lowered."""
