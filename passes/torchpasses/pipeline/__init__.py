"""Finding passes by name, and running them."""
