"""What an op's record is, what its rules are written in, and how they are applied."""
