"""The passes from the torch dialect to itself."""
