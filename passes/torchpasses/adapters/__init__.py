"""What lets xDSL's own tools read and run our IR."""
